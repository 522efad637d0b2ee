"""The step at which a Java run parts from that of the mended program."""

import pytest
from page_java import ROOMY, STREAMS, in_main, java

from haeseol.runners.pyodide import jvm, parting

TO_ONE = """int[] d = new int[1000];
for (int i = 2; i <= 642; i++) {
    d[i] = d[i - 1] + 1;
    if (i % 3 == 0) d[i] = Math.min(d[i], d[i / 3] + 1);
    else if (i % 2 == 0) d[i] = Math.min(d[i], d[i / 2] + 1);
}
System.out.println(d[642]);"""
LATE = "int s = 0;\nfor (int i = 0; i < 150000; i++) s++;\ns -= 1;\nSystem.out.println(s);"


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("statements", "old", "new", "line", "values", "known"),
    [
        (TO_ONE, "else if", "if", 6, ('is-new">11<', 'is-new">10<'), ("i", "642")),
        (LATE, "s -= 1", "s += 1", 5, ("149999", "150001"), ("s", "150000")),
    ],
    ids=["elif", "late"],
)
def test_the_step_and_both_values(page_java, statements, old, new, line, values, known):
    source = in_main(statements)
    mended, how = source.replace(old, new), (page_java, java(source), STREAMS, "", ROOMY)
    follower = parting.OnJvm(*how)
    found = parting.find(follower, source, mended, source[: source.index(old)].count("\n") + 1)
    moments = jvm.follow(*how, None, jvm.plan_around(found.step)).moments
    shown = parting.described(follower, found, source, mended, moments)
    step = moments[shown["at"]]
    assert (step.line, step.variables[known[0]].text) == (line, known[1])
    assert all(value in html for value, html in zip(values, shown["values"], strict=True))
