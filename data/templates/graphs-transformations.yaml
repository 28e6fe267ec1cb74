- id: count-lines-of-symmetry
  skills: [identify-symmetry]
  difficulty: 0.18
  draw:
    shape:
      - { name: rectangle that is not a square, lines: 2, wrong: 4 }
      - { name: rhombus that is not a square, lines: 2, wrong: 4 }
      - { name: parallelogram with no right angles and unequal neighbouring sides, lines: 0, wrong: 2 }
      - { name: kite that is not a rhombus, lines: 1, wrong: 2 }
      - { name: square, lines: 4, wrong: 8 }
      - { name: triangle with exactly two equal sides, lines: 1, wrong: 3 }
      - { name: regular hexagon, lines: 6, wrong: 12 }
      - { name: triangle with three different sides, lines: 0, wrong: 3 }
    thing: [tile, badge, window]
  question: "A plain {thing} is in the shape of a {shape.name}. How many lines of symmetry does it have?"
  key: "{shape.lines}"
  solution:
    - "Try each fold through the corners, and each through the middles of the sides."
    - "The number of folds whose halves match exactly is {shape.lines}"
  hints:
    - "Sketch the shape, and imagine folding it."
    - "A line of symmetry folds each corner exactly onto a corner."
    - "Try lines through corners, then lines through the middles of sides."
  wrong:
    - answer: "{shape.wrong}"
      misconception: diagonal-as-mirror-line
      feedback: "Count a line only if the halves match when folded, and count each line once."

- id: order-of-rotational-symmetry
  skills: [identify-symmetry]
  difficulty: 0.32
  draw:
    n: [3, 4, 5, 6, 8, 9, 10, 12]
    thing: [logo, wheel, tile pattern]
  question: "The smallest turn about its centre that makes a {thing} look the same is {360 / n}°. What is its order of rotational symmetry?"
  key: "{n}"
  solution:
    - "It matches once every {360 / n}° during a full turn."
    - "360 ÷ {360 / n} = {n}"
  hints:
    - "How many degrees make a full turn?"
    - "The order is the number of matches in one full turn."
    - "Find how many of these turns fit into 360°."
  wrong:
    - answer: "{n + 1}"
      misconception: counts-start-position-twice
      feedback: "The start and the end of a full turn are the same position."

- id: turn-polygon-onto-itself
  skills: [identify-symmetry]
  difficulty: 0.55
  draw:
    n: [5, 6, 8, 9, 10, 12]
    a: { from: 2, to: 4 }
    b: { from: 1, to: 10 }
  require: [b > a, b <= n, b - a > 1]
  question: "The vertices of a regular polygon are numbered 1 to {n} clockwise. It is rotated clockwise about its centre, by less than a full turn, so that vertex {a} moves to where vertex {b} was. Find the angle of rotation."
  key: "{360 / n * (b - a)}°"
  solution:
    - "From one vertex to the next: 360 ÷ {n} = {360 / n}"
    - "{b} − {a} = {b - a} steps"
    - "{b - a} × {360 / n} = {360 / n * (b - a)}°"
  hints:
    - "What turn moves each vertex on to the next?"
    - "A regular polygon splits a full turn equally between its vertices."
    - "Count the steps between the two vertices."
  wrong:
    - answer: "{360 / n * (b - a + 1)}°"
      misconception: counts-start-position-twice
      feedback: "Count the steps, not the vertices: the starting vertex is not a step."

- id: translate-vertex
  skills: [translate-shapes]
  difficulty: 0.15
  draw:
    a: { from: -5, to: 3 }
    b: { from: -5, to: 3 }
    u: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    v: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
  require: [u != v]
  question: "A triangle has a vertex at A({a}, {b}). It is translated by the vector ({u}, {v}). Find the coordinates of the image of A."
  key: "({a + u}, {b + v})"
  solution:
    - "Across: {a} {signed(u)} = {a + u}"
    - "Up: {b} {signed(v)} = {b + v}"
    - "The image is ({a + u}, {b + v})"
  hints:
    - "What does each number in the vector tell you?"
    - "The first number moves the point right, and the second moves it up. Negatives go the other way."
    - "Add the first number to x, and the second to y."
  wrong:
    - answer: "({a + v}, {b + u})"
      misconception: swaps-vector-components
      feedback: "The first number is the move across."
    - answer: "({a - u}, {b - v})"
      misconception: translation-reversed
      feedback: "That is the move in the opposite direction."
  diagram:
    - { shape: axes, size: [-8, 8, -8, 8] }
    - { shape: polygon, points: [[a, b], [a + 2, b], [a, b + 3]], corners: [A], shaded: true }

