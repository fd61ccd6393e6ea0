"""An affordance with objects in its roles, and what a goal can rule out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from affordkit.engine.actions.conditions import Condition, Requirement
from affordkit.engine.actions.formulas import TRUE, Moves
from affordkit.engine.actions.scope import Scope
from affordkit.engine.actions.violations import Violation
from affordkit.engine.world.literals import IN_GRIPPER, Assumption, Literal
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing, with_implied
from affordkit.knowledge.graph import Graph
from affordkit.schema.graph import AT, Affordance, Role


class ActionKey(NamedTuple):
    """Names a bound action in a way that outlasts the world in which it was bound."""

    affordance: str
    things: tuple[tuple[str, str], ...]
    """Each role with its id."""
    kinds: tuple[tuple[str, str], ...]


GivenUp = Mapping[ActionKey | str, Violation]
"""Actions and verbs that have failed too often."""


@dataclass(slots=True, eq=False)
class BoundAction:
    """An affordance with objects in its roles. It applies if it has no violation and all else that it asks holds."""

    affordance: Affordance
    things: Mapping[str, Thing]
    kinds: Mapping[str, str] = field(default_factory=dict)
    """The kind that a role's thing is assumed to be."""
    fit: float = 1.0
    violations: list[Violation] = field(default_factory=list)
    """What rules it out whatever the state."""
    missing: list[Role] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    needs: list[Literal] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    free_hands: int = 0
    outcomes: list[list[Literal]] = field(default_factory=list)
    """The effects of each, as the affordance has them."""
    side_effects: list[Literal] = field(default_factory=list)
    """They come with every outcome, and are never what an action is taken for."""
    variant: tuple[bool, ...] = ()
    """Which of the side effects that depend on a state it has."""
    effort: float = 0
    """What it costs besides its risk, in nats."""

    @property
    def key(self) -> ActionKey:
        things = tuple(sorted((role, thing.id) for role, thing in self.things.items()))
        return ActionKey(self.affordance.name, things, tuple(sorted(self.kinds.items())))

    @property
    def means(self) -> Thing | None:
        return self.things.get(self.affordance.means or "")

    @property
    def moved(self) -> list[Thing]:
        ids = {effect.thing for effects in self.outcomes for effect in effects if effect.state == AT}
        return [thing for thing in self.things.values() if thing.id in ids]

    @property
    def touched(self) -> list[Thing]:
        roles = (role for step in self.affordance.steps for role in (step.object, step.instrument, step.destination))
        return [self.things[role] for role in dict.fromkeys(roles) if role and role in self.things]

    @property
    def uses(self) -> list[str]:
        """The things that count as used by it. Plain handling uses nothing."""
        return [thing.id for thing in self.things.values()] if self.affordance.way else []

    def moves(self, outcome: int) -> Moves:
        return tuple((e.thing, e.other) for e in self.outcomes[outcome] if e.state == AT and e.other is not None)

    def requirements(self, scope: Scope) -> Iterator[Requirement]:
        return (r for condition in self.conditions for r in condition.requirements(scope) if r.formula is not TRUE)

    def effects(self, graph: Graph, outcome: int) -> list[Literal]:
        """All that an outcome changes. Of two effects on one variable, the affordance's own wins."""
        written = [*self.side_effects, *self.outcomes[outcome]]
        implied = [
            Literal(effect.thing, state, value)
            for effect in (written if not self.affordance.senses else ())
            if effect.other is None
            for state, value in with_implied(graph, {effect.state: effect.value}, {}).items()
        ]
        return list({effect.variable: effect for effect in (*implied, *written)}.values())

    def disturbs(self, world: World, outcome: int) -> Iterator[Literal]:
        """How things must be left, where an outcome leaves them otherwise."""
        for effect in () if self.affordance.senses else self.outcomes[outcome]:
            kind = world.things[effect.thing].kind
            if kind and kind.leave.get("held" if effect.other is IN_GRIPPER else effect.state) == (not effect.value):
                yield effect.negated

    def step_effects(self, graph: Graph) -> list[tuple[int, Literal]]:
        """What single steps set, by their numbers. A key that is turned twice is not on in between."""
        steps, found = self.affordance.steps, []
        for number, effect in self.affordance.step_effects:
            thing, verb = self.things.get(effect.role), graph.verbs[steps[number].verb]
            if thing and (verb.ends != verb.name or graph.can(effect.state, True, thing.grades)):
                found.append((number, Literal(thing.id, effect.state, effect.value)))
        return found


@dataclass(frozen=True, slots=True)
class GoalConstraints:
    """What the goal itself rules out, and what has been given up on the way to it."""

    avoid: frozenset[str] = frozenset()
    never: frozenset[Literal] = frozenset()
    using: Mapping[Literal, frozenset[str]] = field(default_factory=dict)
    prepositions: Mapping[Literal, str] = field(default_factory=dict)
    """How a thing is to be at its place: on the box is not in it."""
    named: frozenset[str] = frozenset()
    """The goal's own objects, which nothing else can stand in for."""
    avoid_verbs: frozenset[str] = frozenset()
    avoid_classes: frozenset[str] = frozenset()
    asked: frozenset[Literal] | None = None
    """What the goal asks of things that it names outright. None where there is no goal, so that all counts as asked."""
    given_up: GivenUp = field(default_factory=dict)


def things_of(given_up: GivenUp) -> Iterator[str]:
    return (id_ for key in given_up if isinstance(key, ActionKey) for _, id_ in key.things)
