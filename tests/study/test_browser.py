"""The replay page in Chromium: make test-browser. CHROMIUM names a browser that is not on PATH."""

import os
import re
import shutil
from pathlib import Path

import pytest
from sudoku_kata.cases import CASES, to_board
from sudoku_kata.cases.harness.worker import Worker

pytestmark = pytest.mark.browser

LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 720}
SMALL_PHONE, SIDEWAYS = {"width": 320, "height": 640}, {"width": 844, "height": 390}
LOW_LAPTOP = {"width": 1366, "height": 650}
ROOT = Path(__file__).parents[2]
LEARNERS = ROOT / "tests/learners"
FUNCTION_MARKED = """() => {
    let line = document.querySelector("#rules .now");
    while (line && !line.textContent.includes("def ")) line = line.previousSibling;
    return line?.textContent.trim().split("(")[0];
}"""
both_sizes = pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
PAGES = {}  # of these puzzles, which many tests open and which take seconds to record
KEPT = [("leetcode-example",), ("inkala-2012",), ("guess-4",), ("two-solutions",)]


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
    page, errors, requests = browser.new_page(viewport=LAPTOP), [], []
    page.on("console", lambda message: errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))

    def open_page(*source, stdin=""):
        if source in PAGES:
            Path("replay.html").write_bytes(PAGES[source])
        else:
            kata("replay", *source, stdin=stdin)
        if source[:1] in KEPT and "mine.py" not in source:
            PAGES[source] = Path("replay.html").read_bytes()
        page.goto(Path("replay.html").resolve().as_uri())
        return page

    yield open_page
    assert (errors, set(requests)) == ([], {page.url})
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


def sentence(page, side):
    return page.text_content(f"#{side} .sentence").strip()


def marked_line(page, side):
    return page.text_content(f"#{side} .source .now").strip()


def is_in_sight(page, selector):
    """All of it is on the screen, and no box has cut any of it off."""
    return page.eval_on_selector(
        selector,
        """element => new Promise(resolve => new IntersectionObserver(([entry]) => resolve(
            entry.intersectionRatio > 0.99 && element.scrollHeight <= element.clientHeight + 1
        )).observe(element))""",
    )


def test_stepping_forward_and_back(open_page):
    page = open_page("leetcode-example")
    seen = []
    for _ in range(6):
        seen.append(page.inner_html("#naive .board") + page.inner_text("#naive .sentence"))
        page.click("#naive .next")
    assert sentence(page, "naive") == "pos 3, r1c4 cannot take 1: r1c3 holds it."
    assert (positions(page, "naive", ".current"), positions(page, "naive", ".clash")) == ([3], [2])
    assert "isValid" in page.inner_text("#naive .source .now") and position(page, "rules") == 0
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
    assert page.locator("#rules .board .removed").all_inner_texts() == list("27727")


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
    page = open_page("leetcode-slow", "--time-limit", 60)
    assert "stops at its cap, after 150,000 steps" in page.inner_text("#naive .notice")
    scrub(page, "race")
    assert page.inner_text("#naive-score").endswith("cut short")
    assert board(page, "rules") == CASES["leetcode-slow"].answer
    cut, finished = (page.locator(f"#{side}-lane progress") for side in ("naive", "rules"))
    assert cut.bounding_box()["width"] < 0.8 * finished.bounding_box()["width"]
    assert Path("replay.html").stat().st_size < 3_000_000


def test_two_capped_runs_make_a_small_page(open_page):
    page = open_page("trap-13", "--time-limit", 60)
    page.press("#race", "End")
    for side in "naive", "rules":
        assert sentence(page, side).endswith("The recording is cut short here.")
    assert Path("replay.html").stat().st_size < 3_000_000


def test_a_name_stays_text_and_a_phone_needs_no_sideways_scrolling(open_page):
    name = "</script><img src=a onerror=alert()> <!-- /* insert recording */"
    page = open_page(stdin="\n".join([name, *map("".join, to_board(CASES["guess-4"].puzzle))]))
    page.set_viewport_size(SMALL_PHONE)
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


