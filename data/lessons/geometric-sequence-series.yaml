topic: geometric-sequence-series
refresher:
  - "A geometric sequence is multiplied by the same ratio, r, at each step. With first term a, the nth term is arⁿ⁻¹."
  - "The sum of n terms is a(rⁿ − 1) ÷ (r − 1). If r is between −1 and 1, the sum to infinity is a ÷ (1 − r)."
  - "Example: in 3, 6, 12, … the 5th term is 3 × 2⁴ = 48, and the first five terms add to 3 × 31 = 93."
misconceptions:
  - difference-for-ratio
  - wrong-ratio-power
  - geometric-term-as-sum
  - sum-to-infinity
