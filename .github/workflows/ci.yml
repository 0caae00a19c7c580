name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      # The Debian release whose MariaDB, Java and Chromium the project is tested with.
      image: python:${{ matrix.python }}-bookworm
      # These two steps create a network namespace.
      options: ${{ contains(fromJSON('["snowflake", "versions"]'), matrix.step) && '--privileged' || '--init' }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        step: [lint, duckdb, slow, versions, browser, mariadb, mysql, postgres, snowflake, spark]
        python: ["3.14"]
        include:
          - {step: duckdb, python: "3.15"}
    steps:
      - uses: actions/checkout@v4
        with:
          # The upgrade test builds with an earlier commit.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - if: contains(fromJSON('["mysql", "postgres", "versions"]'), matrix.step)
        uses: mamba-org/setup-micromamba@v2
      - run: .ci/run ${{ matrix.step }}
