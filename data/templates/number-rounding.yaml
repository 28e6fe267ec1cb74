- id: round-to-whole-number
  skills: [round-to-nearest-multiple]
  difficulty: 0.12
  draw:
    a: { from: 2.01, to: 99.99, step: 0.01 }
  require: [not isWhole(a)]
  question: "Round {a} to the nearest whole number"

- id: round-to-hundred-or-thousand
  skills: [round-to-nearest-multiple]
  difficulty: 0.22
  draw:
    a: { from: 1051, to: 98999 }
    unit: [ten, hundred, thousand]
  require: ['mod(a, 10) > 0']
  question: "Round {a} to the nearest {unit}"

- id: largest-count-before-rounding
  skills: [round-to-nearest-multiple]
  difficulty: 0.5
  draw:
    k: { from: 12, to: 89 }
    unit: [100, 1000]
  require: ['mod(k, 10) > 0']
  question: "The number of people at a match is {grouped(k * unit)}, to the nearest {grouped(unit)}. What is the largest possible number of people?"
  key: "{k * unit + unit / 2 - 1}"
  solution:
    - "{k * unit + unit / 2} is halfway, and would round up."
    - "The largest whole number below it is {k * unit + unit / 2 - 1}"
  hints:
    - "Which numbers round down to {grouped(k * unit)}?"
    - "Exactly halfway rounds up."
    - "Find the halfway point between {grouped(k * unit)} and {grouped((k + 1) * unit)}."
  wrong:
    - answer: "{(k + 1) * unit - 1}"
      misconception: whole-unit-bound
      feedback: "That is nearer to {grouped((k + 1) * unit)}."
    - answer: "{k * unit + unit / 2}"
      type: careless
      feedback: "Exactly halfway would round up."

- id: round-to-one-place
  skills: [round-to-decimal-places]
  difficulty: 0.15
  draw:
    a: { from: 1.011, to: 29.999, step: 0.001 }
  require: ['not hasPlaces(a, 2)']
  question: "Round {a} to 1 decimal place"

- id: round-through-a-nine
  skills: [round-to-decimal-places]
  difficulty: 0.38
  draw:
    a: { from: 1.1, to: 19.9, step: 0.1 }
    b: { from: 5, to: 9 }
    c: { from: 1, to: 9 }
  question: "Round {a + 0.09 + b / 1000 + c / 10000} to 2 decimal places"

- id: divide-then-round
  skills: [round-to-decimal-places]
  difficulty: 0.5
  draw:
    a: { from: 11, to: 98 }
    b: [7, 13, 17, 19]
  require: ['mod(a, b) > 0']
  question: "Work out {a} ÷ {b}. Give your answer to 2 decimal places."

- id: round-to-one-figure
  skills: [round-to-significant-figures]
  difficulty: 0.18
  draw:
    a: { from: 112, to: 8999 }
  require: ['mod(a, 10) > 0']
  question: "Round {a} to 1 significant figure"

- id: round-small-number-to-figures
  skills: [round-to-significant-figures]
  difficulty: 0.38
  draw:
    a: { from: 1011, to: 9899 }
  require: ['mod(a, 10) > 0']
  question: "Round {a / 1000000} to 2 significant figures"

- id: round-past-inner-zero
  skills: [round-to-significant-figures]
  difficulty: 0.52
  draw:
    a: { from: 1, to: 9 }
    b: { from: 101, to: 989 }
  require: ['mod(b, 10) > 0']
  question: "Round {a * 10000 + b} to 3 significant figures"

- id: estimate-a-product
  skills: [estimate-by-rounding]
  difficulty: 0.2
  draw:
    a: { from: 21, to: 89 }
    b: { from: 2.1, to: 8.9, step: 0.1 }
  require: ['mod(a, 10) > 0', not isWhole(b)]
  question: "By rounding each number to 1 significant figure, estimate {a} × {b}"

- id: estimate-ticket-income
  skills: [estimate-by-rounding]
  difficulty: 0.38
  draw:
    h: { from: 2, to: 8 }
    e: { from: -24, to: 24 }
    t: { from: 2, to: 6 }
    f: [-1.05, -0.55, -0.25, 0.75, 1.25]
  require: [abs(e) > 5]
  question: "A theatre sells {100 * h + e} tickets at £{money(10 * t + f)} each. Estimate the total income by rounding each number to 1 significant figure."
  key: "£{1000 * h * t}"
  solution:
    - "The numbers round to {100 * h} and {10 * t}."
    - "{100 * h} × {10 * t} = £{1000 * h * t}"
  hints:
    - "Round before you calculate."
    - "Keep the first digit of each number, rounding it up if needed."
    - "Multiply the two rounded numbers."
  wrong:
    - answer: "£{money((100 * h + e) * (10 * t + f))}"
      misconception: calculates-instead-of-estimating
      feedback: "That is the exact income. Round each number first."

- id: estimate-with-decimal-divisor
  skills: [estimate-by-rounding]
  difficulty: 0.55
  draw:
    a: { from: 21, to: 89 }
    b: { from: 2.1, to: 8.9, step: 0.1 }
    c: [0.19, 0.21, 0.48, 0.52, 0.22, 0.51]
  require: ['mod(a, 10) > 0', not isWhole(b)]
  question: "By rounding each number to 1 significant figure, estimate ({a} × {b})/{c}"

- id: error-interval-of-decimal
  skills: [find-bounds]
  difficulty: 0.42
  draw:
    a: { from: 1.1, to: 19.9, step: 0.1 }
  require: [not isWhole(a)]
  question: "x = {a} to 1 decimal place. Write down the error interval for x."

- id: error-interval-of-truncation
  skills: [find-bounds]
  difficulty: 0.55
  draw:
    a: { from: 1.1, to: 19.9, step: 0.1 }
  require: [not isWhole(a)]
  question: "A number x is truncated to 1 decimal place. The result is {a}. Write down the error interval for x."
  key: "{a} ≤ x < {a + 0.1}"
  solution:
    - "Truncating cuts off the later digits, and never rounds up."
    - "So {a} ≤ x < {a + 0.1}"
  hints:
    - "What happens to the later digits when you truncate?"
    - "Truncating never makes a positive number larger."
    - "What is the first number that would truncate to something higher?"
  wrong:
    - answer: "{a - 0.05} ≤ x < {a + 0.05}"
      misconception: truncation-interval-as-rounding
      feedback: "That is the interval for rounding, and this number was truncated."

- id: lower-bound-of-difference
  skills: [calculate-with-bounds]
  difficulty: 0.45
  draw:
    a: { from: 40, to: 95 }
    b: { from: 11, to: 35 }
  question: "A rod is {a} cm long. A piece {b} cm long is cut off. Both lengths are to the nearest centimetre. Find the lower bound of the length that is left."
  key: "{a - b - 1} cm"
  solution:
    - "Use the shortest rod and the longest piece."
    - "{a - 0.5} − {b + 0.5} = {a - b - 1} cm"
  hints:
    - "Write the bounds of both lengths."
    - "The least is left when you start with the least and remove the most."
    - "Each length can be out by half a centimetre."
  wrong:
    - answer: "{a - b} cm"
      misconception: pairs-wrong-extremes
      feedback: "Use the upper bound of the piece that is cut off."
