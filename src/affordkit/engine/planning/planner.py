"""Answers a typed goal in a world: chooses objects, searches, and explains."""

import heapq
import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.goals.purposes import evidence_of
from affordkit.engine.goals.references import UnresolvedError
from affordkit.engine.goals.selection import Chooser
from affordkit.engine.planning.explain import Explainer
from affordkit.engine.planning.grounding import ground
from affordkit.engine.planning.plans import plan_of
from affordkit.engine.planning.relevance import Chance, Relevance, prior_chance
from affordkit.engine.planning.search import Budget, GaveUpError, Solution, best_solutions
from affordkit.engine.world.state import World
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language.verbalise import say_goal, say_ref
from affordkit.schema.answer import Answer, Candidate, Evidence, Plan, Rejection
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.goal import Goal
from affordkit.schema.reader import ParsedPurpose
from affordkit.schema.status import Status

ALTERNATIVES = 3
"""With no scene, how many classes are tried in the role of each way to the goal."""
_NEAREST_FIRST = (Status.SEARCH_LIMIT, Status.INFEASIBLE, Status.FORBIDDEN, Status.NOT_SEEN)


class Attempt:
    """The search for one choice of objects."""

    def __init__(self, target: GroundGoal, skills: Capabilities, chance: Chance) -> None:
        self.target = target
        binder = Binder(target.world, skills, target.limits)
        self.relevance = Relevance(binder, target.facts, chance=chance, alternatives=ALTERNATIVES)
        self.task = ground(target, self.relevance)
        self.gave_up = self.solved = False

    @cached_property
    def explainer(self) -> Explainer:
        return Explainer(self.target, self.relevance, self.task)

    def solutions(self, budget: Budget) -> Iterator[tuple[Solution, "Attempt"]]:
        try:
            for solution in best_solutions(self.task, budget):
                self.solved = True
                yield solution, self
        except GaveUpError:
            self.gave_up = True

    @property
    def status(self) -> Status:
        return (
            Status.SOLVED if self.solved else Status.SEARCH_LIMIT if self.gave_up else self.explainer.failure().status
        )


@dataclass(frozen=True, slots=True)
class Resolution:
    """An answer, with the searches behind its plans for those who export or carry them out."""

    answer: Answer
    found: tuple[tuple[Solution, Attempt], ...] = ()
    attempts: tuple[Attempt, ...] = ()


def resolve(
    goal: Goal,
    world: World,
    skills: Capabilities,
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
        attempts = tuple(Attempt(target, skills, chance) for target in chooser.targets())
    except UnresolvedError as error:
        return Resolution(answer(error.status, hints=[error.hint]))
    if goal.sought and not _can_be_fetched(world, chooser.candidates[0].object):
        return Resolution(answer(Status.SUGGESTED))
    budget = Budget()
    merged = heapq.merge(*(attempt.solutions(budget) for attempt in attempts), key=lambda pair: pair[0].cost)
    found = tuple(islice(merged, k))

    if chooser.contested and not _only_one_can_be_meant(attempts):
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
    if found:
        if not any(operator.way for operator in found[0][0].operators):
            found = found[:1]
        plans = [plan_of(attempt.target.world, attempt.task, solution) for solution, attempt in found]
        candidates = chooser.candidates or _candidates(found, plans)
        serving = {candidate.object for candidate in candidates} if not chooser.candidates else set()
        used = serving | {name for plan in plans for name in plan.means}
        rejected = [rejection for rejection in rejected if rejection.object not in used]
        return Resolution(answer(Status.SOLVED, rejected, plans=plans, candidates=candidates), found, attempts)

    nearest = min(attempts, key=lambda attempt: _NEAREST_FIRST.index(attempt.status))
    if nearest.gave_up:
        hint = "the search gave up, so a plan may still exist: ask for fewer things at once"
        return Resolution(answer(Status.SEARCH_LIMIT, rejected, hints=[hint]), (), attempts)
    failure = nearest.explainer.failure()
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


def _can_be_fetched(world: World, best: str) -> bool:
    """A thing to cut with is picked up. A thing to sit on is only pointed out, as is anything with no scene."""
    return not world.imagined and world.graph.can("held", True, world.things[best].grades)


def _only_one_can_be_meant(attempts: tuple[Attempt, ...]) -> bool:
    """Among detections, one that shows nothing to act on is passed over. Objects that a person listed never are."""
    rivals = [attempt for attempt in attempts if attempt.status is not Status.NOT_SEEN]
    return len(rivals) <= 1 and all(any(a.detected for a in attempt.target.assumptions) for attempt in attempts)


def _candidates(found: tuple[tuple[Solution, Attempt], ...], plans: list[Plan]) -> list[Candidate]:
    """What affords the goal: the means of its own ways, else of the ways that lead to them, else what they act on."""
    best: dict[str, Candidate] = {}

    def offer(name: str, score: float, evidence: Evidence) -> None:
        best.setdefault(name, Candidate(object=name, score=score, evidence=(evidence,)))

    for (solution, attempt), plan in zip(found, plans, strict=True):
        world, direct = attempt.target.world, set(attempt.explainer.open_ways())
        ways = [operator.way for operator in solution.operators if operator.way]
        special = [way for way in ways if way.means and way.affordance.way]
        for way in [way for way in special if way in direct] or special:
            offer(world.name(way.means.id if way.means else ""), plan.probability, evidence_of(way.affordance))
        for way in (way for way in ways if way in direct and not special):
            acted_on = way.touched[0].id if way.touched else way.outcomes[0][0].thing
            offer(world.name(acted_on), plan.probability, evidence_of(way.affordance))
    attempt = found[0][1]
    others = [way for way in attempt.explainer.open_ways() if way.means and way.affordance.way and plans[0].steps]
    scores = [attempt.relevance.chance(way, 0) * math.prod(a.prior for a in way.assumptions) for way in others]
    for score, way in sorted(zip(scores, others, strict=True), key=lambda pair: -pair[0]):
        name = attempt.target.world.name(way.means.id if way.means else "")
        offer(name, min(round(score, 4), plans[-1].probability), evidence_of(way.affordance))
    return list(best.values())
