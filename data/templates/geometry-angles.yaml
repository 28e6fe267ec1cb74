- id: name-type-of-angle
  skills: [measure-angles]
  difficulty: 0.1
  draw:
    size: { from: 5, to: 355, step: 5 }
  let:
    kind: "size < 90 ? \"acute\" : size < 180 ? \"obtuse\" : \"reflex\""
    other: "size < 90 ? \"obtuse\" : size < 180 ? \"reflex\" : \"obtuse\""
  require: ["size != 90", "size != 180"]
  question: "An angle measures {size}°. What type of angle is it?"
  key: "{kind}"
  choices: ["acute", "right", "obtuse", "reflex"]
  solution:
    - "{size}° is {size < 90 ? \"less than 90°\" : size < 180 ? \"between 90° and 180°\" : \"more than 180°\"}."
    - "So the angle is {kind}"
  hints:
    - "Picture the turn."
    - "The names change at a quarter turn and at a half turn."
    - "Compare {size}° with 90° and with 180°."
  wrong:
    - answer: "{other}"
      misconception: confuses-geometric-terms
      feedback: "Compare the angle with a quarter turn and a half turn again."

- id: recognise-geometric-definition
  skills: [measure-angles]
  difficulty: 0.25
  draw:
    row:
      - { text: the part of a line between two end points, term: line segment, near: ray, far: line }
      - { text: the part of a line that starts at one point and goes on for ever in one direction, term: ray, near: line segment, far: line }
      - { text: two rays with the same end point, term: angle, near: vertex, far: line segment }
      - { text: two lines in one plane that never meet, term: parallel lines, near: perpendicular lines, far: intersecting lines }
      - { text: "two lines that meet at 90°", term: perpendicular lines, near: parallel lines, far: horizontal lines }
      - { text: all the points in a plane at a fixed distance from one point, term: circle, near: sphere, far: radius }
      - { text: the point where the two arms of an angle meet, term: vertex, near: midpoint, far: edge }
      - { text: the point that divides a segment into two equal parts, term: midpoint, near: vertex, far: end point }
  question: "Which term means {row.text}?"
  key: "{row.term}"
  choices: ["{row.term}", "{row.near}", "{row.far}"]
  solution:
    - "The term for {row.text} is: {row.term}"
  hints:
    - "Sketch what the words describe."
    - "A definition must fit every example, and nothing else."
    - "Sketch each option, and compare it with your first sketch."
  wrong:
    - answer: "{row.near}"
      misconception: confuses-geometric-terms
      feedback: "Sketch that one: it does not fit every word of the definition."

- id: reflex-angle-from-protractor
  skills: [measure-angles]
  difficulty: 0.5
  draw:
    first: { from: 10, to: 40, step: 5 }
    second: { from: 95, to: 170, step: 5 }
  let:
    inner: second - first
  question: "A protractor is centred on the vertex of an angle. One arm crosses its outer scale at {first}° and the other crosses the same scale at {second}°. Find the reflex angle between the arms."
  key: "{360 - inner}°"
  solution:
    - "The smaller angle is the difference: {second} − {first} = {inner}"
    - "The reflex angle is the rest of the turn: 360 − {inner} = {360 - inner}°"
  hints:
    - "Neither arm is on zero."
    - "A reflex angle is more than 180°."
    - "Subtract the readings, then find the rest of a full turn."
  wrong:
    - answer: "{inner}"
      misconception: measures-other-side-of-angle
      feedback: "That is the smaller angle between the arms."
    - answer: "{360 - second}"
      type: misread
      feedback: "The first arm is not on zero, so subtract the readings first."

