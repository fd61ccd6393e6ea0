"""What is kept out of the store, whichever source says it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from importlib.resources import files

from affordkit.schema.fact import NAMED_FOR, Page, Statement

_LINES = files(__package__).joinpath("offensive.txt").read_text(encoding="utf-8").splitlines()
_OFFENSIVE = frozenset(line + ending for line in _LINES if not line.startswith("#") for ending in ("", "s"))


def screened(read: Iterable[Statement | Page], skipped: Counter[str]) -> Iterator[Statement | Page]:
    """All but the statements that say nothing, and those that a robot should not show people. Those are counted."""
    for each in read:
        if isinstance(each, Page):
            yield each
            continue
        subject, target = each.subject.lower(), each.object.lower()
        if subject == target and each.relation != NAMED_FOR:
            skipped["a link to itself"] += 1
        elif each.weight <= 0:
            skipped["weighted zero or less"] += 1
        elif not _OFFENSIVE.isdisjoint(f"{subject} {target}".split()):
            skipped["offensive"] += 1
        else:
            yield each
