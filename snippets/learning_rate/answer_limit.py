from learn import km


# region: answer
def rate_limit(distances: list[float]) -> float:
    """The rate at which the loop swings for ever."""
    total = 0.0
    for distance in distances:
        total += 2 * distance * distance
    curvature = total / len(distances)
    return 2 / curvature


airport = 30
print(f"before: {rate_limit(km):.5f}")
print(f"after:  {rate_limit(km + [airport]):.5f}")
# endregion

limit = rate_limit(km + [airport])
