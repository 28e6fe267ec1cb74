topic: compound-interest
refresher:
  - "With compound interest, each period's interest is added to the balance and then earns interest too."
  - "Amount = principal × multiplierⁿ, where n is the number of periods. Growth of 5% has multiplier 1.05; a fall of 5% has multiplier 0.95."
  - "Example: £200 at 10% a year becomes £220 after one year and £242 after two, since 200 × 1.1² = 242."
  - "To go back in time, divide by the multiplier. For half-yearly interest, halve the yearly rate and double the number of periods."
misconceptions:
  - simple-for-compound
  - reverses-growth-by-subtracting
  - miscounts-periods
  - yearly-rate-per-period
