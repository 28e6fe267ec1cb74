- id: function-machine-output
  skills: [function-machines]
  difficulty: 0.12
  draw:
    a: { from: 2, to: 6 }
    b: { from: 2, to: 9 }
    n: { from: 2, to: 12 }
  question: "A function machine adds {b}, then multiplies by {a}. The input is {n}. Find the output."
  key: "{(n + b) * a}"
  solution:
    - "{n} + {b} = {n + b}"
    - "{n + b} × {a} = {(n + b) * a}"
  hints:
    - "Follow the steps in the order given."
    - "The second step acts on the result of the first."
    - "Start with {n} + {b}."
  wrong:
    - answer: "{n * a + b}"
      misconception: machine-steps-out-of-order
      feedback: "This machine adds first."

- id: function-machine-input
  skills: [function-machines]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 6 }
    times: { from: 1, to: 3 }
    n: { from: 4, to: 12 }
  let:
    b: a * times
  question: "A function machine multiplies by {a}, then subtracts {b}. The output is {a * n - b}. Find the input."
  key: "{n}"
  solution:
    - "Undo the subtraction: {a * n - b} + {b} = {a * n}"
    - "Undo the multiplication: {a * n} ÷ {a} = {n}"
  hints:
    - "Work backwards from the output."
    - "Undo the last step first, with the opposite operation."
    - "Start by adding {b}."
  wrong:
    - answer: "{n - times + b}"
      misconception: inverse-order
      feedback: "Undo the last step first."
    - answer: "{(a * n - b) * a - b}"
      misconception: input-as-output
      feedback: "The number given is the output, so work backwards."

- id: function-machine-fixed-point
  skills: [function-machines]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 5 }
    m: { from: 1, to: 6 }
  let:
    b: (a - 1) * m
  question: "A function machine subtracts {b}, then multiplies by {a}. For one input, the output is the same as the input. Find that input."
  key: "{a * m}"
  solution:
    - "Call the input x: {a}(x − {b}) = x"
    - "{poly([a - 1, 0])} = {a * b}"
    - "x = {a * m}"
  hints:
    - "Call the input x. What is the output?"
    - "The whole result of the subtraction is multiplied, so use brackets."
    - "Set your expression for the output equal to x, and solve."
  wrong:
    - answer: "{m}"
      misconception: machine-steps-out-of-order
      feedback: "That works for a machine that multiplies first."

- id: is-relation-a-function
  skills: [identify-functions]
  difficulty: 0.2
  draw:
    a: { from: 1, to: 3 }
    b: { from: 4, to: 6 }
    c: { from: 7, to: 9 }
    u: { from: -4, to: 2 }
    v: { from: 3, to: 9 }
    isFunction: [true, false]
  question: "Each pair is (input, output): ({a}, {u}), ({b}, {v}), ({isFunction ? c : a}, {isFunction ? u : v + 1}), ({c + 2}, {v + 3}). Is this relation a function?"
  key: "{isFunction ? \"Yes\" : \"No\"}"
  choices:
    - "Yes"
    - "No"
  solution:
    - "{isFunction ? \"Each input appears once, and two inputs may share an output.\" : \"The input \" + a + \" has two different outputs.\"}"
    - "Is it a function? {isFunction ? \"Yes\" : \"No\"}"
  hints:
    - "Look at the first number of each pair."
    - "A function gives exactly one output for each input."
    - "Does any input appear twice with different outputs?"
  wrong:
    - answer: "{isFunction ? \"No\" : \"Yes\"}"
      misconception: shared-output-as-not-function
      feedback: "A repeated output is allowed, but an input with two outputs is not."

- id: pair-that-breaks-function
  skills: [identify-functions]
  difficulty: 0.36
  draw:
    a: { from: 1, to: 3 }
    b: { from: 4, to: 6 }
    c: { from: 7, to: 9 }
    u: { from: 10, to: 13 }
    v: { from: 14, to: 17 }
    w: { from: 18, to: 21 }
  question: "A function has the (input, output) pairs ({a}, {v}), ({b}, {u}) and ({c}, {w}). Which extra pair would stop it being a function?"
  key: "({b}, {w + 1})"
  choices:
    - "({b}, {w + 1})"
    - "({c + 1}, {v})"
    - "({u}, {b})"
  solution:
    - "The input {b} already has the output {u}, and cannot have a second one."
    - "The pair is ({b}, {w + 1})"
  hints:
    - "What is the one rule that a function must obey?"
    - "Each input has exactly one output."
    - "Look for a pair whose input is already in use."
  wrong:
    - answer: "({c + 1}, {v})"
      misconception: shared-output-as-not-function
      feedback: "Two inputs may share an output."
    - answer: "({u}, {b})"
      misconception: swaps-x-and-y
      feedback: "That pair has a new input, so it breaks no rule."

