"""Who may ask: the Host check, the token and other sites' pages; and what a browser may do with answers."""

import hmac
import re
from functools import lru_cache

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden, Unauthorized

from .settings import Settings, is_loopback

_PORT = re.compile(r":\d*$")
_BROWSER_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_CROSS_ORIGIN_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Accept, Content-Type",
    "Access-Control-Expose-Headers": "Retry-After",
}


def guard(app: Flask, settings: Settings) -> None:
    headers = list((_BROWSER_HEADERS | (_CROSS_ORIGIN_HEADERS if settings.public else {})).items())
    # Otherwise it is reached under names that we cannot know; a token guards it, or it is public.
    named = is_loopback(settings.host) or settings.allowed_hosts

    @app.before_request
    def check() -> None:
        if named and not _is_allowed(request.headers.get("Host", ""), settings.allowed_hosts):
            raise Forbidden("this server does not answer to that Host; name it with --allow-host")
        if not settings.public:
            _check_site()
        if settings.token and request.path != "/health":
            _check_token(settings.token)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(headers)
        return response


@lru_cache(16)
def _is_allowed(host: str, allowed: tuple[str, ...]) -> bool:
    """A hostile page can point its own name at 127.0.0.1, but cannot change the name that it sends."""
    return is_loopback(_name(host)) or _name(host) in map(_name, allowed)


def _name(host: str) -> str:
    return _PORT.sub("", host).lower()


def _check_site() -> None:
    """Another site's page could not read an answer, but could time it or keep the server busy."""
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if foreign and (request.method, request.headers.get("Sec-Fetch-Dest")) != ("GET", "document"):
        raise Forbidden("pages of other sites may ask only a server that runs with --public")


def _check_token(token: str) -> None:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        given = getattr(request.authorization, "password", None) or ""
    if not hmac.compare_digest(given.strip().encode(), token.encode()):
        raise Unauthorized("send the token as 'Authorization: Bearer TOKEN', or as the password of any user")
