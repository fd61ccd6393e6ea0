"""Gathers what the graph knows about one class."""

from affordkit.knowledge.graph import Graph
from affordkit.schema.base import MAX_NAME_LENGTH, Model
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.graph import AT, ORIGIN, ROBOT, Action, Affordance, Effect, ObjectClass


class ChainSummary(Model):
    """An affordance in words."""

    name: str
    steps: tuple[str, ...]
    makes: tuple[str, ...]
    probability: float
    source: str


class Description(Model):
    """All that the graph knows about one class."""

    name: str
    source: str
    names: tuple[str, ...]
    is_a: tuple[str, ...]
    kinds: tuple[str, ...]
    traits: dict[str, float]
    parts: dict[str, tuple[str, ...]]
    part_of: tuple[str, ...]
    measures: dict[str, float]
    uses: tuple[str, ...]
    serves: tuple[ChainSummary, ...]
    """The chains in which it, or a kind of it, is the means."""
    undergoes: tuple[ChainSummary, ...]
    """The chains that change it."""
    prohibitions: tuple[str, ...]


class GraphOverview(Model):
    """The names that the graph has, from which to start browsing."""

    packs: tuple[str, ...]
    robots: tuple[str, ...]
    verbs: tuple[str, ...]
    states: tuple[str, ...]
    traits: tuple[str, ...]
    measures: tuple[str, ...]
    headings: tuple[str, ...]
    """The classes with kinds but no parent, from which to browse."""


def vocabulary(graph: Graph) -> GraphOverview:
    listed = {name: tuple(sorted(getattr(graph, name))) for name in ("robots", "verbs", "states", "traits", "measures")}
    headings = tuple(sorted(name for name in graph.children if not graph.classes[name].parents))
    return GraphOverview(packs=tuple(str(pack.name) for pack in graph.packs), headings=headings, **listed)


def describe(graph: Graph, name: str) -> Description:
    found = graph.names.read(name[:MAX_NAME_LENGTH]).kind
    if not found:
        raise InputError(
            f"no pack knows '{name[:MAX_NAME_LENGTH]}'", mend=did_you_mean(name[:MAX_NAME_LENGTH], graph.classes)
        )
    known = graph.classes[found]
    kinds = [known, *(graph.classes[kind] for kind in graph.kinds(found))]

    def fills(affordance: Affordance, role: str | None, classes: list[ObjectClass]) -> bool:
        return role is not None and any(affordance.roles[role].type.fit(kind.grades) for kind in classes)

    affordances = graph.affordances.values()
    return Description(
        name=found,
        source=f"pack {known.provenance.pack}" + (f" ({known.provenance.source})" if known.provenance.source else ""),
        names=known.names,
        is_a=tuple(key for key in reversed(list(known.grades)) if key in graph.classes and key != found),
        kinds=tuple(graph.children.get(found, ())),
        traits={key: grade for key, grade in known.grades.items() if key in graph.traits},
        parts={part: tuple(key for key in grades if key in graph.traits) for part, grades in known.parts.items()},
        part_of=known.part_of,
        measures=dict(known.measures),
        uses=tuple(dict.fromkeys([*known.uses, *(use for use, _, _ in graph.uses(known))])),
        serves=tuple(_chain(a) for a in affordances if fills(a, a.means, kinds)),
        undergoes=tuple(
            _chain(a) for a in affordances if any(fills(a, e.role, [known]) for e in a.outcomes[0].effects)
        ),
        prohibitions=tuple(
            f"{rule.name}: {rule.because}" for rule in graph.prohibitions if rule.object.fit(known.grades)
        ),
    )


def say_action(action: Action) -> str:
    words = [action.verb, action.object, action.instrument and f"with {action.instrument}"]
    words += [action.preposition, action.destination, None if action.actor == ROBOT else f"by {action.actor}"]
    return " ".join(word for word in words if word)


def say_effect(effect: Effect) -> str:
    state = f"{'' if effect.value else 'not '}{effect.state.replace('_', ' ')}"
    if effect.state == AT and effect.other == ORIGIN:
        return f"{effect.role} is back where it was"
    return f"{effect.role} is {state}" + (f" {effect.other}" if effect.other else "")


def _chain(affordance: Affordance) -> ChainSummary:
    likeliest = max(affordance.outcomes, key=lambda outcome: outcome.probability)
    return ChainSummary(
        name=affordance.name,
        steps=tuple(map(say_action, affordance.steps)),
        makes=tuple(map(say_effect, likeliest.effects)),
        probability=likeliest.probability,
        source=f"pack {affordance.provenance.pack}",
    )
