topic: number-of-factors
refresher:
  - "Factors come in pairs. For 12 they are 1 × 12, 2 × 6 and 3 × 4, which makes six factors."
  - "For a large number, write it as a product of primes, add 1 to each index and multiply: 72 = 2³ × 3² has 4 × 3 = 12 factors."
  - "The extra 1 is the choice of leaving that prime out. Only square numbers have an odd number of factors."
misconceptions:
  - omits-trivial-factors
  - index-without-plus-one
  - adds-factor-choices
  - ignores-factor-condition
