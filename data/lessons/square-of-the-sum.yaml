topic: square-of-the-sum
refresher:
  - "Squaring a bracket means multiplying it by itself: (a + b)² = a² + 2ab + b², and (a − b)² = a² − 2ab + b²."
  - "The middle term, 2ab, is there because the product ab turns up twice."
  - "Example: (x + 3)² = x² + 3x + 3x + 9 = x² + 6x + 9."
misconceptions:
  - squares-each-term
  - middle-term-not-doubled
  - signs-when-squaring
  - coefficient-not-squared
