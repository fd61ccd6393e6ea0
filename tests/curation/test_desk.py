import json
import os
import sqlite3
import sys
import uuid
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from curation.support import CHAIN, GOAL, THINGS, drafted, holds, rules, step

from affordkit import Engine, load_pack
from affordkit.knowledge.destinations import FileDestination
from affordkit.knowledge.drafts import DraftStore
from affordkit.knowledge.packs import BUILTIN_FOLDER
from affordkit.schema.errors import InputError
from affordkit.workflows.curation import Desk, Library
from affordkit.workflows.curation.cards import card

SITE = "# Our site\nformat: 1\n\nobjects:\n    elbow bar:   {is_a: door opener}   # by the lift\n\n# the end\n"
SIBLING = CHAIN | {"name": "degauss by pressing", "steps": [step("press", "flux coil", "zorb wand")]}


def solved(library):
    return bool(Engine(store=library, facts=False, embedder=False).ask(GOAL).plans)


@pytest.mark.usefixtures("small_builtins")
def test_the_whole_life_of_a_draft_from_the_terminal(cli, library, site):
    site.write_text(SITE)
    drafted(library)
    assert "degauss by wand" in cli("drafts", "list").out
    shown = cli("drafts", "show", 1, "--prompt").out
    assert "becomes solved" in shown and "Topic: the object: zorb wand" in shown
    assert cli("ask", GOAL, "--pack", site).code == 1

    assert cli("drafts", "accept", 1, "--into", site, "--by", "night shift").code == 0
    assert json.loads(cli("ask", GOAL, "--pack", site, "--json").out)["status"] == "solved"
    assert cli("lint", site).code == 0
    entry = load_pack(site).affordances["degauss by wand"]
    assert (entry.reviewed_by, entry.reviewed_on) == ("night shift", DraftStore().get(1).reviewed_on)
    assert "scripted" in entry.source
    assert [line for line in site.read_text().splitlines() if line in SITE.splitlines() and line] == [
        line for line in SITE.splitlines() if line
    ]
    assert "accepted already" in cli("drafts", "accept", 1, "--into", site).err

    assert cli("drafts", "retract", 1, "--reason", "it sparked").code == 0
    assert not solved(library) and load_pack(site).affordances["degauss by wand"].status == "retracted"
    assert json.loads(cli("drafts", "list", "--json").out) == []
    assert json.loads(cli("drafts", "list", "--all", "--json").out)[0]["reason"] == "it sparked"
    assert cli("drafts", "reopen", 1).code == cli("drafts", "accept", 1, "--pack", site).code == 0
    assert solved(library)
    assert cli("drafts", "reject", 10**30).code == 2


@pytest.mark.usefixtures("small_builtins")
def test_with_no_pack_named_it_goes_to_the_homes_own(cli, library, home):
    drafted(library)
    assert "accepted.yaml" in cli("drafts", "accept", 1).out
    assert (cli("ask", GOAL).code, cli("ask", GOAL, "--pack", home / "accepted.yaml").code) == (0, 0)
    assert solved(Library())


def test_a_rejected_claim_does_not_come_back_under_another_name_or_model(desk):
    (first,) = drafted(desk.library).drafts
    desk.edit(1, card(first).text.replace("wipe", "press"))
    desk.reject(1, reason="nonsense")
    for steps in (CHAIN["steps"], [step("press", "flux coil", "zorb wand"), step("wait", None)]):
        again = drafted(desk.library, THINGS, rules(name="other", probability=0.5, steps=steps), name="other model")
        assert not again.drafts and [twin.status for twin in again.repeats] == ["rejected"]
    with pytest.raises(InputError, match="Reopen it first"):
        desk.accept(1)


ALONE = (THINGS | {"objects": []}, {"chains": [], "prohibitions": []})


def test_a_rejected_object_does_not_slip_in_with_a_chain(desk):
    drafted(desk.library), drafted(desk.library, *ALONE)
    desk.reject(2)
    with pytest.raises(InputError, match="rejected as draft 2"):
        desk.accept(1)
    desk.reopen(2)
    assert desk.accept(1).status == "accepted"


def test_rejecting_a_chain_does_not_bar_a_more_careful_one(desk):
    drafted(desk.library)
    desk.reject(1)
    assert not drafted(desk.library, THINGS, rules(needs=[])).drafts
    assert drafted(desk.library, THINGS, rules(needs=[holds("flux coil", "hot", False)])).drafts


