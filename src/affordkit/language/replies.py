"""Reads the answer to a question that was asked back, and words the choices of an "or"."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from affordkit.language import grammar
from affordkit.language.cursor import Cursor
from affordkit.language.descriptions import Descriptions
from affordkit.language.discourse import Discourse
from affordkit.language.goals import typed_ref
from affordkit.language.heads import Heads
from affordkit.language.nouns import Nouns
from affordkit.language.premises import Premises
from affordkit.schema.reader import Reply, Unread

_WORDS: grammar.Phrases[Literal["yes", "no", "any", "all"]] = grammar.phrases({
    "yes": "yes, yeah, yep, it is, they are, sure, correct",
    "no": "no, nope, it is not, they are not",
    "any": "any, any one, any of them, either, either one, either of them, whichever, i do not mind, i do not care,"
           "it does not matter, does not matter, you choose, you pick, whichever you like, whatever",
    "all": "both, both of them, all, all of them, them, them all, every one, each",
})  # fmt: skip
_OPENINGS = (("i", "mean"), ("i", "meant"), ("it", "is"), ("number",), ("option",))


def read_reply(tokens: Sequence[str], heads: Heads) -> Reply:
    if word := _WORDS.get(tuple(token for token in tokens if token != ",")):
        return Reply(word=word)
    cursor = Cursor(tokens)
    cursor.take(grammar.DESIRES)
    cursor.position += next((len(o) for o in _OPENINGS if tuple(cursor.next(len(o))) == o), 0)
    said = [word for word in tokens[cursor.position :] if word not in ("the", "one", "option")]
    if len(said) == 1 and (number := _place(said[0])):
        return Reply(number=number)
    for ending in ([], ["one"]):  # "The biggest" and "green" leave their noun out.
        with suppress(Unread):
            if (reply := _described(Cursor([*tokens[cursor.position :], *ending]), Nouns(heads))).ref:
                return reply
    return Reply()


def _place(word: str) -> int | None:
    if word.isdecimal():
        return int(word[:6])
    return -1 if word in ("last", "latter") else 1 if word == "former" else grammar.ORDINALS.get(word)


def _described(cursor: Cursor, nouns: Nouns) -> Reply:
    descriptions = Descriptions(nouns.heads.lexicon, Premises({}, has_scene=False), Discourse(nouns))
    nouns.it = [unnamed := nouns.unnamed()]
    is_denied = cursor.skip("not")
    noun = unnamed if cursor.sees(grammar.PREPOSITIONS) else nouns.phrase(cursor)
    if not noun or not noun.known or noun.purpose:
        return Reply()
    if not noun.name:
        noun.name, noun.grades = unnamed.name, unnamed.grades
    descriptions.attach(descriptions.described(noun), nouns.locating(cursor))
    return Reply(typed_ref(noun), word="no" if is_denied else None) if cursor.done else Reply()


def alternatives(tokens: Sequence[str], position: int, heads: Heads) -> tuple[str, ...]:
    """The two goals of "bring me the apple or the pear", whose "or" is at this position. Empty if it joins no nouns."""
    after = Cursor(tokens, position + 1)
    try:
        if not ((second := Nouns(heads).phrase(after)) and second.known and second.determiner):
            return ()
    except Unread:
        return ()
    start = next((i for i in range(position - 1, 0, -1) if (tokens[i],) in grammar.DETERMINERS), None)
    if start is None:
        return ()
    choices = tokens[start:position], tokens[position + 1 : after.position]
    before = [word for word in tokens[:start] if word != "either"]
    return tuple(" ".join((*before, *choice, *tokens[after.position :])).replace(" ,", ",") for choice in choices)
