topic: graphs-of-cartesian-coordinates-and-linear-equations
refresher:
  - "A point (x, y) is x across and y up. A midpoint averages the two x values and the two y values."
  - "In y = mx + c, m is the gradient (change in y ÷ change in x) and c is where the line crosses the y-axis."
  - "Parallel lines have equal gradients. Perpendicular gradients multiply to −1."
  - "Example: from (1, 2) to (3, 8) the gradient is 6 ÷ 2 = 3, and the line is y = 3x − 1."
misconceptions:
  - inverted-gradient
  - swaps-x-and-y
  - position-as-distance
  - gradient-or-intercept
  - perpendicular-gradient
