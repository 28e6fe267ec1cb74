- id: mode-of-a-list
  concepts: [mode]
  skills: [find-mode]
  difficulty: 0.08
  draw:
    who: person
    v: { from: 1, to: 12, count: 4 }
    what: [shoe sizes, quiz scores, spinner scores, ages of children at a party]
    order: [[2, 1, 3, 1, 4, 2, 1], [1, 3, 2, 4, 1, 1, 3], [4, 2, 1, 3, 1, 4, 1], [3, 1, 1, 2, 4, 1, 2]]
  let:
    xs: "[v[order[1]], v[order[2]], v[order[3]], v[order[4]], v[order[5]], v[order[6]], v[order[7]]]"
  require:
    - length(distinct(v)) == 4
    # With a 3 in the list, an answer of 3 need not be the frequency.
    - v[1] != 3 and v[2] != 3 and v[3] != 3 and v[4] != 3
  question: "{who} notes these {what}: {xs}. What is the mode?"
  key: "{v[1]}"
  solution:
    - "In order: {sort(xs)}"
    - "The only value that appears three times is {v[1]}"
  hints:
    - "Look for repeats."
    - "The mode is the value that occurs most often."
    - "Put the list in order and tally each value."
  wrong:
    - answer: "3"
      misconception: frequency-for-mode
      feedback: "That is how often the mode appears. Give the value itself."
    - answer: "{max(v)}"
      misconception: largest-for-mode
      feedback: "That is the largest value. Which is the most common?"

- id: mode-from-frequencies
  concepts: [mode]
  skills: [mode-from-frequencies]
  difficulty: 0.18
  draw:
    start: { from: 3, to: 7 }
    f: { from: 2, to: 19, count: 4 }
    things: [trainers, boots, sandals, slippers]
  let:
    top: max(f)
    place: "f[1] == top ? 0 : (f[2] == top ? 1 : (f[3] == top ? 2 : 3))"
  require:
    - length(distinct(f)) == 4
  question: "A shop sells {f[1]} pairs of {things} in size {start}, {f[2]} pairs in size {start + 1}, {f[3]} pairs in size {start + 2} and {f[4]} pairs in size {start + 3}. What is the modal size?"
  key: "{start + place}"
  solution:
    - "The highest frequency is {top} pairs"
    - "That frequency belongs to size {start + place}"
  hints:
    - "Which size sold best?"
    - "The mode is the value with the highest frequency."
    - "Find the largest number of pairs, then read off its size."
  wrong:
    - answer: "{top}"
      misconception: frequency-for-mode
      feedback: "That is the number of pairs sold. Which size were they?"

- id: mode-two-modes
  concepts: [mode]
  skills: [find-mode]
  difficulty: 0.3
  draw:
    v: { from: 10, to: 30, count: 5 }
    what: [ages of nine people in a choir, midday temperatures in °C on nine days, marks of nine students]
    order: [[1, 3, 2, 4, 1, 2, 5, 2, 1], [3, 1, 1, 2, 5, 1, 2, 4, 2], [4, 1, 2, 1, 3, 2, 1, 5, 2]]
  let:
    xs: "[v[order[1]], v[order[2]], v[order[3]], v[order[4]], v[order[5]], v[order[6]], v[order[7]], v[order[8]], v[order[9]]]"
    low: "min(v[1], v[2])"
    high: "max(v[1], v[2])"
  require:
    - length(distinct(v)) == 5
  question: "The {what} are {xs}. Give every mode of the data."
  key: "{low}, {high}"
  solution:
    - "In order: {sort(xs)}"
    - "Two values each appear three times, and the rest appear once"
    - "The modes are {low}, {high}"
  hints:
    - "Tally every value before you decide."
    - "If values tie for the highest frequency, each of them is a mode."
    - "Put the list in order and look for the longest runs."
  wrong:
    - answer: "{v[1]}"
      misconception: mode-from-partial-data
      feedback: "That is a mode, but another value appears just as often."
    - answer: "{(low + high) / 2}"
      misconception: mode-as-other-average
      feedback: "Tied modes are not averaged. List each of them."

- id: mode-missing-frequency
  concepts: [mode]
  skills: [mode-from-frequencies]
  difficulty: 0.42
  draw:
    start: { from: 46, to: 51 }
    a: { from: 4, to: 15 }
    b: { from: 4, to: 15 }
    c: { from: 4, to: 15 }
    hidden: { from: 4, to: 18 }
    things: [matches, paper clips, drawing pins, sweets]
  let:
    n: a + b + c + hidden
    top: "max(a, b, c, hidden)"
    place: "a == top ? 0 : (hidden == top ? 1 : (b == top ? 2 : 3))"
    known: "max(a, b, c)"
    other: "a == known ? 0 : (b == known ? 2 : 3)"
  require:
    - "length(distinct([a, b, c, hidden])) == 4"
  question: "The {things} in {n} boxes are counted. Of these boxes, {a} hold {start}, {b} hold {start + 2}, {c} hold {start + 3} and all the rest hold {start + 1}. What is the modal number of {things} in a box?"
  key: "{start + place}"
  solution:
    - "Boxes holding {start + 1}: {n} − {a} − {b} − {c} = {hidden}"
    - "The frequencies are {a}, {hidden}, {b} and {c}, and the highest is {top}"
    - "That frequency belongs to the value {start + place}"
  hints:
    - "One frequency is not given."
    - "The mode is the value with the highest frequency, so you need every frequency."
    - "Subtract the boxes you know about from the total, then compare all four groups."
  wrong:
    - answer: "{top}"
      misconception: frequency-for-mode
      feedback: "That is a number of boxes. How many {things} does each of those hold?"
    - answer: "{place == 1 ? start + other : start + 1}"
      misconception: mode-from-partial-data
      feedback: "Work out how many boxes 'the rest' are, and compare all four frequencies."

