topic: standard-deviation
refresher:
  - "Standard deviation measures how far values typically lie from their mean. Its square is the variance."
  - "For a population, find each distance from the mean, square them, take the mean of the squares, then take the square root."
  - "Example: 1, 1, 7, 7 have mean 4. Every squared distance is 9, so the variance is 9 and the standard deviation is 3."
  - "Adding the same number to every value leaves the spread unchanged. Multiplying every value by 3 multiplies the standard deviation by 3."
misconceptions:
  - variance-as-deviation
  - wrong-deviation-count
  - shift-changes-spread
  - distances-not-squared
  - spread-from-zero
