import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from affordkit import Engine
from affordkit.ingest.sentences import sentence
from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.graph import Graph
from affordkit.ranking import Ranker
from affordkit.schema.answer import Candidate, Evidence
from affordkit.schema.errors import InputError
from affordkit.schema.fact import DESCRIBED, Statement
from affordkit.schema.pack import Pack

PACK = {
    "format": 1,
    "name": "test",
    "states": {
        "open": {"verbs": ["open"], "undo": ["close", "shut"], "names": ["accessible"]},
        "on": {"verbs": ["turn on"], "undo": ["turn off"]},
        "sliced": {"verbs": ["cut", "slice"]},
    },
    "objects": {
        "food": {"abstract": True, "uses": ["eat"]},
        "bread": {"is_a": "food"},
        "fruit": {"is_a": "food"},
        "apple": {"is_a": "fruit"},
        "fork": {"uses": ["eat food"]},
        "knife": {"uses": ["cut food"]},
        "pen knife": {"is_a": "knife"},
        "saw": {"uses": ["cut wood"]},
        "pen": {"uses": ["write with"]},
        "paper": {"uses": ["write on"]},
        "handle": {"uses": ["open a door"]},
        "closer": {"uses": ["close a door"]},
        "starter": {"uses": ["turn on an engine"]},
        "cutout": {"uses": ["turn off an engine"]},
        "brake": {"uses": ["stop a cart from rolling"]},
        "wheel": {"uses": ["roll a cart"]},
        "device": {"abstract": True},
        "charger": {"is_a": "device", "uses": ["charge a phone"]},
        "cleaner": {"uses": ["dissolve grease"]},
        "vacuum cleaner": {"uses": ["remove dust"]},
        "plate": {"uses": ["serve food"]},
        "stamp": {"uses": ["sign a form"]},
    },
}


@pytest.fixture(scope="module")
def graph():
    return Graph([Pack.model_validate(PACK)])


def tell(*rows, source="conceptnet"):
    """Add facts, each as `subject|relation|object`."""
    triples = [row.split("|") for row in rows]
    FactStore().add(source, [Statement(*each, sentence(*each), "CC0", 2.0) for each in triples])


@pytest.fixture
def ranker(graph):
    return Ranker(graph, facts=FactStore())


def names(candidates):
    return [candidate.object for candidate in candidates]


@pytest.mark.parametrize(
    ("goal", "better", "worse"),
    [
        ("cut bread", "knife", "saw"),
        ("Slicing an apple", "Pen_Knife_2", "fork"),
        ("how do I cut some wood?", "saw", "knife"),
        ("something to spread", "spreaders", "a thing"),
        ("turn on the enginne", "starter", "a thing"),
        ("cut bread", "knife", "toy knife"),
        ("cut bread", "flickknife", "a thing"),
        ("something to write with", "pen", "paper"),
        ("I need something to write on", "paper", "pen"),
        ("something to eat", "bread", "knife"),
        ("something to eat with", "fork", "bread"),
        ("cut fruit", "zzz", "apple"),
        ("make the door accessible", "zzz", "closer"),
        ("make the door accessible", "handle", "a thing"),
        ("open the gate", "zzz", "gate closer"),
        ("open a can", "can opener", "letter opener"),
        ("shut the door", "closer", "handle"),
        ("turn the engine off", "zzz", "starter"),
        ("roll the cart", "zzz", "brake"),
        ("charge my devices", "charger", "a thing"),
        ("remove dust", "vaccum cleaner", "cleaner"),
        ("design a form", "stamp", "saw"),
        ("stack wood", "woodshed", "fork"),
        ("keep the cart from rolling", "brake", "wheel"),
    ],
)
def test_the_packs_alone(ranker, goal, better, worse):
    first, second = ranker.rank(goal, [worse, better])
    assert first.object == better
    assert first.score > second.score


def test_a_tool_beats_an_associate_and_the_thing_acted_on(ranker):
    tell("pumice|UsedFor|scouring pots", "stove|AtLocation|pot", "pot|ReceivesAction|scoured", "pot|UsedFor|scouring")
    assert names(ranker.rank("scour the pots", ["pot", "stove", "pumice"])) == ["pumice", "stove", "pot"]
    assert names(ranker.suggest("scour the pots", ["pot", "stove", "pumice"], limit=5)) == ["pumice"]


