- id: two-digit-number-from-clues
  skills: [solve-digit-puzzles]
  difficulty: 0.3
  draw:
    t: { from: 3, to: 9 }
    u: { from: 1, to: 8 }
  require: [t > u]
  question: "The digits of a two-digit number add to {t + u}. The tens digit is {t - u} more than the units digit. What is the number?"
  key: "{10 * t + u}"
  solution:
    - "Units digit: ({t + u} − {t - u}) ÷ 2 = {u}"
    - "Tens digit: {u} + {t - u} = {t}"
    - "The number is {10 * t + u}"
  hints:
    - "List pairs of digits that add to {t + u}."
    - "Only one pair has the right difference."
    - "Put the larger digit in the tens column."
  wrong:
    - answer: "{10 * u + t}"
      type: misread
      feedback: "The tens digit is the larger one."
    - answer: "{t + u}"
      misconception: ignores-place-value
      feedback: "That adds the digits. The tens digit is worth ten times its face value."

- id: remainder-of-long-division
  skills: [find-remainders]
  difficulty: 0.42
  draw:
    a: { from: 312, to: 2999 }
    b: { from: 12, to: 29 }
  require: ['mod(a, b) > 0']
  question: "Find the remainder when {a} is divided by {b}"

- id: pick-multiple-of-three
  skills: [test-divisibility]
  difficulty: 0.18
  draw:
    a: { from: 40, to: 300 }
    b: { from: 11, to: 99 }
    c: { from: 11, to: 99 }
  require: ['mod(b, 3) > 0', 'mod(c, 3) > 0']
  question: "Which of these numbers is divisible by 3: {10 * b + 3}, {3 * a} or {10 * c + 6}?"
  choices: ["{3 * a}", "{10 * b + 3}", "{10 * c + 6}"]
  key: "{3 * a}"
  solution:
    - "Only one has a digit sum that is a multiple of 3: it is {sum(digits(3 * a))}."
    - "That number is {3 * a}"
  hints:
    - "You do not need to divide."
    - "A number divides by 3 if its digit sum does."
    - "Add the digits of each number."
  wrong:
    - answer: "{10 * b + 3}"
      misconception: tests-divisibility-by-last-digit
      feedback: "The last digit does not decide this. Add the digits."
    - answer: "{10 * c + 6}"
      misconception: tests-divisibility-by-last-digit
      feedback: "The last digit does not decide this. Add the digits."

- id: largest-digit-for-six
  skills: [test-divisibility]
  difficulty: 0.55
  draw:
    n: { from: 102, to: 989 }
  let:
    d: 'mod(10 * n + 8, 3) == 0 ? 8 : (mod(10 * n + 6, 3) == 0 ? 6 : 4)'
  question: "The four-digit number {n}□ is divisible by 6. What is the largest digit that can go in the box?"
  key: "{d}"
  solution:
    - "The number must be even, with a digit sum that is a multiple of 3."
    - "The given digits add to {sum(digits(n))}, so the largest even digit that works is {d}"
  hints:
    - "Which two tests together make the test for this divisor?"
    - "The number must be even, and its digit sum must be a multiple of three."
    - "Add the given digits, then try even digits from the largest down."
  wrong:
    - answer: "{d == 8 ? 5 : d + 3}"
      misconception: tests-one-factor-of-divisor
      feedback: "That passes the test for three, but the number must also be even."

- id: prime-pair-from-product
  skills: [reason-with-primes]
  difficulty: 0.25
  draw:
    p: [2, 3, 5, 7]
    q: [11, 13, 17, 19, 23, 29]
  question: "Two prime numbers multiply to give {p * q}. What is their sum?"
  key: "{p + q}"
  solution:
    - "{p * q} = {p} × {q}"
    - "{p} + {q} = {p + q}"
  hints:
    - "Find a factor pair."
    - "Both factors must be prime, and 1 is not."
    - "Try dividing by 2, 3, 5 and 7."
  wrong:
    - answer: "{p * q + 1}"
      misconception: uses-non-prime-factor-pair
      feedback: "Neither 1 nor {p * q} is prime."

