- id: logarithm-of-whole-power
  skills: [evaluate-logarithms]
  difficulty: 0.25
  draw:
    b: { from: 2, to: 10 }
    n: { from: 2, to: 6 }
  let:
    subscript: "[\"₁\", \"₂\", \"₃\", \"₄\", \"₅\", \"₆\", \"₇\", \"₈\", \"₉\", \"₁₀\"][b]"
  require: [b ^ n <= 10000]
  question: "Evaluate log{subscript}({b ^ n})"

- id: logarithm-of-reciprocal
  skills: [evaluate-logarithms]
  difficulty: 0.45
  draw:
    b: { from: 2, to: 10 }
    n: { from: 1, to: 5 }
  let:
    subscript: "[\"₁\", \"₂\", \"₃\", \"₄\", \"₅\", \"₆\", \"₇\", \"₈\", \"₉\", \"₁₀\"][b]"
  require: [b ^ n <= 1000]
  question: "Evaluate log{subscript}(1/{b ^ n})"

- id: logarithm-with-fraction-value
  skills: [evaluate-logarithms]
  difficulty: 0.64
  draw:
    base: [{ b: 2, p: 2, text: ₄ }, { b: 2, p: 3, text: ₈ }, { b: 2, p: 4, text: ₁₆ }, { b: 3, p: 2, text: ₉ }, { b: 3, p: 3, text: ₂₇ }, { b: 5, p: 2, text: ₂₅ }]
    q: { from: 1, to: 7 }
  let:
    b: "base.b"
    p: "base.p"
    subscript: "base.text"
  require: ["mod(q, p) != 0", "b ^ max(p, q) <= 1024"]
  question: "Evaluate log{subscript}({b ^ q})"

- id: add-logarithms
  skills: [use-logarithm-laws]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Write ln({a}) + ln({b}) as a single logarithm"

- id: subtract-logarithms
  skills: [use-logarithm-laws]
  difficulty: 0.45
  draw:
    b: [2, 3, 5]
    n: { from: 3, to: 4 }
    k: [6, 7, 10, 11]
  let:
    subscript: "[\"₁\", \"₂\", \"₃\", \"₄\", \"₅\", \"₆\", \"₇\", \"₈\", \"₉\", \"₁₀\"][b]"
  question: "Evaluate log{subscript}({k * b ^ n}) − log{subscript}({k})."
  key: "{n}"
  solution:
    - "Subtracting logarithms divides their arguments: {k * b ^ n} ÷ {k} = {b ^ n}"
    - "{b ^ n} is {b}{sup(n)}, so its logarithm is {n}"
  hints:
    - "Combine them into one logarithm."
    - "log(a) − log(b) = log(a/b)"
    - "Divide the arguments, then write the result as a power of the base."
  wrong:
    - answer: "{b ^ n}"
      type: incomplete
      feedback: "That is the argument, and its logarithm is still to be found."
    - answer: "{b ^ (n - 1)}"
      misconception: logarithm-as-division
      feedback: "A logarithm is an index, not the result of dividing by the base."

- id: logarithm-of-product-from-values
  skills: [use-logarithm-laws]
  difficulty: 0.54
  draw:
    p: { from: 2, to: 9 }
    q: { from: 2, to: 9 }
    n: { from: 2, to: 4 }
  question: "log(x) = {p} and log(y) = {q}. Find log(x{sup(n)}y)."
  key: "{n * p + q}"
  solution:
    - "The logarithm splits into {n} log(x) + log(y)."
    - "{n} × {p} + {q} = {n * p + q}"
  hints:
    - "Split it into logarithms that you know."
    - "The logarithm of a product is a sum, and an index becomes a multiplier."
    - "Deal with the power of x first."
  wrong:
    - answer: "{p ^ n * q}"
      misconception: keeps-operation-outside-logarithm
      feedback: "A product inside a logarithm becomes a sum outside it."

- id: combine-logarithms-with-multipliers
  skills: [use-logarithm-laws]
  difficulty: 0.64
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
  question: "Write {a} ln(x) − {b} ln(y) as a single logarithm"

- id: exponential-equation-same-base
  skills: [solve-exponential-equations]
  difficulty: 0.25
  draw:
    b: { from: 2, to: 5 }
    n: { from: 2, to: 4 }
    a: { from: 1, to: 6 }
  question: "Solve {b}^(x + {a}) = {b ^ n}"

