- id: volume-of-cuboid
  concepts: [volume-calculation]
  skills: [find-volume]
  difficulty: 0.1
  draw:
    length: { from: 6, to: 15 }
    width: { from: 3, to: 10 }
    height: { from: 3, to: 9 }
    thing: [gift box, block of cheese, wooden block, tin]
  require: [length > width]
  question: "A {thing} is a cuboid {length} cm long, {width} cm wide and {height} cm high. Find its volume."
  key: "{length * width * height} cm³"
  solution:
    - "One layer of centimetre cubes: {length} × {width} = {length * width}"
    - "All the layers: {length * width} × {height} = {length * width * height} cm³"
  hints:
    - "Imagine building it from centimetre cubes, a layer at a time."
    - "Volume is the area of the base times the height."
    - "Multiply {length} by {width} for a layer. How many layers are there?"
  wrong:
    - answer: "{length * width}"
      misconception: volume-from-two-dimensions
      feedback: "That is only the bottom layer. The height matters too."
    - answer: "{2 * (length * width + length * height + width * height)}"
      misconception: surface-area-for-volume
      feedback: "That is the area of the faces. Volume is the space inside."
  diagram:
    - { shape: cuboid, size: [length, width, height], labels: ["{length} cm", "{width} cm", "{height} cm"] }

- id: depth-from-volume
  concepts: [volume-calculation]
  skills: [find-length-from-volume]
  difficulty: 0.2
  draw:
    length: { from: 5, to: 25 }
    width: { from: 3, to: 10 }
    depth: { from: 2, to: 6 }
    thing: [diving pool, water tank, grain store, pit]
  let:
    base: length * width
  require: [length > width]
  question: "A {thing} is a cuboid that holds {base * depth} m³. It is {length} m long and {width} m wide. How deep is it?"
  key: "{depth} m"
  solution:
    - "Area of the base: {length} × {width} = {base}"
    - "Depth: {base * depth} ÷ {base} = {depth} m"
  hints:
    - "How would you find the volume if you knew the depth?"
    - "Volume is length × width × depth."
    - "Find the area of the base, and divide the volume by it."
  wrong:
    - answer: "{width * depth}"
      misconception: volume-from-two-dimensions
      feedback: "The volume is made from the length and the width as well as the depth, so divide by both."

- id: volume-of-triangular-prism
  concepts: [volume-calculation]
  skills: [find-volume]
  difficulty: 0.35
  draw:
    base: { from: 4, to: 14 }
    height: { from: 3, to: 10 }
    length: { from: 12, to: 30 }
    thing: [chocolate box, doorstop, glass paperweight, wedge of foam]
  let:
    face: base * height / 2
  question: "A {thing} is a triangular prism {length} cm long. Its triangular end has a base of {base} cm and a perpendicular height of {height} cm. Find its volume."
  key: "{face * length} cm³"
  solution:
    - "Area of the end: {base} × {height} ÷ 2 = {face}"
    - "Volume: {face} × {length} = {face * length} cm³"
  hints:
    - "What shape would every slice of it be?"
    - "A prism's volume is the area of its cross-section times its length."
    - "Find the area of the triangular end first."
  wrong:
    - answer: "{2 * face * length}"
      misconception: wrong-cross-section
      feedback: "That would be a cuboid. The end is a triangle, not a rectangle."
    - answer: "{face}"
      misconception: volume-from-two-dimensions
      feedback: "That is the area of the end. The prism also has a length."

- id: volume-of-cone
  concepts: [volume-calculation]
  skills: [volume-of-curved-solids]
  difficulty: 0.42
  draw:
    radius: { from: 2, to: 12 }
    height: { from: 5, to: 24 }
    thing: [funnel, candle, party hat, glass ornament]
  let:
    cylinder: radius^2 * height
  require: [isWhole(cylinder / 3), height > radius, height < 5 * radius]
  question: "A {thing} is a cone with a base radius of {radius} cm and a vertical height of {height} cm. Find its volume in terms of π."
  key: "{cylinder / 3}π cm³"
  solution:
    - "A cone's volume is a third of π × radius² × height."
    - "Without the π: {radius}² × {height} ÷ 3 = {cylinder / 3}"
    - "So the volume is {cylinder / 3}π cm³"
  hints:
    - "Think of the cylinder that would just fit round it."
    - "A cone fills a third of the cylinder with the same base and height."
    - "Work out radius² × height, take a third, and keep π as a symbol."
  wrong:
    - answer: "{cylinder}π"
      misconception: omits-one-third
      feedback: "That is a cylinder's volume. A cone narrows to a point, so it holds less."
  diagram:
    - { shape: cone, size: [radius, height], labels: ["{radius} cm", "{height} cm"] }

- id: sphere-recast-as-cylinder
  concepts: [volume-calculation]
  skills: [volume-of-curved-solids, find-length-from-volume]
  difficulty: 0.65
  draw:
    ball: { from: 3, to: 18 }
    rod: { from: 2, to: 12 }
    stuff: [wax, lead, chocolate, copper, glass]
  let:
    volume: 4 * ball^3 / 3
    length: volume / rod^2
  require: [isWhole(volume), "hasPlaces(length, 2)", rod <= ball, length <= 150]
  question: "A solid {stuff} sphere of radius {ball} cm is melted, and all of it is recast as a solid cylinder of radius {rod} cm. Find the exact length of the cylinder."
  key: "{length} cm"
  solution:
    - "The volume stays the same, and π cancels from both formulas."
    - "The sphere, without π: 4 × {ball}³ ÷ 3 = {volume}"
    - "The cylinder's end, without π: {rod}² = {rod^2}"
    - "Length: {volume} ÷ {rod^2} = {length} cm"
  hints:
    - "What stays the same when something is melted and recast?"
    - "A sphere's volume is 4/3 × π × radius³, and a cylinder's is π × radius² × length."
    - "Set the volumes equal, cancel π and solve for the length."
  wrong:
    - answer: "{round(4 * ball^2 / rod^2, 2)}"
      misconception: surface-area-for-volume
      feedback: "You used the sphere's surface area. Its volume depends on the radius cubed."
    - answer: "{round(volume / (2 * rod), 2)}"
      misconception: wrong-cross-section
      feedback: "The cylinder's volume uses the area of its circular end, not the circumference."
  diagram:
    - { shape: sphere, size: ball, labels: ["{ball} cm"] }

