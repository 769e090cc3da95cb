from trips import show, train

show(train)
