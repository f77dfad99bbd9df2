from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

__all__ = [
    "Grade",
    "check",
    "count",
    "distance",
    "distances",
    "generate",
    "hint",
    "solve",
    "stats",
    "table",
]

_Cell: TypeAlias = int | str | None
_Board: TypeAlias = str | Sequence[_Cell] | Sequence[Sequence[_Cell]] | NDArray[Any]
# A board, "blank-last" (the default), "blank-first" or "spiral".
_Goal: TypeAlias = _Board | None

def distance(board: _Board, goal: _Goal = None, *, size: str | None = None) -> int | None: ...
def solve(board: _Board, goal: _Goal = None, *, size: str | None = None) -> list[str] | None: ...
def hint(board: _Board, goal: _Goal = None, *, size: str | None = None) -> list[str] | None: ...
def count(board: _Board, goal: _Goal = None, *, size: str | None = None) -> int: ...
def check(
    board: _Board,
    moves: str | Iterable[str | int] | None,
    goal: _Goal = None,
    *,
    size: str | None = None,
    notation: Literal["blank", "tile", "numbers"] = "blank",
) -> Grade: ...
def generate(
    puzzle: str | None = None,
    *,
    distance: int | tuple[int, int] | None = None,
    n: int | None = None,
    seed: int | None = None,
    goal: _Goal = None,
    unique: bool = False,
    unsolvable: bool = False,
) -> list[str]: ...
def stats(puzzle: str | None = None, *, goal: _Goal = None) -> list[int]: ...
def distances(boards: ArrayLike, goal: _Goal = None) -> NDArray[np.int32]: ...
def table(
    puzzle: str | None = None, *, goal: _Goal = None
) -> tuple[NDArray[np.uint8], NDArray[np.int32]]: ...

@final
class Grade:
    @property
    def verdict(self) -> Literal["optimal", "longer", "unsolved", "illegal", "unsolvable"]: ...
    @property
    def length(self) -> int: ...
    @property
    def distance(self) -> int | None: ...
    @property
    def remaining(self) -> int | None: ...
    @property
    def first_mistake(self) -> int | None: ...
    def __bool__(self) -> bool: ...
