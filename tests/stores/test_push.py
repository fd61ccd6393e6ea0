"""Writing to a real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

import pytest
from stores.support import HERE, small, sound_packs, wild_pack, written

from affordkit import Engine
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.packs import builtin_packs, load_pack
from affordkit.knowledge.stores import open_store
from affordkit.knowledge.typedb.errors import ConflictError, StoreError
from affordkit.knowledge.typedb.layout import TYPES_TQL
from affordkit.schema.errors import InputError

DOOR = 'match $e isa object-entry, has name "door";'
BAR = 'match $e isa affordance, has name "open by bar", links (outcome: $o);'
NEW_NAME = DOOR + ' insert synonym (owner: $e), has text "portal";'
GATE = 'match $p isa pack, has name "small"; insert object-entry (pack: $p), has name "Gate";'


def site(name="site", **sections):
    return load_pack({"format": 1, "name": name, **sections})


def test_a_second_push_changes_nothing(store, database):
    first = store.push([small()])
    before = database.typeql("match $x has $a; fetch { 'x': iid($x), 'a': $a };", "READ")
    second = store.push([small()])
    assert (first.added, second.added, second.changed, second.removed, second.unchanged) == (13, 0, 0, 0, 13)
    assert database.typeql("match $x has $a; fetch { 'x': iid($x), 'a': $a };", "READ") == before


def test_each_push_replaces_the_last_and_leaves_no_litter(store, database):
    def size():
        return [database.count(f"{kind} $t; $x isa! $t") for kind in ("entity", "relation", "attribute")]

    versions = [[*sound_packs(seed), wild_pack(seed), wild_pack(seed + 9, "other")] for seed in range(4)]
    sizes = []
    for packs in [*versions, versions[0]]:
        store.push(packs)
        assert written(store.snapshot()) == written(packs)
        sizes.append(size())
    assert sizes[0] == sizes[-1]


def test_entries_that_left_go_and_additions_stay(store, database):
    store.push([small(), site(objects={"hatch": {"is_a": "door"}})])
    database.typeql(GATE)
    report = store.push([small(affordances={"open by bar": None})])
    graph = Graph(store.snapshot())
    assert (list(graph.affordances), list(graph.classes)) == (
        ["open by lever"],
        ["door", "lever", "bar", "gate", "hatch"],
    )
    assert (report.removed, report.kept) == (1, ("'gate' (objects of pack 'small')",))
    store.push([small()], force=True)
    assert "gate" in store.snapshot()[0].objects


def test_an_edit_outlives_pushes_until_both_sides_change(store, database):
    store.push([small()])
    database.typeql(NEW_NAME)
    store.push([small(objects={"hatch": {}})])
    edited = store.snapshot()
    assert edited[0].objects["door"].names == ("doorway", "entrance", "portal")
    changed = small(objects={"door": {"is": "hinged", "names": "gateway"}})
    with pytest.raises(ConflictError, match="'door'"):
        store.push([changed])
    assert written(database.packs()) == written(edited)
    store.push([changed], force=True)
    assert written(store.snapshot()) == written([changed])


def test_pushing_a_pulled_copy_does_not_hand_over_what_another_added(store):
    store.push([small(objects={"hatch": {}})])
    store.add("small", "objects", "gate", {})
    store.push(store.snapshot())
    assert store.push([small()]).dropped == ("'hatch' (objects of pack 'small')",)
    assert "gate" in store.snapshot()[0].objects


def test_a_term_cannot_be_deleted_from_under_the_rules(store, database):
    from typedb.driver import TypeDBDriverException

    store.push([small()])
    for term in ('state, has name "locked"', 'category, has name "hinged"'):
        with pytest.raises(TypeDBDriverException, match="anchor"):
            database.typeql(f"match $t isa {term}; delete $t;")
    assert written(store.snapshot()) == written([small()])


def test_an_edited_entry_is_not_removed_unasked(store, database):
    store.push([small()])
    database.typeql(BAR + " update $o has probability 0.1;")
    with pytest.raises(ConflictError, match="open by bar"):
        store.push([small(affordances={"open by bar": None})])
    store.push(database.packs())
    assert store.push([small(affordances={"open by bar": None})]).removed == 1


def test_what_others_attach_with_types_of_their_own_stays(store, database):
    store.push([small()])
    database.typeql(
        "define attribute ticket, value string; object-entry owns ticket @card(0..);"
        "relation trial, relates tried; outcome plays trial:tried;",
        "SCHEMA",
    )
    database.typeql(DOOR + ' insert $e has ticket "T-1";')
    database.typeql(BAR + " $o isa outcome; insert trial (tried: $o);")
    with pytest.raises(ConflictError, match="open by bar"):
        store.push([small(affordances={"open by bar": None})])
    store.push([small(objects={"door": {"is": "hinged", "note": "new"}, "hatch": {}})])
    assert store.push([small()]).removed == 1
    assert (database.count('$e has name "door", has ticket "T-1"'), database.count("$t isa trial")) == (1, 1)


def test_packs_keep_their_places(store):
    def order(*names):
        return "".join(name[0] for name in store.push([site(name) for name in names], force=True).packs)

    assert [order("a", "b"), order("z"), order("a", "m", "b"), order("b", "a")] == ["ab", "abz", "ambz", "bmaz"]
    assert order("a", "doors") == "bmadz", "a new built-in pack must not override the sites' packs"
    assert [pack.name for pack in store.snapshot()] == ["b", "m", "a", "doors", "z"]


def test_a_namesake_does_not_replace_a_built_in_pack(store, database, tmp_path):
    (tmp_path / "doors.yaml").write_text("format: 1\nobjects: {hatch: {}}")
    with pytest.raises(InputError, match="would replace the built-in pack 'doors'"):
        store.push([tmp_path / "doors.yaml"], base=builtin_packs())
    assert not database.exists()


def test_a_write_that_would_break_the_graph_is_refused(store, database, tmp_path):
    (tmp_path / "bad.yaml").write_text("format: 1\nobjects:\n  hatch: {is_a: dor}\n")
    with pytest.raises(InputError, match=r"bad\.yaml:3: .*Did you mean 'door'"):
        store.push([small(), tmp_path / "bad.yaml"])
    assert not database.exists()
    packs = [small(objects={"gate": {}}), site(objects={"wicket": {"is_a": "gate"}})]
    store.push(packs)
    for write in (
        lambda: store.push([small()]),
        lambda: store.remove("small"),
        lambda: store.retract("small", "objects", "gate"),
        lambda: store.add("site", "objects", "flap", {"is_a": "gait"}),
    ):
        with pytest.raises(InputError, match="unknown name"):
            write()
    assert written(database.packs()) == written(packs)


def test_an_entry_is_added_and_retracted(store, database):
    store.push([small()])
    way = {"steps": "push door", "outcomes": [{"probability": 0.2, "makes": {"door": {"open": True}}}]}
    assert [store.add("curated", "affordances", "Shove", way).added for _ in range(2)] == [2, 0]
    assert Graph(store.snapshot()).affordances["shove"].provenance.pack == "curated"
    with pytest.raises(ConflictError, match="already there"):
        store.add("curated", "affordances", "shove", {**way, "note": "other"})
    store.push([site("curated", trust=0.5)])
    with pytest.raises(ConflictError, match="shove"):
        store.remove("curated")
    store.retract("curated", "affordances", "shove")
    store.retract("small", "affordances", "open by bar")
    store.push([small()])
    assert list(Graph(store.snapshot()).affordances) == ["open by lever"]
    store.add("curated", "affordances", "shove", way)
    assert "shove" in Graph(database.packs()).affordances
    with pytest.raises(InputError, match="Did you mean 'shove'"):
        store.retract("curated", "affordances", "shov")
    assert store.remove("curated", force=True).packs == ("small",)


def test_writers_at_once_lose_nothing(database):
    def write(writer):
        with open_store(database.url) as store:
            store.push([site(f"site {writer}", objects={"hatch": {"is_a": "door"}})], base=[small()])
            for number in range(4):
                store.add("shared", "objects", f"thing {writer} {number}", {"is_a": "door"})

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(write, range(3)))
    packs = {pack.name: pack for pack in database.packs()}
    assert sorted(packs) == ["shared", "site 0", "site 1", "site 2", "small"]
    assert len(packs["shared"].objects) == 12
    assert database.count("$s isa affordkit-store") == 1


def test_of_two_overlapping_writes_that_clash_the_second_is_refused(store, database, monkeypatch):
    """Each is sound alone, and they touch different entries."""
    from affordkit.knowledge.typedb.queries import NodeWriter

    store.push([small(objects={"gate": {}}), site()])
    both_have_read, apply = Barrier(2, timeout=60), NodeWriter.apply
    monkeypatch.setattr(NodeWriter, "apply", lambda *arguments: (both_have_read.wait(), apply(*arguments)))
    with ThreadPoolExecutor(2) as pool:
        writes = [pool.submit(store.push, [pack]) for pack in (small(), site(objects={"wicket": {"is_a": "gate"}}))]
    assert sorted(type(write.exception()).__name__ for write in writes) == ["InputError", "NoneType"]
    classes = Graph(database.packs()).classes
    assert ("gate" in classes) == ("wicket" in classes)


def test_an_engine_obeys_a_push_as_soon_as_it_returns(store, database):
    store.push([small()])
    engine = Engine(store=database.url)
    assert engine.ask("open the door", scene=["door", "bar"]).status == "solved"
    store.push([small(prohibitions={"stay shut": {"object": "door", "makes": {"open": True}}})])
    assert engine.ask("open the door", scene=["door", "bar"]).status == "forbidden"


def test_a_snapshot_is_of_one_moment(store, database, monkeypatch):
    from affordkit.knowledge.typedb import queries

    store.push(sound_packs(0))
    links, pushed = queries._links, []

    def push_midway(*arguments):
        if not pushed:
            pushed.append(True)
            store.push(sound_packs(1))
        return links(*arguments)

    monkeypatch.setattr(queries, "_links", push_midway)
    assert written(database.packs()) == written(sound_packs(0))
    assert written(database.packs()) == written(sound_packs(1))


def test_direct_edits_are_seen(store, database):
    store.push([small()])
    before = store.revision()
    store.refresh()
    assert store.revision() == before
    with open_store(database.url + "&refresh=0") as eager:
        eager.revision()
        database.typeql(BAR + " update $o has probability 0.1;")
        assert eager.snapshot()[0].affordances["open by bar"].outcomes[0].probability == 0.1
    database.typeql(
        'match $a isa action, links (object: $b); $b has name "bar";'
        '$v isa verb, has name "push down"; update $a links (verb: $v);'
    )
    store.refresh()
    assert store.revision() != before
    assert store.snapshot()[0].affordances["open by bar"].steps == ("push down bar",)


def test_direct_edits_are_read_in_the_background(store, database, monkeypatch):
    store.push([small()])
    with open_store(database.url + "&refresh=0.5") as reader:
        reader.revision()
        database.typeql(GATE)
        keep, seen = reader._keep, Event()
        monkeypatch.setattr(reader, "_keep", lambda new: ("gate" in new.packs[0].objects and seen.set(), keep(new))[1])
        assert seen.wait(60)


def test_a_graph_that_is_slow_to_read_is_not_read_for_every_query(store, database, monkeypatch):
    from affordkit.knowledge.typedb import store as module

    store.push([small()])
    monkeypatch.setattr(module, "REFRESH_SECONDS", 0)
    with open_store(database.url.partition("&refresh")[0]) as reader:
        assert reader.snapshot() is reader.snapshot()


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (DOOR + " insert $e has hands 5;", r"objects\.door\.hands"),
        (GATE.replace("Gate", "Door"), "stored twice"),
    ],
)
def test_a_faulty_direct_edit_is_named_and_can_be_pushed_over(store, database, edit, message):
    store.push([small()])
    database.typeql(edit)
    for use in (store.snapshot, lambda: store.push([small()])):
        with pytest.raises(InputError, match=f"pack small in the store.*{message}"):
            use()
    store.push([small()], force=True)
    assert written(store.snapshot()) == written([small()])


@pytest.mark.parametrize("foreign", ["define entity pack;", "define attribute price, value double;", TYPES_TQL])
def test_a_database_that_is_not_ours_is_left_alone(store, database, driver, foreign):
    driver.databases.create(database.name)
    database.typeql(foreign, "SCHEMA")
    before = driver.databases.get(database.name).schema()
    for use in (store.snapshot, lambda: store.push([small()], force=True)):
        with pytest.raises(StoreError, match="not an affordkit database"):
            use()
    assert driver.databases.get(database.name).schema() == before


@pytest.mark.parametrize(
    "owner", ["affordkit-store; update $x has store-format 99", "pack; update $x has pack-format 2"]
)
def test_a_newer_format_is_left_alone(store, database, owner):
    store.push([small()])
    database.typeql(f"match $x isa {owner};")
    for use in (store.snapshot, lambda: store.push([small(objects={"hatch": {}})], force=True)):
        with pytest.raises(StoreError, match="newer affordkit"):
            use()
    assert database.count('$x has name "hatch"') == 0


def test_reading_never_falls_back_or_creates(store, database):
    with pytest.raises(StoreError, match="affordkit store push"):
        store.revision()
    assert not database.exists()


def test_the_commands(cli, database, monkeypatch, tmp_path):
    monkeypatch.setenv("AFFORDKIT_STORE", database.url)
    assert "13 entries added" in cli("store", "push", HERE / "small.yaml", "--no-builtin").out
    (tmp_path / "site.yaml").write_text("format: 1\nobjects: {hatch: {is_a: door}}")
    assert json.loads(cli("store", "push", tmp_path / "site.yaml", "--json").out)["packs"] == ["small", "site"]
    files = cli("store", "pull", "--out", tmp_path / "out").out.splitlines()
    assert written(map(load_pack, files)) == written([small(), load_pack(tmp_path / "site.yaml")])
    assert "0 entries added, 0 changed, 0 removed" in cli("store", "push", *files).out
    assert "Packs, in order: small\n" in cli("store", "remove", "site").out


def test_the_built_in_packs_are_pulled_equal(cli, builtin_database, tmp_path):
    files = cli("store", "pull", "--out", tmp_path, "--store", builtin_database.url).out.splitlines()
    assert written(map(load_pack, files)) == written(builtin_packs())


def test_a_push_needs_a_store(cli):
    result = cli("store", "push")
    assert (result.code, "AFFORDKIT_STORE" in result.err) == (2, True)


def _site(folder, rule, because="it is ours"):
    folder.mkdir(exist_ok=True)
    ban = {"object": "knife", "verbs": ["grasp"], "because": because}
    (file := folder / "site.yaml").write_text(json.dumps({"format": 1, "prohibitions": {rule: ban}}))
    return file


def test_a_push_cannot_undo_another_sites_pack_of_the_same_name(database, cli, tmp_path, monkeypatch):
    def run(site, *words):
        monkeypatch.setenv("AFFORDKIT_HOME", str(tmp_path / site / "home"))
        return cli("store", *words, "--store", database.url)

    def rules():
        return {name: rule.because for name, rule in database.packs()[-1].prohibitions.items()}

    base = {"format": 1, "name": "base", "verbs": {"grasp": {}}, "objects": {"knife": {}}}
    (tmp_path / "base.json").write_text(json.dumps(base))
    assert (
        run("north", "push", "--no-builtin", tmp_path / "base.json", _site(tmp_path / "north", "no knives")).code == 0
    )
    assert run("south", "pull", "--out", tmp_path / "pulled").code == 0
    for rule, because in (("other", "it is ours"), ("no knives", "changed")):
        refused = run("south", "push", _site(tmp_path / "south", rule, because))
        assert (refused.code, "'no knives' (prohibitions of pack 'site')" in refused.err) == (2, True)
    assert rules() == {"no knives": "it is ours"}

    (pulled := tmp_path / "pulled/02-site.yaml").write_text(pulled.read_text().replace("it is ours", "agreed"))
    assert run("south", "push", pulled).code == 0
    assert run("north", "push", tmp_path / "north/site.yaml").code == 2
    assert run("north", "push", "--replace", tmp_path / "north/site.yaml").code == 0
    assert run("north", "push", _site(tmp_path / "north", "renamed")).code == 0
    assert rules() == {"renamed": "it is ours"}
