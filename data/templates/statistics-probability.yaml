- id: probability-of-numbered-card
  skills: [single-event-probability]
  difficulty: 0.3
  draw:
    n: { from: 12, to: 40 }
    k: { from: 3, to: 7 }
  let:
    f: floor(n / k)
  require:
    - f > 1
    - mod(n, k) > 0
  question: "Cards numbered 1 to {n} are shuffled, and one is picked at random. What is the probability that its number is a multiple of {k}? Give a fraction."
  key: "{frac(f, n)}"
  solution:
    - "The multiples run from {k} to {f * k}, so there are {f}."
    - "{f} out of {n} is {frac(f, n)}"
  hints:
    - "List the numbers that would count."
    - "Probability = favourable outcomes ÷ all outcomes."
    - "Count the multiples of {k} up to {n}."
  wrong:
    - answer: "{f}"
      misconception: count-as-probability
      feedback: "That is how many there are. A probability is between 0 and 1."
    - answer: "{frac(f, n - f)}"
      misconception: probability-wrong-total
      feedback: "Divide by the number of all the cards."
    - answer: "1/2"
      misconception: outcomes-as-equally-likely
      feedback: "There are fewer multiples than other numbers."

- id: probability-scale-word
  skills: [single-event-probability]
  difficulty: 0.15
  draw:
    n: { from: 10, to: 30 }
    f: { from: 1, to: 29 }
    things: [counters, beads, marbles]
  let:
    word: "f < n / 2 ? \"Unlikely\" : \"Likely\""
  require:
    - f < n
    - abs(f / n - 0.5) > 0.2
  question: "A bag holds {n} {things}, and {f} of them {f == 1 ? \"is\" : \"are\"} red. One is picked at random. Which describes the chance that it is red?"
  key: "{word}"
  choices:
    - "Impossible"
    - "Unlikely"
    - "Even chance"
    - "Likely"
    - "Certain"
  solution:
    - "The probability is {f}/{n}, which is between {f < n / 2 ? \"0 and 1/2\" : \"1/2 and 1\"}."
    - "{word}"
  hints:
    - "Write the chance as a fraction."
    - "The probability scale runs from 0 to 1."
    - "Is the fraction more or less than a half?"
  wrong:
    - answer: "Even chance"
      misconception: outcomes-as-equally-likely
      feedback: "There are two possibilities, but different numbers of {things} for each."

- id: probability-find-bag-size
  skills: [single-event-probability]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 5 }
    b: { from: 5, to: 11 }
    k: { from: 2, to: 8 }
  require:
    - a < b
    - gcd(a, b) == 1
  question: "A bag holds only red and blue counters, and {(b - a) * k} are blue. The probability of picking red at random is {a}/{b}. How many counters are red?"
  key: "{a * k}"
  solution:
    - "Red to blue is {a} to {b - a}."
    - "One part: {(b - a) * k} ÷ {b - a} = {k}"
    - "{a} × {k} = {a * k}"
  hints:
    - "What fraction of the counters are blue?"
    - "A probability compares one colour with all of the counters."
    - "Blue is {frac(b - a, b)} of the bag. Find the size of the whole bag."
  wrong:
    - answer: "{frac((b - a) * k * a, b)}"
      misconception: probability-wrong-total
      feedback: "The fraction is of all the counters, not of the blue ones."
    - answer: "{b * k}"
      type: incomplete
      feedback: "That is the total of both colours."

- id: probability-of-not
  skills: [complementary-probability]
  difficulty: 0.12
  draw:
    p: { from: 0.04, to: 0.94, step: 0.03 }
    event: [a train is late, it rains tomorrow, a seed grows]
  question: "The probability that {event} is {p}. What is the probability that this does not happen?"
  key: "{1 - p}"
  solution:
    - "1 − {p} = {1 - p}"
  hints:
    - "Either it happens or it does not."
    - "The two probabilities add up to one."
    - "Subtract {p} from one."
  wrong:
    - answer: "{p}"
      misconception: event-as-complement
      feedback: "That is the probability that it does happen."

