import json

from affordkit import Engine
from affordkit.workflows import doctor


def test_a_new_home_is_reported_and_not_created(cli, home):
    result = cli("doctor", "--json")
    report = json.loads(result.out)
    assert (result.code, report["home"], report["stored"], report["problems"]) == (0, str(home), [], [])
    assert report["graph"]["classes"] >= 800
    assert not home.exists()


def test_stored_files_are_listed_with_their_format(cli, home):
    Engine().report("open by push bar", "push bar", succeeded=True)
    (stored,) = json.loads(cli("doctor", "--json").out)["stored"]
    assert (stored["path"], stored["format"]) == (str(home / "outcomes.sqlite"), 1)


def test_a_damaged_file_is_a_problem(cli, home):
    home.mkdir()
    (home / "facts.sqlite").write_text("not a database, but long enough to have a header")
    result = cli("doctor")
    assert result.code == 1
    assert "not a database" in " ".join(result.out.split())


def test_a_missing_extra_gives_its_install_line(cli, monkeypatch):
    monkeypatch.setattr(doctor, "_is_installed", lambda package: package != "rdflib")
    extras = {extra["name"]: extra for extra in json.loads(cli("doctor", "--json").out)["extras"]}
    assert extras["rdf"] == {"name": "rdf", "missing": ["rdflib"], "install": 'pip install "affordkit[rdf]"'}
    assert not extras["vision"]["missing"]


def test_a_password_in_the_address_is_not_shown(cli, monkeypatch):
    monkeypatch.setenv("AFFORDKIT_STORE", "typedb://admin:hunter2@127.0.0.1:1/fleet")
    result = cli("doctor", "--json")
    assert result.code == 1
    assert "hunter2" not in result.out + result.err
