- id: roots-sum
  concepts: [roots-and-coefficients]
  skills: [root-sum-and-product]
  difficulty: 0.18
  draw:
    p: { from: -9, to: 9 }
    q: { from: -9, to: 9 }
  require:
    - p < q
    - p * q != 0
    - p + q != 0
  question: "Without solving it, find the sum of the roots of {poly([1, -p - q, p * q])} = 0."
  key: "{p + q}"
  solution:
    - "Here a is 1 and b is {-p - q}"
    - "The sum of the roots is −b/a, which is {p + q}"
  hints:
    - "The coefficients tell you the sum."
    - "For ax² + bx + c = 0, the roots add to −b/a."
    - "Read off the coefficient of x with its sign, then use the rule."
  wrong:
    - answer: "{-p - q}"
      misconception: root-sum-sign
      feedback: "That is b itself. The rule has a minus sign."
    - answer: "{p * q}"
      misconception: swaps-sum-and-product
      feedback: "That is the product of the roots."

- id: roots-product
  concepts: [roots-and-coefficients]
  skills: [root-sum-and-product]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 5 }
    b: { from: -15, to: 15 }
    k: { from: -9, to: 6 }
  require:
    - b != 0
    - k != 0
    - b ^ 2 > 4 * a * a * k
    - "gcd(a, abs(b)) == 1"
  question: "Without solving it, find the product of the roots of {poly([a, b, a * k])} = 0."
  key: "{k}"
  solution:
    - "Here a is {a} and c is {a * k}"
    - "The product of the roots is c/a: {a * k} ÷ {a} = {k}"
  hints:
    - "The coefficients tell you the product."
    - "For ax² + bx + c = 0, the roots multiply to c/a."
    - "Divide the constant term by the coefficient of x²."
  wrong:
    - answer: "{a * k}"
      misconception: ignores-leading-coefficient
      feedback: "That is c. It still has to be divided by a."
    - answer: "{frac(-b, a)}"
      misconception: swaps-sum-and-product
      feedback: "That is the sum of the roots."

- id: roots-other-root
  concepts: [roots-and-coefficients]
  skills: [root-sum-and-product]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 5 }
    p: { from: -6, to: 6 }
    top: { from: -9, to: 9 }
  require:
    - abs(p) > 1
    - top != 0
    - p * top - a * p != a * top
    - "gcd(a, abs(top)) == 1"
  question: "One root of {a}x² + kx {signed(p * top)} = 0 is {p}, where k is a constant. Find the other root as a fraction."
  key: "{frac(top, a)}"
  solution:
    - "The product of the roots is c/a, which is {frac(p * top, a)}"
    - "Divide by the known root: ({frac(p * top, a)}) ÷ {bracket(p)} = {frac(top, a)}"
  hints:
    - "You do not need k."
    - "The roots multiply to c/a."
    - "{p} times the other root is {frac(p * top, a)}."
  wrong:
    - answer: "{top}"
      misconception: ignores-leading-coefficient
      feedback: "The product of the roots is the constant divided by {a}."
    - answer: "{frac(p * top - a * p, a)}"
      misconception: swaps-sum-and-product
      feedback: "c/a is the product of the roots, not their sum."

- id: roots-sum-of-reciprocals
  concepts: [roots-and-coefficients]
  skills: [expressions-in-roots]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 5 }
    b: { from: -12, to: 12 }
    c: { from: -9, to: 9 }
  require:
    - not isWhole(b / a)
    - not isWhole(c / a)
    - abs(c) > 1
    - b ^ 2 > 4 * a * c
  question: "The roots of {poly([a, b, c])} = 0 are α and β. Find the exact value of 1/α + 1/β."
  key: "{frac(-b, c)}"
  solution:
    - "The sum of the roots is {frac(-b, a)} and their product is {frac(c, a)}"
    - "Over a common denominator, 1/α + 1/β is the sum divided by the product"
    - "({frac(-b, a)}) ÷ ({frac(c, a)}) = {frac(-b, c)}"
  hints:
    - "Write it as a single fraction."
    - "The top is α + β and the bottom is αβ, and the coefficients give both."
    - "Divide {frac(-b, a)} by the product of the roots."
  wrong:
    - answer: "{frac(-a, b)}"
      misconception: operates-on-root-sum
      feedback: "Adding the reciprocals is not the same as taking the reciprocal of the sum."
    - answer: "{frac(b, c)}"
      misconception: root-sum-sign
      feedback: "Check the sign of the sum of the roots."

- id: roots-in-a-ratio
  concepts: [roots-and-coefficients]
  skills: [root-sum-and-product]
  difficulty: 0.64
  draw:
    r: { from: -9, to: 9 }
    m: { from: 2, to: 5 }
    a: { from: 2, to: 4 }
  require:
    - abs(r) > 1
  question: "One root of {poly([a, -a * (m + 1) * r, 0])} + k = 0 is {m == 2 ? 'twice' : m + ' times'} the other. Find the constant k."
  key: "{a * m * r ^ 2}"
  solution:
    - "Call the roots r and {m}r. Their sum is −b/a, so {m + 1}r = {(m + 1) * r}"
    - "The roots are {r} and {m * r}"
    - "Their product is k/a, so k = {a} × {bracket(r)} × {bracket(m * r)} = {a * m * r ^ 2}"
  hints:
    - "Call the roots r and {m}r."
    - "The sum of the roots gives r. Their product then gives k."
    - "Solve r + {m}r = {(m + 1) * r}."
  wrong:
    - answer: "{m * r ^ 2}"
      misconception: ignores-leading-coefficient
      feedback: "That is the product of the roots, which is k divided by {a}."
    - answer: "{r}"
      type: incomplete
      feedback: "That is one of the roots. Use both to find k."

- id: roots-sum-of-their-squares
  concepts: [roots-and-coefficients, sum-of-squares]
  skills: [expressions-in-roots, sum-of-squares-identities]
  difficulty: 0.6
  draw:
    s: { from: -9, to: 9 }
    p: { from: -12, to: 12 }
  require:
    - abs(s) > 1
    - p != 0
    - s ^ 2 > 4 * p
  question: "The roots of {poly([1, -s, p])} = 0 are α and β. Find α² + β²."
  key: "{s ^ 2 - 2 * p}"
  solution:
    - "The sum of the roots is {s} and their product is {p}"
    - "α² + β² is the square of the sum minus twice the product"
    - "{bracket(s)}² − 2 × {bracket(p)} = {s ^ 2 - 2 * p}"
  hints:
    - "Start from the sum and the product of the roots."
    - "α² + β² = (α + β)² − 2αβ."
    - "Here α + β = {s} and αβ = {p}."
  wrong:
    - answer: "{s ^ 2}"
      misconception: squares-the-sum
      missing: sum-of-squares
      feedback: "That is (α + β)², which also contains 2αβ."
    - answer: "{s ^ 2 + 2 * p}"
      misconception: cross-term
      missing: sum-of-squares
      feedback: "Twice the product must be subtracted. Watch its sign."
