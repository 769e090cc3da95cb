from learn import km, learning_rate, mean_squared_error, price, train

# region: answer
km.append(4)
price.append(9)

for w in train(learning_rate, 10):
    loss = mean_squared_error(w)
    print(f"w = {w:.4f}, loss = {loss:.7f}")

reason = 3
# endregion

jam_km, jam_price = km[-1], price[-1]
losses = [mean_squared_error(w) for w in train(learning_rate, 10)]
changes = [abs(after - before) for before, after in zip(losses, losses[1:])]
