- id: table-of-values-for-parabola
  skills: [quadratic-graphs]
  difficulty: 0.25
  draw:
    b: [-4, -3, -2, -1, 1, 2, 3, 4]
    c: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    n: { from: -4, to: -1 }
    name: person
  question: "{name} is making a table of values to draw y = {poly([1, b, c])}. Find y when x = {n}."
  key: "{n^2 + b * n + c}"
  solution:
    - "({n})² = {n^2}"
    - "{b} × ({n}) = {b * n}"
    - "{n^2} {signed(b * n)} {signed(c)} = {n^2 + b * n + c}"
  hints:
    - "Work out each term separately."
    - "The square of a negative number is positive."
    - "Start with ({n})², keeping the brackets."
  wrong:
    - answer: "{b * n + c - n^2}"
      misconception: graph-table-negative-square
      feedback: "A negative number squared is positive."

- id: parabola-x-intercepts
  skills: [quadratic-graphs]
  difficulty: 0.4
  draw:
    a: [-7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7]
    b: [-7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7]
  require: [a < b, a + b != 0]
  question: "Find the x-coordinates of the two points where the graph of y = {poly([1, -a - b, a * b])} crosses the x-axis."
  key: "{a}, {b}"
  solution:
    - "On the x-axis y is 0, so (x {signed(-a)})(x {signed(-b)}) = 0"
    - "The x-coordinates are {a}, {b}"
  hints:
    - "What is y at every point of the x-axis?"
    - "The crossing points are the roots of the quadratic."
    - "Factorise, and set each bracket equal to zero."
  wrong:
    - answer: "{-a}, {-b}"
      misconception: graph-roots-keep-bracket-signs
      feedback: "Each root makes its bracket equal to zero."

- id: turning-point-from-roots
  skills: [quadratic-graphs]
  difficulty: 0.56
  draw:
    h: [-4, -3, -2, -1, 1, 2, 3, 4]
    gap: { from: 1, to: 3 }
    a: [1, 2]
  require: [abs(h) != gap]
  question: "The graph of y = {a == 1 ? \"\" : a}(x {signed(gap - h)})(x {signed(-gap - h)}) is a parabola. Use its symmetry to find the coordinates of its turning point."
  key: "({h}, {-a * gap^2})"
  solution:
    - "The roots are {h - gap} and {h + gap}, and halfway between them is {h}."
    - "There the brackets are {gap} and {-gap}, so y is {-a * gap^2}."
    - "The turning point is ({h}, {-a * gap^2})"
  hints:
    - "Where does the graph cross the x-axis?"
    - "The turning point is midway between the roots."
    - "Find the mean of the roots, and put it into the equation."
  wrong:
    - answer: "({-h}, {-a * gap^2})"
      misconception: graph-roots-keep-bracket-signs
      feedback: "Each root makes its bracket equal to zero."
    - answer: "({h}, 0)"
      type: incomplete
      feedback: "The turning point is not on the x-axis. Work out y there."

- id: name-graph-family
  skills: [recognise-graphs]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 9 }
    c: { from: 1, to: 9 }
    kind: { from: 1, to: 5 }
  let:
    names: '["Linear", "Quadratic", "Cubic", "Reciprocal", "Exponential"]'
    rule: '[a + "x", a + "x²", a + "x³", a + "/x", a + "ˣ"][kind]'
  question: "What type of graph does y = {rule} + {c} have?"
  key: "{names[kind]}"
  choices:
    - "Linear"
    - "Quadratic"
    - "Cubic"
    - "Reciprocal"
    - "Exponential"
  solution:
    - "{[\"The highest power of x is 1.\", \"The highest power of x is 2.\", \"The highest power of x is 3.\", \"A number is divided by x.\", \"The variable x is the power.\"][kind]}"
    - "The type is: {names[kind]}"
  hints:
    - "Look at where x is in the equation."
    - "The number that is added moves the graph without changing its type."
    - "Is x raised to a power, in a denominator, or itself the power?"
  wrong:
    - answer: "{names[[4, 5, 2, 1, 2][kind]]}"
      misconception: graph-families-confused
      feedback: "Look again at what is done to x."

