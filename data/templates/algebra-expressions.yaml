- id: collect-one-letter
  skills: [collect-like-terms]
  difficulty: 0.12
  draw:
    a: { from: 3, to: 9 }
    b: { from: 3, to: 9 }
    c: { from: 2, to: 5 }
    v: [x, y, n, p]
  require: [a + b - c > 1]
  question: "Simplify {a}{v} + {b}{v} − {c}{v}"

- id: collect-two-letters
  skills: [collect-like-terms]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
    d: { from: 2, to: 9 }
  require: [b != d]
  question: "Simplify {a}a + {b}b + {c}a − {d}b"

- id: subtract-polynomials
  skills: [collect-like-terms, expand-single-bracket]
  difficulty: 0.55
  draw:
    a: { from: 4, to: 9 }
    d: { from: 2, to: 3 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
    e: { from: 2, to: 9 }
    f: { from: 2, to: 9 }
  question: "Simplify ({poly([a, -b, c])}) − ({poly([d, e, -f])})"

- id: multiply-terms-with-coefficients
  skills: [multiply-and-divide-terms]
  topics: [theme:indices]
  difficulty: 0.33
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    m: { from: 2, to: 7 }
    n: { from: 2, to: 7 }
    v: [x, y, n, p]
  question: "Simplify {a}{v}{sup(m)} × {b}{v}{sup(n)}"

- id: divide-terms-in-two-letters
  skills: [multiply-and-divide-terms]
  topics: [theme:indices]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    m: { from: 2, to: 5 }
    n: { from: 2, to: 5 }
    p: { from: 2, to: 5 }
    q: { from: 2, to: 5 }
  question: "Simplify ({a * b}x{sup(m + n)}y{sup(p + q)})/({b}x{sup(n)}y{sup(q)})"

- id: power-of-a-letter-power
  skills: [raise-term-to-power]
  topics: [theme:indices]
  difficulty: 0.18
  draw:
    m: { from: 2, to: 7 }
    n: { from: 2, to: 7 }
    v: [x, y, n, p]
  question: "Simplify ({v}{sup(m)}){sup(n)}"

- id: power-of-term-in-two-letters
  skills: [raise-term-to-power]
  topics: [theme:indices]
  difficulty: 0.56
  draw:
    a: { from: 2, to: 5 }
    m: { from: 2, to: 6 }
    p: { from: 2, to: 6 }
    n: { from: 2, to: 3 }
  question: "Simplify (−{a}x{sup(m)}y{sup(p)}){sup(n)}"

- id: square-root-of-term
  skills: [simplify-algebraic-roots]
  topics: [theme:indices]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 12 }
    m: { from: 4, to: 16, step: 4 }
    v: [x, y, n, p]
  question: "Simplify √({a ^ 2}{v}{sup(m)})"

- id: cube-root-of-term
  skills: [simplify-algebraic-roots]
  topics: [theme:indices]
  difficulty: 0.48
  draw:
    a: { from: 2, to: 5 }
    m: { from: 2, to: 5 }
    n: { from: 2, to: 5 }
  question: "Simplify ∛({a ^ 3}x{sup(3 * m)}y{sup(3 * n)})"

- id: fractional-power-of-term
  skills: [simplify-algebraic-roots]
  topics: [theme:indices]
  difficulty: 0.66
  draw:
    a: { from: 2, to: 5 }
    m: { from: 2, to: 7 }
    v: [x, y, n, p]
  question: "Simplify ({a ^ 3}{v}{sup(3 * m)})^(2/3)"

- id: expand-number-times-bracket
  skills: [expand-single-bracket]
  difficulty: 0.14
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    v: [x, y, n, p]
  question: "Expand {a}({v} + {b})"

- id: expand-negative-term-times-bracket
  skills: [expand-single-bracket]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 6 }
    b: { from: 2, to: 6 }
    c: { from: 2, to: 9 }
    v: [x, y, n, p]
  question: "Expand −{a}{v}({b}{v} − {c})"

- id: expand-two-positive-brackets
  skills: [expand-several-brackets]
  difficulty: 0.2
  draw:
    a: { from: 1, to: 9 }
    b: { from: 1, to: 9 }
    v: [x, y, n, p]
  require: [a != b]
  question: "Expand and simplify ({v} + {a})({v} + {b})"

- id: expand-brackets-with-coefficients
  skills: [expand-several-brackets]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 5 }
    c: { from: 2, to: 5 }
    b: { from: 1, to: 7 }
    d: { from: 1, to: 7 }
  require: [a * d != b * c]
  question: "Expand and simplify ({a}x − {b})({c}x + {d})"

- id: expand-three-brackets
  skills: [expand-several-brackets]
  difficulty: 0.64
  draw:
    a: { from: 1, to: 5 }
    b: { from: 1, to: 5 }
    c: { from: 1, to: 5 }
  require: [a != b]
  question: "Expand and simplify (x + {a})(x − {b})(2x + {c})"

