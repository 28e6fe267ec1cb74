- id: pictogram-with-key
  skills: [read-bar-charts]
  difficulty: 0.15
  draw:
    each: [4, 6, 8, 10, 12]
    whole: { from: 2, to: 7 }
    things: [books, pizzas, tickets]
  question: "In a pictogram, one circle stands for {each} {things}. Monday's row has {whole} whole circles and one half circle. How many {things} does it show?"
  key: "{each * (whole + 0.5)}"
  solution:
    - "{whole} × {each} + {each / 2} = {each * (whole + 0.5)}"
  hints:
    - "Look at what one circle stands for."
    - "Part of a symbol stands for the same part of its value."
    - "Find the value of the whole circles, then add half of {each}."
  wrong:
    - answer: "{whole + 0.5}"
      misconception: ignores-pictogram-key
      feedback: "That counts the circles. Each one stands for {each}."

- id: bar-chart-scale
  skills: [read-bar-charts]
  difficulty: 0.25
  draw:
    step: [2, 5, 10, 20]
    h: { from: 2, to: 9, count: 3 }
  require:
    - h[1] > h[2]
    - max(h) > 5
  question: "A bar chart of journeys to school has a gridline every {step} students. The bars for walk, bus and car end {h[1]}, {h[2]} and {h[3]} gridlines above zero. How many more students walk than take the bus?"
  key: "{step * (h[1] - h[2])}"
  solution:
    - "Walk: {h[1]} × {step} = {h[1] * step}"
    - "Bus: {h[2]} × {step} = {h[2] * step}"
    - "{h[1] * step} − {h[2] * step} = {step * (h[1] - h[2])}"
  hints:
    - "What is each gridline worth?"
    - "Read each bar against the scale."
    - "Find the two frequencies, and subtract."
  wrong:
    - answer: "{h[1] - h[2]}"
      misconception: scale-counted-in-ones
      feedback: "That counts gridlines, and each is worth more than one student."
  diagram:
    - { shape: bar-chart, size: "[h[1] * step, h[2] * step, h[3] * step]", labels: [Walk, Bus, Car], corners: [Students] }

- id: time-series-greatest-rise
  skills: [read-bar-charts]
  difficulty: 0.4
  draw:
    v: { from: 10, to: 90, step: 10, count: 4 }
  let:
    rises: "[v[2] - v[1], v[3] - v[2], v[4] - v[3]]"
  require:
    - max(rises) > 0
    - min(rises) < 0
    - max(rises) < max(v) - min(v)
  question: "A time series graph shows a shop's sales of bikes in quarters 1 to 4: {v}. What is the greatest increase from one quarter to the next?"
  key: "{max(rises)}"
  solution:
    - "The changes are {rises}."
    - "The greatest increase is {max(rises)}"
  hints:
    - "Look at one pair of neighbouring quarters at a time."
    - "The steepest upward segment shows the greatest increase."
    - "Subtract each value from the one after it."
  wrong:
    - answer: "{max(v)}"
      misconception: highest-point-as-greatest-rise
      feedback: "That is the highest value. An increase is a difference between two quarters."
    - answer: "{max(v) - min(v)}"
      type: misread
      feedback: "That is the range. Compare each quarter only with the next."
  diagram:
    - { shape: axes, size: "[0, 4, 0, 100, 1, 10]", labels: [Quarter, Bikes sold] }
    - { shape: line, points: "[[1, v[1]], [2, v[2]], [3, v[3]], [4, v[4]]]" }
    - { shape: point, points: "[[1, v[1]], [2, v[2]], [3, v[3]], [4, v[4]]]" }

- id: stacked-bar-percentage
  skills: [read-bar-charts]
  difficulty: 0.55
  draw:
    total: [40, 60, 80, 120, 200]
    a: { from: 15, to: 40, step: 5 }
    b: { from: 15, to: 45, step: 5 }
  question: "In a stacked bar of ticket sales, the child section runs from 0 to {total * a / 100}, the adult section from there to {total * (a + b) / 100}, and the senior section from there to {total}. What percentage of the tickets are adult tickets?"
  key: "{b}%"
  solution:
    - "Adult tickets: {total * (a + b) / 100} − {total * a / 100} = {total * b / 100}"
    - "As a percentage of {total}, that is {b}%"
  hints:
    - "The adult section does not start at zero."
    - "A section's size is its top minus its bottom."
    - "Write that size as a fraction of {total}, then as a percentage."
  wrong:
    - answer: "{a + b}%"
      misconception: stacked-bar-read-from-zero
      feedback: "That includes the child tickets below the adult section."

