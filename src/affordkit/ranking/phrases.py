"""A light reading of a goal or a use: what is done, and to what. It knows grammar, and nothing of the world."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from affordkit.knowledge import words
from affordkit.knowledge.facts.terms import stem


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


PARTICLES = _set("on off up down out away back apart together")
_PREPOSITIONS = _set(
    "with in on at to into onto from for of over under by through across around about using inside outside behind "
    "between against near after before while when without as than so because if that which where"
)
_JOINS = _set("and or then")
_EMPTY = _set(
    "a an the this these those some any my your our his her their its it them me us you i we he she they one s t "
    "something anything thing things stuff item items object objects someone somebody people person oneself yourself "
    "myself what how who can could would should will shall may might must do does did is are was were be been being "
    "am have has had having please need needs want wants like able just very really also usually often especially "
    "etc there other such more most all each way use used uses let lets try trying go going d m"
)
_FETCHING = frozenset(map(stem, _set("get take give bring find fetch hand pass")))
_LIGHT = _FETCHING | frozenset(map(stem, _set("make keep put become")))
"""Verbs that leave the meaning to another word: make it *dry*, take a *photo*."""
_NEGATIONS = _set("not never without")
_HINDERING = frozenset(map(stem, _set("prevent avoid stop keep protect")))
_CAN_AS_NOUN = re.compile(r"\b(a|the|my|this) can\b")
_ASKING = re.compile(
    r"^.*?\b(?:something|anything|somewhere|(?:a|an|the|which|what) (?:tool|thing|object|way|place)|what)\b"
    r"(?: \w+){0,4}? (?:to|for|that|which)\b"
)


@dataclass(frozen=True, slots=True)
class VerbPhrase:
    """All words are stems, except in `theme_text`."""

    verbs: tuple[str, ...] = ()
    particle: str = ""
    theme: tuple[str, ...] = ()
    """The words for the thing acted on."""
    theme_text: str = ""
    rest: tuple[str, ...] = ()
    stranded: str = ""
    """The preposition that it ends in: something to write *with*."""
    hindered: tuple[str, ...] = ()
    """The words for what it is to keep from happening."""

    @property
    def nouns(self) -> tuple[str, ...]:
        return self.theme + self.rest

    @property
    def stems(self) -> tuple[str, ...]:
        return self.verbs + self.theme + self.rest


def is_light(verb: str) -> bool:
    return verb in _LIGHT


def is_fetching(verb: str) -> bool:
    return verb in _FETCHING


def is_hindering(verb: str) -> bool:
    return verb in _HINDERING


def content(text: str) -> tuple[str, ...]:
    """The stems of the words that carry meaning."""
    skipped = (_EMPTY, _PREPOSITIONS, _JOINS, PARTICLES)
    return tuple(dict.fromkeys(stem(w) for w in words.split(text) if not any(w in group for group in skipped)))


def core(goal: str) -> str:
    """A goal without its asking: `I need something to cut with` gives `cut with`."""
    spelled_out = re.sub(r"n['\u2019]t\b", " not", goal.replace("&", " and "))
    tokens = _ASKING.sub("", " ".join(words.split(spelled_out))).split()
    tokens = tokens[2:] if tokens[:2] in (["help", "me"], ["help", "us"]) else tokens
    start = next((i for i, word in enumerate(tokens) if word not in _EMPTY and word not in ("to", "for")), len(tokens))
    return " ".join(tokens[start:] or tokens[-1:])


def _hindered(tokens: list[str]) -> tuple[str, ...]:
    """`roll`, from "keep it from rolling", "stop it rolling" and "do not roll it"."""
    said = [word for word in tokens if word not in _EMPTY]
    if not said:
        return ()
    verb = stem(said[0])
    for word, following in pairwise(said):
        if word in _NEGATIONS or (word == "from" and verb in _HINDERING):
            return content(" ".join(said[said.index(following) :]))[: 1 + is_light(stem(following))][-1:]
    if verb in _HINDERING and not is_light(verb) and len(said) > 1:
        return (stem(said[-1]),) if said[-1].endswith("ing") or verb in ("prevent", "avoid") else ()
    return ()


@lru_cache(maxsize=1 << 16)
def read(text: str) -> VerbPhrase:
    tokens = words.split(_CAN_AS_NOUN.sub(r"\1 cans", text.replace("&", " and ")))
    verbs: list[str] = []
    theme: list[str] = []
    rest: list[str] = []
    particle, place = "", verbs
    for index, word in enumerate(tokens):
        after_verb = bool(verbs) and stem(tokens[index - 1]) == verbs[-1]
        if word in _JOINS:
            place = verbs if after_verb else place
        elif word in PARTICLES and (after_verb or index == len(tokens) - 1 or word != "on"):
            particle = particle or word
        elif word in _PREPOSITIONS:
            place = rest if verbs and not (word == "of" and place is theme) else place
        elif word not in _EMPTY and word not in _NEGATIONS:
            place.append(word if place is theme else stem(word))
            place = theme if place is verbs else place
    stranded = tokens[-1] if tokens and tokens[-1] in _PREPOSITIONS else ""
    return VerbPhrase(
        tuple(verbs), particle, tuple(map(stem, theme)), " ".join(theme), tuple(rest), stranded, _hindered(tokens)
    )


_PURPOSE = re.compile(
    r"\b(?:(?:for|(?<=used )in|of(?= \w+ing (?:an?|the) )) (?=\w{2,}ing\b)"
    r"|(?:used|designed|intended|made|serves?|serving|meant|worn|device|tool|is)(?: \w+ly)? to (?!an? |the )"
    r"|(?:that|which) (?:can (?!be)|(?=(?!has|was)\w{2,}[^s]s\b)))"
    r"(?=([^;:.()]+))"
)
_CLAUSE_END = re.compile(r",? (?:by|when|while|which|that|especially|usually|such as|e g|but(?= ))\b.*")
_DENIAL = re.compile(r"\b(?:unfit|unsuitable|unsafe|useless|too \w+|(?:not|never|cannot)(?: be)?(?: \w+)?) $")
_PASSIVE = re.compile(r"\b(\w{3,}ed|eaten|worn|drunk|ridden|driven|thrown|held|grown) (?:as|by|on|with|in|for|over)\b")


def purposes(sentence: str) -> Iterator[tuple[str, bool]]:
    """The uses that a definition states, and whether it denies them: `for cutting wire`, `unfit for drinking`."""
    text = sentence.lower()
    for match in _PURPOSE.finditer(text):
        clause = _CLAUSE_END.sub("", match[1]).replace(",", " and")
        yield " ".join(clause.split()[:8]), bool(_DENIAL.search(text[: match.start()]))


def undergone(sentence: str) -> list[str]:
    """What a definition says is done to the thing: `a garment worn on the foot` gives `worn`."""
    return [verb for verb in _PASSIVE.findall(sentence.lower()) if verb not in _EMPTY]
