- id: percentage-to-decimal
  skills: [convert-percentages]
  difficulty: 0.15
  draw:
    p: { from: 1, to: 99 }
  question: "Write {p}% as a decimal"

- id: fraction-to-percentage
  skills: [convert-percentages]
  difficulty: 0.28
  draw:
    n: { from: 1, to: 24 }
    d: [5, 20, 25, 50]
  require: [n < d, 'gcd(n, d) == 1']
  question: "Write {n}/{d} as a percentage"

- id: decimal-percentage-to-fraction
  skills: [convert-percentages]
  difficulty: 0.52
  draw:
    p: { from: 2.5, to: 97.5, step: 5 }
  question: "Write {p}% as a fraction in its simplest form"

- id: decimal-percentage-of-amount
  skills: [percentage-of-amount]
  difficulty: 0.35
  draw:
    p: [2.5, 7.5, 12.5, 17.5, 120, 135]
    a: { from: 40, to: 480, step: 40 }
  question: "Find {p}% of {a}"

- id: score-as-percentage
  skills: [express-as-proportion]
  difficulty: 0.2
  draw:
    a: { from: 3, to: 48 }
    b: [20, 25, 40, 50]
  require: [a < b]
  question: "Write {a} as a percentage of {b}"

- id: length-as-fraction-of-length
  skills: [express-as-proportion]
  difficulty: 0.4
  draw:
    a: { from: 15, to: 95, step: 5 }
    b: { from: 2, to: 5 }
  question: "Write {a} cm as a fraction of {b} m"

- id: larger-as-percentage-of-smaller
  skills: [express-as-proportion]
  difficulty: 0.52
  draw:
    b: [20, 40, 60, 80, 120]
    p: { from: 105, to: 195, step: 5 }
  require: [isWhole(b * p / 100)]
  question: "One tree is {b} cm tall, and another is {b * (p - 100) / 100} cm taller. Write the height of the taller tree as a percentage of the height of the shorter tree."
  key: "{p}%"
  solution:
    - "Taller tree: {b} + {b * (p - 100) / 100} = {b * p / 100}"
    - "{b * p / 100} ÷ {b} = {p / 100}, which is {p}%"
  hints:
    - "How tall is the taller tree?"
    - "Divide by the amount that comes after \"percentage of\"."
    - "The answer will be more than one whole."
  wrong:
    - answer: "{round(10000 / p, 1)}%"
      misconception: whole-over-part
      feedback: "Divide by the height of the shorter tree."
    - answer: "{p - 100}%"
      type: incomplete
      feedback: "That is only the extra height."

- id: increase-by-percentage
  skills: [percentage-increase-decrease]
  difficulty: 0.2
  draw:
    a: { from: 20, to: 400, step: 20 }
    p: [5, 10, 15, 20, 25, 30]
  question: "Increase {a} by {p}%"

- id: multiplier-for-decrease
  skills: [percentage-increase-decrease]
  difficulty: 0.38
  draw:
    p: { from: 1.5, to: 29.5, step: 1 }
  question: "What single decimal do you multiply by to decrease an amount by {p}%?"
  key: "{1 - p / 100}"
  solution:
    - "100 − {p} = {100 - p}, so {100 - p}% is left."
    - "{100 - p} ÷ 100 = {1 - p / 100}"
  hints:
    - "What percentage is left after the decrease?"
    - "The original amount is 100%."
    - "Write the percentage that is left as a decimal."
  wrong:
    - answer: "{p / 100}"
      misconception: change-as-new-amount
      feedback: "That finds the decrease, not what is left."
    - answer: "{1 + p / 100}"
      misconception: percentage-change-wrong-direction
      feedback: "That makes the amount larger."

