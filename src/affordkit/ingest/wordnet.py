"""WordNet 3: glosses, classes and parts of physical things, and how verbs relate to each other."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from affordkit.ingest.files import Location, SourceFile, shown, source_files
from affordkit.ingest.job import IngestJob, Rows, run
from affordkit.ingest.sentences import capitalised, sentence
from affordkit.knowledge.facts import FactStore
from affordkit.schema.errors import InputError
from affordkit.schema.fact import DESCRIBED, NAMED_FOR, IngestReport, Statement

URL = "https://wordnetcode.princeton.edu/3.0/WNdb-3.0.tar.gz"
INSTALLED = Path("/usr/share/wordnet")
LICENCE = "WordNet 3.0"

# Lexicographer files. A robot more often meets what people make and eat, so those senses of a word come first.
_HANDLED = {6: "artifact", 13: "food"}
_PHYSICAL = {**_HANDLED, 5: "animal", 8: "body", 17: "object", 18: "person", 20: "plant", 27: "substance"}
_NOUN_LINKS = {"@": "IsA", "%p": "HasA", "%s": "MadeOf"}
_VERB_LINKS = {"@": "MannerOf", "!": "Antonym"}
_OFFENSIVE_USAGE = frozenset({"ethnic slur", "disparagement", "obscenity"})
_VERB_SENSES = 3
_FILES = ("data.noun", "data.verb", "index.noun", "index.verb")


@dataclass(frozen=True, slots=True)
class _Synset:
    file: int
    words: list[str]
    links: list[tuple[str, str, int, int]]
    """Symbol, target, and for a link between single words their numbers."""
    gloss: str


def _synset(line: str) -> tuple[str, _Synset]:
    head, bar, gloss = line.partition("|")
    cells = head.split()
    end = 4 + 2 * int(cells[3], 16)
    links = [
        (cells[at], cells[at + 2] + cells[at + 1], int(cells[at + 3][:2], 16), int(cells[at + 3][2:], 16))
        for at in range(end + 1, end + 1 + 4 * int(cells[end]), 4)
    ]
    if not bar or not line.endswith("\n"):
        raise ValueError("no gloss")
    words = [word.replace("_", " ") for word in cells[4:end:2]]
    return cells[2] + cells[0], _Synset(int(cells[1]), words, links, gloss.partition('"')[0].strip(" ;:\r\n"))


class _Lexicon:
    def __init__(self) -> None:
        self.synsets: dict[str, _Synset] = {}
        self.senses: dict[tuple[str, str], list[str]] = {}
        """Part of speech and word, then its synsets, commonest first."""

    def read(self, file: SourceFile, job: IngestJob) -> None:
        rows, number = Rows(job, file.name, "a WordNet database file"), 0
        is_index = "index." in Path(file.name).name.lower()
        for number, raw in enumerate(file.stream, 1):
            if raw.startswith(b" ") or not raw.strip():  # The licence.
                continue
            try:
                if is_index:
                    word, kind, count, *rest = raw.decode().split()
                    self.senses[kind, word.replace("_", " ")] = [kind + each for each in rest[-int(count) :]]
                else:
                    name, synset = _synset(raw.decode())
                    self.synsets[name] = synset
            except (ValueError, IndexError):
                rows.odd(number, raw, "no WordNet entry")
        rows.finish(number)

    def is_offensive(self, synset: _Synset, word_number: int) -> bool:
        return any(
            symbol == ";u" and source in (0, word_number) and self.synsets[target].words[0] in _OFFENSIVE_USAGE
            for symbol, target, source, _ in synset.links
        )

    def is_physical(self, name: str) -> bool:
        synset = self.synsets[name]
        return synset.file in _PHYSICAL and not any(symbol == "@i" for symbol, *_ in synset.links)

    def _links(self, word: str, name: str, weight: float, relations: dict[str, str]) -> Iterator[Statement]:
        synset = self.synsets[name]
        number = [each.lower() for each in synset.words].index(word) + 1
        pairs = [("Synonym", other, name) for other in synset.words if other.lower() != word]
        for symbol, target, source, target_word in synset.links:
            relation = NAMED_FOR if symbol == "+" and name[0] + target[0] == "nv" else relations.get(symbol)
            if relation and source in (0, number):
                pairs.append((relation, self.synsets[target].words[max(target_word - 1, 0)], target))
        for relation, other, target in pairs:
            if relation != "Synonym" or not self.is_offensive(synset, synset.words.index(other) + 1):
                yield Statement(word, relation, other, sentence(word, relation, other), LICENCE, weight, name, target)

    def statements(self, job: IngestJob) -> Iterator[Statement]:
        for (kind, word), names in self.senses.items():
            spelled = {name: [each.lower() for each in self.synsets[name].words].index(word) for name in names}
            decent = [name for name in names if not self.is_offensive(self.synsets[name], spelled[name] + 1)]
            job.skipped["offensive"] += len(names) - len(decent)
            if kind == "v":
                for rank, name in enumerate(decent, 1):
                    links = self._links(word, name, 1 / rank, _VERB_LINKS)
                    yield from (link for link in links if rank <= _VERB_SENSES or link.relation == "Antonym")
                continue
            physical = [name for name in decent if self.is_physical(name)]
            job.skipped["not a kind of physical thing"] += len(decent) - len(physical)
            ranks = {
                name: rank * (1 if self.synsets[name].file in _HANDLED else 2.5)
                for rank, name in enumerate(physical, 1)
            }
            for name, place in ranks.items():
                synset, weight = self.synsets[name], round(min(ranks.values()) / place, 3)
                text = f"{capitalised(synset.words[spelled[name]])}: {synset.gloss}."
                yield Statement(word, DESCRIBED, "", text, LICENCE, weight, name, _PHYSICAL[synset.file])
                yield from self._links(word, name, weight, _NOUN_LINKS)


def _read(location: Location, job: IngestJob) -> Iterator[Statement]:
    lexicon, missing = _Lexicon(), list(_FILES)
    for file in source_files(location, job):
        if name := next((name for name in missing if Path(file.name).name.lower().startswith(name)), None):
            missing.remove(name)
            lexicon.read(file, job)
    if missing:
        mend = "Give the folder or the archive of the whole database"
        raise InputError(f"this is no WordNet: it lacks {', '.join(missing)}", file=shown(location), mend=mend)
    try:
        yield from lexicon.statements(job)
    except (KeyError, ValueError, IndexError) as error:
        problem = f"its files are cut off or of different versions: they disagree on {error}"
        raise InputError(problem, file=shown(location), mend="Download it again") from error


def ingest_wordnet(
    path: Location | None = None, *, store: FactStore | None = None, progress: bool = False
) -> IngestReport:
    """Add WordNet from a folder or an archive. With no path: the installed copy, or else a download (11 MB)."""
    installed = Path(os.environ.get("WNSEARCHDIR", INSTALLED))
    default = installed if (installed / _FILES[0]).exists() else URL
    location = default if path is None else path
    return run("wordnet", lambda job: _read(location, job), store, progress)
