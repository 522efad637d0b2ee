"""The meter, on a made-up clock and device."""

import subprocess

import pytest
from page_java import NODE

_POLLING = """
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
    assert printed(repository, _POLLING, gaps) == failure


_HOARDING = """
Object.defineProperty(navigator, "deviceMemory", { value: Number(process.argv[2]) });
const { meter, poll, startMeter } = await import(process.argv[1]);
const held = { $class: { bytes: 500e6, instanceFields: [] } };
startMeter(3, 1024, () => [held]);
meter.allocated = held.$class.bytes;
try {
  poll(0, []);
} catch (error) {
  console.log(error.message);
}
"""


def test_a_small_device_gives_up_before_it_runs_out_of_memory(repository):
    assert printed(repository, _HOARDING, 2) == "이 기기의 메모리가 모자랍니다."
    assert printed(repository, _HOARDING, 8) == ""


def printed(repository, script, argument):
    meter = repository / "src/haeseol/site/theme/assets/haeseol/jvm/meter.js"
    options = "--no-warnings", "--input-type=module", "-e"
    command = [NODE, *options, script, meter.as_uri(), str(argument)]
    return subprocess.check_output(command, encoding="utf-8").strip()
