- skill: find-mean
  aliases: [mean, average, mean average, calculating the mean, averages, mean median and mode, mean median mode and range, measures of central tendency, measures of center, averages and range]
  prerequisites: [divide-whole-numbers]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.SP.B.5, S4]
  lesson:
    - "The mean is what each value would be if the total were shared out equally."
    - "Add all the values, then divide by how many there are, counting any zeros. For 4, 0 and 8 the mean is 12 ÷ 3 = 4."

- skill: find-median
  aliases: [median, middle value, finding the median, averages, mean median and mode, mean median mode and range, measures of central tendency, measures of center, averages and range]
  prerequisites: [order-numbers]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.SP.B.5, S4]
  lesson:
    - "The median is the middle value once the data are in order."
    - "If two values share the middle, go halfway between them. 9, 2, 4, 6 becomes 2, 4, 6, 9, so the median is 5."

- skill: find-mode
  aliases: [mode, modal value, most common value, bimodal data, averages, mean median and mode, mean median mode and range, measures of central tendency, averages and range]
  prerequisites: [order-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [S4]
  lesson:
    - "The mode is the value that occurs most often. If values tie, each of them is a mode."
    - "In 3, 7, 7, 9 the mode is 7. Give the value, not the number of times that it occurs."

- skill: find-range
  americanName: Range of a data set
  aliases: [range of data, finding the range, statistical range, mean median mode and range, averages and range, measures of spread]
  prerequisites: [add-subtract-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.SP.A.3, S4]
  lesson:
    - "The range measures how spread out the data are. It is not an average."
    - "Subtract the smallest value from the largest. For 5, −2 and 9 the range is 9 − (−2) = 11."

- skill: reverse-mean
  aliases: [reverse mean, reverse averages, missing value given the mean, working backwards from the mean, mean problems, changing the mean]
  prerequisites: [find-mean]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.SP.B.5, S4]
  lesson:
    - "A mean tells you a total: total = mean × number of values."
    - "Three numbers have a mean of 5, so they total 15. If two of them are 4 and 9, the third is 15 − 13 = 2."

- skill: weighted-mean
  americanName: Weighted averages
  aliases: [weighted mean, weighted average, combined mean, combining means, overall mean of two groups]
  prerequisites: [reverse-mean]
  curricula: [algebra-1, gcse-foundation, gcse-higher]
  standards: [S4, S5]
  lesson:
    - "A bigger group counts for more, so do not just average the two means. Find each group's total first."
    - "Two people with a mean of 10 and three with a mean of 20 total 20 + 60 = 80. Their mean is 80 ÷ 5 = 16."

- skill: mean-from-frequencies
  aliases: [mean from a table, averages from frequency tables, frequency tables, averages from tables, mean of discrete data]
  prerequisites: [find-mean]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.SP.B.5, S2, S4]
  lesson:
    - "Each value in a frequency table counts as many times as its frequency. Multiply each value by its frequency, add, and divide by the total frequency."
    - "Three 2s and one 6 total 6 + 6 = 12. There are 4 values, so the mean is 3."

- skill: mean-from-grouped-data
  aliases: [estimated mean, estimate of the mean, grouped data, grouped frequency tables, averages from grouped data, class intervals, modal class]
  prerequisites: [mean-from-frequencies]
  curricula: [gcse-foundation, gcse-higher]
  standards: [S4, S5]
  lesson:
    - "Grouping hides the exact values, so let each class's midpoint stand for them. Multiply midpoints by frequencies, add, and divide by the total frequency."
    - "With 3 values in 0 to 10 and 1 in 10 to 20, the estimate is (3 × 5 + 15) ÷ 4 = 7.5. The modal class is the one with the highest frequency."