- id: describe-translation
  skills: [translate-shapes]
  difficulty: 0.32
  draw:
    a: { from: -6, to: 4 }
    b: { from: -6, to: 4 }
    u: [-8, -7, -6, -5, -4, 4, 5, 6, 7, 8]
    v: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
  require: [u != v, abs(a + u + 1) <= 6, abs(b + v + 1) <= 5]
  question: "A translation maps a triangle with vertex A({a}, {b}) onto one with the matching vertex B({a + u}, {b + v}). Write the translation as a vector (x, y)."
  key: "({u}, {v})"
  solution:
    - "Across: {a + u} − {bracket(a)} = {u}"
    - "Up: {b + v} − {bracket(b)} = {v}"
    - "The vector is ({u}, {v})"
  hints:
    - "Follow one vertex from the shape to its image."
    - "Moves left or down are negative."
    - "Subtract A's coordinates from B's."
  wrong:
    - answer: "({-u}, {-v})"
      misconception: translation-reversed
      feedback: "That vector goes from B back to A."
    - answer: "({v}, {u})"
      misconception: swaps-vector-components
      feedback: "The move across comes first."
  diagram:
    - { shape: axes, size: [-8, 8, -8, 8] }
    - { shape: polygon, points: [[a, b], [a + 2, b], [a, b + 3]], corners: [A], shaded: true }
    - { shape: polygon, points: [[a + u, b + v], [a + u + 2, b + v], [a + u, b + v + 3]], corners: [B] }

- id: undo-translation
  skills: [translate-shapes]
  difficulty: 0.52
  draw:
    a: { from: -5, to: 5 }
    b: { from: -5, to: 5 }
    c: { from: -6, to: 6 }
    e: { from: -6, to: 6 }
    u: [-7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7]
    v: [-7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7]
  require: [a != c]
  question: "A translation maps ({a}, {b}) to ({a + u}, {b + v}). The same translation maps point P to ({c + u}, {e + v}). Find the coordinates of P."
  key: "({c}, {e})"
  solution:
    - "The translation is the vector ({u}, {v})."
    - "P is the starting point, so subtract the vector from its image: ({c}, {e})"
  hints:
    - "Find the vector from the first pair of points."
    - "Are you given P, or its image?"
    - "Go backwards along the vector from the image."
  wrong:
    - answer: "({c + 2 * u}, {e + 2 * v})"
      misconception: translation-reversed
      feedback: "You were given the image, so go backwards to find P."

- id: reflect-in-axis
  skills: [reflect-shapes]
  difficulty: 0.18
  draw:
    a: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    b: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    axis: [x, "y"]
  let:
    s: 'axis == "x" ? 1 : -1'
  question: "The point A({a}, {b}) is reflected in the {axis}-axis. Find the coordinates of its image."
  key: "({s * a}, {-s * b})"
  solution:
    - "The {axis}-axis is {s == 1 ? \"horizontal\" : \"vertical\"}, so only the {s == 1 ? \"y\" : \"x\"}-coordinate changes sign."
    - "The image is ({s * a}, {-s * b})"
  hints:
    - "Is the mirror line horizontal or vertical?"
    - "The image is as far from the mirror as the point, on the other side."
    - "One coordinate stays the same, and the other changes sign."
  wrong:
    - answer: "({-s * a}, {s * b})"
      misconception: wrong-mirror-line
      feedback: "That is a reflection in the other axis."
  diagram:
    - { shape: axes, size: [-7, 7, -7, 7] }
    - { shape: point, points: [[a, b]], labels: [A] }