- id: root-from-prime-factors
  skills: [use-prime-factors]
  difficulty: 0.32
  draw:
    a: { from: 1, to: 3 }
    b: { from: 1, to: 2 }
    p: [3, 5]
    q: [7, 11]
  let:
    root: 2^a * p^b * q
  require: [root < 1000]
  question: "A number is 2{sup(2 * a)} × {p}{sup(2 * b)} × {q}². Find its square root as a whole number."
  key: "{root}"
  solution:
    - "Halve each index."
    - "{primeProduct(root)} = {root}"
  hints:
    - "Split the prime factors into two identical groups."
    - "A square root halves every index."
    - "Multiply the primes in one group."
  wrong:
    - answer: "{root^2 / 2}"
      misconception: root-as-division
      feedback: "Halve the indices, not the number."

- id: hcf-of-three-numbers
  skills: [find-hcf]
  difficulty: 0.52
  draw:
    h: [4, 6, 8, 12, 14, 15]
    a: { from: 2, to: 5 }
    b: { from: 3, to: 7 }
    c: { from: 5, to: 11 }
  require: [a < b, b < c, 'gcd(gcd(a, b), c) == 1', 'gcd(a, b) > 1']
  question: "Find the highest common factor of {h * a}, {h * b} and {h * c}"

- id: first-multiples
  skills: [list-multiples]
  difficulty: 0.1
  draw:
    a: { from: 3, to: 25 }
  question: "List the first five multiples of {a}"

- id: first-multiple-past-limit
  skills: [list-multiples]
  difficulty: 0.3
  draw:
    a: { from: 6, to: 19 }
    n: { from: 100, to: 300, step: 50 }
  let:
    q: floor(n / a)
  require: ['mod(n, a) > 0']
  question: "What is the smallest multiple of {a} that is greater than {n}?"
  key: "{a * (q + 1)}"
  solution:
    - "{a} × {q} = {a * q}, which is too small."
    - "{a * q} + {a} = {a * (q + 1)}"
  hints:
    - "Roughly how many times does {a} fit into {n}?"
    - "Multiples of {a} are in its times table."
    - "Find the last multiple below {n}, then go one further."
  wrong:
    - answer: "{a * q}"
      type: misread
      feedback: "That multiple is below {n}."
    - answer: "{n + a}"
      misconception: counts-multiples-from-limit
      feedback: "{n} is not a multiple of {a}, so you cannot count on from it."

- id: count-multiples-between
  skills: [list-multiples]
  difficulty: 0.52
  draw:
    a: [6, 7, 8, 9, 11, 12, 13]
    low: { from: 30, to: 90, step: 10 }
    high: { from: 150, to: 300, step: 50 }
  require: ['mod(low, a) > mod(high, a)', 'mod(high, a) > 0']
  question: "How many multiples of {a} lie between {low} and {high}?"
  key: "{floor(high / a) - floor(low / a)}"
  solution:
    - "There are {floor(high / a)} multiples up to {high}, and {floor(low / a)} up to {low}."
    - "{floor(high / a)} − {floor(low / a)} = {floor(high / a) - floor(low / a)}"
  hints:
    - "You do not need to list them all."
    - "Dividing, and ignoring the remainder, counts the multiples up to a number."
    - "Count those up to {high}, then remove those that are too small."
  wrong:
    - answer: "{floor(high / a)}"
      type: incomplete
      feedback: "That includes the multiples below {low}."
    - answer: "{floor((high - low) / a)}"
      misconception: counts-multiples-from-limit
      feedback: "{low} is not a multiple of {a}, so counting steps from it can miss one."

- id: lcm-of-larger-numbers
  skills: [find-lcm]
  difficulty: 0.55
  draw:
    h: [6, 12, 14, 15, 18]
    a: { from: 2, to: 7 }
    b: { from: 3, to: 9 }
  require: [a < b, 'gcd(a, b) == 1']
  question: "Find the lowest common multiple of {h * a} and {h * b}"
