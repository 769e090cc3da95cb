"""What happens in each experiment that the reader predicts."""

from math import isnan

from learn import area, b, scaled, train
from unscaled import b_raw, usual_rate

first_w = train(area, usual_rate, 1)[0]
digits, power = f"{first_w:.1e}".split("e")
power = int(power)

raw_loss = train(area, usual_rate, 100)[2][-1]
raw = "It blows up" if isnan(raw_loss) else "It finds the line"
arrives = abs(b_raw - b) < 0.01 * abs(b)

after_one_step = {
    rate: train(scaled, rate, 2)[2][1] for rate in [0.1, 0.5, 1.0]
}
one_step_rate = min(after_one_step, key=after_one_step.get)
