"""Shows the world and the plan as RViz markers, and the node's health as diagnostics."""

from collections.abc import Iterator, Sequence
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from geometry_msgs.msg import Vector3
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from affordkit import Scene, Step
from affordkit_ros.goals import Goals
from affordkit_ros.messages import point, position_of
from affordkit_ros.mission import Means

_GREY, _WHITE, _BLUE = (0.6, 0.6, 0.6), (1.0, 1.0, 1.0), (0.2, 0.5, 1.0)
_RED, _AMBER, _GREEN = (0.9, 0.1, 0.1), (1.0, 0.7, 0.0), (0.1, 0.8, 0.2)


class Display:
    """Timers drive it, so that drawing never comes between one skill and the next."""

    def __init__(self, means: Means, goals: Goals) -> None:
        self._means, self._goals, node = means, goals, means.node
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        self._markers = node.create_publisher(MarkerArray, "~/markers", latched)
        self._diagnostics = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self._drawn: object = None
        node.create_timer(0.25, self._draw)
        node.create_timer(1.0, self._diagnose)

    def _draw(self) -> None:
        shown = self._means.world.shown
        if shown is not self._drawn and self._markers.get_subscription_count():
            markers = [Marker(action=Marker.DELETEALL), *_things(shown[0]), *_plan(*shown)]
            for number, marker in enumerate(markers):
                marker.id, marker.header.frame_id = number, self._means.settings.map_frame
            self._markers.publish(MarkerArray(markers=markers))
            self._drawn = shown

    def _diagnose(self) -> None:
        means, mission = self._means, self._goals.running
        result, feedback = None if mission else self._goals.last_result, self._goals.last_feedback
        warnings = [
            *(f"the action server '{name}' is not there" for name in means.skills.absent()),
            *(f"untidy: {text}" for text in (result.untidy if result else ())),
            result.reason if result and result.status in ("stuck", "error") else "",
            mission.warning if mission else means.journal.damage,
        ]
        values = {
            "goal": mission.record["goal"] if mission else "",
            "step": feedback.step.text if feedback else "",
            "last result": result.status if result else "",
        }
        level = DiagnosticStatus.WARN if any(warnings) else DiagnosticStatus.OK
        status = DiagnosticStatus(
            level=DiagnosticStatus.ERROR if result and result.status == "error" else level,
            name=means.node.get_fully_qualified_name(),
            hardware_id=means.engine.robot.name or "robot",
            message="; ".join(filter(None, warnings)) or ("running" if mission else "idle"),
            values=[KeyValue(key=key, value=value) for key, value in values.items()],
        )
        array = DiagnosticArray(status=[status])
        array.header.stamp = means.node.get_clock().now().to_msg()
        self._diagnostics.publish(array)


def _things(scene: Scene) -> Iterator[Marker]:
    """A door is red if it is locked, amber if it is shut and green if it is open."""
    stacked: dict[Sequence[float], int] = {}
    for thing in scene.objects:
        if position := position_of(scene, thing.id):
            level = stacked[position] = stacked.get(position, -1) + 1
            by_state = {True: _GREEN, False: _AMBER}.get(thing.state.get("open"), _GREY)
            if thing.position:
                yield _marker("world", Marker.CUBE, 0.2, _RED if thing.state.get("locked") else by_state, position)
            above = (*position[:2], position[2] + 0.3 + 0.2 * level)
            yield _marker("names", Marker.TEXT_VIEW_FACING, 0.18, _WHITE, above, text=thing.id)


def _plan(scene: Scene, steps: Sequence[Step]) -> Iterator[Marker]:
    # The room beyond a door is not where the robot goes: it stays at the door.
    spots = [position_of(scene, s.object if s.verb == "go through" else s.destination or s.object) for s in steps]
    if len(route := [point(spot) for spot in spots if spot]) > 1:
        yield _marker("plan", Marker.LINE_STRIP, 0.05, _BLUE, (0, 0, 0), points=route)
    if steps:
        x, y, z = spots[0] or (0, 0, 0)
        yield _marker("plan", Marker.TEXT_VIEW_FACING, 0.25, _BLUE, (x, y, z + 1.2), text=str(steps[0]))


def _marker(group: str, kind: int, size: float, colour: Sequence[float], at: Sequence[float], **more: Any) -> Marker:
    red, green, blue = colour
    marker = Marker(ns=group, type=kind, scale=Vector3(x=size, y=size, z=size), **more)
    marker.color, marker.pose.position = ColorRGBA(r=red, g=green, b=blue, a=1.0), point(at)
    return marker
