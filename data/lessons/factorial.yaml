topic: factorial
refresher:
  - "n! means the product of all the whole numbers from n down to 1: 4! = 4 × 3 × 2 × 1 = 24. By definition, 0! = 1."
  - "Each factorial contains the smaller ones, so cancel before multiplying: 8! ÷ 6! = 8 × 7 = 56."
  - "To count a prime inside n!, count its multiples up to n, then the multiples of its square, and so on."
misconceptions:
  - adds-in-factorial
  - combines-before-factorial
  - factorial-off-by-one
  - factorial-repeated-primes
