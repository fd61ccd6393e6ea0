"""A pack as it is written. `knowledge.graph` merges packs and resolves the names in them."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StrictBool, StrictInt, field_validator, model_validator

from affordkit.schema.base import Label, Many, Model, Name, Probability
from affordkit.schema.entry import Entry as Entry
from affordkit.schema.entry import Grades as Grades
from affordkit.schema.placement import Placement
from affordkit.schema.robot import Robot
from affordkit.schema.scene import Scene
from affordkit.schema.status import Status
from affordkit.schema.wording import CategoryEntry, SynonymEntry, TaskEntry

PACK_FORMAT = 1


States = dict[Name, StrictBool]
Conditions = dict[Name, dict[Name, StrictBool | StrictInt | Name]]
"""Role, then state, then value: true or false, another role, or a number of free hands."""

Priors = dict[Literal["true", "false"], Probability]


def _words_for_booleans(value: Any) -> Any:
    return {str(key).lower(): prior for key, prior in value.items()} if isinstance(value, dict) else value


Assumable = Annotated[Priors, BeforeValidator(_words_for_booleans)]


class VerbEntry(Entry):
    names: Many[Name] = ()
    needs: Many[Name] = ()
    """Skills without which this one is impossible."""
    contact: Name | None = None
    """The trait of the part that it acts on, where the object has such a part."""
    limits: Many[Name] = ()
    """Comparisons such as `object.mass <= robot.payload`."""
    ends: Name | None = None
    """The verb whose work it ends, later in a chain and on the same object. An abandoned chain still owes it."""
    sets: States = Field(default_factory=dict)
    """What it brings about in its object, even in the middle of a chain. A step that ends its work undoes that."""


class StateEntry(Entry):
    names: Many[Name] = ()
    """Adjectives for true. The first is used in answers."""
    opposites: Many[Name] = ()
    """Adjectives for false."""
    verbs: Many[Name] = ()
    """Commands that ask for true."""
    undo: Many[Name] = ()
    """Commands that ask for false."""
    portions: Many[Name] = ()
    """Nouns that imply true, as `slice` does in "a slice of bread"."""
    portion_of: Name | None = None
    """A portion that is also a unit implies true only for this class: a piece of bread, but not of paper."""
    excludes: Many[Name] = ()
    """States that cannot be true while this one is."""
    assume: Assumable = Field(default_factory=dict)
    relation: StrictBool = False
    """It ties two things, as `attached_to` does."""
    defaults_to: Name | None = None
    """The state whose value it has, where the scene gives only that one."""
    disables: StrictBool = False
    """While it is known to be true, the thing can be moved but not used."""
    prepared: StrictBool = False
    """People order it by its adjective: "serve the hot soup" asks for heating."""
    fleeting: StrictBool = False
    """It marks an event, such as an arrival, so a goal that asks for it again gets it again."""
    visible: StrictBool = False
    """A look tells it. So a plan may look to confirm what it expects, where a prohibition rests on that."""
    safe: StrictBool | None = None
    """The value that is restored when a goal is given up or cancelled, if the robot has changed it."""
    contains: StrictBool = False
    """For a relation: some of the thing is then in the second object, so rules about contents cover it there."""


class MeasureEntry(Entry):
    unit: str = ""
    assume: Probability | None = None
    """The chance that a thing which was not measured is within a robot's limit."""
    most: Many[Name] = ()
    """Words for the thing that has the most of it, such as `heaviest`."""
    least: Many[Name] = ()


class TraitEntry(Entry):
    names: Many[Name] = ()
    uses: Many[Name] = ()
    access: States = Field(default_factory=dict)
    """What must hold of such a thing before its contents can be reached."""
    loose_in: Name | None = None
    """Inside something with this other trait it is loose, as soup is in a bowl, and only moves with that."""
    assume_at: Probability | None = None
    """The chance that a thing whose place is not given rests on something with this trait."""
    gives: States = Field(default_factory=dict)
    """What becomes true of a thing that lies directly in or on such a thing."""
    gives_if: States = Field(default_factory=dict)
    """It gives those states only where a scene shows it in these."""
    fills: States = Field(default_factory=dict)
    """What holds of a vessel that a scene shows such a thing to be in."""


