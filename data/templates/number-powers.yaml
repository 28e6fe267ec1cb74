- id: power-of-negative-base
  skills: [evaluate-powers]
  difficulty: 0.32
  draw:
    a: { from: 2, to: 12 }
    n: { from: 2, to: 4 }
  require: [a^n < 1400]
  question: "Work out (−{a}){sup(n)}"

- id: powers-of-fraction-and-negative
  skills: [evaluate-powers]
  difficulty: 0.52
  draw:
    a: { from: 1, to: 4 }
    b: { from: 2, to: 5 }
    c: { from: 2, to: 6 }
  require: [a < b, 'gcd(a, b) == 1']
  question: "Work out −{c}² × ({a}/{b})³"

- id: negative-power-of-integer
  skills: [evaluate-zero-negative-powers]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 12 }
    n: { from: 1, to: 3 }
  require: [a^n < 1001]
  question: "Work out {a}{sup(-n)}"

- id: zero-power-plus-negative-power
  skills: [evaluate-zero-negative-powers]
  difficulty: 0.42
  draw:
    a: { from: 3, to: 19 }
    b: { from: 2, to: 5 }
    n: { from: 1, to: 3 }
  question: "Work out {a}⁰ + {b}{sup(-n)}"

- id: negative-power-of-fraction
  skills: [evaluate-zero-negative-powers]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 9 }
    n: { from: 2, to: 3 }
  require: ['gcd(a, b) == 1', 'max(a, b)^n < 220']
  question: "Work out ({a}/{b}){sup(-n)}"

- id: unit-fraction-index
  skills: [evaluate-fractional-powers]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 15 }
    n: { from: 2, to: 4 }
  require: [a^n < 1001]
  question: "Work out {a^n}^(1/{n})"

- id: root-as-fractional-index
  skills: [evaluate-fractional-powers]
  difficulty: 0.5
  draw:
    a: [2, 3, 5, 7]
    m: { from: 2, to: 9 }
    root: [{ sign: "√", n: 2 }, { sign: "∛", n: 3 }]
  require: ['gcd(m, root.n) == 1']
  question: "{root.sign}({a}{sup(m)}) can be written as {a}^k. Find k as a fraction."
  key: "{m}/{root.n}"
  solution:
    - "This root is the power 1/{root.n}, because {root.n} copies of that index add to 1."
    - "Multiply the indices: {m} × 1/{root.n} = {m}/{root.n}"
  hints:
    - "Which index has the same effect as this root?"
    - "For a power of a power, multiply the indices."
    - "The root gives the denominator of the index."
  wrong:
    - answer: "{root.n}/{m}"
      misconception: swaps-root-and-power
      feedback: "The root gives the denominator, and the power gives the numerator."

- id: multiply-powers-of-one-base
  skills: [combine-numeric-powers]
  difficulty: 0.18
  draw:
    a: [2, 3, 5, 7]
    m: { from: 2, to: 9 }
    n: { from: 3, to: 8 }
  question: "Write {a}{sup(m)} × {a}{sup(n)} as a single power"

- id: power-of-power-then-divide
  skills: [combine-numeric-powers]
  difficulty: 0.42
  draw:
    a: [2, 3, 5, 7]
    m: { from: 2, to: 5 }
    n: { from: 2, to: 4 }
    k: { from: 2, to: 7 }
  require: [m * n - k > 1]
  question: "Write ({a}{sup(m)}){sup(n)} ÷ {a}{sup(k)} as a single power of {a}"

- id: change-base-then-combine
  skills: [combine-numeric-powers]
  difficulty: 0.6
  draw:
    a: [2, 3]
    p: { from: 2, to: 3 }
    m: { from: 3, to: 7 }
    n: { from: 2, to: 8 }
  question: "{a^p}{sup(m)} ÷ {a}{sup(-n)} can be written as {a}^k. Find k."
  key: "{p * m + n}"
  solution:
    - "{a^p} = {a}{sup(p)}, so the first power is {a}{sup(p * m)}."
    - "Subtract the indices: {p * m} − (−{n}) = {p * m + n}"
  hints:
    - "The index laws need the same base."
    - "Write {a^p} as a power of {a}."
    - "Multiply the indices for a power of a power, then subtract to divide."
  wrong:
    - answer: "{p * m - n}"
      misconception: adds-indices-when-dividing
      feedback: "Dividing subtracts the index, and this index is negative."

