- id: side-by-sine-rule
  skills: [use-sine-rule]
  difficulty: 0.32
  draw:
    first: { from: 38, to: 70 }
    second: { from: 38, to: 70 }
    side: { from: 6, to: 18 }
  let:
    answer: "fixed(side * sin(second) / sin(first), 1)"
    reach: sin(second) / sin(first + second)
  require: [abs(first - second) > 6]
  question: "In triangle ABC, angle A is {first}°, angle B is {second}° and BC is {side} cm. Find AC, to 1 decimal place."
  key: "{answer} cm"
  solution:
    - "BC is opposite A, and AC is opposite B."
    - "{side} × sin {second}° ÷ sin {first}° ≈ {answer} cm"
  hints:
    - "Pair each side with the angle opposite it."
    - "The sine rule says a/sin A = b/sin B."
    - "Divide BC by sin A, then multiply by sin B."
  wrong:
    - answer: "{fixed(side * sin(first) / sin(second), 1)}"
      misconception: sine-rule-pairs-mismatched
      feedback: "BC goes with angle A, which is opposite it."
  diagram:
    - shape: polygon
      points: "[[0, 0], [1, 0], [reach * cos(first), reach * sin(first)]]"
      labels: ["", "{side} cm", x]
      corners: [A, B, C]
      angles: ["{first}°", "{second}°"]

- id: distance-by-sine-rule
  skills: [use-sine-rule]
  difficulty: 0.55
  draw:
    first: { from: 35, to: 70 }
    second: { from: 40, to: 75 }
    distance: { from: 100, to: 400, step: 20 }
  let:
    third: 180 - first - second
    answer: round(distance * sin(second) / sin(third))
  question: "A and B are {distance} m apart on a straight shore, and a boat is at C. Angle CAB is {first}° and angle CBA is {second}°. Find the distance from A to the boat, to the nearest metre."
  key: "{answer} m"
  solution:
    - "The angle opposite AB is 180 − {first} − {second} = {third}"
    - "{distance} × sin {second}° ÷ sin {third}° ≈ {answer} m"
  hints:
    - "Which angle is opposite the side that you know?"
    - "The sine rule needs a side and its opposite angle."
    - "Find angle C first. AC is opposite angle B."
  wrong:
    - answer: "{round(distance * sin(second) / sin(first))}"
      misconception: sine-rule-pairs-mismatched
      feedback: "AB is opposite angle C, so find that angle first."

- id: obtuse-angle-by-sine-rule
  skills: [use-sine-rule]
  difficulty: 0.7
  draw:
    angle: { from: 22, to: 40 }
    a: { from: 6, to: 11 }
    b: { from: 9, to: 16 }
  let:
    sine: b * sin(angle) / a
    acute: "asin(min(sine, 1))"
    answer: "fixed(180 - acute, 1)"
  require: [b > a, sine < 0.96]
  question: "In triangle ABC, angle A is {angle}°, BC is {a} cm and AC is {b} cm. Angle B is obtuse. Find angle B in degrees, to 1 decimal place."
  key: "{answer}°"
  solution:
    - "By the sine rule, the sine of B is {b} × sin {angle}° ÷ {a}."
    - "The acute angle with that sine is about {fixed(acute, 1)}°."
    - "B is obtuse, so take that from 180° to get {answer}°"
  hints:
    - "Pair each side with the angle opposite it."
    - "Two angles below 180° have the same sine."
    - "Use sin B/b = sin A/a, then find the obtuse solution."
  wrong:
    - answer: "{fixed(acute, 1)}"
      misconception: ignores-obtuse-sine-solution
      feedback: "That angle is acute. Find the obtuse angle with the same sine."

- id: side-by-cosine-rule
  skills: [use-cosine-rule]
  difficulty: 0.35
  draw:
    b: { from: 6, to: 12 }
    c: { from: 8, to: 14 }
    angle: { from: 42, to: 80 }
  let:
    answer: "fixed(sqrt(b^2 + c^2 - 2 * b * c * cos(angle)), 1)"
  question: "In triangle ABC, AB is {c} cm, AC is {b} cm and angle A is {angle}°. Find BC, to 1 decimal place."
  key: "{answer} cm"
  solution:
    - "By the cosine rule, BC² is {b}² + {c}² − 2 × {b} × {c} × cos {angle}°."
    - "The square root of that is {answer} cm"
  hints:
    - "You know two sides and the angle between them."
    - "The cosine rule says a² = b² + c² − 2bc cos A."
    - "Work out the whole right-hand side, then take the square root."
  wrong:
    - answer: "{fixed(sqrt(b^2 + c^2 + 2 * b * c * cos(angle)), 1)}"
      misconception: cosine-rule-sign-error
      feedback: "The term with the cosine is subtracted."
    - answer: "{fixed(sqrt(b^2 + c^2), 1)}"
      misconception: not-right-angled
      feedback: "Pythagoras' theorem needs a right angle."
  diagram:
    - shape: polygon
      points: "[[0, 0], [c, 0], [b * cos(angle), b * sin(angle)]]"
      labels: ["{c} cm", x, "{b} cm"]
      corners: [A, B, C]
      angles: ["{angle}°"]

