"""Chooses objects for a goal's references."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice, product

from affordkit.engine.goals.compilation import Bans, Choice, compile_goal, with_homes
from affordkit.engine.goals.given import with_given
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.goals.purposes import Purpose
from affordkit.engine.goals.references import Match, Referents, UnresolvedError, best_of
from affordkit.engine.goals.unlisted import as_described, can_be_sought, is_exact, sought_class, unlisted, unsearched
from affordkit.engine.world.imagined import ImaginedWorld
from affordkit.engine.world.literals import IN_GRIPPER, Assumption, granted
from affordkit.engine.world.places import remoteness
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge.graph import PLACE_STATES
from affordkit.language.verbalise import say_ref
from affordkit.schema.answer import Candidate, Evidence
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.goal import Goal, Ref, Want
from affordkit.schema.graph import ANY_THING, AT, Grades
from affordkit.schema.reader import ParsedPurpose
from affordkit.schema.status import Status

MAX_CHOICES = 12
"""How many choices of objects are planned for, where a goal leaves a choice ("any cup")."""
NEAREST = 4
"""And how many in a building, where each needs its routes."""
CLEAR_LEAD = 1.5
"""How many times as confident one detection must be as the next, to be "the" one."""


class Chooser:
    """Picks the objects for each reference of a goal."""

    def __init__(self, goal: Goal, world: World, purposes: Mapping[str, ParsedPurpose]) -> None:
        self._goal, self._world, self._purposes = goal, world, purposes
        self.referents = Referents(world)
        self.candidates: list[Candidate] = []
        """What serves the goal's purposes."""
        self.contested: dict[Ref, list[str]] = {}
        """Definite references that fit several things."""
        self.names: dict[Ref, list[str]] = {}
        """The objects of each reference that leaves no choice."""
        self._unlisted: dict[Ref, list[Thing]] = {}
        self._near: set[str] = set()
        self._refs = list(dict.fromkeys(ref for w in goal.wants for ref in w.refs))
        self._avoid = frozenset(m.thing.id for ref in goal.avoid for m in self._all(ref))

    def ground_goals(self) -> list[GroundGoal]:
        """One for each choice of objects, the likeliest first. Raises UnresolvedError if there is none."""
        scene, given = self._world, list[Assumption]()
        if self._goal.given:
            self._world, given = with_given(self._goal, scene)
            self.referents = Referents(self._world)
        refs = self._refs
        if not scene.is_complete:
            self._add_unlisted()
        for want in self._goal.wants:
            self._check_clearing(want)
        options = [self._options(ref) for ref in refs]
        choices = (dict(zip(refs, picked, strict=True)) for picked in islice(product(*options), 50 * MAX_CHOICES))
        chosen = list(islice(filter(self._distinct, choices), MAX_CHOICES))
        if not chosen:
            raise UnresolvedError(Status.NOT_SEEN, "the goal needs more different objects than the scene has")
        # With no scene a ban brings its objects into the world, so this comes before the world is copied.
        never = {ref: tuple(self._banned(ref)) for w in self._goal.never for ref in (w.object, w.other) if ref}
        bans = Bans(self._avoid, frozenset(self._banned_classes() if scene.imagined else ()), never)
        told = [id_ for id_, t in self._world.things.items() if t is not scene.things.get(id_)] if given else []
        told += [thing.id for things in self._unlisted.values() for thing in things if thing.id not in told]
        compiled = (compile_goal(self._goal, self._world, choice, bans, given, told) for choice in chosen)
        goals = [each for ground in compiled for each in with_homes(ground)]
        more = {things[0].id for ref, things in self._unlisted.items() if ref.count == "all"}
        return [
            replace(goal, is_makeshift=True) if self._near & named or more - named else goal
            for goal in goals
            for named in [goal.constraints.named]
        ]

    def _add_unlisted(self) -> None:
        """A thing that is only near to what was asked for is taken once the search for the very thing has failed."""
        world = self._world
        for ref in (ref for ref in self._refs if not ref.among):
            if ref.name:
                kind, found = sought_class(world, ref), self._all_quietly(ref)
            else:
                purpose = Purpose(world.graph, str(ref.purpose), self._purposes[str(ref.purpose)])
                kind, found = None if purpose.served_by(world.listed) else next(iter(purpose.exemplars()), None), []
            if not (kind and can_be_sought(world, kind)):
                continue
            exact = [
                match for match in found if is_exact(world, ref, kind, match) and match.thing.id not in self._avoid
            ]
            marks = [match.thing.id for match in self._all_quietly(ref.at)] if ref.at else []
            # "All the cups" are not all found until there is nowhere left to look for one more.
            for _ in range(1 if ref.count == "all" else ref.count + len(ref.earlier) - len(exact)):
                taken = [thing.id for things in self._unlisted.values() for thing in things]
                self._unlisted.setdefault(ref, []).append(as_described(world, unlisted(world, kind, taken), ref, marks))
                self._near |= {match.thing.id for match in found if match not in exact}
        self._world = world.amended(thing for things in self._unlisted.values() for thing in things)

    def _with_unlisted(self, ref: Ref, found: list[Match], number: int) -> list[tuple[Match, ...]]:
        exact = [match for match in found if match.thing.id not in self._near]
        sought = [*exact, *map(Match, self._unlisted[ref])]
        if ref.count == "all":
            return [tuple(sought), *[tuple(exact or found)] * bool(found)]
        options = [tuple(sought[:number]), *[tuple(sought[-number:])] * (len(sought) > number)]
        return options + [tuple(found[:number])] * (len(found) >= number > len(exact))

    def _check_clearing(self, want: Want) -> None:
        """To take everything off a place, the scene must show what is there, and the packs must know it."""
        place, world = want.other, self._world
        if not place or (want.state, want.value, want.object.count, want.object.at) != (AT, False, "all", place):
            return
        places = () if world.imagined or not place.name else best_of(self._all_quietly(place))
        contents = [thing for match in places for thing in world.contents(match.thing.id)]
        if not (contents or unsearched(world, (match.thing for match in places))):
            raise UnresolvedError(Status.NOT_SEEN, f"the scene shows nothing in or on the {place.name}")
        for thing in (thing for thing in contents if not thing.kind and want.object.name == ANY_THING):
            raise UnresolvedError(Status.INFEASIBLE, f"no pack knows '{thing.label}', which is at the {place.name}")

    def _all(self, ref: Ref) -> list[Match]:
        """Everything that a ban could mean. With no scene a ban covers whole classes, and is kept as such."""
        if self._world.imagined or not ref.name:
            return []
        found, graph = self._all_quietly(ref), self._world.graph
        if not (found or graph.names.read(ref.name).kind or any(self.referents.named(ref))):
            mend = did_you_mean(ref.name, {*graph.classes, *self._world.things})
            raise InputError(f"no pack or scene object is called '{ref.name}'", file="goal", mend=mend)
        # Beside a mug, "not the mug" does not also rule out a cup that might be one.
        found = [match for match in found if not match.is_guess] or found
        self.names[ref] = [match.thing.id for match in found]
        return found

    def _options(self, ref: Ref) -> list[tuple[Match, ...]]:
        world, graph = self._world, self._world.graph
        found = self.referents.matches(ref, lambda grades: self._suits(ref, grades)) if ref.name else self._serving(ref)
        if not ref.definite or ref.count != 1:
            found = [match for match in found if match.thing.id not in self._avoid]
        for other in (other for other in ref.other_than if other not in self._refs and other.count != "all"):
            spared = best_of(self._all(other))
            if len(spared) > 1 and spared[0].assumptions and other.count == 1:
                raise UnresolvedError(Status.AMBIGUOUS, f"the scene does not tell which is the {say_ref(graph, other)}")
            ids = {each.thing.id for each in spared}
            found = [match for match in found if match.thing.id not in ids]
        found = self._carried(ref, found)
        is_object = any(want.object == ref for want in self._goal.wants)
        if ref.count == "all":
            # "Put everything in the box" leaves the box out.
            others = (want.other for want in self._goal.wants if want.object == ref and want.other)
            taken = {best[0].thing.id for other in others if len(best := best_of(self._all_quietly(other))) == 1}
            found = [match for match in found if match.thing.id not in taken]
        number = ref.count if isinstance(ref.count, int) and is_object else 1
        if ref in self._unlisted:
            return self._with_unlisted(ref, found, number)
        if len(found) < number:
            wanted = (
                f"no {say_ref(graph, ref, counted=False)}"
                if ref.name
                else f"nothing that a pack says can {ref.purpose}"
            )
            hint = f"the scene has {len(found)} of the {say_ref(graph, ref)}" if found else f"the scene has {wanted}"
            raise UnresolvedError(Status.NOT_SEEN, hint)
        if ref.count == "all" and is_object:
            options = [tuple(match for match in found if ref.among or match.rank[:2] == found[0].rank[:2])]
        elif ref.definite and ref.count == 1 and not ref.other_than:
            lets_go = any((want.object, want.state, want.value) == (ref, "held", False) for want in self._goal.wants)
            best = best_of([match for match in found if lets_go and match.thing.place == IN_GRIPPER] or found)
            best = [match for match in best if match.thing.confidence * CLEAR_LEAD > best[0].thing.confidence]
            if len(best) > 1:
                self.contested[ref] = [world.name(match.thing.id) for match in best]
            options = [(match,) for match in best]
        else:
            pool = self._pool(ref, found, number) if ref.name else found
            options = list(islice(combinations(pool, number), NEAREST if world.has_links else MAX_CHOICES))
        if len(options) == 1:
            self.names[ref] = [world.spoken(match.thing.id) for match in options[0]]
        return options

    def _carried(self, ref: Ref, found: list[Match]) -> list[Match]:
        """With its vessel in the place of what is loose, each only once."""
        carried: dict[str, Match] = {}
        for match in found:
            if (vessel := self._world.holder(match.thing)) and self._goes_by_its_vessel(ref, match.thing):
                match = replace(match, thing=vessel)
            carried.setdefault(match.thing.id, match)
        return list(carried.values())

    def _goes_by_its_vessel(self, ref: Ref, thing: Thing) -> bool:
        """Soup goes to the table in its pot, but into a bowl without it."""
        if not self._world.is_loose(thing):
            return False
        wants = [want for want in self._goal.wants if ref in (want.object, want.other)]
        if any(want.state not in PLACE_STATES for want in wants):
            return False
        others = (w.other for w in wants if w.other and w.object == ref and w.preposition in (None, "in"))
        places = (match.thing for other in others for match in self._all_quietly(other))
        return not any(self._world.graph.is_loose(thing.grades, place.grades) for place in places)

    def _pool(self, ref: Ref, found: list[Match], number: int) -> list[Match]:
        """The things worth choosing from: the surest, those nearest to what is wanted, and few that are alike."""
        wants = [want for want in self._goal.wants if want.object == ref]
        places = {m.thing.id for want in wants if want.other for m in self._all_quietly(want.other)}

        def met(match: Match) -> int:
            thing = match.thing
            return sum(thing.place in places if w.other else thing.state.get(w.state) == w.value for w in wants)

        spare = number + sum(len(other.other_than) for w in self._goal.wants for other in (w.object, w.other) if other)
        worst = found[min(spare, len(found)) - 1].rank[:2]
        seen: Counter[Hashable] = Counter()
        pool, best = [], [match for match in found if match.rank[:2] <= worst]
        if len(best) > MAX_CHOICES:
            best.sort(key=lambda match: self._world.shut_in(match.thing))
        if stand := self._world.things.get(self._world.stand or ""):
            best.sort(key=lambda match: remoteness(self._world, match.thing, stand))
        for match in sorted(best, key=lambda match: -met(match)):
            seen[signature := self._world.signature(match.thing)] += 1
            if seen[signature] <= spare:
                pool.append(match)
            if len(pool) >= spare + MAX_CHOICES:
                break
        return pool

    def _all_quietly(self, ref: Ref) -> list[Match]:
        return self.referents.quietly(ref) if ref.name and not self._world.imagined else []

    def _serving(self, ref: Ref) -> list[Match]:
        world, text = self._world, str(ref.purpose)
        if ref in self._unlisted:
            evidence = (Evidence(source="scene", text="it is not listed, and is looked for"),)
            self.candidates.append(Candidate(object=self._unlisted[ref][0].id, score=1, evidence=evidence))
            return []
        purpose = Purpose(world.graph, text, self._purposes[text])
        things: Sequence[Thing] = world.listed
        if isinstance(world, ImaginedWorld):
            banned = self._banned_classes()
            things = [world.imagine(kind, kind.name) for kind in purpose.exemplars() if not banned & kind.grades.keys()]
        served = purpose.served_by(thing for thing in things if thing.id not in self._avoid)
        matches = {c.object: Match(world.things[c.object]) for c in served}
        kept = {match.thing.id for match in self.referents.described(ref, list(matches.values()))}
        served = [candidate for candidate in served if candidate.object in kept]
        self.candidates += served[:MAX_CHOICES]
        for candidate in served:
            if candidate.score < served[0].score:
                text = f"{candidate.object} will do to {ref.purpose}"
                matches[candidate.object].assumptions.append(
                    granted(candidate.object, text, candidate.score / served[0].score)
                )
        return [matches[candidate.object] for candidate in served]

    def _banned_classes(self) -> set[str]:
        names = self._world.graph.names
        return {kind for ref in self._goal.avoid if ref.name and (kind := names.read(ref.name).kind)}

    def _suits(self, ref: Ref, grades: Grades) -> bool:
        graph = self._world.graph
        return all(
            (want.object != ref or graph.can(want.state, want.value, grades))
            and (want.other != ref or want.state not in (AT, "held_by") or graph.receives(grades))
            for want in self._goal.wants
        )

    def _distinct(self, choice: Choice) -> bool:
        pairs = [(want.object, want.other) for want in self._goal.wants if want.other]
        pairs += [(ref, other) for ref in choice for other in ref.earlier if other in choice]
        return not any({m.thing.id for m in choice[a]} & {m.thing.id for m in choice[b]} for a, b in pairs)

    def _banned(self, ref: Ref) -> list[Match]:
        return Referents(self._world).matches(ref) if self._world.imagined and ref.name else self._all(ref)
