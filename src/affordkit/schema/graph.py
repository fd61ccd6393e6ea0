"""The graph's nodes and relations, with names resolved and inheritance applied. They speak of classes, not objects."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from affordkit.schema.placement import Placement

ROBOT = "robot"
ANY_THING = "item"
"""The class that "everything" ranges over."""
ROOM = "room"
"""The class of places that exclude each other."""
ANY_PLACE = "spot"
"""The category of what things can lie in or on."""
PROPER_PLACE = "proper place"
"""The class that stands for wherever a thing belongs."""
AT = "at"
"""The one built-in state. Its value is where a thing is: in or on another, or in the hands of an agent."""
ORIGIN = "origin"
"""The place that a thing was taken from, where the scene does not name it."""
REACHED = "reached"
"""The state of a place that the robot has come to. A prohibition on making it true keeps the robot out."""
LOOK, WAIT = "look at", "wait"
DRIVE, GO_THROUGH, LEAVE = "drive", "go through", "leave"
STANDS_AT, IN_ROOM = "standing at", "in room"
"""Where the robot itself is. No pack can name these."""
SIGHTED, SEARCHED, ABOARD, OPENS_AWAY = "sighted", "searched", "aboard", "opens_away"
PASSED, SELF_CLOSING, SELF_LOCKING = "passed", "self_closing", "self_locking"
STOOD_AT = "stood at"
"""The trait of what a person who is `at` it stands in front of, and is not in or on."""
ENTRUSTED = "entrusted"
"""The trait of keys and badges, which are not left lying about."""
PLACINGS = ("in", "on", "under")

Grades = Mapping[str, float]
"""Every class, trait and "has ... part" that is true of something, with how well it holds."""


def has_part(key: str) -> str:
    return f"has {key} part"


@dataclass(frozen=True, slots=True)
class Provenance:
    pack: str
    source: str | None
    trust: float
    reviewed_by: str | None


@dataclass(frozen=True, slots=True, eq=False)
class ObjectClass:
    name: str
    parents: tuple[str, ...]
    names: tuple[str, ...]
    grades: Grades
    parts: Mapping[str, Grades]
    part_of: tuple[str, ...]
    uses: tuple[str, ...]
    """Its own. Those of its ancestors and traits apply too."""
    lost_uses: frozenset[str]
    """The inherited uses that do not hold of it, each as itself or, for all of one class's, as `as table`."""
    abstract: bool
    made_from: str | None
    share: float | None
    state: Mapping[str, bool]
    assume: Mapping[str, Mapping[bool, float]]
    leave: Mapping[str, bool]
    access: Mapping[str, bool]
    measures: Mapping[str, float]
    hands: int
    sits: Placement | None
    seen_as: tuple[str, ...]
    looks_like: tuple[str, ...]
    kept_in: tuple[str, ...]
    provenance: Provenance


@dataclass(frozen=True, slots=True)
class Type:
    """What may fill a role: one key of each group in `all_of`, and no key of `none_of`."""

    all_of: tuple[tuple[str, ...], ...]
    none_of: tuple[str, ...] = ()

    def fit(self, grades: Grades) -> float:
        """How well something with these grades fills the role; 0 if it does not."""
        fit = 1.0
        for options in self.all_of:
            fit *= grades.get(options[0], 0.0) if len(options) == 1 else max(grades.get(o, 0.0) for o in options)
            if not fit:
                return 0.0
        return 0.0 if any(key in grades for key in self.none_of) else fit

    def having(self, key: str) -> "Type":
        return Type((*self.all_of, (key,)), self.none_of)

    def __str__(self) -> str:
        return ", ".join([" or ".join(options) for options in self.all_of] + [f"not {key}" for key in self.none_of])


@dataclass(frozen=True, slots=True)
class Role:
    name: str
    type: Type
    whole: str | None = None
    """The role that this one is a part of."""


