# basic-math-operations
- id: left-to-right
  name: Works left to right regardless of priority
  skill: order-of-operations
  why: "Operations have an agreed order of priority, wherever they are written."
  counterexample: "£1 plus two £5 notes is 1 + 2 × 5 = £11, but left to right gives £15."
  remedy: "Do brackets and indices first, then × and ÷, and leave + and − until last."
- id: negative-signs
  name: Mishandles negative signs
  skill: add-subtract-negatives
  why: "A minus sign is part of its number, and says which side of zero it is on."
  counterexample: "From −2°C to 3°C is a rise of 5 degrees, though 3 − 2 is only 1."
  remedy: "Picture a number line. Subtracting a negative moves you up, and two negatives multiply to a positive."
  isOftenSlip: true
- id: fraction-parts-separate
  name: Treats numerators and denominators as separate numbers
  skill: add-subtract-fractions
  why: "The top and the bottom together make one number, so they cannot be handled apart."
  counterexample: "That method makes 1/2 + 1/2 = 2/4, yet two halves are a whole."
  remedy: "A fraction is one number. Make the parts the same size, with a common denominator, before you add or subtract."
- id: divides-without-inverting
  name: Divides by a fraction without inverting it
  skill: divide-fractions
  why: "Dividing by a fraction asks how many of it fit, which is the opposite of multiplying by it."
  counterexample: "That method makes 1 ÷ 1/2 = 1/2, yet two halves fit into 1."
  remedy: "Dividing asks how many fit. Turn the second fraction upside down, then multiply."
- id: index-as-multiplier
  name: Reads an index as a multiplier
  skill: evaluate-powers
  why: "An index says how the base is multiplied by itself; it is not a factor."
  counterexample: "A 3 by 3 square holds 3² = 9 tiles, not 3 × 2 = 6."
  remedy: "5³ means 5 × 5 × 5, not 5 × 3. A negative index gives a reciprocal, and a fractional one gives a root."
# exact-value
- id: adds-under-roots
  name: Adds the numbers under root signs
  skill: add-subtract-surds
  why: "The root of a sum is not the sum of the roots."
  counterexample: "√1 + √1 = 2, but √2 is about 1.4."
  remedy: "√9 + √16 is 7, not √25. Simplify each surd, then collect like ones."
- id: square-and-root
  name: Mishandles a square and its root
  skill: simplify-surds
  why: "A number changes size when it moves into or out of a root sign."
  counterexample: "√(4 × 9) is 6, but taking the 4 out unchanged gives 4 × 3 = 12."
  remedy: "A square factor leaves the root sign as its root, and √a × √a is a."
- id: recurring-as-terminating
  name: Treats a recurring decimal as terminating
  skill: convert-recurring-decimals
  why: "The digits that go on for ever add something to the value."
  counterexample: "Three lots of 0.333… make 1, but three lots of 3/10 make only 9/10."
  remedy: "Multiply by a power of 10 and subtract, so that the endless tails cancel."
- id: rationalising-changes-value
  name: Changes the value when rationalising
  skill: divide-surds
  why: "A fraction keeps its value only if its whole top and whole bottom are multiplied alike."
  counterexample: "1/√4 is 1/2, but multiplying only its bottom by √4 gives 1/4."
  remedy: "Multiply the top and the bottom by the same thing, and work out the new denominator in full."
# face-value
- id: place-for-face-value
  name: Gives the place value instead of the face value
  skill: face-value
  why: "Face value is the digit itself, wherever it stands."
  counterexample: "The 7 in 70 is worth seventy, but the digit written there is still 7."
  remedy: "Face value ignores the column. It is always a single digit from 0 to 9."
- id: face-equals-place-value
  name: Thinks face value and place value are the same
  skill: face-value
  why: "What a digit is worth depends on its column, but its face value does not."
  counterexample: "If both digits of 22 were worth 2, the number would be 4."
  remedy: "They agree only in the units column or for a zero. Elsewhere, place value is the digit times its column."
- id: column-for-digit
  name: "Uses the column's value instead of the digit"
  skill: face-value
  why: "Many different digits can stand in the same column."
  counterexample: "That method gives 10 for the tens digit of both 30 and 80."
  remedy: "The column tells you where to look. The face value is the digit written there."
# theme:fractions
- id: adds-tops-and-bottoms
  name: Adds the tops and the bottoms
  skill: add-subtract-fractions
  why: "The bottom number names the size of the parts, so it is not an amount to add or take away."
  counterexample: "That method makes 1/2 + 1/2 = 2/4, yet two halves are a whole."
  remedy: "Parts must be the same size before you can count them together."
