"""The page, in headless Chromium."""

import cmath
import math
import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from browser import CHROMIUM, Browser
from support import as_option, expected_stages, explain, parse_complex, random_values, shape_text

SKIPPED = 77


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder, ignore_errors=True)
        cls.browser = Browser(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self):
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])

    def open(self, *arguments, **view):
        path = self.folder / f"{self.browser.calls}.html"
        explain(*arguments, "--html", path)
        self.browser.open(path, **view)
        return path

    def shown(self, selector):
        return [text for text in self.browser.each(selector, "e.getClientRects().length && e.textContent") if text]

    def test_the_diagram_holds_the_values_of_every_pass(self):
        for rows, columns in [(1, 8), (1, 16), (1, 64), (4, 4)]:
            x = random_values(rows * columns)
            self.open(shape_text(rows, columns), as_option(x))
            wanted = [z for stage in expected_stages(x, rows, columns) for z in stage]
            got = [parse_complex(text) for text in self.browser.each(".node text")]
            self.assertEqual(len(got), len(wanted))
            self.assertLess(max(abs(a - b) for a, b in zip(got, wanted)), 0.005 * math.sqrt(2) + 1e-4)

    def test_it_is_small_and_fetches_nothing(self):
        path = self.open("64", as_option(random_values(64)))
        self.assertLess(path.stat().st_size, 1_000_000)
        self.assertEqual([e["request"]["url"] for e in self.browser.seen("Network.requestWillBeSent")], [path.as_uri()])

    def test_keys_and_buttons_step_and_stop_at_the_ends(self):
        self.open("8")
        titles = ["Input", "Bit reversal", "Pass 1", "Pass 2", "Pass 3"]
        for key, step in [("ArrowLeft", 0), *(("ArrowRight", i) for i in [1, 2, 3, 4, 4]), ("ArrowLeft", 3)]:
            self.browser.press(key)
            self.assertEqual(self.shown(".step h2"), [titles[step]])
            self.assertEqual(self.browser.each(".current .title"), [titles[step]])
        for button, title in [("#next", "Pass 3"), ("#back", "Pass 2")]:
            self.browser.click(button)
            self.assertEqual(self.shown(".step h2"), [title])

    def test_each_pass_marks_its_twiddles_on_the_circle(self):
        self.open("8")
        for step, powers in [(3, [0]), (4, [0, 2]), (5, [0, 1, 2, 3])]:
            dots = self.browser.each(f".step:nth-child({step}) .used circle", "[e.cx, e.cy].map(c => c.baseVal.value)")
            self.assertEqual([round(cmath.phase(complex(x, y)) * 8 / math.tau, 2) for x, y in dots], powers)

    def test_choosing_an_output_lights_what_it_depends_on(self):
        self.open("8")
        tree = [
            f"n{column}-{j}" for column, js in enumerate([range(8), range(8), [1, 3, 5, 7], [1, 5], [5]]) for j in js
        ]
        self.browser.click("#n4-5 rect")
        self.assertEqual(self.browser.each(".lit", "e.id"), tree)
        opacity = self.browser.each("#n3-1, #n3-2", "Number(getComputedStyle(e).opacity)")
        self.assertGreater(opacity[0], opacity[1])
        self.browser.press("Escape")
        self.assertEqual(self.browser.each(".lit"), [])
        self.browser.each("#n4-5", "e.focus()")
        self.browser.press("Enter")
        self.assertEqual(self.browser.each(".lit", "e.id"), tree)

    def test_a_value_after_the_rows_depends_on_its_row_alone(self):
        self.open("4x4")
        self.browser.click("#n3-6 rect")
        self.assertEqual(self.browser.each(".lit[id^=n0]", "e.id"), ["n0-4", "n0-5", "n0-6", "n0-7"])

    def test_without_scripts_every_step_is_shown(self):
        self.open("8", scripts=False)
        self.assertEqual(len(self.shown(".step")), 5)
        self.assertEqual(self.shown("button, #hint"), [])

    def test_on_a_phone_only_the_diagram_scrolls_sideways_and_it_follows_the_steps(self):
        self.open("64", as_option(random_values(64)), width=360)
        for _ in range(8):
            self.assertEqual(self.browser.each("html", "e.scrollWidth - e.clientWidth"), [0])
            (title,) = self.browser.each(".current .title", "e.getBoundingClientRect().toJSON()")
            self.assertTrue(0 < title["left"] < title["right"] < 360, title)
            self.browser.press("ArrowRight")

    def test_text_stands_out_in_light_and_dark(self):
        for scheme, sign in [("light", 1), ("dark", -1)]:
            self.open("2", scheme=scheme)
            colours = self.browser.each(
                "body, #n0-0 text", "getComputedStyle(e)[e.closest('svg') ? 'fill' : 'backgroundColor']"
            )
            paper, ink = (sum(map(int, re.findall(r"\d+", colour))) / 3 for colour in colours)
            self.assertGreater(sign * (paper - ink), 180)

    def test_a_file_name_stays_text(self):
        path = self.folder / "<img src=x onerror='document.title=1'> &amp; données.txt"
        path.write_text("1 2")
        self.open("2", "--file", path)
        self.assertIn(path.name, self.browser.each("header p")[0])
        self.assertEqual(self.browser.each("img"), [])


if __name__ == "__main__":
    if not CHROMIUM:
        print("Skipped: Chromium is not installed")
        sys.exit(SKIPPED)
    unittest.main()