def test_retracting_leaves_what_the_user_wrote_under_the_same_name(desk, site):
    drafted(desk.library, *ALONE)
    site.write_text("format: 1\nobjects:\n  blip: {is_a: tool, names: [bleep]}\n")
    desk.edit(1, "objects: {zorb wand: {is_a: tool}, blip: {is_a: tool}}")
    desk.accept(1), desk.retract(1)
    assert {"blip", "zorb wand"} & desk.library.edition().graph.classes.keys() == {"blip"}


def test_retracting_minds_the_other_packs_that_drafts_went_into(desk, site, small_store):
    drafted(desk.library, *ALONE), drafted(desk.library)
    desk.accept(1)
    Desk(Library([site], into=site.with_name("second.yaml"), store=small_store)).accept(2, force=True)
    with pytest.raises(InputError, match=r"rests on it.*second\.yaml"):
        desk.retract(1)


@pytest.fixture
def wands(desk, site):
    """A pack with the object that draft 1 needs, and an unrelated one."""
    drafted(desk.library)
    (wands := site.with_name("wands.yaml")).write_text("format: 1\nobjects: {zorb wand: {is_a: tool}}\n")
    (other := site.with_name("other.yaml")).write_text("format: 1\nobjects: {blip: {is_a: tool}}\n")
    return [other, wands]


def test_a_draft_that_would_tie_its_pack_to_another_has_to_be_forced(wands, site, small_store):
    desk = Desk(Library(wands, into=site, store=small_store))
    with pytest.raises(InputError, match=r"rests on the pack 'wands'.*no longer load"):
        desk.accept(1)
    assert not site.exists()
    desk.accept(1, force=True)
    with pytest.raises(InputError, match="zorb wand"):
        solved(Library([site], store=small_store))


def test_no_force_is_needed_where_no_new_tie_arises(wands, site, small_store):
    def ties(**options):
        return [
            f.level for f in Desk(Library(wands, store=small_store, **options)).current(1).findings if f.kind == "alone"
        ]

    assert (ties(into=site), ties(into=wands[1]), ties()) == (["warning"], [], [])
    site.write_text("format: 1\nobjects: {big wand: {is_a: zorb wand}}\n")
    assert ties(into=site) == []


def test_a_shared_store_takes_no_draft_that_rests_on_a_file(wands, small_store):
    shared = SimpleNamespace(
        revision=int, snapshot=small_store.snapshot, add=int, retract=int, address="typedb://fleet"
    )
    with pytest.raises(InputError, match="Push that pack first"):
        Desk(Library(wands, store=shared)).accept(1, force=True)


def test_siblings_share_their_objects_until_the_last_is_retracted(desk, site):
    drafted(desk.library, THINGS, rules(CHAIN, SIBLING))
    desk.accept(1), desk.accept(2)
    assert site.read_text().count("\n  zorb wand:") == 1
    desk.retract(1)
    assert solved(desk.library)
    desk.retract(2)
    graph = desk.library.edition().graph
    assert "zorb wand" not in graph.classes and "degaussed" not in graph.states


def test_retracting_leaves_the_entries_of_another_curator_with_the_same_number(desk, tmp_path, monkeypatch):
    other = Desk(desk.library, store=DraftStore(tmp_path / "other.sqlite"), by="night shift")
    for each, chain, second in ((desk, CHAIN, 1), (other, SIBLING, 2)):
        monkeypatch.setattr("affordkit.workflows.curation.drafting.now", f"2026-01-01T00:00:0{second}Z".__str__)
        drafted(desk.library, THINGS, rules(chain), store=each.store)
        each.accept(1)
    desk.retract(1)
    assert SIBLING["name"] in desk.library.edition().graph.affordances and solved(desk.library)


def test_a_namesake_accepted_meanwhile_is_not_overridden(desk):
    drafted(desk.library, THINGS, rules(CHAIN, SIBLING | {"name": CHAIN["name"]}))
    desk.accept(1)
    assert desk.accept(2).title == "degauss by wand 2"
    desk.retract(2)
    assert desk.library.edition().graph.affordances["degauss by wand"].steps[0].verb == "wipe"


def test_warnings_need_force_and_are_found_against_todays_packs(desk, site):
    drafted(desk.library)
    site.write_text(
        text := "format: 1\nprohibitions: {no wiping: {object: fixture, verbs: wipe, because: wet paint}}\n"
    )
    with pytest.raises(InputError, match=r"wet paint.*--force"):
        desk.accept(1)
    assert site.read_text() == text and desk.store.get(1).destination is None
    assert desk.accept(1, force=True).status == "accepted"


