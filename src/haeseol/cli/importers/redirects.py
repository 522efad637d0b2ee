"""Which of the old addresses of incoming posts the site can redirect."""

import datetime
from collections.abc import Iterable, Sequence
from pathlib import Path

from haeseol.cli.importers.blogs.post import Post
from haeseol.content.addresses import old_file, parse_old_address
from haeseol.content.authors import load_authors
from haeseol.content.blog import listings
from haeseol.content.kinds import POST, SOLVED_URI
from haeseol.content.meta import Meta
from haeseol.content.page import Page
from haeseol.content.redirects import address_faults
from haeseol.content.values import KOREA


def drop_unusable_addresses(
    root: Path, present: Iterable[Page], incoming: Sequence[tuple[Post, str]]
) -> None:
    """Each post comes with its new uri. The site's own check decides, and what it refuses is named."""
    pages = [page for page in present if page.meta.moment or page.kind != POST]
    pages += [Page(root, uri, POST, "", _listed_as(post), ()) for post, uri in incoming]
    lists = [SOLVED_URI, *(listing.uri for listing in listings(pages, load_authors(root)))]
    # A page for each wish, whose line is the wish's number, so that a fault tells which it was.
    wishes = [(post, uri, address) for post, uri in incoming for address in _readable(post)]
    for number, (_, uri, address) in enumerate(wishes):
        meta = Meta(redirect_from=(address,), lines={"redirect_from": -number})
        pages.append(Page(root, uri, POST, "", meta, ()))
    refused = {-fault.line for fault in address_faults(root, pages, lists)}
    for post, _ in incoming:
        post.addresses = []
    for number, (post, _, address) in enumerate(wishes):
        if number in refused:
            post.remark(address, f"옛 주소 `/{address}`는 다른 페이지가 쓰고 있어 잇지 못했습니다.")
        else:
            post.addresses.append("/" + address.replace("%", "%25"))


def _listed_as(post: Post) -> Meta:
    year = (post.date or datetime.date.today()).year
    return Meta(
        moment=datetime.datetime(year, 1, 1, tzinfo=KOREA),
        tags=tuple(post.tags),
        categories=tuple(post.categories),
        authors=tuple(post.authors),
        series=post.series,
    )


def _readable(post: Post) -> list[str]:
    """One for each file that a host would serve."""
    found: dict[str, str] = {}
    for typed in post.addresses:
        try:
            address = parse_old_address(typed)
        except ValueError:
            post.remark(typed, f"옛 주소 `{typed}`는 파일 이름이 될 수 없어 잇지 못했습니다.")
        else:
            found.setdefault(old_file(address, directory_urls=True).lower(), address)
    return list(found.values())
