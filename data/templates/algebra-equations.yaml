- id: turning-point-from-completed-square
  skills: [find-turning-point]
  difficulty: 0.28
  draw:
    a: { from: 1, to: 9 }
    b: { from: 1, to: 9 }
  question: "Find the turning point of y = (x − {a})² + {b}"

- id: turning-point-of-monic-quadratic
  skills: [find-turning-point, complete-the-square]
  difficulty: 0.52
  draw:
    a: { from: 1, to: 6 }
    c: { from: 1, to: 15 }
  question: "Find the turning point of y = {poly([1, 2 * a, c])}"

- id: turning-point-of-negative-quadratic
  skills: [find-turning-point, complete-the-square]
  difficulty: 0.7
  draw:
    k: { from: 2, to: 3 }
    a: { from: 1, to: 4 }
    c: { from: 1, to: 9 }
  question: "Find the turning point of y = {poly([-k, 2 * k * a, c])}"

- id: one-step-undo-addition
  skills: [solve-by-adding-or-subtracting]
  difficulty: 0.08
  draw:
    a: { from: 3, to: 19 }
    n: { from: 3, to: 19 }
    v: [x, y, n, p]
  question: "Solve {v} + {a} = {a + n}"

- id: one-step-negative-total
  skills: [solve-by-adding-or-subtracting]
  difficulty: 0.3
  draw:
    a: { from: 3, to: 19 }
    n: { from: 3, to: 19 }
    v: [x, y, n, p]
  require: [a != n]
  question: "Solve {v} − {a} = −{n}"

- id: one-step-undo-multiplication
  skills: [solve-by-multiplying-or-dividing]
  difficulty: 0.1
  draw:
    a: { from: 3, to: 12 }
    n: { from: 3, to: 12 }
    v: [x, y, n, p]
  question: "Solve {a}{v} = {a * n}"

- id: one-step-undo-division
  skills: [solve-by-multiplying-or-dividing]
  difficulty: 0.25
  draw:
    a: { from: 3, to: 12 }
    n: { from: 3, to: 12 }
    v: [x, y, n, p]
  question: "Solve {v}/{a} = {n}"

- id: one-step-fraction-coefficient
  skills: [solve-by-multiplying-or-dividing]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 5 }
    b: { from: 3, to: 9 }
    n: { from: 2, to: 6 }
    v: [x, y, n, p]
  require: ["gcd(a, b) == 1"]
  question: "Solve −{a}{v}/{b} = {a * n}"

- id: two-step-undo-subtraction
  skills: [solve-two-step-equations, solve-by-adding-or-subtracting, solve-by-multiplying-or-dividing]
  difficulty: 0.17
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    n: { from: 5, to: 12 }
    v: [x, y, n, p]
  question: "Solve {a}{v} − {b} = {a * n - b}"

- id: two-step-number-puzzle
  skills: [solve-two-step-equations, form-equations]
  difficulty: 0.28
  draw:
    a: { from: 2, to: 6 }
    k: { from: 1, to: 5 }
    n: { from: 7, to: 15 }
    who: person
  question: "{who} thinks of a number, multiplies it by {a} and then adds {a * k}. The result is {a * (n + k)}. What was the number?"
  key: "{n}"
  solution:
    - "{a}x + {a * k} = {a * (n + k)}"
    - "{a}x = {a * n}"
    - "x = {n}"
  hints:
    - "Call the number x, and write an equation."
    - "Undo the last operation first."
    - "Subtract {a * k} from the result."
  wrong:
    - answer: "{n + k - a * k}"
      misconception: undoes-operations-in-original-order
      feedback: "The addition was done last, so it is undone first."

- id: two-step-with-division
  skills: [solve-two-step-equations, solve-by-adding-or-subtracting, solve-by-multiplying-or-dividing]
  difficulty: 0.33
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
    v: [x, y, n, p]
  question: "Solve {v}/{a} + {b} = {n + b}"

- id: justify-equation-step
  skills: [solve-two-step-equations]
  difficulty: 0.4
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    n: { from: 3, to: 9 }
    who: person
  require: [a != b]
  question: "{who} goes from {a}x + {b} = {a * n + b} to {a}x = {a * n}. Why does the second equation have the same solution?"
  key: "The same number was subtracted from both sides"
  choices:
    - "The same number was subtracted from both sides"
    - "The same number was added to one side and subtracted from the other"
    - "Both sides were divided by the same number"
  solution:
    - "The left side lost {b}, and so did the right side."
    - "The same number was subtracted from both sides"
  hints:
    - "Compare the two left sides, then the two right sides."
    - "Equal quantities stay equal when each is changed in the same way."
    - "How do you get from {a * n + b} to {a * n}?"
  wrong:
    - answer: "The same number was added to one side and subtracted from the other"
      misconception: unbalanced-equation
      feedback: "That would make the two sides unequal."
    - answer: "Both sides were divided by the same number"
      type: misread
      feedback: "Dividing would change the coefficient of x too."

- id: two-step-negative-coefficient
  skills: [solve-two-step-equations, solve-by-adding-or-subtracting, solve-by-multiplying-or-dividing]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
    b: { from: 3, to: 20 }
    v: [x, y, n, p]
  question: "Solve {b} − {a}{v} = {b + a * n}"

- id: both-sides-positive-terms
  skills: [solve-unknown-on-both-sides]
  difficulty: 0.22
  draw:
    c: { from: 2, to: 5 }
    d: { from: 2, to: 5 }
    b: { from: 1, to: 9 }
    n: { from: 1, to: 9 }
  question: "Solve {c + d}x + {b} = {c}x + {b + d * n}"

- id: both-sides-larger-on-right
  skills: [solve-unknown-on-both-sides]
  difficulty: 0.4
  draw:
    c: { from: 2, to: 5 }
    d: { from: 2, to: 5 }
    b: { from: 1, to: 9 }
    n: { from: 5, to: 12 }
  question: "Solve {c}x + {d * n - b} = {c + d}x − {b}"

- id: both-sides-negative-term
  skills: [solve-unknown-on-both-sides]
  difficulty: 0.56
  draw:
    a: { from: 2, to: 6 }
    c: { from: 2, to: 6 }
    b: { from: 1, to: 9 }
    n: { from: 1, to: 7 }
  question: "Solve {a}x + {b + (a + c) * n} = {b} − {c}x"

- id: equation-one-bracket
  skills: [solve-equations-with-brackets]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
    v: [x, y, n, p]
  question: "Solve {a}({v} + {b}) = {a * (n + b)}"

