import bz2
import json
import sqlite3
from contextlib import closing
from xml.sax.saxutils import escape

import pytest

from affordkit.ingest import ingest_wikipedia
from affordkit.knowledge.facts import FactStore
from affordkit.schema.errors import InputError

pytest.importorskip("spacy")
pytest.importorskip("mwparserfromhell")

DOOR = """{{Short description|Barrier}}{{Infobox thing
| size = {{convert|2|m}}
}}
[[File:Door.jpg|thumb|A [[red]] door, seen from the street.]]
A '''door''' ({{IPA|dor}}) is a [[hinge]]d [[Barrier (thing)|barrier]].<ref name="a">{{cite|A book. Its title.}}</ref> \
Many are {{convert|2|m|ft}} tall &amp; made of wood, e.g. oak.<!-- Is that so? -->
* A list item about doors is here.
== History ==
The first doors were hides on a frame.
{| class="wikitable"
| A cell is no sentence of the text.
|}
== References ==
A book about doors was printed once.
[[Category:Doors]]"""
LEAD = ["A door is a hinged barrier.", "Many are 2 m tall & made of wood, e.g. oak."]


def page(title, text, *, ns=0, redirect=None):
    link = f'<redirect title="{redirect}"/>' if redirect else ""
    return f"<page><title>{title}</title><ns>{ns}</ns>{link}<revision><text>{escape(text)}</text></revision></page>"


DUMP = (
    '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en">'
    + page("Door", DOOR)
    + page("House door", "#REDIRECT [[Door]]", redirect="Door")
    + page("Door history", "#REDIRECT [[Door#History]]", redirect="Door")
    + page("The Doors", "'''The Doors''' were a band that played loudly.")
    + page("Doors (band)", "#REDIRECT [[The Doors]]", redirect="The Doors")
    + page("Door (film)", "'''''Door''''' is a thriller about a door and a man.")
    + page("Doors", "Doors are many things to many people. {{Disambiguation}}")
    + page("Talk:Door", "A door is not what this page says.", ns=1)
    + page("Iron (appliance)", "An '''iron''' is a tool for pressing clothes.")
    + page("Iron (band)", "'''Iron''' is a heavy metal band.")
    + page("Empty", "")
    + "</mediawiki>"
)


@pytest.fixture
def dump(tmp_path):
    (path := tmp_path / "dump.xml.bz2").write_bytes(bz2.compress(DUMP.encode()))
    return path


def test_a_dump_gives_clean_sentences_about_the_thing_alone(dump):
    assert ingest_wikipedia(dump).odd == 1
    assert FactStore().sentences(["doors", "house door", "door history", "iron"]) == {
        "doors": LEAD,
        "house door": LEAD,
        "door history": [],
        "iron": ["An iron is a tool for pressing clothes."],
    }
    assert FactStore().about("iron")[0].sense == "Iron (appliance)"
    before = FactStore().path.read_bytes()
    assert ingest_wikipedia(dump).replaced == 0
    assert FactStore().path.read_bytes() == before


def ingest_pages(folder, *pages):
    (path := folder / "newer.xml").write_text(f"<mediawiki>{''.join(pages)}</mediawiki>")
    return ingest_wikipedia(path)


def test_a_newer_page_replaces_its_old_text_and_leaves_the_others(dump, tmp_path):
    ingest_wikipedia(dump)
    store, newer = FactStore(), ["A door is a panel that swings.", LEAD[1]]
    assert ingest_pages(tmp_path, page("Door", " ".join(newer))).replaced == 1
    assert store.sentences(["door", "house door"]) == {"door": newer, "house door": newer}
    assert (store.search("hinged"), len(store.search("oak")), len(store.about("iron"))) == ([], 1, 1)


@pytest.mark.parametrize(
    ("newer", "name", "sentences"),
    [
        (
            page("House door", "", redirect="Iron (appliance)"),
            "house door",
            ["An iron is a tool for pressing clothes."],
        ),
        (page("House door", "A house door faces the street."), "house door", ["A house door faces the street."]),
        (page("Iron (appliance)", "#REDIRECT [[door]]"), "iron", LEAD),
        (page("Door", "A door is one of many things. {{Disambiguation}}"), "door", []),
    ],
    ids=["redirect moved", "redirect became an article", "article became a redirect", "no article any more"],
)
def test_a_page_that_has_become_something_else(dump, tmp_path, newer, name, sentences):
    ingest_wikipedia(dump)
    assert [ingest_pages(tmp_path, newer).replaced for _ in range(2)] == [1, 0]
    assert FactStore().sentences([name]) == {name: sentences}


def test_a_newer_dump_that_is_cut_off_replaces_nothing(dump, tmp_path):
    ingest_wikipedia(dump)
    with pytest.raises(InputError, match="cut off"):
        ingest_pages(tmp_path, page("Door", "A door is a panel that swings."), "<page>")
    assert FactStore().sentences(["door"]) == {"door": LEAD}


