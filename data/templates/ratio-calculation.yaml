- id: fraction-of-amount
  concepts: [ratio-calculation]
  skills: [fraction-of-amount]
  topics: [theme:fractions]
  difficulty: 0.12
  draw:
    a: { from: 2, to: 7 }
    b: { from: 3, to: 10 }
    part: { from: 4, to: 15 }
    s:
      - { group: students in a drama club, does: walk to school }
      - { group: passengers on a train, does: have a railcard }
      - { group: books on a trolley, does: are novels }
  require:
    - "a < b and gcd(a, b) == 1"
    - isWhole(b * b * part / a)
  question: "Of the {b * part} {s.group}, {a}/{b} {s.does}. How many is that?"
  key: "{a * part}"
  solution:
    - "One part: {b * part} ÷ {b} = {part}"
    - "{a} × {part} = {a * part}"
  hints:
    - "Into how many equal parts is the whole group split?"
    - "Divide by the denominator, then multiply by the numerator."
    - "Start with {b * part} ÷ {b}."
  wrong:
    - answer: "{b * b * part / a}"
      misconception: part-as-whole
      feedback: "That is more than the whole group. The number given is the whole, and you want part of it."
    - answer: "{part}"
      type: incomplete
      feedback: "That is one part. You need {a} of them."

- id: percentage-of-amount
  concepts: [ratio-calculation]
  skills: [percentage-of-amount]
  topics: [theme:percentages]
  difficulty: 0.13
  draw:
    percent: [5, 15, 20, 25, 30, 35, 40, 60, 75]
    total: { from: 80, to: 480, step: 20 }
    s:
      - { group: seats in a theatre, does: are empty }
      - { group: trees in a wood, does: are oaks }
      - { group: runners in a race, does: belong to a club }
  let:
    part: total * percent / 100
  question: "Of the {total} {s.group}, {percent}% {s.does}. How many is that?"
  key: "{part}"
  solution:
    - "As a decimal, {percent}% is {percent / 100}."
    - "{percent / 100} × {total} = {part}"
  hints:
    - "What does per cent mean?"
    - "A percentage is a number of hundredths of the whole."
    - "Find ten per cent of {total} first, and build from there."
  wrong:
    - answer: "{total - percent}"
      misconception: percentage-as-amount
      feedback: "You subtracted the percentage as if it were a count. It is a share of the total."
    - answer: "{total - part}"
      type: misread
      feedback: "That is the rest of them."

- id: share-in-a-ratio
  concepts: [ratio-calculation]
  skills: [share-in-ratio]
  difficulty: 0.18
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 9 }
    part: { from: 3, to: 15 }
    p: person
    q: person
  let:
    total: (a + b) * part
  require:
    - "a != b and gcd(a, b) == 1"
    - isWhole(total * a / b)
  question: "{p} and {q} share £{total} in the ratio {a}:{b}. How much does {p} get?"
  key: "£{a * part}"
  solution:
    - "Number of parts: {a} + {b} = {a + b}"
    - "One part: {total} ÷ {a + b} = {part}"
    - "{a} × {part} = £{a * part}"
  hints:
    - "How many equal parts are there altogether?"
    - "Divide the total by the number of parts to find one part."
    - "There are {a + b} parts, and {p} gets {a} of them."
  wrong:
    - answer: "{total * a / b}"
      misconception: part-as-whole
      feedback: "{a}:{b} compares one share with the other. The total is made of both sets of parts."
    - answer: "{b * part}"
      type: misread
      feedback: "That is {q}'s share."

- id: percentage-increase-found
  concepts: [ratio-calculation]
  skills: [percentage-change]
  topics: [theme:percentages]
  difficulty: 0.33
  draw:
    before: { from: 40, to: 400, step: 20 }
    percent: [5, 10, 15, 20, 25, 30, 35, 40, 60]
    club: [chess club, choir, gym, running club]
  let:
    rise: before * percent / 100
  question: "The membership of a {club} grows from {before} to {before + rise}. What is the percentage increase?"
  key: "{percent}%"
  solution:
    - "The increase: {before + rise} − {before} = {rise}"
    - "Compare with the original: {rise} ÷ {before} = {percent / 100} = {percent}%"
  hints:
    - "By how many did it grow?"
    - "Percentage change compares the change with the original amount."
    - "Divide the increase by {before}."
  wrong:
    - answer: "{round(100 * rise / (before + rise), 1)}%"
      misconception: share-of-wrong-amount
      feedback: "You compared the increase with the new membership. A change is measured against the starting amount."
    - answer: "{rise}%"
      misconception: percentage-as-amount
      feedback: "That is the number of extra members. What share of the original is it?"