- id: expand-cube-of-bracket
  skills: [expand-power-of-bracket]
  difficulty: 0.66
  draw:
    a: { from: 2, to: 3 }
    b: { from: 1, to: 5 }
    v: [x, y, n, p]
  require: ["gcd(a, b) == 1"]
  question: "Expand and simplify ({a}{v} + {b})³"

- id: factorise-three-terms
  skills: [factorise-common-factor]
  difficulty: 0.58
  draw:
    g: { from: 2, to: 6 }
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    c: { from: 2, to: 7 }
  require: ["gcd(a, b) == 1"]
  question: "Factorise fully {g * a}x³ − {g * b}x² + {g * c}xy"

- id: perfect-square-monic
  skills: [factorise-perfect-square]
  difficulty: 0.22
  draw:
    a: { from: 2, to: 12 }
    v: [x, y, n, p]
  question: "Factorise {poly([1, 2 * a, a ^ 2], v)}"

- id: perfect-square-missing-constant
  skills: [factorise-perfect-square]
  difficulty: 0.36
  draw:
    a: { from: 3, to: 25 }
  question: "x² + {2 * a}x + c is a perfect square. Find c."
  key: "{a ^ 2}"
  solution:
    - "(x + a)² = x² + 2ax + a², so a is half of {2 * a}, which is {a}."
    - "{a}² = {a ^ 2}"
  hints:
    - "Expand (x + a)² and compare."
    - "The middle coefficient is twice the number in the bracket."
    - "Halve {2 * a} first."
  wrong:
    - answer: "{4 * a ^ 2}"
      misconception: takes-middle-coefficient-as-bracket-number
      feedback: "The number in the bracket is half of the middle coefficient."

- id: perfect-square-with-coefficient
  skills: [factorise-perfect-square]
  difficulty: 0.58
  draw:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 7 }
    v: [x, y, n, p]
  require: ["gcd(a, b) == 1"]
  question: "Factorise {poly([a ^ 2, -2 * a * b, b ^ 2], v)}"

- id: difference-of-squares-with-coefficient
  skills: [factorise-difference-of-squares]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 7 }
    b: { from: 1, to: 9 }
    v: [x, y, n, p]
  require: ["gcd(a, b) == 1"]
  question: "Factorise {a ^ 2}{v}² − {b ^ 2}"

- id: difference-of-squares-after-common-factor
  skills: [factorise-difference-of-squares, factorise-common-factor]
  difficulty: 0.62
  draw:
    k: [2, 3, 5]
    b: { from: 2, to: 7 }
    v: [x, y, n, p]
  question: "Factorise fully {k}{v}³ − {k * b ^ 2}{v}"

- id: factorise-cubic-with-common-letter
  skills: [factorise-higher-degree]
  difficulty: 0.35
  draw:
    a: { from: 1, to: 7 }
    b: { from: 1, to: 7 }
  require: [a != b]
  question: "Factorise fully {poly([1, a + b, a * b, 0])}"

- id: factorise-cubic-by-grouping
  skills: [factorise-higher-degree]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 7 }
    b: [2, 3, 5, 7]
  question: "Factorise fully {poly([1, a, b, a * b])}"

- id: factorise-sum-of-cubes
  skills: [factorise-higher-degree]
  difficulty: 0.6
  draw:
    a: { from: 2, to: 6 }
    v: [x, y, n, p]
  question: "Factorise {v}³ + {a ^ 3}."
  key: "({v} + {a})({poly([1, -a, a ^ 2], v)})"
  solution:
    - "This is {v}³ + {a}³, and a³ + b³ = (a + b)(a² − ab + b²)."
    - "({v} + {a})({poly([1, -a, a ^ 2], v)})"
  hints:
    - "Both terms are cubes."
    - "a³ + b³ = (a + b)(a² − ab + b²)"
    - "Find the cube root of {a ^ 3}."
  wrong:
    - answer: "({v} + {a})³"
      misconception: factorises-cubes-as-cubed-bracket
      feedback: "Expanding a cubed bracket gives two middle terms as well."

- id: factorise-difference-of-cubes
  skills: [factorise-higher-degree]
  difficulty: 0.68
  draw:
    a: { from: 1, to: 3 }
    b: { from: 1, to: 5 }
    v: [x, y, n, p]
  require: ["gcd(a, b) == 1"]
  question: "Factorise {poly([a ^ 3, 0, 0, -(b ^ 3)], v)}"

- id: complete-square-even-coefficient
  skills: [complete-the-square]
  difficulty: 0.3
  draw:
    a: { from: 1, to: 7 }
    c: { from: 1, to: 20 }
  require: [c != a ^ 2]
  question: "Write {poly([1, 2 * a, c])} in the form (x + a)² + b"

