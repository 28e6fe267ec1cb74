- id: opposite-side-from-hypotenuse
  skills: [find-side-by-trigonometry]
  difficulty: 0.25
  draw:
    angle: { from: 28, to: 58 }
    length: { from: 6, to: 20 }
  let:
    answer: "fixed(length * sin(angle), 1)"
  question: "A right-angled triangle has a hypotenuse of {length} cm and an angle of {angle}°. Find the side opposite that angle, to 1 decimal place."
  key: "{answer} cm"
  solution:
    - "Opposite and hypotenuse are linked by the sine."
    - "{length} × sin {angle}° ≈ {answer} cm"
  hints:
    - "Label the sides from the given angle."
    - "Sine is opposite ÷ hypotenuse."
    - "Multiply the hypotenuse by the sine of the angle."
  wrong:
    - answer: "{fixed(length * cos(angle), 1)}"
      misconception: wrong-trigonometric-ratio
      feedback: "Cosine gives the adjacent side."
    - answer: "{fixed(length / sin(angle), 1)}"
      misconception: trigonometric-ratio-rearranged-wrongly
      feedback: "The side must be shorter than the hypotenuse, so multiply."
  diagram:
    - shape: polygon
      points: "[[0, 0], [cos(angle), 0], [cos(angle), sin(angle)]]"
      labels: ["", x, "{length} cm"]
      angles: ["{angle}°", right]

- id: cable-length-from-angle
  skills: [find-side-by-trigonometry]
  difficulty: 0.48
  draw:
    angle: { from: 35, to: 70 }
    distance: { from: 4, to: 18 }
  let:
    answer: "fixed(distance / cos(angle), 1)"
  question: "A straight cable runs from the top of a vertical mast to a point on level ground {distance} m from its foot. The cable makes an angle of {angle}° with the ground. Find the length of the cable, to 1 decimal place."
  key: "{answer} m"
  solution:
    - "The cable is the hypotenuse, and the ground is adjacent to the angle."
    - "{distance} ÷ cos {angle}° ≈ {answer} m"
  hints:
    - "Sketch the triangle. Which side is the cable?"
    - "Cosine is adjacent ÷ hypotenuse."
    - "The unknown is the denominator, so divide by the cosine."
  wrong:
    - answer: "{fixed(distance * cos(angle), 1)}"
      misconception: trigonometric-ratio-rearranged-wrongly
      feedback: "The hypotenuse must be the longest side, so divide."
    - answer: "{fixed(distance / sin(angle), 1)}"
      misconception: wrong-trigonometric-ratio
      feedback: "The ground is adjacent to the angle, not opposite it."

- id: flagpole-from-two-elevations
  skills: [find-side-by-trigonometry]
  difficulty: 0.68
  draw:
    low: { from: 25, to: 45 }
    extra: { from: 4, to: 10 }
    distance: { from: 20, to: 50, step: 5 }
  let:
    high: low + extra
    answer: "fixed(distance * (tan(high) - tan(low)), 1)"
  question: "A vertical flagpole stands on top of a wall. From a point on level ground {distance} m from the foot of the wall, the angles of elevation of the bottom and top of the flagpole are {low}° and {high}°. Find the length of the flagpole, to 1 decimal place."
  key: "{answer} m"
  solution:
    - "Two right-angled triangles share the side along the ground, so subtract their heights."
    - "{distance} × tan {high}° − {distance} × tan {low}° ≈ {answer} m"
  hints:
    - "Sketch two right-angled triangles with the same base."
    - "Tangent is opposite ÷ adjacent."
    - "Find both heights above the ground, and subtract."
  wrong:
    - answer: "{fixed(distance * tan(extra), 1)}"
      misconception: not-right-angled
      feedback: "The thin triangle between the two lines of sight has no right angle."

- id: angle-from-opposite-and-adjacent
  skills: [find-angle-by-trigonometry]
  difficulty: 0.28
  draw:
    opposite: { from: 4, to: 14 }
    adjacent: { from: 5, to: 15 }
  let:
    angle: "fixed(atan(opposite / adjacent), 1)"
  require: [opposite < 1.6 * adjacent, adjacent < 1.8 * opposite]
  question: "In a right-angled triangle, the side opposite angle x is {opposite} cm and the side adjacent to it is {adjacent} cm. Find x in degrees, to 1 decimal place."
  key: "{angle}°"
  solution:
    - "The tangent of x is {opposite}/{adjacent}."
    - "The inverse tangent gives {angle}°"
  hints:
    - "Which ratio uses these two sides?"
    - "Tangent is opposite ÷ adjacent."
    - "Use tan⁻¹ on the ratio."
  wrong:
    - answer: "{fixed(atan(adjacent / opposite), 1)}"
      misconception: tangent-sides-swapped
      feedback: "The opposite side goes on top."
  diagram:
    - shape: polygon
      points: "[[0, 0], [adjacent, 0], [adjacent, opposite]]"
      labels: ["{adjacent} cm", "{opposite} cm"]
      angles: [x, right]

