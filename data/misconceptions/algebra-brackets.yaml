- id: negative-multiplier-keeps-inner-sign
  name: Leaves a sign unchanged when a negative multiplies a bracket
  skill: expand-single-bracket
  why: "A negative multiplier changes the sign of every term in the bracket."
  counterexample: "That method makes −2(3 − 1) = −6 − 2 = −8, yet −2 × 2 is −4."
  remedy: "Multiply each term by the whole negative number, and decide each sign separately."
- id: drops-sign-of-multiplier
  name: Expands without the minus sign of the multiplier
  skill: expand-single-bracket
  why: "The minus sign before the multiplier is part of it."
  counterexample: "That method makes −2(3 + 1) = 6 + 2, yet −2 × 4 is −8."
  remedy: "Circle the multiplier with its sign, and use both on every term."
  isOftenSlip: true
- id: drops-sign-inside-bracket
  name: Loses a minus sign inside a bracket when expanding
  skill: expand-single-bracket
  why: "A subtracted term is negative, and takes its sign into each product."
  counterexample: "That method makes 2(3 − 1) = 6 + 2, yet 2 × 2 is 4."
  remedy: "Take each term of the bracket with the sign before it."
  isOftenSlip: true
- id: subtracts-only-first-term-of-bracket
  name: Subtracts only the first term of a bracket
  skill: expand-single-bracket
  why: "A minus sign before a bracket takes away everything inside it."
  counterexample: "That method makes 5 − (2 + 1) = 5 − 2 + 1 = 4, yet 5 − 3 is 2."
  remedy: "Treat the minus sign as × (−1), and change the sign of every term inside."
- id: ignores-fraction-bar-as-bracket
  name: Subtracts only the first term of a numerator
  skill: add-algebraic-fractions
  why: "A fraction bar groups its numerator like a bracket, so the minus sign acts on all of it."
  counterexample: "That method turns 5 − (4 + 2)/2 into 5 − 2 + 1 = 4, yet 5 − 3 is 2."
  remedy: "Put brackets round the numerator before you combine or clear fractions."
- id: multiplies-term-outside-bracket
  name: Multiplies a term that is outside the bracket
  skill: expand-single-bracket
  why: "The multiplier acts only on what is inside the bracket."
  counterexample: "That method makes 2(3 + 1) + 5 = 6 + 2 + 10, yet 8 + 5 is 13."
  remedy: "Stop multiplying at the closing bracket, and copy the other terms."
- id: multiplies-firsts-and-lasts-only
  name: Multiplies only the first terms and the last terms
  skill: expand-several-brackets
  why: "Every term of one bracket multiplies every term of the other."
  counterexample: "That method makes (1 + 2)(1 + 3) = 1 + 6, yet 3 × 4 is 12."
  remedy: "Draw a grid, and fill in a product for every cell."
- id: omits-one-cross-product
  name: Misses one of the products of two brackets
  skill: expand-several-brackets
  why: "Each term of one bracket must meet each term of the other, so two pairs give four products."
  counterexample: "(1 + 2)(1 + 3) is 12, and needs all of 1 + 3 + 2 + 6."
  remedy: "Count your products before you collect them."
  isOftenSlip: true
- id: adds-the-brackets
  name: Adds two brackets instead of multiplying them
  skill: expand-several-brackets
  why: "Brackets written side by side are multiplied."
  counterexample: "That method makes (1 + 2)(1 + 3) = 7, yet 3 × 4 is 12."
  remedy: "Multiply each term of the first bracket by each term of the second."
- id: swaps-middle-and-last-terms
  name: Multiplies the constants to get the middle term
  skill: expand-several-brackets
  why: "The middle term is the sum of the two cross products, and the constants multiply to give the last term."
  counterexample: "(x + 1)(x + 3) has 3x + 1x = 4x in the middle, not 3x."
  remedy: "Write all four products, then add the two like terms."
- id: middle-term-ignores-coefficients
  name: Adds the constants for the middle term despite a coefficient
  skill: expand-several-brackets
  why: "Each constant is multiplied by the coefficient in the other bracket before the two are added."
  counterexample: "(2x + 1)(x + 1) is 6 at x = 1, but 2x² + 2x + 1 is 5."
  remedy: "Work out both cross products in full, then add them."
- id: wrong-sign-of-last-product
  name: Gives the product of the last terms the wrong sign
  skill: expand-several-brackets
  why: "The last terms multiply with their signs: like signs give a positive, and unlike signs a negative."
  counterexample: "(3 − 1)(3 − 2) is 2, but 9 − 6 − 3 − 2 is −2."
  remedy: "Write each term in a grid with its sign, and decide the sign of each product."
  isOftenSlip: true
