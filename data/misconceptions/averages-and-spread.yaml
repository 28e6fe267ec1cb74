# arithmetic-mean
- id: mean-wrong-count
  name: Divides by the wrong count
  skill: find-mean
  why: "The total has to be shared between all the values, however many there are."
  counterexample: "The mean of 4, 4 and 4 must be 4, but dividing their total by 2 gives 6."
  remedy: "Divide by the number of values, counting every repeat and every zero."
  isOftenSlip: true
- id: averages-averages
  name: Averages the averages
  skill: weighted-mean
  why: "A larger group pulls the overall mean towards its own mean."
  counterexample: "Nine people with £0 and one with £10 have £1 each on average, not £5."
  remedy: "A bigger group counts for more. Turn each mean into a total, add, then divide by the whole count."
- id: mean-change-as-total
  name: Treats a change in the mean as a change in the total
  skill: reverse-mean
  why: "The mean is a share, so it moves by only a part of any change in the total."
  counterexample: "Change 2, 2 to 2, 4: the total rises by 2, but the mean by only 1."
  remedy: "When the mean of n values rises by 1, their total rises by n."
- id: mean-as-other-average
  name: Confuses the mean with another average
  skill: find-mean
  why: "The mean uses the size of every value, which the other averages do not."
  counterexample: "For 1, 1 and 7 the median and the mode are 1, but equal shares are 3 each."
  remedy: "The mean shares out the total. The median is the middle value and the mode is the most common."
- id: mean-as-total
  name: Confuses the mean with the total
  skill: reverse-mean
  why: "The mean is what each one would have, and the total is what they have together."
  counterexample: "Three bags with a mean mass of 2 kg weigh 6 kg together, not 2 kg."
  remedy: "The mean is one equal share. Multiply it by the number of values to get the total."
# median
- id: median-unordered
  name: Takes the middle without ordering
  skill: find-median
  why: "The middle of a jumbled list depends only on how it was written down."
  counterexample: "That method makes the median of 1, 9, 2 its largest value."
  remedy: "Put the values in order of size before looking for the middle."
- id: one-middle-value
  name: Uses only one of the two middle values
  skill: find-median
  why: "With an even number of values, two are equally near the middle."
  counterexample: "In 1, 2, 4, 5 neither 2 nor 4 has as many values below it as above it."
  remedy: "With an even number of values, the median is halfway between the middle two."
- id: ignores-frequencies
  name: Ignores the frequencies
  skill: median-from-frequencies
  why: "A row of a frequency table stands for as many values as its frequency says."
  counterexample: "For five 1s, one 2 and one 3, the middle row is 2, but the middle value is 1."
  remedy: "Each value counts as many times as it occurs. Use running totals to find the middle one."
- id: median-as-mean
  name: Confuses the median with the mean
  skill: find-median
  why: "The median is the middle value in order, whatever the values add up to."
  counterexample: "1, 2 and 9 have a mean of 4, but the one in the middle is 2."
  remedy: "The median depends on position in the ordered list, not on the total."
# mode
- id: frequency-for-mode
  name: Gives the frequency instead of the value
  skill: find-mode
  why: "The frequency says how often a value occurs; it is not one of the data."
  counterexample: "That method gives 2 as the mode of 7, 7, 9, which has no 2 in it."
  remedy: "The highest frequency shows where the mode is. The mode is the value that it belongs to."
- id: largest-for-mode
  name: Picks the largest value
  skill: find-mode
  why: "The mode is about how often a value occurs, not how big it is."
  counterexample: "In 1, 1, 1, 9 the largest value is the rarest one."
  remedy: "The mode is the most common value, which need not be the biggest."
- id: mode-as-other-average
  name: Confuses the mode with another average
  skill: find-mode
  why: "The mode is the value that occurs most, which other averages need not be."
  counterexample: "1, 1, 2, 3, 8 has mean 3 and median 2, but 1 occurs most."
  remedy: "The mode needs only a tally. There is no adding up and no finding the middle."
