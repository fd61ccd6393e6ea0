"""One topic's conversation: two questions, each with a bounded number of repairs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from affordkit.ingest.drafting import context, prompts
from affordkit.ingest.drafting.entries import Cast, Proposal, wordings
from affordkit.ingest.drafting.forms import (
    FewRules,
    ManualThings,
    Rewording,
    Rules,
    SubjectAndThings,
    Things,
    json_schema,
    read_reply,
)
from affordkit.knowledge import words
from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.schema.answer import Evidence
from affordkit.schema.base import Model
from affordkit.schema.draft import Entries, LanguageModel, Message, PromptRefusedError, Topic
from affordkit.schema.errors import InputError

F = TypeVar("F", bound=Model)
T = TypeVar("T")

Lint = Callable[[Entries], Sequence[str]]
"""What is wrong with these entries, laid over the graph."""

_ECHOED = 4000
_FIRST_FORMS: dict[str, type[Things | SubjectAndThings]] = {
    "object": SubjectAndThings,
    "goal": Things,
    "manual": ManualThings,
}


@dataclass(frozen=True, slots=True)
class TopicProposals:
    """What a model proposed for one topic, with all that was said."""

    sound: tuple[Proposal, ...]
    faults: tuple[str, ...]
    """What the last repair still got wrong. Nothing of that is among the sound ones."""
    conversation: tuple[Message, ...]
    evidence: tuple[Evidence, ...]


class Drafter:
    """Asks a language model about topics, and sends faulty replies back."""

    def __init__(self, model: LanguageModel, graph: Graph, facts: FactStore, *, lint: Lint, repairs: int = 2) -> None:
        self._model, self._graph, self._facts, self._lint, self._repairs = model, graph, facts, lint, repairs

    def propose(self, topic: Topic) -> TopicProposals:
        graph = self._graph
        evidence = context.evidence_for(topic, graph, self._facts)
        text = " ".join([topic.text, *(each.text for each in evidence)])
        mentioned = context.mentioned_classes(graph, text)
        choices: dict[str, Sequence[str]] = {
            "subject": [topic.text],
            "classes": context.parent_choices(graph, mentioned),
            "traits": list(graph.traits),
            "states": context.state_choices(graph, text, context.chains_naming(graph, mentioned[:3])),
            "verbs": list(graph.verbs),
        }
        form = _FIRST_FORMS[topic.kind]
        prompt = prompts.things_prompt(topic, evidence, choices)
        cast, dropped, first = self._ask(prompt, form, choices, partial(self._cast, topic))
        if cast is None:
            return TopicProposals((), dropped, first, evidence)

        things = context.thing_choices(graph, topic, cast.things, mentioned)
        accepted = context.chains_naming(graph, things)
        offered = dict.fromkeys([*cast.states, *context.state_choices(graph, text, accepted)])
        states = [state for state in offered if state not in PLACE_STATES]
        choices |= {"things": things, "states": states, "conditions": ["held", *states]}
        prompt = prompts.rules_prompt(topic, evidence, choices, accepted)
        rules, faults, second = self._ask(
            prompt, Rules if topic.kind == "manual" else FewRules, choices, partial(self._rules, cast)
        )
        sound = () if rules is None else (*rules, *cast.objects_beside(rules).values())
        return TopicProposals(sound, (*dropped, *faults), (*first, *second), evidence)

    def reword(self, goals: Sequence[str], fault: str, labels: Sequence[str]) -> TopicProposals:
        """Synonyms and tasks for goals that could not be read. None, if they ask for something new."""
        prompt = prompts.rewording_prompt(goals, fault, labels, context.commands(self._graph))
        sound, faults, said = self._ask(prompt, Rewording, {}, self._wordings)
        return TopicProposals(tuple(sound or ()), faults, said, ())

    def _wordings(self, form: Rewording) -> tuple[list[Proposal] | None, Sequence[str]]:
        judged = [(proposal, self._lint(proposal.entries)) for proposal in wordings(self._graph, form)]
        faults = [fault for _, found in judged for fault in found]
        sound = [proposal for proposal, found in judged if not found]
        return sound if sound or not faults else None, faults

    def _ask(
        self,
        prompt: list[Message],
        form: type[F],
        choices: Mapping[str, Sequence[str]],
        judge: Callable[[F], tuple[T | None, Sequence[str]]],
    ) -> tuple[T | None, tuple[str, ...], tuple[Message, ...]]:
        """The last result of which anything was sound, its faults, and all that was said."""
        schema, said, repair = json_schema(form, choices), list(prompt), list[Message]()
        best: tuple[T | None, Sequence[str]] = None, ()
        for _ in range(self._repairs + 1):
            # Only the latest failure is shown, so that a small context window does not overflow.
            try:
                reply = self._model.complete([*prompt, *repair], schema=schema)
            except PromptRefusedError as refusal:
                return best[0], (*best[1], str(refusal)), tuple(said)
            said += [*repair[1:], Message(role="assistant", content=reply.text)]
            try:
                result, faults = judge(read_reply(reply, form))
            except InputError as error:
                result, faults = None, [as_fault(error)]
            if result is not None or best[0] is None:
                best = result, faults
            asked = repair
            repair = [Message(role="assistant", content=reply.text[:_ECHOED] or "{}"), prompts.repair_prompt(faults)]
            if not faults or repair == asked:  # The same question would get the same reply.
                break
        return best[0], tuple(best[1]), tuple(said)

    def _cast(self, topic: Topic, form: Things | SubjectAndThings) -> tuple[Cast | None, Sequence[str]]:
        subject = [form.subject] if isinstance(form, SubjectAndThings) else []
        if subject and words.key(subject[0].name) != words.key(topic.text):
            return None, [f"the subject is '{topic.text}', not '{subject[0].name}'"]
        manual = (topic.origin or "a manual") if topic.kind == "manual" else None
        cast = Cast(self._graph, [*subject, *form.objects], form.states, manual=manual)
        # A new state has no chain yet, so only the objects can be judged.
        faults = {name: found for name, each in cast.objects_beside().items() if (found := self._lint(each.entries))}
        subject_failed = bool(subject) and cast.things[0] in faults
        for name in faults:
            cast.drop(name)
        usable = cast.things and not subject_failed
        return cast if usable else None, list(dict.fromkeys(fault for found in faults.values() for fault in found))

    def _rules(self, cast: Cast, form: FewRules) -> tuple[list[Proposal] | None, Sequence[str]]:
        sound, faults = [], list[str]()
        builders = [partial(cast.chain, c) for c in form.chains] + [partial(cast.ban, b) for b in form.prohibitions]
        if isinstance(form, Rules):
            builders += [partial(cast.hazard, hazard) for hazard in form.hazards]
            builders += [partial(cast.side_effect, effect) for effect in form.side_effects]
        for build in builders:
            try:
                found = self._lint((proposal := build()).entries)
            except InputError as error:
                found = [as_fault(error)]
            faults += found
            sound += [] if found else [proposal]
        return sound if sound or not faults else None, list(dict.fromkeys(faults))


def as_fault(error: InputError) -> str:
    """Without the file and the line, which mean nothing to a model."""
    return error.problem + (f". {error.mend}" if error.mend else "")
