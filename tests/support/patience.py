"""How long a test waits before it calls something a hang. Neither limit says how fast anything must be."""

# For one thing to happen: a page to answer, a line to reach a log, or a process to end.
STEP_SECONDS = 120
# For a whole command, such as a build or a notebook.
COMMAND_SECONDS = 900
