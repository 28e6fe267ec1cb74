- id: two-step-equation
  concepts: [expression-and-operations-with-symbols]
  skills: [solve-by-adding-or-subtracting, solve-by-multiplying-or-dividing]
  difficulty: 0.15
  draw:
    a: { from: 2, to: 9 }
    x: { from: 2, to: 12 }
    b: { from: 2, to: 20 }
    v: [x, n, y, p]
  let:
    c: a * x + b
  require:
    - "hasPlaces((c + b) / a, 2)"
  question: "Solve {a}{v} + {b} = {c}."
  key: "{x}"
  solution:
    - "Subtract {b} from both sides: {a}{v} = {a * x}"
    - "Divide both sides by {a}: {v} = {x}"
  hints:
    - "What has been done to {v}, and in what order?"
    - "Undo each operation with its opposite, on both sides."
    - "Start by subtracting {b} from both sides."
  wrong:
    - answer: "{(c + b) / a}"
      misconception: moves-term-with-same-sign
      feedback: "You added {b} to the right-hand side. To undo an addition, subtract from both sides."
    - answer: "{a * x}"
      type: incomplete
      feedback: "That is the value of {a}{v}. One more step is needed."

- id: sum-and-difference
  concepts: [expression-and-operations-with-symbols]
  skills: [solve-systems-by-elimination]
  topics: [theme:simultaneous-equations]
  difficulty: 0.18
  draw:
    x: { from: 6, to: 30 }
    y: { from: 1, to: 15 }
  require:
    - x > y and x != 3 * y
  question: "x + y = {x + y} and x − y = {x - y}. Find x."
  key: "{x}"
  solution:
    - "Add the equations to remove y: 2x = {2 * x}"
    - "Divide by 2: x = {x}"
  hints:
    - "Can you combine the equations so that one letter disappears?"
    - "When a letter has opposite signs in two equations, adding them removes it."
    - "Add the left-hand sides together, and add the right-hand sides together."
  wrong:
    - answer: "{(x + y) / 2}"
      misconception: one-condition-only
      feedback: "Halving the total would make x and y equal. They must fit the second equation too."
    - answer: "{y}"
      type: misread
      feedback: "That is y. The question asks for x."

- id: multiply-divide-powers
  concepts: [expression-and-operations-with-symbols]
  skills: [multiply-and-divide-terms]
  topics: [theme:indices]
  difficulty: 0.2
  draw:
    a: { from: 3, to: 9 }
    b: { from: 3, to: 9 }
    c: { from: 2, to: 6 }
    v: [x, y, a, p]
  require:
    - a + b - c > 1
  question: "{v}{sup(a)} × {v}{sup(b)} ÷ {v}{sup(c)} simplifies to {v}ⁿ. Find n."
  key: "{a + b - c}"
  solution:
    - "Multiplying adds the indices: {a} + {b} = {a + b}"
    - "Dividing subtracts the index: {a + b} − {c} = {a + b - c}"
  hints:
    - "Imagine each power written out in full. How many letters would be left?"
    - "With the same base, add indices to multiply and subtract them to divide."
    - "Combine the first two powers, then deal with the division."
  wrong:
    - answer: "{frac(a * b, c)}"
      misconception: mixes-index-laws
      feedback: "You multiplied and divided the indices. They count copies of the letter, so they are added and subtracted."

