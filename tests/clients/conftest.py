import shutil
from pathlib import Path

import pytest

from tests.clients.running import run
from tests.support.programs import require


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    """A folder with this one's scripts and their packages."""
    folder = tmp_path_factory.mktemp("node")
    for name in ("package.json", "play.ts", "listen.js"):
        shutil.copy(Path(__file__).with_name(name), folder)
    run(require("npm"), "install", "--prefer-offline", "--ignore-scripts", "--no-audit", cwd=folder)
    return folder
