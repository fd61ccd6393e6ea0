import gzip

import pytest

from affordkit.ingest import ingest_webchild
from affordkit.knowledge.facts import FactStore
from affordkit.schema.errors import InputError

HEADER = "to_ss\tto_word\trelation\tfrom_ss\tfrom_word\tisvisual\tcardinality\tscore\n"
PART = '100000001\tkettle\thasPart\t100000002\tspout\t \t""\t0.8\n'


@pytest.mark.parametrize(
    ("text", "sentence", "weight"),
    [
        (HEADER + PART, "The kettle has a spout.", 0.8),
        (PART, "The kettle has a spout.", 0.8),
        ("\ufeffMy export\r\n\r\n" + HEADER.upper() + PART.replace("\n", "\r\n"), "The kettle has a spout.", 0.8),
        ("score\tfrom_word\trelation\tto_word\n1\tsteel\thasSubstance\tkettle\n", "The kettle is made of steel.", 1),
        ("kettle#n#1\ttemperature#n#1\thot#a#1\tkettle\thot\t9\t2\t1\tweb\t0.7\tstate\n", "The kettle is hot.", 0.7),
        ("kettle\tbigger\tcup\ta\tb\tbig\tc\tup\t4\t1\t2\tweb\n", "The kettle is bigger than the cup.", 4),
        ("kettle#n#1\tgas_stove#n#1\tnear :2,on :5\t0.6\n", "The kettle is found on the gas stove.", 0.6),
        (
            "boil#v#1;water#n#1\tparticipant\tkettle#n#1\t0.5\n",
            'The activity "boil water" has kettle as its participant.',
            0.5,
        ),
        ("kettle\t1\t100000001\ta pot for boiling water\n", "Kettle: a pot for boiling water.", 1),
    ],
    ids=range(9),
)
def test_each_layout(tmp_path, text, sentence, weight):
    (path := tmp_path / "file.txt").write_bytes(text.encode())
    assert ingest_webchild(path).odd == 0
    assert [(f.sentence, f.weight, f.licence) for f in FactStore().about("kettle")] == [
        (sentence, weight, "unverified")
    ]


def test_a_folder_with_other_files_and_odd_rows(tmp_path):
    (folder := tmp_path / "webchild").mkdir()
    (folder / "README").write_text("About these files.\n")
    rows = PART + PART.replace("0.8", "high") + PART.replace("spout", "lid")
    (folder / "parts.txt.gz").write_bytes(gzip.compress((HEADER + rows).encode()))
    report = ingest_webchild(folder)
    assert (report.added, report.odd) == (2, 1)
    assert "README" in report.notes[0]


def test_it_is_screened_like_every_source(tmp_path):
    rows = [PART, PART.replace("spout", "Kettle"), PART.replace("0.8", "-0.9"), PART.replace("spout", "Shit")]
    (path := tmp_path / "parts.txt").write_text("".join(rows))
    report = ingest_webchild(path)
    assert (report.added, report.skipped) == (1, {"a link to itself": 1, "weighted zero or less": 1, "offensive": 1})


def test_it_is_not_downloaded_unasked():
    with pytest.raises(InputError, match="licence"):
        ingest_webchild()


def test_real_files(data):
    report = ingest_webchild(data / "webchild")
    assert (report.odd, report.notes) == (0, ())
    assert ("door", "MadeOf", "wood") in [fact.triple for fact in FactStore().about("door")]
