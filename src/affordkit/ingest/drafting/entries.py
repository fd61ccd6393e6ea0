"""Turns filled forms into pack entries. What is already known keeps its name and is never redefined."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from affordkit.ingest.drafting.forms import (
    BanForm,
    ChainForm,
    HazardForm,
    InState,
    KeptObjectForm,
    Lies,
    ObjectForm,
    Rewording,
    SideEffectForm,
    StateCondition,
    StateForm,
    StepForm,
)
from affordkit.knowledge import words
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.schema.base import tidy
from affordkit.schema.draft import Entries
from affordkit.schema.errors import InputError


@dataclass(frozen=True, slots=True)
class Proposal:
    """One rule or object, with the new objects and states that it rests on."""

    entries: Entries
    goal: str | None = None


class Cast:
    """The objects and states of one topic."""

    def __init__(
        self, graph: Graph, objects: Sequence[ObjectForm], states: Sequence[StateForm], *, manual: str | None = None
    ) -> None:
        """What a `manual` forbids is kept even if no chain does it yet, and lint asks for a note that says why."""
        self._note = {"note": f"Stated in {manual}"} if manual else {}
        self._graph = graph
        self._spellings = {words.key(form.name): form.name.replace("_", " ") for form in reversed(objects)}
        self.things = list(dict.fromkeys(self._thing(form.name) for form in objects))
        self.states = list(dict.fromkeys(self._state(form.adjective)[0] for form in states))
        self._new_objects: dict[str, dict[str, Any]] = {}
        for form in objects:
            if (name := self._thing(form.name)) not in graph.classes:
                self._new_objects.setdefault(name, self._object(form))
        self._new_states = {
            form.adjective: {"verbs": [form.command]}
            for form in states
            if self._state(form.adjective)[0] not in (*graph.states, *PLACE_STATES)
        }

    def drop(self, name: str) -> None:
        del self._new_objects[name]
        self.things.remove(name)

    def objects_beside(self, proposals: Iterable[Proposal] = ()) -> dict[str, Proposal]:
        """A proposal for each new object that none of these brings along."""
        brought = {name for proposal in proposals for name in proposal.entries.get("objects", ())}
        return {name: Proposal(self._resting_on([name], [])) for name in self._new_objects if name not in brought}

    def chain(self, form: ChainForm) -> Proposal:
        slots = [self._slots(step) for step in form.steps]
        steps = [
            " ".join([self._graph.verb_names.get(step.verb, step.verb), *(f"{k} {v}".strip() for k, v in slot)])
            for step, slot in zip(form.steps, slots, strict=True)
        ]
        needs, makes = self._conditions(form.needs), self._conditions(form.makes)
        entry: dict[str, Any] = {"steps": steps, **({"needs": needs} if needs else {})}
        entry["outcomes"] = [{"probability": form.probability, "makes": makes}]
        conditions = [pair for states in (*needs.values(), *makes.values()) for pair in states.items()]
        things = [*(thing for slot in slots for _, thing in slot), *needs, *makes, *(str(v) for _, v in conditions)]
        name = unused(form.name, self._graph.affordances)
        below = self._resting_on(things, [state for state, _ in conditions])
        return Proposal({**below, "affordances": {name: entry}}, form.goal)

    def ban(self, form: BanForm) -> Proposal:
        things = list(dict.fromkeys(self._thing(name) for name in (form.object, form.involving) if name))
        verbs = list(dict.fromkeys(self._graph.verb_names.get(verb, verb) for verb in form.verbs))
        entry = {"object": things[0], "verbs": verbs, "because": form.because}
        entry |= {"with": things[1]} if things[1:] else {}
        name = unused(form.name, [rule.name for rule in self._graph.prohibitions])
        return Proposal({**self._resting_on(things, []), "prohibitions": {name: entry | self._note}})

    def hazard(self, form: HazardForm) -> Proposal:
        thing, other = self._thing(form.object), self._thing(form.other)
        own, others = self._values(form.object_states), self._values(form.other_states)
        context = {"object": other, "when": others} if others else other
        entry = {"invariant": True, "object": thing, **({"when": own} if own else {}), form.relation: context}
        name = unused(form.name, [rule.name for rule in self._graph.prohibitions])
        below = self._resting_on([thing, other], [*own, *others])
        return Proposal({**below, "prohibitions": {name: {**entry, "because": form.because, **self._note}}})

    def side_effect(self, form: SideEffectForm) -> Proposal:
        thing, other = self._thing(form.object), self._thing(form.involving)
        own, gives = self._values(form.object_states), self._values(form.gives)
        entry = {"object": thing, "verbs": [self._graph.verb_names.get(form.verb, form.verb)], "with": other}
        name = unused(form.name, [each.rule.name for each in self._graph.side_effects])
        below = self._resting_on([thing, other], [*own, *gives])
        return Proposal({**below, "side_effects": {name: {**entry, **({"if": own} if own else {}), "gives": gives}}})

    def _values(self, states: Iterable[InState]) -> dict[str, bool]:
        senses = ((*self._state(each.state), each.value) for each in states)
        return {state: value == positive for state, positive, value in senses}

    def _thing(self, name: str) -> str:
        key = words.key(name)
        new = (self._spellings[form] for form in (*words.singulars(key), key) if form in self._spellings)
        return next(iter(self._graph.names.named(name)), None) or next(new, name)

    def _state(self, name: str) -> tuple[str, bool]:
        """The state behind an adjective, and the value that the adjective stands for."""
        senses = [] if name in self._graph.states else self._graph.names.adjectives.get(words.key(name), [])
        return next(iter(senses), (name, True))

    def _object(self, form: ObjectForm) -> dict[str, Any]:
        name = self._thing(form.name)
        fields = {
            "is_a": self._thing(form.is_a),
            "is": list(dict.fromkeys(form.traits)),
            "part_of": form.part_of and self._thing(form.part_of) != name and self._thing(form.part_of),
            "uses": list(dict.fromkeys(form.uses)),
            "kept_in": isinstance(form, KeptObjectForm) and form.kept_in and self._thing(form.kept_in),
        }
        return {field: value for field, value in fields.items() if value}

    def _slots(self, step: StepForm) -> list[tuple[str, str]]:
        place = [(step.place.preposition, step.place.thing)] if step.place else []
        slots: dict[str, str] = {}
        for word, name in [("", step.object), ("with", step.instrument), *place]:
            if name:  # Where a small model means null, it repeats the thing before.
                slots.setdefault(self._thing(name), word)
        return [(word, thing) for thing, word in slots.items()]

    def _conditions(self, conditions: Sequence[StateCondition | Lies]) -> dict[str, dict[str, bool | str]]:
        found: dict[str, dict[str, bool | str]] = {}
        for each in conditions:
            thing = self._thing(each.thing)
            value: bool | str
            if isinstance(each, StateCondition):
                state, positive = self._state(each.state)
                value = each.value == positive
            else:
                state, value = "at", self._thing(each.at)
            if found.setdefault(thing, {}).setdefault(state, value) != value or value == thing:
                raise InputError(f"the conditions on {thing}'s '{state}' cannot hold", mend="Keep one that can")
        return found

    def _resting_on(self, things: Iterable[str], states: Iterable[str]) -> Entries:
        objects: dict[str, dict[str, Any]] = {}

        def bring(name: str, path: tuple[str, ...]) -> None:
            if name in self._new_objects and name not in path:
                for field in ("is_a", "part_of", "kept_in"):
                    bring(self._new_objects[name].get(field, ""), (*path, name))
                objects[name] = self._new_objects[name]

        for name in things:
            bring(name, ())
        return _sections(states={s: self._new_states[s] for s in states if s in self._new_states}, objects=objects)


def wordings(graph: Graph, form: Rewording) -> list[Proposal]:
    """Each word and task is a proposal of its own, to be judged alone."""
    found: list[Entries] = [{"synonyms": {s.word: {s.part_of_speech: s.means}}} for s in form.synonyms]
    found += [
        {"tasks": {tidy(t.request): {"goals": [t.goal]}}} for t in form.tasks if tidy(t.request) not in graph.tasks
    ]
    return list(map(Proposal, found))


def _sections(**sections: dict[str, dict[str, Any]]) -> Entries:
    return {section: entries for section, entries in sections.items() if entries}


def unused(name: str, taken: Iterable[str]) -> str:
    """An entry with an accepted one's name would override it."""
    names = set(taken)
    return name if name not in names else next(f"{name} {n}" for n in count(2) if f"{name} {n}" not in names)
