- id: edges-of-prism-or-pyramid
  concepts: [solid-geometry]
  skills: [count-faces-edges-vertices]
  difficulty: 0.18
  draw:
    sides: { from: 5, to: 16 }
    fact:
      - { solid: prism, part: edges, times: 3, plus: 0, why: "Each end has one edge a side, and as many more join the ends." }
      - { solid: prism, part: vertices, times: 2, plus: 0, why: "Each of the two ends has one vertex a side." }
      - { solid: prism, part: faces, times: 1, plus: 2, why: "There is one face for each side, and the two ends." }
      - { solid: pyramid, part: edges, times: 2, plus: 0, why: "The base has one edge a side, and as many more rise to the top." }
      - { solid: pyramid, part: vertices, times: 1, plus: 1, why: "The base has one vertex a side, and there is one at the top." }
      - { solid: pyramid, part: faces, times: 1, plus: 1, why: "There is one triangle for each side, and the base." }
    made: [A, A wooden, A glass, A cardboard]
  let:
    total: sides * fact.times + fact.plus
  question: "{made} {fact.solid} has a base with {sides} sides. How many {fact.part} does it have in all?"
  key: "{total}"
  solution:
    - "{fact.why}"
    - "{fact.plus > 0 ? join([sides, fact.plus], ' + ') : join([fact.times, sides], ' × ')} = {total}"
  hints:
    - "Sketch a {fact.solid} with a square base, and count its {fact.part} first."
    - "Faces are flat surfaces, edges are where faces meet, and vertices are corners."
    - "Count in groups: at the base, round the side, and at the top."
  wrong:
    - answer: "{sides}"
      misconception: miscounts-faces-or-edges
      feedback: "That is only one group of its {fact.part}. Check the base, the side and the top."

- id: surface-area-of-cube
  concepts: [solid-geometry]
  skills: [find-surface-area]
  difficulty: 0.17
  draw:
    side: { from: 2, to: 25 }
    thing: [gift box, wooden block, paperweight, puzzle, candle]
  question: "A {thing} is a cube with edges of {side} cm. Find its total surface area."
  key: "{6 * side^2} cm²"
  solution:
    - "One face: {side} × {side} = {side^2}"
    - "Six faces: 6 × {side^2} = {6 * side^2} cm²"
  hints:
    - "Imagine unfolding the cube flat. What do you see?"
    - "Surface area is the total area of all the faces."
    - "Find the area of a face, then multiply by the number of faces."
  wrong:
    - answer: "{side^3}"
      misconception: volume-for-surface-area
      feedback: "That is the space inside the cube. Add the areas of its faces."
    - answer: "{4 * side^2}"
      misconception: miscounts-faces-or-edges
      feedback: "Remember the top and the bottom."
  diagram:
    - { shape: cuboid, size: [side, side, side], labels: ["{side} cm"] }

- id: surface-of-open-box
  concepts: [solid-geometry]
  skills: [find-surface-area]
  difficulty: 0.4
  draw:
    length: { from: 20, to: 60, step: 5 }
    width: { from: 15, to: 40, step: 5 }
    height: { from: 20, to: 40, step: 5 }
    item: [{ name: fish tank, stuff: glass }, { name: planter, stuff: metal }, { name: storage box, stuff: card }]
  let:
    base: length * width
    walls: 2 * (length + width) * height
  require: [length > width]
  question: "A {item.name} is a cuboid with no lid, {length} cm long, {width} cm wide and {height} cm high. What area of thin {item.stuff} is needed to make it?"
  key: "{base + walls} cm²"
  solution:
    - "Base: {length} × {width} = {base}"
    - "Four walls: 2 × ({length} + {width}) × {height} = {walls}"
    - "Total: {base} + {walls} = {base + walls} cm²"
  hints:
    - "List the pieces that you would have to cut."
    - "Add the area of each face that is really there. Opposite walls match."
    - "Find the base, then the front and back, then the ends."
  wrong:
    - answer: "{2 * base + walls}"
      misconception: miscounts-faces-or-edges
      feedback: "You have included a lid, but the top is open."
    - answer: "{base * height}"
      misconception: volume-for-surface-area
      feedback: "That is how much it holds. The {item.stuff} makes only its faces."
  diagram:
    - { shape: cuboid, size: [length, width, height], labels: ["{length} cm", "{width} cm", "{height} cm"] }

- id: surface-of-closed-cylinder
  concepts: [solid-geometry]
  skills: [find-surface-area]
  difficulty: 0.5
  draw:
    radius: { from: 3, to: 12 }
    height: { from: 6, to: 25 }
    thing: [tin, drum, hat box, canister]
  let:
    curved: 2 * radius * height
    ends: 2 * radius^2
  require: [height > radius, height < 5 * radius]
  question: "A closed cylindrical {thing} has a radius of {radius} cm and a height of {height} cm. Find its total surface area in terms of π."
  key: "{curved + ends}π cm²"
  solution:
    - "The curved face, without π: 2 × {radius} × {height} = {curved}"
    - "The two ends, without π: 2 × {radius}² = {ends}"
    - "Total: {curved}π + {ends}π = {curved + ends}π cm²"
  hints:
    - "What flat shapes would you get by cutting it open?"
    - "The curved face unrolls to a rectangle as long as the circumference."
    - "Multiply the circumference by the height, then add both circular ends."
  wrong:
    - answer: "{radius^2 * height}π"
      misconception: volume-for-surface-area
      feedback: "That is what the {thing} holds, not the area of its outside."
    - answer: "{curved}π"
      misconception: miscounts-faces-or-edges
      feedback: "It is closed, so the circular ends count too."
    - answer: "{curved / 2 + ends}π"
      misconception: curved-surface-formula
      feedback: "The curved face is as long as the whole circumference, which is π × diameter."
  diagram:
    - { shape: cylinder, size: [radius, height], labels: ["{radius} cm", "{height} cm"] }

