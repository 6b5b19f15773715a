"""Cards and seats: the rule book."""
