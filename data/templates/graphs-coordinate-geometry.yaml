- id: midpoint-with-negatives
  skills: [midpoint-of-segment]
  difficulty: 0.33
  draw:
    a: { from: -9, to: -1 }
    b: { from: 1, to: 9 }
    c: { from: 1, to: 9 }
    e: { from: -9, to: -1 }
  require: ["mod(a + c, 2) == 0", "mod(b + e, 2) == 0"]
  question: "Find the midpoint of ({a}, {b}) and ({c}, {e})"

- id: endpoint-from-midpoint
  skills: [midpoint-of-segment]
  difficulty: 0.52
  draw:
    a: { from: -6, to: 6 }
    b: { from: -6, to: 6 }
    u: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    v: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
  question: "M({a + u}, {b + v}) is the midpoint of AB. A is the point ({a}, {b}). Find the coordinates of B."
  key: "({a + 2 * u}, {b + 2 * v})"
  solution:
    - "From A to M, x changes by {u} and y changes by {v}."
    - "The same step again from M reaches ({a + 2 * u}, {b + 2 * v})"
  hints:
    - "Sketch A and M. On which side of M is B?"
    - "The step from M to B is the same as the step from A to M."
    - "Find how much x and y change from A to M."
  wrong:
    - answer: "({a + u / 2}, {b + v / 2})"
      type: misread
      feedback: "That is halfway between A and M, but M is the midpoint."
    - answer: "({u}, {v})"
      misconception: position-as-distance
      feedback: "That is the step from A to M, not a position."

- id: fraction-along-segment
  skills: [divide-segment-in-ratio]
  difficulty: 0.3
  draw:
    a: { from: 1, to: 5 }
    b: { from: 1, to: 5 }
    u: { from: 1, to: 3 }
    v: { from: 1, to: 3 }
    n: { from: 3, to: 5 }
  question: "A is ({a}, {b}) and B is ({a + n * u}, {b + n * v}). Point P is 1/{n} of the way from A to B. Find the coordinates of P."
  key: "({a + u}, {b + v})"
  solution:
    - "Across: {n * u} ÷ {n} = {u}"
    - "Up: {n * v} ÷ {n} = {v}"
    - "Add these to A to get ({a + u}, {b + v})"
  hints:
    - "How far across and how far up is B from A?"
    - "Take the fraction of each change separately."
    - "Divide both changes by {n}, and start from A."
  wrong:
    - answer: "({a + (n - 1) * u}, {b + (n - 1) * v})"
      misconception: segment-measured-from-wrong-end
      feedback: "That point is measured from B."
    - answer: "({u}, {v})"
      misconception: position-as-distance
      feedback: "That is the step from A, not the position of P."

- id: point-dividing-segment
  skills: [divide-segment-in-ratio]
  difficulty: 0.52
  draw:
    a: { from: -6, to: 3 }
    b: { from: -5, to: 5 }
    u: { from: 1, to: 3 }
    v: [-2, -1, 1, 2]
    m: { from: 1, to: 3 }
    n: { from: 2, to: 5 }
  require: [m < n, "gcd(m, n) == 1", n != 3]
  question: "A is ({a}, {b}) and B is ({a + (m + n) * u}, {b + (m + n) * v}). P lies on AB so that AP:PB = {m}:{n}. Find the coordinates of P."
  key: "({a + m * u}, {b + m * v})"
  solution:
    - "P is {m}/{m + n} of the way from A to B."
    - "From A to B the change is ({(m + n) * u}, {(m + n) * v}), so from A to P it is ({m * u}, {m * v})."
    - "P is ({a + m * u}, {b + m * v})"
  hints:
    - "Into how many equal parts is AB split?"
    - "AP is its share of the whole change from A to B."
    - "Divide the changes in x and y by {m + n}."
  wrong:
    - answer: "({a + m * (m + n) * u / n}, {b + m * (m + n) * v / n})"
      misconception: segment-ratio-as-fraction
      feedback: "Add the parts of the ratio to find the fraction of the whole segment."
    - answer: "({a + n * u}, {b + n * v})"
      misconception: segment-measured-from-wrong-end
      feedback: "The first part of the ratio is next to A."