- id: angle-of-ladder-with-ground
  skills: [find-angle-by-trigonometry]
  difficulty: 0.45
  draw:
    length: { from: 4, to: 8, step: 0.5 }
    foot: { from: 1.1, to: 2.4, step: 0.1 }
  let:
    angle: "fixed(acos(foot / length), 1)"
  question: "A ladder {length} m long leans against a vertical wall. Its foot is on level ground, {foot} m from the wall. Find the angle between the ladder and the ground, in degrees to 1 decimal place."
  key: "{angle}°"
  solution:
    - "The ladder is the hypotenuse and the ground is adjacent, so the cosine is {foot}/{length}."
    - "The inverse cosine gives {angle}°"
  hints:
    - "Sketch it, and label the sides from the angle at the ground."
    - "Cosine is adjacent ÷ hypotenuse."
    - "Use cos⁻¹ on the ratio."
  wrong:
    - answer: "{fixed(asin(foot / length), 1)}"
      misconception: wrong-trigonometric-ratio
      feedback: "That is the angle between the ladder and the wall."

- id: apex-angle-of-isosceles
  skills: [find-angle-by-trigonometry]
  difficulty: 0.65
  draw:
    side: { from: 8, to: 16 }
    half: { from: 3, to: 7 }
  let:
    angle: "fixed(2 * asin(half / side), 1)"
  question: "An isosceles triangle has two sides of {side} cm and a base of {2 * half} cm. Find the angle between the two {side} cm sides, in degrees to 1 decimal place."
  key: "{angle}°"
  solution:
    - "The line of symmetry makes two right-angled triangles, each with a base of {half} cm."
    - "The sine of half the angle is {half}/{side}."
    - "Doubling the inverse sine gives {angle}°"
  hints:
    - "There is no right angle yet. Can you make one?"
    - "The line of symmetry halves the base and the top angle."
    - "Find half of the angle with sin⁻¹, then double it."
  wrong:
    - answer: "{fixed(atan(2 * half / side), 1)}"
      misconception: not-right-angled
      feedback: "The whole triangle is not right-angled, so split it first."
    - answer: "{fixed(asin(half / side), 1)}"
      type: incomplete
      feedback: "That is half of the angle."

- id: recall-exact-value
  skills: [exact-trigonometric-values]
  difficulty: 0.25
  draw:
    name: [sin, cos, tan]
    angle: [0, 30, 45, 60, 90]
  require: ["not (name == \"tan\" and angle == 90)"]
  question: "Find the exact value of {name} {angle}°"

- id: side-of-special-triangle
  skills: [exact-trigonometric-values]
  difficulty: 0.48
  draw:
    half: { from: 2, to: 24 }
  question: "A right-angled triangle has a hypotenuse of {2 * half} cm and an angle of 60°. Find the exact length of the side opposite the 60° angle."
  key: "{half}√3 cm"
  solution:
    - "sin 60° = √3/2"
    - "{2 * half} × √3/2 = {half}√3 cm"
  hints:
    - "Which ratio links the opposite side and the hypotenuse?"
    - "Half an equilateral triangle has sides in the ratio 1 : √3 : 2."
    - "Multiply the hypotenuse by the exact value of sin 60°."
  wrong:
    - answer: "{half}"
      misconception: swaps-exact-values
      feedback: "That side is opposite the 30° angle."

- id: combine-exact-values
  skills: [exact-trigonometric-values]
  difficulty: 0.62
  draw:
    a: { from: 2, to: 12, step: 2 }
    b: { from: 2, to: 9 }
  question: "Without a calculator, find the exact value of {a} sin 60° × tan 30° + {b} tan 45°."
  key: "{a / 2 + b}"
  solution:
    - "sin 60° is √3/2, tan 30° is 1/√3 and tan 45° is 1."
    - "{a} × √3/2 × 1/√3 = {a / 2}"
    - "{a / 2} + {b} = {a / 2 + b}"
  hints:
    - "Replace each ratio by its exact value."
    - "Use the triangles with sides 1, √3, 2 and 1, 1, √2."
    - "The square roots cancel in the product."
  wrong:
    - answer: "{3 * a / 2 + b}"
      misconception: swaps-exact-values
      feedback: "That uses the value of tan 60° for tan 30°."

- id: write-trigonometric-ratio
  skills: [find-side-by-trigonometry]
  difficulty: 0.18
  draw:
    sides: [[3, 4, 5], [4, 3, 5], [5, 12, 13], [12, 5, 13], [8, 15, 17], [15, 8, 17], [20, 21, 29]]
    scale: { from: 1, to: 2 }
    kind: { from: 1, to: 3 }
  let:
    a: "sides[1] * scale"
    b: "sides[2] * scale"
    c: "sides[3] * scale"
    ratios: "[frac(a, c), frac(b, c), frac(a, b)]"
    name: "at([\"sin\", \"cos\", \"tan\"], kind)"
  question: "Triangle ABC has a right angle at B. AB is {b} cm, BC is {a} cm and AC is {c} cm. Write {name} A as a fraction."
  key: "{ratios[kind]}"
  solution:
    - "From angle A, BC is opposite, AB is adjacent and AC is the hypotenuse."
    - "{at([\"Opposite ÷ hypotenuse\", \"Adjacent ÷ hypotenuse\", \"Opposite ÷ adjacent\"], kind)} gives {ratios[kind]}"
  hints:
    - "Label the sides from angle A."
    - "The hypotenuse is opposite the right angle."
    - "Use SOH CAH TOA to choose the two sides."
  wrong:
    - answer: "{ratios[kind == 1 ? 2 : 1]}"
      misconception: wrong-trigonometric-ratio
      feedback: "That is a different ratio for angle A."
  diagram:
    - shape: polygon
      points: "[[0, 0], [b, 0], [b, a]]"
      labels: ["{b} cm", "{a} cm", "{c} cm"]
      corners: [A, B, C]
      angles: ["", right]
