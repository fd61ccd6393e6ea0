"""Puts the packs' goals in the place of their tasks: "wash all the dirty dishes", for "do the dishes"."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from affordkit.knowledge.graph import Graph
from affordkit.knowledge.tasks import ANY_THINGS, SLOT
from affordkit.language import grammar
from affordkit.language.cursor import Cursor, tokenise
from affordkit.language.heads import Heads
from affordkit.language.nouns import Nouns
from affordkit.schema.reader import Unread

MOST_VERSIONS = 8
_STARTS = ("", ",", "and", "then", "to", "you", "i", "we", "me", "us", "not", "first", "robot", "never")
_ENDS = ("", ",", "and", "then", "but", "except", "without", "if", "unless", "for", "before", "after")

Pattern = tuple[str, ...]
"""Words, and slots in their angle brackets."""


class Tasks:
    """Finds the tasks in a goal's words."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._by_verb: dict[str, list[tuple[Pattern, tuple[str, ...]]]] = {}
        for task in graph.tasks.values():
            for wording in task.wordings:
                self._by_verb.setdefault(wording.split()[0], []).append((_pattern(wording), task.goals))

    def versions(self, tokens: Sequence[str], heads: Heads) -> list[list[str]]:
        """The words with each choice of goals, the best first. Without a task, they are the only version."""
        cursor, parts = Cursor(tokens), list[list[Sequence[str]]]()
        while not cursor.done:
            found = list(self._matches(cursor, heads)) if cursor.word(-1) in _STARTS else []
            if not found:
                parts.append([[cursor.pop()]])
                continue
            if cursor.word(-1) in ("not", "never"):
                raise Unread("a task cannot be banned as a whole: say what must not be done")
            cursor.position, slots, goals = max(found, key=lambda match: match[0])
            parts.append([[word for part in _pattern(goal) for word in slots.get(part, [part])] for goal in goals])
        return [[word for part in version for word in part] for version in islice(product(*parts), MOST_VERSIONS)]

    def _matches(self, cursor: Cursor, heads: Heads) -> Iterator[tuple[int, dict[str, Sequence[str]], tuple[str, ...]]]:
        for pattern, goals in self._by_verb.get(cursor.word(), ()):
            ahead, slots = cursor.ahead(), dict[str, Sequence[str]]()
            for part, following in zip(pattern, (*pattern[1:], ""), strict=True):
                start = ahead.position
                if slot := SLOT.fullmatch(part):
                    if not self._fills(ahead, slot[1], Nouns(heads), following):
                        break
                    slots[part] = cursor.tokens[start : ahead.position]
                elif not ahead.skip(part):
                    break
            else:
                if ahead.word() in _ENDS:
                    yield ahead.position, slots, goals

    def _fills(self, cursor: Cursor, slot: str, nouns: Nouns, following: str) -> bool:
        """Move past a noun phrase of the slot's class or category, or past a list of any things."""
        if slot == ANY_THINGS and cursor.take(grammar.PRONOUNS):
            return True
        try:
            noun = nouns.phrase(cursor)
            if not (noun and noun.known and noun.name):
                return False
            while slot == ANY_THINGS and not (ahead := cursor.ahead()).done:
                ahead.skip(",")
                ahead.skip("and")
                is_command = nouns.heads.lexicon.verb(ahead.word()) and not nouns.heads.is_name(ahead.next(2))
                more = None if is_command and ahead.word(1) not in _ENDS else nouns.phrase(ahead)
                if not (more and more.known and more.movable):
                    break
                cursor.position = ahead.position
            if cursor.word() != following:
                nouns.locating(cursor)
        except Unread:
            return False
        categories = self._graph.categories
        category = categories.by_name.get(slot)
        fits = (slot in grades or (category and categories.fit(category, grades)) for grades in noun.grades[:1])
        return slot == ANY_THINGS or any(fits)


def _pattern(text: str) -> Pattern:
    parts = SLOT.split(text)
    return tuple(
        word
        for index, part in enumerate(parts)
        for word in ([f"<{part}>"] if index % 2 else tokenise(f"x {part} x")[1:-1])
    )