- id: simultaneous-by-substitution
  concepts: [expression-and-operations-with-symbols]
  skills: [solve-systems-by-substitution]
  topics: [theme:simultaneous-equations]
  difficulty: 0.35
  draw:
    x: { from: 2, to: 9 }
    m: { from: 2, to: 5 }
    c: { from: 1, to: 9 }
    a: { from: 2, to: 6 }
    b: { from: 2, to: 4 }
  let:
    y: m * x + c
    total: a * x + b * y
  question: "y = {m}x + {c} and {a}x + {b}y = {total}. Find x."
  key: "{x}"
  solution:
    - "Substitute for y: {a}x + {b}({m}x + {c}) = {total}"
    - "{a + b * m}x + {b * c} = {total}"
    - "{a + b * m}x = {total - b * c}"
    - "x = {x}"
  hints:
    - "The first equation tells you what y is in terms of x."
    - "Replace y in the second equation, so that only one letter is left."
    - "Expand the bracket in {a}x + {b}({m}x + {c}) = {total}."
  wrong:
    - answer: "{frac(total - c, a + b * m)}"
      misconception: partial-distribution
      feedback: "The whole expression for y is multiplied by {b}, including its number term."
    - answer: "{y}"
      type: misread
      feedback: "That is y. The question asks for x."

- id: expand-and-subtract-brackets
  concepts: [expression-and-operations-with-symbols]
  skills: [expand-single-bracket, collect-like-terms]
  difficulty: 0.36
  draw:
    a: { from: 4, to: 9 }
    b: { from: 1, to: 7 }
    c: { from: 2, to: 7 }
    d: { from: 1, to: 8 }
  require:
    - a - c > 1
  question: "Expand and simplify {a}(x + {b}) − {c}(x − {d})."
  key: "{poly([a - c, a * b + c * d])}"
  solution:
    - "First bracket: {a}(x + {b}) = {a}x + {a * b}"
    - "Second bracket: −{c}(x − {d}) = −{c}x + {c * d}"
    - "Collect like terms: {poly([a - c, a * b + c * d])}"
  hints:
    - "Expand one bracket at a time."
    - "The multiplier, with its sign, acts on every term in its bracket."
    - "The second multiplier is −{c}. Take care when you multiply it by −{d}."
  wrong:
    - answer: "{poly([a - c, a * b - c * d])}"
      misconception: negative-multiplier-keeps-inner-sign
      feedback: "The minus sign before the second bracket acts on both of its terms. A negative times a negative is positive."
    - answer: "{poly([a - c, b - d])}"
      misconception: partial-distribution
      feedback: "You multiplied only the x terms. The numbers inside the brackets are multiplied too."

- id: power-of-a-term
  concepts: [expression-and-operations-with-symbols]
  skills: [raise-term-to-power, multiply-and-divide-terms]
  topics: [theme:indices]
  difficulty: 0.4
  draw:
    a: { from: 2, to: 5 }
    m: { from: 2, to: 7 }
    n: { from: 2, to: 3 }
    c: { from: 2, to: 5 }
    v: [x, y, a, p]
  require:
    - m * n - c > 1
  question: "Simplify ({a}{v}{sup(m)}){sup(n)} ÷ {v}{sup(c)}."
  key: "{a ^ n}{v}{sup(m * n - c)}"
  solution:
    - "Raise the number to the power: {a}{sup(n)} = {a ^ n}"
    - "Multiply the indices, so the bracket becomes {a ^ n}{v}{sup(m * n)}."
    - "Subtract {c} from the index to divide: {a ^ n}{v}{sup(m * n - c)}"
  hints:
    - "The outer index acts on everything in the bracket."
    - "For a power of a power, multiply the indices. To divide, subtract them."
    - "Raise the number and the letter to the outer power separately, then divide."
  wrong:
    - answer: "{a}{v}{sup(m * n - c)}"
      misconception: coefficient-not-squared
      feedback: "The number inside the bracket must be raised to the power as well."
    - answer: "{a * n}{v}{sup(m * n - c)}"
      misconception: index-as-multiplier
      missing: basic-math-operations
      feedback: "You multiplied the number by the index. It should be raised to that power."

