"""A goal, a scene and a robot as a PDDL domain and problem."""

from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from affordkit.engine.exports.files import sealed, write_files
from affordkit.engine.exports.pddl.full_grounding import full_task, relevant_task
from affordkit.engine.exports.pddl.ground_actions import GroundTask
from affordkit.engine.exports.pddl.own_plan import own_plan
from affordkit.engine.exports.pddl.plan_files import OwnAction, read_plan
from affordkit.engine.exports.pddl.replay import rules_of
from affordkit.engine.exports.pddl.schema_folding import LiftedTask
from affordkit.engine.exports.pddl.strips import Form, domain_text, problem_text
from affordkit.engine.planning.planner import Resolution
from affordkit.engine.planning.task import cost_of
from affordkit.engine.world.collector import collector_paused
from affordkit.engine.world.literals import Literal
from affordkit.schema.acting import NoPlanError
from affordkit.schema.answer import Answer, Step
from affordkit.schema.errors import InputError, did_you_mean, needs_extra
from affordkit.schema.planning import MAP_FORMAT, PlanMap

if TYPE_CHECKING:
    from unified_planning.model import InstantaneousAction, Problem


class PddlExport:
    """Every affordance that applies to the scene, at the costs that the engine's own search uses.

    The forms without costs have only the affordances that can serve the goal.
    """

    answer: Answer
    """The engine's own answer. A goal with no plan gives a problem with none."""
    domain: str
    problem: str
    complete: bool
    """False where it has only what can serve the goal or, in a large scene, only the handiest tools and places."""
    choices: int
    """How many choices of objects the goal leaves ("a cup"). Each is a problem of its own, the best first."""

    @collector_paused()
    def __init__(self, resolution: Resolution, *, choice: int = 0, form: Form = Form.COSTS) -> None:
        self.answer, self._form = resolution.answer, form
        attempts = list(dict.fromkeys([*(attempt for _, attempt in resolution.found), *resolution.attempts]))
        if not attempts:
            raise NoPlanError(self.answer)
        self.choices = len(attempts)
        if not isinstance(choice, int) or not 0 <= choice < self.choices:
            raise InputError(f"the goal's choices of objects are numbered from 0 to {self.choices - 1}")
        attempt = attempts[choice]
        self._course = next((course for course, a in resolution.found if a is attempt), None)
        # Where the engine has no plan, the user's own actions may make any of the others matter.
        course = self._course
        is_narrowed = form is not Form.COSTS and course is not None
        task, relevance, self.complete = (
            relevant_task(attempt, course) if course and is_narrowed else full_task(attempt, course)
        )
        self._ground = GroundTask(task, relevance)
        if is_narrowed and form is Form.DURATIVE:
            self._ground.drop_the_impossible()
        self._lifted = lifted = LiftedTask(self._ground, costs=form is Form.COSTS)
        objects = lifted.typed_objects()
        in_actions = {word for s in lifted.schemas for atom in (*s.needs, *s.adds, *s.deletes) for word in atom[1:]}
        constants = {name: type_ for name, type_ in objects.items() if name in in_actions}
        scope = " for one goal" if is_narrowed else "" if self.complete else ", with its handiest tools and places"
        comment = f"What the robot can do in one scene{scope}."
        self.domain = domain_text(lifted.schemas, lifted.words.predicates, constants, form, comment=comment)
        others = {name: type_ for name, type_ in objects.items() if name not in constants}
        self.problem = problem_text(others, lifted.start, lifted.goal, form, comment=self.answer.reading)

    @cached_property
    def map(self) -> PlanMap:
        """Leads from the names in the problem back to the scene."""
        ids = {name: self._ground.world.spoken(id_) for id_, name in self._lifted.objects.items()}
        rules = rules_of(self._lifted.schemas, self._lifted.start, self._lifted.goal)
        return PlanMap.model_construct(format=MAP_FORMAT, objects=ids, calls=self._lifted.calls, rules=rules)

    @cached_property
    def plan(self) -> tuple[str, ...] | None:
        """The engine's best plan as actions of this problem; None if it has none."""
        return tuple(f"({call})" for call in own_plan(self._lifted, self._course)) if self._course else None

    def name(self, id_: str) -> str:
        """What the problem calls an object of the scene."""
        if id_ not in self._lifted.objects:
            raise InputError(f"no object has the id '{id_}'", mend=did_you_mean(id_, self._lifted.objects))
        return self._lifted.objects[id_]

    def steps(self, plan: Any, *, own: OwnAction | None = None, check: bool = True) -> list[Step]:
        """A planner's plan as steps: from its text, its lines, its Path or a plan of unified-planning.

        It is refused unless it can be carried out and reaches the goal. That is not checked if it has actions of
        your `own`, whose effects are unknown here. For a piece of a plan, pass `check=False`.
        """
        return [step for call in read_plan(self.map, plan, own=own, check=check) for step in call.steps]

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
        if self._form is not Form.COSTS:
            return problem
        costs = {problem.action(schema.name): schema.cost for schema in self._lifted.schemas}
        problem.clear_quality_metrics()
        problem.add_quality_metric(MinimizeActionCosts(costs, default=cost_of(1, steps=1)))
        return problem

    def add_effects(self, problem: "Problem", action: "InstantaneousAction", id_: str, /, **states: bool) -> None:
        """Let an action of your own set states of an object, with all the predicates that go with them."""
        if self._form is Form.DURATIVE:
            raise InputError("add_effects serves only instantaneous actions", mend="Export without durative=True")
        self.name(id_)
        plain = [name for name, entry in self._ground.world.graph.states.items() if not entry.relation]
        for state, value in states.items():
            if state not in plain or not isinstance(value, bool):
                raise InputError(f"'{state}' is no state that is true or false", mend=did_you_mean(state, plain))
            for fluents, holds in zip(self._ground.effects(Literal(id_, state, value)), (True, False), strict=True):
                for predicate, *names in map(self._lifted.atom, fluents):
                    if problem.has_fluent(predicate):
                        action.add_effect(problem.fluent(predicate)(*map(problem.object, names)), holds)
        for (flag,) in map(self._lifted.atom, self._ground.flags):
            action.add_effect(problem.fluent(flag)(), False)
        if problem.has_fluent("idle"):
            action.add_precondition(problem.fluent("idle")())
