import shutil
from pathlib import Path

from tests.clients.running import run


def test_a_generated_typescript_client_plays_and_replays_a_game(server, node_project):
    tools = node_project / "node_modules" / ".bin"
    run(tools / "openapi-typescript", f"{server.url}/openapi.json", "-o", "schema.ts", cwd=node_project)
    run(tools / "tsc", "--strict", "--skipLibCheck", "--module", "nodenext", "play.ts", cwd=node_project)

    game = run("node", "play.js", server.url, cwd=node_project)

    assert server.api.anyone.get(f"/games/{game}")["status"] == "finished"


def test_a_generated_python_client_plays_and_replays_a_game(server, tmp_path):
    schema = f"{server.url}/openapi.json"
    options = ["--meta", "none", "--output-path", "go_fish_api_client", "--fail-on-warning"]
    run("openapi-python-client", "generate", "--url", schema, *options, cwd=tmp_path)
    shutil.copy(Path(__file__).with_name("play.py"), tmp_path)

    game = run("python", "play.py", server.url, cwd=tmp_path)

    assert server.api.anyone.get(f"/games/{game}")["status"] == "finished"
