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
from bench.generators import GENERATORS, Site
from bench.runs import compare_jvms, compare_runners
from bench.search import first_result_kilobytes
from bench.write_ups import write_ups

# In order: "unchanged", "size", "search" and "preview" use the site that "cold" built.
MEASURES: dict[str, Callable[[Site], dict[str, float]]] = {
    "cold": measures.cold_build,
    "unchanged": measures.unchanged_build,
    "size": measures.page_size,
    "search": first_result_kilobytes,
    "render": measures.rendering_only,
    "preview": measures.preview,
    "first": measures.first_page,
}


def compare(sites: list[Site], wanted: set[str]) -> None:
    print("| | " + " | ".join(site.generator.name for site in sites) + " | stock ÷ haeseol |")
    print("|---" * (len(sites) + 2) + "|")
    for step in (step for name, step in MEASURES.items() if name in wanted):
        taken = {site.generator.name: step(site) for site in sites}
        for label in dict.fromkeys(label for figures in taken.values() for label in figures):
            row = {name: figures.get(label) for name, figures in taken.items()}
            stock, ours = row.get("stock"), row.get("haeseol")
            values = [*row.values(), stock / ours if stock and ours else None]
            cells = ["" if v is None else f"{v:.0f}" if v >= 100 else f"{v:.3g}" for v in values]
            print(f"| {label} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    installed = {each.name: each for each in GENERATORS if each.is_installed()}
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument("--sizes", nargs="*", type=int, default=[100, 1000])
    parser.add_argument("--only", nargs="+", choices=installed, default=installed)
    names = ["runners", *MEASURES]
    parser.add_argument("--measures", nargs="+", choices=names, default=names)
    parser.add_argument("--full", action="store_true", help="keep figures, mistakes and oracles")
    options = parser.parse_args()
    wanted = set(options.measures)
    if wanted & {"unchanged", "size", "search", "preview"}:
        wanted.add("cold")

    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    print(f"{system}, {os.cpu_count()} cores\n")
    if "runners" in wanted:
        compare_runners()
        compare_jvms()
    for size in options.sizes:
        print(f"\n{size} write-ups\n")
        files = dict(write_ups(size, options.full))
        with tempfile.TemporaryDirectory(prefix="haeseol-bench-") as scratch:
            sites = [Site(installed[name], Path(scratch, name), files) for name in options.only]
            compare(sites, wanted)


if __name__ == "__main__":
    main()
