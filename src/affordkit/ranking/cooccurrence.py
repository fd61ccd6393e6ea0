"""Likeness with no model: a word is known by the classes whose uses have it, and an object by how like those it is.

No pack says that a mug heats soup, but what does is a watertight, food-safe vessel from the kitchen, and so is a mug.
"""

import math
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from affordkit.knowledge.facts.terms import stem
from affordkit.knowledge.graph import Graph
from affordkit.ranking import phrases
from affordkit.ranking.claims import ClaimRole
from affordkit.ranking.profiles import CACHED, Profile
from affordkit.ranking.query_expansion import ExpandedQuery

Vector = dict[str, float]

USES = 24
SHORTEST_PART = 4
FEATURES_PER_WORD = 200
SECOND_HAND = 0.5
"""The weight of an inherited use, of uses that come from facts, and of the company that a name keeps."""
THEME = 0.5
"""The weight of a goal's nouns beside its verbs. They draw in mere associates: firewood, for putting out a fire."""
TYPICAL = 0.06
"""The likeness of a thing of which nothing is known. It is a better guess than one known to be for something else."""


def _unit(vector: Vector) -> Vector:
    length = math.sqrt(sum(value * value for value in vector.values())) or 1.0
    return {feature: value / length for feature, value in vector.items()}


def _sum(terms: Iterable[tuple[Vector, float]]) -> Vector:
    total: Vector = {}
    for vector, weight in terms:
        for feature, value in vector.items():
            total[feature] = total.get(feature, 0.0) + weight * value
    return total


class CooccurrenceModel:
    """Scores objects by the words that occur in the uses of classes like them."""

    def __init__(self, graph: Graph) -> None:
        self._fakes = graph.names.fakes
        self._features: dict[str, Vector] = {}
        self._having: dict[str, Vector] = {}
        for name, known in graph.classes.items():
            said = dict.fromkeys((word for each in (name, *known.names) for word in phrases.content(each)), 1.0)
            for use, holder, grade in graph.uses(known):
                for word in phrases.read(use).stems:
                    said[word] = max(said.get(word, 0.0), 1.0 if holder == name else grade * SECOND_HAND)
            for word, weight in said.items():
                self._having.setdefault(word, {})[name] = weight
            self._features[name] = {
                **said,
                **{f"is {key}": grade for key, grade in known.grades.items()},
                f"in {known.provenance.pack}": 1.0,
            }
        spread = Counter(feature for features in self._features.values() for feature in features)
        self._rarity = {feature: math.log(len(graph.classes) / count) for feature, count in spread.items()}
        self._class = lru_cache(None)(lambda name: self._weighed(self._features[name]))
        self._word = lru_cache(CACHED)(self._word_vector)
        self._object = lru_cache(CACHED)(self._object_vector)

    def _weighed(self, features: Vector) -> Vector:
        return _unit({name: value * self._rarity[name] for name, value in features.items() if name in self._rarity})

    def _word_vector(self, word: str) -> Vector:
        total = _sum((self._class(name), weight) for name, weight in self._having.get(word, {}).items())
        return _unit(dict(sorted(total.items(), key=lambda item: (-item[1], item[0]))[:FEATURES_PER_WORD]))

    def _parts(self, word: str) -> tuple[str, ...]:
        """Its stem or, where no pack has that, the known stems at its two ends: `fish` and `pond`, in `fishpond`."""
        whole = phrases.content(word)
        if not whole or whole[0] in self._having:
            return whole
        cuts = range(len(word) - 2, SHORTEST_PART - 1, -1)
        ends = ((stem(word[:cut]) for cut in cuts), (stem(word[-cut:]) for cut in cuts))
        return tuple(found for end in ends if (found := next(filter(self._having.__contains__, end), None)))

    def _object_vector(self, profile: Profile) -> Vector:
        uses = [held for held in profile.held if held.claim.role is ClaimRole.DOES][:USES]
        said = _sum((dict.fromkeys(held.claim.phrase.stems, 1.0), held.weight) for held in uses)
        classes = _sum((self._class(name), kin.weight) for name, kin in profile.classes.items())
        is_fake = not self._fakes.isdisjoint(profile.name.split()[:-1])
        in_name = (part for word in profile.name.split() for part in self._parts(word) if not is_fake)
        named = _sum((self._word(word), 1.0) for word in in_name)
        return _unit(_sum([(_unit(classes), 1.0), (self._weighed(said), SECOND_HAND), (_unit(named), SECOND_HAND)]))

    def likeness(self, query: ExpandedQuery, profiles: Iterable[Profile]) -> list[float]:
        """For each object, a cosine from 0 to 1."""
        words = {**{noun: share * THEME for noun, share in query.nouns.items()}, **query.verbs}
        words |= dict.fromkeys(query.phrasal, 0.0)
        goal = _unit(_sum((self._word(word), weight * self._rarity.get(word, 0.0)) for word, weight in words.items()))
        return [
            math.fsum(vector[name] * goal[name] for name in vector.keys() & goal.keys())
            if vector or not goal
            else TYPICAL
            for vector in map(self._object, profiles)
        ]