@pytest.mark.parametrize(
    "screen",
    [LAPTOP, LOW_LAPTOP, PHONE, SMALL_PHONE, SIDEWAYS],
    ids=lambda size: str(size["width"]),
)
@pytest.mark.parametrize("side", ["naive", "rules"])
def test_the_lesson_fits_one_screen_and_the_buttons_keep_still(open_page, screen, side):
    page = open_page("guess-4")
    page.set_viewport_size(screen)
    if screen["width"] < 1000:
        page.click(f"#{side}-tab")
    lengths = page.evaluate("recording.right.steps.map(step => (step.what + step.why).length)")
    longest = lengths.index(max(lengths)) + 1
    controls = page.locator(f"#{side} .controls :is(button, input):visible")
    places = [control.bounding_box() for control in controls.all()]
    for step in 1, longest, None:
        scrub(page, side, step)
        for part in ".board", ".sentence", ".controls", ".source .now":
            assert is_in_sight(page, f"#{side} {part}"), (step, part)
        assert [control.bounding_box() for control in controls.all()] == places
    grid = page.locator(f"#{side} .board").bounding_box()
    assert screen == SIDEWAYS or all(place["y"] >= grid["y"] + grid["height"] for place in places)


def test_a_small_phone_cuts_no_source_off_and_the_keyboard_scrolls_it(open_page):
    page = open_page("leetcode-example")
    page.set_viewport_size(SMALL_PHONE)
    page.click("#naive-tab")
    source = page.locator("#naive .source")
    assert source.evaluate("box => box.scrollWidth === box.clientWidth")
    source.focus()
    page.keyboard.press("PageDown")
    page.wait_for_function("box => box.scrollTop > 0", arg=source.element_handle())


def test_a_phone_shows_one_side_or_the_race_with_both_boards(open_page):
    page = open_page("leetcode-example")
    page.set_viewport_size(PHONE)
    page.reload()
    assert page.is_visible("#naive") and page.is_hidden("#rules") and page.is_hidden("#race")
    page.click("#race-tab")
    for part in "#race", "#naive .board", "#rules .board":
        assert is_in_sight(page, part)


def test_the_race_steps_back_into_a_side_that_had_ended(open_page):
    page = open_page("leetcode-example")
    scrub(page, "race", 52)
    for score in "51 digits: solved", "50 of 51 digits":
        page.click("#race .back")
        assert page.inner_text("#rules-score") == score


def test_a_race_with_no_digit_to_write(open_page):
    page = open_page("full")
    page.click("#race .next")
    assert page.inner_text("#naive-score") == page.inner_text("#rules-score") == "0 digits: solved"


def test_the_slider_and_the_board_agree_after_the_back_button(open_page):
    page = open_page("leetcode-example")
    scrub(page, "naive", 500)
    page.goto("about:blank")
    page.go_back()
    assert page.inner_text("#naive .counter").startswith(f"step {position(page, 'naive')} of")


def test_the_first_keys_step_the_recursion(open_page):
    page = open_page("leetcode-example")
    page.keyboard.press("ArrowRight")
    assert (position(page, "naive"), position(page, "rules")) == (1, 0)


def test_space_presses_a_focused_button(open_page):
    page = open_page("leetcode-example")
    page.focus("#naive .next")
    page.keyboard.press("Space")
    assert (position(page, "naive"), page.inner_text("#naive .play")) == (1, "Play")


def calls(page):
    return [" ".join(row.split()) for row in page.locator("#calls tbody tr").all_inner_texts()]


def step_until(page, words):
    while words not in sentence(page, "naive"):
        page.keyboard.press("ArrowRight")


