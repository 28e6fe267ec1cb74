topic: prime-factorization
refresher:
  - "Every whole number above 1 is a prime, or a product of primes in just one way."
  - "Keep dividing by primes until only a prime is left: 60 = 2 × 30 = 2 × 2 × 15 = 2² × 3 × 5."
  - "In a square number every prime has an even index. In a cube every index is a multiple of 3."
misconceptions:
  - incomplete-factorization
  - loses-repeated-primes
  - square-or-cube-indices
