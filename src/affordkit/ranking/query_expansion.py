"""A goal, widened by what packs and facts know of its words: their synonyms, their opposites and their kinds."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rapidfuzz import fuzz, process

from affordkit.knowledge import words
from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.facts.terms import stem
from affordkit.knowledge.graph import PLACE_STATES, Graph
from affordkit.ranking import phrases
from affordkit.ranking.phrases import VerbPhrase
from affordkit.ranking.profiles import CACHED, INHERITED, SLIP_FROM, Profile, Profiles, kind_key
from affordkit.schema.fact import Fact

SYNONYM = 0.7
ONE_OF_ITS_SENSES = 0.3
BROADER_VERB = 0.5
CLOSE_ENOUGH_TO_REVERSE = 0.5
MANY_WAYS = 0.3
_OPPOSITE_PARTICLES = ({"on", "off"}, {"up", "down"}, {"together", "apart"})

Setting = tuple[str, bool]
"""A state and its value."""


@dataclass(frozen=True, slots=True, eq=False)
class ExpandedQuery:
    """A goal's words, with their weighted synonyms, opposites and broader terms."""

    text: str
    phrase: VerbPhrase
    verbs: dict[str, float]
    """The stems that say what is to be done, each with how surely it does."""
    opposites: frozenset[str]
    nouns: dict[str, float]
    """Its other stems, each with its share of their meaning."""
    broader: dict[str, float]
    """Stems for what the thing acted on is a kind of."""
    acted_on: frozenset[str]
    """The `kind_key` of the thing acted on."""
    usually_acted_on: frozenset[str]
    """Where the goal names no such thing: what the packs' uses do this to."""
    verb_rarity: float
    phrasal: frozenset[str]
    """Its verbs that mean this only with its particle: to put out is not to put."""

    def reverses(self, phrase: VerbPhrase) -> bool:
        """Whether a use says the opposite of the goal."""
        said = (*phrase.verbs, *(phrase.nouns if all(map(phrases.is_light, phrase.verbs)) else ()), *phrase.hindered)
        for word in said:
            is_deed = self.verbs.get(word, 0.0) >= CLOSE_ENOUGH_TO_REVERSE
            if is_deed and (word in phrase.hindered) != (word in self.phrase.hindered):
                return True
        if any(word in self.verbs for word in said):
            return {phrase.particle, self.phrase.particle} in _OPPOSITE_PARTICLES
        # A particle makes another verb of it: to soak is the opposite of to dry, and to soak up is not.
        return not phrase.particle and any(word in self.opposites and word not in phrase.hindered for word in said)