- id: complete-square-odd-coefficient
  skills: [complete-the-square]
  difficulty: 0.52
  draw:
    b: { from: 3, to: 11, step: 2 }
    c: { from: 1, to: 9 }
  question: "Write {poly([1, -b, c])} in the form (x + a)² + b"

- id: complete-square-leading-coefficient
  skills: [complete-the-square]
  difficulty: 0.7
  draw:
    k: { from: 2, to: 4 }
    a: { from: 1, to: 5 }
    c: { from: 1, to: 15 }
  require: [c != k * a ^ 2]
  question: "Write {poly([k, 2 * k * a, c])} in the form a(x + b)² + c"

- id: cancel-single-terms
  skills: [simplify-algebraic-fractions]
  difficulty: 0.22
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    g: { from: 2, to: 5 }
  require: ["gcd(a, b) == 1"]
  question: "Simplify ({a * g}xy)/({b * g}y)"

- id: cancel-common-bracket
  skills: [simplify-algebraic-fractions, factorise-common-factor]
  difficulty: 0.45
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  require: ["gcd(a, b) == 1"]
  question: "Simplify fully (x² + {a}x)/({b}x + {a * b})"

- id: cancel-two-quadratics
  skills: [simplify-algebraic-fractions, factorise-trinomial]
  difficulty: 0.68
  draw:
    a: { from: 1, to: 6 }
    c: { from: 1, to: 6 }
    b: { from: 1, to: 7, step: 2 }
  require: [a != c]
  question: "Simplify fully ({poly([2, 2 * a + b, a * b])})/({poly([1, a - c, -a * c])})"

- id: add-fractions-with-letter-numerators
  skills: [add-algebraic-fractions]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    v: [x, y, n, p]
  require: ["gcd(a, b) == 1"]
  question: "Write {v}/{a} + {v}/{b} as a single fraction"

- id: subtract-fractions-with-bracket-numerators
  skills: [add-algebraic-fractions]
  difficulty: 0.5
  draw:
    a: { from: 1, to: 7 }
    b: { from: 1, to: 7 }
    c: { from: 2, to: 4 }
    d: [5, 7]
  question: "Write (x + {a})/{c} − (x − {b})/{d} as a single fraction"

- id: add-fractions-with-linear-denominators
  skills: [add-algebraic-fractions]
  difficulty: 0.66
  draw:
    a: { from: 2, to: 5 }
    b: { from: 2, to: 5 }
    c: { from: 1, to: 6 }
    d: { from: 1, to: 6 }
  question: "Write {a}/(x + {c}) + {b}/(x − {d}) as a single fraction"

- id: multiply-fractions-of-terms
  skills: [multiply-algebraic-fractions]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
  require: ["gcd(a, b) == 1"]
  question: "Simplify ({a}x/{b}) × ({c}/y)"

- id: divide-by-algebraic-fraction
  skills: [multiply-algebraic-fractions]
  difficulty: 0.36
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  require: ["gcd(a, b) == 1"]
  question: "Write (x/{a}) ÷ (y/{b}) as a single fraction."
  key: "{b}x/({a}y)"
  solution:
    - "Multiply by the reciprocal of the second fraction: (x/{a}) × ({b}/y)"
    - "Multiply the numerators, and the denominators: {b}x/({a}y)"
  hints:
    - "How do you divide by a numerical fraction?"
    - "Dividing is multiplying by the reciprocal."
    - "Invert the second fraction only."
  wrong:
    - answer: "xy/{a * b}"
      misconception: divides-without-inverting
      feedback: "That is the product of the two fractions."

- id: divide-fractions-of-terms
  skills: [multiply-algebraic-fractions]
  difficulty: 0.45
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    k: { from: 2, to: 4 }
  require: ["gcd(a, b) == 1"]
  question: "Simplify ({a * k}x²/y) ÷ ({b * k}x/y²)"

- id: divide-fractions-after-factorising
  skills: [multiply-algebraic-fractions, factorise-difference-of-squares]
  difficulty: 0.68
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 5 }
    k: { from: 2, to: 5 }
  question: "Simplify fully ((x² − {a ^ 2})/({b * k}x)) ÷ ((x + {a})/({b}x))"

- id: divide-polynomial-by-term
  skills: [divide-polynomials]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 6 }
    b: { from: 2, to: 6 }
    k: { from: 2, to: 6 }
  question: "Divide {poly([a * k, b * k, 0, 0])} by {k}x"
  answerSpec: { forms: [expanded] }

- id: divide-quadratic-by-linear
  skills: [divide-polynomials]
  difficulty: 0.45
  draw:
    a: { from: 1, to: 7 }
    b: { from: 1, to: 7 }
    k: { from: 2, to: 3 }
  question: "Divide {poly([k, k * a + b, a * b])} by x + {a}"
  answerSpec: { forms: [expanded] }