- skill: median-from-frequencies
  aliases: [median from a table, averages from frequency tables, frequency tables, averages from tables, median class, class containing the median]
  prerequisites: [find-median]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.SP.B.5, S2, S4]
  lesson:
    - "With n values, the median is at position (n + 1) ÷ 2. Keep a running total of the frequencies until you reach it."
    - "Five 1s, one 2 and one 3 make 7 values. The 4th is among the 1s, so the median is 1."

- skill: reverse-median
  aliases: [reverse median, missing value given the median, median problems, median puzzles, reverse averages]
  prerequisites: [find-median]
  curricula: [gcse-higher]
  standards: [S4]
  lesson:
    - "Put the known values in order, and decide where the unknown one must go."
    - "If 2, 5, x, 12 are in order with a median of 7, the middle two total 14, so x = 9."

- skill: find-quartiles
  aliases: [quartiles, interquartile range, IQR, upper and lower quartiles, measures of spread, measures of variability, outliers]
  prerequisites: [find-median, find-range]
  curricula: [common-core-7, algebra-1, gcse-higher]
  standards: [6.SP.B.5, HSS-ID.A.2, HSS-ID.A.3, S4]
  lesson:
    - "Order the data. The lower quartile is the median of the lower half, and the upper quartile is the median of the upper half."
    - "The interquartile range (IQR) is their difference. For 1, 3, 4, 6, 7, 9, 20 it is 9 − 3 = 6, and the extreme value 20 does not affect it."

- skill: read-box-plots
  aliases: [box and whisker plots, box and whisker diagrams, boxplots, five-number summary, comparing box plots, cumulative frequency and box plots]
  prerequisites: [find-quartiles]
  curricula: [common-core-7, algebra-1, gcse-higher]
  standards: [6.SP.B.4, 7.SP.B.4, HSS-ID.A.1, S4]
  lesson:
    - "A box plot marks the minimum, lower quartile, median, upper quartile and maximum. Each of its four parts holds about a quarter of the data, however long it is."
    - "A box from 10 to 25 shows an interquartile range of 15."

- skill: read-cumulative-frequency
  aliases: [cumulative frequency, cumulative frequency curves, cumulative frequency diagrams, cumulative frequency tables, ogive, cumulative frequency and box plots]
  prerequisites: [find-quartiles, median-from-frequencies]
  curricula: [gcse-higher]
  standards: [S3, S4]
  lesson:
    - "Cumulative frequency is a running total. Plot it at the upper end of each class: frequencies 4, 10, 6 give 4, 14, 20."
    - "To estimate the median, go across from half of the total and then down. Use a quarter and three quarters of the total for the quartiles."

- skill: mode-from-frequencies
  aliases: [mode from a table, averages from frequency tables, frequency tables, averages from tables, modal value from a table]
  prerequisites: [find-mode]
  curricula: [gcse-foundation, gcse-higher]
  standards: [S2, S4]
  lesson:
    - "Find the highest frequency, then give the value that it belongs to."
    - "If 9 people wear size 5 and 4 wear size 6, the mode is size 5, not 9."

- skill: reverse-mode
  aliases: [reverse mode, missing value given the mode, mode puzzles, averages puzzles, reverse averages]
  prerequisites: [find-mode, reverse-mean]
  curricula: [gcse-higher]
  standards: [S4]
  lesson:
    - "A single mode occurs more often than any other value. Use that to fill in what you can, then use the other facts."
    - "If 2, 5, 8 and x have a mode that is less than 4, x must be 2."

- skill: read-bar-charts
  americanName: Bar graphs, pictographs and line graphs
  aliases: [bar charts, bar graphs, pictograms, pictographs, time series, line graphs, composite bar charts, stacked bar charts, representing data, statistical diagrams, charts and graphs]
  prerequisites: [multiply-whole-numbers]
  curricula: [gcse-foundation, gcse-higher]
  standards: [S2]
  lesson:
    - "Read the scale or key before the data. One gridline or one symbol often stands for more than one."
    - "If a symbol stands for 4 people, two and a half symbols show 10. In a stacked bar, a section's size is its top minus its bottom."

