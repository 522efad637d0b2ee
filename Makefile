PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test test-all build lint setup

serve: setup
	$(BIN)/mkdocs serve $(ARGS)

test: setup
	$(BIN)/pytest -m "not thorough" $(ARGS)

# The rest.
test-all: setup
	-@$(BIN)/haeseol vendor --cpp
	$(BIN)/pytest -m thorough $(ARGS)

build: setup
	$(BIN)/mkdocs build --strict

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	bash .ci/snippet-types
	node_modules/.bin/biome ci --error-on-warnings

# npm is optional, so a failure there does not stop the site or the other tests.
setup: .venv/installed
ifneq ($(shell command -v npm),)
	-@$(BIN)/haeseol vendor
	-@$(MAKE) --no-print-directory --silent node_modules/installed
endif

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11, 5) and "Python 3.11.5 이상이 필요합니다: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[dev]'
	$(BIN)/python -m compileall -q src
	@touch $@

node_modules/installed: package.json
	npm install --silent --no-package-lock --ignore-scripts --no-audit --no-fund
	@touch $@
