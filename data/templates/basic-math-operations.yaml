- id: order-of-operations
  concepts: [basic-math-operations]
  skills: [order-of-operations]
  difficulty: 0.12
  draw:
    a: { from: 3, to: 30 }
    b: { from: 2, to: 9 }
    c: { from: 3, to: 9 }
  question: "Work out {a} + {b} × {c}."
  key: "{a + b * c}"
  solution:
    - "Multiply first: {b} × {c} = {b * c}"
    - "Then add: {a} + {b * c} = {a + b * c}"
  hints:
    - "There are two operations. Which has priority?"
    - "Multiplication is done before addition."
    - "Work out {b} × {c} first."
  wrong:
    - answer: "{(a + b) * c}"
      misconception: left-to-right
      feedback: "You added first. Multiplication comes before addition, wherever it is written."

- id: evaluate-two-powers
  concepts: [basic-math-operations]
  skills: [evaluate-powers]
  topics: [theme:indices]
  difficulty: 0.15
  draw:
    a: { from: 2, to: 5 }
    m: { from: 3, to: 4 }
    b: { from: 3, to: 12 }
  require:
    - a != b
  question: "Work out {a}{sup(m)} + {b}²."
  key: "{a ^ m + b ^ 2}"
  solution:
    - "{a}{sup(m)} = {join(m == 3 ? [a, a, a] : [a, a, a, a], \" × \")} = {a ^ m}"
    - "{b}² = {b} × {b} = {b ^ 2}"
    - "{a ^ m} + {b ^ 2} = {a ^ m + b ^ 2}"
  hints:
    - "What does the small raised number tell you to do?"
    - "An index says how many copies of the base are multiplied together."
    - "{b}² means {b} × {b}. Write the other power out in the same way."
  wrong:
    - answer: "{a * m + b * 2}"
      misconception: index-as-multiplier
      feedback: "You multiplied each base by its index. The index counts how many copies of the base to multiply."

- id: temperature-rise
  concepts: [basic-math-operations]
  skills: [add-subtract-negatives]
  difficulty: 0.16
  draw:
    low: { from: -15, to: -2 }
    high: { from: 2, to: 18 }
    place: [a mountain hut, a weather station, a ski resort, a farm]
  require:
    - high + low != 0
  question: "At {place}, the temperature was {low}°C at midnight and {high}°C at noon. By how many degrees did it rise?"
  key: "{high - low}°C"
  solution:
    - "The rise is the later temperature minus the earlier one."
    - "{high} − ({low}) = {high - low}°C"
  hints:
    - "Sketch a thermometer and mark both temperatures."
    - "To cross zero, count up to zero and then on from zero."
    - "It takes {count(-low, \"degree\")} to reach zero. How many more are needed?"
  wrong:
    - answer: "{abs(high + low)}"
      misconception: negative-signs
      feedback: "The temperatures are on opposite sides of zero, so the two distances from zero add together."

- id: add-unlike-fractions
  concepts: [basic-math-operations]
  skills: [add-subtract-fractions]
  topics: [theme:fractions]
  difficulty: 0.25
  draw:
    a: { from: 1, to: 5 }
    b: { from: 2, to: 9 }
    c: { from: 1, to: 7 }
    d: { from: 3, to: 12 }
  let:
    common: "lcm(b, d)"
    first: a * common / b
    second: c * common / d
  require:
    - a < b and c < d and b != d
    - "gcd(a, b) == 1 and gcd(c, d) == 1"
    - first + second < common and common <= 40
  question: "Work out {a}/{b} + {c}/{d}. Give your answer as a fraction in its simplest form."
  key: "{frac(first + second, common)}"
  solution:
    - "The lowest common denominator is {common}."
    - "{a}/{b} + {c}/{d} = {first}/{common} + {second}/{common}"
    - "{first}/{common} + {second}/{common} = {frac(first + second, common)}"
  hints:
    - "Are the two fractions made of pieces of the same size?"
    - "Rewrite them with a common denominator, then add the numerators."
    - "Find the smallest number that both denominators divide exactly."
  wrong:
    - answer: "{frac(a + c, b + d)}"
      misconception: adds-tops-and-bottoms
      feedback: "You added the tops and the bottoms. The pieces must be the same size before you can count them together."

