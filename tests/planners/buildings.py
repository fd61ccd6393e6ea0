"""Small buildings, written briefly."""


def at(place, label, id_=None, position=None, **state):
    fields = {"position": [*position, 0]} if position else {}
    return {"id": id_ or label, "label": label, "at": place, "state": state, **fields}


def door(id_, rooms, *parts, position=None, **state):
    fields = {"position": [*position, 0]} if position else {}
    leaf = {"id": id_, "label": "door", "between": rooms, "state": {"open": False, "locked": False, **state}, **fields}
    return [leaf, *({"id": f"{id_} {label}", "label": label, "part_of": id_} for label in parts)]


def passage(id_, rooms):
    return {"id": id_, "label": "passage", "between": rooms}


def building(*objects, robot="lobby", **more):
    """A lobby with a desk, and a storeroom with a parcel on a shelf."""
    rooms = ["lobby", "storeroom", at("lobby", "desk"), at("storeroom", "shelf"), at("shelf", "parcel")]
    return {"robot": {"at": robot}, "objects": [*rooms, *objects], **more}


TRAY = {"id": "tray", "label": "tray", "part_of": "robot"}
STORE = ["lobby", "storeroom"]
FETCH = "put the parcel on the desk"


def place_of(scene, id_):
    return next(each.at or each.held_by for each in scene.objects if each.id == id_)


def carried_out(execution, hidden=None):
    """Every step works, and a look shows what is hidden there."""
    steps = []
    while step := execution.step:
        steps.append(step)
        assert len(steps) < 300
        execution.done((hidden or {}).get(step.object) if step.verb == "look at" else None)
    return steps