- id: dot-plot-count
  skills: [read-dot-plots]
  difficulty: 0.15
  draw:
    f: { from: 1, to: 6, count: 4 }
    start: { from: 1, to: 6 }
  question: "A dot plot of books read has one dot for each student. The stacks at {start}, {start + 1}, {start + 2} and {start + 3} books have {f[1]}, {f[2]}, {f[3]} and {f[4]} dots, in that order. How many students read more than {count(start + 1, \"book\")}?"
  key: "{f[3] + f[4]}"
  solution:
    - "Count the dots above {start + 2} and {start + 3}."
    - "{f[3]} + {f[4]} = {f[3] + f[4]}"
  hints:
    - "Which values on the scale count?"
    - "Each dot is one student."
    - "Add the dots to the right of {start + 1}."
  wrong:
    - answer: "2"
      misconception: stacks-counted-for-dots
      feedback: "Count every dot, not each stack."
    - answer: "{f[2] + f[3] + f[4]}"
      type: misread
      feedback: "More than {start + 1} does not include {start + 1} itself."
  diagram:
    - { shape: dot-plot, points: "[[start, f[1]], [start + 1, f[2]], [start + 2, f[3]], [start + 3, f[4]]]" }

- id: dot-plot-shape
  skills: [read-dot-plots]
  difficulty: 0.5
  draw:
    peak: { from: 6, to: 8 }
    start: { from: 1, to: 8 }
    side: [left, right]
  let:
    f: "side == \"right\" ? [4, peak, 3, 2, 1, 1] : [1, 1, 2, 3, peak, 4]"
  question: "A dot plot has stacks of {f} dots above the values {range(start, start + 5)}, in that order. Which describes its shape?"
  key: "Skewed to the {side}"
  choices:
    - "Skewed to the left"
    - "Skewed to the right"
    - "Symmetrical"
    - "Uniform"
  solution:
    - "The peak is near one end, and the long tail is on the {side}."
    - "Skewed to the {side}"
  hints:
    - "Would the plot look the same in a mirror?"
    - "A skew is named after the long tail."
    - "Find the side where the stacks trail off."
  wrong:
    - answer: "Skewed to the {side == \"left\" ? \"right\" : \"left\"}"
      misconception: skew-named-by-peak
      feedback: "That is the side of the peak. Look for the tail."
  diagram:
    - { shape: dot-plot, points: "[[start, f[1]], [start + 1, f[2]], [start + 2, f[3]], [start + 3, f[4]], [start + 4, f[5]], [start + 5, f[6]]]" }

- id: stem-and-leaf-median
  skills: [read-dot-plots]
  difficulty: 0.4
  draw:
    s: { from: 2, to: 6 }
    a: { from: 0, to: 9, count: 2 }
    b: { from: 0, to: 9, count: 4 }
    c: { from: 0, to: 9, count: 3 }
  let:
    leaves: sort(b)
  question: "In a stem-and-leaf diagram, stem {s} has leaves {sort(a)}; stem {s + 1} has leaves {leaves}; and stem {s + 2} has leaves {sort(c)}. Stem 1 with leaf 5 would mean 15. Find the median."
  key: "{10 * (s + 1) + leaves[3]}"
  solution:
    - "There are 9 values, so the median is the 5th."
    - "That is the third leaf on stem {s + 1}, which means {10 * (s + 1) + leaves[3]}"
  hints:
    - "How many values are there?"
    - "Each leaf is one value, and they are already in order."
    - "Count to the fifth leaf, and join it to its stem."
  wrong:
    - answer: "{leaves[3]}"
      misconception: leaf-without-stem
      feedback: "That is only the leaf. Its stem gives the tens."
  diagram:
    - { shape: table, labels: ["Stem|Leaves", "{s}|{join(sort(a), ' ')}", "{s + 1}|{join(leaves, ' ')}", "{s + 2}|{join(sort(c), ' ')}"] }

- id: histogram-equal-classes
  skills: [read-histograms]
  difficulty: 0.18
  draw:
    f: { from: 2, to: 10, count: 4 }
    w: [5, 10]
  question: "A histogram of journey times has bars for 0 to {w}, {w} to {2 * w}, {2 * w} to {3 * w} and {3 * w} to {4 * w} minutes, with frequencies {f}. Each class includes its lower end only. How many journeys took at least {w} minutes but less than {3 * w} minutes?"
  key: "{f[2] + f[3]}"
  solution:
    - "The second and third bars cover those times."
    - "{f[2]} + {f[3]} = {f[2] + f[3]}"
  hints:
    - "Which bars cover those times?"
    - "Here each bar's height is its number of journeys."
    - "Add the frequencies of the middle bars."
  wrong:
    - answer: "2"
      misconception: ignores-frequencies
      feedback: "That counts the bars. Each bar stands for several journeys."
    - answer: "{sum(f) - f[4]}"
      type: misread
      feedback: "That includes the journeys in the first bar."
  diagram:
    - { shape: histogram, points: "[[0, f[1]], [w, f[2]], [2 * w, f[3]], [3 * w, f[4]], [4 * w, 0]]", labels: [Time (minutes), Frequency] }

