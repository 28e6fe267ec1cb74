- id: perimeter-of-regular-polygon
  skills: [find-perimeter]
  difficulty: 0.2
  draw:
    side: { from: 2.5, to: 12.5 }
    shape:
      - { name: pentagon, sides: 5 }
      - { name: hexagon, sides: 6 }
      - { name: octagon, sides: 8 }
      - { name: decagon, sides: 10 }
  question: "Each side of a regular {shape.name} is {side} cm long. Find its perimeter."
  key: "{side * shape.sides} cm"
  solution:
    - "The shape has {shape.sides} equal sides."
    - "{shape.sides} × {side} = {side * shape.sides} cm"
  hints:
    - "How many sides does the shape have?"
    - "All the sides of a regular polygon are equal."
    - "Multiply one side by the number of sides."
  wrong:
    - answer: "{side * (shape.sides - 1)}"
      misconception: omits-sides
      feedback: "Count the sides again: one is missing."

- id: perimeter-of-square-and-triangle
  skills: [compound-perimeter]
  difficulty: 0.18
  draw:
    side: { from: 3, to: 25 }
  question: "An equilateral triangle is joined to the outside of a square along one whole side. Every side of both shapes is {side} cm. Find the perimeter of the new shape."
  key: "{5 * side} cm"
  solution:
    - "The outside has 3 sides of the square and 2 of the triangle."
    - "5 × {side} = {5 * side} cm"
  hints:
    - "Trace round the outside."
    - "The shared side is not part of the perimeter."
    - "Count the outer sides, and multiply."
  wrong:
    - answer: "{7 * side}"
      misconception: counts-inner-edges
      feedback: "The joined sides are inside the new shape."
  diagram:
    - shape: polygon
      points: "[[0, 0], [1, 0], [1, 1], [0.5, 1.866], [0, 1]]"
      labels: ["{side} cm"]
      shaded: true
    - shape: line
      points: "[[0, 1], [1, 1]]"
      dashed: true
    - shape: equal-marks
      points: "[[1, 0], [1, 1], [1, 1], [0.5, 1.866], [0.5, 1.866], [0, 1], [0, 1], [0, 0], [0, 0], [1, 0]]"

- id: equal-side-from-perimeter
  skills: [find-side-from-perimeter]
  difficulty: 0.35
  draw:
    side: { from: 7, to: 20 }
    base: { from: 4, to: 12 }
  require: [base < side]
  question: "An isosceles triangle has a perimeter of {2 * side + base} cm. Its base is {base} cm, and the other two sides are equal. Find the length of one of the equal sides."
  key: "{side} cm"
  solution:
    - "{2 * side + base} − {base} = {2 * side}"
    - "{2 * side} ÷ 2 = {side} cm"
  hints:
    - "The perimeter is all three sides together."
    - "Two of the sides are equal."
    - "Take away the base, and share what is left."
  wrong:
    - answer: "{2 * side}"
      misconception: perimeter-shared-wrongly
      feedback: "That is both equal sides together."

- id: circumference-from-radius
  skills: [find-circumference]
  difficulty: 0.18
  draw:
    radius: { from: 3, to: 30 }
  question: "Find the circumference of a circle with radius {radius} cm. Give your answer to 1 decimal place."

- id: length-of-arc
  skills: [find-circumference]
  difficulty: 0.42
  draw:
    radius: { from: 4, to: 15 }
    angle: { from: 40, to: 160, step: 10 }
  question: "Find the arc length of a sector with radius {radius} cm and angle {angle}°. Give your answer to 1 decimal place."
  diagram:
    - shape: sector
      size: "[radius, angle]"
      labels: ["{radius} cm"]
      angles: ["{angle}°"]

- id: circle-area-from-radius
  skills: [find-circle-area]
  difficulty: 0.18
  draw:
    radius: { from: 3, to: 25 }
  question: "Find the area of a circle with radius {radius} cm. Give your answer to 1 decimal place."
  diagram:
    - shape: circle
      size: "radius"
      labels: ["{radius} cm"]

