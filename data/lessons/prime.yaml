topic: prime
refresher:
  - "A prime has exactly two factors: 1 and itself. The primes begin 2, 3, 5, 7, 11, 13, 17, 19."
  - "1 is not prime, and 2 is the only even prime."
  - "To test a number, try dividing by each prime up to its square root. 91 looks prime, but 91 = 7 × 13."
misconceptions:
  - odd-as-prime
  - one-as-prime
  - two-not-prime
  - stops-testing-divisors
