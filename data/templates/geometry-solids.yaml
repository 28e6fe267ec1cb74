- id: volume-with-fractional-edges
  skills: [find-volume]
  difficulty: 0.45
  draw:
    a: { from: 3, to: 9, step: 2 }
    b: { from: 3, to: 7, step: 2 }
    c: { from: 2, to: 10, step: 2 }
  question: "A cuboid measures {mixed(a, 2)} cm by {mixed(b, 2)} cm by {c} cm. How many cubes of edge 1/2 cm fill it exactly?"
  key: "{a * b * 2 * c}"
  solution:
    - "Two cubes fit along each centimetre, so the edges hold {a}, {b} and {2 * c} cubes."
    - "{a} × {b} × {2 * c} = {a * b * 2 * c}"
  hints:
    - "How many cubes fit along each edge?"
    - "Two cubes fit along each centimetre."
    - "Multiply the three counts."
  wrong:
    - answer: "{a * b}"
      misconception: volume-from-two-dimensions
      feedback: "That is only one layer of cubes."
    - answer: "{a * b * c / 4}"
      type: incomplete
      feedback: "That is the volume in cubic centimetres, and each small cube is less than one of those."

- id: cylinder-volume-in-terms-of-pi
  skills: [volume-of-curved-solids]
  difficulty: 0.25
  draw:
    radius: { from: 2, to: 9 }
    height: { from: 4, to: 15 }
  question: "Find the volume of a cylinder with radius {radius} cm and height {height} cm. Give your answer in terms of π."
  diagram:
    - shape: cylinder
      size: "[radius, height]"
      labels: ["{radius} cm", "{height} cm"]

- id: volume-of-square-pyramid
  skills: [volume-of-curved-solids]
  difficulty: 0.35
  draw:
    side: { from: 4, to: 12 }
    height: { from: 6, to: 18, step: 3 }
  question: "A pyramid has a square base of side {side} cm and a perpendicular height of {height} cm. Find its volume."
  key: "{side^2 * height / 3} cm³"
  solution:
    - "Base area: {side}² = {side^2}"
    - "{side^2} × {height} ÷ 3 = {side^2 * height / 3} cm³"
  hints:
    - "Find the area of the base."
    - "A pyramid fills a fixed fraction of the prism with the same base and height."
    - "Take one third of base area × height."
  wrong:
    - answer: "{side^2 * height}"
      misconception: omits-one-third
      feedback: "That is the volume of a cuboid with the same base and height."

- id: cylinder-radius-from-volume
  skills: [find-length-from-volume]
  difficulty: 0.5
  draw:
    radius: { from: 3, to: 12 }
    height: { from: 2, to: 12 }
  question: "A cylinder has a height of {height} cm and a volume of {radius^2 * height}π cm³. Find its radius."
  key: "{radius} cm"
  solution:
    - "πr²h is the volume, so r² is {radius^2 * height} ÷ {height} = {radius^2}"
    - "√{radius^2} = {radius} cm"
  hints:
    - "Write down the formula for the volume."
    - "Undo each operation in V = πr²h."
    - "Divide by π and by the height, then take a square root."
  wrong:
    - answer: "{radius^2}"
      misconception: radius-not-squared
      feedback: "That is the square of the radius."

- id: volume-after-enlargement
  skills: [scale-volume]
  difficulty: 0.3
  draw:
    volume: { from: 3, to: 20 }
    scale: { from: 2, to: 5 }
  question: "A solid has a volume of {volume} cm³. Every length is multiplied by {scale}. Find the new volume."
  key: "{volume * scale^3} cm³"
  solution:
    - "The volume scale factor is {scale}³ = {scale^3}"
    - "{volume} × {scale^3} = {volume * scale^3} cm³"
  hints:
    - "Try it with a 1 cm cube."
    - "The solid grows in three directions."
    - "Multiply the volume by the cube of the scale factor."
  wrong:
    - answer: "{volume * scale}"
      misconception: volume-scaled-as-length
      feedback: "The length, the width and the height are all multiplied by {scale}."

