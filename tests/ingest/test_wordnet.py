import shutil

import pytest

from affordkit.ingest import ingest_wordnet, wordnet
from affordkit.knowledge.facts import FactStore
from affordkit.schema.errors import InputError

FILES = {
    "data.noun": """\
  1 The licence comes first.
00000001 06 n 01 knife 0 002 %p 00000002 n 0000 + 00000001 v 0101 | a tool for cutting; "a sharp knife"
00000002 06 n 01 blade 0 000 | a flat edge
00000003 06 n 02 cleaver 0 meat_cleaver 0 001 @ 00000001 n 0000 | a heavy knife
00000004 18 n 01 cleaver 1 000 | one who clings
00000005 06 n 01 Excalibur 0 001 @i 00000002 n 0000 | a famous sword
00000006 10 n 01 disparagement 0 000 | belittling
00000007 18 n 01 oaf 0 001 ;u 00000006 n 0000 | an insult
""",
    "index.noun": """\
knife n 1 0 1 0 00000001
blade n 1 0 1 0 00000002
cleaver n 2 1 @ 2 0 00000004 00000003
meat_cleaver n 1 1 @ 1 0 00000003
excalibur n 1 0 1 0 00000005
disparagement n 1 0 1 0 00000006
oaf n 1 0 1 0 00000007
""",
    "data.verb": "00000001 35 v 01 cut 0 001 ! 00000002 v 0101 01 + 08 00 | part\n00000002 35 v 01 join 0 000 | tie\n",
    "index.verb": "cut v 1 1 ! 1 0 00000001\njoin v 1 0 1 0 00000002\n",
}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "dict").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text)
    return folder


def test_glosses_classes_and_parts_of_physical_things(folder):
    assert ingest_wordnet(folder).skipped == {"not a kind of physical thing": 2, "offensive": 1}
    assert FactStore().sentences(["knife", "Excalibur", "oaf"], limit=3) == {
        "knife": ["Knife: a tool for cutting.", "The knife has a blade.", "The noun knife goes with the verb cut."],
        "Excalibur": [],
        "oaf": [],
    }
    assert ("meat cleaver", "IsA", "knife") in [fact.triple for fact in FactStore().about("meat cleaver")]
    assert ("cut", "Antonym", "join") in [fact.triple for fact in FactStore().about("cut")]


def test_files_as_windows_saves_them(folder, tmp_path):
    (other := tmp_path / "Wörter Netz").mkdir()
    for name, text in FILES.items():
        (other / name.upper()).write_bytes(f"\ufeff{text}\n".replace("\n", " \r\n").encode())
    first, again = ingest_wordnet(other), ingest_wordnet(folder)
    assert (first.odd, first.added, again.added) == (0, again.read, 0)


def test_with_no_path_the_installed_copy_is_read(folder, monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(folder))
    assert ingest_wordnet().added == ingest_wordnet(folder).read


@pytest.mark.parametrize("kind", ["gztar", "zip"])
def test_with_none_installed_an_archive_is_downloaded(folder, tmp_path, source_server, monkeypatch, kind):
    body = (tmp_path / shutil.make_archive(tmp_path / "wn", kind, tmp_path, "dict")).read_bytes()
    source_server.reply = lambda _: (200, {}, body)
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path / "absent"))
    monkeypatch.setattr(wordnet, "URL", f"{source_server.url}/wn")
    assert ingest_wordnet().added == ingest_wordnet(folder).read


def test_a_file_cut_between_rows_is_noticed(folder):
    (folder / "data.noun").write_text("".join(FILES["data.noun"].splitlines(keepends=True)[:3]))
    with pytest.raises(InputError, match="cut off"):
        ingest_wordnet(folder)
    assert FactStore().counts() == {}


def test_an_archive_that_lacks_its_end_is_noticed(folder, tmp_path):
    path = tmp_path / shutil.make_archive(tmp_path / "wn", "gztar", tmp_path, "dict")
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(InputError, match="cut off"):
        ingest_wordnet(path)
