import bz2
import gzip
import json
import zipfile

import pytest
from ingest.sources import edge

from affordkit.ingest import ingest_conceptnet
from affordkit.knowledge.facts import FactStore

DUMP = "".join(
    [
        edge("knife", "UsedFor", "cut_bread", 2.0),
        edge("knife/n/wikt/en_1", "UsedFor", "cut_bread", 3.0),
        edge("knife", "AtLocation", "drawer", surfaceText="*Something you find in [[a drawer]] is [[a knife]]"),
        edge("spoon", "NotUsedFor", "cutting"),
        edge("knife", "IsA", "knife/n"),
        edge("knife", "RelatedTo", "fork"),
        edge("/c/fr/couteau", "Synonym", "knife"),
        edge("knife", "ExternalURL", "/x").replace("\t/x", "\thttp://example.org/knife"),
        edge("knife", "UsedFor", "fucking_up"),
        edge("knife", "UsedFor", "flying", -1.0),
    ]
)


def test_rows_become_facts_and_the_rest_is_counted(tmp_path):
    (path := tmp_path / "dump.csv").write_text(DUMP)
    report = ingest_conceptnet(path)
    assert (report.read, report.added, report.updated, report.odd) == (4, 3, 0, 0)
    assert report.skipped == {
        "not English to English": 2,
        "a link to itself": 1,
        "about words, or a bare association": 1,
        "offensive": 1,
        "weighted zero or less": 1,
    }
    use, place = FactStore().about("knife")
    assert use.triple == ("knife", "UsedFor", "cut bread")
    assert (use.sentence, use.licence, use.weight) == ("The knife is used to cut bread.", "CC BY 4.0", 3.0)
    assert place.sentence == "Something you find in a drawer is a knife."
    assert FactStore().about("spoon")[0].negative


def zipped(path, data):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("README", "About these edges.")
        archive.writestr("edges/assertions.csv", data)


@pytest.mark.parametrize(
    "save",
    [
        lambda path, data: path.write_bytes(gzip.compress(data)),
        lambda path, data: path.write_bytes(bz2.compress(data)),
        lambda path, data: path.write_bytes(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") + b"\r\n"),
        lambda path, data: path.write_bytes(data.rstrip()),
        zipped,
    ],
)
def test_it_reads_the_dump_however_it_was_saved(tmp_path, save):
    save(path := tmp_path / "dump", DUMP.encode())
    report = ingest_conceptnet(path)
    assert (report.added, report.odd) == (3, 0)


def test_ingesting_again_leaves_the_file_unchanged(tmp_path):
    (path := tmp_path / "dump.csv").write_text(DUMP)
    ingest_conceptnet(path)
    before = FactStore().path.read_bytes()
    report = ingest_conceptnet(path)
    assert (report.added, report.updated) == (0, 0)
    assert FactStore().path.read_bytes() == before


def test_odd_rows_are_reported_with_their_lines(tmp_path, cli):
    odd = ["junk\n", edge("a", "IsA", "b").replace("1.0", '"heavy"'), edge("a", "IsA", "b").replace("1.0", "NaN")]
    (path := tmp_path / "dump.csv").write_bytes(
        (DUMP + "".join(odd)).encode() + edge("caf_", "IsA", "shop").encode().replace(b"caf_", b"caf\xe9")
    )
    result = cli("ingest", "conceptnet", path, "--json")
    report = json.loads(result.out)
    assert (result.code, report["added"], report["odd"]) == (0, 3, 4)
    assert report["odd_examples"][0].startswith(f"{path}:11: ")


def test_real_samples(data):
    assert ingest_conceptnet(data / "conceptnet/upstream-sample.csv").odd == 0
    assert ("wheat", "AtLocation", "field") in [fact.triple for fact in FactStore().about("wheat")]
    head = ingest_conceptnet(data / "conceptnet/dump-head.csv")
    assert (head.odd, head.read + sum(head.skipped.values())) == (0, 100)
