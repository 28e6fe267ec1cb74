topic: simple-interest
refresher:
  - "Simple interest is paid on the original amount (the principal) only, so it is the same every year."
  - "Interest = principal × rate × time, with the rate as a decimal and the time in years. The total amount is the principal plus the interest."
  - "Example: £400 at 5% a year earns 400 × 0.05 = £20 each year. In 3 years that is £60, making £460 in all."
misconceptions:
  - one-year-only
  - compounds-simple-interest
  - amount-as-principal
  - months-as-years
  - unweighted-rates