- id: reflect-in-grid-line
  skills: [reflect-shapes]
  difficulty: 0.4
  draw:
    a: { from: -5, to: 4 }
    b: { from: -5, to: 4 }
    n: [-3, -2, -1, 1, 2, 3]
    axis: [x, "y"]
  let:
    isVertical: 'axis == "x"'
    own: 'isVertical ? a : b'
    acrossX: '[2 * n - a, b]'
    acrossY: '[a, 2 * n - b]'
    s: 'own > n ? 1 : -1'
    corner: 'isVertical ? [[a + 2 * s, b], [a, b + 3]] : [[a + 3, b], [a, b + 2 * s]]'
  require: [own != n]
  question: "A triangle with a vertex at A({a}, {b}) is reflected in the line {axis} = {n}. Find the coordinates of the image of A."
  key: "({isVertical ? acrossX : acrossY})"
  solution:
    - "The line is {isVertical ? \"vertical\" : \"horizontal\"}, and A is {abs(own - n)} from it."
    - "The same distance on the other side is ({isVertical ? acrossX : acrossY})"
  hints:
    - "Sketch the mirror line."
    - "The image is as far from the mirror as the point, on the other side."
    - "Count from A straight to the line, then go the same distance again."
  wrong:
    - answer: "({isVertical ? acrossY : acrossX})"
      misconception: wrong-mirror-line
      feedback: "Every point on the mirror has the same {axis}-coordinate. Check which way it runs."
  diagram:
    - { shape: axes, size: [-8, 8, -8, 8] }
    - { shape: polygon, points: "[[a, b], corner[1], corner[2]]", corners: [A], shaded: true }
    - { shape: line, points: "isVertical ? [[n, -8], [n, 8]] : [[-8, n], [8, n]]", dashed: true, labels: ["{axis} = {n}"] }

- id: find-mirror-line
  skills: [reflect-shapes]
  difficulty: 0.48
  draw:
    n: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    gap: { from: 1, to: 4 }
    level: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    isVertical: [true, false]
  let:
    p: 'isVertical ? [n - gap, level] : [level, n - gap]'
    r: 'isVertical ? [n + gap, level] : [level, n + gap]'
  require: [n != gap]
  question: "A reflection maps A({p}) to B({r}). Which is the mirror line?"
  key: "{isVertical ? \"x\" : \"y\"} = {n}"
  choices:
    - "{isVertical ? \"x\" : \"y\"} = {n}"
    - "{isVertical ? \"y\" : \"x\"} = {n}"
    - "{isVertical ? \"x\" : \"y\"} = {gap}"
  solution:
    - "The mirror line is the perpendicular bisector of AB, which is {isVertical ? \"horizontal\" : \"vertical\"}."
    - "Halfway between {n - gap} and {n + gap} is {n}, so the line is {isVertical ? \"x\" : \"y\"} = {n}"
  hints:
    - "Join the point to its image."
    - "The mirror line cuts that segment in half, at right angles."
    - "Find the midpoint of AB, and decide which way the mirror runs."
  wrong:
    - answer: "{isVertical ? \"y\" : \"x\"} = {n}"
      misconception: wrong-mirror-line
      feedback: "That line runs in the same direction as AB."
    - answer: "{isVertical ? \"x\" : \"y\"} = {gap}"
      misconception: position-as-distance
      feedback: "That number is the distance from each point to the mirror."

- id: reflect-in-diagonal
  skills: [reflect-shapes]
  difficulty: 0.56
  draw:
    s: [1, -1]
    a: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    b: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
  require: [abs(a) != abs(b)]
  question: "The point A({a}, {b}) is reflected in the line y = {poly([s, 0])}. Find the coordinates of its image."
  key: "({s * b}, {s * a})"
  solution:
    - "Reflecting in this line swaps the coordinates{s == 1 ? \"\" : \" and changes both signs\"}."
    - "The image is ({s * b}, {s * a})"
  hints:
    - "Sketch the line and the point."
    - "Travel to the mirror at right angles, which here is diagonally."
    - "Count the diagonal steps to the line, and take as many again."
  wrong:
    - answer: "({2 * s * b - a}, {b})"
      misconception: reflects-straight-across-diagonal
      feedback: "Cross the mirror at right angles to it, not horizontally."
    - answer: "({-s * b}, {-s * a})"
      type: careless
      feedback: "That is a reflection in the other diagonal line."
  diagram:
    - { shape: axes, size: [-7, 7, -7, 7] }
    - { shape: curve, formula: "s * x", dashed: true, labels: ["y = {poly([s, 0])}"] }
    - { shape: point, points: [[a, b]], labels: [A] }

