"""Reads what a command hangs on ("if the window is open"), and questions about the world."""

from affordkit.language import grammar
from affordkit.language.clauses import Clauses
from affordkit.language.cursor import Cursor
from affordkit.language.descriptions import Descriptions
from affordkit.language.mentions import Mention, ParsedWant
from affordkit.language.nouns import Nouns
from affordkit.language.semantics import Semantics
from affordkit.schema.goal import PRESENT, QueryKind
from affordkit.schema.reader import Unread


class Conditions:
    """A condition before its command lasts to the end of the sentence. One after it covers that command alone."""

    def __init__(self, nouns: Nouns, clauses: Clauses, semantics: Semantics, descriptions: Descriptions) -> None:
        self._nouns, self._clauses, self._semantics, self._descriptions = nouns, clauses, semantics, descriptions
        self._open: tuple[list[ParsedWant], bool] | None = None
        """The condition in force, and whether it must hold or fail."""
        self._latest: tuple[list[ParsedWant], bool] | None = None
        self._last: list[ParsedWant] = []
        """What the last clause of this sentence asked for."""
        self._is_idle = False

    def read(self, cursor: Cursor, *, paused: bool) -> bool:
        """Move past a condition or an "otherwise", if one comes next."""
        if self._latest and cursor.take(grammar.OTHERWISE):
            self._open, self._is_idle = (self._latest[0], not self._latest[1]), True
            return True
        if not (word := cursor.take(grammar.CONDITIONS)):
            return False
        tests = self._tests(cursor)
        self._check_is_now(tests)
        self._latest = tests, word == "if"
        rest = cursor.ahead(cursor.word() == ",")
        ends = rest.done or rest.sees(grammar.OTHERWISE)
        if self._last and (ends or not paused):
            self._apply(self._last, *self._latest)
        else:
            self._open, self._is_idle = self._latest, True
        return True

    def cover(self, wants: list[ParsedWant]) -> None:
        """Take note of what a clause asked for."""
        self._last, self._is_idle = wants, False
        if self._open:
            self._apply(wants, *self._open)

    def end(self) -> None:
        if self._is_idle:
            raise Unread("say what is to be done in that case")
        self._open, self._last = None, []

    def _apply(self, wants: list[ParsedWant], tests: list[ParsedWant], holds: bool) -> None:
        for want in wants:
            if holds:
                want.when = [*want.when, *tests]
            elif want.unless:
                raise Unread("one 'unless' or 'otherwise' is all that a command can have")
            else:
                want.unless = tests

    def _check_is_now(self, tests: list[ParsedWant]) -> None:
        """A condition is tested before the first step, so it cannot be about what an earlier command changes."""
        for want in self._descriptions.parse.wants:
            for test in tests if want not in self._last and not (want.when or want.unless) else ():
                if test.object is want.object and test.state == want.state:
                    raise Unread("a condition is tested before anything is done: ask for the first part on its own")

    def _tests(self, cursor: Cursor) -> list[ParsedWant]:
        tests = self._test(cursor)
        while cursor.word() == "and" and self._is_statement(cursor.ahead(1)):
            cursor.pop()
            tests += self._test(cursor)
        return tests

    def _is_statement(self, cursor: Cursor) -> bool:
        return cursor.sees(grammar.THERE_IS) or cursor.sees_object

    def _test(self, cursor: Cursor) -> list[ParsedWant]:
        if cursor.take(grammar.THERE_IS):
            holds = not cursor.skip("no", "not")
            return [ParsedWant(self._sought(cursor), PRESENT, holds)]
        # With no comma, the command shows where the condition ends: "if the lamp is on turn it off".
        later = (cursor.ahead(distance) for distance in range(3, len(cursor.tokens) - cursor.position))
        end = next((c.position for c in later if self._clauses.starts_command(c) and c.ahead(1).sees_object), None)
        found = self._clauses.statement(part := Cursor(cursor.tokens[:end], cursor.position))
        if not found or found[1] != "stated":
            raise Unread(f"cannot read the condition '{cursor.rest()}': say that a thing is so, as in 'if it is open'")
        cursor.position = part.position
        self._descriptions_only(found[0].objects)
        tests = self._semantics.wants(found[0])
        self._nouns.it = [self._descriptions.same(mention) for mention in found[0].objects]
        return tests

    def _descriptions_only(self, mentions: list[Mention]) -> None:
        """The adjectives in a condition ask for nothing."""
        for mention in mentions:
            self._descriptions.described(mention)

    def _sought(self, cursor: Cursor) -> Mention:
        noun = self._nouns.phrase(cursor)
        if not noun or not noun.name:
            raise Unread(f"cannot read what is asked about in '{cursor.rest()}'")
        noun.determiner = "indefinite" if noun.determiner is None or noun.is_generic else noun.determiner
        cursor.skip("left")
        self._nouns.it = [self._descriptions.settled(noun, self._nouns.locating(cursor))]
        return self._nouns.it[0]

    def query(self, cursor: Cursor) -> tuple[QueryKind, ParsedWant] | None:
        """The whole text as a question about the world, if it is one."""
        while not cursor.sees(grammar.CHECKS) and (cursor.take(grammar.TELLS) or self._is_polite(cursor)):
            pass
        found = self._query(cursor)
        if found and not cursor.done:
            raise Unread(f"cannot read '{cursor.rest()}': ask one question, and nothing else with it")
        return found

    def _is_polite(self, cursor: Cursor) -> bool:
        return not cursor.sees(grammar.TELLS) and bool(cursor.take(grammar.LEAD_INS))

    def _query(self, cursor: Cursor) -> tuple[QueryKind, ParsedWant] | None:
        first, second = cursor.next(2)
        if cursor.take(grammar.CHECKS):
            return "whether", _only(self._test(cursor))
        if first in ("is", "are", "do") and second in ("there", "we", "you", "i"):
            ahead = cursor.ahead(2)
            if (first == "do" and not ahead.skip("have", "see")) or self._is_purpose(ahead):
                return None
            cursor.position = ahead.position
            return "whether", ParsedWant(self._sought(cursor), PRESENT)
        if first in ("is", "are"):
            return "whether", self._inverted(cursor)
        if first == "where":
            cursor.pop()
            if not cursor.skip("is", "are") and cursor.next(3) in (["can", "i", "find"], ["did", "i", "leave"]):
                cursor.position += 3
            if self._is_purpose(cursor):
                return None
            found = ParsedWant(self._sought(cursor), PRESENT)
            cursor.skip("is", "are")
            return "where", found
        if (first, second) == ("how", "many"):
            cursor.position += 2
            return "how many", self._fitting(cursor, self._nouns.phrase(cursor))
        if first == "what" and second in ("is", "are") and cursor.ahead(2).sees(grammar.PREPOSITIONS):
            cursor.pop()
            return "which", self._fitting(cursor, self._nouns.unnamed())
        if (
            first == "which"
            and (noun := self._nouns.phrase(ahead := cursor.ahead(1)))
            and ahead.word() in ("is", "are")
        ):
            cursor.position = ahead.position
            return "which", self._fitting(cursor, noun)
        return None

    def _is_purpose(self, cursor: Cursor) -> bool:
        """ "Is there something to cut with?" asks for that thing."""
        noun = self._nouns.phrase(cursor.ahead())
        return bool(noun and noun.purpose)

    def _inverted(self, cursor: Cursor) -> ParsedWant:
        """ "Is the door open" is read as "the door is open", with the verb after the longest subject that works."""
        verb, said = cursor.pop(), list(cursor.tokens[cursor.position :])
        error = Unread("ask whether a thing is in a state or at a place, as in 'is the door open?'")
        for cut in range(len(said) - 1, 0, -1):
            plain = Cursor([*said[:cut], verb, *said[cut:]])
            try:
                found = self._clauses.statement(plain)
                if found and plain.done and all(m.known and m.name for m in found[0].objects):
                    self._descriptions_only(found[0].objects)
                    cursor.position = len(cursor.tokens)
                    return _only(self._semantics.wants(found[0]))
            except Unread:
                continue
        raise error

    def _fitting(self, cursor: Cursor, noun: Mention | None) -> ParsedWant:
        """The rest of "how many cups are on the table" or "which doors are open"."""
        if not noun or not noun.name:
            raise Unread("name the things that are asked about")
        noun.count, noun.determiner = "all", "all"
        noun = self._descriptions.settled(noun, self._nouns.locating(cursor))
        if not cursor.skip("is", "are") and cursor.next(3) in (["do", "we", "have"], ["do", "i", "have"]):
            cursor.position += 3
        cursor.skip("there")
        senses = (
            []
            if cursor.word(1) and cursor.sees(grammar.PREPOSITIONS)
            else self._descriptions.lexicon.take_adjective(cursor)
        )
        self._descriptions.attach(noun, self._nouns.locating(cursor))
        if not senses:
            return ParsedWant(noun, PRESENT)
        sense = self._descriptions.fitting(senses, noun)
        return ParsedWant(noun, sense.state, sense.value)


def _only(wants: list[ParsedWant]) -> ParsedWant:
    if len(wants) != 1:
        raise Unread("ask about one thing and one state at a time")
    return wants[0]