- id: ratio-from-difference
  concepts: [ratio-calculation]
  skills: [solve-ratio-problems]
  difficulty: 0.4
  draw:
    a: { from: 2, to: 7 }
    b: { from: 4, to: 12 }
    part: { from: 3, to: 14 }
    s:
      - { first: red beads, second: blue beads, all: beads }
      - { first: adults, second: children, all: people }
      - { first: goats, second: sheep, all: animals }
  let:
    gap: (b - a) * part
  require:
    - "b - a > 1 and gcd(a, b) == 1"
  question: "The ratio of {s.first} to {s.second} is {a}:{b}. There are {gap} more {s.second} than {s.first}. How many {s.all} are there altogether?"
  key: "{(a + b) * part}"
  solution:
    - "The difference in parts: {b} − {a} = {b - a}"
    - "One part: {gap} ÷ {b - a} = {part}"
    - "{a + b} × {part} = {(a + b) * part}"
  hints:
    - "How many parts does the difference stand for?"
    - "Match the amount you know to its number of parts, then find one part."
    - "{b - a} parts make {gap}. Find one part, then all of them."
  wrong:
    - answer: "{(a + b) * gap}"
      misconception: part-as-whole
      feedback: "The difference is worth several parts, not just one."
    - answer: "{b * part}"
      type: incomplete
      feedback: "That is only the {s.second}."

- id: join-two-ratios
  concepts: [ratio-calculation]
  skills: [combine-ratios]
  difficulty: 0.48
  draw:
    a: { from: 1, to: 7 }
    b: { from: 2, to: 6 }
    c: { from: 2, to: 7 }
    d: { from: 1, to: 9 }
    s:
      - { x: red counters, y: green counters, z: blue counters }
      - { x: oaks, y: beeches, z: pines }
      - { x: cats, y: dogs, z: rabbits }
  require:
    - "gcd(a, b) == 1 and gcd(c, d) == 1 and b != c"
    - a * c != b * d
  question: "The ratio of {s.x} to {s.y} is {a}:{b}. The ratio of {s.y} to {s.z} is {c}:{d}. Find the ratio of {s.x} to {s.z}, in its simplest form."
  key: "{ratio(a * c, b * d)}"
  solution:
    - "Scale both ratios so that the {s.y} have {b * c} parts."
    - "They become {a * c}:{b * c} and {b * c}:{b * d}."
    - "In its simplest form, {s.x} to {s.z} is {ratio(a * c, b * d)}"
  hints:
    - "Which quantity is in both ratios?"
    - "Scale the ratios until that quantity has the same number of parts in each."
    - "Give the {s.y} {b * c} parts in both ratios."
  wrong:
    - answer: "{ratio(a, d)}"
      misconception: unlike-ratio-parts
      feedback: "The parts in the two ratios are different sizes. Make the {s.y} match first."

- id: reverse-percentage
  concepts: [ratio-calculation]
  skills: [reverse-percentages]
  topics: [theme:percentages]
  difficulty: 0.52
  draw:
    before: { from: 200, to: 1200, step: 20 }
    percent: [5, 10, 15, 20, 25, 30]
    thing: [monthly rent, price of a season ticket, cost of a holiday]
  let:
    after: before * (100 + percent) / 100
  question: "After a rise of {percent}%, the {thing} is £{after}. What was it before the rise?"
  key: "£{before}"
  solution:
    - "The new amount is {100 + percent}% of the original."
    - "{after} ÷ {1 + percent / 100} = £{before}"
  hints:
    - "The rise was a percentage of which amount?"
    - "New amount = original × multiplier, so divide to go back."
    - "£{after} is {100 + percent}% of the original. Find one per cent."
  wrong:
    - answer: "{money(round(after * (100 - percent) / 100, 2))}"
      misconception: share-of-wrong-amount
      feedback: "You took {percent}% of the new amount. The rise was a share of the old one."

