"""The review page: whether suggested crops teach more than random ones, and its speed with 5,000 crops.

usage: review.py DATA [suggestions] [speed]

DATA holds doors/ (labels.json, images/). `speed` needs Chromium and its driver.
"""

import argparse
import hashlib
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from detection import CLASSES, KINDS, MODEL, Doors, as_corners

from affordkit.knowledge.graph import builtin_graph
from affordkit.perception import Corrections, Perceiver, load_image
from affordkit.perception.boxes import iou, stacked, unit
from affordkit.perception.corrections import NONE, photo_digest
from affordkit.perception.detectors.owl import OwlDetector
from affordkit.perception.plugins import load_embedder
from affordkit.schema.vision import Photo
from affordkit.workflows.labelling.frames import Footage, stamp
from affordkit.workflows.labelling.harvest import THUMBNAIL_SIDE, Harvester, jpeg
from affordkit.workflows.labelling.index import Crop, Searched
from affordkit.workflows.labelling.spreading import Spreader

COUNTS = (15, 30)
CROPS = 5000
SUMMARY_SAYS = """
const [pattern, done] = arguments;
const painted = () => requestAnimationFrame(() => setTimeout(done));
const look = () => (new RegExp(pattern).test(summary.textContent) ? painted() : setTimeout(look, 20));
look();
"""
STORED = "import('./static/dom.js').then(({ api }) => api('store', {})).then(arguments[0])"
LABEL = """
const [size, turn, done] = arguments;
import("./static/detections.js").then(async ({ map }) => {
  const [x, y] = map.points[map.suggested[0]], away = map.points.map(([u, v]) => Math.hypot(u - x, v - y));
  map.on.select([...away.keys()].sort((a, b) => away[a] - away[b]).slice(0, size));
  await new Promise((thought) => setTimeout(thought, 700));
  const pressed = performance.now();
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - pressed)));
  });
  observer.observe(legend, { childList: true });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: String(turn % 5), bubbles: true }));
});
"""


class OnePass(OwlDetector):
    """Encodes each photo once for all runs. Where kinds are scored, it proposes only the boxes that can count."""

    scored = None, None

    def __init__(self):
        super().__init__(MODEL)
        self.encoded, self.encode_image = {}, self.remembered

    def propose(self, photo, concepts):
        every = super().propose(photo, concepts)
        if photo is not self.scored[0]:
            return every
        kept = iou(every.boxes, self.scored[1]).max(axis=1) >= 0.3
        return replace(every, boxes=every.boxes[kept], scores=every.scores[kept], features=every.features[kept])

    def remembered(self, photo):
        if photo.name not in self.encoded:
            self.encoded[photo.name] = super().encode_image(photo)
        return self.encoded[photo.name]


class OneLook:
    """Embeds each crop once for all runs."""

    def __init__(self):
        self.model, self.vectors = load_embedder("dinov2"), {}
        self.name, self.similarities = self.model.name, self.model.similarities

    def embed(self, crops):
        keys = [hashlib.sha256(crop.tobytes()).digest() for crop in crops]
        if new := {key: crop for key, crop in zip(keys, crops, strict=True) if key not in self.vectors}:
            self.vectors.update(zip(new, self.model.embed(list(new.values())), strict=True))
        return np.array([self.vectors[key] for key in keys])


class Originals(Corrections):
    """Gives a taught photo as it was and not as its stored JPEG, which would have to be encoded anew."""

    def __init__(self, file, doors):
        super().__init__(file)
        self.doors = doors

    def photo(self, example):
        return load_image(self.doors.folder / "images" / example.source), 1.0


def true_label(doors, image, box):
    """What the person would say. None for a box that is half on something, which they would pass over."""
    notes, names = doors.notes(image), {c["id"]: c["name"] for c in doors.truth["categories"]}
    overlaps = iou(stacked([box]), stacked(map(as_corners, notes)))[0]
    if overlaps.max(initial=0) < 0.1:
        return NONE
    note = notes[overlaps.argmax()]
    name = names[note["category_id"]]
    return KINDS.get(note.get("kind"), name) if overlaps.max() >= (0.3 if name == "handle" else 0.5) else None


def suggested(spreader, truth, count):
    """As on the page: take the first suggestion, label it or skip it, and get new ones."""
    chosen, passed = [], [row for row, label in enumerate(truth) if label is None]
    while len(chosen) < count:
        taught = [(truth[row], spreader.vectors[row]) for row in chosen]
        chosen += spreader.suggest(taught, spreader.spread(taught)[1], 1, without=chosen + passed)
    return chosen


def on_the_page(spreader, truth, rows, vocabulary):
    """Of the crops that were not labelled, the share shown with a right label. Each true label counts alike."""
    names, chances = spreader.spread([(truth[row], spreader.vectors[row]) for row in rows])
    right = {}
    for row, label in enumerate(truth):
        if label and row not in rows:
            shown = names[chances[row].argmax()]
            right.setdefault(label, []).append(shown == label or (shown != NONE and vocabulary.is_a(shown, label)))
    return statistics.mean(statistics.mean(each) for each in right.values())


