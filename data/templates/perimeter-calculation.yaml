- id: perimeter-of-rectangle
  concepts: [perimeter-calculation]
  skills: [find-perimeter]
  difficulty: 0.1
  draw:
    length: { from: 6, to: 40 }
    width: { from: 3, to: 25 }
    item: [{ name: photo, unit: cm }, { name: playground, unit: m }, { name: tray, unit: cm }, { name: garden, unit: m }]
  require: [length > width, length < 4 * width]
  question: "A rectangular {item.name} is {length} {item.unit} long and {width} {item.unit} wide. Find its perimeter."
  key: "{2 * (length + width)} {item.unit}"
  solution:
    - "One length and one width: {length} + {width} = {length + width}"
    - "There are two of each: 2 × {length + width} = {2 * (length + width)} {item.unit}"
  hints:
    - "Imagine tracing all the way round the edge. Which sides do you pass?"
    - "Perimeter is the total length of all the sides."
    - "Add the length and the width, then allow for the opposite sides."
  wrong:
    - answer: "{length * width}"
      misconception: area-for-perimeter
      feedback: "Multiplying the sides gives the space inside. The perimeter is the distance round the edge."
    - answer: "{length + width}"
      misconception: omits-sides
      feedback: "That takes you only halfway round the {item.name}."
  diagram:
    - shape: polygon
      points: [[0, 0], [length, 0], [length, width], [0, width]]
      labels: ["{length} {item.unit}", "{width} {item.unit}"]
      shaded: true

- id: missing-side-from-perimeter
  concepts: [perimeter-calculation]
  skills: [find-side-from-perimeter]
  difficulty: 0.2
  draw:
    side: { from: 7, to: 35 }
    base: { from: 5, to: 30 }
    thing: [pennant, tile, badge, sign]
  let:
    perimeter: 2 * side + base
  require: [base < 1.5 * side, base > side / 2, base != side]
  question: "A {thing} is an isosceles triangle with a perimeter of {perimeter} cm. Its two equal sides are each {side} cm. How long is the third side?"
  key: "{base} cm"
  solution:
    - "The equal sides: 2 × {side} = {2 * side}"
    - "The third side: {perimeter} − {2 * side} = {base} cm"
  hints:
    - "Sketch the triangle and write on it every length that you know."
    - "The perimeter is the total of all the sides."
    - "Add the equal sides, and see how much of the perimeter is left."
  wrong:
    - answer: "{perimeter - side}"
      misconception: omits-sides
      feedback: "There are two sides of {side} cm, and both are part of the perimeter."

- id: perimeter-of-l-shape
  concepts: [perimeter-calculation]
  skills: [compound-perimeter]
  difficulty: 0.35
  draw:
    length: { from: 9, to: 22 }
    width: { from: 7, to: 16 }
    across: { from: 3, to: 9 }
    down: { from: 3, to: 7 }
    place: [patio, hall floor, stage, vegetable plot]
  let:
    perimeter: 2 * (length + width)
  require: [length > width, across < 0.6 * length, down < 0.6 * width, across > length / 4, down > width / 4]
  question: "An L-shaped {place} is a rectangle {length} m long and {width} m wide, with a smaller rectangle {across} m long and {down} m wide missing from one corner. Find its perimeter."
  key: "{perimeter} m"
  solution:
    - "The shortened length: {length} − {across} = {length - across}"
    - "The shortened width: {width} − {down} = {width - down}"
    - "All six sides: {length} + {width - down} + {across} + {down} + {length - across} + {width} = {perimeter} m"
  hints:
    - "How many sides does an L shape have?"
    - "The perimeter includes the edges of the missing corner, and the sides with no label."
    - "Subtract to find each shortened side, then add every side."
  wrong:
    - answer: "{perimeter - across - down}"
      misconception: omits-sides
      feedback: "Cutting out the corner makes new edges, and they are part of the boundary."
    - answer: "{length * width - across * down}"
      misconception: area-for-perimeter
      feedback: "That is the area of the {place}. Add the lengths round its edge."
  diagram:
    - shape: polygon
      points: [[0, 0], [length, 0], [length, width - down], [length - across, width - down], [length - across, width], [0, width]]
      labels: ["{length} m", "", "", "", "", "{width} m"]
      shaded: true
    - shape: line
      points: [[length, width - down], [length, width], [length - across, width]]
      labels: ["{down} m", "{across} m"]
      dashed: true