- id: largest-angle-by-cosine-rule
  skills: [use-cosine-rule]
  difficulty: 0.58
  draw:
    a: { from: 4, to: 9 }
    b: { from: 6, to: 12 }
    c: { from: 8, to: 16 }
  let:
    top: a^2 + b^2 - c^2
    cosine: "max(-1, min(1, top / (2 * a * b)))"
    answer: "fixed(acos(cosine), 1)"
  require: [a < b, b < c, c < a + b, "top != 0"]
  question: "A triangle has sides of {a} cm, {b} cm and {c} cm. Find its largest angle, in degrees to 1 decimal place."
  key: "{answer}°"
  solution:
    - "The largest angle is opposite the longest side."
    - "Its cosine is ({a}² + {b}² − {c}²) ÷ (2 × {a} × {b}) = {frac(top, 2 * a * b)}"
    - "The inverse cosine gives {answer}°"
  hints:
    - "Which side is opposite the largest angle?"
    - "The cosine rule gives cos C = (a² + b² − c²) ÷ (2ab)."
    - "Take c as the longest side, then use cos⁻¹."
  wrong:
    - answer: "{fixed(acos((b^2 + c^2 - a^2) / (2 * b * c)), 1)}"
      misconception: cosine-rule-wrong-angle
      feedback: "That angle is opposite the shortest side."
    - answer: "{fixed(180 - acos(cosine), 1)}"
      misconception: cosine-rule-sign-error
      feedback: "Subtract the square of the longest side from the other two."

- id: distance-after-two-bearings
  skills: [use-cosine-rule, use-bearings]
  difficulty: 0.72
  draw:
    first: { from: 20, to: 80, step: 10 }
    second: { from: 100, to: 150, step: 10 }
    out: { from: 5, to: 14 }
    onward: { from: 6, to: 18 }
  let:
    inside: 180 - second + first
    answer: "fixed(sqrt(out^2 + onward^2 - 2 * out * onward * cos(inside)), 1)"
  require: ["inside != 90"]
  question: "A ship sails {out} km on a bearing of 0{first}°, then {onward} km on a bearing of {second}°. How far is it from its starting point, to 1 decimal place?"
  key: "{answer} km"
  solution:
    - "The angle inside the triangle at the turn is 180 − ({second} − {first}) = {inside}"
    - "The square of the distance is {out}² + {onward}² − 2 × {out} × {onward} × cos {inside}°."
    - "The square root of that is {answer} km"
  hints:
    - "Sketch the journey, with a north line at the turn."
    - "Two sides and the angle between them call for the cosine rule."
    - "The angle inside the triangle is 180° minus the change of bearing."
  wrong:
    - answer: "{fixed(sqrt(out^2 + onward^2 + 2 * out * onward * cos(inside)), 1)}"
      misconception: cosine-rule-wrong-angle
      feedback: "The change of bearing is outside the triangle."

- id: area-from-two-sides-and-angle
  skills: [find-triangle-area-by-sine]
  difficulty: 0.3
  draw:
    a: { from: 7, to: 14 }
    b: { from: 6, to: 12 }
    angle: { from: 40, to: 80 }
  let:
    answer: "fixed(a * b * sin(angle) / 2, 1)"
  question: "Two sides of a triangle are {a} cm and {b} cm, and the angle between them is {angle}°. Find its area, to 1 decimal place."
  key: "{answer} cm²"
  solution:
    - "The area is half the product of the two sides and the sine of the angle."
    - "{a} × {b} × sin {angle}° ÷ 2 ≈ {answer} cm²"
  hints:
    - "Neither side is the perpendicular height."
    - "The area is ½ab sin C."
    - "Multiply the two sides by the sine of the angle, and halve."
  wrong:
    - answer: "{a * b / 2}"
      misconception: sine-area-without-sine
      feedback: "The sides are not at right angles, so the sine is needed."
    - answer: "{fixed(a * b * sin(angle), 1)}"
      misconception: area-not-halved
      feedback: "That is the area of a parallelogram."
  diagram:
    - shape: polygon
      points: "[[0, 0], [a, 0], [b * cos(angle), b * sin(angle)]]"
      labels: ["{a} cm", "", "{b} cm"]
      angles: ["{angle}°"]
      shaded: true

