from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    operations = [
        migrations.AlterModelTable("Tally", "accounts_tally"),
        migrations.RenameModel("Tally", "RateLimitCounter"),
    ]