- id: equation-that-is-not-function
  skills: [identify-functions]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 9 }
    b: { from: 1, to: 9 }
    name: person
    isCircle: [true, false]
  question: "{name} draws four graphs, and tries the vertical line test on each. In which is y not a function of x?"
  key: "{isCircle ? \"x² + y² = \" + (a^2 + 1) : \"x = y² + \" + b}"
  choices:
    - "{isCircle ? \"x² + y² = \" + (a^2 + 1) : \"x = y² + \" + b}"
    - "y = x² + {b}"
    - "y = {a}"
    - "y = {a}x − {b}"
  solution:
    - "Where y is squared, a positive y and its negative go with the same x."
    - "A vertical line can meet this graph twice: {isCircle ? \"x² + y² = \" + (a^2 + 1) : \"x = y² + \" + b}"
  hints:
    - "Picture each graph."
    - "A graph is not a function if some vertical line meets it twice."
    - "In which equation could one x go with two values of y?"
  wrong:
    - answer: "y = x² + {b}"
      misconception: shared-output-as-not-function
      feedback: "Two values of x give the same y there, which is allowed."
    - answer: "y = {a}"
      misconception: shared-output-as-not-function
      feedback: "Every x has just one output there, although it is always the same one."

- id: choose-linear-table
  skills: [compare-functions]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 9 }
    m: { from: 2, to: 6 }
    first: { from: -9, to: 12 }
  question: "Each list gives the outputs of a function for the inputs {range(first, first + 3)}. Which function could be linear?"
  key: "{[a + 3 * m, a + 2 * m, a + m, a]}"
  choices:
    - "{[a + 3 * m, a + 2 * m, a + m, a]}"
    - "{[a, 2 * a, 4 * a, 8 * a]}"
    - "{[m + 1, m + 4, m + 9, m + 16]}"
  solution:
    - "For equal steps in the input, a linear function has equal steps in the output."
    - "This list goes down by {m} each time: {[a + 3 * m, a + 2 * m, a + m, a]}"
  hints:
    - "Find the differences between neighbouring outputs."
    - "A linear function changes at a constant rate."
    - "Look for the list whose differences are all the same."
  wrong:
    - answer: "{[a, 2 * a, 4 * a, 8 * a]}"
      misconception: any-pattern-as-linear
      feedback: "Those outputs double, so the differences grow."
    - answer: "{[m + 1, m + 4, m + 9, m + 16]}"
      misconception: any-pattern-as-linear
      feedback: "The differences follow a pattern, but they are not equal."

- id: compare-rate-with-table
  skills: [compare-functions]
  difficulty: 0.45
  draw:
    m: { from: 2, to: 6 }
    gap: { from: 1, to: 4 }
    c: { from: 1, to: 9 }
    e: { from: 1, to: 9 }
    step: { from: 2, to: 4 }
  let:
    n: m + gap
  question: "Function A is y = {m}x + {c}. Function B is linear, and its table has the (x, y) pairs (0, {e}), ({step}, {e + n * step}) and ({2 * step}, {e + 2 * n * step}). How much greater is B's rate of change than A's?"
  key: "{gap}"
  solution:
    - "A's rate is {m}."
    - "B's rate: ({e + n * step} − {e}) ÷ {step} = {n}"
    - "{n} − {m} = {gap}"
  hints:
    - "Find each function's rate separately."
    - "The rate is the change in y when x goes up by one."
    - "For B, divide a change in y by the matching change in x."
  wrong:
    - answer: "{n * step - m}"
      misconception: table-rate-ignores-x-step
      feedback: "In the table, x goes up by more than one each time."

