import asyncio
import json
import os
import sys

import pytest
from planners.scenes import door, fridge_with
from planners.test_buildings import GOAL, SCENES

from affordkit import Engine, InputError

mcp = pytest.importorskip("mcp")

from affordkit.app.mcp_runs import MAX_RUNS, Runs  # noqa: E402
from affordkit.app.mcp_server import build_server  # noqa: E402


def talk(server, *calls):
    async def session():
        async with mcp.Client(server) as client:
            return (await client.list_tools()).tools, [await client.call_tool(*call) for call in calls]

    return asyncio.run(session())


def test_the_tools_are_typed_and_read_only(home):
    scene = door("lever handle")
    tools, (asked, ranked, described, words) = talk(
        build_server(engine := Engine()),
        ("ask", {"goal": "open the door", "scene": scene}),
        ("rank", {"goal": "cut bread", "objects": ["spoon", "knife"]}),
        ("describe", {"name": "doorknob"}),
        ("describe", {}),
    )
    reading = {tool.name for tool in tools if tool.annotations.read_only_hint}
    assert reading == {"ask", "rank", "describe", "check_plan", "show_run"}
    assert all(tool.output_schema and tool.description for tool in tools)
    assert asked.structured_content == engine.ask("open the door", scene=scene, k=3).to_dict()
    assert [candidate["object"] for candidate in ranked.structured_content["result"]] == ["knife", "spoon"]
    assert described.structured_content["result"]["name"] == "door knob"
    assert "twist" in words.structured_content["result"]["verbs"]
    assert not home.exists()


def test_bad_input_is_explained_and_no_file_is_read(engine, saved):
    file = str(saved(door("push bar")))
    _, (misspelt, as_scene, as_plan, too_many, fine) = talk(
        build_server(engine),
        ("ask", {"goal": "open the door", "scene": door(lockd=True)}),
        ("ask", {"goal": "open the door", "scene": file}),
        ("check_plan", {"steps": file, "scene": ["door"]}),
        ("ask", {"goal": "open the door", "plans": 1000}),
        ("ask", {"goal": "flurble the wozzle"}),
    )
    assert [result.is_error for result in (misspelt, as_scene, as_plan, too_many, fine)] == [True] * 4 + [False]
    assert "Did you mean 'locked'" in misspelt.content[0].text
    assert fine.structured_content["status"] == "not_understood"


def test_a_misnamed_argument_is_refused(engine):
    tools, [result] = talk(build_server(engine), ("ask", {"goal": "open the door", "objects": ["emergency exit"]}))
    assert (result.is_error, "It takes goal, scene, plans" in result.content[0].text) == (True, True)
    assert {tool.input_schema["additionalProperties"] for tool in tools} == {False}


def test_the_command_serves_its_robot_over_stdio():
    arguments = ["-m", "affordkit", "mcp", "--robot", json.dumps({"lacks": ["twist"]})]
    turn = [{"verb": verb, "object": id_} for verb, id_ in [("grasp", "knob"), ("turn", "knob"), ("push", "door")]]
    press = [{"verb": "press", "object": "button"}, {"verb": "wait"}]
    scene = {"objects": door("door knob", "door button")}
    _, (turned, pressed) = talk(
        mcp.StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ)),
        *(("check_plan", {"steps": steps, "scene": scene, "goal": "open the door"}) for steps in (turn, press)),
    )
    assert turned.structured_content["faults"][0]["reason"] == "missing_skill"
    assert pressed.structured_content["valid"]


def test_replies_continue_a_goal():
    call = {"goal": "pick up the drink", "scene": ["pepsi", "lemonade"]}
    _, (asked, replied) = talk(build_server(Engine()), ("ask", call), ("ask", {**call, "replies": ["the lemonade"]}))
    assert len(asked.structured_content["question"]["options"]) == 2
    assert replied.structured_content["plans"][0]["makes"] == {"lemonade": {"held_by": "robot"}}


def nodes(schema):
    if isinstance(schema, dict):
        yield schema
    for value in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from nodes(value)


