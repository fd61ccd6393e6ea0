import json
import pickle
import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from affordkit.ingest.sentences import sentence
from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.facts.terms import stem
from affordkit.schema.errors import InputError
from affordkit.schema.fact import DESCRIBED, FactStoreError, Statement


def triple(subject, relation, target, weight=1.0):
    return Statement(subject, relation, target, sentence(subject, relation, target), "CC0", weight)


CROWD = [
    triple("knife", "UsedFor", "cut bread", 2),
    triple("knives", "UsedFor", "cutting the bread"),
    triple("knife", "IsA", "band"),
    triple("blade", "PartOf", "knife"),
    triple("push bar", "UsedFor", "opening doors"),
    triple("café", "HasA", "table"),
]


@pytest.fixture
def store():
    store = FactStore()
    store.add("crowd", CROWD)
    store.add("book", [triple("knife", "HasA", "blade", 3)])
    return store


def test_an_absent_store_is_empty_and_stays_absent(home, cli):
    store = FactStore()
    assert (store.about("knife"), store.search("knife"), store.counts(), store.revision()) == ([], [], {}, None)
    assert "no facts" in cli("facts", "knife").out
    assert not home.exists()


def test_duplicates_merge_across_wordings_directions_and_sources(store):
    assert [(fact.sentence, fact.source, fact.also) for fact in store.about("knife")] == [
        ("The knife is used to cut bread.", "crowd", ()),
        ("The knife is a kind of band.", "crowd", ()),
        ("The knife has a blade.", "book", ("crowd",)),
    ]


@pytest.mark.parametrize("name", ["push bar", "Push-Bar", "pushbar", "the push bars", " PUSH_BAR "])
def test_names_as_people_write_them(store, name):
    assert store.sentences([name]) == {name: ["The push bar is used for opening doors."]}


def test_a_plural_with_its_own_meaning_is_kept_apart_and_no_other():
    store = FactStore()
    store.add("crowd", [Statement(word, DESCRIBED, "", f"About {word}.", "CC0") for word in ("glass", "glasses")])
    assert store.sentences(["glass", "glasses"]) == {"glass": ["About glass."], "glasses": ["About glasses."]}
    senses = {"cleaver": "n1", "cleavers": "n2", "egg": "n3", "eggs": "n3"}
    store.add("wordnet", [Statement(w, DESCRIBED, "", f"About {w}.", "CC0", 1, sense) for w, sense in senses.items()])
    assert store.sentences(["cleaver", "eggs"]) == {
        "cleaver": ["About cleaver."],
        "eggs": ["About eggs.", "About egg."],
    }


@pytest.mark.parametrize(
    ("wrong", "other", "same"),
    [
        ("glass UsedFor see", "glasses UsedFor see", False),
        ("shorts IsA film", "short IsA film", False),
        ("case HasA glass", "case HasA glasses", False),
        ("lens PartOf glass", "glasses HasA lens", False),
        ("glass Synonym specs", "specs Synonym glasses", False),
        ("rag UsedFor wiping glass", "rag UsedFor wiping glasses", False),
        ("shirt IsA cloth", "shirt IsA clothing", False),
        ("pump HasA house", "pump HasA housing", False),
        ("cup AtLocation shelf", "cups AtLocation the shelves", True),
        ("blades PartOf knives", "knife HasA blade", True),
        ("glasses UsedFor see", "Glasses UsedFor seeing", True),
    ],
)
def test_a_strike_takes_what_says_the_same_and_nothing_else(wrong, other, same):
    store = FactStore()
    store.add("first", [triple(*wrong.split(maxsplit=2))])
    store.strike(1)
    store.add("second", [second := triple(*other.split(maxsplit=2))])
    assert [fact.source for fact in store.about(second.subject)] == ([] if same else ["second"])


def test_search_finds_inflections_and_takes_any_text(store):
    assert [fact.subject for fact in store.search("push-bar opens")] == ["push bar"]
    assert [fact.subject for fact in store.search("cafe")] == ["café"]
    assert store.search("knife OR door") == []
    chance = random.Random(0)
    pieces = ['"', "'", "*", "AND", "NOT", "NEAR(", ")", "-", ":", "^", " ", "knife", "\0", "é", "%", "_", "\udce9"]
    for _ in range(200):
        text = "".join(chance.choices(pieces, k=5))
        assert all("kni" in fact.sentence for fact in store.search(text) + store.about(text) if "knife" in text)
    with pytest.raises(InputError, match="at most"):
        store.search("a " * 1000)


