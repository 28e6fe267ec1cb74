topic: quadratic-equation
refresher:
  - "Rearrange a quadratic equation to ax² + bx + c = 0. If it factorises, set each bracket equal to zero."
  - "Example: x² − x − 6 = 0 gives (x − 3)(x + 2) = 0, so x = 3 or x = −2."
  - "Otherwise use x = (−b ± √(b² − 4ac)) ÷ (2a). There are two real roots if b² − 4ac is positive, one if it is zero and none if it is negative."
misconceptions:
  - wrong-root-signs
  - loses-solution
  - factors-before-zero
  - quadratic-formula
  - keeps-invalid-root
