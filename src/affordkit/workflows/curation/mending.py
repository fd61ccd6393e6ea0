"""Turns a cause of failed goals into drafts: from what a curator says, or from a language model."""

from functools import partial
from typing import Literal

from affordkit.ingest.drafting.drafter import Drafter, TopicProposals
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.synonyms import SENSES, worded_sections, words_of
from affordkit.schema.base import tidy
from affordkit.schema.draft import Draft, Entries, LanguageModel, Topic
from affordkit.schema.errors import InputError
from affordkit.workflows.curation.causes import MENDABLE, Cause
from affordkit.workflows.curation.decisions import Desk
from affordkit.workflows.curation.drafting import TopicResult, draft_topics, now
from affordkit.workflows.curation.trial import lint_entries

Lesson = Literal["object", "command", "adjective", "kind", "task"]
"""What a word is taught as: a synonym of one of three parts of speech, a kind of a class, or a request."""

_SHOWN_GOALS, _SHOWN_LABELS = 5, 30


def meanings(graph: Graph) -> dict[str, list[str]]:
    """What a word can be taught to mean, by lesson."""
    sections = worded_sections(graph.packs)
    return {sense: sorted(words_of(sections, sense)) for sense in SENSES} | {"kind": sorted(graph.classes)}


def teach(desk: Desk, word: str, lesson: Lesson, meaning: str) -> Draft:
    """A draft that needs no model. It is tried and accepted as any other is."""
    edition, word, meaning = desk.library.edition(), tidy(word), tidy(meaning)
    if not all(any(map(str.isalpha, text)) and text.isprintable() for text in (word, meaning)):
        raise InputError("give both the word and what it means")
    if lesson in ("object", "kind"):
        meaning = next(iter(edition.graph.names.named(meaning)), meaning)
    own: dict[str, tuple[str, dict[str, object]]]
    own = {"kind": ("objects", {"is_a": meaning}), "task": ("tasks", {"goals": [meaning]})}
    section, entry = own.get(lesson, ("synonyms", {lesson: meaning}))
    entries: Entries = {section: {word: entry}}
    if twin := desk.store.claiming(entries):
        return desk.current(desk.reopen(twin.id).id if twin.status in ("rejected", "retracted") else twin.id)
    if (section == "objects" and word in edition.graph.classes) or (section == "tasks" and word in edition.graph.tasks):
        raise InputError(f"the packs have '{word}' already", mend="To change it, override it in your pack")
    if faults := lint_entries(edition, entries):
        raise InputError(faults[0])
    topic = Topic(kind="object" if lesson in ("object", "kind") else "goal", text=word)
    draft = Draft(topic=topic, entries=entries, model=desk.curator, conversation=(), drafted_on=now())
    desk.store.add([draft], topic=topic, model=draft.model)
    stored = desk.store.claiming(entries)
    assert stored
    return desk.current(stored.id)


def draft_cause(desk: Desk, cause: Cause, model: LanguageModel) -> TopicResult:
    """Ask a model for whatever the cause lacks: words, an object, a task or a chain."""
    if cause.kind not in MENDABLE:
        raise InputError("no missing knowledge is the cause of this, so there is nothing to draft")
    is_object = cause.kind == "object"
    topic = Topic(kind="object" if is_object else "goal", text=cause.subject if is_object else cause.goals[0].text)
    propose = Drafter.propose if is_object else partial(_words_or_chain, cause)
    return next(draft_topics([topic], model, library=desk.library, store=desk.store, again=True, propose=propose))


def _words_or_chain(cause: Cause, drafter: Drafter, topic: Topic) -> TopicProposals:
    """A goal's words may stand for something known. Only if they do not is a new chain asked for."""
    goals = cause.goals[:_SHOWN_GOALS]
    labels = list(dict.fromkeys(label for goal in goals for label in goal.labels))[:_SHOWN_LABELS]
    worded = drafter.reword([goal.text for goal in goals], goals[0].hint, labels)
    if worded.sound or cause.kind == "absent":
        return worded
    new = drafter.propose(topic)
    said = (*worded.conversation, *new.conversation)
    return TopicProposals(new.sound, (*worded.faults, *new.faults), said, new.evidence)
