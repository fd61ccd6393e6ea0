"""Databases of format 1. schema-1.tql is the schema of release 0.1.0, and is never to be edited."""

import re

import pytest
from stores.support import HERE, every_field, written

from affordkit import Engine
from affordkit.knowledge.packs import load_pack
from affordkit.knowledge.stores import open_store
from affordkit.knowledge.typedb.errors import StoreError
from affordkit.knowledge.typedb.layout import FUNCTIONS_TQL, TYPES_TQL

WAY = {"roles": {"it": "door"}, "steps": "push lever", "reviewed_by": "a model"}
SAMPLE = {
    "format": 1,
    "name": "sample",
    "trust": 0.5,
    "verbs": {"push": {}},
    "states": {"open": {}},
    "objects": {"door": {"is_a": [], "names": ["doorway", "entrance"]}, "lever": {"part_of": "door", "share": None}},
    "affordances": {"open by lever": {**WAY, "outcomes": [{"probability": 0.9, "makes": {"it": {"open": True}}}]}},
}


def clauses(schema):
    declared = re.findall(r"^\w+ ([\w-]+)([^;]*);", re.sub("#.*", "", schema), re.MULTILINE)
    return {(label, " ".join(clause.split())) for label, body in declared for clause in body.split(",")}


def test_the_schema_has_only_grown():
    """An upgrade defines it over the old one, which can neither change nor remove anything."""
    assert clauses((HERE / "schema-1.tql").read_text()) < clauses(TYPES_TQL)


@pytest.fixture
def old(database, driver):
    driver.databases.create(database.name)
    database.typeql((HERE / "schema-1.tql").read_text(), "SCHEMA")
    database.typeql(FUNCTIONS_TQL, "SCHEMA")
    database.typeql((HERE / "format-1.tql").read_text())
    return database


def schema_of(database):
    return database.driver.databases.get(database.name).type_schema()


def test_it_is_read_whole_and_left_as_it_is(old, store, caplog):
    before = schema_of(old)
    assert written(store.snapshot()) == written([load_pack(SAMPLE)])
    assert "lacks this one's safety rules" in caplog.text
    assert Engine(store=store).ask("make the door open", scene=["door", "lever"]).status == "solved"
    for write in (lambda: store.push([every_field()]), lambda: store.add("curated", "objects", "hatch", {})):
        with pytest.raises(StoreError, match="affordkit store upgrade"):
            write()
    assert (schema_of(old), old.count("$s has store-format 1")) == (before, 1)


def test_an_upgrade_keeps_everything_and_makes_room_for_the_new_fields(old, store, cli):
    old.typeql("define attribute shelf, value string; object-entry owns shelf;", "SCHEMA")
    old.typeql('match $e isa object-entry, has name "door"; insert $e has shelf "B4";')
    revision = store.revision()
    assert "is upgraded" in cli("store", "upgrade", "--store", old.url).out
    assert "already" in cli("store", "upgrade", "--store", old.url).out
    assert (written(old.packs()), old.count('$e has shelf "B4"')) == (written([load_pack(SAMPLE)]), 1)
    assert store.revision() == revision
    assert old.count('let $at, $verb, $action in steps_of("open by lever")') == 1

    store.push([every_field()])
    assert written(old.packs()) == written([load_pack(SAMPLE), every_field()])


def test_there_is_nothing_to_upgrade_in_a_database_that_is_not_there(database):
    with open_store(database.url) as store, pytest.raises(StoreError, match="holds no packs"):
        store.upgrade()
    assert not database.exists()
