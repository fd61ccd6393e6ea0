"""A draft in plain words, for the terminal and the page."""

from typing import Any

from affordkit.knowledge.drafts import as_pack
from affordkit.knowledge.pack_text import entries_text
from affordkit.schema.base import Model
from affordkit.schema.draft import Draft
from affordkit.schema.pack import Conditions, Pack, ProhibitionEntry

_LEVELS = ("ok", "note", "warning", "error")
_FIELDS = {"is_a": "a kind of", "is": "is", "part_of": "a part of", "uses": "used to", "verbs": "asked for by"}


class ChainCard(Model):
    """A drafted affordance in words."""

    name: str
    roles: tuple[str, ...]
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
            needs=_said(rule.needs),
            steps=rule.steps,
            outcomes=tuple((outcome.probability, _said(outcome.makes)) for outcome in rule.outcomes),
        )
        for name, rule in pack.affordances.items()
    ]
    words = [
        (name, section[:-1], "; ".join(f"{_FIELDS.get(k, f'{k}:')} {_listed(v)}" for k, v in entry.items()))
        for section in ("objects", "states", "traits", "verbs")
        for name, entry in draft.entries.get(section, {}).items()
    ]
    return DraftCard(
        title=draft.title,
        kind="prohibition" if pack.prohibitions else "chain" if chains else "object" if pack.objects else "word",
        level=max((finding.level for finding in draft.findings), key=_LEVELS.index, default="ok"),
        chains=tuple(chains),
        prohibitions=tuple(map(_ban, pack.prohibitions.values())),
        vocabulary=tuple(words),
        text=entries_text(draft.entries),
    )


def _said(conditions: Conditions) -> tuple[str, ...]:
    return tuple(
        f"{role} is {'' if value else 'not '}{state.replace('_', ' ')}"
        if isinstance(value, bool)
        else f"{role} {'is at' if state == 'at' else state.replace('_', ' ')} {value}"
        for role, states in conditions.items()
        for state, value in states.items()
    )


def _ban(rule: ProhibitionEntry) -> str:
    text = f"Never {' or '.join(rule.verbs) or 'use'} {', '.join(rule.object)}"
    text += f" with {', '.join(rule.involving)}" if rule.involving else ""
    text += "".join(f" so that {said}" for said in _said({"it": dict(rule.makes)}))
    text += "".join(f" while {said}" for said in _said({"it": dict(rule.when)}))
    return text + (f": {rule.because}" if rule.because else "")


def _listed(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} ({_listed(item)})" for key, item in value.items())
    return ", ".join(map(_listed, value)) if isinstance(value, list) else str(value)
