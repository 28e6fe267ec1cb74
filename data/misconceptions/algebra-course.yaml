- id: writes-operations-in-word-order
  name: Writes a subtraction in the order of the words
  skill: write-expressions
  why: "In \"3 less than x\", the number that is named first is the one taken away."
  counterexample: "That method makes 3 less than 10 into 3 − 10 = −7, yet it is 7."
  remedy: "Try the phrase with a number first, then put the letter in its place."

- id: swaps-rate-and-fixed-amount
  name: Swaps the rate and the fixed amount in an expression
  skill: interpret-expressions
  why: "The rate is multiplied by the letter, and the fixed amount is counted once."
  counterexample: "With a £10 fee and £2 a day, 10d + 2 makes 3 days cost £32, yet they cost £16."
  remedy: "Ask which amount repeats, and multiply only that by the letter."

- id: reads-multiplier-as-rate
  name: Reads a multiplier as the percentage change
  skill: model-exponential-change
  why: "A multiplier gives the new amount, not the amount gained or lost."
  counterexample: "Multiplying £100 by 0.9 leaves £90, so it falls by 10%, not 90%."
  remedy: "Find how far the multiplier is from 1, and write that as a percentage."

- id: confuses-kinds-of-algebraic-statement
  name: Mixes up expressions, equations, identities and inequalities
  skill: use-algebra-vocabulary
  why: "Each word says something different about when a statement is true."
  counterexample: "x + 1 = 3 holds only for x = 2, but x + x = 2x holds for every x."
  remedy: "Look for an equals or inequality sign, then ask which values make the statement true."

- id: detaches-sign-from-coefficient
  name: Leaves the sign out of a coefficient
  skill: describe-polynomials
  why: "The sign in front of a term is part of its coefficient."
  counterexample: "That method gives 5 − 2x and 5 + 2x the same coefficients, yet at x = 1 they are 3 and 7."
  remedy: "Read each term together with the sign before it."

- id: reads-leading-term-from-position
  name: Takes the degree from the term that is written first
  skill: describe-polynomials
  why: "The degree is the highest power, wherever it is written."
  counterexample: "x + x³ and x³ + x are the same polynomial, so they cannot have different degrees."
  remedy: "Write the terms in order of falling powers first."

- id: substitutes-opposite-of-root
  name: Substitutes the wrong sign in the remainder theorem
  skill: use-remainder-theorem
  why: "The theorem uses the value of x that makes the divisor zero."
  counterexample: "x − 2 divides itself exactly, yet substituting −2 gives −4, not 0."
  remedy: "Set the divisor equal to zero, solve, and substitute that value."

- id: adds-in-polynomial-division
  name: Loses a sign when subtracting in polynomial division
  skill: divide-polynomials
  why: "Each row is subtracted whole, so its negative terms become positive."
  counterexample: "That method makes (x² − 1) ÷ (x − 1) into x − 1, yet at x = 3 it is 8 ÷ 2 = 4, not 2."
  remedy: "Bracket each row before subtracting it, and check by multiplying back."

- id: multiplies-algebraic-fractions-to-divide
  name: Divides algebraic fractions without inverting the second
  skill: multiply-algebraic-fractions
  why: "Dividing by a fraction is multiplying by its reciprocal."
  counterexample: "That method makes (x/2) ÷ (x/2) into x²/4, yet a non-zero number divided by itself is 1."
  remedy: "Invert the second fraction, then multiply."

- id: pairs-numerator-with-own-denominator
  name: Multiplies each partial numerator by its own denominator
  skill: partial-fractions
  why: "When the fractions are cleared, each denominator cancels and leaves the other one."
  counterexample: "1/2 + 2/3 is (1 × 3 + 2 × 2)/6 = 7/6, not (1 × 2 + 2 × 3)/6 = 8/6."
  remedy: "Multiply every term by the whole denominator, and cancel before substituting."

- id: takes-middle-coefficient-as-bracket-number
  name: Takes the middle coefficient as the number in a squared bracket
  skill: factorise-perfect-square
  why: "The middle coefficient of (x + a)² is twice a."
  counterexample: "(x + 6)² has the middle term 12x, not 6x."
  remedy: "Halve the middle coefficient, then square that to get the constant."

- id: factorises-cubes-as-cubed-bracket
  name: Factorises a sum of cubes as a cubed bracket
  skill: factorise-higher-degree
  why: "A cubed bracket expands to four terms, not just two cubes."
  counterexample: "1³ + 2³ = 9, but (1 + 2)³ = 27."
  remedy: "Use a³ + b³ = (a + b)(a² − ab + b²), and expand to check."