def test_a_strike_covers_duplicates_and_outlives_ingests(store):
    (strike,) = store.strike(store.search("cut")[0].id, reason="wrong")
    store.forget("crowd")
    store.add("crowd", CROWD)
    store.add("other", [triple("knife", "UsedFor", "cutting bread", 9)])
    assert FactStore().search("bread") == []
    assert [fact.relation for fact in FactStore().about("knives")] == ["IsA", "HasA"]
    store.restore(strike.id)
    assert store.about("knife")[0].source == "other"


def test_a_strike_covers_a_mutual_relation_both_ways(store):
    store.add("other", [triple("knife", "Synonym", "spoon"), triple("spoon", "Synonym", "knife")])
    store.strike(store.search("spoon")[0].id)
    assert store.about("spoon") == []


def test_a_heavier_duplicate_raises_the_weight_and_a_lighter_changes_nothing(store):
    before = store.revision()
    assert store.add("crowd", [triple("knife", "IsA", "band", 0.5)]) == (1, 0, 0, 0, 0)
    assert store.revision() == before
    assert store.add("crowd", [triple("knife", "IsA", "band", weight) for weight in (4, 5)]) == (2, 0, 1, 0, 0)
    assert store.revision() != before
    assert store.search("band")[0].weight == 5


def test_the_command_shows_strikes_restores_and_forgets(store, cli):
    store.add("book", [Statement("fork", DESCRIBED, "", "A fork lies by the knife.\x1b[2J", "CC0")])
    shown = json.loads(cli("facts", "knife", "--json").out)
    assert shown["about"][1]["triple"] == ["knife", "IsA", "band"]
    assert [fact["subject"] for fact in shown["search"]] == ["fork"]
    assert "\x1b" not in cli("facts", "fork").out
    assert "a band" in cli("facts", "--strike", shown["about"][1]["id"], "--reason", "not a band").out
    assert "band" not in cli("facts", "knife").out
    assert cli("facts", "--restore", 1).out == "Nothing is struck.\n"
    assert cli("facts", "--forget", "book").code == 0
    assert cli("facts", "fork").code == 1
    assert cli("facts").out == "crowd: 6\n"
    for wrong in (["--strike", 99], ["--strike", 10**30], ["--forget", "crowds"], ["knife", "--struck"]):
        assert cli("facts", *wrong).code == 2


def test_it_serves_threads_and_survives_pickling_and_deletion(store):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: len(store.about("knife")), range(40))) == {3}
    assert pickle.loads(pickle.dumps(store)).counts() == store.counts()
    shutil.rmtree(store.path.parent)
    assert store.counts() == {}


def test_the_sample_of_format_1_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "facts.sqlite")) as connection:
        connection.executescript(Path(__file__).with_name("format-1.sql").read_text())
    store = FactStore(tmp_path / "facts.sqlite")
    assert [fact.object for fact in store.about("knife")] == ["cut bread"]
    assert store.search("cutting") == store.about("knife")
    assert store.add("crowd", CROWD[:1]) == (1, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [("PRAGMA user_version = 2", "Upgrade"), ("PRAGMA application_id = 7", "other"), ("", "damaged")],
)
def test_a_newer_foreign_or_damaged_file_is_refused_untouched(store, change, cause):
    store.close()
    with closing(sqlite3.connect(store.path)) as connection:
        connection.execute(change)
    if not change:
        store.path.write_bytes(b"not a database" * 100)
    before = store.path.read_bytes()
    for use in (lambda: store.about("knife"), lambda: store.add("crowd", CROWD)):
        with pytest.raises(FactStoreError, match=cause):
            use()
    assert store.path.read_bytes() == before


def test_stems_join_inflections_and_nothing_else():
    groups = """cut cuts cutting, tape taped taping, tap taps tapping, dry dries dried drying, slice slices slicing,
        box boxes, dish dishes, fill filled, add adding, open opened opening, clean, cleaner, glass glasses, ring rings,
        water watering, wear worn, feed feeding fed, tie ties tied tying, store storing, glue gluing glued, use using"""
    stems = [{stem(word) for word in group.split()} for group in groups.split(",")]
    assert [group for group in stems if len(group) > 1] == []
    assert len(set().union(*stems)) == len(stems)
