"""The quality, speed and memory of `affordkit annotate`.

usage: annotate.py DATA [labels] [verbs] [masks] [generate] [train] [speed] [ray] [OPTIONS]

DATA holds parts/ (train.jsonl, val.jsonl) and umd-i/ (index.json). Models' outputs are kept in --work, so that
comparisons cost one pass. `speed` and `ray` run the command itself, and use none of them.
"""

import argparse
import hashlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import numpy as np
import torch
from scipy import ndimage

from affordkit import Engine
from affordkit.knowledge.graph import builtin_graph
from affordkit.perception import kbag, load_image, plugins
from affordkit.perception.detectors.owl import OwlDetector
from affordkit.perception.kbag.datasets import umd_frame
from affordkit.perception.kbag.metrics import iou
from affordkit.perception.vocabulary import Vocabulary
from affordkit.workflows.annotating import annotate, checkers, prompting
from affordkit.workflows.annotating.instructions import InstructionWriter, scene_of
from affordkit.workflows.annotating.job import LANGUAGE_MODEL
from affordkit.workflows.annotating.masks import masked
from affordkit.workflows.annotating.objects import THRESHOLD, UNCHECKED_THRESHOLD, Spotter, distinct
from affordkit.workflows.annotating.verbs import choose_wording

FEW = ["knife", "cup", "hammer"]
LEAST_PHOTOS = 4
"""A class of parts/ is a label if train.jsonl has this many photos of it."""
SENSES = [
    ("grasp grip hold wrap-grasp", "grasp grip grab hold pick lift carry"),
    ("contain pour", "contain store fill pour drink cook boil serve pack collect"),
    ("cut", "cut slice chop prune trim"),
    ("scoop", "scoop dig serve eat"),
    ("pound", "pound hit hammer strike"),
    ("support", "support sit seat lie sleep rest relax put set flip"),
    ("pierce", "pierce eat"),
    ("display", "display watch browse"),
    ("pull drag", "pull open"),
    ("press touch", "press type write click"),
    ("lift cover twist", "open"),
]
"""The data's affordances, and the verbs that count as saying the same. The table is model-written."""


def fits(verb, affordance):
    verb = verb.split()[0]
    return verb == affordance or any(affordance in a.split() and verb in verbs.split() for a, verbs in SENSES)


def remembered(folder, key, compute):
    file = folder / f"{hashlib.sha256(key).hexdigest()[:24]}.npz"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(draft := file.with_suffix(f".{os.getpid()}.npz"), *compute())
        draft.replace(file)
    with np.load(file) as arrays:
        return tuple(arrays.values())


@dataclass
class Shot:
    """A photo, its one known object, and that object's known parts."""

    image: Path
    object: str
    samples: list = field(default_factory=list)

    @cached_property
    def photo(self):
        return load_image(self.image)

    def judged(self, objects):
        """parts/ has no boxes and names one object of each photo: take the smallest box that holds most of its part."""
        patches, _ = ndimage.label(self.samples[0].mask())
        part = patches == np.bincount(patches[patches > 0]).argmax()
        holding = [o for o in objects if part[o.box[1] : o.box[3], o.box[0] : o.box[2]].sum() > part.sum() / 2]
        return sorted(holding, key=lambda o: (o.box[2] - o.box[0]) * (o.box[3] - o.box[1]))[:1]


