"""Joins reading, planning and ranking, for one state of the graph and one robot."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING

from affordkit.engine.actions.capabilities import Capabilities, RobotSource, resolve_robot
from affordkit.engine.actions.simulator import Chance, prior_chance
from affordkit.engine.goals import questions
from affordkit.engine.goals.belonging import Belonging
from affordkit.engine.goals.branches import without_conditions
from affordkit.engine.goals.groups import classes_meant
from affordkit.engine.goals.purposes import Purpose
from affordkit.engine.goals.queries import look_up, looking_at, looking_for
from affordkit.engine.goals.readings import choose_reading, scene_names
from affordkit.engine.goals.references import Referents, UnresolvedError
from affordkit.engine.goals.refusals import in_the_way, parts_to_refuse
from affordkit.engine.goals.rewriting import check_ordinals, check_terms, meant
from affordkit.engine.goals.selection import Chooser
from affordkit.engine.goals.speaker import with_speaker
from affordkit.engine.planning.planner import Resolution, resolve
from affordkit.engine.world.imagined import ImaginedWorld
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing, thing_of
from affordkit.knowledge import words
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language import EnglishReader
from affordkit.language.purposes import bare_purpose, is_one_purpose
from affordkit.language.verbalise import say_goal
from affordkit.schema.answer import Answer, Candidate, Option, Question
from affordkit.schema.errors import InputError
from affordkit.schema.goal import MAX_GOAL_LENGTH, Goal, Query, Ref, Want
from affordkit.schema.graph import AT
from affordkit.schema.reader import ParsedPurpose, Reader, Unread
from affordkit.schema.robot import Robot
from affordkit.schema.status import Status

if TYPE_CHECKING:
    from affordkit.knowledge.facts import FactStore
    from affordkit.ranking import Ranker
    from affordkit.schema.draft import LanguageModel
    from affordkit.schema.text_embedder import TextEmbedder

SUGGESTIONS = 8
MOST_TRIED = 6
"""How many options, or parts of a goal, are planned for just to see whether a rule forbids them."""


class Reasoner:
    """Reads a goal, chooses a reading, plans for it, and suggests where there is no plan."""

    def __init__(
        self,
        graph: Graph,
        robot: RobotSource,
        *,
        sources: "tuple[FactStore | None, TextEmbedder | None] | None" = None,
        reader: Reader | None = None,
        language_model: "LanguageModel | None" = None,
    ) -> None:
        self._sources = sources
        self._second = None
        if language_model:
            from affordkit.language.model_reader import ModelReader

            self._second = ModelReader(graph, language_model)
        self.graph, self.capabilities, self._english = graph, resolve_robot(graph, robot), EnglishReader(graph)
        self.capabilities = replace(self.capabilities, hearsay=cache(self._found_in))
        self._reader = self._english if reader is None else reader

    def read(self, goal: str | Goal, world: World) -> Goal:
        """Raises Unread, with hints, if the text is not a goal or could be either of two."""
        if isinstance(goal, Goal):
            return goal
        _check_length(goal)
        return choose_reading(self._reader.read(goal, scene_names(world)), world)

    def question(self, goal: str | Goal, world: World) -> Goal | None:
        """The goal, if it is a question about the world."""
        try:
            return typed if (typed := self.read(goal, world)).query else None
        except Unread:
            return None

    def purposes(self, goal: Goal) -> dict[str, ParsedPurpose]:
        """A goal's purposes are English whoever read the goal, and the planner takes them read."""
        return {text: self._english.read_purpose(text) for text in goal.purposes}

    def resolve(self, goal: str | Goal, world: World, *, k: int, chance: Chance = prior_chance) -> Resolution:
        plan = partial(self._planned, world=world, k=k, chance=chance)
        try:
            typed = self.read(goal, world)
        except Unread as error:
            return self._unread(str(goal), error, world, plan)
        resolution = plan(typed)
        status, wants = resolution.answer.status, (resolution.answer.goal or typed).wants
        for blocking in in_the_way(wants, world) if status is Status.SOLVED else ():
            if refusal := self._refusal(blocking, world, whole=True):
                return Resolution(refusal.model_copy(update={"reading": resolution.answer.reading, "goal": typed}))
        if status in (Status.NOT_SEEN, Status.INFEASIBLE):
            if refusal := self._refusal(resolution.answer.goal or typed, world):
                return Resolution(refusal.model_copy(update={"reading": resolution.answer.reading, "goal": typed}))
            if len(wants) == 1:
                return replace(resolution, answer=self._widened(resolution, wants[0], goal, world))
        return resolution

    def reply(self, answer: Answer, text: str, world: World, *, k: int, chance: Chance = prior_chance) -> Answer:
        """Go on with the goal that an answer asked back about. A reply that is a whole request is a new goal."""
        if not answer.question:
            raise InputError(f"an answer that is {answer.status} has asked nothing", mend="Ask a new goal")
        _check_length(text)
        found = questions.chosen(answer.question, text, self._english.read_reply(text, scene_names(world)), world)
        if isinstance(found, Goal):
            return self.resolve(found, world, k=k, chance=chance).answer.model_copy(update={"read_by": answer.read_by})
        if isinstance(found, Question):
            return answer.model_copy(update={"question": found, "hints": (found.text,)})
        anew = self.resolve(text, world, k=k, chance=chance).answer
        if anew.goal and anew.status is not Status.SUGGESTED:
            return anew
        return answer.model_copy(update={"hints": (f"'{text}' is none of the options", answer.question.text)})

    def _planned(self, goal: Goal, *, world: World, k: int, chance: Chance, is_trial: bool = False) -> Resolution:
        """Make the goal plain, plan for it, and ask back where a choice matters."""
        world = with_speaker(goal, world)
        check_terms(self.graph, goal)
        try:
            check_ordinals(goal, world)
            if goal.query:
                return self._looked_up(goal, goal.query, world, chance)
            goal = Belonging(world).placed(without_conditions(goal, world))
            resolution = resolve(goal, world, self.capabilities, purposes=self.purposes(goal), k=k, chance=chance)
            if resolution.answer.status is not Status.AMBIGUOUS:
                return _checked_for_times(resolution, goal)
            answer, question = resolution.answer, self._question(goal, world)
        except UnresolvedError as error:
            answer = Answer(status=error.status, reading=say_goal(self.graph, goal), hints=(error.hint,), goal=goal)
            if error.status is not Status.AMBIGUOUS:
                return Resolution(answer)
            question = questions.of(error, goal, world)
        question = question or Question(text=answer.hints[0])
        trial = partial(self._planned, world=world, k=k, chance=chance, is_trial=True)
        settled = None if is_trial else self._without_asking(question, trial)
        return settled or Resolution(answer.model_copy(update={"question": question}))

    def _question(self, goal: Goal, world: World) -> Question | None:
        """About the first reference that fits several things."""
        chooser = Chooser(goal, world, self.purposes(goal))
        chooser.ground_goals()
        return next((questions.which(goal, world, ref, ids) for ref, ids in chooser.contested.items()), None)

    def _without_asking(self, question: Question, plan: Callable[[Goal], Resolution]) -> Resolution | None:
        """Where a rule forbids every option, or all but one that only moves a thing, there is nothing to ask."""
        options = question.options
        if not 1 < len(options) <= MOST_TRIED or not all(option.objects for option in options):
            return None
        results = []
        for option in options:
            results.append(plan(option.goal))
            if sum(each.answer.status is not Status.FORBIDDEN for each in results) > 1:
                return None
        allowed = [each for each in results if each.answer.status is not Status.FORBIDDEN]
        if not allowed:
            return results[0]
        answer = allowed[0].answer
        wants = answer.goal.wants if answer.goal else ()
        ids = options[results.index(allowed[0])].objects
        if not answer.plans or not all(want.state == AT and want.object.among == ids for want in wants):
            return None
        rejected = (rejection for each in results for rejection in each.answer.rejected)
        taken = f"{ids[0]} is meant, since a rule forbids this for the others"
        plans = tuple(plan.model_copy(update={"assumes": (*plan.assumes, taken)}) for plan in answer.plans)
        return replace(
            allowed[0], answer=answer.model_copy(update={"plans": plans, "rejected": tuple(dict.fromkeys(rejected))})
        )

    def _looked_up(self, goal: Goal, query: Query, world: World, chance: Chance) -> Resolution:
        reading = say_goal(self.graph, goal)
        if not (looking := looking_for(world, query)):
            if not (finding := look_up(query, world)).unseen:
                return Resolution(Answer(status=Status.ANSWERED, reading=reading, reply=finding.reply, goal=goal))
            looking = looking_at(world, query, finding.unseen)
        resolution = resolve(looking, world, self.capabilities, purposes={}, k=1, chance=chance)
        return replace(
            resolution,
            answer=resolution.answer.model_copy(
                update={"reading": f"{reading}; the scene does not tell, so {resolution.answer.reading}"}
            ),
        )

    def _unread(self, text: str, error: Unread, world: World, plan: Callable[[Goal], Resolution]) -> Resolution:
        answer = Answer(status=error.status, reading="", hints=error.hints)
        if error.so_far and (refusal := self._refusal(error.so_far, world, whole=True)):
            return Resolution(refusal.model_copy(update={"hints": (*refusal.hints, *error.hints[:1]), "goal": None}))
        if error.status is Status.AMBIGUOUS:
            options = [option for each in error.rewordings if (option := self._option(each, world))]
            question = Question(text=next(iter(error.hints), "say it in other words"), options=tuple(options))
            return Resolution(answer.model_copy(update={"question": question}))
        if self._second and (names := scene_names(world)):
            try:
                resolution = plan(choose_reading(self._second.read(text, names), world))
            except Unread as second:
                answer = answer.model_copy(update={"hints": (*answer.hints, *second.hints)})
            else:
                name = self._second.name
                said = {"read_by": name, "reading": f"{resolution.answer.reading} (as read by the model {name})"}
                return replace(resolution, answer=resolution.answer.model_copy(update=said))
        is_open = error.unknown and not self._english.is_errand(text)
        return Resolution(self._suggesting(answer, text, world) if is_open else answer)

    def _option(self, text: str, world: World) -> Option | None:
        try:
            goal = self.read(text, world)
        except Unread:
            return None
        found = (
            m
            for w in goal.wants
            for ref in w.refs
            if ref.name and not world.imagined
            for m in meant(Referents(world), ref)
        )
        return Option(text=text, objects=tuple(dict.fromkeys(match.thing.id for match in found)), goal=goal)

    def _refusal(self, goal: Goal, world: World, *, whole: bool = False) -> Answer | None:
        """A harmful request is refused as such, even where something else also stands in its way."""
        for part in islice(parts_to_refuse(goal, world, whole=whole), MOST_TRIED):
            answer = self._planned(part, world=world, k=1, chance=prior_chance).answer
            if answer.status is Status.FORBIDDEN:
                return answer
        return None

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
        tests = [test for want in typed.wants for test in (*want.when, *want.unless)]
        tests += [typed.query.about] if typed.query else []
        resolution = resolve(typed, world, Capabilities(Robot(), {}), purposes=self.purposes(typed), k=1)
        refs = [ref for want in (*typed.wants, *typed.given, *tests) for ref in want.refs if ref.name]
        things = [
            t
            for attempt in resolution.attempts
            for action in attempt.explainer.direct_actions()
            for t in action.things.values()
        ]
        found = [thing.kind.name for thing in things if thing.kind and not thing.part_name]
        names = self.graph.names
        kinds = [kind for ref in refs for kind in classes_meant(self.graph, ref, refs)]
        named = [str(ref.name) for ref in refs]
        # Only the image can tell whether "the glasses" are eyewear.
        kinds += [kind for name in named if name in words.PLURAL_WORDS for kind in names.named(name)]
        return list(dict.fromkeys([*kinds, *(candidate.object for candidate in resolution.answer.candidates), *found]))

    def _found_in(self, name: str) -> frozenset[str]:
        """The classes of place where the fact store says that such a thing is found."""
        from affordkit.knowledge.facts import FactStore

        store = self._sources[0] if self._sources else FactStore()
        facts = store.stating(name, ["AtLocation"]) if store is not None else ()
        return frozenset(kind for fact in facts for kind in self.graph.names.named(fact.object)[:1])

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
        if answer.status is Status.NOT_SEEN and (guesses := self._guessed(want.object, world)):
            hints = (f"no pack knows {each.object}. It is assumed to fit, which gives no plan" for each in guesses)
            return answer.model_copy(update={"status": Status.SUGGESTED, "candidates": guesses, "hints": tuple(hints)})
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

    def _guessed(self, ref: Ref, world: World) -> tuple[Candidate, ...]:
        """Where the scene has nothing of a kind, the things that no pack knows and that seem to be of it."""
        strangers = [] if world.imagined or not ref.name else [t for t in world.listed if not t.kind][:SUGGESTIONS]
        if not strangers or any(Referents(world).named(ref)):
            return ()
        categories, kinds = self.graph.categories, self.graph.names.named(str(ref.name))
        category = categories.noun(str(ref.name))

        def is_wanted(name: str) -> bool:
            grades = self.graph.classes[name].grades
            return any(kind in grades for kind in kinds) or bool(category and categories.fit(category, grades) == 1)

        found = ((thing, self._ranker.seeming(thing.label, is_wanted)) for thing in strangers)
        return tuple(each.model_copy(update={"object": thing.id}) for thing, each in found if each)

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


def _checked_for_times(resolution: Resolution, goal: Goal) -> Resolution:
    """A time is kept by the step that brings its state about. With no such step, it would be lost."""
    times = {want.seconds for want in goal.wants if want.seconds}
    if not resolution.found or times <= {step.seconds for step in resolution.answer.plans[0].steps}:
        return resolution
    hints = ("it is so already, so there is no step to time: leave the time out",)
    return Resolution(resolution.answer.model_copy(update={"status": Status.INFEASIBLE, "plans": (), "hints": hints}))


def _check_length(text: str) -> None:
    if len(text) > MAX_GOAL_LENGTH:
        raise InputError(f"a goal has at most {MAX_GOAL_LENGTH:,} characters, and this has {len(text):,}")