- id: exponential-equation-by-logarithms
  skills: [solve-exponential-equations]
  difficulty: 0.56
  draw:
    a: { from: 2, to: 6 }
    b: [2, 3, 5]
    k: [7, 11, 13, 20, 30, 60]
  question: "Solve {a} × {b}^x = {a * k}. Give your answer to 2 decimal places."

- id: logarithm-equals-number
  skills: [solve-logarithmic-equations]
  difficulty: 0.28
  draw:
    b: { from: 2, to: 10 }
    n: { from: 2, to: 5 }
  let:
    subscript: "[\"₁\", \"₂\", \"₃\", \"₄\", \"₅\", \"₆\", \"₇\", \"₈\", \"₉\", \"₁₀\"][b]"
  require: [b ^ n <= 10000]
  question: "Solve log{subscript}(x) = {n}"

- id: logarithm-of-linear-expression
  skills: [solve-logarithmic-equations]
  difficulty: 0.48
  draw:
    b: { from: 2, to: 5 }
    n: { from: 2, to: 4 }
    a: { from: 2, to: 4 }
    c: { from: 1, to: 9 }
  let:
    subscript: "[\"₁\", \"₂\", \"₃\", \"₄\", \"₅\", \"₆\", \"₇\", \"₈\", \"₉\", \"₁₀\"][b]"
  require: ["mod(b ^ n + c, a) == 0"]
  question: "Solve log{subscript}({a}x − {c}) = {n}"

- id: sum-of-logarithms-equation
  skills: [solve-logarithmic-equations, use-logarithm-laws, check-solutions]
  difficulty: 0.72
  draw:
    n: { from: 2, to: 7 }
    d: { from: 1, to: 6 }
  question: "Solve ln(x) + ln(x + {d}) = ln({n * (n + d)})"

- id: write-exponential-model
  skills: [model-exponential-change]
  difficulty: 0.28
  draw:
    a: { from: 20, to: 200, step: 10 }
    r: { from: 2, to: 5 }
  question: "A culture starts with {a} bacteria, and the number is multiplied by {r} every hour. Which formula gives the number, y, after x hours?"
  key: "y = {a} × {r}ˣ"
  choices:
    - "y = {a} × {r}ˣ"
    - "y = {r} × {a}ˣ"
    - "y = {a} + {r}x"
  solution:
    - "The starting number is multiplied by {r} a total of x times: y = {a} × {r}ˣ"
  hints:
    - "Work out the number after one hour, then after two."
    - "Repeated multiplication is a power."
    - "Which number is multiplied in again every hour?"
  wrong:
    - answer: "y = {r} × {a}ˣ"
      misconception: swaps-start-and-growth-factor
      feedback: "The starting number is used only once."
    - answer: "y = {a} + {r}x"
      misconception: treats-exponential-as-linear
      feedback: "That adds the same amount every hour."

- id: decay-rate-from-model
  skills: [model-exponential-change]
  difficulty: 0.42
  draw:
    a: { from: 5000, to: 20000, step: 1000 }
    r: { from: 4, to: 30 }
  question: "A car's value, in £, after t years is {a} × {(100 - r) / 100}ᵗ. By what percentage does its value fall each year?"
  key: "{r}%"
  solution:
    - "Each year the car keeps {100 - r}% of its value."
    - "100% − {100 - r}% = {r}%"
  hints:
    - "What is the value multiplied by each year?"
    - "The multiplier is the part that is kept."
    - "Write the multiplier as a percentage, and compare it with the whole."
  wrong:
    - answer: "{100 - r}%"
      misconception: reads-multiplier-as-rate
      feedback: "That is the part of the value that is kept."

- id: amount-after-half-lives
  skills: [model-exponential-change]
  difficulty: 0.52
  draw:
    k: { from: 3, to: 15 }
    n: { from: 3, to: 5 }
    h: { from: 3, to: 8 }
  question: "A sample contains {k * 2 ^ n} mg of a substance, and the amount halves every {h} days. How much is left after {n * h} days?"
  key: "{k} mg"
  solution:
    - "It halves {n * h} ÷ {h} = {n} times."
    - "{k * 2 ^ n} ÷ {2 ^ n} = {k} mg"
  hints:
    - "How many times does the amount halve?"
    - "Each halving acts on what is left."
    - "Divide the whole time by the time for one halving."
  wrong:
    - answer: "{2 * k} mg"
      misconception: wrong-ratio-power
      feedback: "That is one halving too few."

