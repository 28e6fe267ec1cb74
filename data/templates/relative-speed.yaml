- id: moving-apart
  concepts: [relative-speed]
  skills: [use-relative-speed]
  difficulty: 0.15
  draw:
    a: { from: 10, to: 18 }
    b: { from: 12, to: 24 }
    hours: { from: 2, to: 4 }
    p: person
    q: person
  require:
    - a != b
  question: "{p} and {q} cycle away from the same spot at the same time, in opposite directions, at {a} km/h and {b} km/h. How far apart are they after {hours} hours?"
  key: "{(a + b) * hours} km"
  solution:
    - "The gap grows each hour by {a} + {b} = {a + b}"
    - "{a + b} × {hours} = {(a + b) * hours} km"
  hints:
    - "How far apart are they after one hour?"
    - "In opposite directions, the gap grows at the sum of the speeds."
    - "Add the speeds, then use the time."
  wrong:
    - answer: "{abs(a - b) * hours}"
      misconception: relative-speed-direction
      feedback: "Subtracting suits the same direction. Here both of them widen the gap."

- id: pulling-ahead
  concepts: [relative-speed]
  skills: [use-relative-speed]
  difficulty: 0.2
  draw:
    slow: { from: 40, to: 70, step: 5 }
    extra: { from: 5, to: 30, step: 5 }
    hours: { from: 2, to: 5 }
    thing: [lorry, coach, van]
  question: "A car at {slow + extra} km/h passes a {thing} going the same way at {slow} km/h. Both keep to these speeds. How far ahead is the car {hours} hours later?"
  key: "{extra * hours} km"
  solution:
    - "The car gains each hour {slow + extra} − {slow} = {extra}"
    - "{extra} × {hours} = {extra * hours} km"
  hints:
    - "How much does the car gain in one hour?"
    - "In the same direction, the gap grows at the difference of the speeds."
    - "Subtract the speeds, then use the time."
  wrong:
    - answer: "{(2 * slow + extra) * hours}"
      misconception: relative-speed-direction
      feedback: "Adding suits opposite directions. Here the {thing} is following the car."
    - answer: "{(slow + extra) * hours}"
      misconception: ignores-one-motion
      feedback: "That is how far the car goes, but the {thing} has moved as well."

- id: boat-in-still-water
  concepts: [relative-speed]
  skills: [speed-with-current]
  topics: [theme:simultaneous-equations]
  difficulty: 0.45
  draw:
    boat: { from: 8, to: 20 }
    stream: { from: 2, to: 5 }
    down: { from: 2, to: 4 }
    up: { from: 2, to: 5 }
    thing: [boat, ferry, launch, barge]
  require:
    - up != down
  question: "A {thing} goes {(boat + stream) * down} km downstream in {down} hours, and {(boat - stream) * up} km upstream in {up} hours. What is its speed in still water, in km/h?"
  key: "{boat} km/h"
  solution:
    - "Downstream speed: {(boat + stream) * down} ÷ {down} = {boat + stream}"
    - "Upstream speed: {(boat - stream) * up} ÷ {up} = {boat - stream}"
    - "Adding these cancels the current, and leaves twice the {thing}'s own speed."
    - "({boat + stream} + {boat - stream}) ÷ 2 = {boat} km/h"
  hints:
    - "Find the speed in each direction first."
    - "Downstream speed is boat plus current. Upstream speed is boat minus current."
    - "Solve b + c = {boat + stream} and b − c = {boat - stream} for b."
  wrong:
    - answer: "{stream}"
      misconception: boat-and-current
      feedback: "Half the difference of the speeds is the current, not the {thing}."

- id: catch-up-after-head-start
  concepts: [relative-speed]
  skills: [use-relative-speed]
  difficulty: 0.48
  draw:
    slow: { from: 30, to: 60, step: 5 }
    extra: { from: 10, to: 30, step: 5 }
    start: [1, 1.5, 2, 3]
    thing: [lorry, coach, van]
  let:
    lead: slow * start
    hours: lead / extra
  require:
    - "hasPlaces(hours * 2, 0)"
    - hours > 1 and hours <= 8
  question: "A {thing} leaves a depot at {slow} km/h. A car follows from the depot {count(start, \"hour\")} later at {slow + extra} km/h. For how many hours does the car travel before it catches up?"
  key: "{hours} hours"
  solution:
    - "Head start in km: {slow} × {start} = {lead}"
    - "Closing speed: {slow + extra} − {slow} = {extra}"
    - "{lead} ÷ {extra} = {hours} hours"
  hints:
    - "How far ahead is the {thing} when the car sets off?"
    - "Time to catch up = gap ÷ difference of the speeds."
    - "The gap starts at {lead} km. By how much does it shrink each hour?"
  wrong:
    - answer: "{frac(lead * 2, 2 * (slow + extra))}"
      misconception: ignores-one-motion
      feedback: "That brings the car to where the {thing} was, but it has moved on since."
    - answer: "{hours + start}"
      type: misread
      feedback: "That is the {thing}'s time on the road. The question asks for the car's."

