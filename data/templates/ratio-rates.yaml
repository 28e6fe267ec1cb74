- id: imperial-to-metric-distance
  skills: [convert-units]
  difficulty: 0.5
  draw:
    k: { from: 3, to: 19 }
    extra: { from: 2, to: 9 }
  question: "Use 5 miles = 8 km. One route is {5 * k} miles long, and another is {8 * k + extra} km long. How many kilometres longer is the second route?"
  key: "{extra} km"
  solution:
    - "First route: {5 * k} ÷ 5 × 8 = {8 * k}"
    - "{8 * k + extra} − {8 * k} = {extra} km"
  hints:
    - "Put both routes in the same unit."
    - "Each lot of five miles is eight kilometres."
    - "How many lots of five miles is the first route?"
  wrong:
    - answer: "{3 * k + extra} km"
      misconception: mismatched-units
      feedback: "Convert the miles before you subtract."

- id: minutes-between-clock-times
  skills: [calculate-with-time]
  difficulty: 0.32
  draw:
    start: { from: 425, to: 895, step: 5 }
    gap: { from: 45, to: 175, step: 5 }
  let:
    finish: start + gap
    first: 60 - mod(start, 60)
  require: ['mod(start, 60) > mod(finish, 60)']
  question: "A train leaves at {clock(start)} and arrives at {clock(finish)} on the same day. How many minutes does the journey take?"
  key: "{gap} minutes"
  solution:
    - "It is {first} minutes to {clock(start + first)}, and {gap - first} more to the arrival."
    - "{first} + {gap - first} = {gap} minutes"
  hints:
    - "Count on to the next whole hour."
    - "An hour has sixty minutes, so column subtraction does not work."
    - "Then count on from {clock(start + first)}."
  wrong:
    - answer: "{gap + 40 * (floor(finish / 60) - floor(start / 60))} minutes"
      misconception: hundred-minute-hour
      feedback: "Clock times are not ordinary numbers: an hour has sixty minutes."

- id: finish-time-of-lessons
  skills: [calculate-with-time]
  difficulty: 0.5
  draw:
    start: { from: 490, to: 560, step: 5 }
    n: { from: 2, to: 4 }
    span: [35, 40, 45, 50, 55]
    rest: [15, 20, 25]
  let:
    total: n * span + rest
  require: [total < 200, total > 100, 'mod(total, 100) < 60']
  question: "School starts at {clock(start)}. There are {n} lessons of {span} minutes and one break of {rest} minutes before lunch. At what time does lunch start? Use the 24-hour clock."
  key: "{clock(start + total)}"
  solution:
    - "Minutes: {n} × {span} + {rest} = {total}"
    - "That long after {clock(start)} is {clock(start + total)}"
  hints:
    - "How many minutes pass altogether?"
    - "Change the total to hours and minutes."
    - "Add the hours first, then the minutes."
  wrong:
    - answer: "{clock(start + n * span)}"
      type: incomplete
      feedback: "Include the break."
    - answer: "{clock(start + total - 40)}"
      misconception: hundred-minute-hour
      feedback: "An hour has sixty minutes, not a hundred."

- id: square-centimetres-to-square-millimetres
  skills: [convert-area-volume-units]
  difficulty: 0.3
  draw:
    a: { from: 2, to: 40 }
  question: "Convert {a} cm² to mm²"

- id: cubic-centimetres-to-cubic-metres
  skills: [convert-area-volume-units]
  difficulty: 0.58
  draw:
    a: { from: 20000, to: 950000, step: 10000 }
  question: "Convert {a} cm³ to m³"

