"""Mends slips of the finger. A real word is never changed: "block the door" must not become "lock the door"."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache, cached_property

from affordkit.knowledge import words
from affordkit.knowledge.cache import compiled
from affordkit.language import grammar
from affordkit.language.lexicon import Lexicon

_COMMON = 100


@cache
def _english() -> Counter[str]:
    """How common each word is. The library takes several times as long to load its list as the cache does."""

    def listed() -> Counter[str]:
        from spellchecker import SpellChecker

        return Counter(SpellChecker().word_frequency.dictionary)

    return compiled("english", listed)


class Speller:
    """Corrects a word to the one known word that it could be a slip for."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def mended(self, tokens: Sequence[str], scene_words: Collection[str]) -> list[str]:
        around = zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False)
        return [self._mended(before, word, following, scene_words) for before, word, following in around]

    def _mended(self, before: str, word: str, following: str, scene_words: Collection[str]) -> str:
        lexicon = self._lexicon
        if len(word) < 3 or not word.isalpha() or word in scene_words or lexicon.is_plainly_known(word):
            return word
        forms = (*words.bases(word), *words.before("er", word))
        if any(form in lexicon.vocabulary or form in scene_words for form in forms) and not self._is_bad_ending(word):
            return word
        near = self._near(word, scene_words)
        near = [f for f in near if f in scene_words or sorted(f) == sorted(word) or self._goes_before(f, following)]
        # The word list holds rarities too. One of those is a slip, unless it may be a command or would become one.
        may_command = before in ("", "to") or any(map(self._senses, near))
        is_rare = bool(near) and _english()[word] < _COMMON and not may_command
        if not near or (word in _english() and not is_rare):
            return word
        near = [form for form in near if form in _english() or form in scene_words] or near
        near = [form for form in near if not before and lexicon.verb(form)] or near
        # If it could be either of two commands or states, a guess could give the opposite of the goal.
        if len({tuple(senses) for form in near if (senses := self._senses(form))}) > 1:
            swapped = [form for form in near if sorted(form) == sorted(word)]
            return swapped[0] if len(swapped) == 1 else word
        return max(near, key=lambda f: (f in scene_words, sorted(f) == sorted(word), _english()[f], f))

    def _goes_before(self, word: str, following: str) -> bool:
        """A "torx screwdriver" is no torn one, and a "firewire cable" no firework."""
        lexicon = self._lexicon
        noun = lexicon.noun([following]) if following and following not in grammar.BOUNDARIES else None
        if not noun or word in lexicon.names.qualities or lexicon.noun([word, following]) or word in lexicon.commands:
            return True
        if senses := lexicon.adjective([word]):
            grades = lexicon.grades(noun[0])
            return any(lexicon.graph.can(s.state, value, g) for s in senses for value in (True, False) for g in grades)
        return not lexicon.noun([word]) or following in (*lexicon.names.portions, *lexicon.graph.regions)

    def _is_bad_ending(self, word: str) -> bool:
        """`knifeing` has a known stem, but nothing would read it."""
        lexicon = self._lexicon
        readable = word in lexicon.vocabulary or lexicon.verb(word) or lexicon.adjective([word])
        return not (readable or any(single in lexicon.vocabulary for single in words.singulars(word)))

    def _senses(self, word: str) -> list[object]:
        return [*(self._lexicon.verb(word).get(()) or self._lexicon.verb(word) or self._lexicon.adjective([word]))]

    def _near(self, word: str, scene_words: Collection[str]) -> list[str]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        # The first letter must stand, or be swapped with the second: a changed start can be a negating prefix.
        starts = self._by_start.get(word[0], []) + [
            form for form in self._by_start.get(word[1], ()) if form[1:2] == word[0]
        ]
        choices = starts + [form for form in scene_words if form[0] == word[0]]
        found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=2 if len(word) > 7 else 1, limit=None)
        nearest = sorted({form for form, distance, _ in found if distance == found[0][1]})
        return [form for form in nearest if len(word) > 3 or sorted(form) == sorted(word) or len(form) > len(word)]

    @cached_property
    def _by_start(self) -> dict[str, list[str]]:
        lexicon = self._lexicon
        forms = set(lexicon.vocabulary) | {f"{word}s" for word in lexicon.vocabulary if word in lexicon.names.classes}
        forms |= {verb.removesuffix("e") + ending for verb in lexicon.commands for ending in ("ed", "ing")}
        index: dict[str, list[str]] = {}
        for form in sorted(forms):
            index.setdefault(form[0], []).append(form)
        return index
