- id: lcm-of-two-numbers
  concepts: [least-common-multiple]
  skills: [find-lcm]
  difficulty: 0.15
  draw:
    a: { from: 4, to: 20 }
    b: { from: 6, to: 30 }
  let:
    m: "lcm(a, b)"
  require:
    - "a < b and gcd(a, b) > 1 and m > b"
    - m <= 180
  question: "Find the lowest common multiple of {a} and {b}."
  key: "{m}"
  solution:
    - "Go through the multiples of {b} until one is divisible by {a}."
    - "The first is {b} × {m / b} = {a} × {m / a} = {m}"
  hints:
    - "Think of the times tables of both numbers."
    - "The LCM is the first number that appears in both tables."
    - "List the multiples of {b}, and test each by dividing by {a}."
  wrong:
    - answer: "{a * b}"
      misconception: product-for-lcm
      feedback: "That is a common multiple, but there is a lower one."
    - answer: "{gcd(a, b)}"
      misconception: hcf-for-lcm
      feedback: "That is a common factor. A multiple is at least as large as both numbers."

- id: next-time-together
  concepts: [least-common-multiple]
  skills: [solve-lcm-problems]
  difficulty: 0.2
  draw:
    a: [4, 6, 8, 9, 10, 12, 15]
    b: [6, 10, 12, 14, 15, 18, 20, 25]
    s:
      - { things: lights, verb: flash, unit: seconds }
      - { things: buses, verb: leave a station, unit: minutes }
      - { things: alarms, verb: beep, unit: seconds }
      - { things: bells, verb: ring, unit: minutes }
  let:
    m: "lcm(a, b)"
  require:
    - "a < b and gcd(a, b) > 1 and m > b"
  question: "Two {s.things} {s.verb} at the same moment. One does so every {a} {s.unit} and the other every {b} {s.unit}. After how many {s.unit} do they next {s.verb} together?"
  key: "{m} {s.unit}"
  solution:
    - "The time must be a multiple of both {a} and {b}, and we need the lowest."
    - "{b} × {m / b} = {a} × {m / a} = {m} {s.unit}"
  hints:
    - "List the times for each one."
    - "They coincide at common multiples of the two intervals."
    - "Count up in steps of {b} until you reach a multiple of {a}."
  wrong:
    - answer: "{a * b}"
      misconception: product-for-lcm
      feedback: "They are together then, but it has already happened before."
    - answer: "{gcd(a, b)}"
      misconception: hcf-for-lcm
      feedback: "Neither has come round again by then. You need a multiple, not a factor."

- id: lcm-of-three-numbers
  concepts: [least-common-multiple]
  skills: [find-lcm]
  difficulty: 0.4
  draw:
    a: [6, 8, 9, 10, 12, 14]
    b: [15, 16, 18, 20, 21]
    c: [24, 27, 28, 30, 35, 36, 40]
  let:
    m: "lcm(lcm(a, b), c)"
  require:
    - m <= 1300 and m > c
    - m < a * b * c
  question: "What is the smallest positive whole number that is divisible by {a}, {b} and {c}?"
  key: "{m}"
  solution:
    - "{a} = {primeProduct(a)}"
    - "{b} = {primeProduct(b)}"
    - "{c} = {primeProduct(c)}"
    - "Take the highest power of each prime: {primeProduct(m)} = {m}"
  hints:
    - "Write each number as a product of primes."
    - "The LCM uses every prime that appears, to its highest index."
    - "{c} = {primeProduct(c)}. What else do the other two numbers need?"
  wrong:
    - answer: "{a * b * c}"
      misconception: product-for-lcm
      feedback: "The product counts shared factors more than once, so it is not the smallest."

