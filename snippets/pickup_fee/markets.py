# /// script
# dependencies = ["numpy", "scikit-learn"]
# ///
# region: whole
from pathlib import Path

import numpy as np
from sklearn.linear_model import LinearRegression

path = Path(__file__).parent / "../data_from_a_file/markets.csv"
table = np.loadtxt(path, delimiter=",", skiprows=1)
people = table[:, 0].reshape(-1, 1)
profit = table[:, 1]
line = LinearRegression()
line.fit(people, profit)
best_loss = np.mean((line.predict(people) - profit) ** 2)
print(f"w = {line.coef_[0]:.4f}, b = {line.intercept_:.4f}")
print(f"loss: {best_loss:.2f}")
# endregion
