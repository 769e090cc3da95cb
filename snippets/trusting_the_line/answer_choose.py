# /// script
# dependencies = ["numpy"]
# ///
from curves import curve_loss, fit_curve
from learn import held_out, training

few = training[:6]

# region: answer
scores = []
for degree in [1, 2, 3, 4, 5]:
    curve = fit_curve(few, degree)
    scores.append(curve_loss(held_out, curve))
    print(f"degree {degree}: {scores[-1]:.0f}")
# endregion

count = len(few)
