"""Resolves the names in verbs, affordances and prohibitions, and reads their short phrases."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from affordkit.knowledge.merge import Merged
from affordkit.knowledge.spans import spans
from affordkit.schema.errors import did_you_mean
from affordkit.schema.graph import (
    AT,
    ORIGIN,
    ROBOT,
    Action,
    Affordance,
    Context,
    Effect,
    Limit,
    ObjectClass,
    Outcome,
    Prohibition,
    Relation,
    Role,
    SideEffect,
    Type,
    Verb,
)
from affordkit.schema.pack import (
    AffordanceEntry,
    Conditions,
    ContextEntry,
    ProhibitionEntry,
    SideEffectEntry,
    StateEntry,
    VerbEntry,
)

LINK = re.compile(r" (with|by|to|in|into|on|onto|under|over|against|at|around|through) ")
_SLOT = "(object|instrument|destination|robot)"
_LIMIT = re.compile(rf"{_SLOT}\.(\w+) ?<= ?{_SLOT}\.(\w+)")
_PART_OF = "part of "


def resolve_verbs(entries: Mapping[str, Merged[VerbEntry]], measures: Mapping[str, Any]) -> dict[str, Verb]:
    def limit(merged: Merged[VerbEntry], text: str) -> Limit:
        if not (match := _LIMIT.fullmatch(text)) or match[1] == ROBOT:
            raise merged.error("limits", f"cannot read '{text}'", "Write it like 'object.mass <= robot.payload'")
        merged.check_names("limits", (match[2], match[4]), measures, "measures")
        return Limit(*match.groups())

    def rests_on(name: str) -> frozenset[str]:
        found = [name]
        for verb in found:
            entries[verb].check_names("needs", entries[verb].entry.needs, entries, "verbs")
            found += [need for need in entries[verb].entry.needs if need not in found]
        return frozenset(found)

    def verb(name: str, merged: Merged[VerbEntry]) -> Verb:
        entry = merged.entry
        merged.check_names("ends", filter(None, [entry.ends]), entries, "verbs")
        limits = tuple(limit(merged, text) for text in entry.limits)
        return Verb(name, rests_on(name), entry.contact, limits, entry.ends, entry.sets)

    return {name: verb(name, merged) for name, merged in entries.items()}


@dataclass(frozen=True)
class Vocabulary:
    classes: Mapping[str, ObjectClass]
    keys: frozenset[str]
    """Class and trait names."""
    states: Mapping[str, StateEntry]
    verbs: Mapping[str, str]
    """Each verb and synonym, with the verb that it stands for."""
    skills: Mapping[str, Verb]

    def type(self, merged: Merged[Any], field: str, terms: Iterable[str]) -> Type:
        all_of, none_of = [], []
        for term in terms:
            options = term.removeprefix("not ").split(" or ")
            names = (match[1] if (match := re.fullmatch("has (.+) part", option)) else option for option in options)
            merged.check_names(field, names, self.keys, "objects or traits")
            if term.startswith("not "):
                none_of += options
            else:
                all_of.append(tuple(options))
        if not all_of:
            raise merged.error(field, "it does not say what the thing is", "Name a class or a trait")
        return Type(tuple(all_of), tuple(none_of))

    def prohibition(self, merged: Merged[ProhibitionEntry]) -> Prohibition:
        entry = merged.entry
        contexts = [self._context(merged, relation) for relation in Relation if getattr(entry, relation.value)]
        if len(contexts) > 1:
            problem = "a rule has one of within, holding, beside and nearby"
            raise merged.error(contexts[1].relation.value, problem, "Write two rules")
        if contexts and entry.contents:
            raise merged.error("contents", f"it cannot go with '{contexts[0].relation.value}'", "Write two rules")
        if entry.invariant and (entry.verbs or entry.makes or entry.involving or entry.contents):
            problem = "an invariant bans a state, so it has no verbs, makes, with or contents"
            raise merged.error("invariant", problem, "Give states under 'when' or 'if', and a place under 'within'")
        if entry.invariant and not (contexts or entry.when or entry.if_known):
            raise merged.error("invariant", "it does not say which state is banned", "Add 'if', 'when' or 'within'")
        own = {name: getattr(entry, name) for name in ("contents", "because", "invariant", "unless_asked")}
        return replace(self._rule(merged), context=next(iter(contexts), None), **own)

    def side_effect(self, merged: Merged[SideEffectEntry]) -> SideEffect:
        merged.check_names("gives", merged.entry.gives, self.states, "states")
        if not merged.entry.gives:
            raise merged.error("gives", "it is missing", "Say which state changes")
        return SideEffect(self._rule(merged), merged.entry.gives)

    def _context(self, merged: Merged[ProhibitionEntry], relation: Relation) -> Context:
        field = relation.value
        entry: ContextEntry = getattr(merged.entry, field)
        merged.check_names(field, [*entry.when, *entry.if_known], self.states, "states")
        if entry.sharing and relation is not Relation.BESIDE:
            raise merged.error(field, "only 'beside' takes 'sharing'", "Remove it")
        sharing = self.type(merged, field, _terms(entry.sharing)) if entry.sharing else None
        return Context(relation, self.type(merged, field, _terms(entry.object)), entry.when, entry.if_known, sharing)

    def _rule(self, merged: Merged[ProhibitionEntry] | Merged[SideEffectEntry]) -> Prohibition:
        entry = merged.entry
        merged.check_names("verbs", entry.verbs, self.verbs, "verbs")
        for field, states in (("makes", entry.makes), ("when", entry.when), ("if", entry.if_known)):
            merged.check_names(field, states, self.states, "states")
        named = [self.verbs[verb] for verb in entry.verbs]
        # What must not be grasped must not be picked up either. A rule about two things means its very verb:
        # a packet must not be put in the pot, but may be emptied into it.
        resting_on_them = [n for n, verb in self.skills.items() if verb.needs & set(named) and not entry.involving]
        return Prohibition(
            name=merged.name,
            object=self.type(merged, "object", _terms(entry.object)),
            verbs=tuple(dict.fromkeys([*named, *resting_on_them])),
            makes=entry.makes,
            involving=self.type(merged, "with", _terms(entry.involving)) if entry.involving else None,
            when=entry.when,
            if_known=entry.if_known,
            contents=False,
            because="",
            provenance=merged.provenance,
        )

    def affordance(self, merged: Merged[AffordanceEntry]) -> Affordance:
        return _AffordanceReader(self, merged).read()


def _terms(written: Iterable[str]) -> list[str]:
    return [term.strip() for text in written for term in text.split(",")]


class _AffordanceReader:
    def __init__(self, vocabulary: Vocabulary, merged: Merged[AffordanceEntry]) -> None:
        self._known, self._merged, self._entry = vocabulary, merged, merged.entry
        self._types: dict[str, Type] = {}
        self._wholes: dict[str, str] = {}

    def read(self) -> Affordance:
        merged, entry = self._merged, self._entry
        for field in ("steps", "outcomes"):
            if not getattr(entry, field):
                raise merged.error(field, "it is missing", "Add it, or check the name of the entry to override")
        self._declare_roles()
        steps = tuple(self._action(index, text) for index, text in enumerate(entry.steps))
        needs = tuple(self._effects("needs", entry.needs))
        outcomes = tuple(Outcome(o.probability, tuple(self._effects("outcomes", o.makes))) for o in entry.outcomes)
        free_hands = entry.needs.get(ROBOT, {}).get("free_hands", 0)
        if type(free_hands) is not int or free_hands < 0:
            raise merged.error("needs", f"free_hands is {free_hands}", "Give a whole number")
        changed = {effect.role for outcome in outcomes for effect in outcome.effects}
        if not changed:
            raise merged.error("outcomes", "no outcome makes anything", "Say which state changes")
        self._check_hand_over(steps)
        merged.check_names("means", [entry.means] if entry.means else [], self._types, "roles")
        roles = self._roles()
        active = {role for s in steps for role in (s.object, s.instrument, s.destination, s.actor)}
        active |= {role for need in needs for role in (need.role, need.other)} | {r.whole for r in roles.values()}
        return Affordance(
            name=merged.name,
            roles=roles,
            steps=steps,
            needs=needs,
            free_hands=free_hands,
            outcomes=outcomes,
            means=entry.means or next((name for name in self._types if name not in changed), None),
            way=None if entry.routine else entry.variant_of or merged.name,
            only_if_asked=entry.only_if_asked,
            step_effects=tuple(self._step_effects(steps)),
            bystanders=frozenset(changed - active),
            provenance=merged.provenance,
        )

    def _step_effects(self, steps: tuple[Action, ...]) -> Iterator[tuple[int, Effect]]:
        """A verb that ends its own work, as `twist` does, sets something only where a chain has it twice."""
        verbs = self._known.skills
        closes = {closing: opening for opening, closing in spans(verbs, steps)}
        for number, step in enumerate(steps):
            verb = verbs[steps[closes.get(number, number)].verb]
            if (
                step.object
                and step.actor == ROBOT
                and (verb.ends != verb.name or number in (*closes, *closes.values()))
            ):
                for state, value in verb.sets.items():
                    yield number, Effect(step.object, state, value != (number in closes))

    def _check_hand_over(self, steps: tuple[Action, ...]) -> None:
        """A thing that is let go before the other has hold of it falls."""
        waited_for = {step.actor for step in steps[:-1]}
        for outcome in self._entry.outcomes:
            for subject, states in outcome.makes.items():
                taker = subject if "holds" in states else states.get("held_by", ROBOT)
                if taker not in (ROBOT, *waited_for):
                    mend = f"Add a step such as 'grasp ... by {taker}' before the last one"
                    raise self._merged.error("steps", f"nothing confirms that {taker} has hold of it", mend)

    def _declare_roles(self) -> None:
        for name, written in self._entry.roles.items():
            if name in (ROBOT, ORIGIN):
                raise self._merged.error("roles", f"'{name}' is reserved", "Choose another name")
            terms = _terms(written)
            self._types[name] = self._known.type(self._merged, "roles", (t for t in terms if _PART_OF not in t))
            self._wholes.update((name, t.removeprefix(_PART_OF)) for t in terms if _PART_OF in t)
        for whole in self._wholes.values():
            self._role("roles", whole)

    def _roles(self) -> dict[str, Role]:
        """A role whose class is a part of another role's class is a part of that very object."""
        roles = {}
        for name, type_ in self._types.items():
            implied = (other for other in self._types if other != name and self._is_part(type_, self._types[other]))
            roles[name] = Role(name, type_, self._wholes.get(name) or next(implied, None))
        for name in roles:
            chain = [name]
            while whole := roles[chain[-1]].whole:
                if whole in chain:
                    raise self._merged.error("roles", f"'{whole}' is a part of itself", "Remove one 'part of'")
                chain.append(whole)
        return roles

    def _is_part(self, part: Type, whole: Type) -> bool:
        classes = self._known.classes
        wholes = [w for key in part.all_of[0] if key in classes for w in classes[key].part_of]
        named = [key for options in whole.all_of for key in options if key in classes]
        return any(w in classes[key].grades or key in classes[w].grades for w in wholes for key in named)

    def _role(self, field: str, name: str, inside: tuple[int, ...] = ()) -> str:
        """A class or trait that is named without being declared is a role of its own."""
        if name not in self._types:
            if name not in self._known.keys:
                mend = did_you_mean(name, {*self._types, *self._known.keys}, "Declare it under roles or objects")
                raise self._merged.error(field, f"unknown name '{name}'", mend, inside=inside)
            self._types[name] = Type(((name,),))
        return name

    def _action(self, index: int, text: str) -> Action:
        words = text.split()
        size = next((n for n in range(len(words), 0, -1) if " ".join(words[:n]) in self._known.verbs), 0)
        if not size:
            mend = did_you_mean(words[0], self._known.verbs, "Declare it under verbs")
            raise self._merged.error("steps", f"'{text}' starts with no known verb", mend, inside=[index])
        rest = " ".join(words[size:])
        first, *links = [rest] if rest in self._known.keys else LINK.split(f" {rest}")
        slots = {"object": self._role("steps", first.strip(), (index,))} if first.strip() else {}
        for link, name in zip(links[::2], links[1::2], strict=True):
            slot = {"with": "instrument", "by": "actor"}.get(link, "destination")
            if slot in slots:
                raise self._merged.error("steps", f"'{text}' has two {slot}s", "Split the step", inside=[index])
            slots[slot] = self._role("steps", name, (index,))
            if slot == "destination":
                slots["preposition"] = link
        return Action(self._known.verbs[" ".join(words[:size])], **slots)

    def _effects(self, field: str, conditions: Conditions) -> Iterator[Effect]:
        for subject, states in conditions.items():
            for state, value in states.items():
                if (subject, state, field) != (ROBOT, "free_hands", "needs"):
                    yield self._effect(field, subject, state, value)

    def _effect(self, field: str, subject: str, state: str, value: bool | int | str) -> Effect:
        def refuse(expected: str) -> Exception:
            return self._merged.error(field, f"{subject}'s '{state}' is {value!r}", f"It should be {expected}")

        if state == "holds" and isinstance(value, str):
            return self._effect(field, value, "held_by", subject)
        role = self._role(field, subject)
        if state not in (AT, "held", "held_by", "holds"):
            self._merged.check_names(field, [state], self._known.states, "states")
            if not self._known.states[state].relation:
                if not isinstance(value, bool):
                    raise refuse("true or false")
                return Effect(role, state, value)
        if state == "held" and isinstance(value, bool):
            state, value = "held_by", ROBOT if value else f"not {ROBOT}"
        if not isinstance(value, str) or state == "held":
            raise refuse("true or false" if state == "held" else "a role")
        other, holds = value.removeprefix("not "), not value.startswith("not ")
        if state not in (AT, "held_by"):
            return Effect(role, state, holds, self._role(field, other))
        if not holds and (field != "needs" or other != ROBOT):
            raise refuse("a place, since a thing is always somewhere")
        is_trait = other in self._known.keys and other not in self._known.classes
        any_such = field == "needs" and other not in self._types and is_trait
        return Effect(role, AT, holds, other if other in (ROBOT, ORIGIN) or any_such else self._role(field, other))
