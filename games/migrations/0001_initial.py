import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("status", models.CharField(max_length=16)),
                ("is_public", models.BooleanField()),
                ("rated", models.BooleanField()),
                ("code", models.CharField(max_length=16, unique=True)),
                (
                    "quick_kind",
                    models.CharField(blank=True, help_text="Set while a quick game waits.", max_length=64),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "key",
                    models.CharField(
                        help_text="A digest of the player and their key.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("request", models.CharField(help_text="A digest of the route and the body.", max_length=64)),
                ("game", models.CharField(max_length=32)),
                ("move", models.PositiveIntegerField(null=True)),
                ("repeated", models.BooleanField()),
                ("created_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game_id", "player", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="games.game",
                    ),
                ),
                ("player", models.CharField(max_length=32)),
                ("status", models.CharField(help_text="The game's.", max_length=16)),
                ("invited", models.BooleanField()),
                ("counted", models.BooleanField(help_text="The game is finished, and was not stacked.")),
                ("won", models.BooleanField()),
                ("books", models.PositiveSmallIntegerField()),
                ("rated_on", models.DateField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        primary_key=True,
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("games", models.PositiveIntegerField()),
                ("rating", models.IntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Title",
            fields=[
                ("game", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=40)),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=32)),
                ("seq", models.PositiveIntegerField()),
                ("type", models.CharField(max_length=32)),
                ("version", models.PositiveSmallIntegerField()),
                ("at", models.DateTimeField()),
                ("data", models.JSONField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "seq"), name="event_place")],
            },
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        primary_key=True,
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("state", models.TextField()),
                ("turn_player", models.CharField(blank=True, max_length=32)),
                ("due_at", models.DateTimeField(null=True)),
                (
                    "failures",
                    models.PositiveIntegerField(
                        default=0, help_text="How often its timer has failed in a row."
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(condition=models.Q(("is_public", True)), fields=["id"], name="game_public"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("is_public", True)), fields=["status", "id"], name="game_public_status"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("is_public", True), ("rated", True)),
                fields=["id"],
                name="game_public_rated",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["quick_kind", "id"], name="game_quick"),
        ),
        migrations.AddField(
            model_name="receipt",
            name="player",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["-rating", "player"], name="standing_order"),
        ),
        migrations.AddField(
            model_name="title",
            name="author",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddIndex(
            model_name="snapshot",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="snapshot_due"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "game"], name="seat_player"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "status", "game"], name="seat_player_status"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("rated_on__isnull", False)),
                fields=["player", "rated_on"],
                name="seat_rated",
            ),
        ),
    ]
