"""Physics as the judge: "open the door", from one rendered RGB-D frame, at robosuite's latched door.

usage: door.py [taught] [untaught] [control] [--seeds 50] [--clip FILE.gif]

It needs the extra `vision`, robosuite 1.5.2 with mujoco 3.3.0 and h5py, and EGL. Give them an environment of their own.

  taught    five boxes are taught first, on seeds that are not scored
  untaught  nothing is
  control   as taught, but each position is moved 8 cm up, so the door must stay shut
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from door_robot import UP, Arm, World
from PIL import Image, ImageDraw

from affordkit import Engine
from affordkit.perception import Corrections, Perceiver

GOAL = "open the door"
LEVER, DOOR = ("lever handle", "handle", "handle_base"), ("door", "panel")
LESSONS = {1000: (DOOR, LEVER), 1001: (DOOR, LEVER), 1002: (LEVER,)}
WRONG_BY, MOST_STEPS = 0.08, 6


def engine_for(world, folder, lessons):
    perceiver = Perceiver(corrections=Corrections(folder / "corrections.sqlite"))
    for seed, things in lessons.items():
        world.reset(seed)
        for label, *geoms in things:
            perceiver.teach(world.frame()["image"], world.true_box(*geoms), label)
    return Engine(perceiver=perceiver, outcomes=False)


def episode(world, engine, seed, *, wrong_by=0.0, film=None):
    """How it ended. Only the door's hinge decides whether that is `opened`."""
    world.reset(seed)
    frame, watch = world.frame(), engine.watch(GOAL)
    execution = engine.execute(GOAL, scene=watch.see(**frame))
    if not execution.step:
        return f"no plan ({execution.answer.status.value})"
    arm, upwards = (
        Arm(world, frame["camera"], film.take if film else lambda: None),
        UP @ frame["camera"]["pose"][:3, :3],
    )
    for _ in range(MOST_STEPS):
        if not (step := watch.locate(execution)):
            break
        if step.position:
            step = step.model_copy(update={"position": tuple(step.position + wrong_by * upwards)})
        if film:
            film.begin(step)
        execution.done() if arm.do(step) else execution.failed()
    return "opened" if world.is_open else "stayed shut"


class Film:
    """Every few ticks, a small frame with the step as its caption."""

    def __init__(self, world):
        self._world, self._ticks, self._caption, self.frames = world, 0, "", []

    def begin(self, step):
        self._caption = str(step)
        if not self.frames and step.mask:
            pixels = self._world.frame()["image"]
            pixels[step.mask.to_array()] = (86, 180, 233)
            ImageDraw.Draw(image := Image.fromarray(pixels)).circle(step.point, 7, "#d55e00", "white", 2)
            self.frames += [self._captioned(image)] * 10

    def take(self):
        self._ticks += 1
        if self._ticks % 6 == 0:
            self.frames.append(self._captioned(Image.fromarray(self._world.frame()["image"])))

    def save(self, path):
        both = Image.new("RGB", (720, 270))
        both.paste(self.frames[0])
        both.paste(self.frames[-1], (360, 0))
        palette = both.quantize(64, Image.Quantize.MAXCOVERAGE)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames)
        first.save(path, save_all=True, append_images=[*rest, *rest[-1:] * 8], duration=140, loop=0)

    def _captioned(self, image):
        small = image.resize((360, 270), Image.Resampling.LANCZOS)
        pen = ImageDraw.Draw(small)
        pen.rectangle((0, 246, 360, 270), "black")
        pen.text((8, 250), f'"{GOAL}":  {self._caption}', "white", font_size=14)
        return small


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("runs", nargs="*", default=["taught", "control", "untaught"])
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--controls", type=int, default=10, help="how many seeds the control gets")
    parser.add_argument("--first", type=int, default=300, help="the first seed. Earlier ones were used in development")
    parser.add_argument("--clip", type=Path, help="film the first taught episode")
    arguments, world = parser.parse_args(), World()
    if unknown := set(arguments.runs) - {"taught", "untaught", "control"}:
        parser.error(f"no such run: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as taught, tempfile.TemporaryDirectory() as untaught:
        engines = {False: engine_for(world, Path(untaught), {}), True: engine_for(world, Path(taught), LESSONS)}
        for run in arguments.runs:
            ends, is_control = Counter(), run == "control"
            for seed in range(
                arguments.first, arguments.first + (arguments.controls if is_control else arguments.seeds)
            ):
                film = Film(world) if arguments.clip and run == "taught" and seed == arguments.first else None
                ends[episode(world, engines[run != "untaught"], seed, wrong_by=WRONG_BY * is_control, film=film)] += 1
                if film:
                    film.save(arguments.clip)
                print(f"{run}, up to seed {seed}: {dict(ends)}", flush=True)


if __name__ == "__main__":
    main()
