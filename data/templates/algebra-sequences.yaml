- id: difference-of-decreasing-sequence
  skills: [common-difference]
  difficulty: 0.28
  draw:
    a: { from: 5, to: 30 }
    d: { from: 3, to: 9 }
  question: "Find the common difference of the arithmetic sequence {a}, {a - d}, {a - 2 * d}, {a - 3 * d}"

- id: difference-from-two-terms
  skills: [common-difference]
  difficulty: 0.5
  draw:
    a: { from: 2, to: 20 }
    d: { from: 2, to: 9 }
    p: { from: 2, to: 6 }
    g: { from: 3, to: 8 }
  question: "The {ordinal(p)} term of an arithmetic sequence is {a} and the {ordinal(p + g)} term is {a - g * d}. Find the common difference."
  key: "{-d}"
  solution:
    - "The terms are {g} steps apart, and the change is {-g * d}."
    - "{-g * d} ÷ {g} = {-d}"
  hints:
    - "How many steps lie between the two terms?"
    - "Every step changes the value by the same amount."
    - "Subtract the earlier term from the later, and share that between the steps."
  wrong:
    - answer: "{d}"
      misconception: decreasing-sequence-positive-difference
      feedback: "The terms are getting smaller."

- id: ratio-of-alternating-sequence
  skills: [common-ratio]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 9 }
    r: { from: -5, to: -2 }
  question: "Find the common ratio of the geometric sequence {a}, {a * r}, {a * r ^ 2}, {a * r ^ 3}"

- id: ratio-that-is-a-fraction
  skills: [common-ratio]
  difficulty: 0.5
  draw:
    k: { from: 1, to: 4 }
    p: { from: 1, to: 4 }
    q: { from: 2, to: 5 }
  require: [p < q, "gcd(p, q) == 1"]
  question: "Find the common ratio of the geometric sequence {k * q ^ 3}, {k * p * q ^ 2}, {k * p ^ 2 * q}, {k * p ^ 3}"

- id: second-difference-from-terms
  skills: [second-difference]
  difficulty: 0.25
  draw:
    a: { from: 1, to: 9 }
    d: { from: 1, to: 7 }
    s: { from: 2, to: 6 }
  question: "Find the second difference of the quadratic sequence {a}, {a + d}, {a + 2 * d + s}, {a + 3 * d + 3 * s}, {a + 4 * d + 6 * s}, …"
  key: "{s}"
  solution:
    - "The first differences are {d}, {d + s}, {d + 2 * s} and {d + 3 * s}."
    - "Each exceeds the one before by {s}"
  hints:
    - "Find the gaps between the terms."
    - "Second differences are the gaps between the gaps."
    - "Subtract each gap from the next."
  wrong:
    - answer: "{d + s}"
      misconception: gives-first-difference-as-second
      feedback: "That is the second of the first differences."

- id: next-term-from-second-difference
  skills: [second-difference]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 20 }
    d: { from: 3, to: 9 }
    s: { from: 2, to: 6 }
  question: "A quadratic sequence starts {a}, {a + d}, … Its second difference is {s}. Find its 4th term."
  key: "{a + 3 * d + 3 * s}"
  solution:
    - "The first differences are {d}, {d + s} and {d + 2 * s}."
    - "{a + d} + {d + s} + {d + 2 * s} = {a + 3 * d + 3 * s}"
  hints:
    - "Find the gap between the first two terms."
    - "The second difference is how much each gap grows."
    - "The next gap is {d} + {s}."
  wrong:
    - answer: "{a + d + 2 * s}"
      misconception: second-difference-as-step
      feedback: "The second difference is added to the gaps, not to the terms."

- id: coefficient-from-second-difference
  skills: [second-difference, quadratic-nth-term]
  difficulty: 0.56
  draw:
    a: { from: 2, to: 6 }
    b: { from: 1, to: 7 }
    c: { from: 1, to: 7 }
  question: "The sequence {a + b + c}, {4 * a + 2 * b + c}, {9 * a + 3 * b + c}, {16 * a + 4 * b + c}, … has nth term an² + bn + c. Find a."
  key: "{a}"
  solution:
    - "The first differences are {3 * a + b}, {5 * a + b} and {7 * a + b}, so the second difference is {2 * a}."
    - "{2 * a} ÷ 2 = {a}"
  hints:
    - "Find the first differences, then the second."
    - "The second difference of an² is twice a."
    - "The first differences start {3 * a + b}, {5 * a + b}."
  wrong:
    - answer: "{2 * a}"
      misconception: second-difference-not-halved
      feedback: "The second difference is twice the coefficient of n²."

