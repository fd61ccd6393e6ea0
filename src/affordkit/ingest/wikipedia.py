"""Wikipedia: XML dumps, and the API for named objects."""

import re
from collections.abc import Iterable, Iterator, Sequence
from xml.etree import ElementTree

from affordkit.ingest.files import Location, SourceFile, shown, source_files
from affordkit.ingest.job import IngestJob, run
from affordkit.ingest.sentences import capitalised
from affordkit.ingest.wikipedia_replies import FetchedExtracts
from affordkit.knowledge.facts import FactStore
from affordkit.knowledge.facts.terms import both_numbers, key, without_article
from affordkit.knowledge.graph import builtin_graph
from affordkit.schema.errors import InputError
from affordkit.schema.fact import DESCRIBED, IngestReport, Page, Statement

API_URL = "https://en.wikipedia.org/w/api.php"

_NAMED = "a name, not a kind of thing"
_NO_ARTICLE = "a disambiguation page or a list"
_NAMES_SHOWN = 20
_REDIRECT = re.compile(r"\s*#REDIRECT\s*:?\s*\[\[([^\]|]+)", re.IGNORECASE)
_NOT_IN_TITLES = re.compile(r"[#<>\[\]|{}\x00-\x1f]")
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


def _pages(file: SourceFile) -> Iterator[ElementTree.Element]:
    root = None
    try:
        for event, element in ElementTree.iterparse(file.stream, events=("start", "end")):
            tag = element.tag.rpartition("}")[2]
            if root is None:
                root = element
                if tag != "mediawiki":
                    raise InputError(f"this is no MediaWiki dump: it starts with <{tag}>", file=file.name)
                if (language := root.get(_LANGUAGE, "en")).partition("-")[0] not in ("en", "simple"):
                    raise InputError(f"this dump is in the language '{language}'; English is needed", file=file.name)
            elif event == "end" and tag == "page":
                yield element
                root.clear()
    except InputError:
        raise
    except (ElementTree.ParseError, ValueError, LookupError) as error:  # The last two are for an odd encoding.
        problem = "this is no MediaWiki XML dump" if root is None else "the dump is cut off or damaged"
        raise InputError(f"{problem} ({error})", file=file.name) from error


def _article(title: str, text: str, job: IngestJob) -> Iterator[Statement]:
    from affordkit.ingest import articles

    if articles.lists_meanings(text):
        job.skipped[_NO_ARTICLE] += 1
    elif not articles.is_common_noun(title, text):
        job.skipped[_NAMED] += 1
    else:
        yield from articles.statements(title, text)


def _title(text: str) -> str:
    """As the wiki files it."""
    return capitalised(" ".join(text.replace("_", " ").split()))


def _keys(title: str) -> set[str]:
    """An article can be named with or without its qualifier."""
    return {key(title), key(title.partition(" (")[0])}


def _read_dump(file: SourceFile, wanted: set[str] | None, whole: bool, job: IngestJob) -> Iterator[Statement | Page]:
    from affordkit.ingest import articles

    for number, page in enumerate(_pages(file), 1):
        title = _title(page.findtext("{*}title", ""))
        texts = page.findall("{*}revision/{*}text")
        text = texts[-1].text or "" if texts else ""
        link, tag = _REDIRECT.match(text), page.find("{*}redirect")
        target = _title((tag.get("title") if tag is not None else None) or (link[1] if link else ""))
        if not title or not (text or target):
            job.note_odd(file.name, number, "this page (counted from 1) has no title or no text")
        elif page.findtext("{*}ns", "0") != "0":
            job.skipped["not in the main namespace"] += 1
        elif wanted is not None and wanted.isdisjoint(_keys(title) | _keys(target)):
            job.skipped["not among the named objects"] += 1
        else:
            is_article = not (target or articles.is_no_article(title, text) or articles.is_work(title, text))
            yield articles.page(title, whole=whole if is_article else None)
            if link and "#" in link[1]:
                job.skipped["a redirect to a section"] += 1
            elif target:
                yield from articles.redirect(title, target)
            elif not is_article:
                job.skipped[_NO_ARTICLE if articles.is_no_article(title, text) else _NAMED] += 1
            else:
                yield from _article(title, articles.plain(articles.wanted_part(text, whole=whole)), job)


