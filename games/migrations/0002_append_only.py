"""The database itself refuses to change or remove an event.

On SQLite, a migration that rebuilds the event table drops these triggers, and must make them again.
"""

from typing import Any

from django.db import migrations

_SQL = {
    "postgresql": [
        """CREATE FUNCTION games_event_refuse() RETURNS trigger LANGUAGE plpgsql
           AS $$ BEGIN RAISE EXCEPTION 'events are append-only'; END $$""",
        """CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON games_event
           FOR EACH STATEMENT EXECUTE FUNCTION games_event_refuse()""",
    ],
    "sqlite": [
        f"""CREATE TRIGGER games_event_no_{verb} BEFORE {verb} ON games_event
            BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"""
        for verb in ("update", "delete")
    ],
}


def guard_events(apps: Any, schema_editor: Any) -> None:
    for statement in _SQL[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(guard_events)]