- id: divide-mixed-number
  concepts: [basic-math-operations]
  skills: [divide-fractions, convert-mixed-numbers]
  topics: [theme:fractions]
  difficulty: 0.42
  draw:
    whole: { from: 1, to: 5 }
    a: { from: 1, to: 4 }
    b: { from: 2, to: 6 }
    c: { from: 2, to: 7 }
    d: { from: 3, to: 9 }
  let:
    top: whole * b + a
  require:
    - a < b and c < d
    - "gcd(a, b) == 1 and gcd(c, d) == 1"
    - not isWhole(top * d / (b * c))
  question: "Work out {whole} {a}/{b} ÷ {c}/{d}. The first number is a mixed number. Give your answer as an improper fraction in its simplest form."
  key: "{frac(top * d, b * c)}"
  solution:
    - "As an improper fraction, the first number is {top}/{b}."
    - "To divide by {c}/{d}, multiply by {d}/{c}."
    - "({top}/{b}) × ({d}/{c}) = {frac(top * d, b * c)}"
  hints:
    - "Start by writing the mixed number as a single fraction."
    - "Dividing by a fraction is the same as multiplying by its reciprocal."
    - "Turn the second fraction upside down, then multiply the tops and multiply the bottoms."
  wrong:
    - answer: "{frac(top * c, b * d)}"
      misconception: divides-without-inverting
      feedback: "You multiplied by the second fraction as it stands. Dividing by a number below one should make the result larger."

- id: negatives-and-priority
  concepts: [basic-math-operations]
  skills: [order-of-operations, multiply-divide-negatives]
  difficulty: 0.45
  draw:
    a: { from: 5, to: 40 }
    b: { from: 2, to: 6 }
    c: { from: 2, to: 6 }
    d: { from: 7, to: 12 }
    e: { from: 2, to: 6 }
  let:
    inside: c - d
    result: a - b * inside + e ^ 2
  require:
    - "length(distinct([(a - b) * inside + e ^ 2, a + b * inside + e ^ 2, a - b * inside - e ^ 2])) == 3"
  question: "Work out {a} − {b} × ({c} − {d}) + (−{e})²."
  key: "{result}"
  solution:
    - "Bracket: {c} − {d} = {inside}"
    - "Index: (−{e})² = {e ^ 2}"
    - "Multiply: {b} × ({inside}) = {b * inside}"
    - "{a} − ({b * inside}) + {e ^ 2} = {result}"
  hints:
    - "Deal with the brackets and the index first."
    - "Squaring a negative gives a positive, and subtracting a negative is the same as adding."
    - "The first bracket is {inside}. Multiply it by {b} before you subtract."
  wrong:
    - answer: "{(a - b) * inside + e ^ 2}"
      misconception: left-to-right
      feedback: "You subtracted before multiplying. The multiplication has priority."
    - answer: "{a + b * inside + e ^ 2}"
      misconception: negative-signs
      feedback: "The product is negative, and it is being subtracted. What does subtracting a negative do?"
    - answer: "{a - b * inside - e ^ 2}"
      misconception: negative-signs
      feedback: "The minus sign is inside the squared bracket, so two negatives are multiplied."

- id: negative-fractional-index
  concepts: [basic-math-operations]
  skills: [evaluate-fractional-powers, evaluate-zero-negative-powers]
  topics: [theme:indices]
  difficulty: 0.66
  draw:
    a: { from: 1, to: 9 }
    b: { from: 2, to: 10 }
    root: [2, 3]
    power: { from: 1, to: 3 }
  require:
    - "a != b and gcd(a, b) == 1"
    - power != root
    - "root == 2 or max(a, b) <= 6"
    - "max(a, b) ^ power <= 512"
    - a > 1
  question: "Work out ({a ^ root}/{b ^ root})^(−{power}/{root}). Give your answer as a fraction in its simplest form."
  key: "{frac(b ^ power, a ^ power)}"
  solution:
    - "The negative index means take the reciprocal, which is {b ^ root}/{a ^ root}."
    - "The denominator of the index means take the {root == 2 ? \"square\" : \"cube\"} root, which gives {b}/{a}."
    - "The numerator of the index is the power: ({b}/{a}){sup(power)} = {frac(b ^ power, a ^ power)}"
  hints:
    - "The index gives three instructions: its sign, its denominator and its numerator."
    - "A negative index means a reciprocal. The denominator of the index is a root and its numerator is a power."
    - "Turn the fraction over, then take the {root == 2 ? \"square\" : \"cube\"} root of its top and bottom."
  wrong:
    - answer: "{frac(-(a ^ root) * power, b ^ root * root)}"
      misconception: fractional-index-as-multiplier
      feedback: "You multiplied by the index. A fractional index asks for a root and a power."
    - answer: "{frac(-(a ^ power), b ^ power)}"
      misconception: negative-index-as-negative
      feedback: "A negative index does not make the result negative. It asks for a reciprocal."
    - answer: "{frac(a ^ power, b ^ power)}"
      type: incomplete
      feedback: "The root and the power are right. You still need to use the minus sign in the index."

