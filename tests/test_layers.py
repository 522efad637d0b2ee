import ast
from pathlib import Path

import pytest

import haeseol
from haeseol.site.practice import BROWSER_MODULES

PACKAGE = Path(haeseol.__file__).parent
HEIGHT = {"problem": 0, "judge": 1, "figures": 1, "pages": 2, "checks": 3, "site": 4, "cli": 5}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", HEIGHT)
def test_imports_point_down_and_only_site_knows_mkdocs(layer):
    files = list((PACKAGE / layer).glob("*.py"))
    assert files
    for path in files:
        for top, *rest in imports(path):
            if top == "haeseol":
                assert rest[0] == layer or HEIGHT[rest[0]] < HEIGHT[layer], (path, rest)
            assert layer == "site" or top not in ("mkdocs", "material"), path


def test_the_browser_is_sent_all_that_its_modules_import():
    for module in BROWSER_MODULES[1:]:
        for top, *rest in imports(PACKAGE / f"{module}.py"):
            assert top != "haeseol" or "/".join(rest[:2]) in BROWSER_MODULES, (module, rest)


def test_the_public_surface_is_what_was_released():
    released = ["Frame", "Reader", "Step", "Table", "draw", "gen", "site_tests", "trace"]
    assert haeseol.__all__ == released
    assert all(getattr(haeseol, name) for name in released)
