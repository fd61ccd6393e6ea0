"""A field that is added to packs must reach each form that a pack takes. test_mapping.py checks that for TypeDB."""

from copy import deepcopy
from typing import get_args

import pytest
from pydantic import BaseModel
from stores.support import HERE, every_field

from affordkit.knowledge.documents import read_document
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.packs import load_pack
from affordkit.schema.errors import InputError
from affordkit.schema.pack import ContextEntry, Entry, Pack, Words

DATA = read_document(HERE / "every-field.yaml").data
MODELS = {
    section: model
    for section, field in Pack.model_fields.items()
    for model in get_args(field.annotation)[1:]
    if isinstance(model, type) and issubclass(model, BaseModel)
}
CONTEXTS = ("within", "holding", "beside", "nearby")


def own_fields(model):
    inherited = Entry.model_fields if issubclass(model, Entry) else ()
    return {field.alias or name for name, field in model.model_fields.items() if name not in inherited}


def paths():
    """To each entry, to each of its fields, and to each field of a prohibition's context."""
    for section in MODELS:
        for name, entry in DATA.get(section, {}).items():
            yield section, name
            for field, value in entry.items():
                yield section, name, field
                if field in CONTEXTS and isinstance(value, dict):
                    yield from ((section, name, field, inner) for inner in value)


def without(path):
    data = holder = deepcopy(DATA)
    for key in path[:-1]:
        holder = holder[key]
    del holder[path[-1]]
    return data


def unnoticed(form, all_paths):
    """What can be left out with no change to this form of the pack. What a pack cannot load without is noticed."""
    whole = form(DATA)

    def is_same(path):
        try:
            return form(without(path)) == whole
        except InputError:
            return False

    return list(filter(is_same, all_paths))


def test_the_sample_gives_every_field():
    assert set(Pack.model_fields) - set(DATA) == {"source", "trust", "examples"}
    for section, model in MODELS.items():
        assert {field for entry in DATA[section].values() for field in entry} == own_fields(model), section
    assert {path[3] for path in paths() if path[3:]} == own_fields(ContextEntry)
    assert set(DATA["words"]) == own_fields(Words)
    assert Graph([every_field()]).prohibitions


def test_every_field_reaches_rdf():
    pytest.importorskip("rdflib")
    from affordkit.knowledge.rdf import to_rdf

    def triples(data):
        return set(to_rdf(Graph([load_pack(data)])))

    found = unnoticed(triples, [*paths(), *(("words", field) for field in DATA["words"]), ("qualities",)])
    assert found == []


def test_every_field_fits_the_json_schema_in_its_short_and_its_long_form():
    jsonschema = pytest.importorskip("jsonschema")
    from affordkit.engine.exports.json_schemas import json_schema

    for data in (DATA, every_field().model_dump(mode="json")):
        jsonschema.validate(data, json_schema("pack"))
