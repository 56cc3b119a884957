"""The replay page's main path in Firefox: make test-browser, with geckodriver on PATH."""

import shutil
from pathlib import Path

import pytest

from sudoku_kata.cases import CASES

pytestmark = pytest.mark.browser

BOARD = "return [...document.querySelectorAll(arguments[0])].map(cell => cell.textContent)"


@pytest.fixture
def firefox(tmp_path):
    from selenium import webdriver

    browser, driver = (
        shutil.which("firefox-esr") or shutil.which("firefox"),
        shutil.which("geckodriver"),
    )
    assert browser and driver, "install Firefox and geckodriver"
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        firefox.set_window_size(1280, 900)
        yield firefox


def test_step_skip_and_race(firefox, kata):
    from selenium.webdriver import ActionChains, Keys
    from selenium.webdriver.support.wait import WebDriverWait

    def find(selector):
        return firefox.find_element("css selector", selector)

    kata("replay", "needs-naked-pair")
    firefox.get(Path("replay.html").resolve().as_uri())
    ActionChains(firefox).send_keys(Keys.RIGHT * 4).perform()
    assert find("#naive .sentence b").text == "pos 0 calls pos 1, and waits."
    assert "solveSudoku" in find("#calls").text and find("#naive .source .now").is_displayed()

    find("#naive .next").send_keys(Keys.SPACE)
    assert find("#naive .counter").text.startswith("step 5 of")
    find("#skip").click()
    assert find("#rules .board .removed").is_displayed()
    assert firefox.execute_script("return document.documentElement.scrollHeight <= innerHeight")

    find("#race .speed option[value='1000']").click()
    find("#race .play").click()
    WebDriverWait(firefox, 60).until(lambda _: find("#naive-score").text.endswith("solved"))
    for side in "#naive", "#rules":
        cells = firefox.execute_script(BOARD, f"{side} .board .cell")
        assert "".join(cells) == CASES["needs-naked-pair"].answer
