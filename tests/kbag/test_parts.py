import json

import pytest

from affordkit import Engine
from affordkit.schema.answer import Answer
from affordkit.schema.errors import InputError
from affordkit.schema.scene import Scene
from affordkit.schema.segmenter import Mask
from affordkit.schema.vision import Detection

np = pytest.importorskip("numpy")
Image = pytest.importorskip("PIL.Image")
pytest.importorskip("scipy")

COLOURS = {"handle": (255, 0, 0), "blade": (0, 0, 255), "body": (0, 255, 0)}
HANDLE, BLADE = (20, 40, 60, 60), (60, 40, 140, 60)
KNIFE = {"id": "k", "label": "knife", "box": [20, 40, 140, 60]}
BREAD = {"id": "b", "label": "bread", "box": [150, 10, 190, 30]}
PERSON = {"id": "p", "label": "person"}


class ByColour:
    """Finds a part by the colour that it is drawn in, as a segmenter or as a detector."""

    def segment(self, image, instruction):
        colour = COLOURS.get(instruction.split()[1], (1, 1, 1))
        return (np.asarray(image) == colour).all(-1).astype(np.float32)

    def propose(self, image, labels, *, threshold):
        found = [Detection(label, (0, 0, *image.size), 0.9) for label in labels]  # As detectors do.
        for label in labels:
            if box := Image.fromarray(self.segment(image, label) > 0).getbbox():
                found.append(Detection(label, box, 0.4))
        return found


def drawn(*parts):
    image = Image.new("RGB", (200, 100), "white")
    for name, box in parts or [("handle", HANDLE), ("blade", BLADE)]:
        image.paste(COLOURS.get(name, "white"), box)
    return image


def on(name, image, point):
    return image.getpixel((int(point[0]), int(point[1]))) == COLOURS[name]


@pytest.fixture(scope="module")
def located():
    from affordkit.perception.parts import locate_parts

    engine = Engine()

    def run(goal, objects, image, **finders):
        answer = engine.ask(goal, scene={"objects": objects}).model_copy(update={"scene": Scene(objects=objects)})
        answer = locate_parts(answer, image, graph=engine.graph, **finders)
        assert Answer.model_validate_json(json.dumps(answer.to_dict())) == answer
        return answer.plans[0].steps

    return run


def test_masks_survive_their_encoding_and_are_cocos():
    coco, chance = pytest.importorskip("pycocotools.mask"), np.random.default_rng(0)
    for share in (0, 1, *chance.random(30)):
        pixels = chance.random(chance.integers(1, 12, 2)) < share
        mask = Mask.of(pixels)
        assert (mask.to_array() == pixels).all()
        expected = coco.encode(np.asfortranarray(pixels, dtype=np.uint8))
        assert coco.frPyObjects(mask.model_dump(mode="json"), *mask.size) == expected
    with pytest.raises(ValueError, match="add up"):
        Mask(size=(2, 2), counts=(1, 1))


def test_grasp_the_handle_and_cut_with_the_blade(located):
    image = drawn()
    steps = {step.verb: step for step in located("cut the bread", [KNIFE, BREAD], image, segmenter=ByColour())}
    take, cut = steps["pick up"], steps["cut"]
    assert (take.part, take.box, take.mask.to_array().sum()) == ("handle", HANDLE, 800)
    assert (cut.tool.object, cut.tool.part, cut.tool.box, cut.box) == ("k", "blade", BLADE, tuple(BREAD["box"]))
    assert on("handle", image, take.point) and on("blade", image, cut.tool.point)


def test_the_point_of_a_ring_is_not_in_its_hole(located):
    image = drawn(("handle", HANDLE), ("hole", (25, 45, 55, 55)))
    assert on("handle", image, located("pick up the knife", [KNIFE], image, segmenter=ByColour())[0].point)


def test_a_neighbours_handle_is_not_taken(located):
    image = drawn(("handle", HANDLE), ("handle", (20, 70, 100, 84)))
    assert located("pick up the knife", [KNIFE], image, segmenter=ByColour())[0].box == HANDLE


def test_a_handle_goes_to_the_box_that_holds_more_of_it(located):
    image = drawn(("handle", HANDLE), ("handle", (70, 50, 130, 70)))
    other = {"id": "o", "label": "knife", "box": [65, 45, 195, 95]}
    steps = located("pick up the knife on the left", [KNIFE, other], image, segmenter=ByColour())
    assert (steps[0].object, steps[0].box) == ("k", HANDLE)


@pytest.mark.parametrize("finder", ["segmenter", "perceiver"])
def test_a_handle_that_two_boxes_hold_alike_gets_no_point_unless_one_is_far_larger(located, finder):
    def point(label, box):
        other = {"id": "o", "label": label, "box": box}
        return located("pick up the knife", [KNIFE, other], drawn(), **{finder: ByColour()})[0].point

    assert point("spoon", [10, 30, 100, 65]) is None
    assert on("handle", drawn(), point("cabinet", [0, 0, 200, 100]))
    assert on("handle", drawn(), point("plate", [10, 30, 100, 65]))


@pytest.mark.parametrize("finder", ["segmenter", "perceiver"])
def test_a_hand_over_leaves_the_handle_free(located, finder):
    take, offer, receive, _ = located("give me the knife", [KNIFE, PERSON], image := drawn(), **{finder: ByColour()})
    assert (take.part, take.keep_free.part, offer.keep_free.box) == ("blade", "handle", HANDLE)
    assert on("blade", image, take.point) and on("handle", image, receive.point)
    assert offer.point == take.point


