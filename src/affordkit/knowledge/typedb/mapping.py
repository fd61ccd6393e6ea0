"""Says which attributes and statements of `schema/graph.tql` hold each field of a pack."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from affordkit.knowledge.typedb.chains import Conditions, Outcomes, Participants, Requirements, StepsShape
from affordkit.knowledge.typedb.shapes import (
    Attribute,
    Keyed,
    Listed,
    ModelShape,
    Nested,
    Scalar,
    Shape,
    Term,
    TruthKey,
)
from affordkit.schema import pack as written
from affordkit.schema.graph import Relation
from affordkit.schema.pack import Pack
from affordkit.schema.placement import Placement
from affordkit.schema.robot import Robot
from affordkit.schema.scene import RobotPlace, Scene, SceneObject
from affordkit.schema.wording import CategoryEntry, SynonymEntry, TaskEntry

_TEXT, _AMOUNT, _STATE = Attribute("text"), Attribute("amount"), Term("state", "state")


def _words(label: str) -> Listed:
    return Listed(label, _TEXT)


def _states(label: str) -> Keyed:
    return Keyed(label, _STATE, Attribute("truth"))


def _rule(prefix: str) -> dict[str, Shape]:
    """The fields by which a rule picks out steps."""
    return {
        "object": Requirements(f"{prefix}-object"),
        "verbs": Listed(f"{prefix}-verb", Term("verb", "verb")),
        "makes": _states(f"{prefix}-state"),
        "involving": Requirements(f"{prefix}-with"),
        "when": _states(f"{prefix}-when"),
        "if_known": _states(f"{prefix}-if"),
    }


_NAMES, _USES = _words("synonym"), _words("use")
_GRADES = Keyed("has-trait", Term("trait", "category"), Attribute("grade"))
_PRIORS = Keyed("prior", TruthKey(), Attribute("probability"))
_KEPT_IN, _GIVES = Listed("kept-in", Term("place", "category")), _states("given-state")
_MEASURES = Keyed("measurement", _TEXT, _AMOUNT)
_OBSERVATIONS = Keyed("observation", Attribute("name"), Scalar())

_ROBOT = ModelShape(
    Robot, name=Attribute("title"), skills=_words("skill"), lacks=_words("lacked-skill"), limits=_MEASURES
)
_SCENE_OBJECT = ModelShape(
    SceneObject,
    label=Attribute("scene-label"),
    state=_OBSERVATIONS,
    part_of=Attribute("whole-id"),
    kinds=Keyed("kind-chance", _TEXT, _AMOUNT),
    box=Listed("box-coordinate", _AMOUNT),
    point=Listed("point-coordinate", _AMOUNT),
    position=Listed("position-coordinate", _AMOUNT),
    between=_words("joined-room"),
)
_SCENE = ModelShape(
    Scene, objects=Listed("scene-object", _SCENE_OBJECT), robot=Nested("robot-place", ModelShape(RobotPlace))
)
_EXAMPLE = ModelShape(
    written.Example,
    scene=Nested("scene", _SCENE),
    robot=Nested("example-robot", _ROBOT, by_name="robot-name"),
    status=Attribute("expected-status"),
    uses=_words("expected-use"),
    avoids=_words("expected-absence"),
    verbs=_words("expected-verb"),
    makes=Keyed("expected-change", _TEXT, _OBSERVATIONS),
    first=Attribute("expected-first"),
)
_WORD_LISTS = ModelShape(
    written.Words,
    units=_words("unit-word"),
    regions=_words("region-word"),
    fakes=_words("fake-word"),
    fronts=_words("front-word"),
    collectives=_words("collective-word"),
)
_VERB = ModelShape(
    written.VerbEntry,
    names=_NAMES,
    needs=Listed("prerequisite", Term("verb", "verb")),
    limits=_words("verb-limit"),
    sets=_states("set-state"),
)
_STATE_ENTRY = ModelShape(
    written.StateEntry,
    names=_NAMES,
    opposites=_words("opposite"),
    verbs=_words("command"),
    undo=_words("undo-command"),
    portions=_words("portion"),
    excludes=Listed("exclusion", _STATE),
    assume=_PRIORS,
    relation=Attribute("is-relation"),
    safe=Attribute("safe-value"),
    contains=Attribute("is-containing"),
)
_MEASURE = ModelShape(written.MeasureEntry, most=_words("most-word"), least=_words("least-word"))
_TRAIT = ModelShape(
    written.TraitEntry,
    names=_NAMES,
    uses=_USES,
    access=_states("access-state"),
    gives=_GIVES,
    gives_if=_states("giving-state"),
    fills=_states("filled-state"),
)
_PHRASE = ModelShape(written.PhraseEntry, names=_NAMES, makes=Keyed("requested-state", _STATE, Scalar()))
_OBJECT = ModelShape(
    written.ObjectEntry,
    is_a=Listed("is-a", Term("parent", "category")),
    names=_NAMES,
    traits=_GRADES,
    parts=Keyed("has-part", Term("part", "category"), _GRADES),
    part_of=Listed("part-of", Term("whole", "category")),
    uses=_USES,
    abstract=Attribute("is-abstract"),
    state=_states("usual-state"),
    assume=Keyed("assumption", _STATE, _PRIORS),
    leave=_states("left-state"),
    measures=_MEASURES,
    kept_in=_KEPT_IN,
    sits=Nested("placement", ModelShape(Placement)),
    seen_as=_words("seen-as"),
    looks_like=_words("lookalike"),
)
_AFFORDANCE = ModelShape(
    written.AffordanceEntry, roles=Participants(), steps=StepsShape(), needs=Conditions(), outcomes=Outcomes()
)
_CONTEXT = ModelShape(
    written.ContextEntry,
    object=Requirements("context-object"),
    when=_states("context-when"),
    if_known=_states("context-if"),
    sharing=Requirements("context-sharing"),
)
_PROHIBITION = ModelShape(
    written.ProhibitionEntry,
    **_rule("forbidden"),
    **{relation.value: Nested(relation.value, _CONTEXT) for relation in Relation},
)
_SIDE_EFFECT = ModelShape(written.SideEffectEntry, **_rule("trigger"), gives=_GIVES)
_CATEGORY = ModelShape(
    CategoryEntry,
    names=_NAMES,
    adjectives=_words("adjective"),
    members=Keyed("member", Term("kind", "category"), Attribute("grade")),
    labelled=_words("label-word"),
    not_labelled=_words("excluded-label-word"),
    needs=_words("need-word"),
    kept_in=_KEPT_IN,
    sorted_into=Listed("sorted-into", Term("place", "category")),
)
_SYNONYM = ModelShape(
    SynonymEntry, **{sense: Attribute(f"meant-{sense}") for sense in ("object", "command", "adjective")}
)
_TASK = ModelShape(TaskEntry, names=_NAMES, goals=_words("task-goal"))


@dataclass(frozen=True)
class Section:
    """The type and the layout of the entries in one section of a pack."""

    type: str
    shape: Shape


SECTIONS = {
    "verbs": Section("verb-entry", _VERB),
    "states": Section("state-entry", _STATE_ENTRY),
    "measures": Section("measure-entry", _MEASURE),
    "traits": Section("trait-entry", _TRAIT),
    "qualities": Section("quality-entry", Listed("quality-value", _NAMES)),
    "phrases": Section("phrase-entry", _PHRASE),
    "categories": Section("category-entry", _CATEGORY),
    "tasks": Section("task-entry", _TASK),
    "objects": Section("object-entry", _OBJECT),
    "synonyms": Section("synonym-entry", _SYNONYM),
    "affordances": Section("affordance", _AFFORDANCE),
    "prohibitions": Section("prohibition", _PROHIBITION),
    "side_effects": Section("side-effect", _SIDE_EFFECT),
    "robots": Section("robot-entry", _ROBOT),
}

HEADER = ("", "")
"""The key of all that is in a pack apart from its entries. That of an entry is its section and its name."""

PACK = Section(
    "pack",
    ModelShape(
        Pack,
        format=Attribute("pack-format"),
        words=Nested("word-lists", _WORD_LISTS),
        examples=Listed("example", _EXAMPLE),
    ),
)

Key = tuple[str, str]


def units(pack: Pack) -> Iterator[tuple[Key, Any]]:
    """The pieces of a pack that are compared and written as wholes."""
    header = {name: value for name, value in pack if name in pack.model_fields_set and not (name in SECTIONS and value)}
    yield HEADER, Pack.model_construct(**header)
    for section in SECTIONS:
        for name, entry in getattr(pack, section).items():
            yield (section, name), entry


def digest(value: Any) -> str:
    """It tells apart values that differ in which fields were given, or in the order of a mapping."""

    def given(model: BaseModel) -> dict[str, Any]:
        return {name: getattr(model, name) for name in sorted(model.model_fields_set)}

    return hashlib.sha256(json.dumps(value, default=given).encode()).hexdigest()[:24]
