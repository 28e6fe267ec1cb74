topic: sum-of-squares
refresher:
  - "For a sum of squares, square each number first and then add: 3² + 4² = 25, whereas (3 + 4)² = 49."
  - "If you know a sum and a product, use a² + b² = (a + b)² − 2ab."
  - "The first n square numbers add up to n(n + 1)(2n + 1) ÷ 6. Example: 1² + 2² + 3² = 3 × 4 × 7 ÷ 6 = 14."
misconceptions:
  - squares-the-sum
  - doubles-for-squaring
  - negative-square
  - cross-term
  - removes-wrong-squares