- id: divide-cubic-by-linear
  skills: [divide-polynomials]
  difficulty: 0.64
  draw:
    a: { from: 1, to: 4 }
    b: { from: 1, to: 7 }
    c: { from: 1, to: 7 }
  require: [a != b, c != a * b]
  question: "Divide {poly([1, b - a, c - a * b, -a * c])} by x − {a}"
  answerSpec: { forms: [expanded] }

- id: divide-cubic-with-missing-term
  skills: [divide-polynomials]
  difficulty: 0.72
  draw:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 9 }
  let:
    c: a ^ 3 + a * b
  question: "Find the quotient when {poly([1, 0, b, -c])} is divided by x − {a}."
  key: "{poly([1, a, a ^ 2 + b])}"
  answerSpec: { forms: [expanded] }
  solution:
    - "There is no x² term, so keep an empty column for it."
    - "Subtract x²(x − {a}) to leave {poly([a, b, -c])}."
    - "Subtract {a}x(x − {a}) to leave {poly([a ^ 2 + b, -c])}, which is {a ^ 2 + b}(x − {a})."
    - "The quotient is {poly([1, a, a ^ 2 + b])}"
  hints:
    - "One power of x is missing from the cubic."
    - "Divide the leading terms, multiply back, subtract and repeat."
    - "The quotient starts with x². Subtract x²(x − {a})."
  wrong:
    - answer: "{poly([1, -a, a ^ 2 + b])}"
      misconception: adds-in-polynomial-division
      feedback: "Subtracting −{a}x² leaves a positive term."

- id: remainder-by-substitution
  skills: [use-remainder-theorem]
  difficulty: 0.35
  draw:
    a: { from: 2, to: 4 }
    b: { from: 1, to: 9 }
    c: { from: 1, to: 9 }
  question: "Use the remainder theorem to find the remainder when {poly([1, 0, b, -c])} is divided by x − {a}."
  key: "{a ^ 3 + a * b - c}"
  solution:
    - "The divisor is zero when x = {a}, so substitute that."
    - "{a ^ 3} + {a * b} − {c} = {a ^ 3 + a * b - c}"
  hints:
    - "You do not need to divide."
    - "The remainder on dividing p(x) by x − a is p(a)."
    - "Substitute x = {a}."
  wrong:
    - answer: "{-(a ^ 3) - a * b - c}"
      misconception: substitutes-opposite-of-root
      feedback: "Substitute the value that makes x − {a} zero."

- id: choose-factor-of-cubic
  skills: [use-remainder-theorem]
  difficulty: 0.5
  draw:
    a: { from: 1, to: 4 }
    b: { from: 1, to: 3 }
    c: { from: 4, to: 9 }
  require: [a != b]
  question: "Use the factor theorem to decide which of these is a factor of {poly([1, b - a, c - a * b, -a * c])}."
  key: "x − {a}"
  choices:
    - "x − {a}"
    - "x + {a}"
    - "x − {a + 1}"
  solution:
    - "At x = {a} the cubic is zero."
    - "So a factor is x − {a}"
  hints:
    - "Each option is zero at one value of x."
    - "If p(a) is zero, then x − a is a factor."
    - "Substitute each option's value into the cubic."
  wrong:
    - answer: "x + {a}"
      misconception: substitutes-opposite-of-root
      feedback: "That option is zero at x = −{a}, where the cubic is not."
    - answer: "x − {a + 1}"
      type: calculation
      feedback: "The cubic is not zero at x = {a + 1}."

- id: constant-from-a-factor
  skills: [use-remainder-theorem]
  difficulty: 0.66
  draw:
    a: { from: 2, to: 4 }
    k: { from: 2, to: 9 }
    b: { from: 1, to: 9 }
  let:
    c: a ^ 3 - k * a ^ 2 + b * a
  require: [c != 0]
  question: "x + {a} is a factor of x³ + kx² {term(b, \"x\")} {signed(c)}. Find k."
  key: "{k}"
  solution:
    - "The cubic is zero at x = −{a}."
    - "−{a ^ 3} + {a ^ 2}k − {a * b} {signed(c)} = 0"
    - "{a ^ 2}k = {k * a ^ 2}"
    - "k = {k}"
  hints:
    - "A factor tells you one root."
    - "If x − a is a factor of p(x), then p(a) is zero."
    - "Substitute the value that makes the factor zero, and solve for k."
  wrong:
    - answer: "{frac(-(a ^ 3) - a * b - c, a ^ 2)}"
      misconception: substitutes-opposite-of-root
      feedback: "The factor is zero at a negative value of x."

