# region: answer
difference = 50 * 10 + 4 * 0 + 20 * -2
print(f"{difference} g heavier")
# endregion
