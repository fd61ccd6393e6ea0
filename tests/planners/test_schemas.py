import json

import pytest
from planners.scenes import badge_door, emergency_exit

from affordkit import Goal
from affordkit.engine.exports.json_schemas import MODELS, json_schema
from affordkit.knowledge.documents import read_document
from affordkit.knowledge.packs import BUILTIN_FOLDER

jsonschema = pytest.importorskip("jsonschema")


def errors(name, data):
    return [error.message[:200] for error in jsonschema.Draft202012Validator(json_schema(name)).iter_errors(data)]


@pytest.mark.parametrize("name", MODELS)
def test_the_command_prints_a_valid_schema_with_descriptions(cli, name):
    printed = cli("export", "schema", name).out
    jsonschema.Draft202012Validator.check_schema(json.loads(printed))
    assert any("description" in field for field in _fields(json.loads(printed)))


def _fields(schema):
    parts = [option for part in (schema, *schema.get("$defs", {}).values()) for option in part.get("anyOf", [part])]
    return [field for part in parts for field in part.get("properties", {}).values()]


@pytest.mark.parametrize("pack", sorted(file.stem for file in BUILTIN_FOLDER.glob("*.yaml")))
def test_the_built_in_packs_fit_as_they_are_written(pack):
    assert errors("pack", read_document(BUILTIN_FOLDER / f"{pack}.yaml").data) == []


def test_answers_fit(engine):
    for goal, scene in [("open the door", badge_door()), ("open the exit", emergency_exit()), ("flurble", None)]:
        assert errors("answer", engine.ask(goal, scene=scene).to_dict()) == []
    assert errors("answer", {"status": "maybe", "reading": ""})


@pytest.mark.parametrize(
    ("name", "data", "fits"),
    [
        ("scene", ["cup", {"id": 7, "label": "door", "state": {"open": None, "mass": 2}}], True),
        ("scene", {"objects": badge_door()}, True),
        ("scene", {"objects": [], "things": []}, False),
        ("scene", [{"id": "a"}], False),
        ("scene", [{"id": "a", "label": "cup", "confidence": 2}], False),
        ("robot", {"hands": 1, "lacks": "twist", "limits": {"payload": 5}}, True),
        ("robot", {"hands": 9}, False),
        ("robot", {"lack": ["twist"]}, False),
        ("goal", {"wants": [{"object": "door", "state": "open"}]}, True),
        ("goal", Goal.of("apple", at="table").model_dump(mode="json"), True),
        ("pack", {"format": 1, "objects": {"x": {"is": ["a", "not b", {"c": 0.5}]}}}, True),
        ("pack", {"format": 2}, False),
        ("pack", {"format": 1, "objects": {"x": {"isa": "y"}}}, False),
        ("pack", {"format": 1, "affordances": {"x": {"outcomes": [{"probability": 2, "makes": {}}]}}}, False),
    ],
)
def test_the_schema_and_the_reader_agree(name, data, fits):
    assert (not errors(name, data)) == fits
    if fits:
        MODELS[name].model_validate(data)
    else:
        with pytest.raises(ValueError, match="validation error"):
            MODELS[name].model_validate(data)
