"""Reads what people say around a request: "I am thirsty", "I spilled my coke", "it is too sweet"."""

from affordkit.knowledge import words
from affordkit.knowledge.categories import Category
from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language import grammar
from affordkit.language.cursor import Cursor
from affordkit.language.descriptions import Descriptions
from affordkit.language.mentions import Mention, ParsedWant, Sense
from affordkit.language.nouns import Nouns
from affordkit.language.predicates import ruled_out
from affordkit.schema.graph import AT, ROOM
from affordkit.schema.reader import Unread

_DENIALS = frozenset({"not", "no", "never", "neither", "nor", "without", "except"})
_NO_REMARK = frozenset({"if", "unless", "when", "until", "want", "need", "should", "must", "would", "will", "can"})
"""Words that may make a clause part of the request, so that it is never set aside."""


class Remarks:
    """A remark can say what "it" is, and narrow a choice. Its words are kept in the goal, and shown in the reading."""

    def __init__(self, nouns: Nouns, descriptions: Descriptions) -> None:
        self._nouns, self._descriptions = nouns, descriptions
        self._lexicon, self._parse = descriptions.lexicon, descriptions.parse
        self._categories = descriptions.graph.categories
        self._needs: list[Category] = []
        self._likes: list[Mention] = []
        self._dislikes: list[Mention] = []
        self._unread: list[str] = []
        """Remarks whose meaning no pack gives."""
        self._names_things = False

    @property
    def has_need(self) -> bool:
        return bool(self._needs or self._likes)

    def read(self, cursor: Cursor) -> bool:
        """Move past a remark, if one comes next."""
        start = cursor.position
        is_plea = (ahead := cursor.ahead()).take(grammar.PLEAS) and ahead.done
        if is_plea and self._parse.remarks:
            cursor.position = ahead.position
            return True
        if self._parse.remarks and not self._parse.wants and self._question(cursor):
            return True
        if cursor.sees(grammar.DESIRES, grammar.THERE_IS):
            return False
        for kind in (self._taste, self._deed, self._news) if cursor.sees(grammar.SPEAKERS) else (self._comment,):
            if kind(ahead := cursor.ahead()):
                cursor.position = ahead.position
                self._parse.remarks += [cursor.since(start)] if kind != self._deed else []
                return True
        return False

    def finish(self, topics: list[Mention]) -> None:
        """Let the remarks bear on the request, or be the request. `topics` were named for a later clause to act on."""
        parse = self._parse
        if not (parse.wants or parse.stated or parse.never or parse.avoid) and self._needs:
            wanted = self._nouns.predicates.sorted_as(self._needs[0].name)
            parse.stages[-1].append(ParsedWant(wanted, "held_by", other=self._descriptions.asker()))
        used = {mention for want in parse.wants for mention in (want.object, want.other, want.using)}
        if topics and not used.issuperset(topics):
            unused = next(topic for topic in topics if topic not in used)
            raise Unread(f"say what should be done with the {unused.name or 'thing'}")
        if parse.remarks and not (parse.wants or parse.stated):
            raise Unread(f"'{parse.remarks[0]}' asks for nothing: say what should be done")
        for want in parse.wants:
            if not want.object.definite:
                self._narrow(want.object, is_given=want.state == "held_by")
            if self._unread and not self._is_errand(want):
                raise Unread(
                    f"cannot tell what '{self._unread[0]}' means for the rest: leave it out, or say what is so"
                )

    def _is_errand(self, want: ParsedWant) -> bool:
        """Beside an unread remark, things are only moved. If it names one, then only to the asker or a bin."""
        is_askers = not self._names_things or not want.other or want.other.implied or want.other.name in ("me", "us")
        return want.state in self._lexicon.graph.fleeting or (want.state in PLACE_STATES and is_askers)

    def _narrow(self, mention: Mention, *, is_given: bool) -> None:
        if mention.vague and self._likes:
            liked = self._likes[0]
            mention.name, mention.grades, mention.qualities = liked.name, liked.grades, list(liked.qualities)
        elif is_given and (mention.is_broad or mention.purpose):
            liked_sorts = [word for liked in self._likes if liked.is_generic for word in liked.qualities]
            needed = [need.name for need in self._needs if self._bears_on(need, mention)]
            mention.qualities += [word for word in (*needed, *liked_sorts) if word not in mention.qualities]
        if mention.vague and mention.is_generic and not mention.qualities:
            mention.determiner = "definite"
        if is_given or mention.is_broad:
            mention.other_than += self._dislikes

    def _bears_on(self, need: Category, mention: Mention) -> bool:
        """Thirst bears on "something", and a diet on "a snack". Hunger does not bear on "a drink"."""
        if mention.purpose or mention.is_generic:
            return not (mention.purpose or mention.qualities)
        return (
            any(self._categories.fit(need, grades) for grades in mention.grades) or need.name in need.entry.adjectives
        )

    def _question(self, cursor: Cursor) -> bool:
        """Read the end of "I am hungry, what can I eat?" as a wish for something to eat."""
        ahead = cursor.ahead()
        if not (ahead.take(grammar.WHAT) and ahead.word() in self._lexicon.graph.uses_by_verb):
            return False
        rest = Cursor(["something", "to", *ahead.tokens[ahead.position :]])
        if not ((wanted := self._nouns.phrase(rest)) and wanted.purpose and rest.done):
            return False
        self._parse.stages[-1].append(ParsedWant(wanted, "held_by", other=self._descriptions.asker()))
        cursor.position = len(cursor.tokens)
        return True

    def _taste(self, cursor: Cursor) -> bool:
        """Read "I like fruit" and "I am allergic to nuts"."""
        dislikes = cursor.take(grammar.DISLIKES)
        if not (dislikes or cursor.take(grammar.LIKES)):
            return False
        found: list[Mention] = []
        while True:
            sorts = [] if self._names_class(cursor) else self._nouns.predicates.categories(cursor)
            noun = None if sorts else self._nouns.phrase(cursor)
            if not sorts and not (noun and noun.known and noun.name and not noun.adjectives):
                raise Unread(
                    f"no pack knows what is {'disliked' if dislikes else 'liked'} there: name the thing to bring"
                )
            found += [noun] if noun else map(self._nouns.predicates.sorted_as, sorts)
            ahead = cursor.ahead()
            listed = ahead.skip(",") | ahead.skip("and", "or")
            if not listed or ahead.word() in grammar.WORDS or not self._nouns.heads.is_name([ahead.word()]):
                break
            if self._lexicon.verb(ahead.word()) and ahead.word(1) not in ("", ",", "and", "or"):
                break
            cursor.position = ahead.position
        if not (cursor.at_clause_end or self._ends(cursor)):
            return False
        if dislikes:
            self._dislikes += map(ruled_out, found)
        else:
            self._likes += found
            self._about(found[:1])
        return True

    def _names_class(self, cursor: Cursor) -> bool:
        """ "Spice" is liked as a taste, though it names a class too."""
        word = cursor.word()
        category = self._categories.modifier(word)
        return bool(self._lexicon.noun([word])) and not (category and word in category.entry.adjectives)

    def _deed(self, cursor: Cursor) -> bool:
        """Read "I locked the door" and "I left it in the car", which say how things are."""
        cursor.pop()
        cursor.skip("have", "had")
        word = cursor.pop()
        bases = ("leave",) if word == "left" else words.past_of(word)
        endings = next(filter(None, map(self._lexicon.verb, bases)), {})
        rest = (cursor.pop(),) if (cursor.word(),) in endings and not cursor.sees_object else ()
        if not endings or self._categories.needed([word]) or (cursor.sees(grammar.PRONOUNS) and not self._nouns.it):
            return False
        noun = next(iter(self._nouns.pronoun(cursor)), None) or self._nouns.phrase(cursor, may_end_in_state=True)
        if not (noun and noun.known and noun.name):
            return False
        phrases = self._nouns.prepositional(cursor)
        rest = rest or ((cursor.pop(),) if (cursor.word(),) in endings else ())
        senses = endings.get(rest, [])
        if word == "left" and not phrases:
            senses = self._lexicon.take_adjective(cursor)
        states = [s for s in senses if s.state not in PLACE_STATES and not self._lexicon.graph.states[s.state].relation]
        states = [sense for sense in states if self._is_lasting(sense.state)]
        is_placed = Sense(AT) in senses and len(phrases) == 1 and phrases[0].preposition in ("in", "on", "into", "at")
        if not (cursor.at_clause_end or self._ends(cursor)) or not (is_placed or (states and not phrases)):
            return False
        noun.determiner = "definite"
        self._nouns.it = [noun := self._descriptions.settled(noun)]
        noun.remarked = True
        if is_placed:
            self._parse.stated.append(ParsedWant(noun, AT, other=self._descriptions.settled(phrases[0].noun)))
        else:
            sense = self._descriptions.fitting(states, noun)
            self._parse.stated.append(ParsedWant(noun, sense.state, sense.value))
        return True

    def _is_lasting(self, state: str) -> bool:
        """A mishap, such as dropping a thing, has no adjective or opposite by which a scene would show it."""
        entry = self._lexicon.graph.states[state]
        return bool(entry.names or entry.opposites or entry.undo or entry.prepared)

    def _news(self, cursor: Cursor) -> bool:
        """Read anything else that the speaker says of themselves."""
        start = cursor.position
        cursor.pop()
        while not self._ends(cursor):
            cursor.pop()
        said = list(cursor.tokens[start : cursor.position])
        if _NO_REMARK.intersection(said) or _DENIALS.intersection(said) or len(said) < 2:
            return False
        needs = [category for category, _ in self._categories.needed(said)]
        named = self._things_in(said)
        if not named and needs and {"it", "them"} & set(said) and not self._nouns.it:
            self._nouns.it = [pointed := self._nouns.unnamed()]  # "I drank it" tells of a drink.
            pointed.qualities.append(needs[0].name)
            return True
        if not needs and not named and said[1] == "am":
            # It could be a diet or an allergy.
            raise Unread(f"cannot tell what '{' '.join(said)}' asks for: name the thing that you want")
        self._needs += needs[:1]
        self._names_things |= bool(named) or any(word in self._nouns.heads.scene.words for word in said)
        self._about(named[:1])
        if named or not needs:
            self._unread.append(" ".join(said))
        return True

    def _comment(self, cursor: Cursor) -> bool:
        """Read "it is too sweet", "the salty one was eaten" and "Sam is sitting by the fire"."""
        ends = (ahead for ahead in map(cursor.ahead, range(1, 8)) if ahead.word(-1) != ",")
        if not any(grammar.COPULAS.get((w,)) == "stated" for w in (ahead.word() for ahead in ends)):
            return False
        if self._lexicon.verb(cursor.word()) and not self._nouns.heads.is_name([cursor.word()]):
            return False
        if not self._nouns.it and self._is_ambient(ahead := cursor.ahead()):
            cursor.position = ahead.position
            return True
        subject = self._subject(cursor)
        if not subject or cursor.take(grammar.COPULAS) != "stated":
            return False
        if cursor.take(grammar.FAVOURITES):
            self._nouns.phrase(cursor)
            self._likes.append(subject)
            self._about([subject])
            return self._ends(cursor)
        if subject.is_agent:
            self._descriptions.same(subject)
            phrases = self._nouns.prepositional(cursor)
            return bool(phrases) and all(phrase.noun.known for phrase in phrases) and self._ends(cursor)
        if self._lexicon.take_adjective(cursor.ahead(cursor.word() == "too")):
            return False
        sorts = self._nouns.predicates.categories(cursor)
        if not sorts and (needs := self._categories.needed([cursor.word()])) and words.past_of(cursor.pop()):
            sorts = [needs[0][0].name]
        if not (sorts and self._ends(cursor)):
            return False
        subject.qualities += sorts if subject.is_generic else []
        self._nouns.it = [self._descriptions.settled(subject)]
        return True

    def _is_ambient(self, cursor: Cursor) -> bool:
        """Move past "it is too dark" or "it is dinner time", which are about no thing."""
        if not (cursor.skip("it") and cursor.skip("is")):
            return False
        cursor.skip("too", "so", "getting")
        if cursor.word(1) == "time" and self._categories.needed([cursor.word()]):
            cursor.position += 2
            return self._ends(cursor)
        room = self._lexicon.grades(ROOM)
        senses = self._lexicon.take_adjective(cursor)
        is_of_rooms = any(self._lexicon.graph.can(s.state, s.value, grades) for s in senses for grades in room)
        return is_of_rooms and self._ends(cursor)

    def _subject(self, cursor: Cursor) -> Mention | None:
        if cursor.word() in ("it", "this", "that") and cursor.ahead(1).sees(grammar.COPULAS):
            cursor.pop()
            return self._nouns.it[0] if self._nouns.it else self._nouns.unnamed()
        noun = self._nouns.phrase(cursor)
        if noun and not noun.name and not noun.purpose and not self._nouns.it:
            unnamed = self._nouns.unnamed()
            noun.name, noun.grades = unnamed.name, unnamed.grades
        return noun if noun and noun.known and noun.name else None

    def _ends(self, cursor: Cursor) -> bool:
        """Whether a pause or the request comes next."""
        if cursor.word() == "so":
            return cursor.word(-1) not in ("am", "are", "feel", "feeling")
        if cursor.word() in ("", ",", "but") or cursor.sees(grammar.DESIRES):
            return True
        if cursor.word() == "and":
            cursor = cursor.ahead(1)
            if cursor.sees(grammar.DESIRES, grammar.SPEAKERS) or (
                self._lexicon.verb(cursor.word()) and cursor.word() in self._lexicon.commands
            ):
                return True
        is_request = cursor.word() in ("can", "could", "would", "will") and cursor.word(1) == "you"
        return is_request or (cursor.word() in self._lexicon.commands and cursor.word(1) in ("me", "us"))

    def _things_in(self, said: list[str]) -> list[Mention]:
        found, cursor = [], Cursor(said)
        while not cursor.done:
            ahead = cursor.ahead()
            noun = self._nouns.phrase(ahead) if cursor.sees(grammar.DETERMINERS) else None
            cursor.position = max(ahead.position, cursor.position + 1)
            if noun and noun.known and noun.name and noun.movable:
                noun.determiner = "definite"
                found.append(self._descriptions.described(noun))
        return found

    def _about(self, mentions: list[Mention]) -> None:
        for mention in mentions:
            mention.remarked, mention.count, self._nouns.it = True, 1, [mention]