- id: compare-two-pay-rises
  skills: [percentage-increase-decrease]
  difficulty: 0.55
  draw:
    a: { from: 400, to: 700, step: 20 }
    p: { from: 3, to: 9 }
    b: { from: 10, to: 14 }
  require: [a * p / 100 > b]
  question: "A weekly wage of £{a} can rise either by {p}% or by £{b}. What is the weekly wage after the larger rise?"
  key: "£{money(a + a * p / 100)}"
  solution:
    - "{p}% of {a} is {money(a * p / 100)}, which is more than {b}."
    - "{a} × {1 + p / 100} = £{money(a + a * p / 100)}"
  hints:
    - "Find the size of each rise."
    - "A percentage rise is a share of the original wage."
    - "Work out {p}% of {a}, then compare."
  wrong:
    - answer: "£{money(a * p / 100)}"
      misconception: change-as-new-amount
      feedback: "That is the rise. Add it to the wage."
    - answer: "£{a + b}"
      type: calculation
      feedback: "The other rise is larger."

- id: percentage-decrease-between-values
  skills: [percentage-change]
  difficulty: 0.25
  draw:
    a: { from: 20, to: 400, step: 20 }
    p: { from: 5, to: 45, step: 5 }
  question: "Find the percentage decrease from {a} to {a - a * p / 100}"

- id: percentage-error-of-estimate
  skills: [percentage-change]
  difficulty: 0.52
  draw:
    a: [40, 60, 80, 120, 160, 200, 240]
    p: [5, 10, 15, 20, 25]
  let:
    guess: a + a * p / 100
  question: "A student estimates that a jar holds {guess} beads. It really holds {a}. Find the percentage error of the estimate."
  key: "{p}%"
  solution:
    - "Error: {guess} − {a} = {guess - a}"
    - "{guess - a} ÷ {a} = {p / 100}, which is {p}%"
  hints:
    - "How far out is the estimate?"
    - "Compare the error with the true value."
    - "Divide the error by {a}."
  wrong:
    - answer: "{round(100 * (guess - a) / guess, 1)}%"
      misconception: divides-by-new-value
      feedback: "Divide by the true value, not the estimate."

- id: whole-from-percentage
  skills: [reverse-percentages]
  difficulty: 0.28
  draw:
    p: [5, 15, 20, 30, 40, 60, 75]
    a: { from: 20, to: 300, step: 20 }
  question: "{p}% of a number is {a * p / 100}. Find the number."

- id: value-after-rise-and-fall
  skills: [successive-percentage-changes]
  difficulty: 0.32
  draw:
    a: { from: 200, to: 900, step: 100 }
    p: [10, 20, 30, 50]
    q: [10, 20, 40]
  let:
    middle: a * (1 + p / 100)
  question: "A club has {a} members. The number rises by {p}% one year, then falls by {q}% the next. How many members are there now?"
  key: "{middle * (1 - q / 100)}"
  solution:
    - "{a} × {1 + p / 100} = {middle}"
    - "{middle} × {1 - q / 100} = {middle * (1 - q / 100)}"
  hints:
    - "Take one year at a time."
    - "The fall is a percentage of the new number."
    - "Start with {a} × {1 + p / 100}."
  wrong:
    - answer: "{a * (1 + (p - q) / 100)}"
      misconception: adds-successive-changes
      feedback: "The two percentages are of different amounts."

- id: second-change-from-overall
  skills: [successive-percentage-changes]
  difficulty: 0.68
  draw:
    p: [10, 20, 25, 40, 50]
    q: [4, 8, 10, 12, 20, 30]
  let:
    total: p + q + p * q / 100
  question: "A price rises by {p}%, and later rises again. Overall it has risen by {total}%. What was the second percentage rise?"
  key: "{q}%"
  solution:
    - "{1 + total / 100} ÷ {1 + p / 100} = {1 + q / 100}"
    - "That multiplier is a rise of {q}%"
  hints:
    - "Write the rises that you know as multipliers."
    - "The two multipliers multiply to give the overall one."
    - "Divide the overall multiplier by {1 + p / 100}."
  wrong:
    - answer: "{total - p}%"
      misconception: adds-successive-changes
      feedback: "The second rise acts on the higher price, so you cannot subtract."
