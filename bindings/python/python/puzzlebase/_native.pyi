from collections.abc import Callable, Iterable, Sequence
from collections.abc import Set as AbstractSet
from os import PathLike
from typing import Any, Literal, SupportsFloat, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._results import Audit, Grade, Guide

__all__ = [
    "VERSION",
    "audit",
    "bounds",
    "check",
    "count",
    "distance",
    "distances",
    "generate",
    "guide",
    "hint",
    "hints",
    "is_solvable",
    "legal",
    "neighbors",
    "parse",
    "play",
    "solutions",
    "solve",
    "stats",
    "step",
    "table",
]

_Cell: TypeAlias = int | str | None
_Board: TypeAlias = str | Sequence[_Cell] | Sequence[Sequence[_Cell]] | NDArray[Any]
# A board, or a name such as "blank-last" (the default), "spiral" or "top-row".
_Goal: TypeAlias = _Board | None
_Metric: TypeAlias = Literal["single", "multi", "stm", "mtm"] | None
_Table: TypeAlias = str | PathLike[str] | bytes | None
_Notation: TypeAlias = Literal["blank", "tile", "numbers"]
_Moves: TypeAlias = str | Iterable[str | int]
_Distances: TypeAlias = int | tuple[int, int] | AbstractSet[int] | range
_Integer = TypeVar("_Integer", bound=np.integer[Any])

VERSION: str

def parse(
    board: _Board,
    *,
    goal: _Goal = None,
    size: str | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> str: ...
def play(
    board: _Board,
    moves: _Moves | int,
    *,
    goal: _Goal = None,
    size: str | None = None,
    notation: _Notation = "blank",
    metric: _Metric = None,
    table: _Table = None,
) -> str | None: ...
def neighbors(
    board: _Board,
    *,
    goal: _Goal = None,
    size: str | None = None,
    notation: _Notation = "blank",
    metric: _Metric = None,
    table: _Table = None,
) -> dict[str, str]: ...
def is_solvable(
    board: _Board,
    goal: _Goal = None,
    *,
    size: str | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> bool: ...
def distance(
    board: _Board,
    goal: _Goal = None,
    *,
    size: str | None = None,
    search: bool = False,
    timeout: float | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> int | None: ...
def solve(
    board: _Board,
    goal: _Goal = None,
    *,
    size: str | None = None,
    notation: _Notation = "blank",
    search: bool = False,
    timeout: float | None = None,
    quick: bool = False,
    effort: int | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> list[str] | None: ...
def hint(
    board: _Board,
    goal: _Goal = None,
    *,
    size: str | None = None,
    notation: _Notation = "blank",
    search: bool = False,
    timeout: float | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> list[str] | None: ...
def guide(
    board: _Board, goal: _Goal = None, *, size: str | None = None, notation: _Notation = "blank"
) -> Guide | None: ...
def count(
    board: _Board,
    goal: _Goal = None,
    *,
    size: str | None = None,
    search: bool = False,
    timeout: float | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> int: ...
def solutions(
    board: _Board,
    goal: _Goal = None,
    *,
    size: str | None = None,
    notation: _Notation = "blank",
    limit: int | None = None,
    search: bool = False,
    timeout: float | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> list[list[str]]: ...
def check(
    board: _Board,
    moves: _Moves | None,
    goal: _Goal = None,
    *,
    size: str | None = None,
    notation: _Notation = "blank",
    search: bool = False,
    timeout: float | None = None,
    quick: bool = False,
    extract: bool = False,
    steps: bool = False,
    errors: Literal["raise", "grade"] = "raise",
    metric: _Metric = None,
    table: _Table = None,
) -> Grade: ...
@overload
def generate(
    puzzle: str | None = None,
    *,
    distance: _Distances | None = None,
    n: int | None = None,
    seed: int | None = None,
    goal: _Goal = None,
    unique: bool = False,
    unsolvable: bool = False,
    exclude: Iterable[_Board] | None = None,
    search: bool = False,
    timeout: float | None = None,
    walk: int | None = None,
    array: Literal[False] = False,
    metric: _Metric = None,
    table: _Table = None,
) -> list[str]: ...
@overload
def generate(
    puzzle: str | None = None,
    *,
    distance: _Distances | None = None,
    n: int | None = None,
    seed: int | None = None,
    goal: _Goal = None,
    unique: bool = False,
    unsolvable: bool = False,
    exclude: Iterable[_Board] | None = None,
    search: bool = False,
    timeout: float | None = None,
    walk: int | None = None,
    array: Literal[True],
    metric: _Metric = None,
    table: _Table = None,
) -> NDArray[np.uint8 | np.uint16]: ...
def stats(
    puzzle: str | None = None, *, goal: _Goal = None, metric: _Metric = None, table: _Table = None
) -> list[int]: ...
def distances(
    boards: ArrayLike | Iterable[_Board],
    goal: _Goal = None,
    *,
    size: str | None = None,
    search: bool = False,
    timeout: float | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> NDArray[np.int32]: ...
def hints(
    boards: ArrayLike | Iterable[_Board],
    goal: _Goal = None,
    *,
    size: str | None = None,
    search: bool = False,
    timeout: float | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> NDArray[np.bool_]: ...

# Types cannot tell the rows of one board from many boards, so those give Any.
@overload
def bounds(
    board: str | Sequence[int | None],
    goal: _Goal = None,
    *,
    size: str | None = None,
    effort: int | None = None,
    search: bool = False,
    timeout: float | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> tuple[int, int] | None: ...
@overload
def bounds(
    board: ArrayLike | Iterable[_Board] | _Board,
    goal: _Goal = None,
    *,
    size: str | None = None,
    effort: int | None = None,
    search: bool = False,
    timeout: float | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> Any: ...
@overload
def step(
    boards: NDArray[_Integer], actions: ArrayLike, *, size: str | None = None, goal: _Goal = None
) -> NDArray[_Integer]: ...
@overload
def step(
    boards: ArrayLike | Iterable[_Board],
    actions: ArrayLike,
    *,
    size: str | None = None,
    goal: _Goal = None,
) -> NDArray[np.integer[Any]]: ...
def legal(
    boards: ArrayLike | Iterable[_Board], *, size: str | None = None, goal: _Goal = None
) -> NDArray[np.bool_]: ...
def table(
    puzzle: str | None = None, *, goal: _Goal = None, metric: _Metric = None, table: _Table = None
) -> tuple[NDArray[np.uint8], NDArray[np.int32]]: ...
def audit(
    heuristic: Callable[[tuple[int, ...]], SupportsFloat] | ArrayLike,
    goal: _Goal = None,
    *,
    puzzle: str | None = None,
    samples: int | None = None,
    walk: int | None = None,
    seed: int | None = None,
    search: bool = False,
    timeout: float | None = None,
    metric: _Metric = None,
    table: _Table = None,
) -> Audit: ...