- id: surface-area-from-similar-volumes
  skills: [scale-volume, scale-area]
  difficulty: 0.72
  draw:
    m: { from: 2, to: 4 }
    n: { from: 3, to: 5 }
    unit: { from: 1, to: 5 }
    k: { from: 6, to: 15 }
  require: [m < n, "gcd(m, n) == 1", k^3 > 114 * unit^2]
  question: "Two similar solids have volumes of {unit * m^3} cm³ and {unit * n^3} cm³. The smaller has a surface area of {k * m^2} cm². Find the surface area of the larger."
  key: "{k * n^2} cm²"
  solution:
    - "The volumes are in the ratio {m^3} : {n^3}, so the lengths are in the ratio {m} : {n}."
    - "The areas are in the ratio {m^2} : {n^2}."
    - "{k * m^2} ÷ {m^2} × {n^2} = {k * n^2} cm²"
  hints:
    - "Go through the ratio of the lengths."
    - "Lengths scale by k, areas by k² and volumes by k³."
    - "Simplify the volume ratio, take cube roots, then square."
  wrong:
    - answer: "{frac(k * n^3, m)}"
      misconception: volume-scaled-as-length
      feedback: "That uses the volume scale factor on an area."
    - answer: "{k * m * n}"
      misconception: area-scaled-as-length
      feedback: "That uses the length scale factor on an area."

- id: prism-faces-from-edges
  skills: [count-faces-edges-vertices]
  difficulty: 0.45
  draw:
    sides: { from: 4, to: 24 }
  question: "A prism has {3 * sides} edges. How many faces does it have?"
  key: "{sides + 2}"
  solution:
    - "Each side of the cross-section gives three edges: {3 * sides} ÷ 3 = {sides}"
    - "There is one face for each side, and two ends: {sides} + 2 = {sides + 2}"
  hints:
    - "Try a triangular prism first."
    - "The edges are in three equal groups: one round each end, and one joining the ends."
    - "Find how many sides the cross-section has."
  wrong:
    - answer: "{sides}"
      misconception: miscounts-faces-or-edges
      feedback: "The two ends are faces too."

- id: space-diagonal-from-face-diagonal
  skills: [lengths-in-solids]
  difficulty: 0.32
  draw:
    diagonal: { from: 5, to: 14 }
    height: { from: 3, to: 10 }
  let:
    total: diagonal^2 + height^2
    answer: "fixed(sqrt(total), 1)"
  question: "The base of a cuboid has a diagonal of {diagonal} cm, and the cuboid is {height} cm tall. Find the distance from a bottom corner to the opposite top corner, to 1 decimal place."
  key: "{answer} cm"
  solution:
    - "The base diagonal and the height meet at a right angle: {diagonal}² + {height}² = {total}"
    - "√{total} ≈ {answer} cm"
  hints:
    - "Sketch the triangle that stands on the base diagonal."
    - "A vertical edge is at right angles to every line in the base."
    - "Use Pythagoras' theorem to find the hypotenuse."
  wrong:
    - answer: "{diagonal + height}"
      misconception: sides-not-squared
      feedback: "Add the squares, then take the square root."

- id: angle-between-diagonal-and-base
  skills: [lengths-in-solids, find-angle-by-trigonometry]
  difficulty: 0.72
  draw:
    length: { from: 6, to: 14 }
    width: { from: 4, to: 9 }
    height: { from: 3, to: 10 }
  let:
    total: length^2 + width^2
    angle: "fixed(atan(height / sqrt(total)), 1)"
  require: [length > width]
  question: "A cuboid has a base {length} cm by {width} cm and a height of {height} cm. A line joins a bottom corner to the opposite top corner. Find the angle between this line and the base, in degrees to 1 decimal place."
  key: "{angle}°"
  solution:
    - "The square of the base diagonal is {length}² + {width}² = {total}"
    - "The tangent of the angle is {height} ÷ √{total}, so the angle is {angle}°"
  hints:
    - "Which line in the base lies directly below the sloping line?"
    - "The base diagonal and the height make a right-angled triangle."
    - "Find the base diagonal, then use the inverse tangent."
  wrong:
    - answer: "{fixed(atan(height / length), 1)}"
      misconception: stays-in-two-dimensions
      feedback: "The line lies above the diagonal of the base, not above an edge."
  diagram:
    - shape: cuboid
      size: "[length, width, height]"
      labels: ["{length} cm", "{width} cm", "{height} cm"]

