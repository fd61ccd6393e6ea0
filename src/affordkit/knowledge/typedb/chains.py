"""Lays out an affordance's short phrases as the paper's relations, and words them again.

The role players are what counts, so that a change made in TypeQL takes effect. `wording` only keeps the author's order.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, permutations
from typing import Any, NamedTuple

from affordkit.knowledge.affordance_parser import LINK
from affordkit.knowledge.typedb.nodes import Node
from affordkit.knowledge.typedb.shapes import WriteContext

_SLOTS = {"with": "instrument", "by": "actor"}


def _party(affordance: Node, name: str, words: WriteContext) -> Node:
    declared = (node for node in affordance.links.get("participant", ()) if node.has["name"] == name)
    return next(declared, None) or words.term("category", name)


class _Term(NamedTuple):
    negated: bool
    kind: tuple[str, ...] = ()
    part: tuple[str, ...] = ()
    whole: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "_Term":
        if text.startswith("part of "):
            return cls(False, whole=(text.removeprefix("part of "),))
        options = sorted(set(text.removeprefix("not ").split(" or ")))
        parts = {option: match[1] for option in options if (match := re.fullmatch("has (.+) part", option))}
        return cls(text.startswith("not "), tuple(o for o in options if o not in parts), tuple(sorted(parts.values())))

    @classmethod
    def of(cls, node: Node) -> "_Term":
        names = (tuple(sorted(player.has["name"] for player in node.players(role))) for role in cls._fields[1:])
        return cls(node.has.get("negated", False), *names)

    def __str__(self) -> str:
        options = [*self.kind, *(f"has {p} part" for p in self.part), *(f"part of {w}" for w in self.whole)]
        return ("not " if self.negated else "") + " or ".join(options)


def _terms(text: str) -> list[_Term]:
    return [_Term.parse(term.strip()) for term in text.split(",")]


@dataclass(frozen=True)
class Requirements:
    """Terms such as `door`, `not metal`, `knife or has sharp part`. Those written as one text share a position."""

    label: str

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        for position, text in enumerate(value):
            terms = _terms(text)
            for term in terms:
                requirement = node.state(self.label, position=position)
                if term.negated:
                    requirement.has["negated"] = True
                if len(terms) > 1 or str(term) != text:
                    requirement.has["wording"] = text
                for role in _Term._fields[1:]:
                    for name in getattr(term, role):
                        requirement.link(role, words.term("category", name))

    def read(self, node: Node) -> Any:
        groups = groupby(node.stated(self.label), key=lambda term: term.has.get("position", term.iid))
        return [self._text(list(group)) for _, group in groups] or None

    def _text(self, group: list[Node]) -> str:
        terms, wording = [_Term.of(node) for node in group], group[0].has.get("wording")
        return wording if wording and sorted(_terms(wording)) == sorted(terms) else ", ".join(map(str, terms))


class Participants:
    """The layout of an affordance's roles."""

    _requirements = Requirements("role-requirement")

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        for position, (name, terms) in enumerate(value.items()):
            participant = node.link("participant", Node("participant", {"name": name, "position": position}))
            self._requirements.write(participant, terms, words)

    def read(self, node: Node) -> Any:
        return {each.has["name"]: self._requirements.read(each) or [] for each in node.players("participant")} or None


class StepsShape:
    """The layout of an affordance's steps."""

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        chain = node.link("chain", Node("action-chain"))
        for position, text in enumerate(value):
            action = chain.link("step", Node("action", {"position": position}))
            verb, slots = _split(text, words)
            action.link("verb", words.term("verb", verb))
            if "preposition" in slots:
                action.has["preposition"] = slots.pop("preposition")
            for slot, name in slots.items():
                action.link(slot, _party(node, name, words))
            if self._text(action) != text:
                action.has["wording"] = text

    def read(self, node: Node) -> Any:
        return [self._text(action) for chain in node.players("chain") for action in chain.players("step")] or None

    def _text(self, action: Node) -> str:
        start = " ".join(filter(None, (action.name_of("verb"), action.name_of("object"))))
        links = {"instrument": "with", "destination": action.has.get("preposition", "to"), "actor": "by"}
        rest = [f" {link} {action.name_of(slot)}" for slot, link in links.items() if slot in action.links]
        orders = [start + "".join(order) for order in permutations(rest)]
        return next((text for text in orders if text == action.has.get("wording")), orders[0])


def _split(text: str, words: WriteContext) -> tuple[str, dict[str, str]]:
    """As `rules` reads a step, but it never fails: a draft's steps need not make sense."""
    parts = text.split()
    size = next((n for n in range(len(parts), 1, -1) if " ".join(parts[:n]) in words.verbs), 1)
    verb, rest = " ".join(parts[:size]), " ".join(parts[size:])
    first, *links = [rest] if rest in words.categories else LINK.split(f" {rest}")
    slots = {"object": first.strip()} if first.strip() else {}
    for link, name in zip(links[::2], links[1::2], strict=True):
        slot = _SLOTS.get(link, "destination")
        if slot in slots:
            return verb, {"object": rest}
        slots[slot] = name
        if slot == "destination":
            slots["preposition"] = link
    return verb, slots


def _effects(affordance: Node, conditions: dict[str, dict[str, Any]], words: WriteContext) -> Iterator[Node]:
    flat = [(name, *pair) for name, states in conditions.items() for pair in states.items() or [(None, None)]]
    for position, (name, state, value) in enumerate(flat):
        effect = Node("effect", {"position": position})
        effect.link("object", _party(affordance, name, words))
        if state is not None:
            effect.link("state", words.term("state", state))
        if isinstance(value, str):
            effect.link("other", _party(affordance, value.removeprefix("not "), words))
            effect.has["truth"] = not value.startswith("not ")
        elif value is not None:
            effect.has["truth" if isinstance(value, bool) else "quantity"] = value
        yield effect


def _conditions(effects: list[Node]) -> dict[Any, dict[str, Any]]:
    conditions: dict[Any, dict[str, Any]] = {}
    for effect in effects:
        states = conditions.setdefault(effect.name_of("object"), {})
        if (state := effect.name_of("state")) is None:
            continue
        if (other := effect.name_of("other")) is None:
            states[state] = effect.has.get("truth", effect.has.get("quantity"))
        else:
            states[state] = other if effect.has.get("truth", True) else f"not {other}"
    return conditions


class Conditions:
    """The layout of an affordance's conditions."""

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        node.links["condition"] = list(_effects(node, value, words))

    def read(self, node: Node) -> Any:
        return _conditions(node.players("condition")) or None


class Outcomes:
    """The layout of an affordance's outcomes."""

    def write(self, node: Node, value: Any, words: WriteContext) -> None:
        for position, written in enumerate(value):
            effects = list(_effects(node, written.makes, words))
            has = {"probability": written.probability, "position": position}
            node.link("outcome", Node("outcome", has, {"effect": effects}) if effects else Node("no-change", has))

    def read(self, node: Node) -> Any:
        return [
            {"probability": outcome.has["probability"], "makes": _conditions(outcome.players("effect"))}
            for outcome in node.players("outcome")
        ] or None
