- id: diameter-from-radius
  skills: [relate-radius-diameter]
  difficulty: 0.08
  draw:
    radius: { from: 3, to: 40 }
  question: "A circle has a radius of {radius} cm. Find its diameter."

- id: name-part-of-circle
  skills: [relate-radius-diameter]
  difficulty: 0.25
  draw:
    centre: [O, C, P]
    row:
      - { text: a line segment from the centre to the circle, part: radius, near: diameter, far: tangent }
      - { text: a line segment that joins two points on the circle and misses the centre, part: chord, near: diameter, far: arc }
      - { text: a straight line that touches the circle at only one point, part: tangent, near: chord, far: radius }
      - { text: a part of the circumference, part: arc, near: chord, far: sector }
      - { text: the region between two radii and an arc, part: sector, near: segment, far: chord }
      - { text: the region between a chord and an arc, part: segment, near: sector, far: tangent }
      - { text: the longest possible chord, part: diameter, near: radius, far: circumference }
  question: "A circle has centre {centre}. What is the name for {row.text}?"
  key: "{row.part}"
  choices: ["{row.part}", "{row.near}", "{row.far}"]
  solution:
    - "The name for {row.text} is: {row.part}"
  hints:
    - "Sketch it on a circle."
    - "Is it a straight line, a curve or a region?"
    - "Check whether it reaches the centre."
  wrong:
    - answer: "{row.near}"
      misconception: confuses-circle-parts
      feedback: "Sketch that part too, and compare the two."

- id: radius-of-circles-in-row
  skills: [relate-radius-diameter]
  difficulty: 0.42
  draw:
    coins: { from: 3, to: 8 }
    radius: { from: 6, to: 15 }
  question: "A row of {coins} identical coins lies in a straight line, each touching the next. The row is {2 * coins * radius} mm long. Find the radius of one coin."
  key: "{radius} mm"
  solution:
    - "One diameter: {2 * coins * radius} ÷ {coins} = {2 * radius}"
    - "One radius: {2 * radius} ÷ 2 = {radius} mm"
  hints:
    - "Sketch the row."
    - "Each coin takes up one diameter."
    - "Divide the length by the number of coins, then go from diameter to radius."
  wrong:
    - answer: "{2 * radius}"
      misconception: diameter-as-radius
      feedback: "That is the distance right across a coin."

- id: angle-at-circumference
  skills: [circle-theorems]
  difficulty: 0.25
  draw:
    angle: { from: 46, to: 74 }
  question: "A, B and C lie on a circle with centre O, with C on the major arc AB. Angle AOB is {2 * angle}°. Find angle ACB."
  key: "{angle}°"
  solution:
    - "The angle at the centre is twice the angle at the circumference."
    - "{2 * angle} ÷ 2 = {angle}°"
  hints:
    - "Both angles stand on the same arc."
    - "One is at the centre, and one is at the circumference."
    - "The angle at the centre is twice the other."
  wrong:
    - answer: "{4 * angle}"
      misconception: centre-angle-not-doubled
      feedback: "The angle at the centre is the larger one."
    - answer: "{180 - 2 * angle}"
      misconception: centre-as-cyclic-corner
      feedback: "O is not on the circle, so AOBC is not a cyclic quadrilateral."
  diagram:
    - shape: circle-points
      size: "[270 - angle, 270 + angle, 90]"
      labels: [A, B, C]
    - shape: chords
      size: "[270 - angle, 90, 270 + angle]"
      angles: [x]
    - shape: line
      points: "[[sin(angle), -cos(angle)], [0, 0], [-sin(angle), -cos(angle)]]"
      angles: ["", "{2 * angle}°"]
    - shape: dot
      points: "[[0, 0]]"
      labels: [O]