- id: name-solid-from-net
  skills: [plans-and-elevations]
  difficulty: 0.15
  draw:
    row:
      - { faces: six equal squares, solid: cube, near: square-based pyramid, far: hexagonal prism }
      - { faces: one square and four triangles, solid: square-based pyramid, near: triangular prism, far: cube }
      - { faces: two triangles and three rectangles, solid: triangular prism, near: triangle-based pyramid, far: cuboid }
      - { faces: four triangles, solid: triangle-based pyramid, near: square-based pyramid, far: triangular prism }
      - { faces: two circles and one rectangle, solid: cylinder, near: cone, far: sphere }
      - { faces: one circle and one sector, solid: cone, near: cylinder, far: sphere }
      - { faces: two hexagons and six rectangles, solid: hexagonal prism, near: hexagon-based pyramid, far: cuboid }
      - { faces: one pentagon and five triangles, solid: pentagon-based pyramid, near: pentagonal prism, far: triangular prism }
  question: "A net is made of {row.faces}. Which solid does it fold into?"
  key: "{row.solid}"
  choices: ["{row.solid}", "{row.near}", "{row.far}"]
  solution:
    - "A net shows each surface once: {row.faces}."
    - "It folds into a {row.solid}"
  hints:
    - "Imagine folding it up."
    - "A net shows each surface exactly once."
    - "List the surfaces of each option."
  wrong:
    - answer: "{row.near}"
      misconception: net-faces-miscounted
      feedback: "List the surfaces of that solid: they do not match the net."

- id: area-of-cylinder-elevation
  skills: [plans-and-elevations]
  difficulty: 0.4
  draw:
    radius: { from: 2, to: 9 }
    height: { from: 5, to: 15 }
  question: "A cylinder of radius {radius} cm and height {height} cm stands on one of its circular faces. Find the area of its front elevation."
  key: "{2 * radius * height} cm²"
  solution:
    - "From the front it is a rectangle, as wide as the diameter."
    - "{2 * radius} × {height} = {2 * radius * height} cm²"
  hints:
    - "What flat shape do you see from the front?"
    - "An elevation shows no depth, so the curved surface looks flat."
    - "Its width is the distance right across the cylinder."
  wrong:
    - answer: "{radius^2}π"
      misconception: confuses-views-of-solid
      feedback: "That is the area of the plan, seen from above."
    - answer: "{radius * height}"
      misconception: radius-as-diameter
      feedback: "The elevation is as wide as the whole cylinder."

- id: side-elevation-from-other-views
  skills: [plans-and-elevations]
  difficulty: 0.55
  draw:
    length: { from: 7, to: 14 }
    depth: { from: 2, to: 6 }
    height: { from: 3, to: 9 }
  require: ["depth != height", "length != height"]
  question: "The plan of a cuboid is a rectangle {length} cm by {depth} cm. Its front elevation is a rectangle {length} cm wide and {height} cm high. Find the area of its side elevation."
  key: "{depth * height} cm²"
  solution:
    - "The cuboid is {length} cm wide, {depth} cm deep and {height} cm high."
    - "The side shows depth and height: {depth} × {height} = {depth * height} cm²"
  hints:
    - "Sketch the cuboid with its three measurements."
    - "Each view hides one measurement."
    - "From the side, you cannot see the width of the front."
  wrong:
    - answer: "{length * height}"
      misconception: confuses-views-of-solid
      feedback: "That is the front elevation."

- id: area-of-pyramid-net
  skills: [plans-and-elevations, find-surface-area]
  difficulty: 0.45
  draw:
    side: { from: 4, to: 12, step: 2 }
    height: { from: 7, to: 14 }
  question: "The net of a pyramid is a square of side {side} cm with a triangle on each side. Each triangle has a height of {height} cm, measured from the side of the square. Find the surface area of the pyramid."
  key: "{side^2 + 2 * side * height} cm²"
  solution:
    - "One triangle: {side} × {height} ÷ 2 = {side * height / 2}"
    - "{side}² + 4 × {side * height / 2} = {side^2 + 2 * side * height} cm²"
  hints:
    - "Sketch the net."
    - "The surface area is the area of the net."
    - "Add the square and the four triangles."
  wrong:
    - answer: "{2 * side * height}"
      misconception: net-faces-miscounted
      feedback: "The square base is a face too."
    - answer: "{side^2 + 4 * side * height}"
      misconception: area-not-halved
      feedback: "A triangle's area is half of base × height."

- id: name-cross-section
  skills: [identify-cross-sections]
  difficulty: 0.22
  draw:
    height: { from: 6, to: 12, step: 2 }
    row:
      - { solid: cylinder, cut: parallel to its base, shape: circle, near: rectangle, far: triangle }
      - { solid: cylinder, cut: "vertically, through the centre of its base", shape: rectangle, near: circle, far: triangle }
      - { solid: cone, cut: parallel to its base, shape: circle, near: triangle, far: rectangle }
      - { solid: cone, cut: "vertically, through its tip", shape: triangle, near: circle, far: rectangle }
      - { solid: square-based pyramid, cut: parallel to its base, shape: square, near: triangle, far: circle }
      - { solid: square-based pyramid, cut: "vertically, through its tip", shape: triangle, near: square, far: pentagon }
      - { solid: triangular prism, cut: parallel to its triangular base, shape: triangle, near: rectangle, far: pentagon }
      - { solid: triangular prism, cut: "vertically, through two sides of its triangular base", shape: rectangle, near: triangle, far: pentagon }
  question: "An upright {row.solid} is {height} cm tall. It is sliced {row.cut}. What shape is the cross-section?"
  key: "{row.shape}"
  choices: ["{row.shape}", "{row.near}", "{row.far}"]
  solution:
    - "Trace the cut over each surface that it meets."
    - "The cut face is a {row.shape}"
  hints:
    - "Imagine cutting a clay model."
    - "The direction of the cut matters."
    - "Look straight at the cut face, and trace its edge."
  wrong:
    - answer: "{row.near}"
      misconception: cross-section-ignores-direction
      feedback: "A cut in a different direction gives that shape."

