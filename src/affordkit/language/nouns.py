"""Reads noun phrases and prepositional phrases."""

from affordkit.knowledge import words
from affordkit.language import grammar
from affordkit.language.cursor import Cursor
from affordkit.language.heads import Heads
from affordkit.language.lexicon import LONGEST_NAME
from affordkit.language.mentions import Mention, Phrase, Sense
from affordkit.language.predicates import Predicates
from affordkit.schema.goal import MAX_COUNT
from affordkit.schema.graph import ANY_THING, AT
from affordkit.schema.reader import Unread

_DEEPEST_OF = 5
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_DESCRIBING = ("with", "without")
_MOST_POINTED_AT = 50
_AFTER_PURPOSE = ("", ",", "but", "except", "then", "other", "not", "without")


class Nouns:
    """The parser of noun phrases, which remembers what a pronoun would stand for."""

    def __init__(self, heads: Heads) -> None:
        self._lexicon, self.heads = heads.lexicon, heads
        self.it: list[Mention] = []
        """What a pronoun, or a verb with no object, stands for."""
        self.gathered: list[Mention] = []
        """What the last clauses found or fetched, one after the other. "Them" means all of it."""
        self.someone: Mention | None = None
        """Who "he" or "she" is."""
        self.there: Mention | None = None
        """The place that was last gone to or put at."""
        self.predicates = Predicates(heads, self.phrase)

    def phrase(self, cursor: Cursor, *, may_end_in_state: bool = False, depth: int = 0) -> Mention | None:
        """The noun phrase that comes next. With `may_end_in_state`, "the door open" stops before "open"."""
        if self.someone and cursor.word() in grammar.SOMEONE and not self._is_possessive(cursor):
            cursor.pop()
            return self.someone
        mention = self._something(cursor) or self._named(cursor, may_end_in_state, depth)
        if mention and mention.known and not depth:
            self.predicates.relative(cursor, mention)
            if cursor.word() in ("there", "here") and cursor.ahead(1).word() in ("", ","):
                cursor.position += mention.receives and not mention.movable
            if mention.is_generic and mention.count == 1 and not self._is_told_apart(mention):
                mention.determiner = "definite"  # "Bring me a thing" calls for a question, and not for any thing.
        return mention

    def _is_possessive(self, cursor: Cursor) -> bool:
        return cursor.word() == "her" and cursor.word(1) not in ("", *grammar.BOUNDARIES)

    def _is_told_apart(self, mention: Mention) -> bool:
        categories = self._lexicon.graph.categories
        said = (word for word in mention.qualities if word not in self._lexicon.names.qualities)
        return mention.determiner == "other" or mention.vague or any(map(categories.modifier, said))

    def unnamed(self) -> Mention:
        """A thing of which only what is said next is known."""
        return Mention(self._lexicon.graph, ANY_THING, determiner="definite", grades=self._lexicon.grades(ANY_THING))

    def _named(self, cursor: Cursor, may_end_in_state: bool, depth: int) -> Mention | None:
        ahead = cursor.ahead()
        mention = Mention(self._lexicon.graph, determiner=ahead.take(grammar.DETERMINERS))
        if ahead.word() == "her" and self._is_possessive(ahead):
            mention.determiner = "definite" if ahead.pop() else None
        determiner, number = mention.determiner, self._count(ahead, mention)
        run = self._run(ahead)
        if (
            number
            and number != "1"
            and len(run) > 1
            and not any(words.singulars(word) for word in run)
            and ahead.word() != "of"
        ):
            # "The 10 mm spanner" is one spanner.
            run, mention.count, mention.determiner = [number, *run], 1, determiner
        if may_end_in_state:
            run = self._without_state(ahead, run)
        if not run and ahead.word(-1) == "one" and (mention.determiner == "other" or self.it):
            run, mention.determiner = ["one"], determiner or mention.determiner
        if not run:
            is_id = cursor.word() in self.heads.scene.by_key and cursor.word(1) in ("", *grammar.BOUNDARIES)
            return self.heads.fill(Mention(self._lexicon.graph), [cursor.pop()]) if is_id else None
        cursor.position = ahead.position
        if run[-1] in self._lexicon.extremes:  # "The heaviest", "the heaviest of the pots".
            whole = self.phrase(ahead, depth=depth + 1) if ahead.skip("of") and depth < _DEEPEST_OF else None
            cursor.position, one = ahead.position if whole else cursor.position, whole or self.unnamed()
            one.count, one.plural, one.determiner = mention.count, False, "definite"
            return self.heads.modify(one, run)
        if ahead.skip("of") and depth < _DEEPEST_OF:
            if self.it and words.listed(run[-1], self._lexicon.names.portions) and ahead.take(grammar.PRONOUNS):
                cursor.position = ahead.position
            elif inner := self.phrase(ahead, may_end_in_state=may_end_in_state, depth=depth + 1):
                cursor.position = ahead.position
                return self.heads.joined(mention, run, inner)
        return self.heads.fill(mention, run)

    def pronoun(self, cursor: Cursor) -> list[Mention]:
        """What the pronoun that comes next stands for; nothing if none comes."""
        if len(self.gathered) > 1 and (ahead := cursor.ahead()).take(grammar.ALL_OF_THEM):
            following = ahead.word()
            if following in ("", *grammar.BOUNDARIES) and following not in ("the", "of", "from", "that"):
                cursor.position = ahead.position
                return list(self.gathered)
        alone = cursor.word() in ("both", "that", "this", "these", "those") and cursor.word(1) in (
            "",
            *grammar.BOUNDARIES - {"of", "the"},
        )
        if not (cursor.take(grammar.PRONOUNS) or (alone and cursor.pop())):
            return []
        if not self.it and cursor.word(-1) in ("this", "that") and (names := self.heads.scene.names):
            # It is pointed at. What the clause asks of it may tell which, and otherwise the asker is asked.
            things = [name for name in names if not self._lexicon.graph.is_agent(name.classes)]
            pointed = self.unnamed()
            pointed.among, pointed.grades = tuple(n.id for n in things), [n.classes for n in things[:_MOST_POINTED_AT]]
            return [pointed]
        if not self.it:
            raise Unread(f"say what '{cursor.word(-1)}' is")
        return list(self.it)

    def prepositional(self, cursor: Cursor, *, may_end_in_state: bool = False) -> list[Phrase]:
        """The prepositional phrase that comes next: one for each noun, as in "with a fork and a spoon"."""
        ahead = cursor.ahead()
        is_relative = bool(ahead.take(grammar.RELATIVES)) and ahead.word(-1) in ("is", "are", "was", "were")
        if self.there and ahead.word() == "there" and ahead.word(1) not in ("is", "are"):
            cursor.position = ahead.position + 1
            return [Phrase("at", self.there)]
        preposition = ahead.take(grammar.PREPOSITIONS)
        if not preposition and ahead.next(2) == ["going", "to"]:
            ahead.position, preposition = ahead.position + 2, "to"
        if not preposition or (preposition in ("to", "near") and self._starts_clause(ahead, preposition)):
            return []
        is_dangling = ahead.word(-1) == "inside" and ahead.word() in ("", ",", "and", "then")
        nouns = self.it[-1:] if is_dangling else self.pronoun(ahead)[-1:]
        if not nouns and self.there and ahead.skip("there"):
            nouns = [self.there]
        if not nouns:
            if not (noun := self.phrase(ahead, may_end_in_state=may_end_in_state)):
                return []
            nouns = [noun, *self._joined_nouns(ahead, preposition, noun)]
        in_it = preposition == "with" and (bool(ahead.take(grammar.IN_IT)) or self._skip_dangling(ahead))
        cursor.position = ahead.position
        return [Phrase(preposition, noun, in_it, is_relative, noun is not nouns[0]) for noun in nouns]

    def locating(self, cursor: Cursor) -> list[Phrase]:
        """The phrases that come next and say where a thing is, as opposed to where it goes."""
        found: list[Phrase] = []
        while Sense("held") not in self._lexicon.take_adjective(cursor.ahead()):
            phrases = self.prepositional(ahead := cursor.ahead())
            if not phrases or phrases[0].preposition in ("to", "into", "onto", "using"):
                break
            found, cursor.position = found + phrases, ahead.position
        return found

    def _joined_nouns(self, cursor: Cursor, preposition: str, first: Mention) -> list[Mention]:
        ahead = cursor.ahead()
        second = self.phrase(ahead) if preposition in ("between", "from", "with") and ahead.skip("and") else None
        if not second or not second.known or not second.name or ahead.sees(grammar.COPULAS):
            return []
        if self._lexicon.verb(cursor.word(1)) and (not second.is_bare or ahead.word() not in ("", ",", "and")):
            return []
        if preposition == "between" or second.movable == first.movable == (preposition == "with"):
            cursor.position = ahead.position
            return [second]
        return []

    def _skip_dangling(self, cursor: Cursor) -> bool:
        """The end of "a box with a key inside"."""
        for ending in (["inside"], ["on", "top"], ["in"], ["on"]):
            following = cursor.ahead(len(ending))
            ends = following.word() in ("", ",", "and") or following.sees(grammar.PREPOSITIONS)
            if cursor.next(len(ending)) == ending and ends and (ending == ["inside"] or cursor.word(1) != "to"):
                cursor.position = following.position
                return True
        return False

    def _starts_clause(self, cursor: Cursor, preposition: str) -> bool:
        """There is no noun in "to cool it" or "by pressing it", though there is in "to sink"."""
        word = cursor.word()
        if preposition == "to" and grammar.is_stranded(cursor.next(3)) and word in self._lexicon.graph.uses_by_verb:
            return True
        if preposition == "to" and (word,) in grammar.CAUSATIVES and cursor.word(1) not in ("", ","):
            return not self.heads.is_name(cursor.next(2))
        if preposition == "to" and cursor.ahead(1).sees_object and word not in grammar.BOUNDARIES:
            return not self.heads.is_name([word]) or bool(self._lexicon.verb(word))
        if preposition == "to" and grammar.is_stranded(cursor.next(3)) and not self.heads.is_name([word]):
            return word not in grammar.BOUNDARIES
        if not self._lexicon.verb(word) or (preposition == "near" and not word.endswith("ing")):
            return False
        return cursor.ahead(1).sees_object or not any(self.heads.is_name(cursor.next(size)) for size in (1, 2, 3))

    def _something(self, cursor: Cursor) -> Mention | None:
        ahead = cursor.ahead()
        if not ahead.take(grammar.SOMETHING) or (
            ahead.word() == "to" and ahead.word(1) in ("", "the", "a", "me", "my")
        ):
            return None
        is_pronoun = ahead.position == cursor.position + 1
        mention, run = Mention(self._lexicon.graph, determiner="indefinite"), self._run(ahead)
        if run[-1:] in (["useful"], ["good"], ["suitable"]) and ahead.word() in ("for", "to"):
            run.pop()
        mention.name, mention.grades = ANY_THING, self._lexicon.grades(ANY_THING)
        self.heads.modify(mention, run)
        after = ahead.ahead()
        is_described = after.word() in ("that", "which") and after.word(1) in ("is", "are", "has", "contains")
        if is_described or not ahead.take(grammar.FOR_PURPOSE):
            if not is_pronoun:
                return None
            cursor.position, mention.vague = after.position, not (run or is_described or after.word() in _DESCRIBING)
            return mention
        mention.name, mention.grades = None, []
        purpose: list[str] = []
        while ahead.word() not in _AFTER_PURPOSE:
            if ahead.word() == "and" and purpose and (ahead.word(2) in ("it", "them") or purpose[-1] == "with"):
                break
            purpose.append(ahead.pop())
        if not purpose:
            return None
        cursor.position, mention.purpose = ahead.position, " ".join(purpose)
        return mention

    def _count(self, cursor: Cursor, mention: Mention) -> str | None:
        """Read how many. A number in digits is given back, since it may be a size."""
        digits = None
        number = cursor.take(grammar.NUMBERS)
        counts = cursor.word().isdecimal() and cursor.word(1) not in (
            "",
            *_ORDINAL_ENDINGS,
            *grammar.BOUNDARIES - {"of"},
        )
        if not number and counts and not any(self.heads.is_name(cursor.next(size)) for size in (2, 3, 4)):
            number = int(digits := cursor.pop()[:6])
            if not 0 < number <= MAX_COUNT:
                raise Unread(f"a count must be from 1 to {MAX_COUNT}")
        if number:
            if cursor.skip("of"):
                cursor.take(grammar.DETERMINERS)
            mention.count, mention.determiner = number, "other" if mention.determiner == "other" else "indefinite"
        elif mention.determiner == "all":
            mention.count = "all"
        return digits

    def _run(self, cursor: Cursor) -> list[str]:
        """The adjectives and nouns that come next."""
        run: list[str] = []
        has_noun = False
        while not cursor.done:
            word = cursor.word()
            size = next((n for n in range(LONGEST_NAME + 1, 1, -1) if self.heads.is_name(cursor.next(n))), 0)
            if size and word not in ("a", "an", "the"):
                run += [cursor.pop() for _ in range(size)]
                has_noun = True
            elif run and not has_noun and self._joins_adjectives(cursor, run[-1]):
                cursor.pop()
            elif self._ends_run(cursor, has_noun):
                break
            else:
                has_noun |= self.heads.is_name([word]) and word not in self._lexicon.names.qualities
                run.append(cursor.pop())
        return run

    def _joins_adjectives(self, cursor: Cursor, last: str) -> bool:
        """The comma in "a cold, clean cup", or the particle in "a warmed up roll"."""
        lexicon, following = self._lexicon, cursor.word(1)
        if cursor.word() in ("up", "down", "off", "out"):
            return (
                last.endswith("ed") and bool(lexicon.adjective([last])) and following not in ("", *grammar.BOUNDARIES)
            )
        both = all(self.predicates.describes(word) for word in (last, following or ","))
        return cursor.word() in (",", "and") and both and not cursor.ahead(2).sees_object

    def _ends_run(self, cursor: Cursor, has_noun: bool) -> bool:
        word, following = cursor.word(), cursor.ahead(1)
        if word == "a" and has_noun and following.word() in ("", *grammar.BOUNDARIES):
            return False
        if word == "first" and not has_noun and cursor.word(-1) in ("the", "my", "your", "our"):
            return False
        if word in grammar.BOUNDARIES or not word.isalnum():
            return not (word == "can" and cursor.word(-1) not in ("", "i") and following.word() != "be")
        if not has_noun:
            return cursor.word(-1) not in ("the", "far") and cursor.sees(grammar.PREPOSITIONS)
        if (word.isdigit() or (word,) in grammar.NUMBERS or word == "a") and self._starts_noun(following):
            return True  # A list without its commas: "one fork one plate".
        if word in grammar.DIRECTIONS and following.word() == "to":
            return True
        if word in ("back", "going") or cursor.sees(
            grammar.PREPOSITIONS, grammar.RELATIVES, grammar.COPULAS, grammar.LINKS
        ):
            return True
        if following.sees(grammar.PREPOSITIONS) and self.is_moved(word) and not self.heads.is_name([word]):
            return True
        # People leave out commas: "slice the bread put it in the fridge".
        endings = {} if self.heads.is_name([word]) else self._lexicon.verb(word)
        return bool(endings) and (following.sees_object or word.endswith("ing") or (following.word(),) in endings)

    def is_moved(self, word: str) -> bool:
        """Whether it is a participle such as "moved" or "given"."""
        senses = (sense for base in words.past_of(word) for sense in self._lexicon.verb(base).get((), ()))
        return any(sense.state in (AT, "held_by") for sense in senses)

    def _starts_noun(self, cursor: Cursor) -> bool:
        is_plain = cursor.word() not in grammar.BOUNDARIES and cursor.word() not in self._lexicon.graph.regions
        return is_plain and any(self.heads.is_name(cursor.next(size)) for size in (1, 2))

    def _is_noun_here(self, cursor: Cursor, run: list[str], cut: int) -> bool:
        """A word that is both a noun and a state is the noun, except at the end of "make the kitchen light"."""
        if not self._lexicon.noun(run[cut : cut + 1]):
            return False
        before = [word for word in cursor.tokens[: cursor.position - len(run)] if (word,) not in grammar.DETERMINERS]
        is_made = bool(before) and before[-1] in (*grammar.MAKING, *grammar.KEEPING)
        return not (is_made and cursor.word() in ("", ",", "and", "then", "with", "using"))

    def _without_state(self, cursor: Cursor, run: list[str]) -> list[str]:
        head = self.heads.head(run) if len(run) > 1 else None
        for cut in range(1, head.start + 1 if head else len(run)):
            ahead, last = cursor.ahead(cut - len(run)), run[cut - 1]
            is_state = self._lexicon.take_adjective(ahead) and ahead.position >= cursor.position
            if (
                is_state
                and not self._is_noun_here(cursor, run, cut)
                and (self.heads.head(run[:cut]) or last.isdigit() or words.listed(last, self._lexicon.names.portions))
            ):
                cursor.position -= len(run) - cut
                return run[:cut]
        return run