- id: angle-in-semicircle
  skills: [circle-theorems]
  difficulty: 0.35
  draw:
    angle: { from: 31, to: 59 }
  question: "AB is a diameter of a circle, and C is another point on the circle. Angle CAB is {angle}°. Find angle ABC."
  key: "{90 - angle}°"
  solution:
    - "The angle in a semicircle is a right angle, so angle ACB is 90°."
    - "180 − 90 − {angle} = {90 - angle}°"
  hints:
    - "AB is a diameter. What does that tell you about the angle at C?"
    - "The angle in a semicircle is a right angle."
    - "Use the angle sum of triangle ABC."
  wrong:
    - answer: "{angle}"
      misconception: wrong-equal-angles
      feedback: "AC and BC need not be equal, so the angles at A and B need not be."
  diagram:
    - shape: circle-points
      size: "[180, 0, 2 * angle]"
      labels: [A, B, C]
    - shape: chords
      size: "[2 * angle, 180, 0, 2 * angle]"
      angles: ["{angle}°", x]
    - shape: dot
      points: "[[0, 0]]"
      size: "270"
      labels: [O]

- id: cyclic-quadrilateral-angle
  skills: [circle-theorems]
  difficulty: 0.42
  draw:
    angle: { from: 62, to: 118 }
  require: ["angle != 90"]
  question: "A, B, C and D lie on a circle, in that order. Angle DAB is {angle}°. Find angle BCD."
  key: "{180 - angle}°"
  solution:
    - "Opposite angles of a cyclic quadrilateral add up to 180°."
    - "180 − {angle} = {180 - angle}°"
  hints:
    - "All four vertices are on the circle."
    - "ABCD is a cyclic quadrilateral."
    - "Recall the fact about its opposite angles."
  wrong:
    - answer: "{angle}"
      misconception: cyclic-opposites-as-equal
      feedback: "Opposite angles are equal in a parallelogram, but here they add up to 180°."
  diagram:
    - shape: circle-points
      size: "[168, 360 - angle, 10, angle]"
      labels: [A, B, C, D]
    - shape: chords
      size: "[angle, 168, 360 - angle, 10, angle]"
      angles: ["{angle}°", "", x]

- id: angle-from-two-radii
  skills: [circle-theorems, angles-in-triangles]
  difficulty: 0.65
  draw:
    angle: { from: 18, to: 44 }
  question: "A, B and C lie on a circle with centre O, with C on the minor arc AB. Angle OAB is {angle}°. Find angle ACB."
  key: "{90 + angle}°"
  solution:
    - "OA = OB, so angle AOB is 180 − 2 × {angle} = {180 - 2 * angle}"
    - "The reflex angle at O is 360 − {180 - 2 * angle} = {180 + 2 * angle}"
    - "Angle ACB is half of that: {180 + 2 * angle} ÷ 2 = {90 + angle}°"
  hints:
    - "Triangle OAB has two radii as sides."
    - "An angle at the circumference is half the angle at the centre on the same arc."
    - "Angle ACB stands on the major arc, so use the reflex angle at O."
  wrong:
    - answer: "{2 * angle}"
      misconception: centre-as-cyclic-corner
      feedback: "O is not on the circle, so OACB is not a cyclic quadrilateral."
    - answer: "{90 - angle}"
      type: misread
      feedback: "That would be the angle if C were on the major arc."

- id: angle-between-tangent-and-centre-line
  skills: [tangents-and-chords]
  difficulty: 0.25
  draw:
    angle: { from: 47, to: 66 }
  let:
    reach: tan(angle)
  question: "The tangent from P touches a circle with centre O at T. Angle TOP is {angle}°. Find angle OPT."
  key: "{90 - angle}°"
  solution:
    - "A tangent meets the radius at a right angle, so angle OTP is 90°."
    - "180 − 90 − {angle} = {90 - angle}°"
  hints:
    - "OT is a radius."
    - "A tangent is perpendicular to the radius where it touches."
    - "Use the angle sum of triangle OTP."
  wrong:
    - answer: "{(180 - angle) / 2}"
      misconception: tangent-right-angle-misplaced
      feedback: "The triangle is not isosceles: it has a right angle at T."
  diagram:
    - shape: circle-points
      size: "[270]"
      labels: [T]
    - shape: line
      points: "[[-1, -1], [reach, -1]]"
    - shape: line
      points: "[[reach, -1], [0, 0], [0, -1]]"
      angles: ["", "{angle}°"]
    - shape: dot
      points: "[[0, 0], [reach, -1]]"
      size: "[90, 0]"
      labels: [O, P]

