- id: squares-difference-expand
  concepts: [difference-of-squares]
  skills: [apply-difference-of-squares, expand-several-brackets]
  difficulty: 0.18
  draw:
    a: { from: 2, to: 14 }
    v: [x, y, n, t, p, m]
  question: "Expand and simplify ({v} − {a})({v} + {a})."
  key: "{v}² − {a ^ 2}"
  solution:
    - "The four products are {v}², {a}{v}, {-a}{v} and {-(a ^ 2)}"
    - "The middle two cancel, leaving {v}² − {a ^ 2}"
  hints:
    - "Multiply each term by each term."
    - "When brackets differ only in their sign, the middle terms cancel."
    - "Work out {v} × {v} and ({-a}) × {a}."
  wrong:
    - answer: "{v}² + {a ^ 2}"
      misconception: adds-squares
      feedback: "The last product is a negative times a positive."
    - answer: "{v}² − {a}"
      misconception: term-not-squared
      feedback: "The last product is {a} times {a}, with a minus sign."

- id: squares-difference-factorise
  concepts: [difference-of-squares]
  skills: [factorise-difference-of-squares]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 15 }
    v: [x, y, n, t, p, m]
  question: "Factorise {v}² − {a ^ 2}."
  key: "({v} + {a})({v} − {a})"
  solution:
    - "{a ^ 2} is the square of {a}, so this is a difference of two squares"
    - "Write the sum times the difference: ({v} + {a})({v} − {a})"
  hints:
    - "Both terms are squares."
    - "a² − b² = (a + b)(a − b)."
    - "Find the square root of {a ^ 2}, and use it in both brackets."
  wrong:
    - answer: "({v} − {a})²"
      misconception: difference-as-square
      feedback: "Expanding that gives a middle term. The brackets need opposite signs."
    - answer: "({v} + {a ^ 2})({v} − {a ^ 2})"
      misconception: term-not-squared
      feedback: "The brackets need the square root of {a ^ 2}."

- id: squares-difference-mental
  concepts: [difference-of-squares]
  skills: [apply-difference-of-squares]
  difficulty: 0.34
  draw:
    middle: [25, 35, 40, 45, 50, 60, 75, 100, 150, 250, 500]
    d: { from: 1, to: 12 }
  let:
    a: middle + d
    b: middle - d
  question: "Without a calculator, use the difference of two squares to work out {a}² − {b}²."
  key: "{4 * middle * d}"
  solution:
    - "Sum: {a} + {b} = {2 * middle}"
    - "Difference: {a} − {b} = {2 * d}"
    - "Multiply: {2 * middle} × {2 * d} = {4 * middle * d}"
  hints:
    - "There is no need to square either number."
    - "A difference of squares is the sum of the numbers times their difference."
    - "The sum is {2 * middle}. Now find the difference."
  wrong:
    - answer: "{4 * d ^ 2}"
      misconception: difference-as-square
      feedback: "You squared the difference. That is not the same as the difference of the squares."
    - answer: "{2 * middle}"
      misconception: one-factor-only
      feedback: "That is the sum. It must be multiplied by the difference."

- id: squares-difference-find-number
  concepts: [difference-of-squares]
  skills: [apply-difference-of-squares, solve-systems-by-elimination]
  topics: [theme:simultaneous-equations]
  difficulty: 0.55
  draw:
    y: { from: 3, to: 20 }
    d: { from: 2, to: 9 }
  let:
    x: y + d
  question: "Two numbers satisfy x² − y² = {x ^ 2 - y ^ 2} and x − y = {d}. Find x."
  key: "{x}"
  solution:
    - "Factorise: (x + y)(x − y) = {x ^ 2 - y ^ 2}"
    - "So x + y = {x ^ 2 - y ^ 2} ÷ {d} = {x + y}"
    - "Adding x − y = {d} gives 2x = {2 * x}"
    - "x = {x}"
  hints:
    - "Can the first equation be factorised?"
    - "x² − y² = (x + y)(x − y), and you know one of those factors."
    - "x + y = {x + y}. Combine this with the second equation."
  wrong:
    - answer: "{x + y}"
      misconception: one-factor-only
      feedback: "That is the factor x + y. Use it together with x − y."
    - answer: "{y}"
      type: misread
      feedback: "That is y, the smaller number."

- id: squares-difference-telescoping
  concepts: [difference-of-squares]
  skills: [apply-difference-of-squares, multiply-fractions]
  difficulty: 0.74
  draw:
    a: { from: 2, to: 9 }
    n: { from: 15, to: 60 }
  question: "Work out (1 − 1/{a}²) × (1 − 1/{a + 1}²) × (1 − 1/{a + 2}²) × … × (1 − 1/{n}²). Give a fraction."
  key: "{frac((a - 1) * (n + 1), a * n)}"
  solution:
    - "Each bracket is a difference of squares: 1 − 1/k² = (1 − 1/k)(1 + 1/k)"
    - "The minus factors are {a - 1}/{a}, {a}/{a + 1}, …, {n - 1}/{n}, whose product cancels to {a - 1}/{n}"
    - "The plus factors are {a + 1}/{a}, {a + 2}/{a + 1}, …, {n + 1}/{n}, whose product cancels to {n + 1}/{a}"
    - "{a - 1}/{n} × {n + 1}/{a} = {frac((a - 1) * (n + 1), a * n)}"
  hints:
    - "Each bracket is one square minus another."
    - "Split each into (1 − 1/k)(1 + 1/k), and look for cancelling."
    - "Multiply all the minus factors as fractions, then all the plus factors."
  wrong:
    - answer: "{frac(a - 1, n)}"
      misconception: one-factor-only
      feedback: "That is the product of the minus factors only."
    - answer: "{frac((a - 1) ^ 2, n ^ 2)}"
      misconception: difference-as-square
      feedback: "Each bracket splits into one minus factor and one plus factor, not two minus factors."

- id: squares-difference-in-triangle
  concepts: [difference-of-squares, pythagorean-theorem]
  skills: [apply-difference-of-squares, apply-pythagoras]
  difficulty: 0.64
  draw:
    a: { from: 6, to: 48 }
    d: [1, 2, 3, 4, 6, 8, 9]
    unit: [cm, mm, m]
  let:
    total: a ^ 2 / d
    c: (total + d) / 2
    b: c - d
  require:
    - isWhole(c)
    - b > 3
    - c < 200
  question: "In a right-angled triangle, one of the two shorter sides is {a} {unit}. The hypotenuse is {d} {unit} longer than the third side. How long is the hypotenuse?"
  key: "{c} {unit}"
  solution:
    - "With hypotenuse c and third side b, Pythagoras gives c² − b² = {a ^ 2}"
    - "Factorise: (c + b)(c − b) = {a ^ 2}"
    - "So c + b = {a ^ 2} ÷ {d} = {total}"
    - "c = ({total} + {d}) ÷ 2 = {c} {unit}"
  hints:
    - "Write Pythagoras' theorem with both unknown sides on the left."
    - "c² − b² factorises, and you know c − b."
    - "c + b = {total} and c − b = {d}."
  wrong:
    - answer: "{total}"
      misconception: one-factor-only
      feedback: "That is the two unknown sides added together."
    - answer: "{b}"
      type: misread
      feedback: "That is the third side. The hypotenuse is longer."
