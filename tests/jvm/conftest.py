import pytest
from page_java import PageJava

from haeseol.checks.testing import skip_or_fail


@pytest.fixture(scope="session")
def page_java(repository):
    host = PageJava(repository)
    if not all(path.is_file() for path in host.files):
        skip_or_fail("the page's Java is not installed: haeseol vendor")
    with host:
        yield host
