- id: median-odd-list
  concepts: [median]
  skills: [find-median]
  difficulty: 0.12
  draw:
    xs: { from: 3, to: 40, count: 5 }
    what: [journey times in minutes, ages in years, test marks, heights of seedlings in millimetres]
  require:
    - length(distinct(xs)) == 5
  question: "Five {what} are {xs}. What is the median?"
  key: "{median(xs)}"
  solution:
    - "In order: {sort(xs)}"
    - "The middle value is {median(xs)}"
  hints:
    - "Are the values in order yet?"
    - "The median is the middle value of an ordered list."
    - "Start from {min(xs)} and write them from smallest to largest."
  wrong:
    - answer: "{xs[3]}"
      misconception: median-unordered
      feedback: "That is the middle of the list as written. Put it in order first."
    - answer: "{mean(xs)}"
      misconception: median-as-mean
      feedback: "That is the mean. The median is found by position."

- id: median-even-list
  concepts: [median]
  skills: [find-median]
  difficulty: 0.2
  draw:
    xs: { from: 2, to: 30, count: 6 }
    what: [scores in a quiz, daily rainfall totals in millimetres, waiting times in minutes, parcel masses in kilograms]
  let:
    s: sort(xs)
    unordered: "(xs[3] + xs[4]) / 2"
  require:
    - length(distinct(xs)) == 6
    - "unordered != s[3]"
    - "unordered != s[4]"
  question: "Six {what} are {xs}. What is the median?"
  key: "{median(xs)}"
  solution:
    - "In order: {s}"
    - "Halfway between the middle two: ({s[3]} + {s[4]}) ÷ 2 = {median(xs)}"
  hints:
    - "Put the values in order first."
    - "With an even number of values, the median is halfway between the middle two."
    - "In order they are {s}. Which two are in the middle?"
  wrong:
    - answer: "{unordered}"
      misconception: median-unordered
      feedback: "You used the middle of the list as written. Order it first."
    - answer: "{s[3]}"
      misconception: one-middle-value
      feedback: "Two values share the middle, and that is only the lower one."
    - answer: "{s[4]}"
      misconception: one-middle-value
      feedback: "Two values share the middle, and that is only the higher one."

- id: median-from-frequencies
  concepts: [median]
  skills: [median-from-frequencies]
  difficulty: 0.46
  draw:
    start: { from: 11, to: 15 }
    f: { from: 2, to: 14, count: 4 }
    club: [chess club, youth orchestra, drama group, running club]
  let:
    n: sum(f)
    place: (n + 1) / 2
    age: "start + (place <= f[1] ? 0 : (place <= f[1] + f[2] ? 1 : (place <= n - f[4] ? 2 : 3)))"
  require:
    - "mod(n, 2) == 1"
  question: "A {club} has {f[1]} members aged {start}, {f[2]} aged {start + 1}, {f[3]} aged {start + 2} and {f[4]} aged {start + 3}. What is the median age?"
  key: "{age} years"
  solution:
    - "There are {n} members, so the middle position is ({n} + 1) ÷ 2 = {place}"
    - "The running totals are {f[1]}, {f[1] + f[2]}, {n - f[4]} and {n}"
    - "The {ordinal(place)} member is aged {age} years"
  hints:
    - "Imagine the members lined up by age."
    - "Find the middle position, then use running totals to see which group holds it."
    - "You need the age of the {ordinal(place)} member."
  wrong:
    - answer: "{start + 1.5}"
      misconception: ignores-frequencies
      feedback: "That is the middle of the four ages, but the groups are different sizes."
    - answer: "{place}"
      type: incomplete
      feedback: "That is the position of the middle member. How old is that member?"

- id: median-find-missing-value
  concepts: [median]
  skills: [reverse-median]
  difficulty: 0.5
  draw:
    a: { from: 2, to: 12 }
    g: { from: 1, to: 6, count: 5 }
  let:
    b: "a + g[1]"
    c: "b + g[2]"
    x: "c + g[3] + 1"
    d: "x + g[4]"
    f: "d + g[5]"
    middle: (c + x) / 2
  question: "The six numbers {d}, {a}, x, {f}, {c} and {b} have a median of {middle}. Find x."
  key: "{x}"
  solution:
    - "The known numbers in order are {a}, {b}, {c}, {d}, {f}"
    - "The median is above {c} but below halfway from {c} to {d}, so the middle two are {c} and x"
    - "x = 2 × {middle} − {c} = {x}"
  hints:
    - "Order the numbers you know. Where must x fit?"
    - "The median of six numbers is halfway between the third and the fourth."
    - "{middle} is halfway between {c} and x."
  wrong:
    - answer: "{middle}"
      misconception: one-middle-value
      feedback: "With six numbers, the median is halfway between two of them. It need not be x itself."
    - answer: "{6 * middle - a - b - c - d - f}"
      misconception: median-as-mean
      feedback: "That would make the mean {middle}. The question gives the median."

- id: median-fewest-to-raise
  concepts: [median]
  skills: [reverse-median, median-from-frequencies]
  difficulty: 0.65
  draw:
    a: { from: 6, to: 20 }
    b: { from: 4, to: 15 }
    c: { from: 2, to: 9 }
    thing: [café, hotel, game, book, campsite]
  let:
    need: a + b - c + 1
  require:
    - need > 2
  question: "A {thing} has {a} ratings of 3 stars, {b} ratings of 4 stars and {c} ratings of 5 stars, and no others. What is the fewest extra 5-star ratings that would make the median exactly 5?"
  key: "{need}"
  solution:
    - "Ratings below 5 stars: {a} + {b} = {a + b}"
    - "For the middle to be 5 stars, the 5-star ratings must outnumber these, so {a + b + 1} are needed"
    - "Extra ratings: {a + b + 1} − {c} = {need}"
  hints:
    - "Picture all the ratings in order."
    - "The median equals the top rating only when more than half of the ratings are the top rating."
    - "There are {a + b} lower ratings. How many top ratings would outnumber them?"
  wrong:
    - answer: "{need - 1}"
      misconception: one-middle-value
      feedback: "Then the middle two ratings would be different, and the median would fall halfway between them."
    - answer: "{a + b + 1}"
      type: incomplete
      feedback: "That is the number needed in all, but there are some already."

- id: median-largest-possible-value
  concepts: [median, arithmetic-mean]
  skills: [reverse-median, reverse-mean]
  difficulty: 0.72
  draw:
    middle: { from: 8, to: 25 }
    above: { from: 2, to: 9 }
    n: [5, 7]
  let:
    m: middle + above
    total: n * m
    half: (n - 1) / 2
    lows: "range(1, half)"
    highs: "range(middle, middle + half - 1)"
    top: total - sum(lows) - sum(highs)
  question: "A set of {n} different positive whole numbers has a median of {middle} and a mean of {m}. What is the greatest possible value of the largest number?"
  key: "{top}"
  solution:
    - "The total is fixed: {n} × {m} = {total}"
    - "Make the others as small as possible: {lows} below the median, then {highs}"
    - "These add up to {sum(lows) + sum(highs)}"
    - "Largest: {total} − {sum(lows) + sum(highs)} = {top}"
  hints:
    - "To make one number large, make all the others small."
    - "The mean fixes the total, and the median fixes the middle number of the ordered list."
    - "The total is {total}, and the list should start {lows}, {middle}."
  wrong:
    - answer: "{total - half - half * middle}"
      type: misread
      feedback: "The numbers must all be different."
    - answer: "{total - middle - sum(range(1, n - 2))}"
      misconception: median-unordered
      feedback: "Put your numbers in order: {middle} is no longer in the middle."
