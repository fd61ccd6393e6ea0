"""The physical conditions on an action that depend on the state, each stated once."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from affordkit.engine.actions.formulas import (
    FALSE,
    Formula,
    Moves,
    all_of,
    any_of,
    at_most,
    outside,
    reachable,
    reachable_in,
)
from affordkit.engine.actions.scope import Scope
from affordkit.engine.actions.violations import Violation, spilt
from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, Literal, Place, Possible, granted
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.graph import AT, Limit, Type
from affordkit.schema.status import Reason


class Requirement(NamedTuple):
    """A formula that must hold before an action."""

    formula: Formula
    violation: Violation | None = None
    """What to say if it does not. None where the literal that fails says it best."""
    pursued: bool = True
    """Whether the search looks for ways to make it hold."""

    def requirements(self, scope: Scope) -> "Iterable[Requirement]":
        return (self,)


class Condition(Protocol):
    """What an action asks of the state, in a form that does not depend on where things are."""

    def requirements(self, scope: Scope) -> Iterable[Requirement]: ...


@dataclass(slots=True)
class InReach:
    """Nothing shuts away the things that an action touches."""

    things: tuple[str, ...]
    places: Mapping[str, Place]
    """Where the action needs them to be anyway."""

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        for thing in self.things:
            place = self.places.get(thing, UNKNOWN_PLACE)
            if isinstance(place, str):
                yield Requirement(reachable_in(scope, place))
            elif place is UNKNOWN_PLACE:
                yield Requirement(reachable(scope, thing))


@dataclass(slots=True)
class NotIntoItself:
    """Nothing is put in or on what it holds, or a part of its own."""

    thing: str
    destination: str

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        if self.thing in scope.enclosing(self.destination, borne=True):
            thing, destination = World.spoken(self.thing), World.spoken(self.destination)
            detail = f"{destination} is in, on or part of {thing}"
            violation = Violation(Reason.UNMET_CONDITION, detail, f"first take {destination} away from {thing}")
            yield Requirement(outside(scope, self.destination, self.thing, borne=True), violation)


@dataclass(slots=True)
class RestsOn:
    """A thing lies at something that has a trait. Where the scene gives no place, that may be assumed."""

    thing: str
    trait: str

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        world, options = scope.world, list[Formula]()
        said = f"{world.spoken(self.thing)} is on a {self.trait}"
        for place in scope.places(self.thing):
            at = Literal(self.thing, AT, True, place)
            if place is UNKNOWN_PLACE and (prior := world.graph.traits[self.trait].assume_at):
                options.append(all_of([at, granted(self.thing, said, prior)]))
            elif isinstance(place, str) and self.trait in world.things[place].grades:
                options.append(at)
        is_at_hand = not world.imagined and any(world.fillers(Type(((self.trait,),))))
        remedy = f"first see to it that {said}" if is_at_hand else f"find a {self.trait}"
        yield Requirement(any_of(options), Violation(Reason.UNMET_CONDITION, f"needs that {said}", remedy), False)


@dataclass(slots=True)
class NotLoose:
    """What has been poured into a vessel cannot be taken out by hand."""

    thing: Thing

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        world, id_ = scope.world, self.thing.id
        for place in scope.places(id_):
            if isinstance(place, str) and world.graph.is_loose(self.thing.grades, world.things[place].grades):
                yield Requirement(Literal(id_, AT, False, place), spilt(id_, place), False)


@dataclass(slots=True)
class NotDisabled:
    """A thing that is known to be broken or jammed is not used."""

    faults: tuple[Literal, ...]

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        for fault in self.faults:
            if scope.world.things[fault.thing].state.get(fault.state):
                yield Requirement(fault.negated)
            elif scope.may_come_about(fault):
                yield Requirement(Possible(fault.negated))


@dataclass(slots=True)
class WithinPayload:
    """All that the robot bears after some moves, at any depth, is within its limit."""

    limit: Limit
    bound: float
    moves: Moves
    other_hands: int | None
    """How many hands can be holding other things. None if the action does not tell."""

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        if not any(IN_GRIPPER in scope.enclosing(place, borne=True) for _, place in self.moves):
            return
        thing, measure = self.moves[0][0], self.limit.measure
        over = f"is over the robot's {self.limit.bound} of {self.bound:g} {scope.world.graph.measures[measure].unit}"
        emptied = Violation(Reason.OVER_LIMIT, f"with what is in it, {thing} {over}", f"empty {thing} first", thing)
        yield Requirement(bears_at_most(scope, IN_GRIPPER, measure, self.bound, self.moves, beside=()), emptied)
        too_much = Violation(Reason.OVER_LIMIT, f"with what the robot holds, {thing} {over}", "", thing)
        if self.other_hands == 1:
            # A condition for each thing that the other hand may hold is much smaller than one sum over them all.
            spare = self.bound - sum(_heaviest(scope, scope.world.things[id_], measure) for id_, _ in self.moves)
            for other in scope.at(IN_GRIPPER):
                if other.id != thing and _heaviest(scope, other, measure) > spare:
                    load = bears_at_most(scope, IN_GRIPPER, measure, self.bound, self.moves, beside=[other])
                    formula = any_of([Literal(other.id, AT, False, IN_GRIPPER), load])
                    yield Requirement(formula, too_much._replace(remedy=f"put {other.id} down first"))
        elif self.other_hands != 0:
            load = bears_at_most(scope, IN_GRIPPER, measure, self.bound, self.moves)
            yield Requirement(load, too_much._replace(remedy="put something down first"))


@dataclass(slots=True)
class WithinCapacity:
    """After some moves, neither their destination nor what that stands on bears more than it can."""

    limit: Limit
    destination: str
    moves: Moves

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        world, thing, limit = scope.world, self.moves[0][0], self.limit
        for id_ in sorted(each for each in scope.enclosing(self.destination, borne=True) if isinstance(each, str)):
            if id_ != thing and (bound := world.things[id_].measures.get(limit.bound)) is not None:
                holder, unit = world.spoken(id_), world.graph.measures[limit.measure].unit
                detail = f"with {thing}, the load is over {holder}'s {limit.bound} of {bound:g} {unit}"
                spared = outside(scope, self.destination, id_, borne=True)
                yield Requirement(
                    any_of([spared, bears_at_most(scope, id_, limit.measure, bound, self.moves)]),
                    Violation(Reason.OVER_LIMIT, detail, f"take something off {holder} first", thing),
                )


def bears_at_most(
    scope: Scope, holder: Place, measure: str, bound: float, moves: Moves = (), *, beside: Iterable[Thing] | None = None
) -> Formula:
    """Of what the holder bears already, only the things `beside` count, if they are given, with their contents.

    A part's weight is in its whole's, for as long as it is fitted.
    """
    moving = {id_: scope.world.things[id_] for id_, _ in moves}
    outermost = [*moving.values(), *(scope.inside(holder, borne=True) if beside is None else beside)]
    searched = moving.values() if beside is None else outermost
    borne = {t.id: t for t in (*outermost, *(t for outer in searched for t in scope.inside(outer.id, borne=True)))}
    terms = []
    for thing in (thing for thing in borne.values() if thing.measures.get(measure) and thing.id != holder):
        is_fitted = thing.whole and thing.place is UNKNOWN_PLACE and thing.id not in moving
        if not (is_fitted and scope.is_fixed(thing.id)):
            fitted = Literal(thing.id, AT, True, UNKNOWN_PLACE) if is_fitted else FALSE
            apart = outside(scope, thing.id, holder, borne=True, moves=moves)
            terms.append((thing.measures[measure], any_of([apart, fitted])))
    return at_most(bound, terms)


def _heaviest(scope: Scope, thing: Thing, measure: str) -> float:
    return sum([each.measures.get(measure, 0) for each in (thing, *scope.inside(thing.id, borne=True))])
