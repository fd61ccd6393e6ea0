"""Plays ALFWorld's text games. It only translates: text into observations, and steps into commands."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from affordkit import Engine, Step

ROOM = "room"
COMMANDS = {
    "drive": "go to {destination}",
    "open up": "open {object}",
    "pick up": "take {object} from {stand}",
    "move": "move {object} to {destination}",
    "microwave": "heat {object} with {instrument}",
    "chill": "cool {object} with {instrument}",
    "wash": "clean {object} with {instrument}",
    "switch on": "use {object}",
}

Observed = dict[str, dict[str, Any]]


@cache
def engine() -> Engine:
    """Nothing in this world burns, spoils or gets hurt, so every built-in rule and side effect is switched off."""
    graph = Engine(outcomes=False).graph
    harmless = {
        "format": 1,
        "prohibitions": {rule.name: {"status": "disabled"} for rule in graph.prohibitions},
        "side_effects": {each.rule.name: {"status": "disabled"} for each in graph.side_effects},
    }
    return Engine(robot="alfred", packs=[Path(__file__).with_name("alfworld.yaml"), harmless], outcomes=False)


def named_in(text: str) -> dict[str, str]:
    """The label of each id, such as `mug 2`."""
    return {f"{label} {number}": label for label, number in re.findall(r"\b([a-z]+) (\d+)\b", text)}


def seen_at(place: str, reply: str) -> Observed:
    """Arriving at a place, or opening it, shows what is there."""
    if "is closed" in reply:
        return {place: {"open": False}}
    contents = named_in(reply.partition("you see")[2])
    return {place: {"open": True}, **{id_: {"label": label, "at": place} for id_, label in contents.items()}}


def play(room: str, goal: str, send: Callable[[str], str]) -> bool:
    furniture = [{"id": id_, "label": label, "at": ROOM} for id_, label in named_in(room).items()]
    execution = engine().execute(goal, scene={"robot": {"at": ROOM}, "complete": False, "objects": [ROOM, *furniture]})
    stand, view = ROOM, Observed()
    step: Step | None
    while step := execution.step:
        if step.verb == "look at" or step.destination == ROOM:
            execution.done(view if step.object == stand else None)
            continue
        reply = send(COMMANDS[step.verb].format(stand=stand, **step.model_dump()))
        if "Nothing happens" in reply:
            execution.failed()
        elif step.verb in ("drive", "open up"):
            stand = str(step.destination or step.object)
            execution.done(view := seen_at(stand, reply))
        else:
            if step.verb in ("pick up", "move"):
                view.pop(str(step.object), None)
                view |= {str(step.object): {"at": stand}} if step.verb == "move" else {}
            execution.done()
    return execution.status == "succeeded"
