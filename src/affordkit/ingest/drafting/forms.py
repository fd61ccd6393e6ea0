"""The two forms that a model fills in: first the things of a topic, then the rules over exactly those things.

Servers enforce enums but not numeric bounds, and strict ones take no mappings with free keys. So the forms are flat
lists with every field required, and each reply is validated again here.
"""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, Field, StrictBool, StrictStr, WithJsonSchema

from affordkit.knowledge.documents import parse_document
from affordkit.schema.base import Model, Probability, tidy
from affordkit.schema.draft import Reply
from affordkit.schema.errors import InputError

F = TypeVar("F", bound=Model)

PREPOSITIONS = ("in", "on", "to", "at", "over", "under", "against", "around", "through")
_CHANCES = (0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
_WRAPPING = re.compile(r"\s*(?:<think>.*?</think>\s*)?(?:```(?:json)?(.*)```|(.*))\s*", re.DOTALL)


def _words(text: str) -> str:
    if not (any(map(str.isalpha, text)) and (line := " ".join(text.split())).isprintable()):
        raise ValueError("it needs a word, and no control characters")
    return line


def _choice(among: str) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "enum": f"<{among}>"})


Sentence = Annotated[StrictStr, Field(min_length=1, max_length=120), AfterValidator(_words)]
Words = Annotated[StrictStr, Field(min_length=1, max_length=60), AfterValidator(_words), AfterValidator(tidy)]
Thing = Annotated[Words, _choice("things")]
Verb = Annotated[Words, _choice("verbs")]


class ObjectForm(Model):
    """A class of objects."""

    name: Words
    uses: Annotated[list[Words], Field(max_length=3)]
    is_a: Annotated[Words, _choice("classes")]
    traits: Annotated[list[Annotated[Words, _choice("traits")]], Field(max_length=4)]
    part_of: Words | None


class SubjectForm(ObjectForm):
    """The class that the topic names."""

    name: Annotated[Words, _choice("subject")]


class StateForm(Model):
    """A new state, and the command that brings it about."""

    adjective: Words
    command: Words


class Things(Model):
    """The first form for a goal."""

    objects: Annotated[list[ObjectForm], Field(min_length=1, max_length=6)]
    states: Annotated[list[StateForm], Field(max_length=3)]


class KeptObjectForm(ObjectForm):
    """A class of objects, with where a manual says that it belongs."""

    kept_in: Words | None = None


class ManualThings(Things):
    """The first form for a manual."""

    objects: Annotated[list[KeptObjectForm], Field(min_length=1, max_length=6)]  # type: ignore[assignment]


class SubjectAndThings(Model):
    """The first form for an object."""

    subject: SubjectForm
    objects: Annotated[list[ObjectForm], Field(max_length=3)]
    states: Annotated[list[StateForm], Field(max_length=2)]


class PlaceForm(Model):
    """Where a step takes its object."""

    preposition: Annotated[Words, WithJsonSchema({"type": "string", "enum": list(PREPOSITIONS)})]
    thing: Thing


class StepForm(Model):
    """One step of a chain."""

    verb: Verb
    object: Thing | None
    instrument: Thing | None
    place: PlaceForm | None


class StateCondition(Model):
    """A state that a chain needs."""

    thing: Thing
    state: Annotated[Words, _choice("conditions")]
    value: StrictBool


class Becomes(StateCondition):
    """A state that a chain brings about."""

    state: Annotated[Words, _choice("states")]


class Lies(Model):
    """Where a thing is, before or after a chain."""

    at: Thing  # First, since strict servers refuse alternatives that begin with the same key.
    thing: Thing


class ChainForm(Model):
    """An affordance, with a request that it serves."""

    goal: Sentence
    name: Words
    steps: Annotated[list[StepForm], Field(min_length=1, max_length=8)]
    needs: Annotated[list[StateCondition | Lies], Field(max_length=4)]
    makes: Annotated[list[Becomes | Lies], Field(min_length=1, max_length=3)]
    probability: Annotated[Probability, WithJsonSchema({"type": "number", "enum": list(_CHANCES)})]


class BanForm(Model):
    """A prohibition."""

    name: Words
    object: Thing
    verbs: Annotated[list[Verb], Field(min_length=1, max_length=3)]
    involving: Thing | None
    because: Sentence


class InState(Model):
    """A state of the thing at hand."""

    state: Annotated[Words, _choice("states")]
    value: StrictBool


States = Annotated[list[InState], Field(max_length=2)]


class HazardForm(Model):
    """An invariant: two things that must never be together so."""

    name: Words
    object: Thing
    object_states: States
    relation: Literal["within", "holding", "beside", "nearby"]
    other: Thing
    other_states: States
    because: Sentence


class SideEffectForm(Model):
    """What a step also does to a second thing."""

    name: Words
    verb: Verb
    object: Thing
    object_states: States
    involving: Thing
    gives: Annotated[list[InState], Field(min_length=1, max_length=2)]


class FewRules(Model):
    """The second form, for one object or goal. A weak model fills every list to its limit."""

    chains: Annotated[list[ChainForm], Field(max_length=2)]
    prohibitions: Annotated[list[BanForm], Field(max_length=1)]


class Rules(FewRules):
    """The second form for a manual, which may also state hazards."""

    chains: Annotated[list[ChainForm], Field(max_length=3)]
    prohibitions: Annotated[list[BanForm], Field(max_length=2)]
    hazards: Annotated[list[HazardForm], Field(max_length=2, default_factory=list)]
    side_effects: Annotated[list[SideEffectForm], Field(max_length=2, default_factory=list)]


class SynonymForm(Model):
    """A new word for a known one."""

    word: Words
    part_of_speech: Literal["object", "command", "adjective"]
    means: Words


class TaskForm(Model):
    """A request that stands for a plain goal."""

    request: Sentence
    goal: Sentence


class Rewording(Model):
    """The form for requests that could not be read."""

    synonyms: Annotated[list[SynonymForm], Field(max_length=2)]
    tasks: Annotated[list[TaskForm], Field(max_length=1)]


def json_schema(form: type[Model], choices: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    def filled(node: dict[str, Any]) -> dict[str, Any]:
        node.pop("title", None)
        node.pop("description", None)  # The docstrings are for us, and the prompt is for the model.
        node.pop("default", None)
        if "properties" in node:
            node["required"] = list(node["properties"])
        if isinstance(among := node.get("enum"), str):
            node["enum"] = list(choices[among.strip("<>")])
            return node if node["enum"] else {"type": "string"}
        return node

    schema: dict[str, Any] = json.loads(json.dumps(form.model_json_schema()), object_hook=filled)
    return schema


def read_reply(reply: Reply, form: type[F]) -> F:
    """Raises an InputError that tells the model what to mend. A code fence or a thinking block may wrap the JSON."""
    if not reply.complete:
        raise InputError("the reply was cut off at the token limit", mend="Write fewer entries")
    match = _WRAPPING.fullmatch(reply.text)
    assert match
    if not (text := (match[1] or match[2] or "").strip()).startswith("{"):
        raise InputError("the reply is not a JSON object", mend="Write the JSON and nothing else")
    return parse_document(text, "reply", is_json=True).validated(form)