- id: area-of-sector
  skills: [find-circle-area]
  difficulty: 0.42
  draw:
    radius: { from: 4, to: 15 }
    angle: { from: 40, to: 160, step: 10 }
  question: "Find the area of a sector with radius {radius} cm and angle {angle}°. Give your answer to 1 decimal place."
  diagram:
    - shape: sector
      size: "[radius, angle]"
      labels: ["{radius} cm"]
      angles: ["{angle}°"]
      shaded: true

- id: circle-rearranged-as-rectangle
  skills: [find-circle-area]
  difficulty: 0.5
  draw:
    radius: { from: 3, to: 24 }
  question: "A circle of radius {radius} cm is cut into many thin sectors. They are laid side by side, pointing up and down in turn, to make a shape close to a rectangle of height {radius} cm. What length does the rectangle approach? Give your answer in terms of π."
  key: "{radius}π cm"
  solution:
    - "The arcs make the whole circumference, {2 * radius}π cm."
    - "Half of them lie along the top and half along the bottom, so the length is {radius}π cm"
  hints:
    - "Where do the curved edges go?"
    - "Together the arcs make the circumference."
    - "They are shared between the top and the bottom."
  wrong:
    - answer: "{2 * radius}π"
      misconception: whole-circle-for-part
      feedback: "Only half of the arcs lie along one side."

- id: sector-angle-from-area
  skills: [find-circle-area]
  difficulty: 0.66
  draw:
    radius: [3, 4, 6, 9, 10, 12, 15]
    angle: { from: 20, to: 320, step: 10 }
  let:
    part: radius^2 * angle / 360
  require: [isWhole(part), part > 1]
  question: "A sector of a circle of radius {radius} cm has an area of {part}π cm². Find the angle of the sector in degrees."
  key: "{angle}°"
  solution:
    - "The whole circle has area {radius^2}π cm²."
    - "{part} ÷ {radius^2} × 360 = {angle}°"
  hints:
    - "Find the area of the whole circle."
    - "The angle is the same fraction of a full turn as the sector is of the circle."
    - "Divide the sector's area by the circle's, then multiply by 360."
  wrong:
    - answer: "{frac(part * 180, radius)}"
      misconception: circumference-for-circle-area
      feedback: "Compare the sector with the circle's area, not its circumference."

- id: area-of-trapezium
  skills: [find-area]
  difficulty: 0.35
  draw:
    top: { from: 3, to: 8 }
    base: { from: 9, to: 16 }
    height: { from: 4, to: 9 }
  question: "Find the area of a trapezium with parallel sides {top} cm and {base} cm and height {height} cm."
  diagram:
    - shape: polygon
      points: "[[0, 0], [base, 0], [top, height], [0, height]]"
      labels: ["{base} cm", "", "{top} cm", "{height} cm"]
      angles: [right]
    - shape: parallel-marks
      points: "[[0, 0], [base, 0], [0, height], [top, height]]"

- id: area-of-rectangle-with-corner-cut
  skills: [compound-area]
  difficulty: 0.22
  draw:
    length: { from: 9, to: 15 }
    width: { from: 7, to: 10 }
    cut: { from: 2, to: 5 }
  require: [length > width]
  question: "A square of side {cut} cm is cut from one corner of a rectangle {length} cm by {width} cm. Find the area of the shape that is left."
  key: "{length * width - cut^2} cm²"
  solution:
    - "Rectangle: {length} × {width} = {length * width}"
    - "Square: {cut} × {cut} = {cut^2}"
    - "{length * width} − {cut^2} = {length * width - cut^2} cm²"
  hints:
    - "Start with the whole rectangle."
    - "The area left is the whole minus the piece cut out."
    - "Find the area of the square, and subtract it."
  wrong:
    - answer: "{length * width}"
      misconception: overlapping-pieces-added
      feedback: "That still includes the corner that was cut out."
  diagram:
    - shape: polygon
      points: "[[0, 0], [length, 0], [length, width - cut], [length - cut, width - cut], [length - cut, width], [0, width]]"
      labels: ["{length} cm", "", "", "", "", "{width} cm"]
      shaded: true
    - shape: line
      points: "[[length, width - cut], [length, width], [length - cut, width]]"
      labels: ["{cut} cm"]
      dashed: true

