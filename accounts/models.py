import secrets
import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from gofish_api.api.fields import MAX_NAME_LENGTH

DELETED_NAME = "Deleted player"


def new_player_id() -> str:
    return secrets.token_hex(10)


def username_key(username: str) -> str:
    """Two usernames are one if they differ only in letter case, width or invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", username).casefold())
    return "".join(char for char in folded if unicodedata.category(char) != "Cf").strip()


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username_key=username_key(username or ""))

    def create_superuser(self, username: str, password: str | None, **fields: Any) -> "Player":
        player = Player(name=username, is_staff=True, is_superuser=True, **fields)
        player.become_member(username)
        player.set_password(password)
        player.save()
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    class Kind(models.TextChoices):
        GUEST = "guest"
        MEMBER = "member"
        DELETED = "deleted"

    id = models.CharField(primary_key=True, max_length=32, default=new_player_id, editable=False)
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.GUEST)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    username = models.CharField(max_length=MAX_NAME_LENGTH, unique=True, null=True)
    username_key = models.TextField(unique=True, null=True, editable=False)
    email = models.EmailField(blank=True)
    is_active = models.BooleanField("enabled", default=True, help_text="A disabled player cannot sign in.")
    is_staff = models.BooleanField("operator", default=False, help_text="May open this admin.")
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    class Meta:
        indexes = [models.Index(Lower("email"), name="player_email")]

    def __str__(self) -> str:
        """The admin's history keeps this for ever, so it is not the name."""
        return self.id

    @property
    def is_member(self) -> bool:
        return self.kind == Player.Kind.MEMBER

    def become_member(self, username: str) -> None:
        self.kind = Player.Kind.MEMBER
        self.username = username
        self.username_key = username_key(username)

    def clean(self) -> None:
        """A guest has no username, and a member's is kept as typed."""


class Token(models.Model):
    """One signed-in device. Only a digest is kept, so a copy of the database signs no one in."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    last_used_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"a token of {self.player_id}"


class RateLimitCounter(models.Model):
    """Tries counted against a rate limit. It is in the database so that the limit holds across nodes."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "accounts_tally"

    def __str__(self) -> str:
        return self.key
