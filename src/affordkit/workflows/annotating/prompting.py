"""Asks a language model which verb goes with an object, by the paper's prompt."""

from collections.abc import Sequence
from functools import lru_cache

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from affordkit.perception.runtime import pretrained

PROMPTS = (
    "Hand me the {}. In other words, give me something to",
    "I need the {}. In other words, give me something to",
    "The {} is used to",
    "You can use a {} to",
)
NEUTRAL = "thing"
DISCOUNT = 0.3
"""How much of a verb's chance with any thing at all is taken off. Without that, every object is "to make"."""


class PromptedVerbs:
    """A causal language model that weighs verbs for an object."""

    def __init__(self, model: str) -> None:
        self._tokenizer = pretrained(AutoTokenizer, model)
        self._model = pretrained(AutoModelForCausalLM, model).eval()
        self.next_word = lru_cache(maxsize=2)(self._next_word)

    def scores(self, name: str, verbs: Sequence[str]) -> list[float]:
        """A verb of several word pieces goes by its first."""
        pieces = [self._tokenizer(f" {verb}", add_special_tokens=False).input_ids[0] for verb in verbs]
        neutral = self.next_word(NEUTRAL)
        scores: list[float] = (self.next_word(name) - DISCOUNT * neutral)[pieces].tolist()
        return scores

    def _next_word(self, name: str) -> torch.Tensor:
        """The mean, over the prompts, of each word piece's log-probability."""
        rows = []
        for prompt in PROMPTS:
            with torch.inference_mode():
                inputs = self._tokenizer(prompt.format(name), return_tensors="pt")
                rows.append(self._model(**inputs, logits_to_keep=1).logits[0, -1].float().log_softmax(-1))
        return torch.stack(rows).mean(0)
