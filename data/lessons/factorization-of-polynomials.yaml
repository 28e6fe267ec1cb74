topic: factorization-of-polynomials
refresher:
  - "Factorising writes an expression as a product. Take out the highest common factor first: 6x² + 9x = 3x(2x + 3)."
  - "For x² + bx + c, find two numbers that multiply to c and add to b. Example: x² + x − 6 = (x + 3)(x − 2)."
  - "For ax² + bx + c, split the middle term using two numbers that multiply to ac and add to b, then factorise in pairs. Always check by expanding."
misconceptions:
  - factors-one-term
  - product-not-sum
  - wrong-bracket-signs
  - cancels-terms