- id: distance-from-centre-to-chord
  skills: [tangents-and-chords, apply-pythagoras]
  difficulty: 0.5
  draw:
    sides: [[3, 4, 5], [4, 3, 5], [5, 12, 13], [12, 5, 13], [8, 15, 17], [15, 8, 17], [20, 21, 29]]
    scale: { from: 1, to: 4 }
  let:
    half: "sides[1] * scale"
    gap: "sides[2] * scale"
    radius: "sides[3] * scale"
  question: "A circle has radius {radius} cm. A chord of the circle is {2 * half} cm long. Find the shortest distance from the centre to the chord."
  key: "{gap} cm"
  solution:
    - "The perpendicular from the centre bisects the chord: {2 * half} ÷ 2 = {half}"
    - "{radius}² − {half}² = {gap^2}"
    - "√{gap^2} = {gap} cm"
  hints:
    - "Join the centre to one end of the chord and to its midpoint."
    - "The perpendicular from the centre bisects the chord."
    - "Use Pythagoras' theorem, with the radius as the hypotenuse."
  wrong:
    - answer: "{round(sqrt(abs(radius^2 - 4 * half^2)), 1)}"
      misconception: chord-not-halved
      feedback: "Only half of the chord is in the right-angled triangle."

- id: alternate-segment-angle
  skills: [tangents-and-chords]
  difficulty: 0.65
  draw:
    angle: { from: 64, to: 76 }
    other: { from: 48, to: 64 }
  let:
    third: 180 - angle - other
  require: [third >= 48, "third != other"]
  question: "A, B and C lie on a circle. SAT is the tangent at A, with B on the opposite side of AC from S. Angle TAB is {angle}° and angle ABC is {other}°. Find angle BAC."
  key: "{third}°"
  solution:
    - "By the alternate segment theorem, angle ACB equals angle TAB, which is {angle}°."
    - "180 − {angle} − {other} = {third}°"
  hints:
    - "Look for an angle of the triangle that equals angle TAB."
    - "The angle between a tangent and a chord equals the angle in the alternate segment."
    - "Find angle ACB, then use the angle sum of the triangle."
  wrong:
    - answer: "{angle}"
      misconception: wrong-alternate-segment
      feedback: "Angle TAB equals the angle opposite chord AB, which is at C."
    - answer: "{90 - angle}"
      misconception: tangent-right-angle-misplaced
      feedback: "AC need not be a diameter, so angle TAC need not be a right angle."
  diagram:
    - shape: circle-points
      size: "[270, 270 + 2 * angle, 270 - 2 * other]"
      labels: [A, B, C]
    - shape: tangent
      size: "270"
      labels: [S, T]
    - shape: line
      points: "[[sin(2 * angle), -cos(2 * angle)], [0, -1], [1, -1]]"
      angles: ["", "{angle}°"]
    - shape: chords
      size: "[270 - 2 * other, 270, 270 + 2 * angle, 270 - 2 * other]"
      angles: [x, "{other}°"]

- id: intersecting-chords-length
  skills: [tangents-and-chords]
  difficulty: 0.55
  draw:
    m: { from: 2, to: 5 }
    n: { from: 2, to: 6 }
    p: { from: 2, to: 4 }
    q: { from: 1, to: 5 }
  let:
    ap: m * n
    pb: p * q
    cp: m * p
    pd: n * q
  require: ["ap != cp", "pb != cp"]
  question: "Chords AB and CD of a circle cross at P. AP is {ap} cm, PB is {pb} cm and CP is {cp} cm. Find PD."
  key: "{pd} cm"
  solution:
    - "Triangles APC and DPB are similar, so AP × PB = CP × PD."
    - "{ap} × {pb} ÷ {cp} = {pd} cm"
  hints:
    - "Join AC and BD, and look for similar triangles."
    - "The two parts of each chord have the same product."
    - "Solve {ap} × {pb} = {cp} × PD."
  wrong:
    - answer: "{frac(cp * pb, ap)}"
      misconception: similar-shapes-mismatched
      feedback: "Multiply the two parts of the same chord."

