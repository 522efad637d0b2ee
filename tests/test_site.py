"""Every check of this repository's own pages."""

from haeseol import site_tests

test_site = site_tests(__file__)
