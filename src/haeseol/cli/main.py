"""The command line. Each command imports its work late, so that `--help` is quick."""

import signal
import sys
from pathlib import Path
from typing import Any

import click

from haeseol.base.faults import Refusal

PATH = click.Path(path_type=Path)


class _Korean(click.Command):
    """click's own words in the help, in Korean."""

    def get_help(self, ctx: click.Context) -> str:
        text = super().get_help(ctx)
        for english, korean in [
            ("Usage:", "사용법:"),
            ("Options:", "옵션:"),
            ("Commands:", "명령:"),
            ("[OPTIONS]", "[옵션]"),
            ("COMMAND [ARGS]...", "명령 [인자]..."),
            ("Show this message and exit.", "이 도움말을 보입니다."),
            ("[required]", "[필수]"),
        ]:
            text = text.replace(english, korean)
        return text


class _Group(_Korean, click.Group):
    command_class = _Korean


@click.group(cls=_Group, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    package_name="haeseol", message="haeseol %(version)s", help="버전을 보입니다."
)
def cli() -> None:
    """테스트한 코드로 만드는 알고리즘 해설 사이트.

    종료 코드는 0 이상 없음, 1 검사나 프로그램이 실패함, 2 요청을 처리하지 못함입니다.
    """


@cli.command()
@click.argument("ids", nargs=-1, metavar="[ID]...")
def check(ids: tuple[str, ...]) -> int:
    """pytest가 하는 검사를 하고 표로 보입니다."""
    from haeseol.cli.check import check_site

    return check_site(ids)


@cli.command()
@click.argument("words", nargs=-1, metavar="[ID] FILE")
@click.option("--json", "as_json", is_flag=True, help="결과를 JSON 객체 하나로 출력합니다.")
@click.option("--save", metavar="이름", help="찾은 반례를 cases/이름.in, .out으로 저장합니다.")
@click.option("--pypy", is_flag=True, help="Python 파일을 PyPy로 실행합니다.")
@click.option("--no-fix", is_flag=True, help="틀린 줄을 찾지 않습니다.")
def judge(words: tuple[str, ...], **options: Any) -> int:
    """프로그램을 채점하고 반례를 찾습니다. ID는 파일의 이름이나 첫 주석에 있으면 생략합니다."""
    from haeseol.cli.judge import judge_file

    return judge_file(*_problem_and_file(words), **options)


@cli.command()
@click.argument("words", nargs=-1, metavar="[ID] FILE")
@click.option("--case", metavar="이름", help="저장된 케이스 하나로 실행합니다.")
@click.option("--input", "typed", type=PATH, metavar="FILE", help="이 파일의 입력으로 실행합니다.")
@click.option("--pypy", is_flag=True, help="Python 파일을 PyPy로 실행합니다.")
def run(words: tuple[str, ...], **options: Any) -> int:
    """프로그램을 예제로 실행해 출력을 맞는 답과 함께 보입니다."""
    from haeseol.cli.judge import run_file

    return run_file(*_problem_and_file(words), **options)


def _problem_and_file(words: tuple[str, ...]) -> tuple[str | None, Path]:
    match words:
        case [problem, file]:
            return problem, Path(file)
        case [file] if Path(file).suffix:
            return None, Path(file)
    raise click.UsageError("ID와 FILE, 또는 FILE 하나를 적습니다", click.get_current_context())


@cli.command()
@click.argument("problem", metavar="[ID]", required=False)
@click.option("--title", metavar="제목", help="문제 제목. 폴더나 글에서 가져오면 생략합니다.")
@click.option(
    "--from", "origin", type=PATH, help="내 풀이 파일, 다른 곳에 쓴 글, 문제 하나의 폴더."
)
def new(**options: Any) -> int:
    """해설 초안을 만듭니다. ID는 boj/2178, 2178 또는 문제 주소이고, 기록이나 글이 있으면 거기서 시작합니다."""
    from haeseol.cli.new import start_write_up

    return start_write_up(**options)


@cli.command()
@click.argument("problem", metavar="ID")
@click.argument("name", metavar="[이름]", required=False)
def case(**options: Any) -> int:
    """입력과 출력을 붙여 넣어 케이스를 더합니다. 이름이 없으면 예제가 됩니다."""
    from haeseol.cli.case import add_case

    return add_case(**options)


@cli.command()
@click.argument("problem", metavar="ID")
@click.argument("role", metavar="역할")
@click.option("--from", "origin", type=PATH, help="틀 대신 쓸 내 프로그램.")
def add(**options: Any) -> int:
    """역할 파일을 만들어 페이지에 싣습니다. 실수는 반례도 찾아 저장합니다.

    역할은 brute, inputs, checker, figures, wrong_<이유>, slow_<이유>, solution_<방법>입니다.
    """
    from haeseol.cli.add import add_role

    return add_role(**options)


@cli.command("import")
@click.argument("path", type=PATH)
@click.option("--allow-personal", is_flag=True, help="이름이나 이메일이 적힌 풀이도 가져옵니다.")
@click.option("--all-public", is_flag=True, help="velog나 티스토리의 백업에 비공개 글이 없습니다.")
def import_(**options: Any) -> int:
    """블로그나 노트, 푼 문제의 폴더를 통째로 가져옵니다. 다시 실행해도 됩니다."""
    from haeseol.cli.importers.command import import_folder

    return import_folder(**options)


@cli.command()
@click.argument("title", metavar="제목")
@click.option("--from", "origin", type=PATH, help="다른 곳에 쓴 글(.md, .html, .txt).")
def post(**options: Any) -> int:
    """블로그 글의 초안을 만듭니다."""
    from haeseol.cli.post import start_post

    return start_post(**options)


@cli.command()
@click.argument("folder", metavar="DIR", type=PATH)
def init(folder: Path) -> int:
    """새 사이트를 만듭니다. 이미 있는 MkDocs 사이트에는 없는 것만 더합니다."""
    from haeseol.cli.init import start_site

    return start_site(folder)


@cli.command()
@click.option("--cpp", is_flag=True, help="C와 C++ 컴파일러(104 MB)도 받습니다.")
def vendor(cpp: bool) -> int:
    """채점 창이 쓰는 Pyodide와 Java, 편집기를 받아 사이트에 담습니다."""
    from haeseol.cli.vendor import fetch_packages

    return fetch_packages(cpp)


def _usage_message(error: click.UsageError) -> str:
    command = error.ctx.command_path if error.ctx else "haeseol"
    if isinstance(error, click.MissingParameter) and error.param:
        cause = f"{error.param.human_readable_name} 인자가 빠졌습니다"
    elif isinstance(error, click.NoSuchOption):
        cause = f"`{error.option_name}` 옵션은 없습니다"
    else:
        cause = f"명령을 읽을 수 없습니다({error.format_message()})"
    return f"{cause}. 쓰는 법은 `{command} --help`로 보세요."


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as for Ctrl-C
    try:
        status = cli.main(sys.argv[1:] or ["--help"], "haeseol", standalone_mode=False)
    except click.UsageError as error:
        status = _fail(_usage_message(error))
    except Refusal as refusal:
        status = _fail(str(refusal.fault.under(Path.cwd())))
    except OSError as error:
        status = _fail(
            f"{error.filename or '.'}:1: {error.strerror}. 경로와 권한, 디스크의 남은 공간을 확인하세요."
        )
    except (click.Abort, KeyboardInterrupt):
        _fail("중단했습니다.")
        status = 130
    sys.exit(status)


def _fail(message: str) -> int:
    click.echo(message, err=True)
    return 2
