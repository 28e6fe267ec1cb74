- id: unit-rate-from-graph
  skills: [proportion-graphs]
  difficulty: 0.18
  draw:
    rate: { from: 2, to: 9 }
    n: { from: 3, to: 8 }
    item: [cheese, coffee, cherries, almonds]
  question: "A graph of cost (£) against mass (kg) of {item} is a straight line through the origin and the point ({n}, {n * rate}). Find the cost of 1 kg."
  key: "£{rate}"
  solution:
    - "The point shows that {n} kg cost £{n * rate}."
    - "{n * rate} ÷ {n} = £{rate}"
  hints:
    - "What does the marked point tell you?"
    - "The gradient of the line is the cost of each kilogram."
    - "Divide the cost at that point by the mass."
  wrong:
    - answer: "{frac(1, rate)}"
      misconception: graph-rate-inverted
      feedback: "That is the mass you get for £1."
    - answer: "£{n * rate}"
      type: incomplete
      feedback: "That is the cost of {n} kg."
  diagram:
    - { shape: axes, size: [0, 10, 0, 10 * rate], labels: ["Mass (kg)", "Cost (£)"] }
    - { shape: curve, formula: "rate * x" }
    - { shape: point, points: [[n, n * rate]], labels: ["({n}, {n * rate})"] }

- id: choose-proportional-line
  skills: [proportion-graphs]
  difficulty: 0.36
  draw:
    m: { from: 2, to: 6 }
    a: { from: 1, to: 3 }
    b: { from: 4, to: 7 }
    c: { from: 1, to: 5 }
    name: person
  question: "{name} draws three straight-line graphs, each through a pair of points. Which pair gives a line that shows y directly proportional to x?"
  key: "({a}, {m * a}) and ({b}, {m * b})"
  choices:
    - "({a}, {m * a}) and ({b}, {m * b})"
    - "({a}, {m * a + c}) and ({b}, {m * b + c})"
    - "({a}, {a + c}) and ({b}, {b + c})"
  solution:
    - "For direct proportion, y ÷ x is the same at every point."
    - "{m * a} ÷ {a} = {m} and {m * b} ÷ {b} = {m}"
    - "So it is the line through ({a}, {m * a}) and ({b}, {m * b})"
  hints:
    - "Not every straight line shows direct proportion."
    - "The line must pass through the origin."
    - "Work out y ÷ x for both points of each pair."
  wrong:
    - answer: "({a}, {m * a + c}) and ({b}, {m * b + c})"
      misconception: any-line-as-proportional
      feedback: "That line does not pass through the origin."
    - answer: "({a}, {a + c}) and ({b}, {b + c})"
      misconception: any-line-as-proportional
      feedback: "There y is a fixed amount more than x, not a fixed multiple of it."

- id: compare-proportional-rates
  skills: [proportion-graphs]
  difficulty: 0.52
  draw:
    a: { from: 3, to: 9 }
    gap: { from: 1, to: 4 }
    n: { from: 3, to: 8 }
    time: { from: 10, to: 30, step: 5 }
  question: "Tap A fills a tank so that V = {a}t, where V is in litres and t is in minutes. For tap B, the graph of V against t is a straight line through (0, 0) and ({n}, {n * (a + gap)}). How many more litres does B deliver than A in {time} minutes?"
  key: "{gap * time} litres"
  solution:
    - "B's rate: {n * (a + gap)} ÷ {n} = {a + gap} litres per minute"
    - "Difference each minute: {a + gap} − {a} = {gap}"
    - "{gap} × {time} = {gap * time} litres"
  hints:
    - "Find how fast each tap flows."
    - "The rate is the number multiplying t, or the gradient of the graph."
    - "For B, divide the volume at the given point by its time."
  wrong:
    - answer: "{(n * (a + gap) - a) * time} litres"
      misconception: compares-values-not-rates
      feedback: "The point gives B's volume after several minutes, not its rate."
    - answer: "{(a + gap) * time} litres"
      type: incomplete
      feedback: "That is all that B delivers."