- id: matching-side-of-congruent-triangles
  skills: [congruent-triangles]
  difficulty: 0.18
  draw:
    ab: { from: 5, to: 9 }
    bc: { from: 6, to: 12 }
    ca: { from: 7, to: 13 }
  require: ["ab != bc", "bc != ca", "ab != ca", ab + bc > ca, ab + ca > bc]
  question: "Triangle ABC is congruent to triangle RPQ, with the vertices matching in that order. AB is {ab} cm, BC is {bc} cm and CA is {ca} cm. Find PQ."
  key: "{bc} cm"
  solution:
    - "A matches R, B matches P and C matches Q."
    - "So PQ matches BC, which is {bc} cm"
  hints:
    - "Write one name above the other."
    - "Letters in the same position match."
    - "Find the vertices that match P and Q."
  wrong:
    - answer: "{ab}"
      misconception: mismatched-congruent-parts
      feedback: "P and Q are the second and third letters of RPQ."

- id: choose-congruence-test
  skills: [congruent-triangles]
  difficulty: 0.42
  draw:
    a: { from: 5, to: 8 }
    b: { from: 9, to: 12 }
    angle: { from: 35, to: 60, step: 5 }
    kind: { from: 1, to: 4 }
  let:
    tests: "[\"SSS\", \"SAS\", \"ASA\", \"RHS\"]"
    facts: "at([\"BC = QR = \" + b + \" cm and AC = PR = \" + (b - 2) + \" cm\", \"BC = QR = \" + b + \" cm and angle B = angle Q = \" + angle + \"°\", \"angle A = angle P = 70° and angle B = angle Q = \" + angle + \"°\", \"AC = PR = \" + b + \" cm and angle B = angle Q = 90°\"], kind)"
  question: "In triangles ABC and PQR, AB = PQ = {a} cm, {facts}. Which test uses exactly these facts to show that the triangles are congruent?"
  key: "{tests[kind]}"
  choices: ["SSS", "SAS", "ASA", "RHS"]
  solution:
    - "The facts give {at([\"three sides\", \"two sides and the angle between them\", \"two angles and the side between them\", \"a right angle, the hypotenuse and another side\"], kind)}."
    - "The test is {tests[kind]}"
  hints:
    - "Mark the facts on a sketch."
    - "S is a side, A an angle, R a right angle and H the hypotenuse. RHS is also called hypotenuse-leg."
    - "Check whether an angle lies between two given sides."
  wrong:
    - answer: "{kind == 2 ? \"ASA\" : \"SAS\"}"
      misconception: wrong-congruence-test
      feedback: "Read the marked sides and angles in order round the triangle."

- id: extra-fact-for-congruence
  skills: [congruent-triangles]
  difficulty: 0.6
  draw:
    a: { from: 8, to: 14 }
    angle: { from: 25, to: 50, step: 5 }
  question: "In triangles ABC and PQR, AB = PQ = {a} cm and angle A = angle P = {angle}°. Which one extra fact guarantees that the triangles are congruent?"
  key: "AC = PR"
  choices: ["AC = PR", "BC = QR", "AC = QR", "angle B = angle C"]
  solution:
    - "The known angle lies between AB and AC, and between PQ and PR."
    - "Two sides and the angle between them fix a triangle, so the fact needed is AC = PR"
  hints:
    - "Sketch both triangles and mark the facts."
    - "Two sides and an angle are enough only if the angle is in the right place."
    - "Which two sides form the known angle?"
  wrong:
    - answer: "BC = QR"
      misconception: congruence-from-outside-angle
      feedback: "The angle would not be between the two sides, and two different triangles can fit."

- id: side-of-similar-triangle
  skills: [similar-shapes]
  difficulty: 0.22
  draw:
    a: { from: 3, to: 7 }
    b: { from: 4, to: 9 }
    scale: [1.5, 2, 2.5, 3, 4]
  require: [b > a, b < 2 * a]
  question: "Triangle ABC is similar to triangle PQR, with the vertices matching in that order. AB is {a} cm, BC is {b} cm and PQ is {a * scale} cm. Find QR."
  key: "{b * scale} cm"
  solution:
    - "The scale factor is {a * scale} ÷ {a} = {scale}"
    - "{b} × {scale} = {b * scale} cm"
  hints:
    - "Which side matches PQ?"
    - "Every length is multiplied by the same scale factor."
    - "Divide PQ by AB, then multiply BC by the result."
  wrong:
    - answer: "{b + a * scale - a}"
      misconception: adds-instead-of-scaling-sides
      feedback: "Similar shapes multiply lengths. They do not add the same amount to each."

