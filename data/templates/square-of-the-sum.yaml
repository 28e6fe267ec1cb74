- id: square-split-a-number
  concepts: [square-of-the-sum]
  skills: [apply-square-identities]
  difficulty: 0.18
  draw:
    t: { from: 20, to: 120, step: 10 }
    u: { from: 1, to: 9 }
  question: "Use (a + b)² = a² + 2ab + b² to fill the gap: {t + u}² = ({t} + {u})² = {t ^ 2} + □ + {u ^ 2}. What number goes in the box?"
  key: "{2 * t * u}"
  solution:
    - "Here a is {t} and b is {u}, and the box is the middle term"
    - "2 × {t} × {u} = {2 * t * u}"
  hints:
    - "Match each part of the sum to the identity."
    - "The middle term is twice the product of the two parts."
    - "Multiply {t} by {u}, then double."
  wrong:
    - answer: "{t * u}"
      misconception: middle-term-not-doubled
      feedback: "That is ab. The middle term has two of them."

- id: square-expand-simple
  concepts: [square-of-the-sum]
  skills: [expand-power-of-bracket]
  difficulty: 0.2
  draw:
    a: { from: 3, to: 15 }
    v: [x, y, n, t, p, a]
  question: "Expand and simplify ({v} + {a})²."
  key: "{poly([1, 2 * a, a ^ 2], v)}"
  solution:
    - "Write the bracket twice: ({v} + {a})({v} + {a})"
    - "The four products are {v}², {a}{v}, {a}{v} and {a ^ 2}"
    - "Collect like terms: {poly([1, 2 * a, a ^ 2], v)}"
  hints:
    - "Write the square as two brackets."
    - "Multiply each term in one bracket by each term in the other."
    - "There are four products, and two of them are {a}{v}."
  wrong:
    - answer: "{v}² + {a ^ 2}"
      misconception: squares-each-term
      feedback: "Squaring each term misses two of the four products."
    - answer: "{poly([1, a, a ^ 2], v)}"
      misconception: middle-term-not-doubled
      feedback: "The product {a}{v} appears twice."

- id: square-expand-with-coefficient
  concepts: [square-of-the-sum]
  skills: [expand-power-of-bracket]
  difficulty: 0.4
  draw:
    a: { from: 2, to: 7 }
    b: { from: 1, to: 9 }
    v: [x, y, n, t]
  require:
    - a != b
  question: "Expand and simplify ({a}{v} − {b})²."
  key: "{poly([a ^ 2, -2 * a * b, b ^ 2], v)}"
  solution:
    - "Square the first term to get {a ^ 2}{v}²"
    - "Double the product of the terms to get {-2 * a * b}{v}"
    - "Square the last term: ({-b})² = {b ^ 2}"
    - "Together: {poly([a ^ 2, -2 * a * b, b ^ 2], v)}"
  hints:
    - "Write the bracket twice, and watch the signs."
    - "Square the first term, add twice the product, then add the square of the last term."
    - "The first term squared is {a}{v} × {a}{v}, and each middle product is {a}{v} × ({-b})."
  wrong:
    - answer: "{poly([a ^ 2, 0, b ^ 2], v)}"
      misconception: squares-each-term
      feedback: "Squaring each term misses the two middle products."
    - answer: "{poly([a ^ 2, -2 * a * b, -(b ^ 2)], v)}"
      misconception: signs-when-squaring
      feedback: "The last term is a negative times a negative."
    - answer: "{poly([a, -2 * a * b, b ^ 2], v)}"
      misconception: coefficient-not-squared
      feedback: "Squaring {a}{v} squares the {a} as well."

- id: square-complete-the-pattern
  concepts: [square-of-the-sum]
  skills: [factorise-perfect-square]
  difficulty: 0.5
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 11 }
    v: [x, y, t]
  require:
    - "gcd(a, b) == 1"
  question: "The expression {a ^ 2}{v}² + k{v} + {b ^ 2} is a perfect square, and k is positive. Find k."
  key: "{2 * a * b}"
  solution:
    - "The first term is the square of {a}{v} and the last is the square of {b}"
    - "So the expression is ({a}{v} + {b})²"
    - "k = 2 × {a} × {b} = {2 * a * b}"
  hints:
    - "Which bracket has been squared?"
    - "The middle term of a squared bracket is twice the product of its two terms."
    - "Expand ({a}{v} + {b})²."
  wrong:
    - answer: "{a * b}"
      misconception: middle-term-not-doubled
      feedback: "The product of the two terms appears twice."
    - answer: "{2 * a ^ 2 * b}"
      misconception: coefficient-not-squared
      feedback: "{a ^ 2}{v}² is the square of the bracket's first term, so take the root of the {a ^ 2} too."

- id: square-with-reciprocal
  concepts: [square-of-the-sum]
  skills: [apply-square-identities]
  difficulty: 0.64
  draw:
    k: { from: 3, to: 14 }
    c: { from: 1, to: 3 }
    v: [x, y, t]
    way: [{ op: "+", sign: 1 }, { op: "−", sign: -1 }]
  let:
    value: k ^ 2 - way.sign * 2 * c
  require:
    - k ^ 2 > 4 * c
  question: "Given that {v} {way.op} {c}/{v} = {k}, find the value of {v}² + {c ^ 2}/{v}²."
  key: "{value}"
  solution:
    - "Square both sides. The product of {v} and {c}/{v} is {c}, so the middle term is {way.sign * 2 * c}"
    - "{v}² {way.op} {2 * c} + {c ^ 2}/{v}² = {k ^ 2}"
    - "So the value is {k ^ 2} {signed(-way.sign * 2 * c)} = {value}"
  hints:
    - "You do not need to find {v}."
    - "Square both sides, remembering the middle term."
    - "In the middle term, {v} × {c}/{v} is simply {c}."
  wrong:
    - answer: "{k ^ 2}"
      misconception: squares-each-term
      feedback: "Squaring the left side also gives a middle term, which must be removed."
    - answer: "{k ^ 2 - way.sign * c}"
      misconception: middle-term-not-doubled
      feedback: "The middle term is twice the product."
    - answer: "{k ^ 2 + way.sign * 2 * c}"
      misconception: signs-when-squaring
      feedback: "Check the sign of the middle term as you move it across."

- id: square-grows-in-area
  concepts: [square-of-the-sum, area-calculation]
  skills: [apply-square-identities, form-equations]
  difficulty: 0.52
  draw:
    x: { from: 5, to: 25 }
    d: { from: 2, to: 6 }
    place: [patio, lawn, stage, playground]
  let:
    gain: 2 * d * x + d ^ 2
  require:
    - x != d
  question: "A square {place} is enlarged into a square whose sides are {d} m longer. Its area increases by {gain} m². How long was each side at first?"
  key: "{x} m"
  solution:
    - "With first side x, the new area is (x + {d})² = x² + {2 * d}x + {d ^ 2}"
    - "The increase is {2 * d}x + {d ^ 2} = {gain}"
    - "x = ({gain} − {d ^ 2}) ÷ {2 * d} = {x} m"
  hints:
    - "Call the first side x and write down both areas."
    - "Expand the new area. The x² cancels when you subtract the old one."
    - "Solve (x + {d})² − x² = {gain}."
  wrong:
    - answer: "{2 * x}"
      misconception: middle-term-not-doubled
      feedback: "The square gains a strip along two sides, so the middle term is doubled."
    - answer: "{x + d}"
      type: misread
      feedback: "That is the new side length."