- id: interpret-linear-model
  skills: [linear-models]
  difficulty: 0.25
  draw:
    rate: { from: 12, to: 28, step: 2 }
    fee: { from: 35, to: 75, step: 5 }
    job: [plumber, gardener, mechanic, decorator]
    isRate: [true, false]
  let:
    options: '["The charge for each hour", "The fixed charge for the visit"]'
  question: "A {job} charges £C for a visit of h hours, where C = {rate}h + {fee}. What does the {isRate ? rate : fee} represent?"
  key: "{options[isRate ? 1 : 2]}"
  choices:
    - "{options[isRate ? 1 : 2]}"
    - "{options[isRate ? 2 : 1]}"
    - "The total cost of a one-hour visit"
  solution:
    - "Each extra hour adds £{rate}, and £{fee} is charged even when h is 0."
    - "The {isRate ? rate : fee} represents: {options[isRate ? 1 : 2]}"
  hints:
    - "Work out the cost for no time, one hour and two hours."
    - "In a linear model, one number is a starting value and the other is a rate."
    - "Is this number multiplied by h?"
  wrong:
    - answer: "{options[isRate ? 2 : 1]}"
      misconception: rate-and-start-swapped
      feedback: "Only the number that multiplies h is paid again and again."
    - answer: "The total cost of a one-hour visit"
      type: misread
      feedback: "That total would use both numbers."

- id: write-draining-model
  skills: [linear-models]
  difficulty: 0.4
  draw:
    rate: { from: 3, to: 12 }
    start: { from: 80, to: 300, step: 20 }
  question: "A tank holds {start} litres of water, and drains at a steady {rate} litres per minute. Write a formula for the volume, V litres, left after t minutes."
  key: "V = {start} − {rate}t"
  solution:
    - "After t minutes, {rate}t litres have drained."
    - "Take this from the starting volume: V = {start} − {rate}t"
  hints:
    - "How much is left after one minute, and after two?"
    - "A linear model is a starting value and a rate multiplied by the time."
    - "Draining makes the volume go down."
  wrong:
    - answer: "V = {start}t − {rate}"
      misconception: rate-and-start-swapped
      feedback: "The rate is the number that multiplies the time."
    - answer: "V = {rate}t"
      misconception: linear-model-ignores-start
      feedback: "That is the volume that has drained away."

- id: predict-from-two-fares
  skills: [linear-models]
  difficulty: 0.55
  draw:
    rate: { from: 2, to: 4 }
    fee: { from: 3, to: 7 }
    a: { from: 2, to: 4 }
    b: { from: 6, to: 9 }
    n: { from: 12, to: 20 }
  question: "The graph of a taxi fare against distance is a straight line. A journey of {a} km costs £{fee + rate * a}, and one of {b} km costs £{fee + rate * b}. Find the fare for {n} km."
  key: "£{fee + rate * n}"
  solution:
    - "Cost of each kilometre: ({fee + rate * b} − {fee + rate * a}) ÷ ({b} − {a}) = {rate}"
    - "Fixed charge: {fee + rate * a} − {a} × {rate} = {fee}"
    - "{fee} + {n} × {rate} = £{fee + rate * n}"
  hints:
    - "What does the longer journey's extra distance cost?"
    - "The fare is a fixed charge plus a rate for each kilometre."
    - "Divide the difference in fares by the difference in distances."
  wrong:
    - answer: "£{rate * n}"
      misconception: linear-model-ignores-start
      feedback: "The fare also includes a fixed charge."
  diagram:
    - { shape: axes, size: [0, 10, 0, fee + rate * 10], labels: ["Distance (km)", "Fare (£)"] }
    - { shape: curve, formula: "fee + rate * x" }
    - { shape: point, points: [[a, fee + rate * a], [b, fee + rate * b]] }

