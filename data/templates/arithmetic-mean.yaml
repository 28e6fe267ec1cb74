- id: mean-of-a-list
  concepts: [arithmetic-mean]
  skills: [find-mean]
  difficulty: 0.1
  draw:
    who: person
    xs: { from: 2, to: 20, count: 5 }
    what:
      - points scored in five games
      - lengths swum on five days
      - pages read on five evenings
      - birds seen on five walks
  require:
    - isWhole(mean(xs))
  question: "{who} records the number of {what}: {xs}. What is the mean?"
  key: "{mean(xs)}"
  solution:
    - "Total: {join(xs, \" + \")} = {sum(xs)}"
    - "Share it between the five values: {sum(xs)} ÷ 5 = {mean(xs)}"
  hints:
    - "Imagine sharing the total out equally."
    - "Mean = total ÷ number of values."
    - "The values add up to {sum(xs)}. How many are there?"
  wrong:
    - answer: "{median(xs)}"
      misconception: mean-as-other-average
      feedback: "That is the middle value, the median. The mean uses the total."
    - answer: "{sum(xs)}"
      type: incomplete
      feedback: "That is the total. It still needs sharing out."

- id: mean-back-to-total
  concepts: [arithmetic-mean]
  skills: [reverse-mean]
  difficulty: 0.18
  draw:
    n: { from: 4, to: 12 }
    m: { from: 6, to: 30 }
    things: [parcels, suitcases, dogs, crates, sacks]
  question: "The mean mass of {n} {things} is {m} kg. What is their total mass?"
  key: "{n * m} kg"
  solution:
    - "The total is the same as if each one had a mass of {m} kg"
    - "{n} × {m} = {n * m} kg"
  hints:
    - "What if they all had the same mass?"
    - "The mean is the total divided by how many there are, so undo the division."
    - "Think of {n} lots of {m} kg."
  wrong:
    - answer: "{round(m / n, 2)}"
      misconception: mean-as-total
      feedback: "{m} kg is the mean, not the total. It has been shared out already."

- id: mean-from-frequencies
  concepts: [arithmetic-mean]
  skills: [mean-from-frequencies]
  difficulty: 0.4
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 12 }
    c: { from: 2, to: 12 }
    d: { from: 2, to: 8 }
    what:
      - { who: households, unit: pet }
      - { who: matches, unit: goal }
      - { who: students, unit: sibling }
      - { who: nests, unit: egg }
  let:
    n: a + b + c + d
    total: b + 2 * c + 3 * d
  require:
    - "hasPlaces(total / n, 2)"
  question: "In a survey, {a} {what.who} had no {what.unit}s, {b} had one, {c} had two and {d} had three. Find the exact mean number of {what.unit}s."
  key: "{total / n}"
  solution:
    - "Total {what.unit}s: {a} × 0 + {b} × 1 + {c} × 2 + {d} × 3 = {total}"
    - "Number of {what.who}: {a} + {b} + {c} + {d} = {n}"
    - "Mean: {total} ÷ {n} = {total / n}"
  hints:
    - "How many {what.unit}s are there altogether?"
    - "Multiply each value by its frequency, add, then divide by the total frequency."
    - "There are {total} {what.unit}s in all. Divide by the number of {what.who}."
  wrong:
    - answer: "{total / 4}"
      misconception: mean-wrong-count
      feedback: "You divided by the number of groups. Divide by the number of {what.who}."
    - answer: "{round(total / (n - a), 2)}"
      misconception: mean-wrong-count
      feedback: "The {what.who} with none still count."

