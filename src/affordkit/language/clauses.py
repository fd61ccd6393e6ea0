"""Parses one clause: a command, a statement, or a noun phrase that stands for a wanted state."""

from affordkit.knowledge import words
from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language import grammar
from affordkit.language.cursor import Cursor
from affordkit.language.descriptions import Descriptions
from affordkit.language.lexicon import Endings, Lexicon
from affordkit.language.mentions import Clause, Mention, Phrase, Sense
from affordkit.language.nouns import Nouns
from affordkit.language.predicates import ruled_out
from affordkit.schema.graph import AT
from affordkit.schema.reader import Unread


class Clauses:
    """The parser of single clauses."""

    def __init__(self, lexicon: Lexicon, nouns: Nouns, descriptions: Descriptions) -> None:
        self._lexicon, self._nouns, self._descriptions = lexicon, nouns, descriptions

    def starts_command(self, cursor: Cursor) -> bool:
        return bool(self._lexicon.verb(cursor.word()) or _is_causative(cursor.word()))

    def command(self, cursor: Cursor, *, negated: bool = False) -> Clause:
        """A verb with what follows it. The objects are left empty if it has none of its own."""
        verb = cursor.pop()
        endings, causative = self._lexicon.verb(verb), _is_causative(verb)
        rest = self._adjacent_ending(cursor, endings)
        clause = Clause(verb=" ".join((verb, *rest)))
        if not rest and () in endings and cursor.word(1) != "of":
            cursor.skip("up", "back")
        gives = any(sense.state == "held_by" for sense in endings.get(rest, ()))
        if not gives:
            self._skip_asker(cursor)
        elif cursor.word() == "over" and cursor.ahead(1).sees_object:
            cursor.pop()
        fronted = self._fronted(cursor, endings.get(rest, []))
        if not cursor.sees(grammar.PREPOSITIONS) or self._nouns.phrase(cursor.ahead()):
            self._objects(cursor, clause, gives=gives)
            while negated and cursor.word() in ("or", "nor") and not self.starts_command(ahead := cursor.ahead(1)):
                if not (more := self._nouns.phrase(ahead)):
                    break
                clause.objects.append(more)
                cursor.position = ahead.position
            self._exceptions(cursor, clause)
        self._complements(cursor, clause, {} if rest else endings, causative=causative and not rest)
        clause.phrases += fronted
        clause.senses = endings.get(tuple(clause.verb.split()[1:]), [])
        if clause.results and (causative or not any(sense.state in PLACE_STATES for sense in clause.senses)):
            # "Make it clean" asks for one state, and "wash it clean" for both the verb's and the adjective's.
            own = [] if causative or not clause.senses else [(clause.senses, True)]
            placed = causative and any(sense.state == AT for sense in clause.senses) and clause.phrases
            clause.results, clause.senses = (
                own + clause.results,
                [Sense(AT)] if placed and not self._names_means(clause) else [],
            )
        elif causative and self._is_light(verb, clause):
            clause.verb, clause.senses = "", []
        elif not clause.senses:
            options = " or ".join(f"'{' '.join((verb, *ending))}'" for ending in list(endings)[:3])
            raise Unread(
                f"'{verb}' needs more" + (f", as in {options}" if options else ", such as a state"), unknown=verb
            )
        return clause

    def statement(self, cursor: Cursor) -> tuple[Clause, str | None] | None:
        """A clause like "the door should be open" or "a cold apple in the bin", and its mood if it has a verb."""
        clause = Clause()
        self._objects(cursor, clause, gives=False)
        if not clause.objects:
            return None
        ahead, phrases = cursor.ahead(), []
        while found := self._nouns.prepositional(ahead, may_end_in_state=True):
            phrases += found
        mood = ahead.take(grammar.COPULAS)
        if mood or ahead.word() == "not" or self._lexicon.take_adjective(ahead.ahead()):
            cursor.position = ahead.position
            self._descriptions.attach(clause.objects[-1], phrases)
        is_too = cursor.skip("too") and not cursor.at_clause_end  # "And a pear too" only adds the pear.
        reversed_ = is_too or mood == "wanted not"
        if mood == "wanted" and cursor.word().endswith("ing") and (senses := self._lexicon.verb(cursor.word()).get(())):
            cursor.pop()
            clause.results.append((senses, True))
        if mood != "stated" and self._nouns.is_moved(cursor.word()) and cursor.ahead(1).sees(grammar.PREPOSITIONS):
            cursor.pop()
        self._complements(cursor, clause, {}, causative=True)
        if mood and not (clause.results or clause.phrases):
            raise Unread(f"no pack has the state '{cursor.word()}'", unknown=cursor.word())
        if reversed_:
            if not clause.results or clause.phrases:
                raise Unread("say where it should be, rather than where it should not")
            clause.results = [(senses, not holds) for senses, holds in clause.results]
        if clause.results and self._names_means(clause):
            clause.verb = "be"
        return clause, "wanted" if reversed_ else mood

    def _fronted(self, cursor: Cursor, senses: list[Sense]) -> list[Phrase]:
        """The place in "put on the table a fork and a plate", which comes before the things that go there."""
        ahead = cursor.ahead()
        if self._nouns.it or not any(sense.state in (AT, "held_by") for sense in senses):
            return []
        if ahead.word() == "to" and ahead.word(1) in ("me", "us"):
            phrases = self._nouns.prepositional(Cursor([ahead.pop(), ahead.pop()]))
        else:
            phrases = self._nouns.prepositional(ahead)
        ahead.skip(",")
        things = self._nouns.phrase(ahead.ahead()) if phrases else None
        if not (things and things.known and things.movable and (things.determiner or not self.starts_command(ahead))):
            return []
        cursor.position = ahead.position
        return phrases

    def _skip_asker(self, cursor: Cursor) -> None:
        """ "Make me some toast" says no more than "make some toast for me"."""
        noun = self._nouns.phrase(cursor.ahead(1)) if cursor.word() in ("me", "us") else None
        if noun and noun.known and noun.name:
            cursor.pop()

    def _is_light(self, verb: str, clause: Clause) -> bool:
        """Whether the verb leaves it all to the words after it, as in "make a cold drink" or "have it on the table"."""
        applies = any(
            s.state in PLACE_STATES or any(m.can(s.state, s.value) for m in clause.objects) for s in clause.senses
        )
        asks = clause.phrases or any(m.portion or (m.adjectives and not m.definite) for m in clause.objects)
        is_made = verb in grammar.MAKING and any(m.kind and m.kind.made_from for m in clause.objects)
        return not (applies or is_made) and bool(asks) and not verb.startswith("turn")

    def _names_means(self, clause: Clause) -> bool:
        """Whether the phrases are as in "make it hot in the microwave", and not "have it hot on the table"."""
        senses = [sense for options, _ in clause.results for sense in options]
        return all(
            phrase.preposition in ("with", "using")
            or any(phrase.noun.serves(clause.objects[-1], s.state, s.value) for s in senses)
            for phrase in clause.phrases[:1]
        )

    def _adjacent_ending(self, cursor: Cursor, endings: Endings) -> tuple[str, ...]:
        for rest in sorted(filter(None, endings), key=len, reverse=True):
            if tuple(cursor.next(len(rest))) == rest:
                # In "wash the cup and put on the table", the table is where the cup goes.
                places = self._nouns.it and any(sense.state == AT for sense in endings.get((), ()))
                if not (places and any(phrase.noun.receives for phrase in self._nouns.prepositional(cursor.ahead()))):
                    cursor.position += len(rest)
                    return rest
        return ()

    def _objects(self, cursor: Cursor, clause: Clause, *, gives: bool) -> None:
        alone = self._nouns.phrase(Cursor([cursor.word()])) if gives and not cursor.sees_object else None
        if alone and alone.is_agent:
            cursor.pop()
        clause.objects = [alone] if alone and alone.is_agent else self._nouns_or_pronoun(cursor)
        if gives and len(clause.objects) == 1 and clause.objects[0].is_agent:
            ahead = cursor.ahead()
            ahead.take(grammar.PARTICLES)
            ahead.skip(",")
            if given := self._nouns_or_pronoun(ahead):
                clause.recipient, clause.objects, cursor.position = clause.objects[0], given, ahead.position
        while clause.objects and (
            (ahead := cursor.ahead()).skip(",") | ahead.skip("and", "plus") or _counts(ahead, clause)
        ):
            if ahead.sees(grammar.PRONOUNS) or (self.starts_command(ahead) and not self._is_noun(ahead, clause)):
                break
            more, last = self._nouns.phrase(ahead, may_end_in_state=True), clause.objects[-1]
            if not (more and more.known and (more.name or more.portion)) or (
                clause.verb and ahead.sees(grammar.COPULAS)
            ):
                break
            if not more.determiner:
                more.determiner = last.determiner if last.determiner != "other" else None
                more.adjectives = more.adjectives or ([] if last.portion else list(last.adjectives))
            clause.objects.append(more)
            cursor.position = ahead.position

    def _exceptions(self, cursor: Cursor, clause: Clause) -> None:
        """Read the middle of "put all the cups but the red one in the sink"."""
        ahead = cursor.ahead()
        ahead.skip(",")
        many = (
            clause.objects[-1]
            if clause.objects and (clause.objects[-1].count == "all" or not clause.objects[-1].definite)
            else None
        )
        link = many and ahead.take(grammar.EXCEPT)
        while many and link and not self.starts_command(ahead) and (spared := self._nouns.phrase(ahead)):
            if many.count != "all" and spared.name not in (None, many.name):
                if not (many.is_broad and spared.known and spared.determiner != "definite"):
                    return
                ruled_out(spared)
            spared.name, spared.grades = (spared.name, spared.grades) if spared.name else (many.name, many.grades)
            many.other_than.append(self._descriptions.described(spared))
            cursor.position = ahead.position
            link = ahead.skip("and", "or")

    def _is_noun(self, cursor: Cursor, clause: Clause) -> bool:
        """In "the knife and fork in the sink", `fork` is no verb. In "the cup and place in the sink", `place` is."""
        ahead = cursor.ahead()
        noun = self._nouns.phrase(ahead)
        if noun and noun.known and cursor.word(1) == "of":
            return True
        has_object = ahead.sees_object and not ahead.sees(grammar.RELATIVES)
        if noun and noun.name and noun.movable and not has_object and self._is_listed(cursor, noun):
            return True
        senses = self._lexicon.verb(cursor.word()).get((), ())
        applies = any(s.state in PLACE_STATES or clause.objects[-1].can(s.state, s.value) for s in senses)
        return bool(noun and noun.is_bare and not applies and not ahead.sees_object)

    def _is_listed(self, cursor: Cursor, noun: Mention) -> bool:
        """Whether the word starts the name of a thing in the scene, as "water" does in "water glass"."""
        heads = self._nouns.heads
        return noun.is_bare and any(heads.scene_name(cursor.next(size)) for size in (1, 2, 3) if cursor.word(size - 1))

    def _nouns_or_pronoun(self, cursor: Cursor) -> list[Mention]:
        return self._nouns.pronoun(cursor) or list(filter(None, [self._nouns.phrase(cursor, may_end_in_state=True)]))

    def _complements(self, cursor: Cursor, clause: Clause, endings: Endings, *, causative: bool) -> None:
        while not cursor.done:
            word = cursor.word()
            is_ending = (word,) in endings and " " not in clause.verb
            if (word == "over" and _is_idle(cursor, endings)) or _says_which_way(cursor, endings):
                cursor.pop()
            elif (
                is_ending and clause.objects and word in ("out", "off") and cursor.word(1) != "of" and () not in endings
            ):
                clause.verb += f" {cursor.pop()}"
            elif phrases := self._phrases(cursor, clause, may_end_in_state=causative or len(endings) > 1):
                clause.phrases += phrases
            elif is_ending:
                clause.verb += f" {cursor.pop()}"
            elif self._result(cursor, clause, causative=causative):
                continue
            elif _is_idle(cursor, endings):
                cursor.pop()
            else:
                return

    def _phrases(self, cursor: Cursor, clause: Clause, *, may_end_in_state: bool) -> list[Phrase]:
        ahead = cursor.ahead()
        if Sense("held") in self._lexicon.take_adjective(cursor.ahead()):
            return []
        if ahead.word() == "holding" and clause.objects and clause.objects[-1].receives and not clause.phrases:
            ahead = Cursor(
                [*ahead.tokens[: ahead.position], "with", *ahead.tokens[ahead.position + 1 :]], ahead.position
            )
        paused = ahead.skip(",")
        phrases = self._nouns.prepositional(ahead, may_end_in_state=may_end_in_state)
        if (
            phrases
            and phrases[0].preposition == "with"
            and Sense("held") in self._lexicon.take_adjective(ahead.ahead())
        ):
            return []  # "With the cup in hand" is a clause of its own.
        # After a pause it may open the next sentence: "Open the fridge. With the knife, cut the bread."
        if not phrases or (
            paused
            and self.starts_command(ahead.ahead(ahead.word() == ","))
            and phrases[0].preposition in ("with", "using")
        ):
            return []
        cursor.position = ahead.position
        return phrases

    def _result(self, cursor: Cursor, clause: Clause, *, causative: bool) -> bool:
        ahead = cursor.ahead()
        linked = bool(clause.results) and ahead.skip(",") | ahead.skip("and", "but")
        holds = not ahead.skip("not")
        senses = self._lexicon.take_adjective(ahead) if clause.objects else []
        if not senses or ahead.sees_object or (linked and self._nouns.phrase(ahead.ahead())):
            return False
        if causative and clause.verb and not clause.results:
            self._descriptions.attach(clause.objects[-1], clause.phrases)
            clause.phrases = []
        clause.results.append((senses, holds))
        cursor.position = ahead.position
        return True


