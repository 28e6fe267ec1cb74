- id: find-the-hypotenuse
  concepts: [pythagorean-theorem]
  skills: [apply-pythagoras]
  difficulty: 0.15
  draw:
    sides: [[3, 4, 5], [5, 12, 13], [8, 15, 17], [20, 21, 29]]
    scale: { from: 1, to: 10 }
    unit: [cm, m, mm]
    thing: [A right-angled triangle, A right-angled triangle ABC, A right-angled triangle PQR]
  let:
    a: sides[1] * scale
    b: sides[2] * scale
    c: sides[3] * scale
  require: [c <= 60]
  question: "{thing} has shorter sides of {a} {unit} and {b} {unit}. How long is its hypotenuse?"
  key: "{c} {unit}"
  solution:
    - "Add the squares: {a}² + {b}² = {c^2}"
    - "Take the square root: √{c^2} = {c} {unit}"
  hints:
    - "The hypotenuse is the longest side, opposite the right angle."
    - "Its square is the sum of the squares of the other sides."
    - "Work out {a}² + {b}², then take the square root."
  wrong:
    - answer: "{a + b}"
      misconception: sides-not-squared
      feedback: "The straight route is shorter than going along both sides. It is their squares that add."
    - answer: "{c^2}"
      type: incomplete
      feedback: "That is the square of the hypotenuse. Take its square root."
  diagram:
    - shape: polygon
      points: [[0, 0], [b, 0], [0, a]]
      labels: ["{b} {unit}", "?", "{a} {unit}"]
      angles: [right]
      shaded: true

- id: straight-line-distance
  concepts: [pythagorean-theorem]
  skills: [apply-pythagoras]
  difficulty: 0.2
  draw:
    east: { from: 3, to: 14 }
    north: { from: 2, to: 11 }
    mover: [boat sails, drone flies, hiker walks, cyclist rides]
  let:
    square: east^2 + north^2
  require: [east < 3 * north, north < 2 * east]
  question: "A {mover} {east} km due east and then {north} km due north. What is the straight-line distance from start to finish, in km to 1 decimal place?"
  key: "{fixed(sqrt(square), 1)} km"
  solution:
    - "East and north are at right angles: {east}² + {north}² = {square}"
    - "Distance: √{square} ≈ {fixed(sqrt(square), 1)} km"
  hints:
    - "Sketch the route, and join the start to the finish."
    - "You have a right-angled triangle, and you want its hypotenuse."
    - "Square both distances, add, and take the square root."
  wrong:
    - answer: "{east + north}"
      misconception: sides-not-squared
      feedback: "That is the distance travelled. The direct line cuts the corner."
  diagram:
    - shape: line
      points: [[0, 0], [east, 0], [east, north]]
      labels: ["{east} km", "{north} km"]
      angles: ["", right]
    - { shape: line, points: [[east, north], [0, 0]], labels: ["?"], dashed: true }

- id: ladder-height
  concepts: [pythagorean-theorem]
  skills: [apply-pythagoras]
  difficulty: 0.35
  draw:
    long: { from: 3, to: 9, step: 0.5 }
    foot: { from: 1, to: 3.5, step: 0.1 }
    thing: [ladder, plank, pole]
  let:
    square: long^2 - foot^2
  require: [foot < long / 2, foot > long / 4]
  question: "A {thing} {long} m long leans against a vertical wall. Its foot is on level ground, {foot} m from the wall. How high up the wall does it reach, in metres to 2 decimal places?"
  key: "{fixed(sqrt(square), 2)} m"
  solution:
    - "The {thing} is the hypotenuse, so subtract: {long}² − {foot}² = {square}"
    - "Height: √{square} ≈ {fixed(sqrt(square), 2)} m"
  hints:
    - "Where is the right angle, and which side is opposite it?"
    - "To find a shorter side, subtract from the square of the hypotenuse."
    - "Work out {long}² − {foot}², then take the square root."
  wrong:
    - answer: "{fixed(sqrt(long^2 + foot^2), 2)}"
      misconception: wrong-hypotenuse
      feedback: "The {thing} cannot reach higher than its own length. It is the hypotenuse."
    - answer: "{long - foot}"
      misconception: sides-not-squared
      feedback: "Subtract the squares of the lengths, not the lengths themselves."
  diagram:
    - shape: polygon
      points: [[0, 0], [foot, 0], [foot, sqrt(square)]]
      labels: ["{foot} m", "?", "{long} m"]
      angles: ["", right]

- id: height-of-isosceles-triangle
  concepts: [pythagorean-theorem]
  skills: [apply-pythagoras]
  difficulty: 0.48
  draw:
    half: { from: 3, to: 15 }
    slope: { from: 7, to: 26 }
    thing: [tile, pennant, bunting flag, pane of glass]
  let:
    square: slope^2 - half^2
  require: [slope > 2 * half, slope < 3.2 * half]
  question: "A {thing} is an isosceles triangle with two sides of {slope} cm and a base of {2 * half} cm. Find its perpendicular height above that base, in cm to 1 decimal place."
  key: "{fixed(sqrt(square), 1)} cm"
  solution:
    - "The height cuts the base in half: {2 * half} ÷ 2 = {half}"
    - "In one right-angled half: {slope}² − {half}² = {square}"
    - "Height: √{square} ≈ {fixed(sqrt(square), 1)} cm"
  hints:
    - "Draw in the height. What shapes does it make?"
    - "It makes identical right-angled triangles, each on half of the base."
    - "Use {slope} cm as the hypotenuse and {half} cm as a shorter side."
  wrong:
    - answer: "{fixed(sqrt(slope^2 - 4 * half^2), 1)}"
      misconception: not-right-angled
      feedback: "The right-angled triangle stands on only half of the base."
    - answer: "{fixed(sqrt(slope^2 + half^2), 1)}"
      misconception: wrong-hypotenuse
      feedback: "The sloping side is the hypotenuse, so the height must be shorter than it."
  diagram:
    - shape: polygon
      points: [[-half, 0], [half, 0], [0, sqrt(square)]]
      labels: ["{2 * half} cm", "{slope} cm", "{slope} cm"]
      shaded: true
    - shape: line
      points: [[0, sqrt(square)], [0, 0], [half, 0]]
      angles: ["", right]
      dashed: true

