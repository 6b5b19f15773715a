from django.db import InterfaceError, InternalError, OperationalError

# The database is away, full, read-only or too busy: nothing was wrong with the request.
OUTAGES = (OperationalError, InterfaceError, InternalError)


def first_line(error: BaseException) -> str:
    """The later lines of a database's message may quote rows."""
    return str(error).strip().partition("\n")[0]