- id: heads-and-wheels
  concepts: [expression-and-operations-with-symbols]
  skills: [form-simultaneous-equations]
  topics: [theme:simultaneous-equations]
  difficulty: 0.45
  draw:
    few: { from: 4, to: 25 }
    many: { from: 3, to: 20 }
    scene:
      - { place: A car park, small: motorbikes, large: cars, all: vehicles, part: wheels, a: 2, b: 4 }
      - { place: A farmyard, small: hens, large: goats, all: animals, part: legs, a: 2, b: 4 }
      - { place: A workshop, small: stools, large: chairs, all: seats, part: legs, a: 3, b: 4 }
      - { place: A box, small: triangles, large: pentagons, all: shapes, part: sides, a: 3, b: 5 }
  let:
    total: few + many
    parts: scene.a * few + scene.b * many
  require:
    - few != many
    - isWhole(parts / scene.b)
  question: "{scene.place} holds only {scene.small}, with {scene.a} {scene.part} each, and {scene.large}, with {scene.b} {scene.part} each. There are {total} {scene.all} and {parts} {scene.part} altogether. How many {scene.large} are there?"
  key: "{many}"
  solution:
    - "Let there be x {scene.small} and y {scene.large}."
    - "x + y = {total}"
    - "{scene.a}x + {scene.b}y = {parts}"
    - "Multiply the first equation by {scene.a}: {scene.a}x + {scene.a}y = {scene.a * total}"
    - "Subtract it from the second and solve: y = {many}"
  hints:
    - "There are two unknowns, and two facts about them."
    - "Write one equation for the {scene.all} and another for the {scene.part}."
    - "Multiply x + y = {total} by {scene.a}, then subtract it from your other equation."
  wrong:
    - answer: "{parts / scene.b}"
      misconception: one-condition-only
      feedback: "That gives all the {scene.part} to the {scene.large}. The number of {scene.all} must be right too."
    - answer: "{few}"
      type: misread
      feedback: "That is the number of {scene.small}."

- id: simultaneous-by-elimination
  concepts: [expression-and-operations-with-symbols]
  skills: [solve-systems-by-elimination]
  topics: [theme:simultaneous-equations]
  difficulty: 0.52
  draw:
    x: { from: -5, to: 9 }
    y: { from: -6, to: 8 }
    a: { from: 2, to: 7 }
    b: { from: 2, to: 5 }
    c: { from: 2, to: 7 }
    d: { from: 2, to: 5 }
  let:
    first: a * x + b * y
    second: c * x - d * y
  require:
    - x != 0 and y != 0 and x != y
    - "gcd(b, d) == 1"
    - "gcd(a, b) == 1 and gcd(c, d) == 1"
  question: "Solve {a}x + {b}y = {first} and {c}x − {d}y = {second}. Give your answer as a pair (x, y)."
  key: "({x}, {y})"
  solution:
    - "Multiply the first equation by {d}: {a * d}x + {b * d}y = {first * d}"
    - "Multiply the second by {b}: {c * b}x − {b * d}y = {second * b}"
    - "Add them: {a * d + c * b}x = {first * d + second * b}"
    - "x = {x}"
    - "Substitute into the first equation: {b}y = {b * y}"
    - "y = {y}"
    - "The solution is ({x}, {y})"
  hints:
    - "Neither letter cancels yet. What could you multiply each equation by?"
    - "Make the y terms the same size, then add the equations because their signs differ."
    - "Multiply all of the first equation by {d} and all of the second by {b}."
  wrong:
    - answer: "({frac(first + second, a * d + c * b)}, {frac(first * (a * d + c * b) - a * (first + second), b * (a * d + c * b))})"
      misconception: unbalanced-equation
      feedback: "When you scale an equation, its right-hand side must be multiplied too."
    - answer: "({y}, {x})"
      type: careless
      feedback: "Check the order of your pair: x comes first."

