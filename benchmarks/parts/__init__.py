"""One module a measurement. Each has `add_options` and `run`."""
