from learn import km, learning_rate, mean_squared_error, price, steps, train

# region: answer
km.append(4)
price.append(9)

w = train(learning_rate, steps)[-1]
loss = mean_squared_error(w)
print(f"w = {w:.4f}, loss = {loss:.4f}")
# endregion

jam_km, jam_price = km[-1], price[-1]
