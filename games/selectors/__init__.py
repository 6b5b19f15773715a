"""One function a query."""
