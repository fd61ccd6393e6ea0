"""What the scene shows of the things that a goal mentions, where that decides how the goal is read."""

from affordkit.engine.goals.references import Referents
from affordkit.engine.world.state import Thing, World
from affordkit.language.mentions import Mention
from affordkit.schema.base import MAX_NAME_LENGTH
from affordkit.schema.goal import Ref


class Seen:
    def __init__(self, world: World) -> None:
        self._world, self.imagined = world, world.imagined

    @property
    def has_someone(self) -> bool:
        return self.imagined or any(self._world.graph.is_agent(thing.grades) for thing in self._world.listed)

    def things(self, mention: Mention) -> list[Thing]:
        """All that go by its name, however else it is described. None without a scene."""
        if self.imagined or not mention.name:
            return []
        return [match.thing for match in Referents(self._world).named(Ref(name=mention.name[:MAX_NAME_LENGTH]))]

    def contents(self, place: Mention) -> list[Thing]:
        return [inner for thing in self.things(place) for inner in self._world.contents.get(thing.id, ())]

    def lies_at(self, mention: Mention, place: Mention) -> bool:
        places = {id_ for thing in self.things(mention) for id_ in (thing.place, *thing.wholes)}
        return any(thing.id in places for thing in self.things(place))

    def holds(self, vessel: Mention, contents: Mention) -> bool:
        """Whether one such vessel is known to have this in it."""
        referents, name = Referents(self._world), str(contents.name)[:MAX_NAME_LENGTH]
        return any(referents.holds(thing, name) for thing in self.things(vessel))