class QueryExpander:
    """For one graph and one state of the facts."""

    def __init__(self, graph: Graph, facts: FactStore | None, profiles: Profiles) -> None:
        self._graph, self._facts, self._profiles = graph, facts, profiles
        self.of = lru_cache(CACHED)(self._expand)
        self.users: dict[str, list[tuple[str, str]]] = {}
        """For each stem, the uses that have it, each with its class or trait."""
        self._spread: Counter[str] = Counter()
        holders = [(name, holder.uses) for group in (graph.classes, graph.traits) for name, holder in group.items()]
        for name, uses in holders:
            self._spread.update({word for use in uses for word in phrases.read(use).stems})
            for use in uses:
                for word in set(phrases.read(use).stems):
                    self.users.setdefault(word, []).append((use, name))
        self._holders = len(holders) + 1
        self._verbs: dict[Setting, list[VerbPhrase]] = {}
        self._adjectives: dict[Setting, set[str]] = {}
        for name, state in graph.states.items():
            if name not in PLACE_STATES:
                for value, verbs, names in (
                    (True, state.verbs, (name, *state.names)),
                    (False, state.undo, state.opposites),
                ):
                    self._verbs[name, value] = [phrases.read(verb) for verb in verbs]
                    single = (phrases.content(word) for word in names if " " not in word)
                    self._adjectives[name, value] = {word for stems in single for word in stems}

    def _rarity(self, word: str) -> float:
        """From near 0 for a word in every class's uses, to 1 for one in none."""
        return 1 - math.log1p(self._spread[word]) / math.log1p(self._holders)

    def _settings(self, verb: str, particle: str) -> list[Setting]:
        """The states that a verb asks for. With a particle that no state lists, those of the bare verb."""
        for wanted in dict.fromkeys((particle, "")):
            found = [
                setting
                for setting, listed in self._verbs.items()
                if any(each.stems == (verb,) and each.particle == wanted for each in listed)
                or (not wanted and verb in self._adjectives[setting])
            ]
            if found:
                return found
        return []

    def _words_for(self, settings: Iterable[Setting]) -> set[str]:
        found = set()
        for setting in settings:
            found |= {
                each.verbs[0] for each in self._verbs.get(setting, ()) if len(each.stems) == 1 and not each.particle
            }
            found |= self._adjectives.get(setting, set())
        return found

    def _entailed(self, setting: Setting, acted_on: Profile | None) -> Iterator[tuple[Setting, bool]]:
        """What many of the ways to a state need or leave true of the same thing, and whether it is an effect."""
        kinds = [self._graph.classes[name].grades for name in (acted_on.classes if acted_on else ())]
        ways = [way for grades in kinds for way in self._graph.achievers(*setting, grades)]
        ways = ways or list(self._graph.all_achievers(*setting))
        found = Counter(
            ((each.state, each.value), each in way.affordance.outcomes[0].effects)
            for way in ways
            for each in (*way.affordance.needs, *way.affordance.outcomes[0].effects)
            if each.role == way.effect.role and each.state != setting[0] and not each.other
        )
        return (entailed for entailed, count in found.items() if count >= MANY_WAYS * len(ways))

    def _sureness(self, setting: Setting, verb: str, acted_on: Profile | None) -> float:
        """How surely a verb means this state. To "pull" is to uproot only where a weed is pulled."""
        classes = self._graph.classes
        if acted_on and any(self._graph.can(*setting, classes[name].grades) for name in acted_on.classes):
            return 1.0
        leads = verb in self._adjectives[setting] or any(each.stems == (verb,) for each in self._verbs[setting][:1])
        return 1.0 if leads else ONE_OF_ITS_SENSES

    def _widened(self, word: str, particle: str, acted_on: Profile | None) -> tuple[dict[str, float], set[str]]:
        """The stems that mean much the same as a verb or an adjective, each with how nearly, and its opposites."""
        graph, verb = self._graph, stem(word)
        settings = self._settings(verb, particle)
        sure = {setting: self._sureness(setting, verb, acted_on) for setting in settings}
        is_phrasal = self._is_phrasal(verb, particle)
        settings = [setting for setting in settings if is_phrasal or sure[setting] == max(sure.values())]
        entailed = [each for setting in settings for each in self._entailed(setting, acted_on)]
        contrary = [(state, not value) for state, value in (*settings, *(setting for setting, _ in entailed))]
        contrary += [(other, True) for state, value in settings if value for other in graph.states[state].excludes]
        if not any(self._verbs[setting] for setting in settings):  # No verb makes it accessible, but opening does.
            sure |= {setting: 1.0 for setting, is_effect in entailed if is_effect}
        skills = {graph.verb_names[form] for form in words.bases(word) if form in graph.verb_names and not is_phrasal}
        same = {stem(name) for name, skill in graph.verb_names.items() if skill in skills and " " not in name}
        alike = {
            other: SYNONYM * sure[setting]
            for setting in sorted(sure, key=sure.__getitem__)
            for other in sorted(self._words_for([setting]))
        }
        alike |= dict.fromkeys(sorted(same), SYNONYM)
        unlike = {*self._words_for(contrary), stem(f"un{word}"), stem(word.removeprefix("un"))}
        for fact in next(filter(None, (self._verb_facts(form, verb) for form in words.bases(word)[::-1])), []):
            other = phrases.read(fact.object)
            if len(other.stems) != 1 or other.particle or phrases.is_light(other.stems[0]):
                continue
            if fact.relation == "Antonym":
                unlike.add(other.stems[0])
            else:
                nearness = SYNONYM * fact.weight * (INHERITED if fact.relation == "Synonym" else BROADER_VERB)
                alike[other.stems[0]] = max(nearness, alike.get(other.stems[0], 0.0))
        return alike, unlike - {verb}

    def _is_phrasal(self, verb: str, particle: str) -> bool:
        """Whether the two name a state together, as "put out" does."""
        listed = (each for phrasings in self._verbs.values() for each in phrasings)
        return bool(particle) and any(each.stems == (verb,) and each.particle == particle for each in listed)

    def _deeds(self, phrase: VerbPhrase) -> list[str]:
        """The stems that say what is to happen, or not to."""
        said = [verb for verb in phrase.verbs if not phrases.is_light(verb) or self._is_phrasal(verb, phrase.particle)]
        if phrase.hindered and (not said or phrases.is_hindering(said[0])):  # "Keep it from closing".
            return list(phrase.hindered)
        return said or [word for word in phrase.nouns[-1:] if self._settings(word, "")]  # "Make it dry".

    def _expand(self, goal: str) -> ExpandedQuery:
        text = " ".join(map(self._respelled, phrases.core(goal).split()))
        phrase = phrases.read(text)
        spelled = {stem(word): word for word in text.split()}
        said = self._deeds(phrase)
        theme = " ".join(word for word in phrase.theme_text.split() if stem(word) not in said)
        profile = self._profiles.of(theme) if theme else None
        verbs: dict[str, float] = {}
        opposites: set[str] = set()
        for verb in said:
            alike, unlike = self._widened(spelled[verb], phrase.particle, profile)
            if verb in phrase.hindered:
                opposites |= alike.keys()
            else:
                verbs |= alike
                opposites |= unlike
        verbs |= dict.fromkeys(said or phrase.verbs, 1.0)
        nouns = {word: self._rarity(word) for word in phrase.nouns if word not in said}
        acted_on = set()
        broader: dict[str, float] = {}
        if profile:
            broader = {kind: weight * SYNONYM for kind, weight in profile.kinds.items()}
            if said or not any(map(phrases.is_fetching, phrase.verbs)):  # What is fetched is what is wanted.
                named = (name for name, kin in profile.classes.items() if not kin.path)
                acted_on = {kind_key(name) for name in (theme, theme.split()[-1], *named)}
        return ExpandedQuery(
            text=text,
            phrase=phrase,
            verbs=verbs,
            opposites=frozenset(opposites - verbs.keys()),
            nouns={word: rarity / sum(nouns.values()) for word, rarity in nouns.items()},
            broader=broader,
            acted_on=frozenset(acted_on),
            usually_acted_on=frozenset(() if nouns else self._themes(verbs)),
            verb_rarity=max((self._rarity(verb) for verb in said), default=0.0),
            phrasal=frozenset(
                verb for verb in said if self._is_phrasal(verb, phrase.particle) and phrases.is_light(verb)
            ),
        )

    def _themes(self, verbs: dict[str, float]) -> Iterator[str]:
        for use in (phrases.read(use) for verb in verbs for use, _ in self.users.get(verb, ())):
            if use.theme and verbs.get(use.verbs[0], 0.0) >= SYNONYM:
                for name in (self._graph.names.read(use.theme_text).kind, use.theme_text.split()[-1]):
                    if name:
                        yield kind_key(name)

    def _respelled(self, word: str) -> str:
        """A longer word that nothing knows, as the packs' word that it is a slip for."""
        if len(word) < 6 or self.knows(word):
            return word
        close = process.extractOne(word, self._vocabulary, scorer=fuzz.ratio, score_cutoff=SLIP_FROM)
        return close[0] if close and close[0][0] == word[0] and not word.endswith(close[0]) else word

    @cached_property
    def _vocabulary(self) -> list[str]:
        texts = [*self._graph.classes, *(use for pairs in self.users.values() for use, _ in pairs)]
        return sorted({word for text in set(texts) for word in text.split()})

    def knows(self, word: str) -> bool:
        """Whether it is a word of grammar, of the packs or of the facts."""
        return bool(
            not phrases.content(word)
            or stem(word) in self.users
            or self._settings(stem(word), "")
            or self._graph.names.named(word)
            or (self._facts and self._facts.mentions(word))
        )

    def _verb_facts(self, form: str, verb: str) -> list[Fact]:
        if not self._facts or stem(form) != verb:
            return []
        found = self._facts.stating(form, ("Synonym", "MannerOf", "Antonym"))
        return [fact for fact in found if fact.source == "wordnet" and fact.sense.startswith("v")]
