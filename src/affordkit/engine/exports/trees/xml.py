"""A tree as BehaviorTree.CPP format 4 XML, with no control node but Sequence and Fallback."""

import re
from collections import Counter
from urllib.parse import quote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from affordkit.engine.exports.pddl.names import Names, ascii_words
from affordkit.engine.exports.trees.nodes import Check, Expect, Group, Node
from affordkit.schema.answer import Step
from affordkit.schema.graph import ROBOT

_STEP_PORTS = (
    "object",
    "part",
    "instrument",
    "destination",
    "preposition",
    "sets",
    "until",
    "box",
    "point",
    "affordance",
)
_CONDITION_PORTS = ("object", "part", "state", "value", "other")
_TAKEN = """Action Check Condition Confirm Control Count Decorator Delay Expect Fallback Import Include Inverter
Parallel Precondition Repeat Retry Root Script Selector Sequence Sleep Subtree Timeout"""
"""Tags that BehaviorTree.CPP, py_trees or this file gives another meaning."""
_NOT_PLAIN = re.compile("[%{}\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def xml_of(tree: Group) -> str:
    root = Element("root", BTCPP_format="4", main_tree_to_execute="Main")
    writer = _Writer()
    writer.add(SubElement(root, "BehaviorTree", ID="Main"), tree)
    model = SubElement(root, "TreeNodesModel")
    for tag, (kind, ports) in sorted(writer.models.items()):
        entry = SubElement(model, kind, ID=tag)
        entry.extend([Element("input_port", name=port) for port in ports])
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"


class _Writer:
    def __init__(self) -> None:
        self.models: dict[str, tuple[str, tuple[str, ...]]] = {}
        self._uses: Counter[str] = Counter()
        self._verbs = Names()

    def add(self, parent: Element, node: Node) -> None:
        if isinstance(node, Group):
            element = SubElement(parent, node.kind, name=self._name(node.name))
            for child in node.children:
                self.add(element, child)
        elif isinstance(node, Check):
            ports = {**node.condition.model_dump(), "if_unknown": "fail" if node.strict else "pass"}
            self._leaf(parent, "Condition", "Check", node.condition.state, ports, (*_CONDITION_PORTS, "if_unknown"))
        elif isinstance(node, Expect):
            self._leaf(parent, "Action", "Expect", node.condition.state, dict(node.condition), _CONDITION_PORTS)
        elif node.actor == ROBOT:
            self._leaf(parent, "Action", self._tag(node), node.object or "", dict(node), _STEP_PORTS)
        else:
            self._leaf(parent, "Action", "Confirm", node.verb, dict(node), ("actor", "verb", *_STEP_PORTS))

    def _leaf(
        self, parent: Element, kind: str, tag: str, about: str, values: dict[str, object], ports: tuple[str, ...]
    ) -> None:
        # Only a timed goal needs this port, so other trees run on leaves that do not declare it.
        ports += ("seconds",) * bool(values.get("seconds") or "seconds" in self.models.get(tag, ("", ()))[1])
        self.models[tag] = kind, ports
        given = {port: _text(values[port]) for port in ports if values[port] not in (None, {})}
        SubElement(parent, tag, {"name": self._name(f"{tag} {about}"), **given})

    def _tag(self, step: Step) -> str:
        """`push down` is PushDown."""
        words = ascii_words(step.verb)
        plain = words and not words[0][0].isdigit() and " ".join(words) == step.verb
        tag = "".join(map(str.capitalize, words if plain else self._verbs.of(step.verb, f"do {step.verb}").split("_")))
        return f"{tag}Skill" if tag.capitalize() in _TAKEN.split() else tag

    def _name(self, text: str) -> str:
        """Unique, and free of spaces and dots."""
        self._uses[stem := "_".join(ascii_words(text)) or "node"] += 1
        return stem if self._uses[stem] == 1 else f"{stem}-{self._uses[stem]}"


def _text(value: object) -> str:
    """Braces would make an id a reference to the blackboard, so they are percent-encoded."""
    if isinstance(value, tuple):
        return ";".join(f"{number:g}" for number in value)
    if isinstance(value, dict):
        triples = ((name, state, to) for name, states in value.items() for state, to in states.items())
        return ";".join(
            "=".join(_text(each).replace(";", "%3B").replace("=", "%3D") for each in row) for row in triples
        )
    if isinstance(value, bool):
        return str(value).lower()
    return _NOT_PLAIN.sub(lambda found: quote(found[0], errors="surrogatepass"), str(value))
