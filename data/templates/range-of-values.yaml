- id: count-integers-in-range
  concepts: [range-of-values]
  skills: [list-integer-solutions]
  difficulty: 0.18
  draw:
    low: { from: -8, to: 6 }
    width: { from: 4, to: 11 }
    v: [n, x, k]
  let:
    high: low + width
  question: "How many integers {v} satisfy {low} < {v} ≤ {high}?"
  key: "{width}"
  solution:
    - "{low} is left out and {high} is included."
    - "The integers are {range(low + 1, high)}."
    - "Counting them gives {width}"
  hints:
    - "Try listing the integers."
    - "The sign < leaves its end value out, while ≤ includes it."
    - "Begin your list at {low + 1}."
  wrong:
    - answer: "{width + 1}"
      misconception: range-endpoints
      feedback: "You counted both ends. Look at which sign allows its end value."
    - answer: "{width - 1}"
      misconception: range-endpoints
      feedback: "You left out both ends, but ≤ allows its end value."

- id: lower-bound-of-rounding
  concepts: [range-of-values]
  skills: [find-bounds]
  difficulty: 0.2
  draw:
    n: { from: 12, to: 95 }
    unit: [10, 100]
    thing: [road, tunnel, bridge, footpath]
  question: "A {thing} is {n * unit} m long, to the nearest {unit} m. What is the lower bound of its length?"
  key: "{n * unit - unit / 2} m"
  solution:
    - "Half the rounding unit: {unit} ÷ 2 = {unit / 2}"
    - "{n * unit} − {unit / 2} = {n * unit - unit / 2} m"
  hints:
    - "What is the shortest length that would round up to this?"
    - "A rounded value can be out by half of the rounding unit."
    - "Halve {unit}, then go down by that much."
  wrong:
    - answer: "{n * unit - unit}"
      misconception: whole-unit-bound
      feedback: "That length would round to itself. Go down by only half of the rounding unit."
    - answer: "{n * unit + unit / 2}"
      type: misread
      feedback: "That is the upper bound."

- id: greatest-load-within-limit
  concepts: [range-of-values]
  skills: [form-inequalities, interpret-remainders]
  difficulty: 0.36
  draw:
    limit: { from: 400, to: 900, step: 50 }
    driver: { from: 62, to: 95 }
    each: { from: 18, to: 45 }
    thing: [boxes, crates, sacks, barrels]
    who: person
  let:
    n: floor((limit - driver) / each)
  require:
    - "mod(limit - driver, each) > each / 2"
  question: "A lift can carry at most {limit} kg. {who}, who weighs {driver} kg, rides in it with some {thing} weighing {each} kg each. What is the greatest number of {thing} that {who} can take?"
  key: "{n}"
  solution:
    - "Mass available: {limit} − {driver} = {limit - driver}"
    - "{n} × {each} = {n * each}, which fits."
    - "{n + 1} × {each} = {(n + 1) * each}, which is too heavy."
    - "The greatest number is {n}"
  hints:
    - "How much of the limit is left once {who} is inside?"
    - "The answer must be a whole number that keeps the total within the limit."
    - "Divide {limit - driver} by {each}, and think about which way to round."
  wrong:
    - answer: "{n + 1}"
      misconception: rounds-limit-wrong-way
      feedback: "Work out the total mass with that many. Rounding up breaks the limit."

- id: inequality-with-negative-coefficient
  concepts: [range-of-values]
  skills: [reverse-inequality-sign]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 20 }
    b: { from: 2, to: 7 }
    edge: { from: -7, to: 8 }
  let:
    c: a - b * edge
  require:
    - edge != 0
  question: "Solve {a} − {b}x > {c}. Give your answer as an inequality."
  key: "x < {edge}"
  solution:
    - "Subtract {a} from both sides: −{b}x > {c - a}"
    - "Divide by −{b} and reverse the sign: x < {edge}"
  hints:
    - "Start as you would with an equation."
    - "Dividing both sides by a negative number reverses an inequality."
    - "Subtract {a} from both sides, then look at the sign of the x term."
  wrong:
    - answer: "x > {edge}"
      misconception: inequality-not-reversed
      feedback: "Test a value from your range in the original. Dividing by a negative changes the direction of the sign."

- id: greatest-value-of-product
  concepts: [range-of-values]
  skills: [calculate-with-bounds]
  difficulty: 0.62
  draw:
    a: { from: 4, to: 12 }
    b: { from: 2, to: 7 }
    c: { from: 3, to: 11 }
    d: { from: 2, to: 6 }
    m: { from: 2, to: 5 }
  require:
    - a * c > b * d
    - a != b and c != d
  question: "−{a} ≤ x ≤ {b} and −{c} ≤ y ≤ {d}. Find the difference between the greatest and the least possible values of xy."
  key: "{a * c + max(a * d, b * c)}"
  solution:
    - "The extremes come from the end values, whose products are {a * c}, {-a * d}, {-b * c} and {b * d}."
    - "The greatest is {a * c} and the least is {-max(a * d, b * c)}."
    - "{a * c} − ({-max(a * d, b * c)}) = {a * c + max(a * d, b * c)}"
  hints:
    - "The largest x and the largest y may not give the largest product."
    - "The extremes of a product come from end values, and two negatives multiply to a positive."
    - "Multiply each end of the x range by each end of the y range, and compare all four results."
  wrong:
    - answer: "{b * d + max(a * d, b * c)}"
      misconception: pairs-wrong-extremes
      feedback: "The two upper ends do not give the greatest product here. Try the two negative ends."
    - answer: "{a * c - b * d}"
      misconception: pairs-wrong-extremes
      feedback: "You paired lower with lower and upper with upper only. The product can also be negative."

- id: upper-bound-of-speed
  concepts: [range-of-values, distance-time-speed]
  skills: [calculate-with-bounds, use-speed-formula]
  difficulty: 0.72
  draw:
    distance: { from: 200, to: 900, step: 10 }
    seconds: { from: 25, to: 95 }
    who: person
  let:
    top: distance + 5
    bottom: seconds - 0.5
  require:
    - distance / seconds > 5 and distance / seconds < 13
  question: "{who} cycles {distance} m, to the nearest 10 m, in {seconds} seconds, to the nearest second. Find the upper bound of the average speed in m/s, to 2 decimal places."
  key: "{fixed(top / bottom, 2)} m/s"
  solution:
    - "The greatest speed comes from the greatest distance and the least time."
    - "Upper bound of the distance: {distance} + 5 = {top}"
    - "Lower bound of the time: {seconds} − 0.5 = {bottom}"
    - "{top} ÷ {bottom} ≈ {fixed(top / bottom, 2)} m/s"
  hints:
    - "Write down the bounds of both measurements."
    - "A quotient is greatest when the top is greatest and the bottom is least."
    - "The distance could be up to {top} m. Which bound of the time goes with it?"
  wrong:
    - answer: "{fixed(top / (seconds + 0.5), 2)}"
      misconception: pairs-wrong-extremes
      feedback: "You used the longest time, but a longer time makes the speed lower."
    - answer: "{fixed((distance + 10) / (seconds - 1), 2)}"
      misconception: whole-unit-bound
      feedback: "Each bound is only half of its rounding unit away."
