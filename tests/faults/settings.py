"""The product's settings, on a clock that runs fast while the data folder has a file `fast`."""

import os
from datetime import timedelta
from pathlib import Path

from django.utils import timezone

from gofish_api.settings import *  # noqa: F403

_FAST, _now = Path(os.environ["GOFISH_DATA_DIR"], "fast"), timezone.now
# Under an hour, which would rightly cancel a public lobby that the storm's players are joining.
timezone.now = lambda: _now() + timedelta(minutes=45 * _FAST.exists())
