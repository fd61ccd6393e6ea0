"""ConceptNet 5: the assertions dump, which is tab-separated despite its name."""

import math
from collections.abc import Iterator

from pydantic_core import from_json

from affordkit.ingest import sentences
from affordkit.ingest.files import Location, SourceFile, shown, source_files
from affordkit.ingest.job import IngestJob, Rows, run
from affordkit.knowledge.facts import FactStore
from affordkit.schema.errors import InputError
from affordkit.schema.fact import IngestReport, Statement

URL = "https://s3.amazonaws.com/conceptnet/downloads/2019/edges/conceptnet-assertions-5.7.0.csv.gz"
SHA256 = "accd65fe94038584295574ddc26e1500c1919c8c4532bf771811cafd0948af7e"

_KEPT = {f"/r/{relation}".encode(): relation for relation in sentences.RELATIONS}
_LICENCES = {"cc:by/4.0": "CC BY 4.0", "cc:by-sa/4.0": "CC BY-SA 4.0"}


def _statement(relation: str, start: bytes, end: bytes, details: bytes) -> Statement:
    # `/c/en/knife/n/wikt/en_1` is the term, a part of speech and a sense.
    subject, _, sense = start[6:].decode().replace("_", " ").partition("/")
    target, _, object_sense = end[6:].decode().replace("_", " ").partition("/")
    info = from_json(details, cache_strings="keys")
    weight = float(info["weight"])
    if not (subject.strip() and target.strip() and math.isfinite(weight)):
        raise ValueError("an empty term, or a weight that is no number")
    if text := info.get("surfaceText"):
        text = sentences.capitalised(text.replace("[[", "").replace("]]", "").strip("*. ")) + "."
    else:
        text = sentences.sentence(subject, relation, target)
    licence = info.get("license", "cc:by-sa/4.0")
    # Only a verb's or an adjective's mark is kept: it says that the row is not about the thing of that name.
    kind = sense[:1] if sense[:1] != "n" else ""
    object_kind = object_sense[:1] if object_sense[:1] != "n" else ""
    return Statement(subject, relation, target, text, _LICENCES.get(licence) or str(licence), weight, kind, object_kind)


def _read_file(file: SourceFile, job: IngestJob) -> Iterator[Statement]:
    rows = Rows(job, file.name, "a ConceptNet assertions dump (edge, relation, start, end and JSON, between tabs)")
    number = foreign = blank = 0
    for number, line in enumerate(file.stream, 1):
        cells = line.split(b"\t")
        if len(cells) != 5 or cells[1][:3] != b"/r/":
            if line.strip():
                rows.odd(number, line, "not five cells with a relation in the second")
            else:
                blank += 1
        elif cells[2][:6] != b"/c/en/" or cells[3][:6] != b"/c/en/":
            foreign += 1
        elif (relation := _KEPT.get(cells[1])) is None:
            job.skipped["about words, or a bare association"] += 1
        else:
            try:
                statement = _statement(relation, cells[2], cells[3], cells[4])
            except (ValueError, KeyError, TypeError, AttributeError):
                rows.odd(number, line, "its terms or its JSON with a weight cannot be read")
            else:
                yield statement
    rows.finish(number - blank - foreign or foreign)  # Foreign rows are not read far enough to vouch for the rest.
    if not line.rstrip().endswith(b"}") and not line.endswith(b"\n") and line.strip():
        raise InputError("the file is cut off within a row", file=file.name, line=number, mend="Download it again")
    job.skipped["not English to English"] += foreign


def _read(location: Location, job: IngestJob) -> Iterator[Statement]:
    found = False
    for file in source_files(location, job, sha256=SHA256 if location == URL else None):
        if file.alone or file.stream.peek(3).startswith(b"/a/"):
            found = True
            yield from _read_file(file, job)
        else:
            job.notes.append(f"{file.name} is no assertions dump, and was left out")
    if not found:
        raise InputError("it holds no ConceptNet assertions dump", file=shown(location))


def ingest_conceptnet(
    path: Location | None = None, *, store: FactStore | None = None, progress: bool = False
) -> IngestReport:
    """Add the English edges of a dump. With no path, version 5.7 is downloaded from its makers (498 MB)."""
    return run("conceptnet", lambda job: _read(URL if path is None else path, job), store, progress)