- id: histogram-find-density
  skills: [read-histograms]
  difficulty: 0.4
  draw:
    low: { from: 10, to: 60, step: 10 }
    w: [5, 10, 20, 25]
    density: { from: 0.4, to: 3.6, step: 0.2 }
  require:
    - isWhole(round(w * density, 6))
    - abs(density - 1) > 0.01
  question: "A class {low} < m ≤ {low + w} has a frequency of {w * density}. What frequency density should its bar have in a histogram? Give a decimal."
  key: "{density}"
  solution:
    - "Class width: {low + w} − {low} = {w}"
    - "{w * density} ÷ {w} = {density}"
  hints:
    - "How wide is the class?"
    - "The area of the bar must equal the frequency."
    - "Divide the frequency by the class width."
  wrong:
    - answer: "{w * density}"
      misconception: density-as-frequency
      feedback: "That is the bar's area, not its height."
    - answer: "{w * w * density}"
      misconception: class-width-misused
      feedback: "Height times width gives the frequency, so divide."

- id: histogram-part-of-bar
  skills: [read-histograms]
  difficulty: 0.65
  draw:
    h: { from: 0.5, to: 4, step: 0.5, count: 3 }
    cut: [14, 18, 20, 22, 26]
  require:
    - length(distinct(h)) == 3
  question: "A histogram of waiting times has frequency density {h[1]} from 0 to 10 minutes, {h[2]} from 10 to 30, and {h[3]} from 30 to 60. Estimate how many people waited more than {cut} minutes."
  key: "{(30 - cut) * h[2] + 30 * h[3]}"
  solution:
    - "From {cut} to 30: {30 - cut} × {h[2]} = {(30 - cut) * h[2]}"
    - "From 30 to 60: 30 × {h[3]} = {30 * h[3]}"
    - "{(30 - cut) * h[2]} + {30 * h[3]} = {(30 - cut) * h[2] + 30 * h[3]}"
  hints:
    - "You need one whole bar and part of another."
    - "Frequency is area: width × frequency density."
    - "The part of the middle bar is {30 - cut} minutes wide."
  wrong:
    - answer: "{h[2] + h[3]}"
      misconception: density-as-frequency
      feedback: "Those are heights. Frequencies are areas."
    - answer: "{20 * h[2] + 30 * h[3]}"
      type: misread
      feedback: "Only part of the middle bar is above {cut} minutes."
  diagram:
    - { shape: histogram, points: "[[0, h[1]], [10, h[2]], [30, h[3]], [60, 0]]", labels: [Time (minutes), Frequency density] }

- id: box-plot-interquartile-range
  skills: [read-box-plots]
  difficulty: 0.22
  draw:
    low: { from: 5, to: 25, step: 5 }
    g: { from: 5, to: 20, step: 5, count: 4 }
  let:
    a: low + g[1]
    m: a + g[2]
    b: m + g[3]
    high: b + g[4]
  question: "A box plot has whiskers that end at {low} and {high}. Its box runs from {a} to {b}, with a line at {m}. What is the interquartile range?"
  key: "{b - a}"
  solution:
    - "The ends of the box are the quartiles."
    - "{b} − {a} = {b - a}"
  hints:
    - "Where does a box plot show the quartiles?"
    - "The interquartile range is the spread of the middle half."
    - "Find the length of the box."
  wrong:
    - answer: "{high - low}"
      misconception: range-for-interquartile-range
      feedback: "That runs from whisker to whisker. Use the box."
  diagram:
    - { shape: box-plot, size: "[low, a, m, b, high]" }

