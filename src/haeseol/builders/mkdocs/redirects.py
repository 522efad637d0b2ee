"""The small pages that stand at old addresses and send a reader on."""

import posixpath
from collections.abc import Mapping
from urllib.parse import quote, urljoin

import jinja2
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url

from haeseol.base.faults import Fault
from haeseol.builders.mkdocs.logs import log
from haeseol.content.addresses import page_file
from haeseol.content.redirects import old_files
from haeseol.site.state import State

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("haeseol.site", "theme/haeseol"), autoescape=True
)


def redirects(state: State, documents: Mapping[str, File], files: Files) -> dict[str, File]:
    """By the path of each redirect in the site, the page that it leads to."""
    occupied = {file.dest_uri.lower(): file for file in files}
    asked, before_slugs = {}, {}
    for uri, file in documents.items():
        page = state.pages.get(uri)
        if not (page and page.is_public):
            continue
        if page.meta.slug and state.own_blog:
            before_slugs[page_file(uri, file.use_directory_urls)] = file
        for path in old_files(page, file.use_directory_urls):
            asked[path] = file
            other = occupied.get(path.lower(), file)
            if other is not file and not state.site_faults:  # where another plugin put a page
                message = f"`redirect_from`의 `/{path}` 주소는 {other.src_uri}에서 이미 씁니다."
                log.warning(Fault(f"docs/{uri}", page.meta.lines.get("redirect_from", 1), message))
    wanted = before_slugs | asked
    return {path: file for path, file in wanted.items() if path.lower() not in occupied}


def redirect_page(path: str, target: File, site_url: str | None) -> str:
    address = get_relative_url(target.url, quote(posixpath.dirname(path) + "/"))
    canonical = urljoin(site_url, target.url) if site_url else address
    return _TEMPLATES.get_template("redirect.html").render(address=address, canonical=canonical)
