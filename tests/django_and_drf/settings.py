from tests.support.server_settings import *  # noqa: F403
from tests.support.server_settings import MIDDLEWARE, REST_FRAMEWORK

_ADDED = "tests.django_and_drf.additions"

ROOT_URLCONF = _ADDED
MIDDLEWARE = ["django.middleware.gzip.GZipMiddleware", *MIDDLEWARE, f"{_ADDED}.LastMiddleware"]
REST_FRAMEWORK |= {
    "DEFAULT_PERMISSION_CLASSES": ["tests.django_and_drf.policies.NotBanned"],
    "DEFAULT_THROTTLE_CLASSES": ["tests.django_and_drf.policies.TwiceForTheHasty"],
    "EXCEPTION_HANDLER": f"{_ADDED}.marking_handler",
}