def test_the_waiting_calls_and_what_each_will_do(open_page):
    page = open_page("needs-undo")
    step_until(page, "pos 7 calls pos 8")
    assert marked_line(page, "naive") == "if self.helper(board, pos + 1):"
    step_until(page, "pos 11 calls pos 12")
    assert marked_line(page, "naive") == "return self.helper(board, pos + 1)"
    assert calls(page) == [
        "pos 12 r2c4 ◂ running",
        "pos 8–11 4 clues return False",
        "pos 7 r1c8 6 undo, try 7",
        "pos 4–6 3 clues return False",
        "pos 3 r1c4 1 undo, try 2",
        "pos 0–2 3 clues return False",
        "solveSudoku say: no solution",
    ]


def test_a_return_says_who_gets_the_answer_and_true_passes_up(open_page):
    page = open_page("needs-undo")
    for what, why, line in (
        ("pos 12 returns False to pos 11.", "r2c4 has no digit left to try.", "return False"),
        (
            "pos 8 returns False to pos 7.",
            "pos 7 will undo its 6, and try 7.",
            "return self",
        ),
        ("pos 81 returns True to pos 80.", "will return True too.", "return True"),
        ("pos 26 returns True to pos 25.", "pos 25 will keep its 6", "return self"),
        ("pos 0 returns True to solveSudoku.", "Solved", "return self"),
    ):
        step_until(page, what)
        assert why in sentence(page, "naive") and marked_line(page, "naive").startswith(line)
        assert ("False" in page.inner_text("#calls")) == ("False" in what)


def test_a_refused_digit_and_an_undone_one_look_different(open_page):
    page = open_page("needs-undo")
    step_until(page, "cannot take 1")
    assert (positions(page, "naive", ".refused"), positions(page, "naive", ".undone")) == ([7], [])
    step_until(page, "undoes its 6")
    assert (positions(page, "naive", ".refused"), positions(page, "naive", ".undone")) == ([], [7])


def test_skipping_singles_stops_at_all_else_and_shows_its_source(open_page):
    page, seen = open_page("guess-4"), {}
    while "Solved" not in sentence(page, "rules"):
        kind = page.inner_text("#rules .sentence span").split(":")[0]
        seen[kind] = page.evaluate(FUNCTION_MARKED)
        if kind in ("guess", "last try"):
            assert marked_line(page, "rules").startswith("guess = Place(")
            assert page.locator("#rules .board .current.guessed").count() == 1
        if kind == "dead end":
            assert positions(page, "rules", ".clash")
            guesses = positions(page, "rules", ".guessed")
            page.click("#skip")
            assert "back_up" in marked_line(page, "rules")
            taken_back = positions(page, "rules", ".current")
            assert sorted(positions(page, "rules", ".guessed") + taken_back) == guesses
        page.click("#skip")
    assert seen["guess"] == seen["last try"] == "def helper"
    assert seen["dead end"] == "def meets_dead_end"
    assert "dead end" in page.inner_text("#rules .legend li:has(.clash)")
    assert is_in_sight(page, "#rules .legend")
    assert seen["naked pair"] == "def naked_pair"
    assert not {"naked single", "hidden single"} & seen.keys()
    assert board(page, "rules") == CASES["guess-4"].answer


def test_one_digit_and_no_solution_are_put_into_words(open_page):
    page = open_page("one-blank")
    scrub(page, "race")
    assert page.inner_text("#rules-score") == "1 digit: solved"
    page = open_page("dead-end")
    page.press("#race", "End")
    assert sentence(page, "rules").endswith("The puzzle has no solution.")


def test_a_step_is_announced_but_not_while_playing(open_page):
    page = open_page("leetcode-example")
    status = page.get_by_role("status")
    page.click("#rules .next")
    first = f"step 1 of 51. {sentence(page, 'rules')}"
    assert status.text_content() == first
    page.click("#naive .play")
    page.wait_for_function("document.querySelector('#naive .scrubber').value > 1")
    assert status.text_content() == first
    page.click("#naive .play")
    assert status.text_content().endswith(sentence(page, "naive"))