@pytest.mark.parametrize("name", ["Iron (appliance)", "an iron", " IRON "])
def test_a_dump_is_searched_by_name_or_whole_title_and_says_what_it_lacks(dump, name):
    report = ingest_wikipedia(dump, objects=[name, "flurb"])
    assert [fact.subject for fact in FactStore().search("is")] == ["iron"]
    assert report.notes[0].startswith("nothing for flurb.")


def test_numbers_in_templates_stay_in_their_sentence():
    from affordkit.ingest.articles import plain

    assert plain("It holds {{frac|1|4}} litre, or {{val|250|u=ml}}.") == "It holds 1/4 litre, or 250 ml."


@pytest.mark.parametrize("encoding", ["shift_jis", "none-such"])
def test_an_odd_encoding_is_refused(tmp_path, encoding):
    (path := tmp_path / "dump.xml").write_text(f'<?xml version="1.0" encoding="{encoding}"?>{DUMP}')
    with pytest.raises(InputError, match="encoding"):
        ingest_wikipedia(path)


def test_whole_articles_of_named_objects(dump):
    ingest_wikipedia(dump, objects=["house door"], whole=True)
    assert FactStore().sentences(["door", "iron"]) == {
        "door": [*LEAD, "The first doors were hides on a frame."],
        "iron": [],
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [(DUMP[:-40], "cut off"), ("<feed/>", "no MediaWiki"), (DUMP.replace('"en"', '"de"'), "English")],
    ids=range(3),
)
def test_a_bad_dump(tmp_path, text, cause):
    (path := tmp_path / "dump.xml").write_text(text)
    with pytest.raises(InputError, match=cause):
        ingest_wikipedia(path)
    assert FactStore().counts() == {}


@pytest.mark.parametrize(
    ("title", "text", "common"),
    [
        ("Allen key", "An Allen key is a bent rod.", True),
        ("Soap", "Soap is a salt of a fatty acid.", True),
        ("Leek", "Leek is a vegetable in the family Amaryllidaceae.", True),
        ("Ramen", "Ramen is a Japanese dish. Good ramen takes a day.", True),
        ("Plane (tool)", "In woodwork, a plane is a tool.", True),
        ("Bath", "Bath is a city in England.", False),
        ("Hammer (band)", "Hammer were a group.", False),
        ("Saw (film)", "Saw is a 2004 film. A saw appears in it.", False),
        ("Apple Inc.", "Apple Inc. is a company.", False),
        ("Sprite", "Sprite is a drink. People like Sprite.", False),
    ],
)
def test_names_are_told_from_kinds_of_things(title, text, common):
    from affordkit.ingest.articles import is_common_noun

    assert is_common_noun(title, text) is common


def as_json(body, **headers):
    return 200, {"Content-Type": "application/json", **headers}, json.dumps(body).encode()


def wiki(request):
    """Like the real one, it holds an extract back until the `continue` object is sent."""
    later = request.query.get("excontinue") == "1" and request.query.get("continue") == "||pageprops"
    pages = {
        "1": {"title": "Door", **({} if later else {"extract": " ".join(LEAD)})},
        "2": {"title": "Door handle", **({"extract": "A door handle opens a door."} if later else {})},
        "3": {"title": "Tap", "extract": "A tap is one of some things.", "pageprops": {"disambiguation": ""}},
        "-1": {"title": "Flurb", "missing": ""},
    }
    query = {
        "normalized": [{"from": name, "to": name.capitalize()} for name in request.query["titles"].split("|")],
        "redirects": [{"from": "Doorknob", "to": "Door handle"}],
        "pages": pages,
    }
    return as_json({"query": query, **({} if later else {"continue": {"excontinue": 1, "continue": "||pageprops"}})})


def test_the_api_is_asked_politely_and_followed(source_server, waits):
    lag = as_json({"error": {"code": "maxlag", "info": "Waiting"}}, **{"Retry-After": 5})
    source_server.reply = lambda request: lag if len(source_server.requests) == 1 else wiki(request)
    names = ["door", "doorknob", "tap", "flurb"]
    report = ingest_wikipedia(objects=names, contact="ops@example.org", api_url=source_server.url)
    assert list(FactStore().sentences(names).values()) == [LEAD, ["A door handle opens a door."], [], []]
    assert report.skipped == {"a disambiguation page": 1, "no article": 1}
    assert "tap, flurb" in report.notes[0]
    assert waits[0] == 5
    for request in source_server.requests:
        assert "ops@example.org" in request.headers["User-Agent"]
        assert (request.query["maxlag"], request.query["redirects"]) == ("5", "1")


