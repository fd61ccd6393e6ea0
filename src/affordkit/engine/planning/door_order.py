"""An outline's trips do not say which doors they take, so it may lock one that the robot has yet to go through."""

from bisect import bisect_right
from collections.abc import Mapping

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.simulator import prior_chance
from affordkit.engine.actions.violations import Violation
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.plans import Course
from affordkit.engine.routes.crossings import Crossings
from affordkit.engine.routes.router import Router
from affordkit.engine.world.literals import Literal
from affordkit.engine.world.things import Source
from affordkit.knowledge.unwritten import TRAVEL


def shut_too_soon(
    goal: GroundGoal, outline: Course, binder: Binder, closed: Mapping[str, Violation]
) -> tuple[int, set[Literal]] | None:
    """The first stage in which a trip would undo what the outline has done to doors, and its literals about those."""
    world = binder.world
    on_links = {each for each in goal.literals if each.other is None and world.things[each.thing].between}
    if not (on_links and world.stand):
        return None
    router, stand, room = Router(binder, closed), world.things[world.stand], str(world.room)
    made: dict[Literal, int] = {}
    effects: list[Literal] = []
    for number, planned in enumerate(outline.actions):
        stage = min(bisect_right(outline.stages, number), len(goal.stages) - 1)
        crossed: set[str] = set()
        if planned.action.affordance is TRAVEL:
            end, side = planned.action.things["place"], str(planned.action.outcomes[0][1].other)
            crossed = {hop.thing for hop in router.route(stand, room, end, side).hops}
            stand, room = end, side
        effects += (each for each in planned.effects if each.other is None and world.has(each))
        made |= dict.fromkeys(on_links.intersection(planned.effects, goal.stages[stage]), stage)
        # Where a search will lead is not known.
        at_risk = (each for each, its in made.items() if its == stage and (each.thing in crossed or goal.is_search))
        if doors := {each.thing for each in at_risk if _bars_the_way(binder, each, effects)}:
            return stage, {each for each in goal.stages[stage] if each.thing in doors and each in on_links}
    return None


def _bars_the_way(binder: Binder, literal: Literal, effects: list[Literal]) -> bool:
    """Whether, after these effects, the way through a door is to undo the literal."""
    world = binder.world.copy()
    world.learn([each for each in effects if each.thing == literal.thing], Source.SET)
    link = world.things[literal.thing]
    beyond = world.things[next(room for room in link.between if room != world.room)]
    way = Crossings(Binder(world, binder.capabilities, binder.constraints)).best(link, beyond, prior_chance)
    return not way.actions or any(literal.negated in action.outcomes[0] for action in way.actions)
