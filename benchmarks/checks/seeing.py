"""Ask everyday goals of cluttered photos. Needs Pillow.

usage: seeing.py SEEING_DIR [--every N] [--first N] [--log FILE] [--at-least NAME=VALUE ...]

Each figure is a share of its cases, judged on the best plan. No plan counts as wrong, but for the last two.

  on-the-spot    "open the top drawer": the first contact is within 5 pixels of where a person drew it.
                 The contact is the step's point, or else the centre of its box
  for-the-need   "I'm thirsty. What can help?": the first thing used, or else suggested, is the one (IoU 0.3)
  fetched        "pick up a cup": the first thing used is one (IoU 0.3)
  which-one      "pick up the cup on the left": the first thing used is that one (IoU 0.3)
  placed         "put a cup in the sink": the last contact is inside the place's box
  used           "open the fridge": the first contact is inside its box
  no-false-plan  a goal whose object is not in the photo gets no plan
  right-if-sure  of the plans with a confidence of 0.5 or more: the share that are right
"""

import argparse
import json
import statistics
from collections import defaultdict
from pathlib import Path

from PIL import Image, ImageDraw
from thresholds import add_thresholds, exit_on_shortfall

from affordkit import Engine

FIGURES = {"act": "on-the-spot", "need": "for-the-need", "fetch": "fetched", "which": "which-one",
           "place": "placed", "use": "used", "absent": "no-false-plan"}  # fmt: skip
SLACK, OVERLAP, SURE = 5, 0.3, 0.5


def touches(step: dict, shape: list[float]) -> bool:
    x0, y0, x1, y1 = step["box"]
    x, y = step.get("point") or ((x0 + x1) / 2, (y0 + y1) / 2)
    window = Image.new("1", (2 * SLACK + 1,) * 2)
    corners = [(u - x + SLACK, v - y + SLACK) for u, v in zip(shape[::2], shape[1::2], strict=True)]
    ImageDraw.Draw(window).polygon(corners, fill=1)
    return window.getbbox() is not None


def overlaps(a: list[float], shape: list[float]) -> bool:
    b = (min(shape[::2]), min(shape[1::2]), max(shape[::2]), max(shape[1::2]))
    both = max(0, min(a[2], b[2]) - max(a[0], b[0])) * max(0, min(a[3], b[3]) - max(a[1], b[1]))
    return both >= OVERLAP * (sum((box[2] - box[0]) * (box[3] - box[1]) for box in (a, b)) - both)


def is_right(case: dict, answer: dict) -> bool:
    kind = case["kind"]
    if kind == "absent":
        return answer["status"] != "solved"
    steps = [step for plan in answer["plans"][:1] for step in plan["steps"] if step.get("box")]
    steps = [step for step in steps if step["verb"] not in ("look at", "drive", "wait")]
    if kind in ("act", "use", "place"):
        return bool(steps) and any(touches(steps[-1 if kind == "place" else 0], shape) for shape in case["targets"])
    # A step's own box may be that of a handle, so the whole thing is looked up in the scene.
    named = [step["instrument"] or step["object"] for step in steps[:1]]
    if kind == "need" and answer["status"] == "suggested":
        named = [candidate["object"] for candidate in answer["candidates"][:1]]
    things = [thing for thing in (answer["scene"] or {}).get("objects", []) if thing["id"] in named and thing["box"]]
    return any(overlaps(thing["box"], shape) for thing in things for shape in case["targets"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("seeing", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth image")
    parser.add_argument("--first", type=int, default=0, help="start at this image, counted from 0")
    parser.add_argument("--log", type=Path, help="write each case with its answer")
    add_thresholds(parser)
    args = parser.parse_args()

    cases = [json.loads(line) for line in (args.seeing / "cases.jsonl").read_text(encoding="utf-8").splitlines()]
    images = sorted({case["image"] for case in cases})[args.first :: args.every]
    engine, marks, log = Engine(), defaultdict(list), []
    for case in (case for case in cases if case["image"] in images):
        answer = engine.ask(case["goal"], image=args.seeing / case["image"]).to_dict()
        right = is_right(case, answer)
        marks[FIGURES[case["kind"]]].append(right)
        if any(plan["confidence"] >= SURE for plan in answer["plans"][:1]):
            marks["right-if-sure"].append(right)
        log.append(json.dumps({**case, "right": right, "answer": answer}) + "\n")
    if args.log:
        args.log.write_text("".join(log), encoding="utf-8")
    names = [*FIGURES.values(), "right-if-sure"]
    print(f"{len(images)} images: " + ", ".join(f"{name} {sum(marks[name])}/{len(marks[name])}" for name in names))
    exit_on_shortfall({name: statistics.mean(marks[name] or [0]) for name in names}, args.at_least)


if __name__ == "__main__":
    main()
