"""A tree as py_trees behaviours that call the user's functions."""

from collections.abc import Callable, Mapping
from functools import partial

from affordkit.engine.exports.trees.nodes import AWAITS, Check, Expect, Group, Node, leaves
from affordkit.engine.world.literals import ONE_PLACE_AT_A_TIME, Literal, Variable
from affordkit.schema.answer import Step
from affordkit.schema.errors import InputError, needs_extra
from affordkit.schema.graph import ROBOT
from affordkit.schema.planning import Condition

with needs_extra("planning"):
    from py_trees.behaviour import Behaviour
    from py_trees.common import Status
    from py_trees.composites import Selector, Sequence

Skill = Callable[[Step], bool | Status]
Sensor = Callable[[Condition], bool | None]


class _Leaf(Behaviour):
    def __init__(self, name: str, work: Callable[[], Status]) -> None:
        super().__init__(name)
        self._work = work

    def update(self) -> Status:
        return self._work()


class TreeRunner:
    """What the sensor cannot tell is answered from the scene and from the chains that have ended since."""

    def __init__(self, skills: Mapping[str, Skill], confirm: Skill | None, sense: Sensor | None) -> None:
        if not isinstance(skills, Mapping):
            raise InputError("skills gives a function for each verb", mend="Try dict.fromkeys(tree.verbs, function)")
        self._skills = {verb.replace("_", " "): skill for verb, skill in skills.items()}
        self._confirm, self._sensor = confirm, sense
        self._made: dict[Variable, Literal] = {}

    def root(self, tree: Group) -> Behaviour:
        steps = [leaf for leaf in leaves(tree) if isinstance(leaf, Step)]
        if missing := sorted({step.verb for step in steps if step.actor == ROBOT} - self._skills.keys()):
            mend = "Give a function for each, or list it under the robot's `lacks`"
            raise InputError(f"the tree needs the skills {', '.join(missing)}", mend=mend)
        if not self._confirm and (awaited := next((step for step in steps if step.actor != ROBOT), None)):
            raise InputError(f"the tree waits for '{awaited}'", mend="Give `confirm`, which says if that has happened")
        return self._behaviour(tree)

    def _behaviour(self, node: Node) -> Behaviour:
        if isinstance(node, Group):
            composite = Sequence if node.kind == "Sequence" else Selector
            return composite(node.name, memory=True, children=[self._behaviour(child) for child in node.children])
        if isinstance(node, Check):
            return _Leaf(f"{node.condition}?", partial(self._check, node))
        if isinstance(node, Expect):
            return _Leaf(f"expect {node.condition}", partial(self._expect, node))
        return _Leaf(str(node), partial(self._act, node))

    def _act(self, step: Step) -> Status:
        skill = self._skills[step.verb] if step.actor == ROBOT else self._confirm
        result = skill(step) if skill else None
        if isinstance(result, Status):
            return result
        if result not in (True, False):
            raise InputError(f"the function for '{step}' gave {result!r}", mend="Return True, False or a Status")
        return _status(bool(result))

    def _check(self, check: Check) -> Status:
        truth = self._sense(check.condition)
        if truth is None and check.literal:
            effect = self._made.get(check.literal.variable)
            truth = check.literal.follows_from(effect) if effect else check.at_start
        return _status(not check.strict if truth is None else truth)

    def _expect(self, expect: Expect) -> Status:
        if not expect.is_note and self._sense(expect.condition) is False:
            return Status.FAILURE
        # A new place implies that the old one was left.
        if expect.literal.state not in ONE_PLACE_AT_A_TIME or expect.literal.value:
            self._made[expect.literal.variable] = expect.literal
        return Status.SUCCESS

    def _sense(self, condition: Condition) -> bool | None:
        truth = self._sensor(condition) if self._sensor and condition.state != AWAITS else None
        if truth not in (True, False, None):
            raise InputError(f"`sense` gave {truth!r} for '{condition}'", mend="Return True, False or None")
        return None if truth is None else bool(truth)


def _status(succeeded: bool) -> Status:
    return Status.SUCCESS if succeeded else Status.FAILURE
