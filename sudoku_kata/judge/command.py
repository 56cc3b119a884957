"""`sudoku-kata judge`: a verdict for each file, told in full, in a table, or as data."""

from __future__ import annotations

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import ExitStack
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any

from sudoku_kata.cases import SOLVER_FILES
from sudoku_kata.cases.harness import InputError
from sudoku_kata.cases.harness.learner_boards import BOARDS
from sudoku_kata.cases.harness.verdict import Judgement, Verdict, judge
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.cases.words import plural
from sudoku_kata.judge import report
from sudoku_kata.judge.edit_search import Mending, find_edits
from sudoku_kata.judge.facts import WATCHING_LIMIT, find_facts
from sudoku_kata.judge.patches import encoding_of, patch_of
from sudoku_kata.output.terminal import console, print_csv, progress, say, show_table, warn
from sudoku_kata.solvers.by_name import worker_for
from sudoku_kata.watching.board_steps import BoardRecorder
from sudoku_kata.watching.recorder import watch

SUMMARY = "judge your own solver, and find the lines to mend"
EXAMPLES = ["judge mine.py", "judge mine.py --fix", "judge class/ --csv"]
TIME_LIMIT_HELP = "for loading a file"
MOST_AT_ONCE = 4  # files: each may use a gigabyte
CSV_COLUMNS = ["file", "verdict", "message", "line", "seconds_leetcode_slow", "passed", "boards"]

Data = dict[str, Any]


def add_options(parser: ArgumentParser) -> None:
    option, export = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    option("sources", nargs="+", metavar="PATH", help="a solver's file, or a folder of them")
    option("--fix", action="store_true", help="also show the changes that mend a wrong file")
    export("--json", action="store_true", help="print verdicts, messages, lines and fixes as JSON")
    export("--csv", action="store_true", help="print a row for each file, with its time")


def files_in(path: str) -> list[str]:
    if not os.path.exists(path):
        raise InputError(f"{path}: no such file or folder")
    if not os.path.isdir(path):
        return [os.path.join(".", path) if path in SOLVER_FILES else path]
    files = visible_files(path)
    solvers = [file for file in files if file.endswith(".py")]
    if others := [file for file in files if file not in solvers]:
        count = plural(len(others), "file")
        warn(f"Only .py files are judged. Left out: {count}, such as {others[0]}")
    if not solvers:
        raise InputError(f"{path}: this folder holds no .py file")
    return solvers


def visible_files(folder: str) -> list[str]:
    files = []
    for path in sorted(Path(folder).rglob("*")):
        parts = path.relative_to(folder).parts
        is_hidden = any(part.startswith(".") or part == "__pycache__" for part in parts)
        if path.is_file() and not is_hidden:
            files.append(str(path))
    return files


def judge_file(worker: Worker, on_screen: bool = False) -> Data:
    file = worker.name
    with progress(on_screen) as tell:
        tell(f"judging {file}")
        judgement = judge(worker)
    wrapper = worker.solver.wrapper if judgement.verdict is not Verdict.BROKEN else ""
    mending = None
    if wrapper and may_be_called_wrongly(worker, judgement):  # then the verdict awaits the search
        mending = search(worker, judgement, on_screen)
        if not mending.edits:
            judgement, mending = blamed_on_the_wrapper(judgement), None
    if on_screen:
        report.show_verdict(file, judgement, wrapper)
    finding = None
    is_cause_known = judgement.has_leftover_state or judgement.run.has_waited
    if judgement.verdict is Verdict.WRONG and not is_cause_known:
        finding = find_facts(worker, judgement.case.puzzle, judgement.case.answer)
        if on_screen:
            report.show_failure(file, judgement, finding)
        mending = mending or search(worker, judgement, on_screen)
        if on_screen:
            report.show_lines(worker.solver, mending)
    result = result_of(file, judgement, report.in_one_line(judgement, finding, mending))
    if wrapper:
        result["message"] += f"\n{report.about_wrapper(judgement)}\n{wrapper}"
    if mending and mending.edits:
        fix = patch_of(worker.solver, mending.edits)
        result.update(line=mending.lines[0], lines=mending.lines, fix=fix)
    return result


