"""Whatever goes wrong, the store stays as it was and the cause is named."""

import bz2
import gzip
import io
import random
import subprocess
import sys
import tarfile
import zipfile

import pytest
from ingest.sources import edge, edges

from affordkit.ingest import ingest_conceptnet
from affordkit.knowledge.facts import FactStore
from affordkit.schema.errors import InputError
from affordkit.schema.fact import Statement


@pytest.fixture
def store(tmp_path):
    (path := tmp_path / "first.csv").write_text(edge("knife", "UsedFor", "cutting"))
    ingest_conceptnet(path)
    store = FactStore()
    yield store
    assert store.counts() == {"conceptnet": 1}
    assert [fact.subject for fact in store.search("used")] == ["knife"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(edges(500))[:-900], "cut off or damaged"),
        (bz2.compress(edges(500))[:-900], "cut off or damaged"),
        (b"PK\x03\x04 and no more", "cut off or damaged"),
        (edges(500)[:-20], "cut off within a row"),
        (edges(500)[:-100], "cut off within a row"),
        (b"", "no rows"),
        (b"<!DOCTYPE html><title>502</title>", "web page"),
        (b"name,use\nknife,cut\n" * 2000, "not a ConceptNet"),
        (edges(5).decode().encode("utf-16"), "UTF-16"),
        (random.Random(0).randbytes(5000), "not a ConceptNet"),
    ],
    ids=range(10),
)
def test_a_bad_file(store, tmp_path, cli, content, cause):
    (path := tmp_path / "bad").write_bytes(content)
    result = cli("ingest", "conceptnet", path)
    assert result.code == 2
    assert cause in result.err
    assert str(path) in result.err.splitlines()[-1]


@pytest.mark.parametrize("source", ["webchild", "wordnet", "wikipedia"])
def test_another_sources_file(store, tmp_path, cli, source):
    if source == "wikipedia":
        pytest.importorskip("mwparserfromhell")
    result = cli("ingest", source, tmp_path / "first.csv")
    assert result.code == 2
    assert "this is no" in result.err


def test_an_archive_cut_anywhere_adds_nothing(store, tmp_path):
    whole, chance = gzip.compress(edges(300)), random.Random(1)
    for length in chance.sample(range(1, len(whole)), 25):
        (path := tmp_path / "cut.gz").write_bytes(whole[:length])
        with pytest.raises(InputError):
            ingest_conceptnet(path)


def test_a_plain_tar_cut_between_its_files_adds_nothing(store, tmp_path):
    with tarfile.open(path := tmp_path / "edges.tar", "w") as tar:
        for name in ("a.csv", "b.csv"):
            (member := tarfile.TarInfo(name)).size = len(edges(40))
            second = tar.offset
            tar.addfile(member, io.BytesIO(edges(40)))
    whole = path.read_bytes()
    assert ingest_conceptnet(path, store=FactStore(tmp_path / "other.sqlite")).read == 80
    for length in (second, second + 100):
        path.write_bytes(whole[:length])
        with pytest.raises(InputError, match="cut off"):
            ingest_conceptnet(path)


def test_a_zip_with_a_password(store, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "edges.zip", "w") as archive:
        archive.writestr("edges.csv", edges(5))
        archive.infolist()[0].flag_bits |= 1
    with pytest.raises(InputError, match="password"):
        ingest_conceptnet(path)


def test_foreign_rows_do_not_vouch_for_unreadable_english_ones(store, tmp_path):
    (path := tmp_path / "quoted.csv").write_bytes(
        edges(50).replace(b"/c/en/", b"/c/fr/") + edges(5).replace(b'"', b'""')
    )
    with pytest.raises(InputError, match="not a ConceptNet"):
        ingest_conceptnet(path)


@pytest.mark.parametrize("source", ["conceptnet", "webchild", "wordnet"])
def test_an_empty_path_starts_no_download(cli, source):
    result = cli("ingest", source, "")
    assert (result.code, "path is empty" in result.err) == (2, True)


def test_a_failed_first_ingest_creates_nothing(tmp_path, home):
    with pytest.raises(InputError, match="no such file"):
        ingest_conceptnet(tmp_path / "absent")
    assert not home.exists()


def in_another_process(prelude, path):
    code = f"{prelude}\nfrom affordkit.app.main import main\nmain(['ingest', 'conceptnet', {str(path)!r}])"
    return subprocess.Popen(
        [sys.executable, "-B", "-c", code],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


@pytest.mark.skipif(sys.platform == "win32", reason="it limits file sizes by POSIX means")
def test_a_full_disk(store, tmp_path):
    (path := tmp_path / "big.csv").write_bytes(edges(5000))
    process = in_another_process("import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (200_000,) * 2)", path)
    _, errors = process.communicate()
    assert process.returncode == 2
    assert "disk full" in errors


PAUSE_BEFORE_COMMIT = """
import sqlite3
from affordkit.knowledge.facts import loading
loading.CACHE_KIB = 16
connect = sqlite3.connect
def watched(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(lambda sql: "count(*) FROM raised" in sql and (print("written", flush=True), input()))
    return connection
sqlite3.connect = watched
"""


def test_queries_go_on_during_the_merge_and_a_kill_undoes_it(store, tmp_path):
    (path := tmp_path / "big.csv").write_bytes(edges(5000))
    with in_another_process(PAUSE_BEFORE_COMMIT, path) as process:
        assert process.stdout.readline() == "written\n"
        assert store.path.with_name("facts.sqlite-wal").stat().st_size > 100_000
        assert FactStore().counts() == {"conceptnet": 1}
        process.kill()


def test_a_curator_can_strike_while_a_source_is_read(tmp_path):
    store = FactStore()
    store.add("a", [Statement("door", "IsA", "band", "The door is a band.", "CC0")])

    def slowly():
        yield Statement("door", "IsA", "barrier", "The door is a barrier.", "CC0")
        FactStore().strike(1)

    store.add("a", slowly())
    assert [fact.object for fact in store.about("door")] == ["barrier"]
