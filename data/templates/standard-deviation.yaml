- id: deviation-from-variance
  concepts: [standard-deviation]
  skills: [find-standard-deviation]
  difficulty: 0.15
  draw:
    s: { from: 3, to: 15 }
    m: { from: 60, to: 180, step: 5 }
    things: [apples, potatoes, onions, pears, bread rolls]
  question: "The masses of some {things} have a mean of {m} g and a variance of {s ^ 2} g². What is the standard deviation?"
  key: "{s} g"
  solution:
    - "The standard deviation is the square root of the variance"
    - "√{s ^ 2} = {s} g"
  hints:
    - "Only one of the two figures is needed."
    - "The variance is the square of the standard deviation."
    - "Which positive number squares to give {s ^ 2}?"
  wrong:
    - answer: "{s ^ 2}"
      misconception: variance-as-deviation
      feedback: "That is the variance, which is in squared units."
    - answer: "{s ^ 4}"
      misconception: variance-as-deviation
      feedback: "You squared the variance. It is the square of the standard deviation already."

- id: deviation-step-from-mean
  concepts: [standard-deviation]
  skills: [interpret-standard-deviation]
  difficulty: 0.16
  draw:
    m: { from: 40, to: 90 }
    s: { from: 3, to: 12 }
    k: { from: 2, to: 3 }
    way: [{ word: above, sign: 1, op: "+" }, { word: below, sign: -1, op: "−" }]
    subject: [history, biology, music, geography]
  let:
    value: m + way.sign * k * s
  require:
    - value <= 100
  question: "Marks in a {subject} exam have a mean of {m} and a standard deviation of {s}. What mark is exactly {k} standard deviations {way.word} the mean?"
  key: "{value}"
  solution:
    - "The distance from the mean is {k} × {s} = {k * s}"
    - "{m} {way.op} {k * s} = {value}"
  hints:
    - "Start at the mean."
    - "Each standard deviation is one step of the same size."
    - "Take {k} steps of {s} marks {way.word} {m}."
  wrong:
    - answer: "{m + way.sign * s}"
      misconception: wrong-deviation-count
      feedback: "That is only one standard deviation from the mean."
    - answer: "{m - way.sign * k * s}"
      type: misread
      feedback: "The mark should be {way.word} the mean."

- id: deviation-of-a-list
  concepts: [standard-deviation]
  skills: [find-standard-deviation]
  difficulty: 0.48
  draw:
    xs: { from: 1, to: 18, count: 5 }
  let:
    m: mean(xs)
    squares: "[(xs[1] - m) ^ 2, (xs[2] - m) ^ 2, (xs[3] - m) ^ 2, (xs[4] - m) ^ 2, (xs[5] - m) ^ 2]"
    v: sum(squares) / 5
  require:
    - isWhole(m)
    - v > 2
  question: "Find the population standard deviation (dividing by n) of {xs}. Give your answer to 2 decimal places."
  key: "{fixed(sqrt(v), 2)}"
  solution:
    - "Mean: {sum(xs)} ÷ 5 = {m}"
    - "Squared distances from the mean: {join(squares, \" + \")} = {sum(squares)}"
    - "Variance: {sum(squares)} ÷ 5 = {v}"
    - "Standard deviation: √{v} ≈ {fixed(sqrt(v), 2)}"
  hints:
    - "Find the mean first."
    - "Square each distance from the mean, average the squares, then take the square root."
    - "The mean is {m}, so the first squared distance is {squares[1]}."
  wrong:
    - answer: "{v}"
      misconception: variance-as-deviation
      feedback: "That is the variance. One step remains."
    - answer: "{(abs(xs[1] - m) + abs(xs[2] - m) + abs(xs[3] - m) + abs(xs[4] - m) + abs(xs[5] - m)) / 5}"
      misconception: distances-not-squared
      feedback: "That is the mean distance. The distances need squaring before you average them."
    - answer: "{fixed(sqrt(sum(squares) / 4), 2)}"
      type: misread
      feedback: "That is the sample standard deviation. Here you are asked to divide by n."

