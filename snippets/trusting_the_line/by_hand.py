"""The pencil work: residuals, the held-out loss and R squared."""

from learn import b, held_out, loss, mean, r_squared, training, w

rows = []
for x, y in sorted(held_out):
    residual = y - (w * x + b)
    rows.append((x, y, w * x + b, residual, residual**2))

trained, tested = len(training), len(held_out)
total = trained + tested
training_loss = loss(training, w, b)
held_out_loss = loss(held_out, w, b)
typical_miss = held_out_loss**0.5

average = mean([y for x, y in held_out])
baseline = loss(held_out, 0, average)
share_left = held_out_loss / baseline
score = r_squared(held_out, w, b)

cool, cool_sold = min(training)
cool_predicted = w * cool + b
cool_residual = cool_sold - cool_predicted
cool_error = -cool_residual

hot, hot_sold = max(training)
on_the_hottest = "Too many" if w * hot + b > hot_sold else "Too few"

misses = [y - (w * x + b) for x, y in sorted(training)]
third = trained // 3
is_arch = max(misses[0], misses[-1]) < 0 < min(misses[third:-third])
