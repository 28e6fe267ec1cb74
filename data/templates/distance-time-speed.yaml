- id: distance-from-speed
  concepts: [distance-time-speed]
  skills: [use-speed-formula]
  difficulty: 0.1
  draw:
    speed: { from: 40, to: 95, step: 5 }
    hours: { from: 2, to: 6 }
    thing: [car, coach, lorry, train, van]
  require:
    - "hasPlaces(speed / hours, 2)"
  question: "A {thing} travels at a steady {speed} km/h for {hours} hours. How far does it go?"
  key: "{speed * hours} km"
  solution:
    - "Distance is speed multiplied by time."
    - "{speed} × {hours} = {speed * hours} km"
  hints:
    - "How far does it go in one hour?"
    - "Distance = speed × time."
    - "It covers {speed} km in each of the {hours} hours."
  wrong:
    - answer: "{speed / hours}"
      misconception: speed-formula-rearranged
      feedback: "You divided. Travelling for longer should take it further."

- id: time-from-distance
  concepts: [distance-time-speed]
  skills: [use-speed-formula]
  difficulty: 0.17
  draw:
    speed: { from: 10, to: 24 }
    hours: [1.5, 2, 2.5, 3, 4, 5]
    who: person
  let:
    distance: speed * hours
  require:
    - isWhole(distance)
  question: "{who} cycles {distance} km at a steady {speed} km/h. How many hours does the ride take?"
  key: "{hours} hours"
  solution:
    - "Time is distance divided by speed."
    - "{distance} ÷ {speed} = {hours} hours"
  hints:
    - "How far does {who} go in each hour?"
    - "Time = distance ÷ speed."
    - "Find how many lots of {speed} km make {distance} km."
  wrong:
    - answer: "{distance * speed}"
      misconception: speed-formula-rearranged
      feedback: "You multiplied. Ask how many hours' worth of riding fit into the distance."
    - answer: "{frac(speed, distance)}"
      misconception: speed-formula-rearranged
      feedback: "The division is upside down. Divide the distance by the speed."

- id: winning-margin-in-race
  concepts: [distance-time-speed]
  skills: [compare-journeys]
  difficulty: 0.5
  draw:
    distance: [100, 200, 300, 400]
    loser: { from: 15, to: 90 }
    gap: { from: 2, to: 9 }
    a: person
    b: person
  let:
    speed: distance / loser
    winner: loser - gap
  require:
    - "hasPlaces(speed, 2)"
    - speed >= 4 and distance / winner <= 8.5
  question: "In a race over {distance} m, {a} finishes in {winner} seconds and {b} in {loser} seconds. Both run at steady speeds. How many metres from the finish is {b} when {a} crosses the line?"
  key: "{speed * gap} m"
  solution:
    - "{b}'s speed in m/s: {distance} ÷ {loser} = {speed}"
    - "Seconds still to run: {loser} − {winner} = {gap}"
    - "{speed} × {gap} = {speed * gap} m"
  hints:
    - "For how much longer does {b} have to run?"
    - "Distance = speed × time, using the speed of the runner who is still going."
    - "Find {b}'s speed from {distance} m in {loser} seconds."
  wrong:
    - answer: "{round(distance / winner * gap, 2)}"
      misconception: speed-wrong-pairing
      feedback: "You used the winner's speed. It is {b} who has that stretch left to run."
    - answer: "{gap}"
      type: incomplete
      feedback: "That is the gap in seconds. Turn it into a distance."