- id: square-root-of-square-number
  skills: [evaluate-roots]
  difficulty: 0.12
  draw:
    a: { from: 2, to: 22 }
  question: "Work out √{a^2}"

- id: cube-root-plus-square-root
  skills: [evaluate-roots]
  difficulty: 0.35
  draw:
    a: { from: 2, to: 6 }
    b: { from: 4, to: 15 }
  question: "Work out ∛(−{a^3}) + √{b^2}"

- id: cube-face-from-volume
  skills: [evaluate-roots]
  difficulty: 0.55
  draw:
    a: { from: 3, to: 12 }
    thing: [block, box, sculpture]
  require: [a != 6]
  question: "A {thing} is a cube with volume {a^3} cm³. Find the area of one of its faces."
  key: "{a^2} cm²"
  solution:
    - "Edge: ∛{a^3} = {a}"
    - "Face: {a} × {a} = {a^2} cm²"
  hints:
    - "How long is one edge?"
    - "A cube root undoes cubing."
    - "Which number, used three times in a product, makes {a^3}?"
  wrong:
    - answer: "{a} cm²"
      type: incomplete
      feedback: "That is the length of an edge."
    - answer: "{round((a^3 / 3)^2, 2)} cm²"
      misconception: root-as-division
      feedback: "A cube root is not a division by 3."

- id: root-between-integers
  skills: [estimate-roots]
  difficulty: 0.2
  draw:
    n: { from: 10, to: 140 }
  let:
    low: floor(sqrt(n))
  require: [not isWhole(sqrt(n))]
  question: "√{n} lies between two consecutive whole numbers. What is the smaller one?"
  key: "{low}"
  solution:
    - "{low^2} < {n} < {(low + 1)^2}"
    - "So the root is between {low} and {low + 1}, and the smaller is {low}"
  hints:
    - "List some square numbers."
    - "A root lies between the roots of the square numbers on each side."
    - "Find the largest square number below {n}."
  wrong:
    - answer: "{floor(n / 2)}"
      misconception: root-as-division
      feedback: "A square root is not half of the number."
    - answer: "{low^2}"
      misconception: gives-square-for-root-estimate
      feedback: "That is the square number. Take its root."

- id: nearest-integer-to-cube-root
  skills: [estimate-roots]
  difficulty: 0.42
  draw:
    a: { from: 3, to: 9 }
    e: { from: -9, to: 9 }
  require: [abs(e) > 1]
  question: "Without a calculator, find the whole number that is nearest to ∛{a^3 + e}."
  key: "{a}"
  solution:
    - "The nearest cube number is {a}³ = {a^3}."
    - "So the cube root is close to {a}"
  hints:
    - "List some cube numbers."
    - "A number close to a cube number has a cube root close to that number's."
    - "Which cube number is nearest to {a^3 + e}?"
  wrong:
    - answer: "{a^3}"
      misconception: gives-square-for-root-estimate
      feedback: "That is the cube number. Take its cube root."

