"""English spelling and inflection: splitting text into words, and adding or undoing their endings."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from pathlib import Path

_LISTED = Path(__file__).with_name("plural_words.txt").read_text(encoding="utf-8").splitlines()
PLURAL_WORDS = frozenset(line for line in _LISTED if not line.startswith("#"))
"""Plurals that are words of their own, such as `glasses`."""
_WORD = re.compile(r"[^\W\d_]+|\d+")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
_INFLECTED = re.compile(r"(\w*[aeiouy]\w+|\w+[aeiouy])(ing|ed)")
_SHORT = re.compile(r"[^aeiou]*[aeiouy][^aeiouwxy]")
"""One short syllable, which a silent e tells from another word."""
_DOUBLED_L = re.compile(r"[aeiou][^aeiou]+ell$")
"""As in `labelling` and `shovelled`, but not `spelling`."""
_SLIPS_FROM, _ANY_SLIP_FROM = 6, 9
"""The length from which a doubled or swapped letter is taken for a slip, and that from which any letter is."""


def _pairs(listed: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in listed.split())


# Tables, since loading a lemmatiser would take about as long as a whole command does.
_IRREGULAR_PLURALS = _pairs("""
    mice:mouse lice:louse geese:goose teeth:tooth feet:foot children:child men:man oxen:ox
    cacti:cactus fungi:fungus octopi:octopus hippopotami:hippopotamus styli:stylus nuclei:nucleus radii:radius
    larvae:larva antennae:antenna vertebrae:vertebra formulae:formula amphorae:amphora bacteria:bacterium
    aquaria:aquarium terraria:terrarium indices:index matrices:matrix appendices:appendix gateaux:gateau
    bureaux:bureau""")
_IRREGULAR_SINGULARS = {single: plural for plural, single in _IRREGULAR_PLURALS.items()}
_IRREGULAR_ENDING = re.compile(rf"(.{{3,}}|wo)??({'|'.join(_IRREGULAR_PLURALS)})")
"""Compounds end in them too, as `firemen` does. `slice` and `ramen` do not."""
_IRREGULAR_STEMS = _pairs("""
    ate:eat eaten:eat worn:wear held:hold written:write drunk:drink ridden:ride driven:drive thrown:throw made:make
    kept:keep hung:hang dug:dig fed:feed grown:grow drawn:draw blown:blow sewn:sew swept:sweep caught:catch
    bought:buy sold:sell built:build broken:break frozen:freeze taken:take sat:sit slept:sleep flown:fly
    given:give gave:give brought:bring took:take threw:throw broke:break drank:drink spilt:spill laid:lay
    tying:tie untying:untie lying:lie knives:knife shelves:shelf loaves:loaf""")


_UNCHANGED = frozenset({"put", "set", "shut", "cut"})


def plain(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def split(text: str) -> list[str]:
    """The words and numbers of a name, however it is written: `DoorKnob_2` gives door, knob, 2."""
    return _WORD.findall(plain(_CAMEL.sub(" ", text)))


def key(text: str) -> str:
    """What spellings of one name share: `door knob`, `Doorknob` and `door-knob` have one key."""
    return "".join(_WORD.findall(plain(text)))


@lru_cache(maxsize=1 << 15)
def spelling(name: str) -> tuple[str, tuple[str, ...]]:
    """A name's key and its words, kept because a scene's names come up again and again."""
    parts = tuple(split(name))
    return "".join(parts), parts


def is_slip(written: str, meant: str) -> bool:
    """Whether one is the other with one letter wrong, in a way that seldom makes another word."""
    if len(written) < _SLIPS_FROM or abs(len(written) - len(meant)) > 1 or written == meant:
        return False
    at = next((n for n, (a, b) in enumerate(zip(written + " ", meant + " ", strict=False)) if a != b), 0)
    longer, shorter = (written, meant) if len(written) > len(meant) else (meant, written)
    if len(longer) > len(shorter):
        is_doubled = at > 0 and longer[at] == longer[at - 1]
        is_inside = len(longer) >= _ANY_SLIP_FROM and at < len(shorter)
        return longer[at + 1 :] == shorter[at:] and (is_doubled or is_inside)
    if written[at : at + 2] == meant[at : at + 2][::-1] and written[at + 2 :] == meant[at + 2 :]:
        return True
    return len(written) > _ANY_SLIP_FROM and written[at + 1 :] == meant[at + 1 :]


def plurals(word: str) -> list[str]:
    """The plurals that a noun could have, the regular ones last."""
    irregular = [_IRREGULAR_SINGULARS[word]] if word in _IRREGULAR_SINGULARS else []
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return [*irregular, word + "es"]
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return [word[:-1] + "ies"]
    if word.endswith(("lf", "af", "rf", "ife")):
        return [word + "s", word.removesuffix("e")[:-1] + "ves"]
    return [word + "s", word + "es"] if word.endswith(("to", "go")) else [*irregular, word + "s"]


@lru_cache(maxsize=8192)
def singulars(word: str) -> tuple[str, ...]:
    """What the word could be the plural of. Only a lexicon can tell which, if any, is right."""
    if word.endswith("ss") or len(word) < 3:
        return ()
    if irregular := _IRREGULAR_ENDING.fullmatch(word):
        return ((irregular[1] or "") + _IRREGULAR_PLURALS[irregular[2]],)
    return tuple(word[: -len(ending)] + base for ending, base in _PLURALS if word.endswith(ending))


@lru_cache(maxsize=8192)
def before(ending: str, word: str) -> tuple[str, ...]:
    """What the word could have been before it got `ed`, `ing` or `er`."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return ()
    undoubled = (stem[:-1],) if stem[-1] == stem[-2] else ()
    return (stem, stem + "e", *undoubled, *((stem[:-1] + "y",) if stem.endswith("i") else ()))


def past_of(word: str) -> tuple[str, ...]:
    """The verbs of which the word could be the past tense or the participle."""
    return (
        (_IRREGULAR_STEMS[word],) if word in _IRREGULAR_STEMS else (word,) if word in _UNCHANGED else before("ed", word)
    )


def listed(word: str, nouns: Container[str]) -> str | None:
    """The one of the nouns that the word is, or is the plural of."""
    return next((form for form in (word, *singulars(word)) if form in nouns), None)


def bases(word: str) -> tuple[str, ...]:
    """The word, then each form that it could be an inflection of."""
    return (word, *singulars(word), *before("ed", word), *before("ing", word))


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    """What a lower-case word shares with its inflections, and with little else.

    `tape`, `taped` and `taping` give `tape`; `tap` and `tapping` give `tap`; `cleaner` is not `clean`.
    """
    word = _IRREGULAR_STEMS.get(word) or _IRREGULAR_PLURALS.get(word, word)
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