- id: angle-from-triangle-area
  skills: [find-triangle-area-by-sine]
  difficulty: 0.55
  draw:
    a: { from: 6, to: 14 }
    b: { from: 7, to: 15 }
    area: { from: 12, to: 60 }
  let:
    sine: 2 * area / (a * b)
    answer: "fixed(asin(min(sine, 1)), 1)"
  require: [sine > 0.3, sine < 0.95]
  question: "A triangle has an area of {area} cm². Two of its sides are {a} cm and {b} cm, and the angle between them is acute. Find that angle in degrees, to 1 decimal place."
  key: "{answer}°"
  solution:
    - "From ½ab sin C, the sine of the angle is 2 × {area} ÷ ({a} × {b}) = {frac(2 * area, a * b)}"
    - "The inverse sine gives {answer}°"
  hints:
    - "Put what you know into an area formula."
    - "The area is ½ab sin C."
    - "Make sin C the subject, then use sin⁻¹."
  wrong:
    - answer: "{fixed(asin(sine / 2), 1)}"
      misconception: area-not-halved
      feedback: "The formula has a half in it, so double the area first."

- id: area-of-circle-segment
  skills: [find-triangle-area-by-sine, find-circle-area]
  difficulty: 0.72
  draw:
    radius: { from: 6, to: 15 }
    angle: { from: 50, to: 140, step: 10 }
  let:
    sector: pi * radius^2 * angle / 360
    triangle: radius^2 * sin(angle) / 2
    answer: "fixed(sector - triangle, 1)"
  question: "A and B lie on a circle with centre O and radius {radius} cm. Angle AOB is {angle}°. Find the area of the minor segment cut off by the chord AB, to 1 decimal place."
  key: "{answer} cm²"
  solution:
    - "Sector: {angle}/360 × π × {radius}² ≈ {fixed(sector, 3)}"
    - "Triangle: {radius}² × sin {angle}° ÷ 2 ≈ {fixed(triangle, 3)}"
    - "The difference is {answer} cm²"
  hints:
    - "The segment is part of a sector."
    - "A segment is a sector minus a triangle."
    - "Use ½ab sin C for the triangle, with both sides equal to the radius."
  wrong:
    - answer: "{fixed(sector, 1)}"
      type: incomplete
      feedback: "That is the whole sector."
    - answer: "{fixed(abs(sector - radius^2 / 2), 1)}"
      misconception: sine-area-without-sine
      feedback: "The triangle's area needs the sine of the angle."

- id: radians-to-degrees
  skills: [use-radians]
  difficulty: 0.22
  draw:
    top: { from: 1, to: 17 }
    bottom: [3, 4, 5, 6, 9, 10, 12]
  let:
    angle: "(top == 1 ? \"\" : top) + \"π/\" + bottom"
  require: ["gcd(top, bottom) == 1", top < 2 * bottom]
  question: "Convert {angle} radians to degrees."
  key: "{180 * top / bottom}°"
  solution:
    - "π radians is 180°."
    - "{top} × 180 ÷ {bottom} = {180 * top / bottom}°"
  hints:
    - "How many radians make half a turn?"
    - "Half a turn is π radians."
    - "Replace π by the number of degrees in half a turn."
  wrong:
    - answer: "{360 * top / bottom}"
      misconception: full-turn-as-pi
      feedback: "π radians is only half a turn."

- id: angle-in-radians-from-arc
  skills: [use-radians]
  difficulty: 0.38
  draw:
    radius: [4, 5, 8, 10, 20]
    arc: { from: 3, to: 24 }
  require: ["arc != radius"]
  question: "An arc of length {arc} cm lies on a circle of radius {radius} cm. Find the angle that it makes at the centre, in radians."
  key: "{arc / radius}"
  solution:
    - "The angle in radians is the arc divided by the radius."
    - "{arc} ÷ {radius} = {arc / radius}"
  hints:
    - "What does one radian mean?"
    - "An angle of one radian cuts off an arc as long as the radius."
    - "Find how many radii fit along the arc."
  wrong:
    - answer: "{frac(radius, arc)}"
      misconception: radian-ratio-inverted
      feedback: "Divide the arc by the radius."