- id: box-plot-count-above
  skills: [read-box-plots]
  difficulty: 0.55
  draw:
    low: { from: 5, to: 25, step: 5 }
    g: { from: 5, to: 20, step: 5, count: 4 }
    n: { from: 40, to: 200, step: 8 }
  let:
    a: low + g[1]
    m: a + g[2]
    b: m + g[3]
    high: b + g[4]
  question: "A box plot of {n} test marks has whiskers that end at {low} and {high}. Its box runs from {a} to {b}, with a line at {m}. Estimate how many marks are above {a}."
  key: "{3 * n / 4}"
  solution:
    - "{a} is the lower quartile, so three quarters of the marks are above it."
    - "{n} ÷ 4 × 3 = {3 * n / 4}"
  hints:
    - "What is the value at the left end of the box called?"
    - "Each of the four parts holds about a quarter of the data."
    - "Count the parts to the right of {a}, and take that fraction of {n}."
  wrong:
    - answer: "{n}"
      misconception: box-as-all-data
      feedback: "The left whisker holds a quarter of the marks too."
    - answer: "{n / 4}"
      type: misread
      feedback: "That many are below {a}."
  diagram:
    - { shape: box-plot, size: "[low, a, m, b, high]" }

- id: box-plot-whisker-lengths
  skills: [read-box-plots]
  difficulty: 0.45
  draw:
    low: { from: 5, to: 40, step: 5 }
    short: [5, 10]
    long: { from: 20, to: 35, step: 5 }
  let:
    a: low + short
    b: a + 15
  question: "A box plot of 200 different times has a left whisker from {low} to {a} seconds and a right whisker from {b} to {b + long} seconds. How do the numbers of times in the whiskers compare?"
  key: "About the same in each"
  choices:
    - "About the same in each"
    - "More in the right whisker"
    - "More in the left whisker"
  solution:
    - "Each whisker holds about a quarter of the times. A longer one is only more spread out."
    - "About the same in each"
  hints:
    - "What do the quartiles do to the data?"
    - "The length of a part shows how spread out its values are."
    - "What fraction of the data lies beyond each quartile?"
  wrong:
    - answer: "More in the right whisker"
      misconception: longer-box-as-more-data
      feedback: "A longer whisker means that its values are further apart."
  diagram:
    - { shape: box-plot, size: "[low, a, a + 5, b, b + long]" }

- id: cumulative-point-to-plot
  skills: [read-cumulative-frequency]
  difficulty: 0.25
  draw:
    f: { from: 3, to: 18, count: 3 }
    w: [10, 20]
  question: "Masses, m grams, are grouped: {f[1]} in 0 < m ≤ {w}, {f[2]} in {w} < m ≤ {2 * w} and {f[3]} in {2 * w} < m ≤ {3 * w}. What are the coordinates of the point for the second class on a cumulative frequency graph?"
  key: "({2 * w}, {f[1] + f[2]})"
  solution:
    - "Running total: {f[1]} + {f[2]} = {f[1] + f[2]}"
    - "It is plotted at the upper end of the class: ({2 * w}, {f[1] + f[2]})"
  hints:
    - "Cumulative means a running total."
    - "The total is only complete at the end of the class."
    - "Add the first two frequencies for the vertical coordinate."
  wrong:
    - answer: "({1.5 * w}, {f[1] + f[2]})"
      misconception: cumulative-at-midpoints
      feedback: "Not all of those masses have been counted by the middle of the class."
    - answer: "({2 * w}, {f[2]})"
      misconception: cumulative-as-frequency
      feedback: "Include the first class in the running total."

- id: cumulative-count-above
  skills: [read-cumulative-frequency]
  difficulty: 0.42
  draw:
    f: { from: 5, to: 25, step: 5, count: 4 }
    k: { from: 1, to: 3 }
  let:
    c: "[f[1], f[1] + f[2], sum(f) - f[4], sum(f)]"
  question: "A cumulative frequency graph of times in minutes passes through (10, {c[1]}), (20, {c[2]}) and (30, {c[3]}), and ends at (40, {c[4]}). How many times are more than {10 * k} minutes?"
  key: "{c[4] - c[k]}"
  solution:
    - "{c[k]} of the {c[4]} times are {10 * k} minutes or less."
    - "{c[4]} − {c[k]} = {c[4] - c[k]}"
  hints:
    - "How many times are there altogether?"
    - "The graph counts the times up to each value."
    - "Subtract the reading at {10 * k} minutes from the total."
  wrong:
    - answer: "{c[k]}"
      misconception: cumulative-as-frequency
      feedback: "That reading counts everything up to {10 * k} minutes."
  diagram:
    - { shape: axes, size: "[0, 40, 0, c[4], 5, 10]", labels: [Time (minutes), Cumulative frequency] }
    - { shape: line, points: "[[0, 0], [10, c[1]], [20, c[2]], [30, c[3]], [40, c[4]]]" }
    - { shape: point, points: "[[10, c[1]], [20, c[2]], [30, c[3]], [40, c[4]]]" }

