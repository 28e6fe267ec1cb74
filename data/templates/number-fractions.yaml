- id: equivalent-fraction-missing-bottom
  skills: [equivalent-fractions]
  difficulty: 0.22
  draw:
    n: { from: 2, to: 7 }
    d: { from: 3, to: 11 }
    k: { from: 2, to: 8 }
  require: [n < d, 'gcd(n, d) == 1']
  question: "Find the missing number: {n}/{d} = {n * k}/□"

- id: equivalent-fraction-via-lowest-terms
  skills: [equivalent-fractions]
  difficulty: 0.5
  draw:
    n: { from: 1, to: 5 }
    d: { from: 3, to: 7 }
    j: { from: 2, to: 5 }
    k: { from: 3, to: 7 }
  require: [n < d, 'gcd(n, d) == 1', 'gcd(j, k) == 1']
  question: "Find the missing number: {n * j}/{d * j} = □/{d * k}"

- id: simplify-by-one-prime
  skills: [simplify-fractions]
  difficulty: 0.14
  draw:
    n: { from: 1, to: 7 }
    d: { from: 3, to: 9 }
    k: [2, 3, 5]
  require: [n < d, 'gcd(n, d) == 1']
  question: "Simplify {n * k}/{d * k}"

- id: simplify-by-several-factors
  skills: [simplify-fractions]
  difficulty: 0.32
  draw:
    n: { from: 2, to: 9 }
    d: { from: 3, to: 13 }
    k: [6, 8, 12, 14, 15, 18]
  require: [n < d, 'gcd(n, d) == 1']
  question: "Write {n * k}/{d * k} in its simplest form"

- id: simplify-fraction-of-survey
  skills: [simplify-fractions]
  difficulty: 0.5
  draw:
    n: { from: 1, to: 7 }
    d: { from: 3, to: 10 }
    k: [4, 6, 8, 12]
  require: [n < d, 'gcd(n, d) == 1', 2 * n != d]
  question: "In a survey, {n * k} students walk to school and the other {(d - n) * k} do not. What fraction of the students walk? Give your answer in its simplest form."
  key: "{n}/{d}"
  solution:
    - "Students: {n * k} + {(d - n) * k} = {d * k}"
    - "Divide both parts by {k}: {n * k}/{d * k} = {n}/{d}"
  hints:
    - "How many students are there altogether?"
    - "The denominator is the whole group."
    - "Write the fraction, then divide both parts by a common factor."
  wrong:
    - answer: "{frac(n, d - n)}"
      misconception: part-over-remainder
      feedback: "Compare the walkers with all the students."

- id: mixed-to-improper
  skills: [convert-mixed-numbers]
  difficulty: 0.18
  draw:
    w: { from: 1, to: 6 }
    n: { from: 1, to: 7 }
    d: { from: 3, to: 9 }
  require: [n < d, 'gcd(n, d) == 1']
  question: "Write {w} {n}/{d} as an improper fraction"

- id: improper-to-mixed
  skills: [convert-mixed-numbers]
  difficulty: 0.25
  draw:
    n: { from: 11, to: 59 }
    d: { from: 3, to: 9 }
  require: ['gcd(n, d) == 1']
  question: "Write {n}/{d} as a mixed number"

- id: slices-in-mixed-number
  skills: [convert-mixed-numbers]
  difficulty: 0.48
  draw:
    w: { from: 2, to: 7 }
    n: { from: 1, to: 3 }
    d: [2, 3, 4]
    k: { from: 2, to: 3 }
  require: [n < d, 'gcd(n, d) == 1']
  question: "Each pizza at a party is cut into {d * k} equal slices. The guests eat {w} {n}/{d} pizzas. How many slices is that?"
  key: "{(w * d + n) * k}"
  solution:
    - "{w} {n}/{d} = {w * d + n}/{d} = {(w * d + n) * k}/{d * k}"
    - "The number of slices is {(w * d + n) * k}"
  hints:
    - "How many slices are in the whole pizzas?"
    - "Each slice is 1/{d * k} of a pizza."
    - "Write the mixed number as an improper fraction with denominator {d * k}."
  wrong:
    - answer: "{w * d * k}"
      misconception: improper-fraction-omits-numerator
      feedback: "Count the slices in the part pizza too."

- id: signed-fraction-chain
  skills: [add-subtract-fractions]
  difficulty: 0.58
  draw:
    a: { from: 1, to: 4 }
    b: [3, 5]
    c: [1, 3]
    e: [1, 5]
  require: [a < b]
  question: "Work out −{a}/{b} + {c}/4 − (−{e}/6)"

- id: fraction-times-whole
  skills: [multiply-fractions]
  difficulty: 0.28
  draw:
    n: { from: 2, to: 7 }
    d: { from: 3, to: 9 }
    k: { from: 2, to: 12 }
  require: [n < d, 'gcd(n, d) == 1', k != d]
  question: "Work out {k} × {n}/{d}"

