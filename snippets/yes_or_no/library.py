# /// script
# dependencies = ["numpy", "scikit-learn"]
# ///
"""Compare our fit with scikit-learn's."""

import numpy as np
from learn import b, w, x, y

# isort: split
# region: check
from sklearn.linear_model import LogisticRegression

model = LogisticRegression(C=np.inf, tol=1e-8).fit(x, y)
print(f"ours:   {np.round(w, 2)} {b:.2f}")
print(f"theirs: {np.round(model.coef_[0], 2)} {model.intercept_[0]:.2f}")
# endregion

gap = np.max(np.abs([*(w - model.coef_[0]), b - model.intercept_[0]]))
