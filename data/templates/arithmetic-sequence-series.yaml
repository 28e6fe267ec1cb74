- id: arithmetic-missing-term
  concepts: [arithmetic-sequence-series]
  skills: [common-difference]
  difficulty: 0.15
  draw:
    a: { from: 2, to: 40 }
    d: { from: 3, to: 12 }
  question: "The numbers {a}, □, □, {a + 3 * d} form an arithmetic sequence. What is the common difference?"
  key: "{d}"
  solution:
    - "The whole rise is {a + 3 * d} − {a} = {3 * d}"
    - "It takes three equal steps: {3 * d} ÷ 3 = {d}"
  hints:
    - "How many steps lead from the first number to the last?"
    - "Every step in an arithmetic sequence is the same size."
    - "Share the rise of {3 * d} equally between the steps."
  wrong:
    - answer: "{3 * d / 4}"
      misconception: terms-as-steps
      feedback: "There are four terms, but fewer steps between them."
    - answer: "{3 * d / 2}"
      misconception: terms-as-steps
      feedback: "There are two boxes, but more steps than that."

- id: arithmetic-later-term
  concepts: [arithmetic-sequence-series]
  skills: [use-nth-term, common-difference]
  difficulty: 0.18
  draw:
    a: { from: 2, to: 20 }
    d: { from: 3, to: 9 }
    n: { from: 8, to: 20 }
  require:
    - a != d
  question: "An arithmetic sequence starts {a}, {a + d}, {a + 2 * d}, {a + 3 * d}, … What is the {ordinal(n)} term?"
  key: "{a + (n - 1) * d}"
  solution:
    - "The common difference is {a + d} − {a} = {d}"
    - "The {ordinal(n)} term is {n - 1} steps after the first"
    - "{a} + {n - 1} × {d} = {a + (n - 1) * d}"
  hints:
    - "How much does it go up each time?"
    - "Start at the first term and add the difference once for each step."
    - "You need {n - 1} steps of {d}."
  wrong:
    - answer: "{a + n * d}"
      misconception: terms-as-steps
      feedback: "That is one step too far. The first term needs no steps."
    - answer: "{n * d}"
      misconception: sequence-as-proportional
      feedback: "That would work only if the sequence started at {d}."

- id: arithmetic-nth-term-rule
  concepts: [arithmetic-sequence-series]
  skills: [arithmetic-nth-term]
  difficulty: 0.34
  draw:
    a: { from: 2, to: 30 }
    d: { from: -7, to: 9 }
  require:
    - abs(d) > 1
    - a != d
  question: "Find an expression for the nth term of the arithmetic sequence {a}, {a + d}, {a + 2 * d}, {a + 3 * d}, …"
  key: "{poly([d, a - d], \"n\")}"
  solution:
    - "The common difference is {d}, so the rule starts with {d}n"
    - "The term before the first would be {a} − {bracket(d)} = {a - d}"
    - "The nth term is {poly([d, a - d], \"n\")}"
  hints:
    - "Find the common difference."
    - "The rule is the difference times n, plus a constant."
    - "Compare {d}n with the sequence when n is one. What must be added?"
  wrong:
    - answer: "{poly([d, a], \"n\")}"
      misconception: first-term-as-constant
      feedback: "Test it with n = 1: it gives the second term."
    - answer: "{d} × n"
      misconception: sequence-as-proportional
      feedback: "That has the right step, but test it with n = 1: it needs a constant too."

