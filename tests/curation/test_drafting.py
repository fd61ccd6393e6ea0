import json
import os

import pytest
from curation.support import CHAIN, GOAL, THINGS, Scripted, completion, drafted, holds, rules, step, thing

from affordkit import Engine
from affordkit.ingest.drafting.topics import PASSAGE_LENGTH, read_batch, read_topics
from affordkit.knowledge.drafts import DraftStore
from affordkit.knowledge.facts import FactStore
from affordkit.schema.errors import InputError
from affordkit.schema.fact import Statement
from affordkit.workflows.curation import draft_topics

pytestmark = pytest.mark.usefixtures("small_builtins")


def draft(cli, llm, *arguments):
    return cli("draft", *arguments, "--llm-url", llm.url, "--llm-model", "scripted")


def test_a_draft_keeps_its_origin_and_gives_no_plan(cli, llm, home, monkeypatch):
    FactStore().add("test", [Statement("zorb wand", "UsedFor", "calming", "A zorb wand is for calming.", "CC0")])
    monkeypatch.setenv("AFFORDKIT_LLM_KEY", "sk-not-a-real-key")
    llm.script = [completion(THINGS), completion(f"```json\n{json.dumps(rules())}\n```")]
    result = draft(cli, llm, "zorb wand")
    assert result.code == 0 and "degauss by wand" in result.out
    (kept,) = DraftStore().all()
    assert (kept.model, kept.status, kept.evidence[0].text) == ("scripted", "pending", "A zorb wand is for calming.")
    assert kept.entries["affordances"]["degauss by wand"]["steps"] == ["wipe flux coil with zorb wand", "wait"]
    sent = [message["content"] for *_, body in llm.seen for message in body["messages"]]
    assert set(sent) <= {message.content for message in kept.conversation}
    assert "for calming" in sent[1] and "push down" in sent[2]
    assert not Engine().ask(GOAL).plans
    assert not any(b"sk-not" in file.read_bytes() for file in home.rglob("*") if file.is_file())


def test_the_second_form_is_closed_over_the_first(library):
    jsonschema = pytest.importorskip("jsonschema")
    model = Scripted(THINGS, rules())
    next(draft_topics(read_topics(["zorb wand"]), model, library=library))
    first, second = (jsonschema.Draft202012Validator(schema) for _, schema in model.asked)
    assert first.is_valid(THINGS) and second.is_valid(rules())
    for wrong in ({"probability": 32}, {"steps": [step("zap", "flux coil")]}, {"makes": [holds("moon", "degaussed")]}):
        assert not second.is_valid(rules(**wrong))


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (completion("A zorb wand is a kind of tool."), "not a JSON object"),
        (completion(f"Sure! {json.dumps(rules())}"), "not a JSON object"),
        (completion(None), "not a JSON object"),
        (completion("{}"), "it is missing"),
        (completion(json.dumps(rules())[:90], "length"), "cut off"),
        (completion(json.dumps(rules())[:90]), "not valid JSON"),
        (completion('{"chains": ' + "[" * 5000), "nested too deeply"),
        (completion(rules(probability=32)), "found 32"),
        (completion(rules(probability=True)), "found True"),
        (completion(rules(probability=float("nan"))), "NaN"),
        (completion(rules(name="a\x1b[2Jb")), "control characters"),
        (completion(rules(name="a\ud800")), "name"),
        (completion(rules(status="accepted")), "unknown field"),
        (completion(rules(steps=[step("zap", "flux coil")])), "no known verb"),
        (completion(rules(makes=[holds("moon", "degaussed")])), "unknown name 'moon'"),
        (completion(rules(needs=CHAIN["makes"])), "it can change nothing"),
        (completion(rules(makes=[holds("flux coil", "open"), holds("flux coil", "closed")])), "cannot hold"),
    ],
    ids=range(17),
)
def test_a_faulty_reply_is_sent_back_and_changes_nothing(cli, llm, home, reply, fault):
    llm.script = [completion(THINGS), reply]
    result = draft(cli, llm, "zorb wand")
    assert result.code == 1 and fault in result.out and "\x1b" not in result.out
    assert len(llm.seen) == 3 and fault in llm.seen[-1][2]["messages"][-1]["content"]
    assert not home.exists()


def test_repairs_mend_either_form_and_sound_rules_outlive_faulty_ones(library):
    unknown_parent = THINGS | {"objects": [thing("flux coil", "fixtur")]}
    mixed = rules(CHAIN, CHAIN | {"name": "bad", "steps": [step("zap", None)]})
    outcome = drafted(library, unknown_parent, THINGS, mixed, "no", repairs=1)
    assert [each.title for each in outcome.drafts] == ["degauss by wand"]
    assert "zap" in outcome.faults[0]
    assert any("Did you mean 'fixture'?" in message.content for message in outcome.drafts[0].conversation)


def test_a_model_that_keeps_failing_in_new_ways_is_given_up(library, home):
    model = Scripted(*(f"Attempt {number}" for number in range(9)))
    assert next(draft_topics(read_topics(["zorb wand"]), model, library=library)).failed
    assert len(model.asked) == 3 and not home.exists()


def test_a_faulty_object_takes_only_what_rests_on_it_along(library):
    things = THINGS | {"objects": [*THINGS["objects"], thing("blip", "nonsense")]}
    outcome = drafted(library, things, rules(CHAIN, CHAIN | {"steps": [step("wave", "blip")]}), repairs=0)
    assert [list(each.entries["objects"]) for each in outcome.drafts] == [["flux coil", "zorb wand"]]
    assert "nonsense" in outcome.faults[0] and "blip" in outcome.faults[1]


