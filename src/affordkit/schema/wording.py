"""The entries of a pack that say how people ask for things. None gives a thing a chain or lifts a rule."""

from pydantic import Field

from affordkit.schema.base import Many, Name
from affordkit.schema.entry import Entry, Grades


class CategoryEntry(Entry):
    """Things that people group across classes: snacks, what is salty, winter clothes."""

    names: Many[Name] = ()
    """Nouns for a member."""
    adjectives: Many[Name] = ()
    members: Grades = Field(default_factory=dict)
    """Classes, traits and earlier categories. The narrowest that fits decides, so `not lemon` is an exception."""
    labelled: Many[Name] = ()
    """Words of a label that make a thing a member, as `chilli` makes crisps spicy."""
    not_labelled: Many[Name] = ()
    """Words of a label that rule a thing out, such as `decaf`."""
    needs: Many[Name] = ()
    """Words with which people say that they want a member: `thirsty`, `wake me up`."""
    kept_in: Many[Name] = ()
    """Where members are put away, best first. It comes before what their classes say."""
    sorted_into: Many[Name] = ()
    """The classes that members go into where a goal leaves the choice, as "throw it away" does among bins."""


class TaskEntry(Entry):
    """A request that stands for a goal: "do the dishes"."""

    names: Many[Name] = ()
    """Its other wordings. `<table>` stands for any words that name a table, and `<things>` for any that name things."""
    goals: Many[Name] = ()
    """In plain English, with the same slots. The first whose objects the scene has is taken."""


class SynonymEntry(Entry):
    """A further word for one that the packs have. Unlike an item of `names`, it has its own author and status."""

    object: Name | None = None
    """The class or category that it names."""
    command: Name | None = None
    """The command that it stands for."""
    adjective: Name | None = None
    """The adjective of a state or a category that it stands for."""
