# Each file requirements/NAME.txt becomes the environment .venvs/NAME when a target first needs it.
PYTHON ?= python3
PYTEST_ARGS ?=
BENCHMARK_ARGS ?=
DATA ?= data
RESULTS ?= target/benchmarks
ENGINE ?= duckdb

DBT := .venvs/duckdb/bin/dbt
SERVERS := mariadb mysql postgres spark
BENCHMARKS := speed article scaling growth accuracy agreement interfaces stress regression shop
STACKS := duckdb dev mysql snowflake spark benchmarks dbt2 duckdb1 fakesnow

stack_duckdb := benchmarks
stack_mariadb := mysql
stack_mysql := mysql
stack_postgres := dev
stack_spark := spark

.PHONY: help setup demo docs test test-slow test-versions test-snowflake test-browser $(SERVERS:%=test-%) lint lint-python lint-sql package pins clean
.PHONY: $(BENCHMARKS:%=benchmark-%)
.SECONDEXPANSION:
.PRECIOUS: .venvs/%/installed

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z].*## / { printf "make %-22s %s\n", $$1, $$2 }' Makefile

# The pins are complete. Without --no-deps, pip would undo their overrides and exclusions.
# dbt's dependency metricflow declares Python below 3.15, where our tests pass all the same.
.venvs/%/installed: requirements/%.txt .python-version
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 14) and "Needs Python 3.14 or later. Add PYTHON=/path/to/it to this command.")'
	$(PYTHON) -m venv --clear .venvs/$*
	.venvs/$*/bin/pip install --quiet --disable-pip-version-check --no-deps --ignore-requires-python --requirement $<
	@touch $@

setup: .venvs/duckdb/installed ## Install dbt with DuckDB
	@echo 'Next, with your own file and one of its item ids:'
	@echo "  $(DBT) run --vars '{also_bought_sales: orders.csv}'"
	@echo "  $(DBT) run-operation recommend --args '{item: \"A1\"}'"

demo: .venvs/duckdb/installed ## Build the lists of a small synthetic shop and its report
	$(DBT) run
	$(DBT) run-operation recommend --args '{item: "tent"}'
	$(DBT) run-operation recommend --args '{item: "coffee-grinder"}'
	$(DBT) run-operation recommend --args '{user: "c01"}'
	$(DBT) --quiet run-operation report >target/report.html
	@echo 'The report is in $(CURDIR)/target/report.html'

docs: .venvs/duckdb/installed ## Build the demo and serve its dbt docs
	$(DBT) run
	$(DBT) docs generate
	scripts/set_home_page
	$(DBT) docs serve

test: .venvs/dev/installed ## Run the main tests on DuckDB; PYTEST_ARGS goes to pytest
	.venvs/dev/bin/pytest -m 'not browser and not versions and not slow' --numprocesses auto $(PYTEST_ARGS)

test-slow: .venvs/dev/installed ## Run the other tests on DuckDB
	.venvs/dev/bin/pytest -m slow --numprocesses auto $(PYTEST_ARGS)

test-versions: .venvs/dev/installed .venvs/dbt2/installed .venvs/duckdb1/installed ## Compare dbt 2 and DuckDB 1.x with dbt 1.12
	.venvs/dev/bin/pytest -m versions $(PYTEST_ARGS)

test-browser: .venvs/dev/installed ## Open the dbt docs and the report in Chromium, which must be installed
	.venvs/dev/bin/pytest -m browser $(PYTEST_ARGS)

test-mariadb: ## Run the tests on a temporary MariaDB server
test-mysql: ## The same on MySQL
test-postgres: ## The same on PostgreSQL
test-spark: ## The same in a local Spark session
$(SERVERS:%=test-%): test-%: .venvs/$$(stack_$$*)/installed
	scripts/with_server $* .venvs/$(stack_$*)/bin/pytest -m 'not browser' $(PYTEST_ARGS)

test-snowflake: .venvs/snowflake/installed .venvs/fakesnow/installed ## Compare emulated Snowflake with DuckDB
	scripts/with_server snowflake .venvs/snowflake/bin/pytest -m parity tests/test_dbt_versions.py tests/test_warehouse_check.py $(PYTEST_ARGS)

lint: lint-python lint-sql ## Run ruff, mypy and sqlfluff

lint-python: .venvs/dev/installed .venvs/benchmarks/installed
	.venvs/dev/bin/ruff check .
	.venvs/dev/bin/ruff format --check .
	.venvs/benchmarks/bin/mypy

lint-sql: .venvs/dev/installed
	.venvs/dev/bin/sqlfluff lint models analyses

# DATA is the directory of public data sets, RESULTS receives the figures; try BENCHMARK_ARGS=--help.
benchmark-speed: ## Time the whole job against plain dbt SQL, implicit and similaripy
benchmark-article: ## Time the four tables against the article's method, on MariaDB
benchmark-scaling: ## Time whole builds and each model's share, on ENGINE
benchmark-growth: ## Time every model at two sizes with every option on, on ENGINE
benchmark-accuracy: ## Measure the lists' recall against bestsellers and implicit
benchmark-agreement: ## Compare figures with mlxtend, implicit and the item's mean rating
benchmark-interfaces: ## Time each command, optional input and optional list, on ENGINE
benchmark-stress: ## Measure peak memory on extremely skewed inputs
benchmark-regression: ## Check that two commits give the same lists, on ENGINE
benchmark-shop: ## Measure stores, warnings, audiences, due dates and trending items on public data
benchmark-article: ENGINE := mariadb
$(BENCHMARKS:%=benchmark-%): benchmark-%: .venvs/benchmarks/installed .venvs/$$(stack_$$(ENGINE))/installed
	$(if $(filter $(SERVERS),$(ENGINE)),scripts/with_server $(ENGINE)) .venvs/$(stack_$(ENGINE))/bin/python -m benchmarks.$* \
		--data '$(DATA)' --output '$(RESULTS)' $(BENCHMARK_ARGS)
	.venvs/benchmarks/bin/python -m benchmarks.plot '$(RESULTS)'

# dbt 1.7 deletes a tarball's directory if it already has the package's name.
package: ## Write the last commit to target/also_bought.tar.gz, for a host's packages.yml
	mkdir -p target
	git archive --prefix also_bought-package/ --output target/also_bought.tar.gz HEAD

pins: ## Pin requirements/*.in anew; needs uv
	$(foreach stack,$(STACKS),uv pip compile --quiet --upgrade --universal --no-header --no-annotate \
		--python-version $$(cat .python-version) --excludes requirements/all.excludes \
		$(addprefix --overrides ,$(wildcard requirements/$(stack).overrides)) \
		requirements/$(stack).in --output-file requirements/$(stack).txt &&) true

clean: ## Remove the environments and dbt's working files; the database stays
	rm -rf .venvs target logs