- id: vertically-opposite-with-algebra
  skills: [angles-on-lines]
  difficulty: 0.42
  draw:
    x: { from: 12, to: 30 }
    a: { from: 2, to: 5 }
    b: { from: 5, to: 25 }
  let:
    angle: a * x + b
  require: [angle > 65, angle < 135, "angle != 90"]
  question: "Two straight lines cross. One angle is {angle}°, and the angle vertically opposite it is ({a}x + {b})°. Find x."
  key: "{x}"
  solution:
    - "Vertically opposite angles are equal: {a}x + {b} = {angle}"
    - "{a}x = {angle - b}"
    - "x = {x}"
  hints:
    - "How are the two angles related?"
    - "Vertically opposite angles are equal."
    - "Solve {a}x + {b} = {angle}."
  wrong:
    - answer: "{frac(180 - angle - b, a)}"
      misconception: opposite-angles-as-supplementary
      feedback: "Angles next to each other add up to 180°, but opposite ones are equal."

- id: complement-and-supplement
  skills: [angles-on-lines]
  difficulty: 0.3
  draw:
    angle: { from: 11, to: 79 }
  question: "Angles A and B together make a right angle. Angles B and C together make a straight line. Angle A is {angle}°. Find angle C."
  key: "{90 + angle}°"
  solution:
    - "B: 90 − {angle} = {90 - angle}"
    - "C: 180 − {90 - angle} = {90 + angle}°"
  hints:
    - "Find angle B first."
    - "A right angle is 90°, and a straight line is 180°."
    - "Take {angle}° from 90° to get B."
  wrong:
    - answer: "{180 - angle}"
      misconception: adds-angles-at-different-points
      feedback: "It is B, not A, that makes a straight line with C."
    - answer: "{90 - angle}"
      type: incomplete
      feedback: "That is angle B."

- id: base-angle-of-isosceles
  skills: [angles-in-triangles]
  difficulty: 0.28
  draw:
    apex: { from: 46, to: 96, step: 2 }
  let:
    base: (180 - apex) / 2
    top: tan(base)
  require: ["apex != 60"]
  question: "In triangle ABC, AB = AC and angle BAC is {apex}°. Find angle ABC."
  key: "{base}°"
  solution:
    - "The angles at B and C are equal, and together make 180 − {apex} = {180 - apex}"
    - "{180 - apex} ÷ 2 = {base}°"
  hints:
    - "Which two angles are equal?"
    - "The equal angles are opposite the equal sides."
    - "Take {apex}° from 180°, and share what is left."
  wrong:
    - answer: "{apex}"
      misconception: wrong-equal-angles
      feedback: "The equal angles are at B and C, opposite the equal sides."
    - answer: "{180 - apex}"
      type: incomplete
      feedback: "That is the two equal angles together."
  diagram:
    - shape: polygon
      points: "[[0, top], [-1, 0], [1, 0]]"
      corners: [A, B, C]
      angles: ["{apex}°", x]
    - shape: equal-marks
      points: "[[0, top], [-1, 0], [0, top], [1, 0]]"

- id: interior-angle-sum
  skills: [angles-in-polygons]
  difficulty: 0.18
  draw:
    sides: { from: 5, to: 26 }
  question: "Find the sum of the interior angles of a polygon with {sides} sides."
  key: "{(sides - 2) * 180}°"
  solution:
    - "Diagonals from one vertex make {sides} − 2 = {sides - 2} triangles."
    - "{sides - 2} × 180 = {(sides - 2) * 180}°"
  hints:
    - "Split the polygon into triangles from one vertex."
    - "There are two fewer triangles than sides."
    - "Multiply the number of triangles by 180°."
  wrong:
    - answer: "{sides * 180}"
      misconception: polygon-sum-from-side-count
      feedback: "There are two fewer triangles than sides."
    - answer: "360"
      misconception: interior-exterior-swapped
      feedback: "That is the sum of the exterior angles."