- id: cumulative-estimate-median
  skills: [read-cumulative-frequency]
  difficulty: 0.62
  draw:
    n: { from: 60, to: 100, step: 20 }
    a: { from: 4, to: 10, step: 2 }
    b: { from: 14, to: 44, step: 2 }
    rise: [20, 30, 40]
  let:
    m: 20 + 10 * (n / 2 - b) / rise
  require:
    - isWhole(m)
    - m > 20
    - m < 30
    - b + rise < n
  question: "A cumulative frequency graph of lengths in cm joins (0, 0), (10, {a}), (20, {b}), (30, {b + rise}) and (40, {n}) with straight lines. Estimate the median, reading at half of the total frequency."
  key: "{m} cm"
  solution:
    - "Half of {n} is {n / 2}, which is {n / 2 - b} above the reading at 20 cm."
    - "The graph rises by {rise} over the next 10 cm."
    - "20 + 10 × {n / 2 - b} ÷ {rise} = {m} cm"
  hints:
    - "What is the total frequency?"
    - "Go across from half of the total, then down to the length."
    - "How far is {n / 2} along the way from {b} to {b + rise}? Go the same fraction along that class."
  wrong:
    - answer: "20"
      misconception: quartiles-from-axis-length
      feedback: "That is halfway along the length axis. Start from the cumulative frequency axis."
    - answer: "{n / 2}"
      misconception: median-position-as-value
      feedback: "That is where to start on the vertical axis. Read off the length."
  diagram:
    - { shape: axes, size: "[0, 40, 0, n, 5, 10]", labels: [Length (cm), Cumulative frequency] }
    - { shape: line, points: "[[0, 0], [10, a], [20, b], [30, b + rise], [40, n]]" }
    - { shape: point, points: "[[10, a], [20, b], [30, b + rise], [40, n]]" }

- id: pie-angle-from-frequency
  skills: [read-pie-charts]
  difficulty: 0.28
  draw:
    n: [20, 30, 36, 40, 60, 72, 90]
    f: { from: 3, to: 25 }
    sport: [tennis, football, swimming]
  require:
    - f < n / 2
  question: "In a survey of {n} students, {f} choose {sport}. What angle should the {sport} sector have in a pie chart?"
  key: "{360 * f / n}°"
  solution:
    - "Each student gets 360 ÷ {n} = {360 / n}"
    - "{f} × {360 / n} = {360 * f / n}°"
  hints:
    - "How many degrees does the whole group get?"
    - "Share the full turn equally among the students."
    - "Find the angle for one student, and multiply by {f}."
  wrong:
    - answer: "{f}°"
      misconception: frequency-as-sector-angle
      feedback: "That is the number of students. Each gets more than one degree."
    - answer: "{round(100 * f / n, 1)}°"
      misconception: sector-angle-as-percentage
      feedback: "A whole pie chart is 360°, not 100°."

- id: pie-frequency-from-missing-angle
  skills: [read-pie-charts]
  difficulty: 0.42
  draw:
    a: { from: 60, to: 150, step: 15 }
    b: { from: 45, to: 135, step: 15 }
    n: [48, 72, 96, 120, 240]
  let:
    c: 360 - a - b
  question: "A pie chart shows how {n} people travel. It has three sectors: walk is {a}°, bus is {b}°, and the rest is car. How many people travel by car?"
  key: "{n * c / 360}"
  solution:
    - "Car's angle: 360 − {a} − {b} = {c}"
    - "{c} ÷ 360 × {n} = {n * c / 360}"
  hints:
    - "Find the missing angle."
    - "A sector's share of the full turn is its share of the people."
    - "Find {c}/360 of {n}."
  wrong:
    - answer: "{c}"
      misconception: frequency-as-sector-angle
      feedback: "That is the angle. Turn it into a number of people."
  diagram:
    - { shape: pie-chart, size: "[a, b, c]", labels: ["Walk {a}°", "Bus {b}°", Car] }

- id: pie-compare-two-charts
  skills: [read-pie-charts]
  difficulty: 0.6
  draw:
    a: { from: 90, to: 150, step: 30 }
    b: { from: 30, to: 90, step: 15 }
    n: { from: 48, to: 120, step: 24 }
    m: { from: 144, to: 360, step: 24 }
  let:
    first: n * a / 360
    second: m * b / 360
  require:
    - a > b
    - second > first
  question: "Two pie charts show favourite sports. At school A, with {n} students, tennis has {a}°. At school B, with {m} students, tennis has {b}°. How many more students chose tennis at one school than at the other?"
  key: "{second - first}"
  solution:
    - "School A: {a} ÷ 360 × {n} = {first}"
    - "School B: {b} ÷ 360 × {m} = {second}"
    - "{second} − {first} = {second - first}"
  hints:
    - "The two charts stand for different numbers of students."
    - "An angle gives a fraction of its own chart's total."
    - "Find {a}/360 of {n}, and do the same for the other school."
  wrong:
    - answer: "{a - b}"
      misconception: compares-sectors-across-pies
      feedback: "A degree stands for a different number of students in each chart."