def _dumps(location: Location, job: IngestJob) -> Iterator[SourceFile]:
    found = False
    for file in source_files(location, job):
        if file.alone or b"<mediawiki" in file.stream.peek(500)[:500]:
            found = True
            yield file
    if not found:
        raise InputError("it holds no MediaWiki XML dump", file=shown(location))


def _read_dumps(location: Location, names: Sequence[str], whole: bool, job: IngestJob) -> Iterator[Statement | Page]:
    leads_to = {name: set(both_numbers(name)) for name in names}
    if names:  # A redirect may come after its article, so the names' targets take a pass of their own.
        asked = {form: name for name, forms in leads_to.items() for form in forms}
        for page in (page for file in _dumps(location, job) for page in _pages(file)):
            name, tag = asked.get(key(page.findtext("{*}title", ""))), page.find("{*}redirect")
            if name and tag is not None:
                leads_to[name].add(key(tag.get("title", "")))
    wanted, found = set[str]().union(*leads_to.values()) - {""}, set[str]()
    for file in _dumps(location, job):
        for each in _read_dump(file, wanted if names else None, whole, job):
            if names and isinstance(each, Statement) and each.relation == DESCRIBED:
                found |= _keys(each.sense)
            yield each
    _note_missing([name for name in names if not leads_to[name] & found], job)


def _read_api(
    names: Sequence[str], url: str, contact: str | None, whole: bool, fetched: FetchedExtracts, job: IngestJob
) -> Iterator[Statement | Page]:
    from affordkit.ingest import articles
    from affordkit.ingest.wikipedia_api import DISAMBIGUATION, Api

    for name in names:
        if _NOT_IN_TITLES.search(name) or len(name.encode()) > 255:
            raise InputError(f"{name[:60]!r} cannot be a title: those have at most 255 bytes and none of #<>[]|{{}}")
    without: list[str] = []
    for extract in Api(url, contact).pages(names, job, fetched, whole=whole):
        asked, title = _title(extract.asked), extract.title
        if extract.text or extract.problem == DISAMBIGUATION:  # A reply without text is no reason to forget a page.
            yield from map(articles.page, {asked} - {title})
            yield articles.page(title, whole=whole if extract.text else None)
        if problem := extract.problem or (_NO_ARTICLE if articles.is_no_article(title) else ""):
            job.skipped[problem] += 1
            without.append(extract.asked)
        elif found := list(_article(title, articles.wanted_part(extract.text, whole=whole), job)):
            yield from found
            yield from articles.redirect(asked, title)
        else:
            without.append(extract.asked)
    _note_missing(without, job)


def _note_missing(names: Sequence[str], job: IngestJob) -> None:
    if names:
        more = f" and {len(names) - _NAMES_SHOWN} more" if names[_NAMES_SHOWN:] else ""
        job.notes.append(f"nothing for {', '.join(names[:_NAMES_SHOWN])}{more}. Name an article by its whole title")


def ingest_wikipedia(
    path: Location | None = None,
    *,
    objects: Iterable[str] = (),
    whole: bool = False,
    contact: str | None = None,
    api_url: str = API_URL,
    store: FactStore | None = None,
    progress: bool = False,
) -> IngestReport:
    """Add the leads, or with `whole` all sections, of the articles about kinds of things.

    With a path they come from a dump, of which `objects` may pick some. With none, `objects`, by default those of
    the built-in packs, are asked of the API; `contact` is your own e-mail or web address, which earns a higher rate.
    """
    given = [objects] if isinstance(objects, str) else objects
    names = list(dict.fromkeys(" ".join(without_article(name).split()) for name in given if name.strip()))
    if path is not None:
        return run("wikipedia", lambda job: _read_dumps(path, names, whole, job), store, progress)
    names = names or [name for name, known in builtin_graph().classes.items() if not known.abstract]
    fetched = FetchedExtracts(api_url, names, whole=whole)
    report = run("wikipedia", lambda job: _read_api(names, api_url, contact, whole, fetched, job), store, progress)
    fetched.discard()
    return report
