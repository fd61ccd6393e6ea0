"""The public face of a world that an engine keeps."""

from collections.abc import Callable

from affordkit.engine.execution.learning import Experience
from affordkit.engine.execution.memory import Memory
from affordkit.engine.execution.monitor import Execution
from affordkit.engine.execution.progress import Progress
from affordkit.engine.execution.replanning import Replanner
from affordkit.engine.world.loading import SceneSource
from affordkit.engine.world.observations import Observed, as_mapping
from affordkit.reasoner import Reasoner
from affordkit.schema.answer import Answer
from affordkit.schema.errors import InputError
from affordkit.schema.goal import Goal
from affordkit.schema.scene import Scene


class KeptWorld:
    """What one robot knows of its surroundings. Each execution starts from it, and updates it as it goes.

    It belongs to one thread, and runs one goal at a time. `Engine.world` makes one.
    """

    def __init__(
        self, reasoner: Callable[[], Reasoner], experience: Experience, scene: SceneSource | None, name: str | None
    ) -> None:
        self._reasoner, self._experience, self._memory = reasoner, experience, Memory(name)
        self._built: tuple[Scene, Progress] | None = None
        if self._memory.is_empty:
            if scene is None:
                raise InputError("this world is not known yet", mend="Give the scene that it starts from")
            self._memory.keep(Progress.of(reasoner().graph, scene).world)

    @property
    def scene(self) -> Scene:
        """As it is remembered. Give it to `check` or to an export."""
        if self._memory.is_empty:
            raise InputError("this world has been forgotten", mend="Make a new one from a scene")
        return self._memory.recalled(self._reasoner().graph)

    def ask(self, goal: str | Goal) -> Answer:
        reasoner = self._reasoner()
        world = self._recalled().world
        return reasoner.resolve(goal, world, k=1, chance=self._experience.chance()).answer

    def execute(self, goal: str | Goal, *, retries: int = 2, max_replans: int = 20) -> Execution:
        replanner = Replanner(self._reasoner, goal, self._experience.chance())
        execution = Execution(replanner, self._experience, self._start(), retries=retries, max_replans=max_replans)
        self.follow(execution)
        return execution

    def observe(self, observed: Observed) -> None:
        """Something was seen between goals."""
        world = self._start().seeing(observed).world
        self._memory.note_seen(world.graph, as_mapping(observed))
        self._memory.keep(world)

    def follow(self, execution: Execution) -> None:
        """Let a resumed execution update this world from now on."""
        execution.memory = self._memory

    def forget(self) -> None:
        """Delete all that is remembered, and its file."""
        self._memory.forget()
        self._built = None

    def _recalled(self) -> Progress:
        """It is built anew only if the graph or the memory has changed, or something has faded."""
        graph, scene = self._reasoner().graph, self.scene
        if not (self._built and self._built[1].world.graph is graph and self._built[0] == scene):
            self._built = scene, Progress.of(graph, scene)
        return self._built[1]

    def _start(self) -> Progress:
        progress = self._recalled()
        self._memory.start_from(progress.world)
        return progress
