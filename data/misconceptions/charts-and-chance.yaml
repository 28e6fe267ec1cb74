- id: scale-counted-in-ones
  name: Counts each division of a scale as one
  skill: read-bar-charts
  why: "A division is worth whatever the labels on its axis make it."
  counterexample: "With one mark between 0 and 10, that mark is 5, not 1."
  remedy: "Divide the gap between two labels by the number of divisions between them."
- id: ignores-pictogram-key
  name: Counts pictogram symbols without using the key
  skill: read-bar-charts
  why: "One symbol can stand for several items."
  counterexample: "If a circle means 4 people, half a circle is 2 people, not half a person."
  remedy: "Multiply the number of symbols, including parts, by the value in the key."
- id: stacked-bar-read-from-zero
  name: Reads the top of a stacked section as its size
  skill: read-bar-charts
  why: "An upper section starts where the one below it ends."
  counterexample: "A section from 8 up to 10 stands for 2, not 10."
  remedy: "Subtract the reading at the bottom of the section from the one at its top."
- id: density-as-frequency
  name: Reads the height of a histogram bar as its frequency
  skill: read-histograms
  why: "A histogram shows frequency by area, so the width counts too."
  counterexample: "Bars of height 2 and widths 1 and 10 hold 2 and 20 values."
  remedy: "Multiply the frequency density by the class width."
- id: compares-bars-on-cut-axis
  name: Compares bar heights on an axis that does not start at zero
  skill: read-bar-charts
  why: "Cutting off the bottom of the bars exaggerates their differences."
  counterexample: "On an axis from 99, a bar for 101 is twice as tall as one for 100."
  remedy: "Read the values from the axis, and compare those."
- id: frequency-as-sector-angle
  name: Uses a frequency as the angle in a pie chart
  skill: read-pie-charts
  why: "The whole group fills 360°, however many are in it."
  counterexample: "1 person out of 2 is half of the pie, not 1°."
  remedy: "Divide 360° by the total frequency to find the angle for one item."
- id: sector-angle-as-percentage
  name: Treats a whole pie chart as 100 degrees
  skill: read-pie-charts
  why: "A percentage is out of 100, but an angle is out of 360."
  counterexample: "A 90° sector is a quarter of the pie, not 90% of it."
  remedy: "Write the sector as a fraction of the whole before you convert it."
- id: compares-sectors-across-pies
  name: Compares amounts by the sectors of different pie charts
  skill: read-pie-charts
  why: "A sector shows a share of its own total, and the totals may differ."
  counterexample: "Half of 10 people is fewer than a quarter of 100."
  remedy: "Use each chart's total to turn its sector into a number."
- id: correlation-as-cause
  name: Takes a correlation to show that one thing causes the other
  skill: read-scatter-graphs
  why: "Two things can rise together because both depend on something else."
  counterexample: "Ice cream sales and sunburn rise together, but ice cream does not burn."
  remedy: "Describe the link, and ask what else could affect both."
- id: negative-correlation-as-none
  name: Reads a downward trend as no correlation
  skill: read-scatter-graphs
  why: "Correlation is about how closely points follow a line, whichever way it slopes."
  counterexample: "The further you drive, the less fuel is left: a very strong link."
  remedy: "Say whether the trend goes up or down, and then how close the points are to it."
- id: best-fit-through-origin
  name: Forces a line of best fit through the origin
  skill: use-lines-of-best-fit
  why: "The line has to follow the points, and they need not head towards zero."
  counterexample: "A baby aged 0 is about 50 cm long, not 0 cm."
  remedy: "Draw along the trend, with the points spread evenly on both sides."
- id: extrapolates-trend
  name: Extends a trend far beyond the data
  skill: use-lines-of-best-fit
  why: "The data say nothing about whether the pattern continues outside their range."
  counterexample: "A child who grows 6 cm a year will not be over 3 m tall at 40."
  remedy: "Trust an estimate only between the smallest and the largest values plotted."
- id: cumulative-at-midpoints
  name: Plots cumulative frequency at the middle of each class
  skill: read-cumulative-frequency
  why: "A running total is complete only at the end of its class."
  counterexample: "If 4 values lie between 0 and 10, they need not all be below 5."
  remedy: "Plot each running total at the upper boundary of its class."
- id: quartiles-from-axis-length
  name: Finds the median or quartiles from the length of an axis
  skill: read-cumulative-frequency
  why: "They split the data into equal groups, however long the axis is drawn."
  counterexample: "With 60 values on an axis up to 100, the middle one is near 30, not 50."
  remedy: "Take a half or a quarter of the total frequency, then read across and down."
- id: longer-box-as-more-data
  name: Reads a longer part of a box plot as holding more values
  skill: read-box-plots
  why: "Each of the four parts holds a quarter of the data, and its length shows only spread."
  counterexample: "1, 2, 3 and 10, 50, 90 are three values each, though one set is far longer."
  remedy: "Read length as how spread out that quarter is."
- id: outcomes-as-equally-likely
  name: Treats unequal outcomes as equally likely
  skill: single-event-probability
  why: "Counting outcomes gives a probability only if each has the same chance."
  counterexample: "You win a lottery or you do not, but the chance is not 1/2."
  remedy: "Break the outcomes into equally likely ones, such as single counters or equal sectors."
- id: count-as-probability
  name: Gives a count as a probability
  skill: single-event-probability
  why: "A probability is a share of all the outcomes, so it lies between 0 and 1."
  counterexample: "3 winning tickets is a good chance out of 4, but a poor one out of 1000."
  remedy: "Divide the number of favourable outcomes by the number of possible ones."
- id: expects-results-to-even-out
  name: Expects earlier results to change an independent trial
  skill: independent-probability
  why: "A coin or a dice has no memory of what it did before."
  counterexample: "After three heads, a coin still has one head and one tail."
  remedy: "Give each independent trial the same probability, whatever came before."
- id: multiplies-alternatives
  name: Multiplies the probabilities of alternatives
  skill: independent-probability
  why: "Having more ways to succeed makes success more likely, not less."
  counterexample: "That method gives 'heads or tails' a chance of 1/4, yet it is certain."
  remedy: "Add the probabilities of outcomes that cannot happen together."
- id: trusts-small-sample
  name: Takes a few trials to give the true probability
  skill: experimental-probability
  why: "Results vary a lot by chance until there have been many trials."
  counterexample: "One toss that lands heads does not show that a coin always will."
  remedy: "Use the estimate that comes from the most trials."
- id: both-for-given
  name: Confuses 'A given B' with 'A and B'
  skill: conditional-probability
  why: "Knowing that B happened leaves only B's outcomes to choose from."
  counterexample: "On a dice, 'six and even' has chance 1/6, but 'six given even' has 1/3."
  remedy: "Divide by the number or the probability of B, not by the whole."
- id: reverses-condition
  name: Swaps the event and the condition
  skill: conditional-probability
  why: "The condition decides which group you are choosing from."
  counterexample: "A six is certain to be even, but an even roll is a six only 1 time in 3."
  remedy: "Find the words after 'given', and use that group as the denominator."
- id: exclusive-as-independent
  name: Confuses mutually exclusive events with independent ones
  skill: conditional-probability
  why: "If two events cannot both happen, each tells you a lot about the other."
  counterexample: "Heads and tails on one toss have chance 0 together, not 1/4."
  remedy: "Ask first whether both can happen, and then whether one changes the chance of the other."
