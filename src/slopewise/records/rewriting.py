"""Writes the records, so that a full disk or a Ctrl-C leaves each one whole: the old, or the new."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from slopewise.problems import Problem
from slopewise.records.differences import Comparison
from slopewise.records.text_files import TextComparison


def rewrite(root: Path, comparisons: Iterable[Comparison | TextComparison]) -> Iterator[str]:
    """Yields a line for each change."""
    for one in comparisons:
        path = root / one.name
        if one.current is None and one.recorded is not None:
            path.unlink()
            yield f"Removed {one.name}"
        elif one.current and one.current != one.recorded:
            draft = path.with_name(f".{path.name}.new")
            try:
                draft.write_text(one.current, encoding="utf-8", newline="\n")
                if isinstance(one, Comparison) and one.may_be_data():
                    path.replace(root / f"{one.name}.old")
                    yield f"Kept {one.name} as {one.name}.old, in case it was data and no record"
                draft.replace(path)
            except OSError as error:
                raise Problem(
                    f"{one.name} could not be written, and is as it was: {error.strerror}."
                ) from None
            finally:
                draft.unlink(missing_ok=True)
            yield f"Wrote {one.name}"
