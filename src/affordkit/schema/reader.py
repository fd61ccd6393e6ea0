"""What a reader of goals is given, and what it gives back. It never sees the state of the world."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from affordkit.schema.goal import Goal, Ref
from affordkit.schema.graph import Grades
from affordkit.schema.status import Status


class SceneName(NamedTuple):
    """What one object of the scene is called."""

    id: str
    label: str
    classes: Grades
    """The classes and traits that it has, each with how well it fits. Empty if no pack knows the label."""


class Unread(Exception):
    """The goal cannot be read, or not in one way only."""

    def __init__(self, *hints: str, status: Status = Status.NOT_UNDERSTOOD, unknown: str | None = None) -> None:
        self.hints, self.status = hints, status
        self.unknown = unknown
        """The command or object that no pack knows, where that is the cause. Wider knowledge may know it."""
        self.so_far: Goal | None = None
        """What the words before the unreadable ones ask for. It may be refused, but is never planned."""
        self.rewordings: tuple[str, ...] = ()
        """Where it is ambiguous, each way to put it plainly."""


@dataclass(frozen=True, slots=True)
class Exists:
    """At least so many things fit the reference."""

    ref: Ref
    count: int = 1


@dataclass(frozen=True, slots=True)
class HasState:
    """A thing of this name has the state."""

    name: str
    state: str
    value: bool | None = None
    """None for either value."""
    presumed: bool | None = None
    """Whether only its class says so. None if that does not matter."""


@dataclass(frozen=True, slots=True)
class LiesAt:
    """A thing of this name is in, on or part of a thing called `place`."""

    name: str
    place: str | None
    """None for any place that the scene names."""


@dataclass(frozen=True, slots=True)
class Holds:
    """A thing of this name has these contents or, with None, any."""

    name: str
    contents: str | None = None


Premise = Exists | HasState | LiesAt | Holds
"""Something about the scene on which the meaning of a text can turn."""


class Alternative(NamedTuple):
    """How else a text is read where the premise holds. It is only worked out if it is needed."""

    premise: Premise
    reading: "Callable[[], Reading]"


@dataclass(frozen=True, slots=True)
class Reading:
    """A candidate goal, or a refusal. It gives way to the first of its alternatives whose premise the scene shows."""

    goal: Goal | Unread
    alternatives: Sequence[Alternative] = ()


class Reader(Protocol):
    """Turns a text into candidate goals. The engine chooses one, checks it, and applies every rule to it."""

    def read(self, text: str, names: Sequence[SceneName] | None) -> Iterable[Goal | Reading]:
        """The candidates, best first. `names` is None where there is no scene. It may raise Unread, with hints."""


class ParsedPurpose(NamedTuple):
    """What the words of a purpose such as "cut bread" ask for."""

    states: tuple[tuple[str, bool], ...] = ()
    """One for each sense of its verb. Empty if no pack has the verb."""
    object: str | None = None
    """The name of the thing acted on."""


class Reply(NamedTuple):
    """What an answer to a question says. With nothing set, it could not be read as one."""

    ref: Ref | None = None
    """What it describes. Where it has no noun, as in "the left one", the name is that of any thing."""
    number: int | None = None
    """The option that it picks by its place, from 1; -1 for the last."""
    word: Literal["yes", "no", "any", "all"] | None = None
