"""What the robot, the goal and the prohibitions hold against an action. Each function adds its share to the action."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from affordkit.engine.actions.bound import ActionKey, BoundAction, GoalConstraints
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.carrying import NothingForbiddenPassedOn
from affordkit.engine.actions.conditions import (
    InReach,
    NotDisabled,
    NotIntoItself,
    NotLoose,
    WithinCapacity,
    WithinPayload,
)
from affordkit.engine.actions.hazards import KeepsInvariants, Lapsed, NothingForbiddenAround, NothingForbiddenIn
from affordkit.engine.actions.violations import Violation, forbidden, spilt
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE, Literal, granted
from affordkit.engine.world.state import World
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.rule_index import keeps_away, may_cover
from affordkit.knowledge.unwritten import DRIVING
from affordkit.schema.graph import (
    AT,
    PLACINGS,
    REACHED,
    ROBOT,
    ROOM,
    STANDS_AT,
    Action,
    Affordance,
    Grades,
    ObjectClass,
    Prohibition,
    Role,
    Type,
)
from affordkit.schema.status import Reason


def add_handling(world: World, action: BoundAction) -> None:
    """What no affordance states: hands, reach, and that things stay whole and out of themselves."""
    effects = [effect for outcome in action.outcomes for effect in outcome]
    taken = [world.things[id_] for id_ in dict.fromkeys(e.thing for e in effects if e.other is IN_GRIPPER)]
    action.free_hands = max(action.affordance.free_hands, sum(thing.hands for thing in taken))
    places = {need.thing: need.other for need in action.needs if need.state == AT and need.value and need.other}
    action.conditions.append(InReach(tuple(thing.id for thing in action.touched), places))
    for thing in taken:
        action.needs.append(Literal(thing.id, AT, False, IN_GRIPPER))
        if world.is_loose(thing):
            action.violations.append(spilt(thing.id, str(thing.place)))
        elif world.graph.pours(thing.grades):
            action.conditions.append(NotLoose(thing))
    for effect in (effect for effect in effects if effect.state == AT):
        if isinstance(effect.other, str):
            action.conditions.append(NotIntoItself(effect.thing, effect.other))
        elif effect.other is UNKNOWN_PLACE and len(effects) == 1 and not world.things[effect.thing].has_origin:
            detail = f"{effect.thing} was not taken from a place that has no name"
            action.violations.append(Violation(Reason.UNMET_CONDITION, detail, "say where it goes", effect.thing))
    changed = {(effect.thing, effect.state) for effect in effects}
    used = [thing.id for thing in action.things.values() if (thing.id, AT) not in changed]
    faults = [Literal(id_, state) for id_ in used for state in world.graph.disabling if (id_, state) not in changed]
    verbs = [world.graph.verbs[step.verb] for step in action.affordance.steps]
    # A jammed machine can still be driven to, looked at and switched off.
    only_stops = bool(verbs) and all(verb.ends not in (None, verb.name) for verb in verbs)
    if faults and not (action.affordance.senses or action.affordance is DRIVING or only_stops):
        action.conditions.append(NotDisabled(tuple(faults)))


def add_robot_limits(world: World, capabilities: Capabilities, action: BoundAction) -> None:
    hands = capabilities.robot.hands
    if action.free_hands > hands:
        detail = f"needs {action.free_hands} free hand{'s' * (action.free_hands > 1)}, and the robot has {hands}"
        action.violations.append(Violation(Reason.NO_FREE_HAND, detail, "use a robot with more hands"))
    for step in action.affordance.steps:
        if step.actor == ROBOT:
            if skill := capabilities.lacking.get(step.verb):
                remedy = f"give the robot the skill '{skill}'"
                action.violations.append(Violation(Reason.MISSING_SKILL, f"needs {skill}", remedy))
            _add_measures(world, capabilities, action, step)
    others = hands - action.free_hands if action.free_hands else None
    for limit, bound in capabilities.loads:
        for moves in map(action.moves, range(len(action.outcomes))):
            # To move what is in a hand already adds nothing, and is the way to be rid of too much.
            if any(Literal(thing, AT, True, IN_GRIPPER) not in action.needs for thing, _ in moves):
                action.conditions.append(WithinPayload(limit, bound, moves, others))


def _add_measures(world: World, capabilities: Capabilities, action: BoundAction, step: Action) -> None:
    graph, spoken = world.graph, world.spoken
    for limit in graph.verbs[step.verb].limits:
        thing = action.things.get(getattr(step, limit.slot) or "")
        holder = action.things.get(getattr(step, limit.bound_slot, None) or "")
        if thing and holder and graph.is_weight(limit.measure):
            outcomes = map(action.moves, range(len(action.outcomes)))
            action.conditions += (WithinCapacity(limit, holder.id, m) for m in outcomes if (thing.id, holder.id) in m)
        bounds = capabilities.robot.limits if limit.bound_slot == ROBOT else holder.measures if holder else {}
        if thing is None or (bound := bounds.get(limit.bound)) is None:
            continue
        value = thing.measures.get(limit.measure, world.root(thing).measures.get(limit.measure))
        measure, owner = graph.measures[limit.measure], f"{spoken(holder.id if holder else IN_GRIPPER)}'s {limit.bound}"
        if value is not None and value > bound:
            detail = f"{spoken(thing.id)}'s {limit.measure} is {value:g} {measure.unit}, over {owner} of {bound:g}"
            remedy = f"{owner} would have to be at least {value:g} {measure.unit}"
            action.violations.append(Violation(Reason.OVER_LIMIT, detail, remedy, thing.id))
        elif value is None and not holder and measure.assume:
            action.assumptions.append(granted(thing.id, f"{spoken(thing.id)} is within {owner} limit", measure.assume))


def add_bystanders(world: World, action: BoundAction) -> None:
    """A lamp that stands in one room lights no other."""
    for name in sorted(action.affordance.bystanders & action.things.keys()):
        bystander, type_ = action.things[name], action.affordance.roles[name].type
        for thing in action.touched:
            around = [place.id for place in world.around(thing) if type_.fit(place.grades)]
            if around and bystander.id not in around and thing not in action.moved:
                detail = f"{world.spoken(thing.id)} is at {around[0]}, not at {bystander.id}"
                action.violations.append(Violation(Reason.MISMATCH, detail, f"find one at {bystander.id}", thing.id))


def add_bans(world: World, bans: GoalConstraints, action: BoundAction) -> None:
    def exclude(detail: str, remedy: str, thing: str | None = None, weight: int = 1) -> None:
        action.violations.append(Violation(Reason.EXCLUDED, detail, remedy, thing, weight))

    steps = action.affordance.steps
    effects = [] if action.affordance.senses else [effect for outcome in action.outcomes for effect in outcome]
    effects += (effect for effect in action.side_effects if effect.state in (REACHED, STANDS_AT))
    effects += [Literal(thing.id, REACHED) for thing in action.touched if action.affordance is DRIVING]
    for verb in bans.avoid_verbs and [step.verb for step in steps if step.actor == ROBOT]:
        for barred in sorted(world.graph.verbs[verb].needs & bans.avoid_verbs):
            exclude(f"the goal rules out '{barred}'", f"allow '{barred}'")
    for effect in (effect for effect in effects if effect in bans.prepositions):
        placings = [step.placing for step in steps if step.destination and step.placing in PLACINGS]
        if placings and (asked := bans.prepositions[effect]) not in placings:
            place = world.spoken(effect.other or "")
            exclude(f"the goal asks for {asked} {place}", f"no known way puts {effect.thing} there")
    if bans.given_up:
        keys: list[ActionKey | str] = [action.key, *dict.fromkeys(s.verb for s in steps if s.actor == ROBOT)]
        action.violations += (bans.given_up[key] for key in keys if key in bans.given_up)
    if not (bans.avoid or bans.avoid_classes or bans.never or bans.using):
        return
    involved = {id_ for thing in action.things.values() for id_ in (thing.id, world.root(thing).id)}
    banned = {thing.id for thing in action.things.values() if bans.avoid_classes.intersection(thing.grades)}
    for id_ in sorted(involved & bans.avoid | banned):
        exclude("the goal rules it out", f"allow {world.spoken(id_)}", id_)
    for effect in effects:
        if any(never.variable == effect.variable and never.follows_from(effect) for never in bans.never):
            exclude(f"the goal rules out that {say_literal(world, effect)}", "drop that part of the goal")
        elif (using := bans.using.get(effect)) and not using & involved:
            asked = " or ".join(sorted(map(world.spoken, using)))
            exclude(f"the goal asks for {asked}", f"do not insist on {asked}", weight=100)


class Matches(NamedTuple):
    """How prohibitions bear on an affordance with things of certain sorts in its roles."""

    direct: list[tuple[Prohibition, str, str]]
    """Each with the role that it covers, and the role to blame."""
    on_contents: dict[str, list[Prohibition]]
    """By the role whose contents they cover."""


def matching_prohibitions(graph: Graph, action: BoundAction, grades: Mapping[str, Grades]) -> Matches:
    moved, found = action.moved, Matches([], {})

    def may_be(role: str, type_: Type) -> bool:
        if role in action.kinds:
            return any(map(type_.fit, (grades[role], *action.things[role].suspected)))
        return action.things[role].may_be(graph, type_)

    for rule in graph.prohibitions_on(action.affordance):
        if action.affordance is DRIVING and not rule.verbs:
            continue  # To drive up to a thing is not yet to deal with it.
        involved = [role for role in action.things if rule.involving and may_be(role, rule.involving)]
        if rule.involving and not involved:
            continue
        for role, thing in action.things.items():
            acts = involved != [role] and acts_on(rule, action.affordance, role)
            if rule.contents or (acts and thing in moved and not (rule.makes.keys() - {"held"} or rule.context)):
                found.on_contents.setdefault(role, []).append(rule)
            if acts and may_be(role, rule.object):
                found.direct.append((rule, role, next((other for other in involved if other != role), role)))
    return found


def add_prohibitions(action: BoundAction, matches: Matches, asked: frozenset[Literal] | None) -> None:
    things, participants = action.things, frozenset(thing.id for thing in action.things.values())
    is_asked = asked is None or any(effect in asked for outcome in action.outcomes for effect in outcome)
    for rule, role, culprit in matches.direct:
        if rule.unless_asked and is_asked:
            continue
        if rule.when or rule.if_known or rule.context:
            action.conditions.append(Lapsed(rule, things[role], participants))
        else:
            action.violations.append(forbidden(rule, things[role if rule.unless_asked else culprit]))
    if matches.on_contents:
        rules = {
            things[role].id: [r for r in rules if not (r.unless_asked and is_asked)]
            for role, rules in matches.on_contents.items()
        }
        action.conditions.append(NothingForbiddenIn(rules, participants))


def add_invariants(world: World, action: BoundAction, asked: frozenset[Literal] | None) -> None:
    """This comes last, once all the action's effects are known."""
    graph = world.graph
    action.conditions.append(NothingForbiddenAround(tuple(thing.id for thing in action.touched)))
    if action.affordance.senses or action.violations:
        return
    moments = [action.effects(graph, outcome) for outcome in range(len(action.outcomes))]
    ends = {effect for effects in moments for effect in effects}
    if passing := [effect for _, effect in action.step_effects(graph) if effect not in ends]:
        # What the chain moves is taken to be there already, as the egg is in the pan when the stove is lit.
        moments.append([*passing, *(effect for effect in moments[0] if effect.state == AT)])
    is_asked = asked is None or not asked.isdisjoint(ends)
    action.conditions.append(KeepsInvariants(moments, is_asked))
    for effect in dict.fromkeys(effect for effects in moments for effect in effects):
        if isinstance(effect.other, str) and effect.value and (effect.state == AT or effect.state in graph.containing):
            action.conditions.append(NothingForbiddenPassedOn(world.things[effect.thing], effect.other))


