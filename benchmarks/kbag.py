"""KBAG-Net's figures beside their targets: python benchmarks/kbag.py DATA [STUDY ...]

DATA holds parts/ and umd-i/. The studies:
  default   the documented commands on the CPU: accuracy, time and memory
  answers   whether the contact points in answers lie on the right part, with the model of `default`
  ablation  the paper's ablation and DeepLabV3+, also on implicit instructions
  unseen    objects that are held out of training
  generated whether masks from the outliner, on unlabelled photos of those objects, help with them
  points    the trained model's points beside the untrained search's, with the model of `default`
  umd       umd-i across its two folds
  paper     the paper's preset overfits four samples
"""

import argparse
import json
import multiprocessing
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median, stdev

import numpy as np

from affordkit import Engine
from affordkit.knowledge.graph import builtin_graph
from affordkit.perception import Perceiver, kbag, load_image
from affordkit.perception.kbag.datasets import umd_frame
from affordkit.perception.kbag.evaluation import masks
from affordkit.perception.kbag.metrics import iou
from affordkit.perception.kbag.samples import Truth
from affordkit.perception.regions import Finder
from affordkit.schema.scene import Scene, SceneObject
from affordkit.workflows.annotating import annotate

VARIANTS = {
    "all": ("default", {}),
    "none": ("default", {"knowledge": False, "bulg": False}),
    "BULG": ("default", {"knowledge": False}),
    "DeepLabV3+": ("deeplab", {}),
    "knowledge": ("default", {"blfi": False, "bulg": False}),
    "knowledge + BLFI": ("default", {"bulg": False}),
    "knowledge + BULG": ("default", {"blfi": False}),
}
ADDED = ("nothing added", "generated masks", "true masks")
STUDIES = {"ablation": list(VARIANTS), "unseen": list(VARIANTS), "generated": list(ADDED), "umd": ["all", "DeepLabV3+"]}
HELD_OUT = {"scissors", "fork", "bench", "pliers", "spoon", "kettle", "pitcher"}


def parts(data, split):
    return kbag.read_samples(data / "parts" / f"{split}.jsonl")


def scores(data, found):
    """gIoU, and on photos with several parts the share of masks that fit the one asked for best."""
    rows = [json.loads(line) for line in (data / "parts" / "val.jsonl").read_text(encoding="utf-8").splitlines()]
    truth = {sample.id: sample.mask() for sample in parts(data, "val")}
    overlaps, listens = [], []
    for row in rows:
        mask = found[row["id"]]
        overlaps.append(iou(mask, truth[row["id"]]))
        others = [truth[r["id"]] for r in rows if r["photo"] == row["photo"] and r["part"] != row["part"]]
        if rivals := [iou(mask, other) for other in others if other.shape == mask.shape]:
            listens.append(overlaps[-1] > max(rivals))
    return {"giou": fmean(overlaps), "listens": fmean(listens)}


def giou(model, samples):
    return fmean(iou(mask, sample.mask()) for sample, _, mask in masks(model, samples))


def implicit(samples):
    """With neither the object nor the part named, in words that training never had."""
    return [replace(sample, instruction=f"Hand me something to {sample.affordance}") for sample in samples]


def umd_folds(data):
    folder, folds = data / "umd-i", ([], [])
    for row in json.loads((folder / "index.json").read_text(encoding="utf-8")):
        folds[row["fold"]].extend(umd_frame(row["id"], folder / row["image"], folder / row["label"], row["object"]))
    return folds


def held_out_halves(data):
    """The held-out objects' samples, split by photo."""
    samples = [sample for sample in parts(data, "train") + parts(data, "val") if sample.object in HELD_OUT]
    photos = list(dict.fromkeys(sample.image.read_bytes() for sample in sorted(samples, key=lambda s: s.object)))
    return [[sample for sample in samples if sample.image.read_bytes() in photos[half::2]] for half in (0, 1)]


def generate(data, folder):
    photos = {sample.image.read_bytes(): sample.image for sample in held_out_halves(data)[0]}
    summary = annotate(list(photos.values()), sorted(HELD_OUT), folder, outliner="sam2", checker="siglip")
    print(f"generated {summary.masks} masks on {len(photos)} photos")


