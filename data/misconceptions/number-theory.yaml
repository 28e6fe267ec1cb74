# composite-number
- id: only-evens-composite
  name: Thinks only even numbers are composite
  skill: identify-composites
  why: "Any extra factor makes a number composite, and it need not be 2."
  counterexample: "9 is odd, yet 9 = 3 × 3."
  remedy: "Odd numbers such as 9, 15 and 21 are composite too. Test for odd factors."
- id: one-as-composite
  name: Counts 1 as composite
  skill: identify-composites
  why: "A composite number has more than two factors, and 1 has only one."
  counterexample: "4 splits into 2 × 2, but 1 cannot be split into smaller whole numbers."
  remedy: "1 has a single factor, so it is neither prime nor composite."
- id: composite-as-prime
  name: Confuses composite with prime
  skill: identify-composites
  why: "Composite numbers split into smaller factors, and primes are the ones that do not."
  counterexample: "6 counters make a 2 by 3 rectangle, but 7 make only a single row."
  remedy: "A prime has exactly two factors. A composite number has more."
- id: misses-large-factors
  name: Misses composites with no small factor
  skill: identify-composites
  why: "A number can be built entirely from larger primes."
  counterexample: "49 is not divisible by 2, 3 or 5, yet 49 = 7 × 7."
  remedy: "Numbers such as 49, 77 and 143 have no factor 2, 3 or 5. Go on to test 7, 11 and 13."
# factorial
- id: adds-in-factorial
  name: Adds instead of multiplying in a factorial
  skill: evaluate-factorials
  why: "A factorial multiplies the whole numbers down to 1."
  counterexample: "Four books can be ordered in 4! = 24 ways, but 4 + 3 + 2 + 1 is only 10."
  remedy: "A factorial is a product: 4! is 4 × 3 × 2 × 1."
- id: combines-before-factorial
  name: Combines the numbers before taking factorials
  skill: simplify-factorials
  why: "Each factorial is a whole product, which is worked out before anything else is done to it."
  counterexample: "4! ÷ 2! = 24 ÷ 2 = 12, but 2! is only 2."
  remedy: "6! ÷ 3! is neither 2! nor 3!. Write each factorial out, then cancel or calculate."
- id: factorial-off-by-one
  name: Cancels one factor too many or too few
  skill: simplify-factorials
  why: "Exactly the factors of the smaller factorial cancel, including its largest one."
  counterexample: "4! ÷ 3! = 24 ÷ 6 = 4, so the 3 cancels and the 4 stays."
  remedy: "Write out the first few factors. In 8! ÷ 6!, everything from 6 downwards cancels."
  isOftenSlip: true
- id: factorial-repeated-primes
  name: Misses repeated prime factors in a factorial
  skill: count-primes-in-factorial
  why: "One number in the product can supply the same prime more than once."
  counterexample: "4! has only two even factors in its product, yet 24 = 2 × 2 × 2 × 3."
  remedy: "Numbers such as 9 and 25 hold the same prime twice, so count the multiples of each power as well."
# greatest-common-divisor
- id: lcm-for-hcf
  name: Finds the LCM instead of the HCF
  skill: find-hcf
  why: "A common factor goes into the numbers, while a common multiple is one that they go into."
  counterexample: "12 cannot be a factor of 4 and 6, because it is bigger than both."
  remedy: "A factor divides the numbers, so the HCF cannot exceed the smallest of them. Take the lower indices."
- id: common-factor-not-highest
  name: Stops at a common factor that is not the highest
  skill: find-hcf
  why: "Numbers can share several factors, and only the greatest is the HCF."
  counterexample: "2 goes into 8 and 12, but so does 4."
  remedy: "Divide the numbers by your answer. If the results still share a factor, keep going."
- id: hcf-ignores-remainders
  name: Ignores remainders when finding the HCF
  skill: solve-hcf-problems
  why: "A divisor that leaves a remainder is not a factor of the numbers themselves."
  counterexample: "7 and 13 have an HCF of 1, yet dividing either by 6 leaves 1."
  remedy: "Take the remainders off first. If they are equal but unknown, use the differences between the numbers."
- id: hcf-lcm-link
  name: Misuses the link between HCF and LCM
  skill: solve-hcf-problems
  why: "The shared factor is in both numbers, but appears only once in their LCM."
  counterexample: "4 and 6 have HCF 2 and LCM 12; 12 ÷ 4 gives 3, not the other number, 6."
  remedy: "Two numbers with HCF h are ha and hb, where a and b share no factor. Their LCM is hab, so HCF × LCM is their product."
# least-common-multiple
- id: product-for-lcm
  name: Multiplies the numbers to get the LCM
  skill: find-lcm
  why: "When numbers share a factor, they have a common multiple below their product."
  counterexample: "4 × 6 = 24, but 4 and 6 both go into 12."
  remedy: "The product is a common multiple, but it counts shared factors twice. Use each prime's highest index only."
- id: hcf-for-lcm
  name: Finds the HCF instead of the LCM
  skill: find-lcm
  why: "A common multiple is in each number's times table, while a common factor goes into them."
  counterexample: "2 cannot be a multiple of 4 and 6, because it is smaller than both."
  remedy: "A multiple is at least as large as each number. Take the higher indices."
- id: lcm-ignores-condition
  name: Stops at the LCM when a further condition applies
  skill: solve-lcm-problems
  why: "The LCM is only the first common multiple, and may not meet the other condition."
  counterexample: "The LCM of 2 and 3 is 6, but their first two-digit common multiple is 12."
  remedy: "Every common multiple is a multiple of the LCM. Use that to meet the range or remainder asked for."
