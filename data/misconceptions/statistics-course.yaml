- id: permutation-and-combination-formulas-swapped
  name: Swaps the formulas for nCr and nPr
  skill: evaluate-combinations
  why: "nPr counts every order separately, and nCr counts each selection once."
  counterexample: "From A, B and C there are 6 ordered pairs but only 3 selections of two."
  remedy: "Multiply r numbers counting down from n, and divide by r! only for nCr."
- id: divides-by-row-count
  name: Divides by the number of rows in a frequency table
  skill: mean-from-frequencies
  why: "The number of values is the total frequency, not the number of rows."
  counterexample: "Ten 1s and ten 2s total 30, and 30 ÷ 2 = 15 is larger than every value."
  remedy: "Add the frequencies, and divide the total of the values by that."
- id: class-bound-for-midpoint
  name: Uses the end of each class instead of its midpoint
  skill: mean-from-grouped-data
  why: "Values are spread through a class, so its middle represents them best."
  counterexample: "2, 5 and 8 lie in the class 0 to 10, and their mean is 5, not 10."
  remedy: "Multiply each frequency by the number halfway along its class."
- id: most-common-frequency-as-mode
  name: Gives the frequency that appears most often as the mode
  skill: mode-from-frequencies
  why: "The mode is the most common value in the data, not the most common number in the frequency column."
  counterexample: "If sizes 4, 5 and 6 sell 2, 9 and 2 pairs, the mode is size 5, not 2."
  remedy: "Find the highest frequency, and give the value beside it."
- id: missing-value-as-median
  name: Takes the missing value to be the median itself
  skill: reverse-median
  why: "With an even number of values, the median is halfway between the middle two."
  counterexample: "2, 5, x, 12 with x = 7 has a median of 6, not 7."
  remedy: "Double the median, then subtract the middle value that you know."
- id: range-for-interquartile-range
  name: Gives the range instead of the interquartile range
  skill: find-quartiles
  why: "The interquartile range covers only the middle half of the data."
  counterexample: "1, 3, 4, 6, 7, 9, 20 has a range of 19, yet its middle half runs from 3 to 9."
  remedy: "Subtract the lower quartile from the upper quartile."
- id: quartiles-unordered
  name: Finds quartiles without ordering the data
  skill: find-quartiles
  why: "Quartiles are positions in the ordered data."
  counterexample: "In 5, 9, 1, 4, 6, 2, 7 the second value is 9, the largest, so it cannot be the lower quartile."
  remedy: "Write the values from smallest to largest first."
- id: box-as-all-data
  name: Reads the box of a box plot as all of the data
  skill: read-box-plots
  why: "The box holds only the middle half, and each whisker holds another quarter."
  counterexample: "A box from 10 to 20 with a whisker to 50 has values far above 20."
  remedy: "Mark a quarter of the data on each of the four parts."
- id: cumulative-as-frequency
  name: Confuses cumulative frequency with frequency
  skill: read-cumulative-frequency
  why: "A cumulative frequency counts everything up to that point, not just one class."
  counterexample: "Running totals of 4, 14 and 20 describe 20 people, not 38."
  remedy: "Add frequencies to get running totals, and subtract running totals to get frequencies."
- id: stacks-counted-for-dots
  name: Counts each stack of a dot plot once
  skill: read-dot-plots
  why: "Every dot is a value, so a tall stack stands for many values."
  counterexample: "Five dots above 1 and one above 2 show six values, not two."
  remedy: "Count the dots, or write out the list that they stand for."
- id: leaf-without-stem
  name: Reads a leaf without its stem
  skill: read-dot-plots
  why: "A leaf is only the last digit of a value."
  counterexample: "Stem 3 with leaf 4 is 34, not 4."
  remedy: "Use the key to join each leaf to its stem."
- id: skew-named-by-peak
  name: Names a skew by the side of the peak
  skill: read-dot-plots
  why: "A distribution is skewed towards its long tail."
  counterexample: "1, 1, 1, 2, 9 peaks on the left, but it is skewed to the right, towards 9."
  remedy: "Find the side where the values trail off."
- id: class-width-misused
  name: Uses the class width the wrong way in a histogram
  skill: read-histograms
  why: "A bar's area is its frequency, so its height is frequency divided by width."
  counterexample: "20 values in a class of width 10 need a height of 2, since 10 × 2 = 20."
  remedy: "Write frequency = class width × frequency density, and rearrange it."
- id: two-way-wrong-total
  name: Uses the wrong total in a two-way table
  skill: read-two-way-tables
  why: "The group that the question asks about decides which total to use."
  counterexample: "If all 5 juniors in a club of 20 walk, then 100% of juniors walk, not 25%."
  remedy: "Find the group after the word \"of\", and use its total."
- id: compares-counts-not-shares
  name: Compares counts from groups of different sizes
  skill: read-two-way-tables
  why: "A larger group can have a larger count and still a smaller share."
  counterexample: "8 of 100 is more people than 6 of 10, but it is 8% against 60%."
  remedy: "Turn each count into a percentage of its own group."
- id: residual-reversed
  name: Subtracts the actual value from the predicted value
  skill: use-lines-of-best-fit
  why: "A residual is positive when the point is above the line."
  counterexample: "A point at 9 above a prediction of 7 has residual 2, not −2."
  remedy: "Work out actual minus predicted."
- id: negative-coefficient-as-weak
  name: Reads a negative correlation coefficient as a weak one
  skill: use-lines-of-best-fit
  why: "The sign of r gives the direction, and its distance from zero gives the strength."
  counterexample: "Points exactly on a falling line have r = −1, a perfect fit."
  remedy: "Ignore the signs when you compare strengths."
