"""The MediaWiki API, asked within its etiquette."""

import time
from collections.abc import Iterator, Sequence
from typing import Any

from affordkit.ingest import web
from affordkit.ingest.files import shown
from affordkit.ingest.job import IngestJob
from affordkit.ingest.wikipedia_replies import Extract, FetchedExtracts
from affordkit.schema.fact import DownloadError

LEADS_PER_REQUEST = 20
MAX_CONTINUATIONS = 50
PER_MINUTE_WITH_CONTACT, PER_MINUTE_WITHOUT = 200, 10
DISAMBIGUATION = "a disambiguation page"


class Api:
    """A client that fetches articles one request at a time."""

    def __init__(self, url: str, contact: str | None) -> None:
        self._url, self._client = url, web.session(contact)
        self._pause = 60 / (PER_MINUTE_WITH_CONTACT if contact else PER_MINUTE_WITHOUT)
        self._last: float | None = None

    def _reply(self, parameters: dict[str, str]) -> dict[str, Any]:
        attempt = 0
        while True:
            if self._last is not None:
                time.sleep(max(0.0, self._last + self._pause - time.monotonic()))
            response = web.get(self._client, self._url, params=parameters)
            self._last = time.monotonic()
            try:
                reply: dict[str, Any] = response.json()
                error = reply.get("error")
                if not error and "query" in reply:
                    return reply
                code, info = error["code"], error.get("info", "")  # type: ignore[index,union-attr]
            except (ValueError, AttributeError, TypeError, KeyError) as error:
                kind = "an HTML page" if response.text.lstrip().startswith("<") else "something else"
                raise DownloadError(
                    f"{shown(self._url)} answered with {kind}, not the JSON of a MediaWiki API"
                ) from error
            problem = f"{shown(self._url)} answered with the error {code} ({info})"
            if code not in ("maxlag", "ratelimited"):  # These two come as HTTP 200, and pass.
                raise DownloadError(problem)
            web.wait(response, attempt, problem)
            attempt += 1

    def _batch(self, names: Sequence[str], whole: bool) -> Iterator[Extract]:
        request = {
            "action": "query",
            "format": "json",
            "maxlag": "5",
            "redirects": "1",
            "prop": "extracts|pageprops",
            "ppprop": "disambiguation",
            "explaintext": "1",
            "titles": "|".join(names),
            **({} if whole else {"exintro": "1", "exlimit": "max"}),
        }
        pages: dict[str, dict[str, Any]] = {}
        moves: dict[str, dict[str, str]] = {}
        onward: dict[str, str] = {}
        for _ in range(MAX_CONTINUATIONS):
            reply = self._reply({**request, **onward})
            query = reply["query"]
            moves |= {move["from"]: move for move in (*query.get("normalized", ()), *query.get("redirects", ()))}
            listed = query.get("pages", {})
            for page in listed.values() if isinstance(listed, dict) else listed:
                pages.setdefault(page["title"], {}).update(page)
            if not (onward := reply.get("continue", {})):
                break
        else:
            raise DownloadError(f"{shown(self._url)} never ends its reply: it continued {MAX_CONTINUATIONS} times")

        for name in names:
            title, section, unfollowed = name, False, dict(moves)
            while move := unfollowed.pop(title, None):
                title, section = move["to"], section or "tofragment" in move
            page = pages.get(title, {})
            if "disambiguation" in page.get("pageprops", {}):
                yield Extract(name, title, "", DISAMBIGUATION)
            elif section:
                yield Extract(name, title, "", "only a section of another article")
            else:
                yield Extract(name, title, page.get("extract", ""), "" if page.get("extract") else "no article")

    def pages(
        self, names: Sequence[str], job: IngestJob, fetched: FetchedExtracts, *, whole: bool
    ) -> Iterator[Extract]:
        """Those that an earlier run has `fetched` are not asked for again."""
        size = 1 if whole else LEADS_PER_REQUEST  # Whole articles come one to a request.
        earlier = fetched.all()
        yield from (earlier[name] for name in names if name in earlier)
        missing = [name for name in names if name not in earlier]
        with self._client, job.bar("Asking Wikipedia", len(names)) as show:
            for start in range(0, len(missing), size):
                try:
                    extracts = list(self._batch(missing[start : start + size], whole))
                except (KeyError, TypeError, AttributeError) as error:
                    raise DownloadError(f"{shown(self._url)} answered with JSON of an unknown shape") from error
                except DownloadError as error:
                    if not (done := len(earlier) + start):
                        raise
                    raise DownloadError(
                        f"{error}. The same command goes on after the {done:,} fetched so far"
                    ) from None
                fetched.add(extracts)
                yield from extracts
                show(len(earlier) + start + size)
