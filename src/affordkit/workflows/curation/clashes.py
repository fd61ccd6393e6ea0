"""Compares drafted entries with the accepted ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from affordkit.knowledge.describe import say_effect
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.synonyms import SENSES, worded_sections, words_of
from affordkit.schema.draft import Entries, Finding
from affordkit.schema.graph import AT, Affordance, Effect, Prohibition, Type

_NAMED = 5


def clashes(before: Graph, after: Graph, entries: Entries) -> list[Finding]:
    found = list(_names(before, after, entries))
    for name in entries.get("affordances", ()):
        chain = after.affordances[name]
        effects = chain.outcomes[0].effects
        for one, other in ((a, b) for i, a in enumerate(effects) for b in effects[:i] if _opposed(after, a, b)):
            text = f"its outcome has both '{say_effect(one)}' and '{say_effect(other)}'"
            found.append(Finding(level="warning", kind="contradiction", text=text))
        for accepted in before.affordances.values():
            found += _against(after, chain, accepted)
        found += _missing_conditions(before, after, chain)
    for rule in (rule for rule in after.prohibitions if rule.name in entries.get("prohibitions", ())):
        for old in before.prohibitions:
            if replace(rule, name=old.name, because=old.because, provenance=old.provenance) == old:
                found.append(
                    Finding(level="warning", kind="duplicate", text=f"it repeats the prohibition '{old.name}'")
                )
        found += _reach(after, rule)
    if not any(finding.kind != "reach" for finding in found):
        found.append(Finding(level="ok", kind="duplicate", text="it neither repeats nor contradicts an accepted entry"))
    return found


def _missing_conditions(before: Graph, after: Graph, chain: Affordance) -> Iterator[Finding]:
    """What most accepted ways to the same outcome require of the thing, as that a door is not locked."""
    for effect in (effect for effect in chain.outcomes[0].effects if effect.role in chain.roles and not effect.other):
        kinds = after.exemplars(chain.roles[effect.role].type)
        ways = before.achievers(effect.state, effect.value, kinds[0].grades) if kinds else []
        asked = Counter(
            replace(need, role=effect.role)
            for way in ways
            for need in way.affordance.needs
            if need.role == way.effect.role and need.state != effect.state and not need.other
        )
        for need in (need for need, count in asked.items() if 2 * count > len(ways) and need not in chain.needs):
            text = f"it lacks the condition '{say_effect(need)}', which most accepted ways to its outcome have"
            yield Finding(level="warning", kind="contradiction", text=text)


def _reach(graph: Graph, rule: Prohibition) -> Iterator[Finding]:
    """A prohibition contradicts a chain if it leaves that no object. Otherwise it only makes an exception."""
    always, sometimes = list[str](), list[str]()
    for chain in (chain for chain in graph.affordances.values() if rule in graph.prohibitions_on(chain)):
        acted_on = {step.object for step in chain.steps if step.verb in rule.verbs}
        for names, fits in ((always, _within), (sometimes, _overlap)):
            roles = chain.roles.values()
            subjects = [r for r in roles if r.name in acted_on or rule.contents or not rule.verbs]
            if any(
                not rule.involving or any(other != role and fits(graph, other.type, rule.involving) for other in roles)
                for role in subjects
                if fits(graph, role.type, rule.object)
            ):
                names.append(chain.name)
                break
    if always:
        yield Finding(level="warning", kind="contradiction", text=f"it can rule out the accepted {_some(always)}")
    if sometimes:
        yield Finding(level="note", kind="reach", text=f"it makes an exception to {_some(sometimes)}")
    elif not always:
        yield Finding(level="note", kind="reach", text="no accepted chain does what it forbids")


def _some(names: Sequence[str]) -> str:
    return ", ".join(map(repr, names[:_NAMED])) + (f" and {len(names) - _NAMED} more" if names[_NAMED:] else "")


def _names(before: Graph, after: Graph, entries: Entries) -> Iterator[Finding]:
    for name in (name for name in entries.get("objects", ()) if name not in before.classes):
        for word in (name, *after.classes[name].names):
            if known := before.names.named(word):
                yield Finding(level="warning", kind="duplicate", text=f"'{word}' is already a name of {known[0]}")
        grades = after.classes[name].grades
        chains = (chain for chain in before.affordances.values() if chain.way == chain.name)
        if serves := [c.name for c in chains if c.means and c.roles[c.means].type.fit(grades)]:
            text = f"by its class and traits, '{name}' would be used in {_some(serves)}"
            yield Finding(level="note", kind="reach", text=text)
        if (read := before.names.read(name).kind) and read not in grades:
            text = f"a '{name}' now counts as a {read}, and no longer would"
            yield Finding(level="note", kind="contradiction", text=text)
    for word, entry in entries.get("synonyms", {}).items():
        for sense in (sense for sense in SENSES if entry.get(sense)):
            if word in words_of(worded_sections(before.packs), sense):
                yield Finding(level="warning", kind="duplicate", text=f"the packs have the {sense} '{word}' already")


def _against(graph: Graph, chain: Affordance, accepted: Affordance) -> Iterator[Finding]:
    if chain.name == accepted.name or (roles := _same_steps(graph, chain, accepted)) is None:
        return

    def renamed(effect: Effect) -> Effect:
        return replace(effect, role=roles.get(effect.role, ""), other=roles.get(effect.other or "", effect.other))

    ours = [effect for outcome in chain.outcomes for effect in outcome.effects]
    theirs = [renamed(effect) for effect in max(accepted.outcomes, key=lambda o: o.probability).effects]
    needs = [renamed(need) for need in accepted.needs]
    title = f"'{accepted.name}' (pack {accepted.provenance.pack})"
    # The same steps may rightly do the opposite from the opposite state, as a toggle does.
    apart = any(_opposed(graph, one, other) for one in chain.needs for other in needs)
    if not apart and (opposite := next((t for t in theirs for o in ours if _opposed(graph, t, o)), None)):
        text = f"in {title} the same steps have the opposite outcome: {say_effect(opposite)}"
        yield Finding(level="warning", kind="contradiction", text=text)
    elif set(ours) & set(theirs):
        text = f"{title} already does this by the same steps"
        if dropped := [say_effect(need) for need in needs if need.role and need not in chain.needs]:
            text += f", and only if {' and '.join(dropped)}"
        yield Finding(level="warning", kind="duplicate", text=text)


def _same_steps(graph: Graph, chain: Affordance, accepted: Affordance) -> dict[str, str] | None:
    """The draft's role for each role of the accepted chain, if that has the same verbs on things that fit."""
    if [step.verb for step in chain.steps] != [step.verb for step in accepted.steps]:
        return None
    roles: dict[str, str] = {}
    for ours, theirs in zip(chain.steps, accepted.steps, strict=True):
        for slot in ("object", "instrument", "destination"):
            mine, its = getattr(ours, slot), getattr(theirs, slot)
            if (mine is None) != (its is None):
                return None
            if mine and not _overlap(graph, chain.roles[mine].type, accepted.roles[its].type):
                return None
            roles |= {its: mine} if mine else {}
    for its in accepted.roles.keys() - roles.keys():
        unused = (role for role in chain.roles.values() if role.name not in roles.values())
        roles[its] = next((r.name for r in unused if _overlap(graph, r.type, accepted.roles[its].type)), "")
    return roles


def _within(graph: Graph, one: Type, other: Type) -> bool:
    members = graph.members(one)
    return one == other or (bool(members) and all(other.fit(known.grades) for known in members))


def _overlap(graph: Graph, one: Type, other: Type) -> bool:
    return one == other or any(other.fit(known.grades) for known in graph.members(one))


def _opposed(graph: Graph, one: Effect, other: Effect) -> bool:
    if one.role != other.role:
        return False
    if one.other or other.other:
        same = one.other == other.other
        return one.state == other.state and (one.value != other.value if same else one.state == AT and one.value)
    return graph.opposed((one.state, one.value), (other.state, other.value))
