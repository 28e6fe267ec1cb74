- id: differentiate-one-term
  skills: [differentiate-powers]
  difficulty: 0.22
  draw:
    a: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
  question: "Differentiate {a}x{sup(n)}"

- id: differentiate-cubic
  skills: [differentiate-powers]
  difficulty: 0.38
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
    d: { from: 2, to: 9 }
  question: "Differentiate {poly([a, -b, c, -d])}"

- id: differentiate-root-and-reciprocal
  skills: [differentiate-powers]
  difficulty: 0.64
  draw:
    a: { from: 2, to: 12, step: 2 }
    b: { from: 2, to: 9 }
  question: "Differentiate {a}√x + {b}/x²"

- id: differentiate-exponential-and-power
  skills: [differentiate-standard-functions]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 7 }
    n: { from: 2, to: 7 }
  question: "Differentiate {a}e^x + x{sup(n)}"

- id: differentiate-sine-and-cosine
  skills: [differentiate-standard-functions]
  difficulty: 0.45
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Differentiate {a}sin(x) + {b}cos(x)"

- id: differentiate-logarithm-and-cosine
  skills: [differentiate-standard-functions]
  difficulty: 0.56
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Differentiate {a}ln(x) − {b}cos(x)"

- id: chain-rule-linear-bracket
  skills: [chain-rule]
  difficulty: 0.35
  draw:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 9 }
    n: { from: 3, to: 7 }
  question: "Differentiate ({a}x + {b}){sup(n)}"

- id: chain-rule-exponential
  skills: [chain-rule]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
  question: "Differentiate {a}e^({b}x²)"

- id: chain-rule-logarithm
  skills: [chain-rule]
  difficulty: 0.66
  draw:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 9 }
  question: "Differentiate ln({a}x² + {b})"

- id: product-rule-power-and-exponential
  skills: [product-rule]
  difficulty: 0.4
  draw:
    a: { from: 2, to: 6 }
    n: { from: 2, to: 6 }
  question: "Differentiate {a}x{sup(n)} e^x"

- id: product-rule-power-and-logarithm
  skills: [product-rule]
  difficulty: 0.54
  draw:
    a: { from: 2, to: 6 }
    n: { from: 2, to: 6 }
  question: "Differentiate {a}x{sup(n)} ln(x)"

- id: product-rule-with-chain-rule
  skills: [product-rule, chain-rule]
  difficulty: 0.7
  draw:
    a: { from: 2, to: 6 }
    n: { from: 2, to: 6 }
  question: "Differentiate x{sup(n)} cos({a}x)"

- id: quotient-rule-linear-terms
  skills: [quotient-rule]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Differentiate {a}x/(x + {b})"

- id: quotient-rule-quadratic-denominator
  skills: [quotient-rule]
  difficulty: 0.58
  draw:
    a: { from: 1, to: 9 }
    b: { from: 1, to: 9 }
  question: "Differentiate (x + {a})/(x² + {b})"

- id: quotient-rule-with-exponential
  skills: [quotient-rule, chain-rule]
  difficulty: 0.72
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
  question: "Differentiate e^({a}x)/(x + {b})"

- id: derivative-of-quadratic-at-point
  skills: [derivative-at-point]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 5 }
    n: { from: 2, to: 5 }
    b: { from: 2, to: 9 }
  question: "Find the derivative of {poly([a, b, 0])} at x = {n}"

- id: derivative-of-cubic-at-negative-point
  skills: [derivative-at-point]
  difficulty: 0.48
  draw:
    a: { from: 1, to: 3 }
    n: { from: 1, to: 3 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
  question: "Find the derivative of {poly([a, -b, 0, c])} at x = −{n}"

- id: derivative-of-bracket-at-point
  skills: [derivative-at-point, chain-rule]
  difficulty: 0.64
  draw:
    a: { from: 2, to: 4 }
    b: { from: 1, to: 7 }
    n: { from: 1, to: 3 }
  require: [abs(a * n - b) > 1]
  question: "Find the derivative of ({a}x − {b})³ at x = {n}"

- id: integrate-one-term
  skills: [integrate-powers]
  difficulty: 0.25
  draw:
    k: { from: 1, to: 6 }
    n: { from: 2, to: 7 }
  question: "Integrate {k * (n + 1)}x{sup(n)}"

- id: integrate-quadratic
  skills: [integrate-powers]
  difficulty: 0.42
  draw:
    a: { from: 1, to: 5 }
    b: { from: 1, to: 5 }
    c: { from: 2, to: 9 }
  question: "Integrate {poly([3 * a, -2 * b, c])}"

- id: integrate-root-and-reciprocal
  skills: [integrate-powers]
  difficulty: 0.66
  draw:
    a: { from: 3, to: 12, step: 3 }
    b: { from: 2, to: 9 }
  question: "Integrate {a}√x + {b}/x²"

- id: integrate-exponential-and-constant
  skills: [integrate-standard-functions]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Integrate {a}e^x + {b}"

- id: integrate-sine-and-cosine
  skills: [integrate-standard-functions]
  difficulty: 0.46
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Integrate {a}sin(x) + {b}cos(x)"

- id: integrate-two-reciprocals
  skills: [integrate-standard-functions]
  difficulty: 0.62
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Integrate {a}/x + {b}/x²"

- id: integrate-linear-bracket
  skills: [integrate-by-substitution]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 9 }
    n: { from: 3, to: 6 }
  question: "Integrate ({a}x + {b}){sup(n)}"