- id: multiply-mixed-numbers
  skills: [multiply-fractions]
  difficulty: 0.55
  draw:
    a: { from: 1, to: 3 }
    b: { from: 1, to: 4 }
    c: { from: 2, to: 5 }
    d: { from: 1, to: 3 }
    e: { from: 1, to: 4 }
    f: { from: 2, to: 5 }
  require: [b < c, e < f, 'gcd(b, c) == 1', 'gcd(e, f) == 1', not isWhole((a + b / c) * (d + e / f))]
  question: "Work out {a} {b}/{c} × {d} {e}/{f}. Give your answer as a mixed number."

- id: multiply-signed-fractions
  skills: [multiply-fractions]
  difficulty: 0.4
  draw:
    a: { from: 1, to: 5 }
    b: { from: 3, to: 9 }
    c: { from: 2, to: 8 }
    d: { from: 3, to: 11 }
  require: [a < b, c < d, 'gcd(a, b) == 1', 'gcd(c, d) == 1', 'gcd(b, c) > 1']
  question: "Work out (−{a}/{b}) × (−{c}/{d})"

- id: divide-proper-fractions
  skills: [divide-fractions]
  difficulty: 0.22
  draw:
    a: { from: 1, to: 5 }
    b: { from: 2, to: 7 }
    c: { from: 1, to: 5 }
    d: { from: 3, to: 9 }
  require: [a < b, c < d, b != d, 'gcd(a, b) == 1', 'gcd(c, d) == 1']
  question: "Work out {a}/{b} ÷ {c}/{d}"

- id: pieces-from-ribbon
  skills: [divide-fractions]
  difficulty: 0.55
  draw:
    n: { from: 2, to: 5 }
    d: [3, 4, 5, 8]
    k: { from: 5, to: 18 }
  require: [n < d, 'gcd(n, d) == 1', not isWhole(k * n / d)]
  question: "A ribbon is {mixed(k * n, d)} m long. It is cut into pieces that are each {n}/{d} m long. How many pieces are there?"
  key: "{k}"
  solution:
    - "{mixed(k * n, d)} = {frac(k * n, d)}"
    - "{frac(k * n, d)} × {d}/{n} = {k}"
  hints:
    - "How many times does one piece fit into the ribbon?"
    - "To divide by a fraction, multiply by its reciprocal."
    - "Write the ribbon's length as an improper fraction."
  wrong:
    - answer: "{frac(k * n * n, d * d)}"
      misconception: story-multiplies-for-dividing
      feedback: "Fitting pieces into a length is a division."

- id: fraction-of-money-left
  skills: [fraction-of-amount]
  difficulty: 0.32
  draw:
    n: { from: 2, to: 7 }
    d: [5, 7, 8, 9]
    k: { from: 4, to: 15 }
    name: person
  require: [n < d - 1, 'gcd(n, d) == 1']
  question: "{name} has £{d * k} and spends {n}/{d} of it. How much is left?"
  key: "£{(d - n) * k}"
  solution:
    - "Spent: {d * k} ÷ {d} × {n} = {n * k}"
    - "Left: {d * k} − {n * k} = £{(d - n) * k}"
  hints:
    - "How much is spent?"
    - "Divide by the denominator, and multiply by the numerator."
    - "Start with {d * k} ÷ {d}."
  wrong:
    - answer: "£{(d - 1) * k}"
      misconception: stops-at-unit-fraction
      feedback: "{n} parts are spent, not one."
    - answer: "£{n * k}"
      type: incomplete
      feedback: "That is the amount spent."

- id: fraction-of-those-left
  skills: [fraction-of-amount]
  difficulty: 0.55
  draw:
    b: [3, 4, 5]
    n: { from: 2, to: 3 }
    d: [5, 7]
    k: { from: 2, to: 9 }
  let:
    total: b * d * k
    rest: (b - 1) * d * k
  question: "A book has {total} pages. Ava reads 1/{b} of it on Monday, and {n}/{d} of the remaining pages on Tuesday. How many pages does she read on Tuesday?"
  key: "{rest * n / d}"
  solution:
    - "Monday: {total} ÷ {b} = {d * k}"
    - "Remaining: {total} − {d * k} = {rest}"
    - "Tuesday: {rest} ÷ {d} × {n} = {rest * n / d}"
  hints:
    - "How many pages remain after Monday?"
    - "The second fraction is a fraction of what remains."
    - "Start with {total} ÷ {b}."
  wrong:
    - answer: "{total * n / d}"
      misconception: share-of-wrong-amount
      feedback: "Tuesday's fraction is of the remaining pages, not of the whole book."