- id: substitute-one-value
  skills: [substitute-into-expression]
  difficulty: 0.12
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
  question: "Find the value of {a}x + {b} when x = {n}"

- id: substitute-two-values
  skills: [substitute-into-expression]
  difficulty: 0.33
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    m: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
  question: "Find the value of {a}p − {b}q when p = {m} and q = −{n}"

- id: substitute-negative-into-square
  skills: [substitute-into-expression]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 5 }
    n: { from: 2, to: 5 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
  question: "Find the value of {poly([a, -b, c])} when x = −{n}"

- id: expression-from-words
  skills: [write-expressions]
  difficulty: 0.16
  draw:
    a: { from: 2, to: 12 }
    b: { from: 2, to: 12 }
    v: [x, y, n, p]
  require: [a != b]
  question: "Write an expression for the number that is {b} less than {a} times {v}."
  key: "{a}{v} − {b}"
  solution:
    - "{a} times {v} is {a}{v}."
    - "Take {b} away from that: {a}{v} − {b}"
  hints:
    - "Which quantity do you start with?"
    - "\"Less than\" means take away from the quantity that comes after it."
    - "Write {a} times {v} first."
  wrong:
    - answer: "{b} − {a}{v}"
      misconception: writes-operations-in-word-order
      feedback: "\"{b} less than\" means that {b} is the amount taken away."

- id: expression-for-hire-cost
  skills: [write-expressions]
  difficulty: 0.3
  draw:
    a: { from: 3, to: 15 }
    b: { from: 10, to: 40, step: 5 }
    thing: [bike, kayak, drill, tent]
  require: [a != b]
  question: "Hiring a {thing} costs a fixed £{b} plus £{a} for each day. Write an expression for the cost, in £, of hiring it for d days."
  key: "{a}d + {b}"
  solution:
    - "The daily charge is paid d times: {a}d"
    - "The fixed charge is paid once: {a}d + {b}"
  hints:
    - "Try working out the cost of a week first."
    - "Only the charge that repeats is multiplied by d."
    - "Write the cost of the days alone, then include the fixed charge."
  wrong:
    - answer: "{b}d + {a}"
      misconception: swaps-rate-and-fixed-amount
      feedback: "The fixed charge is paid once, so it is not multiplied by d."

- id: expression-for-total-of-ages
  skills: [write-expressions]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 9 }
    k: { from: 2, to: 5 }
    who: person
  question: "{who} is x years old. A cousin is {a} years older than {who}, and an aunt is {k} times as old as the cousin. Write a simplified expression for the total of the three ages."
  key: "{k + 2}x + {a * (k + 1)}"
  solution:
    - "The cousin's age is x + {a}."
    - "The aunt's age is {k}(x + {a}), which is {k}x + {k * a}."
    - "Add x, x + {a} and {k}x + {k * a}: {k + 2}x + {a * (k + 1)}"
  hints:
    - "Write each age in terms of x."
    - "To multiply a sum, put it in a bracket."
    - "The cousin's age is x + {a}. Multiply all of that by {k}."
  wrong:
    - answer: "{k + 2}x + {2 * a}"
      misconception: partial-distribution
      feedback: "The whole of the cousin's age is multiplied by {k}."

- id: meaning-of-coefficient
  skills: [interpret-expressions]
  difficulty: 0.2
  draw:
    a: { from: 15, to: 45, step: 5 }
    b: { from: 20, to: 60, step: 10 }
    job: [plumber, gardener, decorator, mechanic]
  require: [a != b]
  question: "A {job} charges £({a}h + {b}) for a job that takes h hours. What does the {a} represent?"
  key: "The charge for each hour"
  choices:
    - "The charge for each hour"
    - "The fixed charge"
    - "The number of hours"
    - "The total cost"
  solution:
    - "{a} is multiplied by h, so it is paid once for every hour."
    - "The charge for each hour"
  hints:
    - "Work out the cost of one hour, then of two."
    - "A coefficient is a rate, and a constant term is a fixed amount."
    - "What happens to the cost when h goes up by one?"
  wrong:
    - answer: "The fixed charge"
      misconception: swaps-rate-and-fixed-amount
      feedback: "A fixed amount is not multiplied by h."
    - answer: "The number of hours"
      type: misread
      feedback: "The letter h stands for that."
    - answer: "The total cost"
      type: misread
      feedback: "The whole expression gives that."

- id: meaning-of-multiplier
  skills: [interpret-expressions]
  difficulty: 0.38
  draw:
    r: { from: 5, to: 45 }
    thing: [coat, phone, ticket, desk]
  question: "The price of a {thing} changes from x to {(100 - r) / 100}x. By what percentage has the price fallen?"
  key: "{r}%"
  solution:
    - "{(100 - r) / 100}x is the same as x − {r / 100}x."
    - "The fall is {r / 100} of the price, which is {r}%"
  hints:
    - "What percentage of the old price is the new price?"
    - "The old price, x, is one whole."
    - "Write the new price as x minus a decimal times x."
  wrong:
    - answer: "{100 - r}%"
      misconception: reads-multiplier-as-rate
      feedback: "That is the part of the price that is left."

