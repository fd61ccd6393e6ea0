"""Tells things apart by where they lie and by their size: "left of the cup", "the leftmost", "the heaviest"."""

import math
from collections.abc import Collection, Sequence

from affordkit.engine.goals.matches import Match
from affordkit.engine.world.literals import UNKNOWN_PLACE
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.language.verbalise import say_ref
from affordkit.schema.goal import Ref
from affordkit.schema.graph import ANY_THING

_AXES = {"left": (0, 1), "right": (0, -1), "top": (1, 1), "bottom": (1, -1)}
_DIRECTIONS = {"left of": (0, -1), "right of": (0, 1), "above": (1, -1), "under": (1, 1)}
_SIDEWAYS = ("near", "left of", "right of")
SIZE = "width"
"""The measure for which the size of a box in the image can stand."""


def at_any(world: World, matches: list[Match], sources: Sequence[Ref], ids: Collection[str]) -> list[Match]:
    """ "From the table and the shelf" leaves out what is known to be elsewhere."""
    kept = []
    for match in matches:
        if any(outer.id in ids for outer in world.around(match.thing)):
            kept.append(match)
        elif match.thing.place == UNKNOWN_PLACE:
            match.assume("at " + " or ".join(say_ref(world.graph, source) for source in sources))
            kept.append(match)
    return kept


def beside(
    world: World, ref: Ref, matches: list[Match], phrase: tuple[str, Ref], landmarks: list[Thing]
) -> list[Match]:
    preposition, landmark = phrase
    holders = {id_ for thing in landmarks for id_ in (thing.place, *thing.wholes)}
    if preposition == "with" and (holding := [match for match in matches if match.thing.id in holders]):
        return holding
    if len(landmarks) == 1 and len(matches) > 1:
        matches = [match for match in matches if match.thing.id != landmarks[0].id]
    neighbours = [m for m in matches if m.thing.place != UNKNOWN_PLACE and m.thing.place in holders]
    if preposition in _SIDEWAYS and neighbours:
        matches = neighbours
    boxed = [thing for thing in landmarks if thing.box]

    def gap(match: Match) -> float:
        return min(math.dist(_centre(match.thing), _centre(thing)) for thing in boxed)

    if boxed and all(match.thing.box for match in matches):
        if preposition in _DIRECTIONS:
            axis, sign = _DIRECTIONS[preposition]
            edge = min(sign * _centre(thing)[axis] for thing in boxed)
            matches = [match for match in matches if sign * _centre(match.thing)[axis] > edge]
            # With no noun to go by, "the thing left of the cup" is its neighbour.
            return [min(matches, key=gap)] if matches and ref.count == 1 and _is_any(world, ref) else matches
        if preposition == "near" and len(matches) > 1:
            matches = [min(matches, key=gap)]
    for match in matches:
        match.assume(f"{preposition} {say_ref(world.graph, landmark)}")
    return matches


def on_side(world: World, ref: Ref, matches: list[Match]) -> list[Match] | None:
    """None where there are no boxes to tell it by."""
    peers = _peers(matches)
    if ref.nth > 1 and (len(peers) < ref.nth or not all(match.thing.box for match in peers)):
        return peers if len(peers) >= ref.nth or world.imagined else []
    if len(peers) < 2 or not all(match.thing.box for match in peers):
        return None
    spreads = [max(c) - min(c) for c in zip(*(_centre(match.thing) for match in peers), strict=True)]
    axis, sign = _AXES.get(str(ref.side), (spreads.index(max(spreads)), 1))
    peers.sort(key=lambda match: sign * _centre(match.thing)[axis])
    if ref.side == "middle":
        chosen = peers[(len(peers) - 1) // 2 : len(peers) // 2 + 1]
    elif ref.nth > 1:
        chosen = [peers[ref.nth - 1]]
    elif ref.count == "all":
        first = _centre(peers[0].thing)[axis]
        chosen = [match for match in peers if abs(_centre(match.thing)[axis] - first) <= spreads[axis] / 2]
    else:
        # Things that are level to within a quarter of their size are equally far to that side.
        last = peers[min(ref.count, len(peers)) - 1].thing
        slack = (last.box[axis + 2] - last.box[axis]) / 4 if last.box else 0
        chosen = [m for m in peers if sign * (_centre(m.thing)[axis] - _centre(last)[axis]) <= slack]
    return _level(chosen)


def extreme(ref: Ref, matches: list[Match]) -> list[Match]:
    """Those with the most or the least of a measure. Where one was not measured, none can be left out."""
    measure, peers = str(ref.most or ref.least), _peers(matches)
    is_measured = all(m.thing.entry and measure in m.thing.entry.state for m in peers)
    if measure == SIZE and not is_measured and all(match.thing.box for match in peers):
        values, is_measured = [_area(match.thing) for match in peers], True
    elif all(measure in match.thing.measures for match in peers):
        values = [match.thing.measures[measure] for match in peers]
    else:
        return _level(peers)
    ordered = sorted(values, reverse=bool(ref.most))[: ref.count if isinstance(ref.count, int) else 1]
    chosen = [match for match, value in zip(peers, values, strict=True) if value in ordered]
    for match in chosen if not is_measured and len(peers) > len(chosen) else ():
        match.assume(f"of the usual {measure} for its class")
    return _level(chosen)


def _is_any(world: World, ref: Ref) -> bool:
    category = world.graph.categories.noun(ref.name or "")
    return ref.name == ANY_THING or bool(category and ANY_THING in category.members)


def _peers(matches: list[Match]) -> list[Match]:
    best = min((match.rank[:2] for match in matches), default=None)
    return [match for match in matches if match.rank[:2] == best]


def _level(chosen: list[Match]) -> list[Match]:
    """The words have chosen, so the nearness of a name no longer counts."""
    for match in chosen:
        match.distance = chosen[0].distance
    return chosen


def _centre(thing: Thing) -> tuple[float, float]:
    x0, y0, x1, y1 = thing.box or (0, 0, 0, 0)
    return (x0 + x1) / 2, (y0 + y1) / 2


def _area(thing: Thing) -> float:
    x0, y0, x1, y1 = thing.box or (0, 0, 0, 0)
    return (x1 - x0) * (y1 - y0)
