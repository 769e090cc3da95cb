"""The answers to the lesson's questions, and some likely mistakes."""

from by_hand import best, h
from learn import close_enough, gradient, learning_rate, slope, wiggle
from learn import mean_squared_error as loss
from wrong_formula import hasty_gradient

near, far = loss(best + 1), loss(best + 2)
doubled, squared = 2 * near, near * near

small_slope = slope(0, wiggle)

error, added = 3, 0.1
growth = (error + added) ** 2 - error**2
no_middle = added**2
one_middle = error * added + added**2

extra_left = slope(0, h) - gradient(0)
extra_right = slope(3, h) - gradient(3)
flipped = -extra_left

large = 0.5
end = 0.0
for step in range(100):
    end = end - learning_rate * slope(end, large)
beyond = best + large / 2

caught = abs(hasty_gradient(1.5) - slope(1.5, wiggle)) >= close_enough
caught_at_zero = abs(hasty_gradient(0) - slope(0, wiggle)) >= close_enough