- id: height-from-shadow
  skills: [similar-shapes]
  difficulty: 0.42
  draw:
    post: [1.5, 2, 2.5]
    shadow: [3, 4, 5]
    scale: { from: 3, to: 9 }
    thing: [tree, flagpole, tower]
  question: "A vertical post {post} m tall casts a shadow {shadow} m long on level ground. At the same time, a vertical {thing} casts a shadow {shadow * scale} m long. How tall is the {thing}?"
  key: "{post * scale} m"
  solution:
    - "The sun makes the same angle with both, so the triangles are similar."
    - "{shadow * scale} ÷ {shadow} = {scale}"
    - "{post} × {scale} = {post * scale} m"
  hints:
    - "Sketch two right-angled triangles."
    - "They have equal angles, so they are similar."
    - "Find the scale factor from the shadows."
  wrong:
    - answer: "{shadow * scale - shadow + post}"
      misconception: adds-instead-of-scaling-sides
      feedback: "The height grows by the same factor as the shadow, not by the same amount."

- id: angle-test-for-similarity
  skills: [similar-shapes]
  difficulty: 0.38
  draw:
    a: { from: 35, to: 60, step: 5 }
    b: { from: 65, to: 85, step: 5 }
    shift: [0, 0, 5, -5]
  let:
    c: 180 - a - b
    verdict: "shift == 0 ? \"They must be similar\" : \"They cannot be similar\""
  require: ["c + shift != b"]
  question: "One triangle has angles of {a}° and {b}°. Another has angles of {a}° and {c + shift}°. Which statement is true?"
  key: "{verdict}"
  choices: ["They must be similar", "They cannot be similar", "They must be congruent"]
  solution:
    - "The first triangle's third angle is 180 − {a} − {b} = {c}"
    - "The second triangle's third angle is 180 − {a} − {c + shift} = {b - shift}"
    - "{verdict}"
  hints:
    - "Each triangle has a third angle."
    - "Triangles with the same three angles have the same shape."
    - "Find both missing angles, and compare the lists."
  wrong:
    - answer: "They must be congruent"
      misconception: equal-angles-as-congruent
      feedback: "Angles say nothing about size."

- id: altitude-to-hypotenuse
  skills: [similar-shapes]
  difficulty: 0.7
  draw:
    m: { from: 1, to: 4 }
    n: { from: 2, to: 6 }
    k: { from: 1, to: 4 }
  require: [m < n, "gcd(m, n) == 1"]
  question: "Triangle ABC has a right angle at C. D lies on AB, and CD is perpendicular to AB. AD is {k * m^2} cm and DB is {k * n^2} cm. Find CD."
  key: "{k * m * n} cm"
  solution:
    - "Triangles ADC and CDB have equal angles, so AD : CD = CD : DB."
    - "CD² is {k * m^2} × {k * n^2} = {(k * m * n)^2}"
    - "√{(k * m * n)^2} = {k * m * n} cm"
  hints:
    - "Mark the equal angles in the two smaller triangles."
    - "They are similar, and CD is a side of both."
    - "Write AD/CD = CD/DB and solve it."
  wrong:
    - answer: "{frac(k * (m^2 + n^2), 2)}"
      misconception: adds-instead-of-scaling-sides
      feedback: "CD is linked to the two parts by equal ratios, not by equal differences."

