"""The logic in which conditions are stated. The simulator evaluates it, and grounding compiles it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Union

from affordkit.engine.actions.scope import Scope
from affordkit.engine.world.literals import UNKNOWN_PLACE, Assumption, Literal, Place, Spot, View
from affordkit.engine.world.places import stands_at
from affordkit.schema.graph import AT, ROOM

Formula = Union[Literal, View, Assumption, "AllOf", "AnyOf", "AtMost", "Defined"]
"""An assumption holds by being made. Nothing is ever negated, so more true atoms never make a formula false."""

Moves = tuple[tuple[str, Place], ...]
"""Things, each with where an action takes it."""

ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class AllOf:
    """Every part holds."""

    parts: tuple[Formula, ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    """A part holds. They are tried in order."""

    parts: tuple[Formula, ...]


TRUE, FALSE = AllOf(()), AnyOf(())


@dataclass(frozen=True, slots=True)
class AtMost:
    """The amounts add up to no more than the bound, leaving out each one whose formula holds."""

    bound: float
    terms: tuple[tuple[float, Formula], ...]


@dataclass(frozen=True, slots=True)
class Defined:
    """A formula that is spelled out only when it is needed, since it may lead back to itself."""

    def definition(self, scope: Scope) -> Formula:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Near(Defined):
    """The robot is at a thing's stand, or has the thing with it."""

    thing: str

    def definition(self, scope: Scope) -> Formula:
        things, cases = scope.world.things, []
        for place in scope.places(self.thing):
            if isinstance(outer := scope.outer(things[self.thing], place), str):
                is_stand = ROOM in things[outer].grades and place == things[self.thing].place
                there = stands_at(self.thing) if is_stand else at_hand(scope, outer)
                cases.append(there if scope.is_fixed(self.thing) else _while_at(scope, self.thing, place, there))
        return all_of(cases)


@dataclass(frozen=True, slots=True)
class Reachable(Defined):
    """Nothing shuts a thing away."""

    thing: str

    def definition(self, scope: Scope) -> Formula:
        thing, cases = scope.world.things[self.thing], []
        for place in scope.places(self.thing):
            outer = scope.outer(thing, place)
            if not isinstance(outer, Spot):
                is_inside = outer == place and not scope.stands_at(self.thing, place)
                opened = reachable_in(scope, outer) if is_inside else reachable(scope, outer)
                cases.append(_while_at(scope, self.thing, place, opened))
        return all_of(cases)


@dataclass(frozen=True, slots=True)
class Outside(Defined):
    """A thing is not in, on or part of a holder at any depth, once some moves have been made."""

    thing: str
    holder: Place
    borne: bool
    moves: Moves

    def definition(self, scope: Scope) -> Formula:
        thing, cases = scope.world.things[self.thing], []
        for place in scope.places(self.thing):
            outer = scope.outer(thing, place, borne=self.borne)
            apart = _further_out(scope, outer, self.holder, borne=self.borne, moves=self.moves)
            cases.append(_while_at(scope, self.thing, place, apart))
        return all_of(cases)


def all_of(parts: Iterable[Formula]) -> Formula:
    kept = [part for part in parts if part is not TRUE]
    if len(kept) == 1:
        return kept[0]
    return FALSE if any(part is FALSE for part in kept) else AllOf(tuple(kept)) if kept else TRUE


def any_of(parts: Iterable[Formula]) -> Formula:
    kept = [part for part in parts if part is not FALSE]
    if len(kept) == 1:
        return kept[0]
    return TRUE if any(part is TRUE for part in kept) else AnyOf(tuple(kept)) if kept else FALSE


def at_most(bound: float, terms: Iterable[tuple[float, Formula]]) -> Formula:
    counted = [(amount, unless) for amount, unless in terms if amount and unless is not TRUE]
    spare = bound + ROUNDING - sum(amount for amount, unless in counted if unless is FALSE)
    if spare < 0:
        return FALSE
    too_much = [unless for amount, unless in counted if unless is not FALSE and amount > spare]
    rest = tuple((amount, unless) for amount, unless in counted if unless is not FALSE and amount <= spare)
    return all_of([*too_much, TRUE if sum(amount for amount, _ in rest) <= spare else AtMost(spare, rest)])


def reachable(scope: Scope, thing: str) -> Formula:
    return Reachable(thing) if scope.may_be_hidden(thing) else TRUE


def at_hand(scope: Scope, id_: str) -> Formula:
    thing = scope.world.things[id_]
    return stands_at(id_) if thing.between or ROOM in thing.grades else Near(id_)


def reachable_in(scope: Scope, holder: str) -> Formula:
    """What lies directly in the holder can be reached."""
    access = scope.world.things[holder].access
    return all_of([*(Literal(holder, state, value) for state, value in access.items()), reachable(scope, holder)])


def outside(scope: Scope, place: Place, holder: Place, *, borne: bool, moves: Moves = ()) -> Formula:
    if place == holder:
        return FALSE
    if isinstance(place, Spot):
        return TRUE
    for number, (thing, destination) in enumerate(moves):
        if thing == place:
            outer = scope.outer(scope.world.things[thing], destination, borne=borne)
            return _further_out(scope, outer, holder, borne=borne, moves=moves[:number] + moves[number + 1 :])
    around = scope.enclosing(place, borne=borne)
    if not any(thing in around for thing, _ in moves):
        return Outside(place, holder, borne, ()) if holder in around else TRUE
    may_enclose = holder in around or any(holder in scope.enclosing(to, borne=borne) for _, to in moves)
    return Outside(place, holder, borne, moves) if may_enclose else TRUE


def _further_out(scope: Scope, outer: Place, holder: Place, *, borne: bool, moves: Moves) -> Formula:
    """What the cook holds is not on the stove, though the rules about the cook still see them there."""
    return TRUE if scope.stands_at(outer, holder) else outside(scope, outer, holder, borne=borne, moves=moves)


def _while_at(scope: Scope, thing: str, place: Place, formula: Formula) -> Formula:
    """The thing is elsewhere, or the formula holds. Nobody takes a part off its whole just to meet a condition."""
    if place is UNKNOWN_PLACE and scope.is_fixed(thing):
        return formula
    return any_of([Literal(thing, AT, False, place), formula])


def atoms_in(scope: Scope, formula: Formula, seen: set[Formula]) -> Iterator[Literal | View]:
    """Those that it can rest on, but for the ones under a definition that has been seen."""
    if isinstance(formula, Literal | View):
        yield formula
    elif isinstance(formula, Defined):
        if formula not in seen:
            seen.add(formula)
            yield from atoms_in(scope, formula.definition(scope), seen)
    elif not isinstance(formula, Assumption):
        parts = [unless for _, unless in formula.terms] if isinstance(formula, AtMost) else formula.parts
        for part in parts:
            yield from atoms_in(scope, part, seen)