class ObjectEntry(Entry):
    is_a: Many[Name] = ()
    names: Many[Name] = ()
    traits: Grades = Field(default_factory=dict, alias="is")
    parts: dict[Name, Grades | None] = Field(default_factory=dict)
    """The parts that it always has, with their traits. `null` drops an inherited one."""
    part_of: Many[Name] = ()
    uses: Many[Name] = ()
    abstract: StrictBool = False
    """A heading, such as `tool`, that is never offered as an object."""
    made_from: Name | None = None
    """The class that becomes this one by getting its first `prepared` state: "make toast" toasts bread."""
    share: Probability | None = None
    """The chance that a thing known only as its first `is_a` is of this kind."""
    state: States = Field(default_factory=dict)
    """What holds of it unless the scene says otherwise."""
    assume: dict[Name, Assumable] = Field(default_factory=dict)
    leave: States = Field(default_factory=dict)
    """How a plan must leave it, unless the goal says otherwise."""
    measures: dict[Name, Annotated[float, Field(ge=0, strict=True)]] = Field(default_factory=dict)
    hands: Annotated[int, Field(ge=1, le=2, strict=True)] | None = None
    """How many hands holding it takes."""
    kept_in: Many[Name] = ()
    """Where it belongs and is looked for, the likeliest first: kinds of furniture, and kinds of room."""
    sits: Placement | None = None
    seen_as: Many[Name] = ()
    """Phrases that describe it to a detector, in place of its other names."""
    looks_like: Many[Name] = ()
    """What a detector mistakes for it."""


class OutcomeEntry(Model):
    probability: Probability
    makes: Conditions


class AffordanceEntry(Entry):
    roles: dict[Name, Many[Name]] = Field(default_factory=dict)
    steps: Many[Name] = ()
    needs: Conditions = Field(default_factory=dict)
    outcomes: tuple[OutcomeEntry, ...] = ()
    """Exclusive of each other. The effects within one are joint."""
    means: Name | None = None
    """The role that affords the effect. It defaults to the first that no outcome changes."""
    variant_of: Name | None = None
    """Another affordance that counts as the same means, as pulling a door does for pushing it."""
    only_if_asked: StrictBool = False
    """It moves a thing only to where the goal or another chain wants it, and never just to be rid of it."""
    routine: StrictBool = False
    """Plain handling, such as picking up: it never makes two plans distinct."""

    @field_validator("outcomes")
    @classmethod
    def _exclusive(cls, outcomes: tuple[OutcomeEntry, ...]) -> tuple[OutcomeEntry, ...]:
        total = sum(outcome.probability for outcome in outcomes)
        if total > 1 + 1e-9:
            raise ValueError(
                f"exclusive outcomes add up to {total:g}, above 1. Put effects that happen together in one outcome"
            )
        return outcomes


class RuleEntry(Entry):
    """Picks out steps by what they act on, and how."""

    object: Many[Name] = ()
    verbs: Many[Name] = ()
    makes: States = Field(default_factory=dict)
    involving: Many[Name] = Field(default=(), alias="with")
    when: States = Field(default_factory=dict)
    """It applies unless one of these is known not to hold."""
    if_known: States = Field(default_factory=dict, alias="if")
    """It applies only while all of these are taken to hold."""


class ContextEntry(Model):
    """A second thing that a prohibition is about, with its own states."""

    object: Many[Name]
    when: States = Field(default_factory=dict)
    if_known: States = Field(default_factory=dict, alias="if")
    sharing: Many[Name] = ()
    """For `beside`: what the two must share. By default it is anything but a room."""

    @model_validator(mode="before")
    @classmethod
    def _from_terms(cls, value: Any) -> Any:
        return {"object": value} if isinstance(value, str | list | tuple) else value


