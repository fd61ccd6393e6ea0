"""Builds a seeded building, serves its robot's skills, and gives the affordkit node one goal in it."""

import json
import sys

import rclpy
from affordkit_interfaces.action import Achieve
from rclpy.action import ActionClient
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node

from affordkit_demo.pyrobosim_agent import Agent
from affordkit_demo.pyrobosim_tasks import task
from affordkit_demo.robot import SimulatedRobot


def run(node: Node) -> bool:
    given = task(node.declare_parameter("seed", 0).value)
    robot = SimulatedRobot(node, Agent(given.robot), node.declare_parameter("pace", 0.5).value)
    client, log = ActionClient(node, Achieve, "affordkit/achieve"), node.get_logger()
    if not client.wait_for_server(60):
        log.error("the affordkit node is not there")
        return False

    def tell(message: Achieve.Impl.FeedbackMessage) -> None:
        feedback = message.feedback
        if feedback.event != feedback.STARTED:
            log.info(f"{feedback.number:3} {feedback.step.text}{feedback.detail and ': ' + feedback.detail}")

    log.info(f"goal: {given.goal}")
    sent = client.send_goal_async(Achieve.Goal(goal=given.goal, scene=json.dumps(robot.agent.scene())), tell)
    rclpy.spin_until_future_complete(node, sent)
    if not (sent.done() and sent.result().accepted):
        log.error("the goal was not accepted")
        return False
    ended = sent.result().get_result_async()
    rclpy.spin_until_future_complete(node, ended)
    if ended.done():
        result = ended.result().result
        log.info(f"{result.status}. {result.reason}")
        log.info(f"in pyrobosim, {given.target.name} is {'' if given.is_done else 'not '}at {given.destination.name}")
    return given.is_done


def main() -> int:
    rclpy.init()
    try:
        return 0 if run(Node("pyrobosim")) else 1
    except (KeyboardInterrupt, ExternalShutdownException):
        return 1
    finally:
        rclpy.try_shutdown()


if __name__ == "__main__":
    sys.exit(main())