- id: reason-for-angle-step
  skills: [prove-geometric-results]
  difficulty: 0.25
  draw:
    n: [[A, B, C, D], [P, Q, R, S], [J, K, L, M], [W, X, Y, Z], [E, F, G, H]]
    kind: { from: 1, to: 4 }
  let:
    a: "n[1]"
    b: "n[2]"
    c: "n[3]"
    d: "n[4]"
    reasons: "[\"Vertically opposite angles are equal\", \"Alternate angles are equal\", \"Base angles of an isosceles triangle are equal\", \"Corresponding angles are equal\"]"
    given: "at([\"Segments \" + a + b + \" and \" + c + d + \" cross at O\", a + b + c + d + \" is a parallelogram\", \"In triangle \" + a + b + c + \", \" + a + b + \" = \" + a + c, \"In triangle \" + a + b + c + \", O is on \" + a + b + \", T is on \" + a + c + \" and OT is parallel to \" + b + c], kind)"
    first: "at([a + \"O\" + c, b + a + c, a + b + c, a + \"OT\"], kind)"
    second: "at([b + \"O\" + d, a + c + d, a + c + b, a + b + c], kind)"
  question: "{given}. A proof says that angle {first} equals angle {second}. What is the reason?"
  key: "{reasons[kind]}"
  choices: ["{reasons[1]}", "{reasons[2]}", "{reasons[3]}", "{reasons[4]}"]
  solution:
    - "Mark angles {first} and {second} on a sketch."
    - "{reasons[kind]}"
  hints:
    - "Sketch the figure and mark both angles."
    - "The middle letter of an angle is its vertex."
    - "Look for an X, Z or F shape, or for two equal sides."
  wrong:
    - answer: "{reasons[kind == 2 ? 4 : 2]}"
      misconception: wrong-reason-for-step
      feedback: "That fact is about angles in different positions from these."

- id: missing-step-in-congruence-proof
  skills: [prove-geometric-results, congruent-triangles]
  difficulty: 0.5
  draw:
    n: [[A, B, C, D], [P, Q, R, S], [J, K, L, M], [W, X, Y, Z], [E, F, G, H]]
    meet: [O, T, N, V]
  let:
    a: "n[1]"
    b: "n[2]"
    c: "n[3]"
    d: "n[4]"
    step: "\"Angle \" + a + meet + b + \" = angle \" + c + meet + d"
  question: "The diagonals of quadrilateral {a}{b}{c}{d} bisect each other at {meet}. A proof that {a}{b} = {c}{d} begins: {a}{meet} = {c}{meet} and {b}{meet} = {d}{meet}. Which step comes next, to show that triangles {a}{meet}{b} and {c}{meet}{d} are congruent?"
  key: "{step}, as they are vertically opposite"
  choices: ["{step}, as they are vertically opposite", "{a}{b} = {c}{d}, as they are opposite sides", "{step}, as both are right angles", "{a}{meet} = {b}{meet}, as the diagonals are equal"]
  solution:
    - "Two pairs of sides are equal, so the angles between them would give SAS."
    - "{step}, as they are vertically opposite"
  hints:
    - "Mark the two pairs of equal sides."
    - "A step may use only what is given or already proved."
    - "What do you know about two straight lines that cross?"
  wrong:
    - answer: "{a}{b} = {c}{d}, as they are opposite sides"
      misconception: assumes-the-conclusion
      feedback: "That is the result that is being proved."
    - answer: "{step}, as both are right angles"
      misconception: trusts-look-of-diagram
      feedback: "Nothing says that the diagonals are perpendicular."

- id: angle-chase-with-a-letter
  skills: [prove-geometric-results, angles-in-triangles]
  difficulty: 0.65
  draw:
    n: [[A, B, C, D], [P, Q, R, S], [J, K, L, M], [W, X, Y, Z], [E, F, G, H]]
    k: { from: 1, to: 5 }
  let:
    a: "n[1]"
    b: "n[2]"
    c: "n[3]"
    d: "n[4]"
    angle: "poly([k, 0])"
  question: "In triangle {a}{b}{c}, {d} lies on {b}{c}, and {a}{d} = {b}{d} = {c}{d}. Angle {a}{b}{d} is {angle} degrees. To prove that angle {b}{a}{c} is a right angle, find angle {d}{a}{c} in degrees, in terms of x. Simplify your answer."
  key: "90 − {angle}"
  solution:
    - "Triangle {a}{b}{d} is isosceles, so angle {b}{a}{d} is also {angle}."
    - "The exterior angle {a}{d}{c} is their sum, {2 * k}x."
    - "Triangle {a}{d}{c} is isosceles, so angle {d}{a}{c} is (180 − {2 * k}x) ÷ 2 = 90 − {angle}"
  hints:
    - "There are two isosceles triangles."
    - "An exterior angle of a triangle is the sum of the two opposite interior angles."
    - "Find angle {a}{d}{c}, then share the rest of 180° equally."
  wrong:
    - answer: "{angle}"
      misconception: wrong-equal-angles
      feedback: "The two isosceles triangles need not have the same base angles."
    - answer: "180 − {2 * k}x"
      type: incomplete
      feedback: "That is both base angles of the second triangle together."

