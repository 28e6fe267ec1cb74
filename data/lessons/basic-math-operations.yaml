topic: basic-math-operations
refresher:
  - "Work in this order: brackets, indices, then × and ÷, then + and −. So 2 + 3 × 4² = 2 + 48 = 50."
  - "Subtracting a negative is the same as adding: 5 − (−3) = 8."
  - "To add fractions, give them a common denominator: 1/2 + 1/3 = 3/6 + 2/6 = 5/6. To divide by a fraction, multiply by its reciprocal."
  - "An index counts repeated multiplication: 2³ = 2 × 2 × 2. A negative index means \"one over\", and a fractional index means a root."
misconceptions:
  - left-to-right
  - negative-signs
  - fraction-parts-separate
  - divides-without-inverting
  - index-as-multiplier