def test_an_object_that_the_user_has_built_on_is_not_retracted(desk, site):
    drafted(desk.library, *ALONE)
    desk.accept(1)
    site.write_text(text := site.read_text() + "  big wand: {is_a: zorb wand}\n")
    with pytest.raises(InputError, match="another entry rests on it"):
        desk.retract(1)
    assert site.read_text() == text and desk.store.get(1).status == "accepted"


def test_a_moved_pack_has_to_be_named(desk, site, small_store):
    drafted(desk.library)
    desk.accept(1)
    moved = Library(into=site.rename(site.with_name("moved.yaml")), store=small_store)
    with pytest.raises(InputError, match="is gone"):
        desk.retract(1)
    Desk(moved).retract(1)
    assert not solved(moved)


@pytest.mark.parametrize("then", ["accept", "reject"])
def test_a_kill_between_the_two_writes_is_mended_by_the_next_decision(desk, monkeypatch, then):
    drafted(desk.library)
    add = FileDestination.add
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(FileDestination, "add", lambda *arguments: (add(*arguments), sys.exit()))
        desk.accept(1)
    assert getattr(desk, then)(1).title == "degauss by wand"
    assert solved(desk.library) == (then == "accept")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.9", "32", r"edit:\d+: .*found 32"),
        ("wipe", "zap", "no known verb"),
        ("steps: [", "steps: [[", "not valid YAML"),
        ("    steps:", "    reviewed_by: nobody\n    steps:", "accepting sets this"),
        ("states:", "robots:", "only the sections"),
    ],
)
def test_a_faulty_edit_changes_nothing(desk, old, new, message):
    (before,) = drafted(desk.library).drafts
    with pytest.raises(InputError, match=message):
        desk.edit(1, card(before).text.replace(old, new))
    assert desk.store.get(1) == before


@pytest.mark.usefixtures("small_builtins")
def test_editing_in_the_users_editor(cli, library, monkeypatch):
    drafted(library)
    script = "import sys, pathlib; p = pathlib.Path(sys.argv[1]); p.write_text(p.read_text().replace('0.9', '0.4'))"
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" -c "{script}"')
    assert "probability: 0.4" in cli("drafts", "edit", 1).out


@pytest.mark.parametrize("file", [BUILTIN_FOLDER / "doors.yaml", Path("no/such/folder.yaml"), Path("notes.txt")])
def test_places_that_hold_no_pack_of_the_users(file):
    with pytest.raises(InputError):
        FileDestination(file)


def test_the_first_format_is_read_and_a_newer_one_left_alone(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "drafts.sqlite")) as db:
        db.executescript((Path(__file__).parent / "drafts-format-1.sql").read_text())
        (draft,) = DraftStore(file).all()
        assert draft.status == "rejected" and DraftStore(file).claiming(draft.entries) == draft
        db.execute("PRAGMA user_version = 2")
    before = file.read_bytes()
    with pytest.raises(InputError, match="format 2"):
        Desk(store=DraftStore(file)).reopen(1)
    assert file.read_bytes() == before


def test_accepting_into_typedb(cli, small_store, home, monkeypatch):
    if not (address := os.environ.get("AFFORDKIT_TEST_TYPEDB")):
        pytest.skip("AFFORDKIT_TEST_TYPEDB does not give the address of a TypeDB server")
    from affordkit.knowledge.typedb.store import TypeDBStore

    name = f"affordkit-test-{uuid.uuid4().hex}"
    monkeypatch.setenv("AFFORDKIT_STORE", url := f"typedb://{address}/{name}?tls=off&timeout=120")
    with TypeDBStore(url) as store:
        store.push(small_store.snapshot())
        try:
            robot = Engine(store=store, facts=False, embedder=False)
            drafted(Library(store=store))
            assert not robot.ask(GOAL).plans
            assert name in cli("drafts", "accept", 1, "--by", "tester").out
            assert robot.ask(GOAL).plans and not list(home.glob("*.yaml"))
            assert robot.graph.affordances["degauss by wand"].provenance.reviewed_by == "tester"
            assert cli("drafts", "retract", 1).code == 0
            assert not robot.ask(GOAL).plans and "zorb wand" not in robot.graph.classes
            assert cli("drafts", "reopen", 1).code == cli("drafts", "accept", 1).code == 0
            assert robot.ask(GOAL).plans
        finally:
            store._connection.call(lambda driver: driver.databases.get(name).delete())
