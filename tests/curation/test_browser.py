"""The page in real headless Chromium, with real mouse and key events."""

import json
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

pytest.importorskip("selenium")
pytest.importorskip("fastapi")
pytest.importorskip("sklearn")
pytest.importorskip("PIL")

from curation.browsing import CHROMIUM, DRIVER, Browser
from curation.pages import KNOBS, LEVERS, OPENER, openers, prepared, served, write_doors
from curation.support import CHAIN, GOAL, THINGS, Scripted, drafted, rules, step
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from affordkit import Engine, load_pack
from affordkit.knowledge.packs import MemoryStore
from affordkit.perception import Corrections
from affordkit.workflows.curation import Library

pytestmark = pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="chromium and chromedriver are not installed")

MARKUP = "<img src=x onerror=window.hit=1>"


@pytest.fixture(scope="module")
def chromium():
    with Browser() as browser:
        yield browser


@pytest.fixture
def browser(chromium):
    yield chromium
    chromium.get("about:blank")
    # A refusal is logged as a failed request. Anything else is a script's error, or a blocked resource.
    assert [line for line in chromium.get_log("browser") if line["source"] != "network"] == []


@pytest.fixture
def page(browser, library, tmp_path):
    photos, coco = write_doors(tmp_path, {1: MARKUP})
    with served(library, prepared(library, photos, coco), coco) as page:
        browser.get(page.url)
        browser.sees("#summary", "20 crops")
        yield page


