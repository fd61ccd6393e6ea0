"""A transformers chat model in this process, held to the schema token by token."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from affordkit.knowledge.hub import from_pretrained
from affordkit.schema.draft import LanguageModelError, Message, Reply
from affordkit.schema.errors import first_line, needs_extra

with needs_extra("draft-local"):
    import llguidance
    import llguidance.hf
    import torch
    import transformers

_LAYOUT = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
"""Fixed white space: a small model would otherwise spend its tokens on blank lines."""


class LocalModel:
    """A chat model of Transformers in this process, held to the schema token by token."""

    def __init__(self, model: str, *, device: str | None = None, max_tokens: int = 2000) -> None:
        """`model` is a name on the Hugging Face hub, or a folder."""
        folder = Path(model).expanduser()
        source = str(folder) if folder.is_dir() else model
        self.name, self._max_tokens = folder.resolve().name if folder.is_dir() else model, max_tokens
        try:
            place = torch.device(device or ("cuda" if torch.cuda.is_available() else "cpu"))
            self._tokenizer = from_pretrained(transformers.AutoTokenizer, source)
            dtype = "float32" if place.type == "cpu" else "auto"
            self._model = from_pretrained(transformers.AutoModelForCausalLM, source, dtype=dtype).to(place)
            if not self._tokenizer.chat_template:
                raise ValueError("it is not a chat model")
            self._tokens = llguidance.hf.from_tokenizer(self._tokenizer, n_vocab=self._model.config.vocab_size)
        except (OSError, ValueError, RuntimeError, AssertionError) as error:
            mend = "Give a chat model's name on the Hugging Face hub or its folder, or a server's --llm-url"
            raise LanguageModelError(f"the model '{model}' cannot be loaded: {first_line(error)}. {mend}") from None

    def complete(self, messages: Sequence[Message], *, schema: Mapping[str, Any]) -> Reply:
        grammar = llguidance.LLMatcher.grammar_from_json_schema({**schema, "x-guidance": _LAYOUT})
        matcher = llguidance.LLMatcher(self._tokens, grammar)
        chat = [message.model_dump() for message in messages]
        inputs = self._tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt").input_ids
        room = getattr(self._model.config, "max_position_embeddings", 1 << 20) - inputs.shape[1]
        written: list[int] = []

        def held_to_schema(_: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
            allowed = torch.frombuffer(bytearray(matcher.compute_logit_bias()), dtype=torch.uint8)
            return logits.masked_fill(allowed[: logits.shape[1]].to(logits.device) == 0, -torch.inf)

        def is_whole(tokens: torch.Tensor, _: torch.Tensor) -> torch.Tensor:
            written.append(int(tokens[0, -1]))
            matcher.consume_token(written[-1])
            return torch.tensor([matcher.is_stopped()], device=tokens.device)

        if (most := min(self._max_tokens, room)) > 0:
            self._model.generate(
                inputs := inputs.to(self._model.device),
                attention_mask=torch.ones_like(inputs),
                do_sample=False,
                repetition_penalty=1.0,
                max_new_tokens=most,
                logits_processor=[held_to_schema],
                stopping_criteria=[is_whole],
            )
        if matcher.is_error():
            raise LanguageModelError(f"the model '{self.name}' cannot be held to the schema: {matcher.get_error()}")
        return Reply(text=self._tokenizer.decode(written, skip_special_tokens=True), complete=matcher.is_stopped())
