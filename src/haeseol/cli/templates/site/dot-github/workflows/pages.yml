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

concurrency: pages-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    env:
      PUBLISH: ${{ github.event_name != 'pull_request' && github.ref == 'refs/heads/main' }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0  # for the date on which each page was last changed
      - id: python
        uses: actions/setup-python@v6
        with:
          # PyPy runs the solutions that a page marks `pypy`. The last one listed is `python`.
          python-version: |
            pypy3.11
            3.11
      - id: installed
        uses: actions/cache@v5
        with:
          path: |
            .venv
            .cache/vendor
          key: installed-${{ steps.python.outputs.python-path }}-${{ hashFiles('requirements.txt') }}
      - if: steps.installed.outputs.cache-hit != 'true'
        run: |
          python -m venv .venv
          .venv/bin/pip install -r requirements.txt
          .venv/bin/haeseol vendor
      # Each entry is checked against the files that it was made from, so the latest will always do.
      - uses: actions/cache@v5
        with:
          path: .cache/haeseol
          key: haeseol-${{ github.run_id }}
          restore-keys: haeseol-
      - run: .venv/bin/pytest -n auto
      - id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      - run: .venv/bin/mkdocs build --strict
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url || 'http://127.0.0.1:8000' }}/
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
