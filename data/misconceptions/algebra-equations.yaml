- id: ignores-coefficient-in-factor
  name: Reads a root from a bracket without its coefficient
  skill: use-zero-product-property
  why: "A root must make the whole bracket zero, and the coefficient changes the value that does so."
  counterexample: "x = 1 does not make 2x − 1 zero, but x = ½ does."
  remedy: "Set each bracket equal to 0, and solve that equation in full."
- id: takes-constant-factor-as-root
  name: Takes the number in front of the brackets as a root
  skill: use-zero-product-property
  why: "A fixed number is never zero, so only factors with the unknown give roots."
  counterexample: "x = 2 makes 2(x − 1) equal 2, not 0."
  remedy: "Set only the factors with the unknown to 0. A lone x gives x = 0."
- id: divides-by-the-unknown
  name: Loses the solution 0 by dividing out the unknown
  skill: solve-by-factorising
  why: "The unknown might be 0, and dividing by it throws that solution away."
  counterexample: "Dividing x² = 2x by x gives only x = 2, yet 0² = 2 × 0 too."
  remedy: "Bring everything to one side, factorise, and set every factor to 0."
- id: formula-keeps-sign-of-b
  name: Starts the quadratic formula with b instead of −b
  skill: use-quadratic-formula
  why: "The formula begins with the opposite of b, which is positive when b is negative."
  counterexample: "For x² − 2x + 1 = 0 that method gives x = −1, yet 1 + 2 + 1 is not 0."
  remedy: "Write −( ) and put b in the bracket with its own sign."
  isOftenSlip: true
- id: wrong-sign-in-discriminant
  name: Gets the sign of 4ac wrong under the root
  skill: use-quadratic-formula
  why: "4ac is subtracted, so the total goes up only when a and c have different signs."
  counterexample: "For x² − 1 = 0, b² − 4ac is 0 − (−4) = 4, and −4 would give no roots."
  remedy: "Work out 4ac with its sign first, then subtract it from b²."
  isOftenSlip: true
- id: formula-divides-only-the-root
  name: Divides only part of the quadratic formula by 2a
  skill: use-quadratic-formula
  why: "The fraction bar runs under both −b and the root."
  counterexample: "For x² − 2x = 0, 2 ± 2/2 gives 3 and 1, yet the roots are 2 and 0."
  remedy: "Work out the whole numerator, then divide it by 2a."
- id: formula-wrong-denominator
  name: Divides by 2 or by a, not 2a, in the quadratic formula
  skill: use-quadratic-formula
  why: "The denominator is twice the coefficient of the squared term."
  counterexample: "For 2x² − 2 = 0, ±4/2 gives ±2, yet the roots are ±1."
  remedy: "Write the denominator as 2 × a, and substitute a."
- id: formula-before-rearranging
  name: Reads a, b and c before making one side zero
  skill: rearrange-polynomial-equation
  why: "The formula is for ax² + bx + c = 0, and a term changes sign on its way to that form."
  counterexample: "For x² = 1, taking c = 1 gives no roots, yet 1 and −1 both work."
  remedy: "Rearrange until one side is 0, then read off a, b and c."
- id: omits-the-root
  name: Drops the index without taking the root
  skill: solve-by-taking-roots
  why: "The value of a power of the unknown is not the value of the unknown."
  counterexample: "That method turns x² = 9 into x = 9, yet 9² is 81."
  remedy: "Finish by taking the root of both sides."
  isOftenSlip: true
- id: gives-odd-root-two-signs
  name: Gives an odd power both a positive and a negative root
  skill: solve-by-taking-roots
  why: "An odd power keeps the sign of its base, so only one sign works."
  counterexample: "2³ is 8, but (−2)³ is −8."
  remedy: "Use ± only when you undo an even power."
- id: roots-before-isolating-power
  name: Takes the root before the power stands alone
  skill: solve-by-taking-roots
  why: "A root acts on a whole side, so it cannot undo the power and leave the rest untouched."
  counterexample: "That method turns 4x² = 16 into 4x = 4, so x = 1, yet 4 × 1² is 4."
  remedy: "Get the power alone on one side, then take the root of the whole other side."
- id: plus-minus-applied-last
  name: Puts ± on the final answer instead of on the root
  skill: solve-by-taking-roots
  why: "It is the bracket that can be positive or negative, and each case gives its own answer."
  counterexample: "(x − 1)² = 4 has x = 3, but x = −3 gives 16."
  remedy: "Write ± as you take the root, then solve the two equations separately."
- id: squares-before-isolating-root
  name: Squares before the root stands alone
  skill: solve-radical-equations
  why: "Squaring acts on a whole side, so it removes the root cleanly only when nothing else is there."
  counterexample: "That method turns √x + 1 = 3 into x + 1 = 9, yet √8 + 1 is not 3."
  remedy: "Get the root alone on one side, then square both whole sides."