- id: equation-bracket-and-unknown-on-right
  skills: [solve-equations-with-brackets, solve-unknown-on-both-sides]
  difficulty: 0.42
  draw:
    a: { from: 4, to: 8 }
    c: { from: 2, to: 3 }
    b: { from: 1, to: 6 }
    n: { from: 2, to: 12 }
  let:
    k: a * (n - b) - c * n
  require: [k != 0]
  question: "Solve {a}(x − {b}) = {poly([c, k])}"

- id: bracket-equation-from-perimeter
  skills: [solve-equations-with-brackets, form-equations]
  difficulty: 0.5
  draw:
    k: [3, 4, 5, 6, 8]
    b: { from: 2, to: 7 }
    n: { from: 3, to: 12 }
  question: "A regular polygon has {k} sides, each (x + {b}) cm long. Its perimeter is {k * (n + b)} cm. Find x."
  key: "{n}"
  solution:
    - "{k}(x + {b}) = {k * (n + b)}"
    - "x + {b} = {n + b}"
    - "x = {n}"
  hints:
    - "Write the perimeter using a bracket."
    - "Undo the multiplication before you work inside the bracket."
    - "Divide the perimeter by the number of sides."
  wrong:
    - answer: "{frac(k * (n + b) - b, k)}"
      misconception: removes-term-from-inside-bracket
      feedback: "The {b} is multiplied by {k} too, so it cannot be subtracted first."

- id: equation-subtracted-bracket
  skills: [solve-equations-with-brackets]
  difficulty: 0.6
  draw:
    a: { from: 3, to: 6 }
    b: { from: 1, to: 7 }
    d: { from: 1, to: 7 }
    c: { from: 2, to: 5 }
    n: { from: 2, to: 9 }
  question: "Solve {a}(2x + {b}) − {c}(x − {d}) = {a * (2 * n + b) - c * (n - d)}"

- id: equation-one-fraction
  skills: [solve-equations-with-fractions]
  difficulty: 0.22
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
    v: [x, y, n, p]
  question: "Solve ({v} + {a})/{b} = {n}"

- id: equation-two-equal-fractions
  skills: [solve-equations-with-fractions]
  difficulty: 0.45
  draw:
    b: { from: 2, to: 7 }
    d: { from: 2, to: 7 }
    k: { from: 2, to: 5 }
    n: { from: 3, to: 20 }
  let:
    a: b * k - n
    c: d * k - n
  require: [b != d, a * c != 0]
  question: "Solve ({poly([1, a])})/{b} = ({poly([1, c])})/{d}"

- id: equation-collect-unknowns
  skills: [simplify-sides-of-equation]
  difficulty: 0.17
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
    v: [x, y, n, p]
  question: "Solve {a}{v} + {b}{v} = {(a + b) * n}"

- id: equation-collect-both-kinds
  skills: [simplify-sides-of-equation]
  difficulty: 0.35
  draw:
    a: { from: 5, to: 9 }
    c: { from: 2, to: 3 }
    b: { from: 2, to: 9 }
    d: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
  question: "Solve {a}x + {b} − {c}x + {d} = {(a - c) * n + b + d}"

- id: equation-collect-on-each-side
  skills: [simplify-sides-of-equation, solve-unknown-on-both-sides]
  difficulty: 0.55
  draw:
    a: { from: 4, to: 8 }
    b: { from: 4, to: 8 }
    c: { from: 2, to: 5 }
    d: { from: 2, to: 9 }
    e: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
  question: "Solve {a}x − {d} + {b}x = {(a + b - c) * n - d + e} + {c}x − {e}"

- id: equation-with-no-solution
  skills: [classify-equations]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 9 }
    b: { from: 1, to: 9 }
    d: { from: 1, to: 9 }
  question: "How many solutions does {a}x + {b} = {a}x + {b + d} have?"
  key: "None"
  choices:
    - "None"
    - "Exactly one"
    - "Infinitely many"
  solution:
    - "Subtracting {a}x from both sides says that {b} equals {b + d}, which is false for every x."
    - "None"
  hints:
    - "Try to solve it."
    - "If x cancels, see whether what is left is true or false."
    - "Subtract {a}x from both sides."
  wrong:
    - answer: "Exactly one"
      misconception: reads-cancelled-unknown-as-a-value
      feedback: "The x terms cancel, so they give no value of x."
    - answer: "Infinitely many"
      misconception: swaps-no-solution-and-identity
      feedback: "What is left after x cancels is false."

- id: equation-true-for-all-values
  skills: [classify-equations]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 5 }
  question: "How many solutions does {a}(x + {b}) + {c}x = {a + c}x + {a * b} have?"
  key: "Infinitely many"
  choices:
    - "Infinitely many"
    - "None"
    - "Exactly one"
  solution:
    - "The left side simplifies to {a + c}x + {a * b}, which is the right side, so every x works."
    - "Infinitely many"
  hints:
    - "Simplify the left side."
    - "If x cancels, see whether what is left is true or false."
    - "Expand the bracket, then collect the x terms."
  wrong:
    - answer: "None"
      misconception: swaps-no-solution-and-identity
      feedback: "What is left after x cancels is true."
    - answer: "Exactly one"
      misconception: reads-cancelled-unknown-as-a-value
      feedback: "The x terms cancel, so they single out no value of x."

- id: coefficient-for-no-solution
  skills: [classify-equations]
  difficulty: 0.6
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    c: { from: 1, to: 9 }
    d: { from: 1, to: 9 }
  require: [a * c != d]
  question: "For which value of k does {a}({b}x + {c}) = kx + {d} have no solution?"
  key: "{a * b}"
  solution:
    - "The left side is {a * b}x + {a * c}, and its constant differs from {d}."
    - "There is no solution when the x terms cancel, so k = {a * b}"
  hints:
    - "Expand the left side."
    - "There is no solution when x cancels and leaves a false statement."
    - "Make the x terms on the two sides match."
  wrong:
    - answer: "{b}"
      misconception: partial-distribution
      feedback: "The x term in the bracket is multiplied by {a} too."

- id: choose-value-that-satisfies
  skills: [check-solutions]
  difficulty: 0.14
  draw:
    a: { from: 2, to: 6 }
    k: { from: 1, to: 3 }
    n: { from: 5, to: 12 }
  question: "Which of these values is a solution of {a}x + {a * k} = {a * (n + k)}?"
  key: "x = {n}"
  choices:
    - "x = {n}"
    - "x = {n + 2 * k}"
    - "x = {a * n}"
  solution:
    - "{a} × {n} + {a * k} = {a * (n + k)}, so the two sides are equal when x = {n}"
  hints:
    - "Try each value in turn."
    - "A solution makes the two sides equal."
    - "Multiply each value by {a}, then add {a * k}."
  wrong:
    - answer: "x = {n + 2 * k}"
      misconception: moves-term-with-same-sign
      feedback: "That value makes the left side too large."
    - answer: "x = {a * n}"
      misconception: stops-before-last-inverse
      feedback: "That is the value of {a}x."