- id: alternate-angle-in-parallel-lines
  skills: [angles-in-parallel-lines]
  difficulty: 0.18
  draw:
    angle: { from: 42, to: 78 }
  let:
    run: 2 / tan(angle)
  question: "AB and CD are parallel. A straight line meets AB at P and CD at Q, with A and C on the same side of it. Angle PQD is {angle}°. Find angle APQ."
  key: "{angle}°"
  solution:
    - "Angles APQ and PQD are between the parallel lines, on opposite sides of PQ."
    - "Alternate angles are equal, so angle APQ is {angle}°"
  hints:
    - "Are the two angles on the same side of PQ?"
    - "They make a Z shape with the parallel lines."
    - "Recall the fact about alternate angles."
  wrong:
    - answer: "{180 - angle}"
      misconception: equal-angles-as-supplementary
      feedback: "These are alternate angles, not co-interior ones."
  diagram:
    - shape: line
      points: "[[-1.5, 2], [run, 2], [0, 0], [3.7, 0]]"
      angles: ["", "", "{angle}°"]
    - shape: line
      points: "[[0, 0], [run, 2], [-1.5, 2]]"
      angles: ["", x]
    - shape: line
      points: "[[run, 2], [3.7, 2]]"
    - shape: line
      points: "[[-1.5, 0], [0, 0]]"
    - shape: parallel-marks
      points: "[[2.5, 2], [3.7, 2], [2.5, 0], [3.7, 0]]"
    - shape: dot
      points: "[[-1.5, 2], [3.7, 2], [-1.5, 0], [3.7, 0], [run, 2], [0, 0]]"
      size: "[180, 0, 180, 0, 90, 270]"
      labels: [A, B, C, D, P, Q]

- id: co-interior-angles-with-algebra
  skills: [angles-in-parallel-lines]
  difficulty: 0.45
  draw:
    x: { from: 12, to: 30 }
    a: { from: 2, to: 5 }
    b: { from: 2, to: 4 }
    c: { from: 5, to: 40 }
  let:
    d: 180 - (a + b) * x - c
  require: [d > 1, d < 60, "a != b"]
  question: "A straight line crosses two parallel lines. Two angles lie between the parallel lines, on the same side of the crossing line. They are ({a}x + {c})° and ({b}x + {d})°. Find x."
  key: "{x}"
  solution:
    - "Co-interior angles add up to 180°: {a + b}x + {c + d} = 180"
    - "{a + b}x = {180 - c - d}"
    - "x = {x}"
  hints:
    - "Sketch them. Do they look equal?"
    - "Co-interior angles add up to 180°."
    - "Add the two expressions and form an equation."
  wrong:
    - answer: "{frac(d - c, a - b)}"
      misconception: co-interior-as-equal
      feedback: "These angles are co-interior, so they add up to 180°."

- id: angle-between-parallel-lines
  skills: [angles-in-parallel-lines]
  difficulty: 0.62
  draw:
    upper: { from: 118, to: 140 }
    lower: { from: 118, to: 140 }
  let:
    a: 180 - upper
    b: 180 - lower
    px: "-1.3 / tan(a)"
    qx: "-1.3 / tan(b)"
  question: "AB and CD are parallel, with A and C at their left ends. E lies between the two lines, to the right of B and D. Angle ABE is {upper}° and angle CDE is {lower}°. Find angle BED, which is less than 180°."
  key: "{a + b}°"
  solution:
    - "Draw a third parallel line through E. It makes two pairs of co-interior angles."
    - "180 − {upper} = {a}"
    - "180 − {lower} = {b}"
    - "{a} + {b} = {a + b}°"
  hints:
    - "An extra line will help."
    - "Draw a line through E parallel to AB."
    - "Each part of angle BED is co-interior with one of the given angles."
  wrong:
    - answer: "{upper + lower}"
      misconception: co-interior-as-equal
      feedback: "Each part of the angle at E adds up to 180° with a given angle."
  diagram:
    - shape: line
      points: "[[-4, -1.3], [qx, -1.3], [0, 0], [px, 1.3], [-4, 1.3]]"
      angles: ["", "{lower}°", x, "{upper}°"]
    - shape: parallel-marks
      points: "[[-4, 1.3], [-3, 1.3], [-4, -1.3], [-3, -1.3]]"
    - shape: dot
      points: "[[-4, 1.3], [px, 1.3], [-4, -1.3], [qx, -1.3], [0, 0]]"
      size: "[180, 90, 180, 270, 0]"
      labels: [A, B, C, D, E]