- id: scatter-name-correlation
  skills: [read-scatter-graphs]
  difficulty: 0.15
  draw:
    e: { from: -1, to: 1, count: 6 }
    way: [1, -1]
  let:
    y: "[10 - 7 * way + e[1], 10 - 4 * way + e[2], 10 - way + e[3], 10 + way + e[4], 10 + 4 * way + e[5], 10 + 7 * way + e[6]]"
    kind: "way > 0 ? \"Positive\" : \"Negative\""
  question: "A scatter graph has the points (1, {y[1]}), (3, {y[2]}), (4, {y[3]}), (6, {y[4]}), (7, {y[5]}) and (9, {y[6]}). What type of correlation does it show?"
  key: "{kind} correlation"
  choices:
    - "Positive correlation"
    - "Negative correlation"
    - "No correlation"
  solution:
    - "As x increases, y tends to {way > 0 ? \"increase\" : \"decrease\"}."
    - "{kind} correlation"
  hints:
    - "Read the points from left to right."
    - "Correlation describes the overall trend."
    - "As x goes up, what does y tend to do?"
  wrong:
    - answer: "{way > 0 ? \"Negative\" : \"Positive\"} correlation"
      misconception: correlation-direction-reversed
      feedback: "Follow the y-values from left to right: do they rise or fall?"
  diagram:
    - { shape: axes, size: "[0, 10, 0, 20, 1, 2]" }
    - { shape: point, points: "[[1, y[1]], [3, y[2]], [4, y[3]], [6, y[4]], [7, y[5]], [9, y[6]]]" }

- id: scatter-find-outlier
  skills: [read-scatter-graphs]
  difficulty: 0.35
  draw:
    e: { from: 0, to: 1, count: 6 }
    k: [2, 3]
  let:
    x: "[1, 3, 4, 6, 8, 9]"
    y: "[3 + e[1], (k == 2 ? 17 : 6) + e[2], (k == 3 ? 18 : 8) + e[3], 12 + e[4], 16 + e[5], 19 + e[6]]"
  question: "A scatter graph has the points (1, {y[1]}), (3, {y[2]}), (4, {y[3]}), (6, {y[4]}), (8, {y[5]}) and (9, {y[6]}). Give the coordinates of the outlier."
  key: "({x[k]}, {y[k]})"
  solution:
    - "Five points lie close to one rising line."
    - "The point far above that line is ({x[k]}, {y[k]})"
  hints:
    - "What pattern do most of the points follow?"
    - "An outlier is far from the trend. It need not have the largest value."
    - "Look for a y-value that is out of step with its neighbours."
  wrong:
    - answer: "(9, {y[6]})"
      misconception: extreme-point-as-outlier
      feedback: "That point is at the end of the data, but it follows the trend."
  diagram:
    - { shape: axes, size: "[0, 10, 0, 20, 1, 2]" }
    - { shape: point, points: "[[1, y[1]], [3, y[2]], [4, y[3]], [6, y[4]], [8, y[5]], [9, y[6]]]" }

- id: scatter-correlation-and-cause
  skills: [read-scatter-graphs]
  difficulty: 0.5
  draw:
    n: { from: 20, to: 90, step: 10 }
    pair:
      - { a: ice cream sales, b: cases of sunburn, units: days, cause: the weather }
      - { a: cinemas, b: dentists, units: towns, cause: population }
      - { a: shoe size, b: reading score, units: children, cause: age }
      - { a: scarf sales, b: heating use, units: weeks, cause: temperature }
  question: "A scatter graph of {pair.a} against {pair.b} for {n} {pair.units} shows strong positive correlation. Which conclusion does the graph support?"
  key: "They tend to be high together"
  choices:
    - "They tend to be high together"
    - "Raising one would raise the other"
    - "When one is high the other tends to be low"
    - "They are unrelated"
  solution:
    - "Both could depend on something else, such as {pair.cause}, so no cause is shown."
    - "They tend to be high together"
  hints:
    - "Could something else affect both?"
    - "Correlation describes a pattern, and does not explain it."
    - "Which statement only describes an upward pattern?"
  wrong:
    - answer: "Raising one would raise the other"
      misconception: correlation-as-cause
      feedback: "Both could depend on {pair.cause}."

