- id: unit-ratio-divided-backwards
  name: Divides by the wrong part to make a unit ratio
  skill: write-unit-ratios
  why: "Both parts must be divided by the part that is to become 1."
  counterexample: "That method makes 2 : 6 into 1 : 1/3, yet the second part is the larger."
  remedy: "Divide both parts by the one that must become 1."

- id: fraction-parts-as-ratio
  name: Uses a fraction's top and bottom as the parts of a ratio
  skill: write-ratios-as-fractions
  why: "The denominator counts the whole, and a ratio compares one part with the other."
  counterexample: "That method makes half red into red : blue = 1 : 2, yet the amounts are equal."
  remedy: "Subtract the numerator from the denominator to find the other part."

- id: ratio-equation-reversed
  name: Attaches each number of a ratio to its own letter
  skill: write-ratios-as-fractions
  why: "The quantity with more parts is the larger, so it needs the smaller multiplier to balance."
  counterexample: "x : y = 1 : 2 fits x = 1 and y = 2, yet x = 2y would make 1 = 4."
  remedy: "Test your equation with the ratio's own numbers."

- id: given-share-as-total
  name: Shares out an amount that is not the total
  skill: solve-ratio-problems
  why: "The amount given is one share or a difference, so it does not stand for all the parts."
  counterexample: "If the smaller share of 1 : 2 is 6, that method makes the larger share 4."
  remedy: "Count the parts that the given amount stands for, and divide by that."

- id: map-scale-units-mixed
  name: Reads the two sides of a scale in different units
  skill: use-map-scales
  why: "A scale with no units compares lengths in the same unit."
  counterexample: "That method makes 1 cm on a 1 : 100 plan into 100 m, yet it is 100 cm."
  remedy: "Apply the scale in one unit, then convert."

- id: map-scale-applied-backwards
  name: Applies a scale in the wrong direction
  skill: use-map-scales
  why: "Real lengths are larger than those on a map, so the direction decides whether to multiply or divide."
  counterexample: "That method draws a 2 m wall 200 m long on a 1 : 100 plan."
  remedy: "Multiply to reach the real length, and divide to reach the drawing."

- id: compares-totals-not-rates
  name: Compares totals for groups of different sizes
  skill: choose-units-and-accuracy
  why: "A larger group can have a larger total even when its rate is lower."
  counterexample: "10 faults in 1,000 items is more faults than 5 in 10, yet it is the better record."
  remedy: "Divide each total by the size of its group."

- id: reports-false-precision
  name: Gives more figures than the measurements support
  skill: choose-units-and-accuracy
  why: "A calculation cannot be more precise than the measurements that went into it."
  counterexample: "A plank of about 1 m cut in three does not give pieces of exactly 0.333333 m."
  remedy: "Round to as many significant figures as the roughest measurement has."

- id: unit-rate-inverted
  name: Divides a rate the wrong way round
  skill: find-unit-rates
  why: "The quantity after \"per\" is the one to divide by."
  counterexample: "That method makes 10 km in 2 hours into 0.2 km per hour."
  remedy: "Say the unit aloud, and read \"per\" as \"divided by\"."

- id: compound-measure-wrong-operation
  name: Rearranges a density or pressure formula wrongly
  skill: density-and-pressure
  why: "Density and pressure are amounts for one unit of volume or area, which fixes what to multiply or divide."
  counterexample: "If 1 cm³ has mass 2 g, that method gives 10 cm³ a mass of 5 g or 0.2 g, not 20 g."
  remedy: "Write the formula, put in what you know, and then solve it."

- id: compares-pack-prices-only
  name: Compares pack prices without their sizes
  skill: compare-unit-prices
  why: "Packs of different sizes can only be compared by the cost of the same amount."
  counterexample: "1 pen for £2 costs less than 10 pens for £3, yet each pen costs far more."
  remedy: "Divide each price by its quantity, then compare."

- id: averages-densities
  name: Takes the mean of two densities
  skill: density-and-pressure
  why: "The material that fills more of the volume counts for more in the mixture."
  counterexample: "That method lets one speck of gold make a bucket of water ten times as dense."
  remedy: "Divide the total mass by the total volume."