- id: omits-binomial-coefficients
  name: Leaves out the binomial coefficients
  skill: expand-power-of-bracket
  why: "Each mixed product arises in several ways, and the coefficient counts them."
  counterexample: "That method makes (1 + 1)³ = 1 + 1 + 1 + 1, yet 2³ is 8."
  remedy: "Use a row of Pascal's triangle, or multiply out one bracket at a time."
- id: multiplies-into-bracket-before-power
  name: Multiplies into a bracket before applying its power
  skill: expand-power-of-bracket
  why: "The power acts on the bracket alone, so a multiplier taken inside would be raised too."
  counterexample: "That method makes 2(1 + 2)² = 6² = 36, yet 2 × 9 is 18."
  remedy: "Expand the power first, then multiply every term."
- id: multiplies-into-both-brackets
  name: Multiplies both brackets by the factor in front
  skill: expand-several-brackets
  why: "A factor of a product is used once, not once for each bracket."
  counterexample: "That method makes 2 × 3 × 4 = 6 × 8 = 48, yet it is 24."
  remedy: "Expand the brackets, then multiply the result by the factor."
- id: leaves-common-letter-in-bracket
  name: Leaves a common letter inside the bracket
  skill: factorise-common-factor
  why: "A letter that is in every term is part of the highest common factor."
  counterexample: "2(x² + x) still has x in both terms, so it goes on to 2x(x + 1)."
  remedy: "Check each letter, and take out the highest power that every term has."
- id: leaves-bracket-unfactorised
  name: Stops while the bracket still factorises
  skill: factorise-trinomial
  why: "An expression is fully factorised only when no factor can be split again."
  counterexample: "2(x² − 1) goes on to 2(x − 1)(x + 1)."
  remedy: "After taking out a common factor, try to factorise what is left."
- id: subtracts-the-common-factor
  name: Subtracts the common factor instead of dividing by it
  skill: factorise-common-factor
  why: "The factor multiplies the bracket, so each term inside is found by dividing."
  counterexample: "That method makes 6 + 8 = 2(4 + 6), which is 20, not 14."
  remedy: "Divide each term by the factor, then expand to check."
- id: cancels-to-zero
  name: Leaves nothing when a term is divided by itself
  skill: factorise-common-factor
  why: "Anything divided by itself leaves 1, not 0."
  counterexample: "That method makes 2x + 2 = 2(x), yet 2(x) is only 2x."
  remedy: "Write 1 in the place of a term that divides out completely."
- id: keeps-factored-letter-in-bracket
  name: Takes a letter out but also keeps it in the bracket
  skill: factorise-common-factor
  why: "Taking a letter outside lowers its index by one in every term."
  counterexample: "That method makes x² + x = x(x² + x), which expands to x³ + x²."
  remedy: "Divide each term by the letter as well as the number, then expand to check."
- id: takes-out-unshared-factor
  name: Takes out a letter that not every term has
  skill: factorise-common-factor
  why: "Whatever is outside the bracket multiplies every term, so every term must contain it."
  counterexample: "That method makes 2x + 6 = 2x(1 + 3), which is 8x."
  remedy: "Take out only what divides every term, then expand to check."
- id: discards-the-common-factor
  name: Divides by the common factor and leaves it out
  skill: factorise-common-factor
  why: "Factorising must keep the value, so the factor stays in front of the bracket."
  counterexample: "That method makes 2x + 2 = x + 1, yet with x = 1 that says 4 = 2."
  remedy: "Write the common factor first, then the bracket."
- id: wrong-sign-after-common-factor
  name: Gets a sign wrong after taking out a common factor
  skill: factorise-common-factor
  why: "The factor times each term in the bracket must give back the original term, sign included."
  counterexample: "−2x − 2 is not −2(x − 1), which expands to −2x + 2."
  remedy: "Expand your answer, and compare every sign with the question."
  isOftenSlip: true
- id: sum-not-product
  name: Matches the sum but not the product
  skill: factorise-trinomial
  why: "The two numbers must also multiply to give the constant term."
  counterexample: "1 + 4 is 5, but (x + 1)(x + 4) is x² + 5x + 4, not x² + 5x + 6."
  remedy: "List the factor pairs of the constant, then pick the pair with the right sum."
