"""`haeseol vendor`: the practice panel's packages, for the site to host itself."""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from zipfile import ZipFile

from haeseol.base.cache import digest
from haeseol.base.faults import Refusal, quote
from haeseol.cli.java_library.download import fetch_library
from haeseol.content.config import find_root
from haeseol.site.packages import (
    COMPILER,
    JAVA_LIBRARY,
    NPM_PACKAGES,
    Package,
    judge_sources,
    vendor_folder,
    vendored,
)

_WITHOUT = "받지 않아도 사이트는 만들어지고, 채점 창은 같은 버전을 공개 CDN에서 불러옵니다."
_NOT_COMPILED = "Pyodide를 실행하지 못했습니다. 채점 창은 동작하지만 조금 늦게 열립니다."


def fetch_packages(cpp: bool) -> int:
    root = find_root(Path.cwd())
    target, present = vendor_folder(root), vendored(root)
    wanted = [package for package in NPM_PACKAGES if cpp or package.name != COMPILER]
    if missing := [package for package in wanted if package not in present]:
        _fetch_from_npm(missing, target)
    if JAVA_LIBRARY not in present:
        fetch_library(target)
    [pyodide] = [package for package in NPM_PACKAGES if package.name == "pyodide"]
    precompile(target / pyodide.paths[0])
    return 0


def precompile(runtime: Path) -> None:
    """Put bytecode into the standard library that lies beside Pyodide, once for each judge."""
    library, sources = runtime.with_name("python_stdlib.zip"), judge_sources()
    stamp = digest(sources)
    with ZipFile(library) as archive:
        if archive.comment == stamp.encode():
            return
    with tempfile.TemporaryDirectory(dir=library.parent) as scratch:
        made = Path(scratch, library.name)
        command = [
            "node",
            str(Path(__file__).with_name("bytecode.mjs")),
            runtime.as_uri(),
            str(made),
            stamp,
        ]
        try:
            subprocess.run(command, input=sources.encode(), capture_output=True, check=True)
        except OSError as error:
            print(_NOT_COMPILED + quote("node", str(error)))
        except subprocess.CalledProcessError as error:
            print(_NOT_COMPILED + quote("node", error.stderr.decode(errors="replace")))
        else:
            made.replace(library)


def _fetch_from_npm(missing: list[Package], target: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise Refusal(target, 1, f"`npm` 명령이 없습니다. Node.js를 설치하세요. {_WITHOUT}")
    print("채점 창이 쓰는 패키지를 받는 중입니다.", flush=True)
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        # Each archive alone: what a page loads needs none of their dependencies.
        pinned = [f"{package.name}@{package.version}" for package in missing]
        done = subprocess.run([npm, "pack", "--silent", *pinned], cwd=scratch, capture_output=True)
        if done.returncode:
            error = quote("npm", done.stderr.decode(errors="replace"))
            raise Refusal(target, 1, f"받지 못했습니다. 네트워크를 확인하세요. {_WITHOUT}{error}")
        for package in missing:
            name = f"{package.name.lstrip('@').replace('/', '-')}-{package.version}.tgz"
            with tarfile.open(Path(scratch, name)) as archive:
                archive.extractall(
                    scratch,
                    [archive.getmember(f"package/{file}") for file in package.files]
                    + [archive.getmember("package/package.json")],
                    filter="data",
                )
            for file in ["package.json", *package.files]:
                path = f"{package.name}@{package.version}/{file}"
                (target / path).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, "package", file).replace(target / path)
    print(f"패키지 {len(missing)}개를 받았습니다. 다음 빌드부터 사이트에 담깁니다.")