- id: meeting-with-late-start
  concepts: [relative-speed]
  skills: [use-relative-speed]
  difficulty: 0.66
  draw:
    a: { from: 40, to: 80, step: 10 }
    b: { from: 50, to: 100, step: 10 }
    start: [1, 2]
    hours: [1.5, 2, 2.5, 3]
    thing: [train, coach, car]
  let:
    gap: (a + b) * hours
    total: gap + a * start
  require:
    - a != b
  question: "Towns A and B are {total} km apart. A {thing} leaves A for B at 08:00, at {a} km/h. Another leaves B for A at {clock(480 + 60 * start)}, at {b} km/h. How far from A do they meet?"
  key: "{a * (start + hours)} km"
  solution:
    - "When the second sets off, the gap is {total} − {a} × {start} = {gap}"
    - "Closing speed: {a} + {b} = {a + b}"
    - "Hours until they meet: {gap} ÷ {a + b} = {hours}"
    - "The first has then travelled {a} × ({start} + {hours}) = {a * (start + hours)} km"
  hints:
    - "How far apart are they when the second one sets off?"
    - "Moving towards each other, they close the gap at the sum of their speeds."
    - "The gap is {gap} km when both are moving. Find how long it takes to close."
  wrong:
    - answer: "{round(a * total / (a + b), 1)}"
      misconception: ignores-head-start
      feedback: "That would be right if they set off together. The first has a head start."
    - answer: "{b * hours}"
      type: misread
      feedback: "That is the distance from B."

- id: lapping-on-a-track
  concepts: [relative-speed, distance-time-speed]
  skills: [use-relative-speed]
  difficulty: 0.58
  draw:
    lap: [200, 250, 300, 400]
    slow: { from: 3, to: 5, step: 0.5 }
    extra: [0.25, 0.5, 1]
    p: person
    q: person
  let:
    seconds: lap / extra
    fast: slow + extra
  question: "{p} and {q} start together and run the same way round a track {lap} m long, at steady speeds of {fast} m/s and {slow} m/s. How many metres has {p} run when {p} laps {q} for the first time?"
  key: "{fast * seconds} m"
  solution:
    - "{p} gains each second {fast} − {slow} = {extra}"
    - "Seconds to gain a whole lap: {lap} ÷ {extra} = {seconds}"
    - "{fast} × {seconds} = {fast * seconds} m"
  hints:
    - "How much further than {q} has {p} run at that moment?"
    - "The faster runner must gain one whole lap, at the difference of the speeds."
    - "Find the time needed to gain one lap, then use {p}'s own speed."
  wrong:
    - answer: "{round(fast * lap / (fast + slow), 1)}"
      misconception: relative-speed-direction
      feedback: "Adding the speeds suits runners going opposite ways round."
    - answer: "{slow * seconds}"
      misconception: speed-wrong-pairing
      missing: distance-time-speed
      feedback: "That uses the slower runner's speed."

- id: trains-passing-each-other
  concepts: [relative-speed, unit-conversion]
  skills: [passing-trains, convert-compound-units]
  difficulty: 0.62
  draw:
    a: { from: 36, to: 90, step: 6 }
    b: { from: 42, to: 108, step: 6 }
    first: { from: 100, to: 240, step: 10 }
    seconds: { from: 6, to: 16 }
  let:
    pace: (a + b) / 3.6
    second: pace * seconds - first
  require:
    - "a != b and mod(a + b, 18) == 0"
    - second >= 80 and second <= 300
  question: "Two trains, {first} m and {second} m long, approach on parallel tracks at {a} km/h and {b} km/h. How many seconds pass from their fronts meeting to their backs clearing each other?"
  key: "{seconds} seconds"
  solution:
    - "Relative speed in km/h: {a} + {b} = {a + b}"
    - "In m/s: {a + b} ÷ 3.6 = {pace}"
    - "Distance in metres: {first} + {second} = {first + second}"
    - "{first + second} ÷ {pace} = {seconds} seconds"
  hints:
    - "Imagine one train standing still. How fast and how far must the other go?"
    - "Add the speeds, add the lengths and make the units match."
    - "The relative speed is {a + b} km/h. Change it to metres per second."
  wrong:
    - answer: "{round((first + second) * 3.6 / abs(a - b), 1)}"
      misconception: relative-speed-direction
      feedback: "The trains move in opposite directions, so their speeds add."
    - answer: "{round(first / pace, 1)}"
      misconception: omits-passing-length
      feedback: "The trains are not clear until both lengths have gone by."
    - answer: "{round((first + second) / (a + b), 1)}"
      misconception: mismatched-units
      missing: unit-conversion
      feedback: "You divided metres by a speed in km/h. Convert the speed first."
