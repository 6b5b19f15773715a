"""Players, tokens, signing in and its rate limits. Knows nothing of games."""
