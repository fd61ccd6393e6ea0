import time

from core.pages import blocks
from stores.support import DOCS, small


def test_the_typeql_questions(builtin_database):
    gives, can, steps = (builtin_database.typeql(query, "READ") for query in blocks(DOCS, "typeql")[:3])
    assert "open by lever" in [row.get("affordance").get_string() for row in gives]
    assert "cut with an edge" in [row.get("affordance").get_string() for row in can]
    assert [(step["verb"], *step["object"]) for step in steps] == [
        ("grasp", "lever handle"),
        ("push down", "lever handle"),
        ("push", "door"),
    ]


def test_the_edit_and_the_python(store, database, monkeypatch):
    from affordkit.knowledge.typedb.store import LEASE_SECONDS

    knob = small().affordances["open by bar"]
    store.push([small(objects={"lever handle": {"is_a": "lever"}}, affordances={"open by knob": knob})])
    before = store.revision()
    database.typeql(blocks(DOCS, "typeql")[3])
    time.sleep(LEASE_SECONDS)
    assert store.revision() != before
    assert store.snapshot()[0].affordances["open by knob"].outcomes[0].probability == 0.6
    monkeypatch.setenv("AFFORDKIT_STORE", database.url)
    (code,) = blocks("docs/typedb.md", "python")
    exec(code, {})