def result_of(file: str, judgement: Judgement, message: str) -> Data:
    has_passed = judgement.verdict is Verdict.PASS
    return {
        "file": file,
        "verdict": judgement.verdict.value,
        "message": message,
        "line": None,
        "lines": [],
        "fix": None,
        "passed": judgement.passed,
        "boards": len(BOARDS),
        "passed_over": [case.name for case in judgement.passed_over],
        "seconds_leetcode_slow": judgement.run.seconds if has_passed else None,
        "shares": [share._asdict() for share in judgement.timed.shares if judgement.is_right],
    }


def search(worker: Worker, judgement: Judgement, on_screen: bool) -> Mending:
    with progress(on_screen) as tell:
        tell("trying edits")
        return find_edits(worker, judgement.case.puzzle, judgement.case.answer)


def may_be_called_wrongly(worker: Worker, judgement: Judgement) -> bool:
    """The wrapper is a guess. It shows nothing if the file raises at once, or writes no digit."""
    case, run = judgement.case, judgement.run
    if case is not BOARDS[0] or judgement.has_leftover_state or run.has_waited:
        return False
    if run.has_raised:
        return True
    with worker.muted():
        record = watch(worker, BoardRecorder, case.puzzle, limit=WATCHING_LIMIT)
    return record.counts.get("digits") == 0


def blamed_on_the_wrapper(judgement: Judgement) -> Judgement:
    deed = judgement.run.message if judgement.run.has_raised else "it wrote no digit"
    obstacle = (
        "it has no Solution class, which LeetCode needs, and the judge's guess at one did not work."
        f' On "{judgement.case.name}", {deed}'
    )
    return Judgement(Verdict.BROKEN, obstacle=obstacle)


def judge_class(workers: list[Worker]) -> list[Data]:
    """A file for each core at a time. What they print is not shown."""

    def judge_and_stop(worker: Worker) -> Data:
        try:
            return judge_file(worker)
        except Exception as error:  # one file must not lose the results of the others
            message = f"The judge itself failed on this file: {error!r:.200}"
            return result_of(worker.name, Judgement(Verdict.BROKEN), message)
        finally:
            worker.stop()

    results: list[Data] = []
    with ThreadPool(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool, progress() as tell:
        for result in pool.imap(judge_and_stop, workers):
            results.append(result)
            tell(f"{len(results)} of {len(workers)} judged")
    return results


def show_class(results: list[Data]) -> None:
    rows = [
        [r["file"], r["verdict"], f"{r['passed']}/{r['boards']}", r["message"].partition("\n")[0]]
        for r in results
    ]
    show_table(["file", "verdict", "passed", "message"], rows, ["file", "verdict", "message"])
    counts = Counter(result["verdict"] for result in results)
    tally = ", ".join(f"{counts[verdict.value]:,} {verdict.value}" for verdict in Verdict)
    say(f"{plural(len(results), 'file')}: {tally}.", "bold")
    say("Judge one file by itself to see more.", "dim")


def show_fix(file: str, fix: str) -> None:
    """Into a pipe or a file go the very bytes that `patch` needs."""
    if console().is_terminal:
        report.show_code(fix)
    else:
        print(flush=True)
        sys.stdout.buffer.write(fix.encode(encoding_of(file), errors="replace"))


def run(args: Namespace) -> int:
    files = dict.fromkeys(file for path in args.sources for file in files_in(path))
    workers = [worker_for(file, args.time_limit) for file in files]
    is_data = args.json or args.csv
    if len(workers) > 1:
        results = judge_class(workers)
    else:
        with ExitStack() as stack:
            results = [judge_file(stack.push(workers[0]), on_screen=not is_data)]
    if args.json:
        print(json.dumps(results, indent=2))
    elif args.csv:
        print_csv(results, CSV_COLUMNS)
    else:
        if len(results) > 1:
            show_class(results)
        fixes = {result["file"]: result["fix"] for result in results if result["fix"]}
        if fixes and not args.fix:
            say("Try it yourself first: --fix shows the change.", "dim")
        for file, fix in fixes.items() if args.fix else []:
            show_fix(file, fix)
    return 0 if all(result["verdict"] in ("pass", "slow") for result in results) else 1
