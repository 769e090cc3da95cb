from learn import km, minutes
from rerun import rerun

# region: answer
km.append(5)
minutes.append(60)
n = len(km)
# endregion

run = rerun({"n = len(km)": f"km, minutes, n = {km}, {minutes}, {n}"})

# region: result
print(run.printed, end="")
# endregion

w, b = run.w, run.b
slow_km, slow_minutes = km[-1], minutes[-1]
