topic: expression-and-operations-with-symbols
refresher:
  - "A letter stands for a number, and 3x means 3 × x. Multiply everything inside a bracket: 3(x + 2) = 3x + 6."
  - "To solve an equation, do the same to both sides: 3x + 6 = 21 gives 3x = 15, so x = 5. Check by substituting."
  - "With two equations, match the coefficients of one letter, then add or subtract to remove it."
  - "For powers of one base, add the indices to multiply and subtract them to divide. For a power of a power, multiply them."
misconceptions:
  - unbalanced-equation
  - partial-distribution
  - wrong-equation-from-words
  - mixes-index-laws
  - one-condition-only
