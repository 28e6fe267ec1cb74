- id: largest-prime-factor
  concepts: [prime-factorization]
  skills: [find-prime-factors]
  difficulty: 0.18
  draw:
    a: [2, 3, 4, 5, 6, 8, 9, 10, 12]
    b: [2, 3]
    p: [5, 7, 11, 13, 17, 19]
  let:
    n: a * b * p
    small: "primeFactors(n)[1]"
  require:
    - n <= 400
  question: "What is the largest prime factor of {n}?"
  key: "{p}"
  solution:
    - "Split it into primes: {n} = {join(primeFactors(n), \" × \")}"
    - "The largest of these is {p}"
  hints:
    - "Try a factor tree."
    - "Keep splitting until every factor is prime."
    - "Start by dividing {n} by {small}, and keep going."
  wrong:
    - answer: "{n / small}"
      misconception: incomplete-factorization
      feedback: "That is a factor, but it is not prime. It can be split further."

- id: index-in-prime-product
  concepts: [prime-factorization]
  skills: [find-prime-factors]
  topics: [theme:indices]
  difficulty: 0.2
  draw:
    p: [2, 3]
    n: { from: 3, to: 6 }
    q: [3, 5, 7, 11, 13, 17, 19, 23]
    v: [n, k, x]
  require:
    - p != q
    - p ^ n * q <= 1000
  question: "Written as a product of primes, {p ^ n * q} = {p}^{v} × {q}. Find {v}."
  key: "{n}"
  solution:
    - "{p ^ n * q} ÷ {q} = {p ^ n}"
    - "{p ^ n} = {join(primeFactors(p ^ n), \" × \")}"
    - "The number of {p}s is {n}"
  hints:
    - "Divide out the prime that you know about first."
    - "The index counts how many times a prime is multiplied in."
    - "Count how many times you can divide {p ^ n} by {p}."
  wrong:
    - answer: "{p ^ n}"
      misconception: incomplete-factorization
      feedback: "That is the value of the whole power. Split it into primes and count them."
    - answer: "{p ^ (n - 1)}"
      misconception: index-as-multiplier
      missing: basic-math-operations
      feedback: "The index is not a multiplier. It counts how many {p}s are multiplied together."

- id: sum-of-distinct-prime-factors
  concepts: [prime-factorization]
  skills: [find-prime-factors]
  difficulty: 0.38
  draw:
    a: { from: 1, to: 4 }
    b: { from: 1, to: 3 }
    p: [5, 7, 11]
    q: [7, 11, 13, 17, 19]
  let:
    n: "2 ^ a * 3 ^ b * p * q"
  require:
    - p < q and a + b > 2
    - n <= 20000
  question: "Find the sum of the different prime factors of {n}, counting each prime once."
  key: "{5 + p + q}"
  solution:
    - "{n} = {primeProduct(n)}"
    - "2 + 3 + {p} + {q} = {5 + p + q}"
  hints:
    - "Write the number as a product of primes."
    - "Divide by each prime as often as it goes, then move on to the next."
    - "Dividing out all the twos leaves {n / 2 ^ a}. Now try three."
  wrong:
    - answer: "{sum(primeFactors(n))}"
      misconception: loses-repeated-primes
      feedback: "You counted a repeated prime more than once."
    - answer: "{5 + p * q}"
      misconception: incomplete-factorization
      feedback: "{p * q} is not prime. Split it again."
    - answer: "{6 + p + q}"
      misconception: one-as-prime
      missing: prime
      feedback: "1 is a factor, but it is not prime."

- id: multiply-to-make-square
  concepts: [prime-factorization]
  skills: [use-prime-factors]
  difficulty: 0.52
  draw:
    a: { from: 1, to: 5 }
    b: { from: 1, to: 3 }
    c: { from: 0, to: 2 }
    p: [5, 7, 11]
  let:
    n: "2 ^ a * 3 ^ b * p ^ c"
    k: "2 ^ mod(a, 2) * 3 ^ mod(b, 2) * p ^ mod(c, 2)"
  require:
    - k > 1 and k < n and n <= 6000
  question: "What is the smallest positive whole number that {n} can be multiplied by to give a square number?"
  key: "{k}"
  solution:
    - "{n} = {primeProduct(n)}"
    - "A square needs every index to be even, so each prime with an odd index is needed once more."
    - "{n} × {k} = {sqrt(n * k)}²"
    - "The multiplier is {k}"
  hints:
    - "Write the number as a product of primes."
    - "In a square number, every prime has an even index."
    - "Find the primes whose index is odd. Each of them is needed once more."
  wrong:
    - answer: "{n}"
      misconception: square-or-cube-indices
      feedback: "That does make a square, but a smaller number will do. Only the odd indices need mending."

- id: square-divisible-by
  concepts: [prime-factorization]
  skills: [use-prime-factors]
  difficulty: 0.7
  draw:
    a: { from: 1, to: 5 }
    b: { from: 0, to: 3 }
    c: { from: 0, to: 3 }
    p: [5, 7]
  let:
    n: "2 ^ a * 3 ^ b * p ^ c"
    k: "2 ^ ceil(a / 2) * 3 ^ ceil(b / 2) * p ^ ceil(c / 2)"
  require:
    - k < n and k * k != n
    - n <= 9000 and b + c > 0
  question: "n is a positive whole number, and n² is a multiple of {n}. What is the smallest possible value of n?"
  key: "{k}"
  solution:
    - "{n} = {primeProduct(n)}"
    - "Squaring doubles each index, so n needs half of each index, rounded up."
    - "{join(primeFactors(k), \" × \")} = {k}"
  hints:
    - "Write {n} as a product of primes."
    - "Squaring a number doubles the index of each of its primes."
    - "For each prime, find the smallest index that is large enough once it is doubled."
  wrong:
    - answer: "{n}"
      misconception: square-or-cube-indices
      feedback: "That works, but it is not the smallest. Squaring supplies each prime twice."
    - answer: "{k * k}"
      type: incomplete
      feedback: "That is n². The question asks for n."
