"""Headless Chromium, and what a person does with the page."""

import shutil

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

CHROMIUM, DRIVER = shutil.which("chromium") or shutil.which("chromium-browser"), shutil.which("chromedriver")
_FLAGS = "headless=new no-sandbox disable-gpu disable-dev-shm-usage disable-background-networking no-proxy-server"


class Browser(webdriver.Chrome):
    patience, poll = 90, 0.1

    def __init__(self, size="1440,900"):
        options = webdriver.ChromeOptions()
        options.binary_location = CHROMIUM
        for flag in [*_FLAGS.split(), f"window-size={size}", "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]:
            options.add_argument(f"--{flag}")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        super().__init__(options=options, service=webdriver.ChromeService(DRIVER))

    def one(self, selector):
        return self.until(lambda: next((e for e in self.all(selector) if e.is_displayed()), None), selector)

    def all(self, selector):
        return self.find_elements("css selector", selector)

    def until(self, condition, message=""):
        wait = WebDriverWait(self, self.patience, self.poll, ignored_exceptions=[StaleElementReferenceException])
        return wait.until(lambda _: condition(), message)

    def sees(self, selector, text):
        self.until(lambda: text in self.one(selector).text, f"{text} in {selector}")

    def press(self, *keys):
        ActionChains(self).send_keys(*keys).perform()

    def map(self, expression):
        script = f"import('./static/detections.js').then(({{map}}) => arguments[0]({expression}))"
        return self.execute_async_script(script)

    def drag(self, points, on="#map"):
        """With the left button, through these points of an element."""
        corner, actions = self.one(on).location, ActionChains(self, duration=0)
        mouse = actions.w3c_actions.pointer_action
        for number, (x, y) in enumerate(points):
            mouse.move_to_location(int(corner["x"] + x), int(corner["y"] + y))
            if not number:
                mouse.pointer_down()
        mouse.pointer_up()
        actions.perform()

    def lasso(self, crops):
        places = self.map("map.places()")
        xs, ys = zip(*(places[crop] for crop in crops), strict=True)
        x0, y0, x1, y1 = min(xs) - 8, min(ys) - 8, max(xs) + 8, max(ys) + 8
        self.drag([(x0, y0), (x1, y0), (x1, y1), (x0, y1)])

    def ask(self, goal):
        self.one("#tab-ask").click()
        self.until(lambda: self.all("#robot option"))
        self.one("#goal").clear()
        self.one("#goal").send_keys(goal, "\n")
