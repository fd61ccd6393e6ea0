"""Ask "open the door" of real RGB-D frames of one lever, and judge where the first contact would grip.

usage: grips.py RGBD_DIR [--at-least NAME=VALUE ...]

frames.json has the colour camera's intrinsics, each frame's pose, the lever's axis from pivot to tip, and the door's
normal. The last two were fitted to the depth of all frames. A depth image is in millimetres, and smaller than its
photo. It needs the `vision` extra.

  in-2d    with no depth, `point` is within 1.2 cm of the lever's outer two thirds, as the photo shows them
  in-3d    with depth, `position` is within 2 cm of them
  normal   with depth, `normal` is within 20 degrees of the door's
"""

import argparse
import inspect
import json
from pathlib import Path

import numpy as np
from PIL import Image
from thresholds import add_thresholds, exit_on_shortfall

from affordkit import Engine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rgbd", type=Path)
    add_thresholds(parser)
    args = parser.parse_args()

    clip = json.loads((args.rgbd / "frames.json").read_text(encoding="utf-8"))
    camera, (pivot, tip) = clip["camera"], np.array(clip["lever"])
    focal, centre = np.array([camera["fx"], camera["fy"]]), np.array([camera["cx"], camera["cy"]])
    engine, marks = Engine(outcomes=False), []

    def first_step(image: Path, **more: object) -> dict:
        plans = engine.ask("open the door", image=image, **more).to_dict()["plans"]
        steps = [step for plan in plans[:1] for step in plan["steps"]]
        return next((step for step in steps if step["verb"] not in ("look at", "drive", "wait")), {})

    for frame in clip["frames"]:
        pose, image = np.array(frame["camera_to_world"]), args.rgbd / frame["image"]
        grip = (np.linspace(pivot + (tip - pivot) / 3, tip) - pose[:3, 3]) @ pose[:3, :3]
        flat, solid = first_step(image), {}
        if "depth" in inspect.signature(engine.ask).parameters:
            solid = first_step(image, depth=np.asarray(Image.open(args.rgbd / frame["depth"])) / 1000, camera=camera)
        point, position, normal = flat.get("point"), solid.get("position"), solid.get("normal")
        marks.append(
            (
                bool(point)
                and np.linalg.norm((point - centre) / focal * grip[:, 2:] - grip[:, :2], axis=1).min() < 0.012,
                bool(position) and np.linalg.norm(grip - position, axis=1).min() < 0.02,
                bool(normal) and pose[:3, :3] @ normal @ clip["door_normal"] > np.cos(np.radians(20)),
            )
        )
    exit_on_shortfall(dict(zip(("in-2d", "in-3d", "normal"), np.mean(marks, axis=0), strict=True)), args.at_least)


if __name__ == "__main__":
    main()