- id: area-of-window-with-semicircle
  skills: [compound-area, find-circle-area]
  difficulty: 0.6
  draw:
    radius: { from: 20, to: 50, step: 5 }
    height: { from: 60, to: 140, step: 10 }
  let:
    box: 2 * radius * height
    area: round(box + pi * radius^2 / 2)
  question: "A window is a rectangle {2 * radius} cm wide and {height} cm tall, with a semicircle on top whose diameter is the full width. Find the area of the window, to the nearest whole number of square centimetres."
  key: "{area} cm²"
  solution:
    - "Rectangle: {2 * radius} × {height} = {box}"
    - "The semicircle has radius {radius} cm."
    - "{box} + π × {radius}² ÷ 2 ≈ {area} cm²"
  hints:
    - "Split the window into two shapes."
    - "A semicircle has half the area of a circle."
    - "The radius is half of the width."
  wrong:
    - answer: "{round(box + pi * radius^2)}"
      misconception: whole-circle-for-part
      feedback: "The top is only half of a circle."
    - answer: "{round(box + 2 * pi * radius^2)}"
      misconception: diameter-as-radius
      feedback: "The width is the diameter, so halve it first."

- id: side-of-square-from-area
  skills: [find-length-from-area]
  difficulty: 0.16
  draw:
    side: { from: 3, to: 25 }
  question: "A square has an area of {side^2} cm². Find the length of one side."
  key: "{side} cm"
  solution:
    - "The side times itself gives the area."
    - "√{side^2} = {side} cm"
  hints:
    - "How is the area of a square found?"
    - "It is the side times itself."
    - "Take the square root of the area."
  wrong:
    - answer: "{side^2 / 4}"
      misconception: area-halved-for-side
      feedback: "Dividing by 4 undoes a perimeter, not an area."

- id: area-after-enlargement
  skills: [scale-area]
  difficulty: 0.28
  draw:
    area: { from: 3, to: 20 }
    scale: { from: 2, to: 5 }
  question: "A shape has an area of {area} cm². It is enlarged by scale factor {scale}. Find the area of the enlarged shape."
  key: "{area * scale^2} cm²"
  solution:
    - "The area scale factor is {scale}² = {scale^2}"
    - "{area} × {scale^2} = {area * scale^2} cm²"
  hints:
    - "Try it with a 1 cm square."
    - "The shape grows in two directions."
    - "Multiply the area by the square of the scale factor."
  wrong:
    - answer: "{area * scale}"
      misconception: area-scaled-as-length
      feedback: "Both the length and the width are multiplied by {scale}."

- id: length-from-similar-areas
  skills: [scale-area]
  difficulty: 0.55
  draw:
    m: { from: 2, to: 4 }
    n: { from: 3, to: 5 }
    unit: { from: 2, to: 6 }
    k: { from: 2, to: 5 }
  require: [m < n, "gcd(m, n) == 1"]
  question: "Two similar shapes have areas of {unit * m^2} cm² and {unit * n^2} cm². The smaller shape is {k * m} cm wide. How wide is the larger shape?"
  key: "{k * n} cm"
  solution:
    - "The areas are in the ratio {m^2} : {n^2}, so the lengths are in the ratio {m} : {n}."
    - "{k * m} ÷ {m} × {n} = {k * n} cm"
  hints:
    - "Simplify the ratio of the areas."
    - "The area scale factor is the square of the length scale factor."
    - "Take square roots to get the ratio of the lengths."
  wrong:
    - answer: "{frac(k * n^2, m)}"
      misconception: area-scaled-as-length
      feedback: "That uses the area scale factor on a length."