- id: fewest-packs-to-match
  concepts: [least-common-multiple]
  skills: [solve-lcm-problems]
  difficulty: 0.45
  draw:
    a: [6, 8, 10, 12, 15]
    b: [8, 9, 14, 16, 18, 20, 24]
    who: person
    s:
      - { first: Burgers, second: buns }
      - { first: Cards, second: envelopes }
      - { first: Nuts, second: bolts }
      - { first: Cups, second: lids }
  let:
    m: "lcm(a, b)"
  require:
    - "gcd(a, b) > 1 and m > max(a, b)"
  question: "{s.first} come in packs of {a} and {s.second} in packs of {b}. {who} buys some of each, and gets exactly as many of one as of the other. What is the smallest total number of packs that {who} could have bought?"
  key: "{m / a + m / b}"
  solution:
    - "The lowest common multiple of {a} and {b} is {m}."
    - "{m} ÷ {a} = {m / a}"
    - "{m} ÷ {b} = {m / b}"
    - "{m / a} + {m / b} = {m / a + m / b}"
  hints:
    - "How many of each item could there be?"
    - "The number of each item is a common multiple of the pack sizes."
    - "Find the lowest common multiple, then the packs of each kind needed to reach it."
  wrong:
    - answer: "{a + b}"
      misconception: product-for-lcm
      feedback: "That buys {a * b} of each, but the numbers match sooner."
    - answer: "{m}"
      type: incomplete
      feedback: "That is the number of each item. How many packs is it?"

- id: largest-common-multiple-below
  concepts: [least-common-multiple]
  skills: [solve-lcm-problems]
  difficulty: 0.6
  draw:
    a: [6, 8, 9, 10, 12]
    b: [14, 15, 16, 18]
    c: [20, 21, 24, 25, 28]
    size: [4, 5]
  let:
    m: "lcm(lcm(a, b), c)"
    top: "10 ^ size - 1"
    n: floor(top / m)
  require:
    - m < 1000
  question: "What is the largest {size == 4 ? \"four\" : \"five\"}-digit number that is divisible by {a}, {b} and {c}?"
  key: "{n * m}"
  solution:
    - "The LCM is {primeProduct(m)} = {m}"
    - "It goes into {top} a total of {n} whole times."
    - "{n} × {m} = {n * m}"
  hints:
    - "First find the smallest number that all three divide."
    - "Every common multiple is a multiple of the LCM."
    - "The LCM is {m}. How many whole times does it go into {top}?"
  wrong:
    - answer: "{m}"
      misconception: lcm-ignores-condition
      feedback: "That is the smallest common multiple. You need the largest with the right number of digits."
    - answer: "{(n + 1) * m}"
      type: careless
      feedback: "That has one digit too many."

- id: same-remainder-three-ways
  concepts: [least-common-multiple, modular-arithmetic]
  skills: [solve-lcm-problems, calculate-with-remainders]
  difficulty: 0.58
  draw:
    a: [4, 6, 8]
    b: [9, 10, 12]
    c: [14, 15, 16, 18]
    r: { from: 1, to: 5 }
    item: [beads, coins, buttons, stamps]
  let:
    m: "lcm(lcm(a, b), c)"
  require:
    - r < a and m > c and m <= 400
  question: "A jar holds more than {c} {item}. Whether they are counted in groups of {a}, {b} or {c}, the number left over is always {r}. What is the smallest possible number of {item}?"
  key: "{m + r}"
  solution:
    - "Without the leftover, the number is a multiple of {a}, {b} and {c}."
    - "Their LCM is {primeProduct(m)} = {m}"
    - "{m} + {r} = {m + r}"
  hints:
    - "Put the leftover to one side. What is true of the rest?"
    - "The rest must be a common multiple of all three group sizes."
    - "Find the lowest common multiple, then put the leftover back."
  wrong:
    - answer: "{m}"
      misconception: lcm-ignores-condition
      feedback: "That number leaves nothing over."
    - answer: "{m - r}"
      misconception: shortfall-for-remainder
      missing: modular-arithmetic
      feedback: "That falls short of a multiple. You need to be past one."
    - answer: "{a * b * c + r}"
      misconception: product-for-lcm
      feedback: "That fits, but it is not the smallest. The group sizes share factors."
