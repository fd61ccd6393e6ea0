"""Downloads that go on from where they stopped."""

import hashlib
import re
from pathlib import Path
from urllib.parse import urlsplit

from affordkit.ingest import web
from affordkit.ingest.files import shown
from affordkit.ingest.job import IngestJob
from affordkit.knowledge.atomic import replacing, write_whole
from affordkit.knowledge.home import home
from affordkit.schema.errors import needs_extra
from affordkit.schema.fact import DownloadError

with needs_extra("ingest"):
    import requests

BLOCK = 1 << 16


def _checksum(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(BLOCK):
            digest.update(block)
    return digest.hexdigest()


def _fetch_rest(client: requests.Session, url: str, part: Path, tag: Path, job: IngestJob) -> bool:
    """Append what is missing to `part`, and say whether it is whole now."""
    have = part.stat().st_size if part.exists() else 0
    headers = {"Accept-Encoding": "identity"}
    if have:
        headers["Range"] = f"bytes={have}-"
        if tag.exists() and (known := tag.read_text(encoding="latin-1")):
            headers["If-Range"] = known  # A file that has changed since then comes whole.
    with web.get(client, url, headers=headers, stream=True) as response:
        span = response.headers.get("Content-Range", "")
        if response.status_code == 416 and span == f"bytes */{have}":
            return True
        if response.status_code == 416 or (response.status_code == 206 and not span.startswith(f"bytes {have}-")):
            part.unlink(missing_ok=True)
            return False
        have = have if response.status_code == 206 else 0
        length = "" if "Content-Encoding" in response.headers else response.headers.get("Content-Length", "")
        total = span.rpartition("/")[2] if response.status_code == 206 else length
        size = int(total) if total.isdecimal() else None
        part.parent.mkdir(parents=True, exist_ok=True)
        etag = response.headers.get("ETag", "")
        strong = etag if etag.startswith('"') else response.headers.get("Last-Modified", "")
        with (
            part.open("ab" if have else "wb") as file,
            job.bar(f"Downloading {shown(url).rpartition('/')[2]}", size) as show,
        ):
            write_whole({tag: strong.encode("latin-1")})
            try:
                for block in response.iter_content(BLOCK):
                    have += file.write(block)
                    show(have)
            except requests.RequestException:
                return False
        return size in (None, have)


def download(url: str, job: IngestJob, *, sha256: str | None = None) -> Path:
    """The file at an address. It is kept in AFFORDKIT_HOME/downloads, and not fetched twice."""
    name = re.sub(r"[^\w.-]", "_", urlsplit(url).path.rpartition("/")[2])[-100:]
    path = home() / "downloads" / f"{hashlib.sha256(url.encode()).hexdigest()[:8]}-{name}"
    part, tag = Path(f"{path}.part"), Path(f"{path}.tag")
    if not path.exists():
        with web.session() as client:
            if not any(_fetch_rest(client, url, part, tag, job) for _ in range(web.TRIES)):
                raise DownloadError(f"the download of {shown(url)} keeps breaking off. Run this again, and it goes on")
        with part.open("rb") as file:
            is_page = file.read(100).lstrip().lower().startswith((b"<!doctype html", b"<html"))
        tag.unlink(missing_ok=True)
        if is_page or (sha256 and _checksum(part) != sha256):
            part.unlink()
            raise DownloadError(
                f"{shown(url)} gave " + ("an HTML page" if is_page else "a file with the wrong checksum")
            )
        with replacing(path) as [draft]:
            part.rename(draft)
    job.downloads.add(path)
    return path
