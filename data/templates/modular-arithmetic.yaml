- id: left-over-after-packing
  concepts: [modular-arithmetic]
  skills: [find-remainders]
  difficulty: 0.12
  draw:
    n: { from: 30, to: 150 }
    size: [6, 7, 8, 9, 12]
    item: [eggs, buns, pencils, candles, peaches]
  let:
    full: floor(n / size)
    left: "mod(n, size)"
  require:
    - left > 1
  question: "{n} {item} are packed into boxes of {size}. As many boxes as possible are filled. How many {item} are left over?"
  key: "{left}"
  solution:
    - "{full} boxes can be filled: {full} × {size} = {full * size}"
    - "Left over: {n} − {full * size} = {left}"
  hints:
    - "How many full boxes can you make?"
    - "The remainder is what is left after taking out all the full groups."
    - "Find the largest multiple of {size} that is not above {n}."
  wrong:
    - answer: "{full}"
      misconception: quotient-for-remainder
      feedback: "That is the number of full boxes. The question asks what is left."
    - answer: "{size - left}"
      misconception: shortfall-for-remainder
      feedback: "That is how many more would fill another box, not how many are left."

- id: add-to-reach-multiple
  concepts: [modular-arithmetic]
  skills: [find-remainders]
  difficulty: 0.2
  draw:
    n: { from: 100, to: 400 }
    size: [6, 7, 8, 9, 11, 12]
  let:
    left: "mod(n, size)"
  require:
    - left > 0
  question: "What is the smallest positive whole number that can be added to {n} to make a multiple of {size}?"
  key: "{size - left}"
  solution:
    - "The multiple just below: {floor(n / size)} × {size} = {n - left}"
    - "The next multiple: {n - left} + {size} = {n - left + size}"
    - "{n - left + size} − {n} = {size - left}"
  hints:
    - "Which two multiples of {size} does {n} lie between?"
    - "The remainder takes you back to the last multiple. You need the distance to the next."
    - "The multiple just below is {n - left}. Find the next one."
  wrong:
    - answer: "{left}"
      misconception: shortfall-for-remainder
      feedback: "That is the remainder, which you would subtract. Adding must take you up to the next multiple."

- id: remainder-of-expression
  concepts: [modular-arithmetic]
  skills: [calculate-with-remainders]
  difficulty: 0.45
  draw:
    m: [7, 8, 9, 11, 12, 13]
    r: { from: 3, to: 10 }
    a: { from: 2, to: 6 }
    b: { from: 1, to: 9 }
  let:
    value: a * r + b
  require:
    - r < m and value > m and a < m
  question: "When the positive whole number n is divided by {m}, the remainder is {r}. What is the remainder when {a}n + {b} is divided by {m}?"
  key: "{mod(value, m)}"
  solution:
    - "Multiples of {m} leave no remainder, so replace n by {r}."
    - "{a} × {r} + {b} = {value}"
    - "Take out the multiples of {m}: {value} − {value - mod(value, m)} = {mod(value, m)}"
  hints:
    - "Try the simplest number that n could be."
    - "In sums and products, a number can be replaced by its remainder."
    - "Put {r} in place of n, then divide the result by {m}."
  wrong:
    - answer: "{value}"
      misconception: remainder-too-large
      feedback: "A remainder must be less than {m}. More full groups can still come out."

- id: last-digit-of-power
  concepts: [modular-arithmetic]
  skills: [calculate-with-remainders]
  topics: [theme:indices]
  difficulty: 0.55
  draw:
    tens: { from: 0, to: 4 }
    unit: [2, 3, 7, 8]
    n: { from: 21, to: 99 }
  let:
    base: "10 * tens + unit"
    spot: "mod(n - 1, 4) + 1"
  require:
    - "powerMod(unit, n + 1, 10) != mod(unit * n, 10)"
  question: "What is the last digit of {base}{sup(n)}?"
  key: "{powerMod(unit, n, 10)}"
  solution:
    - "The last digits of the powers run {unit}, {powerMod(unit, 2, 10)}, {powerMod(unit, 3, 10)}, {powerMod(unit, 4, 10)} and then repeat."
    - "{n} = 4 × {(n - spot) / 4} + {spot}"
    - "So we need the {ordinal(spot)} digit of the cycle, which is {powerMod(unit, n, 10)}"
  hints:
    - "Find the last digits of the first few powers. What do you notice?"
    - "The last digits repeat in a cycle, so only the index's place in the cycle matters."
    - "Divide {n} by the length of the cycle and use the remainder. No remainder means the end of the cycle."
  wrong:
    - answer: "{powerMod(unit, n + 1, 10)}"
      misconception: cycle-position
      feedback: "You are one step too far round the cycle. Test your method on a small index."
    - answer: "{mod(unit * n, 10)}"
      misconception: index-as-multiplier
      missing: basic-math-operations
      feedback: "You multiplied the base by the index. A power is repeated multiplication."

- id: two-remainder-conditions
  concepts: [modular-arithmetic]
  skills: [calculate-with-remainders]
  difficulty: 0.65
  draw:
    a: [4, 5, 6, 7]
    b: [7, 9, 11, 13]
    n: { from: 20, to: 90 }
    item: [counters, coins, stamps, marbles]
  let:
    ra: "mod(n, a)"
    rb: "mod(n, b)"
    steps: floor(n / b)
  require:
    - "gcd(a, b) == 1 and n < a * b"
    - ra > 0 and rb > 0 and ra != rb
    - steps >= 2
  question: "Some {item} are put into piles of {a}, leaving {ra} over. When they are put into piles of {b} instead, they leave {rb} over. What is the smallest possible number of {item}?"
  key: "{n}"
  solution:
    - "Numbers that leave {rb} when divided by {b} start at {rb} and go up by {b}."
    - "Test each in turn. The first to leave {ra} when divided by {a} comes after {steps} steps."
    - "{rb} + {steps} × {b} = {n}"
  hints:
    - "Start with one condition and list the numbers that fit it."
    - "Numbers with the same remainder are spaced by the divisor."
    - "List {rb}, {rb + b} and so on, and divide each by {a}."
  wrong:
    - answer: "{a * b + ra + rb}"
      misconception: combines-remainders
      feedback: "Remainders from different divisions cannot simply be added on. Test your number against both conditions."

- id: missing-digit-for-nine
  concepts: [modular-arithmetic, face-value]
  skills: [test-divisibility]
  difficulty: 0.38
  draw:
    a: { from: 1, to: 9 }
    b: { from: 0, to: 9 }
    c: { from: 0, to: 9 }
    d: { from: 0, to: 9 }
  let:
    known: a + b + c + d
    digit: "9 - mod(known, 9)"
  require:
    - "mod(known, 9) != 0"
  question: "The five-digit number {a}{b}□{c}{d} is divisible by 9. Which digit goes in the box?"
  key: "{digit}"
  solution:
    - "A number is divisible by 9 when the sum of its digits is."
    - "{a} + {b} + {c} + {d} = {known}"
    - "The next multiple of 9 is {known + digit}: {known + digit} − {known} = {digit}"
  hints:
    - "There is a quick test for dividing by nine."
    - "The face values of the digits must add up to a multiple of nine."
    - "The known digits add up to {known}. How far is it to the next multiple of nine?"
  wrong:
    - answer: "{mod(known, 9)}"
      misconception: shortfall-for-remainder
      feedback: "That is how far the digit sum is past a multiple of nine. You need to reach the next one."
