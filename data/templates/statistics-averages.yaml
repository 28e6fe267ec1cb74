- id: mean-with-zero-and-negatives
  skills: [find-mean]
  difficulty: 0.3
  draw:
    a: { from: -9, to: -1 }
    b: { from: 2, to: 15, count: 3 }
  require:
    - isWhole((a + sum(b)) / 5)
    - a + sum(b) > 0
  question: "Find the mean of {b[1]}, {a}, 0, {b[2]}, {b[3]}"

- id: mean-after-extra-value
  skills: [find-mean]
  difficulty: 0.5
  draw:
    xs: { from: 4, to: 20, count: 4 }
    extra: { from: 10, to: 40 }
    who: person
  let:
    total: sum(xs)
  require:
    - isWhole(total / 4)
    - isWhole((total + extra) / 5)
    - extra > total / 4
  question: "{who} scores {xs} in four games, and then {extra} in a fifth game. By how much does the mean score rise?"
  key: "{(total + extra) / 5 - total / 4}"
  solution:
    - "Old mean: {total} ÷ 4 = {total / 4}"
    - "New mean: {total + extra} ÷ 5 = {(total + extra) / 5}"
    - "Rise: {(total + extra) / 5} − {total / 4} = {(total + extra) / 5 - total / 4}"
  hints:
    - "There are two means to find."
    - "A mean is the total divided by the number of values."
    - "The first games total {total}. Find their mean, then include the last game."
  wrong:
    - answer: "{extra / 4}"
      misconception: mean-wrong-count
      feedback: "The extra game changes the number of values as well as the total."
    - answer: "{(total + extra) / 5}"
      type: incomplete
      feedback: "That is the new mean. Compare it with the old one."

- id: median-of-signed-decimals
  skills: [find-median]
  difficulty: 0.45
  draw:
    a: { from: -6, to: -0.5, step: 0.5, count: 3 }
    b: { from: 0.2, to: 6, step: 0.2, count: 3 }
  require:
    - length(distinct(a)) == 3
    - length(distinct(b)) == 3
    - abs(max(a) + min(b)) > 0.01
  question: "Find the median of {b[1]}, {a[1]}, {b[2]}, {b[3]}, {a[2]}, {a[3]}"

- id: range-of-whole-numbers
  skills: [find-range]
  difficulty: 0.12
  draw:
    xs: { from: 3, to: 40, count: 6 }
  require:
    - xs[1] != max(xs)
    - xs[6] != max(xs)
  question: "Find the range of {xs}"

- id: range-of-temperatures
  skills: [find-range]
  difficulty: 0.35
  draw:
    low: { from: -12, to: -3 }
    high: { from: 4, to: 15 }
    xs: { from: -2, to: 3, count: 3 }
  question: "The midnight temperatures in five towns, in °C, are {xs[1]}, {high}, {xs[2]}, {low}, {xs[3]}. What is the range of the temperatures?"
  key: "{high - low}°C"
  solution:
    - "The highest is {high} and the lowest is {low}."
    - "{high} − ({low}) = {high - low}°C"
  hints:
    - "Which town is coldest, and which is warmest?"
    - "The range is the highest value minus the lowest."
    - "Count from {low} up to zero, and then on to {high}."
  wrong:
    - answer: "{abs(high + low)}"
      misconception: statistic-ignores-signs
      feedback: "The lowest is below zero, so the gap is wider than that."
    - answer: "{high}"
      misconception: range-as-extreme-values
      feedback: "That is the highest value. The range is a difference."