- id: mode-from-partial-data
  name: Decides the mode from part of the data
  skill: find-mode
  why: "A value that leads in part of the data can be caught or passed in the rest."
  counterexample: "2, 2, 5, 5, 5 starts with two 2s, but 5 occurs more often."
  remedy: "Tally all the data before choosing, and check for a tie."
  isOftenSlip: true
- id: mode-as-majority
  name: Thinks the mode must be a majority
  skill: reverse-mode
  why: "The mode has to beat each other value, not all of them put together."
  counterexample: "In 1, 1, 2, 3, 4 the mode is 1, though it is only two of the five values."
  remedy: "The mode only has to occur more often than each other value. It can be far fewer than half of them."
# normal-distribution
- id: one-tail-or-two
  name: Confuses one tail with two
  skill: normal-proportions
  why: "The curve is symmetrical, so there is an equal tail on each side."
  counterexample: "If 90% is in the middle, 10% in each tail would make 110% in all."
  remedy: "What lies outside a central band is split equally between the two tails. Sketch the curve and shade the part you want."
- id: not-standardised
  name: Does not standardise
  skill: find-z-scores
  why: "The same distance from the mean is unusual if the spread is small, and ordinary if it is large."
  counterexample: "10 above the mean is z = 5 if the deviation is 2, but z = 1 if it is 10."
  remedy: "A distance from the mean only tells you something once it is divided by the standard deviation."
- id: wrong-curve-region
  name: Takes the wrong region of the curve
  skill: normal-proportions
  why: "A boundary splits the curve into parts, and only one of them answers the question."
  counterexample: "If 10% of people are taller than you, 90% are shorter, not 10%."
  remedy: "Mark the mean and the boundaries on a sketch, and shade the region before calculating."
  isOftenSlip: true
- id: z-score-sign
  name: Loses the sign of the z-score
  skill: find-z-scores
  why: "The sign of a z-score says which side of the mean a value is on."
  counterexample: "With mean 10 and deviation 2, both 8 and 12 would get z = 1."
  remedy: "Values below the mean have negative z-scores. Values above it have positive ones."
  isOftenSlip: true
# standard-deviation
- id: variance-as-deviation
  name: Confuses variance with standard deviation
  skill: find-standard-deviation
  why: "Variance is built from squared distances, so it is not on the scale of the data."
  counterexample: "0 and 10 are each 5 from their mean, yet their variance is 25."
  remedy: "The variance is in squared units. The standard deviation is its square root."
- id: wrong-deviation-count
  name: Steps the wrong number of standard deviations
  skill: interpret-standard-deviation
  why: "Each standard deviation is one more step of the same size from the mean."
  counterexample: "With mean 10 and deviation 3, two deviations above is 16, not 13."
  remedy: "Start at the mean and move one whole standard deviation for each step, in the direction asked."
  isOftenSlip: true
- id: shift-changes-spread
  name: Thinks shifting the data changes the spread
  skill: interpret-standard-deviation
  why: "Spread depends on the gaps between values, not on where they lie."
  counterexample: "1 and 3 are 2 apart, and so are 101 and 103."
  remedy: "Adding a constant moves all the values together, so the gaps between them stay the same."
- id: distances-not-squared
  name: Averages the distances without squaring
  skill: find-standard-deviation
  why: "Standard deviation squares the distances, which gives far values more weight."
  counterexample: "Distances of 1, 1, 7 and 7 average 4, but the standard deviation is 5."
  remedy: "Square each distance from the mean before averaging, then take the square root."
- id: spread-from-zero
  name: Measures spread from zero
  skill: find-standard-deviation
  why: "Values can be far from zero and still be close to each other."
  counterexample: "5, 5 and 5 have no spread at all, but that method gives 5."
  remedy: "Spread is measured from the mean. Variance = mean of the squares − square of the mean."
