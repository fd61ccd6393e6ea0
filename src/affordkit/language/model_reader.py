"""A language model as a second reader, for the goals that the grammar refuses."""

import json
from collections.abc import Sequence
from typing import Any

from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.language import grammar
from affordkit.language.cursor import tokenise
from affordkit.schema.draft import LanguageModel, Message, PromptRefusedError
from affordkit.schema.goal import Goal, Ref, Want
from affordkit.schema.graph import AT
from affordkit.schema.reader import SceneName, Unread

MOST_OBJECTS = 80
MOST_WANTS = 8
MOST_STATES = 40
_ASKER, _ROBOT = "with the speaker", "held by the robot"
_LIMITING = frozenset(
    {"not", "no", "never", "without", "except", "unless", "if", "until", "when", "avoid", "neither", "nor", "instead"}
)
"""The form has no room for a ban or a condition, so a goal with one of these words is not sent."""

_TASK = """You read requests to a robot. Reply with how the listed objects must end up, and with nothing that was not \
asked for. If the request is unclear, or needs an object or an ending that is not listed, reply with no wants."""
_SHOWN: tuple[tuple[str, str, list[tuple[str, str]]], ...] = (
    ("lamp, cup, table", "the cup belongs on that table, so see to it", [("cup", "at table")]),
    ("book, pear, shelf", "my tummy is rumbling", [("pear", _ASKER)]),
    ("door, radio, chair", "sing me a song", []),
    ("window, radio, towel", "kill the music", [("radio", "not on")]),
)


class ModelReader:
    """The model chooses among the scene's ids and the packs' states, so it can state no fact and name no step."""

    def __init__(self, graph: Graph, model: LanguageModel) -> None:
        self._graph, self._model, self.name = graph, model, model.name

    def read(self, text: str, names: Sequence[SceneName] | None) -> list[Goal]:
        """One goal. It raises Unread where the model gives none, and LanguageModelError where it cannot be used."""
        if not names or len(names) > MOST_OBJECTS:
            raise Unread(f"the model {self.name} is asked only about scenes of 1 to {MOST_OBJECTS} objects")
        tokens = tokenise(text)
        if _LIMITING.intersection(tokens) or any(word in grammar.TIME_UNITS for word in tokens if len(word) > 2):
            raise Unread(f"the model {self.name} is not asked about a goal with a ban, a condition or a time")
        things = [name for name in names if not self._graph.is_agent(name.classes)]
        endings = self._endings(names)
        try:
            reply = self._model.complete(_messages(text, things), schema=_schema(things, list(endings)))
            pairs = [(want["object"], endings[want["ends"]]) for want in json.loads(reply.text)["wants"]]
            labels = {name.id: name.label for name in things}
            wants = [Want(object=Ref(name=labels[id_], among=(id_,)), **ending) for id_, ending in pairs]
        except (PromptRefusedError, ValueError, LookupError, TypeError, RecursionError):
            raise Unread(f"the model {self.name} gave no goal in the form that was asked for") from None
        if not wants or len(wants) > MOST_WANTS or not all(self._is_sound(want, things) for want in wants):
            raise Unread(f"the model {self.name} could not read it either")
        return [Goal(wants=tuple(dict.fromkeys(wants)))]

    def _endings(self, names: Sequence[SceneName]) -> dict[str, dict[str, Any]]:
        """For each way in which a thing of this scene can end up, the fields of that want."""
        graph, sorts = self._graph, list({id(name.classes): name.classes for name in names}.values())
        found: dict[str, dict[str, Any]] = {_ROBOT: {"state": "held"}}
        if graph.agents:
            found[_ASKER] = {"state": "held_by", "other": Ref(name=graph.agents[0], definite=False)}
        for name in (name for name in names if graph.receives(name.classes)):
            state = "held_by" if graph.is_agent(name.classes) else AT
            found[f"at {name.id}"] = {"state": state, "other": Ref(name=name.label, among=(name.id,))}
        plain = (state for state, entry in graph.states.items() if state not in PLACE_STATES and not entry.relation)
        pairs = [(s, value) for s in plain for value in (True, False) if any(graph.can(s, value, g) for g in sorts)]
        return found | {s if value else f"not {s}": {"state": s, "value": value} for s, value in pairs[:MOST_STATES]}

    def _is_sound(self, want: Want, things: Sequence[SceneName]) -> bool:
        classes = next(name.classes for name in things if (name.id,) == want.object.among)
        is_itself = want.other and want.other.among == want.object.among
        return not is_itself and self._graph.can(want.state, want.value, classes)


def _messages(text: str, things: Sequence[SceneName]) -> list[Message]:
    messages = [Message(role="system", content=_TASK)]
    for objects, request, wants in _SHOWN:
        reply = json.dumps({"wants": [{"object": thing, "ends": ending} for thing, ending in wants]})
        messages += [_asking(objects, request), Message(role="assistant", content=reply)]
    listed = (
        name.id if name.label.lower() in name.id.lower().replace("-", " ") else f"{name.id} ({name.label})"
        for name in things
    )
    return [*messages, _asking(", ".join(listed), text)]


def _asking(objects: str, request: str) -> Message:
    return Message(role="user", content=f"Objects: {objects}\nRequest: {request}")


def _schema(things: Sequence[SceneName], endings: list[str]) -> dict[str, Any]:
    def form(**fields: Any) -> dict[str, Any]:
        return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}

    want = form(
        object={"type": "string", "enum": [name.id for name in things]}, ends={"type": "string", "enum": endings}
    )
    return form(wants={"type": "array", "items": want, "maxItems": MOST_WANTS})
