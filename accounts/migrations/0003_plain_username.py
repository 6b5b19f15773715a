from typing import Any

from django.db import migrations, models

from accounts.spelling import plain_username


def fill(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("accounts", "Player").objects
    for id, username in list(players.exclude(username=None).values_list("id", "username")):
        players.filter(id=id).update(plain_username=plain_username(username))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_rename_tally")]
    operations = [
        migrations.AddField("Player", "plain_username", models.TextField(editable=False, null=True)),
        migrations.AddIndex("Player", models.Index(fields=["plain_username"], name="player_plain_username")),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
