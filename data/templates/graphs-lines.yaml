- id: coordinates-from-description
  skills: [plot-coordinates]
  difficulty: 0.15
  draw:
    a: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    b: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
  require: [abs(a) != abs(b)]
  question: "Point P is {count(abs(b), \"unit\")} {b > 0 ? \"above\" : \"below\"} the x-axis and {count(abs(a), \"unit\")} to the {a > 0 ? \"right\" : \"left\"} of the y-axis. Write down the coordinates of P."
  key: "({a}, {b})"
  solution:
    - "The x-coordinate comes first. Right is positive and left is negative, so it is {a}."
    - "Up is positive and down is negative, so P is ({a}, {b})"
  hints:
    - "Start at the origin. How do you get to P?"
    - "Coordinates give the move across first, then the move up or down."
    - "Left and down are the negative directions."
  wrong:
    - answer: "({b}, {a})"
      misconception: swaps-x-and-y
      feedback: "The move across comes first."
  diagram:
    - { shape: axes, size: [-7, 7, -7, 7] }
    - { shape: point, points: [[a, b]], labels: [P] }

- id: table-of-values-for-line
  skills: [plot-straight-lines]
  difficulty: 0.18
  draw:
    m: { from: 2, to: 5 }
    c: { from: 7, to: 12 }
    n: [-3, -2, -1, 2, 3, 4]
    name: person
  question: "{name} is making a table of values to draw the line y = {poly([m, c])}. Give the coordinates of the point to plot when x = {n}."
  key: "({n}, {m * n + c})"
  solution:
    - "y = {m} × {bracket(n)} {signed(c)} = {m * n + c}"
    - "The point is ({n}, {m * n + c})"
  hints:
    - "The equation tells you how to get y from x."
    - "Replace x with its value, and multiply before you add or subtract."
    - "Start with {m} × {bracket(n)}."
  wrong:
    - answer: "({m * n + c}, {n})"
      misconception: swaps-x-and-y
      feedback: "The x value comes first in a pair of coordinates."
    - answer: "({n}, {m * n - c})"
      type: careless
      feedback: "Check the sign of the number at the end of the equation."

- id: horizontal-or-vertical-line
  skills: [plot-straight-lines]
  difficulty: 0.32
  draw:
    n: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    a: { from: -6, to: -1 }
    b: { from: 1, to: 6 }
    isVertical: [true, false]
  let:
    p: 'isVertical ? [n, a] : [a, n]'
    r: 'isVertical ? [n, b] : [b, n]'
    fixedAxis: 'isVertical ? "x" : "y"'
  question: "Which is the equation of the straight line through ({p}) and ({r})?"
  key: "{fixedAxis} = {n}"
  choices:
    - "{fixedAxis} = {n}"
    - "{isVertical ? \"y\" : \"x\"} = {n}"
    - "y = {poly([1, n])}"
  solution:
    - "Both points have the same {fixedAxis}-coordinate, so the line is {isVertical ? \"vertical\" : \"horizontal\"}."
    - "Its equation is {fixedAxis} = {n}"
  hints:
    - "Compare the coordinates of the two points."
    - "An equation of a line is true at every point on it."
    - "Which coordinate stays the same?"
  wrong:
    - answer: "{isVertical ? \"y\" : \"x\"} = {n}"
      misconception: horizontal-vertical-equations-swapped
      feedback: "Check which coordinate the two points share."
    - answer: "y = {poly([1, n])}"
      type: calculation
      feedback: "Try both points in that equation."
  diagram:
    - { shape: axes, size: [-7, 7, -7, 7] }
    - { shape: line, points: "[p, r]" }
    - { shape: point, points: "[p, r]" }

- id: missing-coordinate-on-line
  skills: [plot-straight-lines]
  difficulty: 0.5
  draw:
    a: { from: 2, to: 5 }
    b: { from: 2, to: 5 }
    u: [-7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7]
    v: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
  let:
    c: a * u + b * v
  require: [a != b, u != v]
  question: "The point (k, {v}) lies on the line {a}x + {b}y = {c}. Find the value of k."
  key: "{u}"
  solution:
    - "Put x = k and y = {v}: {a}k {signed(b * v)} = {c}"
    - "{a}k = {a * u}"
    - "k = {u}"
  hints:
    - "What is true of every point on a line?"
    - "Its coordinates make the equation true."
    - "Replace y with the second coordinate, then solve for x."
  wrong:
    - answer: "{frac(c - a * v, b)}"
      misconception: substitutes-wrong-coordinate
      feedback: "The known coordinate is the second one, so it replaces y."

