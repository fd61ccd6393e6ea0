"""What an action does besides what its affordance says: heat, dirt and wetness pass to what touches them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.conditions import Requirement
from affordkit.engine.actions.formulas import any_of
from affordkit.engine.actions.restrictions import acts_on
from affordkit.engine.world.literals import Known, Literal, Possible, View
from affordkit.engine.world.state import World
from affordkit.engine.world.surroundings import taken_on
from affordkit.knowledge.graph import Graph
from affordkit.schema.graph import AT, Grades, SideEffect

Transfer = tuple[SideEffect, str, str]
"""With the role that it comes from, and the role that it goes to."""


def transfers(graph: Graph, action: BoundAction, grades: Mapping[str, Grades]) -> list[Transfer]:
    found = []
    for each in graph.side_effects_of(action.affordance):
        rule = each.rule
        for source in (r for r in grades if rule.object.fit(grades[r]) and acts_on(rule, action.affordance, r)):
            others = (role for role in grades if role != source and rule.involving and rule.involving.fit(grades[role]))
            found += [(each, source, target) for target in (others if rule.involving else [source])]
    return found


def with_side_effects(world: World, action: BoundAction, found: list[Transfer]) -> Iterator[BoundAction]:
    """Where a side effect depends on a state, there is one action that needs it not to, and then one that has it."""
    things, graph = action.things, world.graph
    certain = [Literal(things[r].id, s, v) for r, s, v in action.affordance.left_behind if r in things]
    certain = [literal for literal in certain if graph.can(*literal[1:3], world.things[literal.thing].grades)]
    for effect in action.outcomes[0]:
        if effect.state == AT and isinstance(effect.other, str):
            moved, place = world.things[effect.thing], world.things[effect.other]
            certain += (Literal(moved.id, *item) for item in taken_on(graph, moved, place).items())
    doubtful = []
    for transfer in found:
        each, source, target = transfer
        given = [Literal(things[target].id, state, value) for state, value in each.gives.items()]
        if each.rule.when or each.rule.if_known:
            id_, rule = things[source].id, each.rule
            views: list[View] = [Known(Literal(id_, state, not value)) for state, value in rule.when.items()]
            views += (Possible(Literal(id_, state, not value)) for state, value in rule.if_known.items())
            doubtful.append((views, given))
        else:
            certain += given
    action.side_effects = certain = [*action.side_effects, *certain]
    if not doubtful or action.violations:
        yield action
        return
    for spreading in product((False, True), repeat=len(doubtful)):
        variant = replace(action, conditions=list(action.conditions), side_effects=list(certain), variant=spreading)
        for spreads, (views, given) in zip(spreading, doubtful, strict=True):
            if spreads:
                variant.side_effects += given
            else:
                variant.conditions.append(Requirement(any_of(views), None, False))
        yield variant
