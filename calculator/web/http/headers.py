"""What every reply carries: the security policy, and compression."""

import re
from gzip import GzipFile
from io import BytesIO

from flask import Response, current_app, g, request

_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
_WORTH_COMPRESSING = 300


def protect(response: Response) -> Response:
    # In a sandboxed frame WebKit matches nothing to 'self', so the site is also named.
    own = f"'self' {request.scheme}://{request.host}" if _HOST.fullmatch(request.host) else "'self'"
    sources = dict.fromkeys(("script-src", "img-src", "connect-src", "frame-src", "form-action", "style-src"), own)
    if (look := g.get("look")) and look.style:
        sources["style-src"] += f" 'sha256-{look.style_hash}'"
    # Even frame-ancestors * would block local files and site builders' nested frames.
    if origins := current_app.config["HOSTING"].frame_origins:
        sources["frame-ancestors"] = " ".join(("'self'", *origins))
    policy = {"default-src": "'none'", "base-uri": "'none'", **sources}
    response.headers.add("Content-Security-Policy", "; ".join(map(" ".join, policy.items())))
    response.headers.add("X-Content-Type-Options", "nosniff")
    response.headers.add("Referrer-Policy", "no-referrer")
    # Members' names come only by POST, in a paste or from a sheet.
    if request.method == "POST" or request.args.get("paste") or request.args.get("sheet"):
        response.cache_control.no_store = True
    return response


def compress(response: Response) -> Response:
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"] and (response.calculate_content_length() or 0) > _WORTH_COMPRESSING:
        compressed = BytesIO()
        with GzipFile(fileobj=compressed, mode="wb", compresslevel=6, mtime=0) as file:
            file.writelines(response.iter_encoded())
        response.set_data(compressed.getvalue())
        response.headers.add("Content-Encoding", "gzip")
    return response