# modular-arithmetic
- id: quotient-for-remainder
  name: Confuses the remainder with the quotient
  skill: find-remainders
  why: "The number of full groups and the number left over answer different questions."
  counterexample: "7 sweets in pairs make 3 pairs, but only 1 sweet is left over."
  remedy: "The quotient counts the full groups. The remainder is the whole number left over."
- id: remainder-too-large
  name: Leaves a remainder larger than the divisor
  skill: find-remainders
  why: "A remainder as big as the divisor still holds another full group."
  counterexample: "7 sweets as 2 pairs with 3 left over still has a pair among the leftovers."
  remedy: "If another full group fits, take it out. A remainder is always less than the divisor."
- id: cycle-position
  name: Loses the place in a cycle
  skill: calculate-with-remainders
  why: "A remainder of 0 means that a cycle has just ended, not that one has begun."
  counterexample: "In A, B, C, A, B, C the sixth letter leaves remainder 0, and it is C, not A."
  remedy: "Divide by the cycle's length. A remainder of 1 is the first item, and a remainder of 0 is the last."
  isOftenSlip: true
- id: shortfall-for-remainder
  name: Confuses the remainder with the shortfall
  skill: find-remainders
  why: "What is left over and what is needed for one more group are different amounts."
  counterexample: "With 7 eggs and boxes of 6, 1 is left over, but 5 more are needed."
  remedy: "The remainder is how far you are past one multiple. The shortfall is how far it is to the next."
- id: combines-remainders
  name: Combines remainders without checking them
  skill: calculate-with-remainders
  why: "Adding on one remainder changes what the other divisor leaves."
  counterexample: "To leave 1 when divided by 2 and by 3, try 6 + 1 + 1 = 8: but 8 is even."
  remedy: "List the numbers that fit one condition, and test each against the other."
# number-of-factors
- id: omits-trivial-factors
  name: Leaves out 1 or the number itself
  skill: list-factors
  why: "Every whole number divides exactly by 1 and by itself."
  counterexample: "6 = 1 × 6 just as 6 = 2 × 3, so 6 has four factors, not two."
  remedy: "Begin every list of factors with the pair 1 and the number itself."
  isOftenSlip: true
- id: index-without-plus-one
  name: Forgets to add 1 to each index
  skill: count-factors-from-primes
  why: "A factor may leave a prime out altogether, which is one more choice."
  counterexample: "4 = 2² has three factors, 1, 2 and 4, not two."
  remedy: "A prime with index 3 can be used 0, 1, 2 or 3 times, which is four choices."
- id: adds-factor-choices
  name: Adds the choices instead of multiplying
  skill: count-factors-from-primes
  why: "Each power of one prime can be combined with each power of another."
  counterexample: "36 = 2² × 3² has 9 factors, not 3 + 3 = 6."
  remedy: "Every choice for one prime goes with every choice for the next, so multiply."
- id: ignores-factor-condition
  name: Ignores a condition on the factors
  skill: count-factors-from-primes
  why: "Only some of a number's factors meet the condition."
  counterexample: "6 has four factors, but only 2 and 6 are even."
  remedy: "Work out which indices the condition allows for each prime before you count."
# prime-factorization
- id: incomplete-factorization
  name: Stops before every factor is prime
  skill: find-prime-factors
  why: "A factor that can still be split is not a prime factor."
  counterexample: "12 = 3 × 4, but 4 is 2 × 2, so it is not prime."
  remedy: "Check the end of each branch of your factor tree, and split any number that is not prime."
- id: loses-repeated-primes
  name: Loses track of repeated prime factors
  skill: find-prime-factors
  why: "How many times a prime occurs and how many different primes occur are separate counts."
  counterexample: "12 has two different primes, but 2 × 3 is only 6: it needs 2 × 2 × 3."
  remedy: "A prime can divide a number several times. Its index records how many, but it is still just one prime."
- id: square-or-cube-indices
  name: Misreads the indices of a square or cube
  skill: use-prime-factors
  why: "A square's primes split into two equal groups, and a cube's into three."
  counterexample: "8 = 2³ needs only one more 2 to make the square 16, not another 8."
  remedy: "A square needs every index to be even. A cube needs every index to be a multiple of 3."
# prime
- id: odd-as-prime
  name: Assumes an odd number is prime
  skill: identify-primes
  why: "Being odd rules out only the factor 2."
  counterexample: "9 is odd, yet 9 = 3 × 3."
  remedy: "Many odd numbers have other factors. Try 3, 5, 7 and so on, up to the square root."
- id: one-as-prime
  name: Counts 1 as a prime
  skill: identify-primes
  why: "A prime has two different factors, and 1 has only one."
  counterexample: "5 has the factors 1 and 5, but the list for 1 is just 1."
  remedy: "A prime has exactly two factors, and 1 has only one."
- id: two-not-prime
  name: Forgets that 2 is prime
  skill: identify-primes
  why: "Other even numbers have 2 as an extra factor, but for 2 it is the number itself."
  counterexample: "The factors of 2 are 1 and 2, just as the factors of 3 are 1 and 3."
  remedy: "2 has exactly two factors. It is the only even prime, which often unlocks a puzzle."
- id: stops-testing-divisors
  name: Stops testing divisors too early
  skill: identify-primes
  why: "A number's smallest prime factor can be as large as its square root."
  counterexample: "49 passes the tests for 2, 3 and 5, yet 49 = 7 × 7."
  remedy: "Passing the tests for 2, 3 and 5 is not enough. Try every prime up to the square root."
