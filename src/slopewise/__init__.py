"""Builds a course site from runnable files: snippet, run, record, page."""
