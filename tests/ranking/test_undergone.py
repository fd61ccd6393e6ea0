import pytest

from affordkit import Engine
from affordkit.knowledge.graph import builtin_graph
from affordkit.ranking import undergone


def test_the_table_names_only_what_the_packs_have():
    graph = builtin_graph()
    assert {key for keys in undergone.table().values() for key in keys} - {*graph.classes, *graph.traits} == set()


@pytest.mark.parametrize(("verb", "wanted"), [("install", "dishwasher"), ("park", "limousine"), ("sign", "lease")])
def test_a_bare_verb_finds_what_it_is_usually_done_to(verb, wanted):
    best = Engine().rank(f"something to {verb}", ["banana", "sock", "zebra", wanted])[0]
    assert best.object == wanted
    assert any("usual" in each.text for each in best.evidence)


def test_it_says_nothing_of_the_means():
    ranking = Engine().rank("something to install a boiler with", ["dishwasher"])
    assert not any("usual" in each.text for each in ranking[0].evidence)


def test_a_label_is_ranked_however_it_is_written():
    ranking = Engine().rank("something to drink", ["Sponge_8e2a0c1f", "knife.n.01_1", "002_cola_can"])
    assert ranking[0].object == "002_cola_can"
