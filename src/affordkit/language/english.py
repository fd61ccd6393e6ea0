"""From English to candidate goals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language import grammar, purposes
from affordkit.language.cursor import Cursor, tokenise
from affordkit.language.goals import typed_goal
from affordkit.language.heads import Heads
from affordkit.language.hints import hints_for
from affordkit.language.lexicon import Lexicon
from affordkit.language.mentions import ParsedWant
from affordkit.language.nouns import Nouns
from affordkit.language.premises import Premises
from affordkit.language.scene_names import SceneIndex
from affordkit.language.sentence import Sentence
from affordkit.language.spelling import Speller
from affordkit.language.verbalise import adjective
from affordkit.schema.goal import Goal, Ref, Want
from affordkit.schema.reader import Alternative, Exists, ParsedPurpose, Premise, Reading, SceneName, Unread
from affordkit.schema.status import Status


class EnglishReader:
    """The built-in `Reader`: a grammar over the packs' words."""

    def __init__(self, graph: Graph) -> None:
        self._lexicon = Lexicon(graph)
        self._speller = Speller(self._lexicon)
        self._last_scene = SceneIndex(graph, ())

    def read(self, text: str, names: Sequence[SceneName] | None) -> list[Reading]:
        """One reading, with an alternative wherever the scene could change the meaning."""
        scene, listed = self._last_scene, tuple(names or ())
        if scene.names != listed:
            scene = self._last_scene = SceneIndex(self._lexicon.graph, listed)
        tokens = self._speller.mended(tokenise(text), scene.words)
        if not tokens:
            raise Unread("say what you want, such as 'open the door'")
        return [_Text(Heads(self._lexicon, scene, text), tokens, has_scene=names is not None).reading({})]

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
            if cursor.take(grammar.WHAT):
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
        classes = lexicon.grades(want.object.name)
        has_way = want.state not in PLACE_STATES and any(lexicon.graph.can(want.state, want.value, g) for g in classes)
        return has_way and (not self.has_scene or premises.suppose(Exists(want.object)))

    def _goal(self, cursor: Cursor, nouns: Nouns, premises: Premises) -> Goal:
        parse = Sentence(nouns, premises).read(cursor)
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
        return Unread(hint, status=Status.AMBIGUOUS)