- id: gradient-from-grid-steps
  skills: [gradient-from-points]
  difficulty: 0.18
  draw:
    a: { from: 0, to: 3 }
    b: { from: 0, to: 3 }
    run: { from: 2, to: 4 }
    m: { from: 2, to: 4 }
  require: [b + m * run <= 14]
  question: "A straight line on a grid goes from A({a}, {b}) to B({a + run}, {b + m * run}). How far does it rise for each 1 unit across? This is its gradient."
  key: "{m}"
  solution:
    - "Rise: {b + m * run} − {b} = {m * run}"
    - "Across: {a + run} − {a} = {run}"
    - "Gradient: {m * run} ÷ {run} = {m}"
  hints:
    - "Picture a right-angled triangle under the line."
    - "Gradient is the change in y divided by the change in x."
    - "Subtract the y-coordinates to find the whole rise."
  wrong:
    - answer: "{frac(1, m)}"
      misconception: inverted-gradient
      feedback: "Divide the rise by the distance across, not the other way round."
    - answer: "{m * run}"
      misconception: gradient-from-one-difference
      feedback: "That is the whole rise. Share it between the steps across."
  diagram:
    - { shape: axes, size: [0, 10, 0, 15] }
    - { shape: line, points: [[a, b], [a + run, b + m * run]] }
    - { shape: point, points: [[a, b], [a + run, b + m * run]], labels: [A, B] }

- id: coordinate-from-gradient
  skills: [gradient-from-points]
  difficulty: 0.55
  draw:
    a: { from: -5, to: 3 }
    b: [-8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8]
    run: { from: 2, to: 6 }
    m: [-4, -3, -2, 2, 3, 4]
  question: "The line through ({a}, {b}) and ({a + run}, k) has gradient {m}. Find the value of k."
  key: "{b + m * run}"
  solution:
    - "Change in x: {a + run} − {bracket(a)} = {run}"
    - "Change in y: {m} × {run} = {m * run}"
    - "k = {b} {signed(m * run)} = {b + m * run}"
  hints:
    - "How far across is the second point from the first?"
    - "The gradient is the change in y for each 1 across."
    - "Multiply the gradient by the change in x, then start from the first y-coordinate."
  wrong:
    - answer: "{b + m}"
      misconception: gradient-from-one-difference
      feedback: "The gradient is the change for just one step across."
    - answer: "{m * run}"
      type: incomplete
      feedback: "That is the change in y. Start from the first point."

- id: gradient-of-explicit-line
  skills: [gradient-from-equation]
  difficulty: 0.15
  draw:
    m: [-9, -8, -7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7, 8, 9]
    c: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  require: [m != c]
  question: "Find the gradient of the line y = {poly([m, c])}"

- id: gradient-with-constant-first
  skills: [gradient-from-equation]
  difficulty: 0.32
  draw:
    m: { from: 2, to: 9 }
    c: { from: 1, to: 12 }
  require: [m != c]
  question: "Find the gradient of the line y = {c} − {m}x"

- id: gradient-of-implicit-line
  skills: [gradient-from-equation]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 9 }
    b: [-5, -4, -3, -2, 2, 3, 4, 5]
    c: { from: 1, to: 20 }
  require: [a != abs(b)]
  question: "Find the gradient of the line {a}x {term(b, \"y\")} = {c}"

