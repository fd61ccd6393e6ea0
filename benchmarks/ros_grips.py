"""Publish posed RGB-D frames of one lever as ROS topics, and judge the grip that the node sends to the skill.

The folder's frames.json has the intrinsics, each frame's pose, and the lever's axis and the door's normal in the world.
A grip is right within 2 cm of the lever's outer two thirds, and its normal within 20 degrees. Needs the built `ros/`.
"""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np
import PIL.Image
from affordkit_interfaces.action import Skill
from affordkit_ros.testing import Rig
from geometry_msgs.msg import Quaternion, TransformStamped, Vector3
from rclpy.action import ActionServer, CancelResponse
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import CameraInfo, Image
from tf2_ros import TransformBroadcaster


class Camera:
    """Publishes one frame again and again, as a camera that stands still does."""

    def __init__(self, rig: Rig, folder: Path, intrinsics: dict[str, float]) -> None:
        self._node, self._folder, self._messages, self._pose = rig.node, folder, {}, None
        fx, fy, cx, cy = (intrinsics[name] for name in ("fx", "fy", "cx", "cy"))
        self._matrix, self._tf = [fx, 0.0, cx, 0.0, fy, cy, 0.0, 0.0, 1.0], TransformBroadcaster(rig.node)
        kinds = {"image": Image, "depth": Image, "camera_info": CameraInfo}
        self._publishers = {name: rig.node.create_publisher(kind, name, 1) for name, kind in kinds.items()}
        rig.node.create_timer(0.5, self._publish)

    def show(self, frame: dict) -> None:
        colour = np.asarray(PIL.Image.open(self._folder / frame["image"]).convert("RGB"))
        depth = np.asarray(PIL.Image.open(self._folder / frame["depth"])).astype("<u2")
        info = CameraInfo(height=colour.shape[0], width=colour.shape[1], k=self._matrix)
        self._messages = {"image": _image(colour, "rgb8"), "depth": _image(depth, "16UC1"), "camera_info": info}
        pose, self._pose = np.array(frame["camera_to_world"]), TransformStamped(child_frame_id="optical")
        turn, transform = Rotation.from_matrix(pose[:3, :3]).as_quat(), self._pose.transform
        transform.rotation = Quaternion(**dict(zip("xyzw", turn.tolist(), strict=True)))
        transform.translation = Vector3(**dict(zip("xyz", pose[:3, 3].tolist(), strict=True)))

    def _publish(self) -> None:
        if self._pose:
            stamp = self._node.get_clock().now().to_msg()
            self._pose.header.stamp, self._pose.header.frame_id = stamp, "map"
            self._tf.sendTransform(self._pose)
            for name, message in self._messages.items():
                message.header.stamp, message.header.frame_id = stamp, "optical"
                self._publishers[name].publish(message)


def _image(pixels: np.ndarray, encoding: str) -> Image:
    image = Image(height=pixels.shape[0], width=pixels.shape[1], step=pixels[0].nbytes, encoding=encoding)
    image.data.frombytes(pixels.tobytes())
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rgbd", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every so many frames")
    args = parser.parse_args()
    clip = json.loads((args.rgbd / "frames.json").read_text(encoding="utf-8"))
    pivot, tip = np.array(clip["lever"])
    grip, frames, held, errors, upright = (
        np.linspace(pivot + (tip - pivot) / 3, tip),
        clip["frames"][:: args.every],
        [],
        [],
        0,
    )

    def accepted(handle) -> None:
        handle.execute() if handle.request.step.verb in ("look at", "drive", "wait") else held.append(handle)

    def finish(handle) -> Skill.Result:
        handle.canceled() if handle.is_cancel_requested else handle.succeed()
        return Skill.Result()

    with tempfile.TemporaryDirectory() as folder, Rig(Path(folder)) as rig:
        camera, agree = Camera(rig, args.rgbd, clip["camera"]), lambda _: CancelResponse.ACCEPT
        ActionServer(rig.node, Skill, "skill", finish, handle_accepted_callback=accepted, cancel_callback=agree)
        rig.start(camera="images", camera_timeout=600)
        for frame in frames:
            camera.show(frame)
            run = rig.send(goal="open the door", scene="[]", use_camera=True)
            rig.until(lambda run=run: held or run.ended.done(), 900)
            step = held[0].request.step if held else None
            if step:
                run.handle.cancel_goal_async()
                rig.until(lambda: held[0].is_cancel_requested)
                held.pop().execute()
            reason = rig.result(run).reason
            if not (step and step.has_contact and step.contact.header.frame_id == "map"):
                print(
                    frame["image"],
                    "no grip in the map:",
                    step.contact.header.frame_id or step.text if step else reason,
                    flush=True,
                )
                continue
            point, normal = (
                [getattr(each, axis) for axis in "xyz"] for each in (step.contact.point, step.normal.vector)
            )
            errors.append(np.linalg.norm(grip - point, axis=1).min())
            upright += np.dot(normal, clip["door_normal"]) > np.cos(np.radians(20))
            print(frame["image"], step.text, f"{100 * errors[-1]:.1f} cm", flush=True)
    print(f"on the lever  {sum(error < 0.02 for error in errors)} of {len(frames)}")
    print(f"normal        {upright} of {len(frames)}")


if __name__ == "__main__":
    main()
