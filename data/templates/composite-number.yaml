- id: pick-the-composite
  concepts: [composite-number]
  skills: [identify-composites]
  difficulty: 0.14
  draw:
    n: [9, 15, 21, 25, 27, 33, 35, 39, 45, 49]
    p: [2, 3, 5, 7, 11, 13]
    q: [17, 19, 23, 29, 31, 37]
  question: "Which one of these numbers is composite: {sort([1, n, p, q])}?"
  key: "{n}"
  solution:
    - "1 is neither prime nor composite, and {p} and {q} are prime."
    - "The remaining number has an extra factor: {primeFactors(n)[1]} × {n / primeFactors(n)[1]} = {n}"
  hints:
    - "Think about the factors of each number."
    - "A composite number has more than two factors."
    - "Which of them can be made by multiplying two smaller whole numbers?"
  wrong:
    - answer: "1"
      misconception: one-as-composite
      feedback: "1 has only one factor. A composite number has more than two."
    - answer: "{q}"
      misconception: composite-as-prime
      feedback: "That number has exactly two factors, so it is prime."
    - answer: "{p}"
      misconception: composite-as-prime
      feedback: "That number has exactly two factors, so it is prime."

- id: composites-in-a-run
  concepts: [composite-number]
  skills: [identify-composites]
  difficulty: 0.2
  draw:
    n: { from: 8, to: 115 }
  let:
    even: "n + mod(n, 2)"
    low: "n + 1 - mod(n, 2)"
    odd: "isPrime(low) ? low + 2 : low"
    prime: "isPrime(low) ? low : low + 2"
  require:
    - isPrime(prime) and not isPrime(odd)
  question: "Add up all the composite numbers from {n} to {n + 3} inclusive."
  key: "{2 * even + 2 + odd}"
  solution:
    - "{even} and {even + 2} are even and greater than 2, so they are composite."
    - "{prime} is prime, but {odd} = {primeFactors(odd)[1]} × {odd / primeFactors(odd)[1]}"
    - "{even} + {even + 2} + {odd} = {2 * even + 2 + odd}"
  hints:
    - "Write down the four numbers and test each one."
    - "A composite number has a factor other than one and itself."
    - "The even ones are composite. Try dividing the odd ones by three, five and seven."
  wrong:
    - answer: "{2 * even + 2}"
      misconception: only-evens-composite
      feedback: "One of the odd numbers is composite too."
    - answer: "{prime}"
      misconception: composite-as-prime
      feedback: "That is the prime in the list. Composite numbers are the ones with more than two factors."

- id: count-composites-from-primes
  concepts: [composite-number]
  skills: [identify-composites]
  difficulty: 0.36
  draw:
    row:
      - { from: 20, to: 22, primes: 8 }
      - { from: 23, to: 28, primes: 9 }
      - { from: 29, to: 30, primes: 10 }
      - { from: 31, to: 36, primes: 11 }
      - { from: 37, to: 40, primes: 12 }
      - { from: 47, to: 52, primes: 15 }
      - { from: 53, to: 58, primes: 16 }
      - { from: 61, to: 66, primes: 18 }
      - { from: 73, to: 78, primes: 21 }
      - { from: 83, to: 88, primes: 23 }
      - { from: 89, to: 96, primes: 24 }
      - { from: 97, to: 100, primes: 25 }
    extra: { from: 0, to: 7 }
    thing: [Cards, Lockers, Raffle tickets, Seats]
  let:
    n: row.from + extra
  require:
    - n <= row.to
  question: "{thing} are numbered from 1 to {n}. Exactly {row.primes} of the numbers are prime. How many of the numbers are composite?"
  key: "{n - row.primes - 1}"
  solution:
    - "Not prime: {n} − {row.primes} = {n - row.primes}"
    - "The number 1 is not composite either: {n - row.primes} − 1 = {n - row.primes - 1}"
  hints:
    - "Is every number either prime or composite?"
    - "A composite number has more than two factors, and a prime has exactly two."
    - "Take away the primes, then think about the very first number."
  wrong:
    - answer: "{n - row.primes}"
      misconception: one-as-composite
      feedback: "One of the numbers that is not prime is not composite either."