- id: range-two-possible-values
  skills: [find-range]
  difficulty: 0.6
  draw:
    xs: { from: 20, to: 40, count: 4 }
    spread: { from: 15, to: 19 }
  require:
    - max(xs) - min(xs) < spread - 1
    - length(distinct(xs)) == 4
  question: "The five numbers {xs} and x have a range of {spread}. Find both possible values of x."
  key: "{max(xs) - spread} or {min(xs) + spread}"
  solution:
    - "The known values span only {max(xs) - min(xs)}, so x is the smallest or the largest."
    - "If x is smallest: {max(xs)} − {spread} = {max(xs) - spread}"
    - "If x is largest: {min(xs)} + {spread} = {min(xs) + spread}"
    - "So x is {max(xs) - spread} or {min(xs) + spread}"
  hints:
    - "What is the range without x?"
    - "The unknown could be a new smallest value or a new largest value."
    - "Go down by the range from the largest known value. Then go up from the smallest."
  wrong:
    - answer: "{spread}"
      misconception: range-as-extreme-values
      feedback: "The range is the gap between two values, not a value in the list."
    - answer: "{min(xs) + spread}"
      type: incomplete
      feedback: "That works, but x could also be the smallest value."

- id: mean-missing-test-mark
  skills: [reverse-mean]
  difficulty: 0.42
  draw:
    xs: { from: 45, to: 85, count: 4 }
    m: { from: 55, to: 78 }
    who: person
  let:
    x: 5 * m - sum(xs)
  require:
    - x > 30
    - x <= 100
  question: "{who} scores {xs} in four tests. What score in the fifth test gives a mean of exactly {m}?"
  key: "{x}"
  solution:
    - "Total needed: 5 × {m} = {5 * m}"
    - "Total so far: {join(xs, \" + \")} = {sum(xs)}"
    - "{5 * m} − {sum(xs)} = {x}"
  hints:
    - "What must all five scores add up to?"
    - "Total = mean × number of values."
    - "Take the four known scores away from {5 * m}."
  wrong:
    - answer: "{2 * m - mean(xs)}"
      misconception: averages-averages
      feedback: "The first four tests count four times as much as the last one."
    - answer: "{5 * m}"
      type: incomplete
      feedback: "That is the total of all five tests."

- id: mean-of-two-small-groups
  skills: [weighted-mean]
  difficulty: 0.28
  draw:
    n: { from: 2, to: 4 }
    m: { from: 5, to: 8 }
    a: { from: 20, to: 40 }
    b: { from: 8, to: 15 }
  let:
    total: n * a + m * b
  require:
    - isWhole(total / (n + m))
  question: "A group has {n} adults with a mean age of {a} years and {m} children with a mean age of {b} years. What is the mean age of the whole group?"
  key: "{total / (n + m)} years"
  solution:
    - "Total age: {n} × {a} + {m} × {b} = {total}"
    - "{total} ÷ {n + m} = {total / (n + m)} years"
  hints:
    - "The two groups are different sizes."
    - "Find each group's total age from its mean."
    - "The adults' ages total {n * a}. Add the children's, and divide by the number of people."
  wrong:
    - answer: "{(a + b) / 2}"
      misconception: averages-averages
      feedback: "There are more children than adults, so their mean counts for more."

- id: frequency-table-total
  skills: [mean-from-frequencies]
  difficulty: 0.2
  draw:
    f: { from: 2, to: 9, count: 3 }
    start: { from: 1, to: 3 }
  let:
    total: f[1] * start + f[2] * (start + 1) + f[3] * (start + 2)
  require:
    - sum(f) == 10 or sum(f) == 20
  question: "A team scored {count(start, \"goal\")} in each of {f[1]} matches, {start + 1} in each of {f[2]} matches and {start + 2} in each of {f[3]} matches. Find the exact mean number of goals per match."
  key: "{total / sum(f)}"
  solution:
    - "Goals: {start} × {f[1]} + {start + 1} × {f[2]} + {start + 2} × {f[3]} = {total}"
    - "Matches: {join(f, \" + \")} = {sum(f)}"
    - "{total} ÷ {sum(f)} = {total / sum(f)}"
  hints:
    - "How many goals were scored altogether?"
    - "Multiply each value by its frequency, and add."
    - "Divide {total} by the number of matches."
  wrong:
    - answer: "{frac(total, 3)}"
      misconception: divides-by-row-count
      feedback: "Divide by the number of matches, not the number of rows."
    - answer: "{start + 1}"
      misconception: ignores-frequencies
      feedback: "Some scores happened more often than others."
  diagram:
    - { shape: table, labels: ["Goals|Frequency", "{start}|{f[1]}", "{start + 1}|{f[2]}", "{start + 2}|{f[3]}"] }