- id: probability-table-with-unknowns
  skills: [complementary-probability]
  difficulty: 0.55
  draw:
    x: { from: 0.04, to: 0.18, step: 0.02 }
    k: { from: 2, to: 4 }
    a: { from: 0.05, to: 0.4, step: 0.05 }
  let:
    b: 1 - a - (k + 1) * x
  require:
    - b > 0.04
  question: "A spinner lands on red, blue, green or yellow. P(red) = {a} and P(blue) = {b}. Green is {k} times as likely as yellow. Find P(green)."
  key: "{k * x}"
  solution:
    - "Green or yellow: 1 − {a} − {b} = {(k + 1) * x}"
    - "Yellow: {(k + 1) * x} ÷ {k + 1} = {x}"
    - "Green: {k} × {x} = {k * x}"
  hints:
    - "How much probability is left for green and yellow?"
    - "All four probabilities add up to one."
    - "Share {(k + 1) * x} in the ratio {k}:1."
  wrong:
    - answer: "{(k + 1) * x / 2}"
      misconception: outcomes-as-equally-likely
      feedback: "Green and yellow are not equally likely."
    - answer: "{x}"
      type: incomplete
      feedback: "That is the probability of yellow."
  diagram:
    - { shape: table, labels: ["Red|Blue|Green|Yellow", "{a}|{b}|{k}x|x"] }

- id: sample-space-coin-and-spinner
  skills: [list-sample-spaces]
  difficulty: 0.22
  draw:
    n: { from: 4, to: 10 }
    k: { from: 1, to: 7 }
    side: [heads, tails]
  require:
    - k < n - 1
  question: "A fair coin is flipped, and a fair spinner numbered 1 to {n} is spun. What is the probability of {side} with a number greater than {k}? Give a fraction."
  key: "{frac(n - k, 2 * n)}"
  solution:
    - "Outcomes: 2 × {n} = {2 * n}"
    - "{n - k} of them are {side} with a number greater than {k}, so the probability is {frac(n - k, 2 * n)}"
  hints:
    - "List the outcomes: H1, H2 and so on, then T1, T2 and so on."
    - "Every pair of results is equally likely."
    - "Count the pairs that fit, and divide by {2 * n}."
  wrong:
    - answer: "{frac(n - k, n)}"
      misconception: probability-wrong-total
      feedback: "Include the outcomes for both sides of the coin."
    - answer: "{frac(n - k, n + 2)}"
      misconception: adds-choices
      feedback: "Each side of the coin goes with every number."

- id: sample-space-sum-of-spinners
  skills: [list-sample-spaces]
  difficulty: 0.42
  draw:
    n: { from: 4, to: 8 }
    total: { from: 4, to: 14 }
  let:
    f: n - abs(total - n - 1)
  require:
    - f > 1
  question: "Two fair spinners are each numbered 1 to {n}. Both are spun and the scores are added. What is the probability that the total is {total}? Give a fraction."
  key: "{frac(f, n * n)}"
  solution:
    - "Outcomes: {n} × {n} = {n * n}"
    - "The first spinner can show {max(1, total - n)} to {min(n, total - 1)}, with one matching score on the second."
    - "{f} out of {n * n} is {frac(f, n * n)}"
  hints:
    - "Draw a grid of all the totals."
    - "Each cell of the grid is equally likely."
    - "Count the cells that show {total}, out of {n * n}."
  wrong:
    - answer: "{frac(1, 2 * n - 1)}"
      misconception: outcomes-as-equally-likely
      feedback: "Some totals can be made in more ways than others."
    - answer: "{frac(ceil(f / 2), n * n)}"
      misconception: outcomes-missed-in-list
      feedback: "Swapping the two scores gives a different outcome."

- id: sample-space-difference
  skills: [list-sample-spaces]
  difficulty: 0.6
  draw:
    n: { from: 5, to: 10 }
    k: { from: 2, to: 7 }
  let:
    f: (n - k) * (n - k + 1)
  require:
    - k < n - 1
  question: "Two fair spinners are each numbered 1 to {n}. Both are spun. What is the probability that the scores differ by at least {k}? Give a fraction."
  key: "{frac(f, n * n)}"
  solution:
    - "With the first score higher: {join(range(1, n - k), \" + \")} = {f / 2}"
    - "The second can be higher in as many ways, making {f}."
    - "{f} out of {n * n} is {frac(f, n * n)}"
  hints:
    - "Draw a grid of the differences."
    - "Either spinner could have the higher score."
    - "Count the cells with {k} or more, on both sides of the diagonal."
  wrong:
    - answer: "{frac(f / 2, n * n)}"
      misconception: outcomes-missed-in-list
      feedback: "Either spinner can be the higher one."
    - answer: "{frac(2 * (n - k), n * n)}"
      type: misread
      feedback: "Larger differences count too."

