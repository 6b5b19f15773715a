import json

from tests.clients.running import run
from tests.support.contract import ROOT


def test_redoclys_linter_finds_no_error(node_project, monkeypatch):
    monkeypatch.setenv("REDOCLY_TELEMETRY", "off")
    monkeypatch.setenv("REDOCLY_SUPPRESS_UPDATE_NOTICE", "true")
    redocly = node_project / "node_modules" / ".bin" / "redocly"
    options = ["--extends", "recommended", "--format", "json"]

    report = run(redocly, "lint", ROOT / "docs/openapi.yaml", *options, cwd=node_project)

    assert json.loads(report)["totals"]["errors"] == 0
