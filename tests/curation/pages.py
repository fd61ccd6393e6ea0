"""Drawn doors whose levers the detector takes for knobs, and the review server over them."""

import json
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
from PIL import Image, ImageDraw

from affordkit.app.review.server import address_of, build_app, listen, new_token, server_for
from affordkit.workflows.curation import Desk
from affordkit.workflows.curation.asking import Asker
from affordkit.workflows.labelling.frames import Footage
from affordkit.workflows.labelling.harvest import Harvester
from affordkit.workflows.labelling.session import Session

DOOR, OPENER = (60, 20, 180, 280), (150, 140, 172, 160)
LEVERS, KNOBS = range(6), range(6, 10)


class Shapes:
    """An embedder that needs no model: a tiny copy of the crop."""

    name, similarities, calls = "shapes", (0.3, 0.9), 0

    def embed(self, crops):
        self.calls += len(crops)
        return np.stack([np.asarray(crop.resize((6, 6)), dtype=np.float32).ravel() - 128 for crop in crops])


def draw_door(number):
    image = Image.new("RGB", (240, 300), (225, 225, 220))
    pen = ImageDraw.Draw(image)
    pen.rectangle(DOOR, fill=(120 + number, 100, 90))
    if number in LEVERS:
        pen.rectangle((150, 145, 172, 155), fill=(250, 220 - 2 * number, 20))
    else:
        pen.ellipse(OPENER, fill=(10, 30 + 2 * number, 240))
    return image


def write_doors(folder, names=()):
    """Gives the folder of photos and a COCO file that calls every opener a knob."""
    (photos := folder / "photos").mkdir()
    images, notes = [], []
    for number in (*LEVERS, *KNOBS):
        name = f"{number}-{dict(names).get(number, 'door')}.png"
        draw_door(number).save(photos / name)
        images.append({"id": number, "file_name": name})
        for category, (x0, y0, x1, y1) in enumerate((DOOR, OPENER)):
            notes.append(
                {"image_id": number, "category_id": category, "bbox": [x0, y0, x1 - x0, y1 - y0], "score": 0.9}
            )
    categories = [{"id": 0, "name": "door"}, {"id": 1, "name": "door knob"}]
    (coco := folder / "found.json").write_text(
        json.dumps({"images": images, "categories": categories, "annotations": notes})
    )
    return photos, coco


def prepared(library, photos, coco, embedder=None):
    session = Session(
        Footage([photos]), Harvester(library.edition().graph, detections=coco, embedder=embedder or Shapes())
    )
    session.prepare()
    return session


def openers(session, numbers):
    board = session.board()
    pairs = enumerate(zip(board.places, board.crops, strict=True))
    return [row for row, (frame, crop) in pairs if crop.box == OPENER and int(frame.name[0]) in numbers]


@contextmanager
def served(library, session=None, coco=None, model=None):
    desk = Desk(library, by="tester")
    asker = Asker(library, perceiver={"detections": coco, "embedder": Shapes()})
    server = server_for(build_app(desk, asker, session, token := new_token(), model and (lambda: model)))
    with listen(0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield SimpleNamespace(url=address_of(listener, token), desk=desk, session=session, listener=listener)
        finally:
            server.should_exit = True
            thread.join()
