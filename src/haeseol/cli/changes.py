"""The one way in which a command writes a user's files: all of them whole, or none.

Each new text is first written beside its place under a hidden name, and only then is everything
renamed. A journal in the site's folder lists the renames, and its own name says how far the work
got. So whichever command comes next can undo the preparation, or finish the renaming, of one that
was killed.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.base.locks import locked

_PREPARING = ".haeseol-preparing.json"
_RENAMING = ".haeseol-renaming.json"
_NEW_SUFFIX = ".haeseol-new"
_ABSENT = "absent"


@dataclass(frozen=True)
class _Rename:
    """Paths are relative to the site, so that it may be moved before the next command."""

    source: str
    target: str
    replaces: str  # the state of the target that may be replaced


class Changes:
    """What a command will do to the files. Nothing is done until its `changing` block ends."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._renames: list[_Rename] = []
        self._contents: dict[_Rename, bytes | Path] = {}

    def create(self, path: Path, content: str | bytes) -> None:
        refuse_existing(path)
        self._write(path, content)

    def copy(self, source: Path, target: Path) -> None:
        """The source is read only at the end, since a blog's pictures may not fit in memory."""
        refuse_existing(target)
        self._write(target, source)

    def replace(self, path: Path, content: str | bytes) -> None:
        """Creates the file if need be. A link stays a link, and the file keeps its permissions."""
        if path.exists() and not os.access(path, os.W_OK):
            raise Refusal(path, 1, "읽기 전용 파일이어서 고치지 않았습니다. 권한을 확인하세요.")
        self._write(path.resolve(), content)

    def move(self, source: Path, target: Path) -> None:
        refuse_existing(target)
        self._renames.append(_Rename(self._relative(source), self._relative(target), _ABSENT))

    def _write(self, path: Path, content: str | bytes | Path) -> None:
        beside = path.with_name(f".{sha256(os.fsencode(path.name)).hexdigest()[:16]}{_NEW_SUFFIX}")
        rename = _Rename(self._relative(beside), self._relative(path), _state(path))
        self._renames.append(rename)
        self._contents[rename] = content.encode() if isinstance(content, str) else content

    def _relative(self, path: Path) -> str:
        return os.path.relpath(path.parent.resolve() / path.name, self._root)

    def _commit(self) -> None:
        if not self._renames:
            return
        root = self._root
        folders = _missing_folders([root / rename.target for rename in self._renames])
        journal = {
            "folders": [self._relative(folder) for folder in folders],
            "renames": [asdict(rename) for rename in self._renames],
        }
        try:
            with _blaming(root):
                _write_durably(root / _PREPARING, json.dumps(journal).encode())
            for folder in folders:
                folder.mkdir()
            for rename, content in self._contents.items():
                self._prepare(rename, content)
            for rename in self._renames:
                if _state(root / rename.target) != rename.replaces:
                    message = "그 사이에 다른 프로그램이 이 파일을 바꾸었습니다. 다시 실행하세요."
                    raise Refusal(root / rename.target, 1, message)
            os.replace(root / _PREPARING, root / _RENAMING)
        finally:
            _settle(root)

    def _prepare(self, rename: _Rename, content: bytes | Path) -> None:
        beside, target = self._root / rename.source, self._root / rename.target
        with _blaming(target):
            if isinstance(content, Path):
                shutil.copyfile(content, beside)
            elif rename.replaces == _ABSENT:
                beside.write_bytes(content)  # an import writes thousands, and none replaces a thing
            else:
                _write_durably(beside, content)
                shutil.copymode(target, beside)


@contextmanager
def changing(root: Path) -> Iterator[Changes]:
    """No other command writes during the block, so what it reads there is still true at its end."""
    root = root.resolve()
    with locked(root):
        if (root / _RENAMING).exists():
            print("중간에 끊긴 앞의 명령을 마저 끝냅니다.", file=sys.stderr)
        _settle(root)
        changes = Changes(root)
        yield changes
        changes._commit()


def finish_interrupted(root: Path) -> None:
    """For a command that is about to read what a killed one may have left half renamed."""
    if (root / _RENAMING).exists():
        with changing(root):
            pass


def refuse_existing(*paths: Path) -> None:
    for path in paths:
        if os.path.lexists(path):
            raise Refusal(
                path, 1, "이미 있어서 덮어쓰지 않았습니다. 다른 이름을 쓰거나 먼저 옮기세요."
            )


def _settle(root: Path) -> None:
    """Carries out a journal that reached its renames, and undoes one that did not."""
    for name in _RENAMING, _PREPARING:
        if not (root / name).exists():
            continue
        folders, renames = _read_journal(root / name)
        for rename in renames:
            source, target = root / rename.source, root / rename.target
            if not os.path.lexists(source):
                continue
            # A target in another state was edited after the kill, and that edit wins.
            if name == _RENAMING and _state(target) == rename.replaces:
                os.replace(source, target)
            elif source.name.endswith(_NEW_SUFFIX):
                source.unlink()
        for folder in reversed(folders):
            with suppress(OSError):  # only an empty one goes
                (root / folder).rmdir()
        (root / name).unlink()


def _read_journal(path: Path) -> tuple[list[str], list[_Rename]]:
    try:
        journal = json.loads(path.read_bytes())
    except ValueError:  # cut short, so the work that it lists never began
        return [], []
    return journal["folders"], [_Rename(**rename) for rename in journal["renames"]]


def _state(path: Path) -> str:
    if path.is_file():
        return sha256(path.read_bytes()).hexdigest()
    return "not a file" if os.path.lexists(path) else _ABSENT


def _missing_folders(files: list[Path]) -> list[Path]:
    """Each after its parent."""
    above = {folder for file in files for folder in file.parents}
    return sorted(folder for folder in above if not folder.exists())


def _write_durably(path: Path, content: bytes) -> None:
    with open(path, "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """A failed write names the user's file, not the hidden one beside it."""
    try:
        yield
    except OSError as error:
        message = (
            f"쓸 수 없어 아무것도 바꾸지 않았습니다({error.strerror}). "
            "디스크의 남은 공간과 권한을 확인하세요."
        )
        raise Refusal(path, 1, message) from None
