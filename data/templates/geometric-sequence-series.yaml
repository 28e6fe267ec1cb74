- id: geometric-next-term
  concepts: [geometric-sequence-series]
  skills: [common-ratio]
  difficulty: 0.1
  draw:
    a: { from: 2, to: 25 }
    r: { from: 2, to: 5 }
  question: "A geometric sequence starts {a}, {a * r}, {a * r ^ 2}, … What is the next term?"
  key: "{a * r ^ 3}"
  solution:
    - "The common ratio is {a * r} ÷ {a} = {r}"
    - "Next term: {a * r ^ 2} × {r} = {a * r ^ 3}"
  hints:
    - "How do you get from each term to the next?"
    - "A geometric sequence is multiplied by the same number each time."
    - "Multiply {a * r ^ 2} by the ratio {a * r} ÷ {a}."
  wrong:
    - answer: "{2 * a * r ^ 2 - a * r}"
      misconception: difference-for-ratio
      feedback: "You added the last gap again, but the gaps keep growing. Look for a multiplier."

- id: geometric-doubling
  concepts: [geometric-sequence-series]
  skills: [geometric-nth-term]
  topics: [theme:indices]
  difficulty: 0.2
  draw:
    a: { from: 3, to: 30 }
    n: [3, 5, 6]
    things: [bacteria in a dish, lily pads on a pond, yeast cells on a slide, weeds in a field]
  question: "There are {a} {things}. The number doubles every day. How many are there {n} days later?"
  key: "{a * 2 ^ n}"
  solution:
    - "The number doubles {n} times, and 2{sup(n)} = {2 ^ n}"
    - "{a} × {2 ^ n} = {a * 2 ^ n}"
  hints:
    - "Follow it one day at a time."
    - "Doubling again and again means multiplying by a power of two."
    - "After one day there are {2 * a}. Keep doubling until {n} days have passed."
  wrong:
    - answer: "{a * 2 * n}"
      misconception: difference-for-ratio
      feedback: "That grows by the same amount each day. Doubling acts on the latest number."
    - answer: "{a * 2 ^ (n - 1)}"
      misconception: wrong-ratio-power
      feedback: "That is one doubling short. The starting number is before any day has passed."

- id: geometric-sum-of-terms
  concepts: [geometric-sequence-series]
  skills: [geometric-series]
  difficulty: 0.48
  draw:
    a: { from: 2, to: 15 }
    r: { from: 2, to: 4 }
    n: { from: 6, to: 10 }
  let:
    total: a * (r ^ n - 1) / (r - 1)
  require:
    - total < 1000000
  question: "Find the sum of the first {n} terms of the geometric series {a} + {a * r} + {a * r ^ 2} + …"
  key: "{total}"
  solution:
    - "The first term is {a} and the ratio is {r}"
    - "{r}{sup(n)} = {r ^ n}"
    - "Sum: {a} × ({r ^ n} − 1) ÷ ({r} − 1) = {total}"
  hints:
    - "Identify the first term and the common ratio."
    - "The sum of n terms is a(rⁿ − 1) ÷ (r − 1)."
    - "Use a = {a}, r = {r} and n = {n}."
  wrong:
    - answer: "{a * r ^ (n - 1)}"
      misconception: geometric-term-as-sum
      feedback: "That is the {ordinal(n)} term alone."
    - answer: "{a * (r ^ (n - 1) - 1) / (r - 1)}"
      misconception: wrong-ratio-power
      feedback: "That is one term short. The sum formula uses the power n."

