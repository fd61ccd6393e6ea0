"""Pictures of an answer or a pack, as Mermaid or Graphviz DOT text."""

from dataclasses import dataclass, field
from typing import Literal

from affordkit.knowledge.describe import say_action, say_effect
from affordkit.knowledge.graph import Graph
from affordkit.schema.answer import Answer
from affordkit.schema.errors import printable
from affordkit.schema.pack import Pack

Notation = Literal["mermaid", "dot"]
Shape = Literal["effect", "affordance", "action", "object", "rejected"]

_MERMAID = {"effect": "([{}])", "affordance": "{{{{{}}}}}", "action": "[{}]", "object": "({})", "rejected": "[/{}/]"}
_DOT = {
    "effect": 'shape=ellipse, style=filled, fillcolor="#d8f0d8"',
    "affordance": 'shape=hexagon, style=filled, fillcolor="#fdf0c8"',
    "action": "shape=box",
    "object": 'shape=box, style="rounded,filled", fillcolor="#dce8fa"',
    "rejected": 'shape=box, style=dashed, color="#b03030"',
}


@dataclass
class Diagram:
    nodes: dict[object, tuple[str, Shape]] = field(default_factory=dict)
    edges: dict[tuple[object, object], str] = field(default_factory=dict)
    notes: dict[object, list[str]] = field(default_factory=dict)
    """Further lines of a node."""
    frames: dict[str, list[object]] = field(default_factory=dict)
    """Nodes that are drawn together, under a title."""
    ties: list[tuple[object, object]] = field(default_factory=list)
    """Dotted lines without a direction."""

    def node(self, key: object, text: str, shape: Shape) -> object:
        self.nodes.setdefault(key, (text, shape))
        return key

    def text(self, notation: Notation) -> str:
        ids = {key: f"n{number}" for number, key in enumerate(self.nodes)}
        if notation == "mermaid":
            lines = [
                ids[key] + _MERMAID[shape].format(_for_mermaid(text, *self.notes.get(key, ())))
                for key, (text, shape) in self.nodes.items()
            ]
            lines += [
                f"{ids[a]} -->{f'|{_for_mermaid(text)}|' if text else ''} {ids[b]}"
                for (a, b), text in self.edges.items()
            ]
            lines += [f"{ids[a]} -.- {ids[b]}" for a, b in self.ties]
            for number, (title, keys) in enumerate(self.frames.items()):
                lines += [f"subgraph f{number}[{_for_mermaid(title)}]", *(f"  {ids[key]}" for key in keys), "end"]
            return "\n".join(["flowchart LR", *(f"  {line}" for line in lines)])
        lines = ["rankdir=LR", 'node [fontname="Helvetica"]', 'edge [fontname="Helvetica"]']
        lines += [
            f"{ids[key]} [label={_for_dot(text, *self.notes.get(key, ()))}, {_DOT[shape]}]"
            for key, (text, shape) in self.nodes.items()
        ]
        lines += [f"{ids[a]} -> {ids[b]} [label={_for_dot(text)}]" for (a, b), text in self.edges.items()]
        lines += [f"{ids[a]} -> {ids[b]} [dir=none, style=dotted]" for a, b in self.ties]
        for number, (title, keys) in enumerate(self.frames.items()):
            inside = "; ".join([f"label={_for_dot(title)}", 'fontname="Helvetica"', *(ids[key] for key in keys)])
            lines.append(f"subgraph cluster{number} {{{inside}}}")
        return "\n".join(["digraph {", *(f"  {line};" for line in lines), "}"])


def answer_diagram(answer: Answer) -> Diagram:
    diagram = Diagram()
    goal = diagram.node("goal", answer.reading or str(answer.status), "effect")
    for number, plan in enumerate(answer.plans):
        last = diagram.node(number, ", ".join(plan.means) or f"plan {number + 1}", "object")
        for position, step in enumerate(plan.steps):
            diagram.edges[last, last := diagram.node((number, position), str(step), "action")] = ""
        diagram.edges[last, goal] = f"{plan.probability:.0%}"
    for candidate in answer.candidates if not answer.plans else ():
        diagram.edges[diagram.node(candidate, candidate.object, "object"), goal] = f"{candidate.score:.2f}"
    for rejection in answer.rejected:
        diagram.edges[diagram.node(rejection, f"{rejection.object}: {rejection.detail}", "rejected"), goal] = str(
            rejection.reason
        )
    return diagram


def pack_diagram(graph: Graph, pack: Pack) -> Diagram:
    """A pack's affordances, from each means through its chain to the effects, and its classes with their parents."""
    diagram = Diagram()
    for affordance in (graph.affordances[name] for name in pack.affordances if name in graph.affordances):
        chain = diagram.node((affordance, "chain"), ", ".join(map(say_action, affordance.steps)), "action")
        diagram.edges[chain, diagram.node(affordance, affordance.name, "affordance")] = ""
        if affordance.means:
            means = str(affordance.roles[affordance.means].type)
            diagram.edges[diagram.node(means, means, "object"), chain] = ""
        for outcome in affordance.outcomes:
            effects = ", ".join(map(say_effect, outcome.effects))
            diagram.edges[affordance, diagram.node(("effect", effects), effects, "effect")] = f"{outcome.probability:g}"
    for name in (name for name in pack.objects if name in graph.classes):
        for parent in graph.classes[name].parents:
            diagram.edges[diagram.node(parent, parent, "object"), diagram.node(name, name, "object")] = "kind"
    return diagram


def _for_mermaid(*lines: str) -> str:
    escaped = ("".join(c if c.isalnum() or c in " ,.-" else f"#{ord(c)};" for c in line) for line in lines)
    return '"' + "<br>".join(escaped) + '"'


def _for_dot(*lines: str) -> str:
    plain = (" ".join(printable(line).split()) for line in lines)
    escaped = (line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in plain)
    return '"' + "\\n".join(escaped) + '"'