- id: snapped-pole
  concepts: [pythagorean-theorem]
  skills: [apply-pythagoras, form-equations]
  difficulty: 0.72
  draw:
    total: { from: 8, to: 32 }
    reach: { from: 3, to: 20 }
    thing: [mast, tree, flagpole, bamboo stem]
  let:
    stump: (total^2 - reach^2) / (2 * total)
  require: ["hasPlaces(stump, 2)", reach < 0.8 * total, reach > total / 4]
  question: "A vertical {thing} {total} m tall snaps in a storm. The top part stays attached at the break, and its tip touches the level ground {reach} m from the base. How high above the ground is the break?"
  key: "{stump} m"
  solution:
    - "Let the break be x m high. The fallen part is the hypotenuse."
    - "x² + {reach}² = ({total} − x)²"
    - "x² + {reach^2} = {total^2} − {2 * total}x + x²"
    - "{2 * total}x = {total^2 - reach^2}"
    - "x = {stump} m"
  hints:
    - "Call the height of the break x. How long is the fallen part?"
    - "The standing part, the ground and the fallen part make a right-angled triangle."
    - "Expand x² + {reach}² = ({total} − x)². The x² terms cancel."
  wrong:
    - answer: "{round(sqrt(total^2 - reach^2), 2)}"
      misconception: wrong-hypotenuse
      feedback: "Only the fallen part is the hypotenuse, not the whole {thing}."
    - answer: "{total - stump}"
      type: misread
      feedback: "That is the length of the fallen part. The question asks for the part still standing."

- id: distance-between-points
  concepts: [pythagorean-theorem, graphs-of-cartesian-coordinates-and-linear-equations]
  skills: [distance-between-points]
  difficulty: 0.4
  draw:
    x: { from: -8, to: 4 }
    y: { from: -7, to: 5 }
    sides: [[3, 4, 5], [4, 3, 5], [6, 8, 10], [8, 6, 10], [5, 12, 13], [12, 5, 13], [9, 12, 15], [15, 8, 17]]
  question: "Find the distance between the points ({x}, {y}) and ({x + sides[1]}, {y + sides[2]})."
  key: "{sides[3]}"
  solution:
    - "Across: {x + sides[1]} − {bracket(x)} = {sides[1]}"
    - "Up: {y + sides[2]} − {bracket(y)} = {sides[2]}"
    - "Add the squares: {sides[1]}² + {sides[2]}² = {sides[3]^2}"
    - "Distance: √{sides[3]^2} = {sides[3]}"
  hints:
    - "Sketch the points, and go from the first to the second along the grid lines."
    - "The direct distance is the hypotenuse of a right-angled triangle."
    - "Find the change in x and the change in y, then square and add them."
  wrong:
    - answer: "{sides[1] + sides[2]}"
      misconception: sides-not-squared
      feedback: "That is the distance along the grid lines. The direct line is shorter."

- id: rhombus-area-from-side
  concepts: [pythagorean-theorem, area-calculation, plane-geometry]
  skills: [apply-pythagoras, find-area]
  difficulty: 0.64
  draw:
    sides: [[3, 4, 5], [4, 3, 5], [5, 12, 13], [12, 5, 13], [8, 15, 17], [15, 8, 17], [21, 20, 29]]
    scale: { from: 1, to: 8 }
    thing: [kite, tile, window pane, logo]
  let:
    a: sides[1] * scale
    b: sides[2] * scale
    c: sides[3] * scale
  require: [c <= 70]
  question: "A {thing} is a rhombus with sides of {c} cm. One of its diagonals is {2 * a} cm long. Find its area."
  key: "{2 * a * b} cm²"
  solution:
    - "The diagonals cut each other in half at right angles."
    - "Half of the other diagonal: √({c}² − {a}²) = {b}"
    - "Area is half the product of the diagonals: {2 * a} × {2 * b} ÷ 2 = {2 * a * b} cm²"
  hints:
    - "Draw both diagonals. How do they cross?"
    - "They split the rhombus into right-angled triangles, each with a side as its hypotenuse."
    - "Use {c} cm and {a} cm to find half of the other diagonal."
  wrong:
    - answer: "{4 * a * b}"
      misconception: area-not-halved
      missing: area-calculation
      feedback: "The product of the diagonals is the rectangle around the rhombus."
    - answer: "{a * b / 2}"
      type: incomplete
      feedback: "That is only a quarter of the rhombus."
  diagram:
    - shape: polygon
      points: [[-a, 0], [0, -b], [a, 0], [0, b]]
      labels: ["", "", "{c} cm"]
      shaded: true
    - { shape: line, points: [[-a, 0], [a, 0]], labels: ["{2 * a} cm"], dashed: true }