- id: name-shape-from-properties
  skills: [classify-shapes]
  difficulty: 0.2
  draw:
    row:
      - { facts: four equal sides and no right angles, shape: rhombus, near: square, far: rectangle }
      - { facts: "four right angles, and sides that are not all equal", shape: rectangle, near: square, far: rhombus }
      - { facts: exactly one pair of parallel sides, shape: trapezium, near: parallelogram, far: rhombus }
      - { facts: "two pairs of equal neighbouring sides, and no parallel sides", shape: kite, near: rhombus, far: parallelogram }
      - { facts: "two pairs of parallel sides, no right angles, and sides that are not all equal", shape: parallelogram, near: rhombus, far: rectangle }
      - { facts: equal diagonals that bisect each other at right angles, shape: square, near: kite, far: trapezium }
      - { facts: unequal diagonals that bisect each other at right angles, shape: rhombus, near: rectangle, far: square }
      - { facts: "equal diagonals that bisect each other, but not at right angles", shape: rectangle, near: rhombus, far: square }
      - { facts: "exactly one line of symmetry, which is a diagonal", shape: kite, near: rhombus, far: rectangle }
  question: "A quadrilateral has {row.facts}. What is the best name for it?"
  key: "{row.shape}"
  choices: ["{row.shape}", "{row.near}", "{row.far}"]
  solution:
    - "Sketch a quadrilateral with {row.facts}."
    - "It is a {row.shape}"
  hints:
    - "Sketch a shape that fits."
    - "Think about sides, angles and diagonals in turn."
    - "Rule out each option that breaks one of the facts."
  wrong:
    - answer: "{row.near}"
      misconception: assumes-extra-shape-property
      feedback: "Sketch that shape: it breaks one of the facts."

- id: angle-in-kite
  skills: [classify-shapes]
  difficulty: 0.4
  draw:
    top: { from: 70, to: 110, step: 2 }
    bottom: { from: 44, to: 66, step: 2 }
  let:
    side: (360 - top - bottom) / 2
    up: 1 / tan(top / 2)
    down: "-1 / tan(bottom / 2)"
  question: "ABCD is a kite with AB = AD and CB = CD. Angle A is {top}° and angle C is {bottom}°. Find angle B."
  key: "{side}°"
  solution:
    - "The kite is symmetrical about AC, so angles B and D are equal."
    - "360 − {top} − {bottom} = {2 * side}"
    - "{2 * side} ÷ 2 = {side}°"
  hints:
    - "Where is the line of symmetry?"
    - "A kite has one pair of equal angles, and all four add up to 360°."
    - "Take the two given angles from 360°, and share what is left."
  wrong:
    - answer: "{180 - top}"
      misconception: assumes-extra-shape-property
      feedback: "Neighbouring angles add up to 180° in a parallelogram, but not in a kite."
  diagram:
    - shape: polygon
      points: "[[up, 0], [0, 1], [down, 0], [0, -1]]"
      corners: [A, B, C, D]
      angles: ["{top}°", x, "{bottom}°"]
    - shape: equal-marks
      points: "[[up, 0], [0, 1], [up, 0], [0, -1]]"
    - shape: equal-marks
      points: "[[down, 0], [0, 1], [down, 0], [0, -1]]"
      size: "2"

