"""The Python that runs in the reader's browser, around the reader's own."""