- id: test-triangle-for-right-angle
  skills: [test-for-right-angle]
  difficulty: 0.22
  draw:
    sides: [[3, 4, 5], [4, 3, 5], [5, 12, 13], [12, 5, 13], [8, 15, 17], [15, 8, 17], [20, 21, 29]]
    scale: { from: 1, to: 3 }
    shift: [0, 0, 1, -1]
  let:
    a: "sides[1] * scale"
    b: "sides[2] * scale"
    c: "sides[3] * scale + shift"
    verdict: "shift == 0 ? \"Yes\" : \"No\""
  require: ["c > max(a, b)"]
  question: "A triangle has sides of {a} cm, {b} cm and {c} cm. Is it right-angled?"
  key: "{verdict}"
  choices: ["Yes", "No"]
  solution:
    - "{a}² + {b}² = {a^2 + b^2}"
    - "{c}² = {c^2}"
    - "These are {shift == 0 ? \"equal\" : \"different\"}, so the answer is: {verdict}"
  hints:
    - "Which side would be the hypotenuse?"
    - "Pythagoras' theorem holds only in right-angled triangles."
    - "Compare {a}² + {b}² with {c}²."
  wrong:
    - answer: "{shift == 0 ? \"No\" : \"Yes\"}"
      misconception: right-angle-test-misread
      feedback: "There is a right angle exactly when the two smaller squares add up to the largest."

- id: classify-triangle-by-squares
  skills: [test-for-right-angle]
  difficulty: 0.45
  draw:
    a: { from: 5, to: 12 }
    b: { from: 7, to: 15 }
    c: { from: 9, to: 19 }
  let:
    kind: "c^2 > a^2 + b^2 ? \"obtuse\" : c^2 < a^2 + b^2 ? \"acute\" : \"right\""
  require: [a < b, b < c, c < a + b]
  question: "A triangle has sides of {b} cm, {c} cm and {a} cm. What type of angle is its largest angle?"
  key: "{kind}"
  choices: ["acute", "right", "obtuse"]
  solution:
    - "{a}² + {b}² = {a^2 + b^2}"
    - "{c}² = {c^2}"
    - "So the angle opposite the longest side is {kind}"
  hints:
    - "The largest angle is opposite the longest side."
    - "Opening an angle makes the opposite side longer."
    - "Compare {c}² with {a}² + {b}²."
  wrong:
    - answer: "{kind == \"acute\" ? \"obtuse\" : \"acute\"}"
      misconception: right-angle-test-misread
      feedback: "The larger the longest side's square, the wider the angle."

- id: inner-square-in-pythagoras-proof
  skills: [test-for-right-angle]
  difficulty: 0.58
  draw:
    a: { from: 3, to: 9 }
    b: { from: 4, to: 12 }
  require: [a < b]
  question: "In a proof of Pythagoras' theorem, four right-angled triangles with shorter sides {a} cm and {b} cm fill the corners of a square of side {a + b} cm. Their hypotenuses enclose a smaller square. Find its area."
  key: "{a^2 + b^2} cm²"
  solution:
    - "Large square: {a + b}² = {(a + b)^2}"
    - "Four triangles: 4 × {a} × {b} ÷ 2 = {2 * a * b}"
    - "The rest equals {a}² + {b}², as the theorem says: {(a + b)^2} − {2 * a * b} = {a^2 + b^2} cm²"
  hints:
    - "Start with the area of the large square."
    - "The small square is what the triangles leave."
    - "Subtract the areas of the four triangles."
  wrong:
    - answer: "{(b - a)^2}"
      misconception: area-not-halved
      feedback: "Each triangle is half of a rectangle."
  diagram:
    - shape: polygon
      points: "[[0, 0], [a, 0], [a + b, 0], [a + b, a + b], [0, a + b]]"
      labels: ["{a}", "{b}"]
    - shape: polygon
      points: "[[a, 0], [a + b, a], [b, a + b], [0, b]]"
      shaded: true

