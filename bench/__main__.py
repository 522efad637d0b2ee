"""Measures haeseol against other generators and prints Markdown tables.

Each measure is taken of all generators back to back, so that a ratio comes from one run.
"""

import argparse
import os
import platform
import tempfile
from collections.abc import Callable
from pathlib import Path

from bench import measures
from bench.bare import compilers_and_runs
from bench.deploy import deploys
from bench.generators import GENERATORS, Site
from bench.in_page import against_a_revision, python_in_the_page
from bench.java import java_in_the_page
from bench.phone import on_a_phone
from bench.runs import compare_jvms, compare_runners, compare_verdicts
from bench.search import first_result_kilobytes
from bench.write_ups import Pages, this_site, write_ups

# In order: all but the last use the site that "cold" built.
MEASURES: dict[str, Callable[[Site], dict[str, float]]] = {
    "cold": measures.cold_build,
    "bare": compilers_and_runs,
    "cards": measures.cards,
    "unchanged": measures.unchanged_build,
    "size": measures.page_size,
    "search": first_result_kilobytes,
    "render": measures.rendering_only,
    "preview": measures.preview,
    "first": measures.first_page,
}
# Pages of this site, each with a word that it holds only once it is verified.
CHOSEN = {
    "problems/boj/1074/": "hs-samples",
    "problems/boj/15685/": "hs-samples",
    "notebooks/boj/15685/": "hs-output",
}


def compare(sites: list[Site], wanted: set[str], skipped: list[str]) -> None:
    print("| | " + " | ".join(site.generator.name for site in sites) + " | stock ÷ haeseol |")
    print("|---" * (len(sites) + 2) + "|")
    for measure in (measure for measure in MEASURES if measure in wanted):
        taken = {}
        for site in sites:
            name = site.generator.name
            taken[name] = {} if f"{name}:{measure}" in skipped else MEASURES[measure](site)
        for label in dict.fromkeys(label for figures in taken.values() for label in figures):
            row = {name: figures.get(label) for name, figures in taken.items()}
            stock, ours = row.get("stock"), row.get("haeseol")
            values = [*row.values(), stock / ours if stock and ours else None]
            cells = ["" if v is None else f"{v:.0f}" if v >= 100 else f"{v:.3g}" for v in values]
            print(f"| {label} | {' | '.join(cells)} |", flush=True)


def first_pages(scratch: Path) -> None:
    """This site with no cache, until a light page, the slowest one or a notebook is served."""
    files = dict(this_site())
    ours, stock = (Site(each, scratch / each.name, files) for each in GENERATORS[:2])
    baseline = measures.timed(stock.root, stock.generator.build)[0]
    print(f"\nA stock build of this site's pages: {baseline:.1f} s")
    for path, word in CHOSEN.items():
        seconds = measures.until_served(ours, path, word)
        print(f"serve until /{path} is shown: {seconds:.1f} s, {seconds / baseline:.2f}×")


ON_THEIR_OWN_SITE: dict[str, Callable[[Path], None]] = {
    "site": first_pages,
    "phone": on_a_phone,
    "python": python_in_the_page,
    "java": java_in_the_page,
    "deploy": deploys,
}


def main() -> None:
    installed = {each.name: each for each in GENERATORS if each.is_installed()}
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument("--sizes", nargs="*", type=int, default=[100, 1000])
    parser.add_argument("--only", nargs="+", choices=installed, default=installed)
    names = ["runners", "verdicts", *ON_THEIR_OWN_SITE, *MEASURES]
    parser.add_argument("--measures", nargs="+", choices=names, default=names)
    parser.add_argument("--skip", nargs="+", default=[], metavar="GENERATOR:MEASURE")
    parser.add_argument("--against", metavar="REVISION", help="compare the page's first verdicts")
    kinds = parser.add_mutually_exclusive_group()
    for flag, pages, about in [
        ("--full", Pages.PYTHON, "leave out the programs that are not Python"),
        ("--plain", Pages.PLAIN, "and figures, mistakes, oracles and posts too"),
    ]:
        kinds.add_argument(flag, dest="pages", action="store_const", const=pages, help=about)
    parser.set_defaults(pages=Pages.REAL)
    options = parser.parse_args()
    wanted = set(options.measures)
    if wanted & MEASURES.keys() - {"first"}:
        wanted.add("cold")

    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    print(f"{system}, {os.cpu_count()} cores\n")
    if "runners" in wanted:
        compare_runners()
        compare_jvms()
    if "verdicts" in wanted:
        compare_verdicts()
    for name, measure in ON_THEIR_OWN_SITE.items():
        if name in wanted:
            with tempfile.TemporaryDirectory(prefix="haeseol-bench-") as scratch:
                measure(Path(scratch))
    if options.against:
        with tempfile.TemporaryDirectory(prefix="haeseol-bench-") as scratch:
            against_a_revision(Path(scratch), options.against)
    for size in options.sizes:
        print(f"\n{size} write-ups\n")
        files = dict(write_ups(size, options.pages))
        with tempfile.TemporaryDirectory(prefix="haeseol-bench-") as scratch:
            sites = [Site(installed[name], Path(scratch, name), files) for name in options.only]
            compare(sites, wanted, options.skip)


if __name__ == "__main__":
    main()