- id: match-graph-to-equation
  skills: [recognise-graphs]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 7 }
    kind: { from: 1, to: 4 }
  let:
    rules: '[a + "x²", a + "x³", a + "/x", a + "ˣ"]'
  question: "A curve passes through (1, {a}). {[\"It is U-shaped, and symmetrical about the y-axis.\", \"It also passes through the origin, and rises from bottom left to top right.\", \"It has two separate branches, and never meets either axis.\", \"It stays above the x-axis, and rises ever more steeply from left to right.\"][kind]} Which could be its equation?"
  key: "y = {rules[kind]}"
  choices:
    - "y = {rules[1]}"
    - "y = {rules[2]}"
    - "y = {rules[3]}"
    - "y = {rules[4]}"
  solution:
    - "{[\"Only a square gives the same y for x and −x.\", \"A cube is zero at the origin, and keeps the sign of x.\", \"Dividing by x is impossible at zero, and never gives zero.\", \"A positive number to any power is positive.\"][kind]}"
    - "The curve is y = {rules[kind]}"
  hints:
    - "All four pass through the given point, so use the shape."
    - "Each family behaves differently at zero and for negative x."
    - "Try zero and a negative value of x in each equation."
  wrong:
    - answer: "y = {rules[[2, 1, 4, 1][kind]]}"
      misconception: graph-families-confused
      feedback: "Check what that equation gives for zero and for a negative x."
  diagram:
    - { shape: axes, size: [-4, 4, -10, 10, 1, 2] }
    - { shape: curve, formula: "[a * x^2, a * x^3, a / x, a^x][kind]" }
    - { shape: point, points: [[1, a]] }

- id: asymptotes-of-reciprocal
  skills: [recognise-graphs]
  difficulty: 0.62
  draw:
    a: { from: 1, to: 6 }
    h: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    k: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
  require: [abs(h) != abs(k)]
  question: "The graph of y = {a}/(x {signed(-h)}) {signed(k)} has two asymptotes. Find the coordinates of the point where they cross."
  key: "({h}, {k})"
  solution:
    - "The denominator is zero when x is {h}, which gives the vertical asymptote."
    - "For large x the fraction is nearly zero, so y approaches {k}."
    - "They cross at ({h}, {k})"
  hints:
    - "An asymptote is a line that the curve gets ever closer to."
    - "One comes from the x that is not allowed, and one from very large x."
    - "Which x makes the denominator zero?"
  wrong:
    - answer: "({-h}, {k})"
      misconception: asymptote-from-wrong-part
      feedback: "The vertical asymptote is where the denominator is zero."
    - answer: "({h}, 0)"
      type: incomplete
      feedback: "The number after the fraction moves the horizontal asymptote."

- id: cubic-x-intercepts
  skills: [polynomial-graphs]
  difficulty: 0.3
  draw:
    a: { from: -6, to: -1 }
    b: { from: 1, to: 3 }
    c: { from: 4, to: 7 }
  question: "Find the x-coordinates of all the points where y = (x + {-a})(x − {b})(x − {c}) crosses the x-axis."
  key: "{a}, {b}, {c}"
  solution:
    - "On the x-axis the product is zero, so one of the brackets is zero."
    - "The x-coordinates are {a}, {b}, {c}"
  hints:
    - "What is y on the x-axis?"
    - "A product is zero only when one of its factors is."
    - "Set each bracket equal to zero in turn."
  wrong:
    - answer: "{-a}, {-b}, {-c}"
      misconception: graph-roots-keep-bracket-signs
      feedback: "Check that each value makes its bracket zero."

