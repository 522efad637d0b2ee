name: Pages

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "10 15 * * *"  # ten past midnight in Korea, for the pages whose day has come
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  # .ci/run gives only a sample of the problems their slow checks. Here each gets them when it changes.
  course:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: |
            pypy3.11
            3.11
      - uses: actions/cache@v5
        with:
          path: .cache/haeseol
          key: course-${{ github.run_id }}
          restore-keys: course-
      - run: make test-all ARGS="-m every_problem"

  # Most learners judge their programs on these. Publishing does not wait for them.
  learners:
    if: github.event_name != 'schedule'
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -c constraints.txt -e ".[dev]"
      - run: pytest -m "not thorough" tests/runners tests/judge tests/cli

  publish:
    needs: [test, course]
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0  # for the date on which each page was last changed
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/cache@v5
        with:
          path: .cache/haeseol
          key: site-${{ github.run_id }}
          restore-keys: site-
      - id: pages
        uses: actions/configure-pages@v6
      - run: make build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