def test_labelling_a_cluster_changes_the_plan_from_twisting_to_pushing_down(browser, page):
    browser.ask("open the door")
    Select(browser.one("#photo")).select_by_visible_text("0-door.png")
    browser.sees(".plan", "twist door-knob-1")
    assert "1 grasp, 2 twist" in [box.text for box in browser.all(".box")]

    browser.one("#tab-detections").click()
    browser.lasso(levers := openers(page.session, LEVERS))
    assert sorted(browser.map("[...map.selected]")) == levers
    browser.press("/", "Lever Handle", Keys.ENTER)
    browser.sees("#toast", "Taught 6 crops")
    browser.until(lambda: [example.label for example in Corrections().examples()] == ["lever handle"] * 6)

    browser.one("#tab-ask").click()
    browser.sees(".plan", "push down lever-handle-1")
    assert "twist" not in browser.one(".plan").text and "open by lever" in browser.one(".graph").text
    Select(browser.one("#photo")).select_by_visible_text(f"{KNOBS[0]}-door.png")
    browser.sees(".plan", "twist door-knob-1")
    loaded = browser.execute_script("return performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert len(loaded) > 10 and all(name.startswith(page.url) for name in loaded)


def test_ask_shows_the_ways_that_a_robot_cannot_take_and_refuses_a_file_that_is_no_photo(browser, page, tmp_path):
    browser.ask("open the door")
    browser.sees("#status", "solved")
    Select(browser.one("#robot")).select_by_visible_text("stiff wrist")
    browser.sees("#rejected", "twist")
    assert "twist" not in "".join(plan.text for plan in browser.all(".plan"))
    (file := tmp_path / "notes.png").write_text("no photo")
    browser.all("#upload")[0].send_keys(str(file))
    browser.sees("#answer", "not an image")


def test_one_label_spreads_and_is_undone_from_the_keyboard(browser, page):
    browser.drag([browser.map("map.places()")[openers(page.session, KNOBS)[0]]])
    browser.sees("#selection", "door knob")
    browser.until(lambda: browser.one("#selection .photo img").get_property("naturalWidth") == 240)
    browser.press("0")
    browser.sees("#toast", "3 others changed")
    browser.sees("#legend li:last-child", "1 / 4")
    browser.press("u")
    browser.sees("#legend li:last-child", "0 / 0")
    page.session.notes.store()
    assert Corrections().examples() == []

    browser.press(Keys.ESCAPE, "n")
    assert browser.map("[...map.selected]") == browser.map("map.suggested")[:1]
    before = browser.map("map.places()")
    browser.press("+")
    after = browser.map("map.places()")
    assert after[0][0] - after[1][0] == pytest.approx(1.5 * (before[0][0] - before[1][0]))


def drag_on_photo(browser, *points):
    """Through these pixels of a drawn door."""
    scale = browser.one(".editable").size["width"] / 240
    browser.drag([(x * scale, y * scale) for x, y in points], on=".editable")


@contextmanager
def teaching(browser, *expected):
    """The photo is drawn anew once the change is stored."""
    before = browser.one(".editable")
    yield
    browser.until(lambda: browser.one(".editable") != before)
    assert [(e.label, pytest.approx(e.box, abs=2)) for e in Corrections().examples()] == list(expected)


def test_a_missed_box_is_drawn_moved_resized_exported_and_taken_away(browser, page):
    browser.one("#tab-photos").click()
    browser.sees("#page h2", "0-door.png")
    browser.press("j")
    browser.sees("#page h2", MARKUP)
    drag_on_photo(browser, (80, 60), (100, 80), (120, 100))
    with teaching(browser, ("sign", (80, 60, 120, 100))):
        browser.press("sign", Keys.ENTER)
    for path, box in (
        ([(100, 80), (110, 100)], (90, 80, 130, 120)),
        ([(130.8, 120.8), (150, 130)], (90, 80, 150, 130)),
    ):
        drag_on_photo(browser, (105, 90))
        with teaching(browser, ("sign", box)):
            drag_on_photo(browser, *path)

    browser.one("#least").send_keys(Keys.END)
    browser.sees("#page h2", "hidden")
    address = browser.one("#export").get_property("href")
    with build_opener(ProxyHandler({})).open(address) as response:
        coco = json.load(response)
    assert len(coco["images"]) == 10 and [each["name"] for each in coco["categories"]] == ["sign"]
    assert coco["annotations"][0]["bbox"] == pytest.approx([90, 80, 60, 50], abs=2)

    drag_on_photo(browser, (105, 90))
    with teaching(browser):
        browser.one(".remove").click()


def test_ask_shows_the_contact_and_the_doubt_and_takes_a_correction(browser, page):
    browser.ask("open the door")
    Select(browser.one("#photo")).select_by_visible_text("0-door.png")
    browser.sees(".plan", "twist door-knob-1")
    assert browser.all(".contact")
    likelihood = int(browser.one(".figures b").text[:-1])
    assert browser.one("#status").text == "solved" + f", but only {likelihood}% likely" * (likelihood < 50)
    browser.one("#correct").click()
    drag_on_photo(browser, (160, 150))
    browser.one(".naming input").clear()
    browser.one(".naming input").send_keys("lever handle", Keys.ENTER)
    browser.sees(".plan", "push down lever-handle-1")
    assert [(example.label, example.box) for example in Corrections().examples()] == [("lever handle", OPENER)]


def test_accepting_an_edited_draft_solves_a_new_goal(browser, library, site):
    drafted(
        library,
        THINGS,
        rules(CHAIN, CHAIN | {"name": "by pressing", "steps": [step("press", "flux coil", "zorb wand")]}),
    )
    with served(library) as page:
        browser.get(page.url)
        browser.sees(".chain", "wipe flux coil with zorb wand")
        browser.ask(GOAL)
        browser.sees("#status", "not understood")

        browser.one("#tab-drafts").click()
        browser.sees("#findings", "becomes solved")
        browser.one("#edit").click()
        text = browser.one("#editor").get_property("value")
        for probability, selector, expected in (("32", "#edit-fault", "found 32"), ("0.6", ".chain", "60%")):
            browser.execute_script("editor.value = arguments[0]", text.replace("0.9", probability))
            browser.one("#keep").click()
            browser.sees(selector, expected)
        browser.one("#accept").click()
        browser.sees("#draft h1", "by pressing")
        browser.press("r")
        browser.sees("#draft", "No pending drafts")
        assert list(load_pack(site).affordances) == ["degauss by wand"]

        browser.one("#tab-ask").click()
        browser.sees(".plan", "wipe flux coil with zorb wand")
        assert "accepted by tester" in browser.one(".graph").text


def test_labels_file_names_and_model_output_stay_text(browser, page, library):
    def stays_text(selector):
        browser.sees(selector, MARKUP)
        assert browser.execute_script("return window.hit") is None and not browser.all("img[src=x]")

    browser.lasso(openers(page.session, LEVERS))
    browser.press("/", MARKUP, Keys.ENTER)
    stays_text("#legend")
    stays_text("#toast")
    browser.execute_script("import('./static/detections.js').then(({map}) => map.on.select([3]))")
    stays_text("#selection .caption")
    drafted(library, THINGS, rules(name=MARKUP, goal=MARKUP), name=MARKUP)
    browser.one("#tab-drafts").click()
    for selector in ("#draft h1", "#draft-list", "#findings"):
        stays_text(selector)
    browser.one("#accept").click()
    browser.sees("#draft", "No pending drafts")
    browser.ask(GOAL)
    stays_text(".graph")


def test_logged_goals_are_mended_by_a_lesson_and_by_a_model_and_a_loosened_rule_shows(browser, site):
    store = MemoryStore([Path(__file__).with_name(name) for name in ("small.yaml", "guarded.yaml")])
    robot, door = Engine(store=store, goal_log=True), ["door", "lever handle"]
    for goal in ("unbar the door", "please unbar the door", "unbar the door", "open the portal", "open the portal"):
        robot.ask(goal, scene=door)
    robot.ask(MARKUP, scene=[MARKUP])
    model = Scripted({"synonyms": [{"word": "portal", "part_of_speech": "object", "means": "door"}], "tasks": []})
    with served(Library(into=site, store=store), model=model) as page:
        browser.get(f"{page.url}#unplanned")
        browser.sees("#cause h1", "unbar")
        browser.one("#meaning").send_keys("opne", Keys.ENTER)
        browser.sees("#proposals", "no pack has the command 'opne'")
        browser.one("#meaning").clear()
        browser.one("#meaning").send_keys("open", Keys.ENTER)
        browser.sees(".proposal", "it would mend 2 of the 4 logged goals")
        browser.one(".proposal .primary").click()
        browser.sees("#cause h1", "portal")
        browser.one("#ask-model").click()
        browser.one(".proposal .primary").click()
        browser.sees("#log-summary", "3 of 4 logged goals")
        assert robot.ask("unbar the portal", scene=door).plans

        browser.sees(".failed-goals", MARKUP)
        browser.one("#word").clear()
        browser.one("#word").send_keys("spare acid flask")
        Select(browser.one("#lesson")).select_by_value("object")
        browser.one("#meaning").send_keys("bread", Keys.ENTER)
        browser.sees(".proposal", "escapes the prohibition 'acid stays put'")
        assert not browser.all(".proposal .primary")
        browser.one(".proposal .review").click()
        browser.sees("#accept", "despite warnings")
        browser.one("#tab-unplanned").click()
        browser.one("#forget").click()
        browser.sees("#cause", "Every logged goal now gets a plan")
        assert browser.execute_script("return window.hit") is None
