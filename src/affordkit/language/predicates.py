"""Reads what is said of a thing after its noun: "that is not too sweet", "without caffeine"."""

from collections.abc import Callable, Iterable

from affordkit.knowledge.categories import Category
from affordkit.language import grammar
from affordkit.language.cursor import Cursor
from affordkit.language.heads import Heads
from affordkit.language.mentions import Mention, Sense
from affordkit.schema.graph import ANY_THING, ObjectClass

_DEGREES = ("too", "so", "quite", "rather", "pretty", "a", "an", "more")
_HAVING = (("with",), ("that", "has"), ("which", "has"), ("that", "contains"), ("containing",))
_LACKING = (("without",), ("with", "no"), ("that", "has", "no"), ("that", "does", "not", "have"), ("free", "of"))
_CHOICES = ("option", "choice", "one", "flavour", "flavor", "taste", "texture")
"""Nouns that only carry their adjective: "a healthier option"."""


class Predicates:
    """Adds to a mention what a relative clause or a statement says of it."""

    def __init__(self, heads: Heads, phrase: Callable[[Cursor], Mention | None]) -> None:
        self._heads, self._lexicon, self._phrase = heads, heads.lexicon, phrase

    def describes(self, word: str) -> bool:
        lexicon = self._lexicon
        is_category = lexicon.graph.categories.modifier(word) and not lexicon.noun([word])
        return bool(word in lexicon.names.qualities or lexicon.adjective([word]) or is_category)

    def relative(self, cursor: Cursor, mention: Mention) -> None:
        """Move past the clauses that come next and tell its sort."""
        while self._one(ahead := cursor.ahead(), mention):
            cursor.position, mention.vague = ahead.position, False

    def _one(self, cursor: Cursor, mention: Mention) -> bool:
        if cursor.word() in ("that", "which") and cursor.word(1) in ("is", "are"):
            cursor.position += 2
            if cursor.sees(grammar.PREPOSITIONS):
                return False
            return self._unlike(cursor, mention) if cursor.skip("not") else self._like(cursor, mention)
        if not (mention.is_broad or self._is_consumed(mention)):
            return False
        for openings, holds in ((_LACKING, False), (_HAVING, True)):
            for opening in (opening for opening in openings if tuple(cursor.next(len(opening))) == opening):
                cursor.position += len(opening)
                cursor.skip("any")
                found = self.categories(cursor)
                if found and (self._heads.is_name(found[-1].split()) and holds and not mention.is_broad):
                    return False
                if found and not holds and mention.is_generic and not mention.qualities:
                    mention.qualities += self._alternatives_to(found[0])
                for word in found:
                    self._sort(mention, word, holds=holds)
                return bool(found)
        return False

    def _alternatives_to(self, word: str) -> list[str]:
        """ "Something without caffeine" is a drink, since most things with it are. It is not just anything."""
        categories = self._lexicon.graph.categories
        kinds = list(categories.examples(sort)) if (sort := categories.modifier(word)) else []

        def count(category: Category, among: Iterable[ObjectClass]) -> int:
            return sum(bool(categories.fit(category, kind.grades)) for kind in among)

        shares = [(count(each, kinds), each) for each in categories if each.entry.needs]
        covering = [each for share, each in shares if 0 < share == max(share for share, _ in shares)]
        narrowest = min(covering, key=lambda each: count(each, self._lexicon.graph.classes.values()), default=None)
        return [narrowest.name] if narrowest else []

    def _is_consumed(self, mention: Mention) -> bool:
        return mention.movable and not mention.receives

    def categories(self, cursor: Cursor) -> list[str]:
        """The words of "too sweet and salty", if they end the phrase."""
        found, ahead = list[str](), cursor.ahead()
        while True:
            while ahead.skip(*_DEGREES):
                pass
            if not (word := self._lexicon.take_category(ahead)):
                return found
            ahead.skip(*_CHOICES)
            if not ahead.skip("in") or not ahead.skip("it"):
                ahead.position -= ahead.word(-1) == "in"
            if ahead.word() not in ("", *grammar.BOUNDARIES):
                return found
            found.append(word)
            cursor.position = ahead.position
            if not (ahead.skip("and", "or") and self.describes(ahead.word())):
                return found

    def _like(self, cursor: Cursor, mention: Mention) -> bool:
        if found := self.categories(cursor):
            mention.qualities += found
            return True
        if senses := self._lexicon.take_adjective(cursor):
            mention.adjectives.append(senses)
            return True
        cursor.skip("the")
        word = cursor.pop()
        if word in self._lexicon.names.qualities or word in self._lexicon.extremes:
            self._heads.modify(mention, [word])
            return True
        return False

    def _unlike(self, cursor: Cursor, mention: Mention) -> bool:
        ahead = cursor.ahead()
        if (senses := self._lexicon.take_adjective(ahead)) and ahead.word() in ("", *grammar.BOUNDARIES):
            cursor.position = ahead.position
            mention.adjectives.append([Sense(sense.state, not sense.value) for sense in senses])
            return True
        if found := self.categories(cursor):
            for word in found:
                self._sort(mention, word, holds=False)
            return True
        if cursor.word() in self._lexicon.names.qualities and cursor.word(1) in ("", *grammar.BOUNDARIES):
            self._sort(mention, cursor.pop(), holds=False)
            return True
        is_first = True
        while is_first or cursor.skip("or", "nor"):
            if not ((other := self._phrase(cursor)) and other.known and other.name) or other.adjectives:
                return False
            mention.other_than.append(ruled_out(other))
            is_first = False
        return True

    def _sort(self, mention: Mention, word: str, *, holds: bool) -> None:
        if holds:
            mention.qualities.append(word)
        else:
            mention.other_than.append(ruled_out(self.sorted_as(word)))

    def sorted_as(self, word: str) -> Mention:
        """Anything of which the word is true."""
        grades = self._lexicon.grades(ANY_THING)
        return Mention(self._lexicon.graph, ANY_THING, determiner="indefinite", grades=grades, qualities=[word])


def ruled_out(mention: Mention) -> Mention:
    """ "Not an apple" rules out every apple, and "not the apple" only that one."""
    if mention.determiner != "definite":
        mention.count, mention.determiner = "all", "all"
    return mention
