"""The log of events, and the projections that are made from it."""
