import json
import socket
import time
from contextlib import suppress

import pytest

pytest.importorskip("requests")

from curation.support import completion, scripted_server

from affordkit.ingest.drafting.server import TRIES, ServerModel
from affordkit.schema.draft import LanguageModel, LanguageModelError, Message
from affordkit.schema.errors import InputError

KEY = "sk-not-a-real-key"


def ask(url, **options):
    model = ServerModel(url, "m", **{"sleep": lambda seconds: None, **options})
    assert isinstance(model, LanguageModel)
    return model.complete([Message(role="user", content="hi")], schema={"type": "object"})


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_the_schema_is_sent_where_servers_enforce_it(llm, ending):
    llm.script = [completion("{}")]
    assert ask(llm.url.removesuffix("/v1") + ending).text == "{}"
    path, headers, body = llm.seen[0]
    assert path == "/v1/chat/completions"
    assert body["response_format"]["json_schema"]["schema"] == {"type": "object"}
    assert "Authorization" not in headers


def test_a_busy_server_is_given_growing_waits_or_the_one_it_asks_for(llm):
    llm.script, waits = [(503, {}, ""), (500, {}, ""), (429, {"Retry-After": 7}, ""), completion("{}")], []
    assert ask(llm.url, sleep=waits.append).complete
    assert waits == [1, 2, 7]


@pytest.mark.parametrize(
    ("answer", "message", "requests"),
    [
        ((503, {}, ""), "last of 4 tries", TRIES),
        ((429, {"Retry-After": 3600}, ""), "a wait of 3600 s", 1),
        ((401, {}, ""), "AFFORDKIT_LLM_KEY", 1),
        ((404, {}, '{"error": {"message": "no model m"}}'), "no model m", 1),
        ((400, {}, '{"error": "context\\u001b[2J too long"}'), r"context \[2J too long", 1),
        ((200, {}, "<html>log in</html>"), "OpenAI-compatible", 1),
        ((200, {}, '{"choices": []}'), "OpenAI-compatible", 1),
        ((200, {}, "x" * 3_000_000), "over 2 MB", 1),
    ],
    ids=range(8),
)
def test_failures_name_their_cause(llm, answer, message, requests):
    llm.script = [answer]
    with pytest.raises(LanguageModelError, match=message):
        ask(llm.url)
    assert len(llm.seen) == requests


def silent(handler):
    handler.rfile.read(1)


def dripping(handler):
    handler.send_response(200)
    handler.end_headers()
    with suppress(OSError):
        while True:
            handler.wfile.write(b" ")
            time.sleep(0.02)


@pytest.mark.parametrize("behaviour", [silent, dripping])
def test_a_server_that_never_finishes_is_given_up(llm, behaviour):
    llm.script = [behaviour]
    with pytest.raises(LanguageModelError, match=r"no reply within 0\.1 s"):
        ask(llm.url, timeout=0.1)


def test_a_server_that_is_not_running():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(LanguageModelError, match="could not be reached"):
            ask(f"http://127.0.0.1:{closed.getsockname()[1]}")


def test_nothing_goes_to_a_redirect_or_a_proxy(llm, monkeypatch):
    with scripted_server() as other:
        other.script, llm.script = [completion("{}")], [(307, {"Location": f"{other.url}/chat/completions"}, "")]
        for name, value in {"http_proxy": other.url, "no_proxy": "", "NO_PROXY": ""}.items():
            monkeypatch.setenv(name, value)
        with pytest.raises(LanguageModelError, match="Redirects are not followed"):
            ask(llm.url, key=KEY)
    assert (len(llm.seen), other.seen) == (1, [])


def test_the_key_is_sent_but_never_repeated(llm):
    llm.script = [completion(f"your key is {KEY}"), (401, {}, json.dumps({"error": {"message": f"bad key {KEY}"}}))]
    assert ask(llm.url, key=KEY + "\n").text == "your key is [key]"
    assert llm.seen[0][1]["Authorization"] == f"Bearer {KEY}"
    with pytest.raises(LanguageModelError) as caught:
        ask(f"{llm.url}?token=hush", key=KEY)
    assert KEY not in str(caught.value) and "hush" not in str(caught.value)


def test_a_short_key_and_the_urls_query_are_not_repeated_either(llm):
    llm.script = [(401, {}, json.dumps({"error": "sk-12 is wrong for ?key=hush%2Bup, that is hush+up"}))]
    with pytest.raises(LanguageModelError, match="is wrong") as caught:
        ask(f"{llm.url}?key=hush%2Bup", key="sk-12")
    assert "sk-12" not in str(caught.value) and "hush" not in str(caught.value)


def test_options_that_a_hosted_model_refuses_are_mended(llm):
    refusals = [(400, {}, json.dumps({"error": {"param": name}})) for name in ("max_tokens", "temperature")]
    llm.script = [*refusals, completion("{", "length")]
    assert not ask(llm.url, max_tokens=9).complete
    assert llm.seen[-1][2]["max_completion_tokens"] == 9
    assert not {"max_tokens", "temperature"} & llm.seen[-1][2].keys()


@pytest.mark.parametrize(
    "url", ["localhost:1/v1", "ftp://localhost", "http://", "http://localhost:x", "http://u:hush@localhost"]
)
def test_bad_urls_are_refused_before_anything_is_sent(url):
    with pytest.raises(InputError) as caught:
        ServerModel(url, "m")
    assert "hush" not in str(caught.value)
