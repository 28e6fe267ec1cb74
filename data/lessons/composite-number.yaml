topic: composite-number
refresher:
  - "A composite number has more than two factors, so it is a product of two smaller whole numbers: 15 = 3 × 5."
  - "Every whole number above 1 is either prime or composite. 1 is neither."
  - "One extra factor is enough to show that a number is composite. Try 2, 3, 5, 7 and so on, up to its square root."
misconceptions:
  - only-evens-composite
  - one-as-composite
  - composite-as-prime
  - misses-large-factors
