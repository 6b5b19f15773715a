"""What our two database backends add to Django's."""

import re
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from django.db import DatabaseError
from django.db.backends.base.base import BaseDatabaseWrapper

from gofish_api.db import attempts

_WRITE = re.compile(r"\s*(INSERT|UPDATE|DELETE|WITH)\b", re.IGNORECASE)


class TrackedCommits(BaseDatabaseWrapper):
    """Tells the current attempt of each commit: a transaction's, or that of a write outside one."""

    # Set on the server's threads. Commands such as `migrate` and `rebuild` take as long as they need.
    has_timeouts = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._execute)

    def was_rolled_back(self, error: DatabaseError) -> bool:
        """Returns whether a commit that failed with this error surely changed nothing."""
        raise NotImplementedError

    def write_alone(self, execute: Any, *args: Any) -> Any:
        with self._committing():
            return execute(*args)

    def _execute(self, execute: Any, sql: str, *args: Any) -> Any:
        if self.autocommit and _WRITE.match(str(sql)):
            return self.write_alone(execute, sql, *args)
        return execute(sql, *args)

    def _commit(self) -> None:
        with self._committing():
            super()._commit()  # type: ignore[misc]

    def _committing(self) -> AbstractContextManager[None]:
        attempt = attempts.current.get()
        return attempt.committing(self.was_rolled_back) if attempt else nullcontext()