- id: root-to-one-decimal-place
  skills: [estimate-roots]
  difficulty: 0.58
  draw:
    n: { from: 5, to: 99 }
  let:
    low: floor(sqrt(n) * 10) / 10
  require: [not isWhole(sqrt(n)), abs(sqrt(n) - low - 0.05) > 0.015, 'not isWhole(round(sqrt(n), 1))']
  question: "By squaring decimals, find √{n} to 1 decimal place."
  key: "{fixed(sqrt(n), 1)}"
  solution:
    - "{low}² = {low^2} and {low + 0.1}² = {(low + 0.1)^2}"
    - "Halfway: {low + 0.05}² = {(low + 0.05)^2}, which is too {(low + 0.05)^2 > n ? \"big\" : \"small\"}."
    - "To 1 decimal place, the root is {fixed(sqrt(n), 1)}"
  hints:
    - "Between which whole numbers does the root lie?"
    - "Square a guess to see whether it is too big or too small."
    - "Trap {n} between the squares of two neighbouring tenths, then test halfway."
  wrong:
    - answer: "{n / 2}"
      misconception: root-as-division
      feedback: "A square root is not half of the number."

- id: pick-the-irrational
  skills: [classify-real-numbers]
  difficulty: 0.22
  draw:
    n: { from: 2, to: 60 }
    a: { from: 2, to: 12 }
    b: { from: 1, to: 6 }
  require: [not isWhole(sqrt(n))]
  question: "Which of these numbers is irrational: √{a^2}, {b}/7, √{n} or −{a}.{b}?"
  choices: ["√{n}", "√{a^2}", "{b}/7", "−{a}.{b}"]
  key: "√{n}"
  solution:
    - "√{a^2} is {a}, and fractions and terminating decimals are rational."
    - "{n} is not a square number, so the irrational one is √{n}"
  hints:
    - "Which can be written as a fraction of integers?"
    - "The root of a whole number is either whole or irrational."
    - "Check each number under a root sign."
  wrong:
    - answer: "√{a^2}"
      misconception: every-root-irrational
      feedback: "That root is a whole number."
    - answer: "{b}/7"
      misconception: recurring-decimal-irrational
      feedback: "Its decimal repeats, and it is a fraction of integers."

- id: pick-the-rational-result
  skills: [classify-real-numbers]
  difficulty: 0.48
  draw:
    p: [2, 3, 5, 7]
    k: { from: 2, to: 5 }
    a: { from: 2, to: 9 }
  question: "Which of these is rational: {a} + √{p}, {a}√{p}, √{p} × √{p * k^2} or √{p} + √{p * k^2}?"
  choices: ["{a} + √{p}", "{a}√{p}", "√{p} × √{p * k^2}", "√{p} + √{p * k^2}"]
  key: "√{p} × √{p * k^2}"
  solution:
    - "The product of the two roots is √{p^2 * k^2}, which is {p * k}. Each of the others keeps a multiple of √{p}."
    - "The rational one is √{p} × √{p * k^2}"
  hints:
    - "Simplify each one as far as you can."
    - "Two irrational numbers can combine to give a rational one."
    - "Look for a square number under a root."
  wrong:
    - answer: "√{p} + √{p * k^2}"
      misconception: adds-under-roots
      feedback: "That sum is {k + 1}√{p}."
    - answer: "{a}√{p}"
      type: calculation
      feedback: "A non-zero rational number times an irrational one is irrational."

- id: why-sum-is-irrational
  skills: [classify-real-numbers]
  difficulty: 0.6
  draw:
    p: [2, 3, 5, 7, 11]
    a: { from: 2, to: 9 }
  question: "Suppose that {a} + √{p} were a rational number r. Which statement shows that this is impossible?"
  choices: ["r − {a} would be rational, but it equals √{p}", "Every square root is irrational", "A decimal that never ends is irrational"]
  key: "r − {a} would be rational, but it equals √{p}"
  solution:
    - "The difference of two rational numbers is rational, and √{p} is not."
    - "So the contradiction is: r − {a} would be rational, but it equals √{p}"
  hints:
    - "Rearrange to get the root on its own."
    - "What kind of number is one fraction minus another?"
    - "Look for a true statement that leads to a contradiction."
  wrong:
    - answer: "Every square root is irrational"
      misconception: every-root-irrational
      feedback: "√9 is a square root, and it is rational."
    - answer: "A decimal that never ends is irrational"
      misconception: recurring-decimal-irrational
      feedback: "The decimal of 1/3 never ends, and it is rational."