- skill: read-dot-plots
  americanName: Dot plots and stem-and-leaf plots
  aliases: [dot plots, line plots, stem and leaf, stem and leaf diagrams, stem and leaf plots, stemplots, data displays, shape of a distribution]
  prerequisites: [find-median]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.SP.A.2, 6.SP.B.4, 6.SP.B.5, HSS-ID.A.1, S4]
  lesson:
    - "These diagrams show every value, in order. In a dot plot each dot is one value, so three dots above 5 mean 5, 5, 5."
    - "In a stem-and-leaf diagram each leaf is one value: stem 2 with leaves 1 and 4 means 21 and 24. A distribution is skewed towards its long tail."

- skill: read-histograms
  aliases: [frequency density, histograms with unequal class widths, interpreting histograms, drawing histograms, frequency histograms, data displays]
  prerequisites: [read-bar-charts]
  curricula: [common-core-7, algebra-1, gcse-higher]
  standards: [6.SP.B.4, HSS-ID.A.1, S3]
  lesson:
    - "A histogram shows grouped data in bars that touch. With equal class widths, the height can be the frequency."
    - "With unequal widths, the height is frequency density and the area is the frequency. A bar from 10 to 30 with height 1.5 holds 20 × 1.5 = 30 values."

- skill: read-two-way-tables
  americanName: Two-way frequency tables
  aliases: [two-way tables, frequency trees, contingency tables, two-way relative frequency tables, joint and marginal frequencies, categorical data, association in categorical data]
  prerequisites: [express-as-proportion]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.SP.A.4, HSS-ID.B.5, P1, P6]
  lesson:
    - "A two-way table or frequency tree sorts one group in two ways. The parts of each row, column or pair of branches add up to its total."
    - "Compare groups by proportion: 6 of 10 juniors is 60%, which is a greater share than 8 of 20 seniors, 40%."

- skill: read-pie-charts
  americanName: Circle graphs
  aliases: [pie charts, circle graphs, pie graphs, drawing pie charts, interpreting pie charts, representing data, statistical diagrams, charts and graphs]
  prerequisites: [fraction-of-amount]
  curricula: [gcse-foundation, gcse-higher]
  standards: [S2]
  lesson:
    - "The whole group is 360°, and each sector takes its share."
    - "5 people out of 20 get 5/20 × 360° = 90°. A pie chart shows proportions, so you need the total to find a number of people."

- skill: read-scatter-graphs
  americanName: Scatter plots and correlation
  aliases: [scatter graphs, scatter plots, scatter diagrams, correlation, bivariate data, correlation coefficient, correlation and causation, positive and negative association]
  prerequisites: [plot-coordinates]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.SP.A.1, HSS-ID.C.9, S6]
  lesson:
    - "Points that rise to the right show positive correlation, and points that fall show negative correlation. An outlier lies far from the pattern."
    - "Correlation does not prove cause. Ice cream sales and sunburn rise together because both depend on sunshine."

