"""Score predicted part masks against a manifest's. Needs numpy and pillow.

usage: parts.py MANIFEST.jsonl PREDICTIONS [--at-least NAME=VALUE ...]

PREDICTIONS holds <id>.png for every row, image-sized, non-zero on the part.
  giou     mean of each sample's intersection over union
  listens  on photos with several labelled parts, the share of masks that
           fit the part asked for better than any other
"""

import argparse
import json
from pathlib import Path

import numpy as np
from PIL import Image
from thresholds import add_thresholds, exit_on_shortfall


def read_mask(path: Path) -> np.ndarray:
    return np.asarray(Image.open(path).convert("L")) > 0


def iou(a: np.ndarray, b: np.ndarray) -> float:
    return float((a & b).sum() / max((a | b).sum(), 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("predictions", type=Path)
    add_thresholds(parser)
    args = parser.parse_args()

    rows = [json.loads(line) for line in args.manifest.read_text(encoding="utf-8").splitlines()]
    truth = {row["id"]: read_mask(args.manifest.parent / row["mask"]) for row in rows}
    scores, listens = [], []
    for row in rows:
        predicted = read_mask(args.predictions / f"{row['id']}.png")
        scores.append(iou(predicted, truth[row["id"]]))
        others = [truth[r["id"]] for r in rows if r["photo"] == row["photo"] and r["part"] != row["part"]]
        others = [mask for mask in others if mask.shape == predicted.shape]
        if others:
            listens.append(scores[-1] > max(iou(predicted, mask) for mask in others))
    print(f"{len(scores)} masks, {len(listens)} of them on photos with several parts")
    exit_on_shortfall({"giou": float(np.mean(scores)), "listens": float(np.mean(listens))}, args.at_least)


if __name__ == "__main__":
    main()