- id: frequency-missing-from-mean
  skills: [mean-from-frequencies]
  difficulty: 0.68
  draw:
    a: { from: 3, to: 15 }
    b: { from: 3, to: 15 }
    x: { from: 2, to: 15 }
  let:
    m: (a + 2 * b + 3 * x) / (a + b + x)
  require:
    - hasPlaces(m, 1)
    - abs(m - 2) > 0.01
  question: "In a survey, {a} cars carried 1 person, {b} carried 2 people and x carried 3 people. The mean was exactly {m} people per car. Find x."
  key: "{x}"
  solution:
    - "There are {a + 2 * b} + 3x people in {a + b} + x cars."
    - "{a + 2 * b} + 3x = {m}({a + b} + x)"
    - "{3 - m}x = {m * (a + b) - a - 2 * b}"
    - "x = {x}"
  hints:
    - "Write the number of people and the number of cars in terms of x."
    - "Total of the values = mean × total frequency."
    - "Solve {a + 2 * b} + 3x = {m}({a + b} + x)."
  wrong:
    - answer: "{round((3 * m - a - 2 * b) / 3, 1)}"
      misconception: divides-by-row-count
      feedback: "The mean divides by the number of cars, which includes x, not by the number of rows."
    - answer: "{m * (a + b + x)}"
      type: incomplete
      feedback: "That is the total number of people."
  diagram:
    - { shape: table, labels: ["People|Frequency", "1|{a}", "2|{b}", "3|x"] }

- id: grouped-total-from-midpoint
  skills: [mean-from-grouped-data]
  difficulty: 0.2
  draw:
    low: { from: 10, to: 60, step: 10 }
    width: [10, 20]
    f: { from: 3, to: 12 }
  question: "One row of a grouped frequency table shows {f} journeys that took {low} < t ≤ {low + width} minutes. Use the midpoint of the class to estimate the total time of these journeys, in minutes."
  key: "{f * (low + width / 2)} minutes"
  solution:
    - "Midpoint: ({low} + {low + width}) ÷ 2 = {low + width / 2}"
    - "{f} × {low + width / 2} = {f * (low + width / 2)} minutes"
  hints:
    - "The exact times are unknown. Which one time represents them best?"
    - "Let each journey take the time halfway along the class."
    - "Multiply {low + width / 2} by the frequency."
  wrong:
    - answer: "{f * (low + width)}"
      misconception: class-bound-for-midpoint
      feedback: "That takes every journey to be as long as possible."
    - answer: "{low + width / 2}"
      misconception: ignores-frequencies
      feedback: "That is the estimate for one journey."

- id: grouped-modal-class
  skills: [mean-from-grouped-data]
  difficulty: 0.25
  draw:
    f: { from: 3, to: 19, count: 3 }
    w: [5, 10, 20]
  let:
    top: "f[1] == max(f) ? 1 : f[2] == max(f) ? 2 : 3"
    classes: "[\"0 < m ≤ \" + w, w + \" < m ≤ \" + 2 * w, 2 * w + \" < m ≤ \" + 3 * w]"
  require:
    - length(distinct(f)) == 3
  question: "Parcels are grouped by mass, m kg. There are {f[1]} in {classes[1]}, {f[2]} in {classes[2]} and {f[3]} in {classes[3]}. Which is the modal class?"
  key: "{classes[top]}"
  choices:
    - "{classes[1]}"
    - "{classes[2]}"
    - "{classes[3]}"
    - "{max(f)}"
  solution:
    - "The highest frequency is {max(f)}."
    - "Its class is {classes[top]}"
  hints:
    - "Compare the frequencies."
    - "Modal means most common."
    - "Give the interval that holds the most parcels."
  wrong:
    - answer: "{max(f)}"
      misconception: frequency-for-mode
      feedback: "That is the frequency. Give the class that it belongs to."
  diagram:
    - { shape: table, labels: ["Mass (kg)|Frequency", "{classes[1]}|{f[1]}", "{classes[2]}|{f[2]}", "{classes[3]}|{f[3]}"] }

