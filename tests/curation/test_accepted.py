"""What a person accepted is in force for every engine of that home."""

import pytest
from curation.support import GOAL, THINGS, drafted, rules

from affordkit import Engine, InputError, MemoryStore, load_pack
from affordkit.workflows.curation import Desk, Library

BAN = {"name": "no wiping", "object": "flux coil", "verbs": ["wipe"], "involving": None, "because": "it sparks"}


def bans(engine):
    return {rule.name for rule in engine.graph.prohibitions}


@pytest.mark.parametrize("into", [None, "site.yaml", "site.json"])
def test_a_running_engine_follows_each_decision(small_store, tmp_path, into):
    engine, desk = Engine(store=small_store), Desk(Library(into=into and tmp_path / into, store=small_store))
    drafted(desk.library)
    graph = engine.graph
    drafted(desk.library, THINGS, rules(bans=[BAN]))
    assert engine.graph is graph
    assert not engine.ask(GOAL).plans
    desk.accept(1)
    assert engine.ask(GOAL).plans
    desk.accept(2, force=True)
    assert engine.ask(GOAL).status == Engine(store=small_store).ask(GOAL).status == "forbidden"
    desk.retract(2)
    assert engine.ask(GOAL).plans


def test_only_what_was_accepted_and_its_words_leave_the_file(desk, site, small_store, tmp_path):
    wet = {"format": 1, "name": "wet", "prohibitions": {"wet": {"object": "tool", "verbs": "wipe", "because": "wet"}}}
    store = MemoryStore([*small_store.snapshot(), wet])
    site.write_text(
        "format: 1\nobjects: {flux coil: {is_a: fixture}, tool: {names: [gizmo]}}\nprohibitions:\n"
        "  wet: {status: disabled}\n  local: {object: tool, verbs: press, because: here only}\n"
    )
    desk = Desk(Library(into=site, store=store))
    drafted(desk.library, THINGS, rules(bans=[BAN]))
    desk.accept(1, force=True)
    assert bans(Engine(store=store)) - bans(Engine(store=store, packs=[site])) == {"wet"}
    assert {"wet", "no wiping", "local"} & bans(Engine(store=store)) == {"wet", "no wiping"}
    assert [pack.name for pack in Engine(store=store, packs=[site]).graph.packs].count("site") == 1
    pushed = MemoryStore([*store.snapshot(), load_pack(site)])
    assert len(Engine(store=pushed).graph.packs) == len(pushed.snapshot())


def test_it_outlasts_its_file_but_not_a_retraction(desk, site, small_store, tmp_path, monkeypatch):
    drafted(desk.library, THINGS, rules(bans=[BAN]))
    desk.accept(1, force=True)
    engine = Engine(store=small_store)
    site.write_text(site.read_text().replace("because:", "status: retracted\n    because:"))
    assert "no wiping" not in bans(engine)
    site.unlink()
    assert "no wiping" in bans(engine)
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("AFFORDKIT_HOME", str(tmp_path / "other home"))
        assert "no wiping" not in bans(Engine(store=small_store))
    desk.retract(1, force=True)
    assert "no wiping" not in bans(engine)


def test_an_entry_that_cannot_apply_does_not_take_the_others_along(home, small_store, caplog):
    home.mkdir()
    (home / "accepted.yaml").write_text(
        "format: 1\nobjects: {big wand: {is_a: none such}}\n"
        "prohibitions: {mine: {object: tool, verbs: wipe, because: wet}}\n"
    )
    assert "mine" in bans(Engine(store=small_store))
    assert "'big wand' rests on a pack" in caplog.text


@pytest.mark.parametrize("file", ["accepted.yaml", "drafts.sqlite"])
def test_no_plan_is_made_while_it_cannot_be_read(home, small_store, file):
    home.mkdir()
    (home / file).write_text("format: [damaged" * 100)
    with pytest.raises(InputError, match=file):
        Engine(store=small_store).ask(GOAL)
