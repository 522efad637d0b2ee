"""`--one-in N`: of the tests that are marked `every_problem`, run those of about one problem in N."""

import zlib


def pytest_addoption(parser):
    parser.addoption("--one-in", type=int, default=1, metavar="N", help=__doc__)


def pytest_collection_modifyitems(config, items):
    def is_left_out(item):
        is_sampled = item.get_closest_marker("every_problem")
        return is_sampled and zlib.crc32(item.callspec.id.encode()) % config.getoption("one_in")

    config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
    items[:] = [item for item in items if not is_left_out(item)]
