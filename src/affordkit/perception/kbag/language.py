"""BERT, on the instruction and on the knowledge."""

from collections.abc import Sequence
from functools import lru_cache

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from affordkit.perception.kbag.attention import Words
from affordkit.perception.kbag.pretrained import loading

MAX_TOKENS = 96
REMEMBERED_TEXTS = 4096


class TextEncoder(nn.Module):
    """Encodes instructions and sentences of knowledge."""

    def __init__(self, source: str, *, frozen: bool) -> None:
        super().__init__()
        with loading(source):
            self.tokenizer = AutoTokenizer.from_pretrained(source, trust_remote_code=False)
            self.model = AutoModel.from_pretrained(
                source, dtype=torch.float32, use_safetensors=True, trust_remote_code=False
            )
        self.channels: int = self.model.config.hidden_size
        self.frozen = frozen
        self.requires_grad_(not frozen)
        self._remembered = lru_cache(REMEMBERED_TEXTS)(self._alone)

    def forward(self, texts: Sequence[str]) -> Words:
        if not self.frozen:
            return self._encode(texts)
        each = [self._remembered(text) for text in texts]
        present = [torch.ones(len(tokens), dtype=torch.bool, device=tokens.device) for tokens in each]
        return Words(pad_sequence(each, batch_first=True), pad_sequence(present, batch_first=True))

    def _alone(self, text: str) -> Tensor:
        with torch.no_grad(), torch.autocast(self.model.device.type, enabled=False):
            return self._encode([text]).features[0]

    def _encode(self, texts: Sequence[str]) -> Words:
        tokens = self.tokenizer(list(texts), padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
        tokens = tokens.to(self.model.device)
        return Words(self.model(**tokens).last_hidden_state, tokens["attention_mask"].bool())
