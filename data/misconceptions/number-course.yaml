- id: converts-fraction-part-only
  name: Converts only the fraction part of a mixed number
  skill: convert-number-forms
  why: "The whole number is part of the value, so it must be converted too."
  counterexample: "That method makes 1 1/2 into 51%, yet it is more than one whole."
  remedy: "Write the whole mixed number as a decimal, then convert that."

- id: adds-determinant-products
  name: Adds the two products in a determinant
  skill: evaluate-determinants
  why: "A determinant is the difference between the two diagonal products."
  counterexample: "That method gives 2 for a matrix of four 1s, yet equal rows always give 0."
  remedy: "Work out ad − bc, in that order."

- id: gives-square-for-root-estimate
  name: Gives the nearby square or cube in place of its root
  skill: estimate-roots
  why: "The nearby square or cube number is only a step: the estimate is its root."
  counterexample: "That method puts √10 near 9, yet 9 × 9 is 81."
  remedy: "Find the nearest square or cube number, then take its root."

- id: every-root-irrational
  name: Treats every square root as irrational
  skill: classify-real-numbers
  why: "The root of a square number is a whole number, which is rational."
  counterexample: "√9 has a root sign, yet it is 3."
  remedy: "Simplify the root before you decide."

- id: recurring-decimal-irrational
  name: Treats a recurring decimal as irrational
  skill: classify-real-numbers
  why: "A decimal that repeats can always be written as a fraction."
  counterexample: "0.333… never ends, yet it is 1/3."
  remedy: "Ask whether the number can be written as a fraction of integers."

- id: gives-position-for-special-number
  name: Gives the position of a square or triangle number
  skill: recognise-special-numbers
  why: "The position says which number in the list you need, and is not the number itself."
  counterexample: "That method calls 3 a square number, yet the third square number is 9."
  remedy: "Use the position to work out the number."

- id: tests-divisibility-by-last-digit
  name: Tests for 3 or 9 by the last digit
  skill: test-divisibility
  why: "A multiple of 3 or 9 can end in any digit."
  counterexample: "13 ends in 3, yet 13 ÷ 3 leaves 1."
  remedy: "Add the digits, and test their sum."

- id: uses-non-prime-factor-pair
  name: Uses a factor pair that is not two primes
  skill: reason-with-primes
  why: "A prime has exactly two factors, so 1 and composite numbers do not count."
  counterexample: "1 × 15 makes 15, yet neither number is prime."
  remedy: "Check that each number of your pair is prime."

- id: adjusts-product-by-change-in-factor
  name: Changes a product by the change in one factor
  skill: multiply-whole-numbers
  why: "Adding 1 to one factor adds a whole extra lot of the other factor."
  counterexample: "That method makes 4 × 5 one more than 3 × 5, yet 20 is five more than 15."
  remedy: "Multiply the change by the other factor, then add it on."

- id: tests-one-factor-of-divisor
  name: Uses only one of the two tests for a divisor
  skill: test-divisibility
  why: "To divide by 6, a number must divide by both 2 and 3."
  counterexample: "9 passes the test for 3, yet 9 ÷ 6 leaves 3."
  remedy: "Check that the number passes both tests."

- id: counts-multiples-from-limit
  name: Counts multiples from a number that is not one
  skill: list-multiples
  why: "Multiples are counted from zero, so steps from another number can miss them all."
  counterexample: "That method makes 10 + 3 = 13 a multiple of 3, yet 13 ÷ 3 leaves 1."
  remedy: "Divide to find a nearby multiple, and count from that."

- id: truncation-interval-as-rounding
  name: Uses a rounding interval for a truncated number
  skill: find-bounds
  why: "Truncating only cuts digits off, so a positive number was never less than its result."
  counterexample: "That method lets 2.6 truncate to 3, yet it truncates to 2."
  remedy: "Start the interval at the result, and go up by one whole unit of its last digit."