- id: best-fit-predict
  skills: [use-lines-of-best-fit]
  difficulty: 0.25
  draw:
    m: { from: 3, to: 6 }
    c: { from: 15, to: 35, step: 5 }
    x: [3, 5, 7]
    e: { from: 2, to: 5, count: 3 }
  question: "A scatter graph shows test mark, y, against hours of study, x. Its line of best fit is y = {m}x + {c}. Use the line to predict the mark for {x} hours of study."
  key: "{m * x + c}"
  solution:
    - "{m} × {x} + {c} = {m * x + c}"
  hints:
    - "Which letter stands for the hours?"
    - "The line gives a predicted y for each x."
    - "Put x = {x} into the equation."
  wrong:
    - answer: "{m * x}"
      misconception: best-fit-through-origin
      feedback: "The line starts at {c}, not at zero."
  diagram:
    - { shape: axes, size: "[0, 10, 0, 100, 1, 10]", labels: [Hours of study, Mark] }
    - { shape: curve, formula: "m * x + c" }
    - { shape: point, points: "[[1, m + c + e[1]], [2, 2 * m + c - e[1]], [4, 4 * m + c - e[2]], [6, 6 * m + c + e[2]], [8, 8 * m + c + e[3]], [9, 9 * m + c - e[3]]]" }

- id: best-fit-interpret-gradient
  skills: [use-lines-of-best-fit]
  difficulty: 0.42
  draw:
    m: { from: 2, to: 9 }
    c: { from: 12, to: 30 }
  question: "For some plants, the line of best fit of height, h cm, against weeks since planting, w, is h = {m}w + {c}. What does the {m} represent?"
  key: "Predicted growth per week"
  choices:
    - "Predicted growth per week"
    - "Predicted height at planting"
    - "The number of weeks measured"
    - "The greatest height"
  solution:
    - "{m} is the gradient: the change in h when w increases by 1."
    - "Predicted growth per week"
  hints:
    - "Try two values of w that are one apart."
    - "The number that multiplies w is the gradient."
    - "What happens to h when w goes up by one?"
  wrong:
    - answer: "Predicted height at planting"
      misconception: gradient-or-intercept
      feedback: "That is the value of h when w is zero."

- id: best-fit-residual
  skills: [use-lines-of-best-fit]
  difficulty: 0.58
  draw:
    m: { from: 1.5, to: 4.5, step: 1 }
    c: { from: 10, to: 30 }
    x: { from: 4, to: 16, step: 2 }
    e: { from: -7, to: 7 }
  require:
    - abs(e) > 1
  question: "A line of best fit is y = {m}x + {c}. One data point is ({x}, {m * x + c + e}). What is its residual?"
  key: "{e}"
  solution:
    - "Predicted: {m} × {x} + {c} = {m * x + c}"
    - "Actual minus predicted: {m * x + c + e} − {m * x + c} = {e}"
  hints:
    - "What does the line predict for this x?"
    - "A residual is the actual value minus the predicted value."
    - "Compare the point's y-value with {m * x + c}, and keep the sign."
  wrong:
    - answer: "{-e}"
      misconception: residual-reversed
      feedback: "A point above the line has a positive residual, and one below has a negative residual."
    - answer: "{m * x + c}"
      type: incomplete
      feedback: "That is the prediction. How far is the actual value from it?"

- id: best-fit-strongest-coefficient
  skills: [use-lines-of-best-fit]
  difficulty: 0.45
  draw:
    a: { from: 0.82, to: 0.98, step: 0.02 }
    b: { from: 0.5, to: 0.75, step: 0.05 }
    c: { from: 0.05, to: 0.3, step: 0.05 }
  question: "Four data sets have correlation coefficients {b}, {-c - 0.1}, {-a} and {c}. Which shows the strongest linear relationship?"
  key: "{-a}"
  choices:
    - "{-a}"
    - "{b}"
    - "{c}"
    - "{-c - 0.1}"
  solution:
    - "Strength is the distance of the coefficient from zero."
    - "The furthest from zero is {-a}"
  hints:
    - "What does the sign of a coefficient tell you?"
    - "A perfect straight line, rising or falling, gives the most extreme coefficient."
    - "Compare their distances from zero."
  wrong:
    - answer: "{b}"
      misconception: negative-coefficient-as-weak
      feedback: "Another coefficient is further from zero. The sign only gives the direction."

