"""From English to candidate goals."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language import grammar, purposes
from affordkit.language.cursor import Cursor
from affordkit.language.goals import typed_goal, typed_query
from affordkit.language.heads import Heads
from affordkit.language.hints import hints_for
from affordkit.language.lexicon import Lexicon
from affordkit.language.mentions import ParsedWant
from affordkit.language.nouns import Nouns
from affordkit.language.premises import Premises
from affordkit.language.replies import alternatives, read_reply
from affordkit.language.scene_names import SceneIndex
from affordkit.language.sentence import Sentence
from affordkit.language.speech import hear
from affordkit.language.spelling import Speller
from affordkit.language.tasks import Tasks
from affordkit.language.verbalise import adjective
from affordkit.schema.goal import Goal, Ref, Want
from affordkit.schema.reader import Alternative, Exists, ParsedPurpose, Premise, Reading, Reply, SceneName, Unread
from affordkit.schema.status import Status


class EnglishReader:
    """The built-in `Reader`: a grammar over the packs' words."""

    def __init__(self, graph: Graph) -> None:
        self._lexicon = Lexicon(graph)
        self._speller = Speller(self._lexicon)
        self._last_scene = SceneIndex(graph, ())
        self._tasks = Tasks(graph)

    def read(self, text: str, names: Sequence[SceneName] | None) -> Iterator[Reading]:
        """A reading for each way to do its tasks, with an alternative wherever the scene could change the meaning."""
        heads = self._heads(text, names)
        speech = hear(text, heads)
        tokens = self._speller.mended(speech.tokens, heads.scene.words)
        if not tokens:
            raise Unread("say what you want, such as 'open the door'")
        versions = self._tasks.versions(tokens, heads)
        return (_Text(heads, each, names is not None, speech.for_asker).reading({}) for each in versions)

    def read_reply(self, text: str, names: Sequence[SceneName] | None) -> Reply:
        """What an answer to "which one?" says."""
        heads = self._heads(text, names)
        return read_reply(self._speller.mended(hear(text, heads).tokens, heads.scene.words), heads)

    def _heads(self, text: str, names: Sequence[SceneName] | None) -> Heads:
        scene, listed = self._last_scene, tuple(names or ())
        if scene.names != listed:
            scene = self._last_scene = SceneIndex(self._lexicon.graph, listed)
        return Heads(self._lexicon, scene, text)

    def read_purpose(self, text: str) -> ParsedPurpose:
        return purposes.read_purpose(self._lexicon, self._speller, text)

    def is_errand(self, text: str) -> bool:
        return purposes.is_errand(self._lexicon, text)


@dataclass(frozen=True)
class _Text:
    """A goal's words, which are read once for each set of premises that the engine asks for."""

    heads: Heads
    tokens: Sequence[str]
    has_scene: bool
    for_asker: bool

    def reading(self, settled: Mapping[Premise, bool]) -> Reading:
        premises = Premises(settled, has_scene=self.has_scene)
        goal: Goal | Unread
        try:
            goal = self._read(premises)
        except Unread as error:
            goal = error
        alternatives = []
        for premise in premises.open:
            alternatives.append(Alternative(premise, partial(self.reading, {**settled, premise: True})))
            settled = {**settled, premise: False}
        return Reading(goal, alternatives)

    def _read(self, premises: Premises) -> Goal:
        cursor, nouns = Cursor(self.tokens), Nouns(self.heads)
        try:
            if query := Sentence(Nouns(self.heads), premises).conditions.query(cursor.ahead()):
                return typed_query(*query)
            if not cursor.sees(grammar.LEAD_INS) and cursor.take(grammar.WHAT):
                return self._question(self.tokens[cursor.position :], nouns, premises)
            goal = self._goal(cursor, nouns, premises)
        except Unread as error:
            if error.status is Status.NOT_UNDERSTOOD:
                error.hints += tuple(hints_for(self.heads.lexicon, self.tokens, error.unknown))
            raise
        # With no scene there is nothing to fetch, so "something to cut bread with" is shown how the bread is cut.
        if not self.has_scene and (purpose := goal.sought):
            shown = self._question(purpose.split(), nouns, premises)
            return shown.model_copy(update={"avoid": goal.avoid, "given": goal.given})
        return goal

    def _question(self, tokens: Sequence[str], nouns: Nouns, premises: Premises) -> Goal:
        """Answer "what opens the door?" with the ways to open it, and "what cuts?" with the things that do."""
        if not tokens or tokens[0] in grammar.BOUNDARIES:
            raise Unread("ask how to do something, or for something to do it with")
        try:
            goal = self._goal(Cursor(tokens[:-1] if tokens[-1] in ("with", "in") else tokens), nouns, premises)
            if goal.wants and all(self._is_doable(want, premises) for want in goal.wants):
                return goal
        except Unread:
            pass
        return Goal(wants=(Want(object=Ref(purpose=" ".join(tokens), definite=False), state="held"),))

    def _is_doable(self, want: Want, premises: Premises) -> bool:
        lexicon = self.heads.lexicon
        pointed = [name.classes for name in self.heads.scene.names if name.id in want.object.among]
        classes = pointed or lexicon.grades(want.object.name)
        has_way = want.state not in PLACE_STATES and any(lexicon.graph.can(want.state, want.value, g) for g in classes)
        return has_way and (not self.has_scene or premises.suppose(Exists(want.object)))

    def _goal(self, cursor: Cursor, nouns: Nouns, premises: Premises) -> Goal:
        sentence = Sentence(nouns, premises, for_asker=self.for_asker)
        try:
            parse = sentence.read(cursor)
        except Unread as error:
            if any(sentence.parse.stages):
                error.so_far = typed_goal(sentence.parse, premises)
            if error.status is Status.AMBIGUOUS and cursor.word(-1) == "or":
                error.rewordings = alternatives(self.tokens, cursor.position - 1, self.heads)
            raise
        if not (any(parse.stages) or parse.never or parse.verbs):
            for want in parse.stated:
                if want.other or not premises.has_state(want.object, want.state):
                    raise self._report_or_request(want)
            parse.stages, parse.stated = [parse.stated], []
        return typed_goal(parse, premises)

    def _report_or_request(self, want: ParsedWant) -> Unread:
        graph = self.heads.lexicon.graph
        state = f"at the {want.other.name}" if want.other else adjective(graph, want.state, want.value)
        hint = f"is that how it is, or how it should be? For the second, say 'the {want.object.name} should be {state}'"
        error = Unread(hint, status=Status.AMBIGUOUS)
        error.rewordings = (f"the {want.object.sort.strip()} should be {state}",)
        return error