- id: parallelogram-diagonal-with-algebra
  skills: [classify-shapes]
  difficulty: 0.55
  draw:
    x: { from: 3, to: 12 }
    a: { from: 3, to: 5 }
    b: { from: 1, to: 9 }
  let:
    c: (a - 2) * x + b
    half: 2 * x + c
  question: "The diagonals of parallelogram ABCD meet at M. In centimetres, BD = {2 * half - 6}, AM = {a}x + {b} and MC = 2x + {c}. Find the length of AC."
  key: "{2 * half} cm"
  solution:
    - "The diagonals bisect each other, so {a}x + {b} = 2x + {c}"
    - "x = {x}"
    - "Each half: 2 × {x} + {c} = {half}"
    - "The whole diagonal: 2 × {half} = {2 * half} cm"
  hints:
    - "What do the diagonals of a parallelogram do to each other?"
    - "M is the midpoint of each diagonal."
    - "Make the two expressions equal, and solve for x."
  wrong:
    - answer: "{half}"
      type: incomplete
      feedback: "That is AM, which is half of the diagonal."
    - answer: "{2 * half - 6}"
      misconception: assumes-extra-shape-property
      feedback: "The diagonals of a rectangle are equal, but those of a parallelogram need not be."

- id: three-lengths-make-triangle
  skills: [identify-possible-triangles]
  difficulty: 0.22
  draw:
    a: { from: 3, to: 9 }
    b: { from: 5, to: 12 }
    c: { from: 8, to: 22 }
  let:
    verdict: "a + b > c ? \"exactly one\" : \"none\""
  require: [a < b, b < c, abs(a + b - c) < 4]
  question: "How many different triangles have sides of {a} cm, {b} cm and {c} cm? Congruent triangles count as the same."
  key: "{verdict}"
  choices: ["none", "exactly one", "more than one"]
  solution:
    - "The shorter sides: {a} + {b} = {a + b}"
    - "That is {a + b > c ? \"more than\" : \"not more than\"} {c}, so the number of triangles is {verdict}"
  hints:
    - "Imagine three sticks."
    - "The two shorter sides must add up to more than the longest."
    - "Compare {a} + {b} with {c}."
  wrong:
    - answer: "{a + b > c ? \"none\" : \"exactly one\"}"
      misconception: any-lengths-make-triangle
      feedback: "Compare the sum of the two shorter sides with the longest side."

- id: three-angles-make-triangles
  skills: [identify-possible-triangles]
  difficulty: 0.38
  draw:
    a: { from: 30, to: 80, step: 5 }
    b: { from: 35, to: 75, step: 5 }
    excess: [0, 0, 10, -10]
  let:
    c: 180 - a - b + excess
    verdict: "excess == 0 ? \"more than one\" : \"none\""
  question: "How many different triangles have angles of {a}°, {b}° and {c}°? Congruent triangles count as the same."
  key: "{verdict}"
  choices: ["none", "exactly one", "more than one"]
  solution:
    - "{a} + {b} + {c} = {180 + excess}"
    - "{excess == 0 ? \"The total is right, and the triangle can be any size\" : \"The total is not 180°\"}, so the number of triangles is {verdict}"
  hints:
    - "Check the total first."
    - "A triangle's angles add up to 180°."
    - "If the total works, ask whether the angles fix the size."
  wrong:
    - answer: "exactly one"
      misconception: angles-fix-triangle-size
      feedback: "Angles must add up to 180°, and even then they do not fix the size."

- id: count-possible-third-sides
  skills: [identify-possible-triangles]
  difficulty: 0.62
  draw:
    a: { from: 3, to: 9 }
    b: { from: 10, to: 18 }
  question: "Two sides of a triangle are {a} cm and {b} cm. The third side is a whole number of centimetres. How many different lengths could it have?"
  key: "{2 * a - 1}"
  solution:
    - "It must be more than {b} − {a} = {b - a}"
    - "It must be less than {b} + {a} = {a + b}"
    - "The lengths run from {b - a + 1} to {a + b - 1}, and their number is {2 * a - 1}"
  hints:
    - "The third side can be too long, and it can be too short."
    - "Any two sides must add up to more than the third."
    - "Count the whole numbers strictly between the difference and the sum."
  wrong:
    - answer: "{2 * a + 1}"
      misconception: any-lengths-make-triangle
      feedback: "At exactly the sum or the difference, the sides lie flat."

