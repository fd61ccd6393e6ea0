"""How names are filed, so that `Toilet Paper`, `toilet-paper` and `toiletpaper` meet."""

import re
from functools import lru_cache
from importlib.resources import files

from affordkit.knowledge import words

_LISTED = files(__package__).joinpath("plural_words.txt").read_text(encoding="utf-8").splitlines()
PLURAL_WORDS = frozenset(line for line in _LISTED if not line.startswith("#"))
WORD = re.compile(r"[^\W_]+")

_ARTICLE = re.compile(r"^\s*(?:an?|the|some|my|your)\s+(?=\S)", re.IGNORECASE)
_INFLECTED = re.compile(r"(\w*[aeiouy]\w+|\w+[aeiouy])(ing|ed)")
_SHORT = re.compile(r"[^aeiou]*[aeiouy][^aeiouwxy]")
"""One short syllable, which a silent e tells from another word."""
_DOUBLED_L = re.compile(r"[aeiou][^aeiou]+ell$")
"""As in `labelling` and `shovelled`, but not `spelling`."""
_IRREGULAR_FORMS = """
    ate:eat eaten:eat worn:wear held:hold written:write drunk:drink ridden:ride driven:drive thrown:throw made:make
    kept:keep hung:hang dug:dig fed:feed grown:grow drawn:draw blown:blow sewn:sew swept:sweep caught:catch
    bought:buy sold:sell built:build broken:break frozen:freeze taken:take sat:sit slept:sleep flown:fly
    tying:tie untying:untie lying:lie knives:knife shelves:shelf loaves:loaf teeth:tooth feet:foot children:child"""
_IRREGULAR = dict(pair.split(":") for pair in _IRREGULAR_FORMS.split())


def key(term: str) -> str:
    """`words.key`, with a short cut for the millions of plain terms in a dump."""
    plain = term.replace(" ", "")
    return plain.lower() if plain.isascii() and plain.isalnum() else words.key(term)


def without_article(name: str) -> str:
    return _ARTICLE.sub("", name)


def plurals(word: str) -> list[str]:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return [word + "es"]
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return [word[:-1] + "ies"]
    if word.endswith(("lf", "af", "rf", "ife")):
        return [word + "s", word.removesuffix("e")[:-1] + "ves"]
    return [word + "s", word + "es"] if word.endswith(("to", "go")) else [word + "s"]


def singulars(word: str) -> list[str]:
    """Every word of which this could be the regular plural."""
    guesses = (word[:-1], word[:-2], word[:-3] + "y", word[:-3] + "f", word[:-3] + "fe")
    return [guess for guess in guesses if len(guess) > 2 and word in plurals(guess)]


def both_numbers(name: str) -> list[str]:
    """A name's key, then those of its other number, unless the plural is a word of its own."""
    own = key(without_article(name))
    if not own or own in PLURAL_WORDS:
        return [own] if own else []
    return [own, *singulars(own), *(plural for plural in plurals(own) if plural not in PLURAL_WORDS)]


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    """What a lower-case word shares with its inflections, and with little else.

    `tape`, `taped` and `taping` give `tape`; `tap` and `tapping` give `tap`; `cleaner` is not `clean`.
    """
    word = _IRREGULAR.get(word, word)
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-3] + "y" if word.endswith("ies") and len(word) > 4 else word[:-1]
    if (inflected := _INFLECTED.fullmatch(word)) and not word.endswith("eed"):
        word = inflected[1]
        if word[-1] == word[-2] and word[-1] not in "aeioulsfz" and len(word) > 3:
            return word[:-1]
        if _DOUBLED_L.search(word):
            return word[:-1]
        if word.endswith("i") and inflected[2] == "ed":
            return word[:-1] + "y" if len(word) > 2 else word + "e"
        return word + "e" if _SHORT.fullmatch(word) else word
    return word[:-1] if word.endswith("e") and len(word) > 3 and not _SHORT.fullmatch(word[:-1]) else word