def test_a_learners_right_run(open_page):
    page = open_page("leetcode-example", "--solver", LEARNERS / "right_sets.py")
    assert page.inner_text("#naive-label") == "right_sets.py"
    assert page.inner_text("#naive h2").startswith("right_sets.py")
    scrub(page, "race")
    assert page.inner_text("#naive-score") == "4,208 digits: solved"
    assert page.inner_text("#on-trial") == "filled: 51" and page.is_hidden("#naive .notice")
    assert board(page, "naive") == CASES["leetcode-example"].answer


def test_a_learners_run_that_is_out_of_time(open_page, write_solver):
    page = open_page("one-blank", "--solver", write_solver("while True: pass"), "--time-limit", 1)
    assert "stops at the time limit" in page.inner_text("#naive .notice")
    assert page.inner_text("#naive-score") == "0 digits: out of time"


def test_a_long_odd_file_stays_text_and_scrolls_in_its_own_box(open_page, write_solver):
    markup = "</script><img src=a onerror=alert()>"
    lines = [
        "board[0][0] = '9'",
        *[f"# {markup * 4}"] * 300,
        "board[0][2] = None",
        "board[0][1] = '.'",
        f"raise KeyError('{markup}')",
    ]
    solver = write_solver("\n        ".join(lines), "<i>.py")
    page = open_page("leetcode-example", "--solver", solver)
    assert page.inner_text("#naive-label") == "<i>.py"
    assert markup in page.inner_text("#naive .notice") and markup in page.inner_text("#naive pre")
    for expected in (
        "line 6, r1c1 takes 9 in place of its clue, 5.",
        "line 307, r1c3 takes something that is no digit.",
        "line 308, r1c2 gives up its clue, 3: it is blank again.",
    ):
        page.click("#naive .next")
        assert sentence(page, "naive").startswith(expected)
        assert is_in_sight(page, "#naive .source .now") and page.evaluate("scrollY") == 0
    assert positions(page, "naive", ".clash") == [0, 1]


def test_a_learners_real_frames(open_page):
    page = open_page("needs-undo", "--solver", LEARNERS / "drops_a_return.py")
    page.keyboard.press("ArrowRight")
    assert calls(page) == [
        "helper(board, pos=3), line 13 r1c4 1 ◂ running",
        *[f"helper(board, pos={pos}), line 10 returns False" for pos in (2, 1, 0)],
        "solveSudoku(board), line 3 returns None",
    ]


def test_the_digits_on_trial_are_those_on_the_board(open_page):
    page = open_page("every-unit", "--solver", LEARNERS / "drops_a_return.py")
    for _ in range(120):
        page.keyboard.press("ArrowRight")
        on_trial = int(page.inner_text("#on-trial").split()[-1])
        assert on_trial == len(positions(page, "naive", ".trial")) <= 12


def test_an_error_has_its_button_its_line_and_its_calls(open_page):
    page = open_page("every-unit", "--solver", LEARNERS / "true_division.py")
    page.click("#naive .fault")
    assert "if board[3*(r/3)" in page.inner_text("#naive .mend")
    assert calls(page)[0] == "ok(board, r=0, c=0, d='1'), line 22 ◂ running"
    assert calls(page)[1].endswith("ends by the error")


def test_a_search_off_the_board_is_not_shown_as_one(open_page):
    page = open_page("needs-undo", "--solver", LEARNERS / "writes_on_success.py")
    assert "does not show on the board" in page.inner_text("#naive .notice")
    page.keyboard.press("ArrowRight")
    assert board(page, "naive") == CASES["needs-undo"].answer
    assert page.inner_text("#naive-score") == "digits unknown: solved"


def test_a_refuted_digit_is_shown_as_tried_and_is_no_candidate(open_page):
    page = open_page("inkala-2012")
    scrub(page, "rules", 28)
    assert sentence(page, "rules").startswith("r3c3 is not 4")
    assert page.locator("#rules .board .current .tried").all_inner_texts() == ["4"]
    scrub(page, "rules", 79)
    guess, candidates, failed = re.fullmatch(
        r"r\dc\d = (\d) guess: its candidates are (.*), now that (\d) failed",
        sentence(page, "rules"),
    ).groups()
    assert candidates.startswith(guess) and failed < guess


