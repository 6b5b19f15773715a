"""The real site, with the two probes that benchmarks need."""

VIEWS_FILE = "public-views"