- id: sector-area-from-perimeter
  skills: [use-radians]
  difficulty: 0.65
  draw:
    radius: { from: 4, to: 14, step: 2 }
    angle: [0.5, 1.5, 2.5, 3]
  let:
    arc: radius * angle
    perimeter: arc + 2 * radius
  question: "A sector has an angle of {angle} radians and a perimeter of {perimeter} cm. Find its area."
  key: "{radius * arc / 2} cm²"
  solution:
    - "The perimeter is two radii and an arc of rθ, so the radius is {perimeter} ÷ (2 + {angle}) = {radius}"
    - "The area is ½r²θ: {radius}² × {angle} ÷ 2 = {radius * arc / 2} cm²"
  hints:
    - "Write the perimeter in terms of the radius."
    - "In radians, the arc is rθ and the area is ½r²θ."
    - "Solve 2r + {angle}r = {perimeter}."
  wrong:
    - answer: "{radius * arc}"
      misconception: wrong-sector-fraction
      feedback: "A full turn is 2π radians, so the area is half of r²θ."

- id: find-reference-angle
  skills: [use-unit-circle]
  difficulty: 0.25
  draw:
    angle: { from: 100, to: 350, step: 5 }
  let:
    nearest: "angle < 270 ? 180 : 360"
    answer: abs(angle - nearest)
  require: ["mod(angle, 45) != 0"]
  question: "A radius of the unit circle is turned {angle}° anticlockwise from the positive x-axis. Find its reference angle: the acute angle between it and the x-axis."
  key: "{answer}°"
  solution:
    - "The nearest part of the x-axis is at {nearest}°."
    - "{max(angle, nearest)} − {min(angle, nearest)} = {answer}°"
  hints:
    - "Sketch the radius. Which quadrant is it in?"
    - "The x-axis lies at 0°, 180° and 360°."
    - "Find the difference from the nearest of those."
  wrong:
    - answer: "{90 - answer}"
      misconception: reference-angle-from-y-axis
      feedback: "That is the angle to the y-axis."

- id: exact-value-in-any-quadrant
  skills: [use-unit-circle, exact-trigonometric-values]
  difficulty: 0.5
  draw:
    name: [sin, cos]
    base: [30, 45, 60]
    quadrant: { from: 2, to: 6 }
  let:
    angle: "at([base, 180 - base, 180 + base, 360 - base, 360 + base, 540 - base], quadrant)"
    value: "name == \"sin\" ? sin(angle) : cos(angle)"
    size: "at([\"1/2\", \"√2/2\", \"√3/2\"], round(4 * value^2))"
    answer: "(value < 0 ? \"−\" : \"\") + size"
  question: "Use the unit circle to find the exact value of {name} {angle}°."
  key: "{answer}"
  solution:
    - "The reference angle is {base}°, and {name} {base}° is {size}."
    - "At {angle}° the {name == \"sin\" ? \"y\" : \"x\"}-coordinate is {value < 0 ? \"negative\" : \"positive\"}, so the value is {answer}"
  hints:
    - "Sketch the angle on the unit circle."
    - "Cosine is the x-coordinate, and sine is the y-coordinate."
    - "The reference angle gives the size, and the quadrant gives the sign."
  wrong:
    - answer: "{value < 0 ? \"\" : \"−\"}{size}"
      misconception: wrong-quadrant-sign
      feedback: "Check the sign of that coordinate in this quadrant."

- id: solve-sine-equation-in-range
  skills: [use-unit-circle]
  difficulty: 0.68
  draw:
    a: { from: 3, to: 9 }
    b: { from: 1, to: 8 }
  let:
    base: "asin(b / max(a, b))"
    answer: "fixed(360 - base, 1)"
  require: [b < a]
  question: "Solve {a} sin x + {b} = 0 for 270° < x < 360°. Give x in degrees, to 1 decimal place."
  key: "{answer}°"
  solution:
    - "The sine of x is −{frac(b, a)}, so the reference angle is about {fixed(base, 1)}°."
    - "In the fourth quadrant, take that from 360° to get {answer}°"
  hints:
    - "Make sin x the subject."
    - "The inverse sine of the positive value gives the reference angle."
    - "Measure that angle back from a full turn."
  wrong:
    - answer: "{fixed(270 + base, 1)}"
      misconception: reference-angle-from-y-axis
      feedback: "The reference angle is measured from the x-axis, at 360°."

