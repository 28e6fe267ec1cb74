- id: point-after-moves
  concepts: [graphs-of-cartesian-coordinates-and-linear-equations]
  skills: [plot-coordinates]
  difficulty: 0.12
  draw:
    x: { from: -6, to: 8 }
    y: { from: -4, to: 9 }
    right: { from: 2, to: 9 }
    down: { from: 2, to: 9 }
    thing: [counter, robot, game character, ladybird]
  question: "A {thing} is at ({x}, {y}) on a coordinate grid. It moves {right} units right and {down} units down. What are its new coordinates?"
  key: "({x + right}, {y - down})"
  solution:
    - "Moving right adds to the first coordinate: {x} + {right} = {x + right}"
    - "Moving down takes from the second: {y} − {down} = {y - down}"
    - "It is now at ({x + right}, {y - down})"
  hints:
    - "Sketch the axes and mark the starting point."
    - "The first coordinate measures across, and the second measures up."
    - "Add the move right to x, and take the move down from y."
  wrong:
    - answer: "({x - down}, {y + right})"
      misconception: swaps-x-and-y
      feedback: "Moving sideways changes the first coordinate, not the second."
    - answer: "({x + right}, {y + down})"
      type: careless
      feedback: "Moving down makes y smaller."

- id: midpoint-of-segment
  concepts: [graphs-of-cartesian-coordinates-and-linear-equations]
  skills: [midpoint-of-segment]
  difficulty: 0.2
  draw:
    x: { from: -3, to: 10 }
    y: { from: -3, to: 10 }
    run: { from: 1, to: 6 }
    rise: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    ask: ["Find the midpoint of AB.", "Which point is exactly halfway between them?", "AB is a diameter of a circle. Find the coordinates of its centre."]
  question: "A is the point ({x - run}, {y - rise}) and B is the point ({x + run}, {y + rise}). {ask}"
  key: "({x}, {y})"
  solution:
    - "Across: ({x - run} + {bracket(x + run)}) ÷ 2 = {x}"
    - "Up: ({y - rise} + {bracket(y + rise)}) ÷ 2 = {y}"
    - "The point is ({x}, {y})"
  hints:
    - "Deal with across and up separately."
    - "Each coordinate of a midpoint is the mean of those at the ends."
    - "Add the x values and halve. Then do the same for y."
  wrong:
    - answer: "({run}, {rise})"
      misconception: position-as-distance
      feedback: "Subtracting and halving tells you how far the middle is from A, not where it is."

- id: gradient-through-two-points
  concepts: [graphs-of-cartesian-coordinates-and-linear-equations]
  skills: [gradient-from-points]
  difficulty: 0.33
  draw:
    x: { from: -5, to: 6 }
    y: { from: -6, to: 9 }
    run: { from: 2, to: 6 }
    gradient: [-5, -4, -3, -2, 2, 3, 4, 5, 6]
  let:
    rise: gradient * run
  question: "A straight line passes through ({x}, {y}) and ({x + run}, {y + rise}). Find its gradient."
  key: "{gradient}"
  solution:
    - "Change in height: {y + rise} − {bracket(y)} = {rise}"
    - "Change across: {x + run} − {bracket(x)} = {run}"
    - "Gradient: {rise} ÷ {run} = {gradient}"
  hints:
    - "Going from left to right, does the line rise or fall?"
    - "Gradient is the change in y divided by the change in x."
    - "Subtract the y values, then subtract the x values in the same order."
  wrong:
    - answer: "{frac(1, gradient)}"
      misconception: inverted-gradient
      feedback: "You divided the change in x by the change in y. It goes the other way up."
    - answer: "{-gradient}"
      type: careless
      feedback: "Subtract the coordinates in the same order on the top and the bottom."

- id: where-line-meets-x-axis
  concepts: [graphs-of-cartesian-coordinates-and-linear-equations]
  skills: [line-intercepts]
  difficulty: 0.45
  draw:
    gradient: [-6, -5, -4, -3, -2, 2, 3, 4, 5, 6]
    root: { from: -12, to: 12 }
  let:
    c: -gradient * root
  require: [root != 0]
  question: "A straight line has a gradient of {gradient} and a y-intercept of {c}. At what value of x does it cross the x-axis?"
  key: "{root}"
  solution:
    - "The line is y = {poly([gradient, c])}."
    - "On the x-axis the height is zero, so {poly([gradient, c])} = 0"
    - "{gradient}x = {-c}"
    - "x = {root}"
  hints:
    - "What do all the points on the x-axis have in common?"
    - "The line is y = mx + c, and y is zero on the x-axis."
    - "Write the equation, put zero for y and solve."
  wrong:
    - answer: "{c}"
      misconception: swaps-x-and-y
      feedback: "That is where it crosses the y-axis. On the x-axis it is y that is zero."
    - answer: "{frac(-gradient, c)}"
      misconception: gradient-or-intercept
      feedback: "The gradient multiplies x, and the intercept stands alone."

