- id: squares-sum-of-two
  concepts: [sum-of-squares]
  skills: [add-square-numbers]
  difficulty: 0.1
  draw:
    a: { from: 3, to: 15 }
    b: { from: 2, to: 12 }
  require:
    - a != b
  question: "Work out {a}² + {b}²."
  key: "{a ^ 2 + b ^ 2}"
  solution:
    - "{a}² = {a ^ 2}"
    - "{b}² = {b ^ 2}"
    - "{a ^ 2} + {b ^ 2} = {a ^ 2 + b ^ 2}"
  hints:
    - "Powers come before adding."
    - "To square a number, multiply it by itself."
    - "{a} × {a} = {a ^ 2}. Square the other number, then add."
  wrong:
    - answer: "{(a + b) ^ 2}"
      misconception: squares-the-sum
      feedback: "You added first. Square each number before adding."
    - answer: "{2 * a + 2 * b}"
      misconception: doubles-for-squaring
      feedback: "Squaring means multiplying a number by itself, not doubling it."

- id: squares-sum-with-negatives
  concepts: [sum-of-squares]
  skills: [add-square-numbers]
  topics: [theme:indices]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 9 }
    b: { from: -9, to: -2 }
    c: { from: 1, to: 6 }
  let:
    total: a ^ 2 + b ^ 2 + c ^ 2
  require:
    - total - 2 * b ^ 2 != (a + b + c) ^ 2
  question: "Find the sum of the squares of {a}, {b} and {c}."
  key: "{total}"
  solution:
    - "A negative number has a positive square: ({b})² = {b ^ 2}"
    - "{a ^ 2} + {b ^ 2} + {c ^ 2} = {total}"
  hints:
    - "Square each number separately."
    - "A negative times a negative is positive."
    - "Work out {a} × {a}, ({b}) × ({b}) and {c} × {c}, then add."
  wrong:
    - answer: "{total - 2 * b ^ 2}"
      misconception: negative-square
      feedback: "The square of {b} is positive."
    - answer: "{(a + b + c) ^ 2}"
      misconception: squares-the-sum
      feedback: "That is the square of the sum. Square first, then add."

- id: squares-sum-from-difference-and-product
  concepts: [sum-of-squares]
  skills: [sum-of-squares-identities]
  difficulty: 0.48
  draw:
    b: { from: 2, to: 14 }
    d: { from: 2, to: 9 }
  let:
    a: b + d
  question: "Two numbers differ by {d}, and their product is {a * b}. What is the sum of their squares?"
  key: "{a ^ 2 + b ^ 2}"
  solution:
    - "(a − b)² = a² − 2ab + b², so add 2ab to the square of the difference"
    - "{d}² + 2 × {a * b} = {a ^ 2 + b ^ 2}"
  hints:
    - "You do not need the numbers themselves."
    - "Expand (a − b)² and see how it differs from a² + b²."
    - "a² + b² − 2 × {a * b} = {d ^ 2}."
  wrong:
    - answer: "{d ^ 2 + a * b}"
      misconception: cross-term
      feedback: "The expansion contains twice the product."
    - answer: "{(a + b) ^ 2}"
      misconception: squares-the-sum
      feedback: "That is the square of their sum."

- id: squares-sum-of-a-run
  concepts: [sum-of-squares]
  skills: [add-square-numbers]
  difficulty: 0.55
  draw:
    m: { from: 4, to: 15 }
    extra: { from: 8, to: 20 }
  let:
    n: m + extra
    whole: n * (n + 1) * (2 * n + 1) / 6
    start: (m - 1) * m * (2 * m - 1) / 6
  question: "The first n square numbers add up to n(n + 1)(2n + 1) ÷ 6. Work out {m}² + {m + 1}² + … + {n}²."
  key: "{whole - start}"
  solution:
    - "Squares up to {n}²: {n} × {n + 1} × {2 * n + 1} ÷ 6 = {whole}"
    - "Squares up to {m - 1}²: {m - 1} × {m} × {2 * m - 1} ÷ 6 = {start}"
    - "{whole} − {start} = {whole - start}"
  hints:
    - "The formula starts from the first square, but this sum does not."
    - "Find the whole sum, then remove the squares that are not wanted."
    - "Use the formula with n = {n} and with n = {m - 1}."
  wrong:
    - answer: "{whole - start - m ^ 2}"
      misconception: removes-wrong-squares
      feedback: "You removed {m}² too, but it belongs in the sum."
    - answer: "{whole}"
      type: incomplete
      feedback: "That includes the squares before {m}²."

- id: squares-sum-of-consecutive
  concepts: [sum-of-squares]
  skills: [add-square-numbers, form-quadratic-equations]
  difficulty: 0.62
  draw:
    m: { from: 6, to: 40 }
    kind:
      - { word: whole numbers, d: 1 }
      - { word: even numbers, d: 2 }
      - { word: odd numbers, d: 2 }
      - { word: multiples of 3, d: 3 }
  let:
    d: kind.d
    total: 3 * m ^ 2 + 2 * d ^ 2
  require:
    - "d != 2 or (kind.word == \"even numbers\") == (mod(m, 2) == 0)"
    - "d != 3 or mod(m, 3) == 0"
  question: "The squares of three consecutive positive {kind.word} add up to {total}. What is the largest of the three numbers?"
  key: "{m + d}"
  solution:
    - "Call the numbers n − {d}, n and n + {d}"
    - "The middle terms of their squares cancel, leaving 3n² + {2 * d ^ 2} = {total}"
    - "n² = {m ^ 2}, so n = {m}"
    - "The largest is {m} + {d} = {m + d}"
  hints:
    - "Call the middle number n."
    - "Expand each square and add. The terms in n cancel."
    - "Solve 3n² + {2 * d ^ 2} = {total}."
  wrong:
    - answer: "{m}"
      type: incomplete
      feedback: "That is the middle number."
    - answer: "{round(sqrt(total) / 3 + d, 2)}"
      misconception: squares-the-sum
      feedback: "The square root of the total is not the sum of the numbers."

- id: squares-sum-of-three
  concepts: [sum-of-squares, square-of-the-sum]
  skills: [sum-of-squares-identities]
  difficulty: 0.64
  draw:
    a: { from: 1, to: 9 }
    b: { from: 2, to: 10 }
    c: { from: 3, to: 12 }
  let:
    squares: a ^ 2 + b ^ 2 + c ^ 2
    pairs: a * b + b * c + c * a
  question: "Three positive numbers satisfy a² + b² + c² = {squares} and ab + bc + ca = {pairs}. Find a + b + c."
  key: "{a + b + c}"
  solution:
    - "(a + b + c)² = a² + b² + c² + 2(ab + bc + ca)"
    - "{squares} + 2 × {pairs} = {(a + b + c) ^ 2}"
    - "The sum is positive, so it is √{(a + b + c) ^ 2} = {a + b + c}"
  hints:
    - "Try squaring the expression you want."
    - "The square of a sum is the sum of the squares plus twice each product of a pair."
    - "The square of the sum is {squares} + 2 × {pairs}."
  wrong:
    - answer: "{round(sqrt(squares + pairs), 2)}"
      misconception: middle-term-not-doubled
      missing: square-of-the-sum
      feedback: "Each product of a pair appears twice in the expansion."
    - answer: "{round(sqrt(squares), 2)}"
      misconception: squares-the-sum
      feedback: "The sum of the squares is not the square of the sum."
    - answer: "{(a + b + c) ^ 2}"
      type: incomplete
      feedback: "That is the square of the sum."
