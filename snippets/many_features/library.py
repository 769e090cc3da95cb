# /// script
# dependencies = ["numpy", "scikit-learn"]
# ///
"""Check the loop against scikit-learn."""

import numpy as np
from learn import x, y
from sklearn.linear_model import LinearRegression

# region: check
model = LinearRegression()
model.fit(x, y)
print("w:", np.round(model.coef_, 4))
print(f"b: {model.intercept_:.2f}")
# endregion
