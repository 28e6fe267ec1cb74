- id: quadratic-from-brackets
  concepts: [quadratic-equation]
  skills: [use-zero-product-property]
  difficulty: 0.16
  draw:
    p: { from: -9, to: 9 }
    q: { from: -9, to: 9 }
  require:
    - p < q
    - p * q != 0
    - p + q != 0
  question: "Solve ({poly([1, -p])})({poly([1, -q])}) = 0. Give both solutions."
  key: "x = {p} or x = {q}"
  solution:
    - "A product is zero only when one of its factors is zero"
    - "So {poly([1, -p])} = 0 or {poly([1, -q])} = 0"
    - "x = {p} or x = {q}"
  hints:
    - "When can two numbers multiply to give zero?"
    - "Set each bracket equal to zero in turn."
    - "Which value of x makes the first bracket zero? Then do the second."
  wrong:
    - answer: "x = {-p} or x = {-q}"
      misconception: wrong-root-signs
      feedback: "Put those values into the brackets: they do not make zero."
    - answer: "{q}"
      misconception: loses-solution
      feedback: "That is one solution. The other bracket gives another."

- id: quadratic-by-square-root
  concepts: [quadratic-equation]
  skills: [solve-by-taking-roots]
  difficulty: 0.2
  draw:
    r: { from: 2, to: 12 }
    a: { from: 2, to: 9 }
  question: "Solve {a}x² = {a * r ^ 2}. Give every solution."
  key: "x = {r} or x = {-r}"
  solution:
    - "Divide both sides by {a}: x² = {r ^ 2}"
    - "A positive number has two square roots"
    - "x = {r} or x = {-r}"
  hints:
    - "Get x² on its own."
    - "A positive number has a positive and a negative square root."
    - "Which numbers square to give {r ^ 2}?"
  wrong:
    - answer: "{r}"
      misconception: loses-solution
      feedback: "That is one solution, but another number has the same square."

- id: quadratic-rearrange-first
  concepts: [quadratic-equation]
  skills: [rearrange-polynomial-equation, solve-by-factorising]
  difficulty: 0.44
  draw:
    p: { from: 2, to: 12 }
    q: { from: -12, to: -2 }
  let:
    b: "-p - q"
    c: "-p * q"
  require:
    - b != 0
  question: "Solve x({poly([1, b])}) = {c}. Give both solutions."
  key: "x = {p} or x = {q}"
  solution:
    - "Expand and make one side zero: {poly([1, b, -c])} = 0"
    - "Factorise: ({poly([1, -p])})({poly([1, -q])}) = 0"
    - "x = {p} or x = {q}"
  hints:
    - "The right side is not zero yet."
    - "Expand, bring everything to one side, then factorise."
    - "Factorise {poly([1, b, -c])}."
  wrong:
    - answer: "x = {c} or x = {c - b}"
      misconception: factors-before-zero
      feedback: "Setting each factor equal to the right side works only when that side is zero."
    - answer: "x = {-p} or x = {-q}"
      misconception: wrong-root-signs
      feedback: "Each solution has the opposite sign to the number in its bracket."

- id: quadratic-by-formula
  concepts: [quadratic-equation]
  skills: [use-quadratic-formula]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 5 }
    b: { from: -11, to: 11 }
    c: { from: -9, to: -1 }
  let:
    disc: b ^ 2 - 4 * a * c
    root: (-b + sqrt(disc)) / (2 * a)
  require:
    - b != 0
    - not isWhole(sqrt(disc))
  question: "Find the positive solution of {poly([a, b, c])} = 0, to 2 decimal places."
  key: "{fixed(root, 2)}"
  solution:
    - "Discriminant: {bracket(b)}² − 4 × {a} × ({c}) = {disc}"
    - "The positive solution uses the plus sign in the formula"
    - "({-b} + √{disc}) ÷ {2 * a} ≈ {fixed(root, 2)}"
  hints:
    - "This does not factorise neatly."
    - "Use x = (−b ± √(b² − 4ac)) ÷ (2a)."
    - "The discriminant, b² − 4ac, is {disc}."
  wrong:
    - answer: "{fixed((b + sqrt(disc)) / (2 * a), 2)}"
      misconception: quadratic-formula
      feedback: "The formula starts with −b, so the sign of {b} changes."
    - answer: "{fixed(2 * root, 2)}"
      misconception: quadratic-formula
      feedback: "Divide the whole top by 2a, not just by a."