- id: grouped-estimate-mean
  skills: [mean-from-grouped-data]
  difficulty: 0.55
  draw:
    f: { from: 2, to: 14, count: 4 }
  let:
    total: 5 * f[1] + 15 * f[2] + 25 * f[3] + 40 * f[4]
    n: sum(f)
  require:
    - hasPlaces(total / n, 1)
  question: "Waiting times, t minutes, are grouped: {f[1]} in 0 < t ≤ 10, {f[2]} in 10 < t ≤ 20, {f[3]} in 20 < t ≤ 30 and {f[4]} in 30 < t ≤ 50. Use midpoints to estimate the mean, without rounding."
  key: "{total / n} minutes"
  solution:
    - "The midpoints are 5, 15, 25 and 40."
    - "5 × {f[1]} + 15 × {f[2]} + 25 × {f[3]} + 40 × {f[4]} = {total}"
    - "{total} ÷ {n} = {total / n} minutes"
  hints:
    - "Choose one time to stand for each class. The last class is wider."
    - "Multiply each midpoint by its frequency, and add."
    - "Divide {total} by the total frequency."
  wrong:
    - answer: "{total / 4}"
      misconception: divides-by-row-count
      feedback: "Divide by the total frequency, not the number of classes."
    - answer: "{round((10 * f[1] + 20 * f[2] + 30 * f[3] + 50 * f[4]) / n, 1)}"
      misconception: class-bound-for-midpoint
      feedback: "Use the middle of each class, not its upper end."
  diagram:
    - { shape: table, labels: ["Time (min)|Frequency", "0 < t ≤ 10|{f[1]}", "10 < t ≤ 20|{f[2]}", "20 < t ≤ 30|{f[3]}", "30 < t ≤ 50|{f[4]}"] }

- id: median-from-short-table
  skills: [median-from-frequencies]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 4 }
    c: { from: 2, to: 9 }
    start: { from: 11, to: 15 }
  let:
    n: a + b + c
    middle: "a > c ? start : start + 2"
  require:
    - mod(n, 2) == 1
    - abs(a - c) > b
  question: "A club has {a} members aged {start}, {b} aged {start + 1} and {c} aged {start + 2}. What is the median age?"
  key: "{middle}"
  solution:
    - "There are {n} members, so the median is the {ordinal((n + 1) / 2)}."
    - "The running totals are {a}, {a + b} and {n}."
    - "The {ordinal((n + 1) / 2)} member's age is {middle}"
  hints:
    - "Imagine the members in a line, youngest first."
    - "The median is the age of the person in the middle."
    - "Count along to the {ordinal((n + 1) / 2)} person."
  wrong:
    - answer: "{start + 1}"
      misconception: ignores-frequencies
      feedback: "That is the middle row, but the rows hold different numbers of people."
    - answer: "{(n + 1) / 2}"
      misconception: median-position-as-value
      feedback: "That is the position. Give that person's age."
  diagram:
    - { shape: table, labels: ["Age|Frequency", "{start}|{a}", "{start + 1}|{b}", "{start + 2}|{c}"] }

