"""On real Ray clusters, which the tests start on loopback."""

import ipaddress
import json
import pickle
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

pytest.importorskip("scipy")
pytest.importorskip("filelock")
pytest.importorskip("PIL")
pytest.importorskip("ray.data")

from annotate.support import LABELS, PLAIN, contents

from affordkit.perception import plugins
from affordkit.workflows.annotating import annotate
from affordkit.workflows.batches import cluster
from affordkit.workflows.batches.journal import Item

DETECT = ["detect", "photos", "--labels", "knife,cup", "--detector", "painted"]


def test_ray_gives_the_same_files_although_a_worker_dies(photos, painted, log, monkeypatch):
    for number in range(8):
        painted.paint(f"photos/more/{number}.png", ("cup", (number, 10, 70, 70)), fatal=number == 5)
    (photos / "broken.jpg").write_text("no image")
    monkeypatch.setattr(cluster, "pool", lambda *_, **__: cluster.Pool(workers=2, cores=0.5, gpus=0))
    on_ray = annotate(photos, LABELS, "ray", segmenter=painted.Thirds(), ray="local", **PLAIN)

    loads = [process for (process,) in log("load")]
    assert (len(log("die")), len(on_ray.skipped), on_ray.images) == (1, 1, 12)
    assert 2 <= len(loads) == len(set(loads)) <= 3
    assert on_ray == annotate(photos, LABELS, "loop", segmenter=painted.Thirds(), **PLAIN)
    assert contents("ray") == contents("loop")


def test_a_started_cluster_is_private_and_serves_by_its_address(cli, photos):
    with cluster.started():
        import psutil  # Ray brings its own.

        children = psutil.Process().children(recursive=True)
        listening = [c.laddr.ip for child in children for c in child.net_connections() if c.status == "LISTEN"]
        assert listening
        assert all(ipaddress.ip_address(ip.removeprefix("::ffff:")).is_loopback for ip in listening)
        assert not [child for child in children if any(word.endswith("dashboard.py") for word in child.cmdline()[:3])]
        with pytest.raises(cluster.InputError, match="each worker needs a core"):
            cluster.pool(10_000, device="cpu", can_grow=False)

        address = cluster.ray.get_runtime_context().gcs_address
        command = [sys.executable, "-m", "affordkit", *DETECT, "--out", "ray.json", "--ray", address, "--json"]
        assert json.loads(subprocess.check_output(command))["boxes"] == 4
    assert cli(*DETECT, "--out", "loop.json").code == 0
    assert Path("ray.json").read_bytes() == Path("loop.json").read_bytes()


@pytest.fixture
def no_ray(monkeypatch):
    """Whatever the code under test does, no cluster is started or contacted."""
    monkeypatch.delenv("RAY_ADDRESS", raising=False)
    monkeypatch.setattr(cluster.ray, "init", lambda *_, **__: pytest.fail("Ray was started"))


@pytest.mark.usefixtures("no_ray")
@pytest.mark.parametrize("address", [[], ["auto"]])
@pytest.mark.parametrize(
    "release",
    [
        lambda change: change.delattr("ray._private.node.Node.start_api_server"),
        lambda change: change.setattr("ray._private.node.Node.start_head_processes", lambda node: node.start_ui()),
        lambda change: change.delattr("ray._private.node.Node"),
    ],
)
def test_a_ray_whose_dashboard_cannot_be_kept_off_is_refused(cli, photos, monkeypatch, release, address):
    release(monkeypatch)
    result = cli(*DETECT, "--out", "found.json", "--ray", *address)
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert "is not started" in result.err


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

    monkeypatch.setattr(cluster, "started", refuse)
    monkeypatch.setattr(cluster, "joined", refuse)
    assert f"asked for {address}\n" in cli("detect", "--labels", "cup", "--out", "found.json", *words).err
