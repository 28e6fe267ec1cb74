topic: modular-arithmetic
refresher:
  - "The remainder is what is left after taking out as many whole groups as possible: 23 = 4 × 5 + 3, so 23 ÷ 5 leaves 3."
  - "In a sum or product, you can replace each number by its remainder, then reduce again at the end."
  - "Days of the week and last digits of powers repeat in cycles. Divide by the cycle's length and use the remainder."
  - "A number is divisible by 3 or by 9 when its digit sum is."
misconceptions:
  - quotient-for-remainder
  - remainder-too-large
  - cycle-position
  - shortfall-for-remainder
  - combines-remainders
