"""The package's folders, and what each may import."""

import ast
import json
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import haeseol
from haeseol.site.packages import judge_sources

PACKAGE = Path(haeseol.__file__).parent
ROOMS = [
    "base",
    "interpreter",
    "languages",
    "authoring",
    "content",
    "judge",
    "runners",
    "markdown",
    "notebooks",
    "checks",
    "site",
    "builders",
    "cli",
]
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for room in ROOMS
    for path in (PACKAGE / room).rglob("*.py")
    if "templates" not in path.parts
}


def imports(path):
    """Those inside functions too."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in MODULES else node.module


def test_every_folder_is_a_room():
    folders = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    assert folders == set(ROOMS)


def test_imports_point_down_and_only_the_builder_knows_mkdocs():
    for module, path in MODULES.items():
        for name in imports(path):
            if name in MODULES:
                assert ROOMS.index(name.split(".")[1]) <= ROOMS.index(module.split(".")[1]), (
                    module,
                    name,
                )
            elif name.split(".")[0] in ("mkdocs", "material"):
                assert module.startswith("haeseol.builders.mkdocs"), (module, name)


def test_no_module_imports_itself_by_any_way_round():
    graph = {module: set(imports(path)) & MODULES.keys() for module, path in MODULES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_no_function_rebinds_a_global():
    trees = {module: ast.parse(path.read_text("utf-8")) for module, path in MODULES.items()}
    assert [
        m for m, tree in trees.items() if any(isinstance(n, ast.Global) for n in ast.walk(tree))
    ] == []


def test_what_the_browser_is_sent_imports_with_the_standard_library_alone(tmp_path):
    for name, text in json.loads(judge_sources()).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    code = "import haeseol.runners.pyodide.entry; from haeseol import Reader, draw, gen, trace"
    subprocess.run([sys.executable, "-S", "-E", "-c", code], cwd=tmp_path, check=True)