- id: extend-segment-in-ratio
  skills: [divide-segment-in-ratio]
  difficulty: 0.66
  draw:
    a: { from: -6, to: 3 }
    b: { from: -5, to: 5 }
    u: { from: 1, to: 3 }
    v: [-3, -2, -1, 1, 2, 3]
    m: { from: 2, to: 4 }
    n: { from: 1, to: 5 }
  require: ["gcd(m, n) == 1"]
  question: "A({a}, {b}), B({a + m * u}, {b + m * v}) and C lie in that order on a straight line, with AB:BC = {m}:{n}. Find the coordinates of C."
  key: "({a + (m + n) * u}, {b + (m + n) * v})"
  solution:
    - "From A to B the change is ({m * u}, {m * v}), so one part is ({u}, {v})."
    - "From B to C the change is ({n * u}, {n * v})."
    - "C is ({a + (m + n) * u}, {b + (m + n) * v})"
  hints:
    - "Which part of the ratio do you know in full?"
    - "Each part of the ratio is the same step across and up."
    - "Divide the change from A to B by {m}."
  wrong:
    - answer: "({a + n * u}, {b + n * v})"
      misconception: segment-measured-from-wrong-end
      feedback: "The second part of the ratio starts at B."

- id: rectangle-perimeter-on-grid
  skills: [shapes-on-coordinate-grids]
  difficulty: 0.25
  draw:
    a: { from: -5, to: -1 }
    b: { from: -5, to: -1 }
    c: { from: 1, to: 6 }
    e: { from: 1, to: 6 }
  question: "A rectangle has vertices A({a}, {b}), B({c}, {b}), C({c}, {e}) and D({a}, {e}). Find its perimeter in units."
  key: "{2 * (c - a + e - b)}"
  solution:
    - "AB = {c} − ({a}) = {c - a}"
    - "BC = {e} − ({b}) = {e - b}"
    - "Perimeter: 2 × ({c - a} + {e - b}) = {2 * (c - a + e - b)}"
  hints:
    - "Find the width and the height first."
    - "A side that crosses an axis has a part on each side of it."
    - "Count from A across to the y-axis, then on to B."
  wrong:
    - answer: "{2 * (abs(c + a) + abs(e + b))}"
      misconception: grid-length-ignores-negative
      feedback: "Each side crosses an axis, so its two parts add."
    - answer: "{(c - a) * (e - b)}"
      type: misread
      feedback: "That is the area."
  diagram:
    - { shape: axes, size: [-7, 8, -7, 8] }
    - { shape: polygon, points: [[a, b], [c, b], [c, e], [a, e]], corners: [A, B, C, D], shaded: true }

- id: fourth-vertex-of-parallelogram
  skills: [shapes-on-coordinate-grids]
  difficulty: 0.45
  draw:
    a: { from: -6, to: -2 }
    b: { from: -5, to: -1 }
    u: { from: 4, to: 6 }
    v: { from: 1, to: 2 }
    s: { from: 1, to: 3 }
    t: { from: 3, to: 5 }
  question: "ABCD is a parallelogram with A({a}, {b}), B({a + u}, {b + v}) and C({a + u + s}, {b + v + t}). Find the coordinates of D."
  key: "({a + s}, {b + t})"
  solution:
    - "From B to C is {s} across and {t} up."
    - "AD is equal and parallel to BC, so D is ({a + s}, {b + t})"
  hints:
    - "Sketch the points, and join them in order."
    - "Opposite sides of a parallelogram are the same step across and up."
    - "Find the step from B to C, and make the same step from A."
  wrong:
    - answer: "({a + 2 * u + s}, {b + 2 * v + t})"
      misconception: vertices-out-of-order
      feedback: "That makes the parallelogram ABDC. D must be opposite B."
  diagram:
    - { shape: axes, size: [-8, 8, -7, 8] }
    - { shape: line, points: [[a, b], [a + u, b + v], [a + u + s, b + v + t]], corners: [A, B, C] }