- id: meaning-of-bracket
  skills: [interpret-expressions]
  difficulty: 0.55
  draw:
    n: { from: 3, to: 9 }
    a: { from: 2, to: 8 }
  require: [n != a]
  question: "A group of {n} friends each buy a ticket and a drink. A ticket costs £t, and the total cost is £({n}t + {n * a}). Write an expression for the cost, in £, for one friend."
  key: "t + {a}"
  solution:
    - "{n}t + {n * a} = {n}(t + {a})"
    - "There are {n} friends, so the bracket is the cost for each: t + {a}"
  hints:
    - "The total is the number of friends times the cost for each."
    - "Each factor of an expression can have its own meaning."
    - "Take {n} out of both terms."
  wrong:
    - answer: "t + {n * a}"
      misconception: factors-one-term
      feedback: "The cost of the drinks is shared between the friends too."

- id: coefficient-of-a-term
  skills: [describe-polynomials]
  difficulty: 0.17
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
  require: [a != b]
  question: "What is the coefficient of x in {poly([a, -b, c])}?"
  key: "{-b}"
  solution:
    - "The x term is −{b}x, including its sign."
    - "Its coefficient is {-b}"
  hints:
    - "Find the term with x but no index."
    - "A coefficient is the number that multiplies the letter."
    - "Look at the sign in front of that term as well."
  wrong:
    - answer: "{b}"
      misconception: detaches-sign-from-coefficient
      feedback: "The sign in front of a term belongs to its coefficient."

- id: degree-of-unordered-polynomial
  skills: [describe-polynomials]
  difficulty: 0.33
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
    m: { from: 2, to: 3 }
    n: { from: 4, to: 9 }
  question: "What is the degree of the polynomial {a}x{sup(m)} − {b}x{sup(n)} + {c}x?"
  key: "{n}"
  solution:
    - "The indices are {m}, {n} and 1."
    - "The degree is the largest of them: {n}"
  hints:
    - "Look at every term."
    - "The degree is the highest power of x."
    - "List the index of x in each term."
  wrong:
    - answer: "{m}"
      misconception: reads-leading-term-from-position
      feedback: "The first term does not have the highest power here."

- id: coefficient-in-a-product
  skills: [describe-polynomials, expand-several-brackets]
  difficulty: 0.58
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    c: { from: 2, to: 7 }
    d: { from: 2, to: 7 }
  require: [a * c != d]
  question: "What is the coefficient of x² when (x − {a})({poly([c, d, b])}) is expanded and simplified?"
  key: "{d - a * c}"
  solution:
    - "Two products give x² terms: x × {d}x and −{a} × {c}x²."
    - "{d} − {a * c} = {d - a * c}"
  hints:
    - "You do not need the whole expansion."
    - "Find each pair of terms whose product has x²."
    - "One pair is x and {d}x. Which is the other?"
  wrong:
    - answer: "{d + a * c}"
      misconception: detaches-sign-from-coefficient
      feedback: "The constant in the first bracket is negative."

- id: name-kind-of-statement
  skills: [use-algebra-vocabulary]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 11, to: 30 }
    v: [x, y, n, p]
  question: "Which word describes {a}{v} + {b} = {c}?"
  key: "Equation"
  choices:
    - "Equation"
    - "Expression"
    - "Identity"
    - "Inequality"
  solution:
    - "It has an equals sign, and it is true for just one value of {v}."
    - "Equation"
  hints:
    - "Look at the sign in the middle."
    - "Some statements are true for every value of the letter, and others only for particular values."
    - "Is it true whatever number {v} is?"
  wrong:
    - answer: "Expression"
      misconception: confuses-kinds-of-algebraic-statement
      feedback: "An expression has no equals sign."
    - answer: "Identity"
      misconception: confuses-kinds-of-algebraic-statement
      feedback: "An identity is true for every value of its letter."
    - answer: "Inequality"
      misconception: confuses-kinds-of-algebraic-statement
      feedback: "An inequality uses a sign such as < or ≥."

- id: read-algebraic-shorthand
  skills: [use-algebra-vocabulary]
  difficulty: 0.3
  draw:
    a: { from: 3, to: 9 }
    v: [m, n, p, t, y]
  question: "What does {a}{v}² mean?"
  key: "{a} × {v} × {v}"
  choices:
    - "{a} × {v} × {v}"
    - "{a} × {v} × 2"
    - "{a} + {v} × {v}"
  solution:
    - "The index belongs only to the letter just before it."
    - "{a} × {v} × {v}"
  hints:
    - "Which part has the index on it?"
    - "An index counts equal factors, and a number next to a letter multiplies it."
    - "Write out {v}² first."
  wrong:
    - answer: "{a} × {v} × 2"
      misconception: doubles-for-squaring
      feedback: "Squaring multiplies a number by itself."
    - answer: "{a} + {v} × {v}"
      misconception: reads-product-as-sum
      feedback: "A number next to a letter multiplies it."

