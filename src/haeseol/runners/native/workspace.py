"""A problem of the site on this machine."""

from haeseol.base.cache import Cache
from haeseol.content.problem import Problem
from haeseol.runners.native.programs import Programs


class Workspace(Programs):
    """Its programs, with the page and the folder that they come from."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.spec(), Cache(problem.page.root))
        self.problem = problem
