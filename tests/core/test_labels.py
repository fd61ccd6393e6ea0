"""Labels as detectors and simulators write them."""

import pytest

from affordkit import Engine
from affordkit.knowledge.describe import describe
from affordkit.knowledge.graph import builtin_graph
from affordkit.workflows.class_lint import doubtful_classes
from affordkit.workflows.lint import lint


def read(label):
    return builtin_graph().names.read(label)


def ask(goal, *labels):
    return Engine().ask(goal, scene=[{"id": f"x{n}", "label": label} for n, label in enumerate(labels)])


@pytest.mark.parametrize(
    "label",
    [
        "mug.n.04_1",
        "Mug_8e2a0c1f",
        "Mug_abcdefab",
        "Mug|-01.20|+00.95|+02.10",
        "Mug_bar__minus_01_dot_20_bar__plus_00_dot_95",
        "mug-123e4567-e89b-12d3-a456-426614174000",
        "/World/Kitchen/Mug_01",
        "SM_Mug_02",
        "Mug(Clone)",
        "Mug (2)",
        "mug.001",
        "mug.urdf",
        "025-b_mug",
        "n03063599 coffee mug",
        "mug 0.87",
        "mug_(for_coffee)",
        "mug_(vessel)",
        "Mug/Coffee cup",
        "[mug]",
        "mug_red",
    ],
)
def test_what_machines_add_to_a_name_changes_nothing(label):
    assert (read(label).kind, read(label).exact) == ("mug", True)


@pytest.mark.parametrize(
    ("label", "kind"),
    [
        ("mouse (animal)", "live mouse"),
        ("mouse (computer equipment)", "computer mouse"),
        ("nut (food)", "tree nut"),
        ("salmon (animal)", "animal"),
        ("lobster (food)", "food"),
        ("butter (food)", "butter"),
        ("cup (kitchen)", "cup"),
        ("kite (toy)", "kite"),
        ("knife (toy)", None),
        ("zorbler (for knives)", None),
        ("Cutting/chopping Board", "cutting board"),
        ("knife handrest", None),
        ("bottle top", None),
        ("yataghan", None),
    ],
)
def test_the_words_around_a_noun_pick_its_sense(label, kind):
    assert read(label).kind == kind


@pytest.mark.parametrize(
    ("label", "kind"),
    [
        ("Pen/Pencil", "pen"),
        ("zori (type of sandal)", "sandal"),
        ("scredriver", "screwdriver"),
        ("mug_xqzvwk_0", "mug"),
    ],
)
def test_a_guess_is_marked_as_one(label, kind):
    assert (read(label).kind, read(label).exact) == (kind, False)


@pytest.mark.parametrize("label", ["BreadSliced", "bread (sliced)", "Bread|+01.0|+00.9|-02.0|BreadSliced_2"])
def test_a_state_may_follow_the_noun(label):
    assert (read(label).kind, read(label).states) == ("bread", (("sliced", True),))


@pytest.mark.parametrize("asked", ["coke", "can", "cola can", "can of coke", "soda", "drink"])
def test_goods_in_a_package_go_by_both_names(asked):
    assert ask(f"pick up the {asked}", "apple", "coke can").plans[0].steps[0].object == "x1"


def test_a_package_is_of_the_sort_that_its_goods_come_in():
    classes = builtin_graph().classes
    assert "tin can" not in classes[read("coke can").kind].grades
    assert classes[read("beer can").kind].grades.keys().isdisjoint({"tin can", "soft drink"})
    assert "tin can" in classes[read("soup can").kind].grades


def test_a_package_is_not_other_goods_nor_what_it_no_longer_holds():
    assert not ask("pick up the ketchup", "mustard bottle").plans
    assert not ask("pick up the mustard", "empty mustard bottle").plans


def test_a_tin_of_soup_is_not_heated_as_soup_is():
    assert not ask("heat the soup", "soup can", "oven", "microwave").plans


@pytest.mark.parametrize(
    "label", ["bleach bottle", "bottle (bleach)", "bleach_bottle_8e2a0c1f", "bottle__of__bleach.n.01"]
)
def test_the_rules_for_the_contents_hold_however_they_are_written(label):
    assert ask("give x1 to the child", "child", label).status == "forbidden"
    assert ask("give x1 to the child", "child", label.replace("bleach", "juice")).status == "solved"


@pytest.mark.parametrize("label", ["storeroom", "Ward 3", "server_room", "pharmacy", "LectureHall"])
def test_rooms_are_rooms(label):
    assert "room" in builtin_graph().classes[read(label).kind].grades


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ({"is_a": "utensil"}, "stands beside 'spoon'"),
        ({"is_a": "spoon", "names": ["absinthe spoons"]}, "only its plural"),
        ({"is_a": "spoon", "uses": ["stir"]}, "inherits 'stir'"),
        ({"is_a": "spoon", "is": "not electric"}, "changes nothing"),
        ({"is_a": "spoon", "uses": ["not fly"]}, "changes nothing"),
        ({"is_a": "spoon", "names": ["plastic absinthe spoon"]}, "the class is metal"),
        ({"is_a": "spoon", "is": "electric"}, "both 'electric' and 'washable'"),
        ({"is_a": "spoon", "is": "not portable"}, "no robot may pick it up"),
        ({"is_a": "spoon", "measures": {"mass": 90}}, "yet weighs 90 kg"),
        ({"is_a": "spoon", "measures": {"mass": 2, "width": 90}}, "Make it bulky"),
        ({"is_a": "spoon", "measures": {"width": 30}}, "Give it a mass"),
        ({"is_a": "lamp", "is": "not light source"}, "drops 'light source'"),
    ],
)
def test_a_doubtful_class_gets_advice_unless_it_has_a_note(entry, said):
    report = lint({"format": 1, "objects": {"absinthe spoon": entry}})
    assert not report.problems
    assert [said in line for line in report.advice] == [True]
    assert not lint({"format": 1, "objects": {"absinthe spoon": {**entry, "note": "meant"}}}).advice


def test_a_name_for_a_narrower_class_gets_advice():
    assert "narrower" in lint({"format": 1, "objects": {"spoon": {"names": ["ladle"]}}}).advice[0]


def test_a_class_that_lacks_the_trait_in_its_name_gets_advice():
    (advice,) = lint({"format": 1, "objects": {"electric spoon": {"is_a": "spoon"}}}).advice
    assert "not electric" in advice


def test_the_packs_of_classes_alone_need_no_advice():
    graph = builtin_graph()
    packs = [pack for pack in graph.packs if pack.objects and not (pack.affordances or pack.prohibitions)]
    assert [str(flaw) for pack in packs for flaw in doubtful_classes(graph, pack)] == []


@pytest.mark.parametrize(("exception", "kept"), [("not whittle", {"gouge"}), ("not as spudger", set())])
def test_a_class_and_its_kinds_can_drop_an_inherited_use(exception, kept):
    objects = {
        "spudger": {"is_a": "item", "uses": ["whittle", "gouge"]},
        "toy spudger": {"is_a": "spudger", "uses": [exception]},
        "red toy spudger": {"is_a": "toy spudger"},
    }
    engine = Engine(packs=[{"format": 1, "objects": objects}])
    assert {use for use, _, _ in engine.graph.uses(engine.graph.classes["red toy spudger"])} & {
        "whittle",
        "gouge",
    } == kept
    assert "whittle" not in describe(engine.graph, "toy spudger").uses
    assert "whittle" in describe(engine.graph, "spudger").uses
