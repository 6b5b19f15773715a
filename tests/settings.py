"""The product's settings, on a throwaway data folder. DATABASE_URL alone is taken from the environment."""

import atexit
import os
import shutil
import tempfile

for variable in [name for name in os.environ if name.startswith("GOFISH_") or name == "EMAIL_URL"]:
    del os.environ[variable]
_folder = os.environ["GOFISH_DATA_DIR"] = tempfile.mkdtemp(prefix="gofish-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from gofish_api.settings import *  # noqa: E402, F403
from gofish_api.settings import DATABASES  # noqa: E402

# A file, not memory, so that connections race as they really do.
_is_sqlite = "sqlite" in DATABASES["default"]["ENGINE"]
DATABASES["default"]["TEST"] = {
    "NAME": f"{_folder}/test.sqlite3" if _is_sqlite else f"gofish_test_{os.getpid()}"
}
