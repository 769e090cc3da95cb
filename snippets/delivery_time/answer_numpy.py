# /// script
# dependencies = ["numpy"]
# ///
from learn import b, km, minutes, w

# isort: split
# region: answer
import numpy

best_w, best_b = numpy.polyfit(km, minutes, 1)
print(f"ours:  w = {w:.6f}, b = {b:.6f}")
print(f"NumPy: w = {best_w:.6f}, b = {best_b:.6f}")
# endregion
