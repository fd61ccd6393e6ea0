"""The parts of a goal that a rule may forbid on their own, whatever keeps the whole from being planned."""

from collections.abc import Iterable, Iterator

from affordkit.engine.goals.references import Referents
from affordkit.engine.goals.rewriting import meant, pinned
from affordkit.engine.world.state import World
from affordkit.knowledge.graph import PLACE_STATES
from affordkit.schema.goal import BY, Goal, Want
from affordkit.schema.graph import AT, PASSED


def parts_to_refuse(goal: Goal, world: World, *, whole: bool) -> Iterator[Goal]:
    """The last first, each in the state that the wants before it would leave. `whole` also tries all together."""
    wants = [want for want in goal.wants if not (want.when or want.unless)]
    if whole and wants:
        yield Goal(wants=tuple(wants), given=goal.given)
    for index in reversed(range(len(wants))):
        want = wants[index]
        before = [w for w in wants[:index] if w.value and not w.other and w.state not in PLACE_STATES]
        before = [w.model_copy(update={"using": None, "stage": 0}) for w in before if w.object in want.refs]
        if len(wants) > 1:
            undone = tuple(each.model_copy(update={"value": False}) for each in before)
            yield Goal(wants=(want,), given=(*goal.given, *before), never=undone)
        if want.using and not want.other and want.state not in PLACE_STATES and "on" in world.graph.states:
            # No pack heats a knife in a microwave, but it would take putting it in and switching that on.
            inside = Want(object=want.object, state=AT, other=want.using, preposition="in")
            yield Goal(wants=(inside, Want(object=want.using, state="on")), given=goal.given)


def in_the_way(wants: Iterable[Want], world: World) -> Iterator[Goal]:
    """What is put on the floor in front of a door is under the rules for what is put at that door."""
    for want in (want for want in wants if (want.state, want.value) == (AT, True) and not world.imagined):
        for landmark in (ref for word, ref in (want.other.beside if want.other else ()) if word in BY):
            for thing in (match.thing for match in meant(Referents(world), landmark)):
                if world.graph.can(PASSED, True, thing.grades):
                    yield Goal(wants=(Want(object=want.object, state=AT, other=pinned(landmark, [thing.id])),))