- id: painted-block-cut-up
  concepts: [solid-geometry]
  skills: [count-faces-edges-vertices]
  difficulty: 0.7
  draw:
    a: { from: 5, to: 12 }
    b: { from: 4, to: 9 }
    c: { from: 4, to: 8 }
    colour: [red, blue, green, gold]
  let:
    p: a - 2
    q: b - 2
    r: c - 2
    half: p * q + p * r + q * r
  require: [a >= b]
  question: "A wooden block {a} cm by {b} cm by {c} cm is painted {colour} all over, and then cut into 1 cm cubes. How many of the cubes have exactly one {colour} face?"
  key: "{2 * half}"
  solution:
    - "Cubes on an edge have more paint, so trim one from each end of every side, leaving {p}, {q} and {r}."
    - "The middles of three different faces: {p} × {q} + {p} × {r} + {q} × {r} = {half}"
    - "Each has an opposite face: 2 × {half} = {2 * half}"
  hints:
    - "Where on the block do cubes get paint on just a single face?"
    - "Cubes along the edges and at the corners are painted on more faces."
    - "On each face, remove the border and count the rectangle that is left."
  wrong:
    - answer: "{2 * (a * b + a * c + b * c)}"
      misconception: miscounts-faces-or-edges
      feedback: "That counts every painted square, including those on edge and corner cubes."
    - answer: "{p * q * r}"
      type: misread
      feedback: "Those are the cubes hidden inside, which have no paint at all."

- id: longest-rod-in-box
  concepts: [solid-geometry, pythagorean-theorem]
  skills: [lengths-in-solids]
  difficulty: 0.6
  draw:
    length: { from: 10, to: 30 }
    width: { from: 6, to: 18 }
    height: { from: 6, to: 16 }
    thing: [rod, straw, knitting needle, wire]
  let:
    base: length^2 + width^2
    square: base + height^2
  require: [length > width]
  question: "The inside of a closed box is a cuboid {length} cm by {width} cm by {height} cm. How long is the longest thin, straight {thing} that fits inside, in cm to 1 decimal place?"
  key: "{fixed(sqrt(square), 1)} cm"
  solution:
    - "It runs from a bottom corner to the opposite top corner."
    - "The square of the base's diagonal: {length}² + {width}² = {base}"
    - "Add the square of the height: {base} + {height}² = {square}"
    - "Length: √{square} ≈ {fixed(sqrt(square), 1)} cm"
  hints:
    - "Which corners of the box are furthest apart?"
    - "The base's diagonal and the height are the shorter sides of a right-angled triangle."
    - "Use Pythagoras across the base, and then again going up."
  wrong:
    - answer: "{fixed(sqrt(base), 1)}"
      misconception: stays-in-two-dimensions
      feedback: "That lies flat on the bottom. Tilting it upwards makes room for more."
    - answer: "{length + width + height}"
      misconception: sides-not-squared
      missing: pythagorean-theorem
      feedback: "That follows the edges. A straight line cuts through the middle."
  diagram:
    - { shape: cuboid, size: [length, width, height], labels: ["{length} cm", "{width} cm", "{height} cm"] }

- id: canvas-for-conical-tent
  concepts: [solid-geometry, pythagorean-theorem, price-calculation]
  skills: [find-surface-area, apply-pythagoras]
  difficulty: 0.7
  draw:
    sides: [[3, 4, 5], [4, 3, 5], [1.5, 2, 2.5], [2, 1.5, 2.5], [2.5, 6, 6.5], [6, 8, 10], [4.5, 6, 7.5], [4, 7.5, 8.5]]
    price: { from: 4, to: 24, step: 2 }
    thing: [tent, canopy, roof]
  let:
    radius: sides[1]
    height: sides[2]
    slant: sides[3]
    area: 3.14 * radius * slant
  question: "A conical {thing} has a base radius of {radius} m and a vertical height of {height} m. Canvas for its curved surface costs £{price} per m². Find the cost of the canvas, to the nearest penny. Use π = 3.14."
  key: "£{money(area * price)}"
  solution:
    - "Slant height: √({radius}² + {height}²) = {slant}"
    - "Curved surface: 3.14 × {radius} × {slant} = {area}"
    - "Cost: {area} × {price} = £{money(area * price)}"
  hints:
    - "The canvas runs down the slope, not straight down."
    - "A cone's curved surface is π × radius × slant height."
    - "Find the slant height from the radius and the vertical height by Pythagoras."
  wrong:
    - answer: "{money(3.14 * radius * height * price)}"
      misconception: curved-surface-formula
      feedback: "The curved surface needs the slant height, not the vertical height."
  diagram:
    - { shape: cone, size: [radius, height], labels: ["{radius} m", "{height} m"] }