- id: simplify-surd-with-coefficient
  skills: [simplify-surds]
  difficulty: 0.4
  draw:
    c: { from: 2, to: 5 }
    k: { from: 2, to: 6 }
    p: [2, 3, 5, 6, 7]
  question: "Simplify {c}√{k^2 * p}"

- id: collect-like-surds
  skills: [add-subtract-surds]
  difficulty: 0.18
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    p: [2, 3, 5, 7]
  question: "Simplify {a}√{p} + {b}√{p}"

- id: collect-three-surds
  skills: [add-subtract-surds]
  difficulty: 0.6
  draw:
    a: { from: 2, to: 4 }
    j: { from: 2, to: 4 }
    k: { from: 2, to: 5 }
    m: { from: 2, to: 6 }
    p: [2, 3, 5]
  require: [j != k, k != m, j != m, a * j + k > m]
  question: "Simplify {a}√{j^2 * p} + √{k^2 * p} − √{m^2 * p}"

- id: multiply-surds-then-simplify
  skills: [multiply-surds]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 5 }
    b: { from: 2, to: 5 }
    p: [2, 3, 5]
    q: [2, 3, 7]
  require: [p != q]
  question: "Simplify {a}√{p} × {b}√{p * q}"

- id: expand-surd-brackets
  skills: [multiply-surds]
  difficulty: 0.6
  draw:
    a: { from: 1, to: 6 }
    b: { from: 2, to: 7 }
    p: [2, 3, 5, 7]
  require: [a != b]
  question: "Expand and simplify ({a} + √{p})({b} − √{p})"

- id: divide-two-surds
  skills: [divide-surds]
  difficulty: 0.22
  draw:
    p: [2, 3, 5, 7]
    q: [2, 3, 5, 6, 7, 10, 11]
  require: [p != q]
  question: "Simplify √{p * q} ÷ √{p}. Give your answer as a surd."
  key: "√{q}"
  solution:
    - "Divide under one root: {p * q} ÷ {p} = {q}"
    - "So the answer is √{q}"
  hints:
    - "Can both numbers go under one root sign?"
    - "√a ÷ √b is the root of a ÷ b."
    - "Divide the numbers, and keep the root sign."
  wrong:
    - answer: "{q}"
      misconception: ignores-root-sign
      feedback: "The quotient is still under a root."

- id: rationalise-single-surd
  skills: [divide-surds]
  difficulty: 0.42
  draw:
    k: { from: 2, to: 9 }
    p: [2, 3, 5, 7]
  question: "Rationalise the denominator of {k * p}/√{p}"

- id: large-number-to-standard-form
  skills: [convert-standard-form]
  difficulty: 0.18
  draw:
    a: { from: 11, to: 99 }
    n: { from: 2, to: 6 }
  require: ['mod(a, 10) > 0']
  question: "Write {a * 10^n} in standard form"

- id: standard-form-to-small-number
  skills: [convert-standard-form]
  difficulty: 0.32
  draw:
    a: { from: 1.1, to: 9.9, step: 0.1 }
    n: { from: 2, to: 5 }
  question: "Write {a} × 10{sup(-n)} as an ordinary number"

- id: correct-to-standard-form
  skills: [convert-standard-form]
  difficulty: 0.55
  draw:
    a: { from: 101, to: 989 }
    n: { from: 4, to: 9 }
  require: ['mod(a, 10) > 0']
  question: "Write {a} × 10{sup(-n)} in standard form"

- id: multiply-in-standard-form
  skills: [calculate-in-standard-form]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    m: { from: 2, to: 7 }
    n: { from: 2, to: 6 }
  question: "Work out ({a} × 10{sup(m)}) × ({b} × 10{sup(n)}). Give your answer in standard form."

- id: add-in-standard-form
  skills: [calculate-in-standard-form]
  difficulty: 0.48
  draw:
    a: { from: 1.1, to: 8.9, step: 0.1 }
    b: { from: 2, to: 9 }
    n: { from: 3, to: 7 }
  question: "Work out ({a} × 10{sup(n + 1)}) + ({b} × 10{sup(n)}). Give your answer in standard form."