- id: rotate-about-origin
  skills: [rotate-shapes]
  difficulty: 0.28
  draw:
    a: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    b: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    s: [1, -1]
  require: [abs(a) != abs(b)]
  question: "The point A({a}, {b}) is rotated 90° {s == 1 ? \"clockwise\" : \"anticlockwise\"} about the origin. Find the coordinates of its image."
  key: "({s * b}, {-s * a})"
  solution:
    - "This quarter turn takes (x, y) to {s == 1 ? \"(y, −x)\" : \"(−y, x)\"}."
    - "The image is ({s * b}, {-s * a})"
  hints:
    - "Which quadrant will the point turn into?"
    - "A quarter turn swaps the distances from the two axes."
    - "Swap the two distances, and choose the signs for the new quadrant."
  wrong:
    - answer: "({-s * b}, {s * a})"
      misconception: rotates-wrong-direction
      feedback: "That is a quarter turn the other way."
  diagram:
    - { shape: axes, size: [-7, 7, -7, 7] }
    - { shape: line, points: [[0, 0], [a, b]], dashed: true }
    - { shape: point, points: [[a, b]], labels: [A] }

- id: centre-of-half-turn
  skills: [rotate-shapes]
  difficulty: 0.45
  draw:
    a: [-2, -1, 1, 2]
    b: [-2, -1, 1, 2]
    u: { from: 1, to: 3 }
    v: { from: 1, to: 3 }
  question: "A rotation of 180° maps a triangle with vertex A({a + u}, {b + v}) onto one with the matching vertex B({a - u}, {b - v}). Find the coordinates of the centre of rotation."
  key: "({a}, {b})"
  solution:
    - "In a half turn, the centre is the midpoint of a point and its image."
    - "The midpoint of AB is ({a}, {b})"
  hints:
    - "Join the vertex to its image."
    - "A half turn takes each point straight through the centre, and as far again."
    - "Find the point halfway between A and B."
  wrong:
    - answer: "(0, 0)"
      misconception: ignores-centre-of-rotation
      feedback: "The centre need not be the origin."
  diagram:
    - { shape: axes, size: [-8, 8, -8, 8] }
    - { shape: polygon, points: [[a + u, b + v], [a + u + 2, b + v], [a + u, b + v + 3]], corners: [A], shaded: true }
    - { shape: polygon, points: [[a - u, b - v], [a - u - 2, b - v], [a - u, b - v - 3]], corners: [B] }

- id: rotate-about-point
  skills: [rotate-shapes]
  difficulty: 0.6
  draw:
    a: [-3, -2, -1, 1, 2, 3]
    b: [-3, -2, -1, 1, 2, 3]
    u: [-4, -3, -2, -1, 1, 2, 3, 4]
    v: [-4, -3, -2, -1, 1, 2, 3, 4]
    s: [1, -1]
  question: "The point A({a + u}, {b + v}) is rotated 90° {s == 1 ? \"clockwise\" : \"anticlockwise\"} about C({a}, {b}). Find the coordinates of its image."
  key: "({a + s * v}, {b - s * u})"
  solution:
    - "From C to A is the step ({u}, {v})."
    - "After the turn, the step is ({s * v}, {-s * u})."
    - "Taking that step from C reaches ({a + s * v}, {b - s * u})"
  hints:
    - "Measure everything from C."
    - "The step from the centre to the point makes a quarter turn."
    - "Find the step from C to A, turn it, and add it to C."
  wrong:
    - answer: "({s * (b + v)}, {-s * (a + u)})"
      misconception: ignores-centre-of-rotation
      feedback: "That is a turn about the origin."
    - answer: "({a - s * v}, {b + s * u})"
      misconception: rotates-wrong-direction
      feedback: "That is a quarter turn the other way."
  diagram:
    - { shape: axes, size: [-8, 8, -8, 8] }
    - { shape: line, points: [[a, b], [a + u, b + v]], dashed: true }
    - { shape: point, points: [[a, b], [a + u, b + v]], labels: [C, A] }

