"""The results that have fields. Each can be compared, copied and pickled."""

from dataclasses import dataclass, field
from typing import Literal, final


@final
@dataclass(frozen=True)
class Step:
    """One move of a list that was checked with steps=True."""

    # Pickles name the public module, so this one is free to move.
    __module__ = "puzzlebase"

    number: int
    """The move's place in the list, from 1."""
    move: str | None
    """None if it cannot be played. Such a step is the last."""
    distance: int | None
    """The distance after it, or None if the board is unsolvable."""
    wasted: bool
    """Whether it was played, and did not bring the goal closer."""
    best: tuple[str, ...]
    """The moves that would have."""


@final
@dataclass(frozen=True, repr=False)
class Grade:
    """The grade of a list of moves. It is true if it passed, and str() gives the details."""

    __module__ = "puzzlebase"

    verdict: Literal["optimal", "longer", "solved", "unsolved", "illegal", "unsolvable", "invalid"]
    """Only quick=True gives "solved", with the optimum unknown. "invalid" holds no moves."""
    length: int
    """The number of moves in the list."""
    distance: int | None
    """The fewest moves that solve the board, if it is solvable and they are known."""
    remaining: int | None
    """The distance left after the last move that could be played."""
    first_mistake: int | None
    """The first wasted or illegal move, from 1."""
    solved_in: Literal["blank", "tile", "numbers"] | None
    """For moves that failed, another notation in which they solve the board."""
    reaches: str | None
    """For moves that failed, another named goal at which they end."""
    message: str
    # Older pickles lack the fields below, and get their defaults.
    at_least: int | None = field(default=None, compare=False)
    """No solution is shorter than this."""
    steps: tuple[Step, ...] | None = None
    """With steps=True, each move in turn."""
    mistakes: list[int] | None = field(default=None, hash=False)
    """With steps=True, the number of every wasted or illegal move, from 1."""

    @property
    def passed(self) -> bool:
        return self.verdict in ("optimal", "longer", "solved")

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<Grade {self.message}>"


@final
@dataclass(frozen=True)
class Stage:
    """One stage of a guide."""

    __module__ = "puzzlebase"

    aim: str
    """What to do, in words."""
    tiles: tuple[int, ...]
    """After the stage, these and those of every earlier stage are home."""
    moves: tuple[str, ...]
    words: tuple[str, ...]
    """Each move as a person would say it: "slide 8 right"."""
    board: str
    """The board after it."""


@final
@dataclass(frozen=True)
class Guide:
    """A solution, whole and in the stages that people learn."""

    __module__ = "puzzlebase"

    moves: tuple[str, ...]
    stages: tuple[Stage, ...]


@final
@dataclass(frozen=True)
class Estimate:
    """A board, its true distance, and what a heuristic made of it."""

    __module__ = "puzzlebase"

    board: str
    distance: int
    estimate: float


@final
@dataclass(frozen=True)
class Audit:
    """What a heuristic is worth. str() gives a short report."""

    __module__ = "puzzlebase"

    boards: int
    admissible: bool
    """Whether no estimate is above its distance."""
    overestimates: int
    consistent: bool
    """Whether no move changes the estimate by more than one."""
    inconsistencies: int
    mean_ratio: float
    """The mean of estimate over distance, 1 being perfect."""
    easiest_overestimates: tuple[Estimate, ...]
    easiest_inconsistencies: tuple[tuple[Estimate, Estimate], ...]
    report: str = field(repr=False)
    # Older pickles lack the fields below, and get their defaults.
    pairs: int | None = field(default=None, compare=False)
    """The number of pairs of neighbours among the boards."""
    is_proof: bool = True
    """False for a sample: then `admissible` and `consistent` only say that no fault was found."""

    def __str__(self) -> str:
        return self.report


class SearchTimeout(TimeoutError):
    """A search ran out of time. No solution is shorter than `lower_bound`."""

    __module__ = "puzzlebase"

    def __init__(self, message: str, lower_bound: int | None = None) -> None:
        super().__init__(message)
        self.lower_bound = lower_bound
