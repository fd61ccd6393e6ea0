"""What a bare verb leads one to expect: a language model fills the blank in "you can install the ___".

One word tells a sentence model too little, and no source lists what is usually installed, carried or pushed.
"""

import threading
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from affordkit.ranking.models import for_short_texts, loading
from affordkit.ranking.profiles import Profile
from affordkit.ranking.query_expansion import ExpandedQuery
from affordkit.ranking.vectors import KeptVectors

FRAMES = ("you can {} the [MASK].", "a [MASK] is used to {}.", "a [MASK] is something that you {}.")
PLAIN_VERBS = (
    "use",
    "make",
    "see",
    "get",
    "take",
    "put",
    "find",
    "move",
    "keep",
    "bring",
    "buy",
    "hold",
    "cut",
    "open",
)
DISCOUNT = 0.8
"""How much of a word's likelihood after any plain verb is taken out. Left in, it favours common words."""
TYPICAL, SCALE = -2.5, 10.0
"""What is left of the log probability of an unrelated noun, and how much more makes a whole sign."""
REMEMBERED_VERBS = 256


class BlankFiller:
    """A masked language model of BERT's family that is on this machine. It loads on first use."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name, self._folder = name, folder
        self._lock = threading.Lock()

    @cached_property
    def words(self) -> dict[str, int]:
        return {word: n for n, word in enumerate((self._folder / "vocab.txt").read_text("utf-8").splitlines())}

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        with loading(self.name) as folder:
            from transformers import AutoModelForMaskedLM, AutoTokenizer

            model = for_short_texts(AutoModelForMaskedLM.from_pretrained(folder, use_safetensors=True))
            return AutoTokenizer.from_pretrained(folder), model

    def embed(self, texts: Sequence[str]) -> Any:
        """For each verb, the mean log probability over the frames of each of `words`."""
        with self._lock:
            tokenizer, model = self._loaded
            rows = []
            for verb in texts:
                tokens = tokenizer([frame.format(verb) for frame in FRAMES], padding=True, return_tensors="pt")
                blanks = model(**tokens).logits[tokens["input_ids"] == tokenizer.mask_token_id]
                rows.append(blanks.log_softmax(-1).mean(0).numpy())
            return np.array(rows)


class Expectations:
    """Scores objects by how likely a language model finds them after a verb."""

    def __init__(self, filler: BlankFiller, kept_in: Path) -> None:
        self._filler, self._kept = filler, KeptVectors(filler, kept_in)
        self._after = lru_cache(REMEMBERED_VERBS)(self._signs)

    @cached_property
    def _after_any_verb(self) -> Any:
        return np.log(np.exp(self._kept.embed(PLAIN_VERBS)).mean(0))

    def _signs(self, verb: str) -> Any:
        return (self._kept.embed_unkept(verb) - DISCOUNT * self._after_any_verb - TYPICAL) / SCALE

    def of(self, query: ExpandedQuery, profiles: Sequence[Profile]) -> list[float]:
        """For each object, a sign that is 0 where the goal is no bare verb or the model lacks the object's words."""
        if not query.text.isalpha():
            return [0.0] * len(profiles)
        return [self._expected(self._after(query.text), profile) for profile in profiles]

    def _expected(self, signs: Any, profile: Profile) -> float:
        """Its own head noun counts for more than all that it is a kind of."""
        known = self._filler.words
        weights = {head: w**2 for kind, w in profile.kinds.items() if (head := kind.rpartition(" ")[2]) in known}
        if (own := profile.name.rpartition(" ")[2]) in known:
            weights[own] = 1 + sum(weights.values())
        return sum(float(signs[known[word]]) * w for word, w in weights.items()) / (sum(weights.values()) or 1.0)