- skill: use-lines-of-best-fit
  americanName: Trend lines and residuals
  aliases: [line of best fit, trend lines, linear regression, residuals, interpolation and extrapolation, fitting lines to data, least squares regression line, correlation coefficient, bivariate data]
  prerequisites: [read-scatter-graphs, gradient-from-equation]
  curricula: [common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [8.SP.A.2, 8.SP.A.3, HSS-ID.B.6, HSS-ID.C.7, HSS-ID.C.8, S6]
  lesson:
    - "A line of best fit follows the trend. Its gradient is the predicted change in y for each extra unit of x. Trust it only within the range of the data."
    - "A residual is actual minus predicted: y = 2x + 1 predicts 7 at x = 3, so an actual 6 has residual −1. The nearer the correlation coefficient r is to 1 or −1, the closer the fit."

- skill: compare-data-sets
  aliases: [comparing distributions, comparing populations, choosing an average, choosing the best measure of center, center and spread, effect of outliers, outliers, comparing two sets of data]
  prerequisites: [find-mean, find-median, find-range]
  curricula: [common-core-7, algebra-1, gcse-foundation, gcse-higher]
  standards: [6.SP.A.3, 7.SP.B.3, 7.SP.B.4, HSS-ID.A.2, HSS-ID.A.3, S4, S5]
  lesson:
    - "Make two comparisons: an average says which is typically higher, and a spread says which is more consistent. Smaller spread means more consistent."
    - "An outlier drags the mean but hardly moves the median: 1, 2, 3, 4, 90 has mean 20 and median 3."

- skill: choose-samples
  americanName: Statistical questions and sampling methods
  aliases: [sampling, sampling methods, random sampling, biased samples, populations and samples, statistical questions, collecting data, data collection, surveys experiments and observational studies, study design]
  curricula: [common-core-7, algebra-2, gcse-foundation, gcse-higher]
  standards: [6.SP.A.1, 7.SP.A.1, HSS-IC.A.1, HSS-IC.B.3, S1]
  lesson:
    - "A statistical question expects answers that vary. A sample answers it fairly when every member of the population has the same chance of being picked: asking only at a gym overstates how much a town exercises."
    - "A survey asks, an observational study watches, and an experiment assigns treatments. Only random assignment lets you conclude that a treatment caused a difference."

- skill: estimate-from-samples
  aliases: [making inferences from samples, drawing inferences about a population, capture recapture, stratified sampling, estimating a population, population proportions, sampling]
  prerequisites: [choose-samples, fraction-of-amount]
  curricula: [common-core-7, algebra-2, gcse-foundation, gcse-higher]
  standards: [7.SP.A.2, HSS-IC.A.1, S1, S5]
  lesson:
    - "A random sample should have about the same proportions as its population."
    - "If 6 of 20 sampled students cycle, expect about 6/20 × 500 = 150 of 500 to cycle. Another sample would give a slightly different estimate."

- skill: judge-statistical-claims
  aliases: [margin of error, confidence intervals, statistical significance, statistical inference, inferences and conclusions from data, randomization tests, evaluating reports, simulations and hypothesis testing]
  prerequisites: [estimate-from-samples, experimental-probability]
  curricula: [algebra-2]
  standards: [HSS-IC.A.2, HSS-IC.B.4, HSS-IC.B.5, HSS-IC.B.6]
  lesson:
    - "Samples vary, so an estimate has a margin of error: 52% ± 4% means that anything from 48% to 56% is plausible."
    - "To test a claim, simulate what chance alone would do. A result that turns up in under 5% of the simulations is usually taken as evidence against chance."

- skill: find-mean-absolute-deviation
  aliases: [MAD, mean deviation, average distance from the mean, absolute deviation, measures of variability]
  prerequisites: [find-mean, evaluate-absolute-values]
  curricula: [common-core-7]
  standards: [6.SP.B.5, 7.SP.B.3]
  lesson:
    - "The mean absolute deviation (MAD) is the average distance of the values from their mean. Distances are never negative."
    - "For 1, 2, 6 the mean is 3 and the distances are 2, 1, 3. The MAD is 6 ÷ 3 = 2."

- skill: find-standard-deviation
  aliases: [standard deviation, variance, calculating standard deviation, population standard deviation, measures of dispersion, measures of spread]
  prerequisites: [find-mean, evaluate-roots]
  curricula: [algebra-1, algebra-2]
  standards: [HSS-ID.A.2]
  lesson:
    - "Square each value's distance from the mean. The mean of those squares is the variance, and its square root is the standard deviation."
    - "For 1 and 7 the mean is 4, the variance is (9 + 9) ÷ 2 = 9, and the standard deviation is 3."

- skill: interpret-standard-deviation
  aliases: [standard deviation, interpreting standard deviation, standard deviations from the mean, transforming data, effect of shifting and scaling data]
  prerequisites: [find-standard-deviation]
  curricula: [algebra-1, algebra-2]
  standards: [HSS-ID.A.2]
  lesson:
    - "The standard deviation is a step size for distance from the mean. With mean 50 and standard deviation 4, two steps above is 58."
    - "Adding to every value leaves it unchanged. Doubling every value doubles it."

- skill: find-z-scores
  aliases: [z score, standard scores, standardised scores, standard normal distribution, normal distribution]
  prerequisites: [interpret-standard-deviation]
  curricula: [algebra-2]
  standards: [HSS-ID.A.4]
  lesson:
    - "A z-score says how many standard deviations a value is from the mean: z = (value − mean) ÷ standard deviation."
    - "With mean 50 and standard deviation 4, a value of 42 has z = −2. The minus sign means below the mean."

- skill: normal-proportions
  aliases: [normal distribution, empirical rule, 68-95-99.7 rule, bell curve, normal curve, area under the normal curve]
  prerequisites: [find-z-scores]
  curricula: [algebra-2]
  standards: [HSS-ID.A.4]
  lesson:
    - "A normal curve is symmetrical. About 68% of values lie within one standard deviation of the mean, 95% within two and 99.7% within three."
    - "The rest splits equally between two tails, so (100 − 68) ÷ 2 = 16% lie more than one standard deviation above the mean."

- skill: evaluate-factorials
  aliases: [factorial notation, n factorial, evaluating factorials, factorial function, what is a factorial]
  prerequisites: [multiply-whole-numbers]
  curricula: [algebra-2]
  lesson:
    - "n! is the product of the whole numbers from n down to 1. By definition, 0! = 1."
    - "4! = 4 × 3 × 2 × 1 = 24. Each factorial builds on the one before: 5! = 5 × 4! = 120."

- skill: simplify-factorials
  aliases: [simplifying factorials, dividing factorials, factorial expressions, factorial fractions, factorial equations]
  prerequisites: [evaluate-factorials, simplify-fractions]
  curricula: [algebra-2]
  lesson:
    - "A larger factorial contains every smaller one, so cancel before you multiply."
    - "7! ÷ 5! = 7 × 6 × 5! ÷ 5! = 42. It is not 2!."

- skill: count-primes-in-factorial
  aliases: [trailing zeros, zeros at the end of a factorial, Legendre's formula, highest power dividing a factorial, prime factorisation of factorials]
  prerequisites: [evaluate-factorials, find-prime-factors]
  lesson:
    - "To count a prime in n!, count its multiples up to n, then the multiples of its square, and so on."
    - "10! has 3 multiples of 3 and 1 multiple of 9, so it contains 3⁴. Each final zero needs a 2 and a 5, and the 5s run out first."

- skill: evaluate-combinations
  aliases: [nCr, nPr, n choose r, binomial coefficients, combination formula, permutation formula, permutations and combinations]
  prerequisites: [simplify-factorials]
  curricula: [algebra-2]
  lesson:
    - "nPr counts ordered choices of r things from n: multiply r numbers, counting down from n. nCr ignores order, so divide that by r!."
    - "5P2 = 5 × 4 = 20, and 5C2 = 20 ÷ 2 = 10."

- skill: count-by-multiplying
  americanName: Fundamental counting principle
  aliases: [product rule for counting, counting principle, multiplication principle, counting outcomes, number of possible outcomes, combinatorics]
  prerequisites: [multiply-whole-numbers]
  curricula: [common-core-7, geometry, algebra-2, gcse-foundation, gcse-higher]
  standards: [7.SP.C.8, N5]
  lesson:
    - "When you make one choice and then another, multiply the numbers of options. When you make one or the other, add."
    - "3 tops and 4 hats give 12 outfits, but only 7 ways to pick a single item."

- skill: count-with-restrictions
  aliases: [counting with restrictions, counting codes, counting passwords, counting without repetition, product rule for counting, combinatorics]
  prerequisites: [count-by-multiplying]
  curricula: [algebra-2, gcse-higher]
  standards: [N5]
  lesson:
    - "Fill the most restricted position first, then count the options that are left for each other position, and multiply."
    - "A two-digit number with different digits has 9 options first (not 0) and 9 second: 81 in all."

- skill: count-arrangements
  americanName: Permutations
  aliases: [permutations, arrangements, arranging objects in a row, permutations with repetition, permutations and combinations, combinatorics]
  prerequisites: [count-by-multiplying, evaluate-factorials]
  curricula: [geometry, algebra-2]
  standards: [N5]
  lesson:
    - "When order matters, each position has one option fewer than the last. Gold and silver among 5 runners can go 5 × 4 = 20 ways."
    - "Divide out swaps of identical items: AAB has 3! ÷ 2! = 3 arrangements."

- skill: count-selections
  americanName: Combinations
  aliases: [combinations, selections, choosing a committee, handshake problem, permutations and combinations, combinatorics]
  prerequisites: [count-arrangements]
  curricula: [geometry, algebra-2, gcse-higher]
  standards: [N5]
  lesson:
    - "When order does not matter, count as if it did, then divide by the number of orders of each selection."
    - "Two people from 5: 5 × 4 = 20 counts each pair twice, so there are 10 pairs."

- skill: count-two-sets
  aliases: [Venn diagrams, sets and Venn diagrams, overlapping sets, union and intersection, inclusion-exclusion, two-circle Venn diagrams]
  prerequisites: [add-subtract-whole-numbers]
  curricula: [geometry, algebra-2, gcse-foundation, gcse-higher]
  standards: [P6, HSS-CP.A.1]
  lesson:
    - "Fill in the overlap first, then the rest of each circle, then those outside both."
    - "If 10 swim, 8 run and 3 do both, then 10 + 8 − 3 = 15 do at least one. The overlap was counted twice, so it comes off once."

- skill: count-three-sets
  aliases: [three-circle Venn diagrams, three-set Venn diagrams, triple Venn diagrams, three overlapping sets, Venn diagrams, inclusion-exclusion]
  prerequisites: [count-two-sets]
  curricula: [gcse-higher]
  standards: [P6]
  lesson:
    - "Start at the centre and work outwards. Each overlap of two circles includes the centre."
    - "If 7 do art and music, and 2 of them also do drama, then 5 do art and music only."

- skill: reason-from-worst-case
  americanName: Pigeonhole principle
  aliases: [pigeonhole principle, worst-case reasoning, sock drawer problems, Dirichlet's box principle, drawer principle]
  prerequisites: [interpret-remainders]
  lesson:
    - "To be certain, imagine the worst luck possible, then take one more."
    - "With socks in 3 colours, the first 3 could all differ. The 4th must match one of them."

- skill: single-event-probability
  americanName: Simple probability
  aliases: [probability, basic probability, simple probability, theoretical probability, probability scale, likelihood, equally likely outcomes, probability models, calculating probabilities]
  prerequisites: [simplify-fractions]
  curricula: [common-core-7, geometry, algebra-2, gcse-foundation, gcse-higher]
  standards: [7.SP.C.5, 7.SP.C.7, P3]
  lesson:
    - "Probability runs from 0 (impossible) to 1 (certain). When outcomes are equally likely, it is the number that you want over the number in all."
    - "With 2 red and 3 blue counters, P(red) = 2/5."

- skill: complementary-probability
  americanName: Complementary events
  aliases: [complement of an event, complementary events, probabilities sum to 1, exhaustive events, missing probabilities, probability of not, basic probability]
  prerequisites: [single-event-probability]
  curricula: [common-core-7, geometry, algebra-2, gcse-foundation, gcse-higher]
  standards: [7.SP.C.7, P4]
  lesson:
    - "The probabilities of all the separate outcomes add up to 1, so P(not A) = 1 − P(A)."
    - "If P(rain) = 0.3, then P(no rain) = 0.7."

- skill: list-sample-spaces
  aliases: [sample space, sample space diagrams, listing outcomes, systematic listing, possibility spaces, two dice, compound events, combined events]
  prerequisites: [single-event-probability, count-by-multiplying]
  curricula: [common-core-7, geometry, algebra-2, gcse-foundation, gcse-higher]
  standards: [7.SP.C.8, P7, N5]
  lesson:
    - "List every equally likely outcome in a fixed order, or in a grid, then count the ones that you want."
    - "Two coins give HH, HT, TH and TT. HT and TH are different outcomes, so P(one of each) = 2/4."

- skill: either-event-probability
  americanName: Addition rule of probability
  aliases: [addition rule, mutually exclusive events, OR rule, overlapping events, disjoint events, set notation, probability from Venn diagrams, union of events]
  prerequisites: [complementary-probability, count-two-sets]
  curricula: [geometry, algebra-2, gcse-foundation, gcse-higher]
  standards: [HSS-CP.A.1, HSS-CP.B.7, P4, P6]
  lesson:
    - "A ∪ B means A or B or both, A ∩ B means both, and A′ means not A. P(A or B) = P(A) + P(B) − P(A and B)."
    - "With 0.5, 0.4 and an overlap of 0.2, that is 0.7. Mutually exclusive events have no overlap, so just add."

- skill: independent-probability
  aliases: [independent events, tree diagrams, probability trees, AND rule, multiplication rule, probability with replacement, compound probability, compound events, combined events, independent and dependent events]
  prerequisites: [list-sample-spaces, multiply-fractions]
  curricula: [common-core-7, geometry, algebra-2, gcse-foundation, gcse-higher]
  standards: [7.SP.C.8, HSS-CP.A.2, P8]
  lesson:
    - "Events are independent when one does not change the chance of the other. Then P(A and B) = P(A) × P(B)."
    - "On a tree diagram, multiply along each path and add the paths that you want. One head from two coins has probability 1/4 + 1/4 = 1/2."

- skill: dependent-probability
  americanName: Dependent events
  aliases: [dependent events, without replacement, tree diagrams, probability trees, conditional tree diagrams, compound probability, independent and dependent events]
  prerequisites: [independent-probability]
  curricula: [geometry, algebra-2, gcse-foundation, gcse-higher]
  standards: [P8]
  lesson:
    - "When an item is not put back, the second pick has one fewer in all, and one fewer of the kind that was taken."
    - "With 3 red and 2 blue, P(two reds) = 3/5 × 2/4 = 3/10."

- skill: experimental-probability
  americanName: Experimental probability
  aliases: [experimental probability, relative frequency, expected frequency, expected outcomes, empirical probability, making predictions with probability, experimental and theoretical probability, law of large numbers]
  prerequisites: [single-event-probability, fraction-of-amount]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.SP.C.6, 7.SP.C.7, P1, P2, P3, P5]
  lesson:
    - "Relative frequency is successes ÷ trials. It estimates a probability, and more trials usually give a better estimate."
    - "Expected number = probability × trials. If 6 of 20 spins are red, expect about 0.3 × 200 = 60 reds in 200 spins."

- skill: conditional-probability
  aliases: [probability given that, P(A given B), conditional probability from two-way tables, conditional probability from Venn diagrams, conditional probability and independence, testing for independence]
  prerequisites: [independent-probability, read-two-way-tables]
  curricula: [geometry, algebra-2, gcse-higher]
  standards: [HSS-CP.A.3, HSS-CP.A.4, HSS-CP.A.5, HSS-CP.B.6, P9]
  lesson:
    - "\"Given B\" means look only within B: P(A given B) = P(A and B) ÷ P(B). If 3 of 10 swimmers run, P(runs given swims) = 3/10."
    - "A and B are independent when knowing B makes no difference: P(A given B) = P(A)."
