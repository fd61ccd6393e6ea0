"""Reads what is ruled out: "without the knife", "except the red one", "do not push it"."""

from collections.abc import Callable

from affordkit.knowledge import words
from affordkit.language import grammar
from affordkit.language.clauses import Clauses
from affordkit.language.cursor import Cursor
from affordkit.language.descriptions import Descriptions
from affordkit.language.discourse import Discourse
from affordkit.language.mentions import Mention, ParsedWant
from affordkit.language.nouns import Nouns
from affordkit.language.predicates import ruled_out


class Bans:
    """Adds bans to a parse, and knows whether a "not" is still in force."""

    def __init__(
        self,
        nouns: Nouns,
        clauses: Clauses,
        descriptions: Descriptions,
        discourse: Discourse,
        command: Callable[[Cursor, list[ParsedWant]], None],
    ) -> None:
        """`command` reads one command, as a ban while `negated` is set."""
        self._nouns, self._clauses, self._descriptions, self._discourse = nouns, clauses, descriptions, discourse
        self._lexicon, self._parse, self._command = descriptions.lexicon, discourse.parse, command
        self.negated = False

    def exclusion(self, cursor: Cursor) -> bool:
        """Read "without the knife", "but not with the scissors", "except the red one" or "without opening it"."""
        ahead = cursor.ahead()
        without = ahead.take(grammar.WITHOUT)
        if not (without or (any(self._parse.stages) and ahead.take(grammar.EXCEPT))):
            return False
        is_but = ahead.word(-1) == "but"
        many = next((mention for mention in self._nouns.it if mention.count == "all" or not mention.definite), None)
        spared = (
            self._banned_nouns(rest := ahead.ahead()) if many and not (without or ahead.sees(grammar.TOUCHES)) else []
        )
        is_of_them = many and spared and (many.count == "all" or many.is_broad or spared[0].name == many.name)
        if many and is_of_them and not rest.sees(grammar.COPULAS):
            many.other_than += map(ruled_out, spared) if many.is_broad else spared
            ahead = rest
        elif is_but or not (self.motion(ahead) or self.avoided(ahead) or self._banned_command(ahead)):
            return False
        cursor.position = ahead.position
        return True

    def motion(self, cursor: Cursor) -> bool:
        """Read "pushing it" or "turning the knob", which ban a skill or an object rather than a state."""
        skills, word, ahead = self._lexicon.graph.verb_names, cursor.word(), cursor.ahead(1)
        base = next((form for form in (word, *words.before("ing", word)) if form in skills), None)
        if not base or word in grammar.LEAVING or any(rest[:1] == (ahead.word(),) for rest in self._lexicon.verb(word)):
            return False
        if f"{base} {ahead.word()}" in skills:
            base = f"{base} {ahead.pop()}"
        own = self._nouns.pronoun(ahead)
        other = None if own else self._nouns.phrase(ahead)
        things, senses = [other] if other else own or self._nouns.it, self._lexicon.verb(word).get((), ())
        if ahead.word() not in ("", ",", "or", "and", "then") or any(
            m.can(s.state, s.value) for m in things for s in senses
        ):
            return False
        if other and not any(self._discourse.could_be(other, mention) for mention in self._nouns.it):
            self._discourse.set_apart(other)
            self._parse.avoid.append(self._descriptions.settled(other))
        else:
            self._parse.verbs.append(skills[base])
        cursor.position, self.negated = ahead.position, ahead.word() == "or"
        return True

    def _banned_command(self, cursor: Cursor) -> bool:
        if not self._clauses.starts_command(cursor):
            return False
        self.negated, it = True, self._nouns.it
        self._command(cursor, [])
        self._nouns.it = it
        return True

    def avoided(self, cursor: Cursor) -> bool:
        ahead = cursor.ahead()
        ahead.take(grammar.TOUCHES)
        if not (found := self._banned_nouns(ahead)) or ahead.sees(grammar.PREPOSITIONS):
            return False
        cursor.position, self.negated = ahead.position, False
        self._parse.avoid += found
        return True

    def _banned_nouns(self, cursor: Cursor) -> list[Mention]:
        found, ahead = list[Mention](), cursor.ahead()
        while True:
            could_be_verb = self._clauses.starts_command(ahead)
            noun = next(iter(self._nouns.pronoun(ahead)), None) or self._nouns.phrase(ahead)
            if not noun or (could_be_verb and not (noun.is_bare and ahead.word() in ("", ",", "or", "and"))):
                return found
            if not noun.name and self._nouns.it:
                noun.name, noun.grades = self._nouns.it[0].name, self._nouns.it[0].grades
            self._discourse.set_apart(noun)
            found.append(self._descriptions.settled(noun, self._nouns.locating(ahead)))
            cursor.position = ahead.position
            if not ahead.skip("or", "nor", "and"):
                return found
