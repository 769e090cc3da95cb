from trips import show, train

# region: run
learning_rate = 0.1
# endregion
show(train, learning_rate)