- id: rate-per-minute-to-per-hour
  skills: [convert-compound-units]
  difficulty: 0.22
  draw:
    a: { from: 3, to: 40 }
  question: "A snail moves at {a} cm per minute. How many centimetres per hour is that?"
  key: "{60 * a}"
  solution:
    - "An hour is 60 minutes."
    - "{a} × 60 = {60 * a}"
  hints:
    - "Does it go further in an hour or in a minute?"
    - "It covers the same distance in each minute of the hour."
    - "How many minutes are in an hour?"
  wrong:
    - answer: "{100 * a}"
      misconception: hundred-minute-hour
      feedback: "An hour has sixty minutes."
    - answer: "{frac(a, 60)}"
      misconception: conversion-direction
      feedback: "It goes further in an hour than in a minute."

- id: kilometres-per-hour-to-metres-per-second
  skills: [convert-compound-units]
  difficulty: 0.48
  draw:
    a: { from: 9, to: 216, step: 9 }
  question: "Convert {a} km/h to m/s"

- id: choose-fair-measure
  skills: [choose-units-and-accuracy]
  difficulty: 0.22
  draw:
    a: { from: 20, to: 45 }
    b: { from: 50, to: 90 }
    m: { from: 2, to: 4 }
    n: { from: 10, to: 19 }
  question: "Factory A made {m},000 phones, of which {a} were faulty. Factory B made {n},000 phones, of which {b} were faulty. Which quantity best compares how reliable their phones are?"
  choices: ["Faulty phones per thousand made", "The number of faulty phones", "The number of working phones"]
  key: "Faulty phones per thousand made"
  solution:
    - "The factories made different numbers of phones, so totals mislead."
    - "Use a rate: Faulty phones per thousand made"
  hints:
    - "Did they make the same number of phones?"
    - "A fair measure allows for the size of each group."
    - "Look for a quantity that uses both numbers from a factory."
  wrong:
    - answer: "The number of faulty phones"
      misconception: compares-totals-not-rates
      feedback: "A larger factory can have more faults and still be more reliable."
    - answer: "The number of working phones"
      misconception: compares-totals-not-rates
      feedback: "That mostly shows which factory is larger."

- id: unit-of-a-quotient
  skills: [choose-units-and-accuracy]
  difficulty: 0.4
  draw:
    a: { from: 120, to: 480, step: 20 }
    b: { from: 4, to: 9 }
    unit: [litres, grams, metres, pages]
  question: "In a calculation, {a} {unit} is divided by {b} {unit} per minute. What is the unit of the result?"
  choices: ["minutes", "{unit} per minute", "{unit}"]
  key: "minutes"
  solution:
    - "Dividing by {unit} per minute is multiplying by minutes over {unit}, so the {unit} cancel."
    - "What is left is minutes"
  hints:
    - "Write the units into the calculation."
    - "Units cancel as numbers in fractions do."
    - "Dividing by a fraction is multiplying by its reciprocal."
  wrong:
    - answer: "{unit} per minute"
      misconception: rate-as-time
      feedback: "That is the unit of the rate that you divide by."
    - answer: "{unit}"
      type: careless
      feedback: "That unit cancels."

- id: report-to-supported-accuracy
  skills: [choose-units-and-accuracy]
  difficulty: 0.55
  draw:
    a: { from: 3.1, to: 8.9, step: 0.1 }
    b: { from: 4.11, to: 9.89, step: 0.01 }
  let:
    area: a * b
  require: [not isWhole(a), 'not hasPlaces(area, 2)', 'mod(round(area, 0), 10) > 0', 'abs(area - round(area, 0)) > 0.1']
  question: "A floor is measured as {a} m by {b} m. Give its area to the same number of significant figures as the less precise measurement."
  key: "{round(area, 0)} m²"
  answerSpec: { tolerance: { kind: significant-figures, count: 2 } }
  solution:
    - "{a} × {b} = {area}"
    - "{a} has two significant figures, so the area is given as {round(area, 0)} m²"
  hints:
    - "Count the significant figures in each measurement."
    - "A product is only as precise as its roughest measurement."
    - "Multiply first, then round."
  wrong:
    - answer: "{area} m²"
      misconception: reports-false-precision
      feedback: "The measurements do not support that many figures."
    - answer: "{fixed(area, 1)} m²"
      misconception: swaps-places-and-figures
      feedback: "Match the significant figures, not the decimal places."

