"""The merged graph as triples. Every node has an IRI made from names, so that two exports can be compared."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import fields
from decimal import Decimal
from pathlib import Path
from typing import Any
from urllib.parse import quote

import rdflib
from rdflib import DCTERMS, OWL, RDF, RDFS, SKOS, Literal, Namespace, URIRef

from affordkit.knowledge.documents import read_document
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.knowledge.merge import Merged, merge_section
from affordkit.knowledge.synonyms import worded_sections
from affordkit.schema.errors import InputError
from affordkit.schema.graph import ORIGIN, ROBOT, Affordance, Effect, ObjectClass, Prohibition, Type
from affordkit.schema.pack import Entry
from affordkit.schema.wording import CategoryEntry

RDF_FORMAT = 1
DEFAULT_BASE = "urn:affordkit:"
SYNTAXES = {".ttl": "turtle", ".jsonld": "json-ld"}

AK = Namespace("urn:affordkit:schema:")
SOMA = Namespace("http://www.ease-crc.org/ont/SOMA.owl#")

_KINDS = ("class", "trait", "state", "verb", "measure", "affordance", "pack")
_VOCABULARY = {"traits": "trait", "states": "state", "verbs": "verb", "measures": "measure", "phrases": "phrase"}
_PREDICATES = {"names": SKOS.altLabel, "uses": AK.use, "lost_uses": AK.lostUse, "parents": RDFS.subClassOf}
_REFERS_TO = {
    **dict.fromkeys(("parents", "part_of", "using", "portion_of", "made_from"), "class"),
    **dict.fromkeys(("excludes", "defaults_to", "state", "leave", "access", "makes", "when"), "state"),
    **dict.fromkeys(("if_known", "sets", "gives", "gives_if", "fills"), "state"),
    **dict.fromkeys(("measures", "limits"), "measure"),
    **dict.fromkeys(("needs", "ends", "skills", "lacks"), "verb"),
    **dict.fromkeys(("contact", "loose_in"), "trait"),
    "way": "affordance",
}
"""For a field, what its items or keys are the names of."""


def to_rdf(graph: Graph, *, base: str = DEFAULT_BASE) -> rdflib.Graph:
    """`base` starts the IRIs of the graph's own classes, affordances and words."""
    if not re.fullmatch(r'[A-Za-z][A-Za-z0-9+.-]*:[^\s<>"{}|\\^`]*[:/#]', base):
        raise InputError(f"'{base}' cannot start an IRI", mend="Give one that ends in /, # or :")
    return _Exporter(graph, base).triples()