- id: distance-from-origin
  skills: [distance-between-points]
  difficulty: 0.22
  draw:
    sides: [[3, 4, 5], [4, 3, 5], [5, 12, 13], [12, 5, 13], [8, 15, 17], [15, 8, 17], [20, 21, 29]]
    scale: { from: 1, to: 3 }
  question: "Find the distance between (0, 0) and ({sides[1] * scale}, {sides[2] * scale})."

- id: coordinate-from-distance
  skills: [distance-between-points]
  difficulty: 0.62
  draw:
    sides: [[3, 4, 5], [4, 3, 5], [5, 12, 13], [12, 5, 13], [8, 15, 17], [15, 8, 17], [20, 21, 29]]
    x: { from: -6, to: 6 }
    y: { from: -6, to: 6 }
  question: "A is the point ({x}, {y}) and B is the point ({x + sides[1]}, k), where k > {y}. The length of AB is {sides[3]}. Find k."
  key: "{y + sides[2]}"
  solution:
    - "The horizontal change is {x + sides[1]} − {bracket(x)} = {sides[1]}"
    - "The vertical change is √({sides[3]}² − {sides[1]}²) = {sides[2]}"
    - "{y} + {sides[2]} = {y + sides[2]}"
  hints:
    - "Sketch a right-angled triangle with AB as its hypotenuse."
    - "You know the hypotenuse and can find the horizontal side."
    - "Find the vertical side, and add it to the y-coordinate of A."
  wrong:
    - answer: "{y + sides[3] - sides[1]}"
      misconception: sides-not-squared
      feedback: "Subtract the squares of the lengths, not the lengths."

- id: perimeter-of-sector
  skills: [find-circumference]
  difficulty: 0.64
  draw:
    radius: { from: 4, to: 15 }
    angle: { from: 40, to: 160, step: 10 }
  let:
    arc: pi * radius * angle / 180
    answer: "fixed(arc + 2 * radius, 1)"
  question: "A sector has a radius of {radius} cm and an angle of {angle}°. Find its perimeter, to 1 decimal place."
  key: "{answer} cm"
  solution:
    - "Arc: {angle}/360 × 2 × π × {radius} ≈ {fixed(arc, 3)}"
    - "Adding the two radii gives {answer} cm"
  hints:
    - "Trace all the way round the sector."
    - "The boundary is an arc and two radii."
    - "The arc is {angle}/360 of the circumference."
  wrong:
    - answer: "{fixed(arc, 1)}"
      misconception: omits-straight-edge
      feedback: "That is only the curved edge."
  diagram:
    - shape: sector
      size: "[radius, angle]"
      labels: ["{radius} cm"]
      angles: ["{angle}°"]

- id: true-area-from-scale-drawing
  skills: [scale-area]
  difficulty: 0.45
  draw:
    area: { from: 6, to: 30 }
    scale: [2, 3, 4, 5, 10]
  question: "On a scale drawing, 1 cm stands for {scale} m. A garden covers {area} cm² of the drawing. Find its true area in square metres."
  key: "{area * scale^2} m²"
  solution:
    - "Each square centimetre stands for {scale} × {scale} = {scale^2} square metres."
    - "{area} × {scale^2} = {area * scale^2} m²"
  hints:
    - "What does one square centimetre of the drawing stand for?"
    - "Both sides of that square are scaled."
    - "Multiply the area by the square of {scale}."
  wrong:
    - answer: "{area * scale}"
      misconception: area-scaled-as-length
      feedback: "The scale applies to the length and to the width."