- id: equivalent-fraction-missing-top
  concepts: [basic-math-operations]
  skills: [equivalent-fractions]
  topics: [theme:fractions]
  difficulty: 0.1
  draw:
    a: { from: 2, to: 8 }
    b: { from: 3, to: 12 }
    scale: { from: 2, to: 9 }
  require:
    - "a < b and gcd(a, b) == 1"
  question: "The fraction {a}/{b} is written with {b * scale} as its denominator. What is its numerator then?"
  key: "{a * scale}"
  solution:
    - "The denominator is multiplied by {b * scale} ÷ {b} = {scale}"
    - "Do the same to the numerator: {a} × {scale} = {a * scale}"
  hints:
    - "What has been done to the denominator?"
    - "A fraction keeps its value when its top and bottom are multiplied by the same number."
    - "Divide the new denominator by the old one to find that number."
  wrong:
    - answer: "{a + b * scale - b}"
      misconception: fraction-parts-separate
      feedback: "Adding the same amount to the top and the bottom changes a fraction's value. Multiply both instead."

- id: multiply-two-fractions
  concepts: [basic-math-operations]
  skills: [multiply-fractions]
  topics: [theme:fractions]
  difficulty: 0.2
  draw:
    a: { from: 1, to: 7 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 8 }
    d: { from: 3, to: 10 }
  require:
    - a < b and c < d
    - "gcd(a, b) == 1 and gcd(c, d) == 1 and gcd(a * c, b * d) > 1"
  question: "Work out {a}/{b} × {c}/{d}. Give your answer as a fraction in its simplest form."
  key: "{frac(a * c, b * d)}"
  solution:
    - "Multiply the tops and the bottoms: {a}/{b} × {c}/{d} = {a * c}/{b * d}"
    - "Cancel the common factor: {a * c}/{b * d} = {frac(a * c, b * d)}"
  hints:
    - "You do not need a common denominator for this."
    - "Multiply the numerators together, and then the denominators."
    - "Afterwards, look for a factor that the top and the bottom share."
  wrong:
    - answer: "{frac(a + c, b + d)}"
      misconception: adds-fractions-for-product
      feedback: "You added the tops and the bottoms, but the question asks for a fraction of a fraction."
    - answer: "{frac(a * d, b * c)}"
      type: misread
      feedback: "Turning the second fraction over is for dividing."

- id: subtract-mixed-numbers
  concepts: [basic-math-operations]
  skills: [add-subtract-fractions, convert-mixed-numbers]
  topics: [theme:fractions]
  difficulty: 0.45
  draw:
    big: { from: 4, to: 9 }
    small: { from: 1, to: 3 }
    a: { from: 1, to: 3 }
    b: { from: 3, to: 8 }
    c: { from: 1, to: 5 }
    d: { from: 2, to: 6 }
    stuff: [rope, ribbon, cable, timber]
  let:
    common: "lcm(b, d)"
    first: (big * b + a) * common / b
    second: (small * d + c) * common / d
  require:
    - c < d and b != d and a / b < c / d and big - small > 1
    - "gcd(a, b) == 1 and gcd(c, d) == 1 and common <= 24"
  question: "A piece of {stuff} is {big} {a}/{b} m long, and {small} {c}/{d} m is cut off. How many metres are left? Give your answer as a mixed number."
  key: "{mixed(first - second, common)} m"
  solution:
    - "As improper fractions with the same denominator, the lengths are {first}/{common} and {second}/{common}."
    - "{first}/{common} − {second}/{common} = {first - second}/{common}"
    - "{first - second}/{common} = {mixed(first - second, common)} m"
  hints:
    - "Which of the fraction parts is the larger?"
    - "Write both lengths as improper fractions with a common denominator, and then subtract."
    - "For the first length, multiply the whole number by the denominator and add the numerator."
  wrong:
    - answer: "{mixed((big - small) * common + c * common / d - a * common / b, common)}"
      misconception: fraction-parts-separate
      feedback: "You took the smaller fraction part from the larger, though it is the larger that is cut off. Use improper fractions."