- id: uses-one-product-in-square-identity
  name: Takes the whole middle term of a square as the product
  skill: apply-square-identities
  why: "The middle term of (a + b)² is two lots of ab."
  counterexample: "(2 + 3)² − (2² + 3²) = 12, yet 2 × 3 = 6."
  remedy: "Write out a² + 2ab + b², and halve the middle term to get ab."

- id: generalises-from-examples
  name: Takes a few examples as a proof
  skill: algebraic-proof
  why: "A claim about every number can work for some and still fail for another."
  counterexample: "3, 5 and 7 are odd and prime, yet 9 is odd and not prime."
  remedy: "Use letters that stand for any integers, and rearrange until the claim is clear."

- id: uses-one-letter-for-two-numbers
  name: Uses one letter for two unrelated numbers in a proof
  skill: algebraic-proof
  why: "A letter has the same value wherever it appears, so it covers only equal numbers."
  counterexample: "2n + 2n = 4n suggests that two even numbers add to a multiple of 4, yet 2 + 4 = 6."
  remedy: "Give each independent number its own letter."

- id: undoes-operations-in-original-order
  name: Undoes two operations in the order they were done
  skill: solve-two-step-equations
  why: "The operation that was done last has to be undone first."
  counterexample: "For 2x + 4 = 10, halving 10 and then subtracting 4 gives 1, yet 2 × 1 + 4 = 6."
  remedy: "List what is done to the unknown, then undo the list from the end."

- id: removes-term-from-inside-bracket
  name: Subtracts a term that is still inside a multiplied bracket
  skill: solve-equations-with-brackets
  why: "A term inside the bracket is multiplied by the number outside."
  counterexample: "That method turns 2(x + 4) = 10 into 2x = 6, yet 2(3 + 4) = 14."
  remedy: "Expand the bracket, or divide both sides by its multiplier, first."

- id: reads-cancelled-unknown-as-a-value
  name: Finds one solution although the unknown cancels
  skill: classify-equations
  why: "When the unknown cancels, its value makes no difference to whether the sides are equal."
  counterexample: "x + 1 = x + 2 is false for x = 0, for x = 1 and for every other x."
  remedy: "See whether what is left is true (every value works) or false (none does)."

- id: swaps-no-solution-and-identity
  name: Swaps no solution and infinitely many solutions
  skill: classify-equations
  why: "A true statement left over means that every value works, and a false one means that none does."
  counterexample: "x + 1 = x + 1 leaves 1 = 1, and any x that you try works."
  remedy: "Test two values of the unknown in the original equation."

- id: substitutes-for-wrong-letter
  name: Substitutes a given value for the wrong letter
  skill: substitute-into-equation
  why: "A value belongs to the letter that it is given for."
  counterexample: "If y = 2x and y = 6, that method gives x = 12, yet 2 × 12 is not 6."
  remedy: "Rewrite the equation with the value in its own letter's place, then solve."

- id: divides-part-of-side-when-rearranging
  name: Divides only part of a side when changing the subject
  skill: change-the-subject
  why: "Dividing a side divides every term in it."
  counterexample: "y = 2x + 4 gives y = 10 at x = 3, yet y/2 − 4 gives back 1, not 3."
  remedy: "Get the subject's term alone, then divide the whole of the other side."

- id: reverses-at-least-and-at-most
  name: Swaps "at least" and "at most"
  skill: form-inequalities
  why: "\"At least\" gives the smallest allowed value, and \"at most\" the largest."
  counterexample: "Someone with £8 has at least £5, yet 8 ≤ 5 is false."
  remedy: "Pick a value that is clearly allowed, and check that it fits your inequality."

- id: swaps-open-and-filled-circles
  name: Swaps open and filled circles on a number line
  skill: represent-inequalities
  why: "A filled circle includes its number, and an open circle leaves it out."
  counterexample: "A filled circle at 2 for x > 2 would include 2, yet 2 > 2 is false."
  remedy: "Match filled circles with ≤ and ≥, and open circles with < and >."

- id: gives-boundary-as-solution
  name: Gives the boundary of a strict inequality as a solution
  skill: solve-linear-inequalities
  why: "At the boundary the sides are equal, which < and > do not allow."
  counterexample: "x = 3 does not satisfy 2x < 6, because 6 < 6 is false."
  remedy: "Keep the inequality sign on every line, and test your value in the original."

- id: swaps-inside-and-outside-of-modulus
  name: Swaps the inside and outside cases of an absolute value
  skill: solve-absolute-value-inequalities
  why: "A small distance gives one interval, and a large distance gives two separate parts."
  counterexample: "0 lies between −2 and 2, yet its absolute value is not greater than 2."
  remedy: "Read the absolute value as a distance, and test one value from your answer."

