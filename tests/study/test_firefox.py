"""A smoke test of the replay page in Firefox. The page drives itself, so no driver is needed."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from sudoku_kata.cases import CASES

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
DRIVER = """<script>
const seen = {};
$("#naive .next").click();
seen.sentence = $("#naive .sentence b").textContent;
for (const id of ["naive", "rules"]) {
  $(`#${id}`).click();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
  seen[id] = $(`#${id} .board`).textContent.replace(/[rc]\\d/g, "");
}
seen.fits = document.documentElement.scrollWidth <= innerWidth;
dump(`seen ${JSON.stringify(seen)}\\n`);
</script>"""

pytestmark = [pytest.mark.browser, pytest.mark.skipif(not FIREFOX, reason="needs Firefox")]


@pytest.mark.parametrize("size", ["1280,800", "390,720"])
def test_both_sides_step_to_the_answer(kata, tmp_path, size):
    kata("replay", "needs-undo")
    with Path("replay.html").open("a") as page:
        page.write(DRIVER)
    (profile := tmp_path / "profile").mkdir()
    (profile / "user.js").write_text('user_pref("browser.dom.window.dump.enabled", true);')
    options = ["--headless", "--offline", "--profile", profile, f"--window-size={size}"]
    url = Path("replay.html").resolve().as_uri()
    command = [FIREFOX, *options, "--screenshot", tmp_path / "page.png", url]
    out = subprocess.check_output(command, text=True, timeout=120)
    answer = CASES["needs-undo"].answer
    assert json.loads(re.search(r"seen (.*)", out)[1]) == {
        "sentence": "solveSudoku calls pos 0, and waits.",
        "naive": answer,
        "rules": answer,
        "fits": True,
    }
