"""An execution's state as plain JSON, and back."""

from collections.abc import Mapping
from dataclasses import astuple, replace
from typing import Any

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import ActionKey
from affordkit.engine.actions.steps import steps_of
from affordkit.engine.execution.commitments import Choice
from affordkit.engine.execution.progress import Progress
from affordkit.engine.planning.plans import PlannedAction, planned_action
from affordkit.engine.world.entries import scene_of
from affordkit.engine.world.literals import Assumption, BelongsTo, Granted, IsKind, Literal, Place, Spot
from affordkit.engine.world.loading import build_world
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source, Thing, shut_by
from affordkit.knowledge.graph import Graph
from affordkit.schema.answer import Step

SAVE_FORMAT = 1

Json = Any
_CLAIMS: Mapping[str, type[IsKind | BelongsTo | Granted]] = {"kind": IsKind, "whole": BelongsTo, "granted": Granted}


def dump_place(place: Place | None) -> Json:
    """A spot is wrapped, since any text can be an id. The NUL in a part's id is left out, as some stores refuse it."""
    if isinstance(place, Spot):
        return {"spot": place.value}
    return place.split("\0") if place and "\0" in place else place


def load_place(data: Json) -> Place:
    return Spot(data["spot"]) if isinstance(data, dict) else load_id(data)


def load_id(data: Json) -> str:
    return "\0".join([data] if isinstance(data, str) else data)


def dump_literal(literal: Literal) -> Json:
    return [dump_place(literal.thing), literal.state, literal.value, dump_place(literal.other)]


def load_literal(data: Json) -> Literal:
    thing, state, value, other = data
    return Literal(load_id(thing), str(state), bool(value), other and load_place(other))


def dump_assumption(assumption: Assumption) -> Json:
    claim, *rest = assumption
    if isinstance(claim, Literal):
        return ["literal", dump_literal(claim), *rest]
    return [
        next(tag for tag, kind in _CLAIMS.items() if isinstance(claim, kind)),
        [*map(dump_place, astuple(claim))],
        *rest,
    ]


def load_assumption(data: Json) -> Assumption:
    tag, claim, prior, text, detected = data
    made = load_literal(claim) if tag == "literal" else _CLAIMS[tag](*map(load_id, claim))
    return Assumption(made, float(prior), str(text), bool(detected))


def dump_key(key: ActionKey) -> Json:
    return [key.affordance, {role: dump_place(id_) for role, id_ in key.things}, dict(key.kinds)]


def load_key(data: Json) -> ActionKey:
    affordance, things, kinds = data
    ids = ((role, load_id(id_)) for role, id_ in things.items())
    return ActionKey(affordance, tuple(sorted(ids)), tuple(sorted(kinds.items())))


def dump_world(world: World) -> Json:
    """The scene, and what a scene cannot say: how each fact came to be known, and the states of parts with no id."""
    scene = scene_of(world).model_dump(mode="json", exclude_defaults=True)
    tracked = [_dump_thing(thing) for thing in world.things.values() if _is_tracked(thing)]
    return {"scene": scene, "tracked": tracked, "is_robot_placed": world.is_robot_placed}


def load_world(graph: Graph, data: Json) -> World:
    world = build_world(graph, data["scene"])
    world.is_robot_placed = bool(data["is_robot_placed"])
    for saved in data["tracked"]:
        if thing := world.things.get(load_id(saved["id"])):
            place = load_place(saved["place"])
            thing = replace(
                thing,
                place=place if isinstance(place, Spot) or place in world.things else thing.place,
                found_at=saved["found_at"] and load_place(saved["found_at"]),
                has_origin=bool(saved["has_origin"]),
                state={name: bool(value) for name, value in saved["state"].items() if name in graph.states},
                sources={name: Source(source) for name, source in saved["sources"].items()},
                relations=dict(saved["relations"]),
                ties={(name, load_id(other)): bool(holds) for name, other, holds in saved["ties"]},
            )
            world.put(shut_by(graph, thing, dict(saved["shut"])) if saved["shut"] else thing)
    return world


def dump_progress(progress: Progress, first: World) -> Json:
    """`first` is the world that the goal was first read against."""
    return {
        "first": dump_world(first),
        "as_found": None if progress.as_found is first else dump_world(progress.as_found),
        "world": dump_world(progress.world),
        "used": [dump_place(id_) for id_ in sorted(progress.used)],
        "owed": [*map(dump_literal, progress.owed)],
        "reached": [[number, [*map(dump_literal, stage)]] for number, stage in sorted(progress.reached, key=repr)],
        "at_stake": [*map(dump_literal, sorted(progress.at_stake, key=repr))],
        "started": [*map(dump_literal, progress.started)],
    }


def load_progress(graph: Graph, data: Json) -> tuple[Progress, World]:
    first = load_world(graph, data["first"])
    progress = Progress(
        load_world(graph, data["world"]),
        load_world(graph, data["as_found"]) if data["as_found"] else first,
        frozenset(map(load_id, data["used"])),
        tuple(map(load_literal, data["owed"])),
        frozenset((int(number), tuple(map(load_literal, stage))) for number, stage in data["reached"]),
        frozenset(map(load_literal, data["at_stake"])),
        tuple(map(load_literal, data["started"])),
    )
    return progress, first


def dump_chain(planned: PlannedAction, choice: Choice | None) -> Json:
    """The action at hand, and the objects that it was planned for."""
    return {
        "action": dump_key(planned.action.key),
        "variant": list(planned.action.variant),
        "outcome": planned.outcome,
        "probability": planned.probability,
        "doubts": [*map(dump_assumption, planned.doubts)],
        "steps": [step.model_dump(mode="json", exclude_defaults=True) for step in planned.steps],
        "spans": [list(span) for span in planned.spans],
        "for": choice and [dump_place(id_) for id_ in sorted(choice.goal.constraints.named)],
    }


def load_chain(binder: Binder, data: Json) -> PlannedAction | None:
    """None if the packs or the scene no longer have that chain."""
    world, outcome = binder.world, int(data["outcome"])
    action = binder.rebound(load_key(data["action"]), tuple(data["variant"]))
    if not action or not 0 <= outcome < len(action.outcomes):
        return None
    steps = tuple(steps_of(world, action, outcome))
    if [step.verb for step in steps] != [step["verb"] for step in data["steps"]]:
        return None
    return planned_action(world, action, outcome, float(data["probability"]), (), map(load_assumption, data["doubts"]))


def closing_steps(chain: Json, done: int) -> list[Step]:
    """Those that are due if a saved chain cannot be taken up again."""
    return [
        Step.model_validate(chain["steps"][closing]) for opening, closing in chain["spans"] if opening < done <= closing
    ]


def _is_tracked(thing: Thing) -> bool:
    usual = thing.kind.state if thing.kind else {}
    is_as_given = all(source is Source.GIVEN for source in thing.sources.values())
    return (
        not is_as_given
        or bool(thing.shut)
        or any(thing.state.get(name) != usual.get(name) for name in usual.keys() | thing.presumed)
    )


def _dump_thing(thing: Thing) -> Json:
    return {
        "id": dump_place(thing.id),
        "place": dump_place(thing.place),
        "found_at": dump_place(thing.found_at),
        "has_origin": thing.has_origin,
        "state": dict(thing.state),
        "sources": {name: source.value for name, source in thing.sources.items()},
        "relations": dict(thing.relations),
        "ties": [[name, dump_place(other), holds] for (name, other), holds in thing.ties.items()],
        "shut": dict(thing.shut),
    }