- id: hourly-rate-of-pay
  skills: [find-unit-rates]
  difficulty: 0.15
  draw:
    rate: { from: 9.5, to: 16.5, step: 0.5 }
    hours: { from: 4, to: 9 }
    name: person
  question: "{name} earns £{money(rate * hours)} for {hours} hours of work. How much is that for one hour?"
  key: "£{money(rate)}"
  solution:
    - "Share the pay equally between the hours."
    - "{money(rate * hours)} ÷ {hours} = £{money(rate)}"
  hints:
    - "Each hour earns the same amount."
    - "A unit rate is the amount for one."
    - "Divide the pay by the number of hours."
  wrong:
    - answer: "£{money(rate * hours * hours)}"
      misconception: story-multiplies-for-dividing
      feedback: "One hour earns less than the whole shift."

- id: difference-of-unit-rates
  skills: [find-unit-rates]
  difficulty: 0.35
  draw:
    a: { from: 30, to: 55 }
    gap: { from: 3, to: 12 }
    m: { from: 3, to: 6 }
    n: { from: 7, to: 9 }
  question: "Ava types {(a + gap) * m} words in {m} minutes. Ben types {a * n} words in {n} minutes. How many more words per minute does Ava type than Ben?"
  key: "{gap}"
  solution:
    - "Ava: {(a + gap) * m} ÷ {m} = {a + gap}"
    - "Ben: {a * n} ÷ {n} = {a}"
    - "{a + gap} − {a} = {gap}"
  hints:
    - "They typed for different times."
    - "Compare what each types in one minute."
    - "Divide each number of words by its time."
  wrong:
    - answer: "{abs((a + gap) * m - a * n)}"
      misconception: compares-totals-not-rates
      feedback: "That compares the totals, which took different times."

- id: unit-rate-from-fractions
  skills: [find-unit-rates]
  difficulty: 0.55
  draw:
    a: { from: 1, to: 7 }
    b: [2, 4, 5, 8]
    c: { from: 1, to: 2 }
    d: [3, 4, 5, 6]
  require: [a < b, 'gcd(a, b) == 1', 'gcd(c, d) == 1', a * d > b * c]
  question: "A walker covers {a}/{b} km in {c}/{d} of an hour. How many kilometres per hour is that? Give an exact answer."
  key: "{frac(a * d, b * c)}"
  solution:
    - "Divide the distance by the time, by multiplying by its reciprocal."
    - "{a}/{b} × {d}/{c} = {frac(a * d, b * c)}"
  hints:
    - "What would you do if both were whole numbers?"
    - "Kilometres per hour means kilometres divided by hours."
    - "To divide by a fraction, multiply by its reciprocal."
  wrong:
    - answer: "{frac(b * c, a * d)}"
      misconception: unit-rate-inverted
      feedback: "That is hours per kilometre."
    - answer: "{frac(a * c, b * d)}"
      misconception: story-multiplies-for-dividing
      feedback: "Divide the distance by the time."

- id: density-from-mass-and-volume
  skills: [density-and-pressure]
  difficulty: 0.22
  draw:
    d: { from: 1.5, to: 9.5, step: 0.5 }
    v: { from: 10, to: 60, step: 10 }
  question: "A block has mass {d * v} g and volume {v} cm³. Find its density in g/cm³."
  key: "{d} g/cm³"
  solution:
    - "Density is mass divided by volume."
    - "{d * v} ÷ {v} = {d} g/cm³"
  hints:
    - "Look at the unit of the answer."
    - "Density is the mass of one cubic centimetre."
    - "Divide the mass by the volume."
  wrong:
    - answer: "{d * v * v} g/cm³"
      misconception: compound-measure-wrong-operation
      feedback: "Divide the mass by the volume."

