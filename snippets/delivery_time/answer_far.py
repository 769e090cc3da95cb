from learn import b, w

# region: answer
far = 30
prediction = w * far + b
print(f"{far} km: {prediction:.1f} min")
# endregion
