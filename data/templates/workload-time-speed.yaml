- id: steady-output
  concepts: [workload-time-speed]
  skills: [use-work-rates]
  difficulty: 0.12
  draw:
    each: { from: 6, to: 30 }
    first: { from: 2, to: 6 }
    second: { from: 7, to: 15 }
    s:
      - { who: A printer prints, what: pages }
      - { who: A machine fills, what: bottles }
      - { who: A robot packs, what: boxes }
      - { who: A machine wraps, what: parcels }
  question: "{s.who} {each * first} {s.what} in {first} minutes. At this rate, how many minutes does it take for {each * second} {s.what}?"
  key: "{second} minutes"
  solution:
    - "Rate for each minute: {each * first} ÷ {first} = {each}"
    - "{each * second} ÷ {each} = {second} minutes"
  hints:
    - "How many {s.what} does it manage in one minute?"
    - "Time = amount of work ÷ rate."
    - "The rate is {each} {s.what} a minute. How many lots of that are needed?"
  wrong:
    - answer: "{each * each * second}"
      misconception: rate-as-time
      feedback: "You multiplied the work by the rate. Divide to find how many minutes' worth there is."
    - answer: "{each}"
      type: incomplete
      feedback: "That is the rate. Use it to find the time."

- id: two-rates-added
  concepts: [workload-time-speed]
  skills: [combine-work-rates]
  difficulty: 0.2
  draw:
    a: { from: 3, to: 12 }
    b: { from: 4, to: 15 }
    hours: { from: 2, to: 6 }
    p: person
    q: person
    s:
      - { verb: wraps, base: wrap, what: presents }
      - { verb: plants, base: plant, what: shrubs }
      - { verb: ices, base: ice, what: cakes }
  let:
    total: (a + b) * hours
  require:
    - a != b
  question: "{p} {s.verb} {a} {s.what} an hour and {q} {s.verb} {b} an hour. Working together at these rates, how many hours do they take to {s.base} {total} {s.what}?"
  key: "{hours} hours"
  solution:
    - "Together each hour: {a} + {b} = {a + b}"
    - "{total} ÷ {a + b} = {hours} hours"
  hints:
    - "How many do they finish between them in one hour?"
    - "When people work together, their rates add."
    - "Divide {total} by their combined rate."
  wrong:
    - answer: "{frac(total * (a + b), a * b)}"
      misconception: combines-times
      feedback: "You added the times that each would take alone. Working together is quicker than either."
    - answer: "{a + b}"
      misconception: rate-as-time
      feedback: "That is how many they do in an hour, not how long they take."

- id: job-done-together
  concepts: [workload-time-speed]
  skills: [combine-work-rates]
  difficulty: 0.42
  draw:
    a: { from: 3, to: 30 }
    b: { from: 4, to: 60 }
    p: person
    q: person
    job: [paint a flat, tile a kitchen, dig a garden, build a shed]
  let:
    time: a * b / (a + b)
  require:
    - a < b and b <= 4 * a
    - "hasPlaces(time, 1)"
  question: "{p} can {job} in {a} hours, and {q} can do it in {b} hours. How many hours do they take working together at these rates?"
  key: "{time} hours"
  solution:
    - "Share of the job done each hour: 1/{a} + 1/{b} = {frac(a + b, a * b)}"
    - "The time is the reciprocal: 1 ÷ ({frac(a + b, a * b)}) = {time} hours"
  hints:
    - "What fraction of the job does each do in one hour?"
    - "Add their rates. The time is one whole job divided by the combined rate."
    - "Work out 1/{a} + 1/{b}."
  wrong:
    - answer: "{(a + b) / 2}"
      misconception: combines-times
      feedback: "You averaged the times. Together they must be quicker than either alone."
    - answer: "{a + b}"
      misconception: combines-times
      feedback: "You added the times. Help should make the job quicker."
    - answer: "{frac(a + b, a * b)}"
      misconception: rate-as-time
      feedback: "That is the share done in one hour, not the time taken."

- id: filling-against-a-leak
  concepts: [workload-time-speed]
  skills: [combine-work-rates]
  difficulty: 0.52
  draw:
    a: { from: 4, to: 30 }
    b: { from: 6, to: 60 }
    thing: [tank, trough, paddling pool, water butt]
  let:
    time: a * b / (b - a)
  require:
    - b > a + 1
    - isWhole(time) and time <= 120 and time != b
  question: "A tap can fill an empty {thing} in {a} minutes. A drain can empty the full {thing} in {b} minutes. Both work at steady rates. With both open, how many minutes does the empty {thing} take to fill?"
  key: "{time} minutes"
  solution:
    - "Share filled each minute: 1/{a} − 1/{b} = {frac(b - a, a * b)}"
    - "The time is the reciprocal: 1 ÷ ({frac(b - a, a * b)}) = {time} minutes"
  hints:
    - "What fraction goes in each minute, and what fraction goes out?"
    - "The drain works against the tap, so subtract its rate."
    - "Work out 1/{a} − 1/{b}, then find how many minutes make a whole."
  wrong:
    - answer: "{frac(a * b, a + b)}"
      misconception: adds-opposing-rate
      feedback: "You added the rates, as if the drain were helping to fill it."
    - answer: "{b - a}"
      misconception: combines-times
      feedback: "You subtracted the times. It is the rates that subtract."

