"""Answers a typed goal in a world: chooses objects, searches, and explains."""

import heapq
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice, repeat

from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.simulator import Chance, prior_chance
from affordkit.engine.goals.interchangeable import any_will_do
from affordkit.engine.goals.purposes import evidence_of
from affordkit.engine.goals.references import UnresolvedError
from affordkit.engine.goals.selection import Chooser
from affordkit.engine.planning.attempt import Attempt, attempts_at
from affordkit.engine.planning.best_first import Budget
from affordkit.engine.planning.explain import Failure
from affordkit.engine.planning.plans import Course, plan_of
from affordkit.engine.world.collector import collector_paused
from affordkit.engine.world.state import World
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language.verbalise import say_goal, say_ref
from affordkit.schema.answer import Answer, Candidate, Evidence, Plan, Rejection
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.goal import Goal
from affordkit.schema.reader import ParsedPurpose
from affordkit.schema.status import Status

FAINT = 0.1
"""The least confidence of a detection that a plan may rest on."""
SLIM = 0.05
"""The least chance that a chain of a plan may have."""
_NEAREST_FIRST = (Status.SEARCH_LIMIT, Status.INFEASIBLE, Status.AMBIGUOUS, Status.FORBIDDEN, Status.NOT_SEEN)


@dataclass(frozen=True, slots=True)
class Resolution:
    """An answer, with the searches behind its plans for those who export or carry them out."""

    answer: Answer
    found: tuple[tuple[Course, Attempt], ...] = ()
    attempts: tuple[Attempt, ...] = ()


@collector_paused()
def resolve(
    goal: Goal,
    world: World,
    capabilities: Capabilities,
    *,
    purposes: Mapping[str, ParsedPurpose],
    k: int,
    chance: Chance = prior_chance,
) -> Resolution:
    check_goal(world.graph, goal)
    chooser = Chooser(goal, world, purposes)

    def answer(status: Status, rejected: Iterable[Rejection] = (), **fields: object) -> Answer:
        unique = {(r.object, r.reason): r for r in reversed([*chooser.referents.rejected, *rejected])}
        fields = {"candidates": chooser.candidates, "rejected": list(reversed(unique.values())), **fields}
        reading = say_goal(world.graph, goal, chooser.names)
        return Answer.model_validate({"status": status, "reading": reading, "goal": goal, **fields})

    try:
        attempts = tuple(attempts_at(chooser.ground_goals(), capabilities, chance))
    except UnresolvedError as error:
        return Resolution(answer(error.status, hints=[error.hint]))
    if goal.sought and not _can_be_fetched(world, chooser.candidates[0].object):
        return Resolution(answer(Status.SUGGESTED))
    budget = Budget()
    merged = heapq.merge(
        *(zip(a.courses(budget), repeat(a)) for a in attempts),
        key=lambda pair: (pair[1].goal.is_makeshift, pair[0].cost),
    )
    found = tuple(islice(merged, k))

    is_open = bool(chooser.contested) and not _only_one_can_be_meant(attempts)
    is_free = found and all(
        any_will_do(goal, ref, ids, world, unattended=capabilities.robot.unattended)
        for ref, ids in chooser.contested.items()
    )
    if is_open and not is_free:
        hints = [
            f"'{say_ref(world.graph, ref)}' fits {' and '.join(ids)}: say which"
            for ref, ids in chooser.contested.items()
        ]
        evidence = (Evidence(source="scene", text="fits the description"),)
        fitting = [
            Candidate(object=id_, score=1 / len(ids), evidence=evidence)
            for ids in chooser.contested.values()
            for id_ in ids
        ]
        return Resolution(answer(Status.AMBIGUOUS, hints=hints, candidates=fitting))

    rejected = [rejection for attempt in attempts for rejection in attempt.explainer.rejections()]
    if found and not world.imagined and (doubt := _hopeless(found[0][0])):
        return Resolution(answer(doubt.status, rejected, hints=doubt.hints), (), attempts)
    if found:
        if not found[0][0].actions:
            found = found[:1]
        plans = [plan_of(attempt.goal.world, course) for course, attempt in found]
        if is_open:
            plans = [_saying_which(plan, a, chooser) for plan, (_, a) in zip(plans, found, strict=True)]
        candidates = chooser.candidates or _candidates(found, plans)
        serving = {candidate.object for candidate in candidates} if not chooser.candidates else set()
        used = serving | {name for plan in plans for name in plan.means}
        rejected = [rejection for rejection in rejected if rejection.object not in used]
        return Resolution(answer(Status.SOLVED, rejected, plans=plans, candidates=candidates), found, attempts)

    failure = min(attempts, key=lambda attempt: _NEAREST_FIRST.index(attempt.status)).failure
    return Resolution(answer(failure.status, rejected, hints=failure.hints), (), attempts)