- id: area-from-force-and-pressure
  skills: [density-and-pressure]
  difficulty: 0.42
  draw:
    p: { from: 20, to: 90, step: 10 }
    a: [0.5, 1.5, 2.5, 3, 4, 6]
  question: "A crate presses on the floor with a force of {p * a} newtons. The pressure is {p} newtons per square metre. Find the area in contact with the floor, in m²."
  key: "{a} m²"
  solution:
    - "Pressure is force divided by area, so area is force divided by pressure."
    - "{p * a} ÷ {p} = {a} m²"
  hints:
    - "Write the formula for pressure."
    - "Each square metre carries {p} newtons."
    - "How many times does {p} fit into the force?"
  wrong:
    - answer: "{p * p * a} m²"
      misconception: compound-measure-wrong-operation
      feedback: "Divide the force by the pressure."

- id: density-of-alloy
  skills: [density-and-pressure]
  difficulty: 0.65
  draw:
    a: { from: 7, to: 11 }
    b: { from: 2, to: 6 }
    u: { from: 10, to: 40, step: 10 }
    total: [50, 100]
  let:
    v: total - u
    mass: a * u + b * v
  question: "An alloy is made from {a * u} g of a metal with density {a} g/cm³ and {b * v} g of a metal with density {b} g/cm³. Its volume is the sum of their volumes. Find its density in g/cm³."
  key: "{mass / total} g/cm³"
  solution:
    - "Volume: {a * u} ÷ {a} + {b * v} ÷ {b} = {total}"
    - "Mass: {a * u} + {b * v} = {mass}"
    - "{mass} ÷ {total} = {mass / total} g/cm³"
  hints:
    - "Find the volume of each metal."
    - "The alloy's density is its total mass divided by its total volume."
    - "Volume is mass divided by density."
  wrong:
    - answer: "{(a + b) / 2} g/cm³"
      misconception: averages-densities
      feedback: "The volumes differ, so the mean of the densities is not the answer."

- id: exchange-rate-both-ways
  skills: [direct-proportion]
  difficulty: 0.52
  draw:
    rate: [120, 140, 150, 160, 180]
    a: { from: 200, to: 600, step: 50 }
    left: { from: 15, to: 75, step: 5 }
  question: "The exchange rate is £1 = {rate} yen. A traveller changes £{a} into yen and spends {grouped((a - left) * rate)} yen. She changes the rest back at the same rate. How many pounds does she get back?"
  key: "£{left}"
  solution:
    - "Spent: {(a - left) * rate} ÷ {rate} = {a - left}"
    - "{a} − {a - left} = £{left}"
  hints:
    - "Work in one currency."
    - "Divide by the rate to change yen back."
    - "Find the value of the yen that she spent."
  wrong:
    - answer: "£{a - left}"
      type: incomplete
      feedback: "That is the value of what she spent."
    - answer: "£{left * rate}"
      misconception: conversion-direction
      feedback: "That is the number of yen left. Divide by the rate."

- id: water-needed-for-concentration
  skills: [find-concentration]
  difficulty: 0.5
  draw:
    p: [5, 10, 20, 25, 40]
    total: { from: 200, to: 900, step: 100 }
  let:
    salt: p * total / 100
  question: "How many grams of water must be added to {salt} g of sugar to make a solution that is {p}% sugar by mass?"
  key: "{total - salt} g"
  solution:
    - "Whole solution: {salt} ÷ {p / 100} = {total}"
    - "Water: {total} − {salt} = {total - salt} g"
  hints:
    - "What is the mass of the whole solution?"
    - "The solution is the sugar and the water together."
    - "{salt} g is {p}% of the whole."
  wrong:
    - answer: "{total} g"
      misconception: concentration-wrong-whole
      feedback: "That is the whole solution, which includes the sugar."

