import base64
import http.client
import json
import os
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest

pytest.importorskip("fastapi")
pytest.importorskip("sklearn")
pytest.importorskip("PIL")

from curation.pages import LEVERS, Shapes, openers, prepared, served, write_doors
from curation.support import drafted

from affordkit.app.review.server import listen
from affordkit.knowledge.drafts import DraftStore
from affordkit.knowledge.packs import MemoryStore
from affordkit.perception import Corrections
from affordkit.workflows.curation import Library

JSON = {"Content-Type": "application/json"}


def call(url, path, body=None, **headers):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    path = urlsplit(url).path.rstrip("/") + path
    headers = {**(JSON if body is not None else {}), **{k.replace("_", "-"): v for k, v in headers.items()}}
    connection.request("GET" if body is None else "POST", path, None if body is None else json.dumps(body), headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@pytest.fixture
def page(library, tmp_path):
    photos, coco = write_doors(tmp_path)
    with served(library, prepared(library, photos, coco), coco) as page:
        yield page


@pytest.fixture
def page_port():
    """One that is taken, so that a review stops before it serves."""
    with listen(0) as listener:
        yield listener.getsockname()[1]


def test_only_the_page_itself_is_answered(page):
    assert page.listener.getsockname()[0] == "127.0.0.1"
    label = {"key": page.session.board().key, "crops": [0], "label": "door"}
    for headers, status in [
        ({"Host": "other.test"}, 403),
        ({"Host": "localhost.other.test"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec_Fetch_Site": "same-site"}, 403),
        ({"Content_Type": "text/plain"}, 415),
        ({"Content_Length": "999999999"}, 413),
    ]:
        assert call(page.url, "/api/label", label, **headers).status == status, headers
    assert call(page.url, "/api/photos/0", Sec_Fetch_Site="cross-site").status == 403
    assert page.session.board().labels().taught == []
    assert call(page.url, "/api/label", label, Origin=f"http://{urlsplit(page.url).netloc}").status == 200
    front = call(page.url, "/", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document")
    assert front.status == 200 and "default-src 'none'" in front.headers["Content-Security-Policy"]


def test_nothing_is_answered_without_the_token(page, library):
    drafted(library)
    bare = f"http://{urlsplit(page.url).netloc}"
    with served(library) as other_run:
        for url in (bare, page.url[:-2], f"{bare}/%C3%A9", bare + urlsplit(other_run.url).path):
            for path, body in (("/", None), ("/api/photos/0", None), ("/api/drafts/1/accept", {})):
                response = call(url, path, body)
                assert response.status == 403 and b"whole address" in response.body
    assert DraftStore().get(1).status == "pending"
    assert call(page.url, "/api/drafts/1/accept", {}).status == 200


def test_no_request_names_a_file(page, tmp_path):
    (secret := tmp_path / "robot.yaml").write_text("hands: 1")
    for path in (
        "/static/../server.py",
        "/static/..%2Fserver.py",
        "/?name=../server.py",
        "/api/photos/-1",
        "/api/photos/10",
        "/api/crops/20",
        "/docs",
    ):
        assert call(page.url, path).status in (400, 404), path
    assert call(page.url, "/api/ask", {"goal": "open the door", "robot": str(secret)}).status == 400
    assert call(page.url, "/api/ask", {"goal": "open the door", "photo": str(secret)}).status == 422
    assert call(page.url, "/api/photos/9").headers["Content-Type"] == "image/jpeg"


def test_bad_requests_get_a_message(page):
    good = {"key": page.session.board().key, "crops": [0], "label": "door"}
    changes = [
        {"key": "old"},
        {"crops": [-1]},
        {"crops": []},
        {"label": " "},
        {"label": "x" * 300},
        {"label": "a\ud800"},
        {"label": "a\0"},
    ]
    requests = [("/api/label", good | change) for change in changes]
    requests += [("/api/undo", {"key": good["key"]}), ("/api/drafts/7/accept", {}), ("/api/ask", {"goal": "x" * 5000})]
    requests += [("/api/ask", {"goal": "open it", "upload": base64.b64encode(b"no photo").decode()})]
    for path, body in requests:
        response = call(page.url, path, body)
        assert response.status in (400, 422) and json.loads(response.body)["error"], body
    assert page.session.board().labels().taught == []


def test_a_kill_loses_no_decision(cli, page_port, home, site, tmp_path, monkeypatch):
    photos, coco = write_doors(tmp_path)
    monkeypatch.setattr(Shapes, "name", "dinov2")  # The command then finds these crops, and loads no model.
    library = Library(into=site, store=MemoryStore())
    session = prepared(library, photos, coco)
    drafted(library)
    command = [sys.executable, "-m", "affordkit", "review", photos, "--port", "0", "--detections", coco, "--into", site]
    with subprocess.Popen(
        [*command, "--json"], stdout=subprocess.PIPE, text=True, env={**os.environ, "HF_HUB_OFFLINE": "1"}
    ) as process:
        try:
            url = json.loads(process.stdout.readline())["url"]
            while (stage := json.loads(call(url, "/api/progress").body)["stage"]) in (
                "reading",
                "searching",
                "sketching",
            ):
                time.sleep(0.1)
            assert stage == "ready"
            label = {"key": session.board().key, "crops": openers(session, LEVERS), "label": "lever handle"}
            assert call(url, "/api/label", label).status == call(url, "/api/drafts/1/accept", {}).status == 200
        finally:
            process.kill()
    assert prepared(library, photos, coco).board().labels().taught == openers(session, LEVERS)
    assert "cannot be used" in cli("review", "--port", page_port).err
    assert len(Corrections().examples()) == len(LEVERS)
    assert DraftStore().get(1).status == "accepted" and "degauss by wand" in site.read_text()


@pytest.mark.usefixtures("small_builtins")
def test_the_command_refuses_bad_input_before_it_serves(cli, page_port, tmp_path):
    for arguments, message in [
        ([tmp_path / "nowhere"], "no such file"),
        (["--port", page_port], "Choose another"),
        (["--pack", tmp_path / "none.yaml"], "cannot be read"),
        (["--labels", " , "], "nothing to look for"),
        (["--method", "papr"], "Did you mean"),
    ]:
        result = cli("review", *arguments)
        assert result.code == 2 and message in result.err
