# arithmetic-sequence-series
- id: terms-as-steps
  name: Confuses the number of terms with the number of steps
  skill: use-nth-term
  why: "Steps are the gaps between terms, so there is one fewer step than there are terms."
  counterexample: "2, 5, 8 has three terms, but only two steps of 3."
  remedy: "From the first term to the nth there are n − 1 steps, so there is one more term than there are steps."
- id: first-term-as-constant
  name: Uses the first term as the constant
  skill: arithmetic-nth-term
  why: "At n = 1 the rule has already added one difference to its constant."
  counterexample: "For 5, 7, 9 the rule 2n + 5 gives a first term of 7, not 5."
  remedy: "In the rule dn + c, the constant is the term before the first. Check with n = 1."
- id: term-as-sum
  name: Confuses a term with the sum
  skill: arithmetic-series
  why: "A term is one number in the list, while a sum collects all of them."
  counterexample: "In 1, 2, 3, 4 the fourth term is 4, but the four terms add up to 10."
  remedy: "A term is one number in the sequence. A sum adds all the terms up to there."
- id: series-not-halved
  name: Forgets to halve the sum
  skill: arithmetic-series
  why: "Using first plus last once for each term counts every term twice."
  counterexample: "That method makes 1 + 2 + 3 come to 3 × (1 + 3) = 12, yet it is 6."
  remedy: "Pairing first with last makes n ÷ 2 pairs, not n."
  isOftenSlip: true
- id: sequence-as-proportional
  name: Treats the sequence as proportional
  skill: use-nth-term
  why: "A sequence need not start from zero, so its terms are not a times table."
  counterexample: "In 3, 4, 5, 6 the second term is 4, but the fourth is 6, not 8."
  remedy: "Doubling the position does not usually double the term. Count steps from a known term."
# geometric-sequence-series
- id: difference-for-ratio
  name: Adds a difference instead of multiplying
  skill: common-ratio
  why: "The gaps in a geometric sequence keep changing; it is the multiplier that stays the same."
  counterexample: "Doubling gives 1, 2, 4, 8, but repeating the last gap after 4 gives 6."
  remedy: "Divide one term by the one before to find the ratio, and keep multiplying by it."
- id: wrong-ratio-power
  name: Uses the wrong power of the ratio
  skill: geometric-nth-term
  why: "The power of the ratio counts the steps taken from the start."
  counterexample: "In 3, 6, 12 the third term is 3 × 2², not 3 × 2³."
  remedy: "Multiply by the ratio once for each step. The nth term is n − 1 steps from the first."
- id: geometric-term-as-sum
  name: Confuses a geometric term with the sum
  skill: geometric-series
  why: "A term is one number in the list, while a sum collects all of them."
  counterexample: "In 1, 2, 4 the third term is 4, but the three terms add up to 7."
  remedy: "A term is the amount at one stage. The sum adds up every stage."
- id: sum-to-infinity
  name: Misuses the sum to infinity
  skill: sum-to-infinity
  why: "The formula adds every term once, starting from the first term that you give it."
  counterexample: "1/2 + 1/4 + 1/8 + … never passes 1, but starting the formula at 1 gives 2."
  remedy: "Divide the first term by 1 − r, and check which term really comes first."
# graphs-of-cartesian-coordinates-and-linear-equations
- id: inverted-gradient
  name: Turns the gradient upside down
  skill: gradient-from-points
  why: "Gradient measures how far a line rises for each step across."
  counterexample: "A cliff that rises 10 m in 1 m is steep, but that method gives it only 1/10."
  remedy: "Gradient is rise over run: the change in y goes on top."
- id: swaps-x-and-y
  name: Mixes up x and y
  skill: plot-coordinates
  why: "The two coordinates measure different directions, so their order matters."
  counterexample: "(3, 0) is on the x-axis, but (0, 3) is on the y-axis."
  remedy: "x comes first and goes across. On the x-axis y is zero, and on the y-axis x is zero."
  isOftenSlip: true
- id: position-as-distance
  name: Confuses a position with a distance
  skill: plot-coordinates
  why: "A coordinate is measured from the origin, not from the other point."
  counterexample: "Points at 8 and 10 are 2 apart, but the point halfway between them is at 9."
  remedy: "Subtract coordinates to get a distance. Add and halve them to get a midpoint."
- id: gradient-or-intercept
  name: Misreads gradient or intercept
  skill: gradient-from-equation
  why: "The gradient says how steep a line is, and the intercept says where it crosses the y-axis."
  counterexample: "y = 2x + 5 goes 5, 7, 9: it starts at 5 and rises by 2, not the other way round."
  remedy: "In y = mx + c, m multiplies x, and c is the value of y only where x is zero."
- id: perpendicular-gradient
  name: Uses the wrong perpendicular gradient
  skill: perpendicular-lines
  why: "A quarter turn swaps the rise with the run and also reverses the slope."
  counterexample: "Gradients 2 and 1/2 both slope upwards, so those lines cannot meet at a right angle."
  remedy: "Turn the gradient upside down and also change its sign."