- id: either-mutually-exclusive
  skills: [either-event-probability]
  difficulty: 0.18
  draw:
    a: { from: 0.1, to: 0.45, step: 0.05 }
    b: { from: 0.1, to: 0.45, step: 0.05 }
  question: "One counter is taken from a bag. The probability that it is red is {a}, and the probability that it is blue is {b}. What is the probability that it is red or blue?"
  key: "{a + b}"
  solution:
    - "It cannot be both, so there is no overlap."
    - "{a} + {b} = {a + b}"
  hints:
    - "Can both happen at once?"
    - "Events that cannot happen together are mutually exclusive."
    - "For mutually exclusive events, \"or\" means add."
  wrong:
    - answer: "{a * b}"
      misconception: multiplies-alternatives
      feedback: "Allowing either colour makes success more likely, not less."

- id: either-set-notation
  skills: [either-event-probability, count-two-sets]
  difficulty: 0.45
  draw:
    a: { from: 3, to: 15 }
    both: { from: 2, to: 9 }
    b: { from: 3, to: 15 }
    none: { from: 2, to: 12 }
    negated: [true, false]
  let:
    n: a + both + b + none
    f: "negated ? a + both + none : a + both + b"
  question: "A Venn diagram has {a} items in A only, {both} in both A and B, {b} in B only and {none} in neither. One item is picked at random. Find P(A ∪ B{negated ? \"′\" : \"\"}) as a fraction."
  key: "{frac(f, n)}"
  solution:
    - "Total: {a} + {both} + {b} + {none} = {n}"
    - "In A, or {negated ? \"outside\" : \"in\"} B: {a} + {both} + {negated ? none : b} = {f}"
    - "The probability is {frac(f, n)}"
  hints:
    - "Shade each of the two sets."
    - "∪ means in either set or in both. A dash means not."
    - "Add every region that you shaded, once each, and divide by {n}."
  wrong:
    - answer: "{frac(negated ? a : both, n)}"
      misconception: union-and-intersection-swapped
      feedback: "That is the intersection. The union takes everything in either set."
  diagram:
    - { shape: venn, corners: [A, B], labels: ["{a}", "{both}", "{b}", "{none}"] }

- id: either-find-overlap
  skills: [either-event-probability]
  difficulty: 0.58
  draw:
    a: { from: 0.1, to: 0.4, step: 0.05 }
    b: { from: 0.1, to: 0.4, step: 0.05 }
    both: { from: 0.05, to: 0.3, step: 0.05 }
  require:
    - a + b + both < 0.96
  question: "P(A) = {a + both}, P(B) = {b + both}, and the probability that neither happens is {1 - a - b - both}. Find P(A and B)."
  key: "{both}"
  solution:
    - "P(A or B): 1 − {1 - a - b - both} = {a + b + both}"
    - "{a + both} + {b + both} − {a + b + both} = {both}"
  hints:
    - "First find the probability that at least one happens."
    - "P(A or B) = P(A) + P(B) − P(A and B)."
    - "By how much does P(A) + P(B) exceed {a + b + both}?"
  wrong:
    - answer: "{a + b + both}"
      misconception: union-and-intersection-swapped
      feedback: "That is the probability of A or B."
    - answer: "{(a + both) * (b + both)}"
      type: misread
      feedback: "Multiplying needs independent events, and the question does not say that these are."

- id: either-with-overlap
  skills: [either-event-probability]
  difficulty: 0.36
  draw:
    a: { from: 0.1, to: 0.35, step: 0.05 }
    b: { from: 0.1, to: 0.35, step: 0.05 }
    both: { from: 0.05, to: 0.25, step: 0.05 }
  question: "A student is picked at random. The probability that they study French is {a + both}, Spanish {b + both}, and both {both}. What is the probability that they study at least one of the two?"
  key: "{a + b + both}"
  solution:
    - "{a + both} + {b + both} − {both} = {a + b + both}"
  hints:
    - "Some students are in both groups."
    - "Adding the two probabilities counts the overlap twice."
    - "Add the first two, and take off the overlap once."
  wrong:
    - answer: "{a + b + 2 * both}"
      misconception: overlap-counted-twice
      feedback: "Those who study both have been counted twice."

