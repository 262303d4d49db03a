# Each target sets up what it needs, in .tools/, .venv/ and web/node_modules/.
export PATH := $(CURDIR)/.venv/bin:$(PATH)
# The tests start many processes, and each would compile the source anew.
unexport PYTHONDONTWRITEBYTECODE

UV := .tools/bin/uv
BIN := .venv/bin
# The distribution's Python, where it is new enough: a home-built one is often a third slower.
PYTHON ?= $(shell /usr/bin/python3 -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)' 2>/dev/null || echo '>=3.11')
INSTALL := SKIP_WEB_BUILD=1 $(UV) pip install --quiet --compile-bytecode --python .venv -c requirements.lock -e .
NPM := $(BIN)/npm --silent --prefix web
PAGE := services/spades_gateway/static/index.html
WEB_SOURCES := $(shell find web -name node_modules -prune -o -type f -print)
GENERATED := libs/spades_proto/v2 docs/settings.md tests/web_fixtures/*.json web/src/*/*/*.generated.ts

.PHONY: help run test test-fast lint format generate bench web lock programs

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: $(PAGE) ## Start the platform and print its URL; ARGS="--port 9000" passes options
	@exec $(BIN)/spades up $(ARGS)

test: .venv/dev $(PAGE) programs ## Run every test, on real servers and a real browser
	$(NPM) test
	$(BIN)/pytest -n 3 $(ARGS)

test-fast: .venv/dev programs ## Run the quick tests, in under a minute
	$(BIN)/pytest -n 2 -m "not slow" --ignore tests/web --ignore tests/gateway/test_fuzzing.py $(ARGS)

lint: .venv/dev web/node_modules ## Check style, types, imports and generated files
	$(BIN)/ruff format --check --quiet
	$(BIN)/ruff check --quiet
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM) run lint
	cd bench/rivals && ../../web/node_modules/.bin/biome check --error-on-warnings
	scripts/check_generated.sh $(GENERATED)

format: .venv/dev web/node_modules ## Format the code, and mend what the linters can
	$(BIN)/ruff check --quiet --fix-only
	$(BIN)/ruff format --quiet
	$(NPM) run format

generate: .venv/dev web/node_modules ## Regenerate the gRPC code, the client's types, fixtures and lessons, and the settings page
	$(BIN)/python scripts/generate_protos.py
	$(BIN)/python scripts/generate_web_types.py
	$(BIN)/python scripts/generate_web_fixtures.py
	$(BIN)/python scripts/generate_lessons.py
	$(BIN)/python scripts/generate_settings_page.py

bench: .venv/lab bench/rivals/node_modules programs ## Measure CPU, memory and latency, beside two rivals
	$(BIN)/python -m spades_lab.bench --rivals bench/rivals $(ARGS)

web: $(PAGE) ## Build the web client

lock: $(UV) ## Bring requirements.lock in line with pyproject.toml; ARGS=--upgrade moves versions
	$(UV) pip compile --quiet pyproject.toml --extra lab --group dev --group web --universal \
		--python-version 3.11 --annotation-style line --custom-compile-command "make lock" \
		--output-file requirements.lock $(ARGS)

-include deploy/targets.mk

programs:
	@scripts/install_packages.sh postgresql pgbouncer nats-server prometheus chromium firefox-esr \
		webkit2gtk-driver xvfb

$(UV):
	@scripts/install_uv.sh

.venv/base: pyproject.toml requirements.lock | $(UV)
	@echo "Installing the Python packages, and Node for the client's build, into .venv/"
	@$(UV) venv --quiet --allow-existing --python '$(PYTHON)' .venv
	@$(INSTALL) --group web
	@touch $@

.venv/lab: .venv/base
	@echo "Installing the lab extra into .venv/"
	@$(INSTALL) -e '.[lab]'
	@touch $@

.venv/dev: .venv/lab
	@echo "Installing the test and lint tools into .venv/"
	@$(INSTALL) --group dev
	@touch $@

%/node_modules: %/package-lock.json | .venv/base
	@echo "Installing npm packages into $@/"
	@$(BIN)/npm --silent --prefix $* ci --no-audit --no-fund
	@touch $@

$(PAGE): $(WEB_SOURCES) web/node_modules | .venv/base
	@echo "Building the web client"
	@$(NPM) run build -- --logLevel warn
