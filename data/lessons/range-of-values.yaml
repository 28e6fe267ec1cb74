topic: range-of-values
refresher:
  - "An inequality describes a range of values. The signs < and > leave the end value out, while ≤ and ≥ include it."
  - "Solve one like an equation, but reverse the sign if you multiply or divide by a negative: −2x < 6 gives x > −3."
  - "A rounded value may be out by half a unit either way: 40 to the nearest 10 means 35 ≤ x < 45."
  - "For the greatest difference or quotient, take the largest first value and the smallest second value."
misconceptions:
  - range-endpoints
  - inequality-not-reversed
  - whole-unit-bound
  - pairs-wrong-extremes
  - rounds-limit-wrong-way