- id: nth-term-close-to-times-table
  skills: [arithmetic-nth-term]
  difficulty: 0.18
  draw:
    d: { from: 2, to: 9 }
    c: { from: 1, to: 3 }
  question: "Find the nth term of the sequence {d + c}, {2 * d + c}, {3 * d + c}, {4 * d + c}, …"

- id: nth-term-of-decreasing-sequence
  skills: [arithmetic-nth-term]
  difficulty: 0.55
  draw:
    a: { from: 10, to: 40 }
    d: { from: 2, to: 9 }
  question: "Find the nth term of the sequence {a}, {a - d}, {a - 2 * d}, {a - 3 * d}, …"

- id: geometric-rule-from-terms
  skills: [geometric-nth-term]
  difficulty: 0.45
  draw:
    a: { from: 2, to: 9 }
    r: { from: 2, to: 5 }
  require: [a != r]
  question: "Find the nth term of the geometric sequence {a}, {a * r}, {a * r ^ 2}, {a * r ^ 3}, …"

- id: nth-term-shifted-squares
  skills: [quadratic-nth-term]
  difficulty: 0.3
  draw:
    c: { from: 2, to: 25 }
  question: "Find the nth term of the quadratic sequence {1 + c}, {4 + c}, {9 + c}, {16 + c}, {25 + c}, …"

- id: nth-term-monic-quadratic
  skills: [quadratic-nth-term]
  difficulty: 0.54
  draw:
    b: { from: 1, to: 6 }
    c: { from: 1, to: 6 }
  question: "Find the nth term of the quadratic sequence {1 + b + c}, {4 + 2 * b + c}, {9 + 3 * b + c}, {16 + 4 * b + c}, {25 + 5 * b + c}, …"

- id: nth-term-general-quadratic
  skills: [quadratic-nth-term]
  difficulty: 0.7
  draw:
    a: { from: 2, to: 4 }
    b: { from: -4, to: -1 }
    c: { from: 3, to: 8 }
  question: "Find the nth term of the quadratic sequence {a + b + c}, {4 * a + 2 * b + c}, {9 * a + 3 * b + c}, {16 * a + 4 * b + c}, {25 * a + 5 * b + c}, …"

- id: continue-increasing-sequence
  skills: [continue-sequence]
  difficulty: 0.1
  draw:
    a: { from: 1, to: 20 }
    d: { from: 3, to: 9 }
  question: "Find the next term of the sequence {a}, {a + d}, {a + 2 * d}, {a + 3 * d}, …"

- id: continue-sequence-below-zero
  skills: [continue-sequence]
  difficulty: 0.28
  draw:
    a: { from: 1, to: 6 }
    d: { from: 4, to: 9 }
  question: "Find the next two terms of the sequence {a + 3 * d}, {a + 2 * d}, {a + d}, {a}, …"

- id: continue-triangular-numbers
  skills: [continue-sequence]
  difficulty: 0.36
  draw:
    n: { from: 1, to: 22 }
  question: "{n * (n + 1) / 2}, {(n + 1) * (n + 2) / 2}, {(n + 2) * (n + 3) / 2} and {(n + 3) * (n + 4) / 2} are consecutive triangular numbers. What is the next one?"
  key: "{(n + 4) * (n + 5) / 2}"
  solution:
    - "The gaps are {n + 1}, {n + 2} and {n + 3}, so the next gap is {n + 4}."
    - "{(n + 3) * (n + 4) / 2} + {n + 4} = {(n + 4) * (n + 5) / 2}"
  hints:
    - "Find the gaps between the numbers."
    - "Each triangle has one more row than the last, and that row is one longer."
    - "Continue the pattern of the gaps."
  wrong:
    - answer: "{(n + 3) * (n + 4) / 2 + n + 3}"
      misconception: nonlinear-sequence-continued-linearly
      feedback: "The gaps keep growing."

- id: continue-quadratic-sequence
  skills: [continue-sequence, second-difference]
  difficulty: 0.5
  draw:
    a: { from: 1, to: 9 }
    d: { from: 2, to: 6 }
    s: { from: 2, to: 4 }
  question: "Find the next term of the quadratic sequence {a}, {a + d}, {a + 2 * d + s}, {a + 3 * d + 3 * s}, {a + 4 * d + 6 * s}, …"

