"""The seam between reading a text and choosing what it means in a scene."""

import pytest
from core.scenes import steps, thing

from affordkit import Engine, Goal, InputError, Ref, Status
from affordkit.language import EnglishReader
from affordkit.schema.reader import Alternative, Exists, Reading, SceneName, Unread


class Fixed:
    """Gives the same candidates for any text."""

    def __init__(self, *candidates):
        self.candidates, self.calls = candidates, []

    def read(self, text, names):
        self.calls.append((text, names))
        return self.candidates


def holding(name):
    return Goal.of(name, held=True)


def test_a_reader_gets_the_text_and_the_names_and_no_state():
    engine = Engine(reader=(reader := Fixed(holding("cup"))))
    assert steps(engine.ask("tasse", scene=[thing("c", "red cup", state={"clean": False})])) == ["pick up c"]
    engine.ask("tasse")
    (text, (name,)), no_scene = reader.calls
    assert (text, name.id, name.label, no_scene) == ("tasse", "c", "red cup", ("tasse", None))
    assert "cup" in name.classes and name._fields == ("id", "label", "classes")


def test_a_typed_goal_is_not_read():
    assert Engine(reader=(reader := Fixed())).ask(holding("cup"), scene=["cup"]).plans and not reader.calls


def test_the_first_candidate_whose_objects_are_there_is_chosen():
    engine = Engine(reader=Fixed(holding("cup"), holding("book"), holding("key")))
    assert steps(engine.ask("it", scene=["key", "book"])) == ["pick up book"]
    assert engine.ask("it", scene=["table"]).hints == ("the scene has no cup",)


def test_a_candidate_without_a_plan_does_not_give_way_to_one_with():
    answer = Engine(reader=Fixed(holding("wall"), holding("cup"))).ask("it", scene=["wall", "cup"])
    assert answer.goal == holding("wall") and not answer.plans


def test_an_alternative_is_taken_where_the_scene_shows_its_premise():
    other = Alternative(Exists(Ref(name="book")), lambda: Reading(holding("book")))
    engine = Engine(reader=Fixed(Reading(holding("cup"), [other])))
    assert steps(engine.ask("it", scene=["cup"])) == ["pick up cup"]
    assert steps(engine.ask("it", scene=["cup", "book"])) == ["pick up book"]


def test_a_refusal_becomes_the_answer():
    answer = Engine(reader=Fixed(Reading(Unread("which one?", status=Status.AMBIGUOUS)))).ask("it", scene=["cup"])
    assert (answer.status, answer.hints) == ("ambiguous", ("which one?",))
    assert Engine(reader=Fixed()).ask("it", scene=["cup"]).status == "not_understood"


def test_what_a_reader_gives_is_checked():
    with pytest.raises(InputError, match="levitating"):
        Engine(reader=Fixed(Goal.of("cup", levitating=True))).ask("it", scene=["cup"])


def test_the_grammar_needs_only_names(engine):
    names = [SceneName("a", "apple", engine.graph.classes["apple"].grades)]
    (reading,) = EnglishReader(engine.graph).read("get some apples", names)
    ((premise, other),) = reading.alternatives
    assert premise == Exists(Ref(name="apple"), 2)
    assert [each.goal.wants[0].object.count for each in (reading, other())] == [1, 2]


def test_clearing_is_read_with_no_scene(engine):
    assert engine.labels("clear the table") == ["item", "table"]
    assert engine.ask("clear the table").status == "not_seen"
    assert engine.ask("clear the table", scene=["table", thing("cup", at="table"), "counter"]).plans
