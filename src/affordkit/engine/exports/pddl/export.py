"""A goal, a scene and a robot as a PDDL domain and problem."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from affordkit.engine.execution.keys import action_key
from affordkit.engine.exports.files import sealed, write_files
from affordkit.engine.exports.pddl.full_grounding import widened
from affordkit.engine.exports.pddl.ground_actions import GroundAction, GroundTask
from affordkit.engine.exports.pddl.plan_files import OwnAction, read_plan
from affordkit.engine.exports.pddl.schema_folding import LiftedTask
from affordkit.engine.exports.pddl.strips import domain_text, problem_text
from affordkit.engine.planning.planner import Attempt, Resolution
from affordkit.engine.planning.plans import in_natural_order
from affordkit.engine.planning.search import Solution
from affordkit.engine.planning.task import Operator, cost_of
from affordkit.engine.world.literals import Assumption, Literal
from affordkit.schema.acting import NoPlanError
from affordkit.schema.answer import Answer, Step
from affordkit.schema.errors import AffordkitError, InputError, did_you_mean, needs_extra
from affordkit.schema.planning import MAP_FORMAT, PlanMap

if TYPE_CHECKING:
    from unified_planning.model import InstantaneousAction, Problem


class PddlExport:
    """Every affordance that applies to the scene, at the costs that the engine's own search uses."""

    answer: Answer
    """The engine's own answer. A goal with no plan gives a problem with none."""
    domain: str
    problem: str
    map: PlanMap
    choices: int
    """How many choices of objects the goal leaves ("a cup"). Each is a problem of its own, the best first."""

    def __init__(self, resolution: Resolution, *, choice: int = 0) -> None:
        self.answer = resolution.answer
        attempts = list(dict.fromkeys([*(attempt for _, attempt in resolution.found), *resolution.attempts]))
        if not attempts:
            raise NoPlanError(self.answer)
        self.choices = len(attempts)
        if not isinstance(choice, int) or not 0 <= choice < self.choices:
            raise InputError(f"the goal's choices of objects are numbered from 0 to {self.choices - 1}")
        attempt = attempts[choice]
        self._found = next(((solution, a) for solution, a in resolution.found if a is attempt), None)
        self._ground = GroundTask(*widened(attempt.target, attempt.relevance.binder.skills, attempt.relevance.chance))
        self._lifted = lifted = LiftedTask(self._ground)
        objects = lifted.typed_objects()
        in_actions = {word for s in lifted.schemas for atom in (*s.needs, *s.adds, *s.deletes) for word in atom[1:]}
        constants = {name: type_ for name, type_ in objects.items() if name in in_actions}
        comment = "What the robot can do in one scene."
        self.domain = domain_text(lifted.schemas, lifted.words.predicates, constants, comment=comment)
        others = {name: type_ for name, type_ in objects.items() if name not in constants}
        self.problem = problem_text(others, lifted.start, lifted.goal, comment=self.answer.reading)
        ids = {name: self._ground.world.spoken(id_) for id_, name in lifted.objects.items()}
        self.map = PlanMap.model_construct(format=MAP_FORMAT, objects=ids, calls=lifted.calls)

    @cached_property
    def plan(self) -> tuple[str, ...] | None:
        """The engine's best plan as actions of this problem; None if it has none."""
        return tuple(f"({call})" for call in self._calls(*self._found)) if self._found else None

    def name(self, id_: str) -> str:
        """What the problem calls an object of the scene."""
        if id_ not in self._lifted.objects:
            raise InputError(f"no object has the id '{id_}'", mend=did_you_mean(id_, self.map.objects.values()))
        return self._lifted.objects[id_]

    def steps(self, plan: Any, *, own: OwnAction | None = None) -> list[Step]:
        """A planner's plan as steps: from its text, its lines, its Path or a plan of unified-planning."""
        return [step for call in read_plan(self.map, plan, own=own) for step in call.steps]

    def write(self, folder: str | PathLike[str], *, force: bool = False) -> list[Path]:
        """Write domain.pddl, problem.pddl and map.json. Only with `force` do they replace what someone wrote."""
        names = self.map.model_dump_json(indent=1, exclude_defaults=True) + "\n"
        texts = {"domain.pddl": sealed(self.domain), "problem.pddl": sealed(self.problem), "map.json": names}
        return write_files({Path(folder).expanduser() / name: text for name, text in texts.items()}, force=force)

    def to_unified_planning(self) -> "Problem":
        """A new problem at each call. An action that is added to it costs as much as a step that never fails."""
        with needs_extra("planning"):
            from unified_planning.io import PDDLReader
            from unified_planning.model.metrics import MinimizeActionCosts
        problem = PDDLReader().parse_problem_string(self.domain, self.problem)
        costs = {problem.action(schema.name): schema.cost for schema in self._lifted.schemas}
        problem.clear_quality_metrics()
        problem.add_quality_metric(MinimizeActionCosts(costs, default=cost_of(1, steps=1)))
        return problem

    def add_effects(self, problem: "Problem", action: "InstantaneousAction", id_: str, /, **states: bool) -> None:
        """Let an action of your own set states of an object, with all the twin predicates that go with them."""
        self.name(id_)
        plain = [name for name, entry in self._ground.world.graph.states.items() if not entry.relation]
        for state, value in states.items():
            if state not in plain or not isinstance(value, bool):
                raise InputError(f"'{state}' is no state that is true or false", mend=did_you_mean(state, plain))
            for facts, holds in zip(self._ground.effects(Literal(id_, state, value)), (True, False), strict=True):
                for predicate, *names in map(self._lifted.atom, facts):
                    if problem.has_fluent(predicate):
                        action.add_effect(problem.fluent(predicate)(*map(problem.object, names)), holds)
        if problem.has_fluent("idle"):
            action.add_precondition(problem.fluent("idle")())

    def _calls(self, solution: Solution, attempt: Attempt) -> Iterator[str]:
        ground, task = self._ground, attempt.task
        operators = in_natural_order(task, solution.operators)
        assumed = {assumption.fact for assumption in (task.replay(operators) or (0, []))[1]}
        assuming = {a.source.fact: a for a in ground.actions if isinstance(a.source, Assumption)}
        state = {fact for action in ground.actions for fact in action.needs if ground.holds_at_start(fact)}
        free = ground.free_hands
        for operator in operators:
            fitting = (a for a in ground.actions if _same(a, operator, task.facts) and state >= set(a.needs) - assumed)
            if not (action := next(fitting, None)):
                raise AffordkitError("the exported problem does not allow the engine's own plan. Please report this")
            for taken in [*(assuming[fact] for fact in action.needs if fact not in state), action]:
                yield from self._lifted.calls_of(taken, free)
                state = state.difference(taken.deletes).union(taken.adds)
                assumed.difference_update(taken.adds)
                free -= taken.hands_taken


def _same(action: GroundAction, operator: Operator, facts: Sequence[Literal]) -> bool:
    """Whether an action of the widened task is this operator of the engine's."""
    source = action.source
    if isinstance(source, Assumption) or source.outcome != operator.outcome:
        return False
    if source.way and operator.way:
        return source.way.affordance is operator.way.affordance and action_key(source.way) == action_key(operator.way)
    return not (source.way or operator.way) and action.adds[0] == facts[operator.adds.bit_length() - 1]
