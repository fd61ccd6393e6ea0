"""Reads what trails a command without changing what it asks for: why, for whom, and for how long."""

from dataclasses import replace

from affordkit.knowledge import words
from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language import grammar
from affordkit.language.clauses import Clauses
from affordkit.language.cursor import Cursor
from affordkit.language.descriptions import Descriptions
from affordkit.language.mentions import ParsedWant
from affordkit.language.nouns import Nouns
from affordkit.language.semantics import Semantics
from affordkit.schema.goal import MAX_SECONDS
from affordkit.schema.reader import Unread
from affordkit.schema.status import Status


class Adjuncts:
    """Adds reasons to a parse, and times to wants."""

    def __init__(self, nouns: Nouns, clauses: Clauses, semantics: Semantics, descriptions: Descriptions) -> None:
        self._nouns, self._clauses, self._semantics = nouns, clauses, semantics
        self._lexicon, self._parse = descriptions.lexicon, descriptions.parse

    def read(self, cursor: Cursor, wants: list[ParsedWant]) -> list[ParsedWant]:
        """What follows the command that asked for these. Gives what a time adds: "on for a minute" ends in off."""
        last, later = wants[-1], []
        if cursor.word() == "for" and (seconds := _duration(ahead := cursor.ahead(1))):
            cursor.position = ahead.position
            timed = [want for want in wants if (want.state, want.value) == (last.state, last.value)]
            later = [undone for want in timed for undone in self._timed(want, seconds)]
        if cursor.word() == "for" and self._is_occasion(ahead := cursor.ahead(1)):
            self._parse.reasons.append(ahead.since(cursor.position))
            cursor.position = ahead.position
        if last.state == "held_by" or cursor.sees(grammar.OWN_PLANS) or self._is_bare_purpose(cursor):
            self._reason(cursor)
        return later

    def _timed(self, want: ParsedWant, seconds: float) -> list[ParsedWant]:
        if want.state in PLACE_STATES or want.other:
            raise Unread("a time can be given for how long a thing is on, open or worked on, but not for a place")
        want.seconds = seconds
        is_work = self._lexicon.graph.states[want.state].prepared or not want.object.can(want.state, not want.value)
        return [] if is_work else [replace(want, value=not want.value, seconds=None, using=None)]

    def _is_occasion(self, cursor: Cursor) -> bool:
        """Move past the rest of "for the guest", "for lunch" or "for reheating"."""
        ahead = cursor.ahead()
        if (someone := self._nouns.phrase(ahead)) and someone.is_agent:
            cursor.position = ahead.position
            return True
        cursor.skip("further")
        word = cursor.word()
        is_activity = word.endswith("ing") and self._lexicon.verb(word)
        if (is_activity or self._lexicon.graph.categories.needed([word])) and cursor.ahead(1).at_clause_end:
            return bool(cursor.pop())
        return False

    def _reason(self, cursor: Cursor) -> None:
        """In "hand me the knife to cut the bread", the cutting is the asker's business. A ban after it is not."""
        is_recipient = cursor.word() == "to" and cursor.ahead(1).sees(grammar.DETERMINERS)
        if cursor.sees(grammar.REASONS) and not is_recipient and not self._states_cause(cursor):
            start = cursor.position
            while cursor.word() not in ("", ",", "then", "but", "without", "except", "if", "unless") and not (
                cursor.word() == "and" and cursor.ahead(1).sees(grammar.NEGATIONS)
            ):
                cursor.pop()
            self._parse.reasons.append(" ".join(cursor.tokens[start : cursor.position]))

    def _states_cause(self, cursor: Cursor) -> bool:
        """Read "because the drawer is locked", which says how things are."""
        ahead = cursor.ahead()
        try:
            found = self._clauses.statement(ahead) if ahead.skip("because") else None
            if not (found and found[1] == "stated" and ahead.word() in ("", ",", "and", "then", "but")):
                return False
            self._parse.stated += self._semantics.wants(found[0])
        except Unread:
            return False
        cursor.position = ahead.position
        return True

    def _is_bare_purpose(self, cursor: Cursor) -> bool:
        """The end of "fetch the knife to cut with", which says what the thing is for and asks nothing of it."""
        senses = self._lexicon.verb(cursor.word(1)).get((), ()) if cursor.word(2) in ("", ",") else ()
        is_idle = senses and not any(mention.can(s.state, s.value) for mention in self._nouns.it for s in senses)
        return cursor.word() == "to" and bool(is_idle or grammar.is_stranded(cursor.next(4)[1:]))


def _duration(cursor: Cursor) -> float | None:
    """The seconds of "2 minutes", "half an hour" or "a minute and a half"."""
    ahead = cursor.ahead()
    ahead.skip("about", "around", "exactly")
    total = 0.0
    while (amount := _amount(ahead)) is not None and (unit := words.listed(ahead.word(), grammar.TIME_UNITS)):
        ahead.pop()
        total += amount * grammar.TIME_UNITS[unit]
        if ahead.next(3) == ["and", "a", "half"]:
            total, ahead.position = total + grammar.TIME_UNITS[unit] / 2, ahead.position + 3
        cursor.position = ahead.position
        ahead.skip("and")
    if total > MAX_SECONDS:
        raise Unread("a time is at most one day")
    said = cursor.next(4)
    said = said[: next((i for i, word in enumerate(said) if word in ("", ",", "and", "then")), len(said))]
    if not total and any(word in grammar.VAGUE_TIMES or words.listed(word, grammar.TIME_UNITS) for word in said):
        raise Unread(f"how long is '{' '.join(said)}'? Give whole seconds or minutes", status=Status.AMBIGUOUS)
    return total or None


def _amount(cursor: Cursor) -> float | None:
    if cursor.skip("half"):
        return 0.5 if cursor.skip("a", "an") else None
    if cursor.word().isdecimal():
        return int(cursor.pop()[:7])
    if cursor.word() in grammar.TENS:
        return grammar.TENS[cursor.pop()] + (cursor.take(grammar.NUMBERS) or 0)
    is_one = cursor.skip("a", "an")
    return cursor.take(grammar.NUMBERS) or (1 if is_one else None)
