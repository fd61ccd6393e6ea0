"""Facts: broad, noisy knowledge that can suggest and never plans."""

from dataclasses import dataclass
from typing import NamedTuple

from affordkit.schema.base import Model
from affordkit.schema.errors import AffordkitError

DESCRIBED = "Described"
"""The relation of a fact that is a sentence and has no triple."""

REDIRECT = "RedirectsTo"
"""The subject is another title for the article that the object names."""

NAMED_FOR = "NamedFor"
"""It ties a noun to a verb, which is often spelt the same."""


class FactStoreError(AffordkitError):
    """The fact store cannot be read or written. It is as it was."""


class DownloadError(AffordkitError):
    """A server did not give what was asked for."""


class Statement(NamedTuple):
    """A fact as a source's reader gives it. A plain tuple, since a dump holds millions."""

    subject: str
    relation: str
    object: str
    sentence: str
    licence: str
    weight: float = 1.0
    sense: str = ""
    object_sense: str = ""


class Page(NamedTuple):
    """A page that a reader has met. Its statements, whose sense is its title, replace those of earlier ingests."""

    subject: str
    title: str
    whole: bool | None = None
    """False for the lead alone, which never replaces a whole article. None where the page is no article."""


@dataclass(frozen=True, slots=True)
class Fact:
    """One stored statement, with its source and licence."""

    id: int
    subject: str
    relation: str
    object: str
    """Empty where the fact is a sentence alone."""
    sentence: str
    source: str
    licence: str
    weight: float
    """On the source's own scale. It is no probability."""
    sense: str = ""
    """Which meaning of the subject it is about: a WordNet synset, or the title of a Wikipedia article."""
    object_sense: str = ""
    """The same for the object. For a WordNet gloss, the broad category, such as `artifact`."""
    also: tuple[str, ...] = ()
    """The other sources that say the same."""

    @property
    def triple(self) -> tuple[str, str, str] | None:
        return (self.subject, self.relation, self.object) if self.object else None

    @property
    def negative(self) -> bool:
        """It denies its relation, as `NotUsedFor` does."""
        return self.relation.startswith("Not")


class Strike(Model):
    """A fact that a curator took out."""

    id: int
    sentence: str
    reason: str
    struck_on: str


class IngestReport(Model):
    """What one ingest read, stored and left out."""

    source: str
    read: int
    """Statements that the source gave."""
    added: int
    updated: int
    """Known facts whose weight rose."""
    replaced: int
    """Pages that read otherwise than before, so that their old facts were removed."""
    kept: int = 0
    """Whole articles that stay as they are, since only their leads were read."""
    skipped: dict[str, int]
    """Sound rows that were left out on purpose, by reason."""
    odd: int
    """Rows that could not be read."""
    odd_examples: tuple[str, ...]
    notes: tuple[str, ...] = ()
