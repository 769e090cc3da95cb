# /// script
# dependencies = ["numpy", "scikit-learn"]
# ///
"""Check the loop against scikit-learn."""

# region: check
import numpy as np
from learn import b, w, x, y
from sklearn.linear_model import LinearRegression

model = LinearRegression()
model.fit(x, y)
their_w, their_b = model.coef_, model.intercept_
print("ours:  ", np.round(w, 4), round(b, 2))
print("theirs:", np.round(their_w, 4), round(their_b, 2))
# endregion
