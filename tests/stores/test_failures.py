"""Servers that are away, silent, of another version or killed, and clients that are killed."""

import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
import traceback

import pytest
from stores.servers import OwnServer, Relay
from stores.support import HERE, small, sound_packs, written

from affordkit import Engine
from affordkit.knowledge.stores import open_store
from affordkit.knowledge.typedb.errors import StoreError

pytest.importorskip("typedb.driver")


@pytest.fixture
def closed():
    """An address of ours at which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def silent():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield f"127.0.0.1:{listening.getsockname()[1]}"


@pytest.fixture
def own_server(tmp_path, monkeypatch):
    if not os.environ.get("AFFORDKIT_TEST_TYPEDB_SERVER"):
        pytest.skip("AFFORDKIT_TEST_TYPEDB_SERVER does not name TypeDB's server program")
    monkeypatch.delenv("TYPEDB_USERNAME", raising=False)
    monkeypatch.delenv("TYPEDB_PASSWORD", raising=False)
    server = OwnServer(os.environ["AFFORDKIT_TEST_TYPEDB_SERVER"], tmp_path)
    yield server
    server.kill()


def test_an_unreachable_server(cli, closed):
    result = cli("store", "push", "--store", f"typedb://{closed}/fleet")
    assert (result.code, result.err.count("\n")) == (2, 1)
    assert f"typedb://{closed}/fleet cannot be reached" in result.err


def test_a_silent_server(silent):
    with pytest.raises(StoreError, match="does not answer"):
        open_store(f"typedb://{silent}/fleet?timeout=0.3").revision()


def test_a_remote_server_is_not_tried_without_credentials(monkeypatch):
    monkeypatch.delenv("TYPEDB_PASSWORD", raising=False)
    with pytest.raises(StoreError, match="TYPEDB_PASSWORD"):
        open_store("typedb://db.invalid/fleet")


def test_a_server_that_falls_silent_within_a_query(server, store, database, monkeypatch):
    from affordkit.knowledge.typedb.queries import NodeWriter

    store.push([small()])
    with Relay(server) as relay:
        apply = NodeWriter.apply
        monkeypatch.setattr(NodeWriter, "apply", lambda *given: (setattr(relay, "silent", True), apply(*given)))
        with pytest.raises(StoreError, match="does not answer"):
            open_store(f"typedb://{relay.address}/{database.name}?timeout=2").push([small(objects={"hatch": {}})])
    assert written(database.packs()) == written([small()])


@pytest.mark.parametrize("ping_under_way", [False, True])
def test_a_server_that_is_silent_while_it_commits_is_waited_for(server, store, database, ping_under_way):
    from affordkit.knowledge.typedb.address import parse_address
    from affordkit.knowledge.typedb.connection import Connection

    def work(transaction):
        transaction.query('match $s isa affordkit-store; update $s has revision "late";').resolve()
        listening.clear()
        threading.Timer(5, listening.set).start()
        time.sleep(ping_under_way)

    store.push([small()])
    (listening := threading.Event()).set()
    with Relay(server, lambda data: listening.wait() and data) as relay:
        connection = Connection(parse_address(f"typedb://{relay.address}/{database.name}?timeout=2"))
        connection.write(work)
        connection.close()
    assert database.count('$s has revision "late"') == 1


def test_a_commit_is_not_waited_for_without_end(server, store, database, monkeypatch):
    from affordkit.knowledge.typedb import connection
    from affordkit.knowledge.typedb.address import parse_address

    store.push([small()])
    monkeypatch.setattr(connection, "COMMIT_SECONDS", 1)
    with Relay(server) as relay, pytest.raises(StoreError, match=r"does not answer.*either the old graph or the new"):
        address = parse_address(f"typedb://{relay.address}/{database.name}?timeout=2")
        connection.Connection(address).write(lambda _: setattr(relay, "silent", True))


def test_an_engine_does_not_answer_from_a_graph_that_it_can_no_longer_check(server, store, database):
    store.push([small()])
    with Relay(server) as relay:
        engine = Engine(store=f"typedb://{relay.address}/{database.name}?timeout=2")
        relay.silent = True
        store.push([small(objects={"hatch": {}})])
        with pytest.raises(StoreError, match="does not answer"):
            engine.ask("open the door")
        relay.silent = False
        assert "hatch" in engine.graph.classes


def test_a_process_ends_cleanly_in_the_middle_of_a_refresh(store, database):
    store.push([small()])
    code = (
        "import time; from affordkit.knowledge.stores import open_store;"
        f"store = open_store({database.url + '&refresh=0.01'!r}); store.revision(); time.sleep(0.1)"
    )
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_a_server_of_another_version(server):
    """The real server refuses, since the relay changes the protocol version that the driver announces."""

    def alter(data):
        return re.sub(rb"\x08[\x01-\x7e](?=.{0,4}\x06python)", b"\x08\x7f", data, flags=re.DOTALL)

    with Relay(server, alter) as relay, pytest.raises(StoreError, match="not a server that this driver can talk to"):
        open_store(f"typedb://{relay.address}/fleet").revision()


def test_a_wrong_password_is_in_no_message_or_log(database, monkeypatch, capfd, caplog):
    username, password = "ro" + "bbie", "hun" + "ter2"
    monkeypatch.setenv("TYPEDB_USERNAME", username)
    monkeypatch.setenv("TYPEDB_PASSWORD", password)
    caplog.set_level(0)
    store = open_store(database.url)
    with pytest.raises(StoreError, match="refused the credentials") as caught:
        store.snapshot()
    said = "".join([*traceback.format_exception(caught.value), repr(store), *capfd.readouterr(), caplog.text])
    assert username not in said
    assert password not in said


def test_tls_is_never_given_up(server):
    with pytest.raises(StoreError, match="does not speak TLS"):
        open_store(f"typedb://{server}/fleet?tls=on").revision()


def test_of_several_addresses_one_that_works_is_enough(server, store, database, closed, silent):
    store.push([small()])
    with open_store(f"typedb://{closed},{silent},{server}/{database.name}?tls=off&timeout=2") as cluster:
        assert written(cluster.snapshot()) == written([small()])


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is needed to make a certificate")
def test_tls_with_a_private_authority(own_server, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    request += " -addext basicConstraints=critical,CA:FALSE"
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    options = {"enabled": "true", "certificate": certificate, "certificate-key": key}
    own_server.start(*(f"--server.encryption.{name}={value}" for name, value in options.items()))
    url = f"typedb://127.0.0.1:{own_server.port}/fleet"
    for ending, message in [("", r"\?tls=on"), ("?tls=on", "cannot be verified")]:
        with pytest.raises(StoreError, match=message):
            open_store(url + ending).revision()
    with open_store(f"{url}?ca={certificate}") as store:
        store.push([small()])
        assert written(store.snapshot()) == written([small()])


MOMENTS = ["midway", 0.005, 0.05]
"""Among the writes, or so many seconds after the last of them, when the commit is under way."""


def strike_at(moment, strike, patch=setattr):
    from affordkit.knowledge.typedb.queries import NodeWriter

    timer = threading.Timer(0 if moment == "midway" else moment, strike)
    insert, apply = NodeWriter._insert, NodeWriter.apply
    if moment == "midway":
        patch(NodeWriter, "_insert", lambda *given: (insert(*given), timer.start(), timer.join()))
    else:
        patch(NodeWriter, "apply", lambda *given: (apply(*given), timer.start()))
    return timer


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_killed_client_leaves_the_old_graph_or_the_new(store, database, moment):
    old, new = sound_packs(0), sound_packs(1)
    store.push(old)
    code = (
        "import os; from stores.test_failures import *;"
        f"strike_at({moment!r}, lambda: os.kill(os.getpid(), 9)); open_store({database.url!r}).push(sound_packs(1))"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=HERE.parent, check=False).returncode in (9, -9)
    assert written(database.packs()) in ([written(old)] if moment == "midway" else [written(old), written(new)])
    store.push(new)
    assert written(database.packs()) == written(new)


def test_a_killed_server_keeps_the_old_graph_or_the_new(own_server, monkeypatch):
    own_server.start()
    with open_store(f"typedb://127.0.0.1:{own_server.port}/fleet") as store:
        store.push(sound_packs(0))
        for seed, moment in enumerate(MOMENTS, 1):
            old, new = written(store.snapshot()), written(sound_packs(seed))
            with monkeypatch.context() as patched:
                timer = strike_at(moment, own_server.kill, patched.setattr)
                try:
                    store.push(sound_packs(seed))
                    allowed = [new]
                except StoreError:
                    allowed = [old] if moment == "midway" else [old, new]
                timer.join()
            with pytest.raises(StoreError):
                store.refresh()
            own_server.start()
            store.refresh()
            assert written(store.snapshot()) in allowed
