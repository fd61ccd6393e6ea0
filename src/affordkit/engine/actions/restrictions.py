"""What rules a way out: the robot, where things are, the goal and the prohibitions. Each check adds to the way."""

from collections.abc import Mapping

from affordkit.engine.actions.bound import BoundAction, GoalConstraints, Guard, Load
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.literals import IN_GRIPPER, KNOWN, Literal, Violation, granted
from affordkit.engine.world.state import Thing, World
from affordkit.knowledge.graph import Graph
from affordkit.language.verbalise import adjective
from affordkit.schema.graph import (
    PLACINGS,
    ROBOT,
    Action,
    Affordance,
    Grades,
    Prohibition,
    Type,
)
from affordkit.schema.status import Reason


def check_robot(world: World, skills: Capabilities, way: BoundAction) -> None:
    hands = skills.robot.hands
    if way.free_hands > hands:
        detail = f"needs {way.free_hands} free hand{'s' * (way.free_hands > 1)}, and the robot has {hands}"
        way.blocks.append(Violation(Reason.NO_FREE_HAND, detail, "use a robot with more hands"))
    for step in way.affordance.steps:
        if step.actor == ROBOT:
            if skill := skills.lacking.get(step.verb):
                way.blocks.append(
                    Violation(Reason.MISSING_SKILL, f"needs {skill}", f"give the robot the skill '{skill}'")
                )
            _check_measures(world, skills, way, step)


def _check_measures(world: World, skills: Capabilities, way: BoundAction, step: Action) -> None:
    graph, spoken = world.graph, world.spoken
    for limit in graph.verbs[step.verb].limits:
        thing = way.things.get(getattr(step, limit.slot) or "")
        holder = way.things.get(getattr(step, limit.bound_slot, None) or "")
        bound = (skills.robot.limits if limit.bound_slot == ROBOT else holder.measures if holder else {}).get(
            limit.bound
        )
        if thing is None or bound is None:
            continue
        value = thing.measures.get(limit.measure, world.root(thing).measures.get(limit.measure))
        measure, owner = graph.measures[limit.measure], f"{spoken(holder.id if holder else IN_GRIPPER)}'s {limit.bound}"
        if value is not None and value > bound:
            detail = f"{spoken(thing.id)}'s {limit.measure} is {value:g} {measure.unit}, over {owner} of {bound:g}"
            remedy = f"{owner} would have to be at least {value:g} {measure.unit}"
            way.blocks.append(Violation(Reason.OVER_LIMIT, detail, remedy, thing.id))
        elif value is None and not holder and measure.assume:
            way.assumptions.append(granted(thing.id, f"{spoken(thing.id)} is within {owner} limit", measure.assume))
        if not holder and thing in way.moved:
            detail = f"with what is in it, {thing.id} is over {owner} of {bound:g} {measure.unit}"
            block = Violation(Reason.OVER_LIMIT, detail, f"empty {thing.id} first", thing.id)
            way.loads.append(Load(thing, limit.measure, bound - (value or 0), block))


def check_place(world: World, way: BoundAction) -> None:
    """A lamp that stands in one room lights no other."""
    for name in sorted(way.affordance.bystanders & way.things.keys()):
        bystander, type_ = way.things[name], way.affordance.roles[name].type
        for thing in way.touched:
            around = [place for place in world.around(thing) if type_.fit(place.grades)]
            if around and bystander not in around and thing not in way.moved:
                detail = f"{world.spoken(thing.id)} is at {around[0].id}, not at {bystander.id}"
                way.blocks.append(Violation(Reason.MISMATCH, detail, f"find one at {bystander.id}", thing.id))


