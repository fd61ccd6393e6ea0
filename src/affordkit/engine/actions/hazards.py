"""The conditions that come from prohibitions: on what is acted on, on what lies around it, and on the state after."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from affordkit.engine.actions.conditions import Requirement
from affordkit.engine.actions.formulas import FALSE, TRUE, Formula, Moves, all_of, any_of, outside
from affordkit.engine.actions.scope import Scope
from affordkit.engine.actions.violations import forbidden
from affordkit.engine.world.literals import Known, Literal, Place, Possible, View
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.language.verbalise import adjective
from affordkit.schema.graph import AT, ROOM, Context, Prohibition, Relation


@dataclass(slots=True)
class NothingForbiddenIn:
    """Prohibitions that also cover whatever lies in an action's things, or has been poured into them."""

    rules: Mapping[str, list[Prohibition]]
    """By the thing."""
    participants: frozenset[str]

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        world = scope.world
        for holder, rules in self.rules.items():
            for rule in rules if scope.contained(holder) else ():
                for thing, requirement in scope.shared(_taken_out, holder, rule, key=(holder, rule.name)):
                    if thing.id not in self.participants and world.root(thing).id not in self.participants:
                        yield requirement


def _taken_out(scope: Scope, holder: str, rule: Prohibition) -> list[tuple[Thing, Requirement]]:
    found = []
    for thing in scope.covered_in(holder, rule):
        formula = any_of([not_in(scope, thing.id, holder), lapses(scope, rule, thing)])
        found.append((thing, Requirement(formula, forbidden(rule, thing, f"take {thing.id} out of {holder}"))))
    return found


@dataclass(slots=True)
class NothingForbiddenAround:
    """What is within a thing that must be left alone, or within a room that must not be entered, is left alone too."""

    things: tuple[str, ...]

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        for id_ in self.things:
            for outer in _around(scope, id_):
                for rule in scope.world.graph.rules_about(outer).keeping_away if outer.id not in self.things else ():
                    formula = any_of([outside(scope, id_, outer.id, borne=False), lapses(scope, rule, outer)])
                    yield Requirement(formula, forbidden(rule, outer, _remedy(scope.world, rule, outer)))


@dataclass(slots=True)
class Lapsed:
    """A prohibition covers one of an action's things, so a state or the thing's surroundings must lift it."""

    rule: Prohibition
    thing: Thing
    participants: frozenset[str]

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        is_holding = self.rule.context and self.rule.context.relation is Relation.HOLDING
        for other, requirement in scope.shared(_lapsed, self.rule, self.thing, key=(self.rule.name, self.thing)):
            # To lift the pan off the fire that is in it is another matter than to light the stove under both.
            if not (is_holding and other in self.participants):
                yield requirement


def _lapsed(scope: Scope, rule: Prohibition, thing: Thing) -> list[tuple[str | None, Requirement]]:
    """For each thing that can be the rule's context."""
    own = lapses(scope, rule, thing)
    if not rule.context:
        return [(None, Requirement(own, forbidden(rule, thing, _remedy(scope.world, rule, thing))))]
    others = related(scope, rule.context, thing)
    return [(other.id, _apart_or_cleared(scope, rule, thing, other, own, ())) for other in others]


@dataclass(slots=True)
class KeepsInvariants:
    """No banned state comes about, during a chain or after it. One that held before stops nothing that leaves it so."""

    moments: Sequence[Sequence[Literal]]
    """The effects that are in force together, for each moment that matters."""
    is_asked: bool

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        for effects in self.moments:
            at_risk = (each for effect in effects for each in scope.shared(_at_risk, effect))
            pairs = {(r.name, s.id, o and o.id): (r, s, o) for r, s, o in at_risk}
            for rule, thing, other in pairs.values():
                if rule.unless_asked and self.is_asked:
                    continue
                own = any_of(clearances(scope, rule, thing, effects))
                if other:
                    yield _apart_or_cleared(scope, rule, thing, other, own, effects)
                else:
                    yield Requirement(own, forbidden(rule, thing, _remedy(scope.world, rule, thing)))


