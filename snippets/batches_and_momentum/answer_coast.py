# region: answer
move, distance = 2.0, 0.0
for step in range(3):
    move = 0.9 * move - 0.01 * 0
    distance += move
    print(f"move {move:.3f}, distance {distance:.3f}")
# endregion
