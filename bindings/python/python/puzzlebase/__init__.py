"""Answers for sliding puzzles of up to 50x50, and for the ring puzzle.

A board or a goal is text, a list, a tuple, nested lists or an array. A goal may also be
"blank-last" (the default), "blank-first" or "spiral". Bad input raises ValueError.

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
from ._results import Audit, Estimate, Grade, SearchTimeout, Step

__version__ = VERSION
__all__ = [
    "Audit",
    "Estimate",
    "Grade",
    "SearchTimeout",
    "Step",
    "audit",
    "bounds",
    "check",
    "count",
    "distance",
    "distances",
    "generate",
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