def serialise(triples: rdflib.Graph, syntax: str) -> str:
    """As `turtle` or `json-ld`. The same graph gives the same text."""
    if syntax != "json-ld":
        return triples.serialize(format=syntax)
    context = {prefix: {"@id": str(space), "@prefix": True} for prefix, space in triples.namespaces()}
    document = json.loads(triples.serialize(format=syntax, context={"@version": 1.1, **context}))
    for node in document["@graph"]:
        for values in node.values():
            if isinstance(values, list):
                values.sort(key=lambda value: json.dumps(value, sort_keys=True))
    document["@graph"].sort(key=lambda node: node["@id"])
    return json.dumps(document, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def _slug(name: object) -> str:
    return quote(str(name), safe=" ").replace("-", "%2D").replace(" ", "-")


def _predicate(field: str) -> URIRef:
    return _PREDICATES.get(field) or AK[re.sub("_(.)", lambda match: match[1].upper(), field)]


def _own(entry: Entry, *done: str) -> list[tuple[str, Any]]:
    return [(field, value) for field, value in entry if field not in (*Entry.model_fields, *done)]


class _Exporter:
    def __init__(self, graph: Graph, base: str) -> None:
        self._graph, self._base = graph, base
        self._triples = rdflib.Graph(bind_namespaces="core")
        self._separator = ":" if base.endswith(":") else "/"

    def triples(self) -> rdflib.Graph:
        graph = self._graph
        for prefix, space in {"ak": AK, "soma": SOMA, "skos": SKOS, "dcterms": DCTERMS}.items():
            self._triples.bind(prefix, space)
        for kind in _KINDS:
            self._triples.bind(kind, self._iri(kind, ""))
        self._packs()
        worded = worded_sections(graph.packs)
        for section, kind in _VOCABULARY.items():
            for name, merged in (worded.get(section) or merge_section(graph.packs, section)).items():
                self._fields(self._entry(kind, name, merged), _own(merged.entry))
        for name, merged in worded["categories"].items():
            self._grouping(self._entry("category", name, merged), merged.entry)
        for name, merged in worded["tasks"].items():
            node = self._entry("task", name, merged)
            self._fields(node, _own(merged.entry, "goals"))
            self._ranked(node, AK.goal, graph.tasks[name].goals)
        for name, merged in merge_section(graph.packs, "synonyms").items():
            self._fields(self._entry("synonym", name, merged), ((f"meant_{f}", v) for f, v in _own(merged.entry)))
        for name in PLACE_STATES:
            self._named("state", name)
        for name, merged in worded["objects"].items():
            self._class(self._entry("class", name, merged), graph.classes[name])
        affordances = merge_section(graph.packs, "affordances")
        for name, affordance in graph.affordances.items():
            self._affordance(self._entry("affordance", name, affordances[name]), affordance)
        prohibitions = merge_section(graph.packs, "prohibitions")
        for rule in graph.prohibitions:
            self._prohibition(self._entry("prohibition", rule.name, prohibitions[rule.name]), rule)
        side_effects = merge_section(graph.packs, "side_effects")
        for each in graph.side_effects:
            node = self._entry("side-effect", each.rule.name, side_effects[each.rule.name])
            self._prohibition(node, each.rule, "contents", "because", "invariant", "unless_asked")
            self._fields(node, [("gives", each.gives)])
        for name, robot in graph.robots.items():
            node = self._named("robot", name)
            self._fields(node, robot)
            self._add(node, AK.allSkills, robot.skills is None)
        self._soma()
        return self._triples

    def _packs(self) -> None:
        whole = URIRef(f"{self._base}graph")
        self._add(whole, RDF.type, OWL.Ontology)
        self._add(whole, AK["format"], RDF_FORMAT)
        for position, pack in enumerate(self._graph.packs):
            node = self._named("pack", str(pack.name))
            self._add(node, DCTERMS.source, pack.source)
            self._add(node, RDFS.comment, pack.note)
            self._fields(node, [("position", position), ("trust", pack.trust), *pack.words])
            for name, values in pack.qualities.items():
                quality = self._named("quality", name)
                for same in filter(None, values):
                    value = self._child(quality, AK.value, same[0])
                    self._add(value, RDFS.label, same[0])
                    self._fields(value, [("names", same[1:])])

    def _class(self, node: URIRef, known: ObjectClass) -> None:
        self._rest(node, known, "grades", "parts", "sits", "assume", "kept_in")
        self._ranked(node, AK.keptIn, map(self._category, known.kept_in))
        self._traits(node, known.grades)
        for name, grades in known.parts.items():
            part = self._child(node, AK.part, name)
            self._add(part, RDFS.label, name)
            self._add(part, AK.kind, self._iri("class", name) if name in self._graph.classes else None)
            self._traits(part, grades)
        for state, priors in known.assume.items():
            for value, probability in priors.items():
                prior = self._child(node, AK.assume, f"{state} {str(value).lower()}")
                self._fields(prior, [("state", state), ("value", value), ("probability", probability)])
        if known.sits:
            sits = self._child(node, AK.sits)
            for field, word in known.sits:
                self._add(sits, _predicate(field), word)

    def _grouping(self, node: URIRef, category: CategoryEntry) -> None:
        self._fields(node, _own(category, "members", "needs", "kept_in", "sorted_into"))
        self._fields(node, [("wanted_as", category.needs)])
        for name, grade in category.members.items():
            is_known = name in self._graph.classes or name in self._graph.traits
            self._pair(node, AK.member, name, self._category(name) if is_known else self._iri("category", name), grade)
        self._ranked(node, AK.keptIn, map(self._category, category.kept_in))
        self._ranked(node, AK.sortedInto, map(self._category, category.sorted_into))

    def _ranked(self, node: URIRef, link: URIRef, values: Iterable[Any]) -> None:
        """For a list whose order counts."""
        for position, value in enumerate(values):
            self._fields(self._child(node, link, position), [("position", position), ("value", value)])

    def _traits(self, node: URIRef, grades: Mapping[str, float]) -> None:
        for name, grade in grades.items():
            if name in self._graph.traits:
                self._add(node, AK.trait, self._iri("trait", name))
                if grade < 1:
                    self._pair(node, AK.grade, name, self._iri("trait", name), grade)

    def _affordance(self, node: URIRef, affordance: Affordance) -> None:
        self._rest(
            node, affordance, "roles", "steps", "needs", "outcomes", "means", "bystanders", "step_effects", "senses"
        )
        roles = {name: self._child(node, AK.role, name, AK.Role) for name in affordance.roles}
        for name, role in affordance.roles.items():
            self._add(roles[name], RDFS.label, name)
            self._add(roles[name], AK.partOf, roles.get(role.whole or ""))
            self._type(roles[name], role.type)
        self._add(node, AK.means, roles.get(affordance.means or ""))
        parties = {ROBOT: AK.robot, ORIGIN: AK.origin, **roles}
        chain = self._child(node, AK.chain, None, AK.ActionChain)
        for position, step in enumerate(affordance.steps):
            action = self._child(chain, AK.step, position, AK.Action)
            self._fields(action, [("position", position), ("preposition", step.preposition)])
            self._add(action, AK.verb, self._iri("verb", step.verb))
            for slot in ("object", "instrument", "destination", "actor"):
                self._add(action, AK[slot], parties.get(getattr(step, slot)))
        self._effects(node, AK.condition, affordance.needs, parties)
        for position, outcome in enumerate(affordance.outcomes):
            result = self._child(node, AK.outcome, position, AK.Outcome)
            self._add(result, AK.probability, outcome.probability)
            self._effects(result, AK.effect, outcome.effects, parties)

    def _effects(self, node: URIRef, link: URIRef, effects: Iterable[Effect], parties: Mapping[str, URIRef]) -> None:
        for position, effect in enumerate(effects):
            child = self._child(node, link, position, AK.Effect)
            self._add(child, AK.object, parties[effect.role])
            self._fields(child, [("state", effect.state), ("value", effect.value)])
            if effect.other:
                self._add(child, AK.other, parties.get(effect.other) or self._category(effect.other))

    def _prohibition(self, node: URIRef, rule: Prohibition, *unused: str) -> None:
        self._rest(node, rule, "object", "involving", "verbs", "context", *unused)
        if context := rule.context:
            other = self._child(node, AK[context.relation.value], None, AK.Role)
            self._rest(other, context, "relation", "type", "sharing")
            self._type(other, context.type)
            if context.sharing:
                self._type(self._child(other, AK.sharing, None, AK.Role), context.sharing)
        self._type(self._child(node, AK.object, None, AK.Role), rule.object)
        if rule.involving:
            self._type(self._child(node, AK.involving, None, AK.Role), rule.involving)
        for verb in rule.verbs:
            self._add(node, AK.verb, self._iri("verb", verb))

    def _type(self, role: URIRef, type_: Type) -> None:
        groups = [(AK.requires, options) for options in type_.all_of] + [(AK.excludes, type_.none_of)]
        for position, (link, options) in enumerate(groups):
            for key in options:
                part = None if key in self._graph.classes else re.fullmatch("has (.+) part", key)
                term = self._category(part[1] if part else key)
                self._add(self._child(role, link, position), AK.withPart if part else AK.kind, term)

    def _soma(self) -> None:
        self._add(AK.Affordance, RDFS.subClassOf, SOMA.Affordance)
        self._add(AK.Trait, SKOS.closeMatch, SOMA.Disposition)
        self._add(AK.Verb, SKOS.closeMatch, SOMA.Capability)
        for kind, matches in read_document(Path(__file__).with_name("soma.yaml")).data.items():
            for name, match in matches.items():
                if (self._iri(kind, name), RDF.type, None) in self._triples:
                    self._add(
                        self._iri(kind, name), RDFS.subClassOf if kind == "class" else SKOS.closeMatch, SOMA[match]
                    )

    def _entry(self, kind: str, name: str, merged: Merged[Any]) -> URIRef:
        node, provenance = self._named(kind, name), merged.provenance
        self._add(node, AK.pack, self._iri("pack", provenance.pack))
        self._add(node, DCTERMS.source, provenance.source)
        self._add(node, RDFS.comment, merged.entry.note)
        self._add(node, AK.trust, provenance.trust)
        self._add(node, AK.reviewedBy, provenance.reviewed_by)
        self._add(node, AK.reviewedOn, merged.layers[-1][1].reviewed_on)
        return node

    def _rest(self, node: URIRef, value: Any, *done: str) -> None:
        names = (field.name for field in fields(value) if field.name not in ("name", "provenance", *done))
        self._fields(node, ((name, getattr(value, name)) for name in names))

    def _fields(self, node: URIRef, values: Iterable[tuple[str, Any]]) -> None:
        for field, value in values:
            kind, predicate = _REFERS_TO.get(field), _predicate(field)
            if isinstance(value, Mapping):
                for key, item in value.items():
                    self._pair(node, predicate, key, self._iri(kind, key) if kind else key, item)
            else:
                for item in value if isinstance(value, tuple | frozenset) else [value]:
                    # A verb's limits are comparisons, where a robot's are keyed by measure.
                    self._add(node, predicate, self._iri(kind, item) if kind and item and field != "limits" else item)

    def _pair(self, node: URIRef, link: URIRef, name: str, key: Any, value: Any) -> None:
        pair = self._child(node, link, name)
        self._add(pair, AK.key, key)
        self._add(pair, AK.value, value)

    def _named(self, kind: str, name: str) -> URIRef:
        node = self._iri(kind, name)
        self._add(node, RDF.type, OWL.Class if kind == "class" else AK[kind.title().replace("-", "")])
        self._add(node, RDFS.label, name)
        return node

    def _child(self, parent: URIRef, link: URIRef, name: object = None, type_: URIRef | None = None) -> URIRef:
        path = [parent, link.removeprefix(AK), *([] if name is None else [_slug(name)])]
        child = URIRef(self._separator.join(path))
        self._add(parent, link, child)
        self._add(child, RDF.type, type_)
        return child

    def _category(self, name: str) -> URIRef:
        return self._iri("class" if name in self._graph.classes else "trait", name)

    def _iri(self, kind: str, name: str) -> URIRef:
        return URIRef(f"{self._base}{kind}{self._separator}{_slug(name)}")

    def _add(self, subject: URIRef, predicate: URIRef, value: Any) -> None:
        if value is not None:
            # rdflib writes a double in Turtle with seven digits only.
            exact = Decimal(repr(value)) if isinstance(value, float) else value
            self._triples.add((subject, predicate, value if isinstance(value, URIRef) else Literal(exact)))
