"""A goal as a behaviour tree."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from affordkit.engine.execution.progress import Progress
from affordkit.engine.execution.replanning import Replanner
from affordkit.engine.exports.pddl.full_grounding import SEARCH_MEND
from affordkit.engine.exports.trees.contingencies import contingencies
from affordkit.engine.exports.trees.nodes import leaves, tree_of
from affordkit.engine.exports.trees.xml import xml_of
from affordkit.schema.acting import NoPlanError
from affordkit.schema.answer import Answer, Step
from affordkit.schema.errors import InputError
from affordkit.schema.graph import ROBOT

if TYPE_CHECKING:
    from py_trees.behaviour import Behaviour

    from affordkit.engine.exports.trees.runner import Sensor, Skill

MAX_FALLBACKS = 60


class BehaviourTree:
    """Each chain is its checks, its steps and its effects. Where one fails, a plan made for that case takes over."""

    answer: Answer
    """The plan that it tries first."""

    def __init__(self, replanner: Replanner, start: Progress, *, fallbacks: int) -> None:
        if not isinstance(fallbacks, int) or not 0 <= fallbacks <= MAX_FALLBACKS:
            raise InputError(f"a tree has from 0 to {MAX_FALLBACKS} fallbacks")
        start, plan = replanner.begin(start)
        self.answer = plan.answer
        if not plan.choice:
            raise NoPlanError(plan.answer)
        if plan.is_search:
            raise InputError("a tree cannot express a search for something whose place is not known", mend=SEARCH_MEND)
        self._root = tree_of(contingencies(replanner, start, plan, fallbacks), plan.choice.world(start))

    @property
    def verbs(self) -> list[str]:
        """The skills that it can call."""
        return sorted({leaf.verb for leaf in leaves(self._root) if isinstance(leaf, Step) and leaf.actor == ROBOT})

    def to_xml(self) -> str:
        """In BehaviorTree.CPP's format 4."""
        return xml_of(self._root)

    def to_py_trees(
        self, skills: "Mapping[str, Skill]", *, confirm: "Skill | None" = None, sense: "Sensor | None" = None
    ) -> "Behaviour":
        """A new tree, for one run.

        Each skill takes the step and gives True, False or a Status. `confirm` does so for a step by someone else.
        `sense` takes a Condition and gives True, False, or None if it cannot tell.
        """
        from affordkit.engine.exports.trees.runner import TreeRunner

        return TreeRunner(skills, confirm, sense).root(self._root)
