"""Prepares a board in the background, so that the page can be used meanwhile."""

import threading
from typing import Literal

from affordkit.schema.base import Model
from affordkit.schema.errors import AffordkitError, InputError
from affordkit.schema.vision import Array
from affordkit.workflows.labelling import layout
from affordkit.workflows.labelling.board import Board
from affordkit.workflows.labelling.frames import Footage, Frame
from affordkit.workflows.labelling.harvest import Harvester
from affordkit.workflows.labelling.index import Searched
from affordkit.workflows.labelling.notes import Notes

Stage = Literal["reading", "searching", "sketching", "arranging", "ready", "empty", "failed"]
"""From `arranging` on, the board can be used. Its layout is a sketch until t-SNE has placed every crop."""


class Progress(Model):
    """How far the preparation of a board has come."""

    stage: Stage
    done: int
    total: int
    skipped: tuple[str, ...]
    problem: str


class Session:
    """Searches photos and lays their crops out, in the background."""

    def __init__(self, footage: Footage, harvester: Harvester, notes: Notes | None = None) -> None:
        self._footage, self.harvester, self.notes = footage, harvester, notes or Notes()
        self.frames: list[Frame] = list(footage.stills)
        self.stills = frozenset(footage.stills)
        self.searched: dict[Frame, Searched] = {}
        self.points: Array | None = None
        self._board: Board | None = None
        self._stage: Stage = "reading"
        self._done, self._problem, self._cut_short = 0, "", False
        self._skipped: list[InputError] = []

    @property
    def progress(self) -> Progress:
        skipped = tuple(map(str, self._skipped))
        return Progress(
            stage=self._stage, done=self._done, total=len(self.frames), skipped=skipped, problem=self._problem
        )

    @property
    def sizes(self) -> dict[Frame, tuple[int, int]]:
        return {frame: photo.size for frame, photo in self.searched.items()}

    def board(self, key: str | None = None) -> Board:
        """A page left open from an earlier run numbers other crops, and gives another `key`."""
        if self._board is None or key not in (None, self._board.key):
            raise InputError("these are not the crops that are being reviewed", mend="Reload the page")
        return self._board

    def start(self) -> None:
        threading.Thread(target=self.prepare, name="affordkit-harvest", daemon=True).start()

    def cut_short(self) -> None:
        """Make do with the photos that have been searched. The next review searches the rest."""
        self._cut_short = True

    def prepare(self) -> None:
        try:
            self._prepare()
        except Exception as error:
            self._stage, self._problem = "failed", str(error)
            if not isinstance(error, AffordkitError | OSError):
                raise

    def _prepare(self) -> None:
        self.frames, self._stage = self._footage.frames(self._skipped.append), "searching"
        photos = self.harvester.harvest(self.frames, go_on=self._advance, on_skip=self._skipped.append)
        self.searched = photos
        self._stage = "sketching"
        if not any(photo.crops for photo in photos.values()):
            self._stage = "empty"
            return
        board, index = Board(photos, self.harvester, self.notes), self.harvester.index
        board.labels()  # Examples from elsewhere may have to be embedded first.
        kept, vectors = index.layout(board.key), board.spreader.vectors
        self.points, self._board = layout.sketch(vectors) if kept is None else kept, board
        if kept is None and len(vectors) > layout.SKETCHED:
            self._stage = "arranging"
            if (points := layout.refined(vectors, self.points)) is not None:
                self.points = points
                index.keep_layout(board.key, points)
        self._stage = "ready"

    def _advance(self, done: int) -> bool:
        self._done = done
        return not self._cut_short
