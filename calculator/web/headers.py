"""What every reply carries: the security policy, and compression."""

import gzip

from flask import Response, current_app, g, request

_POLICY = (
    "default-src 'none'; script-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; "
    "form-action 'self'; base-uri 'none'; style-src 'self'"
)
_WORTH_COMPRESSING = 300


def protect(response: Response) -> Response:
    policy = _POLICY
    if (look := g.get("look")) and look.accent:
        policy += f" 'sha256-{look.style_hash}'"
    # Even frame-ancestors * would block local files and site builders' nested frames.
    if origins := current_app.config["HOSTING"].frame_origins:
        policy += f"; frame-ancestors 'self' {' '.join(origins)}"
    response.headers.add("Content-Security-Policy", policy)
    response.headers.add("X-Content-Type-Options", "nosniff")
    response.headers.add("Referrer-Policy", "no-referrer")
    return response


def compress(response: Response) -> Response:
    response.headers.add("Vary", "Accept-Encoding")
    if request.accept_encodings["gzip"] and len(body := response.get_data()) > _WORTH_COMPRESSING:
        response.set_data(gzip.compress(body, compresslevel=6, mtime=0))
        response.headers.add("Content-Encoding", "gzip")
    return response