- id: classify-quadrilateral-from-coordinates
  skills: [shapes-on-coordinate-grids]
  difficulty: 0.65
  draw:
    a: { from: -4, to: 2 }
    b: { from: -4, to: 2 }
    u: { from: 2, to: 4 }
    v: { from: 1, to: 3 }
    kind: [1, 2, 3, 4]
  let:
    s: '[-v, -2 * v, v, v][kind]'
    t: '[u, 2 * u, u, u + 1][kind]'
    options: '["Square", "Rectangle", "Rhombus", "Parallelogram"]'
  require: [u > v]
  question: "A quadrilateral has vertices A({a}, {b}), B({a + u}, {b + v}), C({a + u + s}, {b + v + t}) and D({a + s}, {b + t}). Use gradients and lengths to choose its most precise name."
  key: "{options[kind]}"
  choices:
    - "Square"
    - "Rectangle"
    - "Rhombus"
    - "Parallelogram"
  solution:
    - "AB and DC are both the step ({u}, {v}), and AD and BC are both ({s}, {t}), so opposite sides are parallel."
    - "The gradients {frac(v, u)} and {frac(t, s)} {kind <= 2 ? \"multiply\" : \"do not multiply\"} to −1, so the angles are {kind <= 2 ? \"\" : \"not \"}right angles."
    - "AB is √{u^2 + v^2} long and AD is √{s^2 + t^2} long."
    - "The most precise name is: {options[kind]}"
  hints:
    - "Find the step across and up along each side."
    - "Perpendicular sides have gradients that multiply to −1."
    - "Compare AB with AD: are they perpendicular, and are they equally long?"
  wrong:
    - answer: "{options[[2, 4, 4, 3][kind]]}"
      misconception: quadrilateral-from-partial-check
      feedback: "Check both the lengths and the gradients of two neighbouring sides."

- id: radius-from-circle-equation
  skills: [equation-of-circle]
  difficulty: 0.22
  draw:
    r: { from: 3, to: 15 }
    ask: [radius, diameter]
  let:
    n: 'ask == "radius" ? 1 : 2'
  question: "A circle has the equation x² + y² = {r^2}. Find its {ask}."
  key: "{n * r}"
  solution:
    - "The equation has the form x² + y² = r², so the radius is √{r^2} = {r}"
    - "The {ask} is {n * r}"
  hints:
    - "Where does the circle cross the x-axis?"
    - "A circle centred on the origin has the equation x² + y² = r²."
    - "Take a square root to find r."
  wrong:
    - answer: "{n * r^2}"
      misconception: circle-constant-as-radius
      feedback: "The number in the equation is the square of the radius."

- id: centre-from-circle-equation
  skills: [equation-of-circle, complete-the-square]
  difficulty: 0.58
  draw:
    a: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    b: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    r: { from: 2, to: 8 }
  require: [a^2 + b^2 != r^2]
  question: "Find the coordinates of the centre of the circle x² + y² {term(-2 * a, \"x\")} {term(-2 * b, \"y\")} {signed(a^2 + b^2 - r^2)} = 0."
  key: "({a}, {b})"
  solution:
    - "Completing both squares gives (x {signed(-a)})² + (y {signed(-b)})² = {r^2}"
    - "Both brackets are zero at the centre, ({a}, {b})"
  hints:
    - "Group the x terms, and group the y terms."
    - "The circle (x − a)² + (y − b)² = r² has centre (a, b)."
    - "Complete each square by halving the coefficient of x or y."
  wrong:
    - answer: "({-a}, {-b})"
      misconception: circle-centre-signs
      feedback: "The centre makes each bracket equal to zero."
    - answer: "({2 * a}, {2 * b})"
      type: calculation
      feedback: "Halve each coefficient when you complete the square."

