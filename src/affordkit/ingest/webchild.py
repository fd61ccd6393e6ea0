"""WebChild 2.0: facts mined from the web, in several tab-separated layouts."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from affordkit.ingest.files import Location, SourceFile, shown, source_files
from affordkit.ingest.job import IngestJob, Rows, run
from affordkit.ingest.sentences import capitalised, sentence
from affordkit.knowledge.facts import FactStore
from affordkit.schema.errors import InputError
from affordkit.schema.fact import DESCRIBED, IngestReport, Statement

PART_WHOLE_URL = "http://people.mpi-inf.mpg.de/~ntandon/resources/relations/partOf/webchild_partof.zip"
LICENCE = "unverified"
ROWS_TO_RECOGNISE = 10

Row = dict[str, str]

_PART_RELATIONS = {"haspart": "HasA", "hassubstance": "MadeOf", "hasmember": "HasMember"}
_SENSE_MARK = re.compile(r"#[a-z]#\d+")
_ACTIVITY_RELATIONS = {"location": "AtLocation", "participant": "Involves", "thing": "Involves", "agent": "Involves"}


def _word(cell: str) -> str:
    """`door_handle#n#1` is `door handle`, and `open#v#1;door#n#1` is `open door`."""
    word = " ".join(_SENSE_MARK.sub("", cell).replace("_", " ").replace(";", " ").split())
    if not word:
        raise ValueError("an empty word")
    return word


def _number(cell: str) -> float:
    if not math.isfinite(number := float(cell)):
        raise ValueError("not a number")
    return number


def _synset(cell: str) -> str:
    """A part-of-speech digit and an offset, as the WordNet reader writes it."""
    return f"n{cell[1:]}" if len(cell) == 9 and cell.startswith("1") else ""


def _part(row: Row) -> Statement:
    whole, relation, part = _word(row["to_word"]), _PART_RELATIONS[row["relation"].lower()], _word(row["from_word"])
    senses = _synset(row.get("to_ss", "")), _synset(row.get("from_ss", ""))
    return Statement(whole, relation, part, sentence(whole, relation, part), LICENCE, _number(row["score"]), *senses)


def _property(row: Row) -> Statement:
    thing, quality = _word(row["x"]), _word(row["y"])
    text = sentence(thing, "HasProperty", quality)
    return Statement(thing, "HasProperty", quality, text, LICENCE, _number(row["score"]))


def _comparison(row: Row) -> Statement:
    first, how, second = _word(row["x"]), _word(row["r"]), _word(row["y"])
    how = re.sub(r"^(be|is|are) | than$", "", how)
    text = f"The {first} is {how} than the {second}."
    return Statement(first, "Compares", f"{how} than {second}", text, LICENCE, _number(row["freq"]))


def _spatial(row: Row) -> Statement:
    first, second = _word(row["first"]), _word(row["second"])
    counts = [item.rpartition(":") for item in row["relations"].split(",") if item.strip()]
    where = _word(max(counts, key=lambda item: _number(item[2]))[0])
    text = f"The {first} is found {where} the {second}."
    return Statement(first, "LocatedNear", second, text, LICENCE, _number(row["score"]))


def _activity(row: Row) -> Statement:
    action, attribute, value = _word(row["action"]), _word(row["attribute"]).lower(), _word(row["value"])
    relation = _ACTIVITY_RELATIONS.get(attribute) or f"Has{attribute.title().replace(' ', '')}"
    text = f'The activity "{action}" has {value} as its {attribute}.'
    return Statement(action, relation, value, text, LICENCE, _number(row["score"]))


def _gloss(row: Row) -> Statement:
    word, gloss = _word(row["word"]), row["definition (wordnet gloss)"].partition('; "')[0]
    weight, sense = 1 / int(row["sense-number"]), _synset(row["wordnet-synsetid"])
    return Statement(word, DESCRIBED, "", f"{capitalised(word)}: {gloss}.", LICENCE, weight, sense)


@dataclass(frozen=True)
class _Layout:
    columns: str
    """Their order in a file with no header."""
    needed: str
    read: Callable[[Row], Statement]
    looks: str
    """What a row of a file with no header matches."""

    def names(self) -> list[str]:
        return self.columns.split(",")


_LAYOUTS = (
    _Layout(
        "to_ss,to_word,relation,from_ss,from_word,isvisual,cardinality,score",
        "to_word,relation,from_word,score",
        _part,
        r"\d{9}\t[^\t]+\thas",
    ),
    _Layout(
        "x_disambi,attr,y_disambi,x,y,freq,numsources,numpatterns,source,score,higher_attr",
        "x,y,score",
        _property,
        r"(?:[^\t]*\t){5}\d+\t\d+\t\d+\t",
    ),
    _Layout(
        "x,r,y,awps,xwps,rnorm,ywps,direction,freq,normid,observid,sources",
        "x,r,y,freq",
        _comparison,
        r"(?:[^\t]*\t){8}\d+\t",
    ),
    _Layout(
        "first,second,relations,score", "first,second,relations,score", _spatial, r"[^\t]+#n#\d+\t[^\t]+\t.+:\s*\d"
    ),
    _Layout("action,attribute,value,score", "action,attribute,value,score", _activity, r"[^\t]*#v#\d+[^\t]*\t[a-zA-Z]"),
    _Layout(
        "word,sense-number,wordnet-synsetid,definition (wordnet gloss)",
        "word,sense-number,wordnet-synsetid,definition (wordnet gloss)",
        _gloss,
        r"[^\t]+\t\d+\t\d{9}\t",
    ),
)


def _cells(line: str) -> list[str]:
    return [cell.strip().strip('"').strip() for cell in line.rstrip("\r\n").split("\t")]


def _recognised(lines: list[bytes]) -> tuple[_Layout, list[str], int] | None:
    """The layout, the names of its columns, and how many lines come before the rows."""
    for index, raw in enumerate(lines):
        cells = _cells(raw.decode(errors="replace"))
        header = [cell.lstrip("# ").lower() for cell in cells]
        for layout in _LAYOUTS:
            if set(layout.needed.split(",")) <= set(header):
                return layout, header, index + 1
        for layout in _LAYOUTS:
            if len(cells) == len(layout.names()) and re.match(layout.looks, "\t".join(cells)):
                return layout, layout.names(), 0
    return None


def _read_rows(
    file: SourceFile, start: list[bytes], layout: _Layout, names: list[str], skip: int, job: IngestJob
) -> Iterator[Statement]:
    rows, count = Rows(job, file.name, "a WebChild file"), 0
    for number, raw in islice(enumerate(chain(start, file.stream), 1), skip, None):
        if not raw.strip():
            continue
        count += 1
        try:
            cells = _cells(raw.decode())
            if any(cells[len(names) :]) and names[-1]:
                raise ValueError("too many cells")
            statement = layout.read(dict(zip(names, cells, strict=False)))
        except (ValueError, KeyError, ZeroDivisionError):
            rows.odd(number, raw, f"it does not fit the columns {', '.join(filter(None, names))}")
        else:
            yield statement
    rows.finish(count)


def _read(location: Location, job: IngestJob) -> Iterator[Statement]:
    found = False
    for file in source_files(location, job):
        start = [file.stream.readline(1 << 16) for _ in range(ROWS_TO_RECOGNISE)]
        if recognised := _recognised(start):
            found = True
            yield from _read_rows(file, start, *recognised, job)
        elif not file.alone:
            job.notes.append(f"{file.name} has no known layout, and was left out")
    if not found:
        raise InputError(
            "this is no WebChild file of a known layout",
            file=shown(location),
            mend="It reads part-whole, property, comparative, spatial, activity and gloss files, tab-separated",
        )


def ingest_webchild(
    path: Location | None = None, *, store: FactStore | None = None, progress: bool = False
) -> IngestReport:
    """Add a WebChild file, or all those in a folder or an archive. The layout is told by the header or the rows."""
    if path is None:
        raise InputError(
            "WebChild states no licence that could be verified, so it is not downloaded unasked",
            mend=f"Give a file, a folder or an address. Its makers keep the part-whole files at {PART_WHOLE_URL}",
        )
    return run("webchild", lambda job: _read(path, job), store, progress)
