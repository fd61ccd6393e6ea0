"""The node's parameters, checked once at the start."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field, fields
from typing import Any

from rclpy.node import Node

from affordkit import InputError


@dataclass(frozen=True)
class Settings:
    """config/affordkit.yaml explains each."""

    robot: str = ""
    scene: str = ""
    learn: bool = True
    map_frame: str = "map"
    base_frame: str = "base_link"
    skill_server: str = "skill"
    skill_timeout: float = 60.0
    server_timeout: float = 5.0
    stop_timeout: float = 5.0
    confirm_service: str = "confirm_step"
    nav2_server: str = ""
    standoff: float = 0.7
    state_file: str = ""
    resume_within: float = 300.0
    camera: str = "none"
    detector: str = ""
    use_depth: bool = True
    sync_slop: float = 0.05
    camera_timeout: float = 60.0
    stop_look_timeout: float = 1.0
    packs: list[str] = field(default_factory=list)
    servers: dict[str, str] = field(default_factory=dict)
    timeouts: dict[str, float] = field(default_factory=dict)
    poses: dict[str, list[float]] = field(default_factory=dict)

    @classmethod
    def of(cls, node: Node) -> "Settings":
        """The node must declare its overrides, since verbs and ids are not known beforehand."""
        given = {name: parameter.value for name, parameter in node.get_parameters_by_prefix("").items()}
        plain = {each.name: each.default for each in fields(cls) if isinstance(each.default, str | float | bool)}
        node.declare_parameters("", [(name, value) for name, value in plain.items() if name not in given])
        values: dict[str, Any] = {"servers": {}, "timeouts": {}, "poses": {}}
        for name, value in given.items():
            group, _, key = name.partition(".")
            verb, _, option = key.replace("_", " ").rpartition(".")
            if name in plain:
                values[name] = _like(plain[name], name, value)
            elif name == "packs":
                values[name] = [_like("", name, each) for each in (value if isinstance(value, list) else [value])]
            elif group == "skills" and option == "server":
                values["servers"][verb] = _like("", name, value)
            elif group == "skills" and option == "timeout":
                values["timeouts"][verb] = _like(0.0, name, value)
            elif group == "poses":
                values["poses"][key] = _pose(name, value)
            elif group not in ("use_sim_time", "start_type_description_service", "qos_overrides"):
                raise InputError(f"there is no parameter '{name}'", mend="config/affordkit.yaml lists them")
        if values.get("camera", "none") not in ("none", "images", "detections"):
            raise InputError("the parameter 'camera' is none, images or detections")
        return cls(**values)

    def check_verbs(self, verbs: Collection[str]) -> None:
        """A misspelt verb would silently send its steps to the general server."""
        for verb in sorted({*self.servers, *self.timeouts}.difference(verbs)):
            raise InputError(f"the parameter 'skills' names '{verb}', which is no verb of the packs")


def _like(default: object, name: str, value: Any) -> Any:
    if isinstance(default, float):
        if type(value) not in (int, float) or not 0 <= value < 1e9:
            raise InputError(f"the parameter '{name}' is a number, 0 or more")
        return float(value)
    if type(value) is not type(default):
        raise InputError(f"the parameter '{name}' is {'true or false' if isinstance(default, bool) else 'a text'}")
    return value


def _pose(name: str, value: Any) -> list[float]:
    numbers = [] if isinstance(value, str | int | float) else list(value)
    if len(numbers) != 3 or not all(type(each) in (int, float) and math.isfinite(each) for each in numbers):
        raise InputError(f"the parameter '{name}' is [x, y, yaw]")
    return [float(each) for each in numbers]
