from learn import bend


# region: answer
def night_fare(distance: float) -> float:
    first = 2 * bend(distance - 3)
    second = -1.5 * bend(distance - 10)
    return 4 + first + second


for distance in [1, 3, 10, 12]:
    print(f"{distance} km: €{night_fare(distance):.2f}")
# endregion
