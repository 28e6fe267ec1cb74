# absolute-value-equation
- id: ignores-negative-case
  name: Ignores the negative case
  skill: solve-absolute-value-equations
  why: "Two numbers, one positive and one negative, lie at each distance from zero."
  counterexample: "|x| = 3 is true for x = 3, but it is just as true for x = −3."
  remedy: "The inside of the bars can be positive or negative, so solve both cases."
- id: negates-answer
  name: Negates the answer instead of the expression
  skill: solve-absolute-value-equations
  why: "It is the whole inside of the bars that can be negative, not the answer."
  counterexample: "|x − 1| = 2 has x = 3, but x = −3 gives |−4|, which is 4."
  remedy: "The second case comes from changing the sign of one whole side, not the sign of the first answer."
- id: bars-as-brackets
  name: Treats the bars as brackets
  skill: evaluate-absolute-values
  why: "The bars give a distance from zero, and a distance is never negative."
  counterexample: "That method makes |2 − 5| = −3, yet 2 and 5 are 3 apart."
  remedy: "Work out the inside, then take its size. The result is never negative."
- id: keeps-false-solution
  name: Keeps a false solution
  skill: solve-absolute-value-equations
  why: "Splitting into cases can produce a value that does not fit the original equation."
  counterexample: "|x| = 2x + 3 leads to x = −3, which makes it say 3 = −3."
  remedy: "An absolute value cannot equal a negative number. Test each answer in the original equation."
# expression-and-operations-with-symbols
- id: unbalanced-equation
  name: Does not keep an equation balanced
  skill: solve-by-adding-or-subtracting
  why: "The two sides stay equal only if exactly the same thing is done to both."
  counterexample: "From x + 2 = 5, that method can give x = 7, but 7 + 2 is not 5."
  remedy: "Undo each operation with its opposite, and do it to every term on both sides."
- id: partial-distribution
  name: Applies a multiplier to only part of a bracket
  skill: expand-single-bracket
  why: "A bracket is one amount, so whatever acts on it acts on all of it."
  counterexample: "2 × (3 + 1) = 8, but 2 × 3 + 1 = 7."
  remedy: "Whatever is outside a bracket, its sign included, acts on every term inside."
- id: wrong-equation-from-words
  name: Turns words into the wrong equation
  skill: form-equations
  why: "An equation must say the same as the story, which may not follow the order of the words."
  counterexample: "With 4 wheels to each car, 4w = c would give 1 wheel for 4 cars."
  remedy: "Say what each letter stands for, translate one phrase at a time, then test your answer in the story."
- id: mixes-index-laws
  name: Mixes up the index laws
  skill: multiply-and-divide-terms
  why: "Each index law comes from counting factors, and each operation changes that count differently."
  counterexample: "2² × 2³ = 4 × 8 = 32, which is 2⁵, not 2⁶."
  remedy: "With the same base: multiplying adds indices, dividing subtracts them, and a power of a power multiplies them."
- id: one-condition-only
  name: Uses only one of two conditions
  skill: form-simultaneous-equations
  why: "Many pairs of values fit one condition, so the other is needed to choose between them."
  counterexample: "2 and 2 fit x + y = 4, but they do not fit x − y = 2 as well."
  remedy: "Two unknowns need two equations, and your values must fit both of them."
# function
- id: function-as-product
  name: Reads function notation as multiplication
  skill: evaluate-function
  why: "The brackets after f hold its input; they do not mean multiply."
  counterexample: "If f(x) = x + 5, then f(0) is 5, but multiplying by 0 would give 0."
  remedy: "f(3) is the output when the input is 3. It does not mean f times 3."
- id: input-as-output
  name: Confuses input with output
  skill: inverse-functions
  why: "The input is what goes into the rule, and the output is what comes out."
  counterexample: "If f(x) = 2x and f(x) = 6, then x is 3; putting 6 in gives 12."
  remedy: "In f(x) = 10, the 10 is the output. Solve an equation to find the input."
- id: composition-order
  name: Composes in the wrong order
  skill: composite-functions
  why: "Doing two steps in the other order usually gives another result."
  counterexample: "Start at 3: adding 1 then doubling gives 8, but doubling then adding 1 gives 7."
  remedy: "In f(g(x)), work from the inside out: g acts first."
- id: inverse-order
  name: Undoes the steps in the wrong order
  skill: inverse-functions
  why: "The last step has to be undone before the earlier one can be reached."
  counterexample: "Doubling 3 and adding 2 gives 8; halving 8 and then taking 2 gives 2, not 3."
  remedy: "An inverse undoes the last step first."
- id: substitutes-without-brackets
  name: Substitutes without brackets
  skill: substitute-into-expression
  why: "A letter stands for the whole value, including its sign."
  counterexample: "If x = −3, x² is (−3) × (−3) = 9, but −3² is −9."
  remedy: "Put the whole input in brackets wherever x appears, especially when it is negative."
- id: x-as-whole-input
  name: Takes x to be the whole input
  skill: composite-functions
  why: "The input is everything in the brackets, which is not the same number as x."
  counterexample: "If f(x + 1) = x, putting x = 5 tells you f(6), not f(5)."
  remedy: "In f(2x + 1), the input is all of 2x + 1. Set that equal to the number you want, and solve for x first."
# theme:simultaneous-equations
- id: scales-part-of-equation
  name: Scales only part of an equation
  skill: solve-systems-by-elimination
  why: "An equation stays true only if all of it is multiplied."
  counterexample: "1 + 2 = 3, but doubling only the left side gives 2 + 4 = 3."
  remedy: "Multiply every term, on both sides."
  isOftenSlip: true
- id: adds-same-signs
  name: Adds when the signs are the same
  skill: solve-systems-by-elimination
  why: "Two terms cancel when added only if their signs are opposite."
  counterexample: "2y + 2y is 4y, so adding does not remove y."
  remedy: "Subtract when the matching terms have the same sign, and add when they differ."
- id: stops-at-one-unknown
  name: Stops at one unknown
  skill: solve-systems-by-substitution
  why: "The first value that you find may be only part of what is asked for."
  counterexample: "For x + y = 5 and x − y = 1, x = 3 does not yet say that y is 2."
  remedy: "Substitute back, and read what the question asks for."
  isOftenSlip: true