- id: composite-by-common-factor
  concepts: [composite-number]
  skills: [identify-composites, factorise-common-factor]
  difficulty: 0.5
  draw:
    p: [7, 11, 13, 17]
    a: [19, 23, 29, 31, 37, 41, 43]
    b: [2, 4, 6, 8, 10, 12, 14, 16]
  let:
    n: p * (a + b)
  require:
    - isPrime(a + b)
  question: "The number N = {p} × {a} + {p} × {b} is composite. What is its largest factor apart from N itself?"
  key: "{a + b}"
  solution:
    - "Take out the common factor: {p} × {a} + {p} × {b} = {p} × {a + b}"
    - "Both of these are prime, so the only factors are 1, {p}, {a + b} and {n}."
    - "The largest apart from N is {a + b}"
  hints:
    - "Look at what the two products have in common."
    - "A composite number is a product of two smaller whole numbers. Taking out a common factor shows them."
    - "Write N as {p} times a bracket, and work out the bracket."
  wrong:
    - answer: "1"
      misconception: misses-large-factors
      feedback: "That would make N prime. It has no factor 2, 3 or 5, but it does have larger ones."
    - answer: "{p}"
      type: incomplete
      feedback: "That is a factor, but its partner is larger."

- id: composite-with-no-small-factor
  concepts: [composite-number]
  skills: [identify-composites]
  difficulty: 0.62
  draw:
    n: { from: 40, to: 200 }
  let:
    value: "n < 49 ? 49 : (n < 77 ? 77 : (n < 91 ? 91 : (n < 119 ? 119 : (n < 121 ? 121 : (n < 133 ? 133 : (n < 143 ? 143 : (n < 161 ? 161 : (n < 169 ? 169 : (n < 187 ? 187 : 203)))))))))"
    later: "[49, 77, 91, 119, 121, 133, 143, 161, 169, 187, 203]"
    small: "primeFactors(value)[1]"
  question: "What is the smallest composite number greater than {n} that is not divisible by 2, 3 or 5?"
  key: "{value}"
  solution:
    - "All its prime factors must be 7 or more, so multiply pairs from 7, 11, 13, 17, 19, 23 and 29."
    - "In order, these products begin {later}."
    - "The first above {n} is {small} × {value / small} = {value}"
  hints:
    - "Which primes are allowed as factors of the number?"
    - "A composite number is a product of at least two primes, which may be equal."
    - "List products such as seven times a prime and eleven times a prime, and put them in order."
  wrong:
    - answer: "{nextPrime(n)}"
      misconception: composite-as-prime
      feedback: "That number is prime. You need one that has other factors, though not 2, 3 or 5."

- id: probability-of-composite
  concepts: [composite-number, probability]
  skills: [identify-composites, single-event-probability]
  difficulty: 0.42
  draw:
    n: { from: 10, to: 30 }
    thing: [cards, counters, tickets, balls]
  let:
    primes: "n < 11 ? 4 : (n < 13 ? 5 : (n < 17 ? 6 : (n < 19 ? 7 : (n < 23 ? 8 : (n < 29 ? 9 : 10)))))"
    good: n - primes - 1
  question: "A bag holds {n} {thing}, numbered 1 to {n}. One is taken at random. What is the probability that its number is composite? Give your answer as a fraction."
  key: "{frac(good, n)}"
  solution:
    - "There are {primes} primes up to {n}, and 1 is neither prime nor composite."
    - "Composite numbers: {n} − {primes} − 1 = {good}"
    - "{good} ÷ {n} = {frac(good, n)}"
  hints:
    - "It may be quicker to count the numbers that are not composite."
    - "A composite number has more than two factors. Probability is favourable outcomes over all outcomes."
    - "List the primes, and decide what to do about the very first number."
  wrong:
    - answer: "{frac(good + 1, n)}"
      misconception: one-as-composite
      feedback: "The first number is not prime, but it is not composite either."
    - answer: "{frac(primes, n)}"
      misconception: composite-as-prime
      feedback: "That is the probability of a prime."