- id: interpret-journey-section
  skills: [distance-time-graphs]
  difficulty: 0.2
  draw:
    name: person
    a: { from: 10, to: 25, step: 5 }
    stop: { from: 10, to: 20, step: 5 }
    back: { from: 15, to: 25, step: 5 }
    far: { from: 2, to: 4 }
    kind: [1, 2, 3]
  let:
    times: '[0, a, a + stop, a + stop + back]'
    options: '["Moving away from home", "Staying still", "Coming back home"]'
  question: "A graph shows {name}'s distance from home (km) against time (minutes) on a ride along a straight road. Straight lines join (0, 0), ({a}, {far}), ({a + stop}, {far}) and ({a + stop + back}, 0). What does it show {name} doing between {times[kind]} and {times[kind + 1]} minutes?"
  key: "{options[kind]}"
  choices:
    - "Moving away from home"
    - "Staying still"
    - "Coming back home"
    - "{[\"Riding uphill\", \"Riding at a steady speed\", \"Riding downhill\"][kind]}"
  solution:
    - "In that section the distance from home {[\"increases\", \"does not change\", \"decreases\"][kind]}."
    - "This shows: {options[kind]}"
  hints:
    - "Read what each axis measures."
    - "The height of the graph is the distance from home."
    - "Compare the distance at the start and end of that section."
  wrong:
    - answer: "{[\"Riding uphill\", \"Riding at a steady speed\", \"Riding downhill\"][kind]}"
      misconception: graph-as-picture
      feedback: "The line shows how the distance from home changes, not what the road is like."
  diagram:
    - { shape: axes, size: [0, "times[4]", 0, far + 1], labels: ["Time (minutes)", "Distance from home (km)"] }
    - { shape: line, points: [[0, 0], [a, far], [a + stop, far], [a + stop + back, 0]] }

- id: speed-of-journey-section
  skills: [distance-time-graphs]
  difficulty: 0.4
  draw:
    a: { from: 1, to: 3 }
    span: { from: 2, to: 3 }
    first: { from: 10, to: 30, step: 5 }
    speed: { from: 10, to: 25, step: 5 }
  let:
    far: first + speed * span
  question: "A cyclist's graph of distance (km) against time (hours) has straight lines joining (0, 0), ({a}, {first}), ({a + 1}, {first}) and ({a + 1 + span}, {far}). Find the speed during the last section, in km/h."
  key: "{speed} km/h"
  solution:
    - "Distance: {far} − {first} = {speed * span}"
    - "Time: {a + 1 + span} − {a + 1} = {span}"
    - "Speed: {speed * span} ÷ {span} = {speed} km/h"
  hints:
    - "Where does the last section start and end?"
    - "Speed is the gradient of a distance-time graph."
    - "Find the change in distance and the change in time for that section."
  wrong:
    - answer: "{round(far / (a + 1 + span), 1)} km/h"
      misconception: speed-from-end-point
      feedback: "That uses the whole journey, not just the last section."
  diagram:
    - { shape: axes, size: [0, a + span + 2, 0, far + 5], labels: ["Time (hours)", "Distance (km)"] }
    - { shape: line, points: [[0, 0], [a, first], [a + 1, first], [a + 1 + span, far]] }

- id: average-speed-of-return-trip
  skills: [distance-time-graphs]
  difficulty: 0.58
  draw:
    a: { from: 20, to: 50, step: 10 }
    stop: { from: 10, to: 40, step: 10 }
    back: { from: 20, to: 60, step: 10 }
    far: { from: 5, to: 12 }
  let:
    total: a + stop + back
    speed: 120 * far / total
  require: [isWhole(speed)]
  question: "A cyclist's graph of distance from home (km) against time (minutes) has straight lines joining (0, 0), ({a}, {far}), ({a + stop}, {far}) and ({total}, 0). The road is straight. Find the average speed for the whole trip, including the stop, in km/h."
  key: "{speed} km/h"
  solution:
    - "Out and back: 2 × {far} = {2 * far} km"
    - "The trip takes {total} minutes."
    - "{2 * far} ÷ {total} × 60 = {speed} km/h"
  hints:
    - "How far does the cyclist ride altogether?"
    - "Average speed is total distance divided by total time."
    - "Count both directions, and change the minutes to hours."
  wrong:
    - answer: "{round(120 * far / (a + back), 1)} km/h"
      misconception: average-speed-omits-stops
      feedback: "The time for the whole trip includes the stop."
    - answer: "{speed / 2} km/h"
      type: incomplete
      feedback: "The ride home counts as distance too."
  diagram:
    - { shape: axes, size: [0, total, 0, far + 1], labels: ["Time (minutes)", "Distance from home (km)"] }
    - { shape: line, points: [[0, 0], [a, far], [a + stop, far], [total, 0]] }

