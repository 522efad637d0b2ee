"""What is kept to save time changes no verdict: answers, and precompiled headers."""

import json
from contextlib import closing

import pytest
from programs import program_of
from tally import Tally

from haeseol.base.cache import Cache
from haeseol.base.dependencies import observe
from haeseol.content.spec import Limits
from haeseol.languages.cpp import headers
from haeseol.runners.native.runner import Runner


@pytest.mark.thorough(uses=[])
def test_the_reference_answers_once_until_a_file_that_it_reads_changes(site, tmp_path):
    tally, data = Tally(), tmp_path / "data"
    data.write_text("")
    site.write("mine.py", site.read("@solution.py"))
    site.path(f"{site.FOLDER}/brute.py").unlink()
    site.append("@solution.py", tally.line)
    site.append("@solution.py", f"print(open({str(data)!r}).read())\n")

    def judge(file="mine.py"):
        result = json.loads(
            site.run("haeseol", "judge", "own/gcd", file, "--json", "--no-fix").stdout
        )
        return result, len(tally.take())

    first, runs = judge()
    assert first["verdict"] == "AC" and runs > 100
    assert judge() == (first, 0)
    assert judge(site.path("@wrong_stops_early.py"))[0]["verdict"] == "WA"
    data.write_text("0")
    assert judge()[0]["verdict"] == "WA"


@pytest.mark.parametrize(("end", "failure"), [("while True: pass", "TLE"), ("os._exit(3)", "RE")])
def test_a_program_that_is_cut_short_depends_on_just_what_it_has_read(site, end, failure):
    source = f"import os\nopen({str(site.path('@brute.py'))!r}).read()\n{end}\n"
    with closing(Runner()) as runner:
        program = runner.prepare(program_of("a.py", source))
        result = observe(site.root, lambda: runner.run(program, "", Limits(0.5, 256)))
    assert result.value.failure == failure
    site.append(site.PAGE, "\n")
    assert result.is_current(site.root)
    site.append("@brute.py", "\n")
    assert not result.is_current(site.root)


@pytest.mark.thorough(uses=[])
def test_a_precompiled_header_gives_a_program_only_what_it_includes(tmp_path, need_language):
    need_language("a.cpp")
    cache = Cache(tmp_path)
    sums = "#include <iostream>\nint main() { int a; std::cin >> a; std::cout << a + %d; }"
    with closing(Runner()) as runner:

        def run(source):
            return runner.run(
                runner.prepare(program_of("a.cpp", source), cache=cache), "1", Limits(5, 256)
            )

        for number in range(headers.WORTH_IT):
            assert not list(cache.folder.glob("*.gch"))
            assert run(sums % number).output == str(1 + number)
        [ready] = cache.folder.glob("*.gch")
        forgetful = run("#include <iostream>\nint main() { std::vector<int> a; }")
        assert (forgetful.failure, forgetful.line) == ("CE", 2)
        ready.write_bytes(ready.read_bytes()[:4096])
        assert run(sums % 9).output == "10"

    def options(source):
        return headers.precompiled(source, "a", cache, lambda _, made: made.touch() or "")

    assert [bool(options("// <vector>\n#include <iostream>")) for _ in "abc"][-1]
    assert not options("#define _GLIBCXX_DEBUG\n#include <iostream>")
    assert not options("// #include <iostream>\n#include <vector>")
