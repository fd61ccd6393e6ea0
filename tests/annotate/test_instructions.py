from random import Random

import pytest

pytest.importorskip("scipy")
pytest.importorskip("filelock")
pytest.importorskip("PIL")

from annotate.support import LABELS

from affordkit import Engine
from affordkit.knowledge.graph import builtin_graph
from affordkit.workflows.annotating.instructions import InstructionWriter, scene_of
from affordkit.workflows.annotating.records import AnnotatedObject
from affordkit.workflows.annotating.verbs import choose_wording

WRITER = InstructionWriter(builtin_graph())


class Likes:
    def __init__(self, *verbs):
        self.verbs = verbs

    def scores(self, name, verbs):
        return [-self.verbs.index(verb) if verb in self.verbs else -50 for verb in verbs]


def wording(label, *liked, **options):
    def readable(purpose, portable):
        return WRITER.can_say(label, purpose, portable)

    return choose_wording(
        builtin_graph(), label, model=lambda: Likes(*liked), readable=readable, **{"source": "both"} | options
    )


@pytest.fixture(scope="module")
def instruct():
    wordings = {label: wording(label) for label in [*LABELS, "scissors", "mug", "bench", "Wine_Glass"]}

    def run(*things, seed=0):
        objects = [
            AnnotatedObject(label=label, box=(x, y, x + 40, y + 40), score=1, detector_score=1)
            for label, x, y in things
        ]
        return WRITER.instructed(objects, wordings, seed)

    return run


def test_the_graph_limits_the_verbs_and_the_model_picks_among_them():
    assert wording("knife", "stir", "slice").function.verb == "slice"
    assert wording("knife", "stir", "slice", "cut", source="model").function.verb == "stir"
    assert wording("knife", "stir", "slice", "cut", source="graph").function.verb == "cut"


def test_a_verb_is_neither_the_objects_name_nor_a_makeshift_use():
    assert wording("hammer", "hammer", "pound").function.verb == "pound"
    assert wording("fork", "whisk").function.verb != "whisk"
    assert wording("mallet", "pound").function.verb == "pound"


def test_things_are_not_put_in_the_part_that_they_are_put_on():
    for label in ("microwave", "cabinet"):
        use = wording(label, source="graph").function
        assert use.part != "top" or all(purpose.endswith(" on") for purpose in use.purposes)


def test_verbs_come_with_their_parts():
    knife, cabinet = wording("knife", "cut", "hold"), wording("cabinet")
    assert (knife.function.part, knife.handling.verb, knife.handling.part) == ("blade", "hold", "handle")
    assert (cabinet.handling.verb, cabinet.handling.part, cabinet.portable) == ("open", "handle", False)
    assert wording("bench").handling is None
    assert wording("cup", "hold", "pour").function.verb == "pour"


def test_an_object_that_no_pack_knows_gets_the_models_verb():
    unknown = wording("zorbler", "pound")
    assert (unknown.function.verb, unknown.known) == ("pound", False)


def test_a_segmenter_with_a_list_of_verbs_is_asked_for_those():
    cup = wording("cup", "drink", "carry", segmented=("contain", "grasp"))
    assert (cup.function.verb, cup.handling.verb) == ("contain", "grasp")


@pytest.mark.parametrize(
    ("places", "positions"),
    [
        ([(0, 0)], [None]),
        ([(0, 0), (100, 20)], ["left", "right"]),
        ([(20, 0), (0, 100)], ["top", "bottom"]),
        ([(0, 0), (100, 0), (200, 0)], ["left", "middle", "right"]),
        ([(0, 0), (0, 100), (0, 200)], ["top", "middle", "bottom"]),
    ],
)
def test_a_position_is_added_only_among_objects_of_one_class(instruct, places, positions):
    *cups, knife = instruct(*(("cup", x, y) for x, y in places), ("knife", 300, 300))
    assert [cup.position for cup in cups] == positions
    assert all((cup.position or "cup to") in asked.text for cup in cups for asked in cup.instructions)
    assert (knife.position, len(knife.instructions)) == (None, 2)


def test_an_object_that_no_position_singles_out_gets_only_the_implicit_instruction(instruct):
    cups = instruct(*(("cup", 100 * n, 0) for n in range(4)))
    assert [len(cup.instructions) for cup in cups] == [2, 0, 0, 2]
    assert all(cup.implicit and "cup" not in cup.implicit for cup in cups)


def test_the_implicit_instruction_trains_only_where_one_object_serves(instruct):
    def trained(*things):
        return [each.implicit in each.instructions[0].paraphrases for each in instruct(*things)]

    assert trained(("knife", 0, 0), ("cup", 100, 0)) == [True, True]
    assert trained(("knife", 0, 0), ("scissors", 100, 0)) == [False, False]


def test_asking_any_explicit_instruction_gives_its_own_object(instruct):
    engine, chance, texts = Engine(facts=False, outcomes=False), Random(0), set()
    for seed in range(20):
        labels = chance.choices(["cup", "cup", "mug", "knife", "bench", "Wine_Glass"], k=chance.randint(1, 6))
        objects = instruct(*((label, chance.randrange(300), chance.randrange(300)) for label in labels), seed=seed)
        scene = scene_of(objects)
        for thing, each in zip(scene.objects, objects, strict=True):
            for asked in each.instructions:
                reading = engine.ask(asked.text, scene=scene, k=1).reading
                assert [word for word in reading.split() if word.startswith("found-")] == [thing.id], asked.text
                assert each.label != "bench" or " me " not in asked.text
                texts.add(asked.text)
    assert len(texts) > 60
    assert len({text.partition(" the ")[0] for text in texts}) >= 10