- id: median-class-of-grouped-data
  skills: [median-from-frequencies]
  difficulty: 0.55
  draw:
    f: { from: 3, to: 25, count: 4 }
    start: { from: 120, to: 150, step: 10 }
  let:
    n: sum(f)
    p: (n + 1) / 2
    row: "p <= f[1] ? 1 : p <= f[1] + f[2] ? 2 : p <= n - f[4] ? 3 : 4"
    top: "f[1] == max(f) ? 1 : f[2] == max(f) ? 2 : f[3] == max(f) ? 3 : 4"
    classes: "[start + \" < h ≤ \" + (start + 10), (start + 10) + \" < h ≤ \" + (start + 20), (start + 20) + \" < h ≤ \" + (start + 30), (start + 30) + \" < h ≤ \" + (start + 40)]"
  require:
    - isWhole(p)
    - row != top
    - length(distinct(f)) == 4
  question: "Heights, h cm, are grouped: {f[1]} in {classes[1]}, {f[2]} in {classes[2]}, {f[3]} in {classes[3]} and {f[4]} in {classes[4]}. Which class contains the median?"
  key: "{classes[row]}"
  choices:
    - "{classes[1]}"
    - "{classes[2]}"
    - "{classes[3]}"
    - "{classes[4]}"
  solution:
    - "There are {n} heights, so the median is the {ordinal(p)}."
    - "The running totals are {f[1]}, {f[1] + f[2]}, {n - f[4]} and {n}."
    - "The {ordinal(p)} is in {classes[row]}"
  hints:
    - "How many heights are there?"
    - "Find the position of the middle one."
    - "Keep a running total of the frequencies until it reaches {p}."
  wrong:
    - answer: "{classes[top]}"
      misconception: mode-for-median
      feedback: "That class has the highest frequency, so it is the modal class."
  diagram:
    - { shape: table, labels: ["Height (cm)|Frequency", "{classes[1]}|{f[1]}", "{classes[2]}|{f[2]}", "{classes[3]}|{f[3]}", "{classes[4]}|{f[4]}"] }

- id: median-missing-in-ordered-list
  skills: [reverse-median]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 9 }
    gap: { from: 2, to: 6 }
    half: { from: 2, to: 5 }
    extra: { from: 2, to: 8 }
  let:
    b: a + gap
    x: b + 2 * half
  question: "The numbers {a}, {b}, x, {x + extra} are in increasing order. Their median is {b + half}. Find x."
  key: "{x}"
  solution:
    - "The middle two total 2 × {b + half} = {2 * b + 2 * half}"
    - "{2 * b + 2 * half} − {b} = {x}"
  hints:
    - "Which two numbers are in the middle?"
    - "The median is halfway between the middle two."
    - "Go as far above {b + half} as {b} is below it."
  wrong:
    - answer: "{b + half}"
      misconception: missing-value-as-median
      feedback: "The median is halfway between {b} and x."

- id: mode-after-table-grows
  skills: [mode-from-frequencies]
  difficulty: 0.55
  draw:
    f: { from: 4, to: 20, count: 3 }
    start: { from: 4, to: 8 }
  require:
    - f[1] > f[2]
    - f[2] > f[3]
  question: "A shop has sold {f[1]} pairs of boots in size {start}, {f[2]} in size {start + 1} and {f[3]} in size {start + 2}. What is the fewest extra pairs in size {start + 2} that would make it the only mode?"
  key: "{f[1] - f[3] + 1}"
  solution:
    - "Its frequency must beat {f[1]}, so it must reach {f[1] + 1}."
    - "{f[1] + 1} − {f[3]} = {f[1] - f[3] + 1}"
  hints:
    - "Which size is the mode now?"
    - "A single mode has a higher frequency than every other value."
    - "A tie is not enough. How many more sales would beat {f[1]}?"
  wrong:
    - answer: "{f[1] - f[3]}"
      misconception: tied-modes-reduced-to-one
      feedback: "That makes a tie, so there would be two modes."
    - answer: "{f[1] + f[2] - f[3] + 1}"
      misconception: mode-as-majority
      feedback: "It only has to beat each other size, not both together."

- id: mode-missing-value
  skills: [reverse-mode]
  difficulty: 0.25
  draw:
    xs: { from: 2, to: 20, count: 3 }
  let:
    v: sort(xs)
  require:
    - length(distinct(xs)) == 3
  question: "The six numbers {xs[1]}, {v[2]}, {xs[2]}, x, {xs[3]} and {v[3]} have exactly one mode. It is less than {v[3]}. Find x."
  key: "{v[2]}"
  solution:
    - "Without x, {v[2]} and {v[3]} each appear twice."
    - "x must break the tie in favour of the smaller one, so x = {v[2]}"
  hints:
    - "Count how often each number appears."
    - "A single mode appears more often than any other value."
    - "Two values are tied. Which should x join?"
  wrong:
    - answer: "{v[1]}"
      misconception: mode-from-partial-data
      feedback: "Then three values would each appear twice."
    - answer: "{v[3]}"
      misconception: largest-for-mode
      feedback: "The mode has to be less than that."

