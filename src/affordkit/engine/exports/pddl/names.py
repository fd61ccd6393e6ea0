"""PDDL names for objects, predicates and actions: readable, in plain ASCII, and never two alike."""

import re
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from affordkit.engine.exports.pddl.strips import COUNT, READY, THING, Atom
from affordkit.engine.planning import task
from affordkit.engine.world.literals import (
    ROBOT_BASE,
    Achieved,
    BelongsTo,
    Claim,
    Granted,
    IsKind,
    Known,
    Literal,
    Place,
    Possible,
    Restored,
    Spot,
    View,
)
from affordkit.engine.world.state import World
from affordkit.knowledge.words import plain
from affordkit.schema.graph import AT

_KEYWORDS = """action all always and assign at condition constants constraints decrease define derived domain duration
effect either end event exists false forall functions goal imply increase init maximize metric minimize not number
object objects or over parameters precondition predicates preference preferences problem process requirements
sometime start time true types undefined when within"""
_PREFIXES = {Known: "known", Possible: "possibly", Restored: "left", Achieved: "newly"}


@dataclass(frozen=True, slots=True)
class Unrefuted:
    """Nothing is yet known or assumed against a claim, so that it may be assumed.

    Each value has its own. One for "unknown" would serve, but Fast Downward makes a variable of it that needs
    conditional effects, which its optimal search refuses.
    """

    claim: Claim


Fluent = task.Atom | Unrefuted
Term = tuple[str, tuple[Place, ...]]
"""A predicate with the ids that it is about, which are not yet PDDL names."""


def ascii_words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", plain(text))


class Names:
    """One namespace, since unified-planning lets no object share its name with a predicate or an action."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._given: dict[Hashable, str] = {}
        self._taken = {*_KEYWORDS.split(), THING, COUNT, READY, *reserved}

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
    """The predicates that the problem's domain and the domain alone share."""

    def __init__(self, hands: int, fewest_free: int = 0) -> None:
        self.counts = {n: f"n{n}" if n >= 0 else f"minus{-n}" for n in range(fewest_free, hands + 1)}
        self.places: dict[Place, str] = {spot: str(spot.value) for spot in Spot}
        self.names = Names([*self.counts.values(), *self.places.values()])
        self.predicates: dict[str, tuple[str, ...]] = {}

    def predicate(self, text: str, *types: str, key: Hashable = None) -> str:
        name = self.names.of(("predicate", text if key is None else key), text)
        self.predicates.setdefault(name, types)
        return name

    def term(self, fluent: Fluent) -> Term:
        if isinstance(fluent, task.StageReached):
            return self.predicate(f"stage {fluent.number + 1} reached"), ()
        if isinstance(fluent, task.Derived):
            return self.predicate(f"condition {fluent.number} shown"), ()
        prefix = _PREFIXES[type(fluent)] if isinstance(fluent, View) else "assumable" * isinstance(fluent, Unrefuted)
        claim = (
            fluent.literal if isinstance(fluent, View) else fluent.claim if isinstance(fluent, Unrefuted) else fluent
        )
        ids: tuple[Place, ...] = (claim.thing,)
        if isinstance(claim, Literal) and claim.thing == ROBOT_BASE:
            words, ids = f"robot {'' if claim.value else 'not '}{claim.state}", (str(claim.other),)
        elif isinstance(claim, Literal):
            words = ("is at" if claim.state == AT else claim.state) if claim.value else f"not {claim.state}"
            ids += (claim.other,) if claim.other else ()
        elif isinstance(claim, Granted):
            words = claim.text.removeprefix(World.spoken(claim.thing))
        elif isinstance(claim, BelongsTo):
            words, ids = "part of", (claim.thing, claim.whole)
        else:
            words = f"is {claim.kind}" if isinstance(claim, IsKind) else "used"
        return self.predicate(f"{prefix} {words}", *[THING] * len(ids), key=(prefix, type(claim).__name__, words)), ids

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
