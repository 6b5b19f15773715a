"""The product's settings, on a clock that is an hour fast while the data folder has a file `fast`."""

import os
from datetime import timedelta
from pathlib import Path

from django.utils import timezone

from gofish_api.settings import *  # noqa: F403

_FAST, _now = Path(os.environ["GOFISH_DATA_DIR"], "fast"), timezone.now
timezone.now = lambda: _now() + timedelta(hours=_FAST.exists())