def run(data, study, variant, seed, changes, cache):
    preset, switches = VARIANTS["all" if study == "generated" else variant]
    settings = kbag.preset(preset, seed=seed, **switches, **changes.get(preset, {}))

    def trained(samples):
        with tempfile.TemporaryDirectory() as folder:
            return kbag.train(samples, folder, settings=settings, cache=cache)

    if study == "umd":
        first, second = umd_folds(data)
        reports = [kbag.evaluate(trained(first), second), kbag.evaluate(trained(second), first)]
        return {"mIoU": fmean(r.miou for r in reports), "weighted F": fmean(r.weighted_f for r in reports)}
    train, val = parts(data, "train"), parts(data, "val")
    if study == "generated":
        labelled, scored = held_out_halves(data)
        added = dict(
            zip(ADDED, ([], kbag.read_samples(Path(cache, "generated", "manifest.jsonl")), labelled), strict=True)
        )
        model = trained([sample for sample in train if sample.object not in HELD_OUT] + list(added[variant]))
        return {"seen": giou(model, [s for s in val if s.object not in HELD_OUT]), "held out": giou(model, scored)}
    if study == "unseen":
        model = trained([sample for sample in train if sample.object not in HELD_OUT])
        unseen = [sample for sample in train + val if sample.object in HELD_OUT]
        seen = [sample for sample in val if sample.object not in HELD_OUT]
        tests = {"seen": seen, "implicit": implicit(seen), "held out": unseen, "held out, implicit": implicit(unseen)}
        return {name: giou(model, samples) for name, samples in tests.items()}
    model = trained(train)
    figures = scores(data, {sample.id: mask for sample, _, mask in masks(model, val)})
    return figures | {"implicit": giou(model, implicit(val))}


def compare(arguments, changes):
    rows = [(s, v) for s in arguments.studies for v in STUDIES.get(s, ()) if v in (arguments.only or [v])]
    results = {row: [] for row in rows}
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as cache, ProcessPoolExecutor(arguments.jobs, context) as pool:
        if "generated" in arguments.studies:
            generate(arguments.data, Path(arguments.cache or cache, "generated"))
        runs = {
            pool.submit(run, arguments.data, *row, seed, changes, arguments.cache or cache): row
            for seed in range(arguments.seeds)
            for row in rows
        }
        for done in as_completed(runs):
            results[runs[done]].append(done.result())
            print(*runs[done], done.result(), file=sys.stderr)
    for (study, variant), seeds in results.items():
        columns = {name: [figures[name] for figures in seeds] for name in seeds[0]}
        cells = (f"{n} {fmean(v):.3f}" + (f" ± {stdev(v):.3f}" if v[1:] else "") for n, v in columns.items())
        print(f"{study:9} {variant:17}", *cells, sep="  ")


def default(data, model):
    def command(*words):
        subprocess.run([sys.executable, "-m", "affordkit", "kbag", *map(str, words), "--device", "cpu"], check=True)

    start = time.perf_counter()
    command("train", data / "parts" / "train.jsonl", "--val", data / "parts" / "val.jsonl", "--out", model)
    minutes, usage = (time.perf_counter() - start) / 60, resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"training  {minutes:.1f} min (target 30), {(usage.ru_utime + usage.ru_stime) / 60:.1f} min of CPU")
    print(f"memory    {usage.ru_maxrss / 2**20:.1f} GB (target 8)")
    val, found = parts(data, "val"), model.with_name("masks")
    command("predict", data / "parts" / "val.jsonl", "--model", model, "--out", found)
    figures = scores(data, {sample.id: Truth(found / f"{sample.id}.png").read() for sample in val})
    print("giou      {giou:.3f} (target 0.66)\nlistens   {listens:.3f} (target 0.85)".format(**figures))
    segmenter, seconds, start = kbag.KbagSegmenter.load(model, device="cpu"), [], time.process_time()
    for sample in val[::6]:
        begun = time.perf_counter()
        segmenter.segment(load_image(sample.image).pixels, sample.instruction)
        seconds.append(time.perf_counter() - begun)
    print(f"an image  {median(seconds):.2f} s (target 1), {(time.process_time() - start) / len(seconds):.2f} s of CPU")