- id: exponential-model-from-two-values
  skills: [model-exponential-change]
  difficulty: 0.66
  draw:
    a: { from: 2, to: 12 }
    r: { from: 2, to: 5 }
  question: "y = a × bˣ, where b is positive. When x = 1, y = {a * r}, and when x = 3, y = {a * r ^ 3}. Find y when x = 4."
  key: "{a * r ^ 4}"
  solution:
    - "Two steps multiply y by {a * r ^ 3} ÷ {a * r} = {r ^ 2}, so b = {r}."
    - "{a * r ^ 3} × {r} = {a * r ^ 4}"
  hints:
    - "Divide one value of y by the other."
    - "Each step in x multiplies y by b."
    - "The two given values are two steps apart, so their ratio is b²."
  wrong:
    - answer: "{a * r ^ 3 + (a * r ^ 3 - a * r) / 2}"
      misconception: treats-exponential-as-linear
      feedback: "Equal steps multiply y by equal factors, so the gaps grow."

- id: classify-table-of-values
  skills: [compare-linear-exponential]
  difficulty: 0.24
  draw:
    a: { from: 2, to: 9 }
    r: { from: 2, to: 4 }
  question: "When x is 0, 1, 2 and 3, y is {a}, {a * r}, {a * r ^ 2} and {a * r ^ 3}. Which describes the relationship?"
  key: "Exponential, with a constant ratio"
  choices:
    - "Exponential, with a constant ratio"
    - "Linear, with a constant difference"
    - "Neither linear nor exponential"
  solution:
    - "The gaps grow, but each value is {r} times the one before."
    - "Exponential, with a constant ratio"
  hints:
    - "Compare each value with the one before."
    - "Check every step, not just the first."
    - "Try subtracting neighbouring values, then try dividing them."
  wrong:
    - answer: "Linear, with a constant difference"
      misconception: treats-exponential-as-linear
      feedback: "The gaps between the values are not equal."
    - answer: "Neither linear nor exponential"
      type: calculation
      feedback: "Divide each value by the one before."

- id: choose-exponential-situation
  skills: [compare-linear-exponential]
  difficulty: 0.36
  draw:
    a: { from: 200, to: 900, step: 100 }
    r: { from: 2, to: 9 }
  question: "Three towns each have {a * 10} people. Town A gains {r * 10} people a year. Town B grows by {r}% a year. Town C loses {r * 5} people a year. Which populations change exponentially?"
  key: "Town B only"
  choices:
    - "Town B only"
    - "None of them"
    - "Towns A and B"
  solution:
    - "A and C change by equal amounts, which is linear. B is multiplied by {1 + r / 100} each year."
    - "Town B only"
  hints:
    - "Does each town change by the same amount every year?"
    - "Equal differences are linear, and equal factors are exponential."
    - "A percentage is taken of the latest population."
  wrong:
    - answer: "None of them"
      misconception: treats-exponential-as-linear
      feedback: "A fixed percentage of a growing number is a growing amount."
    - answer: "Towns A and B"
      type: misread
      feedback: "Town A gains the same amount every year."

- id: exponential-overtakes-linear
  skills: [compare-linear-exponential]
  difficulty: 0.58
  draw:
    a: { from: 2, to: 9 }
    m: { from: 20, to: 90, step: 10 }
    n: { from: 4, to: 9 }
  require: [a * 2 ^ n > m * n, a * 2 ^ (n - 1) <= m * (n - 1), 2 * a <= m]
  question: "f(x) = {a} × 2ˣ and g(x) = {m}x. What is the smallest positive integer x for which f(x) > g(x)?"
  key: "{n}"
  solution:
    - "At x = {n - 1}, f is {a * 2 ^ (n - 1)} and g is {m * (n - 1)}, and f is no greater at any earlier positive integer."
    - "At x = {n}, f is {a * 2 ^ n} and g is {m * n}."
    - "So x = {n}"
  hints:
    - "Make a table of both functions."
    - "Repeated doubling overtakes repeated adding in the end."
    - "At each step, double f and add {m} to g."
  wrong:
    - answer: "{n - 1}"
      type: calculation
      feedback: "At that value, f has not yet passed g."
    - answer: "Never"
      misconception: judges-growth-by-early-values
      feedback: "Doubling starts slowly, but its steps keep growing."
