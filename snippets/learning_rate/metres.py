"""The same rides in metres need a far smaller learning rate."""

import by_hand
from learn import km, mean_squared_error, train

# region: break
metres = []
for distance in km:
    metres.append(distance * 1000)


def show_in_metres(learning_rate: float) -> None:
    guesses = train(metres, learning_rate, 60)
    for step in [1, 2, 30, 60]:
        w = guesses[step]
        loss = mean_squared_error(w, metres)
        print(f"step {step:2}: w = {w:.1e}, loss = {loss:.1e}")


same_rate = 0.01
show_in_metres(same_rate)
# endregion

# region: mend
tiny_rate = 0.01 / 1000000
per_metre = train(metres, tiny_rate, 20)[-1]
print(f"€{per_metre:.4f} a metre")
# endregion

curvature = 2 * sum(distance * distance for distance in metres) / len(km)
growth = curvature / by_hand.curvature
limit = 2 / curvature

wild = train(metres, same_rate, 60)
printed_losses = [
    str(mean_squared_error(wild[step], metres)) for step in [1, 2, 30, 60]
]