class Experiment:
    """Half the photos are labelled on the page, and the real perceiver is then scored on the other half."""

    def __init__(self, doors):
        self.doors, self.models = doors, {"detector": OnePass(), "embedder": OneLook()}
        self.harvester = Harvester(builtin_graph(), [*CLASSES, "door opener"], **self.models)
        found = self.harvester.harvest(Footage([doors.folder / "images"]).stills, go_on=lambda _: True, on_skip=print)
        self.crops = {frame.name: photo.crops for frame, photo in found.items()}

    def split(self, seed):
        random = np.random.default_rng(seed)
        images = [self.doors.images[i] for i in random.permutation(len(self.doors.images))]
        half = len(images) // 2
        pool = [(image, crop) for image in images[:half] for crop in self.crops[image["file_name"]]]
        truth = [true_label(self.doors, image, crop.box) for image, crop in pool]
        spreader = Spreader([crop for _, crop in pool], self.harvester.vocabulary, same=self.harvester.similarities[1])
        return pool, truth, spreader, [row for row in random.permutation(len(pool)) if truth[row]], images[half:]

    def perceiver(self, lessons):
        corrections = Originals(Path(tempfile.mkdtemp(dir=self.doors.scratch)) / "taught.sqlite", self.doors)
        corrections.add((self.doors.photo(image), [(box, label)]) for image, box, label in lessons)
        return Perceiver(builtin_graph(), corrections=corrections, **self.models)

    def run(self, seed):
        pool, truth, spreader, at_random, unseen = self.split(seed)
        orders = {"suggested": suggested(spreader, truth, max(COUNTS)), "random": at_random}
        chosen = {(0, "none"): []} | {(n, method): rows[:n] for n in COUNTS for method, rows in orders.items()}
        perceivers = {
            key: self.perceiver([(pool[row][0], pool[row][1].box, truth[row]) for row in rows])
            for key, rows in chosen.items()
        }
        found = {key: {} for key in chosen}
        for image in unseen:
            if openers := [as_corners(note) for note in self.doors.notes(image) if note.get("kind") in KINDS]:
                photo = self.doors.photo(image)
                self.models["detector"].scored = photo, stacked(openers)
                for key, perceiver in perceivers.items():
                    found[key][image["id"]] = perceiver.detect(photo, list(KINDS.values()), threshold=0)
        shown = {key: on_the_page(spreader, truth, rows, self.harvester.vocabulary) for key, rows in chosen.items()}
        return {key: (shown[key], self.doors.right_kind(found[key])) for key in chosen}


def suggestions(doors):
    experiment, runs = Experiment(doors), []
    for seed in range(5):
        runs.append(experiment.run(seed))
        for (count, method), figures in runs[-1].items():
            print(f"seed {seed} {count:>3} {method:<10}", *(f"{figure:.3f}" for figure in figures), flush=True)
    for column, name in enumerate(("on the page", "right kind")):
        print(f"{name}, with no labels: {statistics.mean(run[0, 'none'][column] for run in runs):.3f}")
        for count in COUNTS:
            ours, theirs = (np.array([run[count, m][column] for run in runs]) for m in ("suggested", "random"))
            means = f"suggested {ours.mean():.3f}, random {theirs.mean():.3f}"
            print(f"  {count} labels: {means}, better on {(ours > theirs).sum()} of {len(runs)} seeds  target: better")


def embedded_already(doors):
    """Fills the index with boxes on the real photos. Their vectors are drawn around 40 centres."""
    index, random = Harvester(builtin_graph()).index, np.random.default_rng(0)
    index.keep_embedder("drawn", (0.3, 0.9))
    centres, frames = random.normal(size=(40, 384)), Footage([doors.folder / "images"]).stills
    for frame, rows in zip(frames, np.array_split(random.integers(40, size=CROPS), len(frames)), strict=True):
        pixels, crops, thumbnails = load_image(frame.path).pixels, [], []
        for row in rows:
            x, y = (random.uniform(0, 0.8, 2) * pixels.size).round().tolist()
            box = (x, y, x + min(pixels.size) // 6, y + min(pixels.size) // 6)
            crops.append(Crop(box, {CLASSES[row % 4]: 0.6}, unit(centres[row] + 0.7 * random.normal(size=384))))
            thumbnails.append(jpeg(pixels.resize((THUMBNAIL_SIDE,) * 2, box=box)))
        index.add(stamp(frame.path), Searched(photo_digest(Photo(pixels)), pixels.size, crops), thumbnails)


def speed(doors):
    """From starting the command to the drawn map, and from a key press to the drawn new labels."""
    from selenium import webdriver

    embedded_already(doors)
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or shutil.which("chromium-browser")
    options.arguments.extend(["--headless=new", "--no-sandbox", "--disable-gpu", "--window-size=1440,900"])
    command = [sys.executable, "-m", "affordkit", "review", doors.folder / "images", "--port", "0"]
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as browser:
        browser.set_script_timeout(600)
        for start in ("first start", "later start"):
            began = time.perf_counter()
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
                try:
                    browser.get(re.search(r"http://\S+", server.stdout.readline())[0])
                    browser.execute_async_script(SUMMARY_SAYS, f"^{CROPS:,} crops")
                    print(f"{start}: usable after {time.perf_counter() - began:.2f} s  <= 5 s", flush=True)
                    for size in (1, 125):
                        times = [
                            browser.execute_async_script(LABEL, size, turn) for turn in range(8 if size == 1 else 3)
                        ]
                        summary = browser.find_element("id", "summary").text
                        figures = f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms  <= 300 ms"
                        print(f"  labelling {size:>3} at once: {figures}  ({summary})", flush=True)
                    browser.execute_async_script(SUMMARY_SAYS, "taught$")
                    print(f"  every crop placed by t-SNE within {time.perf_counter() - began:.0f} s", flush=True)
                    browser.execute_async_script(STORED)
                finally:
                    server.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=["speed", "suggestions"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["AFFORDKIT_HOME"] = scratch
        doors = Doors(arguments.data / "doors", Path(scratch))
        runs = {"suggestions": suggestions, "speed": speed}
        if unknown := set(arguments.parts) - set(runs):
            parser.error(f"no such part: {', '.join(sorted(unknown))}")
        for part in arguments.parts:
            runs[part](doors)


if __name__ == "__main__":
    main()
