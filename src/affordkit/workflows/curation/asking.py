"""Answers a curator's trial questions, with the part of the graph that each answer used."""

import threading
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from affordkit.api import Engine
from affordkit.knowledge.describe import say_action, say_effect
from affordkit.knowledge.graph import Graph
from affordkit.schema.answer import Answer
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError
from affordkit.schema.graph import Effect
from affordkit.workflows.curation.library import Library

_GOALS = 5
Kind = Literal["object", "action", "affordance", "effect"]


class UsedNode(Model):
    """An object, step or effect that some plans use."""

    kind: Kind
    text: str
    detail: str = ""
    plans: tuple[int, ...]


class UsedEdge(Model):
    """A link between two nodes, by their places in the list."""

    start: int
    end: int
    plans: tuple[int, ...]


class UsedGraph(Model):
    """The part of the graph that an answer used."""

    nodes: tuple[UsedNode, ...]
    edges: tuple[UsedEdge, ...]


class Asker:
    """Keeps an engine for each robot that a curator asks with."""

    def __init__(self, library: Library, *, robot: str | None = None, perceiver: Mapping[str, Any] | None = None):
        """`robot` is a profile of the user's own, which is offered beside those of the packs."""
        self._library, self.own_robot, self._perceiver = library, robot, perceiver
        self._engines: dict[str | None, Engine] = {}
        self._lock = threading.Lock()

    def robots(self) -> list[str]:
        return list(dict.fromkeys([*filter(None, [self.own_robot]), *self._library.edition().graph.robots]))

    def goals(self) -> list[str]:
        """Some to try: the first example of each of the first packs."""
        packs = self._library.edition().packs
        return list(dict.fromkeys(example.goal for pack in packs for example in pack.examples[:1]))[:_GOALS]

    def engine(self, robot: str | None) -> Engine:
        """Only the listed robots are taken: to an Engine, any other text could name a file."""
        if robot is not None and robot not in self.robots():
            raise InputError("that robot is not on the list", mend="Reload the page")
        with self._lock:
            if robot not in self._engines:
                self._engines[robot] = Engine(
                    robot=robot, store=self._library, perceiver=self._perceiver, goal_log=False
                )
            return self._engines[robot]


def _said(graph: Graph, effect: Effect) -> str:
    """With the state's first adjective, where its name is none: `opening away`, for `opens_away`."""
    names = graph.states[effect.state].names if "_" in effect.state and effect.state in graph.states else ()
    return say_effect(replace(effect, state=names[0]) if names else effect)


def used_graph(graph: Graph, answer: Answer) -> UsedGraph:
    """Objects, action chains, affordances and effects. Plain handling is left out unless it is all there is."""
    nodes: dict[tuple[Kind, str, str], set[int]] = {}
    edges: dict[tuple[int, int], set[int]] = {}
    for number, plan in enumerate(answer.plans):

        def node(kind: Kind, text: str, detail: str = "", number: int = number) -> int:
            nodes.setdefault((kind, text, detail), set()).add(number)
            return list(nodes).index((kind, text, detail))

        names = dict.fromkeys(step.affordance for step in plan.steps)
        chains = [graph.affordances[name] for name in names if name in graph.affordances]
        for chain in [chain for chain in chains if chain.way] or chains:
            origin = chain.provenance
            detail = f"pack {origin.pack}, trusted {origin.trust:.0%}"
            detail += f", accepted by {origin.reviewed_by}" if origin.reviewed_by else ""
            needs = " and ".join(_said(graph, need) for need in chain.needs)
            action = node("action", ", ".join(map(say_action, chain.steps)), needs and f"if {needs}")
            links = [(action, affordance := node("affordance", chain.name, detail))]
            for role in chain.roles.values():
                if (known := graph.classes.get(role.name)) and role.type.all_of[:1] == ((role.name,),):
                    about = f"a kind of {', '.join(known.parents)}" if known.parents else ""
                else:
                    about = str(role.type)
                links.append((node("object", role.name, about), action))
            for outcome in chain.outcomes:
                links += [(affordance, node("effect", _said(graph, effect))) for effect in outcome.effects]
            for link in links:
                edges.setdefault(link, set()).add(number)
    return UsedGraph(
        nodes=tuple(UsedNode(kind=k, text=t, detail=d, plans=tuple(sorted(p))) for (k, t, d), p in nodes.items()),
        edges=tuple(UsedEdge(start=a, end=b, plans=tuple(sorted(plans))) for (a, b), plans in edges.items()),
    )