- id: scale-factor-between-circles
  skills: [similar-shapes]
  difficulty: 0.33
  draw:
    radius: { from: 2, to: 9 }
    scale: [1.5, 2, 2.5, 3, 4]
  question: "Circle A has a radius of {radius} cm and circle B has a diameter of {2 * radius * scale} cm. A translation and an enlargement map A onto B, which shows that they are similar. Find the scale factor."
  key: "{scale}"
  solution:
    - "The radius of B is {2 * radius * scale} ÷ 2 = {radius * scale}"
    - "{radius * scale} ÷ {radius} = {scale}"
  hints:
    - "Compare matching lengths."
    - "A radius maps onto a radius."
    - "Find the radius of B, and divide by the radius of A."
  wrong:
    - answer: "{2 * scale}"
      misconception: diameter-as-radius
      feedback: "That compares a diameter with a radius."

- id: congruence-after-rigid-motions
  skills: [congruent-triangles]
  difficulty: 0.35
  draw:
    shift: { from: 2, to: 9 }
    scale: { from: 2, to: 4 }
    kind: { from: 1, to: 4 }
  let:
    move: "at([\"reflected in the y-axis\", \"rotated 90° about the origin\", \"enlarged by scale factor \" + scale, \"stretched horizontally by scale factor \" + scale], kind)"
    verdicts: "[\"It is congruent\", \"It is similar, but not congruent\", \"It is neither similar nor congruent\"]"
    index: "max(1, kind - 1)"
  question: "An equilateral triangle is translated {shift} units to the right, and then {move}. How does the image compare with the original?"
  key: "{verdicts[index]}"
  choices: ["{verdicts[1]}", "{verdicts[2]}", "{verdicts[3]}"]
  solution:
    - "The translation keeps every length and angle. The second step {at([\"does too\", \"keeps the angles but changes the lengths\", \"changes the lengths and the angles\"], index)}."
    - "{verdicts[index]}"
  hints:
    - "Take one step at a time."
    - "Congruent shapes match in lengths and angles, and similar shapes match in angles."
    - "Ask what the second step does to lengths and to angles."
  wrong:
    - answer: "{verdicts[index == 1 ? 2 : 1]}"
      misconception: equal-angles-as-congruent
      feedback: "Congruence depends on whether every length stays the same."

- id: reason-in-circle-theorem-proof
  skills: [prove-geometric-results, circle-theorems]
  difficulty: 0.6
  draw:
    n: [[A, B, C, D], [P, Q, R, S], [J, K, L, M], [W, X, Y, Z], [E, F, G, H]]
    centre: [O, T, N, V]
  let:
    a: "n[1]"
    b: "n[2]"
    c: "n[3]"
    reason: "centre + a + \" and \" + centre + c + \" are radii\""
  question: "{a}{b} is a diameter of a circle with centre {centre}, and {c} is another point on the circle. A proof that angle {a}{c}{b} is 90° starts by saying that angles {centre}{a}{c} and {centre}{c}{a} are equal. Why are they equal?"
  key: "{reason}"
  choices: ["{reason}", "The angle in a semicircle is 90°", "They are angles in the same segment", "{centre}{c} bisects angle {a}{c}{b}"]
  solution:
    - "Both angles are in triangle {centre}{a}{c}."
    - "That triangle is isosceles, because {reason}"
  hints:
    - "Which triangle contains both angles?"
    - "Equal angles are opposite equal sides."
    - "Compare the sides of that triangle."
  wrong:
    - answer: "The angle in a semicircle is 90°"
      misconception: assumes-the-conclusion
      feedback: "That is the result that is being proved."
    - answer: "They are angles in the same segment"
      misconception: wrong-reason-for-step
      feedback: "Those would stand on the same chord, and these do not."
