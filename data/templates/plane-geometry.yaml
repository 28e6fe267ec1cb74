- id: angles-on-straight-line
  concepts: [plane-geometry]
  skills: [angles-on-lines]
  difficulty: 0.1
  draw:
    a: { from: 32, to: 80 }
    b: { from: 42, to: 95 }
  let:
    x: 180 - a - b
  require: [x >= 35]
  question: "Three angles sit side by side to make a straight line. Two of them are {a}° and {b}°. Find the third, x."
  key: "{x}°"
  solution:
    - "The known angles: {a} + {b} = {a + b}"
    - "A straight line is a half turn: 180 − {a + b} = {x}°"
  hints:
    - "How much of a full turn is a straight line?"
    - "Angles on a straight line add up to 180°."
    - "Add the known angles, and see what is left."
  wrong:
    - answer: "{180 + x}"
      misconception: wrong-angle-total
      feedback: "360° is a full turn. A straight line is only half of that."
  diagram:
    - shape: line
      points: [[cos(a), sin(a)], [0, 0], [1, 0]]
      angles: ["", "{a}°"]
    - shape: line
      points: [[cos(a + b), sin(a + b)], [0, 0], [cos(a), sin(a)]]
      angles: ["", "{b}°"]
    - shape: line
      points: [[-1, 0], [0, 0], [cos(a + b), sin(a + b)]]
      angles: ["", x]

- id: third-angle-of-triangle
  concepts: [plane-geometry]
  skills: [angles-in-triangles]
  difficulty: 0.12
  draw:
    a: { from: 38, to: 80 }
    b: { from: 38, to: 80 }
  let:
    c: 180 - a - b
    side: sin(b) / sin(c)
  require: [c >= 40]
  question: "In triangle ABC, angle A is {a}° and angle B is {b}°. Find angle C."
  key: "{c}°"
  solution:
    - "The known angles: {a} + {b} = {a + b}"
    - "What is left of the triangle's total: 180 − {a + b} = {c}°"
  hints:
    - "What do the angles of every triangle have in common?"
    - "They add up to 180°."
    - "Add {a} and {b}, and take that from the total."
  wrong:
    - answer: "{180 + c}"
      misconception: wrong-angle-total
      feedback: "360° is the total for a quadrilateral, not a triangle."
    - answer: "{a + b}"
      type: incomplete
      feedback: "That is A and B together. C makes up the rest."
  diagram:
    - shape: polygon
      points: [[0, 0], [1, 0], [side * cos(a), side * sin(a)]]
      corners: [A, B, C]
      angles: ["{a}°", "{b}°", "?"]

- id: exterior-angle-of-isosceles
  concepts: [plane-geometry]
  skills: [angles-in-triangles]
  difficulty: 0.38
  draw:
    apex: { from: 36, to: 100, step: 2 }
    names: [[A, B, C, D], [P, Q, R, S], [K, L, M, N], [E, F, G, H]]
  let:
    base: (180 - apex) / 2
    a: names[1]
    b: names[2]
    c: names[3]
    d: names[4]
  question: "In triangle {a}{b}{c}, {a}{b} = {a}{c} and angle {b}{a}{c} is {apex}°. The side {b}{c} is extended beyond {c} to {d}. Find angle {a}{c}{d}."
  key: "{180 - base}°"
  solution:
    - "The angles at {b} and {c} are equal: (180 − {apex}) ÷ 2 = {base}"
    - "Angles on a straight line: 180 − {base} = {180 - base}°"
  hints:
    - "Mark the equal sides. Which angles must match?"
    - "The angles opposite the equal sides are equal, and a straight line makes 180°."
    - "Share what is left of the triangle's total between {b} and {c}."
  wrong:
    - answer: "{180 - apex}"
      misconception: wrong-equal-angles
      feedback: "The equal angles are at {b} and {c}. The angle at {a} is the odd one out."
    - answer: "{base}"
      misconception: interior-exterior-swapped
      feedback: "That angle is inside the triangle. You need the angle beside it, outside."
  diagram:
    - shape: polygon
      points: [[0, sin(base)], [-cos(base), 0], [cos(base), 0]]
      corners: ["{a}", "{b}", "{c}"]
      angles: ["{apex}°"]
    - shape: line
      points: [[0, sin(base)], [cos(base), 0], [cos(base) + 0.6, 0]]
      corners: ["", "", "{d}"]
      angles: ["", "?"]

- id: sides-from-interior-angle
  concepts: [plane-geometry]
  skills: [angles-in-polygons]
  difficulty: 0.48
  draw:
    sides: [5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 25, 30, 36, 40, 45]
    thing: [tile, window, table top, medal, patio, mirror]
  let:
    outside: 360 / sides
  question: "A {thing} is a regular polygon, and each of its interior angles is {180 - outside}°. How many sides does it have?"
  key: "{sides}"
  solution:
    - "Each exterior angle: 180 − {180 - outside} = {outside}"
    - "The exterior angles make a full turn: 360 ÷ {outside} = {sides}"
  hints:
    - "Walking round the edge, how far do you turn at each corner?"
    - "The exterior angles of any polygon add up to 360°."
    - "Take the interior angle from 180°, and see how many of those make a full turn."
  wrong:
    - answer: "{round(360 / (180 - outside), 2)}"
      misconception: interior-exterior-swapped
      feedback: "It is the exterior angles that make a full turn, not the interior angles."
    - answer: "{sides / 2}"
      misconception: wrong-angle-total
      feedback: "Going all the way round is a full turn, not a half turn."

