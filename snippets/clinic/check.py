"""Says whether a training loop is right, and if not, why it goes wrong.

    python check.py FILE [--json]

FILE is a program that trains a linear or logistic model, or that defines
train(xs, ys, learning_rate, steps). It is judged by what it does, never by
how it is written. It is run, so check only code that you would run yourself.
"""

# raises: SystemExit
import sys

if __name__ == "__main__":
    # A check leaves nothing behind, not even a __pycache__ of its own.
    sys.dont_write_bytecode = True
    try:
        from checker.command import main

        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)  # This is what a shell expects after Ctrl-C.