- id: best-fit-extrapolation
  skills: [use-lines-of-best-fit]
  difficulty: 0.5
  draw:
    low: { from: 3, to: 6 }
    high: { from: 10, to: 13 }
    age: { from: 35, to: 60, step: 5 }
  question: "Heights of children aged {low} to {high} lie close to a rising line of best fit. Is the line reliable for predicting height at age {age}?"
  key: "No: that age is far outside the data"
  choices:
    - "No: that age is far outside the data"
    - "Yes: the correlation is strong"
    - "Yes: a straight line continues for ever"
    - "No: the line misses the origin"
  solution:
    - "The data say nothing about ages above {high}, where the trend may change."
    - "No: that age is far outside the data"
  hints:
    - "Which ages were measured?"
    - "A trend is only known where there are measurements."
    - "Do people keep growing at the same rate?"
  wrong:
    - answer: "Yes: the correlation is strong"
      misconception: extrapolates-trend
      feedback: "It is only known to be strong for ages {low} to {high}."
    - answer: "No: the line misses the origin"
      misconception: best-fit-through-origin
      feedback: "A line of best fit does not have to pass through the origin."

- id: two-way-missing-cell
  skills: [read-two-way-tables]
  difficulty: 0.2
  draw:
    a: { from: 8, to: 30 }
    b: { from: 8, to: 30 }
    c: { from: 8, to: 30 }
    e: { from: 8, to: 30 }
  question: "Each of {a + b + c + e} students walks or takes the bus. There are {a + b} juniors, and the rest are seniors. {a} juniors and {c} seniors walk. How many seniors take the bus?"
  key: "{e}"
  solution:
    - "Seniors: {a + b + c + e} − {a + b} = {c + e}"
    - "{c + e} − {c} = {e}"
  hints:
    - "How many seniors are there?"
    - "Each row adds up to its total."
    - "Take the seniors who walk away from {c + e}."
  wrong:
    - answer: "{b + e}"
      misconception: two-way-wrong-total
      feedback: "That is everyone who takes the bus, including juniors."
  diagram:
    - { shape: table, labels: ["|Walk|Bus|Total", "Juniors|{a}||{a + b}", "Seniors|{c}|?|", "Total|||{a + b + c + e}"] }

- id: frequency-tree-total
  skills: [read-two-way-tables]
  difficulty: 0.42
  draw:
    n: { from: 40, to: 120, step: 20 }
    m: { from: 20, to: 60, step: 10 }
    p: [60, 70, 75, 80, 90]
    fail: { from: 6, to: 15 }
  let:
    pass: n * p / 100
  question: "Of {n + m} people who take a driving test, {n} had lessons. Of those who had lessons, {p}% pass. Of the others, {fail} fail. How many people pass altogether?"
  key: "{pass + m - fail}"
  solution:
    - "With lessons: {n} × {p / 100} = {pass}"
    - "Without lessons: {n + m} − {n} − {fail} = {m - fail}"
    - "{pass} + {m - fail} = {pass + m - fail}"
  hints:
    - "Fill in a frequency tree, one branch at a time."
    - "Each pair of branches adds up to the number before it."
    - "Find {p}% of {n}, and then the passes among the other {m}."
  wrong:
    - answer: "{(n + m) * p / 100 + m - fail}"
      misconception: two-way-wrong-total
      feedback: "The {p}% is of those who had lessons, not of everyone."
    - answer: "{pass + fail}"
      type: misread
      feedback: "{fail} of those without lessons fail. You need those who pass."
    - answer: "{pass}"
      type: incomplete
      feedback: "Some people pass without lessons too."
  diagram:
    - { shape: tree, corners: [Lessons, None, Pass, Fail, Pass, Fail], labels: ["{n}", "", "?", "", "?", "{fail}"] }

- id: two-way-compare-shares
  skills: [read-two-way-tables]
  difficulty: 0.6
  draw:
    n: [20, 40, 60]
    m: [80, 100, 120]
    p: { from: 45, to: 80, step: 5 }
    r: { from: 20, to: 45, step: 5 }
  let:
    a: n * p / 100
    b: m * r / 100
  require:
    - p > r
    - b > a
  question: "In a survey, {a} juniors have a pet and {n - a} do not. Among seniors, {b} have a pet and {m - b} do not. By how many percentage points is the share of juniors with a pet greater than the share of seniors with a pet?"
  key: "{p - r}"
  solution:
    - "Juniors: {a} ÷ {n} × 100 = {p}"
    - "Seniors: {b} ÷ {m} × 100 = {r}"
    - "{p} − {r} = {p - r}"
  hints:
    - "The two groups are different sizes."
    - "Write each count as a percentage of its own row."
    - "Start with {a} out of {n}."
  wrong:
    - answer: "{b - a}"
      misconception: compares-counts-not-shares
      feedback: "That compares the counts, but there are more seniors than juniors."
  diagram:
    - { shape: table, labels: ["|Pet|No pet", "Juniors|{a}|{n - a}", "Seniors|{b}|{m - b}"] }