- id: polynomial-end-behaviour
  skills: [polynomial-graphs]
  difficulty: 0.48
  draw:
    a: [-5, -4, -3, -2, 2, 3, 4, 5]
    b: { from: 2, to: 9 }
    c: { from: 1, to: 9 }
    n: { from: 3, to: 6 }
  let:
    options: '["Up on both sides", "Down on both sides", "Down on the left, up on the right", "Up on the left, down on the right"]'
    kind: '2 * mod(n, 2) + (a > 0 ? 1 : 2)'
  question: "Where do the two ends of the graph of y = {c} + {b}x² {term(a, \"x\")}{sup(n)} go, far from the origin?"
  key: "{options[kind]}"
  choices:
    - "Up on both sides"
    - "Down on both sides"
    - "Down on the left, up on the right"
    - "Up on the left, down on the right"
  solution:
    - "The term with the highest power is {a}x{sup(n)}."
    - "Its power is {mod(n, 2) == 0 ? \"even\" : \"odd\"} and its coefficient is {a > 0 ? \"positive\" : \"negative\"}, so the ends go: {options[kind]}"
  hints:
    - "Which term is largest in size when x is huge?"
    - "Only the highest power and its coefficient matter far from the origin."
    - "Find the sign of that term for a large positive x, then for a large negative x."
  wrong:
    - answer: "{options[kind == 1 ? 3 : 1]}"
      misconception: end-behaviour-from-wrong-term
      feedback: "Use the term with the highest power: is that power odd or even, and what is its sign?"

- id: cubic-from-its-graph
  skills: [polynomial-graphs]
  difficulty: 0.62
  draw:
    a: [-4, -3, -2, -1, 1, 2, 3, 4]
    b: [-4, -3, -2, -1, 1, 2, 3, 4]
  require: [abs(a) != abs(b), abs(a - b) >= 3, abs(a - b) <= 5]
  question: "A cubic graph touches the x-axis at ({a}, 0) without crossing it, and crosses it at ({b}, 0). Which could be its equation?"
  key: "y = (x {signed(-a)})²(x {signed(-b)})"
  choices:
    - "y = (x {signed(-a)})²(x {signed(-b)})"
    - "y = (x {signed(-a)})(x {signed(-b)})²"
    - "y = (x {signed(a)})²(x {signed(b)})"
  solution:
    - "Touching at {a} needs a squared factor, and crossing at {b} needs a single one."
    - "The cubic could be y = (x {signed(-a)})²(x {signed(-b)})"
  hints:
    - "Each point on the x-axis comes from a factor."
    - "A curve touches the axis at a repeated root."
    - "Write the bracket that is zero at the touching point, and square it."
  wrong:
    - answer: "y = (x {signed(-a)})(x {signed(-b)})²"
      misconception: repeated-root-as-crossing
      feedback: "That curve touches and crosses at the opposite points."
    - answer: "y = (x {signed(a)})²(x {signed(b)})"
      misconception: graph-roots-keep-bracket-signs
      feedback: "Each bracket must be zero at its root."
  diagram:
    - { shape: axes, size: [-6, 6, -25, 25] }
    - { shape: curve, formula: "(x - a)^2 * (x - b)" }
    - { shape: point, points: [[a, 0], [b, 0]] }

- id: where-graph-decreases
  skills: [graph-features]
  difficulty: 0.28
  draw:
    a: { from: -6, to: -4 }
    b: { from: -3, to: -1 }
    c: { from: 1, to: 3 }
    e: { from: 4, to: 6 }
    high: { from: 3, to: 6 }
    low: { from: -5, to: -2 }
  question: "The graph of a function is made of straight lines joining ({a}, 0), ({b}, {high}), ({c}, {low}) and ({e}, 0). For which values of x is the function decreasing?"
  key: "{b} < x < {c}"
  choices:
    - "{b} < x < {c}"
    - "{low} < x < {high}"
    - "{c} < x < {e}"
  solution:
    - "From left to right, the graph goes down from ({b}, {high}) to ({c}, {low})."
    - "It is decreasing for {b} < x < {c}"
  hints:
    - "Follow the graph from left to right."
    - "Decreasing means that y goes down as x goes up."
    - "Read the x-coordinates at the two ends of the falling part."
  wrong:
    - answer: "{low} < x < {high}"
      misconception: interval-from-y-values
      feedback: "Those are the y values at the ends of that part."
    - answer: "{c} < x < {e}"
      misconception: increasing-as-positive
      feedback: "The graph is below the axis there, but it is rising."
  diagram:
    - { shape: axes, size: [-7, 7, -7, 7] }
    - { shape: line, points: [[a, 0], [b, high], [c, low], [e, 0]] }

