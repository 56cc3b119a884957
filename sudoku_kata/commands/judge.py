"""`sudoku-kata judge`: a verdict for each file, told in full, in a table, or as data."""

from __future__ import annotations

import json
import os
from argparse import Namespace
from pathlib import Path

from sudoku_kata import InputError
from sudoku_kata.boards import HARD, Puzzle
from sudoku_kata.cases import Case
from sudoku_kata.display import findings
from sudoku_kata.display.exports import print_rows
from sudoku_kata.display.tables import Column, show_table
from sudoku_kata.display.terminal import progress, say, warn
from sudoku_kata.running import jobs
from sudoku_kata.running.loading import BUILT_IN, read
from sudoku_kata.running.mending.patches import patch_of
from sudoku_kata.running.results import Ending, Run
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.judging import Failure, Judgement, Ruling, is_slow, judge
from sudoku_kata.words import duration, listing, printable

STYLES = {Ruling.PASS: "green", Ruling.SLOW: "yellow", Ruling.WRONG: "red", Ruling.BROKEN: "red"}
CLASS_COLUMNS = [
    Column("file", is_text=True, unwrapped_share=0.6),  # so that a path can be copied
    Column("verdict", is_text=True),
    Column("message", is_text=True),
]
ADVICE_IN_READING_ORDER = (
    "It fills the blanks in reading order. Read variants/fewest.py next: it fills the cell with"
    " the fewest candidates first."
)
ADVICE = (
    "To see if its calls are too many or too dear, use sudoku-kata compare --all --solver FILE."
)


def files_in(path: str) -> list[str]:
    if not os.path.exists(path):
        raise InputError(f"{path}: no such file or folder")
    if not os.path.isdir(path):
        return [os.path.join(".", path) if path in BUILT_IN else path]
    for notebook in visible_files(path, "*.ipynb"):
        warn(f"{notebook}: not judged, since it is a notebook")
    if not (files := visible_files(path, "*.py")):
        raise InputError(f"{path}: this folder holds no .py file")
    return files


def visible_files(folder: str, pattern: str) -> list[str]:
    files = []
    for path in sorted(Path(folder).rglob(pattern)):
        is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.is_file() and not is_hidden:
            files.append(str(path))
    return files


def time_text(run: Run) -> str:
    if run.is_over and run.ending is not Ending.SOLVED:
        return "wrong"
    return duration(run.seconds) if run.is_over else f"over {run.seconds:g} s"


def message_of(file: str, judgement: Judgement) -> str:
    runs = judgement.hard_runs
    if judgement.error:
        return str(judgement.error).removeprefix(file).lstrip(":, ")
    if judgement.failure:
        case, run, finding = judgement.failure
        message = f"on {case.name}, {findings.in_one_line(run, finding)}"
        if not judgement.mend:
            return message
        return f"{message.rstrip('.')}. {findings.mend_in_one_line(file, judgement.mend)}"
    if judgement.ruling is Ruling.PASS:
        times = listing(f"{time_text(run)} on {case.name}" for case, run in runs.items())
        return f"right on every board; it took {times}"
    case = next(case for case in runs if is_slow(runs[case]))
    too_much = f"{case.name} is too much for it ({time_text(runs[case])})"
    advice = ADVICE_IN_READING_ORDER if judgement.in_reading_order else ADVICE
    return f"right on every board that it finished, but {too_much}. {advice}"


def lines_to_append(judgement: Judgement) -> str:
    return judgement.error.lines_to_append if judgement.error else ""


def fix_of(file: str, judgement: Judgement) -> str | None:
    return patch_of(read(file), judgement.mend) if judgement.mend else None


def show_failure(file: str, failure: Failure, judgement: Judgement, shows_fix: bool) -> None:
    case, run, finding = failure
    say(f"{file}: wrong. On {case.name}, {findings.headline(run, finding)}", "red")
    if judgement.mend:
        findings.show_mend(file, judgement.mend)
        if shows_fix:
            findings.show_code(fix_of(file, judgement) or "")
        else:
            say("Try it yourself first: --fix shows the change.", "dim")
    else:
        print()
        say("Within --time-limit, no single small edit was found that makes it right.", hang="")
    findings.show_finding(run, finding)
    has_steps = finding.moment if finding else run.cells != case.puzzle
    if has_steps:
        findings.show_trace_command(file, Puzzle(case.name, case.puzzle), finding)


def show_times(runs: dict[Case, Run], time_limit: float) -> None:
    ours = ["rules", "fewest", "bitboard"]
    rows = [[case.name, time_text(run)] for case, run in runs.items()]
    for solver in ours:
        with Worker(solver, time_limit) as worker:
            for row, case in zip(rows, runs):
                row.append(time_text(worker.run(jobs.solve_warm, case.puzzle, 0)))
    print()
    columns = [Column("", is_text=True), Column("yours"), *map(Column, ours)]
    show_table(columns, rows, spare=[Column("bitboard"), Column("rules")])


def show_one(file: str, judgement: Judgement, args: Namespace) -> None:
    if judgement.failure:
        show_failure(file, judgement.failure, judgement, args.fix)
        return
    message, ruling = message_of(file, judgement), judgement.ruling
    say(f"{file}: {ruling.value}. {message[0].upper()}{message[1:]}", STYLES[ruling])
    if lines := lines_to_append(judgement):
        print(f"\n{findings.APPEND}")
        findings.show_code(lines)
    if judgement.hard_runs:
        show_times(judgement.hard_runs, args.time_limit)


def show_class(judgements: dict[str, Judgement], shows_fixes: bool) -> None:
    rows = [[file, j.ruling.value, message_of(file, j)] for file, j in judgements.items()]
    show_table(CLASS_COLUMNS, [list(map(printable, row)) for row in rows])
    say("Judge one file by itself to see more: the board, or its times beside ours.", "dim")
    for file, judgement in judgements.items():
        if shows_fixes and (fix := fix_of(file, judgement)):
            findings.show_code(fix)


def as_data(file: str, judgement: Judgement) -> dict[str, object]:
    message = message_of(file, judgement)
    if lines := lines_to_append(judgement):
        message += f". {findings.APPEND}\n{lines}"
    line = judgement.mend.line if judgement.mend else None
    return {"file": file, "verdict": judgement.ruling.value, "message": message, "line": line}


def print_json(judgements: dict[str, Judgement]) -> None:
    data = [as_data(file, j) | {"fix": fix_of(file, j)} for file, j in judgements.items()]
    print(json.dumps(data, indent=2))


def print_csv(judgements: dict[str, Judgement]) -> None:
    rows = []
    for file, judgement in judgements.items():
        seconds = {case: run.seconds for case, run in judgement.hard_runs.items() if run.is_over}
        row = as_data(file, judgement) | {"message": message_of(file, judgement)}
        rows.append([*row.values(), *map(seconds.get, HARD)])
    times = [f"seconds_{case.name.replace('-', '_')}" for case in HARD]
    print_rows(["file", "verdict", "message", "line", *times], rows)


def run(args: Namespace) -> int:
    files = list(dict.fromkeys(file for path in args.paths for file in files_in(path)))
    judgements = {}
    for file in files:
        with progress() as tell:
            tell(f"judging {file}")
            judgements[file] = judge(file, args.time_limit, len(files) > 1, tell)
    if args.json:
        print_json(judgements)
    elif args.csv:
        print_csv(judgements)
    elif len(files) > 1:
        show_class(judgements, args.fix)
    else:
        show_one(files[0], judgements[files[0]], args)
    return 0 if all(j.ruling in (Ruling.PASS, Ruling.SLOW) for j in judgements.values()) else 1
