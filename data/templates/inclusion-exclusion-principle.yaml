- id: in-at-least-one-group
  concepts: [inclusion-exclusion-principle]
  skills: [count-two-sets]
  difficulty: 0.18
  draw:
    a: { from: 10, to: 28 }
    b: { from: 8, to: 24 }
    both: { from: 2, to: 7 }
    pair: [[play football, play tennis], [study French, study Spanish], [take art, take drama], [sing in the choir, play in the band]]
  question: "In a year group, {a} students {pair[1]} and {b} {pair[2]}. These numbers include {both} who do both. How many students do at least one of the two?"
  key: "{a + b - both}"
  solution:
    - "Add the groups: {a} + {b} = {a + b}"
    - "Those in both were counted twice: {a + b} − {both} = {a + b - both}"
  hints:
    - "If both groups put their hands up in turn, who would you count twice?"
    - "Add the groups, then correct for the overlap."
    - "Work out {a} + {b}, and take away those counted a second time."
  wrong:
    - answer: "{a + b}"
      misconception: overlap-counted-twice
      feedback: "The students who do both are in each of those totals."
    - answer: "{a + b - 2 * both}"
      misconception: group-as-only-part
      feedback: "Those who do both still count, so remove them only once."

- id: in-one-group-only
  concepts: [inclusion-exclusion-principle]
  skills: [count-two-sets]
  difficulty: 0.15
  draw:
    a: { from: 15, to: 45 }
    b: { from: 14, to: 40 }
    both: { from: 3, to: 12 }
    pair: [[tea, cake], [soup, bread], [coffee, toast], [juice, a sandwich]]
  require: [a != b]
  question: "At a café, {a} customers ordered {pair[1]} and {b} ordered {pair[2]}. Of these, {both} ordered both. How many ordered {pair[1]} but not {pair[2]}?"
  key: "{a - both}"
  solution:
    - "The {a} who ordered {pair[1]} include those who ordered both."
    - "Take them out: {a} − {both} = {a - both}"
  hints:
    - "Draw overlapping circles, and fill in the overlap first."
    - "A circle's total is its overlap plus its own part."
    - "Start from the {a} who ordered {pair[1]}. Which of them should not be counted?"
  wrong:
    - answer: "{a}"
      misconception: group-as-only-part
      feedback: "Some of those customers ordered {pair[2]} as well."
  diagram:
    - { shape: circle, points: [[-0.6, 0]], size: 1, dashed: true }
    - { shape: circle, points: [[0.6, 0]], size: 1, dashed: true }
    - shape: text
      points: [[-1, 1.2], [1, 1.2], [-1, 0], [0, 0]]
      labels: ["{pair[1]}", "{pair[2]}", "?", "{both}"]

- id: overlap-from-neither
  concepts: [inclusion-exclusion-principle]
  skills: [count-two-sets]
  difficulty: 0.38
  draw:
    first: { from: 8, to: 40 }
    second: { from: 6, to: 35 }
    both: { from: 4, to: 22 }
    neither: { from: 3, to: 15 }
    pair: [[own a bicycle, own a car], [read the news, listen to podcasts], [speak Urdu, speak Polish], [swim, run]]
  let:
    some: first + second + both
  question: "In a survey of {some + neither} people, {first + both} said that they {pair[1]}, {second + both} that they {pair[2]}, and {neither} that they do neither. How many do both?"
  key: "{both}"
  solution:
    - "In at least one group: {some + neither} − {neither} = {some}"
    - "The two groups added: {first + both} + {second + both} = {some + both}"
    - "The excess was counted twice: {some + both} − {some} = {both}"
  hints:
    - "How many people are inside the circles of a Venn diagram?"
    - "Adding the groups counts the overlap twice."
    - "Remove those who do neither, then compare with the sum of the groups."
  wrong:
    - answer: "{abs(both - neither)}"
      misconception: forgets-neither-group
      feedback: "Not everyone surveyed is in a group. Set aside those who do neither first."

