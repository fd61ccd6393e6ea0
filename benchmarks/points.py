"""Points on parts with no trained model, ids through a stream, and the time from a frame to a point.

usage: points.py DATA [parts] [stream] [speed]

DATA holds parts/val.jsonl with its images, rgbd/frames.json with its frames, and seeing/cases.jsonl with its images.
"""

import argparse
import json
import statistics
import time
from pathlib import Path

import numpy as np
from PIL import Image

from affordkit import Engine
from affordkit.perception import Perceiver, load_image


def lines(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def parts(data):
    perceiver, rows, right = Perceiver(), lines(data / "parts" / "val.jsonl"), []
    for row in rows:
        if found := perceiver.find_part(data / "parts" / row["image"], row["object"], row["part"]):
            truth = np.asarray(Image.open(data / "parts" / row["mask"]).convert("L")) > 0
            right.append(truth[int(found.point[1]), int(found.point[0])])
    print(f"a point is given for {len(right)} of {len(rows)} (>= 80%), and {sum(right)} are on the part (>= 85%)")


def stream(data):
    clip, engine = json.loads((data / "rgbd" / "frames.json").read_bytes()), Engine(outcomes=False)
    watches = {name: engine.watch("open the door") for name in ("with poses", "from colour alone")}
    ids = {name: set() for name in watches}
    for frame in clip["frames"]:
        camera = {**clip["camera"], "pose": frame["camera_to_world"]}
        for name, more in zip(watches, ({"depth": data / "rgbd" / frame["depth"], "camera": camera}, {}), strict=True):
            ids[name] |= {thing.id for thing in watches[name].see(data / "rgbd" / frame["image"], **more).objects}
    for name, seen in ids.items():
        print(f"ids through {len(clip['frames'])} frames, {name}: {', '.join(sorted(seen))}")


def speed(data):
    """Each goal has been asked before on another photo, as on a robot, so that its words are encoded."""
    engine, times = Engine(outcomes=False), {}
    fetched = [case for case in lines(data / "seeing" / "cases.jsonl") if case["kind"] == "fetch"][::6]
    levers = [(file, "open the door") for file in sorted((data / "rgbd").glob("*.jpg"))[::5]]
    cluttered = [(data / "seeing" / case["image"], case["goal"]) for case in fetched]
    for kind, cases, second in (("lever", levers, "close the door"), ("clutter", cluttered, "open the fridge")):
        other = load_image(cases[0][0]).pixels.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        for goal in {second, *(goal for _, goal in cases)}:
            engine.ask(goal, image=other)
        for file, first in cases:
            photo = load_image(file)
            for name, goal in ((f"{kind}, new frame", first), (f"{kind}, second goal", second)):
                start = time.perf_counter(), time.process_time()
                engine.ask(goal, image=photo)
                times.setdefault(name, []).append((time.perf_counter() - start[0], time.process_time() - start[1]))
    for name, rows in times.items():
        wall, cpu = zip(*rows, strict=True)
        figures = f"{statistics.median(wall):.2f} s, {statistics.median(cpu):.2f} CPU s, at most {max(cpu):.2f} CPU s"
        print(f"{name}, median of {len(rows)}: {figures}")


def main():
    runs = {"parts": parts, "stream": stream, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("runs", nargs="*", default=list(runs))
    arguments = parser.parse_args()
    if unknown := set(arguments.runs) - set(runs):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in arguments.runs:
        runs[name](arguments.data)


if __name__ == "__main__":
    main()