- id: choose-the-identity
  skills: [use-algebra-vocabulary]
  difficulty: 0.5
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Which of these is an identity involving {a}(x + {b})?"
  key: "{a}(x + {b}) = {a}x + {a * b}"
  choices:
    - "{a}(x + {b}) = {a}x + {a * b}"
    - "{a}(x + {b}) = {a * b}"
    - "{a}(x + {b}) = {a}x + {b}"
  solution:
    - "An identity is true for every value of x, so its two sides expand to the same expression."
    - "{a}(x + {b}) = {a}x + {a * b}"
  hints:
    - "Try two different values of x in each statement."
    - "An identity is true for every value of x."
    - "Expand the bracket, and compare it with each right-hand side."
  wrong:
    - answer: "{a}(x + {b}) = {a * b}"
      misconception: confuses-kinds-of-algebraic-statement
      feedback: "That is true only when x is zero, so it is an equation."
    - answer: "{a}(x + {b}) = {a}x + {b}"
      misconception: partial-distribution
      feedback: "The number outside multiplies both terms."

- id: partial-fractions-one-numerator
  skills: [partial-fractions]
  difficulty: 0.42
  draw:
    a: { from: 1, to: 6 }
    b: { from: 1, to: 6 }
    c: { from: 1, to: 6 }
    d: { from: 1, to: 6 }
  require: [a != b]
  question: "({poly([a + b, b * c - a * d])})/((x + {c})(x − {d})) ≡ A/(x + {c}) + B/(x − {d}). Find A."
  key: "{a}"
  solution:
    - "Clear the fractions: {poly([a + b, b * c - a * d])} ≡ A(x − {d}) + B(x + {c})"
    - "Substitute x = −{c}: {-a * (c + d)} = {-c - d}A"
    - "A = {a}"
  hints:
    - "Multiply both sides by the whole denominator."
    - "An identity holds for every x, so choose one that removes B."
    - "Which value of x makes B's bracket zero?"
  wrong:
    - answer: "{b}"
      misconception: pairs-numerator-with-own-denominator
      feedback: "After clearing fractions, A multiplies the other denominator."

- id: partial-fractions-constant-numerator
  skills: [partial-fractions]
  difficulty: 0.5
  draw:
    a: { from: 1, to: 5 }
    d: { from: 1, to: 5 }
    k: { from: 1, to: 3 }
  question: "Express {k * d}/((x + {a})(x + {a + d})) in partial fractions"

- id: partial-fractions-linear-numerator
  skills: [partial-fractions]
  difficulty: 0.62
  draw:
    a: { from: 1, to: 5 }
    b: { from: 1, to: 5 }
    c: { from: 1, to: 5 }
    d: { from: 1, to: 5 }
  question: "Express ({poly([a + b, b * c - a * d])})/((x + {c})(x − {d})) in partial fractions"

- id: partial-fractions-factorise-first
  skills: [partial-fractions, factorise-trinomial]
  difficulty: 0.74
  draw:
    a: { from: 1, to: 5 }
    b: { from: 1, to: 5 }
    c: { from: 1, to: 5 }
    d: { from: 1, to: 5 }
  require: [c != d]
  question: "Express ({poly([a + b, b * c - a * d])})/({poly([1, c - d, -c * d])}) in partial fractions"

- id: identity-one-constant
  skills: [compare-coefficients]
  difficulty: 0.28
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "{a}(x + {b}) ≡ {a}x + k. Find k."

- id: identity-two-constants
  skills: [compare-coefficients]
  difficulty: 0.5
  draw:
    a: { from: 2, to: 6 }
    b: { from: 2, to: 6 }
    c: { from: 2, to: 6 }
    d: { from: 2, to: 6 }
  question: "{a}(x + {b}) + {c}(x − {d}) ≡ px + q. Find p and q."

- id: identity-quadratic-constants
  skills: [compare-coefficients]
  difficulty: 0.68
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
  question: "(x + {a})(x + p) ≡ x² + {a + b}x + q. Find p and q."

