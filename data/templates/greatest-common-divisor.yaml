- id: hcf-of-two-numbers
  concepts: [greatest-common-divisor]
  skills: [find-hcf]
  difficulty: 0.16
  draw:
    h: [4, 6, 8, 9, 10, 12, 14, 15]
    a: { from: 2, to: 7 }
    b: { from: 3, to: 9 }
  require:
    - "a < b and gcd(a, b) == 1"
    - h * b <= 110
  question: "Find the highest common factor of {h * a} and {h * b}."
  key: "{h}"
  solution:
    - "The factors of {h * a} are {factors(h * a)}."
    - "The factors of {h * b} are {factors(h * b)}."
    - "The highest number in both lists is {h}"
  hints:
    - "Which numbers divide both of them exactly?"
    - "The HCF is the largest number that is a factor of both."
    - "List the factors of {h * a}, and test them on {h * b}, largest first."
  wrong:
    - answer: "{h * a * b}"
      misconception: lcm-for-hcf
      feedback: "That is a common multiple. A factor divides into the numbers."
    - answer: "{h / primeFactors(h)[1]}"
      misconception: common-factor-not-highest
      feedback: "That is a common factor, but there is a higher one."

- id: identical-gift-bags
  concepts: [greatest-common-divisor]
  skills: [solve-hcf-problems]
  difficulty: 0.2
  draw:
    h: [4, 6, 8, 9, 10, 12]
    a: { from: 2, to: 5 }
    b: { from: 3, to: 7 }
    who: person
    s:
      - { first: pens, second: stickers, pack: party bags }
      - { first: roses, second: tulips, pack: bunches }
      - { first: apples, second: pears, pack: baskets }
  require:
    - "a != b and gcd(a, b) == 1"
  question: "{who} uses all of {h * a} {s.first} and {h * b} {s.second} to make identical {s.pack}. What is the greatest number of {s.pack} that {who} can make?"
  key: "{h}"
  solution:
    - "The number of {s.pack} must divide both {h * a} and {h * b}."
    - "Their common factors are {factors(h)}."
    - "The greatest is {h}"
  hints:
    - "Both kinds must be shared out equally, with none left."
    - "You need the highest common factor of the two amounts."
    - "List the factors of {h * a}, and see which also divide {h * b}."
  wrong:
    - answer: "{h * a * b}"
      misconception: lcm-for-hcf
      feedback: "There cannot be more {s.pack} than {s.first}. You need a factor, not a multiple."
    - answer: "{h / primeFactors(h)[1]}"
      misconception: common-factor-not-highest
      feedback: "That would work, but it is possible to make more."

- id: hcf-from-prime-products
  concepts: [greatest-common-divisor]
  skills: [find-hcf]
  topics: [theme:indices]
  difficulty: 0.4
  draw:
    a: { from: 2, to: 5 }
    b: { from: 2, to: 4 }
    c: { from: 2, to: 5 }
    d: { from: 2, to: 4 }
    p: [5, 7]
    q: [11, 13]
  let:
    h: "2 ^ min(a, c) * 3 ^ min(b, d)"
  require:
    - (a - c) * (b - d) < 0
  question: "A = 2{sup(a)} × 3{sup(b)} × {p} and B = 2{sup(c)} × 3{sup(d)} × {q}. Find the highest common factor of A and B, as an ordinary number."
  key: "{h}"
  solution:
    - "Only the primes 2 and 3 are shared. Take the lower index of each."
    - "2{sup(min(a, c))} × 3{sup(min(b, d))} = {h}"
  hints:
    - "Which primes appear in both numbers?"
    - "A common factor can use a prime only as often as both numbers have it."
    - "Take the lower index for each shared prime, then multiply."
  wrong:
    - answer: "{2 ^ max(a, c) * 3 ^ max(b, d) * p * q}"
      misconception: lcm-for-hcf
      feedback: "You took every prime to its higher index, which gives the LCM."
    - answer: "6"
      misconception: common-factor-not-highest
      feedback: "The shared primes are shared more than once each. Look at their indices."

- id: fewest-equal-pieces
  concepts: [greatest-common-divisor]
  skills: [solve-hcf-problems]
  difficulty: 0.5
  draw:
    h: [6, 8, 12, 14, 15, 18, 24]
    a: { from: 2, to: 5 }
    b: { from: 4, to: 8 }
    c: { from: 6, to: 11 }
    thing: [ribbons, planks, ropes, pipes]
  let:
    total: a + b + c
  require:
    - a < b and b < c
    - "gcd(gcd(a, b), c) == 1"
  question: "Three {thing} are {h * a} cm, {h * b} cm and {h * c} cm long. They are cut into pieces that are all the same length, with nothing left over. What is the smallest possible total number of pieces?"
  key: "{total}"
  solution:
    - "The fewest pieces come from the longest piece, which is the HCF of the lengths: {h} cm."
    - "The three {thing} give {a}, {b} and {c} pieces."
    - "{a} + {b} + {c} = {total}"
  hints:
    - "For the fewest pieces, should each be long or short?"
    - "The longest possible piece is the highest common factor of the lengths."
    - "Find the HCF of all three lengths, then divide each length by it."
  wrong:
    - answer: "{total * primeFactors(h)[1]}"
      misconception: common-factor-not-highest
      feedback: "Your pieces fit exactly, but longer ones would too."
    - answer: "{h}"
      type: incomplete
      feedback: "That is the length of each piece in centimetres. How many pieces are there?"

