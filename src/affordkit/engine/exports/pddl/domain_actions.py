"""Each outcome of each affordance as a PDDL action over its roles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from affordkit.engine.actions.binding import SPOTS
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.restrictions import acts_on
from affordkit.engine.exports.pddl.domain_terms import Terms
from affordkit.engine.exports.pddl.names import variables_for
from affordkit.engine.exports.pddl.phases import phases, title_of
from affordkit.engine.exports.pddl.strips import THING, Atom, Schema
from affordkit.engine.planning.task import cost_of
from affordkit.engine.world.literals import IN_GRIPPER, Literal, Place
from affordkit.knowledge.classes import priors
from affordkit.knowledge.describe import say_action
from affordkit.knowledge.graph import Graph
from affordkit.knowledge.unwritten import SIGHT
from affordkit.schema.graph import AT, LOOK, ROBOT, Affordance, Effect, Prohibition, Type


@dataclass
class _Draft:
    """A schema in the making."""

    affordance: Affordance
    variables: dict[str, str]
    """For each role, and for the place of each."""
    places: dict[str, Place] = field(default_factory=dict)
    """Where each role is, for those of which it matters."""
    needs: list[Atom] = field(default_factory=list)
    adds: list[Atom] = field(default_factory=list)
    deletes: list[Atom] = field(default_factory=list)
    hands_taken: int = 0

    def literal(self, effect: Effect) -> Literal:
        other = SPOTS.get(effect.other) or self.variables.get(effect.other or "")
        return Literal(self.variables[effect.role], effect.state, effect.value, other)

    def somewhere(self, role: str) -> Literal:
        self.places[role] = self.variables[f"{role} place"]
        return Literal(self.variables[role], AT, True, self.places[role])


class DomainActions:
    """It approximates the simulator's conditions from the safe side, since it must serve every scene."""

    def __init__(
        self, graph: Graph, capabilities: Capabilities, terms: Terms, affordances: Sequence[Affordance]
    ) -> None:
        self._graph, self._capabilities, self._terms, self._affordances = graph, capabilities, terms, affordances
        self._opening = {item for trait in graph.traits.values() for item in trait.access.items()}
        needed = dict.fromkeys((need.state, need.value) for a in affordances for need in a.needs if need.state != AT)
        self._assumable = {key: p for key in needed if (p := priors(graph.states[key[0]].assume).get(key[1]))}
        clauses = [clause for rule in graph.prohibitions if rule.invariant for clause in (rule, rule.context) if clause]
        self._risky = {item for clause in clauses for item in (*clause.when.items(), *clause.if_known.items())}
        self._idle: list[Atom] = [(terms.words.predicate("idle"),)]

    def schemas(self) -> list[Schema]:
        acts = [s for a in self._affordances for outcome in range(len(a.outcomes)) for s in self._variants(a, outcome)]
        rules = {rule.name: rule for affordance in self._affordances for rule in self._rules_on(affordance)}
        acts += [self._look(rule) for rule in rules.values() if self._can_be_seen_clear(rule)]
        return acts + [self._assume(state, value, prior) for (state, value), prior in self._assumable.items()]

    def _rules_on(self, affordance: Affordance) -> list[Prohibition]:
        """Whoever sets the goal chooses the places, so rules that only steer open choices are left out."""
        return [rule for rule in self._graph.prohibitions_on(affordance) if not rule.unless_asked]

    def _can_be_seen_clear(self, rule: Prohibition) -> bool:
        can_look = LOOK in self._graph.verbs and LOOK not in self._capabilities.lacking
        return can_look and any(self._graph.states[state].visible for state in rule.when)

    def _look(self, rule: Prohibition) -> Schema:
        terms = self._terms
        name, needs = (
            terms.words.names.of((LOOK, rule.name), f"look whether {rule.name}"),
            [terms.expected_clear(rule, "?obj")],
        )
        cleared = [terms.cleared(rule, "?obj")]
        return Schema(name, {"?obj": THING}, [*needs, *self._idle], cleared, [], cost_of(SIGHT, 1), f"{LOOK} object", 1)

    def _variants(self, affordance: Affordance, outcome: int) -> Iterator[Schema]:
        """STRIPS cannot add weights up. So a thing over one hand's share of the payload is only ever carried alone."""
        terms, hands = self._terms, self._capabilities.robot.hands
        draft = self._draft(affordance, outcome)
        if not (self._capabilities.loads and hands > 1 and draft.hands_taken):
            yield from self._phased(draft, outcome, affordance.free_hands)
        elif draft.hands_taken < 0:
            draft.adds.append(terms.lightly_laden())
            yield from self._phased(draft, outcome, affordance.free_hands)
        else:
            taken = [draft.variables[e.role] for e in affordance.outcomes[outcome].effects if e.other == ROBOT]
            light = replace(draft, needs=[*draft.needs, terms.lightly_laden(), *map(terms.light, taken)])
            yield from self._phased(light, outcome, affordance.free_hands)
            if len(taken) == 1:
                draft.deletes = [*draft.deletes, terms.lightly_laden()]
                yield from self._phased(draft, outcome, hands, " alone")

    def _draft(self, affordance: Affordance, outcome: int) -> _Draft:
        roles = list(affordance.roles)
        draft = _Draft(affordance, variables_for([*roles, *(f"{role} place" for role in roles)]))
        self._state_needs(draft, affordance.outcomes[outcome].effects)
        for effect in affordance.outcomes[outcome].effects:
            self._state_effect(draft, effect)
        return draft

    def _phased(self, draft: _Draft, outcome: int, free_hands: int, suffix: str = "") -> Iterator[Schema]:
        words, affordance, roles = self._terms.words, draft.affordance, list(draft.affordance.roles)
        own = [draft.variables[role] for role in roles]
        parameters = dict.fromkeys([*own, *(place for place in draft.places.values() if isinstance(place, str))], THING)
        counts, needs, adds, deletes = words.hands(max(free_hands, draft.hands_taken), draft.hands_taken)
        parts, before = phases(affordance, title_of(affordance, outcome) + suffix), self._idle
        probability = affordance.outcomes[outcome].probability
        for phase in parts:
            name = words.names.of((affordance.name, outcome, phase.steps.stop, suffix), phase.name)
            comment = "; ".join(map(say_action, affordance.steps[phase.steps]))
            size = len(affordance.steps[phase.steps])
            if phase is not parts[-1]:
                marker = [(words.predicate(phase.done, *[THING] * len(own), key=name), *own)]
                yield Schema(name, parameters, [*draft.needs, *before], marker, before, 0, comment, size)
                before = marker
            else:
                yield Schema(
                    name,
                    parameters | counts,
                    [*draft.needs, *before, *needs],
                    [*draft.adds, *adds, *(self._idle if len(parts) > 1 else ())],
                    [*draft.deletes, *deletes, *(before if len(parts) > 1 else ())],
                    cost_of(probability, len(affordance.steps)),
                    f"{comment} (works with probability {probability:g})",
                    size,
                )

    def _state_needs(self, draft: _Draft, effects: Sequence[Effect]) -> None:
        terms, affordance = self._terms, draft.affordance
        draft.needs += [*self._types(draft), *self._limits(draft)]
        draft.needs += [atom for rule in self._rules_on(affordance) for atom in self._clear(draft, rule)]
        draft.needs += (terms.approachable(draft.variables[role]) for role in affordance.roles)
        changes = dict.fromkeys(
            (e.role, e.state, e.value) for e in affordance.all_effects if (e.state, e.value) in self._risky
        )
        draft.needs += (terms.out_of_harm(state, value, draft.variables[role]) for role, state, value in changes)
        moved = {effect.role for effect in effects if effect.state == AT}
        for need in affordance.needs:
            literal = draft.literal(need)
            if need.state == AT and not literal.other:
                at = draft.somewhere(need.role)
                draft.needs += [terms.literal(at), terms.fits(Type(((str(need.other),),)), str(at.other))]
            elif need.state == AT and need.value:
                draft.places[need.role] = literal.other or ""
                draft.needs.append(terms.literal(literal))
            elif not (
                literal.other == IN_GRIPPER and need.role in moved
            ):  # What is taken from an exposed place is not held.
                draft.needs.append(terms.literal(literal))

    def _state_effect(self, draft: _Draft, effect: Effect) -> None:
        terms, made = self._terms, draft.literal(effect)
        draft.adds.append(terms.literal(made))
        draft.deletes.append(terms.literal(made._replace(value=not made.value)))
        if effect.state == AT:
            if effect.role not in draft.places:
                draft.needs += [terms.literal(draft.somewhere(effect.role)), terms.exposed(draft.places[effect.role])]
            source = draft.places[effect.role]
            draft.adds.append(terms.literal(made._replace(value=False, other=source)))
            draft.deletes.append(terms.literal(made._replace(other=source)))
            draft.needs += [terms.may_hold(made.other, made.thing)] if isinstance(made.other, str) else []
            if made.other == IN_GRIPPER and isinstance(source, str):
                draft.needs.append(terms.not_loose(made.thing, source))
            draft.hands_taken += (made.other == IN_GRIPPER) - (source == IN_GRIPPER)
        draft.deletes += self._ruled_out(made)
        if (effect.state, effect.value) in self._opening:
            draft.adds.append(terms.exposed(made.thing))
        elif (effect.state, not effect.value) in self._opening:
            draft.deletes.append(terms.exposed(made.thing))
        for rule in self._graph.prohibitions:
            type_ = draft.affordance.roles[effect.role].type
            states = {**rule.if_known, **rule.when}
            if effect.state in states and not rule.invariant and self._overlap(type_, rule.object):
                lapses = states[effect.state] != effect.value
                (draft.adds if lapses else draft.deletes).append(terms.cleared(rule, made.thing))
                if not lapses and self._can_be_seen_clear(rule):
                    draft.deletes.append(terms.expected_clear(rule, made.thing))

    def _types(self, draft: _Draft) -> Iterator[Atom]:
        terms, variables, roles = self._terms, draft.variables, draft.affordance.roles.values()
        for role in roles:
            yield from (terms.fits(Type((options,)), variables[role.name]) for options in role.type.all_of)
            yield from (terms.fits(Type((), (term,)), variables[role.name]) for term in role.type.none_of)
            if role.whole:
                yield terms.part_of(variables[role.name], variables[role.whole])
        for one, other in combinations(roles, 2):
            if self._overlap(one.type, other.type):
                yield terms.distinct(variables[one.name], variables[other.name])

    def _limits(self, draft: _Draft) -> Iterator[Atom]:
        bounds = self._capabilities.robot.limits
        for step in (step for step in draft.affordance.steps if step.actor == ROBOT):
            for limit in self._graph.verbs[step.verb].limits:
                if limit.bound_slot == ROBOT and limit.bound in bounds and (role := getattr(step, limit.slot)):
                    yield self._terms.within(limit, bounds[limit.bound], draft.variables[role])

    def _clear(self, draft: _Draft, rule: Prohibition) -> Iterator[Atom]:
        """Nothing that a prohibition could cover happens unless the problem says that it does not."""
        affordance, variables = draft.affordance, draft.variables
        types = {name: role.type for name, role in affordance.roles.items()}
        partners = [name for name, type_ in types.items() if not rule.involving or self._overlap(type_, rule.involving)]
        if rule.contents:
            yield from (self._terms.contents_cleared(rule, variables[name]) for name in partners)
        for name in (name for name, type_ in types.items() if partners and self._overlap(type_, rule.object)):
            if acts_on(rule, affordance, name):
                if rule.involving and not (rule.when or rule.if_known):
                    yield from (self._terms.cleared(rule, variables[name], variables[p]) for p in partners if p != name)
                else:
                    yield self._terms.cleared(rule, variables[name])

    def _overlap(self, one: Type, other: Type) -> bool:
        return any(other.fit(kind.grades) for kind in self._graph.members(one))

    def _assume(self, state: str, value: bool, prior: float) -> Schema:
        literal = Literal("?subject", state, value, "?other" if self._graph.states[state].relation else None)
        made, needs = self._terms.literal(literal), [self._terms.literal(literal, assumable=True), *self._idle]
        name, parameters = self._terms.words.names.of(literal, f"assume {made[0]}"), dict.fromkeys(made[1:], THING)
        comment = f"true with probability {prior:g}"
        return Schema(name, parameters, needs, [made], self._ruled_out(literal), cost_of(prior), comment)

    def _ruled_out(self, literal: Literal) -> list[Atom]:
        opposite = literal._replace(value=not literal.value)
        return (
            [self._terms.literal(opposite, assumable=True)]
            if (literal.state, opposite.value) in self._assumable
            else []
        )