def test_an_error_in_a_rule_has_a_step_of_its_own(open_page, monkeypatch):
    text = (ROOT / "solution_rules.py").read_text()
    Path("edited.py").write_text(text.replace("    with_two = [", "    1 / 0\n    with_two = ["))
    start = Worker.start

    def start_edited(worker):
        name, worker.name = worker.name, worker.name.replace("rules", "edited.py")
        start(worker)
        worker.solver = worker.solver._replace(name=name)

    monkeypatch.setattr(Worker, "start", start_edited)
    page = open_page("needs-naked-pair")
    page.click("#rules .fault")
    assert marked_line(page, "rules") == "1 / 0" and "raises it" in sentence(page, "rules")
    page.click("#rules .back")
    assert "single" in sentence(page, "rules") and "wrong" not in sentence(page, "rules")


def test_pencil_marks_can_be_read_on_a_low_laptop(open_page):
    page = open_page("needs-naked-pair")
    page.set_viewport_size(LOW_LAPTOP)
    size = "mark => parseFloat(getComputedStyle(mark).fontSize)"
    assert page.locator("#rules .marks span").first.evaluate(size) >= 11


def panel_on(page, screen, name):
    page.set_viewport_size(screen)
    if screen["width"] < 1000:
        page.click(f"#{name}-tab")


@both_sizes
@pytest.mark.parametrize("panel", ["naive", "rules", "race"])
def test_several_solutions_are_told(open_page, screen, panel):
    page = open_page("two-solutions")
    panel_on(page, screen, panel)
    assert "several solutions" in page.locator(".notice:visible").first.inner_text()


@pytest.mark.parametrize(
    "screen", [LAPTOP, LOW_LAPTOP, PHONE, SIDEWAYS], ids=lambda size: size["width"]
)
@pytest.mark.parametrize(
    ("puzzle", "file", "lines"),
    [
        ("leetcode-example", "learners/wrong_box_corner.py", ["22"]),
        ("leetcode-example", "slips/three_slips.py", ["12", "17", ""]),
    ],
)
def test_each_click_shows_the_fault_and_a_line_to_mend(open_page, screen, puzzle, file, lines):
    page = open_page(puzzle, "--solver", ROOT / "tests" / file)
    page.set_viewport_size(screen)
    assert [line.get_attribute("data-number") for line in page.locator(".mend").all()] == lines
    for line in lines:
        page.click("#naive .fault")
        for part in ".board", ".notice li", f"[data-number='{line}']":
            assert is_in_sight(page, f"#naive {part}"), part
    assert page.locator("#naive .source .now").count() == 0 and position(page, "naive") > 0
    text = (ROOT / "tests" / file).read_text().rstrip()
    assert page.locator("#naive .source div:not(.gap)").count() == len(text.split("\n"))


@both_sizes
def test_a_missing_line_is_a_gap_and_the_notices_cell_is_marked(open_page, screen):
    page = open_page("needs-undo", "--solver", LEARNERS / "no_undo.py")
    page.set_viewport_size(screen)
    page.click("#naive .fault")
    assert page.locator(".mend").count() == 1 and is_in_sight(page, "[data-number='13'] + .gap")
    assert page.text_content(".gap .indent") == page.text_content(
        "#naive [data-number='12'] .indent"
    )
    assert "fits in r2c4" in page.inner_text("#naive .notice")
    assert positions(page, "naive", ".named") == [12]


@both_sizes
@pytest.mark.parametrize(
    ("line", "marked", "cell"),
    [("pass", "def solveSudoku", 0), ("board[0][0] = 5 + 0j", "board[0][0] =", 0)],
)
def test_with_no_line_to_mend_the_steps_own_is_marked(
    open_page, write_solver, monkeypatch, screen, line, marked, cell
):
    monkeypatch.setattr("sudoku_kata.judge.diagnosis.find_edits", lambda *_: None)
    page = open_page("one-screen", "--solver", write_solver(line))
    page.set_viewport_size(screen)
    page.click("#naive .fault")
    assert marked_line(page, "naive").startswith(marked) and is_in_sight(page, "#naive .now")
    assert positions(page, "naive", ".named") == [cell]


