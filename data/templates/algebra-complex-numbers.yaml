- id: root-of-negative-number
  skills: [imaginary-unit]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 25 }
  question: "Write √(−{a ^ 2}) in terms of i"

- id: large-power-of-i
  skills: [imaginary-unit]
  difficulty: 0.4
  draw:
    n: { from: 6, to: 60 }
  question: "Simplify i^{n}"

- id: product-of-negative-roots
  skills: [imaginary-unit]
  difficulty: 0.6
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Simplify √(−{a ^ 2}) × √(−{b ^ 2})"
  key: "{-a * b}"
  solution:
    - "Write each root with i: {a}i × {b}i"
    - "Multiply, then replace i² with −1: {-a * b}"
  hints:
    - "Deal with each root before you multiply."
    - "The square root of a negative number is a multiple of i."
    - "After multiplying, replace i² with its value."
  wrong:
    - answer: "{a * b}"
      misconception: multiplies-negative-radicands
      feedback: "Two negative numbers cannot be multiplied under one root. Write each root with i first."

- id: add-two-complex-numbers
  skills: [add-complex-numbers]
  difficulty: 0.17
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
    d: { from: 2, to: 9 }
  question: "Simplify ({a} + {b}i) + ({c} + {d}i)"

- id: subtract-complex-numbers
  skills: [add-complex-numbers]
  difficulty: 0.35
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
    d: { from: 2, to: 9 }
  question: "Simplify ({a} + {b}i) − ({c} − {d}i)"

- id: combine-multiples-of-complex-numbers
  skills: [add-complex-numbers]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    c: { from: 2, to: 7 }
    d: { from: 2, to: 7 }
    p: { from: 2, to: 4 }
    q: { from: 2, to: 4 }
  question: "Simplify {p}({a} − {b}i) − {q}({c} − {d}i)"

- id: multiply-by-imaginary-number
  skills: [multiply-complex-numbers]
  difficulty: 0.28
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
  question: "Simplify {a}i({b} + {c}i)"

- id: multiply-two-complex-numbers
  skills: [multiply-complex-numbers]
  difficulty: 0.45
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    c: { from: 2, to: 7 }
    d: { from: 2, to: 7 }
  require: [a * d != b * c]
  question: "Simplify ({a} + {b}i)({c} − {d}i)"

- id: square-complex-number
  skills: [multiply-complex-numbers]
  difficulty: 0.58
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Simplify ({a} − {b}i)²"

- id: divide-complex-by-real
  skills: [divide-complex-numbers]
  difficulty: 0.22
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    k: { from: 2, to: 7 }
  question: "Write ({a * k} + {b * k}i)/{k} in the form a + bi"

- id: divide-complex-by-imaginary
  skills: [divide-complex-numbers]
  difficulty: 0.5
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    k: { from: 2, to: 4 }
  question: "Write ({a * k} + {b * k}i)/({k}i) in the form a + bi"

- id: divide-two-complex-numbers
  skills: [divide-complex-numbers]
  difficulty: 0.68
  draw:
    a: { from: 1, to: 5 }
    b: { from: 1, to: 5 }
    c: { from: 2, to: 4 }
    d: { from: 2, to: 4 }
  require: [a * c != b * d]
  question: "Write ({a * c - b * d} + {a * d + b * c}i)/({c} + {d}i) in the form a + bi"

- id: conjugate-of-complex-number
  skills: [complex-conjugate]
  difficulty: 0.17
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Find the conjugate of {a} + {b}i"

- id: conjugate-with-imaginary-part-first
  skills: [complex-conjugate]
  difficulty: 0.35
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Find the conjugate of {b}i − {a}"

- id: multiply-by-conjugate
  skills: [complex-conjugate, multiply-complex-numbers]
  difficulty: 0.5
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Simplify ({a} + {b}i)({a} − {b}i)"

- id: square-equals-negative
  skills: [find-complex-roots, imaginary-unit]
  difficulty: 0.28
  draw:
    a: { from: 2, to: 25 }
  question: "Find the complex solutions of x² + {a ^ 2} = 0"

- id: other-complex-root
  skills: [find-complex-roots, complex-conjugate]
  difficulty: 0.38
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "A quadratic equation with real coefficients has the root {a} + {b}i. What is its other root?"
  key: "{a} − {b}i"
  solution:
    - "The ± in the quadratic formula changes only the sign of the imaginary part: {a} − {b}i"
  hints:
    - "Where does i come from in the quadratic formula?"
    - "Non-real roots of a real quadratic are conjugates."
    - "Keep the real part as it is."
  wrong:
    - answer: "−{a} − {b}i"
      misconception: negates-whole-complex-root
      feedback: "The two roots have the same real part."

- id: monic-quadratic-with-complex-roots
  skills: [find-complex-roots, use-quadratic-formula]
  difficulty: 0.52
  draw:
    a: { from: 1, to: 6 }
    b: { from: 1, to: 6 }
  question: "Find the complex solutions of {poly([1, -2 * a, a ^ 2 + b ^ 2])} = 0"

- id: general-quadratic-with-complex-roots
  skills: [find-complex-roots, use-quadratic-formula]
  difficulty: 0.7
  draw:
    a: { from: 2, to: 3 }
    b: { from: 1, to: 5 }
    c: { from: 3, to: 7 }
  require: [b ^ 2 < 4 * a * c]
  question: "Find the complex solutions of {poly([a, b, c])} = 0"

- id: modulus-that-is-whole
  skills: [complex-modulus]
  difficulty: 0.25
  draw:
    a: { from: 3, to: 40 }
    b: { from: 3, to: 40 }
  require: [isWhole(sqrt(a ^ 2 + b ^ 2))]
  question: "Find the modulus of {a} + {b}i"

- id: modulus-that-is-a-surd
  skills: [complex-modulus]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 8 }
    b: { from: 2, to: 8 }
  question: "Find the modulus of −{a} − {b}i"

- id: modulus-of-product
  skills: [complex-modulus, multiply-complex-numbers]
  difficulty: 0.62
  draw:
    a: { from: 2, to: 4 }
    b: { from: 2, to: 4 }
    c: { from: 2, to: 4 }
    d: { from: 2, to: 4 }
  question: "Find the modulus of ({a} + {b}i)({c} − {d}i)"
