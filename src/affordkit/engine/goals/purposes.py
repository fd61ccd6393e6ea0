"""Which things serve a purpose such as "cut bread", going only by accepted knowledge."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import GoalConstraints
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.world.imagined import ImaginedWorld
from affordkit.engine.world.literals import UNKNOWN_PLACE
from affordkit.engine.world.things import Thing, thing_of
from affordkit.knowledge import words
from affordkit.knowledge.categories import Category
from affordkit.knowledge.graph import PLACE_STATES, Achiever, Graph
from affordkit.schema.answer import Candidate, Evidence
from affordkit.schema.graph import Affordance, ObjectClass
from affordkit.schema.reader import ParsedPurpose
from affordkit.schema.robot import Robot
from affordkit.schema.status import Reason

_IGNORED = frozenset(
    {"a", "an", "the", "some", "my", "your", "it", "them", "things", "thing", "something", "with", "up"}
)
_STRANDED = frozenset({"on", "in", "from", "at", "to", "into", "by", "under"})
NARROWER_USE = 0.8
"""How well a thing for "cut paper" serves the bare purpose "cut"."""
BY_CATEGORY = 0.5
"""How well a thing serves a need that only its category speaks of."""


def evidence_of(affordance: Affordance) -> Evidence:
    chain = ", ".join(step.verb for step in affordance.steps)
    return Evidence(source=f"pack {affordance.provenance.pack}", text=f"{affordance.name}: {chain}")


class Purpose:
    """A purpose that has been read, with the affordances and uses that serve it."""

    def __init__(self, graph: Graph, text: str, parsed: ParsedPurpose) -> None:
        self._graph = graph
        self._words = [word for word in words.split(text) if word not in _IGNORED]
        self._with = text.split()[-1:] == ["with"]
        self._binder = Binder(ImaginedWorld(graph), Capabilities(Robot(), {}), GoalConstraints())
        self._achievers: list[tuple[Achiever, Thing | None]] = list(self._ways_to_do(parsed))
        self._use_fits: dict[str, float] = {}
        self._needs = self._needed(text)

    def served_by(self, things: Iterable[Thing]) -> list[Candidate]:
        """Best first. Among equals, a thing that a robot can handle comes before a person or the weather."""
        found: list[tuple[float, tuple[bool, int], str, tuple[Evidence, ...]]] = []
        known: dict[Hashable, tuple[float, bool, tuple[Evidence, ...]] | None] = {}
        for thing in things:
            if (sort := (thing.label, thing.kind, *thing.grades, *thing.kinds.items(), *thing.duplicates)) not in known:
                known[sort] = self._service(thing)
            if service := known[sort]:
                found.append((-service[0], (not service[1], len(found)), thing.id, service[2]))
        return [Candidate(object=id_, score=round(-score, 4), evidence=e) for score, _, id_, e in sorted(found)]

    def exemplars(self) -> list[ObjectClass]:
        """The classes worth offering when there is no scene."""
        graph = self._graph
        types = [a.affordance.roles[str(a.affordance.means)].type for a, _ in self._achievers]
        verbs = words.bases(self._words[0]) if self._words else ()
        holders = (name for verb in verbs for name, use in graph.uses_by_verb.get(verb, ()) if self._use_fit(use))
        types += [type_ for name in dict.fromkeys(holders) for type_ in graph.types_with(name)]
        found = dict.fromkeys(known for type_ in dict.fromkeys(types) for known in graph.exemplars(type_))
        return sorted(found, key=lambda known: -len(graph.children.get(known.name, ())))

    def _service(self, thing: Thing) -> tuple[float, bool, tuple[Evidence, ...]] | None:
        reasons = sorted(
            [*self._affordances(thing), *self._uses(thing), *self._kinds(thing)], key=lambda reason: -reason[0]
        )
        if not reasons or self._barred(thing):
            return None
        return reasons[0][0], self._is_handled(thing), tuple(dict.fromkeys(evidence for _, evidence in reasons))[:3]

    def _is_handled(self, thing: Thing) -> bool:
        graph, grades = self._graph, thing.grades
        return graph.can("held", True, grades) or bool(graph.receives(grades) and not graph.is_agent(grades))

    def _ways_to_do(self, parsed: ParsedPurpose) -> Iterator[tuple[Achiever, Thing | None]]:
        graph = self._graph
        senses, name = parsed
        subject = thing_of(graph, name, name) if name else None
        for state, value in senses:
            if state not in PLACE_STATES:
                achievers = (
                    self._binder.achievers(subject, state, value) if subject else graph.all_achievers(state, value)
                )
                yield from ((a, subject) for a in achievers if a.affordance.means not in (None, a.effect.role))

    def _affordances(self, thing: Thing) -> Iterator[tuple[float, Evidence]]:
        for achiever, subject in self._achievers:
            affordance = achiever.affordance
            role = affordance.roles[str(affordance.means)].type
            kinds = (share * role.fit(self._graph.classes[kind].grades) for kind, share in thing.kinds.items())
            if fit := role.fit(thing.grades) or sum(kinds):
                chance = max(o.probability for o in affordance.outcomes if achiever.effect in o.effects)
                # With nothing to act on named, a way that works on many kinds of thing is the better guess.
                breadth = (
                    1.0
                    if subject
                    else 1 - 0.2 / len(self._graph.members(affordance.roles[achiever.effect.role].type) or [0]) ** 0.5
                )
                yield fit * chance * breadth, evidence_of(affordance)

    def _barred(self, thing: Thing) -> bool:
        """Whether every way in which it would do this to the named thing is forbidden."""
        verdicts = []
        for achiever, subject in self._achievers:
            affordance = achiever.affordance
            if subject and affordance.roles[str(affordance.means)].type.fit(thing.grades):
                self._binder.world.put(subject)
                self._binder.world.put(thing := replace(thing, place=UNKNOWN_PLACE, wholes={}))
                loose = {achiever.effect.role: subject, str(affordance.means): thing}
                if not any(affordance.roles[role].whole in loose for role in loose):
                    actions = self._binder.bound(affordance, loose)
                    verdicts += [
                        any(violation.reason is Reason.FORBIDDEN for violation in action.violations)
                        for action in actions
                    ]
        return bool(verdicts) and all(verdicts)

    def _uses(self, thing: Thing) -> Iterator[tuple[float, Evidence]]:
        if thing.kind:
            is_exact = self._graph.names.read(thing.label).exact
            for use, holder, grade in self._graph.uses(thing.kind):
                # What is itself eaten or worn must be what it seems, and a "death cap" is no cap.
                if (fit := self._use_fit(use)) and (is_exact or " " in use):
                    yield (
                        0.9 * fit * grade,
                        Evidence(source=f"pack {thing.kind.provenance.pack}", text=f"{holder}: used to {use}"),
                    )

    def _needed(self, text: str) -> list[tuple[Category, str]]:
        """The categories that are wanted for it. A purpose that names another thing asks for more than they give."""
        names, said = self._graph.names, words.split(text)
        rooms = {word for span in names.rooms(said).values() for word in span}
        found = []
        for category, need in self._graph.categories.needed(said):
            rest = set(said) - rooms - _IGNORED - _STRANDED - {*need.split(), "me", "us"}
            if len(need.split()) > 2 or not any(names.named(w) and words.stem(w) not in need for w in rest):
                found.append((category, need))
        return found

    def _kinds(self, thing: Thing) -> Iterator[tuple[float, Evidence]]:
        for category, need in self._needs if thing.kind else ():
            if thing.kind and (fit := self._graph.categories.fit(category, thing.grades, thing.label)):
                text = f"{category.name}: wanted for '{need}'"
                yield BY_CATEGORY * fit, Evidence(source=f"pack {thing.kind.provenance.pack}", text=text)

    def _use_fit(self, use: str) -> float:
        if use not in self._use_fits:
            fit = self._compare([word for word in use.split() if word not in _IGNORED])
            self._use_fits[use] = fit if fit and self._has_the_role(use) else 0.0
        return self._use_fits[use]

    def _has_the_role(self, use: str) -> bool:
        """Where packs have both, "something to eat" is food and "something to eat with" is a fork."""
        if len(self._words) > 1:
            return True
        verb, *rest = use.split()
        rivals = [other for _, other in self._graph.uses_by_verb[verb]]
        if not (verb in rivals and any(other.split()[-1] in ("with", *_STRANDED) for other in rivals)):
            return True
        return use.endswith(" with") if self._with else not rest

    def _compare(self, use: list[str]) -> float:
        """A use fits if it has the purpose's verb, each of its other words, and the same preposition at the end."""
        asked = self._words
        if not asked or not use or use[0] not in words.bases(asked[0]):
            return 0.0
        if (
            (use[-1] in _STRANDED or asked[-1] in _STRANDED)
            and use[-1] != asked[-1]
            and (len(asked) == 1 or len(use) <= 2)
        ):
            return 0.0
        offered = {form for word in use[1:] for form in (word, *words.singulars(word))}
        rest = [word for word in asked[1:] if word not in _STRANDED]
        if not all(offered.intersection((word, *words.singulars(word))) for word in rest):
            return 0.0
        return 1.0 if len(rest) == len([word for word in use[1:] if word not in _STRANDED]) else NARROWER_USE