class Bench:
    def __init__(self, options):
        self.options, self.graph, self.store = options, builtin_graph(), options.work / "cache"
        self.writer, self.train = InstructionWriter(self.graph), self._parts("train")
        common = sorted(o for o, n in Counter(shot.object for shot in self.train.values()).items() if n >= LEAST_PHOTOS)
        self.taught = {photo for _, photo in sorted((s.object, photo) for photo, s in self.train.items())[::2]}
        umd = options.data / "umd-i"
        tools = [
            Shot(umd / r["image"], r["object"], umd_frame(r["id"], umd / r["image"], umd / r["label"], r["object"]))
            for r in json.loads((umd / "index.json").read_bytes())
        ]
        self.val = list(self._parts("val").values())
        self.unseen = [shot for photo, shot in self.train.items() if photo not in self.taught]
        self.sets = {
            "half": (common, [shot for shot in self.unseen if shot.object in common]),
            "val": (common, [shot for shot in self.val if shot.object in common]),
            "umd-i": (distinct(self.graph, sorted({shot.object for shot in tools})), tools),
        }
        self.vocabulary = Vocabulary(self.graph, common)
        self.checker, self.segmenter = cache(self._checker), cache(self._segmenter)

    def _parts(self, split):
        file, shots = self.options.data / "parts" / f"{split}.jsonl", {}
        rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
        for row, sample in reversed(list(zip(rows, kbag.read_samples(file), strict=True))):
            shot = shots[row["photo"]] = shots.get(row["photo"]) or Shot(sample.image, sample.object)
            shot.samples += [sample] if sample.object == shot.object else []
        return shots

    def chosen_sets(self):
        chosen = ((name, *self.sets[name]) for name in self.options.sets.split(","))
        return [(name, names, shots[:: self.options.every]) for name, names, shots in chosen]

    def right(self, label, truth):
        """A mug may be called a cup. A cup may not be called a mug."""
        return self.vocabulary.is_a(self.vocabulary.meaning(truth), self.vocabulary.meaning(label))

    @cached_property
    def detector(self):
        detector = OwlDetector(plugins.DETECTORS["owlvit"], device="cpu")
        encode, folder = detector.encode_image, self.store / "detector"
        detector.encode_image = lambda photo: remembered(folder, photo.pixels.tobytes(), partial(encode, photo))
        return detector

    def _checker(self, name):
        if name == "owlvit":
            return checkers.MosaicChecker(self.detector)
        checker = checkers.TowerChecker(checkers.choose_checker(name))
        see, read, folder = checker.see, checker.read, self.store / Path(name).name
        checker.see = lambda crops: np.concatenate(
            [remembered(folder, c.tobytes(), lambda c=c: [see([c])])[0] for c in crops]
        )
        checker.read = lambda text: remembered(folder, text.encode(), lambda: [read(text)])[0]
        return checker

    def _segmenter(self, model):
        segmenter = kbag.KbagSegmenter.load(model)
        weights = hashlib.sha256((Path(model) / "head.safetensors").read_bytes()).hexdigest()[:12]
        segment, folder = segmenter.segment, self.store / f"segmenter-{weights}"
        segmenter.segment = lambda image, text: remembered(
            folder, text.encode() + image.tobytes(), lambda: [segment(image, text)]
        )[0]
        return segmenter

    @cached_property
    def language_model(self):
        model = prompting.PromptedVerbs(LANGUAGE_MODEL)
        ask, folder = model.next_word, self.store / "gpt2"
        model.next_word = lambda name: torch.from_numpy(
            remembered(folder, repr((name, prompting.PROMPTS)).encode(), lambda: [ask(name).numpy()])[0]
        )
        return model

    def wording(self, label, source="both", segmented=()):
        readable, model = partial(self.writer.can_say, label), lambda: self.language_model
        return choose_wording(self.graph, label, model=model, source=source, readable=readable, segmented=segmented)

    def spotter(self, labels, checker, threshold=None):
        checker = checker and self.checker(checker)
        return Spotter(self.graph, labels, detector=self.detector, checker=checker, threshold=threshold)


def labels(bench):
    rows = [(None, UNCHECKED_THRESHOLD), *((checker, THRESHOLD) for checker in bench.options.checkers.split(","))]
    for name, names, shots in bench.chosen_sets():
        for checker, threshold in rows:
            figures = label_figures(bench, name, names, shots, checker, threshold)
            print(f"labels {name:7}{checker or 'unchecked':10}{figures}")


def label_figures(bench, name, names, shots, checker, threshold):
    spot, few = bench.spotter(names, checker, threshold), bench.spotter(FEW, checker, threshold)
    right = judged = boxes = 0
    for shot in shots:
        found = spot(shot.photo)
        scored = found if name == "umd-i" else shot.judged(found)
        right += any(bench.right(each.label, shot.object) for each in scored)
        judged, boxes = judged + len(scored), boxes + len(found)
    precision, recall = right / max(judged, 1), right / len(shots)
    figures = f"precision {precision:.3f}  recall {recall:.3f}  F1 {2 * right / (judged + len(shots)):.3f}"
    figures += f"  ({right} right of {judged} judged, {len(shots)} photos, {boxes} boxes)"
    if name == "umd-i":  # Only here is it known that nothing else is in the photo.
        others = [shot for shot in shots if not any(bench.right(label, shot.object) for label in FEW)]
        figures += f"  taken for {'/'.join(FEW)}: {sum(bool(few(s.photo)) for s in others)} of {len(others)} others"
    return figures


