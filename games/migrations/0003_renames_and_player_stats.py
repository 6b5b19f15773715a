from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0002_append_only")]
    operations = [
        migrations.AlterModelTable("Receipt", "games_receipt"),
        migrations.RenameModel("Receipt", "IdempotencyRecord"),
        migrations.AlterModelTable("Title", "games_title"),
        migrations.RenameModel("Title", "GameName"),
        migrations.AlterModelTable("Seat", "games_seat"),
        migrations.RenameModel("Seat", "Participation"),
        migrations.CreateModel(
            "PlayerStats",
            [
                ("player", models.CharField(max_length=32, primary_key=True, serialize=False)),
                *[(name, models.PositiveIntegerField(default=0)) for name in ("games", "wins", "books")],
            ],
        ),
        migrations.RunSQL(
            """INSERT INTO games_playerstats (player, games, wins, books)
               SELECT player, count(*), count(*) FILTER (WHERE won), sum(books) FROM games_seat
               WHERE counted GROUP BY player""",
            migrations.RunSQL.noop,
        ),
    ]
