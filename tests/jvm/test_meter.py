"""The meter's clock, which is given its readings here."""

import subprocess

import pytest
from page_java import NODE

_SCRIPT = """
const { poll, startMeter } = await import(process.argv[1]);
let now = 0;
performance.now = () => now;
startMeter(3, 256, () => []);
try {
  for (const gap of JSON.parse(process.argv[2])) {
    now += gap;
    poll(0, []);
  }
} catch (stop) {
  console.log(stop.failure);
}
"""


@pytest.mark.parametrize(
    ("gaps", "failure"),
    [([100] * 29, ""), ([100] * 31, "TLE"), ([100, 60_000, 100], ""), ([2000] * 7, "TLE")],
    ids=["in time", "late", "halted for a minute", "seldom polled"],
)
def test_only_the_time_in_which_the_worker_ran_is_counted(repository, gaps, failure):
    meter = repository / "src/haeseol/site/theme/assets/haeseol/jvm/meter.js"
    command = [
        NODE,
        "--no-warnings",
        "--input-type=module",
        "-e",
        _SCRIPT,
        meter.as_uri(),
        str(gaps),
    ]
    assert subprocess.check_output(command, encoding="utf-8").strip() == failure
