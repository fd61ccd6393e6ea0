"""Tells when a thing's label or place contradicts the words that a goal puts before a noun."""

from collections.abc import Sequence

from affordkit.engine.world.literals import UNKNOWN_PLACE
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge import words
from affordkit.schema.goal import SIDES, Ref
from affordkit.schema.graph import ROOM


class Sorts:
    """A label's own words are evidence: a "bathroom door" is not "the kitchen door", nor is a door in the bathroom."""

    def __init__(self, world: World) -> None:
        self._world, self._graph, self._names = world, world.graph, world.graph.names
        self._rooms: dict[tuple[str, ...], dict[str, Sequence[str]]] = {}
        self._verdicts: dict[tuple[object, ...], bool] = {}

    def places_around(self, thing: Thing) -> set[str]:
        """The words for what it is in, on or part of. They confirm "the garage heater" and "the desk drawer"."""
        found: set[str] = set()
        for outer in self._around(thing):
            names = (outer.label, outer.id, *((outer.kind.name, *outer.kind.names) if outer.kind else ()))
            found.update(word for name in names for word in words.spelling(name)[1])
        # A red table makes no cup red, nor shelf 2 any cup the second.
        return {word for word in found if len(word) > 1 and word.isalpha() and word not in self._names.qualities}

    def conflict(self, ref: Ref, thing: Thing, placed: set[str], *, is_guess: bool) -> str | None:
        """Why the thing is not of the sort that the reference names. `placed` are the words that its place confirms."""
        name = words.spelling(ref.name or "")[1]
        asked = (*(word for quality in ref.qualities for word in words.spelling(quality)[1]), *name)
        if len(asked) == 1 and not is_guess:
            return None
        own_id = frozenset(words.spelling(thing.id)[1]).intersection(asked)
        key = (ref.name, ref.qualities, ref.contents, thing.label, id(thing.kind), own_id, frozenset(placed), is_guess)
        if key not in self._verdicts:
            self._verdicts[key] = self._is_other_sort(ref, asked, thing, placed | own_id, is_guess)
        if self._verdicts[key]:
            return f"it is labelled '{thing.label}'"
        # A kitchen knife is one wherever it lies.
        is_its_class = not is_guess and self._names.named(ref.name or "")
        modifiers = asked[: -len(name)] if is_its_class else asked[:-1]
        own = {*words.spelling(thing.label)[1], *own_id, *placed}
        return self.other_room(thing, modifiers) if not own.issuperset(modifiers) else None

    def other_room(self, thing: Thing, asked: Sequence[str]) -> str | None:
        """Why the thing is not in the room that the words name, by its place or else by its label."""
        if not (rooms := self._rooms_in(asked)):
            return None
        around = [outer for outer in self._around(thing) if ROOM in outer.grades]
        said = {word for span in rooms.values() for word in span}
        for room in around:
            if rooms.keys() & room.grades.keys() or said <= {*words.split(f"{room.label} {room.id}")}:
                return None
        if around:
            return f"it is in {around[0].id}"
        label = words.spelling(thing.label)[1]
        labelled = {} if self._names.named(thing.label) else self._rooms_in(label[:-1])
        return f"it is labelled '{thing.label}'" if labelled and not labelled.keys() & rooms.keys() else None

    def _is_other_sort(self, ref: Ref, asked: Sequence[str], thing: Thing, confirmed: set[str], is_guess: bool) -> bool:
        names, label = self._names, words.spelling(thing.label)[1]
        inside = words.split(names.contents(thing.label)) if ref.contents else ()
        own = [word for word in label if word not in (*asked, *inside)]
        missing = [word for word in asked if word not in (*label, *thing.grades, *confirmed)]
        if any(names.denies(one, other) for one in missing for other in own):
            return True
        if thing.kind and names.are_rivals(ref.name or "", thing.label, thing.kind.name):
            return True
        if is_guess and self._graph.pours(thing.grades) and any(names.named(word) for word in own[:-1]):
            return True  # An orange soda is no cola.
        modifiers = asked[:-1] if is_guess else (*ref.qualities, *names.read(ref.name or "").foreign)
        sorts = [word for word in missing if word in modifiers and word not in names.qualities]
        pairs = [(word, sort) for word in own if word != label[-1] for sort in sorts]
        if not is_guess and self._is_narrower(thing, ref):
            # "Grape" tells sodas apart, and says nothing against "a sweet drink". It does against "an apple drink".
            return any(self._are_rival_nouns(word, sort) for word, sort in pairs)
        if any(word in own for word in names.read(thing.label).foreign):
            return is_guess or bool(sorts)
        return any(self._rules_out(word, sort, thing) for word, sort in pairs)

    def _is_narrower(self, thing: Thing, ref: Ref) -> bool:
        """Whether its class lies below the one that is named, under a noun of its own."""
        noun = words.spelling(ref.name or "")[1][-1:]
        has_noun = any(words.listed(word, noun) for word in words.spelling(thing.label)[1])
        return bool(thing.kind and thing.kind.name not in self._names.named(ref.name or "") and not has_noun)

    def _rules_out(self, word: str, sort: str, thing: Thing) -> bool:
        """For a word of the label that packs know, whether it stands where the goal has its `sort`."""
        graph, names, is_place = self._graph, self._names, self._is_place(sort)
        if word in graph.regions and word in names.qualities:
            # "The front door" says where it is. "The top drawer" only tells it from those beside it.
            return is_place and names.qualities[word][1] not in SIDES
        if word in names.adjectives:
            # "Whole milk" is no state of milk.
            state = names.adjectives[word][0][0]
            return not is_place and not any(graph.can(state, value, thing.grades) for value in (True, False))
        if word in names.qualities:
            # The colour of a stuff is its sort: green tea, brown sugar.
            return graph.pours(thing.grades) and not is_place
        return self._are_rival_nouns(word, sort)

    def _are_rival_nouns(self, word: str, sort: str) -> bool:
        """A "soap dispenser" is no "towel dispenser", though both may be "the bathroom dispenser"."""
        return bool(self._names.named(sort) and self._names.named(word)) and not self._is_place(sort)

    def _is_place(self, word: str) -> bool:
        graph = self._graph
        return any(not graph.can("held", True, graph.classes[kind].grades) for kind in self._names.named(word)[:1])

    def _rooms_in(self, tokens: Sequence[str]) -> dict[str, Sequence[str]]:
        if (key := tuple(tokens)) not in self._rooms:
            self._rooms[key] = {kind: span for kind, span in self._names.rooms(key).items() if kind != ROOM}
        return self._rooms[key]

    def _around(self, thing: Thing) -> list[Thing]:
        """What it is known to be in, on or part of, from the inside out."""
        found: list[Thing] = []
        while True:
            wholes = [whole for whole, chance in thing.wholes.items() if chance == 1]
            outer = thing.place if thing.place != UNKNOWN_PLACE else next(iter(wholes), UNKNOWN_PLACE)
            if not isinstance(outer, str) or outer not in self._world.things:
                return found
            found.append(thing := self._world.things[outer])
