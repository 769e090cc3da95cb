# /// script
# dependencies = ["numpy"]
# ///
"""One freak day, and one question far outside the data."""

from curves import fit_curve
from learn import b, held_out, loss, train, training, w

# region: outlier
freezer_day = (29, 20)
new_w, new_b, new_losses = train(training + [freezer_day])
print(f"w: {w:.2f} -> {new_w:.2f}")
before = loss(held_out, w, b)
after = loss(held_out, new_w, new_b)
print(f"held-out loss: {before:.0f} -> {after:.0f}")
# endregion

# region: far
parabola = fit_curve(training, 2)
for x in [0, 42]:
    line = w * x + b
    print(f"{x} °C: line {line:.0f}, curve {parabola(x):.0f}")
# endregion

slope_change = "More than a quarter" if new_w < 0.75 * w else "Very little"
curve_at_zero = parabola(0)
curve_is_sensible = curve_at_zero >= 0