- id: apply-term-to-term-rule
  skills: [use-recursive-rules]
  difficulty: 0.16
  draw:
    a: { from: 2, to: 9 }
    k: { from: 2, to: 4 }
    b: { from: 1, to: 7 }
  let:
    t: k * a + b
  question: "The first term of a sequence is {a}. The rule for the next term is \"multiply by {k}, then add {b}\". Find the 3rd term."
  key: "{k * t + b}"
  solution:
    - "2nd term: {a} × {k} + {b} = {t}"
    - "3rd term: {t} × {k} + {b} = {k * t + b}"
  hints:
    - "Find the term before it first."
    - "The rule turns each term into the next."
    - "Apply the rule to {a}, then to the result."
  wrong:
    - answer: "{3 * k + b}"
      misconception: applies-recursive-rule-to-position
      feedback: "The rule acts on the previous term, not on the position."

- id: choose-recursive-formula
  skills: [use-recursive-rules]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 12 }
    d: { from: 3, to: 9 }
  question: "A sequence starts {a}, {a + d}, {a + 2 * d}, {a + 3 * d}, … Which formula gives each term from the one before?"
  key: "uₙ₊₁ = uₙ + {d}"
  choices:
    - "uₙ₊₁ = uₙ + {d}"
    - "uₙ₊₁ = n + {d}"
    - "uₙ₊₁ = {d}uₙ"
  solution:
    - "Each term is {d} more than the previous term: uₙ₊₁ = uₙ + {d}"
  hints:
    - "How do you get from one term to the next?"
    - "uₙ is a term, and n is its position."
    - "Test each formula on the first three terms."
  wrong:
    - answer: "uₙ₊₁ = n + {d}"
      misconception: applies-recursive-rule-to-position
      feedback: "That adds to the position, not to the previous term."
    - answer: "uₙ₊₁ = {d}uₙ"
      misconception: difference-for-ratio
      feedback: "The terms have a common difference, not a common ratio."

- id: fibonacci-missing-term
  skills: [use-recursive-rules]
  difficulty: 0.58
  draw:
    a: { from: 2, to: 9 }
    b: { from: 3, to: 12 }
  require: [a != b]
  question: "In a Fibonacci-type sequence, each term after the second is the sum of the two before it. The 1st term is {a} and the 5th term is {2 * a + 3 * b}. Find the 2nd term."
  key: "{b}"
  solution:
    - "Call the 2nd term x. The next terms are x + {a}, 2x + {a} and 3x + {2 * a}."
    - "3x + {2 * a} = {2 * a + 3 * b}"
    - "x = {b}"
  hints:
    - "Call the missing term x."
    - "Build each later term as an expression in x."
    - "The term after x is x + {a}. Keep going, then form an equation."
  wrong:
    - answer: "{3 * b}"
      misconception: stops-before-last-inverse
      feedback: "That is three times the missing term."

- id: term-from-quadratic-rule
  skills: [use-nth-term]
  difficulty: 0.36
  draw:
    a: { from: 2, to: 4 }
    c: { from: 1, to: 9 }
    n: { from: 4, to: 10 }
  question: "The nth term of a sequence is {a}n² − {c}. Find the {ordinal(n)} term."

- id: position-of-term
  skills: [use-nth-term]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 12 }
    d: { from: 3, to: 9 }
    n: { from: 15, to: 60 }
  question: "Which term of the sequence {a}, {a + d}, {a + 2 * d}, {a + 3 * d}, … is {a + (n - 1) * d}?"

- id: sum-of-short-geometric-series
  skills: [geometric-series]
  difficulty: 0.28
  draw:
    a: { from: 1, to: 12 }
    n: { from: 5, to: 6 }
  question: "Find the sum of the first {n} terms of the geometric sequence {a}, {2 * a}, {4 * a}, …"

- id: sum-to-infinity-unit-ratio
  skills: [sum-to-infinity]
  difficulty: 0.35
  draw:
    k: { from: 1, to: 9 }
    q: { from: 2, to: 4 }
  question: "Find the sum to infinity of the geometric sequence {k * q ^ 2}, {k * q}, {k}, …"

- id: sum-to-infinity-negative-ratio
  skills: [sum-to-infinity]
  difficulty: 0.56
  draw:
    k: { from: 1, to: 9 }
    q: { from: 2, to: 4 }
  question: "Find the sum to infinity of the geometric sequence {k * q ^ 2}, {-k * q}, {k}, …"