- id: choose-value-satisfying-inequality
  skills: [check-solutions]
  difficulty: 0.32
  draw:
    a: { from: 2, to: 6 }
    b: { from: 1, to: 9 }
    n: { from: 3, to: 9 }
  question: "Which of these values satisfies {a}x + {b} > {a * n + b}?"
  key: "x = {n + 1}"
  choices:
    - "x = {n + 1}"
    - "x = {n}"
    - "x = {n - 1}"
  solution:
    - "{a} × {n + 1} + {b} = {a * n + a + b}, which is more than {a * n + b}, so the value is x = {n + 1}"
  hints:
    - "Try each value in turn."
    - "The sign > does not allow the sides to be equal."
    - "Multiply each value by {a}, then add {b}."
  wrong:
    - answer: "x = {n}"
      misconception: range-endpoints
      feedback: "That makes the two sides equal."
    - answer: "x = {n - 1}"
      type: calculation
      feedback: "That makes the left side the smaller one."

- id: reject-extraneous-root
  skills: [check-solutions, solve-radical-equations]
  difficulty: 0.6
  draw:
    r: { from: 2, to: 6 }
    b: { from: 1, to: 8 }
  let:
    a: r ^ 2 - r - b
  require: [a != 0]
  question: "Squaring both sides of √({poly([1, a])}) = x − {b} leads to x = {b + 1 - r} or x = {b + r}. Which of these solve the original equation?"
  key: "Only x = {b + r}"
  choices:
    - "Only x = {b + r}"
    - "Both values"
    - "Only x = {b + 1 - r}"
  solution:
    - "At x = {b + r}, both sides are {r}."
    - "At x = {b + 1 - r}, the left side is {r - 1} but the right side is {1 - r}."
    - "Only x = {b + r}"
  hints:
    - "Substitute each value into the original equation."
    - "A square root sign never gives a negative number."
    - "Work out the right side for each value."
  wrong:
    - answer: "Both values"
      misconception: keeps-extraneous-root
      feedback: "One value makes the right side negative."
    - answer: "Only x = {b + 1 - r}"
      type: calculation
      feedback: "That value makes the right side negative."

- id: substitute-to-find-other-letter
  skills: [substitute-into-equation]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 6 }
    x: { from: 2, to: 9 }
    y: { from: 2, to: 15 }
  question: "{a}x + y = {a * x + y}. Find y when x = {x}."
  key: "{y}"
  solution:
    - "{a * x} + y = {a * x + y}"
    - "y = {y}"
  hints:
    - "Replace x with its value."
    - "That leaves an equation with one unknown."
    - "Work out {a} × {x} first."
  wrong:
    - answer: "{a * x + y - a - x}"
      misconception: reads-product-as-sum
      feedback: "{a}x means {a} times x."

- id: substitute-output-to-find-input
  skills: [substitute-into-equation]
  difficulty: 0.36
  draw:
    a: { from: 2, to: 6 }
    b: { from: 1, to: 9 }
    x: { from: 2, to: 9 }
  question: "y = {a}x − {b}. Find x when y = {a * x - b}."
  key: "{x}"
  solution:
    - "{a * x - b} = {a}x − {b}"
    - "{a}x = {a * x}"
    - "x = {x}"
  hints:
    - "Which letter's value do you know?"
    - "Substitute it, then solve for the other letter."
    - "Add {b} to both sides."
  wrong:
    - answer: "{a * (a * x - b) - b}"
      misconception: substitutes-for-wrong-letter
      feedback: "The given number is the value of y."

- id: constant-from-known-solution
  skills: [substitute-into-equation]
  difficulty: 0.56
  draw:
    k: { from: 2, to: 9 }
    n: { from: 2, to: 6 }
    b: { from: 1, to: 9 }
  question: "x = −{n} is a solution of x² + kx = {n ^ 2 - k * n}. Find k."
  key: "{k}"
  solution:
    - "{n ^ 2} − {n}k = {n ^ 2 - k * n}"
    - "{n}k = {k * n}"
    - "k = {k}"
  hints:
    - "A solution makes the equation true."
    - "Substitute it in brackets, then solve for k."
    - "The square of a negative number is positive."
  wrong:
    - answer: "{k - 2 * n}"
      misconception: substitutes-without-brackets
      feedback: "The whole of −{n} is squared."

- id: unknown-as-denominator
  skills: [solve-rational-equations]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 12 }
    n: { from: 2, to: 12 }
    v: [x, y, n, p]
  question: "Solve {a * n}/{v} = {a}"

- id: two-linear-denominators
  skills: [solve-rational-equations]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    k: { from: 1, to: 3 }
    n: { from: 1, to: 12 }
  let:
    c: a * k - n
    d: b * k - n
  require: [a != b, c * d != 0]
  question: "Solve {a}/({poly([1, c])}) = {b}/({poly([1, d])})"

- id: rational-equation-to-quadratic
  skills: [solve-rational-equations, solve-by-factorising]
  difficulty: 0.72
  draw:
    a: { from: 1, to: 8 }
    b: { from: 1, to: 8 }
  require: [a != b]
  question: "Solve x + {a * b}/x = {a + b}"

- id: root-equals-number
  skills: [solve-radical-equations]
  difficulty: 0.25
  draw:
    a: { from: 1, to: 9 }
    n: { from: 2, to: 9 }
  question: "Solve √(x + {a}) = {n}"

- id: isolate-root-first
  skills: [solve-radical-equations]
  difficulty: 0.48
  draw:
    a: { from: 2, to: 3 }
    b: { from: 1, to: 9 }
    c: { from: 1, to: 9 }
    n: { from: 2, to: 7 }
  require: ["mod(n ^ 2 + b, a) == 0"]
  question: "Solve √({a}x − {b}) + {c} = {n + c}"

- id: root-equals-linear-expression
  skills: [solve-radical-equations, check-solutions]
  difficulty: 0.72
  draw:
    r: { from: 2, to: 5 }
    b: { from: 1, to: 8 }
  let:
    a: r ^ 2 - r - b
  require: [a != 0]
  question: "Solve √({poly([1, a])}) = x − {b}"