- id: compare-maximum-values
  skills: [compare-functions]
  difficulty: 0.65
  draw:
    h: { from: 1, to: 4 }
    k: { from: 2, to: 9 }
    gap: { from: 1, to: 6 }
    a: { from: 1, to: 4 }
  let:
    top: k + gap
  question: "The graph of f is a parabola whose highest point is ({a}, {k}). Another function is g(x) = {poly([-1, 2 * h, top - h^2])}. How much greater is the maximum value of g than that of f?"
  key: "{gap}"
  solution:
    - "Completing the square, g(x) = {top} − (x − {h})², so its maximum is {top}."
    - "The maximum of f is {k}."
    - "{top} − {k} = {gap}"
  hints:
    - "A maximum value is the height of the highest point."
    - "Find the same feature of both functions before you compare."
    - "Complete the square for g, or use its line of symmetry."
  wrong:
    - answer: "{gap - h^2}"
      misconception: intercept-as-turning-point
      feedback: "The constant term of g is its y-intercept, not its maximum."

- id: interpret-function-notation
  skills: [evaluate-function]
  difficulty: 0.28
  draw:
    a: { from: 2, to: 9 }
    b: { from: 21, to: 60 }
  question: "h(t) is the height of a plant, in centimetres, t weeks after it is planted. What does h({a}) = {b} mean?"
  key: "After {a} weeks, the plant is {b} cm tall"
  choices:
    - "After {a} weeks, the plant is {b} cm tall"
    - "After {b} weeks, the plant is {a} cm tall"
    - "The plant's height multiplied by {a} is {b} cm"
  solution:
    - "The number in the bracket is the input, a time, and the result is the output, a height."
    - "It means: After {a} weeks, the plant is {b} cm tall"
  hints:
    - "Which quantity is the input?"
    - "The number in the bracket takes the place of t."
    - "Match each of the two numbers with its unit."
  wrong:
    - answer: "After {b} weeks, the plant is {a} cm tall"
      misconception: input-as-output
      feedback: "The number in the bracket is the time."
    - answer: "The plant's height multiplied by {a} is {b} cm"
      misconception: function-as-product
      feedback: "The bracket holds an input, and does not mean multiply."

- id: function-of-expression
  skills: [evaluate-function]
  difficulty: 0.58
  draw:
    b: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    n: [-4, -3, -2, -1, 1, 2, 3, 4]
  question: "Given f(x) = {poly([1, b, 0])}, find f(x {signed(n)})"

- id: domain-from-graph-ends
  skills: [find-domain]
  difficulty: 0.22
  draw:
    a: { from: -6, to: -1 }
    b: { from: 1, to: 6 }
    u: { from: -6, to: -1 }
    v: { from: 1, to: 6 }
  require: [a != u, b != v]
  question: "The graph of a function is the straight line from ({a}, {v}) to ({b}, {u}), including both ends. Write its domain as an inequality in x."
  key: "{a} ≤ x ≤ {b}"
  solution:
    - "The inputs run from the left end to the right end, and both are included."
    - "The domain is {a} ≤ x ≤ {b}"
  hints:
    - "Is the domain about inputs or outputs?"
    - "The domain is every x value that the graph covers."
    - "Read the x-coordinates of the two ends."
  wrong:
    - answer: "{u} ≤ x ≤ {v}"
      misconception: domain-and-range-swapped
      feedback: "Those are the y values, which give the range."
    - answer: "{a} < x < {b}"
      type: careless
      feedback: "Both ends are included."
  diagram:
    - { shape: axes, size: [-7, 7, -7, 7] }
    - { shape: line, points: [[a, v], [b, u]] }
    - { shape: point, points: [[a, v], [b, u]] }

- id: domain-of-square-root
  skills: [find-domain]
  difficulty: 0.45
  draw:
    a: { from: 2, to: 5 }
    n: [-7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7]
  question: "Find the domain of f(x) = √({poly([a, -a * n])})"