def allowed_classes(graph: Graph, action: BoundAction, role: Role) -> Iterator[ObjectClass]:
    """What could fill an empty role, without the classes that a rule bars from use on the action's things."""
    rules = [rule for rule in graph.prohibitions_on(action.affordance) if rule.involving and not rule.when]
    barred = [rule.involving for rule in rules if any(rule.object.fit(t.grades) for t in action.things.values())]
    return (kind for kind in graph.exemplars(role.type) if not any(t and t.fit(kind.grades) for t in barred))


def acts_on(rule: Prohibition, affordance: Affordance, role: str) -> bool:
    """Whether an affordance does to one of its roles what a rule is about. A step with no object acts on its place."""
    steps = (step for step in affordance.steps if (step.object or step.destination) == role)
    if rule.verbs and not rule.contents and not any(step.verb in rule.verbs for step in steps):
        return False
    effects = (effect for effect in affordance.all_effects if effect.role == role)
    return not rule.makes or any(rule.makes.get(effect.state) == effect.value for effect in effects)


def can_fire(graph: Graph, rule: Prohibition) -> bool:
    """Whether any affordance, with any classes in its roles, comes under a rule."""

    def overlap(one: Type, other: Type) -> bool:
        parts = (grades for known in graph.classes.values() for grades in known.parts.values())
        return any(other.fit(known.grades) for known in graph.members(one)) or any(
            one.fit(g) and other.fit(g) for g in parts
        )

    if rule.invariant or keeps_away(rule, {ROOM: 1.0} if overlap(rule.object, Type(((ROOM,),))) else {}):
        return True
    for affordance in (each for each in graph.affordances.values() if may_cover(rule, each)):
        roles = affordance.roles.values()
        is_involved = not rule.involving or any(overlap(rule.involving, role.type) for role in roles)
        covered = (role for role in roles if acts_on(rule, affordance, role.name) and overlap(rule.object, role.type))
        if is_involved and (rule.contents or any(covered)):
            return True
    return False
