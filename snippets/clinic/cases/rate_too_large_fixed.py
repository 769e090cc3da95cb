from trips import show, train

# region: run
learning_rate = 0.01
# endregion
show(train, learning_rate)