def verbs(bench):
    """From the true labels. In parts/, an object's affordances are all that its class has in any photo."""
    of_class = {}
    for shot in [*bench.train.values(), *bench.val]:
        of_class.setdefault(shot.object, set()).update(sample.affordance for sample in shot.samples)
    for name, _, shots in bench.chosen_sets():
        shots = {"val": bench.val, "half": bench.unseen}.get(name, shots)
        for source in ("model", "graph", "both"):
            wordings = {label: bench.wording(label, source) for label in {shot.object for shot in shots}}
            first, every = [], []
            for shot in shots:
                truths = {s.affordance for s in shot.samples} if name == "umd-i" else of_class[shot.object]
                uses = filter(None, (wordings[shot.object].function, wordings[shot.object].handling))
                fitting = [any(fits(use.verb, truth) for truth in truths) for use in uses]
                first, every = [*first, any(fitting[:1])], every + fitting
            figures = f"first verb {fmean(first):.3f} of {len(first)}, all {fmean(every):.3f} of {len(every)}"
            print(f"verbs {name:7}{source:6}{figures}")


def masks(bench):
    """Each instruction about the known object, against the true mask that fits its verb. Also the reader's answers."""
    engine = Engine(facts=False, embedder=False, outcomes=False)
    for model in bench.options.segmenter:
        segmenter = bench.segmenter(model)
        segmented = segmenter.card.affordances if segmenter.card.settings.network == "deeplab" else ()
        for name, names, shots in bench.chosen_sets():
            wordings = {label: bench.wording(label, bench.options.verbs, segmented) for label in names}
            spot, ious, resolved = bench.spotter(names, bench.options.checkers.split(",")[0]), [], []
            for seed, shot in enumerate(shots):
                objects = bench.writer.instructed(spot(shot.photo), wordings, seed)
                for thing, each in zip(scene_of(objects).objects, objects, strict=True):
                    readings = (engine.ask(i.text, scene=scene_of(objects), k=1).reading for i in each.instructions)
                    resolved += [[w for w in r.split() if w.startswith("found-")] == [thing.id] for r in readings]
                ious += mask_ious(bench, shot, [o for o in objects if bench.right(o.label, shot.object)], segmenter)
            made, truths = [value for value in ious if value is not None], sum(len(shot.samples) for shot in shots)
            print(
                f"masks {name:7}{Path(model).name:10}IoU {fmean(made):.3f} of {len(made)} written, "
                f"{sum(made) / len(ious):.3f} of {len(ious)} asked for; the photos have {truths} true masks. "
                f"Instructions that `ask` resolves to their object: {sum(resolved)} of {len(resolved)}"
            )


def mask_ious(bench, shot, objects, segmenter):
    """None where no mask was made. A true mask covers every such object of its photo, so theirs are joined."""
    known = [s for s in shot.samples if s.mask().shape[::-1] == shot.photo.pixels.size]  # A few are cropped otherwise.
    truths = {i.verb: [s for s in known if fits(i.verb, s.affordance)] for o in objects for i in o.instructions}
    asked = [o.model_copy(update={"instructions": [i for i in o.instructions if truths[i.verb]]}) for o in objects]
    done = [i for each in masked(shot.photo, asked, bench.graph, segmenter) for i in each.instructions]
    for verb, samples in truths.items():
        found = [i.mask.to_array() for i in done if i.verb == verb and i.mask]
        if samples:
            yield max(iou(np.any(found, axis=0), sample.mask()) for sample in samples) if found else None


def generate(bench):
    """A teacher learns from half of train.jsonl, and labels the photos of the other half."""
    options, work = bench.options, bench.options.work
    teacher = options.teacher or trained(
        bench, "teacher", [s for p in sorted(bench.taught) for s in bench.train[p].samples]
    )
    checker = options.checkers.split(",")[0]
    loaded = bench.detector, bench.checker(checker), bench.segmenter(teacher)
    with (
        patch.object(plugins, "load_detector", return_value=loaded[0]),
        patch.object(checkers, "load_checker", return_value=loaded[1]),
        patch.object(kbag.KbagSegmenter, "load", return_value=loaded[2]),
    ):
        images = [shot.image for shot in bench.sets["half"][1]]
        names = bench.sets["half"][0]
        print(annotate(images, names, work / "generated", segmenter=teacher, checker=checker, verbs=options.verbs))


