"""One function a command. Each loads a game, lets the engine decide, and appends what it decided."""
