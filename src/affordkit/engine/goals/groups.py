"""Matches the words that name a category, such as "snack" and "salty", against things."""

from collections.abc import Sequence

from affordkit.engine.goals.matches import MEMBER, Match
from affordkit.engine.world.literals import UNKNOWN_PLACE
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge import words
from affordkit.knowledge.categories import Category
from affordkit.knowledge.graph import Graph
from affordkit.schema.goal import Ref
from affordkit.schema.graph import ANY_THING, PROPER_PLACE, ROOM, ObjectClass


class Groups:
    """Under a heading such as "something" or "clothes", only what is known to fit is meant. Nothing is assumed to."""

    def __init__(self, world: World) -> None:
        self._world, self._graph, self._categories = world, world.graph, world.graph.categories

    def fit(self, category: Category, thing: Thing) -> float:
        return self._categories.fit(category, thing.grades, " ".join((thing.label, *thing.qualities)))

    def widened(self, ref: Ref, matches: list[Match]) -> list[Match]:
        """The matches of a class's name, with the members of the category of that name."""
        world, name = self._world, str(ref.name)
        if category := self._categories.noun(name):
            known = {match.thing.id: match for match in matches if not match.is_guess}
            # Where the noun is a class's too, a doubtful member only stands in if there is surely no true one.
            least = 1.0 if (known or not world.is_complete) and not self._is_broad(name) else 0.0
            for thing in world.members(lambda thing: self._categories.fit(category, thing.grades, thing.label)):
                if thing.id not in known and (grade := self.fit(category, thing)) and grade >= least:
                    known[thing.id] = self._graded(Match(thing, MEMBER), name, grade)
                elif thing.id in known and words.key(thing.label) != words.key(name) and self._is_broad(name):
                    known[thing.id].distance = MEMBER
            matches = [*known.values(), *(match for match in matches if match.thing.id not in known)]
        if self._is_any(ref) and (ref.side or ref.most or ref.least or ref.beside):
            # What no pack knows may still be the leftmost, and then no other thing is.
            strangers = (t for t in world.members(lambda t: not t.kind) if t.place != UNKNOWN_PLACE)
            matches += [Match(thing, MEMBER) for thing in strangers]
        return matches

    def examples(self, ref: Ref, kinds: list[ObjectClass]) -> list[ObjectClass]:
        """With no scene, the classes that stand for "a snack" or "something salty"."""
        said = (self._categories.modifier(word) for word in ref.qualities if word not in self._graph.names.qualities)
        wanted = [each for each in (None if kinds else self._categories.noun(str(ref.name)), *said) if each]
        if not wanted or (kinds and not kinds[0].abstract):
            return kinds
        found = (kind for each in reversed(wanted) for kind in self._categories.examples(each))
        found = (kind for kind in found if not kinds or kinds[0].name in kind.grades)
        return [kind for kind in found if all(self._categories.fit(each, kind.grades) for each in wanted)] or kinds

    def plain(self, ref: Ref) -> Ref:
        """Without the words that name categories."""
        own = tuple(q for q in ref.qualities if q in self._graph.names.qualities or not self._categories.modifier(q))
        return ref if own == ref.qualities else ref.model_copy(update={"qualities": own})

    def is_heading(self, ref: Ref, match: Match) -> bool:
        """Whether the thing is only one of many sorts that the reference's noun covers."""
        if match.is_guess or match.distance < MEMBER:
            return False
        by_class = any(kind in match.thing.grades for kind in self._graph.names.named(ref.name or ""))
        return self._is_any(ref) or (bool(self._categories.noun(ref.name or "")) and not by_class)

    def is_sort(self, ref: Ref) -> bool:
        """Whether it picks things by what they are, and not by a colour, state or place that may be unknown."""
        return not (ref.state or ref.at or ref.beside or ref.side or self.plain(ref).qualities)

    def mentions(self, thing: Thing, name: str) -> bool:
        """An "apple pie" has apple in it."""
        label, said = (" ".join(map(words.stem, words.spelling(text)[1])) for text in (thing.label, name))
        return f" {said} " in f" {label} "

    def judge(self, ref: Ref, match: Match, word: str) -> bool | None:
        """Whether a word is true of a thing. None leaves it to the thing's own qualities, or to an assumption."""
        thing, is_quality = match.thing, words.key(word) in self._graph.names.qualities
        is_narrower = (match.distance >= MEMBER and not match.is_guess) or not ref.name
        if self._world.imagined:
            return True if self._categories.modifier(word) else None
        if category := self._categories.modifier(word):
            group = self._graph.names.qualities.get(words.key(word), ("",))[0]
            if is_quality and any(self._graph.names.qualities.get(q, ("",))[0] == group for q in thing.qualities):
                return None
            if grade := self.fit(category, thing):
                self._graded(match, word, grade)
                return True
            if not is_quality and not self._is_denied(category, thing) and self.mentions(thing, word):
                return True
            return False if not is_quality and (is_narrower or self._is_denied(category, thing)) else None
        if is_quality or word.isdigit() or len(word) == 1 or word in thing.grades or self.mentions(thing, word):
            return None
        if is_narrower and self._is_for(thing, word):
            return True
        return False if is_narrower and (ref.count == "all" or self._is_any(ref)) else None

    def _is_denied(self, category: Category, thing: Thing) -> bool:
        return any(self.mentions(thing, word) for word in category.entry.not_labelled)

    def _is_for(self, thing: Thing, word: str) -> bool:
        """ "Measuring tools" and "breakfast food" go by what things are used for."""
        uses = (use for use, _, _ in self._graph.uses(thing.kind)) if thing.kind else ()
        return any(words.stem(word) == words.stem(each) for use in uses for each in use.split())

    def _is_broad(self, name: str) -> bool:
        return all(self._graph.classes[kind].abstract for kind in self._graph.names.named(name))

    def _is_any(self, ref: Ref) -> bool:
        category = self._categories.noun(ref.name or "")
        return ref.name == ANY_THING or bool(category and category.members.get(ANY_THING) == 1)

    def _graded(self, match: Match, word: str, grade: float) -> Match:
        if grade < 1:
            match.assume(f"taken to count as '{word}'", grade)
        return match


def classes_meant(graph: Graph, ref: Ref, others: Sequence[Ref]) -> list[str]:
    """What a detector is to look for: the members of "a snack", and the homes of what the goal puts away."""
    names, categories, name = graph.names, graph.categories, str(ref.name)
    if name == PROPER_PLACE:
        kinds = (graph.classes[kind] for other in others for kind in names.named(other.name or "")[:1])
        return [home for kind in kinds for home in kind.kept_in if ROOM not in graph.classes[home].grades]
    said = map(categories.modifier, ref.qualities) if name == ANY_THING else ()
    category = next(filter(None, said), None if names.named(name) else categories.noun(name))
    members = [kind.name for kind in categories.examples(category)] if category else []
    return members or [names.read(name).kind or name]