- id: quartile-of-ordered-list
  skills: [find-quartiles]
  difficulty: 0.2
  draw:
    xs: { from: 2, to: 40, count: 7 }
    side:
      - { name: lower, index: 2 }
      - { name: upper, index: 6 }
  let:
    v: sort(xs)
  require:
    - length(distinct(xs)) == 7
  question: "Find the {side.name} quartile of {v}. Leave the median out of each half."
  key: "{v[side.index]}"
  solution:
    - "The median is {v[4]}."
    - "The {side.name} half is {v[side.index - 1]}, {v[side.index]}, {v[side.index + 1]}."
    - "Its middle value is {v[side.index]}"
  hints:
    - "Find the median first."
    - "A quartile is the median of one half of the data."
    - "Take the middle of the three values in the {side.name} half."
  wrong:
    - answer: "{side.index}"
      misconception: median-position-as-value
      feedback: "That is its position in the list. Give the value there."
    - answer: "{v[4]}"
      type: incomplete
      feedback: "That is the median. Now split the {side.name} half."

- id: interquartile-range-of-list
  skills: [find-quartiles]
  difficulty: 0.42
  draw:
    xs: { from: 5, to: 50, count: 8 }
  let:
    v: sort(xs)
    lower: (v[2] + v[3]) / 2
    upper: (v[6] + v[7]) / 2
  require:
    - length(distinct(xs)) == 8
  question: "Eight students score {xs}. Find the interquartile range, taking each quartile as the median of one half of the data."
  key: "{upper - lower}"
  solution:
    - "In order: {v}"
    - "Lower quartile: ({v[2]} + {v[3]}) ÷ 2 = {lower}"
    - "Upper quartile: ({v[6]} + {v[7]}) ÷ 2 = {upper}"
    - "{upper} − {lower} = {upper - lower}"
  hints:
    - "Put the scores in order."
    - "The interquartile range is the upper quartile minus the lower quartile."
    - "The lower quartile is halfway between {v[2]} and {v[3]}. Find the upper one in the same way."
  wrong:
    - answer: "{v[8] - v[1]}"
      misconception: range-for-interquartile-range
      feedback: "That uses the extremes instead of the quartiles."
    - answer: "{abs(xs[6] + xs[7] - xs[2] - xs[3]) / 2}"
      misconception: quartiles-unordered
      feedback: "Order the scores before you split them."

- id: outlier-boundary
  skills: [find-quartiles]
  difficulty: 0.58
  draw:
    lower: { from: 30, to: 60 }
    spread: { from: 4, to: 16, step: 2 }
    extra: { from: 2, to: 12 }
  let:
    upper: lower + spread
    low: lower - extra
    high: upper + 2 * spread + extra
  question: "Some data have minimum {low}, lower quartile {lower}, upper quartile {upper} and maximum {high}. A high outlier is more than 1.5 interquartile ranges above the upper quartile. What is the greatest value that would not be an outlier?"
  key: "{upper + 1.5 * spread}"
  solution:
    - "Interquartile range: {upper} − {lower} = {spread}"
    - "{upper} + 1.5 × {spread} = {upper + 1.5 * spread}"
  hints:
    - "Which two of the values do you need?"
    - "The interquartile range is the difference between the quartiles."
    - "Add 1.5 × {spread} to the upper quartile."
  wrong:
    - answer: "{upper + 1.5 * (high - low)}"
      misconception: range-for-interquartile-range
      feedback: "Use the gap between the quartiles, not between the extremes."
    - answer: "{1.5 * spread}"
      type: incomplete
      feedback: "That is how far above the upper quartile the boundary is."

