import traceback
from collections.abc import Callable
from typing import Any, NoReturn

from django.conf import settings
from django.core.exceptions import DisallowedHost, ImproperlyConfigured, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase

from gofish_api.api.problems import Problem

GetResponse = Callable[[HttpRequest], HttpResponseBase]

# Load balancers and Prometheus call a node by its address.
_PROBES = ("/healthz", "/readyz", "/metrics")


class ProxyAndHostMiddleware:
    """Takes the caller's address from trusted proxies, checks the Host, and drops a trailing slash."""

    def __init__(self, get_response: GetResponse) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if settings.TRUSTED_PROXIES:
            _believe_proxies(request.META, settings.TRUSTED_PROXIES)
        if not request.path_info.startswith("/admin"):
            request.path = request.path_info = request.path_info.removesuffix("/") or "/"
        try:
            if request.path not in _PROBES:
                request.get_host()
        except DisallowedHost:
            return Problem("invalid_request", "This server does not answer to that Host header.").response()
        return self.get_response(request)


def _believe_proxies(meta: dict[str, Any], proxies: int) -> None:
    """Each proxy adds to the right, so anything further left than ours is the caller's own word."""
    if addresses := meta.get("HTTP_X_FORWARDED_FOR"):
        meta["REMOTE_ADDR"] = addresses.split(",")[-proxies:][0].strip()
    scheme = meta.get("HTTP_X_FORWARDED_PROTO", "").split(",")[-proxies:][0].strip().lower()
    if scheme in ("http", "https"):
        meta["wsgi.url_scheme"] = scheme


def refuse_stock_applications(get_response: GetResponse) -> NoReturn:
    """Runs once, when a server loads the site. Django's own applications would look healthy, and not be."""
    if {"get_wsgi_application", "get_asgi_application"} & {call.name for call in traceback.extract_stack()}:
        raise ImproperlyConfigured(
            "No bot or clock would run here. Use `gofish serve`, or give an ASGI server gofish_api.asgi."
        )
    raise MiddlewareNotUsed