- id: average-speed-there-and-back
  concepts: [distance-time-speed]
  skills: [find-average-speed]
  difficulty: 0.55
  draw:
    slow: { from: 30, to: 60, step: 5 }
    fast: { from: 40, to: 100, step: 5 }
    distance: { from: 30, to: 240, step: 10 }
    who: person
  let:
    out: distance / slow
    back: distance / fast
    average: "2 * slow * fast / (slow + fast)"
  require:
    - fast > slow
    - "hasPlaces(out, 2) and hasPlaces(back, 2) and hasPlaces(average, 1)"
    - out <= 6
  question: "{who} drives {distance} km at {slow} km/h, then returns by the same road at {fast} km/h. What is the average speed for the whole trip, in km/h?"
  key: "{average} km/h"
  solution:
    - "Hours out: {distance} ÷ {slow} = {out}"
    - "Hours back: {distance} ÷ {fast} = {back}"
    - "Total distance over total time: {2 * distance} ÷ {out + back} = {average} km/h"
  hints:
    - "Do the two halves take the same time?"
    - "Average speed = total distance ÷ total time."
    - "Find the time for each direction, then add them."
  wrong:
    - answer: "{(slow + fast) / 2}"
      misconception: averages-speeds
      feedback: "More time is spent at the slower speed, so the mean of the speeds is too high."

- id: early-and-late
  concepts: [distance-time-speed]
  skills: [compare-journeys]
  difficulty: 0.72
  draw:
    slow: [8, 10, 12, 15]
    fast: [12, 15, 18, 20]
    late: { from: 3, to: 15 }
    early: { from: 2, to: 12 }
    who: person
    place: [school, work, the station]
  let:
    saved: "60 / slow - 60 / fast"
    distance: (late + early) / saved
  require:
    - fast > slow and late > early
    - "hasPlaces(saved, 1) and hasPlaces(distance, 1)"
    - distance <= 15
  question: "Cycling to {place} at {slow} km/h, {who} arrives {late} minutes late. Leaving at the same time and cycling at {fast} km/h, {who} arrives {early} minutes early. How long is the journey, in km?"
  key: "{distance} km"
  solution:
    - "The two rides differ, in minutes, by {late} + {early} = {late + early}"
    - "Minutes saved on each kilometre: 60 ÷ {slow} − 60 ÷ {fast} = {saved}"
    - "{late + early} ÷ {saved} = {distance} km"
  hints:
    - "By how many minutes do the two journey times differ?"
    - "Time = distance ÷ speed, and the distance is the same both times."
    - "Find how many minutes one kilometre takes at each speed, and so the time saved on each kilometre."
  wrong:
    - answer: "{round((late - early) / saved, 2)}"
      misconception: subtracts-early-and-late
      feedback: "One arrival is after the right time and the other before it, so the gap between them is larger than that."

- id: speed-from-minutes
  concepts: [distance-time-speed, unit-conversion]
  skills: [use-speed-formula, calculate-with-time]
  difficulty: 0.36
  draw:
    speed: { from: 24, to: 96, step: 4 }
    minutes: [10, 12, 15, 20, 24, 30, 40, 45]
    thing: [bus, tram, train, taxi]
  let:
    distance: speed * minutes / 60
  require:
    - isWhole(distance)
  question: "A {thing} travels {distance} km in {minutes} minutes. What is its average speed in km/h?"
  key: "{speed} km/h"
  solution:
    - "The time in hours: {minutes} ÷ 60 = {frac(minutes, 60)}"
    - "{distance} ÷ ({frac(minutes, 60)}) = {speed} km/h"
  hints:
    - "The speed is wanted per hour, but the time is in minutes."
    - "Speed = distance ÷ time, with the time in hours."
    - "Write {minutes} minutes as a fraction of an hour."
  wrong:
    - answer: "{round(distance / minutes, 2)}"
      misconception: mismatched-units
      missing: unit-conversion
      feedback: "That is kilometres per minute. The question asks for kilometres per hour."
    - answer: "{round(100 * distance / minutes, 1)}"
      misconception: hundred-minute-hour
      missing: unit-conversion
      feedback: "{minutes} minutes is not {minutes / 100} hours. An hour has sixty minutes."

