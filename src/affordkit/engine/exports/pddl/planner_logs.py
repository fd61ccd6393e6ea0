"""Finds the plan in all that a planner printed."""

import re
from collections.abc import Iterator, Sequence

_OPENINGS = re.compile(
    r"ff: found legal plan as follows"  # FF and Metric-FF
    r"|\[t=.*\] Solution found!"  # Fast Downward
    r"|.*; (Solution Found|Plan found with metric.*)"  # POPF, after its marks of progress
    r"|plan:"  # PlanSys2's terminal
)
_CLOSINGS = re.compile(
    r"(plan cost:|time spent:|\[t=.*\] Plan length:|\* All goal deadlines|Constructing lookup tables).*"
)
_TIMED_NOTE = re.compile(r"\[t=.*\] .*")


def plan_lines(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Numbered from 1. A text that is no known planner's log is given whole, so that nothing in it is passed over."""
    first = next((n for n, line in enumerate(lines) if _OPENINGS.fullmatch(line.strip())), None)
    is_inside = first is None or any(line.lstrip().startswith("(") for line in lines[:first])
    for number, line in enumerate(lines, 1):
        if _OPENINGS.fullmatch(text := line.strip()):
            is_inside = True
            yield number, "; solution"
        elif first is not None and _CLOSINGS.fullmatch(text):
            is_inside = False
        elif (is_inside and not _TIMED_NOTE.fullmatch(text)) or (first is not None and _is_timed_action(text)):
            yield number, line


def _is_timed_action(text: str) -> bool:
    """One outside the announced plan belongs to another plan, which must not go unnoticed."""
    return bool(re.match(r"[\d.]+:\s*\(", text))
