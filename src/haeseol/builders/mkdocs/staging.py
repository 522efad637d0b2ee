"""Building out of sight, one build at a time, and deleting only what a build made.

The output folder itself is never swapped, since it may be a mount, or a server's working folder.
"""

import logging
import os
import shutil
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.utils import CountHandler

from haeseol.base.cache import digest
from haeseol.base.locks import locked
from haeseol.builders.mkdocs.logs import builder_log

PARTIAL = ".haeseol-partial"
# Lists the files that builds have put into the folder. It is published, so it holds only digests.
_MANIFEST = ".haeseol-built"
# Every MkDocs build writes both, which tells the output of one that kept no manifest.
_SITEMAPS = ("sitemap.xml", "sitemap.xml.gz")
_LEFT_BY_WINDOWS = ("Thumbs.db", "desktop.ini")


def _name_the_target(record: logging.LogRecord) -> bool:
    record.msg = str(record.msg).removesuffix(f"{os.sep}{PARTIAL}")
    return True


class Staging:
    def __init__(self, config: MkDocsConfig) -> None:
        self.config, self.target = config, Path(config.site_dir)
        # Inside the target, which is the one place known to be writable and on its disk.
        self.folder = self.target / PARTIAL
        root = Path(config.config_file_path).parent
        _refuse_sources(self.target, root, config.theme.custom_dir)
        with ExitStack() as stack:
            stack.enter_context(locked(self.target))
            self._earlier = _built_earlier(self.target)
            self._lock = stack.pop_all()
        shutil.rmtree(self.folder, ignore_errors=True)
        config.site_dir = str(self.folder)
        self.warnings = CountHandler()
        self.warnings.setLevel(logging.WARNING)
        builder_log.addHandler(self.warnings)
        builder_log.getChild("commands.build").addFilter(_name_the_target)

    def finish(self) -> None:
        if not (self.config.strict and self.warnings.get_counts()):
            publish(self.folder, self.target, self._earlier)
        self.discard()

    def discard(self) -> None:
        builder_log.removeHandler(self.warnings)
        shutil.rmtree(self.folder, ignore_errors=True)
        with suppress(OSError):
            self.target.rmdir()  # only if this build made it
        self.config.site_dir = str(self.target)
        self._lock.close()


def publish(staged: Path, target: Path, earlier: set[str]) -> None:
    """New files come first and stale ones go last, so a kill leaves no page or link missing."""
    built = _files(staged)
    stale = earlier - built
    _write_manifest(staged, target, earlier | built)
    in_the_way = {name for name in stale if _collides(name, staged)}
    _remove(target, in_the_way)
    for folder in set(map(os.path.dirname, built)):
        (target / folder).mkdir(parents=True, exist_ok=True)  # the last need of free space
    for name in sorted(built, key=lambda name: (name in earlier, name.endswith(".html"))):
        os.replace(f"{staged}/{name}", f"{target}/{name}")
    _remove(target, stale - in_the_way)
    _write_manifest(staged, target, built)


def _collides(stale: str, staged: Path) -> bool:
    """Whether a new file needs this one's place: as a folder, or by a name in another case."""
    path = staged / stale
    return path.exists() or any((staged / above).is_file() for above in Path(stale).parents)


def _refuse_sources(target: Path, root: Path, custom_theme: str | None) -> None:
    sources = [root / name for name in ("docs", "snippets", "tests", ".git", ".github")]
    if custom_theme:
        sources.append(Path(custom_theme))
    output = target.resolve()
    for source in map(Path.resolve, sources):
        if output.is_relative_to(source) or source.is_relative_to(output):
            raise Abort(
                f"{target}:1: 사이트의 원본({source.name})이 있는 곳에는 빌드하지 않습니다. "
                "`site_dir`이나 `-d`에 다른 폴더를 적으세요."
            )


def _built_earlier(target: Path) -> set[str]:
    """The files that this build may replace or delete. Any other but a hidden one stops it."""
    present = _files(target)
    visible = {name for name in present if not _is_hidden(name)}
    if (target / _MANIFEST).is_file():
        listed = set((target / _MANIFEST).read_text("ascii", errors="replace").split())
        ours = {name for name in present if digest(name) in listed}
    elif visible.issuperset(_SITEMAPS):
        ours = visible
    else:
        ours = set()
    if others := sorted(visible - ours):
        raise Abort(
            f"{target / others[0]}:1: 빌드가 만들지 않은 파일이 {len(others):,}개 있어 "
            "이 폴더를 그대로 두었습니다. 그 파일을 옮기거나, `site_dir`이나 `-d`에 빈 폴더를 "
            "적으세요. 사이트에 실을 파일은 docs/에 둡니다."
        )
    return ours


def _is_hidden(name: str) -> bool:
    return any(part.startswith(".") or part in _LEFT_BY_WINDOWS for part in name.split("/"))


def _files(folder: Path) -> set[str]:
    """As relative POSIX paths. A link to a folder counts as a file, and is not followed."""
    names: set[str] = set()
    for parent, inner, files in os.walk(folder):
        inner[:] = [name for name in inner if name not in (PARTIAL, ".git")]
        links = [name for name in inner if os.path.islink(os.path.join(parent, name))]
        place = Path(parent).relative_to(folder)
        prefix = "".join(f"{part}/" for part in place.parts)
        names.update(prefix + name for name in files + links)
    return names


def _remove(target: Path, names: Iterable[str]) -> None:
    """With the folders that this leaves empty."""
    for name in names:
        (target / name).unlink(missing_ok=True)
        with suppress(OSError):
            for above in Path(name).parents[:-1]:
                (target / above).rmdir()


def _write_manifest(staged: Path, target: Path, names: set[str]) -> None:
    (staged / _MANIFEST).write_text("\n".join(sorted(map(digest, names))) + "\n", "ascii")
    os.replace(staged / _MANIFEST, target / _MANIFEST)
