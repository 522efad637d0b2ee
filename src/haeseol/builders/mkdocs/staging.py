"""Building out of sight, so that a build that fails leaves the last good site."""

import logging
import os
import shutil
from contextlib import suppress
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import CountHandler, clean_directory

from haeseol.builders.mkdocs.logs import builder_log

PARTIAL = ".haeseol-partial"


def _name_the_target(record: logging.LogRecord) -> bool:
    record.msg = str(record.msg).removesuffix(f"{os.sep}{PARTIAL}")
    return True


class Staging:
    def __init__(self, config: MkDocsConfig) -> None:
        self.config, self.target = config, Path(config.site_dir)
        # Inside the target, which is the one place known to be writable and on its disk.
        self.folder = self.target / PARTIAL
        shutil.rmtree(self.folder, ignore_errors=True)
        config.site_dir = str(self.folder)
        self.warnings = CountHandler()
        self.warnings.setLevel(logging.WARNING)
        builder_log.addHandler(self.warnings)
        builder_log.getChild("commands.build").addFilter(_name_the_target)

    def finish(self) -> None:
        if not (self.config.strict and self.warnings.get_counts()):
            clean_directory(str(self.target))  # it leaves hidden files, as it always has
            shutil.copytree(self.folder, self.target, dirs_exist_ok=True, copy_function=shutil.move)
        self.discard()

    def discard(self) -> None:
        builder_log.removeHandler(self.warnings)
        shutil.rmtree(self.folder, ignore_errors=True)
        with suppress(OSError):
            self.target.rmdir()  # only if this build made it
        self.config.site_dir = str(self.target)
