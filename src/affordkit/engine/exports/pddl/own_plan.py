"""The engine's own plan, as actions of the exported problem."""

from collections.abc import Iterator

from affordkit.engine.exports.pddl.ground_actions import GroundAction
from affordkit.engine.exports.pddl.names import Fluent
from affordkit.engine.exports.pddl.schema_folding import LiftedTask
from affordkit.engine.planning.plans import Course
from affordkit.engine.planning.task import Derived, Operator
from affordkit.engine.world.literals import Assumption
from affordkit.schema.errors import AffordkitError


def own_plan(lifted: LiftedTask, course: Course) -> Iterator[str]:
    """With the assumptions and flags that each action needs before it, and each stage marked once it is reached."""
    ground = lifted.ground
    state = {need for action in ground.actions for need in action.needs if ground.holds_at_start(need)}
    free = ground.free_hands
    assumed = {assumption.claim for assumption in course.assumptions}
    helpers: dict[Fluent, list[GroundAction]] = {}
    variants: dict[object, list[GroundAction]] = {}
    stages = []
    for action in ground.actions:
        if not isinstance(source := action.source, Operator):
            # In a building the engine words an assumption as seen from where the robot then is, so any may serve.
            if isinstance(source, Derived) or source.claim in assumed or ground.world.has_places:
                helpers.setdefault(action.adds[0], []).append(action)
        elif source.action:
            variants.setdefault((source.action.key, source.action.variant, source.outcome), []).append(action)
        else:
            stages.append(action)

    def prepared(action: GroundAction, within: tuple[Fluent, ...] = ()) -> list[GroundAction] | None:
        """The action, after the helpers that it needs. None if it cannot be taken."""
        missing, chain = [need for need in action.needs if need not in state], []
        if not all(need in helpers and need not in within for need in missing):
            return None
        for need in missing:
            if not (found := next(filter(None, (prepared(h, (*within, need)) for h in helpers[need])), None)):
                return None
            chain += found
        return list(dict.fromkeys([*chain, action]))

    def take(options: list[GroundAction]) -> Iterator[str]:
        nonlocal state, free
        chains = filter(None, map(prepared, options))
        for action in min(chains, key=lambda chain: sum(each.cost for each in chain), default=()):
            yield from lifted.calls_of(action, free)
            lowered = () if isinstance(action.source, Assumption | Derived) else ground.flags
            state, free = state.difference(action.deletes, lowered).union(action.adds), free - action.hands_taken

    for number in range(len(course.actions) + 1):
        for stage in (stage for stage, after in enumerate(course.stages) if after == number):
            yield from take([action for action in stages if action.source is ground.task.operators[stage]])
        for planned in course.actions[number : number + 1]:
            yield from take(variants.get((planned.action.key, planned.action.variant, planned.outcome), []))
    if not state.issuperset(ground.goal):
        raise AffordkitError("the exported problem does not allow the engine's own plan. Please report this")
