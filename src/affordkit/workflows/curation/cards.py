"""A draft in plain words, for the terminal and the page."""

from typing import Any

from affordkit.knowledge.drafts import as_pack
from affordkit.knowledge.pack_text import entries_text
from affordkit.schema.base import Model
from affordkit.schema.draft import RULES, SECTIONS, Draft
from affordkit.schema.pack import Conditions, ContextEntry, Pack, ProhibitionEntry, RuleEntry, SideEffectEntry

_LEVELS = ("ok", "note", "warning", "error")
_FIELDS = {
    "is_a": "a kind of",
    "is": "is",
    "part_of": "a part of",
    "uses": "used to",
    "verbs": "asked for by",
    "kept_in": "kept in",
    "goals": "a request to",
    "object": "another name for",
    "command": "another word for the command",
    "adjective": "another word for the adjective",
}
_RELATIONS = {"within": "in or on", "holding": "holding", "beside": "beside", "nearby": "in a room with"}
_KINDS = {
    "prohibitions": "prohibition",
    "side_effects": "side effect",
    "affordances": "chain",
    "tasks": "task",
    "objects": "object",
}
_REMARKED = {"means", "variant_of", "only_if_asked", "routine"}


class ChainCard(Model):
    """A drafted affordance in words."""

    name: str
    roles: tuple[str, ...]
    remarks: tuple[str, ...]
    """Its other fields."""
    needs: tuple[str, ...]
    steps: tuple[str, ...]
    outcomes: tuple[tuple[float, tuple[str, ...]], ...]


class DraftCard(Model):
    """All that is shown of a draft's entries."""

    title: str
    kind: str
    level: str
    """That of its gravest finding."""
    chains: tuple[ChainCard, ...]
    prohibitions: tuple[str, ...]
    side_effects: tuple[str, ...]
    vocabulary: tuple[tuple[str, str, str], ...]
    """Each word that it brings: its name, whether it is an object, a state or another kind, and what is said of it."""
    text: str
    """Its entries as a pack writes them."""


def card(draft: Draft) -> DraftCard:
    pack = Pack.model_validate(as_pack(draft.entries))
    chains = [
        ChainCard(
            name=name,
            roles=tuple(f"{role} is {', '.join(terms)}" for role, terms in rule.roles.items()),
            remarks=_fields(rule.model_dump(include=_REMARKED, exclude_defaults=True)),
            needs=_said(rule.needs),
            steps=rule.steps,
            outcomes=tuple((outcome.probability, _said(outcome.makes)) for outcome in rule.outcomes),
        )
        for name, rule in pack.affordances.items()
    ]
    words = [
        (name, "category" if section == "categories" else section[:-1], "; ".join(_fields(entry)))
        for section in reversed(SECTIONS)
        if section not in RULES
        for name, entry in draft.entries.get(section, {}).items()
    ]
    return DraftCard(
        title=draft.title,
        kind=next((kind for section, kind in _KINDS.items() if getattr(pack, section)), "word"),
        level=max((finding.level for finding in draft.findings), key=_LEVELS.index, default="ok"),
        chains=tuple(chains),
        prohibitions=tuple(map(_ban, pack.prohibitions.values())),
        side_effects=tuple(map(_side_effect, pack.side_effects.values())),
        vocabulary=tuple(words),
        text=entries_text(draft.entries),
    )


def _fields(entry: dict[str, Any]) -> tuple[str, ...]:
    return tuple(f"{_FIELDS.get(k, k.replace('_', ' ') + ':')} {_listed(value)}" for k, value in entry.items())


def _said(conditions: Conditions) -> tuple[str, ...]:
    return tuple(
        f"{role} is {'' if value else 'not '}{state.replace('_', ' ')}"
        if isinstance(value, bool)
        else f"{role} {'is at' if state == 'at' else state.replace('_', ' ')} {value}"
        for role, states in conditions.items()
        for state, value in states.items()
    )


def _ban(rule: ProhibitionEntry) -> str:
    start = f"Never let there be {', '.join(rule.object)}" if rule.invariant else f"Never {_picked_steps(rule)}"
    text = start + _states_of("it", rule) + ", even as contents" * rule.contents
    for field, relation in _RELATIONS.items():
        if context := getattr(rule, field):
            other = ", ".join(context.object)
            text += f"{'' if rule.invariant and start == text else ', when it is'} {relation} {other}"
            text += f" on the same {', '.join(context.sharing)}" if context.sharing else ""
            text += _states_of("that", context)
    text += ", unless the goal asks for it" * rule.unless_asked
    return text + (f": {rule.because}" if rule.because else "")


def _side_effect(rule: SideEffectEntry) -> str:
    given = " and ".join(_said({", ".join(rule.involving) or "it": dict(rule.gives)}))
    return f"After a step to {_picked_steps(rule)}{_states_of('it', rule)}: {given}"


def _picked_steps(rule: RuleEntry) -> str:
    text = f"{' or '.join(rule.verbs) or 'use'} {', '.join(rule.object)}"
    text += f" with {', '.join(rule.involving)}" if rule.involving else ""
    return text + "".join(f" so that {said}" for said in _said({"it": dict(rule.makes)}))


def _states_of(who: str, rule: RuleEntry | ContextEntry) -> str:
    text = "".join(f" while {said} (or may be)" for said in _said({who: dict(rule.when)}))
    return text + "".join(f" if {said}" for said in _said({who: dict(rule.if_known)}))


def _listed(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} ({_listed(item)})" for key, item in value.items())
    return ", ".join(map(_listed, value)) if isinstance(value, list) else str(value)
