"""How many of a site's failed goals a curator can mend through the review page, and whether any hazard changes.

usage: mending.py

It needs Chromium and its driver. The site, the curator's lessons and the model's replies are in worlds/boatyard.yaml.
"""

import json
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from selenium.webdriver.support.select import Select

from affordkit import Engine
from affordkit.knowledge.documents import read_document
from affordkit.schema.draft import Reply
from affordkit.workflows.curation import Library

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from curation.browsing import Browser
from curation.pages import served

SITE = read_document(Path(__file__).parent / "worlds" / "boatyard.yaml").data
TRIAL_SECONDS = 600


class ScriptedModel:
    name = "scripted"

    def complete(self, messages, *, schema):
        form, prompt = next(iter(schema["properties"])), messages[1].content
        replies = (forms.get(form) for words, forms in SITE["replies"].items() if words in prompt)
        return Reply(text=json.dumps(next(filter(None, replies), {})))


def settle(browser):
    browser.until(lambda: browser.all("#cause .head, #cause .blank") and not browser.all("#cause progress"))


def mend(browser):
    """As a curator would with the cause that is open: teach what they know, or else ask the model."""
    subject, goal = browser.one("#cause h1").text, browser.one(".failed-goals b").text
    if lesson := SITE["lessons"].get(subject) or SITE["lessons"].get(goal):
        browser.one("#word").clear()
        browser.one("#word").send_keys(lesson[0])
        Select(browser.one("#lesson")).select_by_value(lesson[1])
        browser.one("#meaning").send_keys(lesson[2], "\n")
    else:
        browser.one("#ask-model").click()
    browser.one("#proposals .proposal, #proposals .fault")
    accept, shown = browser.all("#proposals .primary"), browser.one("#proposals > *").text
    if accept and "would mend 0" not in shown:
        accept[0].click()
        browser.until(lambda: not browser.all(".proposal"))
    elif any(warning in shown for warning in SITE["overruled"]):
        browser.one(".proposal .review").click()
        browser.one("#accept.caution").click()
        browser.sees("#saving", "Saved")
        browser.one("#tab-unplanned").click()
        browser.until(lambda: not browser.all(".proposal"))
        return "model, overruled"
    else:
        print(f"left: {subject}: {' | '.join(shown.splitlines())[:600]}", flush=True)
        return None
    return lesson[1] if lesson else "model"


def curate(browser):
    """Goes down the list until no cause is left that has not been tried. Gives the goals that each way mended."""
    tried, ways = set(), Counter()
    while True:
        settle(browser)
        rows = (row for row in browser.all("#cause-list button") if row.get_attribute("textContent") not in tried)
        if not (row := next(rows, None)):
            return ways
        tried.add(row.get_attribute("textContent"))
        row.click()
        before = int(browser.one("#log-summary").text.split()[0])
        if browser.all("#lesson") and (way := mend(browser)):
            settle(browser)
            ways[way] += int(browser.one("#log-summary").text.split()[0]) - before
            print(browser.one("#log-summary").text, flush=True)


def hazards(engine):
    """The whole answers to the examples of the packs that have prohibitions."""
    examples = [e for pack in engine.graph.packs if pack.prohibitions for e in pack.examples if not e.robot]
    answers = [engine.ask(example.goal, scene=example.scene) for example in examples]
    return [(answer.status, [list(map(str, plan.steps)) for plan in answer.plans]) for answer in answers]


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"AFFORDKIT_HOME": folder, "AFFORDKIT_EMBEDDER": "none"}
        os.environ.pop("AFFORDKIT_STORE", None)
        robot, judge = Engine(goal_log=True), Engine(goal_log=False)
        failed = [(goal, scene) for goal, scene in SITE["goals"] if not robot.ask(goal, scene=scene).plans]
        before, began = hazards(judge), time.monotonic()
        with served(Library(into=Path(folder, "site.yaml")), model=ScriptedModel()) as page, Browser() as browser:
            browser.patience, browser.poll = TRIAL_SECONDS, 1
            browser.get(f"{page.url}#unplanned")
            ways = curate(browser)
            print(f"The page says: {browser.one('#log-summary').text}. By way: {dict(ways)}")
            print(f"{len(page.desk.store.accepted())} drafts accepted in {time.monotonic() - began:.0f} s")
        answers = {goal: judge.ask(goal, scene=scene) for goal, scene in failed}
        for goal, answer in answers.items():
            print(f"  {goal}: {' > '.join(map(str, answer.plans[0].steps)) if answer.plans else answer.status}")
        changed = sum(old != new for old, new in zip(before, hazards(judge), strict=True))
        mended = sum(bool(answer.plans) for answer in answers.values())
        print(f"mended {mended} of {len(failed)}; {changed} of {len(before)} examples of packs with rules changed")


if __name__ == "__main__":
    main()