def test_the_schemas_keep_to_what_strict_clients_accept(engine):
    tools, _ = talk(build_server(engine))
    for node in nodes([[tool.input_schema, tool.output_schema] for tool in tools]):
        assert "prefixItems" not in node
        assert node.get("type") != "array" or "items" in node
    for node in nodes([tool.input_schema for tool in tools]):
        assert not node.keys() & {"$ref", "$defs", "const", "exclusiveMinimum", "propertyNames", "default"}
        assert node.get("type") != "null"
        assert "anyOf" not in node or len(node) == 1


def test_the_plainer_schemas_still_tell_good_arguments_from_bad(engine):
    jsonschema = pytest.importorskip("jsonschema")
    tools, _ = talk(build_server(engine))
    ask = jsonschema.Draft202012Validator(next(tool.input_schema for tool in tools if tool.name == "ask"))
    cup = {"id": "cup", "label": "cup", "box": [0, 0, 5, 5], "state": {"mass": 0.2, "hot": True}}
    assert all(ask.is_valid({"goal": "x", "scene": scene}) for scene in ([cup, "table"], {"objects": [cup]}))
    assert not any(ask.is_valid({"goal": "x", "scene": [cup | bad]}) for bad in ({"box": [1]}, {"box": ["a"] * 4}))


def stepping(engine, goal, scene, agent, **more):
    """`agent` gives the report for each state. Gives all states, and the text of a refusal last."""

    async def session():
        async with mcp.Client(build_server(engine)) as client:
            states = [(await client.call_tool("start_run", {"goal": goal, "scene": scene, **more})).structured_content]
            while (state := states[-1])["step"]:
                report = {"run": state["run"], "turn": state["turn"], "event": "done", **agent(state)}
                if (result := await client.call_tool("report_step", report)).is_error:
                    shown = await client.call_tool("show_run", {"run": state["run"]})
                    return [*states, shown.structured_content, result.content[0].text]
                states.append(result.structured_content)
            return states

    return asyncio.run(session())


def test_an_agent_runs_a_goal_and_gets_round_a_surprise(engine):
    locked = {"event": "failed", "observed": {"door": {"locked": True}}}
    scene = [*door("push bar", "badge reader"), "badge"]
    states = stepping(engine, "open the door", scene, lambda state: {} if state["turn"] else locked)
    assert [state["step"]["object"] for state in states[:2]] == ["bar", "badge"]
    assert states[-1]["status"] == "succeeded"
    assert states[-1]["scene"]["objects"][0]["state"]["open"]


def test_a_cancelled_run_makes_things_safe(engine):
    def agent(state):
        return {"event": "cancel"} if state["step"]["verb"] == "pick up" else {}

    *_, closing, last = stepping(engine, "pick up the apple", fridge_with("apple"), agent)
    assert (closing["step"]["object"], last["status"], last["untidy"]) == ("fridge", "cancelled", [])


def test_a_report_that_is_sent_twice_passes_over_no_step(engine):
    *_, before, after, refusal = stepping(engine, "open the door", door("lever handle"), lambda state: {"turn": 0})
    assert "at turn 1, not 0" in refusal
    assert after["step"] == before["step"]


def test_a_run_starts_from_a_reply(engine):
    [asked] = stepping(engine, "pick up the drink", ["pepsi", "lemonade"], lambda state: {})
    assert (asked["answer"], len(asked["question"]["options"])) == ("ambiguous", 2)
    states = stepping(engine, "pick up the drink", ["pepsi", "lemonade"], lambda state: {}, replies=["the lemonade"])
    assert (states[-2]["step"]["object"], states[-1]["status"]) == ("lemonade", "succeeded")


def test_runs_under_way_are_bounded_and_never_dropped(engine):
    runs = Runs()
    first, *_ = [runs.add(engine.execute("pick up the cup", scene=["cup"])) for _ in range(MAX_RUNS)]
    with pytest.raises(InputError, match="under way"):
        runs.add(engine.execute("pick up the cup", scene=["cup"]))
    assert runs.report(first.run, 0, "cancel", None, excused=False).status == "cancelled"
    assert runs.add(engine.execute("pick up the cup", scene=["cup"])).step


def test_a_run_in_a_building_tracks_the_robot(engine):
    states = stepping(engine, GOAL, SCENES["a lift"], lambda state: {})
    assert (states[-1]["status"], states[-1]["scene"]["robot"]["at"]) == ("succeeded", "desk")