@dataclass(frozen=True, slots=True)
class Action:
    """Ties a verb to the roles that it involves."""

    verb: str
    object: str | None = None
    instrument: str | None = None
    destination: str | None = None
    preposition: str | None = None
    actor: str = ROBOT

    @property
    def placing(self) -> str:
        return {"into": "in", "onto": "on"}.get(self.preposition or "", self.preposition or "")


@dataclass(frozen=True, slots=True)
class Effect:
    """Ties a state to a role. As a condition it must hold; in an outcome it is brought about.

    For `at` and other relations, `other` is a second role, `robot` or `origin`. In a condition it may also be a trait.
    """

    role: str
    state: str
    value: bool
    other: str | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    probability: float
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Affordance:
    """Ties a chain of actions to its exclusive outcomes."""

    name: str
    roles: Mapping[str, Role]
    steps: tuple[Action, ...]
    needs: tuple[Effect, ...]
    free_hands: int
    outcomes: tuple[Outcome, ...]
    means: str | None
    way: str | None
    """Shared by the affordances that count as one means. None for routine handling."""
    only_if_asked: bool
    provenance: Provenance
    bystanders: frozenset[str]
    """The roles that only the outcomes name, as the room does that a lamp lights."""
    step_effects: tuple[tuple[int, Effect], ...] = ()
    """What single steps set on the way, by their numbers: a stove is on between "switch on" and "switch off"."""
    senses: bool = False
    """It changes nothing, and only makes what it needs known."""

    @property
    def all_effects(self) -> list[Effect]:
        """Those of any outcome, and those that hold for a while. A move also sets `held`, as rules may say it."""
        lasting = [effect for outcome in self.outcomes for effect in outcome.effects]
        held = (Effect(effect.role, "held", effect.other == ROBOT) for effect in lasting if effect.state == AT)
        return [*lasting, *held, *(effect for _, effect in self.step_effects)]

    @property
    def left_behind(self) -> list[tuple[str, str, bool]]:
        """The role, state and value of what a closing step leaves."""
        last = {(effect.role, effect.state): effect.value for _, effect in self.step_effects}
        both = {
            (effect.role, effect.state)
            for _, effect in self.step_effects
            if effect.value != last[effect.role, effect.state]
        }
        return [(*variable, value) for variable, value in last.items() if variable in both]


@dataclass(frozen=True, slots=True)
class Limit:
    """In a step with this verb, the measure of one participant may not exceed that of another."""

    slot: str
    measure: str
    bound_slot: str
    bound: str


@dataclass(frozen=True, slots=True)
class Verb:
    name: str
    needs: frozenset[str]
    """The verb itself and every skill that it rests on."""
    contact: str | None
    limits: tuple[Limit, ...]
    ends: str | None
    sets: Mapping[str, bool]


class Relation(Enum):
    """How a prohibition's object stands to its context."""

    WITHIN = "within"
    HOLDING = "holding"
    BESIDE = "beside"
    NEARBY = "nearby"


@dataclass(frozen=True, slots=True)
class Context:
    """A second thing that must be there for a prohibition to apply."""

    relation: Relation
    type: Type
    when: Mapping[str, bool]
    if_known: Mapping[str, bool]
    sharing: Type | None

    @property
    def is_remote(self) -> bool:
        return self.relation is Relation.NEARBY


@dataclass(frozen=True, slots=True)
class Prohibition:
    """Rules out the steps that it covers or, as an invariant, a state."""

    name: str
    object: Type
    verbs: tuple[str, ...]
    makes: Mapping[str, bool]
    involving: Type | None
    when: Mapping[str, bool]
    contents: bool
    because: str
    provenance: Provenance
    if_known: Mapping[str, bool] = field(default_factory=dict)
    context: Context | None = None
    invariant: bool = False
    unless_asked: bool = False


@dataclass(frozen=True, slots=True)
class SideEffect:
    """States that the steps which a rule picks out also bring about."""

    rule: Prohibition
    gives: Mapping[str, bool]
