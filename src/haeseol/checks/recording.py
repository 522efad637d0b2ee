"""Running now, for the page's judge, the programs of a problem that a browser cannot run."""

from haeseol.base.cache import digest
from haeseol.base.packed import pack
from haeseol.checks.exhibits import Exhibits
from haeseol.checks.local_paths import LocalPaths
from haeseol.checks.programs import require_pass
from haeseol.checks.report import Report
from haeseol.judge.lessons import MAX_PROBE_BYTES, MAX_STUCK, probes
from haeseol.judge.recording import Runs, to_recording
from haeseol.judge.verdict import Run, Stage
from haeseol.runners.native.workspace import Workspace

# Letters of the answers to the largest inputs, all together, that a reader has to download.
MAX_LARGEST_ANSWERS = 8_000_000
MISTAKE_SECONDS = 1


def needs_recording(workspace: Workspace) -> bool:
    problem, spec = workspace.problem, workspace.spec
    if spec.program(spec.reference).language.is_traceable:
        return False
    return bool(problem.named("inputs") or spec.wrong)


def check_recording(workspace: Workspace) -> Report:
    code, spec = workspace.code, workspace.spec
    stored = [case.input for case in code.cases if len(case.input) < MAX_PROBE_BYTES]
    texts = [*stored, *code.small, *code.medium]
    runs = {(spec.reference, digest(text)): _answer(workspace, text) for text in texts}
    _confirm_by_oracle(workspace)
    runs |= _largest_answers(workspace)
    for name in spec.wrong:
        # Any of them may be a reader's counterexample, but every comparison needs the probes.
        runs |= _mistake_runs(workspace, name, [*probes(code), *texts])
    recording = to_recording({Stage.SMALL: code.small, Stage.MEDIUM: code.medium}, runs)
    return Report(exhibits=Exhibits(recording=pack(recording)))


def _answer(workspace: Workspace, text: str) -> Run:
    return Run(output=workspace.answers.of(text))


def _confirm_by_oracle(workspace: Workspace) -> None:
    """The terminal asks it before it blames a reader. The page will not be able to."""
    oracle = workspace.spec.oracle
    if not oracle or not workspace.executor.can_run(program := workspace.program(oracle)):
        return
    for text in workspace.code.small:
        trial = workspace.answers.trial(Stage.SMALL, text)
        if workspace.code.verdict(trial, workspace.executor.rough(program, trial)) != "AC":
            run = workspace.executor.own(program, text)
            require_pass(workspace, oracle, trial, run, workspace.spec.reference)


def _largest_answers(workspace: Workspace) -> Runs:
    runs, room = {}, MAX_LARGEST_ANSWERS
    for text in workspace.code.largest():
        run = _answer(workspace, text)
        if (room := room - len(run.output)) < 0:
            break
        runs[workspace.spec.reference, digest(text)] = run
    return runs


def _mistake_runs(workspace: Workspace, name: str, texts: list[str]) -> Runs:
    program, root = workspace.program(name), workspace.problem.page.root
    if program.language.is_traceable or not workspace.executor.can_run(program):
        return {}
    runs, stuck = {}, 0
    for text in dict.fromkeys(texts):
        run = workspace.executor.own(program, text, MISTAKE_SECONDS)
        if run.failure in ("", "RE"):
            error = "\n".join(program.language.gist(run.error)) if run.failure else ""
            clean = LocalPaths(root, given=text).hidden_in
            runs[name, digest(text)] = Run(run.failure, clean(run.output), clean(error))
        elif (stuck := stuck + 1) > MAX_STUCK:
            break
    return runs
