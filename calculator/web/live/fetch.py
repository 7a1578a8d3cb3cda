"""Fetches a published sheet. This is the only request that the server makes, so it is narrow."""

import asyncio
import re
from collections.abc import AsyncIterable, Collection
from urllib.parse import quote, unquote, urljoin, urlsplit

from calculator.i18n.messages import InputError, Message
from calculator.web.http.hosting import GOOGLE

MAX_SECONDS = 10
_MAX_MB = 5
_MAX_REDIRECTS = 3
_REDIRECTS = (301, 302, 303, 307, 308)
_GONE = (401, 403, 404, 410)

_SAFE = "%/?&=+,:;@~!$'()*"

_DOCS = "https://docs.google.com"
_SHORT_FORMS = "https://forms.gle"
_FORMS = re.compile(r"(?:/a/[\w.-]{1,253})?/forms/", re.ASCII)
_PUBLISHED = re.compile(
    r"(?:/a/[\w.-]{1,253})?/spreadsheets/(?:u/\d/)?d/e/([\w-]{1,300})/pub(?:html)?(?:/sheet)?/?", re.ASCII
)
_TAB = re.compile(r"[?&#]gid=(\d{1,20})(?:&|#|$)", re.ASCII)
_EMBED_CODE = re.compile(r"""<iframe [^>]*?src=["']([^"']+)""", re.IGNORECASE)
_GOOGLE_THROTTLE = re.compile(r"https://(?:www|docs|ipv4|ipv6)\.google\.com/sorry/")
_GOOGLE_CONTENT = re.compile(r"https://doc-[a-z0-9-]+-sheets\.googleusercontent\.com/pub/")
# Nothing that two parsers could read differently: no user name, backslash or control character.
_PLAIN = re.compile(
    r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?([/?#][^\x00-\x1f\x7f\\]*)?", re.ASCII | re.I
)
_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|head|body|meta|script|!--|\?xml)", re.IGNORECASE)

_HOW_TO_PUBLISH = Message("In Google Sheets choose File, Share, Publish to web, and copy the link from there")


class SheetUnreachable(Exception):
    """The source gave no sheet this time. The message is for visitors."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class SheetUnpublished(SheetUnreachable):
    """The sheet is no longer public, so no copy of it may be shown."""

    def __init__(self) -> None:
        super().__init__(Message("This link leads to no published spreadsheet. {advice}", advice=_HOW_TO_PUBLISH))


def address_of(link: str, origins: Collection[str]) -> str:
    """Returns what to fetch for a link that someone typed. Raises InputError for one that may not be fetched."""
    link = _plain_link(link)
    origin, rest = _split(link)
    if not origins:
        raise InputError(Message("This server fetches no sheets. Choose a file, and publish the ladder as a file"))
    if origin == _DOCS and GOOGLE in origins and (found := _PUBLISHED.fullmatch(urlsplit(link).path)):
        tab = _TAB.search(rest)
        query = f"gid={tab[1]}&single=true&output=csv" if tab else "output=xlsx"
        return f"{_DOCS}/spreadsheets/d/e/{found[1]}/pub?{query}"
    if origin == _DOCS:
        problem = Message(
            "This is not a sheet’s published link, and on your site it could let anyone edit. {advice}",
            advice=_HOW_TO_PUBLISH,
        )
        raise InputError(problem)
    if _is_listed(origin, origins):
        return origin + quote(rest.partition("#")[0], safe=_SAFE)
    sites = ", ".join(_DOCS if site == GOOGLE else site for site in origins)
    raise InputError(Message("This server fetches published sheets only from {sites}", sites=sites))


def whole_workbook(address: str) -> str:
    """Returns the address of all the tabs, for an address that may be of one."""
    start, _, query = address.partition("?")
    if not _TAB.search(address):
        return address
    if start.startswith(f"{_DOCS}/"):
        return f"{start}?output=xlsx"
    others = "&".join(part for part in query.split("&") if not part.startswith(("gid=", "single=")))
    return f"{start}?{others}" if others else start


def form_address(link: str, origins: Collection[str]) -> str:
    """Returns the address of a form for results. Raises InputError for one that a ladder may not link to."""
    origin, rest = _split(_plain_link(link))
    is_googles = origin == _SHORT_FORMS or (origin == _DOCS and _FORMS.match(rest) and ".." not in unquote(rest))
    if not (is_googles or _is_listed(origin, origins)):
        raise InputError(Message("The form’s link must be that of a Google Form. In the form, choose Send, Link"))
    return origin + quote(rest, safe=_SAFE)


def may_follow(start: str, hop: str, origins: Collection[str]) -> bool:
    origin, rest = _split(hop)
    if start.startswith(f"{_DOCS}/"):
        return bool(_GOOGLE_CONTENT.match(origin + rest))
    return _is_listed(origin, origins)


def redirect_failure(hop: str) -> SheetUnreachable:
    """Returns what a redirect that may not be followed means. Most lead to a page to sign in."""
    if _GOOGLE_THROTTLE.match(hop):
        return SheetUnreachable(Message("Google is turning requests away for the moment"))
    return SheetUnpublished()


def fetch(address: str, origins: Collection[str]) -> bytes:
    """Raises SheetUnreachable.

    Only asyncio can end a request wherever it has got to, which the limit on time needs.
    """
    # asyncio.run would wait for a slow name look-up to end, even after the time is up.
    loop = asyncio.new_event_loop()
    try:
        data = loop.run_until_complete(asyncio.wait_for(_download(address, origins), MAX_SECONDS))
    except TimeoutError:
        raise SheetUnreachable(
            Message("The sheet took more than {most} seconds to come", most=MAX_SECONDS)
        ) from None
    finally:
        loop.close()
    if _WEB_PAGE.match(data):
        raise SheetUnpublished
    return data


async def _download(address: str, origins: Collection[str]) -> bytes:
    # A server that shows no live ladder never loads it.
    import aiohttp

    hop = address
    try:
        async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
            for _ in range(1 + _MAX_REDIRECTS):
                async with session.get(hop, allow_redirects=False) as reply:
                    if reply.status not in _REDIRECTS:
                        _check(reply.status, reply.content_type)
                        return await _body(reply.content.iter_chunked(64 * 1024))
                    hop = urljoin(hop, reply.headers.get("Location", ""))
                if not may_follow(address, hop, origins):
                    raise redirect_failure(hop)
    except (aiohttp.ClientError, ValueError):
        raise SheetUnreachable(Message("The sheet’s site could not be reached")) from None
    raise SheetUnreachable(Message("The sheet’s site redirects too many times"))


def _check(status: int, kind: str) -> None:
    if status in _GONE or (status == 200 and kind == "text/html"):
        raise SheetUnpublished
    if status != 200:
        raise SheetUnreachable(Message("The sheet’s site answered with error {status}", status=status))


async def _body(chunks: AsyncIterable[bytes]) -> bytes:
    """The chunks come decompressed."""
    data = bytearray()
    async for chunk in chunks:
        data += chunk
        if len(data) > _MAX_MB * 1024 * 1024:
            raise SheetUnreachable(Message("The sheet is larger than {most} MB", most=_MAX_MB))
    return bytes(data)


def _plain_link(typed: str) -> str:
    """Returns the link in what was pasted, which may be Google's embed code or lack its https://."""
    link = found[1].replace("&amp;", "&") if (found := _EMBED_CODE.match(typed.strip())) else typed.strip()
    return link if "://" in link.partition("?")[0] else f"https://{link}"


def _split(link: str) -> tuple[str, str]:
    """Returns the origin, without its scheme's usual port, and what follows it.

    Both are blank if it is no plain link.
    """
    if not (found := _PLAIN.fullmatch(link)):
        return "", ""
    scheme, host, port = found[1].lower(), found[2].lower(), found[3]
    usual = port is None or (scheme, port) in (("http", "80"), ("https", "443"))
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}", found[4] or "/"


def _is_listed(origin: str, origins: Collection[str]) -> bool:
    return bool(origin) and any(origin == _split(site)[0] for site in origins)