- id: enlarge-from-origin
  skills: [enlarge-shapes]
  difficulty: 0.2
  draw:
    a: { from: 1, to: 4 }
    b: { from: 1, to: 4 }
    n: { from: 2, to: 4 }
  question: "A triangle with a vertex at A({a}, {b}) is enlarged by scale factor {n}, with centre (0, 0). Find the coordinates of the image of A."
  key: "({n * a}, {n * b})"
  solution:
    - "The centre is the origin, so multiply both coordinates by {n}."
    - "The image is ({n * a}, {n * b})"
  hints:
    - "How far across and up is A from the centre?"
    - "Distances from the centre are multiplied by the scale factor."
    - "Multiply each of the two distances by {n}."
  wrong:
    - answer: "({(n + 1) * a}, {(n + 1) * b})"
      misconception: enlarges-from-the-object
      feedback: "Measure the new distances from the centre, not from A."
  diagram:
    - { shape: axes, size: [0, 16, 0, 16] }
    - { shape: polygon, points: [[a, b], [a + 2, b], [a, b + 3]], corners: [A], shaded: true }

- id: fractional-enlargement
  skills: [enlarge-shapes]
  difficulty: 0.48
  draw:
    a: { from: -6, to: -2 }
    b: { from: -6, to: -1 }
    u: { from: 1, to: 3 }
    v: { from: 1, to: 3 }
    n: [2, 3]
  question: "A triangle with a vertex at A({a + n * u}, {b + n * v}) is enlarged by scale factor 1/{n}, with centre C({a}, {b}). Find the coordinates of the image of A."
  key: "({a + u}, {b + v})"
  solution:
    - "From C to A is the step ({n * u}, {n * v})."
    - "Multiplied by 1/{n}, the step is ({u}, {v})."
    - "Taking that step from C reaches ({a + u}, {b + v})"
  hints:
    - "Measure everything from C."
    - "A scale factor between 0 and 1 brings each point closer to the centre."
    - "Divide the step from C to A by {n}."
  wrong:
    - answer: "({a + n * n * u}, {b + n * n * v})"
      misconception: scale-factor-inverted
      feedback: "This scale factor makes the distances shorter."
    - answer: "({a + (n + 1) * u}, {b + (n + 1) * v})"
      misconception: enlarges-from-the-object
      feedback: "Take the new step from the centre, not from A."
  diagram:
    - { shape: axes, size: [-8, 12, -8, 12] }
    - { shape: polygon, points: [[a + n * u, b + n * v], [a + n * u + n, b + n * v], [a + n * u, b + n * v + n]], corners: [A], shaded: true }
    - { shape: point, points: [[a, b]], labels: [C] }

- id: negative-enlargement
  skills: [enlarge-shapes]
  difficulty: 0.68
  draw:
    a: [-2, -1, 1, 2]
    b: [-2, -1, 1, 2]
    u: [-3, -2, -1, 1, 2, 3]
    v: [-3, -2, -1, 1, 2, 3]
    n: [2, 3]
  question: "A shape with a vertex at A({a + u}, {b + v}) is enlarged by scale factor {-n}, with centre C({a}, {b}). Find the coordinates of the image of A."
  key: "({a - n * u}, {b - n * v})"
  solution:
    - "From C to A is the step ({u}, {v})."
    - "Multiplied by {-n}, the step is ({-n * u}, {-n * v})."
    - "Taking that step from C reaches ({a - n * u}, {b - n * v})"
  hints:
    - "Measure everything from C."
    - "A negative scale factor puts the image on the opposite side of the centre."
    - "Multiply the step from C to A by {-n}."
  wrong:
    - answer: "({a + n * u}, {b + n * v})"
      type: careless
      feedback: "The scale factor is negative, so go the opposite way from C."
    - answer: "({a + u - n * u}, {b + v - n * v})"
      misconception: enlarges-from-the-object
      feedback: "Take the new step from the centre, not from A."

