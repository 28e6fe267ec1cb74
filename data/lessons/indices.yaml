topic: theme:indices
refresher:
  - "An index counts repeated multiplication: 2⁵ = 2 × 2 × 2 × 2 × 2 = 32."
  - "With the same base, add indices to multiply and subtract them to divide: x⁵ × x² = x⁷ and x⁵ ÷ x² = x³. For a power of a power, multiply them: (x⁵)² = x¹⁰."
  - "An index of 0 gives 1. A negative index means one over, so 2⁻³ = 1/8. A fractional index is a root, so 9 to the power 1/2 is 3."
misconceptions:
  - base-times-index
  - multiplies-indices
  - negative-index-as-negative
