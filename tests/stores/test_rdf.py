import json
import os
import subprocess
import sys
from decimal import Decimal

import pytest
from core.pages import blocks
from stores.support import DOCS, HERE, small, sound_packs

from affordkit.knowledge.documents import read_document
from affordkit.knowledge.graph import Graph, builtin_graph
from affordkit.schema.errors import InputError

rdflib = pytest.importorskip("rdflib")

from affordkit.knowledge.rdf import export, serialise, to_rdf  # noqa: E402

AK, SOMA, RDF, RDFS = export.AK, export.SOMA, rdflib.RDF, rdflib.RDFS


def iri(text):
    return rdflib.URIRef(f"urn:affordkit:{text}")


@pytest.fixture(scope="module")
def built_in():
    graph = builtin_graph()
    return graph, to_rdf(graph)


def test_the_query_in_the_docs_finds_the_openers(built_in):
    (query,) = blocks(DOCS, "sparql")
    found = {str(row.opener) for row in built_in[1].query(query)}
    assert {"lever handle", "door knob", "push bar", "door button"} <= found
    assert not {"key", "door", "knife", "window handle"} & found


def test_no_field_is_written_as_the_text_of_a_python_object(built_in):
    """New fields of the graph are exported unasked, and rdflib takes any value."""
    values = (value.value for value in built_in[1].objects() if isinstance(value, rdflib.Literal))
    assert {type(value) for value in values} == {str, bool, int, Decimal}


def test_the_whole_graph_is_there(built_in):
    graph, triples = built_in
    for type_, names in [
        (rdflib.OWL.Class, graph.classes),
        (AK.Affordance, graph.affordances),
        (AK.Prohibition, [rule.name for rule in graph.prohibitions]),
        (AK.Trait, graph.traits),
        (AK.Verb, graph.verbs),
        (AK.Phrase, graph.phrases),
        (AK.Measure, graph.measures),
        (AK.Robot, graph.robots),
    ]:
        assert sorted(str(triples.value(node, RDFS.label)) for node in triples.subjects(RDF.type, type_)) == sorted(
            names
        )
    assert len(set(triples.subjects(RDF.type, AK.Action))) == sum(len(way.steps) for way in graph.affordances.values())


def test_no_link_dangles_and_no_structure_is_flattened_to_text(built_in):
    subjects, objects = set(built_in[1].subjects()), set(built_in[1].objects())
    ours = {node for node in objects if isinstance(node, rdflib.URIRef) and node.startswith("urn:affordkit:")}
    assert {node for node in ours - subjects if not node.startswith(AK)} == set()
    literals = [node for node in objects if isinstance(node, rdflib.Literal)]
    assert {type(node.value).__name__ for node in literals} == {"str", "bool", "int", "Decimal"}


def test_every_match_with_soma_is_of_a_built_in_name(built_in):
    matches = read_document(export.Path(export.__file__).with_name("soma.yaml")).data
    linked = {node for node in built_in[1].objects() if node.startswith(SOMA)}
    assert {SOMA[name] for names in matches.values() for name in names.values()} <= linked
    assert SOMA.DesignedHandle in set(built_in[1].transitive_objects(iri("class:lever-handle"), RDFS.subClassOf))


def test_an_affordance_keeps_its_order_conditions_and_provenance():
    query = """SELECT ?position ?verb ?object ?needs ?value ?probability ?source WHERE {
      ?way rdfs:label "open by lever"; dcterms:source ?source; ak:outcome/ak:probability ?probability;
           ak:condition [ ak:state/rdfs:label ?needs; ak:value ?value ];
           ak:chain/ak:step [ ak:position ?position; ak:verb/rdfs:label ?verb; ak:object/rdfs:label ?object ] }"""
    rest = ["locked", "false", "0.9", "model-written"]
    found = sorted(list(map(str, row)) for row in to_rdf(Graph([small()])).query(query))
    assert found == [["0", "push down", "lever", *rest], ["1", "push", "door", *rest]]


def test_a_field_that_names_an_entry_links_to_it():
    triples = to_rdf(Graph([small(traits={"wet": {"loose_in": "hinged"}})]))
    assert triples.value(iri("trait:wet"), AK.looseIn) == iri("trait:hinged")


def test_a_variant_goes_with_a_disabled_affordance():
    triples = to_rdf(Graph(sound_packs(0)))
    names = {str(triples.value(node, RDFS.label)) for node in triples.subjects(RDF.type, AK.Affordance)}
    assert names == {f"way {number}" for number in (0, 1, 2, 3, 5, 7)}


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("syntax", ["turtle", "json-ld"])
@pytest.mark.parametrize("base", ["urn:affordkit:", "https://fleet.example/graph/"])
def test_both_syntaxes_hold_the_same_triples(syntax, base):
    alike = small(objects={"a b": {"share": 1e-9}, "a-b": {"note": 'x\n"""\\'}, "a%2db": {"note": 'x\n\\"'}})
    for packs in [[alike], *map(sound_packs, range(4))]:
        triples = to_rdf(graph := Graph(packs), base=base)
        assert set(rdflib.Graph().parse(data=serialise(triples, syntax), format=syntax)) == set(triples)
        assert len(set(triples.subjects(RDF.type, rdflib.OWL.Class))) == len(graph.classes)


def test_the_same_graph_gives_the_same_text():
    code = (
        "from stores.test_rdf import *; triples = to_rdf(Graph(sound_packs(0)));"
        "print(ascii([serialise(triples, syntax) for syntax in ('turtle', 'json-ld')]))"
    )
    environments = [{**os.environ, "PYTHONHASHSEED": seed} for seed in "12"]
    assert (
        len({subprocess.check_output([sys.executable, "-c", code], cwd=HERE.parent, env=e) for e in environments}) == 1
    )


def test_a_base_that_is_no_iri_is_refused():
    with pytest.raises(InputError, match="IRI"):
        to_rdf(Graph([small()]), base="urn:a> <b:")


def test_the_command(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("affordkit.knowledge.packs.builtin_packs", lambda: (small(),))
    (tmp_path / "site.yaml").write_text("format: 1\nobjects: {hatch: {is_a: door}}")
    result = json.loads(
        cli("store", "rdf", "--out", tmp_path / "g.ttl", "--pack", tmp_path / "site.yaml", "--json").out
    )
    triples = rdflib.Graph().parse(result["files"][0])
    assert len(triples) == result["triples"]
    assert (iri("class:hatch"), RDFS.subClassOf, iri("class:door")) in triples
    for name in ("g.ttl", "g.jsonld", "g.jsonld"):
        assert cli("store", "rdf", "--out", tmp_path / name).code == 0
    assert ".ttl or .jsonld" in cli("store", "rdf", "--out", tmp_path / "g.xml").err
