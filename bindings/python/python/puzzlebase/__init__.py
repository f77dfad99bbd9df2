"""Exact answers for sliding puzzles of up to 16 cells, and for the ring puzzle.

A board or a goal is text, a list, a tuple, nested lists or an array. A goal may also be
"blank-last" (the default), "blank-first" or "spiral". Bad input raises ValueError.

Up to nine cells, and for the ring, every answer is a lookup. A larger board needs search=True, and
`timeout` is then the most seconds to spend on each board.
"""

from ._native import (
    VERSION,
    audit,
    check,
    count,
    distance,
    distances,
    generate,
    hint,
    hints,
    is_solvable,
    neighbors,
    parse,
    play,
    solutions,
    solve,
    stats,
    table,
)
from ._results import Audit, Estimate, Grade, SearchTimeout

__version__ = VERSION
__all__ = [
    "Audit",
    "Estimate",
    "Grade",
    "SearchTimeout",
    "audit",
    "check",
    "count",
    "distance",
    "distances",
    "generate",
    "hint",
    "hints",
    "is_solvable",
    "neighbors",
    "parse",
    "play",
    "solutions",
    "solve",
    "stats",
    "table",
]
