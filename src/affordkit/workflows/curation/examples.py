"""Asks one graph the packs' example questions, so that two graphs can be compared."""

from collections.abc import Iterator

from affordkit.engine.world.imagined import ImaginedWorld
from affordkit.engine.world.loading import SceneSource, build_world
from affordkit.engine.world.state import World
from affordkit.knowledge.goal_log import Request
from affordkit.knowledge.graph import Graph
from affordkit.reasoner import Reasoner
from affordkit.schema.answer import Answer
from affordkit.schema.draft import Finding
from affordkit.schema.errors import InputError
from affordkit.schema.goal import Goal
from affordkit.schema.pack import Example
from affordkit.schema.reader import Unread
from affordkit.schema.robot import Robot
from affordkit.workflows.lint import example_faults

_LISTED = 8


class Examiner:
    """It leaves out the fact store and learned outcomes: a trial is about the packs alone."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._reasoners: dict[str, Reasoner] = {}
        self._answers: dict[str, Answer | InputError] = {}

    def ask(self, goal: str | Goal, scene: SceneSource | None = None, robot: Robot | str | None = None) -> Answer:
        return self._reasoner(robot).resolve(goal, self._world(scene), k=5).answer

    def unread(self, request: Request) -> Unread | None:
        """Why its words cannot be read, if so."""
        try:
            self._reasoner(request.robot).read(request.goal, self._world(request.scene))
        except Unread as error:
            return error
        return None

    def is_command(self, text: str) -> bool:
        return not self.graph.names.named(text) and self.ask(text).goal is not None

    def answer(self, example: Example | Request) -> Answer | InputError:
        if (key := example.model_dump_json()) not in self._answers:
            try:
                self._answers[key] = self.ask(example.goal, example.scene, example.robot)
            except InputError as error:
                self._answers[key] = error
        return self._answers[key]

    def _reasoner(self, robot: Robot | str | None) -> Reasoner:
        if repr(robot) not in self._reasoners:
            self._reasoners[repr(robot)] = Reasoner(self.graph, robot, sources=(None, None))
        return self._reasoners[repr(robot)]

    def _world(self, scene: SceneSource | None) -> World:
        return ImaginedWorld(self.graph) if scene is None else build_world(self.graph, scene)


def gist(answer: Answer | InputError) -> str:
    if isinstance(answer, InputError):
        return f"an error ({answer.problem})"
    if not answer.plans:
        return str(answer.status).replace("_", " ")
    return " > ".join(map(str, answer.plans[0].steps)) or "nothing to do"


def changed_examples(before: Examiner, after: Examiner) -> Iterator[Finding]:
    examples = [(pack, example) for pack in before.graph.packs for example in pack.examples]
    changes = []
    for pack, example in examples:
        old, new = before.answer(example), after.answer(example)
        labels = ", ".join(thing.label for thing in example.scene.objects) if example.scene else ""
        question = f"'{example.goal}' ({labels and f'with {labels}; '}pack {pack.name})"
        if gist(old) != gist(new):
            breaks = _fails(example, new) and not _fails(example, old) and bool(_ways(old) or _ways(new))
            text = f"{question} would {'fail' if breaks else 'change'}. With it: {gist(new)}. Without: {gist(old)}"
            changes.append(Finding(level="warning" if breaks else "note", kind="examples", text=text))
        elif _ways(old) != _ways(new):
            text = f"{question} keeps its best plan, but its other plans change"
            changes.append(Finding(level="note", kind="examples", text=text))
    changes.sort(key=lambda finding: finding.level != "warning")
    yield from changes[:_LISTED]
    if len(changes) > _LISTED:
        yield Finding(level="note", kind="examples", text=f"{len(changes)} examples change in all")
    if not changes:
        yield Finding(level="ok", kind="examples", text=f"all {len(examples)} example questions keep their answers")


def _fails(example: Example, answer: Answer | InputError) -> bool:
    return isinstance(answer, InputError) or any(example_faults(example, answer))


def _ways(answer: Answer | InputError) -> list[list[str]]:
    return [] if isinstance(answer, InputError) else [list(map(str, plan.steps)) for plan in answer.plans]
