"""Drafts a batch of topics. Each is stored as soon as it is done, and is passed over from then on."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timezone
from functools import partial

from affordkit.ingest.drafting.drafter import Drafter, TopicProposals
from affordkit.knowledge.drafts import DraftStore
from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.goal_log import GoalLog
from affordkit.schema.base import Model
from affordkit.schema.draft import Draft, LanguageModel, Topic
from affordkit.workflows.curation.library import Library
from affordkit.workflows.curation.trial import lint_entries, trial_digest, try_entries


class TopicResult(Model):
    """The drafts that one topic gave, and what went wrong."""

    topic: Topic
    skipped: bool = False
    """This model has drafted it before."""
    drafts: tuple[Draft, ...] = ()
    repeats: tuple[Draft, ...] = ()
    """Earlier drafts that the model came up with again. They keep their status."""
    faults: tuple[str, ...] = ()

    @property
    def failed(self) -> bool:
        return bool(self.faults) and not (self.drafts or self.repeats)


def now() -> str:
    return datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


def draft_topics(
    topics: Iterable[Topic],
    model: LanguageModel,
    *,
    library: Library | None = None,
    store: DraftStore | None = None,
    facts: FactStore | None = None,
    repairs: int = 2,
    again: bool = False,
    propose: Callable[[Drafter, Topic], TopicProposals] = Drafter.propose,
) -> Iterator[TopicResult]:
    """A topic whose replies were all faulty stores nothing, and is asked about again by the next run."""
    library, store, facts = library or Library(), store or DraftStore(), facts or FactStore()
    for topic in topics:
        if store.is_done(topic, model.name) and not again:
            yield TopicResult(topic=topic, skipped=True)
            continue
        edition = library.edition()
        drafter = Drafter(model, edition.graph, facts, lint=partial(lint_entries, edition), repairs=repairs)
        proposed, logged = propose(drafter, topic), GoalLog().all()
        earlier = [store.claiming(proposal.entries) for proposal in proposed.sound]
        drafts = [
            Draft(
                topic=topic,
                entries=proposal.entries,
                goal=proposal.goal,
                model=model.name,
                conversation=proposed.conversation,
                evidence=proposed.evidence,
                drafted_on=now(),
                findings=(
                    *store.rejections(proposal.entries),
                    *try_entries(edition, proposal.entries, proposal.goal, logged),
                ),
                tried_against=trial_digest(edition, logged),
            )
            for proposal, twin in zip(proposed.sound, earlier, strict=True)
            if twin is None
        ]
        if proposed.sound or not proposed.faults:
            drafts = store.add(drafts, topic=topic, model=model.name)
        repeats = {twin.id: twin for twin in earlier if twin}
        yield TopicResult(topic=topic, drafts=tuple(drafts), repeats=tuple(repeats.values()), faults=proposed.faults)