- id: where-profit-is-positive-and-falling
  skills: [graph-features]
  difficulty: 0.5
  draw:
    a: { from: 1, to: 5 }
    gap: { from: 2, to: 4 }
    scale: { from: 2, to: 5 }
  let:
    top: scale * gap^2
  question: "The graph of a stall's profit (£) against its price, £x, is a parabola. It crosses the x-axis at {a} and {a + 2 * gap}, and its highest point is ({a + gap}, {top}). For which prices is the profit positive but falling as the price rises?"
  key: "{a + gap} < x < {a + 2 * gap}"
  choices:
    - "{a + gap} < x < {a + 2 * gap}"
    - "x > {a + 2 * gap}"
    - "{a} < x < {a + 2 * gap}"
    - "0 < x < {top}"
  solution:
    - "The profit is positive between {a} and {a + 2 * gap}, and falls to the right of {a + gap}."
    - "Both are true for {a + gap} < x < {a + 2 * gap}"
  hints:
    - "There are two conditions to meet."
    - "Positive means above the axis, and falling means sloping down."
    - "Start at the highest point, and follow the curve to the right."
  wrong:
    - answer: "x > {a + 2 * gap}"
      misconception: increasing-as-positive
      feedback: "The profit is falling there, but it is negative."
    - answer: "{a} < x < {a + 2 * gap}"
      type: incomplete
      feedback: "The profit is positive there, but it rises at first."
    - answer: "0 < x < {top}"
      misconception: interval-from-y-values
      feedback: "Those are profits, not prices."
  diagram:
    - { shape: axes, size: [0, a + 2 * gap + 2, -top / 2, top + 5], labels: ["Price (£)", "Profit (£)"] }
    - { shape: curve, formula: "top - scale * (x - a - gap)^2" }

- id: use-even-and-odd-functions
  skills: [graph-features]
  difficulty: 0.62
  draw:
    n: { from: 2, to: 7 }
    a: [-9, -8, -7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7, 8, 9]
    b: [-9, -8, -7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7, 8, 9]
  require: [abs(a) != abs(b)]
  question: "f is an even function and g is an odd function. f({n}) = {a} and g({n}) = {b}. Find f({-n}) + g({-n})."
  key: "{a - b}"
  solution:
    - "An even function has the same output at {-n}, which is {a}."
    - "An odd function has the opposite output, which is {-b}."
    - "{a} {signed(-b)} = {a - b}"
  hints:
    - "What symmetry does each graph have?"
    - "An even graph is symmetrical about the y-axis, and an odd graph has half-turn symmetry about the origin."
    - "Decide which of the two outputs changes sign."
  wrong:
    - answer: "{b - a}"
      misconception: even-and-odd-confused
      feedback: "It is the odd function whose output changes sign."

