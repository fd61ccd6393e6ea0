"""How well the words of an object's claims fit a goal."""

from dataclasses import dataclass
from functools import lru_cache

from affordkit.knowledge import words
from affordkit.knowledge.facts.terms import stem
from affordkit.ranking.claims import ClaimRole
from affordkit.ranking.phrases import VerbPhrase
from affordkit.ranking.profiles import Profile, WeightedClaim
from affordkit.ranking.query_expansion import ExpandedQuery

VERB_ALONE = 0.4
"""What a use is worth that does the right thing to something else."""
ANY_THEME = 0.4
"""How far a use that names nothing ("cut") covers the thing that the goal names."""
NOUN_ALONE = 0.3
LATER_VERB = 0.6
"""For a use that has the goal's verb elsewhere than at its start."""
NARROWER = 0.8
SHORTEST_IN_COMPOUND = 4
OPPOSING_FROM = 0.5
"""A side effect, or what a distant ancestor or a rare sense does, is not held against a thing."""
UNDERGOING = 0.7
"""For a bare verb, the thing acted on may be what is asked for: something to eat."""


@dataclass(frozen=True, slots=True)
class ClaimMatch:
    """One claim, and how well its words fit the goal."""

    held: WeightedClaim
    fit: float
    """Of the words alone, from 0 to 1."""

    @property
    def strength(self) -> float:
        return self.fit * self.held.weight


@dataclass(frozen=True, slots=True)
class LexicalMatches:
    """Each list has its strongest match first."""

    serving: list[ClaimMatch]
    handling: list[ClaimMatch]
    """Uses that do something else to the same thing."""
    mentioning: list[ClaimMatch]
    denying: list[ClaimMatch]
    opposing: list[ClaimMatch]


def combined(matches: list[ClaimMatch]) -> float:
    """Further matches add less and less, since many are one thing said twice."""
    doubt = 1.0
    for place, match in enumerate(matches[:4], 1):
        doubt *= 1 - 0.8 * match.strength / place
    return 1 - doubt


def _coverage(query: ExpandedQuery, phrase: VerbPhrase) -> float:
    stems = phrase.stems
    literal = sum(share for word, share in query.nouns.items() if word in stems)
    return max(literal, max((query.broader.get(word, 0.0) for word in phrase.nouns), default=0.0))


def _fit(query: ExpandedQuery, phrase: VerbPhrase, verb: float) -> float:
    if query.phrase.stranded and phrase.stranded not in ("", query.phrase.stranded):
        verb *= VERB_ALONE
    if not query.nouns:  # "Eat" asks for what is eaten sooner than for what one eats soup with.
        return verb if phrase.stranded == query.phrase.stranded else verb * NARROWER
    nouns = _coverage(query, phrase)
    alone = VERB_ALONE * query.verb_rarity
    with_verb = alone + (1 - alone) * (nouns if phrase.nouns else ANY_THEME * query.verb_rarity)
    return verb * with_verb + (1 - verb) * NOUN_ALONE * nouns


def shared_deed(query: ExpandedQuery, use: VerbPhrase) -> float:
    """How surely a use does what the goal asks, whatever it does it to."""
    other = () if use.particle == query.phrase.particle else query.phrasal
    leading = max((query.verbs.get(word, 0.0) for word in use.verbs + use.hindered if word not in other), default=0.0)
    later = max((query.verbs.get(word, 0.0) for word in use.nouns if word not in other), default=0.0)
    return max(leading, LATER_VERB * later)


def fit(query: ExpandedQuery, use: VerbPhrase) -> float:
    """How well a use's words fit the goal, from 0 to 1."""
    return _fit(query, use, shared_deed(query, use))


def named_for(query: ExpandedQuery, profile: Profile) -> float:
    """How surely its name has the goal's verb in it, as those of a `spreader` and a `flycatcher` do."""
    if query.phrase.hindered:
        return 0.0
    verb = max((weight for verb, weight in query.verbs.items() if _in_name(verb, profile.name)), default=0.0)
    nouns = sum(share for noun, share in query.nouns.items() if _in_name(noun, profile.name)) if verb else 0.0
    return verb * (VERB_ALONE * query.verb_rarity * (1 - nouns) + nouns if query.nouns else 1.0)


def named_against(query: ExpandedQuery, profile: Profile) -> bool:
    """Its name says that it does the opposite, as that of a `door closer` does."""
    return not query.opposites.isdisjoint(_done_by(profile.name.rpartition(" ")[2]))


def _done_by(noun: str) -> list[str]:
    return [stem(base) for ending in ("er", "or") for base in words.before(ending, noun.removesuffix("s"))]


@lru_cache(maxsize=1 << 16)
def _in_name(verb: str, name: str) -> bool:
    for word in name.split():
        for form in (stem(word), *_done_by(word)):
            if form == verb or (len(verb) >= SHORTEST_IN_COMPOUND and (form.startswith(verb) or form.endswith(verb))):
                return True
    return False


def compare(query: ExpandedQuery, profile: Profile) -> LexicalMatches:
    found = LexicalMatches([], [], [], [], [])
    wanted = (*query.verbs, *query.nouns, *sorted(query.opposites))
    touched = {id(held): held for word in wanted for held in profile.by_stem.get(word, ())}
    for held in touched.values():
        role, phrase = held.claim.role, held.claim.phrase
        leading = max((query.verbs.get(word, 0.0) for word in phrase.verbs), default=0.0)
        if role is ClaimRole.ASSOCIATE:
            mentioned = max((query.verbs.get(word, 0.0) for word in phrase.nouns), default=0.0)
            if mentioned:
                found.mentioning.append(ClaimMatch(held, _fit(query, phrase, mentioned)))
        elif role is ClaimRole.UNDERGOES:
            if leading and not query.nouns and not query.phrase.stranded:
                found.serving.append(ClaimMatch(held, UNDERGOING * leading))
        elif role is ClaimRole.CANNOT:
            # That a thing cannot cut steel says nothing of bread.
            if leading and (not phrase.nouns or _coverage(query, phrase)):
                found.denying.append(ClaimMatch(held, leading))
        elif query.reverses(phrase):
            if held.weight >= OPPOSING_FROM:
                found.opposing.append(ClaimMatch(held, _fit(query, phrase, 1.0)))
        else:
            (found.serving if shared_deed(query, phrase) else found.handling).append(
                ClaimMatch(held, fit(query, phrase))
            )
    for matches in (found.serving, found.handling, found.mentioning, found.denying, found.opposing):
        matches.sort(key=lambda match: -match.strength)
    return found
