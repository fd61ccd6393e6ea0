"""Finds the things that a reference can mean, and what must be assumed of each."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from affordkit.engine.goals import positions
from affordkit.engine.goals.groups import Groups
from affordkit.engine.goals.matches import MEMBER, WIDER
from affordkit.engine.goals.matches import UNCONFIRMED as UNCONFIRMED
from affordkit.engine.goals.matches import Match as Match
from affordkit.engine.goals.matches import best_of as best_of
from affordkit.engine.goals.sorts import Sorts
from affordkit.engine.world.imagined import ImaginedWorld
from affordkit.engine.world.literals import IN_GRIPPER, UNKNOWN_PLACE
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source, Thing, moved, thing_of, with_states
from affordkit.knowledge import words
from affordkit.knowledge.graph import Graph
from affordkit.language.verbalise import adjective, indefinite, say_ref
from affordkit.schema.answer import Rejection
from affordkit.schema.goal import Ref
from affordkit.schema.graph import Grades, ObjectClass
from affordkit.schema.status import Reason, Status

NARROWER = 0.6
"""The chance that a thing labelled with a wider class is of the class that the goal names."""


def stated(graph: Graph, thing: Thing, states: Mapping[str, bool]) -> Thing:
    """A copy of the thing, with the states that the goal says it has."""
    return with_states(graph, thing, states, Source.STATED)


class UnresolvedError(Exception):
    """The goal's references cannot be settled in this world."""

    def __init__(self, status: Status, hint: str) -> None:
        self.status, self.hint = status, hint


class _MismatchError(Exception):
    """The scene contradicts the description."""