- id: length-of-midsegment
  skills: [segments-in-triangles]
  difficulty: 0.2
  draw:
    side: { from: 8, to: 60, step: 2 }
  question: "In triangle ABC, M is the midpoint of AB and N is the midpoint of AC. BC is {side} cm. Find MN."
  key: "{side / 2} cm"
  solution:
    - "Triangle AMN is a half-size copy of triangle ABC."
    - "{side} ÷ 2 = {side / 2} cm"
  hints:
    - "Compare triangles AMN and ABC."
    - "They are similar."
    - "MN is the same fraction of BC as AM is of AB."
  wrong:
    - answer: "{2 * side}"
      misconception: midsegment-equals-side
      feedback: "MN is in the smaller triangle, so it is shorter than BC."
  diagram:
    - shape: polygon
      points: "[[2, 4], [0, 0], [6, 0]]"
      corners: [A, B, C]
      labels: ["", "{side} cm"]
    - shape: line
      points: "[[1, 2], [4, 2]]"
    - shape: dot
      points: "[[1, 2], [4, 2]]"
      size: "[155, 45]"
      labels: [M, "N"]
    - shape: equal-marks
      points: "[[2, 4], [1, 2], [1, 2], [0, 0]]"
    - shape: equal-marks
      points: "[[2, 4], [4, 2], [4, 2], [6, 0]]"
      size: "2"

- id: median-from-centroid
  skills: [segments-in-triangles]
  difficulty: 0.45
  draw:
    part: { from: 3, to: 26 }
  question: "The medians of triangle ABC meet at G, and M is the midpoint of BC. AG is {2 * part} cm. Find the length of the median AM."
  key: "{3 * part} cm"
  solution:
    - "AG is twice GM, so GM is {2 * part} ÷ 2 = {part}"
    - "{2 * part} + {part} = {3 * part} cm"
  hints:
    - "G is the centroid."
    - "It divides each median in the ratio 2 : 1, from the vertex."
    - "Find GM, and add it to AG."
  wrong:
    - answer: "{4 * part}"
      misconception: centroid-as-midpoint
      feedback: "G is two thirds of the way from A to M, not halfway."

- id: choose-centre-of-triangle
  skills: [segments-in-triangles]
  difficulty: 0.55
  draw:
    names: [[A, B, C, D], [P, Q, R, S], [J, K, L, M], [W, X, Y, Z], [E, F, G, H]]
    row:
      - { goal: the centre of the circle through all three vertices, lines: the perpendicular bisectors of the sides, near: the angle bisectors, reason: equally far from the three vertices }
      - { goal: the centre of the circle inside it that touches all three sides, lines: the angle bisectors, near: the perpendicular bisectors of the sides, reason: equally far from the three sides }
      - { goal: the point equally far from all three vertices, lines: the perpendicular bisectors of the sides, near: the angle bisectors, reason: equally far from both ends of each side }
      - { goal: the point inside it equally far from all three sides, lines: the angle bisectors, near: the perpendicular bisectors of the sides, reason: equally far from both arms of each angle }
  question: "Triangle {names[1]}{names[2]}{names[3]} is scalene. Which lines meet at {row.goal}?"
  key: "{row.lines}"
  choices: ["{row.lines}", "{row.near}", "the medians", "the altitudes"]
  solution:
    - "The point must be {row.reason}."
    - "So it lies on {row.lines}"
  hints:
    - "What must the point be equally far from?"
    - "Think of each line as a locus."
    - "Start with just two vertices or two sides: where are the points equally far from both?"
  wrong:
    - answer: "{row.near}"
      misconception: swaps-bisectors
      feedback: "Equal distances from two points and from two lines give different loci."