def check_goal(graph: Graph, goal: Goal) -> None:
    for verb in (verb for verb in goal.avoid_verbs if verb not in graph.verb_names):
        raise InputError(f"unknown verb '{verb}'", file="goal", mend=did_you_mean(verb, graph.verb_names))
    for want in (*goal.wants, *goal.never, *goal.given):
        refs = [ref for ref in (want.object, want.other, want.using) if ref]
        for state in (want.state, *(state for ref in refs for state, _ in ref.state)):
            if state not in graph.states and (state != want.state or state not in PLACE_STATES):
                senses = (f"Write {name}={value}" for name, value in graph.names.adjectives.get(state, ()))
                raise InputError(
                    f"unknown state '{state}'", file="goal", mend=next(senses, "") or did_you_mean(state, graph.states)
                )
        relates = want.state != "held" if want.state in PLACE_STATES else graph.states[want.state].relation
        if relates != (want.other is not None):
            problem = "needs a second object" if relates else "is true or false, and takes no second object"
            raise InputError(f"'{want.state}' {problem}", file="goal")


def _saying_which(plan: Plan, attempt: Attempt, chooser: Chooser) -> Plan:
    goal = attempt.goal
    said = (
        f"any {say_ref(goal.world.graph, ref, counted=False)} will do, and {id_} is taken"
        for ref, ids in chooser.contested.items()
        for id_ in ids
        if id_ in goal.constraints.named
    )
    return plan.model_copy(update={"assumes": (*said, *plan.assumes)})


def _hopeless(course: Course) -> Failure | None:
    """A long plan is unlikely as a whole, and is mended on the way. One that hangs on one slim chance is no plan."""
    for assumption in (each for each in course.assumptions if each.detected and each.prior < FAINT):
        hint = f"{World.spoken(assumption.claim.thing)} was detected with a confidence of only {assumption.prior:g}"
        return Failure(Status.NOT_SEEN, (f"{hint}: look again",))
    for planned in course.actions:
        doubts = [each for each in planned.doubts if not each.detected]
        if (chance := planned.probability * min((each.prior for each in doubts), default=1)) < SLIM:
            proviso = f", since it needs that {min(doubts, key=lambda each: each.prior).text}" if doubts else ""
            name = planned.action.affordance.name
            return Failure(
                Status.INFEASIBLE, (f"the likeliest way, '{name}', has a chance of only {chance:.1%}{proviso}",)
            )
    return None


def _can_be_fetched(world: World, best: str) -> bool:
    """A thing to cut with is picked up. A thing to sit on is only pointed out, as is anything with no scene."""
    return not world.imagined and world.graph.can("held", True, world.things[best].grades)


def _only_one_can_be_meant(attempts: tuple[Attempt, ...]) -> bool:
    """Among detections, one that shows nothing to act on is passed over. Objects that a person listed never are."""
    rivals = [attempt for attempt in attempts if attempt.status is not Status.NOT_SEEN]
    return len(rivals) <= 1 and all(any(a.detected for a in attempt.goal.assumptions) for attempt in attempts)


def _candidates(found: tuple[tuple[Course, Attempt], ...], plans: list[Plan]) -> list[Candidate]:
    """What affords the goal: the means of its own actions, else of those that lead to them, else what they act on."""
    best: dict[str, Candidate] = {}

    def offer(name: str, score: float, evidence: Evidence) -> None:
        best.setdefault(name, Candidate(object=name, score=score, evidence=(evidence,)))

    for (course, attempt), plan in zip(found, plans, strict=True):
        world, direct = attempt.goal.world, set(attempt.explainer.open_actions())
        actions = [planned.action for planned in course.actions]
        special = [action for action in actions if action.means and action.affordance.way]
        for action in [action for action in special if action in direct] or special:
            offer(world.name(action.means.id if action.means else ""), plan.probability, evidence_of(action.affordance))
        for action in (action for action in actions if action in direct and not special):
            acted_on = action.touched[0].id if action.touched else action.outcomes[0][0].thing
            offer(world.name(acted_on), plan.probability, evidence_of(action.affordance))
    attempt = found[0][1]
    others = [
        action
        for action in attempt.explainer.open_actions()
        if action.means and action.affordance.way and plans[0].steps
    ]
    scores = [attempt.chance(action, 0) * math.prod(a.prior for a in action.assumptions) for action in others]
    for score, action in sorted(zip(scores, others, strict=True), key=lambda pair: -pair[0]):
        name = attempt.goal.world.name(action.means.id if action.means else "")
        offer(name, min(round(score, 4), plans[-1].probability), evidence_of(action.affordance))
    return list(best.values())
