"""`haeseol vendor`: the practice panel's npm packages, for the site to host itself."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from haeseol.problem.fault import Refusal, quote
from haeseol.problem.page import find_root
from haeseol.site.practice import PACKAGES, is_vendored, package_files, vendor_folder

_WITHOUT = "받지 않아도 사이트는 만들어지고, 채점 창은 같은 버전을 공개 CDN에서 불러옵니다."


def fetch_packages() -> int:
    root = find_root(Path.cwd())
    target = vendor_folder(root)
    if is_vendored(root):
        return 0
    if not (npm := shutil.which("npm")):
        raise Refusal(target, 1, f"`npm` 명령이 없습니다. Node.js를 설치하세요. {_WITHOUT}")
    print("Pyodide와 편집기를 받는 중입니다.", flush=True)
    target.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        pinned = {f"{name}@{package['version']}": name for name, package in PACKAGES.items()}
        options = ["--prefix", scratch, "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run([npm, "install", *options, *pinned], capture_output=True)
        if done.returncode:
            error = quote("npm", done.stderr.decode(errors="replace"))
            raise Refusal(target, 1, f"받지 못했습니다. 네트워크를 확인하세요. {_WITHOUT}{error}")
        for versioned, name in pinned.items():
            for file in PACKAGES[name]["files"]:
                copy = Path(scratch, "vendor", versioned, file)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(Path(scratch, "node_modules", name, file), copy)
        shutil.rmtree(target, ignore_errors=True)
        Path(scratch, "vendor").rename(target)
    print(f"파일 {len(package_files())}개를 받았습니다. 다음 빌드부터 사이트에 담깁니다.")
    return 0
