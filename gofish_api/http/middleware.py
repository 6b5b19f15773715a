from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import get_resolver

from gofish_api.http.problems import Problem

Responder = Callable[[HttpRequest], HttpResponseBase]

# Load balancers and Prometheus call a node by its address.
_PROBES = ("/healthz", "/readyz", "/metrics")


def front_door(respond: Responder) -> Responder:
    """Settles who is calling, which host they called, and that a trailing slash means nothing."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if settings.TRUSTED_PROXIES:
            _believe_proxies(request.META, settings.TRUSTED_PROXIES)
        if not request.path_info.startswith("/admin"):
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


def straight_to_the_api(respond: Responder) -> Responder:
    """The middleware after this is for pages: the API has no files, cookies or frames, and skips it."""
    resolver = get_resolver()

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith("/api/"):
            return respond(request)
        found = request.resolver_match = resolver.resolve(request.path_info)
        response: HttpResponseBase = found.func(request, **found.kwargs)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return middleware