- id: range-of-quadratic
  skills: [find-domain]
  difficulty: 0.6
  draw:
    h: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    k: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    a: [-4, -3, -2, 2, 3, 4]
  require: [h != k]
  question: "The function y = {a}(x {signed(-h)})² {signed(k)} is defined for every real x. Write its range as an inequality in y."
  key: "y {a > 0 ? \"≥\" : \"≤\"} {k}"
  solution:
    - "The squared bracket is zero or more, so {a} times it is zero or {a > 0 ? \"more\" : \"less\"}."
    - "The range is y {a > 0 ? \"≥\" : \"≤\"} {k}"
  hints:
    - "The range is all the possible outputs."
    - "A square is never negative."
    - "Find y when the bracket is zero, and decide whether that is the least or greatest output."
  wrong:
    - answer: "y {a > 0 ? \"≥\" : \"≤\"} {h}"
      misconception: domain-and-range-swapped
      feedback: "That number is the x-coordinate of the turning point."
    - answer: "y {a > 0 ? \"≤\" : \"≥\"} {k}"
      type: careless
      feedback: "Check whether the parabola opens upwards or downwards."

- id: domain-in-context
  skills: [find-domain]
  difficulty: 0.38
  draw:
    rate: { from: 2, to: 9 }
    time: { from: 6, to: 20 }
  question: "A tank drains until it is empty. Its volume after t minutes is V = {rate * time} − {rate}t litres. Write the values of t for which this model makes sense as an inequality, including the start and the moment that it is empty."
  key: "0 ≤ t ≤ {time}"
  solution:
    - "The tank is empty after {rate * time} ÷ {rate} = {time} minutes."
    - "The domain is 0 ≤ t ≤ {time}"
  hints:
    - "When does the draining start, and when must it stop?"
    - "The volume cannot be negative."
    - "Find the t that makes V zero."
  wrong:
    - answer: "0 ≤ t ≤ {rate * time}"
      misconception: domain-and-range-swapped
      feedback: "Those are the possible volumes, not the times."

- id: evaluate-piecewise-function
  skills: [piecewise-functions]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 9 }
    c: { from: 1, to: 9 }
    edge: { from: 1, to: 5 }
    offset: { from: -2, to: 2 }
  let:
    n: edge + offset
    low: a * n + b
    high: n - c
  question: "f(x) = {a}x + {b} when x < {edge}, and f(x) = x − {c} when x ≥ {edge}. Find f({n})."
  key: "{offset < 0 ? low : high}"
  solution:
    - "{n} is {offset < 0 ? \"\" : \"not \"}less than {edge}, so use the {offset < 0 ? \"first\" : \"second\"} rule."
    - "{offset < 0 ? a + \" × \" + bracket(n) + \" + \" + b : n + \" − \" + c} = {offset < 0 ? low : high}"
  hints:
    - "Only one of the two rules applies."
    - "The condition that the input meets decides the rule."
    - "Is the input less than {edge}?"
  wrong:
    - answer: "{offset < 0 ? high : low}"
      misconception: wrong-piece-of-function
      feedback: "The input does not meet that rule's condition."

- id: step-function-charge
  skills: [piecewise-functions]
  difficulty: 0.42
  draw:
    fee: { from: 3, to: 6 }
    rate: { from: 2, to: 4 }
    hours: { from: 3, to: 7 }
    minutes: [10, 15, 20, 25]
  question: "A car park charges £{fee} for any stay of up to 2 hours. After that, it adds £{rate} for each extra hour or part of an hour. Find the charge for {hours} hours {minutes} minutes."
  key: "£{fee + rate * (hours - 1)}"
  solution:
    - "The time after the first 2 hours rounds up to {hours - 1} hours."
    - "{fee} + {hours - 1} × {rate} = £{fee + rate * (hours - 1)}"
  hints:
    - "Split the stay into two parts."
    - "The charge jumps at the start of each extra hour."
    - "Take off the first two hours, and round what is left upwards."
  wrong:
    - answer: "£{fee + rate * (hours - 2)}"
      misconception: wrong-piece-of-function
      feedback: "Part of an hour is charged as a whole hour."
    - answer: "£{fee + rate * (hours + 1)}"
      type: misread
      feedback: "The first two hours are already paid for."

- id: vertex-of-absolute-value-graph
  skills: [piecewise-functions]
  difficulty: 0.5
  draw:
    h: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    k: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    a: { from: 2, to: 4 }
  question: "The graph of y = {a}|x {signed(-h)}| {signed(k)} is made of two straight pieces. Find the coordinates of the point where they meet."
  key: "({h}, {k})"
  solution:
    - "The rule changes where x {signed(-h)} is zero, which is at {h}."
    - "There y is {k}, so the pieces meet at ({h}, {k})"
  hints:
    - "Why does this graph have two pieces?"
    - "An absolute value changes its rule where its contents change sign."
    - "Find the x that makes the contents zero, then find y."
  wrong:
    - answer: "({-h}, {k})"
      misconception: horizontal-shift-reversed
      feedback: "That x does not make the absolute value zero."

