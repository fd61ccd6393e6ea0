"""From English to a typed goal."""

from collections.abc import Sequence
from functools import lru_cache

from affordkit.engine.goals.references import Referents
from affordkit.engine.world.state import World
from affordkit.knowledge import words
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language import grammar
from affordkit.language.cursor import Cursor, Unread, tokenise
from affordkit.language.goals import typed_goal
from affordkit.language.hints import hints_for
from affordkit.language.lexicon import Lexicon
from affordkit.language.mentions import ParsedWant
from affordkit.language.nouns import Nouns
from affordkit.language.seen import Seen
from affordkit.language.sentence import Sentence
from affordkit.language.spelling import Speller
from affordkit.language.verbalise import adjective
from affordkit.schema.errors import InputError
from affordkit.schema.goal import MAX_GOAL_LENGTH, Goal, Ref, Want
from affordkit.schema.status import Status

_spelled = lru_cache(maxsize=20_000)(lambda text: (words.key(text), tuple(words.split(text))))


class Reader:
    def __init__(self, graph: Graph) -> None:
        self._graph, self._lexicon = graph, Lexicon(graph)
        self._speller = Speller(self._lexicon)

    def read(self, text: str, world: World) -> Goal:
        """Raises Unread, with hints, if the text is not a goal or could be either of two."""
        if len(text) > MAX_GOAL_LENGTH:
            raise InputError(f"a goal has at most {MAX_GOAL_LENGTH:,} characters, and this has {len(text):,}")
        names = [(name, thing.grades) for thing in world.listed for name in (thing.label, thing.id)]
        scene_words = {word for name, _ in names for word in _spelled(name)[1]}
        cursor = Cursor(self._speller.mended(tokenise(text), scene_words))
        if cursor.done:
            raise Unread("say what you want, such as 'open the door'")
        # Where ids differ only in their punctuation, the one that was typed wins.
        names.sort(key=lambda pair: pair[0] in text)
        nouns = Nouns(self._lexicon, {_spelled(name)[0]: (name, grades) for name, grades in names})
        try:
            if cursor.take(grammar.WHAT):
                return self._question(cursor.tokens[cursor.position :], nouns, world)
            goal = self._goal(cursor, nouns, world)
        except Unread as error:
            if error.status is Status.NOT_UNDERSTOOD:
                error.hints += tuple(hints_for(self._lexicon, cursor.tokens, error.unknown))
            raise
        # With no scene there is nothing to fetch, so "something to cut bread with" is shown how the bread is cut.
        if world.imagined and (purpose := goal.sought):
            return self._question(purpose.split(), nouns, world).model_copy(update={"avoid": goal.avoid})
        return goal

    def read_purpose(self, text: str) -> tuple[list[tuple[str, bool]], str | None]:
        """For "cut bread with": the states that the verb can ask for, and the name of the thing acted on."""
        cursor = Cursor(self._speller.mended(tokenise(text), ()))
        while cursor.take(grammar.LEAD_INS):
            pass
        endings = self._lexicon.verb(cursor.pop())
        rest = max((r for r in endings if r == tuple(cursor.next(len(r)))), key=len, default=())
        cursor.position += len(rest)
        noun = Nouns(self._lexicon, {}).phrase(cursor, may_end_in_state=True)
        if not rest and (cursor.word(),) in endings:
            rest = (cursor.pop(),)
        cursor.skip("with", "in", "on", "by", "under")
        if (
            not cursor.done
            or rest not in endings
            or (noun and not noun.known and noun.name not in ("things", "something"))
        ):
            raise Unread()
        return [(sense.state, sense.value) for sense in endings[rest]], noun.name if noun and noun.known else None

    def is_errand(self, text: str) -> bool:
        """Whether it starts as a command to move a particular thing, for which there is no tool to suggest."""
        cursor = Cursor(tokenise(text))
        moves = any(s.state in PLACE_STATES for senses in self._lexicon.verb(cursor.pop()).values() for s in senses)
        cursor.take(grammar.PARTICLES)
        later = (cursor.ahead(distance) for distance in range(len(cursor.tokens)))
        names_place = any(ahead.sees_object for ahead in later if ahead.take(grammar.PREPOSITIONS) is not None)
        return moves and (cursor.sees_object or names_place)

    def _question(self, tokens: Sequence[str], nouns: Nouns, world: World) -> Goal:
        """Answer "what opens the door?" with the ways to open it, and "what cuts?" with the things that do."""
        if not tokens or tokens[0] in grammar.BOUNDARIES:
            raise Unread("ask how to do something, or for something to do it with")
        try:
            goal = self._goal(Cursor(tokens[:-1] if tokens[-1] in ("with", "in") else tokens), nouns, world)
            if goal.wants and all(self._is_doable(want, world) for want in goal.wants):
                return goal
        except Unread:
            pass
        return Goal(wants=(Want(object=Ref(purpose=" ".join(tokens), definite=False), state="held"),))

    def _is_doable(self, want: Want, world: World) -> bool:
        classes = self._lexicon.grades(want.object.name)
        has_way = want.state not in PLACE_STATES and any(self._graph.can(want.state, want.value, g) for g in classes)
        return has_way and (world.imagined or bool(Referents(world).matches(want.object)))

    def _goal(self, cursor: Cursor, nouns: Nouns, world: World) -> Goal:
        seen = Seen(world)
        reading = Sentence(self._lexicon, nouns, seen).read(cursor)
        if any(reading.stages) or reading.never or reading.verbs:
            for wish in reading.stated:
                _take_as_given(wish)
        else:
            for wish in reading.stated:
                if wish.other or not any(wish.state in thing.state for thing in seen.things(wish.object)):
                    raise self._report_or_wish(wish)
            reading.stages = [reading.stated]
        return typed_goal(reading)

    def _report_or_wish(self, wish: ParsedWant) -> Unread:
        state = f"at the {wish.other.name}" if wish.other else adjective(self._graph, wish.state, wish.value)
        hint = f"is that how it is, or how it should be? For the second, say 'the {wish.object.name} should be {state}'"
        return Unread(hint, status=Status.AMBIGUOUS)


def _take_as_given(wish: ParsedWant) -> None:
    if wish.other:
        wish.object.at = wish.other
    elif wish.state not in PLACE_STATES:
        wish.object.state.append((wish.state, wish.value))
