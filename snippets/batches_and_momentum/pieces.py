"""What a handful of towns says about the gradient."""

import random

from learn import batches, gradients, towns

n = len(towns)

# region: poll
random.seed(1)
for count in [97, 10, 1]:
    polls = []
    for batch in batches(towns, count)[:4]:
        gradient_w, gradient_b = gradients(batch, 0, 0)
        polls.append(round(gradient_w))
    print(f"size {count:2}: {polls}")
# endregion