def clearances(
    scope: Scope, rule: Prohibition | Context, thing: Thing, effects: Iterable[Literal] = ()
) -> Iterator[Formula]:
    """Any one of these, before the effects, lifts the rule after them."""
    views: list[View] = [Possible(Literal(thing.id, state, not value)) for state, value in rule.if_known.items()]
    views += (Known(Literal(thing.id, state, not value)) for state, value in rule.when.items())
    for view in views:
        literal = view.literal
        if effect := next((each for each in effects if each.variable == literal.variable), None):
            yield TRUE if literal.follows_from(effect) else FALSE
        elif isinstance(view, Possible) and scope.is_surely_possible(literal):
            yield TRUE
        else:
            yield view


def lapses(scope: Scope, rule: Prohibition, thing: Thing) -> Formula:
    return any_of(clearances(scope, rule, thing))


def not_in(scope: Scope, thing: str, holder: Place, effects: Sequence[Literal] = ()) -> Formula:
    """After some effects, a thing neither lies within a holder nor has been poured into anything there."""
    containing, spread = scope.world.graph.containing, scope.spread(thing)
    moves: Moves = tuple([(e.thing, e.other) for e in effects if e.state == AT and e.other])
    fresh = tuple([e for e in effects if e.thing == thing and e.value and e.state in containing])
    if not (fresh or any(moved in spread for moved, _ in moves)):
        moves = ()  # So that all the actions which leave it where it is share one formula.
    return scope.shared(_not_in, thing, holder, moves, fresh)


def _not_in(scope: Scope, thing: str, holder: Place, moves: Moves, fresh: Sequence[Literal]) -> Formula:
    parts = [outside(scope, thing, holder, borne=False, moves=moves)]
    for poured in scope.pourings(thing):
        apart = outside(scope, str(poured.other), holder, borne=False, moves=moves)
        if apart is not TRUE:
            parts.append(apart if poured in fresh else any_of([Possible(poured.negated), apart]))
    return all_of([*parts, *(outside(scope, str(e.other), holder, borne=False, moves=moves) for e in fresh)])


def _apart_or_cleared(
    scope: Scope, rule: Prohibition, thing: Thing, other: Thing, own: Formula, effects: Sequence[Literal]
) -> Requirement:
    context, world = rule.context, scope.world
    assert context
    if context.relation is Relation.WITHIN:
        apart = not_in(scope, thing.id, other.id, effects)
    elif context.relation is Relation.HOLDING:
        apart = not_in(scope, other.id, thing.id, effects)
    elif context.relation is Relation.BESIDE:
        goes_to = next((e.other for e in effects if (e.thing, e.state) == (other.id, AT)), None)
        apart = all_of(
            any_of(
                [FALSE if goes_to else Literal(other.id, AT, False, place), not_in(scope, thing.id, shared, effects)]
            )
            for place in ([goes_to] if goes_to else scope.places(other.id))
            if _may_share(scope, context, shared := scope.outer(other, place))
        )
    else:
        apart = FALSE
    formula = any_of([apart, own, *clearances(scope, context, other, effects)])
    states = [_remedy(world, clause, each) for clause, each in ((rule, thing), (context, other))]
    away = f"keep {world.spoken(thing.id)} and {world.spoken(other.id)} apart"
    return Requirement(formula, forbidden(rule, thing, ", or ".join([*filter(None, states), away])))


def _at_risk(scope: Scope, effect: Literal) -> list[tuple[Prohibition, Thing, Thing | None]]:
    return list(endangered(scope, effect))