def _counts(cursor: Cursor, clause: Clause) -> bool:
    """Whether a list goes on without its comma: "one fork one plate", "the wine the cake and the pudding"."""
    last = clause.objects[-1]
    starts = cursor.word().isdigit() or cursor.sees(grammar.NUMBERS) or cursor.word() in ("a", "an", "the")
    return bool(clause.verb and starts and last.known and last.movable and last.determiner)


def _is_causative(word: str) -> bool:
    return any((form,) in grammar.CAUSATIVES for form in (word, *words.before("ing", word)))


def _says_which_way(cursor: Cursor, endings: Endings) -> bool:
    """To take a thing down to Sam is not to take it down."""
    moves = any(sense.state in PLACE_STATES for sense in endings.get((), ()))
    return moves and cursor.word() in grammar.DIRECTIONS and cursor.word(1) == "to"


def _is_idle(cursor: Cursor, endings: Endings) -> bool:
    """A particle adds nothing to "move it over to the table". It does to "turn it over", which no pack has."""
    if cursor.word() == "up" and () in endings:
        return True
    places = not endings or any(sense.state in PLACE_STATES for sense in endings.get((), ()))
    return places and bool(cursor.sees(grammar.PARTICLES) and cursor.ahead(1).sees(grammar.PREPOSITIONS))
