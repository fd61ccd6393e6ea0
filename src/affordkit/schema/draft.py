"""Drafts: pack entries that a language model wrote. They give no plan until a person accepts them into a pack."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, runtime_checkable

from affordkit.schema.answer import Evidence
from affordkit.schema.base import Model
from affordkit.schema.errors import AffordkitError

VOCABULARY = ("measures", "verbs", "traits", "states", "objects")
RULES = ("affordances", "side_effects", "prohibitions")
SECTIONS = (*VOCABULARY, "categories", "phrases", "tasks", "synonyms", *RULES)
"""The sections that a draft may have, each resting only on those before it."""

Entries = dict[str, dict[str, dict[str, Any]]]
"""Section, then name, then fields, as a pack writes them."""

DraftStatus = Literal["pending", "accepted", "rejected", "retracted"]


class LanguageModelError(AffordkitError):
    """The model could not be reached or run. A reply that is merely wrong is no exception."""


class PromptRefusedError(LanguageModelError):
    """The server would not take this prompt, as when it is too long. It may take others."""


class Message(Model):
    """One turn of a chat with a language model."""

    role: Literal["system", "user", "assistant"]
    content: str


class Reply(Model):
    """What a language model answered."""

    text: str
    complete: bool = True
    """False if it was cut off at the token limit."""


@runtime_checkable
class LanguageModel(Protocol):
    """A chat model that drafts entries."""

    @property
    def name(self) -> str:
        """Recorded with each draft, so it must hold no secret."""

    def complete(self, messages: Sequence[Message], *, schema: Mapping[str, Any]) -> Reply:
        """The next message, which should follow this JSON Schema. The caller checks that it does."""


class Topic(Model):
    """What a language model is asked about: an object, a goal or a passage of a manual."""

    kind: Literal["object", "goal", "manual"]
    text: str
    origin: str | None = None
    """For a passage of a manual: the file's name and the passage's number."""

    def __str__(self) -> str:
        return self.origin or " ".join(self.text.split())[:80]


class Finding(Model):
    """What the engine saw when it tried a draft. An error bars accepting it, and a warning has to be overruled."""

    level: Literal["ok", "note", "warning", "error"]
    kind: Literal[
        "lint",
        "runs",
        "goal",
        "duplicate",
        "contradiction",
        "override",
        "reach",
        "examples",
        "rejected",
        "alone",
        "log",
        "hazards",
    ]
    text: str


class Draft(Model):
    """Proposed entries, with where they came from, what the engine found and what was decided."""

    id: int = 0
    status: DraftStatus = "pending"
    topic: Topic
    entries: Entries
    goal: str | None = None
    """A request that the model thinks it serves."""
    model: str
    conversation: tuple[Message, ...]
    """Every prompt and reply, repairs included."""
    evidence: tuple[Evidence, ...] = ()
    drafted_on: str
    edited: bool = False
    findings: tuple[Finding, ...] = ()
    tried_against: str = ""
    """A digest of the packs and the logged goals for which the findings hold."""
    reviewed_by: str | None = None
    reviewed_on: str | None = None
    reason: str = ""
    destination: str | None = None
    """The pack file or the store that its entries were written to."""

    @property
    def title(self) -> str:
        """The name of the entry that the others are there for."""
        return next(reversed(next(self.entries[s] for s in reversed(SECTIONS) if self.entries.get(s))))