- id: perpendicular-line-intercept
  concepts: [graphs-of-cartesian-coordinates-and-linear-equations]
  skills: [perpendicular-lines, equation-of-line]
  difficulty: 0.66
  draw:
    m: [-5, -4, -3, -2, 2, 3, 4, 5]
    c: { from: -9, to: 9 }
    steps: [-4, -3, -2, 2, 3, 4]
    y: { from: -8, to: 10 }
  let:
    x: m * steps
  question: "Line L is perpendicular to y = {poly([m, c])} and passes through ({x}, {y}). At what value of y does L cross the y-axis?"
  key: "{y + steps}"
  solution:
    - "The given gradient is {m}, so L has gradient {frac(-1, m)}."
    - "Gradient times x at the point: {frac(-1, m)} × {bracket(x)} = {-steps}"
    - "The intercept is the rest of y: {y} − {bracket(-steps)} = {y + steps}"
  hints:
    - "Start with the gradient of the line that you are given."
    - "A perpendicular gradient is the negative reciprocal."
    - "Put L's gradient and the point into y = mx + c, and solve for c."
  wrong:
    - answer: "{y - steps}"
      misconception: perpendicular-gradient
      feedback: "You turned the gradient upside down, but its sign must change too."
    - answer: "{y - m * x}"
      misconception: perpendicular-gradient
      feedback: "The same gradient gives a parallel line, not a perpendicular line."

- id: where-two-lines-meet
  concepts: [graphs-of-cartesian-coordinates-and-linear-equations, expression-and-operations-with-symbols]
  skills: [intersect-lines]
  topics: [theme:simultaneous-equations]
  difficulty: 0.5
  draw:
    x: { from: -6, to: 8 }
    y: { from: -8, to: 12 }
    steep: { from: 2, to: 6 }
    other: [-4, -3, -2, -1, 1, 2]
  let:
    first: poly([steep, y - steep * x])
    second: poly([other, y - other * x])
  require: [steep - other > 1, x != 0]
  question: "Find the coordinates of the point where the lines y = {first} and y = {second} cross."
  key: "({x}, {y})"
  solution:
    - "{first} = {second}"
    - "{steep - other}x = {(steep - other) * x}"
    - "x = {x}"
    - "Put that in the first line: {steep} × {bracket(x)} {signed(y - steep * x)} = {y}"
    - "They cross at ({x}, {y})"
  hints:
    - "What is true of both lines at the point where they cross?"
    - "They have the same x and the same y there, so the right-hand sides are equal."
    - "Solve {first} = {second}, then find y."
  wrong:
    - answer: "({y}, {x})"
      misconception: swaps-x-and-y
      feedback: "Coordinates give x first, and then y."

- id: triangle-area-from-coordinates
  concepts: [graphs-of-cartesian-coordinates-and-linear-equations, area-calculation]
  skills: [plot-coordinates, find-area]
  difficulty: 0.48
  draw:
    left: { from: -7, to: -1 }
    right: { from: 2, to: 8 }
    level: { from: -5, to: -1 }
    x: { from: -3, to: 6 }
    top: { from: 2, to: 8 }
  let:
    base: right - left
    height: top - level
  question: "A triangle has vertices A({left}, {level}), B({right}, {level}) and C({x}, {top}). Find its area in square units."
  key: "{base * height / 2}"
  solution:
    - "AB is horizontal, so take it as the base: {right} − {bracket(left)} = {base}"
    - "The height of C above AB: {top} − {bracket(level)} = {height}"
    - "Area: {base} × {height} ÷ 2 = {base * height / 2}"
  hints:
    - "Sketch the points. Is any side parallel to an axis?"
    - "Lengths parallel to an axis are differences of coordinates."
    - "Use AB as the base, and find how far C is above it."
  wrong:
    - answer: "{base * top / 2}"
      misconception: position-as-distance
      feedback: "The height is measured from AB, which lies below the x-axis."
    - answer: "{base * height}"
      misconception: area-not-halved
      missing: area-calculation
      feedback: "Base times height gives a rectangle, not a triangle."
