"""Database plumbing that knows no app."""