- id: subject-in-two-steps
  skills: [change-the-subject]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Make x the subject of y = {a}x + {b}"

- id: subject-of-cost-formula
  skills: [change-the-subject]
  difficulty: 0.38
  draw:
    a: { from: 3, to: 9 }
    b: { from: 10, to: 40, step: 5 }
  question: "The cost of a taxi ride of m kilometres is given by C = {a}m + {b}. Make m the subject."
  key: "m = (C − {b})/{a}"
  solution:
    - "Subtract {b} from both sides: C − {b} = {a}m"
    - "Divide both sides by {a}: m = (C − {b})/{a}"
  hints:
    - "What is done to m, and in which order?"
    - "Undo the last operation first, on the whole of each side."
    - "Subtract {b} from both sides."
  wrong:
    - answer: "m = C/{a} − {b}"
      misconception: divides-part-of-side-when-rearranging
      feedback: "Dividing by {a} affects the {b} as well."

- id: subject-inside-fraction
  skills: [change-the-subject]
  difficulty: 0.45
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Make t the subject of s = ({a}t − u)/{b}"

- id: subject-under-root
  skills: [change-the-subject]
  difficulty: 0.62
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Make h the subject of d = √({a}h + {b})"

- id: cube-root-after-isolating
  skills: [solve-by-taking-roots]
  difficulty: 0.4
  draw:
    r: { from: 2, to: 6 }
    b: { from: 1, to: 20 }
  question: "Solve x³ + {b} = {r ^ 3 + b}"

- id: square-root-of-bracket
  skills: [solve-by-taking-roots]
  difficulty: 0.55
  draw:
    a: { from: 1, to: 9 }
    r: { from: 2, to: 9 }
  question: "Solve (x − {a})² = {r ^ 2}"

- id: quadratic-constant-on-right
  skills: [rearrange-polynomial-equation, solve-by-factorising]
  difficulty: 0.28
  draw:
    a: { from: 1, to: 7 }
    d: { from: 1, to: 7 }
  question: "Solve {poly([1, d, 0])} = {a * (a + d)}"

- id: quadratic-product-not-zero
  skills: [rearrange-polynomial-equation, solve-by-factorising]
  difficulty: 0.62
  draw:
    a: { from: 1, to: 6 }
    b: { from: 1, to: 6 }
    n: { from: 2, to: 8 }
  require: [n > b]
  question: "Solve (x + {a})(x − {b}) = {(n + a) * (n - b)}"

- id: solve-monic-quadratic
  skills: [solve-by-factorising]
  difficulty: 0.25
  draw:
    a: { from: 1, to: 9 }
    b: { from: 1, to: 9 }
  require: [a != b]
  question: "Solve {poly([1, -a - b, a * b])} = 0 by factorising"

- id: solve-quadratic-without-constant
  skills: [solve-by-factorising]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 5 }
    n: { from: 2, to: 9 }
  question: "Solve {a}x² + {a * n}x = 0"

- id: solve-non-monic-quadratic
  skills: [solve-by-factorising]
  difficulty: 0.62
  draw:
    k: [2, 3, 5]
    a: { from: 1, to: 7 }
    b: { from: 1, to: 7 }
  require: ["gcd(k, a) == 1"]
  question: "Solve {poly([k, k * b - a, -a * b])} = 0 by factorising"

- id: zero-product-with-coefficient
  skills: [use-zero-product-property]
  difficulty: 0.38
  draw:
    k: { from: 2, to: 5 }
    a: { from: 1, to: 9 }
    b: { from: 1, to: 9 }
  require: ["gcd(k, a) == 1"]
  question: "Solve ({k}x − {a})(x + {b}) = 0"

- id: zero-product-three-factors
  skills: [use-zero-product-property]
  difficulty: 0.55
  draw:
    k: { from: 2, to: 6 }
    a: { from: 1, to: 9 }
    b: { from: 1, to: 9, step: 2 }
  question: "Solve {k}x(x − {a})(2x + {b}) = 0"

- id: formula-with-whole-roots
  skills: [use-quadratic-formula]
  difficulty: 0.28
  draw:
    a: { from: 1, to: 8 }
    b: { from: 1, to: 8 }
  require: [a != b]
  question: "Use the quadratic formula to solve {poly([1, a + b, a * b])} = 0"

- id: formula-with-surd-roots
  skills: [use-quadratic-formula]
  difficulty: 0.66
  draw:
    a: { from: 2, to: 3 }
    b: { from: 3, to: 9, step: 2 }
    c: { from: 1, to: 6 }
  require: [not isWhole(sqrt(b ^ 2 + 4 * a * c))]
  question: "Use the quadratic formula to solve {poly([a, -b, -c])} = 0. Give exact answers."

- id: solve-from-completed-square
  skills: [solve-by-completing-the-square]
  difficulty: 0.3
  draw:
    a: { from: 1, to: 8 }
    r: { from: 2, to: 7 }
  question: "Solve (x + {a})² − {r ^ 2} = 0"

- id: completed-square-equation-step
  skills: [solve-by-completing-the-square]
  difficulty: 0.38
  draw:
    a: { from: 2, to: 9 }
    c: { from: 1, to: 15 }
  question: "x² + {2 * a}x = {c} can be written as (x + {a})² = k. Find k."
  key: "{c + a ^ 2}"
  solution:
    - "(x + {a})² = x² + {2 * a}x + {a ^ 2}, so add {a ^ 2} to both sides."
    - "{c} + {a ^ 2} = {c + a ^ 2}"
  hints:
    - "Expand the squared bracket."
    - "Whatever is added to the left side must be added to the right."
    - "How much more than x² + {2 * a}x is the squared bracket?"
  wrong:
    - answer: "{c}"
      misconception: completes-square-on-one-side
      feedback: "The left side has grown, so the right side must grow too."

- id: complete-square-whole-roots
  skills: [solve-by-completing-the-square]
  difficulty: 0.46
  draw:
    a: { from: 1, to: 6 }
    r: { from: 2, to: 9 }
  require: [a != r]
  question: "Solve {poly([1, 2 * a, a ^ 2 - r ^ 2])} = 0 by completing the square"

- id: complete-square-surd-roots
  skills: [solve-by-completing-the-square]
  difficulty: 0.66
  draw:
    a: { from: 2, to: 7 }
    k: [2, 3, 5, 6, 7, 10]
  question: "Solve {poly([1, -2 * a, a ^ 2 - k])} = 0 by completing the square. Give exact answers."

- id: subject-in-two-terms
  skills: [factor-out-the-subject]
  difficulty: 0.4
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  question: "Make x the subject of y = ax + {a}x + {b}"