- id: pair-from-hcf-and-sum
  concepts: [greatest-common-divisor]
  skills: [solve-hcf-problems]
  difficulty: 0.66
  draw:
    h: { from: 6, to: 30 }
    row:
      - { total: 5, pairs: 2, list: "1 and 4, 2 and 3" }
      - { total: 8, pairs: 2, list: "1 and 7, 3 and 5" }
      - { total: 9, pairs: 3, list: "1 and 8, 2 and 7, 4 and 5" }
      - { total: 10, pairs: 2, list: "1 and 9, 3 and 7" }
      - { total: 12, pairs: 2, list: "1 and 11, 5 and 7" }
      - { total: 14, pairs: 3, list: "1 and 13, 3 and 11, 5 and 9" }
      - { total: 15, pairs: 4, list: "1 and 14, 2 and 13, 4 and 11, 7 and 8" }
      - { total: 16, pairs: 4, list: "1 and 15, 3 and 13, 5 and 11, 7 and 9" }
  question: "Two positive whole numbers have a sum of {h * row.total} and a highest common factor of {h}. How many such pairs are there? The order within a pair does not matter."
  key: "{row.pairs}"
  solution:
    - "Write the numbers as {h}a and {h}b, where a and b have no common factor above 1."
    - "Their sum fixes a + b: {h * row.total} ÷ {h} = {row.total}"
    - "The pairs with no common factor are {row.list}."
    - "Counting them gives {row.pairs}"
  hints:
    - "Both numbers are multiples of {h}."
    - "After dividing both by their HCF, what is left must share no factor."
    - "List the pairs that add up to {row.total}, and cross out any with a common factor."
  wrong:
    - answer: "{floor(row.total / 2)}"
      misconception: common-factor-not-highest
      feedback: "In some of your pairs {h} is a common factor, but not the highest."

- id: other-number-from-hcf-lcm
  concepts: [greatest-common-divisor, least-common-multiple]
  skills: [solve-hcf-problems, find-lcm]
  difficulty: 0.5
  draw:
    h: { from: 3, to: 18 }
    a: { from: 2, to: 9 }
    b: { from: 2, to: 11 }
  require:
    - "a != b and gcd(a, b) == 1"
  question: "Two positive whole numbers have a highest common factor of {h} and a lowest common multiple of {h * a * b}. One of them is {h * a}. What is the other?"
  key: "{h * b}"
  solution:
    - "Their product equals HCF × LCM: {h} × {h * a * b} = {h * h * a * b}"
    - "{h * h * a * b} ÷ {h * a} = {h * b}"
  hints:
    - "There is a link between two numbers, their HCF and their LCM."
    - "The product of two numbers equals their HCF times their LCM."
    - "Multiply the HCF by the LCM, then divide by the number you know."
  wrong:
    - answer: "{b}"
      misconception: hcf-lcm-link
      feedback: "The LCM alone is not the product of the numbers. Both must be multiples of {h}."

- id: square-tiles-for-floor
  concepts: [greatest-common-divisor, area-calculation]
  skills: [solve-hcf-problems]
  difficulty: 0.56
  draw:
    h: [15, 20, 25, 30, 40, 45, 60]
    a: { from: 4, to: 15 }
    b: { from: 3, to: 11 }
    place: [floor, patio, wall]
  require:
    - "a > b and gcd(a, b) == 1"
    - h * b >= 120
  question: "A rectangular {place} measures {h * a} cm by {h * b} cm. It is to be covered with identical square tiles, with no gaps or cutting. What is the smallest number of tiles that will do?"
  key: "{a * b}"
  solution:
    - "The largest tile's side is the HCF of {h * a} and {h * b}, which is {h} cm."
    - "Along the length: {h * a} ÷ {h} = {a}"
    - "Along the width: {h * b} ÷ {h} = {b}"
    - "{a} × {b} = {a * b}"
  hints:
    - "The fewest tiles means the largest tiles."
    - "The tile's side must be a factor of both measurements."
    - "Find the HCF, then how many tiles fit along each side."
  wrong:
    - answer: "{a * b * primeFactors(h)[1] ^ 2}"
      misconception: common-factor-not-highest
      feedback: "Those tiles fit, but larger ones would too."
    - answer: "{h}"
      type: incomplete
      feedback: "That is the side of one tile. How many are needed?"

- id: greatest-divisor-same-remainder
  concepts: [greatest-common-divisor, modular-arithmetic]
  skills: [solve-hcf-problems, calculate-with-remainders]
  difficulty: 0.7
  draw:
    h: { from: 12, to: 48 }
    r: { from: 3, to: 11 }
    a: { from: 1, to: 4 }
    b: { from: 3, to: 8 }
    c: { from: 6, to: 13 }
  let:
    x: h * a + r
    y: h * b + r
    z: h * c + r
  require:
    - a < b and b < c
    - "gcd(b - a, c - b) == 1"
    - b - a > 1 and c - b > 1
  question: "What is the greatest whole number that leaves the same remainder when {x}, {y} and {z} are each divided by it?"
  key: "{h}"
  solution:
    - "Equal remainders cancel when you subtract, so the number divides each difference."
    - "{y} − {x} = {y - x}"
    - "{z} − {y} = {z - y}"
    - "The HCF of {y - x} and {z - y} is {h}"
  hints:
    - "What happens to the remainder when you subtract one of the numbers from another?"
    - "Numbers with the same remainder differ by a multiple of the divisor."
    - "Find the differences between the numbers, then their highest common factor."
  wrong:
    - answer: "{gcd(gcd(x, y), z)}"
      misconception: hcf-ignores-remainders
      feedback: "That is the HCF of the numbers themselves. The remainder need not be zero, so work with their differences."
