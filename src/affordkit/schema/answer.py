"""What a question gives back. Objects are scene ids where there is a scene, else class names."""

from typing import Any

from pydantic import Field

from affordkit.schema.base import Box, Model, Point, Vector
from affordkit.schema.goal import Goal
from affordkit.schema.scene import Scene
from affordkit.schema.segmenter import Mask, Region
from affordkit.schema.status import Reason, Status

Changes = dict[str, dict[str, bool | str]]
"""Object, then state, then value."""


class Step(Model):
    actor: str = "robot"
    verb: str
    object: str | None = None
    part: str | None = None
    """The part of `object` to act on, where that part has no id of its own."""
    instrument: str | None = None
    destination: str | None = None
    preposition: str | None = None
    """How the object meets its destination: `in`, `on`, `to`."""
    sets: Changes = Field(default_factory=dict)
    """What this very step is to bring about."""
    seconds: float | None = None
    """Where the goal gave a time: the next step must not begin until so long after this one began."""
    until: Changes = Field(default_factory=dict)
    """For a wait or a look: it is done once this is seen to be so."""
    box: Box | None = None
    point: Point | None = None
    position: Vector | None = None
    """With depth: where `point` is, in metres in the camera's optical frame (x right, y down, z ahead)."""
    normal: Vector | None = None
    """With depth: a unit vector out of the surface there, in the same frame. For a handle, out of what it is on."""
    mask: Mask | None = None
    """The pixels of the part to act on, where a segmenter found it. `point` is then inside it."""
    tool: Region | None = None
    """The working part of the instrument: the blade that cuts."""
    keep_free: Region | None = None
    """The part to leave for whoever receives the object."""
    affordance: str = ""
    """The entry whose chain this step belongs to."""

    def __hash__(self) -> int:
        """Steps serve as keys, though `sets` and `until` are mappings."""
        return hash((self.actor, self.verb, self.object, self.part, self.instrument, self.destination))

    def __str__(self) -> str:
        words = [
            f"{self.actor}:" if self.actor != "robot" else None,
            self.verb,
            f"{self.object}'s {self.part}" if self.part else self.object,
            self.instrument and f"with {self.instrument}",
            self.destination and f"{self.preposition or 'to'} {self.destination}",
        ]
        return " ".join(word for word in words if word)


class Risk(Model):
    """Another way in which one of a plan's chains can turn out."""

    affordance: str
    probability: float
    makes: Changes


class Plan(Model):
    steps: tuple[Step, ...]
    probability: float
    """That every step works and every assumption is true."""
    success: float
    """That every step works, given the assumptions."""
    confidence: float
    """How sure the detector is of the objects used."""
    trust: float
    """How far the least trusted knowledge behind it is trusted."""
    cost: int
    proven_best: bool = True
    """False if the goal was too large to search through, so that a likelier plan may exist."""
    assumes: tuple[str, ...] = ()
    makes: Changes = Field(default_factory=dict)
    means: tuple[str, ...] = ()
    """The objects that set this plan apart from the others."""
    risks: tuple[Risk, ...] = ()


class Evidence(Model):
    source: str
    text: str


class Candidate(Model):
    object: str
    score: float
    evidence: tuple[Evidence, ...] = ()
    pack_line: str | None = None
    """For an object that no pack knows: the line that would make it plannable."""


class Rejection(Model):
    object: str
    reason: Reason
    detail: str
    remedy: str
    """The smallest change that would open this way."""


class Option(Model):
    """One thing that an unclear goal can mean."""

    text: str
    objects: tuple[str, ...] = ()
    goal: Goal


class Question(Model):
    """What to ask back. With no options, the goal has to be put in other words."""

    text: str
    options: tuple[Option, ...] = ()


class Answer(Model):
    status: Status
    reading: str
    plans: tuple[Plan, ...] = ()
    candidates: tuple[Candidate, ...] = ()
    rejected: tuple[Rejection, ...] = ()
    hints: tuple[str, ...] = ()
    """What would help, where there is no plan."""
    goal: Goal | None = None
    """The reading as a typed goal, which `ask` also takes."""
    question: Question | None = None
    """Given with the status `ambiguous`."""
    reply: str | None = None
    """Given with the status `answered`."""
    read_by: str | None = None
    """The language model that read the goal, where the grammar could not."""
    scene: Scene | None = None
    """What was found, where the question came with an image."""

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json")