- id: least-possible-overlap
  concepts: [inclusion-exclusion-principle]
  skills: [count-two-sets]
  topics: [theme:percentages]
  difficulty: 0.55
  draw:
    a: { from: 55, to: 95 }
    b: { from: 50, to: 90, step: 5 }
    survey:
      - { who: hotels in a city, first: a gym, second: a restaurant }
      - { who: homes in a street, first: a garden, second: a garage }
      - { who: phones in a shop, first: a case, second: a charger }
  question: "Of the {survey.who}, {a}% have {survey.first} and {b}% have {survey.second}. What is the smallest possible percentage that have both?"
  key: "{a + b - 100}%"
  solution:
    - "The overlap is smallest when every one has at least one of the two."
    - "The groups added: {a} + {b} = {a + b}"
    - "Anything over the whole must overlap: {a + b} − 100 = {a + b - 100}%"
  hints:
    - "Could the groups avoid each other completely?"
    - "Together they cannot cover more than the whole."
    - "Add the percentages, and see by how much they overshoot."
  wrong:
    - answer: "{a * b / 100}%"
      misconception: group-as-only-part
      feedback: "Both percentages are of the whole, so you cannot take one as a share of the other."
    - answer: "{min(a, b)}%"
      type: misread
      feedback: "That is the largest that the overlap could be."

- id: three-sets-none
  concepts: [inclusion-exclusion-principle]
  skills: [count-three-sets]
  difficulty: 0.66
  draw:
    only: { from: 4, to: 18, count: 3 }
    pairs: { from: 2, to: 8, count: 3 }
    all: { from: 2, to: 6 }
    none: { from: 3, to: 20 }
    clubs: [[art, drama, chess], [hockey, netball, rugby], [biology, history, music]]
  let:
    a: only[1] + pairs[1] + pairs[2] + all
    b: only[2] + pairs[1] + pairs[3] + all
    c: only[3] + pairs[2] + pairs[3] + all
    twos: sum(pairs) + 3 * all
    some: a + b + c - twos + all
  question: "Of {some + none} students, {a} do {clubs[1]}, {b} do {clubs[2]} and {c} do {clubs[3]}. Also, {pairs[1] + all} do {clubs[1]} and {clubs[2]}, {pairs[2] + all} do {clubs[1]} and {clubs[3]}, and {pairs[3] + all} do {clubs[2]} and {clubs[3]}. Each of these counts includes the {all} who do all three. How many do none of the three?"
  key: "{none}"
  solution:
    - "The groups: {a} + {b} + {c} = {a + b + c}"
    - "The pairs: {pairs[1] + all} + {pairs[2] + all} + {pairs[3] + all} = {twos}"
    - "In at least one: {a + b + c} − {twos} + {all} = {some}"
    - "In none: {some + none} − {some} = {none}"
  hints:
    - "Draw a Venn diagram, and start in the very centre."
    - "Add the groups, subtract the pairs, then put the centre back."
    - "Find how many do something, and take that from the total."
  wrong:
    - answer: "{none + all}"
      misconception: three-set-centre
      feedback: "Subtracting the pairs removes the centre altogether, so it must be added back."
    - answer: "{some}"
      type: incomplete
      feedback: "That is how many do something. The question asks about the rest."

- id: multiples-of-either
  concepts: [inclusion-exclusion-principle, least-common-multiple]
  skills: [count-two-sets, list-multiples]
  difficulty: 0.62
  draw:
    pair: [[4, 6], [6, 8], [6, 9], [4, 10], [6, 10], [8, 12], [10, 15], [9, 12]]
    last: { from: 100, to: 600, step: 10 }
    things: [Lockers, Raffle tickets, Seats]
  let:
    a: floor(last / pair[1])
    b: floor(last / pair[2])
    both: floor(last / lcm(pair))
  question: "{things} are numbered from 1 to {last}. How many have a number that is a multiple of {pair[1]} or of {pair[2]}, or of both?"
  key: "{a + b - both}"
  solution:
    - "There are {a} multiples of {pair[1]} and {b} multiples of {pair[2]}."
    - "Numbers in both lists are multiples of the LCM, {lcm(pair)}, and there are {both} of those."
    - "{a} + {b} − {both} = {a + b - both}"
  hints:
    - "Count each kind of multiple. Is any number in both lists?"
    - "The numbers in both lists are the multiples of the lowest common multiple."
    - "Add the counts, and take away the count of common multiples."
  wrong:
    - answer: "{a + b}"
      misconception: overlap-counted-twice
      feedback: "Numbers such as {lcm(pair)} are in both lists."
