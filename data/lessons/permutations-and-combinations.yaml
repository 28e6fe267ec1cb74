topic: permutations-and-combinations
refresher:
  - "First ask: does swapping two of the chosen things give something different?"
  - "If so, order matters: multiply n × (n − 1) × … with one factor for each place. If not, divide that by the number of ways to order those chosen."
  - "Example: from 5 people, a captain and a deputy can be picked in 5 × 4 = 20 ways, but a pair in only 20 ÷ 2 = 10."
misconceptions:
  - permutation-for-combination
  - combination-for-permutation
  - identical-as-distinct
  - arrangement-condition
