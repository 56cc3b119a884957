"""Nothing that a solver or its surroundings do breaks a command."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import page_faults
import pytest
from sudoku_kata.cases import CASES
from sudoku_kata.cases.harness.limits import FILE_LIMIT_MB

CASE = CASES["one-screen"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

thorough = pytest.mark.thorough
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a shell")


def solve_with(kata, solver, limit):
    return kata("solve", CASE.name, "--solver", solver, "--time-limit", limit, "--format", "line")


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("import os; os._exit(0)", "wrong answer: its process died"),
        ("while True: pass", "gave up after 0.2 s"),
        pytest.param("while True: sum(range(10**12))", "gave up after 0.2 s", marks=thorough),
    ],
)
def test_a_solver_that_dies_or_hangs(kata, write_solver, line, result):
    code, out, err = solve_with(kata, write_solver(line), 0.2)
    assert (code, out.split(". ")[0].strip(), err) == (1, result, "")


@page_faults.on_linux
def test_no_solve_depends_on_its_depth(kata, write_solver, tmp_path):
    path = Path(write_solver("board[:] = answer"))
    path.write_text(path.read_text() + page_faults.NOTING)
    assert solve_with(kata, path, 10).code == 0 and page_faults.no_solve_met_an_edge(tmp_path)


def test_what_a_solver_prints_goes_to_stderr_as_text(kata, write_solver):
    solver = write_solver(r"print('\x1b[31mdebug'); board[:] = answer")
    printed = f"{solver} printed:\n  \\x1b[31mdebug\n"
    assert solve_with(kata, solver, 10) == (0, CASE.answer + "\n", printed)


@thorough
def test_a_flood_of_output_is_cut(kata, write_solver):
    solver = write_solver("board[:] = answer; sys.stdout.buffer.write(b'123456789\\n' * 10**5)")
    err = solve_with(kata, solver, 10).err
    assert err.splitlines()[1:] == ["  123456789"] * 20 + ["  ... and more, which is left out"]


@thorough
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
@pytest.mark.parametrize(
    "line",
    [
        "while True: self.seen[0].append([0] * 100)",
        "while True: self.seen[0].append(bytearray(10**7))",
        "sys.setrecursionlimit(10**9); down = lambda n: down(n + 1); down(0)",
    ],
)
def test_memory_is_capped(kata, write_solver, line):
    out = solve_with(kata, write_solver(line), 60).out
    overflows_c_stack = "down" in line and sys.version_info < (3, 11)
    cause = "its process died" if overflows_c_stack else "it ran out of memory"
    assert out.startswith(f"wrong answer: {cause}")


@thorough
@pytest.mark.skipif(sys.platform != "linux", reason="only there does a child inherit the peak")
def test_a_workers_memory_is_its_own(write_solver):
    solver = write_solver("sum(range(10**7)); [n for n in range(10**6)]; board[:] = answer")
    parent = "import sys; held = b'x' * 10**9; from sudoku_kata.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", parent, "solve", CASE.name, "--solver", solver]
    assert subprocess.run(command, **PIPES).returncode == 0


@thorough
@pytest.mark.parametrize(
    ("names", "environment"),
    [(["select", "signal", "math", "pickle"], {}), (["solution"], {"PYTHONPATH": "."})],
)
def test_files_in_the_working_folder_are_not_run(script, tmp_path, names, environment):
    for name in names:
        (tmp_path / f"{name}.py").write_text("raise SystemExit('not part of the kata')")
    command = [script, "solve", CASE.name, "--solver", "naive", "--format", "line"]
    out = subprocess.check_output(command, cwd=tmp_path, env=os.environ | environment, text=True)
    assert out == CASE.answer + "\n"


@thorough
@posix_only
def test_a_closed_standard_output(script):
    result = subprocess.run(["sh", "-c", '"$0" solve full >&-', script], text=True, **PIPES)
    assert (result.returncode, result.stderr) == (2, "sudoku-kata: standard output is closed\n")


@thorough
@posix_only
@pytest.mark.parametrize(("number", "code"), [(signal.SIGTERM, 143), (signal.SIGINT, 130)])
def test_a_signal_ends_even_a_long_call_in_c(script, write_solver, tmp_path, number, code):
    os.mkfifo(fifo := str(tmp_path / "pid"))
    solver = write_solver(
        f"import os; print(os.getpid(), file=open({fifo!r}, 'w')); sum(range(10**12))"
    )
    with subprocess.Popen(
        [script, "solve", "full", "--solver", solver],
        # A shell's background job ignores SIGINT, and the command would inherit that.
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
        **PIPES,
    ) as process:
        worker = int(Path(fifo).read_text())
        process.send_signal(number)
        assert (process.communicate()[1], process.returncode) == (b"", code)
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


@thorough
def test_a_closed_pipe_ends_quietly(script):
    command = [script, "trace", "leetcode-example", "--limit", "0"]
    with subprocess.Popen(command, **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@thorough
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_file_that_it_writes_is_capped(kata, write_solver):
    solver = write_solver("log = open('log', 'w')\n        while True: log.write('.' * 10**6)")
    assert "File too large" in solve_with(kata, solver, 60).out
    assert Path("log").stat().st_size <= FILE_LIMIT_MB * 2**20


@thorough
@pytest.mark.skipif(sys.platform != "linux", reason="only there is it found outside the group")
@pytest.mark.parametrize("leaves_group", [False, True])
def test_a_process_that_it_starts_ends_with_its_worker(kata, write_solver, tmp_path, leaves_group):
    os.mkfifo(fifo := str(tmp_path / "held"))
    reading_end = os.open(fifo, os.O_RDONLY | os.O_NONBLOCK)
    options = f"stdout=open({fifo!r}, 'w'), start_new_session={leaves_group}"
    start = f"subprocess.Popen(['sleep', '600'], {options})"
    assert (
        solve_with(kata, write_solver(f"import subprocess; {start}; board[:] = answer"), 10).code
        == 0
    )
    assert select.select([reading_end], [], [], 30)[0] and os.read(reading_end, 1) == b""
