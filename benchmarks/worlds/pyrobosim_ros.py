"""Play pyrobosim's fetch tasks through the ROS 2 node's action, with the node in a process of its own.

missions  the object arrives, and the result says so
cancels   cancelled at a random moment, it ends with no storage open and nothing in the hand
kills     killed at a random moment and started again, it delivers and never sends a step that makes no sense any more

The gap is from the end of one skill's callback to the start of the next one's, so it includes DDS both ways.
Needs pyrobosim and the built workspace `ros/`.
"""

import argparse
import json
import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from affordkit_demo.pyrobosim_agent import PACK, PROFILE, Agent
from affordkit_demo.pyrobosim_tasks import task
from affordkit_demo.robot import SimulatedRobot
from affordkit_ros.testing import Rig

from affordkit import Engine

PARAMETERS = {"robot": PROFILE, "packs": [str(PACK)]}


class WatchedRobot(SimulatedRobot):
    """Notes the gaps between steps, and each step that had already been made."""

    def __init__(self, rig: Rig, pace: float) -> None:
        super().__init__(rig.node, None, pace)
        self.gaps, self.ended, self.count, self.repeats = [], None, 0, []

    async def carry_out(self, handle):
        if self.ended:
            self.gaps.append(time.perf_counter() - self.ended)
        self.count += 1
        result = await super().carry_out(handle)
        self.ended = time.perf_counter()
        return result

    def act(self, step):
        if self.agent.shows(step):
            self.repeats.append(step.text)
        return super().act(step)


def play(rig: Rig, robot: WatchedRobot, engine: Engine, kind: str, seed: int, pace: float) -> tuple[bool, bool]:
    """Whether it ended as it should, and whether it claimed a success that was none."""
    rng = random.Random(f"{kind} {seed}")
    # A rehearsal without ROS tells how long the task is, so that the random moment falls inside it.
    length = kind != "missions" and len(Agent((twin := task(seed)).robot).play(engine, twin.goal)[1])
    given = task(seed)
    robot.agent, robot.ended, robot.count, robot.repeats = Agent(given.robot), None, 0, []
    run = rig.send(goal=given.goal, scene=json.dumps(robot.agent.scene()))
    if length:
        step = rng.randrange(length)
        rig.until(lambda: robot.count >= step or run.ended.done())
        rig.spin(rng.uniform(0, 1.5 * pace))
        if kind == "cancels":
            run.handle.cancel_goal_async()
        else:
            rig.kill()
            rig.start(**PARAMETERS)
            run = rig.send(attach=True)
    result = rig.result(run, 600)
    endings = ("cancelled", "succeeded") if kind == "cancels" else ("succeeded",)
    false_success = result.status == "succeeded" and not given.is_done
    right = result.status in endings and not false_success and not (length and given.untidy)
    right = right and not (kind == "kills" and robot.repeats)
    moment = f"at step {step} of {length}: " if length else ""
    notes = [result.reason, *given.untidy, *robot.repeats]
    print("ok" if right else "WRONG", kind, seed, f"{moment}{result.status}", *notes, flush=True)
    return right, false_success


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name, count in (("missions", 50), ("cancels", 20), ("kills", 20)):
        parser.add_argument(f"--{name}", type=int, default=count)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--pace", type=float, default=0.04, help="seconds for each step")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Rig(Path(folder)) as rig:
        robot, first, engine = WatchedRobot(rig, args.pace), args.first_seed, Engine(**PARAMETERS, outcomes=False)
        rig.start(**PARAMETERS)
        for kind in (kind for kind in ("missions", "cancels", "kills") if getattr(args, kind)):
            seeds, before = range(first, first := first + getattr(args, kind)), processor_seconds(rig)
            right, false = zip(*(play(rig, robot, engine, kind, seed, args.pace) for seed in seeds), strict=True)
            print(f"{kind}: {sum(right)} of {len(right)}, with {sum(false)} false successes", flush=True)
            if kind == "missions" and (count := len(robot.gaps)) > 1:
                cuts = [1000 * cut for cut in statistics.quantiles(robot.gaps, n=10)]
                print(f"gap over {count} steps: median {cuts[4]:.1f} ms, 10% {cuts[0]:.1f} ms, 90% {cuts[8]:.1f} ms")
                print(
                    f"all the node's processor time: {1000 * (processor_seconds(rig) - before) / count:.1f} ms a step"
                )


def processor_seconds(rig: Rig) -> float:
    """Unlike the gap, it hardly depends on what else the machine is doing."""
    fields = Path(f"/proc/{rig.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


if __name__ == "__main__":
    main()
