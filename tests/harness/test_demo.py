"""A statement is left out of a load only for what it did in a run."""

import json
from pathlib import Path

import pytest
from sudoku_kata.cases import CASES, to_board
from sudoku_kata.cases.harness import SolverError, limits
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.cases.harness.worker import Worker

GRID = f"grid = {to_board(CASES['one-screen'].puzzle)}"
CALL = "Solution().solveSudoku(grid)"


@pytest.fixture
def with_demo(write_solver):
    """A solver with these lines after it."""

    def write(*lines, solving="board[:] = answer"):
        path = Path(write_solver(solving))
        path.write_text(path.read_text() + "\n".join([GRID, *lines]))
        return Worker(str(path))

    return write


def left_out(worker):
    return [worker.solver.quote(each.lineno) for each in worker.solver.left_out_statements()]


def test_a_file_that_loads_well_stays_whole_until_the_demo_is_dropped(with_demo):
    wanting = "assert '.' not in grid[0]"
    main = "if __name__ == '__main__':", "    import time", f"    {CALL}", f"    {wanting}"
    with with_demo(*main, "TABLE = sorted([2, 1])") as worker:
        worker.stop(), worker.start()
        assert left_out(worker) == []
        worker.drop_demo()
        assert left_out(worker) == [CALL, wanting] and not worker.demo.failure


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["size = input()", "def show(size=size): pass"], "reads input"),
        ([f"{CALL} + 1", "assert '.' not in grid[0]"], "in its demo, it raised TypeError"),
        ([f"os._exit({CALL} or 0)"], "in its demo, its process died"),
    ],
)
def test_what_fails_is_left_out_with_what_then_fails(with_demo, lines, cause):
    worker = with_demo(*lines, "LIMIT = abs(5)")
    worker.start(), worker.stop()
    assert left_out(worker) == lines and cause in worker.demo.failure.cause


@pytest.mark.thorough
def test_after_one_timeout_no_other_call_is_waited_for(with_demo, tmp_path):
    worker = with_demo(CALL, CALL, CALL, solving=f"os.mkdir(r'{tmp_path}/once'); any(repeat(0))")
    worker.loading_limit = 0.3
    worker.start(), worker.stop()
    assert left_out(worker) == [CALL] * 3 and "still running" in worker.demo.failure.cause


def test_a_load_that_fails_leaves_no_process(with_demo):
    worker = with_demo("import no_such_package", CALL)
    for _ in range(2):
        with pytest.raises(SolverError, match="no_such_package is not installed"):
            worker.solve(CASES["full"].puzzle, limits.BOARD_LIMIT)
        assert not worker.process and not worker.demo.left_out


@pytest.mark.thorough
def test_a_demo_that_builds_the_solvers_tables_stays(kata, with_demo):
    main = "TABLE = []", f"def main(): TABLE.append(1); {CALL}", "main()"
    worker = with_demo(*main, solving="board[:] = answer * TABLE[0]")
    assert kata("trace", "one-screen", "--solver", worker.name).code == 0
    with worker:
        worker.drop_demo()
        process = worker.process
        worker.drop_demo()
        assert worker.process is process and left_out(worker) == []


@pytest.mark.parametrize("command", [["judge"], ["trace", "one-screen", "--solver"]])
def test_nothing_is_shown_as_printed_that_the_script_would_not_print(kata, with_demo, command):
    worker = with_demo(CALL, "assert not grid", "print('all is', 'well')", solving="pass")
    _, out, err = kata(*command, worker.name)
    assert "assert not grid" in out + err and "all is well" not in out + err


def test_a_solver_is_not_wrong_for_want_of_what_was_left_out(kata, with_demo):
    worker = with_demo("size = int(input())", solving="board[:size] = answer")
    (result,) = json.loads(kata("judge", worker.name, "--json").out)
    assert result["verdict"] == "broken" and "reads input" in result["message"]


def test_the_text_without_them_keeps_its_lines_and_its_other_statements():
    source = "é = 1; go(\n  é); last = 2\n@go\ndef f():\n  pass\nif __name__ == '__main__': go()"
    text = Solver("", "", source, {}, left_out=frozenset({1, 3, 4})).loaded_text
    assert text == "é = 1; (0\n    ); last = 2\n(0\n\n     )\nif __name__ == '__main__': 0   \n"
