- id: term-to-term-rule-as-nth-term
  name: Writes the term-to-term rule as the nth term
  skill: arithmetic-nth-term
  why: "n stands for a term's position, not for the term before it."
  counterexample: "2, 4, 6 goes up by 2, but n + 2 gives 3, 4, 5."
  remedy: "Build a rule that turns the position into the term, and test it with n = 1 and n = 2."
- id: nth-term-omits-constant
  name: Uses only the multiple of n, without the constant
  skill: arithmetic-nth-term
  why: "The multiple of n gives the right steps, and the constant gives the right start."
  counterexample: "3, 5, 7 goes up by 2, but 2n gives 2, 4, 6."
  remedy: "Compare the sequence with the times table, and add or subtract the shift."
- id: nth-term-parts-swapped
  name: Swaps the step and the start in an nth term
  skill: arithmetic-nth-term
  why: "The number that multiplies n is the difference between the terms."
  counterexample: "3, 5, 7 goes up by 2, but 3n + 2 goes up by 3."
  remedy: "Match the common difference to the coefficient of n."
- id: nth-term-constant-wrong-sign
  name: Adjusts the constant of an nth term the wrong way
  skill: arithmetic-nth-term
  why: "The constant is the first term minus the common difference."
  counterexample: "3, 5, 7 is 2n + 1. The rule 2n − 1 gives 1, 3, 5."
  remedy: "Step back once from the first term, and test the rule with n = 1."
- id: decreasing-sequence-positive-difference
  name: Uses a positive difference for a decreasing sequence
  skill: common-difference
  why: "A sequence that goes down has a negative common difference."
  counterexample: "9, 7, 5 goes down, but any rule with +2n goes up."
  remedy: "Subtract each term from the one after it, and keep the sign."
- id: next-term-for-requested-term
  name: Gives the next term instead of the one asked for
  skill: use-nth-term
  why: "The question asks about a position, which need not be the next one."
  counterexample: "In 2, 4, 6 the next term is 8, but the 10th term is 20 and the nth is 2n."
  remedy: "Find the rule that links position and term."
- id: positions-counted-from-zero
  name: Starts a sequence at n = 0
  skill: use-nth-term
  why: "The first term is at position 1."
  counterexample: "The sequence 2n starts with 2, not with 0."
  remedy: "Substitute 1 for the first term, 2 for the second, and so on."
- id: term-and-position-confused
  name: Confuses a term's value with its position
  skill: use-nth-term
  why: "n is the position, and the formula gives the value at that position."
  counterexample: "In the sequence 2n, the 6th term is 12, while the number 6 is the 3rd term."
  remedy: "Substitute a position for n, but set the formula equal to a value."
- id: nonlinear-sequence-continued-linearly
  name: Repeats one difference when the differences change
  skill: continue-sequence
  why: "One gap describes a sequence only if all of its gaps are equal."
  counterexample: "In 1, 2, 4, 8 the gaps are 1, 2 and 4, so the next gap is 8."
  remedy: "Write down every difference, and look for their pattern."
- id: sequence-continued-by-first-ratio
  name: Multiplies on because the first two terms suggest it
  skill: continue-sequence
  why: "A rule must fit every pair of neighbouring terms."
  counterexample: "2, 4, 6 starts by doubling, but double 4 is not 6."
  remedy: "Test your rule on all of the terms given."
- id: second-difference-as-step
  name: Uses the second difference as the step between terms
  skill: second-difference
  why: "The second difference tells you how the gaps grow, not how the terms grow."
  counterexample: "1, 4, 9 has second difference 2, but the next term is 16 and not 11."
  remedy: "Add the second difference to the last gap, then add that gap to the last term."
- id: second-difference-not-halved
  name: Uses the second difference as the coefficient of n²
  skill: quadratic-nth-term
  why: "The sequence n² already has a second difference of 2."
  counterexample: "1, 4, 9 has second difference 2, yet it is n² and not 2n²."
  remedy: "Halve the second difference to get the coefficient of n²."
- id: quadratic-remainder-not-linear
  name: Finds the n² term but not all of the rest
  skill: quadratic-nth-term
  why: "What is left after removing the n² term is a sequence with its own nth term."
  counterexample: "2, 6, 12 minus n² leaves 1, 2, 3, so the rule is n² + n and not n² + 1."
  remedy: "Subtract the n² term from every term, and find the nth term of what is left."
- id: first-term-raised-with-ratio
  name: Raises the first term to the power along with the ratio
  skill: geometric-nth-term
  why: "Only the ratio is multiplied in again at each step."
  counterexample: "The third term of 3, 6, 12 is 3 × 2², while (3 × 2)² is 36."
  remedy: "Work out the power of the ratio first, then multiply by the first term."
- id: common-ratio-inverted
  name: Divides the terms in the wrong order for the common ratio
  skill: common-ratio
  why: "The common ratio takes each term to the next one."
  counterexample: "8, 4, 2 has ratio 1/2, because multiplying 8 by 2 gives 16."
  remedy: "Divide a term by the one before it."
- id: gives-following-term
  name: Goes one term too far in a sequence
  skill: continue-sequence
  why: "The next term is exactly one step after the last one given."
  counterexample: "After 2, 4, 6 comes 8, and 10 is the one after that."
  remedy: "Apply the rule once to the last term given."
  isOftenSlip: true
- id: difference-as-next-term
  name: Gives the common difference instead of a term
  skill: continue-sequence
  why: "The difference is the size of each step, not a term of the sequence."
  counterexample: "10, 12, 14 goes up by 2, but its next term is 16."
  remedy: "Use the difference to build the term that the question asks for."
- id: sequence-continued-by-wrong-rule
  name: Continues a sequence with the rule of another kind
  skill: continue-sequence
  why: "A rule has to fit every term that is given, not only the last two."
  counterexample: "1, 3, 6, 10 goes on to 15. Adding the last two terms would not have given 6."
  remedy: "Test your rule on each of the given terms before you use it."
- id: confuses-number-families
  name: Mixes up square, cube and triangle numbers
  skill: recognise-special-numbers
  why: "Each family is built in its own way: n × n, n × n × n, or 1 + 2 + … + n."
  counterexample: "The second square number is 4, the second cube is 8 and the second triangle number is 3."
  remedy: "Draw or write out the first three numbers of the family, then go on."
