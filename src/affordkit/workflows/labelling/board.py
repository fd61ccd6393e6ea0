"""The crops of some photos and their labels. The corrections and the notes are the only record of those."""

import hashlib
import threading
from collections.abc import Mapping, Sequence

import numpy as np

from affordkit.perception.corrections import MAX_EXAMPLES, NONE, Example, checked_label
from affordkit.perception.memory import embedded
from affordkit.schema.base import Model
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Array
from affordkit.workflows.labelling.frames import Frame, stamp
from affordkit.workflows.labelling.harvest import Harvester
from affordkit.workflows.labelling.index import Searched
from affordkit.workflows.labelling.notes import Note, Notes, unchanged_photo
from affordkit.workflows.labelling.spreading import Spreader

MOST_AT_ONCE = 60
"""Of a larger selection, only the most typical are taught: each example costs every later query a little."""
SUGGESTIONS = 6

Change = dict[int, str | None]
"""For each crop its label, or None for having no label."""


class Labels(Model):
    """The lists `label` and `chance` have one item for each crop."""

    names: tuple[str, ...]
    label: list[int]
    chance: list[int]
    """In percent."""
    taught: list[int]
    suggested: list[int]
    can_undo: bool


class Board:
    """The crops that are being labelled, with undo."""

    def __init__(self, photos: Mapping[Frame, Searched], harvester: Harvester, notes: Notes) -> None:
        self._harvester, self._notes = harvester, notes
        first = {photo.digest: frame for frame, photo in reversed(list(photos.items()))}
        photos = {frame: photo for frame, photo in photos.items() if first[photo.digest] == frame}
        self.places = [frame for frame, photo in photos.items() for _ in photo.crops]
        self.crops = [crop for photo in photos.values() for crop in photo.crops]
        self.key = hashlib.sha256(np.array([crop.id for crop in self.crops]).tobytes()).hexdigest()[:20]
        self.spreader = Spreader(self.crops, harvester.vocabulary, same=harvester.similarities[1])
        self._stamps = {frame: stamp(frame.path) for frame in photos}
        self._boxes = [(photo.digest, crop.box) for photo in photos.values() for crop in photo.crops]
        self._rows = {box: row for row, box in enumerate(self._boxes)}
        self._lock = threading.Lock()
        self._undo: list[Change] = []

    def labels(self, *, skipped: Sequence[int] = ()) -> Labels:
        """What every crop now counts as. All corrections count, also those that `affordkit teach` made."""
        with self._lock:
            own, others = self._taught()
            taught: list[tuple[str, Array]] = [(label, self.crops[row].vector) for row, label in own.items()]
            taught += embedded(self._notes.corrections, others, self._harvester) if others else []
            meanings = {label: self._meaning(label) for label in {label for label, _ in taught}}
            taught = [(meanings[label], vector) for label, vector in taught]
            names, chances = self.spreader.spread(taught)
            chances[list(own)] = np.eye(len(names))[[names.index(meanings[label]) for label in own.values()]]
            return Labels(
                names=tuple(names),
                label=chances.argmax(axis=1).tolist(),
                chance=(100 * chances.max(axis=1)).round().astype(int).tolist(),
                taught=sorted(own),
                suggested=self.spreader.suggest(taught, chances, SUGGESTIONS, without=[*own, *skipped]),
                can_undo=bool(self._undo),
            )

    def label(self, rows: Sequence[int], label: str | None) -> list[int]:
        """Note a label for these crops, and give those that got it. None takes their labels away."""
        if not rows or not all(0 <= row < len(self.crops) for row in rows):
            raise InputError("select some crops first")
        with self._lock:
            own, others = self._taught()
            chosen = {row for row in rows if row in own}
            if label is not None:
                label = self._meaning(checked_label(label))
                chosen.update(self.spreader.typical(sorted(set(rows)), MOST_AT_ONCE))
                if len(chosen.union(own)) + len(others) > MAX_EXAMPLES:
                    raise InputError(f"at most {MAX_EXAMPLES:,} corrections are kept", mend="Unlabel some")
                for frame, digest in {self.places[row]: self._boxes[row][0] for row in chosen}.items():
                    if stamp(frame.path) != self._stamps[frame]:
                        unchanged_photo(frame.path, digest)
            if chosen:
                self._note(dict.fromkeys(sorted(chosen), label))
                self._undo.append({row: own.get(row) for row in chosen})
            return sorted(chosen)

    def undo(self) -> list[int]:
        """Note the reverse of the latest change, and give its crops."""
        with self._lock:
            if not self._undo:
                raise InputError("there is nothing to undo")
            self._note(self._undo[-1])
            return sorted(self._undo.pop())

    def _taught(self) -> tuple[dict[int, str], list[Example]]:
        """The labels of this board's crops, and the examples from elsewhere."""
        # The notes are read first: one that is stored meanwhile is then seen twice, and not missed.
        notes, examples = self._notes.all(), self._notes.corrections.examples()
        labels = {(e.photo, e.box): e.label for e in examples} | {(n.photo, n.box): n.label for n in notes}
        own = {self._rows[key]: label for key, label in labels.items() if label and key in self._rows}
        return own, [example for example in examples if (example.photo, example.box) not in self._rows]

    def _meaning(self, label: str) -> str:
        return label if label == NONE else self._harvester.vocabulary.meaning(label)

    def _note(self, change: Change) -> None:
        self._notes.add(Note(self.places[row].path, *self._boxes[row], label) for row, label in change.items())
