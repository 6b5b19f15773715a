from contextlib import nullcontext

import pytest

from tests.support.postgres import Cluster
from tests.support.servers import POSTGRES_URL, Site


@pytest.fixture(scope="module")
def cluster():
    """On PostgreSQL, a server of our own, since these tests stop it. On SQLite, None."""
    with Cluster() if POSTGRES_URL else nullcontext() as cluster:
        yield cluster


@pytest.fixture
def site(tmp_path, cluster):
    with Site(tmp_path, cluster and cluster.url) as site:
        yield site