- id: swaps-sum-and-product-targets
  name: Adds to the constant and multiplies to the middle number
  skill: factorise-trinomial
  why: "The two numbers multiply to give the constant, and add to give the middle coefficient."
  counterexample: "For x² + 5x + 6 that method gives (x + 1)(x + 5), which is x² + 6x + 5."
  remedy: "Find a pair whose product is the constant and whose sum is the middle coefficient."
- id: copies-coefficients-into-brackets
  name: Copies the coefficients into the brackets
  skill: factorise-trinomial
  why: "The numbers in the brackets combine to make the coefficients, so they are seldom the same numbers."
  counterexample: "That method makes x² + 3x + 2 into (x + 3)(x + 2), which is x² + 5x + 6."
  remedy: "Look for two numbers with the right product and sum, then expand to check."
- id: puts-constants-in-wrong-brackets
  name: Puts the two constants in the wrong brackets
  skill: factorise-trinomial
  why: "Each constant is multiplied by the coefficient in the other bracket, so its position changes the middle term."
  counterexample: "(2x + 1)(x + 3) has 7x in the middle, but (2x + 3)(x + 1) has 5x."
  remedy: "Check the middle term, and try the constants the other way round."
- id: uses-split-terms-as-constants
  name: Puts the numbers that split the middle term in the brackets
  skill: factorise-trinomial
  why: "When x² has a coefficient, that pair only splits the middle term, ready for grouping."
  counterexample: "For 2x² + 5x + 2 the pair is 1 and 4, but (x + 1)(x + 4) is x² + 5x + 4."
  remedy: "Split the middle term with your pair, then factorise the terms two at a time."
- id: drops-leading-coefficient-in-factors
  name: Factorises as if x² had no coefficient
  skill: factorise-trinomial
  why: "The first terms of the brackets must multiply to give the whole squared term."
  counterexample: "(x + 1)(x + 1) starts with x², so it cannot equal 2x² + 3x + 1."
  remedy: "Choose the first terms to give the squared term, then fit the constants."
- id: middle-coefficient-not-halved
  name: Does not halve the middle coefficient for the bracket
  skill: complete-the-square
  why: "Squaring the bracket doubles its number in the middle term."
  counterexample: "(x + 2)² has 4x in the middle, so x² + 2x needs (x + 1)²."
  remedy: "Put half the coefficient of x in the bracket."
- id: adds-the-correction-square
  name: Adds the extra square instead of subtracting it
  skill: complete-the-square
  why: "The squared bracket already contains an extra constant, which has to be taken away."
  counterexample: "At x = 0, x² + 2x is 0, but (x + 1)² + 1 is 2."
  remedy: "Subtract the square of the number in the bracket, whatever that number's sign."
- id: omits-the-correction-square
  name: Does not subtract the extra square
  skill: complete-the-square
  why: "The squared bracket brings in a constant that the original did not have."
  counterexample: "At x = 0, x² + 2x is 0, but (x + 1)² is 1."
  remedy: "Subtract the square of the number in the bracket, then collect the constants."
- id: correction-not-squared
  name: Subtracts the bracket's number instead of its square
  skill: complete-the-square
  why: "The extra constant from the bracket is the square of its number."
  counterexample: "At x = 0, x² + 6x is 0, but (x + 3)² − 3 is 6."
  remedy: "Square the number in the bracket, and subtract that."
- id: drops-constant-when-completing-square
  name: Loses the constant when completing the square
  skill: complete-the-square
  why: "The squared bracket and its correction replace only the two terms with the letter."
  counterexample: "At x = 0, x² + 2x + 5 is 5, but (x + 1)² − 1 is 0."
  remedy: "Copy the original constant onto each line, and combine it at the end."
  isOftenSlip: true
- id: wrong-sign-in-completed-square
  name: Puts the wrong sign in the squared bracket
  skill: complete-the-square
  why: "The number in the bracket has the same sign as the middle term that it produces."
  counterexample: "(x + 1)² has +2x in the middle, so it cannot come from x² − 2x."
  remedy: "Halve the coefficient of x with its sign, then expand to check."
- id: correction-not-scaled
  name: Does not multiply the extra square by the outer factor
  skill: complete-the-square
  why: "The factor outside multiplies the extra constant as well as the squared bracket."
  counterexample: "At x = 0, 2x² + 4x is 0, but 2(x + 1)² − 1 is 1."
  remedy: "Complete the square inside a large bracket, then multiply all of it out."
- id: compares-coefficients-without-signs
  name: Compares coefficients without their signs
  skill: compare-coefficients
  why: "Matching terms must be equal with their signs included."
  counterexample: "If x − 2 ≡ x + p, then p = 2 would make x − 2 equal x + 2."
  remedy: "Write each comparison as an equation with both signs, then solve it."
  isOftenSlip: true