- id: times-as-heavy-in-standard-form
  skills: [calculate-in-standard-form]
  difficulty: 0.58
  draw:
    b: [4, 5, 6, 8]
    q: [2.5, 3, 4, 5, 7.5]
    m: { from: 2, to: 5 }
    n: { from: 5, to: 9 }
  require: [b * q > 10, m < n]
  question: "A seed has a mass of {b * q / 10} × 10{sup(-m)} g. A speck of dust has a mass of {b} × 10{sup(-n - 2)} g. How many times as heavy as the speck is the seed? Give your answer in standard form."
  key: "{q} × 10{sup(n + 1 - m)}"
  solution:
    - "Front numbers: {b * q / 10} ÷ {b} = {q / 10}"
    - "Indices: −{m} − (−{n + 2}) = {n + 2 - m}"
    - "{q / 10} × 10{sup(n + 2 - m)} = {q} × 10{sup(n + 1 - m)}"
  hints:
    - "Divide the larger mass by the smaller."
    - "Divide the front numbers, and subtract the indices."
    - "Check that your front number is at least 1."
  wrong:
    - answer: "{q} × 10{sup(-m - n - 3)}"
      misconception: adds-indices-when-dividing
      feedback: "Subtract the indices when you divide."
    - answer: "{q} × 10{sup(n + 3 - m)}"
      type: calculation
      feedback: "When the front number grows, the index must fall."

- id: next-square-number
  skills: [recognise-special-numbers]
  difficulty: 0.15
  draw:
    n: { from: 10, to: 140 }
  let:
    k: floor(sqrt(n)) + 1
  require: [not isWhole(sqrt(n))]
  question: "What is the first square number greater than {n}?"
  key: "{k^2}"
  solution:
    - "{k - 1}² = {(k - 1)^2}, which is too small."
    - "{k}² = {k^2}"
  hints:
    - "List the square numbers in order."
    - "A square number is a whole number times itself."
    - "Try {k - 1} × {k - 1}, then go on."
  wrong:
    - answer: "{k}"
      misconception: gives-position-for-special-number
      feedback: "Square that to get the square number."

- id: square-plus-cube-number
  skills: [recognise-special-numbers]
  difficulty: 0.35
  draw:
    a: { from: 4, to: 12 }
    b: { from: 2, to: 6 }
  question: "Add the {ordinal(a)} square number to the {ordinal(b)} cube number. The first of each is 1."
  key: "{a^2 + b^3}"
  solution:
    - "{a}² = {a^2} and {b}³ = {b^3}"
    - "{a^2} + {b^3} = {a^2 + b^3}"
  hints:
    - "Find each number on its own."
    - "A square multiplies two copies of a number, and a cube multiplies three."
    - "Start with {a} × {a}."
  wrong:
    - answer: "{2 * a + 3 * b}"
      misconception: index-as-multiplier
      feedback: "Squaring is not doubling, and cubing is not trebling."

- id: triangle-number-past-limit
  skills: [recognise-special-numbers]
  difficulty: 0.5
  draw:
    n: { from: 16, to: 100 }
  let:
    k: floor((sqrt(8 * n + 1) - 1) / 2) + 1
  question: "The triangle numbers begin 1, 3, 6, 10. What is the first triangle number greater than {n}?"
  key: "{k * (k + 1) / 2}"
  solution:
    - "The gaps grow by 1 each time, and the list reaches {k * (k - 1) / 2}."
    - "{k * (k - 1) / 2} + {k} = {k * (k + 1) / 2}"
  hints:
    - "Look at the gaps between the numbers."
    - "Each gap is one more than the last."
    - "Continue the list until you pass {n}."
  wrong:
    - answer: "{k}"
      misconception: gives-position-for-special-number
      feedback: "That is its position in the list."
