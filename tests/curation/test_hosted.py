"""The hosted services' rules and errors, replayed on loopback. None of the services is contacted."""

import json

import pytest

pytest.importorskip("requests")

from curation.support import THINGS, completion, rules

from affordkit.ingest.drafting.server import ServerModel
from affordkit.schema.draft import LanguageModelError, Message, PromptRefusedError

KEY = "sk-not-a-real-key"


def error(message, status=400, **more):
    return status, {}, json.dumps({"error": {"message": message, "param": None, **more}})


def listed(reply):
    return reply[0], reply[1], f"[{reply[2]}]"


def schema_of(request):
    return request.get("response_format", {}).get("json_schema", {}).get("schema", {})


def nodes(value):
    yield from [value] if isinstance(value, dict) else []
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from nodes(inner)


def openai(request, headers):
    if "max_tokens" in request:
        return error("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", param="max_tokens")
    if "temperature" in request:
        return error("Unsupported value: 'temperature' does not support 0 with this model.", param="temperature")
    schema = schema_of(request)
    for node in nodes(schema):
        options = [schema["$defs"][o["$ref"].split("/")[-1]] for o in node.get("anyOf", ()) if "$ref" in o]
        firsts = [next(iter(option["properties"])) for option in options]
        is_open = node.get("additionalProperties") is not False or node["required"] != list(node["properties"])
        if len(set(firsts)) < len(firsts) or (node.get("type") == "object" and is_open):
            return error("This would be mended by giving up the strict form, which must not be needed.", 404)


def azure(request, headers):
    if headers["api-key"] != KEY or "Authorization" in headers:
        return error("Access denied due to invalid subscription key or wrong API endpoint.", 401)
    if any(node.keys() & {"minLength", "maxLength", "minItems", "maxItems"} for node in nodes(schema_of(request))):
        return error("Invalid schema for response_format 'entries': 'maxItems' is not permitted.")
    return openai(request, headers)


def anthropic(request, headers):
    if "temperature" in request:
        return error("`temperature` is deprecated for this model.")
    if any("maxItems" in node for node in nodes(schema_of(request))):
        return error("For 'array' type, property 'maxItems' is not supported")


def deepseek(request, headers):
    if schema_of(request):
        return error("This response_format type is unavailable now")
    if '"properties"' not in request["messages"][0]["content"]:
        return error("Prompt must contain the word 'json' in some form.", 404)


def gemini(request, headers):
    if any("maxItems" in node for node in nodes(schema_of(request))):
        return listed(error("Request contains an invalid argument.", status=400))


def old_azure(request, headers):
    if "response_format" in request:
        return error("Unrecognized request argument supplied: response_format")


@pytest.mark.parametrize(
    ("service", "form", "refusals"),
    [
        (openai, "json_schema", 2),
        (azure, "json_schema", 3),
        (anthropic, "json_schema", 2),
        (gemini, "json_schema", 1),
        (deepseek, "json_object", 2),
        (old_azure, None, 3),
    ],
)
def test_each_service_gives_a_draft_and_refuses_only_once(cli, llm, monkeypatch, service, form, refusals):
    replies = [completion(THINGS), completion(rules())]

    def answer(handler):
        status, _, body = service(llm.seen[-1][2], handler.headers) or replies.pop(0)
        handler.send_response(status)
        handler.end_headers()
        handler.wfile.write(body.encode())

    llm.script = [answer]
    monkeypatch.setenv("AFFORDKIT_LLM_KEY", KEY)
    url = llm.url.replace("/v1", "/openai/deployments/mine?api-version=2024-10-21") if service is azure else llm.url
    result = cli("draft", "zorb wand", "--llm-url", url, "--llm-model", "m", "--json")
    assert result.code == 0, result.err
    assert json.loads(result.out)[0]["drafts"]
    assert (len(llm.seen), llm.seen[-1][2].get("response_format", {}).get("type")) == (2 + refusals, form)


def ask(model):
    return model.complete([Message(role="user", content="hi")], schema={"type": "object"})


def choice(message, finish="stop", **more):
    return 200, {}, json.dumps({"choices": [{"message": message, "finish_reason": finish}], **more})


@pytest.mark.parametrize(
    ("reply", "words", "ends_batch"),
    [
        (listed(error("API key not valid. Please pass a valid API key.")), "AFFORDKIT_LLM_KEY", True),
        (listed((400, {}, '{"error": {"message": "Not here", "status": "FAILED_PRECONDITION"}}')), "Not here", True),
        (error("You exceeded your current quota.", 429, code="insufficient_quota"), "account", True),
        (error("Your credit balance is too low to access the Anthropic API."), "account", True),
        (error("Insufficient Balance", 402), "Insufficient Balance", True),
        (error("The maximum context length is 8 tokens, with 5 in the response_format schema."), "length", False),
        (choice({"content": None, "refusal": "I cannot help with that."}), "declined.*I cannot help", False),
        (choice({}, "content_filter"), "declined.*content filter", False),
    ],
    ids=range(8),
)
def test_an_error_is_quoted_and_not_tried_again(llm, reply, words, ends_batch):
    llm.script = [reply]
    with pytest.raises(LanguageModelError, match=words) as caught:
        ask(ServerModel(llm.url, "m"))
    assert (isinstance(caught.value, PromptRefusedError), len(llm.seen)) == (not ends_batch, 1)


def test_a_wait_that_is_named_in_the_body_is_kept(llm):
    llm.script, waits = [listed(error("Slow down", 429, details=[{"retryDelay": "22s"}])), completion("{}")], []
    assert (ask(ServerModel(llm.url, "m", sleep=waits.append)).text, waits) == ("{}", [22])


@pytest.mark.parametrize(
    "spent",
    [
        completion("", "length"),
        completion("<think>Let me see", "length"),
        choice({"content": '{"a'}, "length", usage={"completion_tokens_details": {"reasoning_tokens": 1990}}),
    ],
)
def test_a_model_that_reasons_gets_room_for_it(llm, spent):
    llm.script, model = [spent, completion("{}")], ServerModel(llm.url, "m")
    assert ask(model).text == ask(model).text == "{}"
    assert [request["max_tokens"] for _, _, request in llm.seen] == [2000, 8000, 8000]
    llm.script = [spent]
    with pytest.raises(PromptRefusedError, match=r"32,000 tokens on reasoning.*--max-tokens"):
        ask(model)


def test_a_key_is_not_sent_in_the_clear_to_another_machine(llm, monkeypatch):
    """The mock is the proxy, so the name is never looked up."""
    for name, value in {"http_proxy": llm.url.removesuffix("/v1"), "no_proxy": "", "NO_PROXY": ""}.items():
        monkeypatch.setenv(name, value)
    llm.script, model = [completion("{}"), error("No key", 401)], ServerModel("http://llm.invalid/v1", "m", key=KEY)
    assert ask(model).text == "{}"
    with pytest.raises(LanguageModelError, match="https"):
        ask(model)
    assert not any(KEY in str(headers) for _, headers, _ in llm.seen)
    with pytest.raises(Exception, match="in the clear") as caught:
        ServerModel(f"http://llm.invalid/v1?api_key={KEY}", "m")
    assert KEY not in str(caught.value)
