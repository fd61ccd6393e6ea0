"""From a Wikipedia article to sentences about a kind of thing."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from affordkit.knowledge.facts.terms import key, plurals, singulars
from affordkit.schema.errors import needs_extra
from affordkit.schema.fact import DESCRIBED, REDIRECT, Page, Statement

with needs_extra("ingest"):
    import mwparserfromhell

LICENCE = "CC BY-SA 4.0"
QUALIFIED_WEIGHT = 0.5
"""For `Mouse (computing)`, beside 1 for `Mouse`."""
MAX_VOCABULARY = 200_000
SENTENCE_LENGTHS = range(15, 600)

_QUALIFIER = re.compile(r"\s*\([^()]*\)$")
_NO_ARTICLE = re.compile(r"(?:Lists?|Index|Outline|Glossary|Timeline|History) of |.*\(disambiguation\)$")
_DISAMBIGUATION = re.compile(
    r"\{\{\s*(?:[\w -]*disambig(?:uation)?|dab|disamb|geodis|hndis|set index[\w ]*|surname|given name)\s*[|}]"
    r"|__DISAMBIG__",
    re.IGNORECASE,
)
_REFERS = re.compile(
    r"\b(?:refers? to|means?|stands? for)(?:\s*:|\s*$|(?: any of| one of)? (?:several|many|the following))"
)
_WORK = re.compile(r"\{\{\s*italic title|^\'{5}", re.IGNORECASE | re.MULTILINE)
_NAME_QUALIFIER = re.compile(
    r"\b(?:band|group|duo|singer|rapper|musician|song|single|album|EP|film|series|episode|novel|book|story|poem|play"
    r"|opera|musical|magazine|newspaper|comics|character|video game|company|brand|website|software|painting)\)$"
)
_IN_WORD = re.compile(r"[\w-]")
_SENTENCE_END = re.compile(r"(?<=[a-z)]{2}[.!?]) (?=[A-Z])")
_ASIDE = re.compile(
    r"\([^()]*\)|\b(?:\w*(?:genus|family|order|phylum|class)|genera|species) [A-Z].*|\b\w+(?:aceae|idae)\b"
)
_DEFINITION = re.compile(
    r"\b(is|are|was|were|refers to|consists of)\b(.*?)(?:[,;:.]| native | made (?:of|from) | used |$)"
)
_NAME_OR_YEAR = re.compile(r"\b(?:[A-Z][a-z]{2}|\d{4})")
_HEADING = re.compile(r"^=+[^=\n].*=+\s*$", re.MULTILINE)
_BACK_MATTER = re.compile(
    r"^==\s*(?:See also|References|Notes|Further reading|External links|Related pages|Other websites)\s*==", re.M | re.I
)
_UNSHOWN_TAGS = frozenset({"ref", "table", "gallery", "math", "timeline", "imagemap", "score", "references"})
_UNSHOWN_LINK = re.compile(r"\s*:?(?:file|image|category|[a-z]{2,3}(?:-[a-z]+)?|simple):(?! )", re.IGNORECASE)
_INLINE_TEMPLATES = frozenset({"nowrap", "nobr", "lang", "transl", "math", "mvar", "small", "em", "sic"})
_RANGE_WORDS = frozenset({"to", "and", "or", "by", "x", "-"})
_LEFT_OVER = re.compile(r"\{\{|\}\}|\[\[|\]\]|\{\||\|\}|</?\w+[ >/]|\w=\S")


def subject_of(title: str) -> str:
    return _QUALIFIER.sub("", title).lower()


def page(title: str, *, whole: bool | None = None) -> Page:
    return Page(subject_of(title), title, whole)


def is_no_article(title: str, wikitext: str = "") -> bool:
    """A disambiguation page or a list."""
    return bool(_NO_ARTICLE.match(title) or _DISAMBIGUATION.search(wikitext))


def is_work(title: str, wikitext: str) -> bool:
    """A book, film or record named after a thing: Wikipedia sets its title in italics."""
    return bool(_QUALIFIER.search(title) and _WORK.search(wikitext))


def _shown(template: Any) -> str:
    """What a template adds to its sentence. Most add nothing: they are boxes and notes."""
    name = str(template.name).strip().lower()
    values = [parameter.value.strip_code().strip() for parameter in template.params if not parameter.showkey]
    if name in ("convert", "cvt"):
        return " ".join(values[: 4 if _RANGE_WORDS.intersection(values[1:2]) else 2])
    if name in ("frac", "sfrac", "fraction") and values:
        *whole, above, below = ["1", *values] if len(values) == 1 else values
        return " ".join([*whole, f"{above}/{below}"])
    if name == "val":
        units = [template.get(each).value.strip_code().strip() for each in ("u", "ul") if template.has(each)]
        return " ".join(values[:1] + units)
    return str(values[-1]) if name in _INLINE_TEMPLATES and values else ""


def _without_markup(code: Any) -> str:
    parts = []
    for node in code.nodes:
        if isinstance(node, mwparserfromhell.nodes.Template):
            parts.append(_shown(node))
        elif isinstance(node, mwparserfromhell.nodes.Wikilink):
            if not _UNSHOWN_LINK.match(str(node.title)):
                parts.append(_without_markup(node.text or node.title))
        elif isinstance(node, mwparserfromhell.nodes.Tag):
            if node.wiki_markup in ("*", "#", ":", ";"):
                parts.append("*")
            elif str(node.tag).lower() not in _UNSHOWN_TAGS:
                parts.append(_without_markup(node.contents) if node.contents else " ")
        elif not isinstance(node, mwparserfromhell.nodes.Heading):
            parts.append(mwparserfromhell.wikicode.Wikicode([node]).strip_code(collapse=False))
    return "".join(parts)


def wanted_part(text: str, *, whole: bool) -> str:
    """The lead, or all before the references. Dumps and extracts mark headings alike."""
    end = (_BACK_MATTER if whole else _HEADING).search(text)
    return _HEADING.sub("", text[: end.start()] if end else text)


def plain(wikitext: str) -> str:
    # An unclosed italic mark would hide the markup after it from the parser.
    text = _without_markup(mwparserfromhell.parse(wikitext, skip_style_tags=True))
    return re.sub(r"'{2,}|__[A-Z]+__", "", text)


@cache
def _splitter() -> Any:
    with needs_extra("ingest"):
        import spacy

    pipeline = spacy.blank("en")
    pipeline.add_pipe("sentencizer")
    return pipeline


def split(text: str) -> list[str]:
    """The whole sentences of running text. List items, captions and broken markup are dropped."""
    found = []
    if len(_splitter().vocab) > MAX_VOCABULARY:  # It keeps every word that it meets.
        _splitter.cache_clear()
    pipeline = _splitter()
    for line in text.splitlines():
        line = re.sub(r"\([\s,;:]*(?:or\s*)?\)", "", re.sub(r"\((?:\s*[,;:])+\s*", "(", line))
        line = re.sub(r" ([,.;)])(?!\w)", r"\1", " ".join(line.split()))
        if line and not line.startswith(("*", "|", "!")):
            found += [span.text.strip() for span in pipeline(line[: pipeline.max_length]).sents]
    return [
        each
        for each in found
        if len(each) in SENTENCE_LENGTHS
        and each.rstrip("\"')”").endswith((".", "!", "?"))
        and not _LEFT_OVER.search(each)
    ]


def lists_meanings(text: str) -> bool:
    return bool(_REFERS.search(text.strip().partition(". ")[0][:300]))


def _mentions(name: str, text: str) -> list[int]:
    """Where the text has the name or its other number as whole words, in any letter case."""
    lowered = text.encode("ascii", "replace").decode().lower()  # The same length as the text.
    places = set()
    for form in (name, *plurals(name), *singulars(name)):
        form, at = form.encode("ascii", "replace").decode().lower(), -1
        while (at := lowered.find(form, at + 1)) >= 0:
            if not _IN_WORD.search(text[max(at - 1, 0) : at] + text[at + len(form) : at + len(form) + 1]):
                places.add(at)
    return sorted(places)


def is_common_noun(title: str, text: str) -> bool:
    """Whether an article is about a kind of thing, and not a band, a town or a film with such a name.

    Wikipedia writes a name with its capital wherever it stands, and a common noun only at the start of a sentence.
    """
    name, text = _QUALIFIER.sub("", title), " ".join(text.split())
    if name.startswith(("The ", "A ", "An ")) or not name[:1].isalpha() or _NAME_QUALIFIER.search(title):
        return False
    opening = _SENTENCE_END.split(text, maxsplit=1)[0]
    mentions = _mentions(name, text)
    first = mentions[0] if mentions else len(text)
    if text[:first] in ("A ", "An ") or (first < len(opening) and text[first].islower()):
        return True  # "An Allen key is", "In woodwork, a plane is".
    lower = sum(text[at].islower() for at in mentions)
    capital = sum(text[at].isupper() and at > 1 and text[at - 2] not in '.!?"' for at in mentions)
    if capital > lower or any(word[0].isupper() for word in name.split()[1:]):
        return False
    # It only ever opens a sentence. A name is defined by other names, by a year, or in the past tense.
    definition = _DEFINITION.search(_ASIDE.sub("", opening))
    if definition and not definition[1].startswith("w") and not _NAME_OR_YEAR.search(definition[2]):
        return True
    return lower > capital and name == title and not re.search(r"\b\d{4}\b", opening)


def statements(title: str, text: str) -> Iterator[Statement]:
    subject = subject_of(title)
    weight = QUALIFIED_WEIGHT if _QUALIFIER.search(title) else 1.0
    for sentence in split(text):
        yield Statement(subject, DESCRIBED, "", sentence, LICENCE, weight, title)


def redirect(name: str, title: str) -> Iterator[Statement]:
    """That a name leads to an article, unless look-up would find it anyway."""
    subject, target = subject_of(name), subject_of(title)
    if key(subject) and key(subject) not in (key(target), *plurals(key(target))):
        yield Statement(subject, REDIRECT, target, f"{name} redirects to {title}.", LICENCE, 1.0, name, title)
