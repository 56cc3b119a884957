PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
KATA := $(BIN)/sudoku-kata
PYTEST := $(BIN)/pytest

# Passed through the environment, so that no name or puzzle needs quoting.
export KATA_PUZZLE := $(PUZZLE)
export KATA_SOLUTION := $(SOLUTION)
export KATA_SETS := $(SETS)

.PHONY: help run replay test test-browser test-install bench hunt lint clean

help:
	@echo 'make run            solve a puzzle and time both solvers   [PUZZLE=source]'
	@echo 'make replay         watch both solvers in a browser        [PUZZLE=source]'
	@echo 'make test           run the suite, or judge your solver    [SOLUTION=mine.py]'
	@echo '                    also solve the public sets             [SETS=folder]'
	@echo 'make bench          run the benchmarks       [PUZZLE=file] [SOLUTION=mine.py]'
	@echo 'make test-browser   test the replay page in Chromium'
	@echo 'make test-install   test a wheel and an install from git'
	@echo 'make hunt           look for boards that stall the rule-first solver'
	@echo 'make lint           run ruff and mypy'
	@echo 'make clean          remove the environment and all that was built'
	@echo
	@echo 'Each sets up what it needs in $(VENV). A source is a file, - for piped input,'
	@echo '81 cells, or a name from cases/cases.tsv.'

$(BIN)/python:
	@$(PYTHON) -m venv $(VENV)

# One stamp for each group of extras in pyproject.toml; "kata" is the package alone.
$(VENV)/has-%: pyproject.toml | $(BIN)/python
	@echo 'Installing the $* tools in $(VENV) ...' >&2
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile \
		--editable '.$(filter-out [kata],[$*])' </dev/null
	@touch $@ $(VENV)/has-kata

run: $(VENV)/has-kata
ifeq ($(PUZZLE),)
	@$(KATA) solve leetcode-example && echo && $(KATA) compare leetcode-example inkala-2012
else ifeq ($(PUZZLE),-)
	@cat >$(VENV)/stdin && $(KATA) solve <$(VENV)/stdin && echo && $(KATA) compare <$(VENV)/stdin
else
	@$(KATA) solve "$$KATA_PUZZLE" && echo && $(KATA) compare "$$KATA_PUZZLE"
endif

replay: $(VENV)/has-kata
	@$(KATA) replay "$${KATA_PUZZLE:-leetcode-example}"

test: $(VENV)/has-test
ifeq ($(SOLUTION),)
	@$(PYTEST) -q
else
	@$(PYTEST) -q -x -rN test_solution.py::test_passes_the_judge
endif

test-browser: $(VENV)/has-test $(VENV)/has-browser
	@$(PYTEST) -q -m browser

test-install: $(VENV)/has-test
	@$(PYTEST) -q -m install

bench: $(VENV)/has-test
	@$(PYTEST) -q -rs -m benchmark --benchmark-columns=min,median,rounds \
		--benchmark-time-unit=ms --benchmark-sort=min $(if $(PUZZLE)$(SOLUTION),test_solution.py)

hunt: $(VENV)/has-kata
	@$(BIN)/python tests/hunt_stalls.py

lint: $(VENV)/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

clean:
	rm -rf $(VENV) build dist *.egg-info .benchmarks .hypothesis .*_cache replay.html
	find . -name __pycache__ -prune -exec rm -rf {} +
