"""A problem of the site on this machine."""

from haeseol.base.cache import Cache
from haeseol.content.problem import Problem
from haeseol.judge.inputs import ProblemCode
from haeseol.runners.native.module_host import ConfinedHost
from haeseol.runners.native.programs import Programs


class Workspace(Programs):
    """Its programs, with the page and the folder that they come from."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.spec(), Cache(problem.page.root))
        self.code = ProblemCode(self.code.spec, ConfinedHost(self.code.spec))
        self.problem = problem