@pytest.mark.parametrize("finder", ["segmenter", "perceiver"])
def test_a_mug_is_handed_over_by_its_body(located, finder):
    image = drawn(("handle", (20, 40, 40, 60)), ("body", (40, 20, 90, 80)))
    mug = {"id": "m", "label": "mug", "box": [20, 20, 90, 80]}
    take = located("give me the mug", [mug, PERSON], image, **{finder: ByColour()})[0]
    assert take.part == "body" and on("body", image, take.point)


class ByVerb(ByColour):
    """As a trained model does, it finds what is held whenever the verb is one of holding."""

    def __init__(self, held):
        self.held = held

    def segment(self, image, instruction):
        holding = instruction.endswith(("pick up", "grasp"))
        return super().segment(image, f"the {self.held}" if holding else instruction)


def test_the_part_to_hold_instead_is_asked_for_by_its_own_use(located):
    take = located("give me the knife", [KNIFE, PERSON], drawn(), segmenter=ByVerb("handle"))[0]
    assert (take.part, take.box, take.keep_free.box) == ("blade", BLADE, HANDLE)


def test_a_thing_that_is_all_body_is_still_held_for_a_hand_over(located):
    image, cup = drawn(("body", (40, 20, 90, 80))), {"id": "c", "label": "cup", "box": [40, 20, 90, 80]}
    take = located("give me the cup", [cup, PERSON], image, segmenter=ByVerb("body"))[0]
    assert take.keep_free is None and on("body", image, take.point)


def test_a_small_part_that_the_model_would_hold_is_left_free_though_the_graph_names_none(located):
    image = drawn(("body", (40, 20, 90, 80)), ("handle", (60, 45, 80, 55)))
    cup = {"id": "c", "label": "cup", "box": [40, 20, 90, 80]}

    class Handles(ByColour):
        def segment(self, image, instruction):
            return super().segment(image, "the handle")

    take = located("give me the cup", [cup, PERSON], image, segmenter=Handles())[0]
    assert (take.keep_free.box, take.point) == ((60, 45, 80, 55), None)


def test_a_hand_over_gives_no_point_that_could_be_on_the_handle(located):
    take = located("give me the knife", [KNIFE, PERSON], drawn())[0]
    assert (take.keep_free.part, take.point, take.box) == ("handle", None, tuple(KNIFE["box"]))


def test_a_knife_that_cuts_first_is_held_by_its_handle(located):
    steps = located("cut the bread, then give me the knife", [KNIFE, BREAD, PERSON], drawn(), segmenter=ByColour())
    before = steps[: [step.verb for step in steps].index("cut")]
    assert [step.part for step in before if step.object == "k" and step.verb == "pick up"] == ["handle"]


def test_without_a_model_the_detector_boxes_the_part(located):
    take = located("pick up the knife", [KNIFE], drawn(), perceiver=ByColour())[0]
    assert (take.box, take.point, take.mask) == (HANDLE, (40, 50), None)


def test_a_detected_knife_has_no_point_at_its_centre(tmp_path):
    drawn().save(tmp_path / "knife.png")
    coco = {
        "images": [{"id": 1, "file_name": "knife.png", "width": 200, "height": 100}],
        "categories": [{"id": 1, "name": "knife"}],
        "annotations": [{"id": 1, "image_id": 1, "category_id": 1, "bbox": [20, 40, 120, 20]}],
    }
    (tmp_path / "found.json").write_text(json.dumps(coco))
    seen = {"image": tmp_path / "knife.png", "detections": tmp_path / "found.json"}
    assert Engine().ask("pick up the knife", **seen).plans[0].steps[0].point is None
    assert Engine(segmenter=ByColour()).ask("pick up the knife", **seen).plans[0].steps[0].box == HANDLE


def test_a_part_that_the_scene_lists_needs_no_model(located):
    handle = {"id": "h", "label": "handle", "part_of": "k", "box": HANDLE}
    assert located("pick up the knife", [KNIFE, handle], drawn())[0].box == HANDLE


@pytest.mark.parametrize("box", [[20, 40, 140, 60], [500, 500, 600, 600], [30, 50, 30, 50]])
def test_a_part_that_is_not_found_gets_no_mask_and_no_point(located, box):
    blank = Image.new("RGB", (200, 100))
    take = located("pick up the knife", [KNIFE | {"box": box}], blank, segmenter=ByColour(), perceiver=ByColour())[0]
    assert (take.mask, take.point, take.box) == (None, None, tuple(box))


def test_a_broken_plug_in_is_refused(located):
    from affordkit.perception.parts import open_segmenter

    class Transposed(ByColour):
        def segment(self, image, instruction):
            return super().segment(image, instruction).T

    with pytest.raises(InputError, match="height x width"):
        located("pick up the knife", [KNIFE], drawn(), segmenter=Transposed())
    with pytest.raises(InputError, match="segment"):
        open_segmenter(3)


def test_ask_with_a_trained_model(cli, model, knives, tmp_path):
    scene = tmp_path / "scene.json"
    scene.write_text(json.dumps({"objects": [{"id": "k", "label": "knife"}]}))
    image = knives / "9.png"
    done = cli("ask", "pick up the knife", "--image", image, "--scene", scene, "--segmenter", model, "--json")
    step = Answer.model_validate_json(done.out).plans[0].steps[0]
    assert on("handle", Image.open(image), step.point)
    assert step.mask.to_array()[int(step.point[1]), int(step.point[0])]