- id: volume-of-spun-rectangle
  skills: [identify-cross-sections, volume-of-curved-solids]
  difficulty: 0.48
  draw:
    radius: { from: 2, to: 9 }
    height: { from: 3, to: 12 }
  require: ["radius != height"]
  question: "A rectangle {radius} cm by {height} cm is spun through a full turn about one of its {height} cm sides. Find the volume of the solid that it sweeps out, in terms of π."
  key: "{radius^2 * height}π cm³"
  solution:
    - "The solid is a cylinder of radius {radius} cm and height {height} cm."
    - "π × {radius}² × {height} = {radius^2 * height}π cm³"
  hints:
    - "What solid does a spinning rectangle make?"
    - "The side on the axis is the height."
    - "The other side is the radius: use πr²h."
  wrong:
    - answer: "{height^2 * radius}π"
      misconception: revolution-radius-swapped
      feedback: "The side on the axis stays still, so it is the height."

- id: area-of-slice-of-sphere
  skills: [identify-cross-sections, apply-pythagoras]
  difficulty: 0.66
  draw:
    radius: { from: 5, to: 15 }
    gap: { from: 2, to: 11 }
  require: [gap < radius - 1]
  question: "A sphere of radius {radius} cm is cut by a plane {gap} cm from its centre. Find the area of the cross-section, in terms of π."
  key: "{radius^2 - gap^2}π cm²"
  solution:
    - "The cross-section is a circle. The square of its radius is {radius}² − {gap}² = {radius^2 - gap^2}"
    - "Its area is {radius^2 - gap^2}π cm²"
  hints:
    - "What shape is the cut face?"
    - "Its radius and its distance from the centre are the shorter sides of a right-angled triangle."
    - "The sphere's radius is the hypotenuse."
  wrong:
    - answer: "{(radius - gap)^2}π"
      misconception: sides-not-squared
      feedback: "Square the lengths before you subtract."
    - answer: "{radius^2}π"
      type: misread
      feedback: "That is the slice through the centre."

- id: choose-solid-for-object
  skills: [model-with-shapes]
  difficulty: 0.12
  draw:
    row:
      - { thing: a straight tree trunk, solid: cylinder, near: cone }
      - { thing: an orange, solid: sphere, near: cylinder }
      - { thing: a brick, solid: cuboid, near: cylinder }
      - { thing: a heap of sand poured from one point, solid: cone, near: cylinder }
      - { thing: a coin, solid: cylinder, near: sphere }
      - { thing: a raindrop in mist, solid: sphere, near: cuboid }
      - { thing: a length of wire, solid: cylinder, near: cone }
      - { thing: a shipping container, solid: cuboid, near: cylinder }
  question: "Which solid is the best model for estimating the volume of {row.thing}?"
  key: "{row.solid}"
  choices: ["cylinder", "sphere", "cuboid", "cone"]
  solution:
    - "Compare the slices of {row.thing} with those of each solid."
    - "The closest is a {row.solid}"
  hints:
    - "Ignore the small details."
    - "A good model has about the same cross-sections as the object."
    - "Does it keep its width, narrow to a point or curve in every direction?"
  wrong:
    - answer: "{row.near}"
      misconception: unsuitable-model-shape
      feedback: "Slices of that solid are not like slices of the object."

- id: population-density-of-circular-town
  skills: [model-with-shapes, find-circle-area]
  difficulty: 0.48
  draw:
    radius: { from: 2, to: 7 }
    population: { from: 20000, to: 90000, step: 5000 }
  let:
    density: round(population / (pi * radius^2))
  question: "A town is modelled as a circle of radius {radius} km. Its population is {grouped(population)}. Find the number of people per square kilometre, to the nearest whole number."
  key: "{density}"
  solution:
    - "The area is π × {radius}² = {radius^2}π"
    - "{population} ÷ ({radius^2}π) ≈ {density}"
  hints:
    - "Find the area of the town."
    - "Per square kilometre means divided by the area."
    - "Divide the population by πr²."
  wrong:
    - answer: "{round(population * pi * radius^2)}"
      misconception: rate-applied-backwards-to-shape
      feedback: "Share the people over the area: divide."