- id: perimeter-of-semicircle
  concepts: [perimeter-calculation]
  skills: [find-circumference, compound-perimeter]
  difficulty: 0.5
  draw:
    radius: { from: 6, to: 60 }
    thing: [window, doormat, shelf, mirror]
  let:
    curve: 3.14 * radius
    perimeter: curve + 2 * radius
  question: "A {thing} is a semicircle of radius {radius} cm. Find its perimeter. Use π = 3.14, and do not round."
  key: "{perimeter} cm"
  solution:
    - "The straight edge is the diameter: 2 × {radius} = {2 * radius}"
    - "The curve is half a circumference: 3.14 × {2 * radius} ÷ 2 = {curve}"
    - "Perimeter: {curve} + {2 * radius} = {perimeter} cm"
  hints:
    - "The boundary has a curved part and a straight part."
    - "A whole circle's circumference is π × diameter."
    - "Halve the circumference, then add the straight edge."
  wrong:
    - answer: "{curve}"
      misconception: omits-sides
      feedback: "That is only the curve. The straight edge is part of the perimeter too."
    - answer: "{perimeter / 2}"
      misconception: radius-as-diameter
      feedback: "{radius} cm reaches only from the centre to the edge. The diameter is twice that."
  diagram:
    - shape: sector
      size: [radius, 180]
      labels: ["{radius} cm"]
      shaded: true
    - shape: line
      points: [[0, 0], [0, radius]]
      dashed: true

- id: perimeter-of-joined-tiles
  concepts: [perimeter-calculation]
  skills: [compound-perimeter]
  difficulty: 0.62
  draw:
    tiles: { from: 4, to: 15 }
    side: { from: 3, to: 12 }
    kind: [{ name: square, sides: 4 }, { name: regular hexagonal, sides: 6 }, { name: regular octagonal, sides: 8 }]
  let:
    edges: tiles * kind.sides - 2 * (tiles - 1)
  question: "{tiles} identical {kind.name} tiles are laid in a straight row, each sharing one whole edge with the next. The perimeter of the whole row is {edges * side} cm. What is the perimeter of one tile on its own?"
  key: "{kind.sides * side} cm"
  solution:
    - "Edges on the separate tiles: {tiles} × {kind.sides} = {tiles * kind.sides}"
    - "Each of the {tiles - 1} joins hides two edges: {tiles * kind.sides} − 2 × {tiles - 1} = {edges}"
    - "One edge: {edges * side} ÷ {edges} = {side}"
    - "One tile: {kind.sides} × {side} = {kind.sides * side} cm"
  hints:
    - "Sketch a short row. Which edges are on the outside?"
    - "Every join hides an edge of both the tiles that meet there."
    - "Count the outside edges, and use the row's perimeter to find the length of an edge."
  wrong:
    - answer: "{round(edges * side / tiles, 2)}"
      misconception: counts-inner-edges
      feedback: "Sharing the perimeter between the tiles ignores the edges hidden at the joins."
    - answer: "{side}"
      type: incomplete
      feedback: "That is a single edge. The question asks for the distance round a tile."