- id: parallel-line-in-triangle
  concepts: [plane-geometry]
  skills: [similar-shapes]
  difficulty: 0.6
  draw:
    ad: { from: 4, to: 24 }
    db: { from: 3, to: 20 }
    de: { from: 4, to: 30 }
  let:
    ab: ad + db
    bc: de * ab / ad
    drop: ad * 0.8
  require: ["hasPlaces(bc, 1)", ad != db, de > 0.8 * ad, de < 1.5 * ad, db > ad / 2, db < 1.5 * ad]
  question: "In triangle ABC, D lies on AB and E lies on AC, with DE parallel to BC. AD = {ad} cm, DB = {db} cm and DE = {de} cm. Find BC."
  key: "{bc} cm"
  solution:
    - "Triangles ADE and ABC have equal angles, so they are similar."
    - "The whole side AB: {ad} + {db} = {ab}"
    - "Scale DE up in the same ratio: {de} × {ab} ÷ {ad} = {bc} cm"
  hints:
    - "Can you see a small triangle inside a large triangle?"
    - "They are similar, so matching sides share a scale factor."
    - "AD matches the whole of AB. Use those to find the scale factor."
  wrong:
    - answer: "{de * db / ad}"
      misconception: similar-shapes-mismatched
      feedback: "DB is not a side of either triangle. Compare AD with the whole of AB."
    - answer: "{de + db}"
      misconception: similar-shapes-mismatched
      feedback: "Enlarging multiplies every side by the same factor. It does not add the same length."
  diagram:
    - shape: polygon
      points: [[0, 0], [-0.6 * ab, -0.8 * ab], [bc - 0.6 * ab, -0.8 * ab]]
      corners: [A, B, C]
      labels: ["", "?"]
    - shape: line
      points: [[-0.6 * ad, -drop], [de - 0.6 * ad, -drop]]
      corners: [D, E]
      labels: ["{de} cm"]
    - shape: line
      points: [[0, 0], [-0.6 * ad, -drop], [-0.6 * ab, -0.8 * ab]]
      labels: ["{ad} cm", "{db} cm"]

- id: angle-between-clock-hands
  concepts: [plane-geometry]
  skills: [angles-on-lines]
  difficulty: 0.64
  draw:
    hour: { from: 1, to: 11 }
    minute: { from: 10, to: 55, step: 5 }
    place: [station, kitchen, classroom]
  let:
    short: 30 * hour + minute / 2
    long: 6 * minute
    gap: abs(short - long)
  require: [gap < 180, gap > 5]
  question: "A {place} clock shows {hour}:{minute}. What is the smaller angle between its hour hand and its minute hand?"
  key: "{gap}°"
  solution:
    - "The minute hand, in degrees from the top: {minute} × 6 = {long}"
    - "The hour hand: {hour} × 30 + {minute} ÷ 2 = {short}"
    - "Between them: {max(short, long)} − {min(short, long)} = {gap}°"
  hints:
    - "Is the hour hand pointing exactly at a number?"
    - "The hour hand turns 30° in an hour, moving steadily all the time."
    - "Find each hand's angle from the top of the clock, then subtract."
  wrong:
    - answer: "{abs(30 * hour - long)}"
      misconception: hour-hand-fixed
      feedback: "By then the hour hand has moved part of the way to the next number."

- id: quadrilateral-angles-in-ratio
  concepts: [plane-geometry, ratio-calculation]
  skills: [angles-in-polygons, share-in-ratio]
  difficulty: 0.38
  draw:
    drawn: { from: 1, to: 9, count: 4 }
    thing: [a quadrilateral, a four-sided field, a four-sided tile]
  let:
    parts: sort(drawn)
    part: 360 / sum(parts)
  require: [isWhole(part), gcd(parts) == 1, "parts[4] * part < 180", "parts[4] > parts[3]"]
  question: "The angles of {thing} are in the ratio {ratio(parts)}. Find the largest angle."
  key: "{parts[4] * part}°"
  solution:
    - "Parts in all: {join(parts, ' + ')} = {sum(parts)}"
    - "One part: 360 ÷ {sum(parts)} = {part}"
    - "The largest: {parts[4]} × {part} = {parts[4] * part}°"
  hints:
    - "What total is being shared out?"
    - "The angles of a quadrilateral add up to a full turn."
    - "Divide the total by the number of parts, then take the largest share."
  wrong:
    - answer: "{parts[4] * part / 2}"
      misconception: wrong-angle-total
      feedback: "That would be right for a triangle's total, but this shape has four sides."
    - answer: "{part}"
      type: incomplete
      feedback: "That is a single part of the ratio. The largest angle has several."