- id: salt-in-two-solutions
  skills: [mix-solutions]
  difficulty: 0.25
  draw:
    a: { from: 100, to: 400, step: 100 }
    b: { from: 200, to: 600, step: 100 }
    p: { from: 2, to: 9 }
    q: { from: 10, to: 20 }
  require: [a != b]
  question: "{a} g of a solution that is {p}% salt is mixed with {b} g of a solution that is {q}% salt. How many grams of salt are in the mixture?"
  key: "{(a * p + b * q) / 100} g"
  solution:
    - "First: {a} × {p / 100} = {a * p / 100}"
    - "Second: {b} × {q / 100} = {b * q / 100}"
    - "{a * p / 100} + {b * q / 100} = {(a * p + b * q) / 100} g"
  hints:
    - "Take one solution at a time."
    - "Amounts of salt can be added, but percentages cannot."
    - "Find {p}% of {a} first."
  wrong:
    - answer: "{(a + b) * (p + q) / 100} g"
      misconception: adds-concentrations
      feedback: "Each percentage belongs only to its own solution."

- id: time-for-larger-batch
  skills: [use-work-rates]
  difficulty: 0.32
  draw:
    rate: { from: 12, to: 45 }
    a: { from: 3, to: 8 }
    b: { from: 9, to: 25 }
  question: "A printer prints {rate * a} pages in {a} minutes. At that rate, how many minutes does it take to print {rate * b} pages?"
  key: "{b} minutes"
  solution:
    - "Pages per minute: {rate * a} ÷ {a} = {rate}"
    - "{rate * b} ÷ {rate} = {b} minutes"
  hints:
    - "How many pages does it print in one minute?"
    - "Time is the amount divided by the rate."
    - "Start with {rate * a} ÷ {a}."
  wrong:
    - answer: "{rate} minutes"
      misconception: rate-as-time
      feedback: "That is the number of pages per minute."

- id: second-pump-finishes
  skills: [work-in-stages]
  difficulty: 0.32
  draw:
    a: { from: 10, to: 30, step: 5 }
    b: { from: 20, to: 60, step: 10 }
    s: { from: 4, to: 12 }
    t: { from: 5, to: 15 }
  require: [a != b]
  question: "A tank holds {a * s + b * t} litres. One pump fills it from empty at {a} litres per minute for {s} minutes. A second pump then takes over at {b} litres per minute. How many minutes does the second pump need?"
  key: "{t} minutes"
  solution:
    - "Left to fill: {a * s + b * t} − {a} × {s} = {b * t}"
    - "{b * t} ÷ {b} = {t} minutes"
  hints:
    - "How much does the first pump put in?"
    - "The second pump fills only what is left."
    - "Start with {a} × {s}."
  wrong:
    - answer: "{round(t + a * s / b, 2)} minutes"
      misconception: ignores-work-done
      feedback: "The tank is already partly full."

- id: average-speed-from-totals
  skills: [find-average-speed]
  difficulty: 0.28
  draw:
    u: { from: 30, to: 60, step: 10 }
    v: { from: 50, to: 90, step: 10 }
    s: { from: 2, to: 3 }
    t: { from: 2, to: 5 }
  let:
    distance: u * s + v * t
  require: [u != v, s != t, 'hasPlaces(distance / (s + t), 1)']
  question: "A car travels {u * s} km in {s} hours, then {v * t} km in {t} hours. Find its average speed for the whole journey, in km/h."
  key: "{distance / (s + t)} km/h"
  solution:
    - "Distance: {u * s} + {v * t} = {distance}"
    - "{distance} ÷ {s + t} = {distance / (s + t)} km/h"
  hints:
    - "Treat it as one journey."
    - "Average speed is total distance divided by total time."
    - "Add the distances, and add the times."
  wrong:
    - answer: "{(u + v) / 2} km/h"
      misconception: averages-speeds
      feedback: "The stages take different times, so the mean of the speeds is not the answer."

