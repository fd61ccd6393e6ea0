"""Accuracy, speed and memory of detection, beside the plain detector and the paper's method.

usage: detection.py DATA [accuracy] [speed] [memory] [precision] [plans]

DATA holds doors/ (labels.json, teach-30.json, teach-kinds.json, images/) and parts/ (val.jsonl and its images).
"""

import argparse
import contextlib
import io
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import torch
from huggingface_hub.constants import HF_HUB_CACHE
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from transformers import AutoModelForZeroShotObjectDetection, AutoProcessor

from affordkit import Engine
from affordkit.perception import Corrections, Perceiver, load_image
from affordkit.perception.boxes import iou, stacked
from affordkit.perception.coco import write_coco
from affordkit.perception.detectors.owl import OwlDetector
from affordkit.perception.plugins import DETECTORS
from affordkit.perception.runtime import has_bfloat16

MODEL = DETECTORS["owlvit"]
CLASSES = ["door", "handle", "cabinet door", "refrigerator door"]
KINDS = {"lever": "lever handle", "knob": "door knob", "pull": "pull handle"}
SMALL_THINGS = {"knife", "scissors", "spoon", "fork", "cup", "bottle", "wine glass", "pliers"}
OWN_FEATURES = {"embedder": "detector"}
ROWS = [
    ("map", None, "plain", {"method": "plain"}, ""),
    ("map", None, "blend", {}, ">= 0.42"),
    ("map", "teach-30", "paper-detector", {"method": "paper", **OWN_FEATURES}, ""),
    ("map", "teach-30", "blend-detector", OWN_FEATURES, ""),
    ("map", "teach-30", "blend", {}, "0.04 more"),
    ("right-kind", None, "plain", {"method": "plain"}, ""),
    ("right-kind", None, "blend", {}, ""),
    ("right-kind", "teach-kinds", "paper-detector", {"method": "paper", **OWN_FEATURES}, ""),
    ("right-kind", "teach-kinds", "paper-dinov2", {"method": "paper", "embedder": "dinov2"}, ""),
    ("right-kind", "teach-kinds", "blend-detector", OWN_FEATURES, ""),
    ("right-kind", "teach-kinds", "blend", {}, ">= 0.70"),
]


def as_corners(note):
    x, y, width, height = note["bbox"]
    return x, y, x + width, y + height


class Doors:
    def __init__(self, folder, scratch):
        self.folder, self.scratch = folder, scratch
        self.truth = json.loads((folder / "labels.json").read_bytes())
        self.images = self.truth["images"]

    def photo(self, image):
        return load_image(self.folder / "images" / image["file_name"])

    def halves(self):
        """The ids of all photos but those of `teach-30`, then of every other one of those by name, then of the rest."""
        taught = {image["file_name"] for image in json.loads((self.folder / "teach-30.json").read_bytes())["images"]}
        ordered = sorted(self.images, key=lambda image: image["file_name"])
        return [
            {i["id"] for i in part if i["file_name"] not in taught} for part in (ordered, ordered[::2], ordered[1::2])
        ]

    def notes(self, image):
        return [note for note in self.truth["annotations"] if note["image_id"] == image["id"]]

    def perceiver(self, detector, taught=None, **options):
        perceiver = Perceiver(detector=detector, corrections=Corrections(self.scratch / f"{taught}.sqlite"), **options)
        if taught:
            perceiver.teach_coco(self.folder / f"{taught}.json", self.folder / "images")
        return perceiver

    def mean_ap(self, found):
        ids = {category["name"]: category["id"] for category in self.truth["categories"]}
        results = [
            {"image_id": key, "category_id": ids[d.label], "bbox": [x0, y0, x1 - x0, y1 - y0], "score": d.score}
            for key, detections in found.items()
            for d in detections
            for x0, y0, x1, y1 in [d.box]
        ]
        with contextlib.redirect_stdout(io.StringIO()):
            coco = COCO()
            coco.dataset = {"info": {}, **self.truth}
            coco.createIndex()
            run = COCOeval(coco, coco.loadRes(results), "bbox")
            run.params.imgIds, run.params.iouThrs = sorted(found), run.params.iouThrs[:1]
            run.evaluate()
            run.accumulate()
        return float(run.eval["precision"][0, :, :, 0, -1].mean())

    def right_kind(self, found):
        right = {kind: [] for kind in KINDS}
        for note in self.truth["annotations"]:
            if note.get("kind") in KINDS and note["image_id"] in found:
                true_box = stacked([as_corners(note)])
                on_it = (d.label for d in found[note["image_id"]] if iou(stacked([d.box]), true_box)[0, 0] >= 0.3)
                right[note["kind"]].append(next(on_it, None) == KINDS[note["kind"]])
        return statistics.mean(statistics.mean(results) for results in right.values())


def accuracy(doors, keep, rows=ROWS):
    detector = OwlDetector(MODEL)
    perceivers = [doors.perceiver(detector, taught, **options) for _, taught, _, options, _ in rows]
    skipped = [{example.source for example in perceiver.corrections.examples()} for perceiver in perceivers]
    labels = {"map": CLASSES, "right-kind": list(KINDS.values())}
    found = [{} for _ in rows]
    for image in doors.images:
        photo, has_kinds = doors.photo(image), any(note.get("kind") in KINDS for note in doors.notes(image))
        for (figure, *_), perceiver, skip, results in zip(rows, perceivers, skipped, found, strict=True):
            if image["file_name"] not in skip and (figure == "map" or has_kinds):
                results[image["id"]] = perceiver.detect(photo, labels[figure])
    for (figure, taught, name, _, target), results in zip(rows, found, strict=True):
        measure = doors.mean_ap if figure == "map" else doors.right_kind
        values = (measure({key: results[key] for key in keys & results.keys()}) for keys in doors.halves())
        shown = "all {:.3f}, tuned half {:.3f}, other half {:.3f}".format(*values)
        print(f"{figure:<11}{taught or 'untaught':<13}{name:<16}{shown}  {target}", flush=True)
        if keep:
            seen = (i for i in doors.images if i["id"] in results)
            entries = ((i["file_name"], (i["width"], i["height"]), results[i["id"]]) for i in seen)
            write_coco(keep / f"{figure}-{taught or 'untaught'}-{name}.json", labels[figure], entries)


