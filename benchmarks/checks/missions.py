"""Play a robot on deliveries in generated buildings, through Engine.execute, and judge the true world at the end.

usage: missions.py [--seeds A:B] [--only KIND] [--show N] [--dump SEED] [--at-least FIGURE=VALUE ...]

The kinds take turns by seed. A mission passes if it ends as its kind asks, honestly and with no impossible step.
  known       all is listed
  hidden      the scene is not complete, and only a `look at` shows small things
  surprise    a door is locked or jammed against the scene's word, the object was moved, or it slips once or twice
  impossible  there is no route, no badge or no such object: it ends `stuck`
  keep-out    a pack forbids making one room `reached`: it goes round, or ends `stuck` if the object is inside
  cancel      cancelled on the way: it ends `cancelled` with every container shut, and does not travel on to deliver
  resume      saved on the way, and resumed from JSON by a new Engine
The other figures (an exception counts against them all):
  honest      the final status agrees with the true world
  possible    no step touches what is out of reach, goes through a shut door, lacks a hand or enters a banned room
  tidy        every container is shut, and the badge is with the robot or where it was
  economy     for `known`, the mean of shortest over travelled metres, 0 for a failure. The shortest goes straight from
              stand to stand on the floor plan, to the object and on to its destination, by way of the badge if that
              helps. It has no detours to free a hand or to return the badge, so even the best plans fall short of 1
  looks       for `hidden`, all looks of a search that always tries the nearest place, over all of the engine's until
              it sees the object. A failure earns none, and is charged at least that search's
"""

import argparse
import json
import statistics
import time
from collections import defaultdict

from mission_robot import Failed, Impossible, Robot
from mission_world import ENDINGS, FURNITURE, KINDS, Mission
from thresholds import add_thresholds, exit_on_shortfall

from affordkit import Engine


class Run:
    """One mission, played and judged."""

    def __init__(self, mission: Mission) -> None:
        world, kind, target, robot = mission.world, mission.kind, mission.target, Robot(mission)
        best = mission.shortest() if kind == "known" else world.nearest_first(target.at) if kind == "hidden" else 0
        self.trace, self.ms, self.impossible, self.paused_in = list[str](), list[float](), list[str](), ""
        try:
            status, ran = self.play(mission, robot), True
        except Exception as error:
            status, ran = f"in {type(error).__name__} ({' '.join(str(error).split())[:200]})", False
        delivered = mission.end.id in (target.at, target.held_by) and target.id not in robot.on_top
        cancelled = kind == "cancel" and bool(self.paused_in)
        honest = {"succeeded": delivered, "stuck": not delivered, "cancelled": cancelled}.get(status, False)
        ending = ENDINGS.get(kind) or ENDINGS.get(mission.variant, "succeeded")
        faults = [] if honest and status == ending else [f"ends {status}, {'' if delivered else 'un'}delivered"]
        faults += self.impossible[:1] + (robot.left_open() if cancelled else [])
        if cancelled and delivered and self.paused_in not in world.rooms_of(mission.end.id):
            faults.append("went on with the delivery")
        badges = [b for b in world.all("badge") if world.stand_of(b.id) != "robot"]
        untidy = robot.left_open() + [f"{b.id} is mislaid" for b in badges if not b.at or b.at != robot.found_at[b.id]]
        self.faults = list(dict.fromkeys(faults + untidy))
        self.scores: dict[str, float] = {kind: not faults, "honest": honest, "possible": ran and not self.impossible}
        self.scores["tidy"] = ran and not untidy
        if kind == "known":
            self.scores["economy"] = 0 if faults else best / robot.travelled
        if kind == "hidden":
            self.scores |= {"blind": 0 if faults else best, "looks": max(robot.looks, best if faults else 1)}

    def play(self, mission: Mission, robot: Robot) -> str:
        world, (event, delay) = mission.world, mission.pause
        engine, start = Engine(robot=mission.robot, packs=mission.packs, outcomes=False), time.perf_counter()
        execution = engine.execute(mission.goal, scene=mission.scene)
        for _ in range(400 if mission.complete else 400 + 25 * len(world.all(*FURNITURE))):
            step = execution.step
            self.ms.append(1000 * (time.perf_counter() - start))
            if step and mission.kind in ("cancel", "resume") and not self.paused_in:
                delay -= event == "start" or bool(robot.left_open())
                carrying = world.stand_of(mission.target.id) == "robot"
                if delay < 0 or (carrying and world.stand == world.stand_of(mission.end.id)):
                    self.trace.append(f"-- {mission.kind}")
                    if mission.kind == "cancel":
                        execution.cancel()
                    else:
                        saved = json.loads(json.dumps(execution.save(), allow_nan=False))
                        execution = Engine(robot=mission.robot, outcomes=False).resume(saved)
                    self.paused_in, step = world.room, execution.step
            if not step or len(self.impossible) >= 5:
                break
            try:
                report, observed, note = execution.done, robot.act(step), "done"
            except Failed as failure:
                report, observed, note = execution.failed, failure.args[0], "failed"
            except Impossible as fault:
                report, observed, note = execution.failed, {}, f"IMPOSSIBLE, {fault}"
                self.impossible.append(f"'{step}': {fault}")
            self.trace.append(f"{step}: {note} {json.dumps(observed) if observed else ''}")
            start = time.perf_counter()
            report(observed or None)
        return str(execution.status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seeds", type=lambda s: range(*map(int, s.split(":"))), default="0:700", metavar="A:B")
    parser.add_argument("--only", choices=KINDS, metavar="KIND", help="play only the seeds of this kind")
    parser.add_argument("--show", type=int, default=0, help="print this many failing or untidy missions, with steps")
    parser.add_argument("--dump", type=int, metavar="SEED", help="print what the engine is given, and stop")
    add_thresholds(parser)
    args = parser.parse_args()
    if args.dump is not None:
        given = vars(Mission(args.dump))
        return print(json.dumps({name: given[name] for name in ("kind", "goal", "robot", "packs", "scene")}, indent=1))

    scores, ms = defaultdict(list), []
    for seed in (seed for seed in args.seeds if args.only in (None, list(KINDS)[seed % len(KINDS)])):
        run = Run(mission := Mission(seed))
        ms += run.ms
        for name, score in run.scores.items():
            scores[name].append(score)
        if run.faults and args.show > 0:
            args.show -= 1
            heading = f"{seed} ({mission.kind}, {mission.variant}): {mission.goal!r}: {'; '.join(run.faults)}"
            print(heading, *run.trace, sep="\n    ")

    figures = {n: statistics.fmean(scores[n]) for n in (*KINDS, "honest", "possible", "tidy", "economy") if scores[n]}
    figures |= {"looks": sum(scores["blind"]) / sum(scores["looks"])} if scores["looks"] else {}
    print(f"median {statistics.median(ms):.1f} ms, p99 {sorted(ms)[int(len(ms) * 0.99)]:.0f} ms" if ms else "no steps")
    exit_on_shortfall(figures, args.at_least)


if __name__ == "__main__":
    main()