- id: time-downstream
  skills: [speed-with-current]
  difficulty: 0.22
  draw:
    b: { from: 8, to: 18 }
    c: { from: 2, to: 5 }
    t: { from: 2, to: 5 }
  question: "A boat does {b} km/h in still water. A river flows at {c} km/h. How far does the boat travel downstream in {t} hours?"
  key: "{(b + c) * t} km"
  solution:
    - "Downstream speed: {b} + {c} = {b + c}"
    - "{b + c} × {t} = {(b + c) * t} km"
  hints:
    - "Does the river help the boat or slow it?"
    - "Downstream, the current adds to the boat's speed."
    - "Find the downstream speed first."
  wrong:
    - answer: "{b * t} km"
      misconception: boat-and-current
      feedback: "The current carries the boat too."
    - answer: "{(b - c) * t} km"
      type: misread
      feedback: "That is the distance upstream."

- id: round-trip-on-river
  skills: [speed-with-current]
  difficulty: 0.62
  draw:
    b: { from: 6, to: 16 }
    c: { from: 2, to: 4 }
    k: { from: 1, to: 3 }
  let:
    d: k * lcm(b + c, b - c)
    total: d / (b + c) + d / (b - c)
  require: [d < 100, b > 2 * c]
  question: "A boat does {b} km/h in still water. It goes {d} km up a river that flows at {c} km/h, then comes straight back. How many hours does the whole trip take?"
  key: "{total} hours"
  solution:
    - "Upstream: {d} ÷ {b - c} = {d / (b - c)}"
    - "Downstream: {d} ÷ {b + c} = {d / (b + c)}"
    - "{d / (b - c)} + {d / (b + c)} = {total} hours"
  hints:
    - "Find the speed in each direction."
    - "The current slows the boat for longer than it helps it."
    - "Work out the two times separately."
  wrong:
    - answer: "{round(2 * d / b, 2)} hours"
      misconception: boat-and-current
      feedback: "The current's effects do not cancel, because the slow stage lasts longer."

- id: train-passes-standing-train
  skills: [passing-trains]
  difficulty: 0.3
  draw:
    v: [10, 15, 20, 25]
    t: { from: 12, to: 30 }
    a: { from: 80, to: 200, step: 20 }
  let:
    b: v * t - a
  require: [b >= 80, b <= 300]
  question: "A train {a} m long moves at {v} m/s past a stationary train {b} m long. How many seconds pass from when its front reaches the stationary train until its back is clear of it?"
  key: "{t} seconds"
  solution:
    - "Distance: {a} + {b} = {a + b}"
    - "{a + b} ÷ {v} = {t} seconds"
  hints:
    - "Follow the front of the moving train."
    - "It must cover both lengths before its back is clear."
    - "Add the lengths, then use the speed."
  wrong:
    - answer: "{round(b / v, 2)} seconds"
      misconception: omits-passing-length
      feedback: "The moving train's own length must pass too."

- id: train-overtakes-train
  skills: [passing-trains]
  difficulty: 0.68
  draw:
    v: { from: 12, to: 25 }
    gap: [4, 5, 8, 10]
    a: { from: 80, to: 200, step: 20 }
    b: { from: 100, to: 240, step: 20 }
  require: [isWhole((a + b) / gap)]
  question: "A train {a} m long, moving at {v + gap} m/s, overtakes a train {b} m long moving the same way at {v} m/s. How many seconds pass from when its front reaches the slower train's back until it is completely ahead?"
  key: "{(a + b) / gap} seconds"
  solution:
    - "Relative speed: {v + gap} − {v} = {gap}"
    - "({a} + {b}) ÷ {gap} = {(a + b) / gap} seconds"
  hints:
    - "Imagine watching from the slower train."
    - "The faster train must gain both lengths."
    - "In the same direction, subtract the speeds."
  wrong:
    - answer: "{b / gap} seconds"
      misconception: omits-passing-length
      feedback: "The faster train's own length must pass too."