def speed(doors):
    processor = AutoProcessor.from_pretrained(MODEL)
    model = AutoModelForZeroShotObjectDetection.from_pretrained(MODEL).eval()

    def plain(photo):
        with torch.inference_mode():
            output = model(**processor(text=[CLASSES], images=photo.pixels, return_tensors="pt"))
        processor.post_process_grounded_object_detection(output, 0.005, [photo.pixels.size[::-1]])

    default = OwlDetector(MODEL, device="cpu")
    detectors = {default.precision: default}
    if default.precision != "int8":
        detectors["int8"] = OwlDetector(MODEL, device="cpu", precision="int8")
    ours = {name: doors.perceiver(detector) for name, detector in detectors.items()}
    calls = {"plain": plain} | {name: lambda photo, p=p: p.detect(photo, CLASSES) for name, p in ours.items()}
    times = {name: [] for name in calls}
    for image in doors.images[:11]:
        photo = doors.photo(image)
        for name, call in calls.items():
            start = time.perf_counter(), time.process_time()
            call(photo)
            times[name].append((time.perf_counter() - start[0], time.process_time() - start[1]))
    medians = {
        name: [statistics.median(clock) for clock in zip(*rows[1:], strict=True)] for name, rows in times.items()
    }
    for name, (wall, cpu) in medians.items():
        ratios = f"{medians['plain'][0] / wall:.2f}x, by CPU time {medians['plain'][1] / cpu:.2f}x"
        print(f"speed {name:<9}{wall:.2f} s a photo, {ratios}  {'>= 1.5x' if name == default.precision else ''}")


def memory(doors):
    """With an empty cache folder, so that the first use's conversion counts, and with both models loaded."""
    files = [doors.folder / "images" / image["file_name"] for image in doors.images[:2]]
    home = doors.scratch / "first use"
    first = doors.notes(doors.images[0])[0]
    Perceiver(corrections=Corrections(home / "corrections.sqlite")).teach(files[0], as_corners(first), "door")
    options = ["--labels", ",".join(CLASSES), "--device", "cpu", "--out", doors.scratch / "found.json"]
    folders = {"AFFORDKIT_HOME": str(home), "XDG_CACHE_HOME": str(home), "HF_HUB_CACHE": HF_HUB_CACHE}
    command = [sys.executable, "-m", "affordkit", "detect", *files, *options]
    subprocess.run(command, check=True, capture_output=True, env={**os.environ, **folders})
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"memory of affordkit detect, first use, taught: {peak / 1e9:.2f} GB  < 3 GB")


def precision(doors):
    figures = {}
    for name in ("float32", "int8", *(["bfloat16"] if has_bfloat16() else [])):
        perceiver = doors.perceiver(OwlDetector(MODEL, device="cpu", precision=name))
        figures[name] = doors.mean_ap({i["id"]: perceiver.detect(doors.photo(i), CLASSES) for i in doors.images})
        print(
            f"map in {name:<9}{figures[name]:.3f}, loss {figures['float32'] - figures[name]:.3f}  <= 0.01", flush=True
        )


def plans(doors, parts):
    engine = Engine(perceiver=doors.perceiver(MODEL))
    on_opener, doorless = [], []
    for image in doors.images:
        notes = doors.notes(image)
        openers = stacked(as_corners(note) for note in notes if note.get("kind", "unclear") != "unclear")
        count = sum(note["category_id"] == 1 for note in notes)
        if not count or (count == 1 and len(openers)):
            answer = engine.ask("open the door", image=doors.photo(image))
            boxes = stacked(step.box for plan in answer.plans[:1] for step in plan.steps if step.box)
            if count:
                on_opener.append(iou(boxes, openers).max(initial=0) >= 0.3)
            else:
                doorless.append(answer.plans[0].confidence if answer.plans else 0)
    rows = map(json.loads, (parts / "val.jsonl").read_text(encoding="utf-8").splitlines())
    things = sorted({parts / row["image"] for row in rows if row["object"] in SMALL_THINGS})
    quiet = [not engine.ask("open the door", image=path).plans for path in things]
    print(f"on the opener: {sum(on_opener)} of {len(on_opener)}  >= 70%")
    print(f"no plan for tools and tableware: {sum(quiet)} of {len(quiet)}  >= 95%")
    print(f"no plan for rooms with no labelled door: {doorless.count(0)} of {len(doorless)}")
    print(f"the confidence of the others: {sorted(round(chance, 2) for chance in doorless if chance)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=["speed", "memory", "accuracy", "precision", "plans"])
    parser.add_argument("--keep", type=Path, help="a folder for the detections of each row of the accuracy table")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        doors = Doors(arguments.data / "doors", Path(scratch))
        runs = {
            "speed": lambda: speed(doors),
            "memory": lambda: memory(doors),
            "accuracy": lambda: accuracy(doors, arguments.keep),
            "precision": lambda: precision(doors),
            "plans": lambda: plans(doors, arguments.data / "parts"),
        }
        if unknown := set(arguments.parts) - set(runs):
            parser.error(f"no such part: {', '.join(sorted(unknown))}")
        for part in arguments.parts:
            runs[part]()


if __name__ == "__main__":
    main()