- id: read-solutions-from-intersections
  skills: [solve-equations-graphically]
  difficulty: 0.25
  draw:
    a: { from: -3, to: -1 }
    b: { from: 1, to: 3 }
    c: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
  let:
    line: 'poly([a + b, c - a * b])'
  require: [a + b != 0]
  question: "The graphs of y = {poly([1, 0, c])} and y = {line} meet at ({a}, {a^2 + c}) and ({b}, {b^2 + c}). Write down the solutions of {poly([1, 0, c])} = {line}."
  key: "x = {a} or x = {b}"
  solution:
    - "The two sides are equal where the graphs meet."
    - "The x-coordinates give x = {a} or x = {b}"
  hints:
    - "What is special about the points where the graphs meet?"
    - "The equation has only one unknown."
    - "Take the coordinate that matches that unknown from each point."
  wrong:
    - answer: "x = {a^2 + c} or x = {b^2 + c}"
      misconception: graph-solution-from-y
      feedback: "Those are the y-coordinates."
  diagram:
    - { shape: axes, size: [-5, 5, -6, 16] }
    - { shape: curve, formula: "x^2 + c" }
    - { shape: curve, formula: "(a + b) * x + c - a * b" }
    - { shape: point, points: [[a, a^2 + c], [b, b^2 + c]] }

- id: count-solutions-from-graph
  skills: [solve-equations-graphically]
  difficulty: 0.45
  draw:
    h: [-3, -2, -1, 1, 2, 3]
    k: { from: -6, to: -2 }
    level: [-1, 0, 1]
    gap: { from: 1, to: 3 }
  let:
    n: k + level * gap
    options: '["None", "One", "Two"]'
  require: [n != 0]
  question: "The graph of y = f(x) is a U-shaped parabola with its lowest point at ({h}, {k}). How many real solutions does f(x) = {n} have?"
  key: "{options[level + 2]}"
  choices:
    - "None"
    - "One"
    - "Two"
  solution:
    - "The line y = {n} passes {[\"below\", \"through\", \"above\"][level + 2]} the lowest point."
    - "The number of meeting points is: {options[level + 2]}"
  hints:
    - "Which straight line would you add to the graph?"
    - "Each solution is a point where that line meets the curve."
    - "Compare the height of the line with the height of the lowest point."
  wrong:
    - answer: "{level == 1 ? \"None\" : \"Two\"}"
      misconception: graph-solution-wrong-line
      feedback: "Use the horizontal line at height {n}, and see how often it meets the curve."
  diagram:
    - { shape: axes, size: [-7, 7, -10, 4] }
    - { shape: curve, formula: "(x - h)^2 + k" }
    - { shape: point, points: [[h, k]] }

- id: choose-line-to-draw
  skills: [solve-equations-graphically]
  difficulty: 0.7
  draw:
    b: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    c: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    m: [-3, -2, -1, 1, 2, 3]
    e: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
  require: [b != m, c != e]
  question: "The graph of y = {poly([1, b, c])} has been drawn. Find the equation of the straight line to draw on it to solve {poly([1, b - m, c - e])} = 0."
  key: "y = {poly([m, e])}"
  solution:
    - "Add {poly([m, e])} to both sides, so that the left side matches the curve."
    - "{poly([1, b, c])} = {poly([m, e])}"
    - "The line is y = {poly([m, e])}"
  hints:
    - "The solutions will be where your line meets the curve."
    - "Rearrange the equation so that one side is the curve's expression."
    - "What must you add to both sides to make the left side {poly([1, b, c])}?"
  wrong:
    - answer: "y = {poly([-m, -e])}"
      misconception: graph-solution-wrong-line
      feedback: "Check by setting the curve equal to that line, and rearranging."

- id: translate-graph-vertically
  skills: [transform-graphs]
  difficulty: 0.2
  draw:
    a: [-4, -3, -2, -1, 1, 2, 3, 4]
    b: [-4, -3, -2, -1, 1, 2, 3, 4]
    n: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
  question: "The graph of y = f(x) has its minimum point at ({a}, {b}). Find the coordinates of the minimum point of y = f(x) {signed(n)}."
  key: "({a}, {b + n})"
  solution:
    - "The change is outside the bracket, so the graph moves {abs(n)} {n > 0 ? \"up\" : \"down\"}."
    - "The minimum moves to ({a}, {b + n})"
  hints:
    - "Is the change made to the input or to the output?"
    - "A change outside the bracket acts on y."
    - "Only one coordinate of the point changes."
  wrong:
    - answer: "({a + n}, {b})"
      misconception: graph-change-on-wrong-axis
      feedback: "A change outside the bracket moves the graph up or down."
  diagram:
    - { shape: axes, size: [-8, 8, -8, 8] }
    - { shape: curve, formula: "(x - a)^2 + b", labels: ["y = f(x)"] }
    - { shape: point, points: [[a, b]] }