- id: subject-on-both-sides
  skills: [factor-out-the-subject]
  difficulty: 0.58
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
  question: "Make x the subject of {a}(x − {b}) = kx + {c}"

- id: subject-above-and-below
  skills: [factor-out-the-subject]
  difficulty: 0.72
  draw:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 9 }
    c: { from: 1, to: 9 }
  question: "Make x the subject of y = ({a}x + {b})/(x − {c})"

- id: justify-elimination-step
  skills: [solve-systems-by-elimination]
  topics: [theme:simultaneous-equations]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 6 }
    c: { from: 2, to: 6 }
    b: { from: 2, to: 5 }
    x: { from: 1, to: 6 }
    y: { from: 1, to: 6 }
  question: "{a}x + {b}y = {a * x + b * y} and {c}x − {b}y = {c * x - b * y}. Which equation must also be true, because it adds equal amounts to equal amounts?"
  key: "{a + c}x = {(a + c) * x}"
  choices:
    - "{a + c}x = {(a + c) * x}"
    - "{a + c}x = {(a - c) * x + 2 * b * y}"
    - "{a + c}x = {a * x + b * y}"
  solution:
    - "Add the left sides, where the y terms cancel, and add the right sides: {a + c}x = {(a + c) * x}"
  hints:
    - "Add the two left sides together."
    - "Both sides of the new equation must be made in the same way."
    - "Now add the two right sides."
  wrong:
    - answer: "{a + c}x = {(a - c) * x + 2 * b * y}"
      misconception: combines-sides-differently
      feedback: "That adds the left sides but subtracts the right sides."
    - answer: "{a + c}x = {a * x + b * y}"
      misconception: changes-one-side-only
      feedback: "The second right side must be added too."

- id: substitute-a-multiple
  skills: [solve-systems-by-substitution]
  topics: [theme:simultaneous-equations]
  difficulty: 0.2
  draw:
    m: { from: 2, to: 5 }
    n: { from: 2, to: 9 }
  question: "Solve the simultaneous equations y = {m}x and x + y = {(m + 1) * n}"

- id: rearrange-then-substitute
  skills: [solve-systems-by-substitution]
  topics: [theme:simultaneous-equations]
  difficulty: 0.56
  draw:
    a: { from: 2, to: 5 }
    b: { from: 2, to: 5 }
    c: { from: 2, to: 5 }
    x: { from: 1, to: 8 }
    y: { from: 1, to: 8 }
  question: "Solve by substitution: x − {a}y = {x - a * y} and {b}x + {c}y = {b * x + c * y}"

- id: parabola-meets-line-through-origin
  skills: [solve-nonlinear-systems, solve-systems-by-substitution]
  topics: [theme:simultaneous-equations]
  difficulty: 0.35
  draw:
    m: { from: 2, to: 25 }
  question: "The graphs of y = x² and y = {m}x meet at the origin and at one other point. Find the coordinates of that point."
  key: "({m}, {m ^ 2})"
  solution:
    - "x² = {m}x, so x(x − {m}) = 0."
    - "The non-zero solution is x = {m}, and then y = {m ^ 2}."
    - "({m}, {m ^ 2})"
  hints:
    - "Where the graphs meet, their y values are equal."
    - "Solve for x, then substitute to find y."
    - "Rearrange x² = {m}x to equal zero, and factorise."
  wrong:
    - answer: "({m}, 0)"
      misconception: takes-intersection-as-axis-crossing
      feedback: "Substitute the value of x into one of the equations to find y."

- id: parabola-meets-line
  skills: [solve-nonlinear-systems, solve-systems-by-substitution]
  topics: [theme:simultaneous-equations]
  difficulty: 0.58
  draw:
    p: { from: 1, to: 5 }
    q: { from: -4, to: -1 }
    m: { from: 2, to: 4 }
    c: { from: 1, to: 6 }
  question: "Solve the simultaneous equations y = {poly([1, m - p - q, c + p * q])} and y = {m}x + {c}"

- id: circle-meets-line
  skills: [solve-nonlinear-systems, solve-systems-by-substitution]
  topics: [theme:simultaneous-equations]
  difficulty: 0.74
  draw:
    p: { from: 1, to: 6 }
    d: { from: 1, to: 6 }
  question: "Solve the simultaneous equations x² + y² = {p ^ 2 + (p + d) ^ 2} and y = x + {d}"

- id: iterate-twice
  skills: [solve-by-iteration]
  difficulty: 0.35
  draw:
    a: { from: 2, to: 9 }
    s: { from: 1, to: 4 }
  let:
    p: sqrt(s + a)
    q: sqrt(p + a)
  require: [not isWhole(p)]
  question: "The iteration xₙ₊₁ = √(xₙ + {a}) starts with x₀ = {s}. Find x₂, to 2 decimal places."
  key: "{fixed(q, 2)}"
  solution:
    - "x₁ = √{s + a} ≈ {fixed(p, 4)}"
    - "x₂ = √(x₁ + {a}) ≈ {fixed(q, 2)}"
  hints:
    - "Find x₁ first."
    - "Each result goes back into the formula."
    - "Keep the full value of x₁ on your calculator."
  wrong:
    - answer: "{fixed(p, 2)}"
      misconception: miscounts-iterations
      feedback: "That is x₁, so one more step is needed."

- id: locate-root-by-sign-change
  skills: [solve-by-iteration]
  difficulty: 0.48
  draw:
    a: { from: 1, to: 6 }
    n: { from: 1, to: 4 }
    e: { from: 1, to: 6 }
  let:
    c: n ^ 3 + a * n + e
  question: "The equation {poly([1, 0, a, -c])} = 0 has one real solution. Between which two integers does it lie?"
  key: "{n} and {n + 1}"
  choices:
    - "{n} and {n + 1}"
    - "{n - 1} and {n}"
    - "{n + 1} and {n + 2}"
  solution:
    - "At x = {n} the left side is {-e}."
    - "At x = {n + 1} it is {(n + 1) ^ 3 + a * (n + 1) - c}."
    - "The sign changes between {n} and {n + 1}"
  hints:
    - "Substitute some integers into the left side."
    - "A continuous graph crosses zero where its sign changes."
    - "Look for a negative result followed by a positive one."
  wrong:
    - answer: "{n - 1} and {n}"
      misconception: locates-root-without-sign-change
      feedback: "The left side is negative at both of those, however close to zero it gets."
    - answer: "{n + 1} and {n + 2}"
      type: calculation
      feedback: "The left side is positive at both of those."