def train(bench):
    true = [sample for shot in bench.sets["half"][1] for sample in shot.samples]
    val = kbag.read_samples(bench.options.data / "parts" / "val.jsonl")
    for name, samples in {
        "student": kbag.read_samples(bench.options.work / "generated" / "manifest.jsonl"),
        "true": true,
    }.items():
        report = kbag.evaluate(kbag.KbagSegmenter.load(trained(bench, name, samples)), val)
        print(f"train {name:8}{len(samples)} samples, gIoU {report.giou:.3f}, mIoU {report.miou:.3f}")


def trained(bench, name, samples):
    if not ((folder := bench.options.work / f"{name}-{bench.options.size}") / "model.json").exists():
        kbag.train(samples, folder, settings=kbag.preset(views=2, steps=400, size=bench.options.size), progress=True)
    return folder


def command(bench, images, out, *more):
    """Run it, and give the seconds that it took and its peak memory in GB."""
    options = ["--labels", ",".join(bench.sets["val"][0]), "--checker", bench.options.checkers.split(",")[0]]
    options += [word for model in bench.options.segmenter[:1] for word in ("--segmenter", model)]
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "affordkit", "annotate", *images, "--out", out, *options, *more]
    ) as run:
        _, status, usage = os.wait4(run.pid, 0)
    if status:
        raise SystemExit("the command failed")
    return time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def speed(bench):
    """The time between a run and one on ten times the photos leaves out the loading of models."""
    count, shots = bench.options.photos, bench.sets["val"][1]
    many = [shots[n * len(shots) // (10 * count)].image for n in range(10 * count)]
    with tempfile.TemporaryDirectory() as folder:
        (short, small), (long, large) = (command(bench, run, f"{folder}/{len(run)}") for run in (many[::10], many))
    each = (long - short) / (9 * count)
    print(f"speed: {each:.2f} s an image  <= 3, and {short - count * each:.0f} s to start")
    print(f"peak memory: {small:.2f} GB for {count} images, {large:.2f} GB for {10 * count}")


def ray(bench):
    images = [shot.image for shot in bench.sets["val"][1][::25]]
    with tempfile.TemporaryDirectory() as folder:
        contents = []
        for out, more in ((Path(folder, "loop"), []), (Path(folder, "ray"), ["--ray", "--workers", "2"])):
            command(bench, images, out, *more)
            files = (file for file in out.rglob("*") if file.is_file() and not file.name.startswith("journal"))
            contents.append({file.relative_to(out): file.read_bytes() for file in files})
    different = [str(name) for name in contents[0] | contents[1] if contents[0].get(name) != contents[1].get(name)]
    print(f"ray: {len(different)} of {len(contents[0])} files differ from the plain loop's", *different)


def main():
    parts = {part.__name__: part for part in (labels, verbs, masks, generate, train, speed, ray)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--work", type=Path, required=True, help="a folder for cached outputs, data sets and models")
    parser.add_argument("--checkers", default="siglip,owlvit", help="`labels` compares them; the rest use the first")
    parser.add_argument("--segmenter", action="append", default=[], help="a model that was not trained on the --sets")
    parser.add_argument("--teacher", help="for `generate`, in place of training it")
    parser.add_argument("--sets", default="half,umd-i", help="half (of train.jsonl, unseen by the teacher), val, umd-i")
    parser.add_argument("--verbs", default="graph", help="for `masks` and `generate`")
    parser.add_argument("--size", type=int, default=336, help="of the models that are trained")
    parser.add_argument("--every", type=int, default=1, help="take every Nth photo, for `labels` and `masks`")
    parser.add_argument("--photos", type=int, default=5, help="for `speed`, which also runs ten times as many")
    options = parser.parse_args()
    os.environ["AFFORDKIT_HOME"] = str(options.work / "home")
    bench = Bench(options)
    for name in options.parts:
        parts[name](bench)


if __name__ == "__main__":
    main()
