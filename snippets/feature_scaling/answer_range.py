from learn import area, train

low = min(area)
width = max(area) - low
us = [(x - low) / width for x in area]
w_u, b_u = train(us, 0.5, 500)[:2]

# region: answer
w = w_u / width
b = b_u - w * low
print(f"w = {w:.4f}, b = {b:.2f}")
# endregion
