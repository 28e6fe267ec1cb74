- id: normal-by-symmetry
  concepts: [normal-distribution]
  skills: [normal-proportions]
  topics: [theme:percentages]
  difficulty: 0.18
  draw:
    m: { from: 100, to: 250, step: 10 }
    gap: { from: 5, to: 30, step: 5 }
    tail: { from: 5, to: 35 }
    things: [apples, oranges, peaches, tomatoes]
  question: "The masses of some {things} are normally distributed with mean {m} g, and {tail}% of them are heavier than {m + gap} g. What percentage are between {m - gap} g and {m + gap} g?"
  key: "{100 - 2 * tail}%"
  solution:
    - "Both limits are {gap} g from the mean, so by symmetry {tail}% are lighter than {m - gap} g too"
    - "100 − {tail} − {tail} = {100 - 2 * tail}"
    - "The share between the limits is {100 - 2 * tail}%"
  hints:
    - "Sketch the bell curve and mark both limits."
    - "The curve is symmetrical, so tails equally far from the mean are the same size."
    - "Take both tails away from the whole."
  wrong:
    - answer: "{100 - tail}%"
      misconception: one-tail-or-two
      feedback: "You removed the heavy tail only. There is a light tail too."
    - answer: "{2 * tail}%"
      misconception: wrong-curve-region
      feedback: "That is the share outside the limits."

- id: normal-z-score
  concepts: [normal-distribution]
  skills: [find-z-scores]
  difficulty: 0.2
  draw:
    m: { from: 40, to: 70 }
    s: [4, 6, 8, 10]
    z: [-2.5, -2, -1.5, -0.5, 0.5, 1.5, 2, 2.5]
    subject: [chemistry, Spanish, maths, computing]
  let:
    x: m + z * s
  question: "Marks in a {subject} exam are normally distributed with mean {m} and standard deviation {s}. What is the z-score of a mark of {x}?"
  key: "{z}"
  solution:
    - "Difference from the mean: {x} − {m} = {x - m}"
    - "In standard deviations: {x - m} ÷ {s} = {z}"
  hints:
    - "How far is the mark from the mean, and on which side?"
    - "z = (value − mean) ÷ standard deviation."
    - "Work out {x} − {m}, then divide."
  wrong:
    - answer: "{x - m}"
      misconception: not-standardised
      feedback: "That is the difference in marks. How many standard deviations is it?"
    - answer: "{-z}"
      misconception: z-score-sign
      feedback: "Check the sign. Is the mark above or below the mean?"

- id: normal-count-in-a-tail
  concepts: [normal-distribution]
  skills: [normal-proportions]
  topics: [theme:percentages]
  difficulty: 0.42
  draw:
    m: { from: 250, to: 750, step: 50 }
    s: { from: 3, to: 12 }
    n: { from: 200, to: 4000, step: 200 }
    band:
      - { k: 1, inside: 68, words: one standard deviation }
      - { k: 2, inside: 95, words: two standard deviations }
    way: [{ word: more, sign: 1 }, { word: less, sign: -1 }]
    food: [flour, rice, sugar, oats]
  let:
    tail: (100 - band.inside) / 2
    x: m + way.sign * band.k * s
  question: "The masses of bags of {food} are normally distributed with mean {m} g and standard deviation {s} g. Take 68% to lie within one standard deviation of the mean and 95% within two. Of {n} bags, how many would you expect to weigh {way.word} than {x} g?"
  key: "{n * tail / 100} bags"
  solution:
    - "{x} g is {band.words} from the mean"
    - "Percentage in one tail: (100 − {band.inside}) ÷ 2 = {tail}"
    - "{n} × {tail / 100} = {n * tail / 100} bags"
  hints:
    - "How many standard deviations from the mean is the limit?"
    - "What lies outside the central band is shared equally between two tails."
    - "{100 - band.inside}% lie outside the band, and you want just one side."
  wrong:
    - answer: "{n * tail / 50}"
      misconception: one-tail-or-two
      feedback: "That counts the unusually heavy and the unusually light bags. Only one tail is wanted."
    - answer: "{n - n * tail / 100}"
      misconception: wrong-curve-region
      feedback: "Those are the bags on the other side of the limit."

- id: normal-compare-two-tests
  concepts: [normal-distribution]
  skills: [find-z-scores]
  difficulty: 0.48
  draw:
    who: person
    m: { from: 45, to: 65 }
    s: [4, 6, 8, 10]
    n: { from: 40, to: 70 }
    t: [4, 6, 8, 10, 12]
    z: [-2, -1.5, -0.5, 0.5, 1.5, 2]
  require:
    - s != t
    - m != n
  question: "Marks in two tests are normally distributed. Test A has mean {m} and standard deviation {s}. Test B has mean {n} and standard deviation {t}. {who} scores {m + z * s} in test A. What mark in test B would be equally good compared with the other students?"
  key: "{n + z * t}"
  solution:
    - "The z-score in test A: ({m + z * s} − {m}) ÷ {s} = {z}"
    - "The same z-score in test B: {n} + {bracket(z)} × {t} = {n + z * t}"
  hints:
    - "The tests have different spreads as well as different means."
    - "Equally good marks have the same z-score."
    - "The z-score in test A is {z}. Move that many standard deviations from test B's mean."
  wrong:
    - answer: "{n + z * s}"
      misconception: not-standardised
      feedback: "You kept the same distance in marks. Keep the same number of standard deviations."
    - answer: "{n - z * t}"
      misconception: z-score-sign
      feedback: "That is on the wrong side of test B's mean."