def check_bans(world: World, limits: GoalConstraints, way: BoundAction) -> None:
    for verb in limits.avoid_verbs and [s.verb for s in way.affordance.steps if s.actor == ROBOT]:
        for barred in sorted(world.graph.verbs[verb].needs & limits.avoid_verbs):
            way.blocks.append(Violation(Reason.EXCLUDED, f"the goal rules out '{barred}'", f"allow '{barred}'"))
    for fact in (fact for facts in way.outcomes for fact in facts if fact in limits.prepositions):
        places = (s.placing for s in way.affordance.steps if s.destination and s.placing in PLACINGS)
        if (asked := limits.prepositions[fact]) not in (list(places) or [asked]):
            detail = f"the goal asks for {asked} {world.spoken(str(fact.other))}"
            way.blocks.append(Violation(Reason.EXCLUDED, detail, f"no known way puts {fact.thing} there"))
    if not (limits.avoid or limits.avoid_classes or limits.never or limits.using):
        return
    involved = {id_ for thing in way.things.values() for id_ in (thing.id, world.root(thing).id)}
    banned = {thing.id for thing in way.things.values() if limits.avoid_classes.intersection(thing.grades)}
    for id_ in sorted(involved & limits.avoid | banned):
        way.blocks.append(Violation(Reason.EXCLUDED, "the goal rules it out", f"allow {world.spoken(id_)}", id_))
    for fact in (fact for facts in way.outcomes for fact in facts):
        if any(never.variable == fact.variable and never.follows_from(fact) for never in limits.never):
            detail = f"the goal rules out that {say_literal(world, fact)}"
            way.blocks.append(Violation(Reason.EXCLUDED, detail, "drop that part of the goal"))
        elif (using := limits.using.get(fact)) and not using & involved:
            asked = " or ".join(sorted(map(world.spoken, using)))
            way.blocks.append(
                Violation(Reason.EXCLUDED, f"the goal asks for {asked}", f"do not insist on {asked}", weight=100)
            )


def check_prohibitions(graph: Graph, way: BoundAction, grades: Mapping[str, Grades]) -> None:
    moved = way.moved

    def may_be(role: str, rule_type: Type) -> bool:
        thing = way.things[role]
        kinds = () if role in way.kinds else (graph.classes[kind].grades for kind in thing.kinds)
        return any(map(rule_type.fit, (grades[role], *thing.suspected, *kinds)))

    for rule in graph.prohibitions_on(way.affordance):
        involved = [role for role in way.things if rule.involving and may_be(role, rule.involving)]
        if rule.involving and not involved:
            continue
        for role, thing in way.things.items():
            acts = involved != [role] and _acts_on(rule, way.affordance, role)
            if rule.contents or (acts and thing in moved and not rule.makes):
                way.content_rules.append((rule, thing))
            if acts and may_be(role, rule.object) and rule.when:
                way.guards.append(guard_of(graph, rule, thing))
            elif acts and may_be(role, rule.object):
                way.blocks.append(forbidden(rule, next((way.things[r] for r in involved if r != role), thing)))


def forbidden(rule: Prohibition, thing: Thing, remedy: str = "") -> Violation:
    detail = f"{rule.name}: {rule.because}" if rule.because else rule.name
    other = f"use something other than {thing.id}, or " if rule.involving else ""
    lifted = f"{other}have the rule '{rule.name}' of pack {rule.provenance.pack} lifted"
    return Violation(Reason.FORBIDDEN, detail, remedy or lifted, thing.id)


def spilt(thing: Thing, vessel: str) -> Violation:
    detail = f"{thing.id} is loose in {vessel}, and cannot be taken by hand"
    return Violation(Reason.UNMET_CONDITION, detail, f"ask for {vessel}, which {thing.id} moves with", thing.id)


def guard_of(graph: Graph, rule: Prohibition, thing: Thing) -> Guard:
    lapses = " or ".join(adjective(graph, state, not value) for state, value in rule.when.items())
    is_known = all(state in thing.state for state in rule.when)
    remedy = f"wait until {thing.id} is {lapses}" if is_known else f"confirm that {thing.id} is {lapses}"
    any_of = tuple(Literal(thing.id, state, not value, None, KNOWN) for state, value in rule.when.items())
    return Guard(forbidden(rule, thing, remedy), any_of)


def _acts_on(rule: Prohibition, affordance: Affordance, role: str) -> bool:
    by_verb = (
        rule.contents or not rule.verbs or any(s.verb in rule.verbs and s.object == role for s in affordance.steps)
    )
    effects = (effect for outcome in affordance.outcomes for effect in outcome.effects if effect.role == role)
    return by_verb and (not rule.makes or any(rule.makes.get(effect.state) == effect.value for effect in effects))