- id: moves-term-out-of-root
  name: Moves a term from under the root before squaring
  skill: solve-radical-equations
  why: "The root is taken last, so it must be undone first."
  counterexample: "That method turns √(x + 1) = 3 into x = 2² = 4, yet √5 is not 3."
  remedy: "Square both sides, then deal with the terms that were under the root."
- id: keeps-extraneous-root
  name: Keeps a root that does not fit the original equation
  skill: check-solutions
  why: "Squaring, clearing a denominator or combining logarithms can create extra roots."
  counterexample: "Squaring √x = −1 gives x = 1, yet √1 is not −1."
  remedy: "Test every root in the equation that you started with."
- id: treats-denominator-as-numerator
  name: Solves as if the unknown were on top of the fraction
  skill: solve-rational-equations
  why: "The unknown is what you divide by, so the usual inverse does not free it."
  counterexample: "That method turns 6/x = 2 into x = 12, yet 6/12 is ½."
  remedy: "Multiply both sides by the denominator first, then solve."
- id: cross-multiplies-wrong-pairs
  name: Multiplies the wrong pairs when clearing two fractions
  skill: solve-proportions
  why: "Clearing a denominator multiplies the numerator on the other side."
  counterexample: "1/2 = 2/4 is true, yet 1 × 2 is not 2 × 4."
  remedy: "Multiply each numerator by the other side's denominator."
- id: drops-unequal-denominators
  name: Removes denominators without scaling the numerators
  skill: solve-equations-with-fractions
  why: "Different denominators go only when every term is multiplied by a common multiple of them."
  counterexample: "1/2 = 2/4 is true, yet removing the denominators leaves 1 = 2."
  remedy: "Multiply every term by the lowest common denominator, and cancel each one."
- id: splits-cases-before-isolating-bars
  name: Splits into two cases before the bars stand alone
  skill: solve-absolute-value-equations
  why: "Only what is inside the bars can take either sign."
  counterexample: "For |x| + 1 = 3, x + 1 = −3 gives x = −4, yet |−4| + 1 is 5."
  remedy: "Get the absolute value alone on one side, then write the two cases."
- id: takes-root-to-find-index
  name: Takes a root to find an index
  skill: solve-exponential-equations
  why: "A root finds an unknown base, while a logarithm finds an unknown index."
  counterexample: "That method turns 2ˣ = 64 into x = 8, yet 2⁸ is 256."
  remedy: "Write the other side as a power of the base, or take logarithms."
- id: equates-indices-of-unlike-bases
  name: Equates the indices of different bases
  skill: solve-exponential-equations
  why: "Equal powers have equal indices only when their bases are the same."
  counterexample: "2⁴ = 4², yet 4 is not 2."
  remedy: "Rewrite both sides with one base, then equate the indices."
- id: multiplies-by-logarithm-base
  name: Undoes a logarithm by multiplying by its base
  skill: solve-logarithmic-equations
  why: "A logarithm is an index, so it is undone by raising the base to that power."
  counterexample: "That method turns log₂ x = 3 into x = 6, yet 2³ is 8."
  remedy: "Rewrite the equation as the base to the power of the other side."
- id: confuses-ln-and-log
  name: Mixes up the bases of ln and log
  skill: solve-logarithmic-equations
  why: "ln has base e, while log with no base written has base 10."
  counterexample: "log 10 is 1, but ln 10 is about 2.3."
  remedy: "Undo ln with a power of e, and log with a power of 10."
- id: reverses-inequality-needlessly
  name: Reverses an inequality with no negative multiplier
  skill: reverse-inequality-sign
  why: "Adding, subtracting and scaling by a positive number all keep the order of the two sides."
  counterexample: "−4 < 2, and halving gives −2 < 1, not −2 > 1."
  remedy: "Reverse the sign only when you multiply or divide by a negative number."
- id: swaps-sides-keeping-inequality
  name: Swaps the sides without turning the inequality round
  skill: reverse-inequality-sign
  why: "The wide end of the sign must keep facing the larger side."
  counterexample: "5 > 2 is true, but 2 > 5 is not."
  remedy: "When you swap the sides, turn the sign too, then test a value."
- id: solves-inequality-as-equation
  name: Replaces the inequality sign with an equals sign
  skill: solve-compound-inequalities
  why: "An inequality is true for a whole range of values, not just its boundary."
  counterexample: "x + 1 < 3 is true for 1, 0 and −5, but not for x = 2."
  remedy: "Keep the inequality sign on every line, and give a range as the answer."