- id: normal-set-the-mean
  concepts: [normal-distribution]
  skills: [find-z-scores]
  difficulty: 0.66
  draw:
    label: [250, 330, 400, 500, 750]
    s: { from: 2, to: 8, step: 0.5 }
    tail: [{ share: 5, z: 1.645 }, { share: 2.5, z: 1.96 }, { share: 1, z: 2.326 }, { share: 10, z: 1.282 }]
    drink: [juice, water, milk, lemonade]
  let:
    m: label + tail.z * s
  require:
    - "not hasPlaces(m * 10 + 0.5, 0)"
  question: "A machine fills bottles with {drink}. The volumes are normally distributed with standard deviation {s} ml. It is set so that {tail.share}% of bottles hold less than {label} ml. Given that P(Z < {tail.z}) = {1 - tail.share / 100}, find the mean volume, in ml to 1 decimal place."
  key: "{fixed(m, 1)} ml"
  solution:
    - "By symmetry, the lowest {tail.share}% lie below a z-score of {-tail.z}"
    - "So the mean is above the limit by {tail.z} × {s} = {tail.z * s}"
    - "{label} + {tail.z * s} ≈ {fixed(m, 1)} ml"
  hints:
    - "Sketch the curve. Is the limit above or below the mean?"
    - "Use symmetry to find the z-score of the limit, then z = (value − mean) ÷ standard deviation."
    - "Solve ({label} − mean) ÷ {s} = {-tail.z}."
  wrong:
    - answer: "{fixed(label - tail.z * s, 1)}"
      misconception: z-score-sign
      feedback: "With that mean, most bottles would be underfilled. The limit has a negative z-score."
    - answer: "{fixed(label + tail.z, 1)}"
      misconception: not-standardised
      feedback: "A z-score counts standard deviations, not millilitres."

- id: normal-uneven-band
  concepts: [normal-distribution, standard-deviation]
  skills: [normal-proportions]
  topics: [theme:percentages]
  difficulty: 0.56
  draw:
    m: { from: 120, to: 200, step: 5 }
    s: { from: 4, to: 12 }
    ends: [[1, 2], [2, 1], [1, 3], [3, 1], [2, 3], [3, 2]]
    plants: [sunflowers, maize plants, young trees, bamboo canes]
  let:
    halves: "[34, 47.5, 49.85]"
    a: "halves[ends[1]]"
    b: "halves[ends[2]]"
  question: "The heights of some {plants} are normally distributed with mean {m} cm and variance {s ^ 2} cm². Take 68%, 95% and 99.7% to lie within 1, 2 and 3 standard deviations of the mean. Exactly what percentage do these figures give for heights between {m - ends[1] * s} cm and {m + ends[2] * s} cm?"
  key: "{a + b}%"
  solution:
    - "Standard deviation: √{s ^ 2} = {s}"
    - "The limits have z-scores of {-ends[1]} and {ends[2]}"
    - "Take half of each band: {2 * a} ÷ 2 + {2 * b} ÷ 2 = {a + b}"
    - "The share is {a + b}%"
  hints:
    - "Find the standard deviation first."
    - "Split the region at the mean. Each side is half of a symmetrical band."
    - "The limits have z-scores of {-ends[1]} and {ends[2]}."
  wrong:
    - answer: "{2 * max(a, b)}%"
      misconception: wrong-curve-region
      feedback: "That band reaches equally far on both sides of the mean, but these limits do not."
    - answer: "{100 - a - b}%"
      misconception: wrong-curve-region
      feedback: "That is the share outside the limits."

- id: normal-chance-both-exceed
  concepts: [normal-distribution, probability]
  skills: [normal-proportions, independent-probability]
  difficulty: 0.66
  draw:
    m: { from: 800, to: 1500, step: 50 }
    s: { from: 40, to: 120, step: 10 }
    band: [{ k: 1, inside: 68 }, { k: -1, inside: 68 }, { k: 2, inside: 95 }]
    things: [light bulbs, batteries, filters, projector lamps]
  let:
    tail: (100 - band.inside) / 200
    p: "band.k > 0 ? tail : 1 - tail"
  question: "The lifetimes of some {things} are normally distributed with mean {m} hours and standard deviation {s} hours. Take 68% to lie within one standard deviation of the mean and 95% within two. Two of the {things} are chosen independently. What is the probability that both last over {m + band.k * s} hours? Give an unrounded decimal."
  key: "{p ^ 2}"
  solution:
    - "The z-score is ({m + band.k * s} − {m}) ÷ {s} = {band.k}"
    - "Each tail holds (1 − {band.inside / 100}) ÷ 2 = {tail}"
    - "So the chance that one lasts long enough is {p}"
    - "Both: {p} × {p} = {p ^ 2}"
  hints:
    - "Find the probability for just one of them first."
    - "Use symmetry for the region, then multiply for independent events."
    - "The chance for one of them is {p}."
  wrong:
    - answer: "{2 * p}"
      misconception: adds-probabilities
      missing: probability
      feedback: "For both to happen, multiply the probabilities."
    - answer: "{(band.k > 0 ? 2 * tail : 1 - 2 * tail) ^ 2}"
      misconception: one-tail-or-two
      feedback: "Only one tail of the curve is cut off by this limit."