- id: train-through-tunnel
  concepts: [distance-time-speed, unit-conversion]
  skills: [use-speed-formula, convert-compound-units]
  difficulty: 0.56
  draw:
    pace: [15, 20, 25, 30, 35]
    train: { from: 80, to: 240, step: 20 }
    seconds: { from: 15, to: 50 }
    place: [tunnel, covered station, cutting]
  let:
    other: pace * seconds - train
    speed: pace * 3.6
  require:
    - "other >= 150 and mod(other, 10) == 0"
  question: "A train {train} m long travels at {speed} km/h through a {place} {other} m long. How many seconds pass from its front entering to its back leaving?"
  key: "{seconds} seconds"
  solution:
    - "Speed in m/s: {speed} × 1000 ÷ 3600 = {pace}"
    - "The front travels, in metres, {other} + {train} = {other + train}"
    - "{other + train} ÷ {pace} = {seconds} seconds"
  hints:
    - "How far has the front moved by the time the back is out?"
    - "Time = distance ÷ speed, with the speed in metres per second."
    - "The speed is {pace} m/s. Add the two lengths to get the distance."
  wrong:
    - answer: "{round((other + train) / speed, 1)}"
      misconception: mismatched-units
      missing: unit-conversion
      feedback: "You divided metres by a speed in km/h. Convert the speed first."
    - answer: "{round(other / pace, 1)}"
      misconception: speed-wrong-pairing
      feedback: "That is when the front comes out. The rest of the train is still inside."

- id: minutes-stopped-each-hour
  concepts: [distance-time-speed, ratio-calculation]
  skills: [find-average-speed]
  difficulty: 0.58
  draw:
    speed: { from: 36, to: 96, step: 6 }
    minutes: [5, 6, 10, 12, 15, 20]
    thing: [bus, coach, train]
  let:
    lost: speed * minutes / 60
  require:
    - isWhole(lost)
  question: "A {thing} averages {speed} km/h while it is moving, but only {speed - lost} km/h when its stops are included. On average, for how many minutes of each hour is it stopped?"
  key: "{minutes} minutes"
  solution:
    - "Kilometres lost in each hour: {speed} − {speed - lost} = {lost}"
    - "Share of the hour spent stopped: {lost} ÷ {speed} = {frac(minutes, 60)}"
    - "({frac(minutes, 60)}) × 60 = {minutes} minutes"
  hints:
    - "Think about one hour of the journey. How much distance do the stops cost?"
    - "The time stopped is the time that the lost distance would take at the moving speed."
    - "Find how long {lost} km takes at {speed} km/h."
  wrong:
    - answer: "{round(60 * lost / (speed - lost), 1)}"
      misconception: share-of-wrong-amount
      missing: ratio-calculation
      feedback: "You compared the lost distance with the slower average. It would have been covered at the moving speed."

- id: usual-time-from-slower-speed
  concepts: [distance-time-speed, direct-proportion-and-inverse-proportion]
  skills: [compare-journeys, inverse-proportion]
  difficulty: 0.66
  draw:
    a: { from: 2, to: 7 }
    b: { from: 3, to: 9 }
    part: { from: 3, to: 12 }
    who: person
    way: [walks to school, cycles to work, drives to the coast]
  let:
    late: (b - a) * part
  require:
    - "a < b and b - a <= 2 and gcd(a, b) == 1"
    - a * part >= 12
  question: "One day {who} {way} at {a}/{b} of the usual speed, and takes {late} minutes longer than usual. How many minutes does the journey usually take?"
  key: "{a * part} minutes"
  solution:
    - "Time is inversely proportional to speed, so the journey takes {b}/{a} of the usual time."
    - "The extra share of the usual time: {b}/{a} − 1 = {frac(b - a, a)}"
    - "{late} ÷ ({frac(b - a, a)}) = {a * part} minutes"
  hints:
    - "The distance is the same. What happens to the time?"
    - "Over a fixed distance, time is inversely proportional to speed."
    - "The journey takes {b}/{a} of the usual time. What fraction of the usual time is the delay?"
  wrong:
    - answer: "{b * part}"
      misconception: direct-inverse-swapped
      missing: direct-proportion-and-inverse-proportion
      feedback: "The speed falls by {frac(b - a, b)} of itself, but the time does not rise by that same fraction. Turn the speed's fraction over."
