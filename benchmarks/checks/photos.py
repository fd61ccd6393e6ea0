"""Ask "open the door" of real photos. Needs pycocotools.

usage: photos.py DOORS_DIR PARTS.jsonl [--at-least NAME=VALUE ...]

  on-the-opener  of the photos with one door and an opener on it: the share whose best plan
                 has a step on that opener (IoU 0.3)
  no-false-plan  of the photos of hand tools and tableware: the share that get no plan
"""

import argparse
import json
import statistics
from pathlib import Path

from pycocotools import mask
from thresholds import add_thresholds, exit_on_shortfall

from affordkit import Engine

DOOR = 1
SMALL_THINGS = {"knife", "scissors", "spoon", "fork", "cup", "bottle", "wine glass", "pliers"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("doors", type=Path)
    parser.add_argument("parts", type=Path)
    add_thresholds(parser)
    args = parser.parse_args()

    engine, truth = Engine(), json.loads((args.doors / "labels.json").read_bytes())
    hits = []
    for image in truth["images"]:
        notes = [a for a in truth["annotations"] if a["image_id"] == image["id"]]
        openers = [a["bbox"] for a in notes if a.get("kind", "unclear") != "unclear"]
        if openers and sum(a["category_id"] == DOOR for a in notes) == 1:
            answer = engine.ask("open the door", image=args.doors / "images" / image["file_name"]).to_dict()
            corners = [step["box"] for plan in answer["plans"][:1] for step in plan["steps"] if step.get("box")]
            boxes = [[x0, y0, x1 - x0, y1 - y0] for x0, y0, x1, y1 in corners]
            hits.append(bool(boxes) and bool(mask.iou(boxes, openers, [0] * len(openers)).max() >= 0.3))

    rows = [json.loads(line) for line in args.parts.read_text(encoding="utf-8").splitlines()]
    others = sorted({args.parts.parent / row["image"] for row in rows if row["object"] in SMALL_THINGS})
    quiet = [engine.ask("open the door", image=path).to_dict()["status"] != "solved" for path in others]
    print(f"{len(hits)} photos of one door, {len(quiet)} of other things")
    figures = {"on-the-opener": statistics.mean(hits), "no-false-plan": statistics.mean(quiet)}
    exit_on_shortfall(figures, args.at_least)


if __name__ == "__main__":
    main()
