from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """OWASP's parameters. Django's take 100 MB a hash, and a worker may hash on every thread at once."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