- id: omits-zero-from-integers
  name: Leaves 0 out of a list of integers
  skill: list-integer-solutions
  why: "Zero is an integer, so it counts whenever it is in the range."
  counterexample: "Without 0, no integer would lie between −1 and 1."
  remedy: "Count along a number line, and list every whole number in the range."
- id: picks-wrong-region
  name: Chooses the wrong side of the boundary values
  skill: solve-nonlinear-inequalities
  why: "The boundary values only split the number line, and a test shows which parts work."
  counterexample: "x² < 4 is true for 0, between −2 and 2, and false for 3, outside them."
  remedy: "Sketch the graph, or test one value from each part of the number line."
- id: keeps-direction-for-both-roots
  name: Solves a two-sided inequality in one direction only
  skill: solve-nonlinear-inequalities
  why: "There are two boundary values, and the inequality points a different way at each."
  counterexample: "x² < 4 is not just x < 2, because (−3)² is 9."
  remedy: "Find both boundary values, then test each part of the number line."
- id: changes-two-parts-of-three
  name: Changes only two parts of a double inequality
  skill: solve-compound-inequalities
  why: "A double inequality stays true only if all three parts get the same operation."
  counterexample: "2 < 3 < 4 is true, but taking 2 from only the last two parts gives 2 < 1 < 2."
  remedy: "Write each operation under all three parts."
- id: subtracts-opposite-signs
  name: Subtracts equations whose matching terms have opposite signs
  skill: solve-systems-by-elimination
  why: "Terms with opposite signs cancel when added, and subtracting doubles them."
  counterexample: "y − (−y) is 2y, not 0."
  remedy: "Add when the matching terms have opposite signs, and subtract when they are the same."
- id: combines-sides-differently
  name: Adds one side of the equations and subtracts the other
  skill: solve-systems-by-elimination
  why: "Both sides must be combined in the same way to stay equal."
  counterexample: "From 5 = 5 and 2 = 2, that method gives 3 = 7."
  remedy: "Choose + or − once, and use it on every column."
  isOftenSlip: true
- id: subtracts-equations-in-mixed-order
  name: Subtracts the equations in a different order on each side
  skill: solve-systems-by-elimination
  why: "Changing the order of a subtraction changes its sign."
  counterexample: "From 5 = 5 and 2 = 2, that method gives 3 = −3."
  remedy: "Take the same equation from the other in every column, even if a result is negative."
- id: mishandles-negative-term-in-elimination
  name: Mishandles a negative term when subtracting equations
  skill: solve-systems-by-elimination
  why: "The subtraction applies on top of each term's own sign."
  counterexample: "3y − (−y) is 4y, not 2y."
  remedy: "Write each column's subtraction with brackets before you work it out."
- id: eliminates-unmatched-coefficients
  name: Eliminates an unknown whose coefficients do not match
  skill: solve-systems-by-elimination
  why: "An unknown disappears only when its two coefficients are the same size."
  counterexample: "3x − x leaves 2x, not 0."
  remedy: "Multiply one or both equations until a pair of coefficients match."
- id: scales-numerator-when-clearing
  name: Removes a denominator and also multiplies the numerator
  skill: solve-equations-with-fractions
  why: "Multiplying a fraction by its denominator only cancels that denominator."
  counterexample: "That method turns x/2 = 3 into 2x = 6, so x = 3, yet half of 3 is not 3."
  remedy: "Cancel the denominator, copy the numerator, and multiply the other side."
- id: inverts-each-fraction-of-sum
  name: Turns each fraction of a sum upside down
  skill: solve-rational-equations
  why: "The reciprocal of a sum is not the sum of the reciprocals."
  counterexample: "1/4 + 1/4 = 1/2 is true, yet 4 + 4 is not 2."
  remedy: "Make each side a single fraction before you take reciprocals."
- id: omits-negative-integers
  name: Leaves the negative numbers out of a list of integers
  skill: list-integer-solutions
  why: "Integers include the negative whole numbers as well as 0 and the positive ones."
  counterexample: "−1 is an integer, and it satisfies −2 < x < 2."
  remedy: "Count along a number line from the lower end, through 0, to the upper end."
- id: leaves-subject-on-both-sides
  name: Leaves the new subject on both sides
  skill: factor-out-the-subject
  why: "A formula for a letter cannot use that same letter."
  counterexample: "x = y − 2x cannot give you x until you already know x."
  remedy: "Gather every term with the subject on one side, factorise it out, then divide."
- id: swaps-subject-with-letter
  name: Swaps two letters instead of rearranging
  skill: solve-by-multiplying-or-dividing
  why: "Exchanging the letters keeps the old operations, when they need to be undone."
  counterexample: "y = x + 1 holds for x = 1 and y = 2, but x = y + 1 does not."
  remedy: "Undo each operation on the new subject, doing the same to both sides."
