"""The page's requests. Crops, photos and drafts are named by number, so no request ever names a file."""

import tempfile
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse, Response
from pydantic import Base64Bytes, ConfigDict, Field

from affordkit.perception.corrections import NONE, Corrections
from affordkit.perception.images import load_image, shrunk
from affordkit.schema.base import Box, Model
from affordkit.schema.draft import Draft
from affordkit.schema.errors import InputError
from affordkit.schema.vision import Photo
from affordkit.workflows.curation import Desk
from affordkit.workflows.curation.asking import Asker, used_graph
from affordkit.workflows.curation.cards import card
from affordkit.workflows.labelling import album
from affordkit.workflows.labelling.board import Board
from affordkit.workflows.labelling.harvest import jpeg
from affordkit.workflows.labelling.session import Session

_SHOWN_SIDE = 1600


class Body(Model):
    """The JSON of a request."""

    model_config = ConfigDict(defer_build=False)  # FastAPI warns of a model that is built late.


class Look(Body):
    """Which board the page shows, and the suggestions that were skipped."""

    key: str
    skipped: list[int] = Field(default_factory=list)


class Labelling(Look):
    """A label for some crops. None takes theirs away."""

    crops: list[int]
    label: str | None


class Edit(Body):
    """A draft's new text."""

    text: str


class Acceptance(Body):
    """Whether accepting overrules the trial's warnings."""

    force: bool = False


class RejectionBody(Body):
    """Why a draft is turned down."""

    reason: Annotated[str, Field(max_length=1000)] = ""


class PhotoBody(Body):
    """One of the session's photos, or one that is sent along."""

    photo: int | None = None
    upload: Base64Bytes | None = None

    def picture(self, session: Session | None) -> Photo | None:
        return _uploaded(self.upload) if self.upload else None if self.photo is None else _numbered(session, self.photo)


class QuestionBody(PhotoBody):
    """A goal to try, optionally in a photo."""

    goal: str
    robot: str | None = None


class CorrectionBody(PhotoBody):
    """A box to teach, in place of the one that it was."""

    box: Box | None = None
    label: str = ""
    was: Box | None = None


def encodable(text: str) -> str:
    """A file's name need not be valid Unicode."""
    return text.encode(errors="replace").decode()


def detections(session: Session | None, desk: Desk) -> APIRouter:
    router = APIRouter()

    def labels(board: Board, look: Look, **more: Any) -> Response:
        found, graph = board.labels(skipped=look.skipped), desk.library.edition().graph
        unknown = [name for name in found.names if name != NONE and not graph.names.read(name).is_known]
        return JSONResponse({**found.model_dump(), "unknown": unknown, **more})

    @router.get("/progress")
    def progress() -> dict[str, Any]:
        if session is None:
            return {"stage": "none"}
        now = session.progress
        texts = {"skipped": list(map(encodable, now.skipped)), "problem": encodable(now.problem)}
        return {**now.model_dump(), **texts, "looking_for": session.harvester.labels}

    @router.get("/crops")
    def crops() -> Response:
        shown = _given(session)
        board, numbers = shown.board(), {frame: number for number, frame in enumerate(shown.frames)}
        assert shown.points is not None
        sizes = shown.sizes
        content = {
            "key": board.key,
            "photos": [[encodable(frame.name), *sizes.get(frame, (0, 0))] for frame in shown.frames],
            "photo": [numbers[frame] for frame in board.places],
            "box": [crop.box for crop in board.crops],
            "point": shown.points.astype(float).round(4).tolist(),
            "detected": board.spreader.prior.argmax(axis=1).tolist(),
            "classes": sorted(
                name for name, known in desk.library.edition().graph.classes.items() if not known.abstract
            ),
        }
        return JSONResponse(content)

    @router.get("/crops/{number}")
    def thumbnail(number: int) -> Response:
        shown = _given(session)
        if not 0 <= number < len(shown.board().crops):
            return Response(status_code=404)
        return Response(shown.harvester.index.thumbnail(shown.board().crops[number]), media_type="image/jpeg")

    @router.post("/labels")
    def look(body: Look) -> Response:
        return labels(_given(session).board(body.key), body)

    @router.post("/label")
    def label(body: Labelling) -> Response:
        board = _given(session).board(body.key)
        return labels(board, body, touched=board.label(body.crops, body.label))

    @router.post("/undo")
    def undo(body: Look) -> Response:
        board = _given(session).board(body.key)
        return labels(board, body, touched=board.undo())

    @router.post("/store")
    def store() -> dict[str, Any]:
        _given(session).notes.store()
        return {}

    @router.post("/enough")
    def enough() -> dict[str, Any]:
        _given(session).cut_short()
        return {}

    return router