- id: equation-with-fractions
  concepts: [expression-and-operations-with-symbols]
  skills: [solve-equations-with-fractions]
  topics: [theme:fractions]
  difficulty: 0.55
  draw:
    a: { from: 1, to: 9 }
    b: { from: 2, to: 5 }
    c: { from: 1, to: 9 }
    d: { from: 2, to: 7 }
    x: { from: 3, to: 30 }
  let:
    total: (x + a) / b + (x - c) / d
  require:
    - b != d and x > c
    - isWhole((x + a) / b) and isWhole((x - c) / d)
  question: "Solve (x + {a})/{b} + (x − {c})/{d} = {total}."
  key: "{x}"
  solution:
    - "Multiply every term by {b * d}: {d}(x + {a}) + {b}(x − {c}) = {total * b * d}"
    - "{poly([b + d, d * a - b * c])} = {total * b * d}"
    - "{b + d}x = {(b + d) * x}"
    - "x = {x}"
  hints:
    - "The equation would be easier without its fractions."
    - "Multiply every term, on both sides, by a common denominator."
    - "Multiply through by {b * d}, keeping each numerator in a bracket."
  wrong:
    - answer: "{frac(total - d * a + b * c, b + d)}"
      misconception: scales-part-of-equation
      feedback: "You multiplied the left-hand side by the common denominator, but not the right."
    - answer: "{frac(total * (b + d) - a + c, 2)}"
      misconception: adds-tops-and-bottoms
      missing: basic-math-operations
      feedback: "Fractions cannot be added by adding their tops and their bottoms. Clear the denominators first."

- id: ages-in-future
  concepts: [expression-and-operations-with-symbols]
  skills: [form-equations, solve-unknown-on-both-sides]
  difficulty: 0.6
  draw:
    child: { from: 4, to: 16 }
    later: { from: 2, to: 4 }
    years: { from: 2, to: 14 }
    now: { from: 3, to: 7 }
    older: person
    younger: person
  require:
    - now > later
    - (now - later) * child == (later - 1) * years
    - (now - 1) * child >= 18 and now * child <= 70
  question: "{older} is {now} times as old as {younger}. In {years} years, {older} will be {later} times as old as {younger}. How old is {older} now?"
  key: "{now * child} years"
  solution:
    - "Let {younger}'s age be x, so {older}'s age is {now}x."
    - "{now}x + {years} = {later}(x + {years})"
    - "{now}x + {years} = {later}x + {later * years}"
    - "x = {child}"
    - "{older}'s age: {now} × {child} = {now * child} years"
  hints:
    - "Call the younger age x. Write both ages now, and both ages later."
    - "Both people get older by the same number of years. Use the later ages to form an equation."
    - "Solve {now}x + {years} = {later}(x + {years})."
  wrong:
    - answer: "{frac(now * later * years, now - later)}"
      misconception: wrong-equation-from-words
      feedback: "You added the years to the younger person only. Both of them get older."
    - answer: "{child}"
      type: incomplete
      feedback: "That is {younger}'s age. The question asks about {older}."

- id: three-pair-totals
  concepts: [expression-and-operations-with-symbols]
  skills: [form-simultaneous-equations]
  topics: [theme:simultaneous-equations]
  difficulty: 0.65
  draw:
    a: { from: 5, to: 30 }
    b: { from: 5, to: 30 }
    c: { from: 5, to: 30 }
    thing: [parcels, suitcases, crates, sacks]
  require:
    - a != b and b != c and a != c
  question: "Three {thing}, A, B and C, are weighed in pairs. A and B weigh {a + b} kg, B and C weigh {b + c} kg, and A and C weigh {a + c} kg. How much does A weigh?"
  key: "{a} kg"
  solution:
    - "Add the three weighings: {a + b} + {b + c} + {a + c} = {2 * (a + b + c)}"
    - "Each one was counted twice, so halve this: {2 * (a + b + c)} ÷ 2 = {a + b + c}"
    - "Take away B and C: {a + b + c} − {b + c} = {a} kg"
  hints:
    - "Write three equations. What happens if you add them all?"
    - "Each letter appears twice in that sum, so you can find A + B + C."
    - "Halve the sum of the three weighings, then compare it with the pair that leaves out A."
  wrong:
    - answer: "{(a + b) / 2}"
      misconception: one-condition-only
      feedback: "A and B need not weigh the same. All three weighings have to fit."
    - answer: "{a + b + c}"
      type: incomplete
      feedback: "That is all three together. Now separate out A."