- id: tangent-to-circle
  skills: [equation-of-circle, perpendicular-lines]
  difficulty: 0.7
  draw:
    a: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    b: [-4, -3, -2, -1, 1, 2, 3, 4]
  let:
    c: (a^2 + b^2) / b
    reach: ceil(sqrt(a^2 + b^2)) + 2
  require: ["hasPlaces(c, 1)", abs(a) != abs(b)]
  question: "P({a}, {b}) lies on the circle x² + y² = {a^2 + b^2}. The tangent at P crosses the y-axis at (0, c). Find c."
  key: "{c}"
  solution:
    - "The radius to P has gradient {frac(b, a)}, so the tangent has gradient {frac(-a, b)}."
    - "Put P into y = mx + c: c = {b} − ({frac(-a, b)}) × {bracket(a)} = {c}"
  hints:
    - "Draw the radius from the origin to P."
    - "A tangent is perpendicular to the radius where they meet."
    - "Take the negative reciprocal of the radius's gradient, and use P in y = mx + c."
  wrong:
    - answer: "{frac(b^2 - a^2, b)}"
      misconception: perpendicular-gradient-not-negated
      feedback: "A perpendicular gradient changes sign as well as turning upside down."
  diagram:
    - { shape: axes, size: [-reach, reach, -reach, reach] }
    - { shape: circle, size: "sqrt(a^2 + b^2)" }
    - { shape: curve, formula: "c - a * x / b" }
    - { shape: point, points: [[a, b]], labels: [P] }

- id: vertex-from-focus-and-directrix
  skills: [focus-and-directrix]
  difficulty: 0.3
  draw:
    h: { from: -4, to: 4 }
    k: { from: -3, to: 3 }
    p: { from: 1, to: 3 }
  question: "A parabola has focus F({h}, {k + p}) and directrix y = {k - p}. Find the coordinates of its vertex."
  key: "({h}, {k})"
  solution:
    - "The vertex is directly below the focus, halfway to the directrix."
    - "({k + p} + {bracket(k - p)}) ÷ 2 = {k}"
    - "The vertex is ({h}, {k})"
  hints:
    - "Sketch the focus and the directrix."
    - "Every point of a parabola is equally far from the focus and the directrix."
    - "Go straight down from the focus, half of the way to the line."
  wrong:
    - answer: "({h}, {k - p})"
      misconception: focus-distance-confused
      feedback: "That point is on the directrix. The vertex is only halfway there."
  diagram:
    - { shape: axes, size: [-8, 8, -8, 8] }
    - { shape: curve, formula: "k - p", dashed: true, labels: [directrix] }
    - { shape: point, points: [[h, k + p]], labels: [F] }

- id: focus-from-parabola-equation
  skills: [focus-and-directrix]
  difficulty: 0.52
  draw:
    h: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    k: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    p: [-4, -3, -2, -1, 1, 2, 3, 4]
  question: "Find the coordinates of the focus of the parabola (x {signed(-h)})² = {4 * p}(y {signed(-k)})."
  key: "({h}, {k + p})"
  solution:
    - "The vertex is ({h}, {k})."
    - "4p = {4 * p}, so p = {p}"
    - "Add p to the y-coordinate of the vertex: ({h}, {k + p})"
  hints:
    - "Find the vertex first."
    - "For (x − h)² = 4p(y − k), the focus is (h, k + p)."
    - "Divide {4 * p} by 4 to find p."
  wrong:
    - answer: "({h}, {k + 4 * p})"
      misconception: parabola-coefficient-as-focal-distance
      feedback: "The number in front of the bracket is 4p, not p."
    - answer: "({h}, {k - p})"
      type: careless
      feedback: "That point is on the directrix."

- id: parabola-from-focus-and-directrix
  skills: [focus-and-directrix]
  difficulty: 0.68
  draw:
    h: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    k: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    p: { from: 1, to: 4 }
  question: "A parabola has focus ({h}, {k + p}) and directrix y = {k - p}. Find its equation, giving y in terms of x."
  key: "y = (x {signed(-h)})²/{4 * p} {signed(k)}"
  solution:
    - "The vertex is halfway between the focus and the directrix, at ({h}, {k})."
    - "The focus is {p} above it, so 4p is {4 * p}."
    - "The parabola is y = (x {signed(-h)})²/{4 * p} {signed(k)}"
  hints:
    - "Find the vertex first."
    - "With vertex (h, k) and the focus p above it, (x − h)² = 4p(y − k)."
    - "p is half of the distance from the directrix to the focus."
  wrong:
    - answer: "y = (x {signed(-h)})²/{8 * p} {signed(k)}"
      misconception: focus-distance-confused
      feedback: "Measure p from the vertex to the focus."
