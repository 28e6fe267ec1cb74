- id: function-evaluate
  concepts: [function]
  skills: [evaluate-function]
  difficulty: 0.1
  draw:
    a: { from: 2, to: 9 }
    b: { from: -9, to: 12 }
    n: { from: 2, to: 9 }
    f: [f, g, h]
  require:
    - b != 0
  question: "Given {f}(x) = {poly([a, b])}, find {f}({n})."
  key: "{a * n + b}"
  solution:
    - "Put {n} in place of x"
    - "{a} × {n} {signed(b)} = {a * n + b}"
  hints:
    - "The number in the brackets is the input."
    - "Replace x with the input, then work out the result."
    - "Start with {a} × {n}."
  wrong:
    - answer: "{(a + b) * n}"
      misconception: function-as-product
      feedback: "{f}({n}) does not mean multiplying everything by {n}. Only x is replaced."

- id: function-find-input
  concepts: [function]
  skills: [inverse-functions]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 8 }
    b: { from: -9, to: 12 }
    n: { from: 2, to: 12 }
  let:
    out: a * n + b
  require:
    - b != 0
  question: "Given f(x) = {poly([a, b])}, find the value of x for which f(x) = {out}."
  key: "{n}"
  solution:
    - "{poly([a, b])} = {out}"
    - "{a}x = {a * n}"
    - "x = {n}"
  hints:
    - "Have you been given the input or the output?"
    - "Set the rule equal to the output and solve."
    - "Solve {poly([a, b])} = {out}."
  wrong:
    - answer: "{a * out + b}"
      misconception: input-as-output
      feedback: "You used {out} as the input. It is the output."

- id: function-negative-input
  concepts: [function]
  skills: [evaluate-function]
  difficulty: 0.34
  draw:
    a: { from: 2, to: 5 }
    b: { from: -7, to: 7 }
    c: { from: -9, to: 9 }
    n: { from: -6, to: -2 }
  let:
    value: a * n ^ 2 + b * n + c
  require:
    - b != 0
    - c != 0
  question: "Given f(x) = {poly([a, b, c])}, find f({n})."
  key: "{value}"
  solution:
    - "Square the input first: ({n})² = {n ^ 2}"
    - "{a} × {n ^ 2} + {bracket(b)} × ({n}) {signed(c)} = {value}"
  hints:
    - "Put the input in brackets wherever x appears."
    - "Square before multiplying, and remember that a negative number has a positive square."
    - "The first term is {a} × ({n})², which is {a * n ^ 2}."
  wrong:
    - answer: "{value - 2 * a * n ^ 2}"
      misconception: substitutes-without-brackets
      feedback: "The whole of {n} is squared, so that square is positive."
    - answer: "{value - 2 * b * n}"
      type: calculation
      feedback: "Check the sign of the x term when x is negative."

- id: function-composite
  concepts: [function]
  skills: [composite-functions]
  difficulty: 0.46
  draw:
    a: { from: 2, to: 6 }
    b: { from: -8, to: 8 }
    c: { from: 1, to: 9 }
    n: { from: 2, to: 6 }
  let:
    inner: n ^ 2 + c
    first: a * n + b
  require:
    - b != 0
  question: "Given f(x) = {poly([a, b])} and g(x) = x² + {c}, find f(g({n}))."
  key: "{a * inner + b}"
  solution:
    - "Apply g first: {n}² + {c} = {inner}"
    - "Then apply f: {a} × {inner} {signed(b)} = {a * inner + b}"
  hints:
    - "Which function acts first?"
    - "Work from the inside out. The output of g is the input of f."
    - "g({n}) is {inner}. Put that into f."
  wrong:
    - answer: "{first ^ 2 + c}"
      misconception: composition-order
      feedback: "You applied f first. Start with the inner function."
    - answer: "{first * inner}"
      misconception: multiplies-composed-functions
      feedback: "You multiplied the two outputs. Feed one function's output into the other."

- id: function-inverse-rule
  concepts: [function]
  skills: [inverse-functions]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 9 }
    b: { from: 1, to: 12 }
    c: { from: 2, to: 7 }
  require:
    - "gcd(a, c) == 1"
  question: "Given f(x) = ({a}x + {b})/{c}, find an expression for f⁻¹(x)."
  key: "({c}x − {b})/{a}"
  solution:
    - "f multiplies by {a}, adds {b}, then divides by {c}"
    - "Undo these in reverse: multiply by {c}, subtract {b}, then divide by {a}"
    - "The inverse is ({c}x − {b})/{a}"
  hints:
    - "List what f does to x, in order."
    - "The inverse undoes each step, starting with the last."
    - "Write y = ({a}x + {b})/{c} and make x the subject."
  wrong:
    - answer: "{c}(x/{a} − {b})"
      misconception: inverse-order
      feedback: "You undid the steps in their original order. Undo the last one first."
    - answer: "{c}/({a}x + {b})"
      type: misread
      feedback: "f⁻¹ is the function that undoes f. It does not mean one divided by f."

- id: function-from-shifted-rule
  concepts: [function]
  skills: [composite-functions, evaluate-function]
  difficulty: 0.68
  draw:
    a: { from: 2, to: 4 }
    b: { from: 1, to: 7 }
    c: { from: 1, to: 9 }
    t: { from: 2, to: 8 }
    k: { from: 2, to: 5 }
  let:
    n: a * t + b
  question: "A function satisfies f({a}x + {b}) = x² + {k}x − {c} for every x. Find f({n})."
  key: "{t ^ 2 + k * t - c}"
  solution:
    - "The input must be {n}, so {a}x + {b} = {n}"
    - "x = {t}"
    - "{t}² + {k} × {t} − {c} = {t ^ 2 + k * t - c}"
  hints:
    - "The input of f here is not simply x."
    - "Find the x that makes the whole input equal to the number you want."
    - "Solve {a}x + {b} = {n}, then use that x on the right."
  wrong:
    - answer: "{n ^ 2 + k * n - c}"
      misconception: x-as-whole-input
      feedback: "You used x = {n}, but it is the whole input, {a}x + {b}, that must equal {n}."
    - answer: "{t}"
      type: incomplete
      feedback: "That is x. Now work out the output."

- id: function-lowest-value
  concepts: [function, quadratic-equation]
  skills: [complete-the-square]
  difficulty: 0.6
  draw:
    h: { from: -9, to: 9 }
    c: { from: -12, to: 20 }
  require:
    - abs(h) > 1
    - c != 0
  question: "By completing the square, find the least value of f(x) = {poly([1, 2 * h, c])}."
  key: "{c - h ^ 2}"
  solution:
    - "Halve the x coefficient: ({poly([1, h])})² = {poly([1, 2 * h, h ^ 2])}"
    - "So f(x) is ({poly([1, h])})² − {h ^ 2} {signed(c)}"
    - "The square is never below zero, so the least value is {-(h ^ 2)} {signed(c)} = {c - h ^ 2}"
  hints:
    - "Write f(x) as a squared bracket plus a number."
    - "A square is smallest when it is zero."
    - "Start with ({poly([1, h])})², then correct the constant."
  wrong:
    - answer: "{-h}"
      misconception: input-as-output
      feedback: "That is the input at which f is least. The question asks for the output."
    - answer: "{c + h ^ 2}"
      type: calculation
      feedback: "The bracket brings in an extra {h ^ 2}, which must be taken away."
