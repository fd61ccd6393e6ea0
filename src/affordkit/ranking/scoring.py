"""Weighs the signs for and against an object, and says what they were."""

import json
import math
import re
from dataclasses import dataclass

from affordkit.ranking import lexical_match
from affordkit.ranking.phrases import is_light
from affordkit.ranking.profiles import Profile, WeightedClaim, kind_key
from affordkit.ranking.query_expansion import ExpandedQuery
from affordkit.schema.answer import Candidate, Evidence

# Each sign runs from about 0 to 1, and these are their weights in a score that a logistic curve squeezes into 0 to 1.
WEIGHTS = {
    "bias": -7.0,
    "affords": 2.5,
    "serves": 4.5,
    "handles": 5.0,
    "is named for it": 6.0,
    "undergoes": 2.0,
    "mentions": 2.5,
    "is a tool": 0.7,
    "likeness": 14.0,
    "is expected": 5.0,
    "is acted on": -9.0,
    "is against it": -10.0,
}
# An embedder tells much of what the words and likeness do, and takes over some of their weight.
WEIGHTS_WITH_SIMILARITY = {
    **WEIGHTS,
    "bias": -8.5,
    "serves": 3.0,
    "handles": 7.0,
    "is named for it": 2.5,
    "undergoes": 1.0,
    "mentions": 1.8,
    "is a tool": 1.3,
    "likeness": 7.0,
    "nearness": 18.0,
    "is expected": 4.5,
    "is acted on": -11.0,
}

MEANS = "tool"
"""The class of the core pack, and of WordNet, whose members exist to act on other things."""

SHOWN = 3
SHOWN_FROM = 0.15
SUGGESTED_FROM = 0.3
"""The strength that a single use needs to carry a suggestion."""
RULED_OUT = 0.4
SERVES_ITS_OWN_KIND = 0.15
SAME_MEANING = 0.65
"""The cosine from which a use counts as another wording of the goal."""


