"""The rules, in plain Python: no Django, clock, randomness or I/O."""