- id: mode-fewest-needed
  concepts: [mode]
  skills: [reverse-mode, reason-from-worst-case]
  difficulty: 0.66
  draw:
    n: { from: 22, to: 80 }
    k: { from: 3, to: 7 }
    thing: [flavours of crisp, school trips, team names, logo designs]
  let:
    least: ceil((n + k - 1) / k)
  require:
    - "mod(n, k) != 1"
  question: "Each of {n} students votes for one of {k} {thing}. The votes have exactly one mode. What is the smallest number of votes that the modal choice could have?"
  key: "{least}"
  solution:
    - "Spread the votes as evenly as possible, with every other choice at least one behind the mode"
    - "With {least - 1} for the mode, the most votes possible is {least - 1} + {k - 1} × {least - 2} = {least - 1 + (k - 1) * (least - 2)}, which is too few"
    - "With {least}, there is room for {least} + {k - 1} × {least - 1} = {least + (k - 1) * (least - 1)}, which is enough"
    - "The smallest number is {least}"
  hints:
    - "Share the votes out as evenly as you can."
    - "A single mode must have strictly more votes than every other choice."
    - "If the mode has m votes, each other choice has at most m − 1. How big must m be to use up all the votes?"
  wrong:
    - answer: "{least - 1}"
      misconception: mode-from-partial-data
      feedback: "Share out the remaining votes: another choice would tie with it or beat it."
    - answer: "{floor(n / 2) + 1}"
      misconception: mode-as-majority
      feedback: "The mode need not have over half of the votes. It only has to beat each other choice."

- id: mode-after-using-the-mean
  concepts: [mode, arithmetic-mean]
  skills: [find-mode, reverse-mean]
  difficulty: 0.48
  draw:
    v: { from: 2, to: 20, count: 4 }
    pick: { from: 1, to: 4 }
  let:
    x: "v[pick]"
    total: sum(v) + x
  require:
    - length(distinct(v)) == 4
    - isWhole(total / 5)
  question: "The five numbers {v} and x have a mean of {total / 5}. What is their mode?"
  key: "{x}"
  solution:
    - "The five numbers total 5 × {total / 5} = {total}"
    - "The missing one is {total} − {sum(v)} = {x}"
    - "Only one value now appears twice, so the mode is {x}"
  hints:
    - "Find x first."
    - "Total = mean × number of values. The mode is the most common value."
    - "The numbers must add up to {total}."
  wrong:
    - answer: "{total / 5}"
      misconception: mode-as-other-average
      feedback: "That is the mean. Use it to find x, then look for the most common value."
    - answer: "2"
      misconception: frequency-for-mode
      feedback: "That is how many times the mode appears."

- id: mode-median-mean-puzzle
  concepts: [mode, median, arithmetic-mean]
  skills: [reverse-mode, reverse-mean]
  difficulty: 0.66
  draw:
    low: { from: 2, to: 9 }
    a: { from: 1, to: 5 }
    b: { from: 1, to: 4 }
    c: { from: 1, to: 12 }
  let:
    middle: low + a
    fourth: middle + b
    top: fourth + c
    total: 2 * low + middle + fourth + top
  require:
    - isWhole(total / 5)
  question: "Five whole numbers have a single mode of {low}, a median of {middle} and a mean of {total / 5}. The largest is {top}. What is the second largest?"
  key: "{fourth}"
  solution:
    - "In order, the third number is the median, {middle}"
    - "The mode is smaller and must repeat, so the first two numbers are both {low}"
    - "The total is 5 × {total / 5} = {total}"
    - "Second largest: {total} − {low} − {low} − {middle} − {top} = {fourth}"
  hints:
    - "Draw five boxes in order and fill in what you know."
    - "The median fixes the middle box, the mode must appear more than once, and the mean gives the total."
    - "The first two boxes both hold {low}, and all five add up to {total}."
  wrong:
    - answer: "{fourth + low}"
      misconception: mode-from-partial-data
      feedback: "The mode must appear twice, so count it twice in the total."
    - answer: "{middle}"
      type: misread
      feedback: "That is the median, the third of the five numbers."