- id: bearing-from-turn
  skills: [use-bearings]
  difficulty: 0.2
  draw:
    angle: { from: 12, to: 78 }
  question: "A ship faces due north, and then turns {angle}° anticlockwise. On what bearing is it now facing?"
  key: "{360 - angle}°"
  solution:
    - "Bearings are measured clockwise from north."
    - "360 − {angle} = {360 - angle}°"
  hints:
    - "Sketch north and the new direction."
    - "A bearing is measured clockwise from north."
    - "The clockwise turn is the rest of a full turn."
  wrong:
    - answer: "{angle}"
      misconception: bearing-anticlockwise
      feedback: "Bearings go clockwise, so measure the long way round."

- id: back-bearing
  skills: [use-bearings]
  difficulty: 0.42
  draw:
    bearing: { from: 100, to: 350, step: 5 }
  let:
    back: "mod(bearing + 180, 360)"
  require: [back >= 100]
  question: "The bearing of a lighthouse from a boat is {bearing}°. Find the bearing of the boat from the lighthouse."
  key: "{back}°"
  solution:
    - "The opposite direction is half a turn away."
    - "{bearing} {bearing < 180 ? \"+\" : \"−\"} 180 = {back}°"
  hints:
    - "Draw a north line at each place."
    - "Facing back the way you came is half a turn."
    - "Add or subtract 180°, to stay between 0° and 360°."
  wrong:
    - answer: "{360 - bearing}"
      misconception: back-bearing-from-full-turn
      feedback: "The reverse direction differs by half a turn."
    - answer: "{bearing}"
      misconception: bearing-from-wrong-point
      feedback: "That bearing is measured at the boat."

- id: bearing-in-isosceles-journey
  skills: [use-bearings, angles-in-triangles]
  difficulty: 0.68
  draw:
    first: { from: 20, to: 80, step: 10 }
    second: { from: 110, to: 170, step: 10 }
    distance: { from: 3, to: 12 }
  let:
    turn: second - first
    back: first + turn / 2 + 180
  question: "A walker goes {distance} km from A to B on a bearing of 0{first}°, then {distance} km from B to C on a bearing of {second}°. Find the bearing of A from C."
  key: "{back}°"
  solution:
    - "The turn at B is {second} − {first} = {turn}"
    - "That is an exterior angle of isosceles triangle ABC, so angle BAC is {turn} ÷ 2 = {turn / 2}"
    - "The bearing of C from A is {first} + {turn / 2} = {back - 180}"
    - "The bearing of A from C is {back - 180} + 180 = {back}°"
  hints:
    - "Sketch the journey, with a north line at each point."
    - "AB = BC, so the triangle is isosceles."
    - "Find angle ABC and then angle BAC, to get the bearing of C from A first."
  wrong:
    - answer: "{back - 180}"
      misconception: bearing-from-wrong-point
      feedback: "That is the bearing of C from A."

- id: name-the-locus
  skills: [construct-loci]
  difficulty: 0.22
  draw:
    names: [[A, B, C, D], [P, Q, R, S], [J, K, L, M], [W, X, Y, Z], [E, F, G, H]]
    distance: { from: 2, to: 9 }
    kind: { from: 1, to: 3 }
  let:
    a: "names[1]"
    b: "names[2]"
    c: "names[3]"
    loci: "[\"a circle\", \"a perpendicular bisector\", \"an angle bisector\"]"
    rule: "at([distance + \" cm from point \" + a, \"equally far from points \" + a + \" and \" + b, \"inside angle \" + a + b + c + \" and equally far from its two arms\"], kind)"
  question: "A point moves on a flat page so that it is always {rule}. What is its locus?"
  key: "{loci[kind]}"
  choices: ["a circle", "a perpendicular bisector", "an angle bisector", "a single point"]
  solution:
    - "Mark several points that are {rule}."
    - "They lie on {loci[kind]}"
  hints:
    - "Mark one point that obeys the rule."
    - "A locus is all the points that obey it."
    - "Mark four more, and see what they make."
  wrong:
    - answer: "a single point"
      misconception: bisector-as-single-point
      feedback: "Many points obey the rule. Mark some more."

