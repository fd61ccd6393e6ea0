"""Packs, scenes and robots as people write them, and the one error that each fault gets."""

import json
from collections import Counter
from pathlib import Path

import pytest
from core.scenes import door, steps, thing

from affordkit import Engine, InputError
from affordkit.knowledge.packs import builtin_packs
from affordkit.workflows.lint import lint

SITE = Path(__file__).parent / "pack-format-1.yaml"
CHAIN = "format: 1\naffordances:\n  x:\n    steps: [push door]\n    outcomes:\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("objects: {}\n", 1, "Add 'format: 1'"),
        ("format: 2\nnovelty: 1\n", 1, "newer affordkit"),
        ("format: 1\nobjects:\n  flap:\n    is_a: dor\n", 4, "Did you mean 'door'"),
        ("format: 1\nobjects:\n  flap:\n    isa: door\n", 4, "Did you mean 'is_a'"),
        ("format: 1\nobjects:\n  flap: {}\n  Flap: {}\n", 4, "given twice. Merge it with line 3"),
        ("format: 1\ntraits: {flap: {}}\nobjects:\n  flap: {}\n", 4, "already a trait"),
        ("format: 1\nobjects:\n  robot: {}\n", 3, "the robot itself"),
        ("format: 1\nobjects:\n  a: {is_a: b}\n  b: {is_a: a}\n", 4, "a cycle"),
        ("format: 1\nobjects:\n  door:\n    is_a: gate\n", 4, "a cycle"),
        ("format: 1\nobjects:\n  flap:\n    state: {locked: no}\n", 4, "found 'no'. It should be true or false"),
        ("format: 1\nobjects:\n  flap: {note: one, two}\n", 3, "put a text with commas in quotes"),
        ("format: 1\nobjects:\n\tflap: {}\n", 3, "indent with spaces"),
        ("format: 1\nobjects:\n  flapp: {status: disabled}\n", 3, "no earlier pack"),
        (CHAIN + "      - {probability: 0.7, makes: {door: {open: true}}}\n" * 2, 5, "add up to 1.4"),
        (CHAIN + "      - {probability: .nan, makes: {door: {open: true}}}\n", 6, "NaN"),
        (CHAIN + "      - {probability: 0.7, makes: {door: {opn: true}}}\n", 5, "Did you mean 'open'"),
        (CHAIN + "      - {probability: 0.7, makes: {door: {open: yes}}}\n", 5, "true or false"),
        (
            CHAIN.replace("push", "pussh") + "      - {probability: 0.7, makes: {door: {open: true}}}\n",
            4,
            "Did you mean 'push'",
        ),
        ("format: 1\naffordances:\n  hand over:\n    steps: [release object to recipient]\n", 4, "nothing confirms"),
        ("format: 1\nnote: " + "[" * 5000, 2, "nested more than"),
        (
            "format: 1\na: &a [x, x, x, x]\n"
            + "".join(f"{b}: &{b} [{f'*{a}, ' * 9}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)),
            9,
            "aliases expand",
        ),
    ],
)
def test_a_faulty_pack_gets_its_file_line_and_mend(tmp_path, text, line, message):
    (path := tmp_path / "site.yaml").write_text(text)
    with pytest.raises(InputError, match=message) as error:
        Engine(packs=[path])
    assert (error.value.file, error.value.line) == (str(path), line)


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (thing("door-1"), "given twice"),
        (thing("h", part_of="door1"), "Did you mean 'door-1'"),
        (thing("h", at="h"), "a cycle"),
        (thing("h", at="door-1", held_by="robot"), "both at a place and held"),
        (thing("h", state={"lokced": True}), "Did you mean 'locked'"),
        (thing("h", state={"locked": "yes"}), "true or false"),
        (thing("h", state={"open": True, "closed": True}), "contradicts"),
        (thing("h", confidence=float("nan")), "NaN"),
        (thing("h", box=[50, 50, 10, 10]), "corners"),
        ({"id": "h", "lable": "cup"}, "Did you mean 'label'"),
    ],
)
def test_a_faulty_scene_gets_its_file_line_and_mend(engine, tmp_path, second, message):
    (path := tmp_path / "scene.json").write_text(
        f'{{"objects": [\n{json.dumps(thing("door-1"))},\n{json.dumps(second)}]}}'
    )
    with pytest.raises(InputError, match=message) as error:
        engine.ask("open the door", scene=path)
    assert (error.value.file, error.value.line) == (str(path), 3)