- id: compares-unlike-coefficients
  name: Matches a constant with the wrong term
  skill: compare-coefficients
  why: "Only terms with the same power of the letter can be compared."
  counterexample: "If 2x + 5 ≡ px + q, then p = 5 and q = 2 would give 5x + 2."
  remedy: "Write both sides in the same order, and compare one power at a time."
- id: divides-one-term-of-numerator
  name: Divides only one term of the numerator
  skill: simplify-algebraic-fractions
  why: "The denominator divides every term above the bar."
  counterexample: "That method makes (4 + 6)/2 = 2 + 6, yet 10 ÷ 2 is 5."
  remedy: "Divide each term by the denominator, or factorise the top first."
- id: divides-term-by-matching-term
  name: Divides each top term by the term below it
  skill: simplify-algebraic-fractions
  why: "The whole numerator is divided by the whole denominator, not piece by piece."
  counterexample: "That method makes (4 + 6)/(2 + 3) = 2 + 2, yet 10 ÷ 5 is 2."
  remedy: "Factorise the top and the bottom, then cancel common factors."
- id: splits-the-denominator
  name: Splits a fraction at a sum in its denominator
  skill: simplify-algebraic-fractions
  why: "Dividing by a sum is not the same as dividing by each part and adding."
  counterexample: "That method makes 6/(1 + 2) = 6 + 3, yet 6 ÷ 3 is 2."
  remedy: "Keep the denominator whole, and cancel only a factor of all its terms."
- id: cancels-reversed-difference
  name: Cancels a − b with b − a and loses the minus sign
  skill: simplify-algebraic-fractions
  why: "Reversing a subtraction changes its sign, so the two cancel to −1."
  counterexample: "(5 − 3)/(3 − 5) is 2 ÷ (−2) = −1, not 1."
  remedy: "Rewrite b − a as −(a − b) before you cancel."
- id: leading-coefficient-in-both-brackets
  name: Puts the coefficient of x² in both brackets
  skill: factorise-trinomial
  why: "The first terms of the brackets multiply, so a coefficient in both is counted twice."
  counterexample: "(2x + 1)(2x + 1) starts with 4x², not 2x²."
  remedy: "Choose first terms whose product is the squared term."
- id: forces-two-brackets
  name: Uses two brackets where there is no constant term
  skill: factorise-common-factor
  why: "Both terms contain the letter, so the letter is a common factor."
  counterexample: "(x + 2)(x − 2) is x² − 4, not x² − 4x."
  remedy: "Look for a common factor before you try two brackets."
- id: roots-the-middle-coefficient
  name: Puts the root of the middle coefficient in the bracket
  skill: complete-the-square
  why: "The middle term is twice the bracket's number times the letter, not that number's square."
  counterexample: "(x + 3)² has 6x in the middle, not 9x."
  remedy: "Put half the coefficient of x in the bracket."
- id: halves-before-taking-out-coefficient
  name: Halves the middle term without dividing by the outer factor
  skill: complete-the-square
  why: "The factor in front multiplies the middle term too, so it must come out of that term first."
  counterexample: "2(x + 2)² has 8x in the middle, so 2x² + 4x needs 2(x + 1)²."
  remedy: "Take the factor out of both letter terms, then halve the new coefficient."
- id: factorises-only-some-terms
  name: Factorises some terms and leaves the rest outside
  skill: factorise-trinomial
  why: "A factorised expression is one product, with nothing added on at the end."
  counterexample: "x(x + 3) + 2 is still a sum, while (x + 1)(x + 2) is a product."
  remedy: "If no factor is in all three terms, look for two brackets."
- id: algebraic-fraction-not-cancelled
  name: Leaves a common factor in an algebraic fraction
  skill: simplify-algebraic-fractions
  why: "A fraction is in its simplest form only when its top and bottom share no factor."
  counterexample: "(2x + 2)/(4x) is (x + 1)/(2x), because 2 divides the top and the bottom."
  remedy: "Factorise the top and the bottom before you multiply anything out, then cancel."
- id: misses-difference-of-squares
  name: Misses a difference of two squares, and takes a factor out of the first term only
  skill: factorise-difference-of-squares
  why: "The two terms share no factor. One square minus another needs two brackets."
  counterexample: "y(y - 1) expands to y² - y, but y² - 1 is (y + 1)(y - 1)."
  remedy: "Check whether both terms are squares, and expand your answer to test it."