- id: iterate-to-estimate-root
  skills: [solve-by-iteration]
  difficulty: 0.64
  draw:
    a: { from: 2, to: 6 }
    c: { from: 15, to: 40 }
  let:
    p: cbrt(c - 2 * a)
    q: cbrt(c - a * p)
    r: cbrt(c - a * q)
  require: [abs(p - 2) > 0.1]
  question: "To estimate the solution of x³ + {a}x = {c}, use xₙ₊₁ = ∛({c} − {a}xₙ) with x₀ = 2. Find x₃, to 3 decimal places."
  key: "{fixed(r, 3)}"
  solution:
    - "x₁ ≈ {fixed(p, 5)}"
    - "x₂ ≈ {fixed(q, 5)}"
    - "x₃ ≈ {fixed(r, 3)}"
  hints:
    - "Start by substituting x₀."
    - "Each result goes back into the formula, without rounding."
    - "x₁ is the cube root of {c - 2 * a}."
  wrong:
    - answer: "{fixed(q, 3)}"
      misconception: miscounts-iterations
      feedback: "That is x₂, so one more step is needed."

- id: inequality-divide-by-negative
  skills: [reverse-inequality-sign]
  difficulty: 0.24
  draw:
    a: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
    v: [x, y, n, p]
  question: "Solve −{a}{v} < {a * n}"

- id: inequality-negative-fraction
  skills: [reverse-inequality-sign]
  difficulty: 0.6
  draw:
    a: { from: 2, to: 5 }
    b: { from: 2, to: 9 }
    n: { from: 2, to: 9 }
    v: [x, y, n, p]
  question: "Solve ({b} − {v})/{a} ≥ {n}"

- id: inequality-from-ray
  skills: [represent-inequalities]
  difficulty: 0.16
  draw:
    a: { from: -6, to: 6 }
    v: [x, n]
  question: "A number line has an open circle at {a} and an arrow pointing right from it. Write the inequality that it shows, using {v}."
  key: "{v} > {a}"
  solution:
    - "The arrow covers the greater numbers, and the open circle leaves out {a}: {v} > {a}"
  hints:
    - "Which numbers does the arrow cover?"
    - "An open circle leaves its number out, and a filled circle includes it."
    - "Numbers get greater to the right."
  wrong:
    - answer: "{v} ≥ {a}"
      misconception: swaps-open-and-filled-circles
      feedback: "An open circle leaves its number out."
  diagram:
    - { shape: number-line, size: [-8, 8, 1, 2], points: [[a, 0], [8, 0]], corners: [open, arrow], shaded: true }

- id: choose-number-line-description
  skills: [represent-inequalities]
  difficulty: 0.28
  draw:
    a: { from: -12, to: 12 }
  question: "How is {a} ≥ x shown on a number line?"
  key: "A filled circle at {a}, with an arrow to the left"
  choices:
    - "A filled circle at {a}, with an arrow to the left"
    - "An open circle at {a}, with an arrow to the left"
    - "A filled circle at {a}, with an arrow to the right"
  solution:
    - "It says that x is less than or equal to {a}."
    - "A filled circle at {a}, with an arrow to the left"
  hints:
    - "Read the inequality starting from x."
    - "A circle is filled when its number is included."
    - "Is x greater than {a}, or less?"
  wrong:
    - answer: "An open circle at {a}, with an arrow to the left"
      misconception: swaps-open-and-filled-circles
      feedback: "The sign includes equality."
    - answer: "A filled circle at {a}, with an arrow to the right"
      misconception: swaps-sides-keeping-inequality
      feedback: "x is on the smaller side of the sign."

- id: inequality-from-segment
  skills: [represent-inequalities]
  difficulty: 0.45
  draw:
    a: { from: -7, to: 0 }
    b: { from: 1, to: 7 }
  question: "On a number line, a filled circle at {a} is joined to an open circle at {b}. Write the inequality that it shows, using x."
  key: "{a} ≤ x < {b}"
  solution:
    - "x lies between the circles, and only the filled end is included: {a} ≤ x < {b}"
  hints:
    - "x lies between two numbers."
    - "An open circle leaves its number out, and a filled circle includes it."
    - "Write the smaller number, then x, then the larger, and choose each sign."
  wrong:
    - answer: "{a} < x ≤ {b}"
      misconception: swaps-open-and-filled-circles
      feedback: "The filled circle marks the end that is included."
  diagram:
    - { shape: number-line, size: [-8, 8, 1, 2], points: [[a, 0], [b, 0]], corners: ["", open], shaded: true }

- id: inequality-one-step
  skills: [solve-linear-inequalities]
  difficulty: 0.14
  draw:
    a: { from: 2, to: 12 }
    n: { from: 2, to: 12 }
    v: [x, y, n, p]
  question: "Solve {v} + {a} > {a + n}"

- id: inequality-two-steps
  skills: [solve-linear-inequalities]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    n: { from: 5, to: 12 }
    v: [x, y, n, p]
  question: "Solve {a}{v} − {b} ≤ {a * n - b}"

- id: greatest-integer-solution
  skills: [solve-linear-inequalities]
  difficulty: 0.46
  draw:
    a: { from: 2, to: 7 }
    b: { from: 1, to: 15 }
    n: { from: 3, to: 12 }
  question: "Find the greatest integer x for which {a}x + {b} < {a * n + b}."
  key: "{n - 1}"
  solution:
    - "{a}x < {a * n}"
    - "x < {n}"
    - "The greatest integer below that is {n - 1}"
  hints:
    - "Solve the inequality first."
    - "The sign < does not allow the two sides to be equal."
    - "Subtract {b} from both sides, then divide."
  wrong:
    - answer: "{n}"
      misconception: gives-boundary-as-solution
      feedback: "That makes the two sides equal."

- id: inequality-unknown-on-both-sides
  skills: [solve-linear-inequalities]
  difficulty: 0.55
  draw:
    c: { from: 2, to: 4 }
    d: { from: 2, to: 4 }
    b: { from: 1, to: 5 }
    n: { from: -6, to: 8 }
  let:
    k: d * n + (c + d) * b
  require: [k != 0]
  question: "Solve {c + d}(x + {b}) ≥ {poly([c, k])}"

- id: compound-inequality-one-step
  skills: [solve-compound-inequalities]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 8 }
    p: { from: 2, to: 8 }
    d: { from: 2, to: 8 }
  question: "Solve {p} < x + {a} ≤ {p + d}"

- id: compound-inequality-two-steps
  skills: [solve-compound-inequalities]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 9 }
    p: { from: -5, to: 1 }
    q: { from: 2, to: 8 }
  question: "Solve {a * p - b} ≤ {a}x − {b} < {a * q - b}"