@pytest.mark.parametrize(
    ("robot", "message"),
    [
        ({"lacks": ["twsit"]}, "Did you mean 'twist'"),
        ({"hand": 1}, "Did you mean 'hands'"),
        ({"hands": -1}, "greater than or equal to 0"),
        ({"limits": {"paylod": 1}}, "Did you mean 'payload'"),
        ("one-arm", "Did you mean 'one-armed'"),
        ("robot.yaml", "cannot be read"),
    ],
)
def test_a_faulty_robot_gets_a_mend(robot, message):
    with pytest.raises(InputError, match=message):
        Engine(robot=robot)


def test_input_past_the_limits_is_refused(engine, tmp_path):
    with pytest.raises(InputError, match="at most 5,000 objects"):
        engine.ask("open the door", scene=["cup"] * 5001)
    (path := tmp_path / "big.yaml").write_bytes(b"#" * 20_000_001)
    with pytest.raises(InputError, match="limit of 20 MB"):
        Engine(packs=[path])


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("elbow bar", "Elbow  Bar").replace("\n", "  \n\n").encode(),
    ],
)
def test_a_site_pack_extends_and_overrides_however_it_is_saved(tmp_path, saved):
    (path := tmp_path / "doors.yaml").write_bytes(saved(SITE.read_text(encoding="utf-8")))
    engine = Engine(packs=[path])
    answer = engine.ask(
        "open the door", scene=door("Ellenbogenb\u00fcgel", "knob", "push bar", "foot pull", opens_away=True)
    )
    assert [(plan.means, plan.success, plan.trust) for plan in answer.plans] == [
        (("Ellenbogenb\u00fcgel",), 0.8, 0.8),
        (("foot pull",), 0.6, 0.8),
        (("knob",), 0.5, 0.8),
    ]
    assert engine.ask("open the door", scene=["server room door", "lever"]).status == "forbidden"
    assert steps(engine.ask("turn on the siren", scene=["siren"])) == ["pull siren"]
    assert lint(path).problems == ()


def test_a_file_that_is_not_utf_8_says_so(tmp_path):
    (path := tmp_path / "site.yaml").write_bytes(SITE.read_text(encoding="utf-8").encode("cp1252"))
    with pytest.raises(InputError, match="Save the file as UTF-8"):
        Engine(packs=[path])


def test_a_scene_may_use_other_words_for_its_states(engine):
    scene = [thing("door", state={"closed": False, "colour": "red", "locked": None})]
    assert steps(engine.ask("open the red door", scene=scene)) == []


def test_lint_reports_failing_examples_and_dead_entries(tmp_path):
    (path := tmp_path / "site.yaml").write_text(
        "format: 1\ntraits: {gilded: {}}\nprohibitions:\n  x: {object: gilded}\n"
        "examples:\n  - {goal: open the door, scene: [door, knob], verbs: [push down]}\n"
    )
    assert [problem.removeprefix(str(path)) for problem in lint(path).problems] == [
        ":4: prohibitions.x: no class fits it, so it forbids nothing",
        ":6: examples.0: 'open the door': the verbs are grasp, twist, push",
    ]


@pytest.mark.parametrize("pack", builtin_packs(), ids=lambda pack: pack.name)
def test_builtin_packs_pass_their_own_examples(pack):
    assert lint(pack).problems == ()
    assert pack.source == "model-written"


def test_no_two_builtin_packs_define_one_rule_or_class():
    defined = Counter(
        (section, name)
        for pack in builtin_packs()
        for section, field in (("affordances", "steps"), ("prohibitions", "object"), ("objects", "is_a"))
        for name, entry in getattr(pack, section).items()
        if getattr(entry, field)
    )
    assert [key for key, count in defined.items() if count > 1] == []


def test_a_pack_loads_though_those_below_it_have_gained_its_names():
    below = {"format": 1, "traits": {"whirly": {"uses": ["spin"]}}, "objects": {"doodad": {"is_a": "item"}}}
    objects = {"whirly": {"is_a": "item", "uses": ["fan"]}, "gizmo": {"is_a": "item", "is": "doodad"}}
    engine = Engine(packs=[below, {"format": 1, "traits": {"doodad": {}}, "objects": objects}])
    assert {"spin", "fan"} <= {use for use, _, _ in engine.graph.uses(engine.graph.classes["whirly"])}
    for label in ("whirly", "gizmo", "doodad"):
        assert engine.ask(f"pick up the {label}", scene=[label]).status == "solved"
        assert label in engine.to_pddl(f"pick up the {label}", scene=[label]).domain
