- id: probability-one-pick
  concepts: [probability]
  skills: [single-event-probability]
  difficulty: 0.1
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
    things: [counters, marbles, beads, buttons]
  let:
    n: a + b + c
  question: "A bag holds {a} red, {b} blue and {c} green {things}. One is taken at random. What is the probability that it is blue? Give a fraction."
  key: "{frac(b, n)}"
  solution:
    - "Altogether there are {a} + {b} + {c} = {n}"
    - "{b} of the {n} are blue, so the probability is {frac(b, n)}"
  hints:
    - "How many could be picked altogether?"
    - "Probability = favourable outcomes ÷ all outcomes."
    - "Put the number of blue ones over the total of all three colours."
  wrong:
    - answer: "{frac(b, a + c)}"
      misconception: probability-wrong-total
      feedback: "The total must include the blue ones too."
    - answer: "{frac(a + c, n)}"
      misconception: event-as-complement
      feedback: "That is the probability that it is not blue."

- id: probability-what-is-left
  concepts: [probability]
  skills: [complementary-probability]
  difficulty: 0.18
  draw:
    a: { from: 0.1, to: 0.55, step: 0.05 }
    b: { from: 0.05, to: 0.4, step: 0.05 }
    team: [hockey, football, netball, chess]
  require:
    - a + b < 0.92
    - abs(2 * a + b - 1) > 0.01
  question: "The probability that a {team} team wins its next match is {a}, and the probability that it draws is {b}. What is the probability that it loses?"
  key: "{1 - a - b}"
  solution:
    - "Win or draw: {a} + {b} = {a + b}"
    - "Lose: 1 − {a + b} = {1 - a - b}"
  hints:
    - "The team must win, draw or lose."
    - "The probabilities of all the possible outcomes add up to one."
    - "Add the two that you know, and see what is left."
  wrong:
    - answer: "{a + b}"
      misconception: event-as-complement
      feedback: "That is the probability that the team does not lose."
    - answer: "{1 - a}"
      type: incomplete
      feedback: "That is the probability of not winning, which includes a draw."

- id: probability-two-independent-events
  concepts: [probability]
  skills: [independent-probability]
  difficulty: 0.34
  draw:
    who: person
    a: { from: 0.1, to: 0.9, step: 0.1 }
    b: { from: 0.15, to: 0.45, step: 0.1 }
    story:
      - { x: gets a parcel, y: rains }
      - { x: wins at chess, y: is windy }
      - { x: finishes the crossword, y: is foggy }
  question: "The probability that {who} {story.x} tomorrow is {a}. Independently, the probability that it {story.y} is {b}. What is the probability that both happen?"
  key: "{a * b}"
  solution:
    - "The events are independent, so multiply their probabilities"
    - "{a} × {b} = {a * b}"
  hints:
    - "Should both together be more or less likely than either alone?"
    - "For independent events, multiply along the branches of a tree diagram."
    - "Find {a} of {b}."
  wrong:
    - answer: "{a + b}"
      misconception: adds-probabilities
      feedback: "Adding makes it more likely, but needing both makes it less likely."

- id: probability-one-of-each
  concepts: [probability]
  skills: [dependent-probability]
  difficulty: 0.56
  draw:
    a: { from: 3, to: 9 }
    b: { from: 2, to: 9 }
    kit:
      - { box: drawer, x: black, y: white, things: socks }
      - { box: bag, x: red, y: blue, things: counters }
      - { box: tin, x: milk, y: dark, things: chocolates }
  let:
    n: a + b
    ways: n * (n - 1)
  question: "A {kit.box} holds {a} {kit.x} and {b} {kit.y} {kit.things}. Two are taken at random without replacement. What is the probability of getting one of each kind? Give a fraction."
  key: "{frac(2 * a * b, ways)}"
  solution:
    - "First {kit.x}, then {kit.y}: {a}/{n} × {b}/{n - 1} = {a * b}/{ways}"
    - "The other order is just as likely"
    - "2 × {a * b}/{ways} = {frac(2 * a * b, ways)}"
  hints:
    - "In how many orders can it happen?"
    - "Multiply along each branch, with one fewer to choose from the second time, then add the branches."
    - "One branch is {a}/{n} × {b}/{n - 1}."
  wrong:
    - answer: "{frac(a * b, ways)}"
      misconception: one-order-only
      feedback: "That is one order only. Either kind could come first."
    - answer: "{frac(2 * a * b, n * n)}"
      misconception: ignores-non-replacement
      feedback: "The first is not put back, so only {n - 1} are left for the second pick."

- id: probability-at-least-one
  concepts: [probability]
  skills: [independent-probability, complementary-probability]
  difficulty: 0.62
  draw:
    who: person
    d: { from: 3, to: 8 }
    n: { from: 3, to: 4 }
    game: [hoopla, a coconut shy, a lucky dip, a spinning wheel]
  let:
    all: d ^ n
    none: (d - 1) ^ n
  question: "Each go at {game} wins a prize with probability 1/{d}, independently of other goes. {who} has {n} goes. What is the probability of at least one prize? Give a fraction."
  key: "{frac(all - none, all)}"
  solution:
    - "One go loses with probability {d - 1}/{d}"
    - "Every go loses: ({d - 1}/{d}){sup(n)} = {none}/{all}"
    - "At least one prize: 1 − {none}/{all} = {frac(all - none, all)}"
  hints:
    - "What is the opposite of at least one prize?"
    - "Find the probability of no prizes and take it from one."
    - "Multiply {d - 1}/{d} by itself, once for each go."
  wrong:
    - answer: "{frac(n, d)}"
      misconception: adds-probabilities
      feedback: "Adding counts the ways of winning several prizes more than once."
    - answer: "{frac(none, all)}"
      misconception: event-as-complement
      feedback: "That is the probability of no prize at all."

- id: probability-committee
  concepts: [probability, permutations-and-combinations]
  skills: [dependent-probability, count-selections]
  difficulty: 0.7
  draw:
    a: { from: 4, to: 9 }
    b: { from: 3, to: 8 }
    group:
      - { x: teachers, y: parents }
      - { x: singers, y: dancers }
      - { x: doctors, y: nurses }
      - { x: adults, y: teenagers }
  let:
    n: a + b
    all: "combinations(n, 3)"
    pairs: "combinations(a, 2)"
    good: pairs * b
  question: "Three people are chosen at random from {a} {group.x} and {b} {group.y}. What is the probability that exactly two are {group.x}? Give a fraction."
  key: "{frac(good, all)}"
  solution:
    - "Ways to choose any three: {n} × {n - 1} × {n - 2} ÷ 6 = {all}"
    - "Ways to choose two {group.x}: {a} × {a - 1} ÷ 2 = {pairs}"
    - "With one of the {group.y}: {pairs} × {b} = {good}"
    - "The probability is {good} ÷ {all} = {frac(good, all)}"
  hints:
    - "Count the possible groups, then the groups that fit."
    - "Order does not matter, so use combinations for both counts."
    - "There are {all} possible groups. Multiply the ways of choosing two {group.x} by the ways of choosing the third person."
  wrong:
    - answer: "{frac(good, 3 * all)}"
      misconception: one-order-only
      feedback: "That is one order of picking. The odd one out could be picked first, second or third."
    - answer: "{frac(3 * a * a * b, n ^ 3)}"
      misconception: ignores-non-replacement
      feedback: "Nobody can be chosen twice, so the numbers fall after each pick."
