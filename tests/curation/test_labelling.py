import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

pytest.importorskip("fastapi")
pytest.importorskip("sklearn")
pytest.importorskip("PIL")

import numpy as np
from curation.pages import DOOR, KNOBS, LEVERS, OPENER, Shapes, draw_door, openers, prepared, write_doors

from affordkit.perception import Corrections, Perceiver
from affordkit.perception.boxes import unit
from affordkit.perception.corrections import NONE
from affordkit.perception.vocabulary import Vocabulary
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Proposals
from affordkit.workflows.labelling import layout
from affordkit.workflows.labelling.frames import Footage
from affordkit.workflows.labelling.harvest import Harvester
from affordkit.workflows.labelling.index import Crop, CropIndex
from affordkit.workflows.labelling.notes import Note, Notes
from affordkit.workflows.labelling.session import Session
from affordkit.workflows.labelling.spreading import Spreader


@pytest.fixture
def doors(tmp_path):
    return write_doors(tmp_path)


def named(board, rows):
    labels = board.labels()
    return {labels.names[labels.label[row]] for row in rows}


def teach(board, rows, label):
    touched = board.label(rows, label)
    Notes().store()
    return touched


def test_the_page_and_teach_write_the_same_corrections(library, doors, tmp_path):
    session = prepared(library, *doors)
    board = session.board()
    teach(board, openers(session, [0]), "Door Lever")
    other = Perceiver(library.edition().graph, corrections=Corrections(tmp_path / "other.sqlite"))
    assert [other.teach(doors[0] / "0-door.png", OPENER, "lever handle")] == Corrections().examples()
    assert named(board, openers(session, LEVERS)) == {"lever handle"}
    assert named(board, openers(session, KNOBS)) == {"door knob"}


def test_what_was_taught_elsewhere_spreads_too(library, doors):
    session = prepared(library, *doors)
    Perceiver(library.edition().graph).teach(draw_door(20), OPENER, None)
    assert named(session.board(), openers(session, KNOBS)) == {NONE} and session.board().labels().taught == []


def test_undo_restores_each_earlier_state(library, doors):
    board, chance, states = prepared(library, *doors).board(), np.random.default_rng(0), []

    def state():
        Notes().store()
        return sorted((e.source, e.box, e.label) for e in Corrections().examples())

    for _ in range(12):
        before = state()
        if board.label(chance.integers(20, size=5).tolist(), chance.choice(["door", "none", None])):
            states.append(before)
    for expected in reversed(states):
        board.undo()
        assert state() == expected
    assert len(states) > 5 and not board.labels().can_undo


def test_a_label_given_while_others_are_stored_is_not_lost(library, doors, monkeypatch):
    board, add = prepared(library, *doors).board(), Corrections.add
    board.label([0], "door")
    with monkeypatch.context() as patch:
        patch.setattr(Corrections, "add", lambda *arguments: (board.label([0], "none"), add(*arguments)))
        Notes().store()
    assert named(board, [0]) == {NONE}
    Notes().store()
    assert [example.label for example in Corrections().examples()] == [NONE]


def test_notes_outlive_a_touch_and_only_a_changed_photo_loses_its_own(library, doors):
    session = prepared(library, *doors)
    session.board().label(openers(session, [0, 1]), "push bar")
    draw_door(30).save(doors[0] / "0-door.png")
    (doors[0] / "1-door.png").touch()
    with pytest.raises(InputError, match=r"0-door\.png: it has changed"):
        Notes().store()
    assert [example.source for example in Corrections().examples()] == ["1-door.png"] and not Notes().all()


def test_the_first_format_of_notes_is_read(home):
    home.mkdir()
    with closing(sqlite3.connect(Notes().file)) as db:
        db.executescript((Path(__file__).parent / "noted-format-1.sql").read_text())
    assert Notes().all() == [Note(Path("hall.png"), "digest", (1, 2, 3, 4), "door")]


def test_a_copy_of_a_photo_is_shown_once(library, doors):
    draw_door(0).save(doors[0] / "1-door.png")
    assert len(prepared(library, *doors).board().crops) == 18


def test_a_search_that_is_cut_short_goes_on_next_time(library, doors):
    class Impatient(Shapes):
        def embed(self, crops):
            session.cut_short()
            return super().embed(crops)

    session = Session(
        Footage([doors[0]]), Harvester(library.edition().graph, detections=doors[1], embedder=Impatient())
    )
    session.prepare()
    assert len(session.board().crops) == 2
    assert len(prepared(library, *doors, rest := Shapes()).board().crops) == 20 and rest.calls == 18


def test_a_large_selection_teaches_its_most_typical_crops(library, doors, monkeypatch):
    monkeypatch.setattr("affordkit.workflows.labelling.board.MOST_AT_ONCE", 2)
    session = prepared(library, *doors)
    board, every = session.board(), openers(session, range(10))
    assert len(teach(board, every, "push bar")) == 2 and named(board, every) == {"push bar"}