@pytest.mark.parametrize("screen", [LAPTOP, {"width": 1024, "height": 768}], ids=["1280", "1024"])
def test_the_notice_leaves_room_for_the_waiting_calls(open_page, screen):
    page = open_page("needs-undo", "--solver", LEARNERS / "no_undo.py")
    page.set_viewport_size(screen)
    scrub(page, "naive")
    assert page.locator("#calls").bounding_box()["height"] > 70
    assert is_in_sight(page, "#naive .notice") and is_in_sight(page, "#naive .legend")


def test_digits_that_failed_calls_never_erased_end_as_left_behind(open_page):
    page = open_page("needs-undo", "--solver", LEARNERS / "no_undo.py")
    scrub(page, "naive")
    assert page.inner_text("#left-behind") == "left behind: 2"


def test_a_digit_is_passed_over_at_its_last_chance_and_missing_lines_are_counted(open_page):
    page = open_page("leetcode-example", "--solver", ROOT / "tests/slips/sets_never_undone.py")
    page.click("#naive .fault")
    assert "r1c3 gives up" in sentence(page, "naive")
    assert "3 lines are missing" in page.inner_text(".gap")


def test_a_fault_before_the_first_step_has_its_button(open_page):
    page = open_page("every-unit", "--solver", LEARNERS / "not_started.py")
    assert "It never wrote a digit" in page.inner_text("#naive .notice")
    assert page.inner_text("#naive-score") == "0 digits: wrong" and page.is_visible("#naive .fault")


def test_the_fault_is_not_the_raise_that_reports_it(open_page):
    text = (ROOT / "solution.py").read_text()
    Path("mine.py").write_text(text.replace("col - col % 3", "col // 3"))
    page = open_page("leetcode-example", "--solver", "mine.py")
    page.click("#naive .fault")
    assert "raises" not in sentence(page, "naive") and "col // 3" in page.inner_text(".mend")


def test_the_notice_is_a_list_with_code_and_says_why_no_line_is_named(open_page, write_solver):
    page = open_page("undo", "--solver", write_solver("rows = xrange(9) and absent"))
    verdict, search = page.locator("#naive .notice li").all_inner_texts()
    assert verdict.startswith("Wrong") and "`" not in verdict and "No edit was found" in search
    assert page.locator("#naive .notice code").first.inner_text().startswith("rows = ")


@both_sizes
@pytest.mark.parametrize("solver", [LEARNERS / "plain_function.py", "sets"], ids=["plain", "sets"])
def test_each_waiting_call_says_what_it_does_next(open_page, screen, solver):
    page = open_page("needs-undo", "--solver", solver)
    page.set_viewport_size(screen)
    assert page.locator("#calls th").all_inner_texts() == ["call", "cell", "does next"]
    scrub(page, "naive", 2)
    assert calls(page)[0].endswith("r1c8 6 ◂ running")
    assert calls(page)[1].endswith("r1c4 1 erases 1, writes 6")
    scrub(page, "naive")
    assert calls(page)[1].endswith("r2c4 1 returns True")


def test_a_call_that_gives_up_and_one_that_was_not_recorded_to_its_end(open_page, monkeypatch):
    monkeypatch.setattr("sudoku_kata.study.replay.MOST_STEPS", 20)
    page = open_page("every-unit", "--solver", "sets")
    seen = set()
    for step in range(1, 21):
        scrub(page, "naive", step)
        seen |= {re.sub(r".*(erases )\d|.*(?=not)", r"\1", row) for row in calls(page)}
    assert {"erases , returns False", "not recorded"} <= seen