- id: expression-that-is-always-odd
  skills: [algebraic-proof]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 12, step: 2 }
    b: { from: 1, to: 9, step: 2 }
    c: { from: 3, to: 9, step: 2 }
    first: { from: 1, to: 3 }
  let:
    options: "[poly([a, b], \"n\"), poly([c, b + 1], \"n\"), poly([a, b + 1], \"n\")]"
  question: "Which of {options[first]}, {options[mod(first, 3) + 1]} and {options[mod(first + 1, 3) + 1]} is odd for every integer n?"
  key: "{a}n + {b}"
  choices:
    - "{a}n + {b}"
    - "{c}n + {b + 1}"
    - "{a}n + {b + 1}"
  solution:
    - "{a}n is always even, and {b} is odd."
    - "An even number plus an odd number is odd: {a}n + {b}"
  hints:
    - "Try an odd n and an even n in each."
    - "An even number times any integer is even."
    - "Which one adds an odd number to a term that is always even?"
  wrong:
    - answer: "{c}n + {b + 1}"
      misconception: generalises-from-examples
      feedback: "That is odd for some n, but even when n is even."
    - answer: "{a}n + {b + 1}"
      type: careless
      feedback: "Both of its terms are even."

- id: prove-sum-of-multiples
  skills: [algebraic-proof]
  difficulty: 0.42
  draw:
    k: { from: 3, to: 25 }
  question: "Which argument proves that the sum of any two multiples of {k} is a multiple of {k}?"
  key: "{k}m + {k}n = {k}(m + n) for any integers m and n"
  choices:
    - "{k}m + {k}n = {k}(m + n) for any integers m and n"
    - "{k} + {2 * k} = {3 * k} and {2 * k} + {3 * k} = {5 * k}"
    - "{k}n + {k}n = {k}(2n) for any integer n"
  solution:
    - "The two multiples may differ, so each needs its own letter."
    - "{k}m + {k}n = {k}(m + n) for any integers m and n"
  hints:
    - "A proof must cover every case."
    - "Letters can stand for any integers."
    - "Which argument lets the two multiples be any two, equal or not?"
  wrong:
    - answer: "{k} + {2 * k} = {3 * k} and {2 * k} + {3 * k} = {5 * k}"
      misconception: generalises-from-examples
      feedback: "Two examples leave every other pair unchecked."
    - answer: "{k}n + {k}n = {k}(2n) for any integer n"
      misconception: uses-one-letter-for-two-numbers
      feedback: "That covers only two equal multiples."

- id: prove-difference-of-squares-multiple
  skills: [algebraic-proof, expand-power-of-bracket]
  difficulty: 0.66
  draw:
    a: { from: 2, to: 7 }
    b: { from: 1, to: 9 }
  require: ["gcd(a, b) == 1"]
  question: "What is the largest whole number that ({a}n + {b})² − ({a}n − {b})² is a multiple of for every positive integer n?"
  key: "{4 * a * b}"
  solution:
    - "The squares are {poly([a ^ 2, 2 * a * b, b ^ 2], \"n\")} and {poly([a ^ 2, -2 * a * b, b ^ 2], \"n\")}."
    - "Their difference is {4 * a * b}n."
    - "n can be 1, so the largest such number is {4 * a * b}"
  hints:
    - "Expand both squares."
    - "An integer k times n is always a multiple of k."
    - "Subtract every term of the second expansion, and see what is left."
  wrong:
    - answer: "{2 * a * b}"
      misconception: middle-term-not-doubled
      feedback: "Each square has two equal cross products."

- id: product-from-sum-and-squares
  skills: [apply-square-identities]
  difficulty: 0.56
  draw:
    a: { from: 2, to: 9 }
    d: { from: 1, to: 6 }
  let:
    b: a + d
  question: "x + y = {a + b} and x² + y² = {a ^ 2 + b ^ 2}. Find xy."
  key: "{a * b}"
  solution:
    - "(x + y)² = x² + y² + 2xy"
    - "2xy = {(a + b) ^ 2} − {a ^ 2 + b ^ 2} = {2 * a * b}"
    - "xy = {a * b}"
  hints:
    - "Square the first equation."
    - "(x + y)² = x² + 2xy + y²"
    - "Subtract the sum of the squares from {(a + b) ^ 2}."
  wrong:
    - answer: "{2 * a * b}"
      misconception: uses-one-product-in-square-identity
      feedback: "The expansion contains xy twice."

- id: squares-from-sum-and-product
  skills: [sum-of-squares-identities]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 9 }
    d: { from: 1, to: 6 }
  let:
    b: a + d
  question: "Use a² + b² = (a + b)² − 2ab to find a² + b² when a + b = {a + b} and ab = {a * b}."
  key: "{a ^ 2 + b ^ 2}"
  solution:
    - "{a + b}² − 2 × {a * b} = {a ^ 2 + b ^ 2}"
  hints:
    - "You do not need a and b separately."
    - "Substitute the sum and the product into the identity."
    - "Square {a + b} first."
  wrong:
    - answer: "{(a + b) ^ 2 - a * b}"
      misconception: cross-term
      feedback: "The product is subtracted twice."
