"""What learn.py says when it cannot go on."""

from contextlib import chdir
from pathlib import Path

from learn import descend, learning_rate, load, path, steps


def show_refusal(name: str) -> None:
    print("$ python learn.py", name)
    with chdir(Path(__file__).parent):
        try:
            load(Path(name))
        except SystemExit as refusal:
            print(refusal)


# region: files
show_refusal("typo.csv")
show_refusal("markest.csv")
# endregion

# region: units
in_people = [(x * 1000, y) for x, y in load(path)]
try:
    descend(in_people, learning_rate, steps)
except SystemExit as refusal:
    print(refusal)
# endregion