@dataclass(frozen=True, slots=True)
class ScoredObject:
    """The signals for and against one object, from which its score and evidence follow."""

    query: ExpandedQuery
    profile: Profile
    words: lexical_match.LexicalMatches
    affording: Candidate | None = None
    likeness: float = 0.0
    nearness: float | None = None
    """None without an embedder."""
    expected: float = 0.0
    """How usual it is for the goal's bare verb to be done to it."""
    reworded: tuple[WeightedClaim, float] | None = None
    """The use that says the goal in other words, and their cosine."""

    @property
    def acted_on(self) -> float:
        """A charger is a device, but it is not what "charge my devices" acts on: it has that very use."""
        if kind_key(self.profile.name) in self.query.acted_on:
            return 1.0
        if self.words.serving and self.words.serving[0].strength >= SERVES_ITS_OWN_KIND:
            return 0.0
        return max((self.profile.kinds.get(kind, 0.0) for kind in self.query.acted_on - {MEANS}), default=0.0)

    @property
    def against(self) -> float:
        """A denial counts unless it is only inherited. An opposite counts as far as it is all that the thing does."""
        best = self.words.serving[0] if self.words.serving else None
        denials = (
            m.fit * m.held.kin.weight
            for m in self.words.denying
            if not best or m.held.kin.weight >= best.held.kin.weight
        )
        opposed, served = lexical_match.combined(self.words.opposing), lexical_match.combined(self.words.serving)
        opposed = max(opposed, SUGGESTED_FROM * lexical_match.named_against(self.query, self.profile))
        return max(0.0, min(1.0, opposed / SUGGESTED_FROM) * (1 - served / opposed) if opposed else 0.0, *denials)

    def signs(self) -> dict[str, float]:
        usual = max((self.profile.kinds.get(kind, 0.0) for kind in self.query.usually_acted_on), default=0.0)
        return {
            "bias": 1.0,
            "affords": (1 + self.affording.score) / 2 if self.affording else 0.0,
            "serves": lexical_match.combined(self.words.serving) * (1 - usual / 2 * bool(self.query.phrase.stranded)),
            "undergoes": 0.0 if self.query.phrase.stranded else usual,
            "handles": lexical_match.combined(self.words.handling),
            "mentions": lexical_match.combined(self.words.mentioning),
            "is named for it": lexical_match.named_for(self.query, self.profile),
            "likeness": math.sqrt(self.likeness),
            "is a tool": self.profile.kinds.get(MEANS, 0.0) if self.query.nouns or self.query.phrase.stranded else 0.0,
            "nearness": self.nearness or 0.0,
            "is expected": self.expected,
            "is acted on": 0.0 if self.affording else self.acted_on,
            "is against it": 0.0 if self.affording else self.against,
        }

    def score(self) -> float:
        signs, weights = self.signs(), WEIGHTS if self.nearness is None else WEIGHTS_WITH_SIMILARITY
        return 1 / (1 + math.exp(-sum(weight * signs[name] for name, weight in weights.items()) / 2))

    def backing(self) -> float:
        """The strength of the best use that says it does this, in any words; 0 if it is ruled out."""
        if self.against > RULED_OUT or self.acted_on > RULED_OUT:
            return 0.0
        if self.reworded:
            return self.reworded[1]
        led = (m for m in self.words.serving if not self.query.verbs.keys().isdisjoint(_deeds(m.held)))
        return next((match.strength for match in led), 0.0)

    def evidence(self, model: str) -> tuple[Evidence, ...]:
        found = list(self.affording.evidence) if self.affording else []
        shown = [match for match in self.words.serving[:SHOWN] if match.strength >= SHOWN_FROM]
        for match in shown or [match for match in self.words.mentioning[:1] if match.strength >= SHOWN_FROM]:
            found += _told(match.held)
        if not found and lexical_match.named_for(self.query, self.profile):
            found.append(Evidence(source="name", text=f"'{self.profile.name}' is named for what the goal asks"))
        if not found and self.likeness >= SHOWN_FROM:
            text = f"{self.profile.name} is like things whose uses have the goal's words (cosine {self.likeness:.2f})"
            found.append(Evidence(source="packs", text=text))
        if self.reworded:
            use, cosine = self.reworded
            text = f"'{use.claim.text}' is near the goal in meaning (cosine {cosine:.2f})"
            found += [*_told(use), Evidence(source=f"similarity {model}", text=text)]
        elif self.nearness and self.nearness >= SHOWN_FROM:
            text = f"what is known of {self.profile.name} is near the goal in meaning (cosine {self.nearness:.2f})"
            found.append(Evidence(source=f"similarity {model}", text=text))
        if self.expected >= SHOWN_FROM:
            text = f"it is usual to {self.query.text} such a thing as {self.profile.name}"
            found.append(Evidence(source="packs", text=text))
        if self.against and not self.affording:
            for match in (*self.words.denying, *self.words.opposing)[:1]:
                found.append(Evidence(source=match.held.claim.source, text=f"against: {match.held.claim.sentence}"))
        if self.acted_on and not self.affording:
            found.append(Evidence(source="goal", text=f"against: {self.profile.name} is what the goal acts on"))
        return tuple(dict.fromkeys(found))


def _deeds(held: WeightedClaim) -> tuple[str, ...]:
    """The words that say what a use does. After a light verb, any of them may: keep it *cold*."""
    use = held.claim.phrase
    return use.stems if all(map(is_light, use.verbs)) else use.verbs + use.hindered


def _told(held: WeightedClaim) -> list[Evidence]:
    return [*held.kin.path, Evidence(source=held.claim.source, text=held.claim.sentence)]


def pack_line(name: str, parent: str) -> str:
    """The entry, under `objects:`, that files a thing under a class."""
    name, parent = (
        text if re.fullmatch(r"[a-z][a-z ]*", text) and text not in ("true", "false", "null") else json.dumps(text)
        for text in (name, parent)
    )
    return f"{name}: {{is_a: {parent}}}"
