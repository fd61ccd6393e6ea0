import pytest

from affordkit.knowledge.graph import Graph
from affordkit.ranking import Ranker, defaults, ranker
from affordkit.schema.pack import Pack

np = pytest.importorskip("numpy")

OBJECTS = {"apple": {}, "boiler": {}, "geyser": {"is_a": "boiler"}, "thing": {}}
GRAPH = Graph([Pack.model_validate({"format": 1, "name": "test", "objects": OBJECTS})])


class Indifferent:
    name = "indifferent"

    def embed(self, texts):
        return np.ones((len(texts), 1))


class Filler:
    """It says "thing" after any verb, and after "install" it also thinks of boilers."""

    name = "filler"

    def __init__(self):
        self.words, self.asked = {"apple": 0, "boiler": 1, "thing": 2}, []

    def embed(self, verbs):
        self.asked += verbs
        return np.log([[0.001, 0.2 if verb == "install" else 0.001, 0.7] for verb in verbs])


@pytest.fixture
def filler(monkeypatch, tmp_path):
    from affordkit.ranking.expectations import Expectations

    filler = Filler()
    monkeypatch.setattr(ranker, "expectations_for", lambda _: Expectations(filler, tmp_path / "vectors.sqlite"))
    return filler


def test_a_bare_verb_favours_what_goes_with_it_and_its_kinds_but_not_what_goes_with_anything(filler):
    ranking = Ranker(GRAPH, embedder=Indifferent()).rank("something to install", list(OBJECTS))
    assert {candidate.object for candidate in ranking[:2]} == {"boiler", "geyser"}
    assert ranking[0].evidence[-1].source == "language model"


def test_it_is_asked_once_for_a_verb_and_never_for_a_longer_goal_or_a_suggestion(filler):
    for _ in range(2):
        fresh = Ranker(GRAPH, embedder=Indifferent())
        fresh.rank("install", ["boiler"])
        fresh.rank("warm the house", ["boiler"])
        assert fresh.suggest("something to install", ["boiler"], limit=5, similarity=True) == []
    assert filler.asked.count("install") == 2, "a goal is not kept from one ranker to the next"
    assert not any("warm" in verb for verb in filler.asked)


def test_the_default_models(monkeypatch):
    monkeypatch.delenv("AFFORDKIT_EMBEDDER", raising=False)
    if not ((embedder := defaults.default_embedder()) and defaults.expectations_for(embedder)):
        pytest.skip("it needs the extra 'similarity' and `affordkit ingest model`")
    best = Ranker(GRAPH, embedder=embedder).rank("something to peel", ["boiler", "apple"])[0]
    assert (best.object, best.evidence[-1].source) == ("apple", "language model")