- id: identify-construction
  skills: [construct-loci]
  difficulty: 0.4
  draw:
    radius: { from: 4, to: 9 }
    row:
      - { start: "A and B, which are 6 cm apart", steps: A line is drawn through the two points where the circles cross, result: the perpendicular bisector of AB, near: a line parallel to AB }
      - { start: "P and Q, which are on the arms of an angle, each 3 cm from its vertex V", steps: A line is drawn from V through a point where the circles cross, result: the bisector of the angle, near: a line perpendicular to VP }
      - { start: "A and B, which are on a line, 3 cm on either side of point P", steps: A line is drawn from P to a point where the circles cross, result: the perpendicular to AB at P, near: "a line at 60° to AB" }
      - { start: "A and B, which are one radius apart", steps: "A and B are each joined to C, where the circles cross, and to each other", result: an equilateral triangle, near: a right-angled triangle }
  question: "Two circles of radius {radius} cm are drawn with centres {row.start}. {row.steps}. What has been constructed?"
  key: "{row.result}"
  choices: ["{row.result}", "{row.near}", "a tangent to both circles"]
  solution:
    - "The circles have equal radii, so a crossing point is equally far from both centres."
    - "The construction gives {row.result}"
  hints:
    - "Sketch the steps."
    - "Every point on a circle is one radius from its centre."
    - "Mark the equal lengths from each centre to a crossing point."
  wrong:
    - answer: "{row.near}"
      misconception: trusts-look-of-diagram
      feedback: "Mark the equal radii, and use the symmetry that they give."

- id: polygon-from-compass-steps
  skills: [construct-loci]
  difficulty: 0.5
  draw:
    radius: { from: 3, to: 15 }
    row:
      - { marks: each mark to the next, sides: 6, angle: 120, shape: regular hexagon }
      - { marks: every second mark, sides: 3, angle: 60, shape: equilateral triangle }
  question: "Compasses set to {radius} cm draw a circle. With the same setting, marks are stepped all round the circle. A polygon is made by joining {row.marks}. Find the size of one of its interior angles."
  key: "{row.angle}°"
  solution:
    - "Two neighbouring marks and the centre make an equilateral triangle, so there are 360 ÷ 60 = 6 marks."
    - "The polygon is regular with {row.sides} sides: 180 − 360 ÷ {row.sides} = {row.angle}°"
  hints:
    - "Join two neighbouring marks to the centre."
    - "All three sides of that triangle equal the radius."
    - "Work out how many marks fit round the circle, and so which polygon is made."
  wrong:
    - answer: "{180 - row.angle}"
      misconception: interior-exterior-swapped
      feedback: "That is an exterior angle of the polygon."

- id: area-of-locus-round-rectangle
  skills: [construct-loci, find-circle-area]
  difficulty: 0.68
  draw:
    length: { from: 5, to: 12 }
    width: { from: 3, to: 8 }
    distance: { from: 1, to: 4 }
  let:
    strips: 2 * (length + width) * distance
    area: "fixed(strips + pi * distance^2, 1)"
  require: [length > width]
  question: "A shed stands on a rectangle {length} m by {width} m. Grass covers all the ground outside the shed that is within {distance} m of it. Find the area of the grass, to 1 decimal place."
  key: "{area} m²"
  solution:
    - "Four strips along the walls: 2 × ({length} + {width}) × {distance} = {strips}"
    - "Four quarter circles at the corners make one circle of radius {distance} m."
    - "{strips} + π × {distance}² ≈ {area} m²"
  hints:
    - "Sketch the edge of the grass. What happens at a corner?"
    - "Points at a fixed distance from a corner lie on an arc."
    - "Add four rectangles and four quarter circles."
  wrong:
    - answer: "{strips + 4 * distance^2}"
      misconception: locus-with-square-corners
      feedback: "The corners of the region are quarter circles, not squares."