- id: cancels-by-subtracting
  name: Cancels by subtracting
  skill: simplify-fractions
  why: "A fraction keeps its value when top and bottom are divided alike, not when both are reduced alike."
  counterexample: "Taking 1 from the top and bottom of 1/2 gives 0/1, and a half is not nothing."
  remedy: "Taking the same number from the top and the bottom changes the value. Divide them."
- id: splits-mixed-number
  name: Works on a mixed number in two pieces
  skill: multiply-fractions
  why: "The whole part and the fraction part of one number each act on both parts of the other."
  counterexample: "That method makes 1 1/2 × 1 1/2 come to 1 1/4, which is less than you started with."
  remedy: "Change it to an improper fraction before you multiply or divide."
# theme:indices
- id: base-times-index
  name: Multiplies the base by the index
  skill: evaluate-powers
  why: "An index counts how many copies of the base are multiplied together."
  counterexample: "A 3 by 3 square holds 3² = 9 tiles, not 3 × 2 = 6."
  remedy: "5³ is 5 × 5 × 5, not 5 × 3."
- id: multiplies-indices
  name: Multiplies indices when multiplying powers
  skill: multiply-and-divide-terms
  why: "Multiplying two powers puts their factors side by side, so the counts add."
  counterexample: "2² × 2³ = 4 × 8 = 32, but 2⁶ is 64."
  remedy: "Write the factors out and count them: the indices add."
- id: negative-index-as-negative
  name: Reads a negative index as a negative number
  skill: evaluate-zero-negative-powers
  why: "Lowering an index by 1 divides by the base, and that does not make a positive number negative."
  counterexample: "Halving gives 2² = 4, 2¹ = 2, 2⁰ = 1 and then 1/2, not −2."
  remedy: "It gives a reciprocal, and leaves the sign alone."
# local-value
- id: digit-for-place-value
  name: Gives the digit instead of its place value
  skill: place-value
  why: "What a digit is worth depends on the column that it is in."
  counterexample: "If the 5 in 50 were worth 5, then 50 and 5 would be the same number."
  remedy: "Multiply the digit by the value of its column."
- id: miscounts-columns
  name: Miscounts the columns
  skill: place-value
  why: "Each column is worth ten times the next, so one column out is ten times out."
  counterexample: "3 hundreds and 2 units make 302; without the zero it is only 32."
  remedy: "Start at the units and label each column. Zeros hold places too, and tenths come straight after the point."
  isOftenSlip: true
- id: ignores-place-value
  name: Ignores place value when digits are unknown or move
  skill: solve-digit-puzzles
  why: "A digit changes its worth when it changes column."
  counterexample: "21 and 12 have digits that differ by 1, but the numbers differ by 9."
  remedy: "Write a number with digits a and b as 10a + b before you calculate."
# range-of-values
- id: range-endpoints
  name: Mishandles the ends of a range
  skill: list-integer-solutions
  why: "The inequality sign decides whether an end value belongs to the range."
  counterexample: "x < 3 cannot include 3, because 3 is not less than 3."
  remedy: "Test each end value on its own: < and > leave it out, while ≤ and ≥ keep it."
  isOftenSlip: true
- id: inequality-not-reversed
  name: Keeps the sign when dividing by a negative
  skill: reverse-inequality-sign
  why: "Multiplying or dividing by a negative number swaps which side is larger."
  counterexample: "2 < 4, but dividing by −2 gives −1 and −2, and −1 is the larger."
  remedy: "Multiplying or dividing by a negative reverses the order of numbers, so the sign turns round."
- id: whole-unit-bound
  name: Uses a whole unit for a rounding bound
  skill: find-bounds
  why: "A value more than half a unit away rounds to a different number."
  counterexample: "To the nearest 10, 41 rounds to 40, so the values that round to 50 cannot start at 40."
  remedy: "A bound is half the rounding unit away from the rounded value."
- id: pairs-wrong-extremes
  name: Pairs the wrong extremes
  skill: calculate-with-bounds
  why: "Subtracting, dividing or using negatives can turn a larger input into a smaller result."
  counterexample: "12 ÷ 3 is more than 12 ÷ 4, though 4 is the larger input."
  remedy: "Try the combinations of end values. The largest inputs do not always give the largest result."
- id: rounds-limit-wrong-way
  name: Rounds the wrong way for a limit
  skill: interpret-remainders
  why: "The story decides which way to round, not the nearest whole number."
  counterexample: "5 people need 2 four-seat cars, but £5 buys only 1 ticket at £4."
  remedy: "Test the whole numbers on each side of your result against the condition."
