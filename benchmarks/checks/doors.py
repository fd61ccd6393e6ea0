"""Score a COCO file of detections against DATA/doors/labels.json. Needs pycocotools.

usage: doors.py boxes|kinds LABELS.json FOUND.json [--skip TAUGHT.json] [--at-least NAME=VALUE ...]

Images are matched by file name and categories by name; --skip leaves out the images that were taught from.
  boxes  FOUND has the labels door, handle, cabinet door, refrigerator door.
         AP at IoU 0.5 for each, and their mean, `map`.
  kinds  FOUND has the labels lever handle, door knob, pull handle (others are ignored).
         For each kind, the share of true openers whose best-scored detection at IoU 0.3
         names that kind; a miss counts as wrong. Their mean is `right-kind`.
"""

import argparse
import contextlib
import io
import json
import statistics
from collections import defaultdict
from pathlib import Path
from typing import Any

from pycocotools import mask
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from thresholds import add_thresholds, exit_on_shortfall

KINDS = {"lever": "lever handle", "knob": "door knob", "pull": "pull handle"}
Json = dict[str, Any]


def boxes(truth: Json, found: list[Json], image_ids: list[int]) -> dict[str, float]:
    ids = {c["name"]: c["id"] for c in truth["categories"]}
    results = [{**d, "category_id": ids[d["label"]]} for d in found if d["label"] in ids]
    if not results:
        return {"map": 0.0}
    with contextlib.redirect_stdout(io.StringIO()):
        coco = COCO()
        coco.dataset = {"info": {}, **truth}
        coco.createIndex()
        run = COCOeval(coco, coco.loadRes(results), "bbox")
        run.params.imgIds = image_ids
        run.evaluate()
        run.accumulate()
    figures = dict(zip(ids, run.eval["precision"][0, :, :, 0, -1].mean(axis=0), strict=True))
    return {**figures, "map": statistics.mean(figures.values())}


def kinds(truth: Json, found: list[Json], image_ids: list[int]) -> dict[str, float]:
    right = defaultdict(list)
    for note in truth["annotations"]:
        if note.get("kind") in KINDS and note["image_id"] in image_ids:
            on_it = [
                d
                for d in found
                if d["image_id"] == note["image_id"]
                and d["label"] in KINDS.values()
                and mask.iou([d["bbox"]], [note["bbox"]], [0])[0, 0] >= 0.3
            ]
            best = max(on_it, key=lambda d: d["score"], default={"label": None})
            right[note["kind"]].append(best["label"] == KINDS[note["kind"]])
    figures = {kind: statistics.mean(results) for kind, results in right.items()}
    return {**figures, "right-kind": statistics.mean(figures.values())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=["boxes", "kinds"])
    parser.add_argument("labels", type=Path)
    parser.add_argument("found", type=Path)
    parser.add_argument("--skip", type=Path)
    add_thresholds(parser)
    args = parser.parse_args()

    truth, output = json.loads(args.labels.read_bytes()), json.loads(args.found.read_bytes())
    taught = {i["file_name"] for i in json.loads(args.skip.read_bytes())["images"]} if args.skip else set()
    true_id = {i["file_name"]: i["id"] for i in truth["images"] if i["file_name"] not in taught}
    image_of = {i["id"]: true_id.get(Path(i["file_name"]).name) for i in output["images"]}
    label_of = {c["id"]: c["name"] for c in output["categories"]}
    found = [
        {
            "image_id": image_of[a["image_id"]],
            "label": label_of[a["category_id"]],
            "bbox": a["bbox"],
            "score": a["score"],
        }
        for a in output["annotations"]
        if image_of[a["image_id"]] is not None
    ]
    measure = {"boxes": boxes, "kinds": kinds}[args.measure]
    exit_on_shortfall(measure(truth, found, sorted(true_id.values())), args.at_least)


if __name__ == "__main__":
    main()