- id: integrate-cosine-of-linear-expression
  skills: [integrate-by-substitution]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 5 }
    k: { from: 2, to: 5 }
    b: { from: 1, to: 7 }
  question: "Integrate {a * k}cos({a}x + {b})"

- id: integrate-with-inner-derivative
  skills: [integrate-by-substitution]
  difficulty: 0.7
  draw:
    k: { from: 1, to: 4 }
    b: { from: 1, to: 9 }
    n: { from: 4, to: 6 }
  question: "Integrate {2 * k}x(x² + {b}){sup(n)}"

- id: by-parts-with-exponential
  skills: [integrate-by-parts]
  difficulty: 0.48
  draw:
    a: { from: 2, to: 25 }
  question: "Integrate {a}x e^x"

- id: by-parts-with-sine
  skills: [integrate-by-parts]
  difficulty: 0.64
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 4 }
  question: "Integrate {a}x sin({b}x)"

- id: by-parts-with-logarithm
  skills: [integrate-by-parts]
  difficulty: 0.75
  draw:
    a: { from: 2, to: 9 }
    n: { from: 2, to: 4 }
  question: "Integrate {a}x{sup(n)} ln(x)"

- id: integrate-linear-expression
  skills: [constant-of-integration, integrate-powers]
  difficulty: 0.22
  draw:
    a: { from: 1, to: 6 }
    b: { from: 2, to: 9 }
  question: "Find the indefinite integral of {2 * a}x + {b}"

- id: constant-from-a-point
  skills: [constant-of-integration, integrate-powers]
  difficulty: 0.45
  draw:
    a: { from: 2, to: 5 }
    n: { from: 2, to: 4 }
    c: { from: 1, to: 9 }
  question: "dy/dx = {2 * a}x, and y = {a * n ^ 2 + c} when x = {n}. Find y in terms of x."
  key: "y = {a}x² + {c}"
  solution:
    - "Integrate: y = {a}x² + C"
    - "{a * n ^ 2 + c} = {a * n ^ 2} + C, so C = {c}."
    - "y = {a}x² + {c}"
  hints:
    - "Integrate first."
    - "Many curves share a gradient function, and a point picks out one."
    - "Substitute the given x and y to find the constant."
  wrong:
    - answer: "y = {a}x²"
      misconception: omits-constant-of-integration
      feedback: "That curve does not pass through the given point."

- id: value-from-derivative-and-point
  skills: [constant-of-integration, integrate-powers]
  difficulty: 0.62
  draw:
    a: { from: 1, to: 4 }
    b: { from: 2, to: 7 }
    c: { from: 1, to: 9 }
    n: { from: 2, to: 4 }
  question: "f′(x) = {3 * a}x² + {b} and f(1) = {a + b + c}. Find f({n})."
  key: "{a * n ^ 3 + b * n + c}"
  solution:
    - "f(x) = {poly([a, 0, b, 0])} + C"
    - "At x = 1, {a + b} + C = {a + b + c}, so C = {c}."
    - "{a * n ^ 3} + {b * n} + {c} = {a * n ^ 3 + b * n + c}"
  hints:
    - "Find f(x) first."
    - "Integrating leaves an unknown constant."
    - "Use the value of f(1) to find the constant."
  wrong:
    - answer: "{a * n ^ 3 + b * n}"
      misconception: omits-constant-of-integration
      feedback: "The value of f(1) shows that the constant is not zero."

- id: definite-integral-from-zero
  skills: [definite-integrals]
  difficulty: 0.3
  draw:
    a: { from: 1, to: 6 }
    n: { from: 2, to: 6 }
  question: "Integrate {2 * a}x from 0 to {n}"

- id: definite-integral-across-zero
  skills: [definite-integrals]
  difficulty: 0.52
  draw:
    a: { from: 1, to: 3 }
    p: { from: 1, to: 3 }
    b: { from: 2, to: 7 }
    q: { from: 2, to: 4 }
  question: "Integrate {3 * a}x² − {b} from −{p} to {q}"

- id: definite-integral-of-root
  skills: [definite-integrals]
  difficulty: 0.68
  draw:
    a: { from: 3, to: 12, step: 3 }
    p: { from: 1, to: 3 }
    d: { from: 1, to: 3 }
  question: "Integrate {a}√x from {p ^ 2} to {(p + d) ^ 2}"