class Referents:
    """Matches references in one world, which must not change meanwhile."""

    def __init__(self, world: World) -> None:
        self._world, self._graph = world, world.graph
        self.rejected: list[Rejection] = []
        self._sorts, self._groups = Sorts(world), Groups(world)
        self._quiet: dict[Ref, list[Match]] = {}
        self._places: dict[Ref, dict[str, Match]] = {}

    def quietly(self, ref: Ref) -> list[Match]:
        """As `matches`, without noting what was rejected. The result is shared, so leave it as it is."""
        if ref not in self._quiet:
            rejected, self.rejected = self.rejected, []
            self._quiet[ref] = self.matches(ref)
            self.rejected = rejected
        return self._quiet[ref]

    def matches(self, ref: Ref, suits: Callable[[Grades], bool] = lambda _: True) -> list[Match]:
        """Best first. Of a name's senses, those that suit what is asked are preferred."""
        named = list(self.named(ref, suits))
        if ref.among and ref.count == "all":
            return self.described(ref, named)
        is_ranked = ref.side or ref.most or ref.least or ref.beside
        suited = [match for match in named if suits(match.thing.grades) or (is_ranked and not match.thing.kind)]
        return self.described(ref, suited or named)

    def described(self, ref: Ref, matches: list[Match]) -> list[Match]:
        kept, remedy = [], ""
        for match in matches:
            try:
                self._qualify(ref, match)
                kept.append(match)
            except _MismatchError as error:
                remedy = remedy or f"find {say_ref(self._graph, ref)}"
                self.rejected.append(
                    Rejection(object=match.thing.id, reason=Reason.MISMATCH, detail=str(error), remedy=remedy)
                )
        kept = self._without_ruled_out(ref, kept) if ref.other_than else kept
        sources = [landmark for preposition, landmark in ref.beside if preposition == "from"]
        if sources and not self._world.imagined:
            kept = positions.at_any(self._world, kept, sources, [id_ for s in sources for id_ in self._landmarks(s)])
        for preposition, landmark in ref.beside if not self._world.imagined else ():
            if preposition != "from":
                landmarks = [match.thing for match in self._landmarks(landmark).values()]
                kept = positions.beside(self._world, ref, kept, (preposition, landmark), landmarks)
        kept = self._on_side(ref, kept) if ref.side and not ref.among else kept
        kept = positions.extreme(ref, kept) if (ref.most or ref.least) and not ref.among else kept
        return sorted(kept, key=lambda match: (match.rank, -match.thing.confidence))

    def named(self, ref: Ref, suits: Callable[[Grades], bool] = lambda _: True) -> Iterator[Match]:
        world = self._world
        if world.imagined:
            return self._by_name(ref, suits)
        found = self._groups.widened(ref, list(self._by_name(ref, suits)))
        if not ref.among:
            return iter(found)
        by_id = {match.thing.id: match for match in found}
        return (by_id.get(id_) or Match(world.things[id_], MEMBER) for id_ in ref.among if id_ in world.things)

    def _by_name(self, ref: Ref, suits: Callable[[Grades], bool]) -> Iterator[Match]:
        world, names, name = self._world, self._graph.names, str(ref.name)
        kinds = self._kinds(name)
        if isinstance(world, ImaginedWorld):
            kinds = self._groups.examples(ref, kinds)
            yield from self._imagined(
                world, ref, next((k for k in kinds if suits(k.grades)), kinds[0] if kinds else None)
            )
            return
        key = words.key(name)
        exact = world.with_id(name)
        misnamed = [t for t in exact if t.id == name and ref.definite and names.is_misnomer(t.id, t.label, t.grades)]
        is_bare = bool(misnamed) and ref == Ref(name=name)
        if is_bare or (exact and not self._is_class_name(name) and words.key(exact[0].label) != key):
            yield from map(Match, exact)
            return
        alike = world.members(lambda thing: self._by_class(thing, key, kinds))
        found = [match for thing in alike if (match := self._by_class(thing, key, kinds))]
        if not found:
            wholes = world.members(lambda thing: thing.kind and any(kind.name in thing.kind.parts for kind in kinds))
            parts = (part for whole in wholes for part in world.parts(whole))
            found = [match for part in parts if (match := self._by_class(part, key, kinds))]
        yield from found or map(Match, misnamed if ref.count == 1 else ())

    def _is_class_name(self, name: str) -> bool:
        """ "Pan E" spells `pane`, but names a pan."""
        kinds = self._graph.names.named(name)
        return bool(kinds) and not self._graph.names.read(name).qualities

    def holds(self, vessel: Thing, name: str) -> bool | None:
        """Whether it has this in it, by what lies there or by its label. None if the scene tells of no contents."""
        inside = self._world.contents(vessel.id)
        if labelled := self._graph.names.contents(vessel.label):
            inside.append(thing_of(self._graph, vessel.id, labelled))
        matches = (self._by_class(thing, words.key(name), self._kinds(name)) for thing in inside)
        found = [match for match in matches if match and not match.is_guess]
        if found and not self._graph.names.named(name):
            # Tea is not known to be green tea, though it may be.
            found = Referents(self._world).described(Ref(name=name), [replace(m, distance=1) for m in found])
            return None if found and found[0].assumptions else bool(found)
        return bool(found) if inside else None

    def inside(self, vessel: Thing, name: str) -> list[Thing]:
        """The things of this name that lie in it."""
        matches = (self._by_class(t, words.key(name), self._kinds(name)) for t in self._world.contents(vessel.id))
        return [match.thing for match in matches if match and not match.is_guess]

    def _kinds(self, name: str) -> list[ObjectClass]:
        names = self._graph.names
        if not names.named(name) and self._graph.categories.noun(name):
            return []  # "Snow gear" is no kind of gear wheel.
        senses = names.named(name) if self._is_class_name(name) else filter(None, [names.read(name).kind])
        return [self._graph.classes[kind] for kind in senses]

    def _imagined(self, world: ImaginedWorld, ref: Ref, kind: ObjectClass | None) -> Iterator[Match]:
        if kind and kind.abstract and ref.count == 1:
            kinds = [k for k in self._graph.classes.values() if kind.name in k.grades and not k.abstract]
            kind = kinds[0] if kinds else kind
        is_known = self._graph.names.named(str(ref.name)) or self._graph.categories.noun(str(ref.name))
        plain = kind.name if kind and is_known else str(ref.name)
        name = " ".join(filter(None, [ref.side, *self._groups.plain(ref).qualities, plain]))
        number = (ref.count if isinstance(ref.count, int) else 1) + (len(ref.earlier) if ref.count != "all" else 0)
        for id_ in [name] if number == 1 else [f"{name} {n + 1}" for n in range(number)]:
            thing = world.imagine(kind, id_, listed=True)
            qualities = (*ref.qualities, *filter(None, [ref.side]), *self._graph.names.read(name).qualities)
            world.put(thing := replace(thing, qualities=qualities))
            yield Match(thing)

    def _by_class(self, thing: Thing, key: str, kinds: list[ObjectClass]) -> Match | None:
        label, parts = words.spelling(thing.label)
        only_qualified = thing.kind in kinds and label.endswith((key, *words.singulars(key)))
        if label == key or label in words.singulars(key) or only_qualified:
            return Match(thing)
        if parts[-1:] == (key,) and (not kinds or (not thing.kind and self._graph.names.read(thing.label).head)):
            return Match(thing, 1)
        for sense, kind in enumerate(kinds):
            if kind.name in thing.grades:
                return Match(thing, 1 + 2 * sense + (thing.kind is not kind))
        for kind in kinds[:1]:
            if thing.kind and (
                kind.name in thing.kinds or (thing.kind.name in kind.parents and not thing.kind.abstract)
            ):
                own = {k: grade for k, grade in thing.grades.items() if k not in thing.kind.grades}
                narrower = replace(thing, kind=kind, grades={**kind.grades, **own}, kinds=self._graph.kinds(kind.name))
                match = Match(narrower, WIDER)
                match.assume(indefinite(kind.name), thing.kinds.get(kind.name, NARROWER))
                return match
        return None

    def _qualify(self, ref: Ref, match: Match) -> None:
        thing = match.thing
        is_label = ref.name and ref.name != thing.id and match.distance and not self._graph.categories.noun(ref.name)
        read = self._graph.names.read(str(ref.name)) if is_label and not ref.among else None
        qualities = (*ref.qualities, *(read.qualities if read else ()))
        placed = self._sorts.places_around(thing) if qualities or match.is_guess else set()
        plain = self._groups.plain(ref)
        is_other = not (ref.among or self._groups.is_heading(ref, match))
        if is_other and (conflict := self._sorts.conflict(plain, thing, placed, is_guess=match.is_guess)):
            raise _MismatchError(conflict)
        for quality in (quality for quality in qualities if quality not in placed):
            verdict = self._groups.judge(ref, match, quality)
            if verdict is False:
                raise _MismatchError(f"it is not known to be {quality}")
            if verdict is None:
                self._quality(match, quality)
        if read and read.kind:
            for number in (word for word in words.split(str(ref.name)) if word.isdigit()):
                self._quality(match, number)
        for state, value in (*ref.state, *(read.states if read else ())):
            known = None if state in match.thing.presumed else match.thing.state.get(state)
            if not value and state in self._graph.names.full and (inside := self._world.contents(thing.id)):
                raise _MismatchError(f"it holds {inside[0].id}")
            if known == (not value):
                raise _MismatchError(f"it is {adjective(self._graph, state, not value)}")
            if known is None:
                match.thing = stated(self._graph, match.thing, {state: value})
                match.assume(adjective(self._graph, state, value))
        if ref.at:
            self._at(match, ref.at)
        if ref.contents and not self._world.imagined:
            self._contents(ref, match)

    def _contents(self, ref: Ref, match: Match) -> None:
        """ "The cup of coffee" and "a box of nails" may be taken to be so. "A cup of coffee" is what is asked for."""
        graph, thing, name = self._graph, match.thing, str(ref.contents)
        if holds := self.holds(thing, name):
            return
        empty = {state for state in graph.names.full if thing.state.get(state) is False}
        is_served = empty or any(graph.pours(kind.grades) for kind in self._kinds(name))
        if holds is False or empty - thing.presumed or (is_served and not ref.definite):
            raise _MismatchError(f"it is not known to hold {name}")
        match.thing = stated(graph, thing, dict.fromkeys(graph.names.full, True))
        match.assume(f"full of {ref.contents}")

    def _quality(self, match: Match, word: str) -> None:
        thing, known = match.thing, self._graph.names.qualities
        group, quality = known.get(words.key(word), (None, word))
        own = (*thing.qualities, *words.spelling(thing.label)[1], *words.spelling(thing.id)[1])
        if quality in self._graph.traits and quality not in thing.grades:
            match.thing = replace(thing, grades={**thing.grades, quality: 1.0})
        if quality in own or quality in thing.grades:
            return
        if group and (others := [q for q in thing.qualities if known.get(words.key(q), ("",))[0] == group]):
            raise _MismatchError(f"it is {others[0]}, not {quality}")
        if word.isdigit() or len(word) == 1:
            raise _MismatchError(f"it is not the one called {word}")
        match.assume(quality if group else f"the '{quality}' one")

    def _landmarks(self, ref: Ref) -> dict[str, Match]:
        if ref not in self._places:
            found = self.quietly(ref) if ref.name else []
            exact = best_of(found) if ref.definite else found
            self._places[ref] = {match.thing.id: match for match in exact if not match.is_guess}
        return self._places[ref]

    def _at(self, match: Match, place: Ref) -> None:
        world, thing, places = self._world, match.thing, self._landmarks(place)
        around = [thing]
        for inner in around:
            around += [world.things[id_] for id_ in (inner.place, *inner.wholes) if isinstance(id_, str)]
        if landmark := next((places[outer.id] for outer in around[1:] if outer.id in places), None):
            match.assumptions += landmark.assumptions
            return
        kind = self._graph.names.read(place.name or "").kind
        grades = self._graph.classes[kind].grades if kind else {}
        may_be_there = around[-1].place == UNKNOWN_PLACE and self._graph.can("held", True, around[-1].grades)
        if self._graph.receives(grades) and (
            thing.place == IN_GRIPPER or (thing.place != UNKNOWN_PLACE and not may_be_there)
        ):
            raise _MismatchError(f"it is with {world.spoken(thing.place)}, not at {say_ref(self._graph, place)}")
        only = next(iter(places.values())).thing if len(places) == 1 else None
        # A shelf that is said to be the oven's is inside it, and so under its rules.
        is_fitting = thing.place == UNKNOWN_PLACE and not thing.access and "on" in self._graph.receives(thing.grades)
        if only and only.access and len(around) == 1 and (may_be_there or is_fitting) and only.id != thing.id:
            match.thing = moved(thing, only.id, Source.STATED)
        if elsewhere := self._sorts.other_room(thing, words.spelling(place.name or "")[1]):
            raise _MismatchError(elsewhere)
        if not world.imagined:
            match.assume(f"at {say_ref(self._graph, place)}")

    def _on_side(self, ref: Ref, matches: list[Match]) -> list[Match]:
        chosen = positions.on_side(self._world, ref, matches)
        if chosen is None:
            return self.described(Ref(name=ref.name, purpose=ref.purpose, qualities=(str(ref.side),)), matches)
        return chosen

    def _without_ruled_out(self, ref: Ref, matches: list[Match]) -> list[Match]:
        """ "Not an apple" leaves out all that is one, or says so on its label."""
        for other in (other for other in ref.other_than if other.count == "all" and other.name):
            found = [] if self._world.imagined else [m for m in self.quietly(other) if not m.is_guess]
            is_sort = self._groups.is_sort(other)
            ids = {m.thing.id for m in found if is_sort or m.rank[:2] == found[0].rank[:2]}
            if is_sort and not other.qualities:
                ids |= {m.thing.id for m in matches if self._groups.mentions(m.thing, str(other.name))}
            matches = [match for match in matches if match.thing.id not in ids]
        return matches