- id: tree-exactly-one
  skills: [independent-probability]
  difficulty: 0.5
  draw:
    a: { from: 0.1, to: 0.9, step: 0.1 }
    b: { from: 0.1, to: 0.9, step: 0.1 }
    who: person
  let:
    first: a * (1 - b)
    second: (1 - a) * b
  question: "{who} plays two games. The probability of winning the first is {a}. Independently, the probability of winning the second is {b}. What is the probability of winning exactly one game?"
  key: "{first + second}"
  solution:
    - "Win, then lose: {a} × {1 - b} = {first}"
    - "Lose, then win: {1 - a} × {b} = {second}"
    - "{first} + {second} = {first + second}"
  hints:
    - "Complete the tree diagram. Which paths have exactly one win?"
    - "Multiply along each path, then add the paths."
    - "One path is {a} × {1 - b}. Find the other."
  wrong:
    - answer: "{first}"
      misconception: one-order-only
      feedback: "The win could be in the second game instead."
    - answer: "{a + b}"
      misconception: adds-probabilities
      feedback: "Each path needs a result from both games, so multiply along it."
  diagram:
    - { shape: tree, corners: [Win, Lose, Win, Lose, Win, Lose], labels: ["{a}", "?", "{b}", "?", "{b}", "?"] }

- id: tree-second-branch
  skills: [dependent-probability]
  difficulty: 0.25
  draw:
    a: { from: 3, to: 9 }
    b: { from: 2, to: 9 }
  question: "A bag holds {a} red and {b} blue counters. A red counter is taken out and not replaced. What is the probability that the next counter, taken at random, is also red? Give a fraction."
  key: "{frac(a - 1, a + b - 1)}"
  solution:
    - "{a - 1} red counters are left, out of {a + b - 1}."
    - "The probability is {frac(a - 1, a + b - 1)}"
  hints:
    - "What is in the bag now?"
    - "Both the number of reds and the total have changed."
    - "Take one off the reds and one off the total."
  wrong:
    - answer: "{frac(a, a + b)}"
      misconception: ignores-non-replacement
      feedback: "The first counter is no longer in the bag."
    - answer: "{frac(a - 1, a + b)}"
      misconception: probability-wrong-total
      feedback: "The total has gone down too."
  diagram:
    - { shape: tree, corners: [Red, Blue, Red, Blue, Red, Blue], labels: ["{a}/{a + b}", "{b}/{a + b}", "?"] }

- id: relative-frequency-of-trials
  skills: [experimental-probability]
  difficulty: 0.18
  draw:
    n: [20, 25, 40, 50, 80]
    f: { from: 4, to: 35 }
  require:
    - f < n - 3
  question: "A bottle top is dropped repeatedly. It lands face up {f} times and face down {n - f} times. What is the relative frequency of landing face up? Give an exact answer."
  key: "{f / n}"
  solution:
    - "Trials: {f} + {n - f} = {n}"
    - "{f} ÷ {n} = {f / n}"
  hints:
    - "How many times was it dropped?"
    - "Relative frequency = successes ÷ trials."
    - "Divide {f} by the total number of drops."
  wrong:
    - answer: "{frac(f, n - f)}"
      misconception: probability-wrong-total
      feedback: "Divide by all of the drops."
    - answer: "0.5"
      misconception: outcomes-as-equally-likely
      feedback: "The two results need not be equally likely. Use the data."

- id: expected-frequency
  skills: [experimental-probability]
  difficulty: 0.32
  draw:
    p: { from: 0.05, to: 0.45, step: 0.05 }
    n: { from: 60, to: 400, step: 20 }
  question: "A biased spinner lands on red with probability {p}. It is spun {n} times. How many times would you expect it not to land on red?"
  key: "{n * (1 - p)}"
  solution:
    - "Not red: 1 − {p} = {1 - p}"
    - "{1 - p} × {n} = {n * (1 - p)}"
  hints:
    - "Which probability do you need?"
    - "Expected number = probability × number of trials."
    - "Multiply {1 - p} by the number of spins."
  wrong:
    - answer: "{n * p}"
      misconception: event-as-complement
      feedback: "That is the expected number of reds."

- id: best-estimate-from-trials
  skills: [experimental-probability]
  difficulty: 0.58
  draw:
    a: { from: 2, to: 8 }
    n: [40, 90, 190]
    b: { from: 10, to: 120 }
    first: person
    second: person
  require:
    - b > n / 5
    - b < 0.7 * n
    - abs(a / 10 - b / n) > 0.1
  question: "{first} flips a biased coin 10 times and gets {a} heads. {second} flips the same coin {n} times and gets {b} heads. Use all of the results to give the best estimate of the probability of heads, as a fraction."
  key: "{frac(a + b, n + 10)}"
  solution:
    - "Heads: {a} + {b} = {a + b}"
    - "Flips: 10 + {n} = {n + 10}"
    - "The estimate is {frac(a + b, n + 10)}"
  hints:
    - "More trials give a better estimate."
    - "Treat all the flips as one experiment."
    - "Divide the total number of heads by the total number of flips."
  wrong:
    - answer: "{frac(a, 10)}"
      misconception: trusts-small-sample
      feedback: "Ten flips are too few to rely on."
    - answer: "{frac(a * n + 10 * b, 20 * n)}"
      misconception: averages-averages
      feedback: "The longer experiment should count for more."

