from trips import show, train

# region: run
learning_rate = 0.025452 / 2
# endregion
show(train, learning_rate, after=(1, 2, 998, 999, 1000))
