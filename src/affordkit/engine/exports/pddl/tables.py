"""Splits a wide table of objects into narrow ones that allow the same rows.

unified-planning goes through every tuple of objects that a predicate could take, which for four places is minutes.
"""

from collections.abc import Collection, Sequence
from itertools import combinations

Row = tuple[str, ...]
Columns = tuple[int, ...]


def narrowed(rows: Collection[Row], width: int) -> list[Columns]:
    """Groups of columns whose join is exactly the rows."""
    columns = range(width)
    if width > 2:
        stars: list[list[Columns]] = [[(hub, c) for c in columns if c != hub] for hub in columns]
        splits: list[list[Columns]] = [[(c,) for c in columns], *stars, list(combinations(columns, 2))]
        for groups in splits:
            if _allows_no_more(rows, width, groups):
                return groups
    return [tuple(columns)] if width else []


def projected(rows: Collection[Row], group: Columns) -> set[Row]:
    return {tuple(row[c] for c in group) for row in rows}


def _allows_no_more(rows: Collection[Row], width: int, groups: Sequence[Columns]) -> bool:
    joined: list[Row] = [()]
    for column in range(width):
        joined = [row + value for value in projected(rows, (column,)) for row in joined]
        for group in groups:
            if max(group) == column:
                allowed = projected(rows, group)
                joined = [row for row in joined if tuple(row[c] for c in group) in allowed]
    return len(joined) == len(rows)
