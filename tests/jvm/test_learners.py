"""Programs in learners' styles give what the real JVM does. A line `// input: …` is one run."""

import re
from pathlib import Path

import pytest
from page_java import gist, on_real_jvm

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.java"))


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_the_same_as_the_real_jvm(page_java, need_language, path):
    need_language(path.name)
    source = path.read_text("utf-8")
    for typed in re.findall(r"(?m)^// input: (.*)", source) or [""]:
        text = typed.replace("\\n", "\n") + "\n"
        real = on_real_jvm(source, text)
        assert real.failure != "CE", real.error
        assert gist(page_java.run(source, text)) == gist(real), typed