- id: y-intercept-of-explicit-line
  skills: [line-intercepts]
  difficulty: 0.15
  draw:
    m: [-9, -8, -7, -6, 6, 7, 8, 9]
    c: [-12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
  require: [m != c]
  question: "Find the y-intercept of the line y = {poly([m, c])}"

- id: triangle-from-intercepts
  skills: [line-intercepts]
  difficulty: 0.6
  draw:
    a: { from: 2, to: 6 }
    b: { from: 2, to: 6 }
    n: { from: 1, to: 3 }
  let:
    c: n * lcm(a, b)
    u: c / a
    v: c / b
  require: [a != b, "mod(u * v, 2) == 0", u * v != a * b, 2 * u * v != a * b]
  question: "The line {a}x + {b}y = {c} crosses the x-axis at A and the y-axis at B. O is the origin. Find the area of triangle OAB in square units."
  key: "{u * v / 2}"
  solution:
    - "At A, y is 0, so OA = {c} ÷ {a} = {u}"
    - "At B, x is 0, so OB = {c} ÷ {b} = {v}"
    - "Area: {u} × {v} ÷ 2 = {u * v / 2}"
  hints:
    - "Sketch the line, and mark A and B."
    - "On the x-axis y is zero, and on the y-axis x is zero."
    - "The two intercepts are the base and height of the triangle."
  wrong:
    - answer: "{a * b / 2}"
      misconception: line-read-before-rearranging
      feedback: "The coefficients are not the intercepts. Put each variable equal to zero in turn."
    - answer: "{u * v}"
      type: incomplete
      feedback: "That is the area of a rectangle with those sides."

- id: line-from-gradient-and-intercept
  skills: [equation-of-line]
  difficulty: 0.18
  draw:
    m: [-4, -3, -2, 2, 3, 4]
    c: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
  require: [m != c]
  question: "A straight line has gradient {m} and crosses the y-axis at (0, {c}). Write down its equation."
  key: "y = {poly([m, c])}"
  solution:
    - "In y = mx + c, m is the gradient and c is the y-intercept."
    - "The line is y = {poly([m, c])}"
  hints:
    - "What is the general equation of a straight line?"
    - "In y = mx + c, each of m and c tells you one thing about the line."
    - "The gradient multiplies x."
  wrong:
    - answer: "y = {poly([c, m])}"
      misconception: gradient-or-intercept
      feedback: "The gradient is the number that multiplies x."
    - answer: "y = {m}x"
      misconception: line-equation-omits-intercept
      feedback: "That line passes through the origin."
  diagram:
    - { shape: axes, size: [-7, 7, -7, 7] }
    - { shape: curve, formula: "m * x + c" }
    - { shape: point, points: [[0, c]] }

- id: line-from-gradient-and-point
  skills: [equation-of-line]
  difficulty: 0.4
  draw:
    m: [-5, -4, -3, -2, 2, 3, 4, 5]
    a: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    c: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  question: "Find the equation of the line with gradient {m} that passes through ({a}, {m * a + c})"

- id: line-from-two-points
  skills: [equation-of-line]
  difficulty: 0.55
  draw:
    m: [-4, -3, -2, 2, 3, 4]
    a: [-4, -3, -2, -1, 1, 2]
    run: { from: 2, to: 5 }
    c: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  require: [a + run != 0]
  question: "Find the equation of the line through ({a}, {m * a + c}) and ({a + run}, {m * (a + run) + c})"

- id: gradient-of-parallel-line
  skills: [parallel-lines]
  difficulty: 0.15
  draw:
    m: [-9, -8, -7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7, 8, 9]
    c: { from: 10, to: 20 }
  require: [m != c]
  question: "Find the gradient of a line parallel to y = {poly([m, c])}"

- id: choose-parallel-line
  skills: [parallel-lines]
  difficulty: 0.42
  draw:
    m: { from: 2, to: 5 }
    n: { from: 2, to: 4 }
    c: { from: 1, to: 6 }
    e: { from: 1, to: 9 }
  require: [e != n * c, c != m]
  question: "Which line is parallel to y = {m}x + {c}?"
  key: "{n}y = {n * m}x + {e}"
  choices:
    - "{n}y = {n * m}x + {e}"
    - "{n}y = {m}x + {e}"
    - "y = {c} − {m}x"
    - "y = {m + 1}x + {c}"
  solution:
    - "Parallel lines have equal gradients, so look for a gradient of {m}."
    - "{n * m} ÷ {n} = {m}, so the line is {n}y = {n * m}x + {e}"
  hints:
    - "What do parallel lines have in common?"
    - "You can read a gradient only when y is on its own."
    - "Make y the subject of each equation."
  wrong:
    - answer: "{n}y = {m}x + {e}"
      misconception: line-read-before-rearranging
      feedback: "Divide through to get y on its own before you read the gradient."
    - answer: "y = {c} − {m}x"
      misconception: gradient-drops-minus-sign
      feedback: "That line slopes downwards."
    - answer: "y = {m + 1}x + {c}"
      misconception: gradient-or-intercept
      feedback: "That line has the same intercept, but is steeper."

- id: parallel-line-through-point
  skills: [parallel-lines]
  difficulty: 0.55
  draw:
    m: [-5, -4, -3, -2, 2, 3, 4, 5]
    a: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    c: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
    e: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  require: [c != e]
  question: "Find the equation of the line parallel to y = {poly([m, e])} that passes through ({a}, {m * a + c})"

- id: gradient-of-perpendicular-line
  skills: [perpendicular-lines]
  difficulty: 0.28
  draw:
    m: [-9, -8, -7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7, 8, 9]
    c: { from: -20, to: -10 }
  question: "Find the gradient of a line perpendicular to y = {poly([m, c])}"

- id: perpendicular-line-through-point
  skills: [perpendicular-lines]
  difficulty: 0.58
  draw:
    m: [-4, -3, -2, 2, 3, 4]
    n: [-3, -2, -1, 1, 2, 3]
    c: [-8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8]
    e: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  question: "Find the equation of the line perpendicular to y = {poly([m, e])} that passes through ({m * n}, {c - n})"

- id: where-line-meets-horizontal
  skills: [intersect-lines]
  difficulty: 0.22
  draw:
    m: { from: 2, to: 4 }
    c: [-4, -3, -2, -1, 1, 2, 3, 4]
    n: [-2, -1, 1, 2, 3]
  let:
    v: m * n + c
  require: [abs(v) <= 7, v != n, v != 0]
  question: "Find the coordinates of the point where the line y = {poly([m, c])} crosses the line y = {v}."
  key: "({n}, {v})"
  solution:
    - "At the crossing point, {poly([m, c])} = {v}"
    - "{m}x = {m * n}"
    - "x = {n}"
    - "The point is ({n}, {v})"
  hints:
    - "The point is on both lines. Which coordinate do you already know?"
    - "Where lines cross, their y values are equal."
    - "Solve {poly([m, c])} = {v}."
  wrong:
    - answer: "({c}, {v})"
      misconception: intersection-from-intercepts
      feedback: "Those numbers show where each line meets the y-axis."
    - answer: "({v}, {n})"
      misconception: swaps-x-and-y
      feedback: "Write the x-coordinate first."
  diagram:
    - { shape: axes, size: [-8, 8, -8, 8] }
    - { shape: curve, formula: "m * x + c" }
    - { shape: curve, formula: v }

- id: count-line-intersections
  skills: [intersect-lines]
  difficulty: 0.45
  draw:
    m: { from: 2, to: 5 }
    c: { from: 1, to: 6 }
    n: { from: 2, to: 4 }
    kind: [1, 2, 3]
  let:
    otherM: 'kind == 2 ? m + 1 : m'
    otherC: 'kind == 1 ? c + 2 : c'
    options: '["None", "Exactly one", "Infinitely many"]'
  question: "How many points lie on both the line y = {m}x + {c} and the line {n}y = {n * otherM}x + {n * otherC}?"
  key: "{options[kind]}"
  choices:
    - "None"
    - "Exactly one"
    - "Infinitely many"
  solution:
    - "Dividing by {n}, the second line is y = {otherM}x + {otherC}."
    - "{[\"The gradients are equal and the intercepts differ, so the lines are parallel.\", \"The gradients differ, so the lines cross once.\", \"The two equations describe the same line.\"][kind]}"
    - "Points on both: {options[kind]}"
  hints:
    - "Write both equations in the same form."
    - "Gradients and intercepts show whether lines cross, are parallel or coincide."
    - "Divide the second equation by {n}."
  wrong:
    - answer: "{options[kind == 2 ? 1 : 2]}"
      misconception: line-read-before-rearranging
      feedback: "Compare the gradients after making y the subject of both equations."

- id: shaded-half-plane
  skills: [inequality-regions]
  difficulty: 0.35
  draw:
    m: [-2, -1, 1, 2, 3]
    c: [-4, -3, -2, -1, 1, 2, 3, 4]
    isAbove: [true, false]
  let:
    line: 'poly([m, c])'
  question: "A graph shows the line y = {line}, drawn dashed. The region {isAbove ? \"above\" : \"below\"} the line is shaded. Which inequality describes the shaded region?"
  key: "y {isAbove ? \">\" : \"<\"} {line}"
  choices:
    - "y {isAbove ? \">\" : \"<\"} {line}"
    - "y {isAbove ? \"<\" : \">\"} {line}"
    - "y {isAbove ? \"≥\" : \"≤\"} {line}"
  solution:
    - "Points {isAbove ? \"above\" : \"below\"} the line have a {isAbove ? \"greater\" : \"smaller\"} y than points on it."
    - "A dashed line is not included, so the region is y {isAbove ? \">\" : \"<\"} {line}"
  hints:
    - "There are two things to decide: the side, and the line itself."
    - "A dashed line is not part of the region."
    - "Compare the y of a shaded point with the y of the line at the same x."
  wrong:
    - answer: "y {isAbove ? \"<\" : \">\"} {line}"
      misconception: region-on-wrong-side
      feedback: "That describes the other side of the line."
    - answer: "y {isAbove ? \"≥\" : \"≤\"} {line}"
      misconception: boundary-inclusion-confused
      feedback: "That would be drawn with a solid line."
  diagram:
    - { shape: axes, size: [-6, 6, -6, 6] }
    - { shape: region, formula: "m * x + c", corners: ['{isAbove ? "above" : "below"}'] }
    - { shape: curve, formula: "m * x + c", dashed: true }

- id: point-in-two-regions
  skills: [inequality-regions]
  difficulty: 0.48
  draw:
    a: { from: 1, to: 4 }
    c: { from: 1, to: 4 }
    gap: { from: 2, to: 3 }
  let:
    total: 2 * a + c + gap + 1
  question: "Which point satisfies both y > x + {c} and x + y ≤ {total}?"
  key: "({a}, {a + c + gap})"
  choices:
    - "({a}, {a + c + gap})"
    - "({a}, {a + c})"
    - "({a + 1}, {a})"
    - "({a}, {a + c + gap + 3})"
  solution:
    - "{a + c + gap} is greater than {a} + {c}, so the first inequality holds."
    - "{a} + {a + c + gap} = {total - 1}, so the second holds too."
    - "The point is ({a}, {a + c + gap})"
  hints:
    - "A point must pass both tests."
    - "The sign > does not allow the two sides to be equal."
    - "Put each point's x and y into the first inequality, then try the second."
  wrong:
    - answer: "({a}, {a + c})"
      misconception: boundary-inclusion-confused
      feedback: "That point is on the first boundary line, which is not included."
    - answer: "({a + 1}, {a})"
      misconception: region-on-wrong-side
      feedback: "That point is below the first boundary line."
    - answer: "({a}, {a + c + gap + 3})"
      type: incomplete
      feedback: "Check the second inequality too."

- id: count-points-in-region
  skills: [inequality-regions]
  difficulty: 0.68
  draw:
    a: { from: -2, to: 2 }
    b: { from: -2, to: 2 }
    n: { from: 3, to: 5 }
  let:
    total: a + b + n
  question: "Region R is defined by x ≥ {a}, y > {b} and x + y ≤ {total}. How many points in R have integer coordinates?"
  key: "{n * (n + 1) / 2}"
  solution:
    - "The lowest row allowed is y = {b + 1}, where x runs from {a} to {a + n - 1}."
    - "Each higher row has one point fewer: {join(range(1, n), \" + \")} = {n * (n + 1) / 2}"
  hints:
    - "Sketch the three boundary lines."
    - "Points on a solid boundary count, and points on a dashed one do not."
    - "Count one row at a time, starting just above the dashed line."
  wrong:
    - answer: "{(n + 1) * (n + 2) / 2}"
      misconception: boundary-inclusion-confused
      feedback: "Points on the dashed line are not in the region."
  diagram:
    - { shape: axes, size: [-4, 8, -4, 8] }
    - { shape: polygon, points: [[a, b], [a + n, b], [a, b + n]], shaded: true, dashed: true }
    - { shape: line, points: [[a, b], [a, b + n], [a + n, b]] }