- id: compound-inequality-negative-coefficient
  skills: [solve-compound-inequalities, reverse-inequality-sign]
  difficulty: 0.64
  draw:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 9 }
    p: { from: -5, to: 1 }
    q: { from: 2, to: 8 }
  question: "Solve {b - a * q} < {b} − {a}x ≤ {b - a * p}"

- id: absolute-value-less-than
  skills: [solve-absolute-value-inequalities]
  difficulty: 0.3
  draw:
    a: { from: 1, to: 9 }
    d: { from: 1, to: 9 }
  question: "Solve |x − {a}| < {d}"

- id: absolute-value-outside-interval
  skills: [solve-absolute-value-inequalities]
  difficulty: 0.46
  draw:
    a: { from: 1, to: 9 }
    d: { from: 2, to: 9 }
  question: "Solve |x + {a}| > {d}."
  key: "x < {-a - d} or x > {d - a}"
  solution:
    - "x + {a} is more than {d} away from zero."
    - "x + {a} < −{d} or x + {a} > {d}"
    - "x < {-a - d} or x > {d - a}"
  hints:
    - "An absolute value is a distance from zero."
    - "A large distance can be on either side of zero."
    - "Write one inequality for each side."
  wrong:
    - answer: "{-a - d} < x < {d - a}"
      misconception: swaps-inside-and-outside-of-modulus
      feedback: "Those values make the distance less than {d}."

- id: absolute-value-greater-than
  skills: [solve-absolute-value-inequalities]
  difficulty: 0.64
  draw:
    b: { from: 1, to: 7, step: 2 }
    d: { from: 3, to: 11, step: 2 }
    c: { from: 1, to: 6 }
  question: "Solve |2x + {b}| − {c} ≥ {d - c}"

- id: square-less-than-number
  skills: [solve-nonlinear-inequalities]
  difficulty: 0.35
  draw:
    a: { from: 2, to: 12 }
    v: [x, y, n, p]
  question: "Solve {v}² < {a ^ 2}"

- id: quadratic-inequality-outside-roots
  skills: [solve-nonlinear-inequalities]
  difficulty: 0.6
  draw:
    a: { from: 1, to: 8 }
    b: { from: 1, to: 8 }
  require: [a != b]
  question: "Solve {poly([1, a - b, -a * b])} ≥ 0"

- id: rational-inequality
  skills: [solve-nonlinear-inequalities]
  difficulty: 0.75
  draw:
    a: { from: 1, to: 8 }
    b: { from: 1, to: 8 }
  question: "Solve (x − {a})/(x + {b}) ≤ 0"

- id: interval-from-two-bounds
  skills: [write-interval-notation]
  difficulty: 0.2
  draw:
    a: { from: 1, to: 9 }
    b: { from: 1, to: 9 }
  question: "Write −{a} < x ≤ {b} in interval notation"

- id: inequality-from-interval
  skills: [write-interval-notation]
  difficulty: 0.28
  draw:
    a: { from: -9, to: 0 }
    b: { from: 1, to: 9 }
  question: "x is in the interval [{a}, {b}). Which inequality says the same?"
  key: "{a} ≤ x < {b}"
  choices:
    - "{a} ≤ x < {b}"
    - "{a} < x ≤ {b}"
    - "{a} ≤ x ≤ {b}"
    - "{a} < x < {b}"
  solution:
    - "The square bracket includes {a}, and the round bracket leaves out {b}: {a} ≤ x < {b}"
  hints:
    - "The two numbers are the ends of the interval."
    - "A square bracket includes its end, and a round one does not."
    - "Put x between the ends, and choose each sign."
  wrong:
    - answer: "{a} < x ≤ {b}"
      misconception: swaps-interval-brackets
      feedback: "The square bracket marks the end that is included."

- id: interval-from-one-bound
  skills: [write-interval-notation]
  difficulty: 0.33
  draw:
    a: { from: -15, to: 15 }
  question: "Write x ≥ {a} in interval notation"

- id: interval-after-solving
  skills: [write-interval-notation, reverse-inequality-sign]
  difficulty: 0.56
  draw:
    a: { from: 2, to: 6 }
    n: { from: 2, to: 6 }
    b: { from: 1, to: 9 }
  question: "Solve {b} − {a}x > {b + a * n}. Give your answer in interval notation."

- id: list-integers-between-bounds
  skills: [list-integer-solutions]
  difficulty: 0.25
  draw:
    a: { from: 1, to: 4 }
    b: { from: 1, to: 5 }
    v: [x, y, n, p]
  question: "List the integers that satisfy −{a} ≤ {v} < {b}"

- id: list-integers-after-solving
  skills: [list-integer-solutions, solve-compound-inequalities]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 4 }
    b: { from: 1, to: 7 }
    p: { from: -3, to: -1 }
    q: { from: 1, to: 4 }
  question: "List the integers that satisfy {a * p + b} < {a}n + {b} ≤ {a * q + b + 1}"

- id: choose-one-step-equation
  skills: [form-equations]
  difficulty: 0.15
  draw:
    n: { from: 3, to: 9 }
    p: { from: 2, to: 12 }
    who: person
  question: "{who} buys {n} identical notebooks for £{n * p} in total. Each costs £x. Which equation says this?"
  key: "{n}x = {n * p}"
  choices:
    - "{n}x = {n * p}"
    - "x + {n} = {n * p}"
    - "x/{n} = {n * p}"
  solution:
    - "{n} notebooks cost {n} times £x, and this is the total: {n}x = {n * p}"
  hints:
    - "How would you find the total if you knew the price of one?"
    - "An equation writes the same amount in two ways."
    - "Write the cost of {n} notebooks in terms of x."
  wrong:
    - answer: "x + {n} = {n * p}"
      misconception: wrong-equation-from-words
      feedback: "The price is paid {n} times."
    - answer: "x/{n} = {n * p}"
      misconception: wrong-equation-from-words
      feedback: "The total is more than the price of one notebook."

- id: equation-linking-two-quantities
  skills: [form-equations]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 9 }
    b: { from: 20, to: 90, step: 5 }
  question: "A tank starts with {b} litres of water, and {a} more litres flow in each minute. Write an equation for y, the number of litres in the tank after x minutes."
  key: "y = {a}x + {b}"
  solution:
    - "In x minutes, {a}x litres flow in."
    - "Add the starting amount: y = {a}x + {b}"
  hints:
    - "Work out the amount after one minute, then after two."
    - "The amount is the start plus the rate times the time."
    - "Write the amount that flows in during x minutes."
  wrong:
    - answer: "y = {b}x + {a}"
      misconception: swaps-rate-and-fixed-amount
      feedback: "The starting amount does not depend on the time."

