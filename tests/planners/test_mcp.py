import asyncio
import json
import os
import sys

import pytest
from planners.scenes import door

from affordkit import Engine

mcp = pytest.importorskip("mcp")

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
    assert {tool.name for tool in tools} == {"ask", "rank", "describe", "check_plan"}
    assert all(tool.annotations.read_only_hint and tool.output_schema and tool.description for tool in tools)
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
