import re
import subprocess
import sys
from pathlib import Path

from tests.support.contract import DOCUMENT

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")
CONFIGURATION = Path(__file__).with_name("schemathesis.toml")

OPERATIONS = {operation["operationId"] for path in DOCUMENT["paths"].values() for operation in path.values()}
NEEDS_A_MAILED_TOKEN = {"confirmPasswordReset"}


def test_no_request_gets_a_500_or_an_answer_that_the_schema_does_not_describe(site, tmp_path):
    server = site.serve()

    run = subprocess.run(
        [SCHEMATHESIS, "--config-file", CONFIGURATION, "run", f"{server.url}/openapi.json"],
        env=site.environment | {"FUZZ_URL": server.url},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=900,
    )

    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in server.log()
    assert re.search(r"API Links: +[1-9]\d* covered", run.stdout), run.stdout
    assert set((tmp_path / "succeeded").read_text().split()) == OPERATIONS - NEEDS_A_MAILED_TOKEN