- id: length-after-transformations
  skills: [combine-transformations]
  difficulty: 0.22
  draw:
    side: { from: 3, to: 12 }
    n: { from: 2, to: 4 }
    first: [reflected in the x-axis, rotated 90° about the origin, translated 5 units left]
    isEnlarged: [true, false]
  question: "Triangle ABC has AB = {side} cm. It is {first}, and then {isEnlarged ? \"enlarged by scale factor \" + n : \"reflected in the line x = \" + n}. How long is the final image of AB?"
  key: "{isEnlarged ? n * side : side} cm"
  solution:
    - "Translations, reflections and rotations keep every length."
    - "{isEnlarged ? \"Only the enlargement changes it: \" + side + \" × \" + n + \" =\" : \"Neither step changes it, so it is still\"} {isEnlarged ? n * side : side} cm"
  hints:
    - "Take the two steps one at a time."
    - "A rigid motion gives a congruent image."
    - "Does either step change the size of the triangle?"
  wrong:
    - answer: "{isEnlarged ? side : n * side} cm"
      misconception: rigid-motion-confused
      feedback: "An enlargement changes lengths, and the other transformations do not."

- id: translate-then-reflect
  skills: [combine-transformations]
  difficulty: 0.42
  draw:
    a: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    b: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    u: [-4, -3, -2, -1, 1, 2, 3, 4]
    v: [-4, -3, -2, -1, 1, 2, 3, 4]
  require: [a + u != 0]
  question: "The point ({a}, {b}) is translated by the vector ({u}, {v}), and the result is reflected in the y-axis. Find the coordinates of the final image."
  key: "({-a - u}, {b + v})"
  solution:
    - "After the translation it is at ({a + u}, {b + v})."
    - "Reflecting in the y-axis changes the sign of x: ({-a - u}, {b + v})"
  hints:
    - "Do one transformation at a time."
    - "The second transformation acts on the result of the first."
    - "Add the vector, and write down that point before you reflect."
  wrong:
    - answer: "({u - a}, {b + v})"
      misconception: transformations-out-of-order
      feedback: "The translation comes first."
    - answer: "({a + u}, {-b - v})"
      misconception: wrong-mirror-line
      feedback: "The y-axis is the vertical one."

- id: choose-sequence-for-similarity
  skills: [combine-transformations]
  difficulty: 0.52
  draw:
    a: { from: 1, to: 4 }
    b: { from: 1, to: 4 }
    n: { from: 2, to: 3 }
    u: { from: 1, to: 5 }
  question: "Triangle T has vertices ({a}, {b}), ({a + 2}, {b}) and ({a}, {b + 1}). The matching vertices of triangle U are ({n * a + u}, {n * b}), ({n * (a + 2) + u}, {n * b}) and ({n * a + u}, {n * (b + 1)}). Which sequence maps T onto U, and so shows that they are similar? Any enlargement has its centre at the origin."
  key: "Enlarge by scale factor {n}, then translate by ({u}, 0)"
  choices:
    - "Enlarge by scale factor {n}, then translate by ({u}, 0)"
    - "Translate by ({u}, 0), then enlarge by scale factor {n}"
    - "Translate by ({(n - 1) * a + u}, {(n - 1) * b}) only"
  solution:
    - "The horizontal side grows from 2 to {2 * n}, so the scale factor is {n}."
    - "That takes ({a}, {b}) to ({n * a}, {n * b}), which is {u} to the left of its matching vertex."
    - "The sequence is: Enlarge by scale factor {n}, then translate by ({u}, 0)"
  hints:
    - "Compare the lengths of two matching sides."
    - "The order of two transformations can change the result."
    - "Follow the first vertex of T through each sequence."
  wrong:
    - answer: "Translate by ({u}, 0), then enlarge by scale factor {n}"
      misconception: transformations-out-of-order
      feedback: "In that order, the enlargement multiplies the translation too."
    - answer: "Translate by ({(n - 1) * a + u}, {(n - 1) * b}) only"
      misconception: rigid-motion-confused
      feedback: "A translation cannot change the size of the triangle."