- id: mean-of-two-groups
  concepts: [arithmetic-mean]
  skills: [weighted-mean]
  difficulty: 0.5
  draw:
    n: { from: 10, to: 30 }
    m: { from: 10, to: 30 }
    a: { from: 45, to: 70 }
    gap: { from: 4, to: 20 }
    subject: [maths, science, French, history]
  let:
    b: a + gap
    total: n * a + m * b
  require:
    - n != m
    - "hasPlaces(total / (n + m), 1)"
  question: "In a {subject} test, a class of {n} students has a mean mark of {a} and a class of {m} has a mean mark of {b}. Find the exact mean mark of all the students."
  key: "{total / (n + m)}"
  solution:
    - "First class's total: {n} × {a} = {n * a}"
    - "Second class's total: {m} × {b} = {m * b}"
    - "Mean of all: ({n * a} + {m * b}) ÷ {n + m} = {total / (n + m)}"
  hints:
    - "The classes are different sizes."
    - "Turn each mean into a total before combining."
    - "The first class scored {n * a} marks in all. Find the other total, then share both between all the students."
  wrong:
    - answer: "{(a + b) / 2}"
      misconception: averages-averages
      feedback: "Halfway between the means works only for classes of equal size."
    - answer: "{total / 2}"
      misconception: mean-wrong-count
      feedback: "Divide by the number of students, not the number of classes."

- id: mean-after-a-swap
  concepts: [arithmetic-mean]
  skills: [reverse-mean]
  difficulty: 0.62
  draw:
    n: { from: 5, to: 11 }
    old: { from: 52, to: 72 }
    rise: [0.5, 1, 1.5, 2, 2.5]
    team: [climbing team, sailing crew, dance group, tug-of-war team]
  question: "A {team} has {n} members. One with a mass of {old} kg is replaced by a newcomer, and the mean mass rises by {rise} kg. What is the newcomer's mass?"
  key: "{old + n * rise} kg"
  solution:
    - "The total mass rises by {n} × {rise} = {n * rise}"
    - "All of that comes from the swap: {old} + {n * rise} = {old + n * rise} kg"
  hints:
    - "You do not need the mean itself. What happens to the total?"
    - "A change in the total is the change in the mean times the number of values."
    - "The total rises by {n} × {rise} kg, all because of one person."
  wrong:
    - answer: "{old + rise}"
      misconception: mean-change-as-total
      feedback: "The newcomer's extra mass is shared between all {n} members, so it must be more than {rise} kg."
    - answer: "{old + (n + 1) * rise}"
      misconception: mean-wrong-count
      feedback: "One leaves as one joins, so there are still {n} members."

- id: mean-of-groups-in-a-ratio
  concepts: [arithmetic-mean, ratio-calculation]
  skills: [weighted-mean]
  difficulty: 0.6
  draw:
    p: { from: 1, to: 5 }
    q: { from: 2, to: 7 }
    a: { from: 12, to: 20 }
    gap: { from: 4, to: 16 }
    place: [café, garden centre, hotel, warehouse]
  let:
    b: a + gap
    total: p * b + q * a
  require:
    - p < q
    - "gcd(p, q) == 1"
    - "hasPlaces(total / (p + q), 2)"
  question: "At a {place}, the ratio of supervisors to assistants is {p}:{q}. The mean hourly pay is £{b} for supervisors and £{a} for assistants. What is the mean hourly pay of all these staff?"
  key: "£{money(total / (p + q))}"
  solution:
    - "Take a typical group of {count(p, \"supervisor\")} and {q} assistants"
    - "Their total pay: {p} × {b} + {q} × {a} = {total}"
    - "Mean: {total} ÷ {p + q} = £{money(total / (p + q))}"
  hints:
    - "Choose some numbers of staff that fit the ratio."
    - "Weight each mean by its part of the ratio."
    - "Find the total hourly pay of {count(p, \"supervisor\")} and {q} assistants."
  wrong:
    - answer: "£{money((a + b) / 2)}"
      misconception: averages-averages
      feedback: "There are more assistants than supervisors, so their pay counts for more."
    - answer: "£{money(round((p * a + q * b) / (p + q), 2))}"
      type: misread
      feedback: "Check which group goes with which part of the ratio."
