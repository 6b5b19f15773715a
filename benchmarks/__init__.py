"""Measurements of the running server. Start with `python -m benchmarks --help`."""
