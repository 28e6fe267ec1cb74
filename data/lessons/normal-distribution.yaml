topic: normal-distribution
refresher:
  - "A normal distribution is a symmetrical bell shape, with half of the values on each side of the mean."
  - "About 68% of values lie within 1 standard deviation of the mean, 95% within 2 and 99.7% within 3. The rest split equally between the two tails."
  - "A z-score counts standard deviations from the mean: z = (value − mean) ÷ standard deviation."
  - "Example: with mean 50 and standard deviation 10, the value 70 has z = 2, so about 2.5% of values are above it."
misconceptions:
  - one-tail-or-two
  - not-standardised
  - wrong-curve-region
  - z-score-sign
