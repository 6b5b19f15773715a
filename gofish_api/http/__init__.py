"""HTTP plumbing that knows no app: problems, parsing, paging, and the description of operations."""