def test_a_kind_inherits_with_its_evidence_and_its_pack_line(ranker):
    tell("yataghan|IsA|knife", "knife|IsA|yataghan")
    (found,) = ranker.suggest("cut bread", ["Yataghans", "brick"], limit=5)
    assert (found.object, found.pack_line) == ("Yataghans", "yataghans: {is_a: knife}")
    assert [each.source for each in found.evidence] == ["conceptnet", "pack test"]
    assert ranker.rank("cut bread", ["knife"])[0].pack_line is None


def test_a_definition_gives_uses(ranker):
    gloss = Statement("froe", DESCRIBED, "", "Froe: a tool used for splitting logs.", "CC0", 1.0, "n1", "artifact")
    person = Statement("logger", DESCRIBED, "", "Logger: one paid for splitting logs.", "CC0", 1.0, "n2", "person")
    FactStore().add("wordnet", [gloss, person])
    assert names(ranker.suggest("split a log", None, limit=5)) == ["froe"]


def test_inheritance_keeps_to_the_sense(ranker):
    rows = [
        ("jointer", "IsA", "plane", "A jointer is a plane.", "CC0", 1.0, "n3", "n2"),
        ("plane", DESCRIBED, "", "Plane: a craft for flying.", "CC0", 1.0, "n1"),
        ("plane", DESCRIBED, "", "Plane: a tool for smoothing boards.", "CC0", 0.5, "n2"),
    ]
    FactStore().add("wordnet", [Statement(*row) for row in rows])
    assert names(ranker.suggest("smooth a board", ["jointer"], limit=1)) == ["jointer"]
    assert ranker.suggest("fly", ["jointer"], limit=1) == []


def test_the_sense_that_the_pack_means_leads(ranker):
    rows = [
        ("plate", DESCRIBED, "", "Plate: a slab for marking home base.", "CC0", 1.0, "n1"),
        ("plate", DESCRIBED, "", "Plate: a dish for presenting food.", "CC0", 0.25, "n2"),
    ]
    FactStore().add("wordnet", [Statement(*row) for row in rows])
    assert ranker.rank("present food", ["plate"])[0].score > ranker.rank("mark home base", ["plate"])[0].score


def test_what_is_said_of_a_broad_class_is_not_inherited(ranker):
    tell("device|UsedFor|fixing leaks", "metronome|IsA|device")
    assert ranker.suggest("fix leaks", ["metronome"], limit=1) == []


@pytest.mark.parametrize(
    ("goal", "better", "worse"),
    [
        ("dry the floor", "mop", "hose"),
        ("thaw the meat", "microwave", "freezer"),
        ("put out a fire", "bucket", "lighter"),
    ],
)
def test_the_built_in_packs_tell_a_goal_from_its_opposite(goal, better, worse):
    assert names(Engine().rank(goal, [worse, better])) == [better, worse]


def test_a_kind_of_substance_does_not_inherit_its_uses(ranker):
    rows = [
        ("antifreeze", "IsA", "liquid", "Antifreeze is a liquid.", "CC0", 1.0, "n1", "n2"),
        ("liquid", DESCRIBED, "", "Liquid: a fluid.", "CC0", 1.0, "n2", "substance"),
        (
            "spirit",
            DESCRIBED,
            "",
            "Spirit: alcohol that is unfit for drinking but of use in lamps.",
            "CC0",
            1.0,
            "n3",
            "substance",
        ),
    ]
    FactStore().add("wordnet", [Statement(*row) for row in rows])
    tell("liquid|UsedFor|drinking", "brine|IsA|fluid", "fluid|UsedFor|drinking", "cider|UsedFor|drinking")
    assert names(ranker.suggest("drink", ["antifreeze", "brine", "spirit", "cider"], limit=5)) == ["cider"]
    assert ranker.rank("drink", ["spirit", "zzz"])[0].object == "zzz"


def test_a_person_is_not_offered_as_something():
    tell("person|CapableOf|quarrelling", "soapbox|UsedFor|quarrelling")
    assert names(Engine().ask("something to quarrel").candidates) == ["soapbox"]


def test_a_dictionary_overrules_the_head_noun(ranker):
    assert ranker.rank("eat", ["thorn apple"])[0].pack_line == "thorn apple: {is_a: apple}"
    gloss = Statement("thorn apple", DESCRIBED, "", "Thorn apple: a poisonous weed.", "CC0", 1.0, "n1", "plant")
    FactStore().add("wordnet", [gloss])
    assert ranker.rank("eat", ["thorn apple"])[0].pack_line is None
    assert ranker.suggest("eat", ["thorn apple"], limit=1) == []


