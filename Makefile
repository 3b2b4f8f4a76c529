# `make demo` and `make test` need only Python 3.11 or later. docs/development.md lists the rest.

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed

.PHONY: demo test lint generate lock

demo: $(INSTALLED)
	@for provider in digitalocean gke gke-on-azure rancher; do \
		$(BIN)/function-cluster render example/$$provider/claim.yaml --output tree || exit; echo; \
	done

test: lint
	$(BIN)/pytest -q

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

generate: $(INSTALLED)
	$(BIN)/python -m tools.generate

# Needs uv. The lock files hold hashes and no index address.
lock:
	uv pip compile -q --universal --generate-hashes --no-header --python-version 3.11 pyproject.toml -o requirements/runtime.txt
	uv pip compile -q --universal --generate-hashes --no-header --python-version 3.11 pyproject.toml --group dev \
		-c requirements/runtime.txt -o requirements/dev.txt

$(INSTALLED): requirements/dev.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q --require-hashes -r requirements/dev.txt
	$(BIN)/pip install -q --no-deps --no-build-isolation -e .
	@touch $@

include $(wildcard make/*.mk)
