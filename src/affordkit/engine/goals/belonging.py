"""Works out what goes where: "toys in the box and other things on the shelf", "put it away", "throw it away"."""

from collections.abc import Iterator, Sequence

from affordkit.engine.goals.groups import Groups
from affordkit.engine.goals.homes import furniture_for
from affordkit.engine.goals.references import Match, Referents
from affordkit.engine.goals.rewriting import UnclearError, meant, noting, pinned, replaced, settled
from affordkit.engine.world.literals import Place
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.language.verbalise import listed, say_ref
from affordkit.schema.answer import Option
from affordkit.schema.goal import MAX_WANTS, Goal, Ref, Want
from affordkit.schema.graph import ANY_THING, AT, PROPER_PLACE

MOST_OFFERED = 8


class Belonging:
    """Rewrites a goal so that each thing has one place."""

    def __init__(self, world: World) -> None:
        self._world, self._graph = world, world.graph
        self._referents, self._groups = Referents(world), Groups(world)

    def placed(self, goal: Goal) -> Goal:
        if not self._world.imagined:
            goal = self._shared_out(goal)
        for want in (want for want in goal.wants if (want.state, want.value) == (AT, True) and want.other):
            # An earlier round may have pinned its object.
            current = next(
                (
                    w
                    for w in goal.wants
                    if (w.other, w.stage, w.object.name) == (want.other, want.stage, want.object.name)
                ),
                None,
            )
            if current and current.other and self._graph.names.named(current.other.name or "")[:1] == (PROPER_PLACE,):
                goal = self._put_away(goal, current)
            elif current and not self._world.imagined:
                goal = self._sorted(goal, current)
        if len(goal.wants) > MAX_WANTS:
            raise UnclearError(f"that is more than {MAX_WANTS} things: name a place or a sort of thing to start with")
        return goal

    def _shared_out(self, goal: Goal) -> Goal:
        """Where rules for several sorts overlap, the narrowest takes a thing. An absent sort is passed over."""
        rules = [w for w in goal.wants if w.object.count == "all" and not w.object.among and w.value]
        refs = list(dict.fromkeys(want.object for want in rules))
        if len(refs) < 2 or len({(want.state, want.stage) for want in rules}) > 1:
            return goal
        places = {m.thing.id for want in rules if want.other for m in meant(self._referents, want.other)[:1]}
        claims = {ref: [m for m in self._claimed(ref, refs) if m.thing.id not in places] for ref in refs}
        if not any(claims.values()):
            return goal
        owner: dict[str, tuple[tuple[object, ...], Ref]] = {}
        for ref, matches in claims.items():
            for match in matches:
                is_rest = any(other in refs for other in ref.other_than)
                said = sum(
                    self._groups.mentions(match.thing, word) for word in (*ref.qualities, *str(ref.name).split())
                )
                strength = (is_rest, -said, len(match.assumptions), min(match.distance, 1), len(matches))
                if match.thing.id not in owner or strength < owner[match.thing.id][0]:
                    owner[match.thing.id] = strength, ref
        for ref in reversed(refs):
            if ids := [id_ for id_, (_, its) in owner.items() if its == ref]:
                own = pinned(ref, ids).model_copy(update={"other_than": ()})
                goal = replaced(goal, ref, own)
            else:
                wants = tuple(want for want in goal.wants if want.object != ref)
                goal = noting(goal, f"the scene has no {say_ref(self._graph, ref, counted=False)}", wants=wants)
        if len({want.other for want in rules}) > 1:
            is_open = any(
                self._graph.categories.modifier(word) for ref in refs for word in (str(ref.name), *ref.qualities)
            )
            piles = {self._world.things[id_].place for id_ in owner} if is_open else set()
            self._check_none_is_missed(goal, rules, {*owner, *places}, piles)
        return goal

    def _claimed(self, ref: Ref, refs: Sequence[Ref]) -> list[Match]:
        alone = ref.model_copy(update={"other_than": tuple(other for other in ref.other_than if other not in refs)})
        spared = {m.thing.id for other in alone.other_than for m in meant(self._referents, other)}
        found = [m for m in self._referents.quietly(alone) if not m.is_guess and m.thing.id not in spared]
        is_sort = self._groups.is_sort(alone)
        return [match for match in found if is_sort or match.rank[:2] == found[0].rank[:2]]

    def _check_none_is_missed(self, goal: Goal, rules: Sequence[Want], covered: set[str], piles: set[Place]) -> None:
        """No pack lists all of a category. So what is left in a pile, or is not fully known, may be of a sort."""
        world = self._world
        loose = (t for t in world.listed if t.id not in covered and not t.wholes and not world.contents(t.id))
        left = [(thing, self._graph.can("held", True, thing.grades)) for thing in loose]
        unsure = [t for t, portable in left if not t.kind or t.doubts or (portable and t.place in piles)]
        if unsure := unsure[:MOST_OFFERED]:
            ids, labels = [thing.id for thing in unsure], listed([f"'{thing.label}'" for thing in unsure])
            options = [Option(text="leave it", goal=noting(goal, f"{listed(ids)} left in place"))]
            rest = Ref(name=ANY_THING, count="all", among=tuple(ids))
            for rule in {rule.other: rule for rule in rules}.values() if all(t.kind for t in unsure) else ():
                if rule.other and (found := meant(self._referents, rule.other)):
                    placed = goal.model_copy(update={"wants": (*goal.wants, rule.model_copy(update={"object": rest}))})
                    text = f"the {say_ref(self._graph, rule.other)}"
                    options.append(Option(text=text, objects=(found[0].thing.id,), goal=placed))
            raise UnclearError(f"no pack says which of these sorts {labels} may be of: where does that go?", options)

    def _put_away(self, goal: Goal, want: Want) -> Goal:
        world, ref = self._world, want.object
        if world.imagined:
            raise UnclearError(f"with no scene, say where the {say_ref(self._graph, ref, counted=False)} should go")
        found = settled(world, self._referents, ref)
        found = found if ref.count == "all" else found[: ref.count]
        own = ref if ref.count == "all" else pinned(ref, [match.thing.id for match in found])
        wants, homeless = [], []
        for thing in (match.thing for match in found):
            homes = self._homes(thing)
            if ref.count == "all" and self._may_stay(thing, homes, ref.at):
                continue
            if homes:
                one = own if ref.count == 1 else Ref(name=thing.label, among=(thing.id,))
                wants.append(want.model_copy(update={"object": one, "other": homes[0], "preposition": None}))
            elif ref.count == "all":
                homeless.append(thing.id)
            else:
                raise self._where(goal, want, thing.label)
        if ref.count == "all" and ref.name == ANY_THING:
            piles = {match.thing.place for match in found}
            homeless += [thing.id for thing in world.listed if not thing.kind and thing.place in piles]
        if homeless and not wants:
            raise self._where(goal, want, listed(homeless[:MOST_OFFERED]))
        goal = _spliced(goal, want, wants)
        goal = noting(goal, f"no place is known for {listed(homeless)}") if homeless else goal
        return replaced(goal, ref, own)

    def _homes(self, thing: Thing) -> list[Ref]:
        """The sorts of place in the scene where it belongs, best first."""
        categories = (each for each in reversed(list(self._graph.categories)) if each.entry.kept_in)
        kinds = [kind for each in categories if self._groups.fit(each, thing) for kind in each.entry.kept_in]
        kinds += furniture_for(self._world, thing)
        refs = (Ref(name=kind, definite=False) for kind in dict.fromkeys(kinds))
        return [
            ref for ref in refs if any(not m.is_guess and m.thing.id != thing.id for m in self._referents.quietly(ref))
        ]

    def _may_stay(self, thing: Thing, homes: Sequence[Ref], source: Ref | None) -> bool:
        """It is at home, or somebody has it, or it is shut away in something other than what is to be emptied."""
        around = list(self._world.around(thing))
        sources = {match.thing.id for match in meant(self._referents, source)} if source else set()
        ids = {match.thing.id for home in homes for match in self._referents.quietly(home) if not match.is_guess}
        return self._world.is_loose(thing) or any(o.id in ids or (o.access and o.id not in sources) for o in around)

    def _where(self, goal: Goal, want: Want, what: str) -> UnclearError:
        world = self._world
        places = [
            t for t in world.listed if self._graph.receives(t.grades) and not self._graph.can("held", True, t.grades)
        ]
        options = [
            Option(
                text=f"the {thing.label}",
                objects=(thing.id,),
                goal=_spliced(
                    goal,
                    want,
                    [want.model_copy(update={"other": Ref(name=thing.label, among=(thing.id,)), "preposition": None})],
                ),
            )
            for thing in places
            if not self._graph.is_agent(thing.grades)
        ]
        return UnclearError(
            f"no pack says where in this scene {what} is kept: where should it go?", options[:MOST_OFFERED]
        )

    def _sorted(self, goal: Goal, want: Want) -> Goal:
        """Among bins, each thing goes into the one for its sort, or else into one that is for no particular sort."""
        sorting = [each for each in reversed(list(self._graph.categories)) if each.entry.sorted_into]
        special = {kind for each in sorting for kind in each.entry.sorted_into}
        other, ref = want.other, want.object
        if not other or other.among or other.count != 1 or not other.name or not ref.name:
            return goal
        places = [match.thing for match in self._referents.quietly(other) if not match.is_guess]
        if len(places) < 2 or not any(special.intersection(place.grades) for place in places):
            return goal
        things = [match.thing for match in meant(self._referents, ref)]
        if not things or (ref.count == 1 and ref.definite and len(things) > 1):
            return goal

        def chosen(thing: Thing) -> Ref:
            kinds = (kind for each in sorting if self._groups.fit(each, thing) for kind in each.entry.sorted_into)
            fitting = ([place.id for place in places if kind in place.grades] for kind in kinds)
            ids = next(filter(None, fitting), [place.id for place in places if not special.intersection(place.grades)])
            return pinned(other, ids) if ids else other

        if len(targets := {chosen(thing) for thing in things}) == 1:
            return _spliced(goal, want, [want.model_copy(update={"other": targets.pop()})])
        return _spliced(goal, want, list(_each(want, things, [chosen(thing) for thing in things])))


def _each(want: Want, things: Sequence[Thing], places: Sequence[Ref]) -> Iterator[Want]:
    number = len(things) if want.object.count == "all" else want.object.count
    for thing, place in list(zip(things, places, strict=True))[:number]:
        yield want.model_copy(update={"object": Ref(name=thing.label, among=(thing.id,)), "other": place})


def _spliced(goal: Goal, old: Want, new: Sequence[Want]) -> Goal:
    return goal.model_copy(
        update={"wants": tuple(each for want in goal.wants for each in (new if want == old else [want]))}
    )
