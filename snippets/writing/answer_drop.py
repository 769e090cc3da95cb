room, now = 20, 90

# region: answer
drop = 0.1 * (now - room)
print(f"{drop:.1f} °C")
# endregion