- id: swaps-interval-brackets
  name: Swaps round and square brackets in an interval
  skill: write-interval-notation
  why: "A square bracket includes its end, and a round bracket leaves it out."
  counterexample: "[1, 3] contains 1, yet 1 < x < 3 does not allow x = 1."
  remedy: "Match square brackets with ≤ and ≥, and round brackets with < and >."

- id: takes-intersection-as-axis-crossing
  name: Takes y as zero where two graphs meet
  skill: solve-nonlinear-systems
  why: "The zero in the rearranged quadratic is the gap between the graphs, not their height."
  counterexample: "y = x² and y = 2x meet at x = 2, where both give y = 4, not 0."
  remedy: "Substitute each x into one of the original equations to find its y."

- id: miscounts-iterations
  name: Applies an iteration formula the wrong number of times
  skill: solve-by-iteration
  why: "The starting value is x₀, so the subscript counts the uses of the formula."
  counterexample: "Doubling from x₀ = 1 gives x₁ = 2 and x₂ = 4, so x₂ is not 2."
  remedy: "Write each result on its own line with its subscript."

- id: completes-square-on-one-side
  name: Adds the completing number to only one side
  skill: solve-by-completing-the-square
  why: "Completing the square adds a number, so the other side needs it too."
  counterexample: "x = 1 solves x² + 2x = 3, yet (1 + 1)² is 4, not 3."
  remedy: "Add the square of half the x coefficient to both sides."

- id: misreads-sign-of-discriminant
  name: Matches the discriminant to the wrong number of roots
  skill: use-discriminant
  why: "A positive number has two real square roots, zero has one, and a negative number has none."
  counterexample: "x² + 1 = 0 has discriminant −4, and no real number squares to −1."
  remedy: "Picture the discriminant under the root sign in the quadratic formula."

- id: applies-recursive-rule-to-position
  name: Applies a term-to-term rule to the position
  skill: use-recursive-rules
  why: "A term-to-term rule acts on the previous term, not on n."
  counterexample: "Adding 2 each time from 10 gives 10, 12, 14, so the 3rd term is not 3 + 2."
  remedy: "Start from the first term, and work out each term from the one before."

- id: keeps-operation-outside-logarithm
  name: Multiplies logarithms to find the logarithm of a product
  skill: use-logarithm-laws
  why: "Logarithms are indices, and indices add when powers are multiplied."
  counterexample: "In base 10, log(10 × 10) = 2, but log(10) × log(10) = 1."
  remedy: "Turn products into sums and indices into multipliers."

- id: swaps-start-and-growth-factor
  name: Swaps the starting value and the growth factor
  skill: model-exponential-change
  why: "Only the factor that repeats is raised to a power."
  counterexample: "Starting at 5 and doubling, 2 × 5ˣ gives 2 at x = 0, not 5."
  remedy: "Check that your formula gives the starting value at x = 0."

- id: treats-exponential-as-linear
  name: Treats repeated multiplying as repeated adding
  skill: compare-linear-exponential
  why: "Multiplying by the same factor changes the amount by a different number each time."
  counterexample: "Doubling gives 1, 2, 4, 8, whose gaps are 1, 2 and 4."
  remedy: "Check both the differences and the ratios of neighbouring values."

- id: negates-whole-complex-root
  name: Negates the whole root to find the other complex root
  skill: find-complex-roots
  why: "The ± in the quadratic formula acts only on the imaginary part."
  counterexample: "The roots of x² − 2x + 2 add up to 2, yet 1 + i and −1 − i add up to 0."
  remedy: "Keep the real part, and change the sign of the imaginary part."

- id: locates-root-without-sign-change
  name: Locates a root where the sign does not change
  skill: solve-by-iteration
  why: "Two values show a root between them only when one is negative and the other positive."
  counterexample: "x − 3 is −2 at x = 1 and −1 at x = 2, yet it is not zero between them."
  remedy: "Keep substituting until you have one negative result and one positive result."

- id: gives-first-difference-as-second
  name: Gives a gap between terms as the second difference
  skill: second-difference
  why: "The second difference is the gap between gaps, not the second gap."
  counterexample: "In 1, 4, 9, 16 the gaps are 3, 5 and 7, so the second difference is 2, not 5."
  remedy: "Write the gaps in a row, then write their gaps in a row below."

- id: judges-growth-by-early-values
  name: Judges long-term growth from the first few values
  skill: compare-linear-exponential
  why: "Exponential growth can start behind linear growth, but it always overtakes it."
  counterexample: "2ˣ is behind 10x at x = 5, with 32 against 50, but ahead at x = 6, with 64 against 60."
  remedy: "Extend the table, and compare how much each function gains at each step."