def answers(data, model):
    """The scene gives no boxes, so the model has the whole photo to search."""
    engine, tallies = Engine(segmenter=model), defaultdict(Counter)

    def steps(goal, sample, *others):
        scene = {"objects": [{"id": label, "label": label} for label in (sample.object, *others)]}
        plans = engine.ask(goal, scene=scene, image=sample.image).plans
        return plans[0].steps if plans else ()

    def count(task, place, right):
        found = place.point and ("right" if right[int(place.point[1]), int(place.point[0])] else "wrong")
        tallies[task][found or "no point"] += 1

    for sample in parts(data, "val"):
        if sample.part == "handle":
            for step in steps(f"pick up the {sample.object}", sample):
                if step.part == "handle":
                    count("pick up, on the handle", step, sample.mask())
                    for giving in steps(f"give me the {sample.object}", sample, "person")[:1]:
                        count("hand over, off the handle", giving, ~sample.mask())
        elif sample.part.startswith("blade"):
            for step in steps(f"cut the string with the {sample.object}", sample, "string"):
                if step.tool:
                    count("cut, on the blade", step.tool, sample.mask())
    for sample in [sample for sample in parts(data, "val") if sample.affordance == "support"][::2]:
        for step in steps("pick up the knife", sample, "knife")[:1]:
            count("a knife in a photo of furniture", step, np.zeros_like(sample.mask()))
    untrained = Engine()
    for sample in parts(data, "val"):
        if sample.part == "handle":
            plans = untrained.ask(f"pick up the {sample.object}", image=sample.image).plans
            for step in (step for plan in plans[:1] for step in plan.steps if step.part == "handle"):
                count("no model and no scene: pick up, on the handle", step, sample.mask())
    for task, tally in tallies.items():
        print(f"answers   {task}:", ", ".join(f"{number} {name}" for name, number in tally.most_common()))


def points(data, model):
    """Each sample's own part, in the detector's best box for its object, as a step would get it."""
    perceiver, graph, trained = Perceiver(), builtin_graph(), kbag.KbagSegmenter.load(model)
    outlines, tallies = perceiver.outlines(), defaultdict(Counter)
    ways = {"untrained": (None, outlines), "the model alone": (trained, None), "both": (trained, outlines)}
    for sample in parts(data, "val"):
        photo = load_image(sample.image)
        box = next((found.box for found in perceiver.propose(photo, [sample.object], threshold=0.03)), None)
        thing = SceneObject(id="it", label=sample.object, box=box or (0, 0, *photo.pixels.size))
        for name, (segmenter, search) in ways.items():
            finder = Finder(photo.pixels, Scene(objects=(thing,)), graph, segmenter, None, search)
            point = finder.find(thing, sample.part, sample.affordance).point
            found = point and ("right" if sample.mask()[int(point[1]), int(point[0])] else "wrong")
            tallies[name][found or "no point"] += 1
    for name, tally in tallies.items():
        print(f"points    {name}:", ", ".join(f"{number} {end}" for end, number in tally.most_common()))


def paper(data, model, changes):
    """Two photos, each with two parts, so that it cannot succeed without reading."""
    by_image = {}
    for sample in parts(data, "train"):
        by_image.setdefault(sample.image.read_bytes(), []).append(sample)
    pairs = [pair for pair in by_image.values() if len({sample.part for sample in pair}) == len(pair) == 2]
    pairs.sort(key=lambda pair: -min(sample.mask().mean() for sample in pair))
    few = pairs[0] + pairs[1]
    settings = kbag.preset("paper", **{"batch": 4, "steps": 400, "views": 1, "reworded": 0} | changes)
    report = kbag.evaluate(kbag.train(few, model, settings=settings, progress=True), few)
    print("paper     IoU on its own samples:", *(f"{each:.3f}" for each in report.ious.values()))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("studies", nargs="*", default=["default"], metavar="STUDY")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=1, help="runs at a time")
    parser.add_argument("--only", action="append", choices=[*VARIANTS, *ADDED], help="leave out the other variants")
    parser.add_argument("--set", action="append", default=[], metavar="PRESET.NAME=VALUE", help="not for `default`")
    parser.add_argument("--cache", type=Path, help="keep the comparisons' image features here")
    parser.add_argument("--keep", type=Path, help="keep the models of `default` and `paper` in this folder")
    arguments = parser.parse_args()
    if unknown := set(arguments.studies) - {*STUDIES, "default", "answers", "points", "paper"}:
        parser.error(f"there is no study {unknown.pop()}")
    changes = {}
    for change in arguments.set:
        name, value = change.split("=")
        changes.setdefault(name.partition(".")[0], {})[name.partition(".")[2]] = value
    with tempfile.TemporaryDirectory() as scratch:
        models = arguments.keep or Path(scratch)
        if "default" in arguments.studies:
            default(arguments.data, models / "default")
        if "answers" in arguments.studies:
            answers(arguments.data, models / "default")
        if "points" in arguments.studies:
            points(arguments.data, models / "default")
        if "paper" in arguments.studies:
            paper(arguments.data, models / "paper", changes.get("paper", {}))
    compare(arguments, changes)


if __name__ == "__main__":
    main()