- id: tank-height-for-mass-limit
  skills: [model-with-shapes, find-length-from-volume]
  difficulty: 0.66
  draw:
    radius: { from: 20, to: 45, step: 5 }
    mass: { from: 100, to: 300, step: 20 }
    density: [0.8, 0.9, 1.2]
  let:
    depth: floor(mass * 1000 / density / (pi * radius^2))
  question: "An upright cylindrical tank of radius {radius} cm may hold at most {mass} kg of a liquid. Each cubic centimetre of the liquid has a mass of {density} g. What is the greatest whole number of centimetres that the depth of the liquid can be?"
  key: "{depth} cm"
  solution:
    - "{mass} kg is {mass * 1000} g, so the greatest volume is {mass * 1000} ÷ {density} cubic centimetres."
    - "Dividing by the base area, {radius^2}π, and rounding down gives {depth} cm"
  hints:
    - "Find the greatest volume first."
    - "Volume is mass divided by density, with the mass in grams."
    - "Divide the volume by the area of the base, and round down."
  wrong:
    - answer: "{floor(mass * 1000 * density / (pi * radius^2))}"
      misconception: rate-applied-backwards-to-shape
      feedback: "Divide the mass by the density to get the volume."

- id: volume-of-leaning-stack
  skills: [identify-cross-sections, find-volume]
  difficulty: 0.42
  draw:
    area: { from: 6, to: 30 }
    sides: [[4, 5], [8, 10], [12, 13], [12, 15], [15, 17]]
  question: "A stack of cards is pushed so that it leans. Every horizontal cross-section has an area of {area} cm². The stack's vertical height is {sides[1]} cm, and its sloping edge is {sides[2]} cm long. Find its volume."
  key: "{area * sides[1]} cm³"
  solution:
    - "An upright stack of the same height has the same cross-section at every level, so it has the same volume."
    - "{area} × {sides[1]} = {area * sides[1]} cm³"
  hints:
    - "Imagine pushing the stack upright again."
    - "Solids with equal cross-sections at every height have equal volumes."
    - "Decide which length is the height of the upright stack."
  wrong:
    - answer: "{area * sides[2]}"
      misconception: wrong-cross-section
      feedback: "Multiply by the length at right angles to the cross-section."

- id: volume-of-frustum
  skills: [volume-of-curved-solids, similar-shapes]
  difficulty: 0.75
  draw:
    radius: { from: 2, to: 6 }
    height: { from: 3, to: 12, step: 3 }
    scale: [2, 3]
  let:
    small: radius^2 * height / 3
    large: small * scale^3
  question: "A cone has radius {radius * scale} cm and height {height * scale} cm. A cut parallel to its base removes a cone of height {height} cm from the top. Find the volume of the frustum that is left, in terms of π."
  key: "{large - small}π cm³"
  solution:
    - "The small cone is similar, so its radius is {radius * scale} ÷ {scale} = {radius}"
    - "Large cone: π × {radius * scale}² × {height * scale} ÷ 3 = {large}π"
    - "Small cone: π × {radius}² × {height} ÷ 3 = {small}π"
    - "{large}π − {small}π = {large - small}π cm³"
  hints:
    - "The frustum is one cone minus another."
    - "The two cones are similar."
    - "Use the heights to find the small cone's radius."
  wrong:
    - answer: "{3 * (large - small)}π"
      misconception: omits-one-third
      feedback: "A cone holds one third of πr²h."

- id: surface-area-of-hemisphere
  skills: [find-surface-area]
  difficulty: 0.58
  draw:
    radius: { from: 2, to: 24 }
  question: "A solid hemisphere has a radius of {radius} cm. Find its total surface area, in terms of π. The surface area of a sphere is 4πr²."
  key: "{3 * radius^2}π cm²"
  solution:
    - "Curved part: 4 × π × {radius}² ÷ 2 = {2 * radius^2}π"
    - "Flat face: π × {radius}² = {radius^2}π"
    - "{2 * radius^2}π + {radius^2}π = {3 * radius^2}π cm²"
  hints:
    - "How many surfaces does it have?"
    - "It has half of a sphere's surface, and a flat face."
    - "Add the area of a circle to the curved area."
  wrong:
    - answer: "{2 * radius^2}π"
      misconception: omits-circular-faces
      feedback: "The flat face is part of the surface too."
