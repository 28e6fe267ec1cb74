- id: area-of-rectangle
  concepts: [area-calculation]
  skills: [find-area]
  difficulty: 0.08
  draw:
    length: { from: 5, to: 20 }
    width: { from: 3, to: 12 }
    item: [{ name: postcard, unit: cm }, { name: lawn, unit: m }, { name: label, unit: cm }, { name: dance floor, unit: m }]
  require: [length > width, length < 4 * width]
  question: "A rectangular {item.name} measures {length} {item.unit} by {width} {item.unit}. Find its area."
  key: "{length * width} {item.unit}²"
  solution:
    - "There are {width} rows of {length} unit squares."
    - "Area: {length} × {width} = {length * width} {item.unit}²"
  hints:
    - "Picture the {item.name} covered in unit squares."
    - "Area counts those squares: the number in a row times the number of rows."
    - "Multiply the length by the width."
  wrong:
    - answer: "{2 * (length + width)}"
      misconception: perimeter-for-area
      feedback: "That is the distance round the edge. Area measures the surface inside."
  diagram:
    - shape: polygon
      points: [[0, 0], [length, 0], [length, width], [0, width]]
      labels: ["{length} {item.unit}", "{width} {item.unit}"]
      shaded: true

- id: area-of-triangle
  concepts: [area-calculation]
  skills: [find-area]
  difficulty: 0.18
  draw:
    base: { from: 8, to: 30 }
    height: { from: 5, to: 18 }
    thing: [flag, tile, piece of card, pane of glass]
  require: [base > 1.3 * height, base < 2.2 * height]
  question: "A triangular {thing} has a base of {base} cm and a perpendicular height of {height} cm. Find its area."
  key: "{base * height / 2} cm²"
  solution:
    - "The rectangle around it: {base} × {height} = {base * height}"
    - "The triangle is half of that: {base * height} ÷ 2 = {base * height / 2} cm²"
  hints:
    - "Draw a rectangle that just fits round the triangle."
    - "A triangle covers half of the rectangle with the same base and height."
    - "Multiply {base} by {height}, then halve."
  wrong:
    - answer: "{base * height}"
      misconception: area-not-halved
      feedback: "Base times height gives the whole rectangle, and the triangle fills only part of it."
  diagram:
    - shape: polygon
      points: [[0, 0], [base, 0], [base / 4, height]]
      labels: ["{base} cm"]
      shaded: true
    - shape: line
      points: [[base / 4, height], [base / 4, 0], [base, 0]]
      angles: ["", right]
      dashed: true
    - shape: line
      points: [[base / 4, height * 0.35], [base / 4, height * 0.36]]
      labels: ["{height} cm"]
      dashed: true

- id: trapezium-height-from-area
  concepts: [area-calculation]
  skills: [find-length-from-area]
  difficulty: 0.42
  draw:
    top: { from: 5, to: 16 }
    bottom: { from: 10, to: 28 }
    height: { from: 4, to: 14 }
    place: [field, deck, roof panel, car park]
  let:
    middle: (top + bottom) / 2
  require: [bottom > top + 3]
  question: "A {place} is a trapezium with an area of {middle * height} m². Its parallel sides are {top} m and {bottom} m long. How far apart are they?"
  key: "{height} m"
  solution:
    - "The mean of the parallel sides: ({top} + {bottom}) ÷ 2 = {middle}"
    - "The area is that times the height, so divide: {middle * height} ÷ {middle} = {height} m"
  hints:
    - "Write down the area formula, and fill in what you know."
    - "A trapezium's area is the mean of its parallel sides times the distance between them."
    - "Add the parallel sides and halve. What must that be multiplied by?"
  wrong:
    - answer: "{height / 2}"
      misconception: area-not-halved
      feedback: "The formula uses half the sum of the parallel sides, not the whole sum."
  diagram:
    - shape: polygon
      points: [[0, 0], [bottom, 0], [middle, height], [middle - top, height]]
      labels: ["{bottom} m", "", "{top} m"]
      shaded: true
    - shape: line
      points: [[middle - top, 0], [middle - top, height]]
      labels: [h]
      dashed: true

- id: path-around-lawn
  concepts: [area-calculation]
  skills: [compound-area]
  difficulty: 0.4
  draw:
    length: { from: 8, to: 30 }
    width: { from: 5, to: 20 }
    path: [1, 1.5, 2, 3]
    place: [lawn, pond, flower bed]
  let:
    outerLength: length + 2 * path
    outerWidth: width + 2 * path
    outer: outerLength * outerWidth
    inner: length * width
  require: [length > width, length < 3 * width, path < width / 3]
  question: "A rectangular {place} is {length} m by {width} m. A path {path} m wide runs all round the outside. Find the area of the path."
  key: "{outer - inner} m²"
  solution:
    - "The path adds to both ends of each side, so the outer rectangle is {outerLength} m by {outerWidth} m."
    - "Outer area: {outerLength} × {outerWidth} = {outer}"
    - "Inner area: {length} × {width} = {inner}"
    - "Path: {outer} − {inner} = {outer - inner} m²"
  hints:
    - "Sketch it. How many rectangles can you see?"
    - "A border's area is the outer area minus the inner area."
    - "The outer rectangle is {outerLength} m long. Find its width in the same way."
  wrong:
    - answer: "{(length + path) * (width + path) - inner}"
      misconception: border-on-one-side
      feedback: "The path runs along both ends of each side, so its width is added twice."
    - answer: "{outer}"
      type: incomplete
      feedback: "That is the path and the {place} together."
  diagram:
    - shape: polygon
      points: [[-path, -path], [length + path, -path], [length + path, width + path], [-path, width + path]]
      labels: ["path {path} m wide"]
      shaded: true
    - shape: polygon
      points: [[0, 0], [length, 0], [length, width], [0, width]]
    - shape: text
      points: [[length / 2, width / 2]]
      labels: ["{length} m × {width} m"]