- id: sheets-for-cube-tank
  concepts: [volume-calculation, area-calculation, unit-conversion]
  skills: [find-length-from-volume, find-surface-area]
  difficulty: 0.66
  draw:
    who: person
    side: { from: 2, to: 12 }
    long: [2, 3, 4, 6]
    short: [0.5, 1, 1.5, 2]
    liquid: [rainwater, oil, fuel, seawater]
  let:
    area: 6 * side^2
    sheet: long * short
  require: [isWhole(side / long), isWhole(side / short), long > short]
  question: "{who} is designing a closed, cube-shaped tank to hold exactly {grouped(side^3 * 1000)} litres of {liquid}. Its faces will be made from steel plates measuring {long} m by {short} m, with no overlap or waste. How many plates are needed?"
  key: "{area / sheet}"
  solution:
    - "Volume in m³: {side^3 * 1000} ÷ 1000 = {side^3}"
    - "The edge is {side} m, because {side}³ = {side^3}"
    - "Six faces: 6 × {side}² = {area}"
    - "One plate: {long} × {short} = {sheet}"
    - "Plates: {area} ÷ {sheet} = {area / sheet}"
  hints:
    - "Do the plates fill the tank, or cover it?"
    - "The volume gives the cube's edge, and the edge gives the area of its faces. A cubic metre is 1000 litres."
    - "The tank holds {side^3} m³. Take the cube root to find its edge."
  wrong:
    - answer: "{side^3 / sheet}"
      misconception: surface-area-for-volume
      feedback: "You divided a volume by an area. The plates make the faces, so find the area of those."
    - answer: "{side^2 / sheet}"
      misconception: miscounts-faces-or-edges
      missing: solid-geometry
      feedback: "That covers a single face, and the tank is closed all round."

- id: time-to-fill-cylinder
  concepts: [volume-calculation, unit-conversion, workload-time-speed]
  skills: [volume-of-curved-solids, use-work-rates]
  difficulty: 0.58
  draw:
    radius: { from: 20, to: 70, step: 5 }
    height: { from: 60, to: 180, step: 10 }
    rate: { from: 4, to: 15 }
    thing: [water butt, drum, tank]
  let:
    volume: 3.14 * radius^2 * height
    minutes: volume / 1000 / rate
  require: [height > radius, height < 5 * radius, abs(minutes - round(minutes)) < 0.4]
  question: "An empty cylindrical {thing} has a radius of {radius} cm and a height of {height} cm. A hose delivers {rate} litres a minute. How long does it take to fill, to the nearest minute? Use π = 3.14."
  key: "{round(minutes)} minutes"
  solution:
    - "Volume in cm³: 3.14 × {radius}² × {height} = {volume}"
    - "In litres: {volume} ÷ 1000 = {volume / 1000}"
    - "Time: {volume / 1000} ÷ {rate} ≈ {round(minutes)} minutes"
  hints:
    - "How much does the {thing} hold?"
    - "A cylinder's volume is π × radius² × height, and a litre is 1000 cm³."
    - "Change the volume to litres, then divide by the hose's rate."
  wrong:
    - answer: "{round(2 * minutes / radius)}"
      misconception: wrong-cross-section
      feedback: "The base's area is π × radius². You used its circumference."
  diagram:
    - { shape: cylinder, size: [radius, height], labels: ["{radius} cm", "{height} cm"] }

- id: volume-of-similar-solid
  concepts: [volume-calculation, ratio-calculation]
  skills: [scale-volume]
  difficulty: 0.6
  draw:
    parts: [[1, 2], [2, 3], [1, 3], [3, 4], [2, 5], [3, 5]]
    unit: { from: 3, to: 8 }
    each: { from: 5, to: 40, step: 5 }
    things: [vases, bottles, jugs, jars]
  let:
    small: each * parts[1]^3
    large: each * parts[2]^3
  require: [small >= 30]
  question: "Two {things} are mathematically similar. Their heights are {parts[1] * unit} cm and {parts[2] * unit} cm. The smaller holds {small} ml. How many ml does the larger hold?"
  key: "{large} ml"
  solution:
    - "The heights are in the ratio {ratio(parts)}."
    - "Cube each part, so the volumes are in the ratio {parts[1]^3}:{parts[2]^3}."
    - "The larger: {small} ÷ {parts[1]^3} × {parts[2]^3} = {large} ml"
  hints:
    - "The larger one is wider and deeper as well as taller."
    - "The scale factor for volume is the cube of the scale factor for length."
    - "Simplify the ratio of the heights, then cube both parts."
  wrong:
    - answer: "{small * parts[2] / parts[1]}"
      misconception: volume-scaled-as-length
      feedback: "That stretches only the height. The width and depth grow too."
    - answer: "{small * parts[2]^2 / parts[1]^2}"
      misconception: volume-from-two-dimensions
      feedback: "Squaring the scale factor works for areas. A volume has another direction."