- id: amplitude-from-extremes
  skills: [trigonometric-graphs]
  difficulty: 0.25
  draw:
    amplitude: { from: 2, to: 5 }
    middle: { from: -2, to: 4 }
  question: "A sine wave has a maximum value of {middle + amplitude} and a minimum value of {middle - amplitude}. Find its amplitude."
  key: "{amplitude}"
  solution:
    - "{middle + amplitude} − {bracket(middle - amplitude)} = {2 * amplitude}"
    - "{2 * amplitude} ÷ 2 = {amplitude}"
  hints:
    - "Where is the middle of the wave?"
    - "The amplitude is the distance from the midline to a peak."
    - "Halve the difference between the maximum and the minimum."
  wrong:
    - answer: "{2 * amplitude}"
      misconception: amplitude-as-full-height
      feedback: "That is the distance from a trough to a peak."
  diagram:
    - shape: axes
      size: "[0, 360, -8, 10, 90, 2]"
    - shape: curve
      formula: "amplitude * sin(x) + middle"

- id: period-of-sine-wave
  skills: [trigonometric-graphs]
  difficulty: 0.42
  draw:
    name: [sin, cos]
    a: { from: 2, to: 7 }
    b: [2, 3, 4, 5, 6, 8, 9, 10]
  question: "Find the period of y = {a} {name}({b}x), where x is in degrees."
  key: "{360 / b}°"
  solution:
    - "One wave is complete when {b}x reaches 360°."
    - "360 ÷ {b} = {360 / b}°"
  hints:
    - "The period is the length of one whole wave."
    - "The basic graph repeats after a full turn."
    - "Find x when {b}x is a full turn."
  wrong:
    - answer: "{360 * b}"
      misconception: period-multiplied-by-frequency
      feedback: "Multiplying x makes the wave repeat sooner."

- id: second-angle-from-graph-symmetry
  skills: [trigonometric-graphs]
  difficulty: 0.5
  draw:
    name: [sin, cos]
    angle: { from: 12, to: 78 }
  let:
    answer: "(name == \"sin\" ? 180 : 360) - angle"
  question: "Use the symmetry of the graph of y = {name} x to find the other angle between 0° and 360° that has the same {name == \"sin\" ? \"sine\" : \"cosine\"} as {angle}°."
  key: "{answer}°"
  solution:
    - "The graph is symmetrical about the vertical line at {name == \"sin\" ? 90 : 180}°."
    - "{answer + angle} − {angle} = {answer}°"
  hints:
    - "Draw a horizontal line through the graph at the given angle."
    - "The graph is symmetrical about each peak and trough."
    - "Reflect the angle in the next peak or trough."
  wrong:
    - answer: "{180 + angle}"
      misconception: wrong-quadrant-sign
      feedback: "At that angle the graph is below the x-axis."
  diagram:
    - shape: axes
      size: "[0, 360, -1.5, 1.5, 90, 0.5]"
    - shape: curve
      formula: "name == \"sin\" ? sin(x) : cos(x)"

- id: model-height-on-wheel
  skills: [trigonometric-graphs]
  difficulty: 0.68
  draw:
    radius: { from: 8, to: 30, step: 2 }
    low: { from: 1, to: 4 }
    minutes: [4, 5, 6, 8, 10, 12]
  let:
    rate: 360 / minutes
    model: "\"h = \" + (radius + low) + \" − \" + radius + \" cos(\" + rate + \"t)\""
  question: "A seat on a big wheel goes from {low} m to {low + 2 * radius} m above the ground, and one turn takes {minutes} minutes. It starts at the bottom. Which formula gives its height h metres after t minutes, with angles in degrees?"
  key: "{model}"
  choices: ["{model}", "h = {radius + low} − {2 * radius} cos({rate}t)", "h = {radius + low} − {radius} cos({minutes}t)", "h = {radius + low} + {radius} cos({rate}t)"]
  solution:
    - "The midline is at {radius + low} m and the amplitude is {radius} m."
    - "The wheel turns 360 ÷ {minutes} = {rate} degrees a minute."
    - "It starts at the minimum, so {model}"
  hints:
    - "Find the midline and the amplitude."
    - "The angle must reach 360° after one turn."
    - "Test each formula at the start and after half a turn."
  wrong:
    - answer: "h = {radius + low} − {2 * radius} cos({rate}t)"
      misconception: amplitude-as-full-height
      feedback: "The amplitude is the radius of the wheel, not its diameter."
    - answer: "h = {radius + low} − {radius} cos({minutes}t)"
      misconception: period-multiplied-by-frequency
      feedback: "Divide 360 by the period to get the multiplier of t."

