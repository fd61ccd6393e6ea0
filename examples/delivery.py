"""A one-armed robot with a tray takes a thermometer up two floors. It has to find it first, and a door is locked."""

from affordkit import Engine, Step


def at(room: str, label: str, x: float, y: float, **state: bool) -> dict[str, object]:
    return {"id": f"{room} {label}", "label": label, "at": room, "position": [x, y, 0], "state": state}


BUILDING = {
    "robot": {"at": "lobby"},
    "complete": False,
    "objects": [
        {"id": "lobby", "label": "lobby", "position": [0, 0, 0]},
        {"id": "store", "label": "storeroom", "position": [6, 0, 0]},
        {"id": "landing", "label": "corridor", "position": [0, 0, 6]},
        {"id": "ward", "label": "hospital ward", "position": [6, 0, 6]},
        {"id": "lift", "label": "lift", "between": ["lobby", "landing"], "position": [-3, 0, 0]},
        {"id": "arch", "label": "passage", "between": ["landing", "ward"], "position": [3, 0, 6]},
        {"id": "door", "label": "door", "between": ["lobby", "store"], "position": [3, 0, 0], "state": {"open": False}},
        {"id": "lever", "label": "lever handle", "part_of": "door"},
        {"id": "reader", "label": "badge reader", "part_of": "door"},
        at("lobby", "desk", 0, 2),
        at("store", "shelf", 7, 2),
        at("store", "cabinet", 8, -1, open=False),
        at("ward", "nurse", 7, 1),
        {"id": "tray", "label": "tray", "part_of": "robot"},
        {"id": "badge", "label": "badge", "at": "lobby desk"},
    ],
}
HIDDEN = {"store shelf": {"t1": {"label": "thermometer"}}}


def main() -> None:
    execution = Engine(robot="one-armed").execute("give the thermometer to the nurse", scene=BUILDING)
    is_locked = True
    step: Step | None
    while step := execution.step:
        is_locked = is_locked and step.verb != "hold"
        if is_locked and step.object == "door":
            print(f"{step}: it is locked")
            execution.failed({"door": {"locked": True}})
        else:
            print(step)
            execution.done(HIDDEN.get(str(step.object)) if step.verb == "look at" else None)
    print(execution.status)


main()
