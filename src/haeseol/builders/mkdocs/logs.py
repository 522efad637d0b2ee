"""The builder's loggers. ProperDocs answers to `import mkdocs`, but logs under its own name."""

import logging

from mkdocs.structure.pages import Page

builder_log = logging.getLogger(Page.__module__.partition(".")[0])
page_log = logging.getLogger(Page.__module__)
log = builder_log.getChild("plugins.haeseol")