- id: equation-with-common-base
  concepts: [expression-and-operations-with-symbols]
  skills: [solve-exponential-equations]
  topics: [theme:indices]
  difficulty: 0.68
  draw:
    base: [2, 3, 5]
    p: { from: 2, to: 4 }
    q: { from: 2, to: 5 }
    a: { from: 1, to: 5 }
    b: { from: 1, to: 4 }
  let:
    x: (p * a + q * b) / (q - p)
  require:
    - q > p
    - base ^ q <= 250
    - isWhole(x)
    - (a + b) * (base ^ q - base ^ p) != (q - p) * (base ^ p * a + base ^ q * b)
  question: "Solve {base ^ p}^(x + {a}) = {base ^ q}^(x − {b})."
  key: "{x}"
  solution:
    - "Both bases are powers of {base}: they are {base}{sup(p)} and {base}{sup(q)}."
    - "Equate the indices: {p}(x + {a}) = {q}(x − {b})"
    - "{p}x + {p * a} = {q}x − {q * b}"
    - "x = {x}"
  hints:
    - "Can both bases be written as powers of the same number?"
    - "For a power of a power, multiply the indices. Equal powers of one base have equal indices."
    - "The left-hand side is {base} to the power {p}(x + {a}). Rewrite the right-hand side too."
  wrong:
    - answer: "{frac(a + b, q - p)}"
      misconception: partial-distribution
      feedback: "When you change the base, the whole of each index is multiplied, not just the x."
    - answer: "{frac(base ^ p * a + base ^ q * b, base ^ q - base ^ p)}"
      misconception: index-as-multiplier
      missing: basic-math-operations
      feedback: "You multiplied each base by its index. Write both sides as powers of the same base instead."

- id: two-shopping-bills
  concepts: [expression-and-operations-with-symbols, price-calculation]
  skills: [form-simultaneous-equations, solve-systems-by-elimination]
  topics: [theme:simultaneous-equations]
  difficulty: 0.52
  draw:
    x: { from: 1.5, to: 4.5, step: 0.1 }
    y: { from: 0.8, to: 3.5, step: 0.1 }
    a: { from: 2, to: 5 }
    b: { from: 2, to: 5 }
    c: { from: 2, to: 6 }
    d: { from: 2, to: 6 }
    s:
      - { one: coffee, first: coffees, second: muffins }
      - { one: notebook, first: notebooks, second: pens }
      - { one: sandwich, first: sandwiches, second: drinks }
  let:
    p: a * x + b * y
    q: c * x + d * y
    det: a * d - b * c
  require:
    - det > 1 and x > y + 0.05
    - b != d
  question: "{a} {s.first} and {b} {s.second} cost £{money(p)}. At the same prices, {c} {s.first} and {d} {s.second} cost £{money(q)}. How much does one {s.one} cost?"
  key: "£{money(x)}"
  solution:
    - "In pounds, let the {s.first} cost x each and the {s.second} y each."
    - "Multiply the first bill by {d}: {a * d}x + {b * d}y = {money(p * d)}"
    - "Multiply the second by {b}: {c * b}x + {b * d}y = {money(q * b)}"
    - "Subtract: {det}x = {money(det * x)}"
    - "x = £{money(x)}"
  hints:
    - "Write an equation for each bill."
    - "Scale the bills until they have the same number of {s.second}, then subtract."
    - "Multiply the first bill by {d} and the second by {b}."
  wrong:
    - answer: "{money(round(p / (a + b), 2))}"
      misconception: one-condition-only
      feedback: "That treats both items as the same price. The prices must fit both bills."
    - answer: "{money(y)}"
      type: misread
      feedback: "That is the price of the other item."
