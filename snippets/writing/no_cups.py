# raises: ZeroDivisionError
cups = []
print("cups:", len(cups))
print("average:", sum(cups) / len(cups))