- id: arithmetic-total-seats
  concepts: [arithmetic-sequence-series]
  skills: [arithmetic-series]
  difficulty: 0.48
  draw:
    a: { from: 12, to: 30 }
    d: { from: 2, to: 5 }
    n: { from: 10, to: 25 }
    place: [theatre, lecture hall, stadium stand, concert hall]
  let:
    last: a + (n - 1) * d
    total: n * (a + last) / 2
  question: "A {place} has {n} rows. The first row has {a} seats, and each row has {d} more seats than the one before. How many seats are there altogether?"
  key: "{total} seats"
  solution:
    - "Last row: {a} + {n - 1} × {d} = {last}"
    - "Total: {n} × ({a} + {last}) ÷ 2 = {total} seats"
  hints:
    - "How many seats are in the last row?"
    - "The sum is the number of terms times the mean of the first and last."
    - "The rows run from {a} seats to {last} seats."
  wrong:
    - answer: "{last}"
      misconception: term-as-sum
      feedback: "That is the last row alone."
    - answer: "{2 * total}"
      misconception: series-not-halved
      feedback: "Pairing the first row with the last counts every row twice, unless you halve."
    - answer: "{n * (a + last + d) / 2}"
      misconception: terms-as-steps
      feedback: "The last row is {n - 1} steps after the first, not {n}."

- id: arithmetic-from-two-terms
  concepts: [arithmetic-sequence-series]
  skills: [arithmetic-series, common-difference]
  topics: [theme:simultaneous-equations]
  difficulty: 0.62
  draw:
    a: { from: -10, to: 20 }
    d: { from: 2, to: 9 }
    p: { from: 3, to: 7 }
    gap: { from: 3, to: 8 }
    n: [15, 20, 25, 30, 40]
  let:
    q: p + gap
    first: a + (p - 1) * d
    second: a + (q - 1) * d
    last: a + (n - 1) * d
    total: n * (a + last) / 2
  question: "The {ordinal(p)} term of an arithmetic sequence is {first} and the {ordinal(q)} term is {second}. Find the sum of the first {n} terms."
  key: "{total}"
  solution:
    - "With first term a and difference d: a + {p - 1}d = {first} and a + {q - 1}d = {second}"
    - "Subtract: {gap}d = {gap * d}, so d = {d}"
    - "First term: {first} − {p - 1} × {d} = {a}"
    - "Last term: {a} + {n - 1} × {d} = {last}"
    - "Sum: {n} × ({a} + {last}) ÷ 2 = {total}"
  hints:
    - "Find the common difference and the first term."
    - "Each given term is a + (n − 1)d, which makes two equations."
    - "The sequence rises by {gap * d} in {gap} steps."
  wrong:
    - answer: "{last}"
      misconception: term-as-sum
      feedback: "That is the {ordinal(n)} term, not the sum."
    - answer: "{total - n * d}"
      misconception: terms-as-steps
      feedback: "The first term is {p - 1} steps before the {ordinal(p)}, not {p}."

- id: arithmetic-sum-by-remainder
  concepts: [arithmetic-sequence-series, modular-arithmetic]
  skills: [arithmetic-series, find-remainders]
  difficulty: 0.66
  draw:
    d: { from: 4, to: 9 }
    r: { from: 1, to: 8 }
    top: { from: 100, to: 300, step: 50 }
  let:
    n: floor((top - 1 - r) / d) + 1
    last: r + (n - 1) * d
    total: n * (r + last) / 2
  require:
    - r < d
  question: "Find the sum of all the positive whole numbers below {top} that leave a remainder of {r} when divided by {d}."
  key: "{total}"
  solution:
    - "The numbers are {r}, {r + d}, {r + 2 * d}, …, {last}"
    - "How many: ({last} − {r}) ÷ {d} + 1 = {n}"
    - "Sum: {n} × ({r} + {last}) ÷ 2 = {total}"
  hints:
    - "List the first few. What is the very smallest?"
    - "They form an arithmetic sequence, so you need the first, the last and how many there are."
    - "They run from {r} to {last} in steps of {d}."
  wrong:
    - answer: "{(n - 1) * (r + last) / 2}"
      misconception: terms-as-steps
      feedback: "You counted the steps. There is one more term than that."
    - answer: "{total - r}"
      type: careless
      feedback: "{r} itself leaves a remainder of {r} when divided by {d}."
