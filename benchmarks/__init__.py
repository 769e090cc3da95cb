"""Slopewise timed beside the usual alternatives. docs/authors/benchmarks.md has the method."""