- id: fence-cost-against-wall
  concepts: [perimeter-calculation, area-calculation, price-calculation]
  skills: [find-perimeter, find-length-from-area]
  difficulty: 0.5
  draw:
    length: { from: 10, to: 40 }
    width: { from: 4, to: 18 }
    price: { from: 6, to: 25 }
    place: [sheep pen, play area, allotment, yard]
  let:
    fence: length + 2 * width
  require: [length > width]
  question: "A rectangular {place} has an area of {length * width} m². One side, {length} m long, is a wall. The other three sides need fencing at £{price} a metre. What does the fencing cost?"
  key: "£{fence * price}"
  solution:
    - "Width: {length * width} ÷ {length} = {width}"
    - "Fencing: {length} + 2 × {width} = {fence}"
    - "Cost: {fence} × {price} = £{fence * price}"
  hints:
    - "Which lengths do you need before you can price the fence?"
    - "Area is length × width, and fencing is measured along the edges."
    - "Divide the area by {length} to find the width, then add the fenced sides."
  wrong:
    - answer: "{(fence + length) * price}"
      misconception: counts-inner-edges
      feedback: "The wall needs no fence, so leave that side out."
    - answer: "{length * width * price}"
      misconception: area-for-perimeter
      feedback: "Fencing is priced by length, so it cannot be found by pricing the area."

- id: wheel-turns-over-distance
  concepts: [perimeter-calculation, unit-conversion]
  skills: [find-circumference, convert-units]
  difficulty: 0.55
  draw:
    radius: [14, 21, 28, 35, 42, 49, 56]
    turns: { from: 250, to: 5000, step: 125 }
    vehicle: [cart, trailer, cycle, wagon]
  let:
    around: 44 * radius / 7
    km: around * turns / 100000
  require: ["hasPlaces(km, 2)"]
  question: "The wheel of a {vehicle} has a radius of {radius} cm. How many turns does it make in {km} km? Use π = 22/7."
  key: "{turns}"
  solution:
    - "One turn, in cm: 2 × 22/7 × {radius} = {around}"
    - "The journey, in cm: {km} × 100000 = {around * turns}"
    - "Turns: {around * turns} ÷ {around} = {turns}"
  hints:
    - "How far does the {vehicle} move when the wheel goes round once?"
    - "Each turn covers a circumference, which is π × diameter."
    - "Write the journey in centimetres, then divide by the circumference."
  wrong:
    - answer: "{2 * turns}"
      misconception: radius-as-diameter
      feedback: "The circumference is π times the diameter, and {radius} cm is only the radius."

- id: park-lap-to-area
  concepts: [perimeter-calculation, distance-time-speed, ratio-calculation, area-calculation]
  skills: [find-side-from-perimeter, use-speed-formula]
  difficulty: 0.68
  draw:
    who: person
    sides: [[3, 2], [2, 1], [4, 1], [5, 3], [3, 1], [4, 3]]
    speed: { from: 2, to: 6 }
    minutes: { from: 2, to: 8 }
  let:
    lap: speed * minutes * 60
    part: lap / 2 / sum(sides)
    length: sides[1] * part
    width: sides[2] * part
  require: [isWhole(part)]
  question: "{who} runs once round the edge of a rectangular park at {speed} m/s, taking {minutes} minutes. The park's length and width are in the ratio {ratio(sides)}. Find its area in m²."
  key: "{length * width} m²"
  solution:
    - "Perimeter: {speed} × {minutes} × 60 = {lap}"
    - "One length and one width: {lap} ÷ 2 = {lap / 2}"
    - "One part of the ratio: {lap / 2} ÷ {sum(sides)} = {part}"
    - "So the park is {length} m by {width} m."
    - "Area: {length} × {width} = {length * width} m²"
  hints:
    - "What does the distance that {who} runs tell you about the park?"
    - "A lap is the perimeter, which holds the length twice and the width twice."
    - "Share half of the lap in the given ratio."
  wrong:
    - answer: "{4 * length * width}"
      misconception: omits-sides
      feedback: "The lap covers all four sides, so a length and a width make only half of it."
    - answer: "{lap}"
      type: incomplete
      feedback: "That is the distance round the park. Use it to find the sides."
