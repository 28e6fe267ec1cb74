- id: misses-factor-pair
  name: Misses a pair of factors
  skill: list-factors
  why: "A pair is easy to miss unless every number is tried in turn."
  counterexample: "That lists 1, 2, 6 and 12 for 12, yet 3 × 4 = 12 too."
  remedy: "Try 1, 2, 3 and so on in order, until the pairs meet."
  isOftenSlip: true
- id: lists-half-of-factor-pairs
  name: Lists only the smaller number of each factor pair
  skill: list-factors
  why: "Both numbers in a pair divide exactly."
  counterexample: "That lists 1 and 2 for 6, yet 3 and 6 divide it too."
  remedy: "Write each factor next to its partner."
- id: counts-square-root-twice
  name: Counts a repeated factor twice
  skill: list-factors
  why: "A number that pairs with itself is still only one factor."
  counterexample: "That gives 4 four factors, yet they are just 1, 2 and 4."
  remedy: "List the different factors in order, then count them."
- id: lists-prime-factors-only
  name: Lists only the prime factors
  skill: list-factors
  why: "Any whole number that divides exactly is a factor, prime or not."
  counterexample: "That lists only 2 for 8, yet 4 divides 8 too."
  remedy: "List every pair that multiplies to make the number."
- id: swaps-factors-and-multiples
  name: Mixes up factors and multiples
  skill: list-multiples
  why: "Factors divide into a number, while multiples are its times table."
  counterexample: "That makes 2 a multiple of 6, yet the 6 times table starts at 6."
  remedy: "Factors are never larger than the number, and multiples start at the number."
- id: multiples-omit-number-itself
  name: Leaves a number out of its own multiples
  skill: list-multiples
  why: "The first multiple is 1 times the number."
  counterexample: "That starts the multiples of 5 at 10, yet 1 × 5 = 5."
  remedy: "Start the list with the number itself."
- id: multiples-start-at-one
  name: Counts 1 as a multiple
  skill: list-multiples
  why: "1 is a factor of every whole number, but it is only in the 1 times table."
  counterexample: "That makes 1 a multiple of 5, yet 5 does not go into 1."
  remedy: "Start the list with the number itself."
- id: multiples-by-doubling
  name: Doubles each time to list multiples
  skill: list-multiples
  why: "Multiples go up by the same amount each time."
  counterexample: "That method lists 5, 10, 20, which misses 15."
  remedy: "Add the original number to get each next multiple."
- id: hcf-not-common-to-all
  name: Gives a factor of only some of the numbers
  skill: find-hcf
  why: "A common factor must divide every one of the numbers exactly."
  counterexample: "That gives 4 as the HCF of 4 and 6, yet 4 does not divide 6."
  remedy: "Divide each number by your answer, and check that nothing is left over."
- id: common-multiple-not-lowest
  name: Gives a common multiple that is not the lowest
  skill: find-lcm
  why: "The LCM is the first number that is in all the times tables."
  counterexample: "That gives 12 for 2 and 3, yet both go into 6."
  remedy: "List the multiples of the largest number in order, and stop at the first that works."
- id: lcm-not-common-to-all
  name: Gives the largest number as the LCM
  skill: find-lcm
  why: "A common multiple must be in the times table of every one of the numbers."
  counterexample: "That gives 3 as the LCM of 2 and 3, yet 2 does not go into 3."
  remedy: "Go through the multiples of the largest number until the others divide one."
- id: adds-prime-factors
  name: Adds prime factors instead of multiplying them
  skill: find-prime-factors
  why: "Factors build a number by multiplication."
  counterexample: "That makes 6 = 2 + 3, which is 5."
  remedy: "Join the primes with × signs, and multiply to check."
