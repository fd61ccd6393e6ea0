"""What the reader builds on its way to a goal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from affordkit.knowledge.graph import Graph
from affordkit.schema.graph import ANY_THING, Grades, ObjectClass


@dataclass(frozen=True, slots=True)
class Sense:
    """One thing that a word can ask for."""

    state: str
    value: bool = True
    other: str | None = None
    using: str | None = None
    also: tuple["Sense", ...] = ()


@dataclass(eq=False)
class Mention:
    """A noun phrase. The clause that it stands in adds to it, and in the end it becomes a `Ref`."""

    graph: Graph
    name: str | None = None
    known: bool = True
    implied: bool = False
    """A command brought it in, as "throw away" does the bin."""
    purpose: str | None = None
    determiner: str | None = None
    count: int | Literal["all"] = 1
    plural: bool = False
    grades: list[Grades] = field(default_factory=list)
    """Of each class that it can be."""
    qualities: list[str] = field(default_factory=list)
    adjectives: list[list[Sense]] = field(default_factory=list)
    """The senses of each. The clause decides whether they describe the thing or ask for a state."""
    portion: str | None = None
    region: str | None = None
    state: list[tuple[str, bool]] = field(default_factory=list)
    side: str | None = None
    at: "Mention | None" = None
    contents: "Mention | None" = None
    beside: list[tuple[str, "Mention"]] = field(default_factory=list)
    other_than: list["Mention"] = field(default_factory=list)
    extreme: tuple[str, str] | None = None
    """`most` or `least`, and a measure: "the heaviest"."""
    among: tuple[str, ...] = ()
    region_side: str | None = None
    """The "left" of "the left side of the table"."""
    vague: bool = False
    """It is a bare "something", which a remark may fill in."""
    remarked: bool = False
    """It came up in a remark, and need not be in the scene."""

    @property
    def is_generic(self) -> bool:
        """Its noun tells nothing, as "thing" does."""
        category = self.graph.categories.noun(self.name or "")
        return self.name == ANY_THING or bool(category and category.members.get(ANY_THING) == 1)

    @property
    def is_broad(self) -> bool:
        """Its noun is a heading over things of many classes."""
        if self.kind and not self.kind.abstract:
            return False
        return bool(self.kind or self.graph.categories.noun(self.name or ""))

    @property
    def definite(self) -> bool:
        return self.determiner not in ("indefinite", "other")

    @property
    def sort(self) -> str:
        """Its name with the words that tell its sort: "green tea"."""
        return " ".join((*self.qualities, self.name or ""))

    @property
    def is_bare(self) -> bool:
        return bool(self.known and self.name and not (self.qualities or self.adjectives or self.portion))

    @property
    def is_agent(self) -> bool:
        return any(map(self.graph.is_agent, self.grades[:1]))

    @property
    def movable(self) -> bool:
        return self.can("held")

    @property
    def receives(self) -> bool:
        """Things can be put in or on it."""
        return not self.is_agent and any(map(self.graph.receives, self.grades))

    @property
    def pours(self) -> bool:
        return any(map(self.graph.pours, self.grades))

    @property
    def kind(self) -> ObjectClass | None:
        """The likeliest class of its name."""
        return next((self.graph.classes[name] for name in self.graph.names.named(self.name or "")), None)

    @property
    def shuts(self) -> bool:
        traits = self.graph.traits
        return any(key in traits and traits[key].access for grades in self.grades[:1] for key in grades)

    def can(self, state: str, value: bool = True) -> bool:
        return any(self.graph.can(state, value, grades) for grades in self.grades)

    def serves(self, other: "Mention", state: str, value: bool) -> bool:
        return any(self.graph.serves(own, state, value, grades) for own in self.grades for grades in other.grades)


@dataclass(eq=False)
class Phrase:
    """A preposition and its noun."""

    preposition: str
    noun: Mention
    in_it: bool = False
    """It ended as "with a spoon in it" does."""
    relative: bool = False
    """It began with "that is", so it says where the thing is now."""
    joined: bool = False
    """It shares its preposition with the one before: "from the table and the shelf"."""


@dataclass(eq=False)
class Clause:
    """One command or statement, parsed but not yet interpreted."""

    verb: str = ""
    senses: list[Sense] = field(default_factory=list)
    objects: list[Mention] = field(default_factory=list)
    recipient: Mention | None = None
    results: list[tuple[list[Sense], bool]] = field(default_factory=list)
    """Adjectives that follow the objects, each with whether it is meant as it stands or negated."""
    phrases: list[Phrase] = field(default_factory=list)
    using: Mention | None = None


@dataclass(eq=False)
class ParsedWant:
    """A `Want` whose objects are still mentions."""

    object: Mention
    state: str
    value: bool = True
    other: Mention | None = None
    preposition: str | None = None
    using: Mention | None = None
    seconds: float | None = None
    served: bool = False
    when: "Sequence[ParsedWant]" = ()
    unless: "Sequence[ParsedWant]" = ()


@dataclass
class Parse:
    """All that a goal's clauses ask for, rule out and state."""

    stages: list[list[ParsedWant]] = field(default_factory=lambda: [[]])
    never: list[ParsedWant] = field(default_factory=list)
    avoid: list[Mention] = field(default_factory=list)
    verbs: list[str] = field(default_factory=list)
    """Skills that no step may use."""
    stated: list[ParsedWant] = field(default_factory=list)
    """Said to be so, as in "the door is locked"."""
    kept: list[ParsedWant] = field(default_factory=list)
    """Those of the wants that were put as "keep the door shut"."""
    reasons: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def wants(self) -> list[ParsedWant]:
        return [want for stage in self.stages for want in stage]