@pytest.mark.parametrize("solver", ["naive", "fewest"])
def test_the_table_of_calls_is_never_cut_off(open_page, solver):
    page = open_page("leetcode-example", "--solver", solver)
    scrub(page, "race", 40)
    for width, height in (1024, 768), (1100, 900), (1920, 1080), (320, 640):
        page.set_viewport_size({"width": width, "height": height})
        if width < 1000:
            page.click("#naive-tab")
        assert page.locator("#calls").evaluate("box => box.scrollWidth <= box.clientWidth"), width


def playing(page):
    return [p for p in ("race", "naive", "rules") if page.text_content(f"#{p} .play") == "Pause"]


@both_sizes
def test_a_click_on_a_board_leaves_the_keys_with_the_race(open_page, screen):
    page = open_page("leetcode-example")
    panel_on(page, screen, "race")
    page.click("#race .play")
    page.click("#rules .board")
    assert playing(page) == ["race"] and is_in_sight(page, "#race .play")
    for expected in [], ["race"]:
        page.keyboard.press("Space")
        assert playing(page) == expected
    page.keyboard.press("+")
    assert (page.input_value("#race .speed"), page.input_value("#rules .speed")) == ("100", "3")


def test_one_thing_plays_at_a_time(open_page):
    page = open_page("leetcode-example")
    for panel in "naive", "rules", "race", "naive":
        page.click(f"#{panel} .play")
        assert playing(page) == [panel]
    page.click("#rules .back")
    assert playing(page) == []


@both_sizes
def test_a_step_back_on_a_finished_side_does_not_throw_the_other_back(open_page, screen):
    page = open_page("leetcode-example")
    panel_on(page, screen, "race")
    scrub(page, "race", 2000)
    panel_on(page, screen, "rules")
    page.click("#rules .back")
    panel_on(page, screen, "race")
    page.click("#race .next")
    assert page.inner_text("#naive-score") == "2,001 of 4,208 digits"


@both_sizes
def test_a_chain_of_back_ups_and_the_solved_board(open_page, screen):
    page = open_page("inkala-2012")
    panel_on(page, screen, "rules")
    for step, has_run_out in (149, True), (150, True), (151, True), (152, False):
        scrub(page, "rules", step)
        assert ("has run out of candidates" in sentence(page, "rules")) == has_run_out, step
    assert "open guesses" in page.text_content("#guesses")
    scrub(page, "rules")
    assert page.text_content("#guesses") == "" and positions(page, "rules", ".guessed") == []


@both_sizes
def test_a_hidden_pairs_digits_stand_out(open_page, screen):
    page = open_page("norvig-impossible", "--time-limit", 0.5)
    panel_on(page, screen, "rules")
    page.click("#rules .next")
    assert page.locator("#rules .board .kept").all_inner_texts() == list("1515")


@pytest.mark.parametrize("side", ["naive", "rules"])
def test_the_race_takes_back_a_side_that_finished_alone(open_page, side):
    page = open_page("leetcode-example")
    scrub(page, side)
    assert page.inner_text("#race .counter") == "sides apart"
    page.click("#race .next")
    assert page.inner_text("#race .counter") == "digit 1 of 4,208"
    assert page.locator(".score").all_inner_texts() == ["1 of 4,208 digits", "1 of 51 digits"]


def test_the_race_goes_on_from_the_side_that_was_moved(open_page):
    page = open_page("leetcode-example")
    scrub(page, "rules", 20)
    page.click("#race .next")
    assert page.locator(".score").all_inner_texts() == ["21 of 4,208 digits", "21 of 51 digits"]


def test_a_side_that_a_phone_hides_stops_playing(open_page):
    page = open_page("leetcode-example")
    page.set_viewport_size(PHONE)
    page.click("#naive .play")
    page.click("#rules-tab")
    assert page.locator(".play").all_text_contents() == ["Play"] * 3


def test_space_plays_after_a_click_on_a_button(open_page):
    page = open_page("leetcode-example")
    page.click("#rules .back")
    page.keyboard.press("Space")
    assert page.inner_text("#rules .play") == "Pause"
    page.keyboard.press("Space")
    assert page.inner_text("#rules .play") == "Play"
