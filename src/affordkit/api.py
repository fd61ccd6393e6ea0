"""The public `Engine`, which joins knowledge, reasoning and perception."""

import threading
from collections import deque
from collections.abc import Hashable, Iterable, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal

from affordkit.engine.actions.capabilities import RobotSource
from affordkit.engine.execution.learning import Experience
from affordkit.engine.execution.monitor import Execution
from affordkit.engine.execution.progress import Progress
from affordkit.engine.execution.replanning import Replanner
from affordkit.engine.execution.saving import SAVE_FORMAT, load_progress
from affordkit.engine.planning.planner import Resolution
from affordkit.engine.world.imagined import ImaginedWorld
from affordkit.engine.world.loading import SceneSource, build_world, scene_document
from affordkit.kept_world import KeptWorld
from affordkit.knowledge.accepted import AcceptedEntries
from affordkit.knowledge.goal_log import Request, is_met, open_log
from affordkit.knowledge.graph import Graph, builtin_graph
from affordkit.knowledge.outcomes import OutcomeStore
from affordkit.knowledge.packs import MemoryStore, PackSource, load_pack
from affordkit.knowledge.stores import open_store
from affordkit.reasoner import Reasoner
from affordkit.schema.acting import Tally, Verdict
from affordkit.schema.answer import Answer, Candidate
from affordkit.schema.errors import InputError, first_line, needs_extra
from affordkit.schema.goal import Goal
from affordkit.schema.reader import Reader
from affordkit.schema.robot import Robot
from affordkit.schema.scene import Scene
from affordkit.schema.store import Store

if TYPE_CHECKING:
    from affordkit.engine.execution.given_plans import PlanSource
    from affordkit.engine.exports.pddl.domain import PddlDomain
    from affordkit.engine.exports.pddl.export import PddlExport
    from affordkit.engine.exports.trees.export import BehaviourTree
    from affordkit.knowledge.facts import FactStore
    from affordkit.perception import Perceiver
    from affordkit.perception.goals import Wanted
    from affordkit.perception.viewer import View, Viewer
    from affordkit.perception.watching import Watch
    from affordkit.schema.draft import LanguageModel
    from affordkit.schema.segmenter import Segmenter
    from affordkit.schema.text_embedder import TextEmbedder

MAX_PLANS = 50