class ProhibitionEntry(RuleEntry):
    """Rules out steps or, as an invariant, a state."""

    contents: StrictBool = False
    """It also covers such an object that merely lies in one of the things involved."""
    within: ContextEntry | None = None
    """It applies while the object is in, on, part of or held by such a thing, at any depth."""
    holding: ContextEntry | None = None
    """It applies while such a thing is in, on or part of the object, at any depth."""
    beside: ContextEntry | None = None
    """It applies while the object is within what such a thing lies on or is part of."""
    nearby: ContextEntry | None = None
    """It applies while the scene has such a thing, unless the two are in different rooms."""
    invariant: StrictBool = False
    """It bans the state itself: no step may bring it about, whatever the step does."""
    unless_asked: StrictBool = False
    """It only steers choices that the goal leaves open."""
    because: str = ""


class SideEffectEntry(RuleEntry):
    """What every step that it picks out also does."""

    gives: States = Field(default_factory=dict)
    """To each participant that fits `with` or, without that, to the object."""


class PhraseEntry(Entry):
    """A command that says more than one state's verb does: "throw away", "microwave"."""

    names: Many[Name] = ()
    makes: dict[Name, StrictBool | Name] = Field(default_factory=dict)
    using: Name | None = None


class Words(Model):
    units: Many[Name] = ()
    """Nouns that count a thing without changing it: a `loaf` of bread."""
    regions: Many[Name] = ()
    """Nouns for a place on a thing: the `edge` of the table."""
    fronts: Many[Name] = ()
    """Nouns for what shuts a thing, which stand for the thing: the oven `door`."""
    fakes: Many[Name] = ()
    """Words after which a thing is not what it is called: a `toy` knife. `plastic food` holds only for that class."""
    collectives: Many[Name] = ()
    """Nouns that mean all such things although they are no plural: the `cutlery`."""


class Example(Model):
    """A question that a pack carries as its own test."""

    goal: str
    scene: Scene | None = None
    robot: Robot | Name | None = None
    status: Status = Status.SOLVED
    uses: Many[Label] = ()
    avoids: Many[Label] = ()
    verbs: Many[Name] = ()
    makes: dict[Label, dict[Name, StrictBool | Label]] = Field(default_factory=dict)
    first: Label | None = None


class Pack(Model):
    format: StrictInt
    name: Label | None = None
    """It defaults to the file's name without its ending."""
    note: str | None = None
    source: str | None = None
    trust: Probability = 1.0
    verbs: dict[Name, VerbEntry] = Field(default_factory=dict)
    states: dict[Name, StateEntry] = Field(default_factory=dict)
    measures: dict[Name, MeasureEntry] = Field(default_factory=dict)
    traits: dict[Name, TraitEntry] = Field(default_factory=dict)
    qualities: dict[Name, tuple[Many[Name], ...]] = Field(default_factory=dict)
    """Groups of words that rule each other out, such as colours. An inner list holds synonyms."""
    words: Words = Field(default_factory=Words)
    phrases: dict[Name, PhraseEntry] = Field(default_factory=dict)
    categories: dict[Name, CategoryEntry] = Field(default_factory=dict)
    tasks: dict[Name, TaskEntry] = Field(default_factory=dict)
    objects: dict[Name, ObjectEntry] = Field(default_factory=dict)
    synonyms: dict[Name, SynonymEntry] = Field(default_factory=dict)
    affordances: dict[Name, AffordanceEntry] = Field(default_factory=dict)
    prohibitions: dict[Name, ProhibitionEntry] = Field(default_factory=dict)
    side_effects: dict[Name, SideEffectEntry] = Field(default_factory=dict)
    robots: dict[Name, Robot] = Field(default_factory=dict)
    examples: tuple[Example, ...] = ()

    @field_validator("format")
    @classmethod
    def _readable(cls, number: int) -> int:
        if number != PACK_FORMAT:
            raise ValueError(f"this affordkit reads pack format {PACK_FORMAT}. A newer one needs a newer affordkit")
        return number