def test_the_api_replaces_a_dumps_text_but_not_with_nothing(source_server, dump):
    ingest_wikipedia(dump)
    ingest_pages(dump.parent, page("Door", "A door is a panel that swings."))
    source_server.reply = wiki
    assert ingest_wikipedia(objects=["door", "Iron (appliance)"], api_url=source_server.url).replaced == 1
    assert list(map(len, FactStore().sentences(["door", "iron"]).values())) == [len(LEAD), 1]


@pytest.mark.parametrize("older_store", [False, True])
def test_a_lead_never_replaces_a_whole_article(source_server, dump, tmp_path, older_store):
    ingest_wikipedia(dump, whole=True)
    if older_store:
        with closing(sqlite3.connect(FactStore().path)) as db:
            db.execute("DROP TABLE extents")
    whole, source_server.reply = FactStore().sentences(["door", "house door"]), wiki
    for report in (
        ingest_wikipedia(objects=["door"], api_url=source_server.url),
        ingest_wikipedia(dump, objects=["house door"]),
        ingest_pages(tmp_path, page("Door", "A door is a panel that swings.")),
    ):
        assert (report.kept, report.replaced, FactStore().sentences(whole)) == (1, 0, whole)
    assert ingest_wikipedia(tmp_path / "newer.xml", whole=True).replaced == 1
    assert ingest_wikipedia(dump, objects=["door"]).kept == 1
    assert FactStore().sentences(["door"]) == {"door": ["A door is a panel that swings."]}


CUT_OFF = 200, {"Content-Length": 500}, b'{"query'


@pytest.mark.parametrize("fault", [CUT_OFF, None], ids=["cut off", "no reply"])
def test_a_dropped_connection_is_tried_again(source_server, fault):
    source_server.reply = lambda request: fault if len(source_server.requests) == 2 else wiki(request)
    assert ingest_wikipedia(objects=["door", "doorknob"], whole=True, api_url=source_server.url).added


def test_after_an_outage_only_the_rest_is_asked_for(source_server, cli, home):
    command = ["ingest", "wikipedia", "--object=door", "--object=doorknob", "--whole", "--api-url", source_server.url]
    source_server.reply = lambda request: wiki(request) if request.query["titles"] == "door" else CUT_OFF
    assert "goes on after the 1 fetched" in cli(*command).err
    source_server.reply, source_server.requests = wiki, []
    assert cli(*command).code == 0
    assert {request.query["titles"] for request in source_server.requests} == {"doorknob"}
    assert list(FactStore().sentences(["door", "doorknob"]).values()) == [LEAD, ["A door handle opens a door."]]
    assert not list((home / "downloads").iterdir())


def test_whole_articles_come_one_at_a_time_and_slowly_without_a_contact(source_server, waits):
    source_server.reply = wiki
    ingest_wikipedia(objects=["door", "tap"], whole=True, api_url=source_server.url)
    assert {request.query["titles"] for request in source_server.requests} == {"door", "tap"}
    assert len(waits) == len(source_server.requests) - 1
    assert min(waits) > 60 / 200


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((429, {"Retry-After": 1}, b""), "429"),
        ((502, {}, b""), "502"),
        ((200, {}, b"<html>"), "HTML"),
        (as_json({"error": {"code": "maxlag"}}), "maxlag"),
        (as_json([]), "MediaWiki"),
        (as_json({"query": {"pages": [3]}}), "shape"),
    ],
    ids=range(6),
)
def test_a_server_that_fails_halfway_adds_nothing(source_server, cli, reply, cause):
    source_server.reply = lambda request: wiki(request) if request.query["titles"] == "door" else reply
    result = cli(
        "ingest", "wikipedia", "--object", "door", "--object", "tap", "--whole", "--api-url", source_server.url
    )
    assert (result.code, FactStore().counts()) == (2, {})
    assert cause in result.err


def test_a_name_cannot_smuggle_in_other_titles(source_server):
    with pytest.raises(InputError, match="cannot be a title"):
        ingest_wikipedia(objects=["door|The Doors"], api_url=source_server.url)
    assert source_server.requests == []


def test_recorded_replies(source_server, data):
    for file, title, skipped in (
        ("extracts_plaintext", "Python_(programming_language)", "a name, not a kind of thing"),
        ("page_missing", "NonExistentPage_WikiAPI_Test_12345", "no article"),
    ):
        source_server.reply = lambda _, file=file: (200, {}, (data / f"wikipedia/api/{file}.json").read_bytes())
        assert ingest_wikipedia(objects=[title], api_url=source_server.url).skipped == {skipped: 1}


def test_a_real_dump(data):
    ingest_wikipedia(data / "wikipedia/real-dump-head.xml.bz2")
    found = FactStore().sentences(["abacus", "ANOVA", "alien", "alabama"])
    assert found["abacus"][0].startswith("The abacus")
    assert found["ANOVA"][0].startswith("Analysis of variance")
    assert found["alien"] == found["alabama"] == []