- id: acceleration-from-graph
  skills: [velocity-time-graphs]
  difficulty: 0.3
  draw:
    u: { from: 2, to: 10 }
    a: [0.5, 1.5, 2, 2.5, 3]
    t: { from: 4, to: 10, step: 2 }
  question: "A car's graph of velocity (m/s) against time (s) is a straight line from (0, {u}) to ({t}, {u + a * t}). Find its acceleration in m/s²."
  key: "{a} m/s²"
  solution:
    - "Change in velocity: {u + a * t} − {u} = {a * t}"
    - "{a * t} ÷ {t} = {a} m/s²"
  hints:
    - "By how much does the velocity change?"
    - "Acceleration is the gradient of a velocity-time graph."
    - "Divide the change in velocity by the time taken."
  wrong:
    - answer: "{round((u + a * t) / t, 2)} m/s²"
      misconception: acceleration-ignores-start
      feedback: "The car was already moving at the start."
  diagram:
    - { shape: axes, size: [0, t + 1, 0, u + a * t + 2], labels: ["Time (s)", "Velocity (m/s)"] }
    - { shape: line, points: [[0, u], [t, u + a * t]] }

- id: distance-from-velocity-graph
  skills: [velocity-time-graphs]
  difficulty: 0.5
  draw:
    v: { from: 8, to: 20, step: 2 }
    a: { from: 10, to: 20, step: 5 }
    steady: { from: 15, to: 40, step: 5 }
    b: { from: 5, to: 20, step: 5 }
  let:
    total: a + steady + b
  question: "A tram's graph of velocity (m/s) against time (s) has straight lines joining (0, 0), ({a}, {v}), ({a + steady}, {v}) and ({total}, 0). Find the total distance travelled, in metres."
  key: "{v * (total + steady) / 2} m"
  solution:
    - "Speeding up: {a} × {v} ÷ 2 = {a * v / 2}"
    - "Steady: {steady} × {v} = {steady * v}"
    - "Slowing: {b} × {v} ÷ 2 = {b * v / 2}"
    - "{a * v / 2} + {steady * v} + {b * v / 2} = {v * (total + steady) / 2} m"
  hints:
    - "What shape does the graph make with the time axis?"
    - "Distance is the area under a velocity-time graph."
    - "Split the area into two triangles and a rectangle."
  wrong:
    - answer: "{v * total} m"
      misconception: distance-as-top-speed-times-time
      feedback: "The tram is not at its top speed for the whole time."
  diagram:
    - { shape: axes, size: [0, total, 0, v + 2], labels: ["Time (s)", "Velocity (m/s)"] }
    - { shape: polygon, points: [[0, 0], [a, v], [a + steady, v], [total, 0]], shaded: true }

- id: estimate-area-with-trapeziums
  skills: [velocity-time-graphs]
  difficulty: 0.68
  draw:
    w: [2, 4, 6]
    u: { from: 1, to: 6 }
    n: { from: 1, to: 3 }
  let:
    v: '[u, u + 5 * n, u + 8 * n, u + 9 * n]'
  question: "A car's velocity-time graph is a curve. At 0, {w}, {2 * w} and {3 * w} seconds its velocity is {v[1]}, {v[2]}, {v[3]} and {v[4]} m/s. Use three trapeziums of equal width to estimate the distance travelled in these {3 * w} seconds, in metres."
  key: "{w * (3 * u + 17.5 * n)} m"
  solution:
    - "First strip: ({v[1]} + {v[2]}) ÷ 2 × {w} = {(v[1] + v[2]) * w / 2}"
    - "Second strip: ({v[2]} + {v[3]}) ÷ 2 × {w} = {(v[2] + v[3]) * w / 2}"
    - "Third strip: ({v[3]} + {v[4]}) ÷ 2 × {w} = {(v[3] + v[4]) * w / 2}"
    - "The total is {w * (3 * u + 17.5 * n)} m"
  hints:
    - "Which feature of the graph shows distance?"
    - "Each strip's area is the mean of its two heights times its width."
    - "The first strip has heights {v[1]} and {v[2]}."
  wrong:
    - answer: "{3 * w * v[4]} m"
      misconception: distance-as-top-speed-times-time
      feedback: "The car reaches that velocity only at the end."
  diagram:
    - { shape: axes, size: [0, 3 * w, 0, "v[4] + 2"], labels: ["Time (s)", "Velocity (m/s)"] }
    - { shape: region, formula: "u + n * x / w * (6 - x / w)" }
    - { shape: curve, formula: "u + n * x / w * (6 - x / w)" }