def photos(session: Session | None) -> APIRouter:
    router = APIRouter()

    @router.get("/album")
    def pages() -> Response:
        shown = [{**page.model_dump(), "name": encodable(page.name)} for page in album.pages(_given(session))]
        return JSONResponse({"pages": shown})

    @router.post("/teach")
    def teach(body: CorrectionBody) -> dict[str, Any]:
        if not (photo := body.picture(session)) or not (body.box or body.was):
            raise InputError("a correction needs a photo and a box")
        if session:
            session.notes.store()
        album.correct(session.notes.corrections if session else Corrections(), photo, body.box, body.label, body.was)
        return {}

    @router.get("/coco")
    def coco(least: Annotated[float, Query(ge=0, le=1)] = 0) -> Response:
        with tempfile.TemporaryDirectory() as folder:
            album.export(_given(session), file := Path(folder) / "review.json", least=least)
            return Response(file.read_bytes(), media_type="application/json")

    return router


def whole(draft: Draft) -> dict[str, Any]:
    return {**draft.model_dump(mode="json"), "card": card(draft).model_dump(mode="json")}


def drafts(desk: Desk) -> APIRouter:
    router = APIRouter(prefix="/drafts")

    @router.get("")
    def listed() -> dict[str, Any]:
        rows = [
            {
                "id": d.id,
                "status": d.status,
                "topic": str(d.topic),
                **card(d).model_dump(include={"title", "kind", "level"}),
            }
            for d in desk.store.all()
        ]
        return {"drafts": rows, "destination": encodable(desk.library.destination.name)}

    @router.get("/{number}")
    def shown(number: int) -> dict[str, Any]:
        return whole(desk.current(number))

    @router.post("/{number}/edit")
    def edit(number: int, body: Edit) -> dict[str, Any]:
        return whole(desk.edit(number, encodable(body.text), name="line"))

    @router.post("/{number}/accept")
    def accept(number: int, body: Acceptance) -> dict[str, Any]:
        return whole(desk.accept(number, force=body.force))

    @router.post("/{number}/reject")
    def reject(number: int, body: RejectionBody) -> dict[str, Any]:
        return whole(desk.reject(number, reason=body.reason))

    @router.post("/{number}/retract")
    def retract(number: int, body: RejectionBody) -> dict[str, Any]:
        return whole(desk.retract(number, reason=body.reason))

    @router.post("/{number}/reopen")
    def reopen(number: int) -> dict[str, Any]:
        return whole(desk.current(desk.reopen(number).id))

    return router


def asking(asker: Asker, session: Session | None) -> APIRouter:
    router = APIRouter()

    @router.get("/choices")
    def choices() -> dict[str, Any]:
        photos = [encodable(frame.name) for frame in session.frames] if session else []
        return {"robots": asker.robots(), "robot": asker.own_robot, "photos": photos, "goals": asker.goals()}

    @router.get("/photos/{number}")
    def photo(number: int) -> Response:
        return Response(jpeg(shrunk(_numbered(session, number).pixels, _SHOWN_SIDE)), media_type="image/jpeg")

    @router.post("/ask")
    def ask(body: QuestionBody) -> dict[str, Any]:
        engine = asker.engine(body.robot)
        if session:
            session.notes.store()
        image = body.picture(session)
        answer = engine.ask(encodable(body.goal), image=image)
        return {
            "answer": answer.to_dict(),
            "steps": [list(map(str, plan.steps)) for plan in answer.plans],
            "graph": used_graph(engine.graph, answer).model_dump(),
            "size": image and image.pixels.size,
        }

    return router


def _given(session: Session | None) -> Session:
    if session is None:
        raise InputError("no images were given", mend="Start with: affordkit review IMAGES")
    return session


def _numbered(session: Session | None, number: int) -> Photo:
    if not 0 <= number < len(frames := _given(session).frames):
        raise InputError(f"there is no photo {number}", mend="Reload the page")
    return load_image(frames[number].path)


def _uploaded(data: bytes) -> Photo:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "photo").write_bytes(data)
        try:
            return Photo(load_image(file).pixels)
        except InputError as error:
            raise InputError(error.problem, mend=error.mend) from None