- id: deviation-after-rescaling
  concepts: [standard-deviation]
  skills: [interpret-standard-deviation]
  difficulty: 0.5
  draw:
    m: { from: 15, to: 40 }
    s: { from: 3, to: 9 }
    a: [1.5, 2, 2.5, 3]
    b: { from: 4, to: 20 }
  question: "Some scores have a mean of {m} and a standard deviation of {s}. Each score is multiplied by {a}, and then {b} is added. What is the new standard deviation?"
  key: "{a * s}"
  solution:
    - "Multiplying stretches every gap, but adding {b} moves all the scores together and changes no gap"
    - "New standard deviation: {a} × {s} = {a * s}"
  hints:
    - "Think what each step does to the gaps between scores."
    - "Scaling the data scales the spread. Shifting the data does not affect it."
    - "Try it on two scores that are {s} apart. How far apart are they after each step?"
  wrong:
    - answer: "{a * s + b}"
      misconception: shift-changes-spread
      feedback: "Adding {b} to every score does not spread them out."
    - answer: "{a ^ 2 * s}"
      misconception: variance-as-deviation
      feedback: "The variance is multiplied by the square of the scale factor, but the standard deviation is not."

- id: deviation-from-totals
  concepts: [standard-deviation]
  skills: [find-standard-deviation]
  difficulty: 0.62
  draw:
    n: [8, 10, 12, 15, 20, 25]
    m: { from: 5, to: 20 }
    s: { from: 2, to: 7 }
  let:
    squares: n * (s ^ 2 + m ^ 2)
  question: "For {n} values, Σx = {n * m} and Σx² = {squares}. Find the population standard deviation (dividing by n)."
  key: "{s}"
  solution:
    - "Mean: {n * m} ÷ {n} = {m}"
    - "Mean of the squares: {squares} ÷ {n} = {squares / n}"
    - "Variance: {squares / n} − {m}² = {s ^ 2}"
    - "Standard deviation: √{s ^ 2} = {s}"
  hints:
    - "Turn both totals into means."
    - "Variance is the mean of the squares minus the square of the mean."
    - "The mean is {m} and the mean of the squares is {squares / n}."
  wrong:
    - answer: "{s ^ 2}"
      misconception: variance-as-deviation
      feedback: "That is the variance. Take its square root."
    - answer: "{round(sqrt(squares / n), 2)}"
      misconception: spread-from-zero
      feedback: "You measured from zero. Subtract the square of the mean before taking the root."

- id: deviation-find-mean-from-two-values
  concepts: [standard-deviation, arithmetic-mean]
  skills: [interpret-standard-deviation]
  topics: [theme:simultaneous-equations]
  difficulty: 0.58
  draw:
    m: { from: 45, to: 70 }
    s: { from: 3, to: 9 }
    low: { from: 1, to: 3 }
    high: { from: 1, to: 3 }
    who: person
    other: person
  require:
    - low != high
  question: "In a test, {who}'s mark of {m - low * s} is {count(low, \"standard deviation\")} below the mean, and {other}'s mark of {m + high * s} is {count(high, \"standard deviation\")} above it. What is the mean mark?"
  key: "{m}"
  solution:
    - "With mean m and standard deviation s: m − {poly([low, 0], \"s\")} = {m - low * s} and m + {poly([high, 0], \"s\")} = {m + high * s}"
    - "Subtract: {low + high}s = {(low + high) * s}, so s = {s}"
    - "Mean: {m - low * s} + {low} × {s} = {m}"
  hints:
    - "Put both marks and the mean on a number line."
    - "The gap between the marks is a whole number of standard deviations."
    - "{low + high} standard deviations make {(low + high) * s} marks."
  wrong:
    - answer: "{m + (high - low) * s / 2}"
      misconception: wrong-deviation-count
      feedback: "The two marks are different distances from the mean, so it is not halfway between them."
    - answer: "{s}"
      type: incomplete
      feedback: "That is the standard deviation. Use it to step to the mean."
