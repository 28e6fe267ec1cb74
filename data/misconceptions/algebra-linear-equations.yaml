- id: moves-term-with-same-sign
  name: Moves a term across without using its inverse
  skill: solve-by-adding-or-subtracting
  why: "A term leaves one side only when you do its opposite to both sides."
  counterexample: "That method turns x + 1 = 3 into x = 4, yet 4 + 1 is 5."
  remedy: "Subtract an added term from both sides, and add a subtracted one."
- id: moves-unknown-with-same-sign
  name: Gathers the unknowns without using the inverse
  skill: solve-unknown-on-both-sides
  why: "A letter term is removed like any other, by doing its opposite to both sides."
  counterexample: "That method turns 3x = x + 4 into 4x = 4, so x = 1, yet 3 is not 1 + 4."
  remedy: "Write the same step under both sides, such as − x, before you collect."
- id: changes-one-side-only
  name: Changes only one side of the equation
  skill: solve-by-adding-or-subtracting
  why: "The two sides stay equal only if the same thing happens to both."
  counterexample: "2 + 3 = 5 is true, but removing the 3 from one side leaves 2 = 5."
  remedy: "Write each operation on both sides before you simplify either."
- id: undoes-addition-by-scaling
  name: Undoes adding or subtracting by dividing or multiplying
  skill: solve-by-adding-or-subtracting
  why: "Adding and subtracting undo each other, and dividing or multiplying undoes neither."
  counterexample: "That method turns x + 2 = 10 into x = 5, yet 5 + 2 is 7."
  remedy: "Say what is done to the unknown, then do exactly the opposite to both sides."
- id: subtracts-sides-backwards
  name: Subtracts the other side from the moved term
  skill: solve-by-adding-or-subtracting
  why: "The moved term is taken away from the other side, and order matters in a subtraction."
  counterexample: "That method turns x + 5 = 2 into x = 3, yet 3 + 5 is 8."
  remedy: "Copy the other side first, then write the subtraction after it."
- id: drops-sign-of-remaining-term
  name: Loses the minus sign of the term that stays
  skill: solve-by-adding-or-subtracting
  why: "A minus sign belongs to the term after it, and stays when the term before it goes."
  counterexample: "That method turns 5 − x = 3 into x = −2, yet 5 − (−2) is 7."
  remedy: "Circle each term with the sign before it, and carry that sign to the next line."
  isOftenSlip: true
- id: multiplies-to-undo-product
  name: Multiplies by the coefficient instead of dividing
  skill: solve-by-multiplying-or-dividing
  why: "The unknown has already been multiplied, so multiplying again does not undo it."
  counterexample: "That method turns 2x = 6 into x = 12, yet 2 × 12 is 24."
  remedy: "Divide both sides by whatever multiplies the unknown."
- id: subtracts-the-coefficient
  name: Moves a coefficient as if it were added
  skill: solve-by-multiplying-or-dividing
  why: "A coefficient multiplies the unknown, so adding or subtracting cannot remove it."
  counterexample: "That method turns 2x = 10 into x = 8, yet 2 × 8 is 16."
  remedy: "Write in the hidden × sign, then divide both sides by the coefficient."
- id: divides-sides-backwards
  name: Divides the wrong way round to find the unknown
  skill: solve-by-multiplying-or-dividing
  why: "The inverse operation is done to the other side, whichever number is larger."
  counterexample: "That method turns 6x = 3 into x = 2, yet 6 × 2 is 12."
  remedy: "Start from the other side of the equation and apply the inverse to it, even if that gives a fraction."
- id: divides-to-undo-division
  name: Divides again to undo a division
  skill: solve-by-multiplying-or-dividing
  why: "The unknown has already been divided, so only multiplying brings it back."
  counterexample: "That method turns x/2 = 6 into x = 3, yet half of 3 is not 6."
  remedy: "Multiply both sides by the denominator."
- id: undoes-division-by-adding
  name: Undoes a division by adding or subtracting
  skill: solve-by-multiplying-or-dividing
  why: "A fraction bar means divide, and only multiplying undoes that."
  counterexample: "That method turns x/2 = 6 into x = 8 or x = 4, yet half of neither is 6."
  remedy: "Read the bar as ÷, then multiply both sides by the denominator."
- id: stops-before-last-inverse
  name: Leaves a multiplication or division not undone
  skill: solve-by-multiplying-or-dividing
  why: "The value of a multiple or a fraction of the unknown is not the value of the unknown."
  counterexample: "If 2x = 6 meant x = 6, then 2 × 6 would be 6."
  remedy: "Keep going until the letter stands alone, doing each step to both sides."
  isOftenSlip: true
- id: ignores-sign-of-coefficient
  name: Ignores the minus sign of the coefficient
  skill: solve-by-multiplying-or-dividing
  why: "The minus sign is part of the coefficient, so it has to be undone too."
  counterexample: "That method turns −2x = 6 into x = 3, yet −2 × 3 is −6."
  remedy: "Divide or multiply by the whole coefficient with its sign. For −x, that is −1."
  isOftenSlip: true
- id: keeps-fraction-coefficient-upright
  name: Multiplies by a fractional coefficient, not its reciprocal
  skill: solve-equations-with-fractions
  why: "Multiplying by a fraction is undone by multiplying by that fraction turned over."
  counterexample: "That method turns 2x/3 = 6 into x = 4, yet two thirds of 4 is less than 4."
  remedy: "Multiply both sides by the denominator, then divide by the numerator."
- id: reads-term-as-digits
  name: Reads a number next to a letter as two digits
  skill: substitute-into-expression
  why: "A number written next to a letter multiplies it, and is not a tens digit."
  counterexample: "With x = 1, that makes 2x = 21, yet 2x is x + x, which is 2."
  remedy: "Write in the hidden × sign before you use any value."
- id: runs-operations-forwards
  name: Repeats the operations instead of undoing them
  skill: solve-by-multiplying-or-dividing
  why: "The other side is the result of the operations, so you must work backwards from it."
  counterexample: "That method turns 2x + 1 = 5 into x = 11, yet 2 × 11 + 1 is 23."
  remedy: "List what is done to the unknown, then do the opposites in reverse order."
- id: drops-sign-in-copying
  name: Loses a minus sign between lines
  skill: simplify-sides-of-equation
  why: "A term without its minus sign has a different value, so the line says something else."
  counterexample: "x + 1 = −3 gives x = −4, but x + 1 = 3 gives x = 2."
  remedy: "After each line, check every minus sign against the line above."
  isOftenSlip: true
- id: keeps-sign-after-cancelling
  name: Keeps the minus sign after cancelling a negative coefficient
  skill: solve-by-multiplying-or-dividing
  why: "A negative number divided by itself is +1, so the sign cancels with the number."
  counterexample: "With x = 1, −2x ÷ (−2) is 1, but −x is −1."
  remedy: "Cancel the whole coefficient, sign included, to leave the letter alone."
  isOftenSlip: true
- id: subtracts-from-every-term
  name: Adds or subtracts the same number on every term
  skill: solve-by-adding-or-subtracting
  why: "A number is added to or taken from each side once, and it does not change a coefficient."
  counterexample: "That method turns 3x + 1 = 7 into 2x = 6, so x = 3, yet 3 × 3 + 1 is 10."
  remedy: "Change only the number term on each side, and copy the letter term."
