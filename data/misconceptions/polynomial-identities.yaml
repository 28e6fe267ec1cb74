# difference-of-squares
- id: difference-as-square
  name: Treats a² − b² as (a − b)²
  skill: factorise-difference-of-squares
  why: "Squaring and then subtracting is not the same as subtracting and then squaring."
  counterexample: "3² − 1² = 8, but (3 − 1)² = 4."
  remedy: "A difference of squares is the sum times the difference. The two brackets have opposite signs."
- id: term-not-squared
  name: Forgets to square or square-root a term
  skill: factorise-difference-of-squares
  why: "Expanding multiplies the number in one bracket by the number in the other."
  counterexample: "(5 + 3)(5 − 3) = 16, which is 25 − 9, not 25 − 3."
  remedy: "The brackets hold a and b, while the expanded form holds a² and b²."
  isOftenSlip: true
- id: adds-squares
  name: Adds the squares
  skill: apply-difference-of-squares
  why: "The last terms of the brackets have opposite signs, so their product is negative."
  counterexample: "(3 + 1)(3 − 1) = 8, but 3² + 1² = 10."
  remedy: "In (a + b)(a − b), the last product is positive times negative, so b² is subtracted."
- id: one-factor-only
  name: Uses only one of the two factors
  skill: apply-difference-of-squares
  why: "The sum and the difference are both factors, and neither is the whole product."
  counterexample: "5² − 3² = 16, which is neither 5 + 3 nor 5 − 3, but 8 × 2."
  remedy: "a² − b² is the product of both a + b and a − b."
# factorization-of-polynomials
- id: factors-one-term
  name: Divides only one term by the common factor
  skill: factorise-common-factor
  why: "The factor outside multiplies every term inside, so every term must have been divided by it."
  counterexample: "2(x + 6) expands to 2x + 12, not to 2x + 6."
  remedy: "Every term inside the bracket must be divided by the factor that you take out."
- id: product-not-sum
  name: Matches the product but not the sum
  skill: factorise-trinomial
  why: "Several pairs give the right product, but only one also gives the middle term."
  counterexample: "(x + 1)(x + 6) has 7x in the middle, so it is not x² + 5x + 6."
  remedy: "The numbers must give the middle term as well as the constant. Expand to check."
- id: wrong-bracket-signs
  name: Puts the wrong signs in the brackets
  skill: factorise-trinomial
  why: "The signs in the brackets decide the signs of both the middle term and the constant."
  counterexample: "(x + 1)(x − 2) is x² − x − 2, but (x − 1)(x + 2) is x² + x − 2."
  remedy: "A negative constant needs opposite signs, and the middle term shows which way round they go."
  isOftenSlip: true
- id: cancels-terms
  name: Cancels terms instead of factors
  skill: simplify-algebraic-fractions
  why: "Cancelling is dividing, so it must act on the whole top and the whole bottom."
  counterexample: "(2 + 4)/(2 + 1) is 2, but crossing out the 2s gives 4."
  remedy: "Only something that multiplies the whole top and the whole bottom can be cancelled. Factorise first."
# quadratic-equation
- id: wrong-root-signs
  name: Reads the roots with the wrong signs
  skill: use-zero-product-property
  why: "A solution has to cancel the number in its bracket, so it has the opposite sign."
  counterexample: "Putting x = 2 into (x + 2) gives 4, not 0."
  remedy: "A root makes its bracket zero, so the bracket (x + 2) gives x = −2."
- id: loses-solution
  name: Loses a solution
  skill: solve-by-taking-roots
  why: "More than one number can fit an equation that has a square in it."
  counterexample: "x² = 9 is true for 3, but (−3) × (−3) is 9 too."
  remedy: "A positive number has two square roots, and dividing by x throws away the solution x = 0."
- id: factors-before-zero
  name: Uses the factors before making one side zero
  skill: rearrange-polynomial-equation
  why: "Only a product of zero forces one of its factors to have a particular value."
  counterexample: "2 × 3 = 6, yet neither factor is 6."
  remedy: "A product tells you about its factors only when it equals zero. Rearrange first."
- id: quadratic-formula
  name: Misremembers the formula or discriminant
  skill: use-quadratic-formula
  why: "The formula gives the roots only with every sign and every part in its place."
  counterexample: "For x² − 2x + 1 = 0, using b in place of −b gives x = −1, and 1 + 2 + 1 is not 0."
  remedy: "Write down a, b and c with their signs. Use b² − 4ac, and divide the whole top by 2a."
- id: keeps-invalid-root
  name: Keeps a root that does not fit the problem
  skill: form-quadratic-equations
  why: "A number can fit the equation and still be impossible in the story."
  counterexample: "x² = 9 has the root −3, but no square has sides of −3 cm."
  remedy: "Check each root against the story. Lengths, speeds and counts cannot be negative."
