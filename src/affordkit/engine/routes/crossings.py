"""How this robot gets through one door, passage or lift, leaving aside its hands and where it stands."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction, things_of
from affordkit.engine.actions.movement import keeping_out
from affordkit.engine.actions.sensing import may_confirm
from affordkit.engine.actions.simulator import Chance, Simulator, prior_chance
from affordkit.engine.actions.violations import Violation
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.literals import IN_GRIPPER, ROBOT_BASE, Literal
from affordkit.engine.world.places import entrusted
from affordkit.engine.world.things import Thing
from affordkit.knowledge.graph import Graph
from affordkit.schema.graph import AT, OPENS_AWAY
from affordkit.schema.status import Reason

METRES_PER_NAT = 20
"""How far round it is worth going to spare a risk: a step that fails one time in ten counts as two metres."""
WRONG_WAY = 0.05
"""What it costs, in nats, not to know which way a door swings. The other way is then tried."""
_DEPTH = 3
_ESTIMATES: WeakKeyDictionary[Graph, dict[Hashable, "Crossing"]] = WeakKeyDictionary()
_ESTIMATES_KEPT = 5_000


class Crossing(NamedTuple):
    """The best way through, or why there is none."""

    nats: float
    actions: tuple[BoundAction, ...] = ()
    key: str | None = None
    """What the robot must bring."""
    violation: Violation | None = None

    @property
    def metres(self) -> float:
        return self.nats * METRES_PER_NAT


class Crossings:
    """Works back from going through a link to opening, unlocking or calling it."""

    def __init__(self, binder: Binder) -> None:
        self._binder, self._world = binder, binder.world
        self._simulator = Simulator(self._world, binder.capabilities)
        bans, robot = binder.constraints, binder.capabilities
        keys = entrusted(self._world)
        self._special = {self._world.name(id_) for id_ in things_of(bans.given_up)} | bans.avoid
        self._special |= {whole for id_ in self._special if (t := self._world.things.get(id_)) for whole in t.wholes}
        self._special |= {literal.thing for literal in bans.never}
        self._special |= {door for key in keys for (_, door), fits in key.ties.items() if not fits}
        is_plain = not any(key.relations or key.id in self._special for key in keys)
        skills = bans.avoid_verbs, *(verb for verb in bans.given_up if isinstance(verb, str))
        self._setting = is_plain and (robot.robot.model_dump_json(), skills, *[(k.id, k.label) for k in keys])
        self._estimates: dict[tuple[str, str], Crossing] = {}

    def estimate(self, link: Thing, room: Thing) -> Crossing:
        """Its actions are left out, since links that are alike share one."""
        if (pair := (link.id, room.id)) not in self._estimates:
            world, known = self._world, _ESTIMATES.setdefault(self._world.graph, {})
            is_guarded = room.access or keeping_out(world, room) or world.contents(link.id)
            sort = self._setting and not is_guarded and self._special.isdisjoint(pair) and self._sort(link)
            if not (found := known.get(sort) if sort else None):
                found = self.best(link, room, prior_chance)
                is_general = not (found.violation or self._rests_on_surroundings(link, found))
                found = found._replace(actions=())
                if sort and is_general and len(known) < _ESTIMATES_KEPT:
                    known[sort] = found
            self._estimates[pair] = found
        return self._estimates[pair]

    def best(self, link: Thing, room: Thing, chance: Chance) -> Crossing:
        options = [self._chain(action, chance, _DEPTH) for action in self._binder.crossings(link, room)]
        detail = f"no pack says how to get through {link.id}"
        unknown = Violation(Reason.NO_KNOWN_WAY, detail, f"{detail}: label it a door, a passage or a lift")
        return min(options, key=lambda option: option.nats, default=Crossing(math.inf, violation=unknown))

    def _sort(self, link: Thing) -> Hashable:
        things = (link, *self._world.parts(link))
        described = [(t.label, *t.state.items(), *t.measures.items(), *t.kinds.items(), t.confidence) for t in things]
        return self._setting, *described

    def _rests_on_surroundings(self, link: Thing, crossing: Crossing) -> bool:
        """Such as a lift, which is banned while there is a fire."""
        graph = self._world.graph
        return any(
            link.may_be(graph, rule.object)
            and (not rule.involving or any(thing.may_be(graph, rule.involving) for thing in action.things.values()))
            for action in crossing.actions
            for rule in graph.prohibitions_on(action.affordance)
            if rule.context and rule.context.is_remote
        )

    def _chain(self, action: BoundAction, chance: Chance, depth: int) -> Crossing:
        assessment = self._simulator.assess(action)
        doubts = assessment.assumptions.values()
        nats = -math.log(chance(action, 0))
        nats += sum(WRONG_WAY if _is_swing(each.claim) else -math.log(each.prior) for each in doubts)
        before: list[BoundAction] = []
        key = next((need.thing for need in action.needs if need.other is IN_GRIPPER and need.value), None)
        for violation, claim in assessment.unmet:
            literal = claim if isinstance(claim, Literal) else None
            if self._is_left_to_the_search(action, violation, literal):
                continue
            is_open = literal and depth and violation.reason is Reason.UNMET_CONDITION
            ways = self._ways(literal, chance, depth - 1) if literal and is_open else ()
            found = min(ways, key=lambda way: way.nats, default=None)
            if not found or found.violation:
                return Crossing(math.inf, violation=(found and found.violation) or self._plainly(violation, claim))
            nats, key = nats + found.nats, key or found.key
            before += found.actions
        return Crossing(nats, (*before, action), key)

    def _is_left_to_the_search(self, action: BoundAction, violation: Violation, literal: Literal | None) -> bool:
        """Freeing a hand, taking a key, leaving a thing behind, driving up, and a look that would lift a rule."""
        if not literal:
            return violation.reason is Reason.NO_FREE_HAND and not action.violations
        if violation.reason is Reason.UNMET_CONDITION:
            return literal.thing == ROBOT_BASE or literal.state == AT
        return (literal.state == AT and not literal.value) or may_confirm(self._world, literal)

    def _ways(self, literal: Literal, chance: Chance, depth: int) -> Iterator[Crossing]:
        binder, thing = self._binder, self._world.things[literal.thing]
        for achiever in binder.achievers(thing, literal.state, literal.value) if not literal.other else ():
            for things in binder.bindings(achiever.affordance, {achiever.effect.role: thing}):
                if len(things) == len(achiever.affordance.roles):
                    yield from (self._chain(a, chance, depth) for a in binder.bound(achiever.affordance, things))

    def _plainly(self, violation: Violation, claim: object) -> Violation:
        if not isinstance(claim, Literal) or violation.reason is not Reason.UNMET_CONDITION:
            return violation
        if self._world.truth(claim) is None:
            return violation
        return violation._replace(detail=say_literal(self._world, claim.negated))


def _is_swing(claim: object) -> bool:
    return isinstance(claim, Literal) and claim.state == OPENS_AWAY