- id: partner-leaves-early
  concepts: [workload-time-speed]
  skills: [work-in-stages, combine-work-rates]
  difficulty: 0.68
  draw:
    a: { from: 8, to: 30 }
    b: { from: 10, to: 40 }
    days: { from: 2, to: 8 }
    p: person
    q: person
    job: [decorate a house, landscape a garden, restore a boat]
  let:
    done: days * (a + b)
    left: a * b - done
    time: left / a
  require:
    - a != b
    - isWhole(time) and time >= 2
  question: "{p} can {job} in {a} days, and {q} can do it in {b} days. They work together for {days} days, then {p} leaves. How many more days does {q} need to finish?"
  key: "{time} days"
  solution:
    - "Done together: {days} × (1/{a} + 1/{b}) = {frac(done, a * b)}"
    - "Left to do: 1 − {frac(done, a * b)} = {frac(left, a * b)}"
    - "{q} needs {b} days for a whole job: ({frac(left, a * b)}) × {b} = {time} days"
  hints:
    - "How much of the job is done before {p} leaves?"
    - "Work = rate × time. Add the rates for the first stage only."
    - "Together they do {frac(a + b, a * b)} of the job each day. Find what is left after {days} days."
  wrong:
    - answer: "{b - days}"
      misconception: ignores-work-done
      feedback: "That leaves out the work that {p} did before leaving."
    - answer: "{time + days}"
      type: misread
      feedback: "That is the total time. The question asks how many more days."

- id: pump-fills-tank
  concepts: [workload-time-speed, volume-calculation, unit-conversion]
  skills: [use-work-rates, find-volume]
  difficulty: 0.58
  draw:
    long: { from: 1.5, to: 4, step: 0.5 }
    wide: [1, 1.2, 1.5, 2]
    deep: [40, 50, 60, 80, 120]
    flow: [20, 25, 30, 40, 50, 60]
    thing: [tank, pond, pool]
  let:
    volume: long * wide * deep / 100
    minutes: "1000 * volume / flow"
  require:
    - long > wide and isWhole(minutes)
  question: "An empty {thing} is a cuboid {long} m long, {wide} m wide and {deep} cm deep. A pump delivers {flow} litres a minute. How many minutes does it take to fill? (1 m³ is 1000 litres.)"
  key: "{minutes} minutes"
  solution:
    - "Volume in m³: {long} × {wide} × {deep / 100} = {volume}"
    - "In litres: {volume} × 1000 = {volume * 1000}"
    - "{volume * 1000} ÷ {flow} = {minutes} minutes"
  hints:
    - "How many litres does the {thing} hold?"
    - "Find the volume with all lengths in metres. Then time = volume ÷ rate."
    - "The depth is {deep / 100} m. Multiply the three lengths, and change to litres."
  wrong:
    - answer: "{minutes * 100}"
      misconception: mismatched-units
      missing: unit-conversion
      feedback: "The depth is in centimetres, while the other lengths are in metres."
    - answer: "{volume * 1000 * flow}"
      misconception: rate-as-time
      feedback: "You multiplied by the rate. A faster pump should take less time."

- id: extra-workers-join
  concepts: [workload-time-speed, direct-proportion-and-inverse-proportion]
  skills: [work-in-stages, inverse-proportion]
  difficulty: 0.58
  draw:
    team: { from: 4, to: 15 }
    days: { from: 10, to: 30 }
    gone: { from: 2, to: 12 }
    extra: { from: 2, to: 10 }
    job: [resurface a road, pick an orchard, fit out a shop]
  let:
    left: team * (days - gone)
    time: left / (team + extra)
  require:
    - gone < days - 3
    - isWhole(time) and time > 1
  question: "{team} workers can {job} in {days} days. After {gone} days, {extra} more workers join them. All work at the same rate. How many more days does the job take?"
  key: "{time} days"
  solution:
    - "Worker-days left: {team} × ({days} − {gone}) = {left}"
    - "Workers now: {team} + {extra} = {team + extra}"
    - "{left} ÷ {team + extra} = {time} days"
  hints:
    - "How much work is left when the others arrive?"
    - "Measure the job in worker-days: workers × days."
    - "There are {left} worker-days left. Share them among the larger team."
  wrong:
    - answer: "{frac(team * days, team + extra)}"
      misconception: ignores-work-done
      feedback: "You shared out the whole job, but some of it was already finished."
    - answer: "{frac((days - gone) * (team + extra), team)}"
      misconception: direct-inverse-swapped
      missing: direct-proportion-and-inverse-proportion
      feedback: "More workers should finish sooner, not later."

- id: share-pay-by-work
  concepts: [workload-time-speed, ratio-calculation]
  skills: [combine-work-rates, share-in-ratio]
  difficulty: 0.6
  draw:
    a: { from: 3, to: 12 }
    b: { from: 4, to: 18 }
    unit: { from: 10, to: 60, step: 5 }
    p: person
    q: person
    job: [paint a house, lay a patio, clear a field]
  let:
    g: "gcd(a, b)"
    parts: (a + b) / g
    pay: parts * unit
  require:
    - "a != b and max(a, b) <= 3 * min(a, b)"
    - pay >= 200
  question: "{p} can {job} in {a} days, and {q} can do it in {b} days. They do the job together, side by side, and share £{pay} in proportion to the work each does. How much does {p} get?"
  key: "£{unit * b / g}"
  solution:
    - "Their daily rates are 1/{a} and 1/{b}, which are in the ratio {ratio(b, a)}."
    - "One part: {pay} ÷ {parts} = {unit}"
    - "{b / g} × {unit} = £{unit * b / g}"
  hints:
    - "Who does more of the job each day?"
    - "They work for the same time, so the pay is shared in the ratio of their rates."
    - "Write 1/{a} : 1/{b} as a ratio of whole numbers."
  wrong:
    - answer: "{unit * a / g}"
      misconception: rate-as-time
      feedback: "You shared in the ratio of their times. The one who needs fewer days does more of the work."