- id: complementary-sine-and-cosine
  skills: [use-trigonometric-identities]
  difficulty: 0.22
  draw:
    angle: { from: 11, to: 79 }
  question: "The angle x is acute, and cos x = sin {angle}°. Find x in degrees."
  key: "{90 - angle}°"
  solution:
    - "The sine of an angle is the cosine of its complement."
    - "90 − {angle} = {90 - angle}°"
  hints:
    - "Sketch a right-angled triangle with this angle."
    - "The side opposite one acute angle is adjacent to the other."
    - "Find the other acute angle of the triangle."
  wrong:
    - answer: "{180 - angle}"
      misconception: cofunction-angles-not-complementary
      feedback: "The two acute angles of a right-angled triangle add up to 90°."

- id: cosine-from-sine-and-quadrant
  skills: [use-trigonometric-identities]
  difficulty: 0.52
  draw:
    m: { from: 2, to: 7 }
    n: { from: 1, to: 6 }
    isObtuse: [0, 1]
  let:
    a: m^2 - n^2
    b: 2 * m * n
    c: m^2 + n^2
    side: 1 - 2 * isObtuse
  require: [n < m, "gcd(m, n) == 1"]
  question: "The angle θ is {isObtuse == 1 ? \"obtuse\" : \"acute\"}, and sin θ = {frac(a, c)}. Find cos θ as a fraction."
  key: "{frac(side * b, c)}"
  solution:
    - "The square of the cosine is 1 − ({frac(a, c)})² = {frac(b^2, c^2)}"
    - "The cosine of an {isObtuse == 1 ? \"obtuse angle is negative\" : \"acute angle is positive\"}, so it is {frac(side * b, c)}"
  hints:
    - "Which identity links sine and cosine?"
    - "sin²θ + cos²θ = 1."
    - "Take the square root, and use the size of the angle to choose the sign."
  wrong:
    - answer: "{frac(c - a, c)}"
      misconception: identity-without-squares
      feedback: "It is the squares that add up to 1."
    - answer: "{frac(-side * b, c)}"
      misconception: wrong-quadrant-sign
      feedback: "Cosine is positive for acute angles and negative for obtuse ones."

- id: expression-from-pythagorean-identity
  skills: [use-trigonometric-identities]
  difficulty: 0.68
  draw:
    a: { from: 2, to: 9 }
    b: { from: 3, to: 12 }
    bottom: { from: 3, to: 6 }
  let:
    answer: "frac(b * bottom^2 + a - b, bottom^2)"
  require: ["a != b"]
  question: "Given that sin θ = 1/{bottom}, find the exact value of {a} sin²θ + {b} cos²θ."
  key: "{answer}"
  solution:
    - "The square of the sine is 1/{bottom^2}, so the square of the cosine is {frac(bottom^2 - 1, bottom^2)}."
    - "{a} × 1/{bottom^2} + {b} × {frac(bottom^2 - 1, bottom^2)} = {answer}"
  hints:
    - "You do not need to find the angle."
    - "The squares of the sine and cosine add up to one."
    - "Find both squares as fractions, and substitute."
  wrong:
    - answer: "{frac(a + b * (bottom - 1)^2, bottom^2)}"
      misconception: identity-without-squares
      feedback: "Subtract the square of the sine from 1, not the sine itself."

- id: degrees-to-radians
  skills: [use-radians]
  difficulty: 0.3
  draw:
    angle: { from: 15, to: 345, step: 15 }
  let:
    divisor: "gcd(angle, 180)"
    top: angle / divisor
    bottom: 180 / divisor
    answer: "(top == 1 ? \"\" : top) + \"π/\" + bottom"
  require: ["angle != 180"]
  question: "Convert {angle}° to radians. Give your answer in terms of π."
  key: "{answer}"
  solution:
    - "Half a turn is π radians, and {angle}/180 = {top}/{bottom}"
    - "So the angle in radians is {answer}"
  hints:
    - "What fraction of half a turn is the angle?"
    - "Half a turn is 180°."
    - "Divide by 180, simplify, and multiply by π."
  wrong:
    - answer: "{angle}π/360"
      misconception: full-turn-as-pi
      feedback: "A full turn is twice as many radians as half a turn, so divide by 180."
