PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test quick lint bench messages

run: .venv/installed
	@$(BIN)/elo-calculator $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest $(ARGS)

quick: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --ignore tests/browser $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[bench]'
	$(BIN)/python -m bench $(ARGS)

messages: .venv/installed
	$(BIN)/pybabel -q extract -F babel.cfg --no-location -o .venv/messages.pot .
	for file in calculator/i18n/translations/*.po; do \
	  $(BIN)/pybabel -q update -i .venv/messages.pot -o $$file -l $$(basename $$file .po) \
	    --width 116 --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date || exit; \
	done

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/installed
