- id: adds-then-attaches-minus
  name: Adds the sizes, then puts the minus sign in front
  skill: add-subtract-negatives
  why: "A positive and a negative number pull in opposite directions, so they partly cancel."
  counterexample: "That method makes −1 + 1 = −2, yet one degree warmer than −1 is 0."
  remedy: "Start at the negative number on a number line, and move right by the positive one."
- id: two-minuses-make-plus-in-sum
  name: Uses 'two minuses make a plus' on separate terms
  skill: add-subtract-negatives
  why: "Starting below zero and going down leaves you further below zero."
  counterexample: "That method makes −1 − 1 = 2, yet one degree colder than −1 is −2."
  remedy: "Combine two signs only when they are next to each other. Otherwise use a number line."
- id: subtracts-towards-zero
  name: Moves the wrong way when subtracting from a negative
  skill: add-subtract-negatives
  why: "Subtracting a positive number always moves left, even below zero."
  counterexample: "That method makes −3 − 1 = −2, which is higher than −3."
  remedy: "Start at the negative number on a number line, and move left."
- id: ignores-leading-minus
  name: Ignores the minus sign on the first number
  skill: add-subtract-negatives
  why: "The sign is part of the number, and says that you start below zero."
  counterexample: "That method makes −5 + 1 = 6, yet one degree warmer than −5 is −4."
  remedy: "Mark the starting number, with its sign, on a number line."
  isOftenSlip: true
- id: reverses-subtraction
  name: Swaps a subtraction round to avoid a negative
  skill: add-subtract-negatives
  why: "Taking away more than you have goes below zero."
  counterexample: "That method makes 2 − 5 = 3, which is more than you started with."
  remedy: "Find the difference, and make it negative when the second number is the larger."
  isOftenSlip: true
- id: subtracting-negative-subtracts
  name: Treats subtracting a negative as ordinary subtraction
  skill: add-subtract-negatives
  why: "Taking away a negative has the opposite effect to taking away a positive."
  counterexample: "That method makes 5 − (−1) = 4, the same as 5 − 1."
  remedy: "Rewrite − (−) as + before you calculate."
- id: adding-negative-adds
  name: Treats adding a negative as ordinary addition
  skill: add-subtract-negatives
  why: "Adding a negative number moves you down the number line."
  counterexample: "That method makes 5 + (−1) = 6, the same as 5 + 1."
  remedy: "Rewrite + (−) as − before you calculate."
- id: wrong-sign-on-difference
  name: Gives the wrong sign when adding a positive and a negative
  skill: add-subtract-negatives
  why: "The total has the sign of whichever number is further from zero."
  counterexample: "That makes −1 + 5 = −4, yet five steps up from −1 passes zero."
  remedy: "Find the difference of the sizes, then use the sign of the larger size."
  isOftenSlip: true
- id: stops-at-zero
  name: Stops at zero when subtracting a larger number
  skill: add-subtract-negatives
  why: "The number line carries on below zero."
  counterexample: "That makes 2 − 5 = 0, the same as 2 − 2."
  remedy: "Count down to zero, then take off the rest to reach a negative number."
- id: miscounts-across-zero
  name: Miscounts the steps when crossing zero
  skill: add-subtract-negatives
  why: "It is the jumps between numbers that count, and zero is passed just once."
  counterexample: "That method makes 1 − 3 = −1, which is only two steps down."
  remedy: "Split the move in two: as far as zero, then the rest."
  isOftenSlip: true
- id: minus-on-whole-part-only
  name: Applies the minus sign to the whole-number part only
  skill: add-subtract-negatives
  why: "The minus sign belongs to the entire number, so the part after the whole is negative too."
  counterexample: "That method makes −1.5 + 1 = 0.5, yet one step up from −1.5 is still below zero."
  remedy: "Mark the number on a number line first: −1.5 lies between −1 and −2."
- id: product-of-negatives-negative
  name: Makes the product of two negatives negative
  skill: multiply-divide-negatives
  why: "Multiplying by a negative reverses the sign, so a negative becomes positive."
  counterexample: "That makes (−1) × (−3) = −3, the same as 1 × (−3)."
  remedy: "Multiply the sizes. Equal signs give a positive, and different signs give a negative."
- id: quotient-of-negatives-negative
  name: Makes a negative divided by a negative negative
  skill: multiply-divide-negatives
  why: "One negative number fits into another a positive number of times."
  counterexample: "That makes (−3) ÷ (−3) = −1, yet a number divided by itself is 1."
  remedy: "Divide the sizes. Equal signs give a positive, and different signs give a negative."
- id: drops-minus-in-product
  name: Makes a positive times a negative positive
  skill: multiply-divide-negatives
  why: "Several lots of a negative amount are still negative."
  counterexample: "That makes 2 × (−3) = 6, yet (−3) + (−3) = −6."
  remedy: "Decide the sign first: exactly one negative factor gives a negative product."
  isOftenSlip: true
- id: drops-minus-in-quotient
  name: Loses the minus sign when dividing with one negative
  skill: multiply-divide-negatives
  why: "The answer times the divisor must give the first number back, sign included."
  counterexample: "That makes (−6) ÷ 2 = 3, yet 3 × 2 is 6, not −6."
  remedy: "Decide the sign first: exactly one negative number gives a negative answer."
  isOftenSlip: true
- id: negative-factor-as-subtraction
  name: Subtracts when multiplying or dividing by a negative
  skill: multiply-divide-negatives
  why: "The minus sign belongs to the second number, and does not change the operation."
  counterexample: "That method makes 3 × (−1) = 2, yet three lots of −1 make −3."
  remedy: "Put the negative number in brackets, work with the sizes, then decide the sign."
- id: includes-minus-in-base
  name: Raises the minus sign to the power when it is outside
  skill: evaluate-powers
  why: "Without brackets, an index applies only to the number, and the minus sign comes afterwards."
  counterexample: "That method makes 9 − 3² = 18, yet 9 − 9 = 0."
  remedy: "Work out the power first, then apply the minus sign."
- id: odd-power-of-negative-positive
  name: Loses the minus sign in an odd power or root
  skill: evaluate-powers
  why: "Negative factors cancel in pairs, and an odd number of them leaves one over."
  counterexample: "That makes (−1)³ = 1, yet (−1) × (−1) × (−1) = −1."
  remedy: "An odd power or root keeps the sign of the number."
- id: absolute-value-of-each-term
  name: Makes each term inside the bars positive
  skill: evaluate-absolute-values
  why: "The bars act on the result of the calculation inside them."
  counterexample: "That method makes |1 − 1| = 2, yet 1 − 1 = 0."
  remedy: "Work out the inside first, then take its distance from zero."
- id: absolute-value-flips-sign
  name: Changes the sign of a positive number inside the bars
  skill: evaluate-absolute-values
  why: "An absolute value is a distance from zero, so it is never negative."
  counterexample: "That makes |3| = −3, yet 3 is three steps from zero."
  remedy: "Leave a positive number as it is, and make a negative one positive."
- id: cancels-minus-through-bars
  name: Cancels a minus outside the bars with one inside
  skill: evaluate-absolute-values
  why: "The bars remove the inside sign first, so the outside minus still applies."
  counterexample: "That method makes −|−2| = 2, yet |−2| is 2 and its opposite is −2."
  remedy: "Replace the bars with their value, then apply the sign in front."
