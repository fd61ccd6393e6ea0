"""The affordance graph: packs merged, checked and indexed. It does not change once built."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Protocol

from affordkit.knowledge.affordance_parser import Vocabulary, resolve_verbs
from affordkit.knowledge.cache import compiled
from affordkit.knowledge.categories import Categories
from affordkit.knowledge.classes import priors, resolve_classes
from affordkit.knowledge.labels import Names
from affordkit.knowledge.merge import Merged, merge_section
from affordkit.knowledge.packs import builtin_packs
from affordkit.knowledge.rule_index import RulesAbout, may_cover, rules_about
from affordkit.knowledge.synonyms import worded_sections
from affordkit.knowledge.tasks import resolve_tasks
from affordkit.knowledge.unwritten import DRIVING, confirming
from affordkit.knowledge.word_checks import check_distinct, check_phrases, check_states, check_traits, check_verbs
from affordkit.schema.graph import (
    AT,
    LOOK,
    ORIGIN,
    REACHED,
    ROBOT,
    Affordance,
    Effect,
    Grades,
    Limit,
    ObjectClass,
    Prohibition,
    SideEffect,
    Type,
    has_part,
)
from affordkit.schema.pack import MeasureEntry, Pack, PhraseEntry, StateEntry, TraitEntry
from affordkit.schema.robot import Robot

PLACE_STATES = (AT, "held", "held_by")
"""Three ways to say where a thing is. Packs may give them words, but need not declare them."""
WEIGHT_UNIT = "kg"


class Classified(Protocol):
    """An object, as far as rules match it."""

    kind: ObjectClass | None
    grades: Grades
    kinds: Mapping[str, float]

    @property
    def suspected(self) -> tuple[Grades, ...]: ...

    def may_be(self, graph: "Graph", type_: Type) -> bool: ...


@dataclass(frozen=True, slots=True)
class Achiever:
    """An affordance, seen from one of its effects."""

    affordance: Affordance
    effect: Effect
    rank: int


class Graph:
    def __init__(self, packs: Sequence[Pack] | None = None) -> None:
        """Merge the packs, or the built-in ones. A fault raises an InputError that names its pack and line."""
        self.packs = packs = tuple(builtin_packs() if packs is None else packs)
        worded = worded_sections(packs)
        states, verbs, phrases = worded["states"], worded["verbs"], worded["phrases"]
        self.states: dict[str, StateEntry] = _entries(states)
        self.phrases: dict[str, PhraseEntry] = _entries(phrases)
        self.traits: dict[str, TraitEntry] = _entries(traits := merge_section(packs, "traits"))
        self.measures: dict[str, MeasureEntry] = _entries(merge_section(packs, "measures"))
        self.robots: dict[str, Robot] = {name: robot for pack in packs for name, robot in pack.robots.items()}
        self.regions = frozenset(word for pack in packs for word in pack.words.regions)
        check_distinct(worded["objects"], traits)
        self.classes = resolve_classes(worded["objects"], self.traits, self.states, self.measures)
        self.collectives = frozenset(word for pack in packs for word in pack.words.collectives)
        self.categories = Categories(worded["categories"], self.classes, self.traits)
        self.tasks = resolve_tasks(worded["tasks"], {*self.classes, *self.categories.by_name})
        self.verbs = resolve_verbs(verbs, self.measures)
        self.verb_names: dict[str, str] = {
            **{synonym: name for name, merged in verbs.items() for synonym in merged.entry.names},
            **{name: name for name in verbs},
        }
        check_states(states)
        check_traits(traits, states)
        check_verbs(verbs, states, traits)
        check_phrases(phrases, {*states, *PLACE_STATES}, self.classes)

        known = Vocabulary(
            self.classes, frozenset({*self.classes, *self.traits}), self.states, self.verb_names, self.verbs
        )
        affordances = merge_section(packs, "affordances")
        disabled = {name for pack in packs for name, entry in pack.affordances.items() if entry.status == "disabled"}
        gone = disabled - affordances.keys()
        self.affordances = {n: known.affordance(m) for n, m in affordances.items() if m.entry.variant_of not in gone}
        self.prohibitions = tuple(known.prohibition(m) for m in merge_section(packs, "prohibitions").values())
        self.side_effects = tuple(known.side_effect(m) for m in merge_section(packs, "side_effects").values())
        clauses = (clause for rule in self.prohibitions for clause in (rule, rule.context) if clause)
        self.guarded = frozenset(state for clause in clauses for state in clause.when)
        """The states that must be known to lift a prohibition."""
        self.names = Names(
            self.classes,
            {name: entry for name, entry in self.states.items() if name not in PLACE_STATES},
            [(group, same) for pack in packs for group, values in pack.qualities.items() for same in values if same],
            units=(word for pack in packs for word in pack.words.units),
            fronts=(word for pack in packs for word in pack.words.fronts),
            regions=self.regions,
            fakes=(word for pack in packs for word in pack.words.fakes),
        )
        self.children: dict[str, list[str]] = {}
        for name, known_class in self.classes.items():
            for parent in known_class.parents:
                self.children.setdefault(parent, []).append(name)
        self.shutting = {name: entry.access for name, entry in self.traits.items() if entry.access}
        self._vessels = {name: entry.loose_in for name, entry in self.traits.items() if entry.loose_in}
        self.fleeting = frozenset(name for name, entry in self.states.items() if entry.fleeting)
        self.giving = {name: entry.gives for name, entry in self.traits.items() if entry.gives}
        self.filling = {name: entry.fills for name, entry in self.traits.items() if entry.fills}
        self.containing = frozenset(name for name, entry in self.states.items() if entry.contains)
        self.disabling = tuple(name for name, entry in self.states.items() if entry.disables)
        self.state_defaults = {name: entry.defaults_to for name, entry in self.states.items() if entry.defaults_to}
        self._achievers = self._index_effects()
        self._members: dict[Type, list[ObjectClass]] = {}
        self._exemplars: dict[Type, list[ObjectClass]] = {}
        self._prohibitions: dict[Affordance, list[Prohibition]] = {}
        self._side_effects: dict[Affordance, list[SideEffect]] = {}
        self._about: dict[Hashable, RulesAbout] = {}
        self._receives: dict[tuple[str, ...], set[str]] = {}
        self._kinds: dict[str, dict[str, float]] = {}
        self._tied: dict[tuple[str, ...], set[str]] = {}

    def achievers(self, state: str, value: bool | str, grades: Grades) -> list[Achiever]:
        """The affordances that can give something with these grades a state, in the packs' order.

        For `at`, the value is `robot`, `origin`, or True for any other object.
        """
        by_key = self._achievers.get((state, value), {})
        found = {achiever.rank: achiever for key in grades for achiever in by_key.get(key, ())}
        return [a for _, a in sorted(found.items()) if a.affordance.roles[a.effect.role].type.fit(grades)]

    def all_achievers(self, state: str, value: bool | str) -> list[Achiever]:
        found = {a.rank: a for achievers in self._achievers.get((state, value), {}).values() for a in achievers}
        return [achiever for _, achiever in sorted(found.items())]

    def can(self, state: str, value: bool, grades: Grades) -> bool:
        """Whether any affordance gives something with these grades this state."""
        if state in PLACE_STATES:
            return bool(self.achievers(AT, ROBOT if state == "held" and value else True, grades))
        return bool(self.achievers(state, value, grades))

    def entails(self, wanted: tuple[str, bool], grades: Grades) -> set[tuple[str, bool]]:
        """The states that a thing may be given on its way to a wanted one, as a box is shut before it is sealed."""
        found = [wanted]
        for state, value in found:
            for achiever in self.achievers(state, value, grades):
                affordance = achiever.affordance
                for effect in (*affordance.needs, *(e for outcome in affordance.outcomes for e in outcome.effects)):
                    if (effect.role, effect.other) == (achiever.effect.role, None):
                        found += {(effect.state, effect.value)}.difference(found)
        return set(found)

    def serves(self, tool: Grades, state: str, value: bool, grades: Grades) -> bool:
        """Whether something, or a kind of it, has a role in giving another thing a state."""
        for achiever in self.achievers(state, value, grades):
            for role in (r for r in achiever.affordance.roles.values() if r.name not in achiever.affordance.bystanders):
                kinds = (self.classes[key] for key in role.type.all_of[0] if key in self.classes)
                narrower = (kind for kind in kinds if tool and all(key in kind.grades for key in tool))
                if role.name != achiever.effect.role and (role.type.fit(tool) or any(narrower)):
                    return True
        return False

    def opposed(self, one: tuple[str, bool], other: tuple[str, bool]) -> bool:
        """Whether a thing cannot be in both states at once."""
        (a, a_holds), (b, b_holds) = one, other
        if a == b or self.state_defaults.get(a) == b or self.state_defaults.get(b) == a:
            return a_holds != b_holds
        return a_holds and b_holds and (a in self.states[b].excludes or b in self.states[a].excludes)

    def tied(self, state: str, grades: Grades) -> set[str]:
        """The states that are one with this for such a thing, as a tap's `on` is with `open`: no way parts them."""
        if (key := (state, *grades)) not in self._tied:
            self._tied[key] = self._find_tied(state, grades)
        return self._tied[key]

    def _find_tied(self, state: str, grades: Grades) -> set[str]:
        def companions(name: str) -> set[str]:
            found = [self.achievers(name, value, grades) for value in (True, False)]
            together = [
                {
                    e.state
                    for e in outcome.effects
                    if (e.role, e.value, e.other) == (a.effect.role, a.effect.value, None)
                }
                for a in (*found[0], *found[1])
                for outcome in a.affordance.outcomes
                if a.effect in outcome.effects
            ]
            return set.intersection(*together) - {name} if all(found) else set()

        return {other for other in companions(state) if state in companions(other)}

    def spoils(self, place: Grades, state: str, value: bool) -> bool:
        """Whether whatever lies in such a place loses a state, as nothing stays clean in a bin."""
        traits = (self.traits[key] for key in place if key in self.traits)
        return any(not trait.gives_if and trait.gives.get(state) == (not value) for trait in traits)

    def is_agent(self, grades: Grades) -> bool:
        """Whether it takes steps of its own, as a person does in a hand-over."""
        return any(type_.fit(grades) for type_ in self._actors)

    def receives(self, grades: Grades) -> set[str]:
        """The prepositions with which things can be put at something with these grades; empty if they cannot."""
        if (key := tuple(grades)) not in self._receives:
            self._receives[key] = {preposition for type_, preposition in self._placings if type_.fit(grades)}
        return self._receives[key]

    def is_loose(self, grades: Grades, place: Grades) -> bool:
        """Whether something only moves with its place, as soup does with a bowl."""
        return any(key in grades and vessel in place for key, vessel in self._vessels.items())

    def pours(self, grades: Grades) -> bool:
        """Whether it would be loose in some vessel."""
        return any(key in grades for key in self._vessels)

    def types_with(self, key: str) -> tuple[Type, Type]:
        """For a class or trait: being it, and having a part that is."""
        return Type(((key,),)), Type(((has_part(key),),))

    def members(self, type_: Type) -> list[ObjectClass]:
        """The classes that can fill a role."""
        if type_ not in self._members:
            found = dict.fromkeys(known for key in type_.all_of[0] for known in self._by_key.get(key, ()))
            self._members[type_] = [known for known in found if type_.fit(known.grades)]
        return self._members[type_]

    def exemplars(self, type_: Type) -> list[ObjectClass]:
        """The widest classes that fill a role, the best fitting and most varied first: `knife`, not each kind of it."""
        if type_ not in self._exemplars:
            fits = {known.name: type_.fit(known.grades) for known in self.members(type_) if not known.abstract}
            widest = [n for n, fit in fits.items() if all(fits.get(p, 0) < fit for p in self.classes[n].parents)]
            widest.sort(key=lambda name: (-fits[name], -len(self._by_key[name])))
            self._exemplars[type_] = [self.classes[name] for name in widest]
        return self._exemplars[type_]

    def prohibitions_on(self, affordance: Affordance) -> list[Prohibition]:
        """The prohibitions that its verbs and effects do not clear it of."""
        if affordance not in self._prohibitions:
            self._prohibitions[affordance] = [rule for rule in self.prohibitions if may_cover(rule, affordance)]
        return self._prohibitions[affordance]

    def side_effects_of(self, affordance: Affordance) -> list[SideEffect]:
        if affordance not in self._side_effects:
            found = (each for each in self.side_effects if may_cover(each.rule, affordance))
            self._side_effects[affordance] = [] if affordance.senses else list(found)
        return self._side_effects[affordance]

    def rules_about(self, thing: Classified) -> RulesAbout:
        is_plain = thing.kind and thing.grades is thing.kind.grades and not (thing.suspected or thing.kinds)
        key = thing.kind if is_plain else (*map(tuple, (thing.grades, thing.kinds, *thing.suspected)),)
        if key not in self._about:
            self._about[key] = rules_about(self.prohibitions, thing.grades, lambda type_: thing.may_be(self, type_))
        return self._about[key]

    def look(self, state: str, value: bool) -> Affordance | None:
        """The chain that confirms a state. None if the packs have no verb for it."""
        return confirming(state, value) if LOOK in self.verbs else None

    def affordance(self, name: str) -> Affordance | None:
        """By the name that a step gives, which may be that of a look."""
        if name == DRIVING.name:
            return DRIVING
        looks = (self.look(s, value) for s, entry in self.states.items() if entry.visible for value in (True, False))
        return self.affordances.get(name) or next((look for look in looks if look and look.name == name), None)

    def kinds(self, name: str) -> dict[str, float]:
        """What a thing known only by this class may be, each with its chance."""
        if name in self._kinds:
            return self._kinds[name]
        found: dict[str, float] = {}
        for child in self.children.get(name, ()):
            share = self.classes[child].share
            if share and self.classes[child].parents[0] == name:
                found.update({kind: share * p for kind, p in (self.kinds(child) or {child: 1.0}).items()})
        return self._kinds.setdefault(name, found)

    def uses(self, known: ObjectClass) -> Iterator[tuple[str, str, float]]:
        """Each use of a class, with the class or trait that it comes from and how well that holds."""
        for key, grade in known.grades.items():
            name = key.removeprefix("has ").removesuffix(" part") if key not in self.classes else key
            holders = (self.traits.get(name), self.classes.get(key)) if f"as {name}" not in known.lost_uses else ()
            uses = (use for holder in holders if holder for use in holder.uses)
            yield from ((use, name, grade) for use in uses if use not in known.lost_uses)

    def prior(self, known: ObjectClass | None, state: str, value: bool) -> float | None:
        """The chance with which an unknown state may be assumed; None if it may not."""
        if known and state in known.assume:
            return known.assume[state].get(value)
        return priors(self.states[state].assume).get(value)

    @cached_property
    def loads(self) -> tuple[Limit, ...]:
        """The robot's limits on a weight. Unlike a width or a torque, weights add up."""
        limits = dict.fromkeys(limit for verb in self.verbs.values() for limit in verb.limits)
        return tuple(limit for limit in limits if limit.bound_slot == ROBOT and self.is_weight(limit.measure))

    @cached_property
    def rules_on_reaching(self) -> list[Prohibition]:
        return [rule for rule in self.prohibitions if rule.makes.get(REACHED) and not (rule.verbs or rule.involving)]

    @cached_property
    def rules_on_handing_over(self) -> list[Prohibition]:
        """Those about who may be given what."""
        movers = (achiever.affordance for achiever in self.all_achievers(AT, True))
        giving = {step.verb for a in movers if any(s.actor != ROBOT for s in a.steps) for step in a.steps[:1]}
        return [r for r in self.prohibitions if r.involving and giving.intersection(r.verbs) and not r.unless_asked]

    def is_weight(self, measure: str) -> bool:
        return self.measures[measure].unit == WEIGHT_UNIT

    @cached_property
    def agents(self) -> list[str]:
        return [known.name for type_ in self._actors for known in self.exemplars(type_)]

    @cached_property
    def _actors(self) -> list[Type]:
        movers = (achiever.affordance for achiever in self.all_achievers(AT, True))
        return list(dict.fromkeys(a.roles[step.actor].type for a in movers for step in a.steps if step.actor != ROBOT))

    @cached_property
    def uses_by_verb(self) -> dict[str, list[tuple[str, str]]]:
        """For each first word of a use: the class or trait that has it, and the use."""
        index: dict[str, list[tuple[str, str]]] = {}
        for name, uses in ((n, holder.uses) for group in (self.classes, self.traits) for n, holder in group.items()):
            for use in uses:
                index.setdefault(use.split()[0], []).append((name, use))
        return index

    @cached_property
    def _placings(self) -> set[tuple[Type, str]]:
        return {
            (achiever.affordance.roles[place].type, step.placing)
            for achiever in self.all_achievers(AT, True)
            for step in achiever.affordance.steps
            if (place := achiever.effect.other) and step.destination == place
        }

    @cached_property
    def _by_key(self) -> dict[str, list[ObjectClass]]:
        index: dict[str, list[ObjectClass]] = {}
        for known in self.classes.values():
            for key in known.grades:
                index.setdefault(key, []).append(known)
        return index

    def _index_effects(self) -> dict[tuple[str, bool | str], dict[str, list[Achiever]]]:
        """By state and then by what the changed role must be, so that unrelated affordances cost a query nothing."""
        index: dict[tuple[str, bool | str], dict[str, list[Achiever]]] = {}
        effects = (
            (affordance, effect)
            for affordance in self.affordances.values()
            for effect in dict.fromkeys(effect for outcome in affordance.outcomes for effect in outcome.effects)
        )
        for rank, (affordance, effect) in enumerate(effects):
            value = effect.other if effect.other in (ROBOT, ORIGIN) else effect.value
            by_key = index.setdefault((effect.state, value), {})
            groups = affordance.roles[effect.role].type.all_of
            for key in next((options for options in groups if options[0] in self.classes), groups[0]):
                by_key.setdefault(key, []).append(Achiever(affordance, effect, rank))
        return index


@cache
def builtin_graph() -> Graph:
    """The graph of the built-in packs alone, which is kept from one start to the next."""

    def without_packs() -> Graph:
        graph = Graph()
        graph.packs = ()  # They have a cache of their own.
        return graph

    graph = compiled("graph", without_packs)
    graph.packs = builtin_packs()
    return graph


def _entries(section: Mapping[str, Merged[Any]]) -> dict[str, Any]:
    return {name: merged.entry for name, merged in section.items()}