- id: conditional-from-table
  skills: [conditional-probability, read-two-way-tables]
  difficulty: 0.32
  draw:
    a: { from: 4, to: 25 }
    b: { from: 4, to: 25 }
    c: { from: 4, to: 25 }
    e: { from: 4, to: 25 }
  question: "Among juniors, {a} walk to school and {b} take the bus. Among seniors, {c} walk and {e} take the bus. One of these students is picked at random. Given that the student walks, what is the probability that they are a junior? Give a fraction."
  key: "{frac(a, a + c)}"
  solution:
    - "Walkers: {a} + {c} = {a + c}"
    - "{a} of them are juniors, so the probability is {frac(a, a + c)}"
  hints:
    - "Which students could it be?"
    - "\"Given that\" limits you to one group."
    - "Use only the {a + c} who walk."
  wrong:
    - answer: "{frac(a, a + b + c + e)}"
      misconception: both-for-given
      feedback: "You know that the student walks, so leave out the others."
    - answer: "{frac(a, a + b)}"
      misconception: reverses-condition
      feedback: "That is the probability that a junior walks."
  diagram:
    - { shape: table, labels: ["|Walk|Bus", "Juniors|{a}|{b}", "Seniors|{c}|{e}"] }

- id: conditional-test-independence
  skills: [conditional-probability, independent-probability]
  difficulty: 0.5
  draw:
    a: { from: 0.3, to: 0.7, step: 0.1 }
    b: { from: 0.3, to: 0.6, step: 0.1 }
    shift: [0, 0, 0.05, -0.05]
  let:
    both: a * b + shift
    verdict: "shift == 0 ? \"Independent\" : \"Dependent\""
  question: "The probability that a student sings is {a}, that they dance is {b}, and that they do both is {both}. Which describes the events \"sings\" and \"dances\"?"
  key: "{verdict}"
  choices:
    - "Independent"
    - "Dependent"
    - "Mutually exclusive"
  solution:
    - "If dancing made no difference to singing, the probability of both would be {a} × {b} = {a * b}"
    - "That {shift == 0 ? \"matches\" : \"does not match\"} the given {both}."
    - "{verdict}"
  hints:
    - "Does knowing one change the chance of the other?"
    - "If not, P(A and B) equals P(A) × P(B)."
    - "Compare {a} × {b} with the probability of both."
  wrong:
    - answer: "Mutually exclusive"
      misconception: exclusive-as-independent
      feedback: "That would mean that nobody does both."

- id: conditional-reverse-tree
  skills: [conditional-probability]
  difficulty: 0.7
  draw:
    p: { from: 1, to: 4 }
    a: { from: 4, to: 8 }
    b: { from: 1, to: 3 }
  let:
    wet: p * a
    dry: (10 - p) * b
  question: "The probability of rain is {p / 10}. A bus is late with probability {a / 10} if it rains, and {b / 10} if it is dry. Given that the bus is late, what is the probability that it is raining? Give a fraction."
  key: "{frac(wet, wet + dry)}"
  solution:
    - "Rain and late: {p / 10} × {a / 10} = {wet / 100}"
    - "Dry and late: {1 - p / 10} × {b / 10} = {dry / 100}"
    - "Late: {wet / 100} + {dry / 100} = {(wet + dry) / 100}"
    - "{wet / 100} ÷ {(wet + dry) / 100} = {frac(wet, wet + dry)}"
  hints:
    - "In which two ways can the bus be late?"
    - "P(A given B) = P(A and B) ÷ P(B)."
    - "Divide the path for rain and late by the total of both late paths."
  wrong:
    - answer: "{frac(wet, 100)}"
      misconception: both-for-given
      feedback: "That is the probability of rain and a late bus. You already know that it is late."
    - answer: "{frac(a, 10)}"
      misconception: reverses-condition
      feedback: "That is the probability of a late bus, given rain."
  diagram:
    - { shape: tree, corners: [Rain, Dry, Late, On time, Late, On time], labels: ["{p / 10}", "", "{a / 10}", "", "{b / 10}", ""] }
