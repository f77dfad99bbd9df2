"""Answers for sliding puzzles of up to 50x50, and for the ring puzzle.

A board or a goal is text, a list, a tuple, nested lists or an array. A goal may also be
"blank-last" (the default), "blank-first", "spiral", "top-row" or "fringe", and it may have "?" for
any tile, equal tiles, or letters. Bad input raises ValueError.

With metric="multi", tiles that slide together are one move, which is written as "dd". `table` is
the path or the bytes of a file that `puzzlebase table` made. It gives the goal and the metric, and
its boards are looked up.

Up to nine cells, and for the ring, every answer is a lookup. A larger board needs search=True for
an exact answer, and `timeout` is then the most seconds to spend on each board. For one that comes
soon, use `bounds`, or pass quick=True to `solve` and `check`.
"""

from ._native import (
    VERSION,
    audit,
    bounds,
    check,
    count,
    distance,
    distances,
    generate,
    guide,
    hint,
    hints,
    is_solvable,
    legal,
    neighbors,
    parse,
    play,
    solutions,
    solve,
    stats,
    step,
    table,
)
from ._results import Audit, Estimate, Grade, Guide, SearchTimeout, Stage, Step

__version__ = VERSION
__all__ = [
    "Audit",
    "Estimate",
    "Grade",
    "Guide",
    "SearchTimeout",
    "Stage",
    "Step",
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
