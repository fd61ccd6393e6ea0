"""Joins reading, planning and ranking, for one state of the graph and one robot."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from affordkit.engine.actions.capabilities import Capabilities, RobotSource, resolve_robot
from affordkit.engine.goals.purposes import Purpose
from affordkit.engine.goals.readings import choose_reading, scene_names
from affordkit.engine.planning.planner import Resolution, resolve
from affordkit.engine.planning.relevance import Chance, prior_chance
from affordkit.engine.world.imagined import ImaginedWorld
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing, thing_of
from affordkit.knowledge import words
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language import EnglishReader
from affordkit.language.purposes import bare_purpose, is_one_purpose
from affordkit.schema.answer import Answer, Candidate
from affordkit.schema.errors import InputError
from affordkit.schema.goal import MAX_GOAL_LENGTH, Goal, Want
from affordkit.schema.reader import ParsedPurpose, Reader, Unread
from affordkit.schema.robot import Robot
from affordkit.schema.status import Status

if TYPE_CHECKING:
    from affordkit.knowledge.facts import FactStore
    from affordkit.ranking import Ranker
    from affordkit.schema.text_embedder import TextEmbedder

SUGGESTIONS = 8


class Reasoner:
    """Reads a goal, chooses a reading, plans for it, and suggests where there is no plan."""

    def __init__(
        self,
        graph: Graph,
        robot: RobotSource,
        *,
        sources: "tuple[FactStore | None, TextEmbedder | None] | None" = None,
        reader: Reader | None = None,
    ) -> None:
        self._sources = sources
        self.graph, self.capabilities, self._english = graph, resolve_robot(graph, robot), EnglishReader(graph)
        self._reader = self._english if reader is None else reader

    def read(self, goal: str | Goal, world: World) -> Goal:
        """Raises Unread, with hints, if the text is not a goal or could be either of two."""
        if isinstance(goal, Goal):
            return goal
        if len(goal) > MAX_GOAL_LENGTH:
            raise InputError(f"a goal has at most {MAX_GOAL_LENGTH:,} characters, and this has {len(goal):,}")
        return choose_reading(self._reader.read(goal, scene_names(world)), world)

    def purposes(self, goal: Goal) -> dict[str, ParsedPurpose]:
        """A goal's purposes are English whoever read the goal, and the planner takes them read."""
        return {text: self._english.read_purpose(text) for text in goal.purposes}

    def resolve(self, goal: str | Goal, world: World, *, k: int, chance: Chance = prior_chance) -> Resolution:
        try:
            typed = self.read(goal, world)
        except Unread as error:
            answer = Answer(status=error.status, reading="", hints=error.hints)
            is_open = error.unknown and not self._english.is_errand(str(goal))
            return Resolution(self._suggesting(answer, str(goal), world) if is_open else answer)
        resolution = resolve(typed, world, self.capabilities, purposes=self.purposes(typed), k=k, chance=chance)
        if resolution.answer.status in (Status.NOT_SEEN, Status.INFEASIBLE) and len(typed.wants) == 1:
            return replace(resolution, answer=self._widened(resolution, typed.wants[0], goal, world))
        return resolution

    def rank(self, goal: str, objects: Sequence[str]) -> list[Candidate]:
        if isinstance(objects, str) or not all(isinstance(text, str) for text in (goal, *objects)):
            raise InputError("rank takes a goal and a list of objects, all as texts")
        text = bare_purpose(goal)
        purpose = Purpose(self.graph, text, self._english.read_purpose(text))
        served = purpose.served_by(thing_of(self.graph, label, label) for label in objects)
        return self._ranker.rank(goal, objects, affording={candidate.object: candidate for candidate in served})

    def labels(self, goal: str | Goal) -> list[str]:
        world = ImaginedWorld(self.graph)
        try:
            typed = self.read(goal, world)
        except Unread:
            return []
        resolution = resolve(typed, world, Capabilities(Robot(), {}), purposes=self.purposes(typed), k=1)
        named = [ref.name for want in (*typed.wants, *typed.given) for ref in want.refs if ref.name]
        things = [
            t
            for attempt in resolution.attempts
            for action in attempt.explainer.direct_actions()
            for t in action.things.values()
        ]
        found = [thing.kind.name for thing in things if thing.kind and not thing.part_name]
        names = self.graph.names
        kinds = [names.read(name).kind or name for name in named]
        # Only the image can tell whether "the glasses" are eyewear.
        kinds += [kind for name in named if name in words.PLURAL_WORDS for kind in names.named(name)]
        return list(dict.fromkeys([*kinds, *(candidate.object for candidate in resolution.answer.candidates), *found]))

    @cached_property
    def _ranker(self) -> "Ranker":
        from affordkit.ranking import Ranker, default_sources

        facts, embedder = self._sources or default_sources()
        return Ranker(self.graph, facts=facts, embedder=embedder)

    def _widened(self, resolution: Resolution, want: Want, goal: str | Goal, world: World) -> Answer:
        """Where the packs know the objects, their "no" stands. Where they do not, wider knowledge may have an idea."""
        answer = resolution.answer
        if want.object.purpose and not answer.candidates:
            if world.imagined:
                answer = Answer(
                    status=Status.NOT_UNDERSTOOD, reading="", hints=(f"nothing known serves to {want.object.purpose}",)
                )
            return self._suggesting(answer, want.object.purpose, world, similarity=True)
        if not isinstance(goal, str) or want.state in PLACE_STATES or want.using or answer.rejected:
            return answer
        if not resolution.attempts:
            # To find an omelette would not help with "make an omelette".
            kinds = (self.graph.classes[name] for name in self.graph.names.named(want.object.name or ""))
            would_help = want.object.definite or any(self.graph.can(want.state, want.value, k.grades) for k in kinds)
            return answer if would_help else self._suggesting(answer, goal, world)
        subjects = [world.things.get(literal.thing) for literal in resolution.attempts[0].goal.literals]
        if not all(thing and thing.kind for thing in subjects):
            return self._suggesting(answer, goal, world)
        strangers = [thing for thing in world.listed if not thing.kind]
        if not strangers:
            return answer
        labels = ", ".join(f"'{label}'" for label in list(dict.fromkeys(t.label for t in strangers))[:SUGGESTIONS])
        answer = answer.model_copy(update={"hints": (*answer.hints, f"no loaded pack knows {labels}")})
        return self._suggesting(answer, goal, world, strangers)

    def _suggesting(
        self, answer: Answer, text: str, world: World, among: Sequence[Thing] | None = None, *, similarity: bool = False
    ) -> Answer:
        """Name what could serve, by facts and likeness. That never gives a plan."""
        if not is_one_purpose(text):
            return answer
        things = among or world.listed
        labels = None if world.imagined else list(dict.fromkeys(thing.label for thing in things))
        found = self._ranker.suggest(text, labels, limit=SUGGESTIONS, similarity=similarity)
        if labels is not None:
            found = [c.model_copy(update={"object": t.id}) for c in found for t in things if t.label == c.object]
        if not found:
            return answer
        reading = answer.reading or f"something for '{bare_purpose(text)}'"
        return answer.model_copy(
            update={"status": Status.SUGGESTED, "reading": reading, "candidates": tuple(found[:SUGGESTIONS])}
        )
