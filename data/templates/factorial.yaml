- id: evaluate-factorial
  concepts: [factorial]
  skills: [evaluate-factorials]
  difficulty: 0.12
  draw:
    n: { from: 4, to: 7 }
    b: { from: 2, to: 23 }
  question: "Work out {n}! − {b}."
  key: "{factorial(n) - b}"
  solution:
    - "{n}! = {join(range(1, n), \" × \")} = {factorial(n)}"
    - "{factorial(n)} − {b} = {factorial(n) - b}"
  hints:
    - "What does the exclamation mark mean in maths?"
    - "A factorial is the product of all the whole numbers from one up to that number."
    - "Work out {join(range(1, n), \" × \")} before subtracting."
  wrong:
    - answer: "{sum(range(1, n)) - b}"
      misconception: adds-in-factorial
      feedback: "You added the numbers up to {n}. A factorial multiplies them."

- id: next-factorial
  concepts: [factorial]
  skills: [evaluate-factorials]
  difficulty: 0.2
  draw:
    n: { from: 5, to: 12 }
    back: [1, 2]
    who: person
  let:
    answer: factorial(n + back)
  require:
    - n + back <= 11
  question: "{who} knows that {n}! = {factorial(n)}. Use this to work out {n + back}!."
  key: "{answer}"
  solution:
    - "{n + back}! has all the factors of {n}!, and also {join(range(n + 1, n + back), \" and \")}."
    - "{factorial(n)} × {join(range(n + 1, n + back), \" × \")} = {answer}"
  hints:
    - "Write out both factorials as products. What is different?"
    - "Each factorial is the one before it multiplied by the next whole number."
    - "Multiply the value you are given by each whole number after {n}, up to and including {n + back}."
  wrong:
    - answer: "{factorial(n) + sum(range(n + 1, n + back))}"
      misconception: adds-in-factorial
      feedback: "You added on what is new. Each new number in a factorial is multiplied in."

- id: quotient-of-factorials
  concepts: [factorial]
  skills: [simplify-factorials]
  difficulty: 0.35
  draw:
    n: { from: 6, to: 40 }
    gap: [2, 3]
  let:
    m: n - gap
    value: "permutations(n, gap)"
  question: "Work out {n}! ÷ {m}!."
  key: "{value}"
  solution:
    - "Every factor from {m} down to 1 cancels."
    - "{join(range(m + 1, n), \" × \")} = {value}"
  hints:
    - "You do not need to work out either factorial in full."
    - "The larger factorial contains the whole of the smaller one, so they cancel."
    - "Write {n}! as {n} × {n - 1} × … and stop when you reach {m}!."
  wrong:
    - answer: "{factorial(gap)}"
      misconception: combines-before-factorial
      feedback: "You subtracted the numbers and then took the factorial. Write the products out and cancel instead."
    - answer: "{value * m}"
      misconception: factorial-off-by-one
      feedback: "The factor {m} is part of {m}! as well, so it cancels."

- id: factorial-equation
  concepts: [factorial]
  skills: [simplify-factorials]
  difficulty: 0.55
  draw:
    n: { from: 5, to: 30 }
    up: [1, 2, 3]
  let:
    value: (n + up) * (n + up - 1)
    lower: "up == 1 ? \"(n − 1)\" : (up == 2 ? \"n\" : \"(n + 1)\")"
  question: "n is a positive whole number, and (n + {up})! ÷ {lower}! = {value}. Find n."
  key: "{n}"
  solution:
    - "Cancelling leaves two consecutive whole numbers, of which the larger is n + {up}."
    - "{n + up} × {n + up - 1} = {value}"
    - "n + {up} = {n + up}"
    - "n = {n}"
  hints:
    - "Write out the first few factors of the larger factorial."
    - "All the factors of the smaller factorial cancel, leaving a short product."
    - "Look for two consecutive whole numbers whose product is {value}. Its square root is a good guide."
  wrong:
    - answer: "{n - 1}"
      misconception: factorial-off-by-one
      feedback: "Check which two factors survive the cancelling. The larger of them is n + {up}."
    - answer: "{n + up}"
      type: incomplete
      feedback: "That is n + {up}. One more step gives n."

- id: trailing-zeros-of-factorial
  concepts: [factorial]
  skills: [count-primes-in-factorial]
  difficulty: 0.68
  draw:
    n: { from: 26, to: 124 }
  let:
    fives: floor(n / 5)
    extra: floor(n / 25)
  question: "When {n}! is written out in full, how many zeros are there at the end?"
  key: "{fives + extra}"
  solution:
    - "Each final zero needs a 2 and a 5. There are plenty of 2s, so count the 5s."
    - "The number of multiples of 5 up to {n} is {fives}."
    - "Each multiple of 25 gives a second 5, and the number of those is {extra}."
    - "{fives} + {extra} = {fives + extra}"
  hints:
    - "What has to be multiplied together to put a zero on the end of a number?"
    - "Each zero needs a factor of two and a factor of five, and fives are scarcer."
    - "Count the multiples of five up to {n}. Do any of them hold more than one five?"
  wrong:
    - answer: "{fives}"
      misconception: factorial-repeated-primes
      feedback: "Some multiples of five, such as twenty-five, hold two fives."
    - answer: "{floor(n / 10)}"
      misconception: factorial-repeated-primes
      feedback: "Multiples of ten are not the only source. Any five can pair with a two from another number."

- id: prime-power-in-factorial
  concepts: [factorial, prime-factorization]
  skills: [count-primes-in-factorial]
  difficulty: 0.66
  draw:
    p: [2, 3]
    n: { from: 9, to: 31 }
    v: [k, n, x]
  let:
    a: floor(n / p)
    b: floor(n / p ^ 2)
    c: floor(n / p ^ 3)
    d: floor(n / p ^ 4)
    list: "d > 0 ? [a, b, c, d] : (c > 0 ? [a, b, c] : [a, b])"
  question: "What is the greatest whole number {v} for which {p}^{v} divides {n}! exactly?"
  key: "{a + b + c + d}"
  solution:
    - "Each multiple of {p} up to {n} gives one factor of {p}, and there are {a} of them."
    - "Each multiple of {p * p} gives another, and so on for higher powers of {p}."
    - "{join(list, \" + \")} = {a + b + c + d}"
  hints:
    - "Which of the numbers multiplied in {n}! contain a factor of {p}?"
    - "Some numbers contain the same prime more than once."
    - "Count the multiples of {p}, then of its square, and so on, and add the counts."
  wrong:
    - answer: "{a}"
      misconception: factorial-repeated-primes
      feedback: "Numbers such as {p * p} hold more than one factor of {p}."
