"""A small, slow world that carries out affordances by the letter of the docs. It shares no code with the engine."""

import heapq
import itertools
import math
from collections import Counter, defaultdict


class TooLargeError(Exception):
    """There are more states than the caller would wait for."""


def cost_of(probability, steps=0):
    return round(-math.log(probability) * 10_000) * 100 + steps


class Simulator:
    """A state is a frozenset of ((thing, name), value); a thing's place is its state "at".

    A move is an affordance and the things in its roles. Each reason against a move has a name, and those in `waived`
    are overlooked, which shows whether they matter.
    """

    def __init__(self, graph, objects, hands, *, payload=None, waived=()):
        self.graph, self.hands, self.payload, self.waived = graph, hands, payload, frozenset(waived)
        self.classes, self.grades, self.wholes, self.measures, start = {}, {}, {}, defaultdict(dict), {}
        self.refusals = Counter()
        self.watched = {name for rule in graph.prohibitions for name in rule.when}
        for item in objects:
            id_, known = item["id"], graph.classes[graph.names.read(item["label"]).kind]
            self.classes[id_], self.grades[id_], self.wholes[id_] = known, known.grades, item.get("part_of")
            start[id_, "at"] = item.get("held_by") or item.get("at") or "origin"
            for name, value in {**known.state, **known.measures, **item.get("state", {})}.items():
                if name in graph.measures:
                    self.measures[id_][name] = value
                else:
                    start[id_, name] = value
            for part, grades in known.parts.items():
                self.grades[id_, part], self.wholes[id_, part] = grades, id_
            usual = (known.state.keys() - item.get("state", {}).keys()) & self.watched
            start |= {((id_, name), "assumed"): True for name in usual}
        self.start = frozenset(start.items())
        self.unplaced = {thing for thing in self.classes if start[thing, "at"] == "origin"}
        on_steps = [rule for rule in graph.prohibitions if not (rule.invariant or rule.context or rule.unless_asked)]
        self.rules = [(r, t) for r in on_steps for t, grades in self.grades.items() if r.object.fit(grades)]

    def bindings(self, affordance):
        roles = list(affordance.roles.values())
        for things in itertools.product(*([t for t, g in self.grades.items() if r.type.fit(g)] for r in roles)):
            bound = dict(zip(affordance.roles, things, strict=True))
            if len(set(things)) == len(things) and all(
                self.wholes[bound[r.name]] == bound[r.whole] for r in roles if r.whole
            ):
                yield bound

    def moves(self):
        return [(each, bound) for each in self.graph.affordances.values() for bound in self.bindings(each)]

    def priors(self, goal):
        """What may be assumed on the way to a goal, which itself never is."""

        def prior(thing, name, value):
            return None if goal.get((thing, name)) == value else self.graph.prior(self.classes[thing], name, value)

        return prior

    def successors(self, frozen, affordance, bound, prior):
        """Each way that it can turn out, with its cost. `prior(thing, state, value)` is what may be assumed."""
        state, cost = dict(frozen), 0

        def holds(key, value):
            nonlocal cost
            if key not in state and (chance := prior(*key, value)):
                state[key], cost = value, cost + cost_of(chance)
                if key[1] in self.watched:
                    state[key, "assumed"] = True
            return state.get(key) == value

        def met(need):
            thing = bound[need.role]
            if need.state != "at":
                return holds((thing, (need.state, bound[need.other]) if need.other else need.state), need.value)
            place = state[thing, "at"]
            if need.other in self.graph.traits and need.other not in bound:
                return need.other in self.grades.get(place, ()) or (place == "origin" and holds((thing, "rests"), True))
            return (place == bound.get(need.other, need.other)) == need.value

        def out_of_reach():
            for role in (r for step in affordance.steps for r in (step.object, step.instrument, step.destination) if r):
                for depth, place in enumerate(self.around(state, bound[role])):
                    access = self.classes[place].access if place in self.classes else {}
                    if not all(holds((place, name), value) for name, value in access.items()):
                        yield "shut in, deeper" if depth else "shut in"

        if not all(map(met, affordance.needs)):
            return
        if self._stopped(self._short_of_hands(state, affordance, bound)) or self._stopped(out_of_reach()):
            return
        if self._stopped(self._prohibitions(state, affordance, bound)):
            return
        fit = math.prod(role.type.fit(self.grades[bound[name]]) for name, role in affordance.roles.items())
        for outcome in affordance.outcomes:
            after, moved = dict(state), []
            for effect in outcome.effects:
                thing, other = bound[effect.role], bound.get(effect.other, effect.other)
                after[thing, effect.state] = other if effect.state == "at" else effect.value
                after.pop(((thing, effect.state), "assumed"), None)
                moved += [thing] * (effect.state == "at")
            if self._is_possible(after, moved) and not self._stopped(self._overloads(after, moved)):
                yield frozenset(after.items()), cost + cost_of(outcome.probability * fit, len(affordance.steps))

    def cheapest(self, goal, *, states=math.inf):
        """The cost of the best plan for {(thing, state): value}, by trying everything; None if there is none."""
        moves, prior, order, done = self.moves(), self.priors(goal), itertools.count(1), set()
        queue = [(0, 0, self.start)]
        while queue:
            cost, _, state = heapq.heappop(queue)
            if goal.items() <= state:
                return cost
            if len(done) > states:
                raise TooLargeError
            if state not in done:
                done.add(state)
                for affordance, bound in moves:
                    for after, price in self.successors(state, affordance, bound, prior):
                        if after not in done:
                            heapq.heappush(queue, (cost + price, next(order), after))
        return None

    def follow(self, moves, prior):
        """The states in which these moves can end, each with its least cost. Empty if they cannot be carried out."""
        costs = {self.start: 0}
        for affordance, bound in moves:
            before, costs = costs, {}
            for state, cost in before.items():
                for after, price in self.successors(state, affordance, bound, prior):
                    costs[after] = min(cost + price, costs.get(after, math.inf))
        return costs

    def replay(self, plan):
        """The states in which a plan can end, assuming only what it lists. Empty if it cannot be carried out."""

        def prior(thing, name, value):
            if name == "rests":
                return any(text.startswith(f"{thing} is on a") for text in plan.assumes)
            name, other = name if isinstance(name, tuple) else (name, "")
            word = next(iter(self.graph.states[name].names), name.replace("_", " "))
            return f"{thing} is {'' if value else 'not '}{word} {other}".strip() in plan.assumes

        states = {self.start}
        for readings in self.chains(plan.steps):
            states = {after for s in states for move in readings for after, _ in self.successors(s, *move, prior)}
        return states

    def chains(self, steps):
        """For each chain among these steps, the moves that it can be."""
        while steps:
            affordance = self.graph.affordance(steps[0].affordance)
            chain, steps = steps[: len(affordance.steps)], steps[len(affordance.steps) :]
            said = [
                step.model_dump(include={"verb", "object", "instrument", "destination", "affordance"}) for step in chain
            ]
            yield [(affordance, bound) for bound in self.bindings(affordance) if self.steps(affordance, bound) == said]

    @staticmethod
    def steps(affordance, bound):
        def name(role):
            thing = bound.get(role)
            return thing[0] if isinstance(thing, tuple) else thing

        slots = ("object", "instrument", "destination")
        return [
            {"verb": step.verb, "affordance": affordance.name, **{slot: name(getattr(step, slot)) for slot in slots}}
            for step in affordance.steps
        ]

    def around(self, state, thing, *, wholes=False):
        """What a thing is in or on, from the inside out. A fitted part is where its whole is."""
        found = []
        while thing in self.grades and len(found) <= len(self.grades):
            place = state.get((thing, "at"), "origin")
            thing = self.wholes[thing] if place == "origin" else place
            if thing and (wholes or place != "origin"):
                found.append(thing)
        return found

    def _stopped(self, reasons):
        found = set(reasons) - self.waived
        self.refusals.update(found)
        return bool(found)

    def _short_of_hands(self, state, affordance, bound):
        taken = {bound[e.role] for outcome in affordance.outcomes for e in outcome.effects if e.other == "robot"}
        held = {thing for thing in self.classes if state[thing, "at"] == "robot"}
        if taken & held:
            yield "held already"
        for reason, hands in (("hands", len), ("two hands", lambda things: sum(self.classes[t].hands for t in things))):
            needed = max(affordance.free_hands, hands(taken))
            if needed and self.hands - hands(held) < needed:
                yield reason
                return

    def _overloads(self, state, moved):
        """Whatever bears a moved thing, however far below it, must bear all that is on it."""
        for holder in {holder for thing in moved for holder in self.around(state, thing, wholes=True)}:
            name = "payload" if holder == "robot" else "capacity"
            limit = self.payload if holder == "robot" else self.measures[holder].get("capacity")
            if limit is None:
                continue
            load = {
                thing: self.measures[thing].get("mass", 0)
                for thing in self.classes
                if state[thing, "at"] != "origin" and holder in self.around(state, thing, wholes=True)
            }
            if sum(load.get(thing, 0) for thing in moved) > limit:
                yield name
            elif sum(mass for thing, mass in load.items() if state[thing, "at"] == holder) > limit:
                yield f"{name}, summed"
            elif sum(load.values()) > limit:
                yield f"{name}, nested"

    def _prohibitions(self, state, affordance, bound):
        for rule, thing in self.rules:
            known = [name for name in rule.when if (thing, name) in state and ((thing, name), "assumed") not in state]
            if any(state[thing, name] != rule.when[name] for name in known):
                continue
            if any(state.get((thing, name)) != value for name, value in rule.if_known.items()):
                continue
            if affordance.senses and not rule.verbs:
                continue
            fields = {"verbs": rule.verbs, "makes": rule.makes, "with": rule.involving, "when": rule.when}
            if how := self._covers(rule, thing, state, affordance, bound):
                yield "rule: " + ", ".join([how, *(name for name, value in fields.items() if value)])

    def _covers(self, rule, thing, state, affordance, bound):
        """How a rule comes to cover a thing in this move, if it does."""
        effects = [effect for outcome in affordance.outcomes for effect in outcome.effects]

        def has_verb(step):
            skills = {step.verb} if rule.involving else self.graph.verbs[step.verb].needs
            return not skills.isdisjoint(rule.verbs)

        def makes(effect):
            if effect.state == "at":
                return rule.makes.get("held") == (effect.other == "robot")
            return rule.makes.get(effect.state) == effect.value

        def matches(actor, *, any_step=False, moving=False):
            steps = [step for step in affordance.steps if any_step or bound.get(step.object) == actor]
            changes = [e for e in effects if bound[e.role] == actor and (e.state == "at" or not moving)]
            # What a thing is carried in stands in for it, and so is not another participant.
            others = [other for other in bound.values() if other != (actor if moving else thing)]
            return (
                (not rule.verbs or any(map(has_verb, steps)))
                and (not rule.makes or any(map(makes, changes)))
                and (not rule.involving or any(rule.involving.fit(self.grades[other]) for other in others))
            )

        if thing in bound.values():
            return "participant" if matches(thing, any_step=rule.contents) else None
        holders = [holder for holder in self.around(state, thing) if holder in bound.values()]
        if rule.contents and any(matches(holder, any_step=True) for holder in holders):
            return "contents"
        moved = {bound[effect.role] for effect in effects if effect.state == "at"}
        return "moved" if any(matches(holder, moving=True) for holder in holders if holder in moved) else None

    def _is_possible(self, state, moved):
        """Nothing lies inside itself, and only a thing of unknown place goes back to where it was found."""
        return all(
            (state[thing, "at"] != "origin" or thing in self.unplaced)
            and thing not in self.around(state, thing, wholes=True)
            for thing in moved
        )
