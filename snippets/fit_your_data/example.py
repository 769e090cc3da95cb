"""Run fit.py on an example, as from a terminal."""

from pathlib import Path

from fit import main
from fitter import files, workbook

main([str(Path(__file__).parent / "flats.csv"), "--at", "150"])
most_megabytes = files.MOST_MEGABYTES
most_unpacked = workbook.MOST_MEGABYTES_UNPACKED
million_cells = workbook.MILLION_CELLS
