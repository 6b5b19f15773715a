"""Programs that only some tests need."""

import os
import shutil

import pytest


def require(program, *other_names, also_in=()):
    """Its path. Without it the test is skipped, except in CI."""
    folders = os.pathsep.join([os.environ["PATH"], "/usr/sbin", *map(str, also_in)])
    for name in (program, *other_names):
        if path := shutil.which(name, path=folders):
            return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