def endangered(scope: Scope, effect: Literal) -> Iterator[tuple[Prohibition, Thing, Thing | None]]:
    """The invariants that an effect could break, each with its two things."""
    graph, thing = scope.world.graph, scope.world.things[effect.thing]
    if effect.other is None:
        rules = graph.rules_about(thing)
        for rule in (rule for rule in rules.as_object if _invokes(rule, effect)):
            yield from ((rule, thing, o) for o in (related(scope, rule.context, thing) if rule.context else [None]))
        for rule in (rule for rule in rules.as_context if rule.context and _invokes(rule.context, effect)):
            yield from ((rule, subject, thing) for subject in _subjects(scope, rule, thing))
    elif isinstance(effect.other, str) and effect.value and (effect.state == AT or effect.state in graph.containing):
        load = [thing, *scope.contained(thing.id)] if effect.state == AT else [thing]
        around = [scope.world.things[effect.other], *_around(scope, effect.other)]
        for inner in load:
            rules = graph.rules_about(inner)
            for rule, outer in product(rules.as_object, around):
                yield from ((rule, inner, other) for other in _met_at(scope, rule, outer) if other.id != inner.id)
            for rule, outer in product(rules.as_context, around):
                assert rule.context
                if rule.context.relation is Relation.HOLDING and scope.may_be(outer, rule.object):
                    yield rule, outer, inner
        for rule in graph.rules_about(thing).as_context:
            if rule.context and rule.context.relation is Relation.BESIDE:
                yield from ((rule, s, thing) for s in scope.covered_in(effect.other, rule) if s.id != thing.id)


def _invokes(clause: Prohibition | Context, effect: Literal) -> bool:
    return effect.value in (clause.when.get(effect.state), clause.if_known.get(effect.state))


def _met_at(scope: Scope, rule: Prohibition, outer: Thing) -> Iterable[Thing]:
    """The context that a thing finds itself in, once it is within another."""
    if not (context := rule.context) or context.relation not in (Relation.WITHIN, Relation.BESIDE):
        return ()
    if context.relation is Relation.BESIDE:
        return scope.directly_at(outer, context.type) if _may_share(scope, context, outer.id) else ()
    return [outer] if scope.may_be(outer, context.type) else ()


def related(scope: Scope, context: Context, thing: Thing) -> list[Thing]:
    """What can be a thing's context."""
    world = scope.world
    if context.relation is Relation.NEARBY:
        others = [other for other in world.possibly(context.type) if not world.are_in_different_rooms(thing, other)]
    elif context.relation is Relation.BESIDE:
        shared = (outer for outer in _around(scope, thing.id) if _may_share(scope, context, outer.id))
        others = [other for outer in shared for other in scope.directly_at(outer, context.type)]
    else:
        near = _around(scope, thing.id) if context.relation is Relation.WITHIN else scope.contained(thing.id)
        others = [other for other in near if scope.may_be(other, context.type)]
    return [other for other in others if other.id != thing.id]


def _subjects(scope: Scope, rule: Prohibition, other: Thing) -> list[Thing]:
    """What a thing can be the context of."""
    context, world = rule.context, scope.world
    assert context
    if context.relation is Relation.NEARBY:
        near = [thing for thing in world.possibly(rule.object) if not world.are_in_different_rooms(thing, other)]
    elif context.relation is Relation.BESIDE:
        shared = (scope.outer(other, place) for place in scope.places(other.id))
        near = [t for outer in shared if _may_share(scope, context, outer) for t in scope.covered_in(str(outer), rule)]
    elif context.relation is Relation.WITHIN:
        near = scope.covered_in(other.id, rule)
    else:
        near = [thing for thing in _around(scope, other.id) if scope.may_be(thing, rule.object)]
    return [thing for thing in near if thing.id != other.id]


def _around(scope: Scope, id_: str) -> list[Thing]:
    ids = (each for each in scope.enclosing(id_, borne=False) if isinstance(each, str) and each != id_)
    return [scope.world.things[each] for each in ids]


def _may_share(scope: Scope, context: Context, place: Place) -> bool:
    """Two things in one room are not yet beside each other."""
    if not isinstance(place, str):
        return False
    holder = scope.world.things[place]
    return scope.may_be(holder, context.sharing) if context.sharing else ROOM not in holder.grades


def _remedy(world: World, clause: Prohibition | Context, thing: Thing) -> str:
    if not (states := {**clause.if_known, **clause.when}):
        return ""
    lapses = " or ".join(adjective(world.graph, state, not value) for state, value in states.items())
    is_known = all(world.knows(Literal(thing.id, *item)) for item in states.items())
    return f"{'wait until' if is_known else 'confirm that'} {world.spoken(thing.id)} is {lapses}"