- id: compare-consistency
  skills: [compare-data-sets]
  difficulty: 0.2
  draw:
    a: person
    b: person
    m: { from: 20, to: 40, count: 2 }
    r: { from: 4, to: 18, count: 2 }
  let:
    steady: "r[1] < r[2] ? a : b"
    other: "r[1] < r[2] ? b : a"
  require:
    - abs(r[1] - r[2]) > 3
  question: "{a}'s scores have a mean of {m[1]} and a range of {r[1]}. {b}'s have a mean of {m[2]} and a range of {r[2]}. Going by these figures, whose scores are more consistent?"
  key: "{steady}"
  choices:
    - "{a}"
    - "{b}"
    - "They are equally consistent"
  solution:
    - "Consistency is shown by the spread, and {min(r)} is the smaller range."
    - "That range belongs to {steady}"
  hints:
    - "Which statistic measures spread?"
    - "Consistent scores are close together."
    - "Compare the two ranges."
  wrong:
    - answer: "{other}"
      misconception: larger-spread-as-consistent
      feedback: "A larger range means that the scores vary more."

- id: compare-two-box-plots
  skills: [compare-data-sets, read-box-plots]
  difficulty: 0.45
  draw:
    m: { from: 30, to: 60, step: 5, count: 2 }
    h: [[5, 10], [10, 5], [5, 15], [15, 5]]
  let:
    level: "m[1] > m[2] ? \"higher\" : \"lower\""
    otherLevel: "m[1] > m[2] ? \"lower\" : \"higher\""
    steady: "h[1] < h[2] ? \"more\" : \"less\""
    otherSteady: "h[1] < h[2] ? \"less\" : \"more\""
  require:
    - m[1] != m[2]
  question: "Class A's marks have median {m[1]} and quartiles {m[1] - h[1]} and {m[1] + h[1]}. Class B's have median {m[2]} and quartiles {m[2] - h[2]} and {m[2] + h[2]}. How do class A's marks compare with class B's?"
  key: "Typically {level}, and {steady} consistent"
  choices:
    - "Typically higher, and more consistent"
    - "Typically higher, and less consistent"
    - "Typically lower, and more consistent"
    - "Typically lower, and less consistent"
  solution:
    - "The medians are {m[1]} for A and {m[2]} for B."
    - "The interquartile ranges are {2 * h[1]} for A and {2 * h[2]} for B."
    - "Typically {level}, and {steady} consistent"
  hints:
    - "Compare an average and a spread."
    - "The median shows a typical mark, and the interquartile range shows the spread."
    - "Subtract each class's quartiles. Which gap is smaller?"
  wrong:
    - answer: "Typically {level}, and {otherSteady} consistent"
      misconception: larger-spread-as-consistent
      feedback: "The class with the smaller interquartile range varies less."
    - answer: "Typically {otherLevel}, and {steady} consistent"
      misconception: spread-as-typical-value
      feedback: "Use the medians to compare typical marks."
  diagram:
    - { shape: box-plot, size: "[m[1] - h[1] - 10, m[1] - h[1], m[1], m[1] + h[1], m[1] + h[1] + 15, m[2] - h[2] - 10, m[2] - h[2], m[2], m[2] + h[2], m[2] + h[2] + 10]", labels: [Class A, Class B] }

- id: choose-average-with-outlier
  skills: [compare-data-sets]
  difficulty: 0.35
  draw:
    xs: { from: 18, to: 32, count: 5 }
    big: { from: 150, to: 400, step: 10 }
  require:
    - length(distinct(xs)) == 5
  question: "The six people at a firm earn £{xs[1]},000, £{xs[2]},000, £{xs[3]},000, £{xs[4]},000, £{xs[5]},000 and £{big},000 a year. Which statistic best describes typical pay there?"
  key: "The median"
  choices:
    - "The mean"
    - "The median"
    - "The range"
    - "The maximum"
  solution:
    - "The outlier, £{big},000, pulls the mean above the other five values."
    - "The average that it hardly affects: The median"
  hints:
    - "Is any value very different from the rest?"
    - "An outlier changes any statistic that uses its size."
    - "Which statistic stays among the five similar values?"
  wrong:
    - answer: "The mean"
      misconception: ignores-outlier-effect
      feedback: "One very large value pulls that above what everyone else earns."
    - answer: "The range"
      misconception: spread-as-typical-value
      feedback: "That measures spread, not a typical value."

