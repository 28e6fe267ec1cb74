topic: arithmetic-sequence-series
refresher:
  - "An arithmetic sequence changes by the same amount, d, at each step. With first term a, the nth term is a + (n − 1)d."
  - "The sum of n terms is n × (first + last) ÷ 2."
  - "Example: in 5, 8, 11, … the 10th term is 5 + 9 × 3 = 32, and the first ten terms add to 10 × (5 + 32) ÷ 2 = 185."
misconceptions:
  - terms-as-steps
  - first-term-as-constant
  - term-as-sum
  - series-not-halved
  - sequence-as-proportional
