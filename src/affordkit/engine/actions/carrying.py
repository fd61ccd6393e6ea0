"""Rules that a thing comes under by being borne along: into a room by the robot, or to whoever holds its container."""

from collections.abc import Iterator
from dataclasses import dataclass

from affordkit.engine.actions.conditions import Requirement
from affordkit.engine.actions.formulas import any_of, outside
from affordkit.engine.actions.hazards import KeepsInvariants, Lapsed
from affordkit.engine.actions.scope import Scope
from affordkit.engine.world.literals import Literal
from affordkit.engine.world.places import carrying_places
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.schema.graph import AT, Relation


@dataclass(slots=True)
class NothingForbiddenBroughtIn:
    """What the robot carries into a room is in that room."""

    room: str

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        for place in carrying_places(scope.world):
            for thing in scope.at(place):
                as_if_put = KeepsInvariants([[Literal(thing.id, AT, True, self.room)]], is_asked=True)
                for kept in as_if_put.requirements(scope):
                    yield kept._replace(formula=any_of([kept.formula, Literal(thing.id, AT, False, place)]))


def guarding(world: World, room: Thing) -> list[NothingForbiddenBroughtIn]:
    """The condition on going into a room, if any invariant can be about what is in it."""
    graph = world.graph
    rules = graph.rules_about(room)
    has_rules = any(rule.context for rule in (*rules.as_context, *rules.as_object)) or any(
        rule.context and rule.context.relation is Relation.BESIDE and rule.context.sharing
        for thing in world.contents(room.id)
        for rule in graph.rules_about(thing).as_context
    )
    return [NothingForbiddenBroughtIn(room.id)] * has_rules


@dataclass(slots=True)
class NothingForbiddenPassedOn:
    """To put a thing in what someone holds is to hand it to them."""

    thing: Thing
    holder: str

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        world = scope.world
        around = (world.things[id_] for id_ in scope.enclosing(self.holder, borne=True) if isinstance(id_, str))
        for person in (each for each in around if each.id != self.holder and world.graph.is_agent(each.grades)):
            apart = outside(scope, self.holder, person.id, borne=True)
            for rule in world.graph.rules_on_handing_over:
                if rule.involving and scope.may_be(person, rule.involving):
                    load = (self.thing, *scope.covered_in(self.thing.id, rule))
                    for thing in (each for each in load if scope.may_be(each, rule.object)):
                        gone = [outside(scope, thing.id, self.thing.id, borne=False)] * (thing is not self.thing)
                        for lapsed in Lapsed(rule, thing, frozenset()).requirements(scope):
                            yield lapsed._replace(formula=any_of([apart, *gone, lapsed.formula]))
