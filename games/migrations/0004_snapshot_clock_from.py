import json
from contextlib import suppress
from datetime import datetime
from typing import Any

from django.db import migrations, models


def copy_from_state(apps: Any, schema_editor: Any) -> None:
    snapshots = apps.get_model("games", "Snapshot").objects
    for game_id in list(snapshots.filter(due_at__isnull=False).values_list("pk", flat=True)):
        with suppress(ValueError, KeyError, TypeError):  # a damaged one is left to `gofish rebuild`
            clock_from = json.loads(snapshots.get(pk=game_id).state)["clock_from"]
            snapshots.filter(pk=game_id).update(clock_from=datetime.fromisoformat(clock_from))


class Migration(migrations.Migration):
    dependencies = [("games", "0003_renames_and_player_stats")]
    operations = [
        migrations.AddField("Snapshot", "clock_from", models.DateTimeField(null=True)),
        migrations.AddIndex(
            "Snapshot",
            models.Index(
                fields=["clock_from"], condition=models.Q(clock_from__isnull=False), name="snapshot_clock"
            ),
        ),
        migrations.RunPython(copy_from_state, migrations.RunPython.noop),
    ]
