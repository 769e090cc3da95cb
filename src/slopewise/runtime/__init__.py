"""Runs and judges a reader's code. The browser and the build share it, so it imports nothing of either."""