- id: solve-piecewise-equation
  skills: [piecewise-functions]
  difficulty: 0.65
  draw:
    a: { from: 2, to: 4 }
    n: { from: 2, to: 7 }
    m: { from: 1, to: 8 }
  let:
    b: n^2 - a * m
  require: [b != 0, m != n]
  question: "f(x) = x² when x < 0, and f(x) = {poly([a, b])} when x ≥ 0. Find every value of x for which f(x) = {n^2}."
  key: "{-n}, {m}"
  solution:
    - "The first rule gives {n} or {-n}, but only {-n} meets its condition."
    - "The second rule gives ({n^2} {signed(-b)}) ÷ {a} = {m}, which meets its condition."
    - "The values are {-n}, {m}"
  hints:
    - "Solve with each rule in turn."
    - "A solution counts only if it meets the condition of its own rule."
    - "The first rule has two roots. Check each against its condition."
  wrong:
    - answer: "{-n}, {n}, {m}"
      misconception: wrong-piece-of-function
      feedback: "The squaring rule applies only to negative inputs."

- id: composite-from-values
  skills: [composite-functions]
  difficulty: 0.25
  draw:
    n: { from: 1, to: 3 }
    a: { from: 4, to: 6 }
    b: { from: 7, to: 9 }
    u: { from: 10, to: 14 }
    v: { from: 15, to: 20 }
  question: "For two functions, f({n}) = {a}, f({b}) = {u}, g({n}) = {b} and g({a}) = {v}. Find f(g({n}))."
  key: "{u}"
  solution:
    - "The inner function acts first, and gives {b}."
    - "f({b}) = {u}"
  hints:
    - "Start with the inner bracket."
    - "The output of the inner function is the input of the outer one."
    - "Look up g({n}), then put the result into f."
  wrong:
    - answer: "{v}"
      misconception: composition-order
      feedback: "That applies f first, but g is the inner function."
    - answer: "{a * b}"
      misconception: multiplies-composed-functions
      feedback: "One function acts on the other's output. They are not multiplied."

- id: compose-two-models
  skills: [composite-functions]
  difficulty: 0.55
  draw:
    rate: { from: 2, to: 6 }
    start: { from: 5, to: 20 }
    price: { from: 2, to: 9 }
    fee: { from: 10, to: 40, step: 5 }
  question: "After t hours, a workshop has n(t) = {rate}t + {start} orders. The cost of n orders is £C, where C(n) = {price}n + {fee}. Find a simplified expression for C(n(t)), the cost after t hours."
  key: "{price * rate}t + {price * start + fee}"
  solution:
    - "Replace n with its expression: {price}({rate}t + {start}) + {fee}"
    - "Expanding and collecting gives {price * rate}t + {price * start + fee}"
  hints:
    - "Which function acts first?"
    - "The whole output of the inner function is the input of the outer one."
    - "Put {rate}t + {start}, in brackets, in the place of n."
  wrong:
    - answer: "{price * rate}t + {rate * fee + start}"
      misconception: composition-order
      feedback: "That puts the cost function inside the orders function."

- id: inverse-of-linear-function
  skills: [inverse-functions]
  difficulty: 0.4
  draw:
    a: { from: 2, to: 7 }
    b: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  question: "Given f(x) = {poly([a, b])}, find an expression for f⁻¹(x)."
  key: "(x {signed(-b)})/{a}"
  solution:
    - "The function multiplies by {a}, then {b > 0 ? \"adds\" : \"subtracts\"} {abs(b)}."
    - "Undoing these steps in reverse order gives (x {signed(-b)})/{a}"
  hints:
    - "List what f does to its input, in order."
    - "An inverse undoes each step, starting with the last."
    - "First undo the {b > 0 ? \"addition\" : \"subtraction\"}."
  wrong:
    - answer: "x/{a} {signed(-b)}"
      misconception: inverse-order
      feedback: "Undo the last step first."
    - answer: "1/({poly([a, b])})"
      misconception: inverse-function-as-reciprocal
      feedback: "The inverse undoes the function. It is not one over it."
