"""The replay page in Chromium: make test-browser. CHROMIUM names a browser that is not on PATH."""

import os
import shutil
from pathlib import Path

import pytest

from sudoku_kata.boards import to_board
from sudoku_kata.catalog import CASES

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    path = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    )
    assert path, "install Chromium, or set CHROMIUM to its path"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def open_page(browser, kata):
    """Whatever a test does, the page must log no error and ask for nothing but itself."""
    page, errors, requests = browser.new_page(), [], []
    page.on("console", lambda message: errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))

    def open_page(*source, stdin=""):
        kata("replay", *source, stdin=stdin)
        page.goto(Path("replay.html").resolve().as_uri())
        return page

    yield open_page
    assert (errors, requests) == ([], [page.url])
    page.close()


def board(page, side):
    read = "cells => cells.map(cell => (!cell.children.length && cell.textContent) || '.').join('')"
    return page.eval_on_selector_all(f"#{side} .board .cell", read)


def positions(page, side, name):
    read = f"cells => cells.flatMap((cell, pos) => cell.matches('{name}') ? [pos] : [])"
    return page.eval_on_selector_all(f"#{side} .board .cell", read)


def position(page, panel):
    return int(page.input_value(f"#{panel} .scrubber"))


def scrub(page, panel, to=None):
    scrubber = page.locator(f"#{panel} .scrubber")
    scrubber.fill(str(to) if to is not None else scrubber.get_attribute("max"))


def test_stepping_forward_and_back(open_page):
    page = open_page("leetcode-example")
    seen = []
    for _ in range(6):
        seen.append(page.inner_html("#naive .board") + page.inner_text("#naive .sentence"))
        page.click("#naive .next")
    assert page.text_content("#naive .sentence") == "pos 3, r1c4 cannot take 1: r1c3 holds it."
    assert (positions(page, "naive", ".current"), positions(page, "naive", ".clash")) == ([3], [2])
    assert "isValid" in page.inner_text("#source .now") and position(page, "rules") == 0
    for earlier in reversed(seen):
        page.click("#naive .back")
        assert page.inner_html("#naive .board") + page.inner_text("#naive .sentence") == earlier


@pytest.mark.parametrize("name", ["leetcode-example", "guess-4", "full"])
def test_scrubbing_to_the_end_gives_the_solution(open_page, name):
    page = open_page(name)
    for side in "naive", "rules":
        scrub(page, side)
        assert board(page, side) == CASES[name].answer
        scrub(page, side, 0)
        assert board(page, side) == CASES[name].puzzle


def test_an_elimination_shows_its_evidence_and_what_it_removes(open_page):
    page = open_page("needs-naked-pair")
    while "naked pair" not in page.inner_text("#rules .sentence"):
        page.press("#rules", "ArrowRight")
    assert page.inner_text("#rules .sentence b") == "r1c7, r9c7 lose 2, 7; r6c7 loses 7"
    assert positions(page, "rules", ".evidence") == [33, 69]
    assert page.locator("#rules .board s").all_inner_texts() == list("27727")


def test_the_race_runs_on_digits_written(open_page):
    page = open_page("leetcode-example")
    scrub(page, "race", 51)
    assert page.inner_text("#rules-score") == "51 digits: solved"
    assert page.inner_text("#naive-score") == "51 of 4,208 digits"
    page.select_option("#race .speed", "10000")
    page.click("#race .play")
    page.wait_for_selector("#naive-score:text('4,208 digits: solved')")
    assert board(page, "naive") == board(page, "rules") == CASES["leetcode-example"].answer


def test_the_keyboard(open_page):
    page = open_page("leetcode-example")
    page.focus("#naive")
    for key, expected in ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1), ("Home", 0):
        page.keyboard.press(key)
        assert position(page, "naive") == expected
    page.keyboard.press("+")
    assert page.input_value("#naive .speed") == "10"
    page.keyboard.press("Space")
    page.wait_for_function("document.querySelector('#naive .scrubber').value > 2")
    page.keyboard.press("Space")
    paused_at = position(page, "naive")
    page.wait_for_timeout(300)
    assert position(page, "naive") == paused_at
    page.keyboard.press("End")
    assert board(page, "naive") == CASES["leetcode-example"].answer


def test_a_capped_run_says_where_it_stops(open_page):
    page = open_page("leetcode-slow")
    assert "stops at its cap, after 150,000 steps" in page.inner_text("#naive .cap")
    scrub(page, "race")
    assert page.inner_text("#naive-score").endswith("cut short")
    assert board(page, "rules") == CASES["leetcode-slow"].answer


def test_a_name_stays_text_and_a_phone_needs_no_sideways_scrolling(open_page):
    name = "</script><img src=a onerror=alert()> <!-- /* insert recording */"
    page = open_page(stdin="\n".join([name, *map("".join, to_board(CASES["guess-4"].puzzle))]))
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.inner_text("#name") == name
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_light_and_dark(open_page):
    page, colours = open_page("full"), []
    background = "getComputedStyle(document.body).backgroundColor"
    for scheme in "light", "dark":
        page.emulate_media(color_scheme=scheme)
        colours.append(page.evaluate(background))
    page.click("#theme")
    assert page.evaluate(background) == colours[0] != colours[1]
