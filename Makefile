# Every target makes .venv first. To use an active environment instead, such as conda's: VENV=
PYTHON ?= python3
VENV ?= .venv
BIN = $(if $(VENV),$(VENV)/bin/)
INSTALLED = $(if $(VENV),$(VENV)/.installed)
PRINTING = $(if $(VENV),$(VENV)/.printing)
TESTABLE = $(if $(VENV),$(VENV)/.testable)
# One more than the cores, since the tests in a browser spend much of their time waiting.
WORKERS = $(shell $(BIN)python -c "import os; print(os.cpu_count() + 1)")
NBVAL = PYTHONSTARTUP="$(CURDIR)/tests/strict_kernel.py" $(BIN)pytest -q --nbval-current-env

# Without saved bytecode, each of the many commands that the tests start would compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: bank lab lint test test-quick test-code test-types test-notebooks test-unit site demo bench bench-cases bench-lessons mutants

lab: $(INSTALLED)
	$(BIN)regress lab $(ARGS)

lint: $(TESTABLE)
	$(BIN)ruff check .
	$(BIN)ruff format --check .
	$(BIN)lint-imports

# These three run side by side, so that no core is idle while a test waits for a kernel.
test: lint
	$(MAKE) -j3 test-code test-types test-notebooks

# For use while editing: the tests that need no browser, and start few processes.
QUICK = tests/units tests/judge/test_repair.py tests/judge/test_written_answers.py
QUICK += $(filter-out tests/test_slides.py tests/test_build.py,$(wildcard tests/test_*.py))
QUICK += $(patsubst %,tests/course/test_%.py,assignments bank_templates hours lab_notes lessons links plans prose questions your_turn)
QUICK += $(patsubst %,tests/grading/test_%.py,the_grade random_terms intake sheets kinds_of_question)
QUICK += $(patsubst %,tests/student/test_%.py,folder saves messages)

test-quick: lint test-types
	$(BIN)pytest -q -n auto --dist loadgroup $(QUICK)

test-code: $(TESTABLE)
	$(BIN)pytest -q -n $(WORKERS) --dist loadgroup

test-types: $(TESTABLE)
	$(BIN)mypy

test-notebooks: $(TESTABLE)
	$(NBVAL) --nbval course/*.ipynb
	$(NBVAL) --nbval-lax solutions/*/*.ipynb

# make test-unit UNIT=02. A primer has no master, and a case has no lesson.
LESSON = $(if $(UNIT),$(wildcard course/text/$(UNIT)*.py))
MASTER = $(if $(UNIT),$(firstword $(wildcard solutions/$(UNIT)*)))
test-unit: $(TESTABLE)
	$(if $(LESSON)$(MASTER),,$(error Name a unit, as in UNIT=02 or UNIT=case_1))
	$(BIN)ruff check $(LESSON) $(MASTER)
	$(BIN)pytest -q -n 2 --dist loadgroup tests/course tests/units -k $(basename $(notdir $(firstword $(LESSON) $(MASTER))))
	$(if $(LESSON),$(NBVAL) --nbval course/$(UNIT)*.ipynb)
	$(if $(MASTER),$(NBVAL) --nbval-lax $(MASTER)/*.ipynb)

# make bank UNIT=09, or every unit
bank: $(TESTABLE)
	$(BIN)python tests/bank_checks.py $(UNIT)

site: $(TESTABLE)
	$(BIN)python scripts/build_site.py

demo: $(PRINTING)
	$(BIN)python scripts/demo.py $(ARGS)

bench: $(PRINTING)
	$(BIN)python scripts/bench.py $(ARGS)

bench-cases: $(INSTALLED)
	$(BIN)python scripts/bench_cases.py $(UNIT)

bench-lessons: $(INSTALLED)
	$(BIN)python scripts/bench_lessons.py $(UNIT)

mutants: $(INSTALLED)
	$(BIN)python scripts/mutants.py $(UNIT)

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)python -m pip install -q -c constraints.txt -e .
	touch $@

$(VENV)/.printing: $(VENV)/.installed
	$(BIN)python -m pip install -q -c constraints.txt -e ".[teach]"
	touch $@

$(VENV)/.testable: $(VENV)/.installed
	$(BIN)python -m pip install -q -c constraints.txt -e ".[test]"
	touch $@