def test_photos_are_searched_once_and_bad_ones_are_reported(library, doors):
    (doors[0] / "broken.jpg").write_text("no photo")
    session = prepared(library, *doors, first := Shapes())
    assert first.calls == 20 and "broken.jpg" in session.progress.skipped[0]
    draw_door(30).save(doors[0] / "0-door.png")
    with pytest.raises(InputError, match="has changed"):
        session.board().label([0], "door")
    again = prepared(library, *doors, second := Shapes())
    assert second.calls == 2 and again.board().key != session.board().key


class Fixed:
    name = "fixed"

    def propose(self, photo, concepts):
        scores = [[0.5 * (concept.name == name) for concept in concepts] for name in ("door", "door knob")]
        return Proposals(np.array([DOOR, OPENER], dtype=float), np.array(scores), even_odds=0.2)


def test_a_video_is_sampled_and_taught_from(library, tmp_path):
    av = pytest.importorskip("av")
    with av.open(str(file := tmp_path / "run.mp4"), "w") as video:
        stream = video.add_stream("mpeg4", rate=4)
        stream.width, stream.height = 240, 300
        for frame in [*(av.VideoFrame.from_image(draw_door(n)) for n in range(10)), None]:
            video.mux(stream.encode(frame))
    (tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile run.mp4\n")
    footage = Footage([file, tmp_path / "list.mp4"], every=1)
    session = Session(footage, Harvester(library.edition().graph, detector=Fixed(), embedder=Shapes()))
    session.prepare()
    assert [frame.name for frame in session.frames] == [f"run.mp4 at {n} s" for n in range(3)]
    assert "not a video" in session.progress.skipped[0]
    board = session.board()
    rows = [row for row, crop in enumerate(board.crops) if crop.box == OPENER]
    teach(board, rows[:1], "lever handle")
    assert [named(board, [row]) for row in rows] == [{"lever handle"}, {"lever handle"}, {"door knob"}]


def clusters(sizes, seed):
    chance = np.random.default_rng(seed)
    which = np.repeat(np.arange(len(sizes)), sizes)
    return which, unit(chance.normal(size=(len(sizes), 32))[which] + 0.2 * chance.normal(size=(len(which), 32)))


@pytest.mark.parametrize("seed", range(3))
def test_suggestions_reach_every_cluster_that_has_no_example(library, seed):
    which, vectors = clusters([60, 40, 15, 10], seed)
    crops = [Crop(DOOR, {"door": 0.8}, vector) for vector in vectors]
    spreader = Spreader(crops, Vocabulary(library.edition().graph, ["door"]), same=0.9)
    taught = [("door", vectors[0])]
    assert set(which[spreader.suggest(taught, spreader.spread(taught)[1], 3, without=[0])]) == {1, 2, 3}


@pytest.mark.parametrize("sizes", [[1], [2, 2], [15, 15, 15], [40, 40, 40]])
def test_the_layout_keeps_clusters_together_and_is_repeatable(sizes, monkeypatch):
    monkeypatch.setattr(layout, "SKETCHED", 60)
    which, vectors = clusters(sizes, 0)
    sketch = layout.sketch(vectors)
    for points in [sketch, layout.refined(vectors, sketch)] if len(vectors) > 60 else [sketch]:
        distances = np.linalg.norm(points[:, None] - points, axis=2) + 9 * np.eye(len(points))
        assert (which[distances.argmin(axis=1)] == which).all() and abs(points - 0.5).max() <= 0.5
    assert (layout.sketch(vectors) == sketch).all() and np.isfinite(layout.sketch(np.ones((9, 4)))).all()


def test_the_first_format_is_read_and_a_newer_one_left_alone(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "crops.sqlite")) as db:
        db.executescript((Path(__file__).parent / "crops-format-1.sql").read_text())
        (crop,) = CropIndex("recipe", file).photos(["stamp"])["stamp"].crops
        assert (crop.box, crop.chances, crop.vector.tolist()) == ((1, 2, 3, 4), {"door": 0.5}, [1, 0])
        db.execute("PRAGMA user_version = 2")
    before = file.read_bytes()
    with pytest.raises(InputError, match="format 2"):
        CropIndex("recipe", file).keep_embedder("e", (0, 1))
    assert file.read_bytes() == before


def test_the_crops_of_a_deleted_photo_are_not_kept(library, tmp_path):
    photos, coco = write_doors(tmp_path, {1: "a b%20é"})
    session = prepared(library, photos, coco)
    index, crop = session.harvester.index, session.searched[session.frames[0]].crops[0]
    thumbnail = index.thumbnail(crop)
    assert thumbnail[-200:] in index.file.read_bytes()
    session.frames[0].path.unlink()
    again = prepared(library, photos, coco, embedder := Shapes())
    assert (index.thumbnail(crop), len(again.board().crops), embedder.calls) == (b"", 18, 0)
    assert thumbnail[-200:] not in index.file.read_bytes()
