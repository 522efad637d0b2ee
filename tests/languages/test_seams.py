"""A language is one module, and no other code asks which language or interface it has."""

import ast
import json
import os
import re
import shutil
from pathlib import Path

import pytest

import haeseol
from haeseol.languages import LANGUAGES, named, recognise

PACKAGE = Path(haeseol.__file__).parent
AWK = '''
"""AWK."""
from haeseol.languages import causes
from haeseol.languages.language import Bonus, Language, Toolchain


class Awk(Language):
    key, name, suffixes, comment = "awk", "AWK", (".awk",), "#"
    toolchain = Toolchain(("awk", "-f", "{dir}/{main}"), probes=(("awk", "BEGIN {}"),))
    time_bonus = Bonus(2, 0)
    error_line = r"(?:line |Main\\.awk:)(\\d+)"
    causes = {"not found": causes.OPENS_FILE}


LANGUAGE = Awk()
'''
EUCLID = "{ a = $1; b = $2\n  while (b > %d) { r = a %% b; a = b; b = r }\n  print a }\n"


@pytest.mark.thorough(uses=[])
@pytest.mark.skipif(not shutil.which("awk"), reason="its small language is AWK")
def test_one_more_module_is_one_more_language(site, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "copy/haeseol", ignore=shutil.ignore_patterns("*.pyc"))
    (tmp_path / "copy/haeseol/languages/awk.py").write_text(AWK)
    env = os.environ | {"PYTHONPATH": str(tmp_path / "copy")}

    def judge(source):
        site.write("mine.awk", source)
        return json.loads(
            site.run("haeseol", "judge", "own/gcd", "mine.awk", "--json", env=env).stdout
        )

    assert judge(EUCLID % 0)["verdict"] == "AC"
    early = judge(EUCLID % 1)
    assert (early["verdict"], early["mistake"]) == ("WA", "wrong_stops_early.py")
    assert judge('{ print "not found" > "/dev/stderr"; exit 1 }')["hint"].startswith(
        "파일을 여는 줄"
    )

    site.write("@solution.awk", EUCLID % 0)
    site.append(site.PAGE, '\n```awk\n--8<-- "own/gcd/solution.awk"\n```\n')
    site.edit(site.PAGE, "time_limit: 1", "time_limit: 1\ntime_limits: {awk: 3}")
    site.build(env=env)
    html = site.html("problems/own/gcd")
    assert '<option value="awk">AWK</option>' in html and "hs-untested" not in html


NAMES = {word for each in LANGUAGES for word in (each.key, each.name, *each.suffixes)}
OWN_MODULES = tuple(f"{type(language).__module__}." for language in LANGUAGES)
OWN_MODULES += ("haeseol.content.interfaces.function.",)
INTERFACES = {"Function", "Streams"}


def questions(source):
    """The lines that ask which language or interface something is."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            names = {f"{node.module}.{alias.name}" for alias in node.names}
            if any(
                f"{name}.".startswith(OWN_MODULES) or name.split(".")[-1] in INTERFACES
                for name in names
            ):
                yield node.lineno
        elif isinstance(node, ast.Compare) or _is_call(node, "endswith", "isinstance"):
            operands = (
                [node.left, *node.comparators] if isinstance(node, ast.Compare) else node.args
            )
            items = [item for each in operands for item in getattr(each, "elts", [each])]
            if any(
                getattr(i, "value", None) in NAMES or getattr(i, "id", "") == "HOST" for i in items
            ):
                yield node.lineno


def _is_call(node, *names):
    function = getattr(node, "func", None)
    return getattr(function, "attr", getattr(function, "id", "")) in names


def test_no_other_module_asks_which_language_or_interface_it_has():
    own = PACKAGE / "languages", PACKAGE / "content/interfaces", PACKAGE / "cli/templates"
    others = [path for path in PACKAGE.rglob("*.py") if not any(map(path.is_relative_to, own))]
    found = [f"{path}:{line}" for path in others for line in questions(path.read_text("utf-8"))]
    assert found == []


def test_what_judges_and_runs_knows_nothing_of_signatures():
    rooms = [*(PACKAGE / "judge").rglob("*.py"), *(PACKAGE / "runners").rglob("*.py")]
    assert [path for path in rooms if re.search(r"\.signature\b", path.read_text("utf-8"))] == []


def test_no_script_of_the_page_asks_which_language_it_has():
    keys = "|".join(language.key for language in LANGUAGES)
    asks = re.compile(rf'[!=]== "({keys})"')
    scripts = (PACKAGE / "site/theme").rglob("*.js")
    # The stored drafts' format names Python's differently.
    assert [path.name for path in scripts if asks.search(path.read_text("utf-8"))] == ["drafts.js"]


@pytest.mark.parametrize(
    "source",
    [
        "from haeseol.languages.java import Java",
        "from haeseol.languages import cpp",
        "from haeseol.content.interfaces.streams import Streams",
        "if language.key == 'java': pass",
        "ok = language.name in ('C', 'Go')",
        "ok = name.endswith('.py')",
        "ok = language is HOST",
    ],
)
def test_such_a_question_is_noticed(source):
    assert list(questions(source)) != []


@pytest.mark.parametrize(
    ("key", "source"),
    [
        ("python", "n = int(input())\n"),
        ("python", "import sys\nprint(1)"),
        ("java", "import java.util.*;\nclass A {}"),
        ("java", "class Solution {\n  static int f() { var x = 1; }\n}"),
        ("cpp", "#include <stdio.h>\n#include <vector>\n"),
        ("cpp", "class Solution {\npublic:\n  int f();\n};"),
        ("c", "#include <stdio.h>\nint main() {}"),
        ("javascript", "const [a, b] = [1, 2];\n"),
        ("", "const int MAX = 1001;\n"),
        ("", "3 4\n5 6\n"),
    ],
)
def test_code_without_a_name_is_recognised_or_left_alone(key, source):
    assert recognise(source) == named(key)
