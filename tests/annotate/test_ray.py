"""In worker processes, and on a real Ray cluster that the tests start on loopback."""

import json
import os
import pickle
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

pytest.importorskip("scipy")
pytest.importorskip("filelock")
pytest.importorskip("PIL")
pytest.importorskip("ray.data")
pytest.importorskip("loky")

import psutil
from annotate.support import LABELS, PLAIN, contents

from affordkit.perception import plugins
from affordkit.schema.errors import AffordkitError
from affordkit.workflows.annotating import annotate
from affordkit.workflows.batches import cluster, pools, processes
from affordkit.workflows.batches.journal import Item

DETECT = ["detect", "photos", "--labels", "knife,cup", "--detector", "painted"]


def test_workers_give_the_same_files_although_one_dies(photos, painted, log, monkeypatch):
    for number in range(8):
        painted.paint(f"photos/more/{number}.png", ("cup", (number, 10, 70, 70)), fatal=number == 5)
    (photos / "broken.jpg").write_text("no image")
    monkeypatch.setattr(processes, "pool", lambda *_, **__: pools.Pool(workers=2, cores=1, gpus=0))
    on_ray = annotate(photos, LABELS, "ray", segmenter=painted.Thirds(), ray="local", **PLAIN)

    loads = [process for (process,) in log("load")]
    assert (len(log("die")), len(on_ray.skipped), on_ray.images) == (1, 1, 12)
    assert 2 <= len(loads) == len(set(loads)) <= 3
    assert on_ray == annotate(photos, LABELS, "loop", segmenter=painted.Thirds(), **PLAIN)
    assert contents("ray") == contents("loop")


class Job:
    def __init__(self, stages):
        self.start = lambda: stages


def outcomes(photos, stages):
    return processes.outcomes(Job(stages), [Item(photos / "desk.png", "desk.png", "desk")], pools.Pool(2, 1, 0))


def test_a_photo_that_always_kills_is_named(photos):
    with pytest.raises(AffordkitError, match=r"desk\.png: 3 workers died"):
        list(outcomes(photos, lambda photo: os.kill(os.getpid(), signal.SIGKILL)))


def test_more_workers_than_cores_are_refused():
    with pytest.raises(AffordkitError, match="each worker needs a core"):
        processes.pool(10_000, device="cpu")


SCRIPT = """
import sys
from pathlib import Path
from types import SimpleNamespace
from affordkit.workflows.batches import journal, pools, processes

job = SimpleNamespace(start=lambda: lambda photo: __import__("os").getpid())
for done in processes.outcomes(job, [journal.Item(Path("photos/desk.png"), "", "")], pools.Pool(1, 1, 0)):
    print(done.result, "ray" in sys.modules, flush=True)
    input()
"""


def test_workers_serve_a_bare_script_open_no_socket_and_end_with_it(photos):
    Path("script.py").write_text(SCRIPT)
    with subprocess.Popen([sys.executable, "script.py"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as script:
        number, has_ray = script.stdout.readline().split()
        family = [psutil.Process(script.pid), *psutil.Process(script.pid).children(recursive=True)]
        worker = psutil.Process(int(number))
        assert (has_ray, [c for each in family for c in each.net_connections()]) == (b"False", [])
        script.kill()
    for _ in range(100):
        if psutil.wait_procs([worker], 0.1)[0] or worker.status() == psutil.STATUS_ZOMBIE:
            return
    pytest.fail("the worker outlived its command")


HEAD = """
import ray
print(ray.init("local", include_dashboard=False, num_cpus=2).address_info["gcs_address"], flush=True)
input()
"""


def test_a_cluster_serves_by_its_address_although_a_worker_dies(cli, photos, painted, log, tmp_path):
    painted.paint("photos/fatal.png", ("cup", (5, 10, 70, 70)), fatal=True)
    # A head that finds this file takes its cloud's name from it. Any other request ends at the proxy.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        private = {
            **os.environ,
            **dict.fromkeys(("http_proxy", "https_proxy"), f"http://127.0.0.1:{proxy.getsockname()[1]}"),
            **dict.fromkeys(("no_proxy", "NO_PROXY"), "127.0.0.1,localhost"),
            "HOME": str(tmp_path),
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # On any system, this keeps it on loopback.
            "RAY_AUTH_MODE": "token",  # The head writes one into HOME, where the command finds it.
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_worker_niceness": "0",
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", HEAD], env=private, **pipes) as head:
            address = head.stdout.readline().strip()
            assert address.startswith("127.0.0.1:")
            command = [sys.executable, "-m", "affordkit", *DETECT, "--out", "ray.json", "--ray", address, "--json"]
            assert json.loads(subprocess.check_output(command, env=private))["boxes"] == 5
            head.communicate("\n")
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()
    assert len(log("die")) == 1
    assert cli(*DETECT, "--out", "loop.json").code == 0
    assert Path("ray.json").read_bytes() == Path("loop.json").read_bytes()


@pytest.fixture
def no_ray(monkeypatch):
    """Whatever the code under test does, no cluster is started or contacted."""
    monkeypatch.delenv("RAY_ADDRESS", raising=False)
    monkeypatch.setattr(cluster.ray, "init", lambda *_, **__: pytest.fail("Ray was started"))


@pytest.mark.usefixtures("no_ray")
def test_no_address_makes_ray_start_a_cluster_of_its_own(cli, photos, monkeypatch):
    for given, variable in (("", ""), ("local://", ""), ("auto", "local"), ("auto", "local://")):
        monkeypatch.setenv("RAY_ADDRESS", variable)
        assert "not the address of a Ray cluster" in cli(*DETECT, "--out", "found.json", f"--ray={given}").err


def test_a_workers_error_is_one_line_and_a_fatal_photo_is_named(photos, monkeypatch):
    """The count itself, without a cluster: each death would cost the start of a process."""
    ledger = cluster._Ledger()
    remote = SimpleNamespace(begin=SimpleNamespace(remote=ledger.begin), end=SimpleNamespace(remote=ledger.end))
    monkeypatch.setattr(cluster.ray, "get", lambda value: value)
    actor = cluster._Actor((SimpleNamespace(start=lambda: lambda photo: 1), remote))
    row = {"item": pickle.dumps(Item(photos / "desk.png", "desk.png", "desk"))}
    assert not any(actor(row)["error"] for _ in range(5))
    for _ in range(cluster.MOST_DEATHS):
        ledger.begin("desk")
    assert "desk.png: 3 workers died" in actor(row)["error"]

    ledger.end("desk")
    unloadable = cluster._Actor((SimpleNamespace(start=lambda: plugins.load_detector("paintd")), remote))
    assert unloadable(row)["error"] == "unknown detector 'paintd'. Did you mean 'painted'?"


@pytest.mark.parametrize(
    ("words", "address"),
    [
        (["--ray", "photos"], "local"),
        (["photos", "--ray"], "local"),
        (["--ray", "auto", "photos"], "auto"),
        (["--ray", "", "photos"], ""),
        (["--ray", "127.0.0.1:6379", "photos"], "127.0.0.1:6379"),
    ],
)
def test_the_address_may_be_left_out(cli, photos, monkeypatch, words, address):
    def refuse(given="local"):
        raise cluster.InputError(f"asked for {given}")

    monkeypatch.setattr(processes, "pool", lambda *_, **__: refuse())
    monkeypatch.setattr(cluster, "joined", refuse)
    assert f"asked for {address}\n" in cli("detect", "--labels", "cup", "--out", "found.json", *words).err