- id: equal-cost-of-two-plans
  skills: [form-equations, solve-unknown-on-both-sides]
  difficulty: 0.48
  draw:
    a: { from: 2, to: 6 }
    d: { from: 2, to: 4 }
    b: { from: 5, to: 20, step: 5 }
    n: { from: 5, to: 12 }
  question: "One gym charges £{b + d * n} to join and £{a} a visit. Another charges £{b} to join and £{a + d} a visit. After how many visits is the total cost the same at both?"
  key: "{n}"
  solution:
    - "For x visits, {b + d * n} + {a}x = {b} + {a + d}x"
    - "{d * n} = {d}x"
    - "x = {n}"
  hints:
    - "Write each gym's cost for x visits."
    - "Equal costs give an equation."
    - "Collect the x terms on one side."
  wrong:
    - answer: "{d * n}"
      misconception: stops-before-last-inverse
      feedback: "That is the difference between the joining fees."

- id: number-plus-its-square
  skills: [form-quadratic-equations, solve-by-factorising]
  difficulty: 0.3
  draw:
    n: { from: 3, to: 12 }
    k: { from: 2, to: 6 }
  question: "The square of a positive number, plus {k} times the number, is {n ^ 2 + k * n}. What is the number?"
  key: "{n}"
  solution:
    - "x² + {k}x − {n ^ 2 + k * n} = 0"
    - "(x + {n + k})(x − {n}) = 0"
    - "The number is positive, so x = {n}"
  hints:
    - "Call the number x, and write an equation."
    - "Rearrange a quadratic to equal zero, then factorise."
    - "Find two numbers with product −{n ^ 2 + k * n} and sum {k}."
  wrong:
    - answer: "{-n - k}"
      misconception: keeps-invalid-root
      feedback: "The number must be positive."

- id: evaluate-discriminant
  skills: [use-discriminant]
  difficulty: 0.3
  draw:
    a: { from: 1, to: 4 }
    b: { from: 2, to: 9 }
    c: { from: -6, to: 6 }
  require: [c != 0]
  question: "Find the discriminant of {poly([a, b, c])}"

- id: count-real-roots
  skills: [use-discriminant]
  difficulty: 0.45
  draw:
    a: { from: 1, to: 4 }
    b: { from: 1, to: 7 }
    c: { from: 2, to: 9 }
  require: [b ^ 2 < 4 * a * c]
  question: "Use the discriminant to find how many real solutions {poly([a, -b, c])} = 0 has."
  key: "None"
  choices:
    - "None"
    - "Two"
    - "Exactly one"
  solution:
    - "The discriminant is {b ^ 2} − {4 * a * c} = {b ^ 2 - 4 * a * c}."
    - "A negative number has no real square root."
    - "None"
  hints:
    - "Identify a, b and c."
    - "The sign of b² − 4ac decides the number of real solutions."
    - "Work out b² and 4ac, and compare them."
  wrong:
    - answer: "Two"
      misconception: misreads-sign-of-discriminant
      feedback: "That needs a positive discriminant."
    - answer: "Exactly one"
      misconception: misreads-sign-of-discriminant
      feedback: "That needs a discriminant of zero."

- id: product-of-shifted-roots
  skills: [expressions-in-roots]
  difficulty: 0.4
  draw:
    s: { from: 5, to: 12 }
    p: { from: 1, to: 6 }
    k: { from: 2, to: 4 }
  question: "The roots of {poly([1, -s, p])} = 0 are α and β. Find (α + {k})(β + {k})."
  key: "{p + k * s + k ^ 2}"
  solution:
    - "α + β = {s} and αβ = {p}."
    - "The product expands to αβ + {k}(α + β) + {k ^ 2}."
    - "{p} + {k * s} + {k ^ 2} = {p + k * s + k ^ 2}"
  hints:
    - "Expand the brackets."
    - "For x² + bx + c, the roots have sum −b and product c."
    - "Write the expansion in terms of α + β and αβ."
  wrong:
    - answer: "{p - k * s + k ^ 2}"
      misconception: root-sum-sign
      feedback: "The sum of the roots is −b, not b."

- id: inequality-from-a-limit
  skills: [form-inequalities]
  difficulty: 0.16
  draw:
    n: { from: 90, to: 150, step: 2 }
  question: "To go on a ride, you must be at least {n} cm tall. Write an inequality for the allowed heights, h, in centimetres."
  key: "h ≥ {n}"
  solution:
    - "\"At least\" allows {n} itself and anything greater: h ≥ {n}"
  hints:
    - "Would someone taller be allowed on?"
    - "A line under the sign includes the limit itself."
    - "Decide whether exactly {n} cm is allowed."
  wrong:
    - answer: "h ≤ {n}"
      misconception: reverses-at-least-and-at-most
      feedback: "\"At least\" gives the smallest allowed value."
    - answer: "h > {n}"
      misconception: range-endpoints
      feedback: "Exactly {n} cm is allowed."

- id: choose-budget-constraint
  skills: [form-inequalities]
  difficulty: 0.54
  draw:
    a: { from: 3, to: 6 }
    d: { from: 1, to: 5 }
    t: { from: 40, to: 120, step: 10 }
  question: "Child tickets cost £{a} and adult tickets cost £{a + d}. A club can spend at most £{t} on x child tickets and y adult tickets. Which inequality says this?"
  key: "{a}x + {a + d}y ≤ {t}"
  choices:
    - "{a}x + {a + d}y ≤ {t}"
    - "{a}x + {a + d}y ≥ {t}"
    - "{a + d}x + {a}y ≤ {t}"
    - "x + y ≤ {t}"
  solution:
    - "The tickets cost £({a}x + {a + d}y), which can equal the limit but not exceed it: {a}x + {a + d}y ≤ {t}"
  hints:
    - "Write the total cost in terms of x and y."
    - "\"At most\" gives the largest allowed value."
    - "Multiply each price by its own number of tickets."
  wrong:
    - answer: "{a}x + {a + d}y ≥ {t}"
      misconception: reverses-at-least-and-at-most
      feedback: "That allows spending more than the limit."
    - answer: "{a + d}x + {a}y ≤ {t}"
      type: misread
      feedback: "x counts the child tickets."
    - answer: "x + y ≤ {t}"
      misconception: wrong-equation-from-words
      feedback: "That limits the number of tickets, not their cost."
