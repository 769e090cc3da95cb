# /// script
# dependencies = ["numpy", "scikit-learn"]
# ///
"""Check the loop against scikit-learn."""

import numpy as np
from learn import b, w, x, y
from sklearn.linear_model import LinearRegression

# region: check
model = LinearRegression()
model.fit(x, y)
print("w:", np.round(model.coef_, 4))
print(f"b: {model.intercept_:.2f}")
# endregion

same_w = np.array_equal(np.round(model.coef_, 4), np.round(w, 4))
agrees = same_w and f"{model.intercept_:.2f}" == f"{b:.2f}"
