PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
KATA := $(BIN)/sudoku-kata
PYTEST := $(BIN)/pytest
INSTALL := $(BIN)/python -I -m pip install --quiet --disable-pip-version-check </dev/null
BENCH := $(PYTEST) -q --benchmark-only --benchmark-min-rounds=3 --benchmark-name=short \
	--benchmark-columns=min,median,rounds --benchmark-time-unit=ms

# Passed through the environment, so that no name or puzzle needs quoting.
export KATA_PUZZLE := $(PUZZLE)
export KATA_SOLUTION := $(SOLUTION)
export KATA_SETS := $(SETS)

.PHONY: help environment run test bench replay plot
.PHONY: staircase clues bench-choices test-thorough test-browser test-install hunt lint clean

help:
	@echo 'make run            solve a puzzle, time naive and rules   [PUZZLE=source]'
	@echo 'make test           run the suite, or judge your solver    [SOLUTION=mine.py]'
	@echo '                    also solve the public sets             [SETS=folder]'
	@echo 'make bench          run the benchmarks       [PUZZLE=file] [SOLUTION=mine.py]'
	@echo '                    with flags for pytest-benchmark        [ARGS=flags]'
	@echo 'make replay         watch both solvers in a browser        [PUZZLE=source]'
	@echo 'make plot           draw their times, in plot.png          [PUZZLE=source]'
	@echo 'make staircase      time each step from a scan to the rules, and draw staircase.png'
	@echo 'make clues          time naive and rules against the number of clues, and draw clues.png'
	@echo 'make bench-choices  time the design choices against their alternatives'
	@echo 'make test-thorough  run the slow tests of the tools'
	@echo 'make test-browser   test the replay page in Chromium, and briefly in Firefox'
	@echo 'make test-install   test the kata alone, a wheel, an install from git, and this set-up'
	@echo 'make hunt           look for boards that stall the rules or the bitboard'
	@echo 'make lint           run ruff and mypy'
	@echo 'make clean          remove the environment and all that was built'
	@echo
	@echo 'Each sets up what it needs in $(VENV). A source is a file, - for piped input,'
	@echo '81 cells, or a name from cases/cases.tsv.'

# Prints the interpreter behind $(PYTHON), which may itself live in the environment that is to go.
FIND_PYTHON := import os, sys; print(os.path.realpath(sys.executable)) \
	if sys.version_info >= (3, 9) else sys.exit("Python 3.9 or later is needed, not %d.%d: \
	try make PYTHON=python3.12" % sys.version_info[:2])

# Built anew unless it was finished, in this very folder, and still has its Python and its pip.
environment:
	@if [ "$$(cat $(VENV)/home 2>/dev/null)" != "$$(pwd -P)" ] \
		|| ! $(BIN)/python -I -c 'import pip' 2>/dev/null; then \
		python=$$($(PYTHON) -c '$(FIND_PYTHON)') && rm -rf $(VENV) && "$$python" -I -m venv $(VENV) \
		&& pwd -P >$(VENV)/home; \
	fi

clean:
	rm -rf $(VENV) build dist *.egg-info .benchmarks .hypothesis .*_cache replay.html plot.png staircase.png clues.png
	find . -name __pycache__ -prune -exec rm -rf {} +

ifeq ($(wildcard sudoku_kata),)
# ---- The kata alone, without the tools

needs-pytest: environment
	$(if $(PUZZLE)$(SOLUTION),$(error PUZZLE and SOLUTION need the tools of a full clone))
	@[ -x $(PYTEST) ] || $(INSTALL) pytest pytest-benchmark

run: needs-pytest
	@$(BIN)/python -c 'import cases, solution_rules; \
		board = cases.to_board(cases.CASES["leetcode-example"].puzzle); \
		solution_rules.Solution().solveSudoku(board); print(cases.marked_grid(cases.to_cells(board)))'
	@$(PYTEST) -q -k 'speed and leetcode-example'

test: needs-pytest
	@$(PYTEST) -q -k 'not mine'

bench: needs-pytest
	@$(BENCH) $(ARGS)

replay plot staircase clues bench-choices test-thorough test-browser test-install hunt lint:
	$(error make $@ needs the tools of a full clone)

else
# ---- With the tools

IN_PARALLEL := $(PYTEST) -q -n auto --maxprocesses 4 --benchmark-disable --ignore tests/benchmarks

# Fails where a plain `pip install .` has put a copy in the way of this clone's files.
RUNS_THIS_CLONE := import os, sudoku_kata; \
	assert os.path.samefile(sudoku_kata.__file__, "sudoku_kata/__init__.py")

# A stamp for each group of extras in pyproject.toml. An editable install needs pip 21.3.
needs-%: environment
	@if [ ! -e $(VENV)/has-$* ] || [ pyproject.toml -nt $(VENV)/has-$* ] \
		|| [ ! -x $(KATA) ] || ! $(BIN)/python -I -c '$(RUNS_THIS_CLONE)' 2>/dev/null; then \
		echo 'Installing the $* tools in $(VENV) ...' >&2 \
		&& $(INSTALL) 'pip>=21.3' && $(INSTALL) --editable '.[kata,$*]' \
		&& $(BIN)/python -I -m compileall -q cases sudoku_kata && touch $(VENV)/has-$* $(VENV)/has-kata; \
	fi

run: needs-plot  # the README goes on to draw
ifeq ($(PUZZLE),-)
	@cat >$(VENV)/stdin && $(KATA) solve --solver rules <$(VENV)/stdin \
		&& echo && $(KATA) compare <$(VENV)/stdin
else
	@puzzle=$${KATA_PUZZLE:-leetcode-example} && $(KATA) solve --solver rules "$$puzzle" \
		&& echo && $(KATA) compare "$$puzzle"
endif

ifeq ($(SOLUTION),)
test: needs-test
	@$(IN_PARALLEL) test_solution.py tests \
		--deselect test_solution.py::test_mine --deselect test_solution.py::test_speed
else
test: needs-kata
	@$(KATA) judge "$$KATA_SOLUTION"
endif

ifeq ($(PUZZLE)$(SOLUTION),)
bench: needs-kata
	@$(BENCH) $(ARGS)
else
bench: needs-test
	@$(BENCH) tests/benchmarks/test_your_own.py $(ARGS)
endif

replay: needs-kata
	@$(KATA) replay "$${KATA_PUZZLE:-leetcode-example}"

plot: needs-plot
	@$(KATA) compare --plot plot.png "$${KATA_PUZZLE:-built-in}"

staircase: needs-plot
	@PYTHONPATH=tests $(BIN)/python tests/benchmarks/staircase.py staircase.png

clues: needs-plot
	@$(BIN)/python tests/benchmarks/clues.py clues.png

bench-choices: needs-test
	@$(BENCH) tests/benchmarks/test_design_choices.py $(ARGS)

test-thorough: needs-test needs-plot
	@$(IN_PARALLEL) -m thorough tests

test-browser: needs-test needs-browser
	@$(IN_PARALLEL) -m browser tests

test-install: needs-test
	@$(IN_PARALLEL) -m install tests

hunt: needs-kata
	@$(BIN)/python tests/hunt_stalls.py

lint: needs-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

endif