def test_a_denial_counts_against_and_a_strike_takes_effect_at_once(ranker):
    tell("prop|IsA|knife", "prop|NotUsedFor|cutting")
    assert names(ranker.rank("cut bread", ["prop", "zzz"])) == ["zzz", "prop"]
    assert ranker.suggest("cut bread", ["prop"], limit=1) == []
    FactStore().strike(FactStore().search("not used")[0].id)
    assert names(ranker.suggest("cut bread", ["prop"], limit=1)) == ["prop"]


def test_suggestions_need_evidence(ranker):
    tell("ticket|UsedFor|getting in")
    tell("bolt|UsedFor|keeping door closed", "padlock|UsedFor|lock door", "pick|UsedFor|unlocking doors")
    assert names(ranker.suggest("make the door accessible", None, limit=9)) == ["handle"]
    assert names(ranker.suggest("unlock the door", None, limit=9)) == ["pick"]
    for goal in ("florp the wug", "???", "the", "do it", "how do I get in"):
        assert ranker.suggest(goal, None, limit=9) == []


def test_an_accepted_affordance_weighs_in(ranker):
    shown = Candidate(object="laser", score=0.6, evidence=(Evidence(source="pack site", text="burns through"),))
    first = ranker.rank("cut bread", ["laser", "beam"], affording={"laser": shown})[0]
    assert (first.object, first.evidence) == ("laser", shown.evidence)


def test_any_text_gives_every_object_back_in_one_order(ranker):
    tell("pumice|UsedFor|scouring pots")
    chance = random.Random(0)
    text = "cut not from keep with to something and on un the bread door é ' 7 \0 pots turn off stop without make"
    pieces = text.split()
    objects = ["knife", "Knife", "knife", "", "42", "pumice", "刀", "bread", "toy knife"]
    goals = [" ".join(chance.choices(pieces, k=chance.randint(1, 6))) for _ in range(300)]
    with ThreadPoolExecutor(4) as pool:
        rankings = list(pool.map(lambda goal: ranker.rank(goal, objects), goals))
    for goal, ranking in zip(goals, rankings, strict=True):
        assert sorted(names(ranking)) == sorted(objects)
        assert ranking == ranker.rank(goal, chance.sample(objects, len(objects)))
        assert all(0 <= each.score <= 1 for each in ranking)
        assert all(each.evidence for each in ranker.suggest(goal, None, limit=3))


@pytest.mark.parametrize(
    ("goal", "objects"),
    [(" ", []), ("a" * 1001, []), ("cut", "knife"), ("cut", ["k" * 201]), ("cut", [1])],
    ids=range(5),
)
def test_bad_input(ranker, goal, objects):
    with pytest.raises(InputError):
        ranker.rank(goal, objects)


def test_facts_never_plan_and_the_pack_line_does(tmp_path):
    tell("yataghan|IsA|knife")
    scene = ["bread", "yataghan", "table"]
    answer = Engine().ask("cut the bread", scene=scene)
    assert (answer.status, answer.plans, names(answer.candidates)) == ("suggested", (), ["yataghan"])
    (pack := tmp_path / "site.yaml").write_text(f"format: 1\nobjects:\n  {answer.candidates[0].pack_line}\n")
    assert Engine(packs=[pack]).ask("cut the bread", scene=scene).status == "solved"


WITH_A_MODEL_AT_HAND = """
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and sys.exit(f"a query used {event}"))
from affordkit import Engine
engine = Engine()
assert engine.ask("how do I make the door accessible").plans
assert engine.ask("something to cut bread").candidates
for goal in ("florp the wug", "something to florp", "what is the weather like", "sing me a song"):
    assert not engine.ask(goal).plans
    assert not engine.ask(goal, scene=["cup", "gizmo"]).plans
assert not {"torch", "sentence_transformers"} & set(sys.modules)
"""


def test_solved_and_unreadable_goals_load_no_model_and_create_nothing(home, monkeypatch, tmp_path):
    pytest.importorskip("numpy")
    monkeypatch.setenv("AFFORDKIT_EMBEDDER", str(tmp_path))
    subprocess.run([sys.executable, "-c", WITH_A_MODEL_AT_HAND], check=True)
    assert not home.exists()
