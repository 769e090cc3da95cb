from learn import km, predict, price

# region: answer
w = 2.5
squares = []
for distance, paid in zip(km, price):
    error = predict(w, distance) - paid
    squares.append(error * error)
    print(f"{distance} km: error {error}, square {error * error}")
loss = sum(squares) / len(squares)
print(f"loss = {loss:.2f}")
# endregion

errors = [predict(w, distance) - paid for distance, paid in zip(km, price)]
