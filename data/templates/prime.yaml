- id: next-prime
  concepts: [prime]
  skills: [identify-primes]
  difficulty: 0.18
  draw:
    n: { from: 8, to: 125 }
  let:
    p: nextPrime(n)
    odd: "mod(n, 2) == 0 ? n + 1 : n + 2"
  require:
    - not isPrime(odd) and p > n
  question: "What is the smallest prime number greater than {n}?"
  key: "{p}"
  solution:
    - "Even numbers above 2 are not prime, so test the odd numbers in turn."
    - "The first is not prime: {odd} = {primeFactors(odd)[1]} × {odd / primeFactors(odd)[1]}"
    - "The first with no factor except 1 and itself is {p}"
  hints:
    - "Work upwards, testing one number at a time."
    - "A prime has no factors except one and itself."
    - "Skip the even numbers. Try dividing each odd number by three, five, seven and eleven."
  wrong:
    - answer: "{odd}"
      misconception: odd-as-prime
      feedback: "That number is odd, but it is not prime. Try dividing it by each prime up to its square root."

- id: sum-of-primes-in-list
  concepts: [prime]
  skills: [identify-primes]
  difficulty: 0.2
  draw:
    p: [3, 5, 7, 11, 13]
    q: [17, 19, 23, 29]
    odd: [9, 15, 21, 25, 27]
    even: [4, 6, 8, 10, 12]
  question: "Add up all the prime numbers in this list: {sort([1, 2, p, q, odd, even])}."
  key: "{2 + p + q}"
  solution:
    - "1 has only one factor, while {even} and {odd} each have more than two."
    - "The primes are 2, {p} and {q}."
    - "2 + {p} + {q} = {2 + p + q}"
  hints:
    - "Count the factors of each number."
    - "A prime has exactly two factors: one and itself."
    - "Think hard about the first two numbers in the list, then test the odd ones."
  wrong:
    - answer: "{3 + p + q}"
      misconception: one-as-prime
      feedback: "You included 1, which has only one factor. A prime has exactly two."
    - answer: "{p + q}"
      misconception: two-not-prime
      feedback: "You left out 2. It is even, but it has exactly two factors."
    - answer: "{2 + p + q + odd}"
      misconception: odd-as-prime
      feedback: "{odd} is odd, but it has more than two factors."

- id: prime-among-lookalikes
  concepts: [prime]
  skills: [identify-primes]
  difficulty: 0.42
  draw:
    p: [101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157, 163, 167, 173, 179]
    a: [111, 117, 123, 129, 141, 147, 153, 159]
    b: [119, 133, 161]
    c: [121, 143, 187]
  question: "Exactly one of these numbers is prime: {sort([p, a, b, c])}. Which one?"
  key: "{p}"
  solution:
    - "{a} = 3 × {a / 3}"
    - "{b} = 7 × {b / 7}"
    - "{c} = 11 × {c / 11}"
    - "No prime up to its square root divides the remaining number, which is {p}"
  hints:
    - "Try to rule out three of them."
    - "A number that is not prime has a prime factor no larger than its square root."
    - "Try dividing each by 3, then 7, then 11."
  wrong:
    - answer: "{a}"
      misconception: odd-as-prime
      feedback: "Being odd is not enough. Add its digits: what does that tell you?"
    - answer: "{b}"
      misconception: stops-testing-divisors
      feedback: "It passes the tests for 2, 3 and 5, but try the next prime."
    - answer: "{c}"
      misconception: stops-testing-divisors
      feedback: "Keep testing beyond 7, all the way up to its square root."

- id: two-primes-odd-sum
  concepts: [prime]
  skills: [reason-with-primes]
  difficulty: 0.5
  draw:
    start: { from: 10, to: 400 }
  let:
    p: nextPrime(start)
  question: "The sum of two prime numbers is {p + 2}. What is their product?"
  key: "{2 * p}"
  solution:
    - "The sum is odd, so one prime is even. The only even prime is 2."
    - "The other: {p + 2} − 2 = {p}"
    - "2 × {p} = {2 * p}"
  hints:
    - "The sum is odd. What does that say about the two numbers?"
    - "An odd total needs one odd number and one even number."
    - "Which even number is prime? Subtract it from {p + 2}."
  wrong:
    - answer: "{p + 1}"
      misconception: one-as-prime
      feedback: "You used 1 as one of the numbers, but 1 is not prime."
    - answer: "{p}"
      type: incomplete
      feedback: "That is one of the primes. The question asks for their product."

- id: three-primes-sum-and-products
  concepts: [prime]
  skills: [reason-with-primes]
  difficulty: 0.7
  draw:
    a: { from: 2, to: 20 }
    b: { from: 10, to: 60 }
  let:
    p: nextPrime(a)
    q: nextPrime(b)
  require:
    - p > 2 and q > p + 2
  question: "Three different prime numbers have a sum of {2 + p + q} and a product of {2 * p * q}. What is the difference between the largest and the smallest of them?"
  key: "{q - 2}"
  solution:
    - "The product is even, so one prime is 2."
    - "The other two have sum {p + q} and product {p * q}."
    - "{p} × {q} = {p * q}, and both of these are prime."
    - "{q} − 2 = {q - 2}"
  hints:
    - "The product is even. What does that tell you?"
    - "There is only one even prime. Remove it from both the sum and the product."
    - "Look for two primes with sum {p + q} and product {p * q}."
  wrong:
    - answer: "{q - p}"
      misconception: two-not-prime
      feedback: "There are three primes, and the smallest is the even one."
    - answer: "{q - 1}"
      misconception: one-as-prime
      feedback: "1 is not prime, so it cannot be the smallest of the three."
