- id: absolute-evaluate
  concepts: [absolute-value-equation]
  skills: [evaluate-absolute-values]
  difficulty: 0.14
  draw:
    a: { from: 1, to: 9 }
    b: { from: 10, to: 20 }
    c: { from: 2, to: 12 }
  question: "Work out |{a} − {b}| + |{-c}|."
  key: "{b - a + c}"
  solution:
    - "Inside the first bars: {a} − {b} = {a - b}"
    - "The absolute values are {b - a} and {c}"
    - "{b - a} + {c} = {b - a + c}"
  hints:
    - "Work out the inside of each pair of bars first."
    - "An absolute value is a distance from zero, so it is never negative."
    - "Add the sizes of {a - b} and {-c}."
  wrong:
    - answer: "{a - b - c}"
      misconception: bars-as-brackets
      feedback: "The bars are not brackets. Each absolute value is positive."

- id: absolute-two-solutions
  concepts: [absolute-value-equation]
  skills: [solve-absolute-value-equations]
  difficulty: 0.2
  draw:
    a: { from: -9, to: 9 }
    d: { from: 2, to: 12 }
  require:
    - a != 0
    - abs(a) != d
  question: "Solve |{poly([1, -a])}| = {d}. Give every solution."
  key: "x = {a + d} or x = {a - d}"
  solution:
    - "The inside is either {d} or {-d}"
    - "{poly([1, -a])} = {d} or {poly([1, -a])} = {-d}"
    - "x = {a + d} or x = {a - d}"
  hints:
    - "Which numbers have an absolute value of {d}?"
    - "The inside of the bars can be positive or negative, so there are two equations."
    - "Solve {poly([1, -a])} = {d} and {poly([1, -a])} = {-d}."
  wrong:
    - answer: "{a + d}"
      misconception: ignores-negative-case
      feedback: "That is one solution. The inside could also be negative."
    - answer: "x = {a + d} or x = {-a - d}"
      misconception: negates-answer
      feedback: "The second solution is not just the negative of the first. Solve the second case separately."

- id: absolute-isolate-first
  concepts: [absolute-value-equation]
  skills: [solve-absolute-value-equations]
  difficulty: 0.45
  draw:
    k: { from: 2, to: 5 }
    h: { from: -7, to: 7 }
    d: { from: 2, to: 8 }
    c: { from: 1, to: 12 }
  let:
    b: "-2 * h"
    size: 2 * d
  require:
    - h != 0
    - abs(h) != d
  question: "Solve {k}|{poly([2, b])}| + {c} = {k * size + c}. Give every solution."
  key: "x = {h + d} or x = {h - d}"
  solution:
    - "Subtract {c} and divide by {k}: |{poly([2, b])}| = {size}"
    - "So 2x = {size - b} or 2x = {-size - b}"
    - "x = {h + d} or x = {h - d}"
  hints:
    - "Get the absolute value on its own first."
    - "Once the bars are alone, the inside equals plus or minus the other side."
    - "Solve {poly([2, b])} = {size} and {poly([2, b])} = {-size}."
  wrong:
    - answer: "{h + d}"
      misconception: ignores-negative-case
      feedback: "That comes from the positive case. There is a negative case too."
    - answer: "x = {h + d} or x = {-h - d}"
      misconception: negates-answer
      feedback: "Change the sign of the right side, then solve again. Do not just negate your answer."

- id: absolute-on-both-sides
  concepts: [absolute-value-equation]
  skills: [solve-absolute-value-equations]
  difficulty: 0.58
  draw:
    a: { from: -9, to: 9 }
    b: { from: -12, to: 12 }
  let:
    p: b - a
    q: "-(a + b) / 3"
  require:
    - a * b != 0
    - isWhole(q)
    - p != 0
    - abs(p) != abs(q)
  question: "Solve |{poly([2, a])}| = |{poly([1, b])}|. Give every solution."
  key: "x = {p} or x = {q}"
  solution:
    - "The two insides are either equal or opposite"
    - "Equal: {poly([2, a])} = {poly([1, b])} gives {p}"
    - "Opposite: {poly([2, a])} = {poly([-1, -b])} gives {q}"
    - "x = {p} or x = {q}"
  hints:
    - "When do two numbers have the same absolute value?"
    - "The insides are equal, or one is the negative of the other."
    - "For the second case, solve {poly([2, a])} = −({poly([1, b])})."
  wrong:
    - answer: "{p}"
      misconception: ignores-negative-case
      feedback: "That makes the insides equal. They could also be opposites."
    - answer: "x = {p} or x = {-p}"
      misconception: negates-answer
      feedback: "For the second case, negate one whole side and solve again."

- id: absolute-false-solution
  concepts: [absolute-value-equation]
  skills: [solve-absolute-value-equations]
  difficulty: 0.68
  draw:
    k: { from: 2, to: 4 }
    x: { from: -4, to: 8 }
    a: { from: 2, to: 15 }
  let:
    b: a - x - k * x
    other: (-a - b) / (k - 1)
  require:
    - a > x
    - b != 0
    - isWhole(other)
    - other < a
  question: "Solve |x − {a}| = {poly([k, b])}. Give only the values that really satisfy the equation."
  key: "x = {x}"
  solution:
    - "The case x − {a} = {poly([k, b])} gives {other}"
    - "That makes the right side {k * other + b}, which is negative, so reject it"
    - "The case {a} − x = {poly([k, b])} gives {x}, and both sides then equal {a - x}"
    - "x = {x}"
  hints:
    - "Solve both cases, then test each result."
    - "An absolute value is never negative, so the right side cannot be negative."
    - "Solve x − {a} = {poly([k, b])} and {a} − x = {poly([k, b])}."
  wrong:
    - answer: "x = {x} or x = {other}"
      misconception: keeps-false-solution
      feedback: "Test both in the original equation. One makes the right side negative."
    - answer: "{other}"
      misconception: ignores-negative-case
      feedback: "Test it: the right side is negative. Try the case in which the inside of the bars is negative."

- id: absolute-count-whole-numbers
  concepts: [absolute-value-equation, range-of-values]
  skills: [solve-absolute-value-inequalities, list-integer-solutions]
  difficulty: 0.55
  draw:
    a: { from: -9, to: 12 }
    d: { from: 3, to: 14 }
    kind: [{ sign: "<", cut: 1 }, { sign: "≤", cut: 0 }]
  let:
    low: a - d + kind.cut
    high: a + d - kind.cut
  require:
    - a != 0
  question: "How many integers x satisfy |{poly([1, -a])}| {kind.sign} {d}?"
  key: "{high - low + 1}"
  solution:
    - "x is within {d} of {a}, so {a - d} {kind.sign} x {kind.sign} {a + d}"
    - "The integers run from {low} to {high}"
    - "{high} − {bracket(low)} + 1 = {high - low + 1}"
  hints:
    - "Read the left side as a distance on the number line."
    - "The inside lies between a negative and a positive limit. Check whether the ends count."
    - "List the integers with {a - d} {kind.sign} x {kind.sign} {a + d}."
  wrong:
    - answer: "{d + 1 - kind.cut}"
      misconception: ignores-negative-case
      feedback: "You left out the values that make the inside negative."
    - answer: "{2 * d - 1 + 2 * kind.cut}"
      type: misread
      feedback: "Look at the inequality sign again. Are the two end values included?"
