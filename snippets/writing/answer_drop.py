from tea import degrees

# region: answer
drop = degrees[0] - degrees[1]
print(f"{drop:.1f} °C")
# endregion