- id: single-equivalent-transformation
  skills: [combine-transformations]
  difficulty: 0.62
  draw:
    a: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    b: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    isParallel: [true, false]
  let:
    turn: '"A rotation of 180° about (" + a + ", " + b + ")"'
    slide: '"A translation by (" + 2 * (b - a) + ", 0)"'
  require: [a != b]
  question: "A shape is reflected in the line x = {a}, and then in the line {isParallel ? \"x\" : \"y\"} = {b}. Which single transformation has the same effect on every shape?"
  key: "{isParallel ? slide : turn}"
  choices:
    - "{isParallel ? slide : turn}"
    - "A reflection in the line y = x"
    - "{isParallel ? turn : slide}"
    - "A translation by ({b - a}, 0)"
  solution:
    - "{isParallel ? \"Reflections in two parallel lines slide every point twice as far as from the first line to the second.\" : \"Reflections in two perpendicular lines make a half turn about the point where they cross.\"}"
    - "The result is: {isParallel ? slide : turn}"
  hints:
    - "Sketch a small flag, and reflect it twice."
    - "The second reflection flips the shape back."
    - "Is the final flag the same way up as the first?"
  wrong:
    - answer: "A reflection in the line y = x"
      misconception: two-reflections-as-one
      feedback: "After two reflections, the shape is no longer a mirror image."

- id: invariant-point-of-combination
  skills: [combine-transformations]
  difficulty: 0.7
  draw:
    u: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    v: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
  question: "Every point is rotated 180° about the origin, and then translated by the vector ({2 * u}, {2 * v}). Exactly one point ends where it started. Find its coordinates."
  key: "({u}, {v})"
  solution:
    - "The point (x, y) goes to ({2 * u} − x, {2 * v} − y)."
    - "It is invariant when twice x is {2 * u} and twice y is {2 * v}, at ({u}, {v})"
  hints:
    - "Follow a general point (x, y)."
    - "An invariant point is equal to its own image."
    - "Write the final image in terms of x and y, and make each coordinate equal to the original."
  wrong:
    - answer: "({-u}, {-v})"
      misconception: transformations-out-of-order
      feedback: "That point is invariant if the translation comes first."

- id: add-vectors
  skills: [calculate-with-vectors]
  difficulty: 0.15
  draw:
    a: { from: 1, to: 6 }
    b: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    c: { from: -6, to: -1 }
    e: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
  question: "The vector a is ({a}, {b}) and the vector b is ({c}, {e}). Find a + b, in the form (x, y)."
  key: "({a + c}, {b + e})"
  solution:
    - "Across: {a} {signed(c)} = {a + c}"
    - "Up: {b} {signed(e)} = {b + e}"
    - "The sum is ({a + c}, {b + e})"
  hints:
    - "Think of one move followed by the other."
    - "Add the across parts and the up parts separately."
    - "Start with the two first numbers, keeping their signs."
  wrong:
    - answer: "({a - c}, {b + e})"
      misconception: vector-direction-ignored
      feedback: "A negative part is a move left, so it takes away."

- id: combine-scaled-vectors
  skills: [calculate-with-vectors]
  difficulty: 0.38
  draw:
    a: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    b: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    c: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    e: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    m: { from: 2, to: 4 }
    n: { from: 2, to: 3 }
  question: "The vector p is ({a}, {b}) and the vector q is ({c}, {e}). Find {m}p − {n}q, in the form (x, y)."
  key: "({m * a - n * c}, {m * b - n * e})"
  solution:
    - "{m}p is ({m * a}, {m * b}) and {n}q is ({n * c}, {n * e})."
    - "Subtracting each part gives ({m * a - n * c}, {m * b - n * e})"
  hints:
    - "Work out the two multiples first."
    - "A number in front multiplies both parts of a vector."
    - "Subtract the across parts, then the up parts, taking care with negatives."
  wrong:
    - answer: "({m * a - n * c}, {b - e})"
      misconception: scales-one-component
      feedback: "Multiply both parts of each vector."
    - answer: "({m * a + n * c}, {m * b + n * e})"
      type: careless
      feedback: "The second vector is subtracted."

- id: magnitude-of-resultant
  skills: [calculate-with-vectors]
  difficulty: 0.58
  draw:
    sides: [[3, 4, 5], [4, 3, 5], [6, 8, 10], [5, 12, 13], [12, 5, 13], [8, 6, 10]]
    a: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    b: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6]
    s: [1, -1]
  question: "A boat moves by the vector ({a}, {b}), and then by the vector ({sides[1] - a}, {s * sides[2] - b}), in kilometres. Find the magnitude of its overall displacement."
  key: "{sides[3]} km"
  solution:
    - "The two vectors add to ({sides[1]}, {s * sides[2]})."
    - "√({sides[1]}² + {sides[2]}²) = {sides[3]} km"
  hints:
    - "Find one vector for the whole journey."
    - "A vector's magnitude is the hypotenuse of the triangle made by its parts."
    - "Add the vectors, then use Pythagoras' theorem."
  wrong:
    - answer: "{sides[1] + sides[2]} km"
      misconception: magnitude-as-component-sum
      feedback: "The parts are at right angles, so they do not simply add."