# roots-and-coefficients
- id: root-sum-sign
  name: Drops the minus sign in the sum of roots
  skill: root-sum-and-product
  why: "Each root appears in its bracket with the opposite sign."
  counterexample: "x² − 3x + 2 = 0 has roots 1 and 2, which add to 3, not −3."
  remedy: "The sum of the roots is −b/a, so its sign is opposite to that of b/a."
  isOftenSlip: true
- id: ignores-leading-coefficient
  name: Forgets to divide by the leading coefficient
  skill: root-sum-and-product
  why: "Multiplying an equation through changes its coefficients but not its roots."
  counterexample: "2x² − 6x + 4 = 0 has roots 1 and 2, whose product is 2, not 4."
  remedy: "Both the sum and the product are divided by a, the coefficient of x²."
- id: swaps-sum-and-product
  name: Swaps the sum and the product
  skill: root-sum-and-product
  why: "Expanding the brackets adds the roots in the x term and multiplies them in the constant."
  counterexample: "x² − 5x + 6 = 0 has roots 2 and 3: their sum is 5, not 6."
  remedy: "The x coefficient gives the sum of the roots. The constant gives their product."
- id: operates-on-root-sum
  name: Applies an operation to the sum instead of each root
  skill: expressions-in-roots
  why: "Squaring or inverting does not pass through a sum."
  counterexample: "1/2 + 1/2 = 1, but 1/(2 + 2) is 1/4."
  remedy: "Squaring or inverting α + β is not the same as doing so to each root. Rewrite using α + β and αβ."
# square-of-the-sum
- id: squares-each-term
  name: Squares each term separately
  skill: expand-power-of-bracket
  why: "Squaring a bracket also multiplies each term by the other one."
  counterexample: "(1 + 2)² = 9, but 1² + 2² = 5."
  remedy: "(a + b)² is not a² + b². Write the bracket twice and find all four products."
- id: middle-term-not-doubled
  name: Forgets to double the middle term
  skill: expand-power-of-bracket
  why: "Each term meets the other twice, once from each bracket."
  counterexample: "(1 + 2)² = 9, but 1 + 2 + 4 is only 7."
  remedy: "The product ab appears twice in the expansion, giving 2ab."
- id: signs-when-squaring
  name: Mishandles signs when squaring
  skill: expand-power-of-bracket
  why: "A negative term gives a negative product with a positive one, but a positive product with itself."
  counterexample: "(3 − 1)² = 4, which is 9 − 6 + 1, not 9 − 6 − 1."
  remedy: "In (a − b)², the middle term is negative but the last term is positive."
  isOftenSlip: true
- id: coefficient-not-squared
  name: Leaves the coefficient unsquared
  skill: raise-term-to-power
  why: "A power outside a bracket acts on every factor inside it."
  counterexample: "(3 × 2)² = 36, but 3 × 2² is only 12."
  remedy: "Squaring 3x squares both the 3 and the x, giving 9x²."
# sum-of-squares
- id: squares-the-sum
  name: Squares the sum instead of summing the squares
  skill: add-square-numbers
  why: "Adding and then squaring is not the same as squaring and then adding."
  counterexample: "1² + 2² = 5, but (1 + 2)² = 9."
  remedy: "Square first, then add. Squaring the total brings in extra products."
- id: doubles-for-squaring
  name: Doubles instead of squaring
  skill: evaluate-powers
  why: "Squaring multiplies a number by itself, while doubling adds it to itself."
  counterexample: "A 3 by 3 square holds 9 tiles, not 6."
  remedy: "To square a number, multiply it by itself, not by 2."
- id: negative-square
  name: Makes the square of a negative negative
  skill: evaluate-powers
  why: "Squaring a negative number multiplies two negatives, which gives a positive."
  counterexample: "3 × (−3) is already −9, so (−3) × (−3) must be its opposite, 9."
  remedy: "A negative times a negative is positive, so a square is never negative."
- id: cross-term
  name: Mishandles the 2ab term
  skill: sum-of-squares-identities
  why: "The square of a sum holds two copies of the product as well as both squares."
  counterexample: "(1 + 2)² = 9 and 1² + 2² = 5: the gap is 2 × 1 × 2, not 1 × 2."
  remedy: "(a + b)² exceeds a² + b² by exactly twice the product ab."
- id: removes-wrong-squares
  name: Removes the wrong terms from a run of squares
  skill: add-square-numbers
  why: "The first term of the run belongs in the sum, so it must not be taken away."
  counterexample: "2² + 3² = 13, but removing 1² and 2² from the first three squares leaves 9."
  remedy: "For the squares from m to n, take the sum up to n and remove only the sum up to m − 1."
  isOftenSlip: true