- id: larger-spread-as-consistent
  name: Takes the larger spread to be more consistent
  skill: compare-data-sets
  why: "Consistent values are close together, so their spread is small."
  counterexample: "5, 5, 5 has a range of 0 and could not be more consistent."
  remedy: "Look for the smaller range or interquartile range."
- id: spread-as-typical-value
  name: Uses a spread to say which group is typically higher
  skill: compare-data-sets
  why: "A spread says how much values vary, not how large they are."
  counterexample: "1, 5, 9 has a larger range than 20, 21, 22, yet every value is lower."
  remedy: "Compare means or medians to say which is higher."
- id: ignores-outlier-effect
  name: Overlooks how an outlier affects a statistic
  skill: compare-data-sets
  why: "The mean and the range use an extreme value's size, and the median does not."
  counterexample: "1, 2, 3, 4, 90 has a mean of 20, far above four of the five values."
  remedy: "When there is an outlier, use the median and the interquartile range."
- id: biased-sample-as-fair
  name: Treats a convenient or self-selected sample as fair
  skill: choose-samples
  why: "A sample is biased when some kinds of people are more likely to be in it, however large it is."
  counterexample: "Asking 1,000 people at a football match would suggest that everyone likes football."
  remedy: "Pick at random from a list of the whole population."
- id: single-fact-as-statistical
  name: Takes a question with one fixed answer to be statistical
  skill: choose-samples
  why: "A statistical question is answered with data that vary."
  counterexample: "\"How tall is that door?\" needs one measurement and no data."
  remedy: "Ask whether you would collect many different answers."
- id: observation-as-experiment
  name: Confuses an observational study with an experiment
  skill: choose-samples
  why: "In an experiment the researchers decide who gets which treatment."
  counterexample: "Recording who already drinks tea assigns tea to nobody."
  remedy: "Ask who decided which group each person is in."
- id: sample-count-as-population
  name: Gives a count from a sample without scaling it
  skill: estimate-from-samples
  why: "A sample shares its proportions with the population, not its counts."
  counterexample: "If 5 of 10 sampled students cycle, a school of 1,000 has about 500 cyclists, not 5."
  remedy: "Write the sample result as a fraction, and apply it to the whole population."
- id: ignores-sampling-variation
  name: Treats a difference that chance could explain as real
  skill: judge-statistical-claims
  why: "Random samples differ from each other even when nothing else has changed."
  counterexample: "A fair coin gives 6 or more heads in 10 flips over a third of the time."
  remedy: "Check the margin of error, or how often chance alone gives such a result."
- id: rare-result-as-chance
  name: Reads a result that is rare by chance as no evidence
  skill: judge-statistical-claims
  why: "The more rarely chance gives a result, the stronger the evidence against chance."
  counterexample: "20 heads in a row is very rare for a fair coin, which is why you would doubt the coin."
  remedy: "A small share of simulations means strong evidence."
- id: margin-as-whole-interval
  name: Takes the margin of error as the whole interval's width
  skill: judge-statistical-claims
  why: "The margin of error extends to each side of the estimate."
  counterexample: "50% ± 3% runs from 47% to 53%, which is 6 points wide."
  remedy: "Add and subtract the margin, or halve the width to find it."
- id: signed-deviations
  name: Keeps the signs of the distances from the mean
  skill: find-mean-absolute-deviation
  why: "Differences above and below the mean always cancel, so their sizes must be used."
  counterexample: "1 and 9 differ from their mean by −4 and 4, which total 0 although the values are far apart."
  remedy: "Make every distance positive before you add."
- id: outcomes-missed-in-list
  name: Counts two different orders as one outcome
  skill: list-sample-spaces
  why: "Swapping the results of two coins, dice or spinners gives a different outcome."
  counterexample: "Two coins give one head and one tail about half of the time, not a third."
  remedy: "Draw a grid, with one item along the top and the other down the side."
- id: union-and-intersection-swapped
  name: Swaps union and intersection
  skill: either-event-probability
  why: "The union is everything in either set, and the intersection is only what is in both."
  counterexample: "For A = 1, 2 and B = 2, 3, the union has three members and the intersection has one."
  remedy: "Read ∪ as \"or\" and ∩ as \"and\"."
- id: gap-judged-without-spread
  name: Judges a gap between averages without the spread
  skill: compare-data-sets
  why: "The same gap matters more when the values in each group are close together."
  counterexample: "A gap of 2 separates 1, 1, 1 from 3, 3, 3, but hardly separates 0, 50, 100 from 2, 52, 102."
  remedy: "Divide the gap by the measure of spread."
- id: highest-point-as-greatest-rise
  name: Reads the highest point of a graph as its greatest rise
  skill: read-bar-charts
  why: "A point's height shows a value, and a segment's steepness shows a change."
  counterexample: "In 10, 50, 55 the highest value is 55, but the greatest rise is the 40 before it."
  remedy: "Subtract each value from the next one."
- id: correlation-direction-reversed
  name: Swaps positive and negative correlation
  skill: read-scatter-graphs
  why: "The type of correlation depends on what y does as x increases."
  counterexample: "(1, 9), (2, 6), (3, 3) are all positive numbers, but they fall, so the correlation is negative."
  remedy: "Read from left to right: rising is positive and falling is negative."
- id: extreme-point-as-outlier
  name: Takes the furthest point along a trend as the outlier
  skill: read-scatter-graphs
  why: "An outlier on a scatter graph is far from the pattern, not just at its end."
  counterexample: "(9, 9) fits the pattern of (1, 1), (2, 2) and (3, 3) exactly."
  remedy: "Imagine the line of best fit, and find the point furthest from it."