- id: successive-percentage-changes
  concepts: [ratio-calculation]
  skills: [successive-percentage-changes]
  topics: [theme:percentages]
  difficulty: 0.56
  draw:
    up: { from: 20, to: 60, step: 5 }
    down: [5, 10, 15, 20, 25]
    thing: [number of visitors to a museum, value of a painting, population of a seabird colony]
  let:
    factor: (100 + up) * (100 - down) / 10000
    change: "100 * factor - 100"
  require:
    - change > 0.5
  question: "The {thing} rises by {up}% one year, then falls by {down}% the next. What is the exact overall percentage increase?"
  key: "{change}%"
  solution:
    - "Multiply the multipliers: {1 + up / 100} × {1 - down / 100} = {factor}"
    - "The increase: {factor} − 1 = {change / 100} = {change}%"
  hints:
    - "Try starting from one hundred."
    - "The second change acts on the new amount, so the multipliers are multiplied."
    - "After the rise you have {100 + up}. Now reduce that by {down}%."
  wrong:
    - answer: "{up - down}%"
      misconception: adds-unlike-percentages
      feedback: "The fall is a percentage of a larger amount than the rise was, so they do not simply subtract."

- id: fraction-of-the-remainder
  concepts: [ratio-calculation]
  skills: [reverse-percentages, multiply-fractions]
  topics: [theme:fractions]
  difficulty: 0.6
  draw:
    a: { from: 3, to: 6 }
    c: { from: 2, to: 4 }
    d: { from: 3, to: 7 }
    unit: { from: 2, to: 12 }
    who: person
    first: [a ticket, a jacket, a present]
    second: [food, books, travel]
  let:
    total: a * d * unit
    left: (a - 1) * (d - c) * unit
    spare: a * d - d - a * c
  require:
    - "c < d and gcd(c, d) == 1"
    - spare > 0
  question: "{who} spends 1/{a} of some savings on {first}, then {c}/{d} of what remains on {second}. That leaves £{left}. How much were the savings?"
  key: "£{total}"
  solution:
    - "Fraction left after both: ({a - 1}/{a}) × ({d - c}/{d}) = {frac(left, total)}"
    - "{left} ÷ ({frac(left, total)}) = £{total}"
  hints:
    - "The second fraction is a fraction of what?"
    - "Multiply the fractions that are kept at each stage to find the fraction left at the end."
    - "{who} keeps {a - 1}/{a}, and then {d - c}/{d} of that."
  wrong:
    - answer: "{money(round(left * a * d / spare, 2))}"
      misconception: share-of-wrong-amount
      feedback: "You took both fractions of the original savings. The second is a fraction of what remained."

- id: ratio-after-transfer
  concepts: [ratio-calculation]
  skills: [combine-ratios]
  difficulty: 0.7
  draw:
    a: { from: 3, to: 9 }
    b: { from: 1, to: 5 }
    part: { from: 3, to: 12 }
    gift: { from: 2, to: 20 }
    p: person
    q: person
    thing: [stickers, marbles, cards, stamps]
  let:
    x: a * part - gift
    y: b * part + gift
    c: "x / gcd(x, y)"
    d: "y / gcd(x, y)"
  require:
    - "a > b and gcd(a, b) == 1"
    - x > 0
    - c <= 9 and d <= 9 and c != d and c < a
    - c > 1 and d > 1 and b > 1
  question: "{p} and {q} have {thing} in the ratio {a}:{b}. After {p} gives {q} {gift} of them, the ratio is {c}:{d}. How many did {p} have at first?"
  key: "{a * part}"
  solution:
    - "Let them start with {a}x and {b}x."
    - "Cross-multiply the new ratio: {d}({a}x − {gift}) = {c}({b}x + {gift})"
    - "{poly([a * d - b * c, 0])} = {gift * (c + d)}"
    - "x = {part}"
    - "{a} × {part} = {a * part}"
  hints:
    - "Call the starting amounts {a}x and {b}x."
    - "Write both new amounts in terms of x. They are in the new ratio."
    - "Solve {d}({a}x − {gift}) = {c}({b}x + {gift})."
  wrong:
    - answer: "{frac(a * gift, a - c)}"
      misconception: unlike-ratio-parts
      feedback: "A part in the new ratio is not the same size as a part in the old one."
    - answer: "{x}"
      type: misread
      feedback: "That is how many {p} has afterwards."