- id: geometric-from-two-terms
  concepts: [geometric-sequence-series]
  skills: [geometric-nth-term, common-ratio]
  difficulty: 0.56
  draw:
    a: { from: 2, to: 12 }
    r: [2, 3, 4, -2, -3]
    p: { from: 2, to: 4 }
  let:
    first: a * r ^ (p - 1)
    second: first * r ^ 3
  question: "The {ordinal(p)} term of a geometric sequence is {first} and the {ordinal(p + 3)} term is {second}. What is the first term?"
  key: "{a}"
  solution:
    - "The terms are three steps apart, so r³ = {second} ÷ {bracket(first)} = {r ^ 3}"
    - "The ratio is {r}"
    - "Go back {count(p - 1, \"step\")}: {first} ÷ {bracket(r ^ (p - 1))} = {a}"
  hints:
    - "How many steps apart are the given terms?"
    - "Dividing one term by another gives a power of the ratio."
    - "r³ = {r ^ 3}. Find r, then divide to step backwards."
  wrong:
    - answer: "{frac(a, r)}"
      misconception: wrong-ratio-power
      feedback: "You went back one step too many."
    - answer: "{frac(3 * first - (p - 1) * (second - first), 3)}"
      misconception: difference-for-ratio
      feedback: "You treated the steps as equal additions. Each step multiplies."

- id: geometric-bouncing-ball
  concepts: [geometric-sequence-series]
  skills: [sum-to-infinity]
  difficulty: 0.72
  draw:
    h: { from: 2, to: 24 }
    r: [[1, 2], [1, 3], [2, 3], [3, 4], [2, 5], [3, 5], [4, 5], [1, 4]]
    ball: [tennis ball, rubber ball, golf ball]
  let:
    first: "h * r[1] / r[2]"
    ups: "h * r[1] / (r[2] - r[1])"
  require:
    - "hasPlaces(first, 2)"
    - "hasPlaces(ups, 2)"
  question: "A {ball} is dropped from {h} m. After each bounce it rises to {r[1]}/{r[2]} of the height it fell from. If it bounces for ever, what total distance does it travel?"
  key: "{h + 2 * ups} m"
  solution:
    - "First rise: {h} × {r[1]}/{r[2]} = {first}"
    - "All the rises: {first} ÷ (1 − {r[1]}/{r[2]}) = {ups}"
    - "Each rise is followed by an equal fall: {h} + 2 × {ups} = {h + 2 * ups} m"
  hints:
    - "After the first drop, the ball goes up and down each height."
    - "The rises form a geometric series, whose sum to infinity is a ÷ (1 − r)."
    - "The first rise is {first} m. Sum the rises, then allow for the falls."
  wrong:
    - answer: "{h + ups}"
      type: incomplete
      feedback: "That counts only the falls. The ball travels upwards too."
    - answer: "{2 * (h + ups)}"
      misconception: sum-to-infinity
      feedback: "The first drop happens only once, so the doubled series starts with the first rise."

- id: geometric-yearly-savings
  concepts: [geometric-sequence-series, compound-interest]
  skills: [geometric-series, calculate-compound-interest]
  topics: [theme:percentages]
  difficulty: 0.75
  draw:
    who: person
    p: { from: 200, to: 1500, step: 100 }
    r: { from: 2, to: 6 }
    n: { from: 5, to: 12 }
  let:
    m: 1 + r / 100
    total: p * m * (m ^ n - 1) / (m - 1)
  question: "{who} pays £{p} into an account at the start of each year. Compound interest of {r}% is added at the end of each year. What is the balance at the end of year {n}, after that year's interest, to the nearest pound?"
  key: "£{round(total, 0)}"
  solution:
    - "The last payment grows for one year: {p} × {m} = {p * m}"
    - "Each earlier payment grows for a year longer, making a geometric series of {n} terms with ratio {m}"
    - "{p * m} × ({m}{sup(n)} − 1) ÷ {r / 100} ≈ {fixed(total, 2)}"
    - "To the nearest pound, the balance is £{round(total, 0)}"
  hints:
    - "Follow each payment separately. How long does it grow for?"
    - "The final values of the payments form a geometric series."
    - "Sum {n} terms with first term {p * m} and ratio {m}."
  wrong:
    - answer: "£{round(total / m, 0)}"
      misconception: wrong-ratio-power
      feedback: "Even the last payment earns a year's interest, so every term needs one more multiplier."
    - answer: "£{round(p * m ^ n, 0)}"
      misconception: geometric-term-as-sum
      feedback: "That is what the first payment alone grows to."
    - answer: "£{round(p * n + p * r / 100 * n * (n + 1) / 2, 0)}"
      misconception: simple-for-compound
      missing: compound-interest
      feedback: "That uses simple interest. The interest earns interest too."