- id: average-rate-from-readings
  skills: [rates-of-change]
  difficulty: 0.25
  draw:
    a: { from: 1, to: 4 }
    span: { from: 3, to: 6 }
    start: { from: 5, to: 20 }
    rate: { from: 2, to: 7 }
  question: "A sunflower is {start} cm tall in week {a}, and {start + rate * span} cm tall in week {a + span}. Find its average rate of growth between these times, in centimetres per week."
  key: "{rate}"
  solution:
    - "Growth: {start + rate * span} − {start} = {rate * span}"
    - "Weeks: {a + span} − {a} = {span}"
    - "{rate * span} ÷ {span} = {rate}"
  hints:
    - "How much does it grow, and how long does that take?"
    - "An average rate is the change in output divided by the change in input."
    - "Subtract the heights, then subtract the week numbers."
  wrong:
    - answer: "{rate * span}"
      misconception: rate-without-dividing
      feedback: "That is the total growth, not the growth each week."

- id: average-rate-of-quadratic
  skills: [rates-of-change]
  difficulty: 0.48
  draw:
    a: { from: 1, to: 3 }
    b: [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]
    c: { from: 1, to: 9 }
    u: { from: -2, to: 3 }
    span: { from: 2, to: 4 }
  let:
    v: u + span
    low: a * u^2 + b * u + c
    high: a * v^2 + b * v + c
  require: [low != high]
  question: "Find the average rate of change of f(x) = {poly([a, b, c])} from x = {u} to x = {v}."
  key: "{(high - low) / span}"
  solution:
    - "The outputs at the two ends are {low} and {high}."
    - "({high} − {bracket(low)}) ÷ ({v} − {bracket(u)}) = {(high - low) / span}"
  hints:
    - "Find the output at each end of the interval."
    - "The average rate is the gradient of the chord between those two points."
    - "Subtract the outputs, and divide by the change in x."
  wrong:
    - answer: "{high - low}"
      misconception: rate-without-dividing
      feedback: "Divide that change by the change in x."

- id: rate-from-tangent
  skills: [rates-of-change]
  difficulty: 0.62
  draw:
    a: [0.5, 1, 1.5, 2]
    t: [4, 6]
    c: { from: 2, to: 12, step: 2 }
  let:
    m: 2 * a * t
    height: a * t^2 + c
  question: "A curve shows the depth of water (cm) in a vase against time (s). The tangent at P({t}, {height}) also passes through ({t / 2}, {c}). Find the rate at which the depth is rising at {t} seconds, in centimetres per second."
  key: "{m}"
  solution:
    - "The rate at that instant is the gradient of the tangent."
    - "({height} − {c}) ÷ ({t} − {t / 2}) = {m}"
  hints:
    - "Which straight line is as steep as the curve at P?"
    - "The rate at an instant is the gradient of the tangent."
    - "Use the two points on the tangent: change in depth over change in time."
  wrong:
    - answer: "{round(height / t, 2)}"
      misconception: curve-rate-from-one-point
      feedback: "The tangent does not pass through the origin, so use two points on it."
  diagram:
    - { shape: axes, size: [0, t + 2, 0, "a * (t + 2)^2 + c"], labels: ["Time (s)", "Depth (cm)"] }
    - { shape: curve, formula: "a * x^2 + c" }
    - { shape: curve, formula: "height + m * (x - t)" }
    - { shape: point, points: [[t, height], [t / 2, c]], labels: [P] }