- id: quadratic-repeated-root
  concepts: [quadratic-equation]
  skills: [use-discriminant]
  difficulty: 0.62
  draw:
    a: { from: 1, to: 5 }
    h: { from: 2, to: 9 }
    shift: { from: 1, to: 9 }
  let:
    c: a * h ^ 2
  question: "The equation {poly([a, 0, 0])} + kx + {c + shift} = {shift} has exactly one real solution. Find both possible values of k."
  key: "k = {2 * a * h} or k = {-2 * a * h}"
  solution:
    - "Make one side zero: {poly([a, 0, 0])} + kx + {c} = 0"
    - "One solution means the discriminant is zero, so k² = 4 × {a} × {c} = {4 * a * c}"
    - "k = {2 * a * h} or k = {-2 * a * h}"
  hints:
    - "Make one side zero. What decides the number of solutions?"
    - "A quadratic has exactly one real solution when b² − 4ac = 0."
    - "Solve k² − {4 * a * c} = 0."
  wrong:
    - answer: "{2 * a * h}"
      misconception: loses-solution
      feedback: "That is one value. Another has the same square."
    - answer: "k = {a * h} or k = {-a * h}"
      misconception: quadratic-formula
      feedback: "The discriminant subtracts 4ac, not just ac."

- id: quadratic-rectangle-sides
  concepts: [quadratic-equation, area-calculation]
  skills: [form-quadratic-equations, solve-by-factorising]
  difficulty: 0.5
  draw:
    w: { from: 3, to: 16 }
    d: { from: 2, to: 9 }
    place: [garden, hall, yard, allotment plot]
  question: "A rectangular {place} is {d} m longer than it is wide, and its area is {w * (w + d)} m². How wide is it?"
  key: "{w} m"
  solution:
    - "With width x, the area gives x(x + {d}) = {w * (w + d)}"
    - "{poly([1, d, -w * (w + d)])} = 0"
    - "(x − {w})(x + {w + d}) = 0"
    - "A width cannot be negative, so it is {w} m"
  hints:
    - "Call the width x. What is the length?"
    - "Width × length gives a quadratic equation. Make one side zero."
    - "Solve {poly([1, d, -w * (w + d)])} = 0."
  wrong:
    - answer: "{-w - d}"
      misconception: keeps-invalid-root
      feedback: "That solves the equation, but a width cannot be negative."
    - answer: "{w + d}"
      misconception: wrong-root-signs
      feedback: "That is the length. Check which sign each bracket gives."

- id: quadratic-faster-journey
  concepts: [quadratic-equation, distance-time-speed]
  skills: [form-quadratic-equations, compare-journeys]
  difficulty: 0.75
  draw:
    v: { from: 30, to: 75, step: 5 }
    up: [5, 10, 15, 20]
    hours: { from: 1, to: 2 }
    vehicle: [coach, lorry, train, van]
  let:
    dist: hours * v * (v + up) / up
  require:
    - isWhole(dist)
    - dist <= 900
  question: "A {vehicle} travels {dist} km at a steady speed. Going {up} km/h faster would have saved {count(hours, \"hour\")}. What was its speed, in km/h?"
  key: "{v} km/h"
  solution:
    - "With speed v, the two times give {dist}/v − {dist}/(v + {up}) = {hours}"
    - "Clear the fractions and simplify: {poly([1, up, -v * (v + up)], \"v\")} = 0"
    - "(v − {v})(v + {v + up}) = 0"
    - "The speed is positive, so it is {v} km/h"
  hints:
    - "Write each journey time in terms of the speed v."
    - "Time = distance ÷ speed, and you know the difference between the times."
    - "Multiply {dist}/v − {dist}/(v + {up}) = {hours} through by v(v + {up})."
  wrong:
    - answer: "{-v - up}"
      misconception: keeps-invalid-root
      feedback: "That solves the equation, but this speed cannot be negative."
    - answer: "{v + up}"
      type: misread
      feedback: "That is the faster speed, not the actual one."