- id: area-of-ring
  concepts: [area-calculation]
  skills: [find-circle-area, compound-area]
  difficulty: 0.55
  draw:
    radius: { from: 3, to: 15 }
    border: { from: 1, to: 5 }
    place: [pond, fountain, flower bed, bandstand]
  let:
    outer: radius + border
    ring: outer^2 - radius^2
  require: [radius > border + 1]
  question: "A circular {place} has a diameter of {2 * radius} m. It is surrounded by paving {border} m wide. Find the area of the paving in terms of π."
  key: "{ring}π m²"
  solution:
    - "Inner radius: {2 * radius} ÷ 2 = {radius}"
    - "Outer radius: {radius} + {border} = {outer}"
    - "Subtract the squares: {outer}² − {radius}² = {ring}"
    - "So the paving covers {ring}π m²"
  hints:
    - "The paving lies between a small circle and a large circle."
    - "A circle's area is π × radius². Find each area, then subtract."
    - "Halve the diameter for the inner radius, and add the paving for the outer radius."
  wrong:
    - answer: "{4 * ring}π"
      misconception: squares-wrong-length
      feedback: "The area formula squares the radius, not the diameter."
    - answer: "{outer^2}π"
      type: incomplete
      feedback: "That includes the {place} in the middle."
  diagram:
    - { shape: circle, size: outer, shaded: true }
    - { shape: circle, size: radius }
    - { shape: line, points: [[-radius, 0], [radius, 0]], labels: ["{2 * radius} m"], dashed: true }
    - { shape: line, points: [[radius, 0], [outer, 0]], corners: ["", "{border} m"] }

- id: area-after-percentage-changes
  concepts: [area-calculation]
  skills: [scale-area, successive-percentage-changes]
  topics: [theme:percentages]
  difficulty: 0.62
  draw:
    up: { from: 20, to: 80, step: 5 }
    down: { from: 5, to: 30, step: 5 }
    thing: [poster, banner, patio, screen]
  let:
    longer: 1 + up / 100
    narrower: 1 - down / 100
    rise: (longer * narrower - 1) * 100
  require: [rise > 0]
  question: "A rectangular {thing} is redesigned to be {up}% longer and {down}% narrower. By what percentage does its area increase?"
  key: "{rise}%"
  solution:
    - "The length is multiplied by {longer} and the width by {narrower}."
    - "The area is multiplied by both: {longer} × {narrower} = {longer * narrower}"
    - "That is an increase of {rise}%"
  hints:
    - "Try it with a length and a width of your own choosing."
    - "Area is length × width, so it is multiplied by both scale factors."
    - "Write each change as a multiplier, and multiply them."
  wrong:
    - answer: "{up - down}%"
      misconception: area-scaled-as-length
      feedback: "The sides are multiplied to make the area, so their changes do not simply add."

- id: tiles-for-floor
  concepts: [area-calculation, unit-conversion]
  skills: [find-area, convert-area-volume-units]
  difficulty: 0.45
  draw:
    tile: [20, 25, 30, 40, 50, 60]
    along: { from: 6, to: 24 }
    across: { from: 5, to: 16 }
    room: [kitchen, hall, classroom, studio]
  let:
    length: along * tile / 100
    width: across * tile / 100
  require: [along > across, width >= 2]
  question: "A {room} floor is a rectangle {length} m by {width} m. How many square tiles of side {tile} cm cover it exactly?"
  key: "{along * across}"
  solution:
    - "The floor is {along * tile} cm by {across * tile} cm."
    - "Tiles along it: {along * tile} ÷ {tile} = {along}"
    - "Tiles across it: {across * tile} ÷ {tile} = {across}"
    - "In all: {along} × {across} = {along * across}"
  hints:
    - "The floor and the tiles are measured in different units."
    - "Covering a floor is about area: tiles in a row times the number of rows."
    - "Change the floor's sides to centimetres, and see how many tiles fit along each."
  wrong:
    - answer: "{length * width * 100 / tile}"
      misconception: area-scaled-as-length
      feedback: "You divided an area by a tile's side. A tile covers its side times its side."
    - answer: "{2 * (along + across)}"
      misconception: perimeter-for-area
      feedback: "That counts along the edges. The tiles cover the whole floor."

- id: square-from-same-wire
  concepts: [area-calculation, perimeter-calculation]
  skills: [find-length-from-area, find-side-from-perimeter]
  difficulty: 0.45
  draw:
    side: { from: 6, to: 30 }
    change: { from: 2, to: 12 }
    thing: [wire, string, ribbon]
  let:
    length: side + change
    width: side - change
  require: [width > 2]
  question: "A loop of {thing} forms a square with an area of {side^2} cm². It is reshaped into a rectangle {length} cm long. What is the rectangle's area?"
  key: "{length * width} cm²"
  solution:
    - "The square's side: √{side^2} = {side}"
    - "The loop's length: 4 × {side} = {4 * side}"
    - "The rectangle's width: {4 * side} ÷ 2 − {length} = {width}"
    - "Its area: {length} × {width} = {length * width} cm²"
  hints:
    - "What stays the same when the loop is reshaped?"
    - "The shapes share a perimeter, but need not share an area."
    - "Find the square's side from its area, and then the length of the loop."
  wrong:
    - answer: "{side^2}"
      misconception: area-for-perimeter
      missing: perimeter-calculation
      feedback: "Reshaping keeps the distance round the loop, not the space inside it."
    - answer: "{length * (4 * side - length)}"
      misconception: omits-sides
      missing: perimeter-calculation
      feedback: "The loop has to make both lengths and both widths."
