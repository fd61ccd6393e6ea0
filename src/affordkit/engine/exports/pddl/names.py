"""PDDL names for objects, facts and actions: readable, in plain ASCII, and never two alike."""

import re
from collections.abc import Hashable, Iterable

from affordkit.engine.exports.pddl.strips import COUNT, THING, Atom
from affordkit.engine.world.literals import (
    FRESH,
    GRANTED,
    IN_GRIPPER,
    KIND,
    KNOWN,
    LEFT,
    STAGE,
    UNKNOWN_PLACE,
    USED,
    WHOLE,
    Literal,
)
from affordkit.knowledge.words import plain
from affordkit.schema.graph import AT, ORIGIN, ROBOT

ASSUMABLE = "assumable"
"""Tags the twin of a fact that holds until something is known or assumed against it."""

_KEYWORDS = """action all always and assign at condition constants constraints decrease define derived domain duration
effect either end event exists false forall functions goal imply increase init maximize metric minimize not number
object objects or over parameters precondition predicates preference preferences problem process requirements
sometime start time true types undefined when within"""
_STATES = {AT: "is at", KIND: "is", WHOLE: "part of", USED: "used"}
_TAGS = {KNOWN: "known", LEFT: "left", FRESH: "newly"}


def ascii_words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", plain(text))


class Names:
    """One namespace, since unified-planning lets no object share its name with a predicate or an action."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._given: dict[Hashable, str] = {}
        self._taken = {*_KEYWORDS.split(), THING, COUNT, *reserved}

    def of(self, key: Hashable, text: str, otherwise: str = "item") -> str:
        """The same key always gets the same name."""
        if key not in self._given:
            stem = "_".join(ascii_words(text) or ascii_words(otherwise) or ["item"])
            name = stem = f"the_{stem}" if stem[0].isdigit() else stem
            number = 1
            while name in self._taken:
                name = f"{stem}_{(number := number + 1)}"
            self._taken.add(name)
            self._given[key] = name
        return self._given[key]


class Vocabulary:
    """The predicates that the problem's domain and the domain alone share. Atoms come out over ids, not yet names."""

    def __init__(self, hands: int, fewest_free: int = 0) -> None:
        self.counts = {n: f"n{n}" if n >= 0 else f"minus{-n}" for n in range(fewest_free, hands + 1)}
        self.places = {IN_GRIPPER: ROBOT, UNKNOWN_PLACE: ORIGIN}
        self.names = Names([*self.counts.values(), *self.places.values()])
        self.predicates: dict[str, tuple[str, ...]] = {}

    def predicate(self, text: str, *types: str, key: Hashable = None) -> str:
        name = self.names.of(("predicate", text if key is None else key), text)
        self.predicates.setdefault(name, types)
        return name

    def atom(self, fact: Literal, subject: str = "") -> Atom:
        """`subject` is how an assumption's text calls the thing."""
        state, arguments = _STATES.get(fact.state, fact.state), [fact.thing]
        key: Hashable = (fact.state, fact.value, fact.tag)
        if fact.state == STAGE:
            return (self.predicate(f"stage {int(str(fact.other)) + 1} reached"),)
        if fact.state == GRANTED:
            state, key = str(fact.other).removeprefix(subject), (key, str(fact.other).partition(subject or "\0")[::2])
        elif fact.state == KIND:
            state, key = f"is {fact.other}", (key, fact.other)
        elif fact.other is not None:
            arguments.append(fact.other)
        text = f"{_TAGS.get(fact.tag, fact.tag)} {state if fact.value else 'not ' + state.removeprefix('is ')}"
        return (self.predicate(text, *[THING] * len(arguments), key=key), *arguments)

    def hands(self, free: int, taken: int) -> tuple[dict[str, str], list[Atom], list[Atom], list[Atom]]:
        """The parameters, conditions, adds and deletes of an action that needs free hands, or takes or frees some."""
        if not (free or taken):
            return {}, [], [], []
        before, after = (self.free_hands("?free"), self.free_hands("?then_free"))
        needs = [before, *([(self._at_least(), "?free", f"n{free}")] if free else [])]
        if not taken:
            return {"?free": COUNT}, needs, [], []
        more, fewer = ("?free", "?then_free") if taken > 0 else ("?then_free", "?free")
        needs.append((self._more_by(abs(taken)), more, fewer))
        return {"?free": COUNT, "?then_free": COUNT}, needs, [after], [before]

    def free_hands(self, count: str) -> Atom:
        return self.predicate("free hands", COUNT), count

    def arithmetic(self) -> list[Atom]:
        pairs = [(a, b) for a in self.counts for b in self.counts if a >= b]
        facts: list[Atom] = [(self._at_least(), self.counts[a], self.counts[b]) for a, b in pairs if b > 0]
        return facts + [(self._more_by(a - b), self.counts[a], self.counts[b]) for a, b in pairs if a > b]

    def _at_least(self) -> str:
        return self.predicate("at least", COUNT, COUNT)

    def _more_by(self, difference: int) -> str:
        return self.predicate(f"more by {difference}", COUNT, COUNT)


def variables_for(roles: Iterable[str]) -> dict[str, str]:
    names = Names(["free", "then_free"])
    return {role: "?" + names.of(role, {"object": "obj", "thing": "subject"}.get(role, role)) for role in roles}


def assumable(fact: Literal) -> Literal:
    """Each value has a twin of its own. One for "unknown" would serve, but Fast Downward makes a variable of it that
    needs conditional effects, which its optimal search refuses."""
    return fact._replace(tag=ASSUMABLE)