class Engine:
    """Answers goals for one robot. It is safe to share between threads."""

    def __init__(
        self,
        *,
        robot: RobotSource = None,
        packs: Iterable[PackSource] | str | PathLike[str] = (),
        store: Store | str | None = None,
        perceiver: "Perceiver | Mapping[str, Any] | None" = None,
        segmenter: "Segmenter | str | PathLike[str] | None" = None,
        facts: "FactStore | Literal[False] | None" = None,
        embedder: "TextEmbedder | Literal[False] | None" = None,
        outcomes: str | PathLike[str] | Literal[False] | None = None,
        reader: Reader | None = None,
        language_model: "LanguageModel | None" = None,
        goal_log: bool | None = None,
    ) -> None:
        """`robot` is a built-in name, a file or a mapping. `packs` come after the store's, and override them.

        `facts`, `embedder` and the file of `outcomes` default to those of AFFORDKIT_HOME. False does without.
        `reader` reads goal texts in place of the built-in grammar. A `language_model` reads those that the reader
        refuses. `goal_log` keeps the goals that get no plan, and defaults to AFFORDKIT_GOAL_LOG.
        """
        self._robot, self._perceiver_option, self._segmenter_option = robot, perceiver, segmenter
        self._packs = [load_pack(pack) for pack in ([packs] if isinstance(packs, str | PathLike) else packs)]
        self._store, self._accepted = open_store(store), AcceptedEntries()
        self._lock, self._goal_log = threading.Lock(), open_log(goal_log)
        self._built: tuple[Hashable, Reasoner] | None = None
        self._perceiver: tuple[Graph, Perceiver] | None = None
        self._questioned: deque[tuple[Scene | None, View, bool]] = deque(maxlen=4)
        self._segmenter: tuple[Segmenter | None] | None = None
        self._sources, self._reader, self._language_model = _sources(facts, embedder), reader, language_model
        self._experience = Experience(
            None if outcomes is False else OutcomeStore(outcomes),
            self.robot,
            is_named=self._reasoner().capabilities.is_named,
        )

    @property
    def graph(self) -> Graph:
        return self._reasoner().graph

    @property
    def robot(self) -> Robot:
        return self._reasoner().capabilities.robot

    def ask(
        self,
        goal: str | Goal,
        *,
        scene: SceneSource | None = None,
        image: Any = None,
        detections: Any = None,
        depth: Any = None,
        camera: Any = None,
        k: int = 5,
    ) -> Answer:
        """The `k` best distinct plans, or why there are none.

        With neither a scene nor an image, the answer is in terms of classes. An image is a path, a PIL image or an
        array; it is searched unless `scene` or `detections` already says what is in it. With its `depth` image and
        the `camera`'s fx, fy, cx and cy, steps get a `position` and a `normal`.
        """
        answer = self._answer(goal, scene, image, detections, depth, camera, k)
        self._log(goal, answer.scene if scene is None else scene, answer)
        return answer

    def _log(self, goal: str | Goal, scene: SceneSource | None, answer: Answer) -> None:
        if self._goal_log and not is_met(answer):
            given = None if scene is None else scene_document(scene).validated(Scene)
            self._goal_log.add(Request.model_construct(goal=goal, scene=given, robot=self.robot))

    def _answer(
        self, goal: str | Goal, scene: SceneSource | None, image: Any, detections: Any, depth: Any, camera: Any, k: int
    ) -> Answer:
        _check_goal(goal)
        _check_count(k)
        reasoner = self._reasoner()
        if image is None:
            if detections is not None:
                raise InputError("detections need their image", mend="Give the image too")
            if depth is not None or camera is not None:
                raise InputError("depth and a camera need their image", mend="Give the image too")
            return self._resolve(reasoner, goal, scene, k).answer
        option = self._perceiver_option
        if scene is not None and (detections is not None or (isinstance(option, Mapping) and option.get("rules"))):
            raise InputError("with a scene, detections and spatial rules would go unused", mend="Leave out the scene")
        viewer = self._viewer(reasoner.graph)
        view = viewer.view(image, depth, camera)
        if scene is not None:
            answer = self._resolve(reasoner, goal, scene, k).answer
            given = scene_document(scene).validated(Scene)
            return self._pointed(answer.model_copy(update={"scene": given}), view, detected=False)
        wanted = viewer.wanted(reasoner.labels(goal), self._resolve(reasoner, goal, None, 1).answer, goal)
        if not (wanted.classes or wanted.is_vague):
            return self._resolve(reasoner, goal, [], k).answer

        def answered(sought: "Wanted") -> Answer:
            seen = viewer.scene(view, sought, detections)
            return self._resolve(reasoner, goal, seen, k).answer.model_copy(update={"scene": seen})

        answer = answered(wanted)
        if wider := viewer.widened(wanted, answer, goal):
            wanted, answer = wider, answered(wider)
        if wanted.is_vague and isinstance(goal, str):
            answer = viewer.suggesting(answer, view, goal, reasoner.rank, detected=detections is None)
        return self._pointed(answer, view, detected=detections is None)

    def watch(self, goal: str | Goal, *, scene: SceneSource | None = None, k: int = 5) -> "Watch":
        """Follow what a goal could use through a camera's frames. What `scene` lists keeps its id when it is seen."""
        _check_count(k)
        reasoner = self._reasoner()
        viewer = self._viewer(reasoner.graph)
        from affordkit.perception.watching import Watch

        wanted = viewer.wanted(reasoner.labels(_check_goal(goal)), self._resolve(reasoner, goal, None, 1).answer, goal)
        known = None if scene is None else scene_document(scene).validated(Scene)
        return Watch(viewer, wanted, lambda seen: self._resolve(self._reasoner(), goal, seen, k).answer, known)

    def reply(self, answer: Answer, text: str, *, scene: SceneSource | None = None, k: int = 5) -> Answer:
        """Go on from an answer's `question` with what the person said: "the left one".

        Give the scene that the goal was asked in. For an image, the answer has it.
        """
        if not isinstance(answer, Answer) or not isinstance(text, str):
            raise InputError("reply takes the answer that asked, and a text")
        _check_count(k)
        reasoner, scene = self._reasoner(), answer.scene if scene is None else scene
        if scene is None and answer.question and any(option.objects for option in answer.question.options):
            raise InputError("the question is about a scene", mend="Give that scene again")
        world = ImaginedWorld(reasoner.graph) if scene is None else build_world(reasoner.graph, scene)
        found = reasoner.reply(answer, text, world, k=k, chance=self._experience.chance())
        found = found.model_copy(update={"scene": answer.scene})
        asked = next((each for each in reversed(list(self._questioned)) if each[0] == answer.scene), None)
        return self._pointed(found, asked[1], detected=asked[2]) if asked else found

    def rank(self, goal: str, objects: Sequence[str]) -> list[Candidate]:
        """Every one of the objects, the one that serves the goal best first, with the evidence."""
        return self._reasoner().rank(goal, objects)

    def labels(self, goal: str | Goal) -> list[str]:
        """The classes to look for in an image: the goal's own objects, then whatever could serve it."""
        return self._reasoner().labels(goal)

    def execute(self, goal: str | Goal, *, scene: SceneSource, retries: int = 2, max_replans: int = 20) -> Execution:
        """Keep track while you carry out a goal: report each step, and get the next. The outcomes are learned from."""
        replanner = Replanner(self._reasoner, _check_goal(goal), self._experience.chance())
        start = Progress.of(replanner.graph, scene)
        execution = Execution(replanner, self._experience, start, retries=retries, max_replans=max_replans)
        self._log(goal, scene, execution.answer)
        return execution

    def world(self, scene: SceneSource | None = None, *, name: str | None = None) -> KeptWorld:
        """A world that is kept from one goal to the next. With a `name` it is stored in AFFORDKIT_HOME.

        The scene is what it starts from. It is passed over where a world of that name is stored already.
        """
        return KeptWorld(self._reasoner, self._experience, scene, name)

    def resume(self, saved: Mapping[str, Any]) -> Execution:
        """Go on from what `Execution.save` gave, under this engine's robot and packs."""
        if not isinstance(saved, Mapping) or saved.get("format") != SAVE_FORMAT:
            raise InputError(f"this is no saved execution of format {SAVE_FORMAT}", mend="Give what `save` gave")
        try:
            goal = saved["goal"] if isinstance(saved["goal"], str) else Goal.model_validate(saved["goal"])
            replanner = Replanner(self._reasoner, goal, self._experience.chance())
            progress, first = load_progress(replanner.graph, saved["progress"])
            if saved["has_begun"]:
                replanner.take_up(first)
            bounds = {name: saved[name] for name in ("retries", "max_replans")}
            return Execution(replanner, self._experience, progress, saved=saved, **bounds)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise InputError(f"the saved execution is damaged: {type(error).__name__} {first_line(error)}") from error

    def check(self, plan: "PlanSource", *, scene: SceneSource, goal: str | Goal | None = None) -> Verdict:
        """Whether this robot can and may carry out a plan in a scene and, given a goal, whether that meets it."""
        from affordkit.engine.execution.validator import check_plan

        goal = None if goal is None else _check_goal(goal)
        return check_plan(self._reasoner(), plan, scene, goal, self._experience.chance())

    def report(
        self, affordance: str, *objects: str, succeeded: bool, scene: SceneSource | None = None, excused: bool = False
    ) -> None:
        """Learn how a chain went outside `execute`. The objects are ids of the scene; with none, they are classes.

        A failure is `excused` if its cause is known and lies elsewhere. It then lowers no probability.
        """
        from affordkit.engine.execution.reports import report

        report(self._reasoner(), self._experience, affordance, objects, scene, succeeded=succeeded, excused=excused)

    def outcomes(self, *, affordance: str | None = None, object: str | None = None) -> list[Tally]:
        """What this robot has learned, with the probabilities that follow from it."""
        return self._experience.tallies(self.graph, affordance=affordance, object=object)

    def reset_outcomes(self, *, affordance: str | None = None, object: str | None = None) -> int:
        """Forget what `outcomes` lists, and give the number of its rows."""
        return self._experience.forget(self.outcomes(affordance=affordance, object=object))

    def to_pddl(
        self, goal: str | Goal, *, scene: SceneSource, choice: int = 0, costs: bool = True, durative: bool = False
    ) -> "PddlExport":
        """A domain and a problem. Raises NoPlanError if the goal is not understood or its objects are not clear."""
        from affordkit.engine.exports.pddl.export import PddlExport
        from affordkit.engine.exports.pddl.strips import Form

        if scene is None:
            raise InputError("a PDDL problem needs a scene", mend="Without one, export the domain alone")
        resolution = self._resolve(self._reasoner(), _check_goal(goal), scene, 1)
        return PddlExport(resolution, choice=choice, form=Form.of(costs=costs, durative=durative))

    def to_pddl_domain(
        self, *, only: Iterable[str] | str = (), costs: bool = True, durative: bool = False
    ) -> "PddlDomain":
        """One domain for every scene, within this robot's skills. `only` names the packs whose affordances it has."""
        from affordkit.engine.exports.pddl.domain import PddlDomain
        from affordkit.engine.exports.pddl.strips import Form

        reasoner, form = self._reasoner(), Form.of(costs=costs, durative=durative)
        return PddlDomain(reasoner.graph, reasoner.capabilities, [only] if isinstance(only, str) else list(only), form)

    def to_tree(self, goal: str | Goal, *, scene: SceneSource, fallbacks: int = 12) -> "BehaviourTree":
        """The best plan, with new plans for its likeliest failures. Raises NoPlanError if there is no plan."""
        from affordkit.engine.exports.trees.export import BehaviourTree

        replanner = Replanner(self._reasoner, _check_goal(goal), self._experience.chance())
        return BehaviourTree(replanner, Progress.of(replanner.graph, scene), fallbacks=fallbacks)

    def _resolve(self, reasoner: Reasoner, goal: str | Goal, scene: SceneSource | None, k: int) -> Resolution:
        world = ImaginedWorld(reasoner.graph) if scene is None else build_world(reasoner.graph, scene)
        return reasoner.resolve(goal, world, k=k, chance=self._experience.chance())

    def _reasoner(self) -> Reasoner:
        revision = self._store.revision(), self._accepted.revision()
        with self._lock:
            if self._built is None or self._built[0] != revision:
                is_builtin = isinstance(self._store, MemoryStore) and self._store.is_builtin and not self._packs
                stored = self._store.snapshot()
                graph = self._accepted.graph(stored, self._packs)
                graph = graph or (builtin_graph() if is_builtin else Graph([*stored, *self._packs]))
                reasoner = Reasoner(
                    graph, self._robot, sources=self._sources, reader=self._reader, language_model=self._language_model
                )
                self._built = revision, reasoner
            return self._built[1]

    def _perceiver_for(self, graph: Graph) -> "Perceiver":
        from affordkit.perception import Perceiver

        option = self._perceiver_option
        if option is not None and not isinstance(option, Mapping):
            return option
        with self._lock:
            if self._perceiver is None or self._perceiver[0] is not graph:
                self._perceiver = graph, Perceiver(graph, **(option or {}))
            return self._perceiver[1]

    def _pointed(self, answer: Answer, view: "View", *, detected: bool) -> Answer:
        """The frame of a question is kept for a while, so that the plans after its reply get their points too."""
        if answer.question:
            self._questioned.append((answer.scene, view, detected))
        return self._viewer(self.graph).pointed(answer, view, detected=detected)

    def _viewer(self, graph: Graph) -> "Viewer":
        with needs_extra("vision"):
            from affordkit.perception.parts import open_segmenter
            from affordkit.perception.viewer import Viewer

        with self._lock:
            self._segmenter = self._segmenter or (open_segmenter(self._segmenter_option),)
        return Viewer(graph, self._perceiver_for(graph), self._segmenter[0])


def _check_count(k: int) -> None:
    if type(k) is not int or not 1 <= k <= MAX_PLANS:
        raise InputError(f"k is the number of plans, a whole number from 1 to {MAX_PLANS}")


def _check_goal(goal: str | Goal) -> str | Goal:
    if not isinstance(goal, str | Goal):
        raise InputError(f"a goal is a text or a Goal, not {type(goal).__name__}")
    return goal


def _sources(
    facts: "FactStore | Literal[False] | None", embedder: "TextEmbedder | Literal[False] | None"
) -> "tuple[FactStore | None, TextEmbedder | None] | None":
    """None leaves both to be found when a ranking first needs them."""
    if facts is None and embedder is None:
        return None
    from affordkit.knowledge.facts import FactStore
    from affordkit.ranking.defaults import default_embedder

    facts = FactStore() if facts is None else facts
    embedder = default_embedder() if embedder is None else embedder
    return None if facts is False else facts, None if embedder is False else embedder
