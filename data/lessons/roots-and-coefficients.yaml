topic: roots-and-coefficients
refresher:
  - "You can find the sum and product of the roots of a quadratic without solving it."
  - "If ax² + bx + c = 0 has roots α and β, then α + β = −b/a and αβ = c/a."
  - "Example: 2x² − 10x + 12 = 0 has roots that add to 5 and multiply to 6. They are 2 and 3."
  - "Rewrite other expressions using these two: α² + β² = (α + β)² − 2αβ."
misconceptions:
  - root-sum-sign
  - ignores-leading-coefficient
  - swaps-sum-and-product
  - operates-on-root-sum
