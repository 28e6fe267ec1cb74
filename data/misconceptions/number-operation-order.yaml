- id: adds-before-multiplying
  name: Adds or subtracts before an earlier × or ÷
  skill: order-of-operations
  why: "Multiplication and division come first, unless brackets say otherwise."
  counterexample: "That method makes 2 × 3 + 1 = 8, yet two 3s and one more make 7."
  remedy: "Work out each × and ÷, then do the + and −."
- id: addition-before-subtraction
  name: Does an addition before an earlier subtraction
  skill: order-of-operations
  why: "Addition and subtraction have equal priority, so they go from left to right."
  counterexample: "That method makes 5 − 1 + 1 = 3, yet losing 1 and gaining 1 leaves 5."
  remedy: "Keep each sign with the number after it, and work from left to right."
- id: multiplication-before-division
  name: Does a multiplication before an earlier division
  skill: order-of-operations
  why: "Multiplication and division have equal priority, so they go from left to right."
  counterexample: "That method makes 8 ÷ 2 × 2 = 2, yet halving and then doubling gives 8 back."
  remedy: "Work through × and ÷ in the order in which they are written."
- id: works-right-to-left
  name: Works through repeated − or ÷ from the right
  skill: order-of-operations
  why: "Each subtraction or division acts on the result so far."
  counterexample: "That method makes 5 − 1 − 1 = 5, as if nothing were taken away."
  remedy: "Start at the left, and do one operation at a time."
- id: ignores-brackets
  name: Calculates as if the brackets were not there
  skill: order-of-operations
  why: "Brackets make everything inside them act as one number."
  counterexample: "That method makes (1 + 1) × 3 = 4, yet 2 × 3 = 6."
  remedy: "Work out the brackets first, and write their value in their place."
- id: fraction-bar-not-grouping
  name: Applies a fraction bar to only part of a calculation
  skill: order-of-operations
  why: "A fraction bar divides the whole top by the whole bottom."
  counterexample: "That method makes (2 + 2)/2 = 3, yet half of 4 is 2."
  remedy: "Work out the top and the bottom separately, then divide."
- id: multiplies-before-power
  name: Multiplies or divides before working out the power
  skill: order-of-operations
  why: "An index applies only to the number or bracket that it is attached to."
  counterexample: "That method makes 2 × 3² = 36, yet two 9s make 18."
  remedy: "Work out the power first, then multiply or divide."
- id: adds-before-power
  name: Adds or subtracts before working out the power
  skill: order-of-operations
  why: "Powers come before addition and subtraction."
  counterexample: "That method makes 1 + 2² = 9, yet 1 + 4 = 5."
  remedy: "Replace the power with its value, then add or subtract."
- id: adds-number-before-bracket
  name: Adds the number in front of a bracket to its value
  skill: order-of-operations
  why: "A number written against a bracket multiplies it."
  counterexample: "That method makes 3(2 + 2) = 7, yet three lots of 4 make 12."
  remedy: "Write in the hidden × sign before you calculate."
- id: roots-each-term
  name: Takes the root of each term separately
  skill: order-of-operations
  why: "A root sign acts on the total underneath it."
  counterexample: "That method makes √(9 + 16) = 7, yet √25 = 5."
  remedy: "Work out everything under the root sign first."
- id: sign-attached-to-previous-number
  name: Applies each sign to the number before it
  skill: order-of-operations
  why: "A plus or minus sign says what to do with the number after it."
  counterexample: "That method turns 9 + 5 − 1 into 9 − 5 + 1 = 5, yet more is added than is taken away."
  remedy: "Circle each number together with the sign in front of it."