- id: reciprocal-of-fraction
  skills: [find-reciprocals]
  difficulty: 0.15
  draw:
    n: { from: 2, to: 9 }
    d: { from: 3, to: 12 }
  require: [n < d, 'gcd(n, d) == 1']
  question: "Find the reciprocal of {n}/{d}"

- id: reciprocal-of-mixed-number
  skills: [find-reciprocals]
  difficulty: 0.38
  draw:
    w: { from: 1, to: 5 }
    n: { from: 1, to: 4 }
    d: { from: 2, to: 7 }
  require: [n < d, 'gcd(n, d) == 1']
  question: "Find the reciprocal of {w} {n}/{d}"

- id: reciprocal-of-negative-decimal
  skills: [find-reciprocals]
  difficulty: 0.52
  draw:
    a: { from: 0.2, to: 3.8, step: 0.1 }
  require: [not isWhole(a)]
  question: "Find the reciprocal of −{a}"

- id: hundredths-to-fraction
  skills: [convert-decimal-to-fraction]
  difficulty: 0.15
  draw:
    n: { from: 3, to: 97 }
  require: ['gcd(n, 100) == 1']
  question: "Write {n / 100} as a fraction"

- id: thousandths-to-simplest-fraction
  skills: [convert-decimal-to-fraction]
  difficulty: 0.38
  draw:
    n: { from: 5, to: 495, step: 5 }
  require: ['mod(n, 10) == 5']
  question: "Write {n / 1000} as a fraction in its simplest form"

- id: decimal-to-mixed-number
  skills: [convert-decimal-to-fraction]
  difficulty: 0.48
  draw:
    w: { from: 1, to: 9 }
    n: { from: 2, to: 98, step: 2 }
  require: ['mod(n, 10) > 0']
  question: "Write {w + n / 100} as a mixed number in its simplest form"

- id: fraction-to-hundredths
  skills: [convert-fraction-to-decimal]
  difficulty: 0.15
  draw:
    n: { from: 1, to: 24 }
    d: [4, 5, 20, 25, 50]
  require: [n < d, 'gcd(n, d) == 1']
  question: "Write {n}/{d} as a decimal"

- id: mixed-number-to-decimal
  skills: [convert-fraction-to-decimal]
  difficulty: 0.35
  draw:
    w: { from: 1, to: 6 }
    n: { from: 1, to: 15, step: 2 }
    d: [8, 16, 40]
  require: [n < d, 'gcd(n, d) == 1']
  question: "Write {w} {n}/{d} as a decimal"

- id: fraction-to-rounded-decimal
  skills: [convert-fraction-to-decimal]
  difficulty: 0.5
  draw:
    n: { from: 1, to: 12 }
    d: [7, 9, 11, 12, 13]
  require: [n < d, 'gcd(n, d) == 1']
  question: "Write {n}/{d} as a decimal, correct to 3 decimal places"

- id: recurring-pair-to-fraction
  skills: [convert-recurring-decimals]
  difficulty: 0.35
  draw:
    a: { from: 1, to: 8 }
    b: { from: 1, to: 9 }
  require: [a != b]
  question: "Write 0.{a}{b}{a}{b}{a}{b}... as a fraction in its simplest form"

- id: recurring-after-prefix
  skills: [convert-recurring-decimals]
  difficulty: 0.68
  draw:
    a: { from: 1, to: 8 }
    b: { from: 1, to: 8 }
    c: { from: 1, to: 8 }
  require: [b != c, a != c, a != b]
  question: "Write 0.{a}{b}{c}{b}{c}{b}{c}... as a fraction in its simplest form"

- id: decimal-to-improper-fraction
  skills: [convert-number-forms]
  difficulty: 0.25
  draw:
    a: { from: 1.1, to: 4.9, step: 0.1 }
  require: [not isWhole(a)]
  question: "Write {a} as an improper fraction"

- id: percentage-to-mixed-number
  skills: [convert-number-forms]
  difficulty: 0.4
  draw:
    p: { from: 105, to: 395, step: 5 }
  require: ['mod(p, 100) > 0']
  question: "Write {p}% as a mixed number"

- id: mixed-number-to-percentage
  skills: [convert-number-forms]
  difficulty: 0.5
  draw:
    w: { from: 1, to: 4 }
    n: { from: 1, to: 7 }
    d: [4, 5, 8, 20]
  require: [n < d, 'gcd(n, d) == 1']
  question: "Write {w} {n}/{d} as a percentage."
  key: "{100 * (w + n / d)}%"
  solution:
    - "{w} {n}/{d} = {w + n / d}"
    - "As a percentage, that is {100 * (w + n / d)}%"
  hints:
    - "Will it be more or less than one whole?"
    - "Write it as a decimal, then multiply by 100."
    - "Start with {n} ÷ {d}."
  wrong:
    - answer: "{w + 100 * n / d}%"
      misconception: converts-fraction-part-only
      feedback: "Each whole is worth a hundred per cent."
