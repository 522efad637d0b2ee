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
          # PyPy runs the solutions that a page marks `pypy`. The last one listed is `python`.
          python-version: |
            pypy3.11
            3.11
      - run: pip install -r requirements.txt
      - run: haeseol vendor
      - run: pytest -n auto
      - run: mkdocs build --strict

  publish:
    needs: test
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
          # PyPy runs the solutions that a page marks `pypy`. The last one listed is `python`.
          python-version: |
            pypy3.11
            3.11
      - run: pip install -r requirements.txt
      - run: haeseol vendor
      - id: pages
        uses: actions/configure-pages@v6
      - run: mkdocs build --strict
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
