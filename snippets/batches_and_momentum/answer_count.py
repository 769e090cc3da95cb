# region: answer
steps_each_epoch = len(range(0, 1000, 32))
steps = 5 * steps_each_epoch
visited = 5 * 1000
print(f"{steps} steps, {visited} rows visited")
# endregion
