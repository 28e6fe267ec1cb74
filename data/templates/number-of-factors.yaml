- id: count-factors-by-pairs
  concepts: [number-of-factors]
  skills: [list-factors]
  difficulty: 0.16
  draw:
    n: { from: 10, to: 100 }
  let:
    list: factors(n)
    total: length(list)
  require:
    - total >= 4 and total <= 10
  question: "How many positive factors does {n} have?"
  key: "{total}"
  solution:
    - "Find the factors in pairs, starting with 1 and {n}."
    - "They are {list}."
    - "Counting them gives {total}"
  hints:
    - "List the factors in pairs."
    - "A factor divides the number exactly. One and the number itself both count."
    - "Try each divisor in turn, and stop when your pairs meet."
  wrong:
    - answer: "{total - 2}"
      misconception: omits-trivial-factors
      feedback: "You may have left out the first pair: one and the number itself."
    - answer: "{total - 1}"
      misconception: omits-trivial-factors
      feedback: "Check both ends of your list. Did you count both one and the number itself?"

- id: equal-row-arrangements
  concepts: [number-of-factors]
  skills: [list-factors]
  difficulty: 0.2
  draw:
    n: { from: 12, to: 60 }
    thing: [chairs, tiles, stamps, seedlings]
    who: person
  let:
    list: factors(n)
    total: length(list)
  require:
    - total >= 4
  question: "{who} sets out {n} {thing} in equal rows, with none left over. A single row is allowed, and so are rows of one. How many different row lengths are possible?"
  key: "{total}"
  solution:
    - "A row length must be a factor of {n}."
    - "The factors are {list}."
    - "Counting them gives {total}"
  hints:
    - "Which row lengths leave nothing over?"
    - "Each possible row length is a factor of the total."
    - "List the factor pairs of {n}. Either number in a pair can be the row length."
  wrong:
    - answer: "{total - 2}"
      misconception: omits-trivial-factors
      feedback: "A single long row counts, and so do rows of one."

- id: count-factors-from-indices
  concepts: [number-of-factors]
  skills: [count-factors-from-primes]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 6 }
    b: { from: 2, to: 5 }
    c: { from: 2, to: 4 }
    p: [3, 5]
    q: [7, 11, 13]
  question: "How many positive factors does 2{sup(a)} × {p}{sup(b)} × {q}{sup(c)} have?"
  key: "{(a + 1) * (b + 1) * (c + 1)}"
  solution:
    - "A factor uses each prime anywhere from 0 times up to its index."
    - "That gives {a + 1}, {b + 1} and {c + 1} choices."
    - "{a + 1} × {b + 1} × {c + 1} = {(a + 1) * (b + 1) * (c + 1)}"
  hints:
    - "Every factor is built from these same primes."
    - "Count the choices for each prime's index, including zero, and multiply them."
    - "The prime 2 can be used from 0 to {a} times. How many choices is that?"
  wrong:
    - answer: "{a * b * c}"
      misconception: index-without-plus-one
      feedback: "A factor may also leave a prime out, which is one more choice for each."
    - answer: "{a + b + c + 3}"
      misconception: adds-factor-choices
      feedback: "Each choice for one prime goes with every choice for the others, so they do not add."

- id: missing-index-from-factor-count
  concepts: [number-of-factors]
  skills: [count-factors-from-primes]
  difficulty: 0.52
  draw:
    n: { from: 2, to: 9 }
    b: { from: 2, to: 5 }
    p: [2, 3]
    q: [5, 7, 11]
  let:
    total: (n + 1) * (b + 1)
  question: "The number {p}ⁿ × {q}{sup(b)} has exactly {total} positive factors. Find n."
  key: "{n}"
  solution:
    - "Add 1 to each index and multiply: {b + 1}(n + 1) = {total}"
    - "n + 1 = {n + 1}"
    - "n = {n}"
  hints:
    - "How would you count the factors if you knew n?"
    - "Add one to each index, then multiply, to count the factors."
    - "The second prime gives {b + 1} choices. How many must the first prime give?"
  wrong:
    - answer: "{frac(total, b)}"
      misconception: index-without-plus-one
      feedback: "Each prime gives one more choice than its index."
    - answer: "{total - b - 2}"
      misconception: adds-factor-choices
      feedback: "The numbers of choices are multiplied, not added."

- id: count-even-factors
  concepts: [number-of-factors]
  skills: [count-factors-from-primes]
  difficulty: 0.68
  draw:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 3 }
    c: { from: 1, to: 2 }
    p: [5, 7, 11]
  let:
    n: "2 ^ a * 3 ^ b * p ^ c"
    odd: (b + 1) * (c + 1)
  require:
    - n <= 30000
  question: "How many of the positive factors of {n} are even?"
  key: "{a * odd}"
  solution:
    - "{n} = {primeProduct(n)}"
    - "An even factor uses the prime 2 at least once, which leaves {a} choices for its index."
    - "The other primes give {b + 1} and {c + 1} choices."
    - "{a} × {b + 1} × {c + 1} = {a * odd}"
  hints:
    - "Write the number as a product of primes."
    - "An even factor must use the prime two at least once."
    - "{n} = {primeProduct(n)}. Count the allowed indices for each prime."
  wrong:
    - answer: "{(a + 1) * odd}"
      misconception: ignores-factor-condition
      feedback: "That counts all the factors, the odd ones included."
    - answer: "{a * b * c}"
      misconception: index-without-plus-one
      feedback: "The odd primes can be left out, so each has one more choice than its index."

- id: rectangles-with-given-area
  concepts: [number-of-factors, area-calculation, prime-factorization]
  skills: [list-factors]
  difficulty: 0.55
  draw:
    a: { from: 1, to: 4 }
    b: { from: 1, to: 3 }
    p: [5, 7, 11]
    c: { from: 0, to: 1 }
    unit: [cm, m]
  let:
    n: "2 ^ a * 3 ^ b * p ^ c"
    total: (a + 1) * (b + 1) * (c + 1)
  require:
    - "n >= 36 and mod(total, 2) == 0"
  question: "A rectangle has an area of {n} {unit}², and each side is a whole number of {unit == \"m\" ? \"metres\" : \"centimetres\"}. How many different rectangles are possible? Turning a rectangle round does not make a new one."
  key: "{total / 2}"
  solution:
    - "{n} = {primeProduct(n)}"
    - "Number of factors: {join(c > 0 ? [a + 1, b + 1, c + 1] : [a + 1, b + 1], \" × \")} = {total}"
    - "Each rectangle uses a pair of factors: {total} ÷ 2 = {total / 2}"
  hints:
    - "What must the two sides multiply to?"
    - "Each rectangle matches one factor pair of the area."
    - "Count the factors of {n} from its prime factors, then pair them up."
  wrong:
    - answer: "{total / 2 - 1}"
      misconception: omits-trivial-factors
      feedback: "Check your list of factor pairs. Did you count the thinnest rectangle of all?"
    - answer: "{total}"
      type: incomplete
      feedback: "That is the number of factors. Each rectangle uses two of them."