- id: vector-between-vertices
  skills: [vector-geometry]
  difficulty: 0.3
  draw:
    m: { from: 2, to: 7 }
    n: { from: 2, to: 7 }
  question: "In triangle OAB, the vector OA is {m}a and the vector OB is {n}b. Write the vector AB in terms of a and b."
  key: "{n}b − {m}a"
  solution:
    - "Go from A to O, which is −{m}a, then from O to B."
    - "The vector AB is {n}b − {m}a"
  hints:
    - "Find a route from A to B along vectors that you know."
    - "Going backwards along a vector changes its sign."
    - "Go from A to O first."
  wrong:
    - answer: "{m}a + {n}b"
      misconception: adds-position-vectors
      feedback: "The route goes backwards along OA."
    - answer: "{m}a − {n}b"
      misconception: vector-direction-ignored
      feedback: "That vector goes from B to A."
  diagram:
    - { shape: polygon, points: [[0, 0], [2, 4], [7, 0]], corners: [O, A, B], labels: ["{m}a", "", "{n}b"] }

- id: vector-to-point-on-side
  skills: [vector-geometry]
  difficulty: 0.58
  draw:
    m: { from: 1, to: 4 }
    n: { from: 1, to: 4 }
    u: { from: 2, to: 3 }
    v: { from: 2, to: 3 }
  let:
    total: m + n
  require: ["gcd(m, n) == 1"]
  question: "In triangle OAB, the vector OA is {total * u}a and the vector OB is {total * v}b. P lies on AB so that AP:PB = {m}:{n}. Write the vector OP in terms of a and b, as simply as possible."
  key: "{n * u}a + {m * v}b"
  solution:
    - "The vector AB is {total * v}b − {total * u}a."
    - "AP is {m}/{total} of that, which is {m * v}b − {m * u}a."
    - "Adding OA gives {n * u}a + {m * v}b"
  hints:
    - "Plan a route from O to P."
    - "AP is a fraction of the vector AB."
    - "Find AB, take {m}/{total} of it, and add it to OA."
  wrong:
    - answer: "{m * v}b − {m * u}a"
      misconception: vector-route-from-wrong-point
      feedback: "That is the vector AP. The route starts at O."
  diagram:
    - { shape: polygon, points: [[0, 0], [2, 4], [7, 0]], corners: [O, A, B], labels: ["{total * u}a", "", "{total * v}b"] }
    - { shape: line, points: [[0, 0], [2 + 5 * m / total, 4 - 4 * m / total]], dashed: true }
    - { shape: text, points: [[2.35 + 5 * m / total, 4.4 - 4 * m / total]], labels: [P] }

- id: collinear-points-by-vectors
  skills: [vector-geometry]
  difficulty: 0.7
  draw:
    a: { from: 2, to: 4 }
    b: { from: 2, to: 5 }
    u: { from: 2, to: 4 }
    v: { from: 2, to: 4 }
    n: { from: 2, to: 4 }
  require: [u != v]
  question: "The vectors a and b are not parallel. From an origin O, the vector OP is {a}a + {b}b, OQ is {a + u}a + {b + v}b and OR is {a + n * u}a + kb. P, Q and R lie on one straight line. Find k."
  key: "{b + n * v}"
  solution:
    - "PQ is {u}a + {v}b, and PR is {n * u}a + (k − {b})b."
    - "PR is a multiple of PQ, and the multiplier is {n * u} ÷ {u} = {n}"
    - "k = {b} + {n} × {v} = {b + n * v}"
  hints:
    - "Find the vectors PQ and PR."
    - "Points are on one line when these vectors are multiples of each other."
    - "Compare the a parts to find the multiplier."
  wrong:
    - answer: "{b + v + (n - 1) * u}"
      misconception: parallel-vectors-by-adding
      feedback: "Parallel vectors are related by multiplying, not by adding."
    - answer: "{n * v}"
      type: incomplete
      feedback: "That is the b part of PR, not of OR."