- id: map-scale-distance
  concepts: [ratio-calculation, unit-conversion]
  skills: [use-map-scales, convert-units]
  difficulty: 0.45
  draw:
    scale: [10000, 20000, 25000, 50000, 200000]
    cm: { from: 2.5, to: 18, step: 0.5 }
    places: [villages, campsites, hilltops, stations]
  let:
    km: cm * scale / 100000
  question: "A map has a scale of 1:{scale}. Two {places} are {cm} cm apart on the map. Exactly how far apart are they really, in km?"
  key: "{km} km"
  solution:
    - "Real distance in cm: {cm} × {scale} = {cm * scale}"
    - "In metres: {cm * scale} ÷ 100 = {km * 1000}"
    - "{km * 1000} ÷ 1000 = {km} km"
  hints:
    - "What does one centimetre on the map stand for?"
    - "A scale compares lengths in the same unit, so convert afterwards."
    - "Multiply {cm} by {scale} to get centimetres. Change that to metres, then kilometres."
  wrong:
    - answer: "{km * 100}"
      misconception: mismatched-units
      missing: unit-conversion
      feedback: "Multiplying by the scale gives centimetres. You treated them as metres."

- id: percentage-of-two-groups
  concepts: [ratio-calculation, arithmetic-mean]
  skills: [percentage-of-amount, weighted-mean]
  topics: [theme:percentages]
  difficulty: 0.55
  draw:
    share: [20, 25, 30, 40, 60, 70, 75, 80]
    a: { from: 10, to: 90, step: 10 }
    b: { from: 10, to: 90, step: 10 }
    s:
      - { all: a club's members, first: juniors, second: seniors, did: entered a tournament }
      - { all: a firm's staff, first: part-timers, second: full-timers, did: cycled to work }
      - { all: a museum's visitors, first: children, second: adults, did: joined a tour }
  let:
    first: share * a / 100
    second: (100 - share) * b / 100
  require:
    - a != b
  question: "Of {s.all}, {share}% are {s.first} and the rest are {s.second}. Last week {a}% of the {s.first} and {b}% of the {s.second} {s.did}. What percentage of everyone {s.did}?"
  key: "{first + second}%"
  solution:
    - "From the {s.first}: {a / 100} × {share}% = {first}%"
    - "From the {s.second}: {b / 100} × {100 - share}% = {second}%"
    - "{first}% + {second}% = {first + second}%"
  hints:
    - "Imagine a thousand people. How many are in each group?"
    - "The groups differ in size, so weight each percentage by its group's share."
    - "Find {a}% of {share}%, then do the same for the other group."
  wrong:
    - answer: "{(a + b) / 2}%"
      misconception: adds-unlike-percentages
      feedback: "Averaging the percentages works only when the groups are the same size."
    - answer: "{a + b}%"
      misconception: adds-unlike-percentages
      feedback: "These are percentages of different groups, so they cannot be added as they stand."

- id: partners-share-profit
  concepts: [ratio-calculation, profit]
  skills: [share-in-ratio]
  difficulty: 0.6
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    months: [3, 4, 6, 8, 9]
    unit: { from: 50, to: 400, step: 50 }
    p: person
    q: person
  let:
    x: "12 * a"
    y: months * b
    g: "gcd(x, y)"
    profit: (x + y) / g * unit
  require:
    - a != b and profit <= 9000
  question: "{p} invests £{a * 1000} in a business for 12 months, and {q} invests £{b * 1000} for {months} months. They share a profit of £{profit} in proportion to both the money and the time invested. How much does {q} get?"
  key: "£{y / g * unit}"
  solution:
    - "{p}: {a * 1000} × 12 = {x * 1000}"
    - "{q}: {b * 1000} × {months} = {y * 1000}"
    - "The ratio is {ratio(x, y)}, and one part is {profit} ÷ {(x + y) / g} = {unit}"
    - "{y / g} × {unit} = £{y / g * unit}"
  hints:
    - "A pound left in for longer earns a larger share."
    - "Compare money × time for each partner."
    - "Simplify the ratio {x * 1000} to {y * 1000}, then share the profit."
  wrong:
    - answer: "{money(round(profit * b / (a + b), 2))}"
      misconception: unlike-ratio-parts
      feedback: "You compared the money alone. A pound invested for a year counts for more than one invested for {months} months."
    - answer: "{x / g * unit}"
      type: misread
      feedback: "That is {p}'s share."
