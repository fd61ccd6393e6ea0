"""A goal as a program states it. The reader turns English into the same types."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field, StrictBool, model_validator

from affordkit.schema.base import Label, Many, Name, Typed

MAX_GOAL_LENGTH = 1000
MAX_WANTS = 40
MAX_COUNT = 20
MAX_SECONDS = 86_400
PRESENT = "present"
"""In a condition or a query, the state of being in the scene at all."""

Side = Literal["left", "right", "middle", "top", "bottom"]
QueryKind = Literal["whether", "where", "how many", "which"]
SIDES = get_args(Side)

BY = ("in front of", "near", "behind")
"""The prepositions for the ground right at a thing."""


class Ref(Typed):
    """Which objects are meant. A text stands for `Ref(name=text)`, and equal references mean the same objects."""

    name: Label | None = None
    """A scene id, a class or a label. Not given: anything that serves `purpose`."""
    purpose: str | None = None
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)] | Literal["all"] = 1
    definite: bool = True
    """True for "the cup", which is ambiguous among several; false for "a cup"."""
    qualities: Many[Name] = ()
    state: tuple[tuple[Name, StrictBool], ...] = ()
    """States that it is described as having now."""
    side: Side | None = None
    nth: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    """Counted from `side`."""
    at: "Ref | None" = None
    """What it is now in, on or part of."""
    contents: Label | None = None
    """What it has in it now, as in "the cup of coffee"."""
    beside: tuple[tuple[Name, "Ref"], ...] = ()
    """Landmarks, each with its preposition."""
    other_than: "tuple[Ref, ...]" = ()
    most: Name | None = None
    """The measure of which it has the most among those that fit: `mass`, for "the heaviest"."""
    least: Name | None = None
    among: Many[Label] = ()
    """If given, only the objects with these ids can be meant."""

    @property
    def earlier(self) -> "list[Ref]":
        """The references that this one differs from, and those that they differ from."""
        return [ref for other in self.other_than for ref in (other, *other.earlier)]

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _names_something(self) -> "Ref":
        if not (self.name or self.purpose):
            raise ValueError("a reference needs a name or a purpose")
        return self


class Want(Typed):
    """One wanted state: true or false, or, for `at`, `held_by` and other relations, a second object."""

    object: Ref
    state: Name
    value: StrictBool = True
    other: Ref | None = None
    preposition: Literal["in", "on", "under"] | None = None
    using: Ref | None = None
    stage: Annotated[int, Field(ge=0)] = 0
    """Stages are reached in order. A want lasts to the end unless a later one conflicts with it."""
    seconds: Annotated[float, Field(gt=0, le=MAX_SECONDS)] | None = None
    """How long it is to last, or the work towards it to go on."""
    served: bool = False
    """It is to be ready to eat when it gets there, so what is raw is cooked first."""
    when: "tuple[Want, ...]" = ()
    """It is wanted only if all of these hold now."""
    unless: "tuple[Want, ...]" = ()
    """It is not wanted if all of these hold now."""

    @property
    def refs(self) -> list[Ref]:
        return [ref for ref in (self.object, self.other, self.using) if ref]


class Query(Typed):
    """A question about the world: `whether` a want holds, or `where`, `how many` or `which` its objects are."""

    kind: QueryKind
    about: Want


class Goal(Typed):
    """What is to be brought about, what must not be, and what the asker says is so."""

    wants: Annotated[tuple[Want, ...], Field(max_length=MAX_WANTS)] = ()
    never: Annotated[tuple[Want, ...], Field(max_length=MAX_WANTS)] = ()
    """States that no step may bring about."""
    avoid: Annotated[Many[Ref], Field(max_length=MAX_WANTS)] = ()
    """Objects that no step may use."""
    avoid_verbs: Annotated[Many[Name], Field(max_length=MAX_WANTS)] = ()
    given: Annotated[tuple[Want, ...], Field(max_length=MAX_WANTS)] = ()
    """What is said to be so now, of any object. It fills in what the scene leaves open."""
    reason: str | None = None
    """Why it is asked for, as in "hand me the knife to cut the bread". Nothing is planned for it."""
    remarks: tuple[str, ...] = ()
    """What else was said, such as "I spilled my drink". Nothing is planned for it, and the reading shows it."""
    query: Query | None = None
    """What is asked about the world, in place of wants."""

    @property
    def purposes(self) -> list[str]:
        """Of the references that name no object."""
        return list(dict.fromkeys(r.purpose for want in self.wants for r in want.refs if r.purpose and not r.name))

    @property
    def sought(self) -> str | None:
        """The purpose, if all that is asked for is "something to ..."."""
        only = self.wants[0] if len(self.wants) == 1 else None
        return only.object.purpose if only and only.state == "held" and not only.object.name else None

    @classmethod
    def of(cls, name: str | Ref, /, **states: bool | str | Ref) -> "Goal":
        """The goal that one object has these states, as in `Goal.of("apple", cold=True, at="table")`."""
        wants = [
            {"object": name, "state": state, "value" if isinstance(value, bool) else "other": value}
            for state, value in states.items()
        ]
        return cls(wants=wants)