- id: mean-gap-in-deviations
  skills: [compare-data-sets, find-mean-absolute-deviation]
  difficulty: 0.55
  draw:
    m: { from: 140, to: 165 }
    mad: [2, 4, 6]
    k: [1.5, 2.5, 3, 3.5]
  question: "A gymnastics squad has a mean height of {m} cm, and a basketball squad has a mean height of {m + k * mad} cm. Each has a mean absolute deviation of {mad} cm. The difference between the means is how many times the mean absolute deviation?"
  key: "{k}"
  solution:
    - "Difference: {m + k * mad} − {m} = {k * mad}"
    - "{k * mad} ÷ {mad} = {k}"
  hints:
    - "How far apart are the means?"
    - "A gap between averages matters more when it is large compared with the spread."
    - "Divide the gap by {mad}."
  wrong:
    - answer: "{k * mad}"
      misconception: gap-judged-without-spread
      feedback: "That is the gap in centimetres. Compare it with the spread."

- id: mad-from-distances
  skills: [find-mean-absolute-deviation]
  difficulty: 0.2
  draw:
    m: { from: 10, to: 30 }
    a: { from: 1, to: 7 }
    b: { from: 1, to: 7 }
  require:
    - a != b
  question: "The numbers {m - a}, {m + b}, {m - b} and {m + a} have a mean of {m}. Find their mean absolute deviation."
  key: "{(a + b) / 2}"
  solution:
    - "The distances from {m} are {a}, {b}, {b} and {a}."
    - "{2 * (a + b)} ÷ 4 = {(a + b) / 2}"
  hints:
    - "How far is each number from the mean?"
    - "Distances are positive, whichever side they are on."
    - "Add the four distances, and find their mean."
  wrong:
    - answer: "0"
      misconception: signed-deviations
      feedback: "Distances below the mean count as positive too."
    - answer: "{2 * (a + b)}"
      type: incomplete
      feedback: "That is the total distance. Find the mean distance."

- id: mad-of-list
  skills: [find-mean-absolute-deviation]
  difficulty: 0.42
  draw:
    xs: { from: 2, to: 24, count: 5 }
    who: person
  let:
    m: mean(xs)
    ds: "[abs(xs[1] - m), abs(xs[2] - m), abs(xs[3] - m), abs(xs[4] - m), abs(xs[5] - m)]"
  require:
    - isWhole(m)
    - sum(ds) > 5
  question: "{who} reads {xs} pages on five days. Find the exact mean absolute deviation."
  key: "{mean(ds)}"
  solution:
    - "Mean: {sum(xs)} ÷ 5 = {m}"
    - "The distances from it are {ds}."
    - "{sum(ds)} ÷ 5 = {mean(ds)}"
  hints:
    - "Start with the mean."
    - "Find how far each value is from the mean, ignoring signs."
    - "Average the five distances from {m}."
  wrong:
    - answer: "0"
      misconception: signed-deviations
      feedback: "Make each distance positive before adding."
    - answer: "{m}"
      type: incomplete
      feedback: "That is the mean. Now find the average distance from it."

- id: mad-reversed
  skills: [find-mean-absolute-deviation]
  difficulty: 0.62
  draw:
    m: { from: 20, to: 50 }
    a: { from: 1, to: 6 }
    gap: { from: 2, to: 8, step: 2 }
  let:
    b: a + gap
  question: "Four numbers have a mean of {m} and a mean absolute deviation of {(a + b) / 2}. The middle two are {m - a} and {m + a}. What is the largest number?"
  key: "{m + b}"
  solution:
    - "The four distances total 4 × {(a + b) / 2} = {2 * (a + b)}"
    - "The outer two balance, so each is ({2 * (a + b)} − {2 * a}) ÷ 2 = {b}"
    - "{m} + {b} = {m + b}"
  hints:
    - "What do the four distances from the mean add up to?"
    - "The distances above the mean balance the distances below it."
    - "Take the two known distances from {2 * (a + b)}, and share what is left equally."
  wrong:
    - answer: "{m + (a + b) / 2}"
      misconception: mean-as-total
      feedback: "The deviation given is the average of all four distances, not the largest."