def test_what_is_known_is_never_redefined(library):
    things = {
        "subject": thing("doorknobs", "food"),
        "objects": [],
        "states": [{"adjective": "shut", "command": "slam"}],
    }
    chain = rules(name="open by knob", steps=[step("shove", "doorknobs")], needs=[], makes=[holds("door", "shut")])
    (found,) = drafted(library, things, chain, topic="doorknobs").drafts
    outcomes = [{"probability": 0.9, "makes": {"door": {"open": False}}}]
    assert found.entries == {"affordances": {"open by knob 2": {"steps": ["push door knob"], "outcomes": outcomes}}}


def test_a_batch_resumes_where_it_stopped(cli, llm, tmp_path):
    (batch := tmp_path / "list.txt").write_bytes(
        '\ufeff# ours\r\nZorb wand\r\n\r\n- zorb  wand\r\n"blip",\r\n'.encode()
    )
    llm.script = [completion(THINGS), completion(rules()), (401, {}, "")]
    assert draft(cli, llm, "--batch", batch).code == 2
    blip = {"subject": thing("blip", "tool"), "objects": [], "states": []}
    llm.script, llm.seen = [completion(blip), completion({"chains": [], "prohibitions": []})], []
    outcomes = json.loads(draft(cli, llm, "--batch", batch, "--json").out)
    assert [outcome["skipped"] for outcome in outcomes] == [True, False] and len(llm.seen) == 2
    assert [each.title for each in DraftStore().all()] == ["degauss by wand", "blip"]


def test_a_prompt_that_the_server_refuses_fails_its_topic_alone(cli, llm):
    llm.script = [(400, {}, '{"error": "context too long"}'), completion(THINGS), completion(rules())]
    result = draft(cli, llm, "blip", "zorb wand", "--json")
    refused, done = json.loads(result.out)
    assert result.code == 1 and "too long" in refused["faults"][0] and done["drafts"]


def test_a_manual_is_its_own_evidence(cli, llm, tmp_path):
    (manual := tmp_path / "coil.md").write_text("Wipe the coil with the wand.\n\nNever rinse it.")
    ban = {"name": "dry coil", "object": "flux coil", "verbs": ["rinse"], "involving": None, "because": "it sparks"}
    things = {"objects": [THINGS["subject"], *THINGS["objects"]], "states": THINGS["states"]}
    llm.script = [completion(things), completion(rules(CHAIN, bans=[ban]))]
    assert draft(cli, llm, manual).code == 0
    chain, rule = DraftStore().all()
    assert chain.evidence[0].source == "coil.md" and "Never rinse it." in chain.evidence[0].text
    assert list(rule.entries) == ["objects", "prohibitions"] and list(rule.entries["objects"]) == ["flux coil"]
    assert str(tmp_path) not in json.dumps([body for *_, body in llm.seen])


def test_topics(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "knife").write_text("private")
    found = read_topics(["knife", "A Push Bar", "put out the fire", "First this.\nThen that."])
    assert [(t.kind, t.text) for t in found[:3]] == [
        ("object", "knife"),
        ("object", "push bar"),
        ("goal", "put out the fire"),
    ]
    assert found[3].kind == "manual"
    (tmp_path / "long.txt").write_text(text := "\n\n".join(f"Step {n}. " + "word " * 40 * n for n in range(15)))
    passages = [topic.text for topic in read_topics(["long.txt"])]
    assert max(map(len, passages)) <= PASSAGE_LENGTH + 2 and " ".join(passages).split() == text.split()


def test_a_manual_is_the_same_however_it_was_saved(tmp_path):
    (file := tmp_path / "pump.md").write_bytes("\ufeffOpen\u00a0it. \r\n \r\n\r\nSee the cafe\u0301.\r\n".encode())
    assert [topic.text for topic in read_topics([str(file)])] == ["Open it.\n\nSee the café."]


def test_a_command_without_an_article_is_a_goal(library):
    topics = read_topics(["open door", "push bar", "zorb wand"], is_command=library.edition().examiner.is_command)
    assert [topic.kind for topic in topics] == ["goal", "object", "object"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot be read"),
        (b"%PDF-1.4", "not UTF-8"),
        ("é".encode("utf-16"), "not UTF-8"),
        (b"a" * 2_000_000, "limit"),
    ],
    ids=range(4),
)
def test_files_that_are_no_text(tmp_path, content, message):
    if content:
        (tmp_path / "m.txt").write_bytes(content)
    for read in (read_batch, lambda file: read_topics([str(file)])):
        with pytest.raises(InputError, match=message):
            read(tmp_path / "m.txt")


def test_no_server_is_assumed(cli, llm):
    result = cli("draft", "zorb wand", "--llm-model", "m")
    assert result.code == 2 and "name the model" in result.err


@pytest.mark.parametrize("how", ["server", "local"])
def test_a_real_model_is_held_to_the_schema(how):
    from affordkit.schema.draft import Message

    variable = {"server": "AFFORDKIT_TEST_LLM", "local": "AFFORDKIT_TEST_LOCAL_LLM"}[how]
    if not (named := os.environ.get(variable, "").split()):
        pytest.skip(f"{variable} does not name a model")
    if how == "server":
        from affordkit.ingest.drafting.server import ServerModel as Client
    else:
        from affordkit.ingest.drafting.local import LocalModel as Client
    properties = {"verb": {"enum": ["zib", "zob"]}}
    schema = {"type": "object", "properties": properties, "required": ["verb"], "additionalProperties": False}
    question = [Message(role="user", content="Tell me a story.")]
    reply = Client(*named).complete(question, schema=schema)
    assert reply.complete and json.loads(reply.text)["verb"] in ("zib", "zob")
    assert not Client(*named, max_tokens=2).complete(question, schema=schema).complete
