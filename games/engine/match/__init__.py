"""People around a table: the lobby, the clock, resigning, and what each may see."""