- id: translate-graph-horizontally
  skills: [transform-graphs]
  difficulty: 0.42
  draw:
    a: [-4, -3, -2, -1, 1, 2, 3, 4]
    b: [-4, -3, -2, -1, 1, 2, 3, 4]
    n: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
  question: "The graph of y = f(x) has its maximum point at ({a}, {b}). Find the coordinates of the maximum point of y = f(x {signed(n)})."
  key: "({a - n}, {b})"
  solution:
    - "The change is inside the bracket, so the graph moves {abs(n)} {n > 0 ? \"left\" : \"right\"}."
    - "The maximum moves to ({a - n}, {b})"
  hints:
    - "Is the change made to the input or to the output?"
    - "The maximum happens when the whole bracket equals the old input."
    - "Which x makes x {signed(n)} equal to {a}?"
  wrong:
    - answer: "({a + n}, {b})"
      misconception: horizontal-shift-reversed
      feedback: "Put that x into the bracket. Does it give the old input?"
    - answer: "({a}, {b + n})"
      misconception: graph-change-on-wrong-axis
      feedback: "A change inside the bracket moves the graph sideways."
  diagram:
    - { shape: axes, size: [-8, 8, -8, 8] }
    - { shape: curve, formula: "b - (x - a)^2", labels: ["y = f(x)"] }
    - { shape: point, points: [[a, b]] }

- id: equation-of-translated-graph
  skills: [transform-graphs]
  difficulty: 0.52
  draw:
    h: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    k: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    n: [2, 3]
  require: [abs(h) != abs(k)]
  question: "The graph of y = x{sup(n)} is translated {count(abs(h), \"unit\")} {h > 0 ? \"right\" : \"left\"} and {count(abs(k), \"unit\")} {k > 0 ? \"up\" : \"down\"}. Find the equation of the new graph."
  key: "y = (x {signed(-h)}){sup(n)} {signed(k)}"
  solution:
    - "For the sideways move, replace x with (x {signed(-h)})."
    - "For the vertical move, change the whole output: y = (x {signed(-h)}){sup(n)} {signed(k)}"
  hints:
    - "Deal with the two moves separately."
    - "Moving right by a replaces x with x − a, and moving up by b adds b to the output."
    - "The origin moves to ({h}, {k}), so the bracket must be zero there."
  wrong:
    - answer: "y = (x {signed(h)}){sup(n)} {signed(k)}"
      misconception: horizontal-shift-reversed
      feedback: "That graph has moved sideways in the opposite direction."

- id: reflect-and-stretch-graph
  skills: [transform-graphs]
  difficulty: 0.68
  draw:
    a: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    b: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    n: { from: 2, to: 4 }
    c: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    isStretch: [true, false]
  let:
    v: '(isStretch ? n * b : b) + c'
  question: "The point ({a}, {b}) is on the graph of y = f(x). Find the corresponding point on y = {isStretch ? n : \"\"}f(−x) {signed(c)}."
  key: "({-a}, {v})"
  solution:
    - "The −x inside the bracket reflects the graph in the y-axis, so x becomes {-a}."
    - "Outside the bracket: {isStretch ? n + \" × \" + bracket(b) : b} {signed(c)} = {v}"
    - "The point is ({-a}, {v})"
  hints:
    - "Separate what happens to x from what happens to y."
    - "Changes inside the bracket act on x, and those outside act on y."
    - "Which x makes −x equal to {a}?"
  wrong:
    - answer: "({a}, {2 * c - v})"
      misconception: graph-change-on-wrong-axis
      feedback: "The minus sign is inside the bracket, so it acts on x."
