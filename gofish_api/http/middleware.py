from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from gofish_api.http.problems import Problem

Responder = Callable[[HttpRequest], HttpResponseBase]

# Load balancers and Prometheus call a node by its address.
_PROBES = ("/healthz", "/readyz", "/metrics")


def front_door(respond: Responder) -> Responder:
    """Settles who is calling, which host they called, and that a trailing slash means nothing."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if settings.TRUSTED_PROXIES:
            _believe_proxies(request.META, settings.TRUSTED_PROXIES)
        if not _is_admin(request):
            request.path = request.path_info = request.path_info.removesuffix("/") or "/"
        try:
            if request.path not in _PROBES:
                request.get_host()
        except DisallowedHost:
            return Problem("invalid_request", "This server does not answer to that Host header.").response()
        return respond(request)

    return middleware


def _believe_proxies(meta: dict[str, Any], proxies: int) -> None:
    """Each proxy adds to the right, so anything further left than ours is the caller's own word."""
    if addresses := meta.get("HTTP_X_FORWARDED_FOR"):
        meta["REMOTE_ADDR"] = addresses.split(",")[-proxies:][0].strip()
    scheme = meta.get("HTTP_X_FORWARDED_PROTO", "").split(",")[-proxies:][0].strip().lower()
    if scheme in ("http", "https"):
        meta["wsgi.url_scheme"] = scheme


def _is_admin(request: HttpRequest) -> bool:
    return request.path_info.startswith("/admin")


class _AdminOnly(MiddlewareMixin):
    """The API has no cookies, and should not pay for them."""

    def __call__(self, request: HttpRequest) -> Any:
        return super().__call__(request) if _is_admin(request) else self.get_response(request)


class AdminSessions(_AdminOnly, SessionMiddleware):
    pass


class AdminAuthentication(_AdminOnly, AuthenticationMiddleware):
    pass


class AdminMessages(_AdminOnly, MessageMiddleware):
    pass
