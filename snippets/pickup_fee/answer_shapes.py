# /// script
# dependencies = ["numpy"]
# ///
import numpy as np

# region: answer
four = np.array([1, 2, 3, 4])
tall = four.reshape(-1, 1)
print((tall * 2).shape)
print((tall - tall).shape)
print((four - tall).shape)
# endregion
