"""Shapes as CVAT writes them."""

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")

from affordkit import InputError
from affordkit.knowledge.documents import Document
from affordkit.perception.coco import CocoFile


def boxes(**fields):
    note = {"image_id": 1, "category_id": 1, "bbox": [90, 70, 20, 60], **fields}
    data = {
        "images": [{"id": 1, "file_name": "a.png"}],
        "categories": [{"id": 1, "name": "cup"}],
        "annotations": [note],
    }
    return [found.box for found in CocoFile(Document(data, "boxes.json")).boxes("1")]


@pytest.mark.parametrize(
    ("attributes", "box"),
    [
        ({"rotation": 90}, (70, 90, 130, 110)),
        ({"rotation": 270}, (70, 90, 130, 110)),
        ({"rotation": 180}, (90, 70, 110, 130)),
        ({"rotation": -45}, (71.72, 71.72, 128.28, 128.28)),
        (["red"], (90, 70, 110, 130)),
    ],
)
def test_a_rotated_box_gives_the_upright_one_around_it(attributes, box):
    assert boxes(attributes=attributes) == [pytest.approx(box, abs=0.01)]


def test_a_mask_of_cvat_is_one_thing_and_a_crowd_is_left_out_aloud(caplog):
    assert (boxes(iscrowd=1, attributes={"occluded": False}), caplog.text) == ([(90, 70, 110, 130)], "")
    assert boxes(iscrowd=1) == []
    assert "iscrowd are left out (1)" in caplog.text


def test_a_box_past_the_limit_is_refused():
    with pytest.raises(InputError, match="the limit is"):
        boxes(bbox=[1e308, 0, 1e308, 1])
