- id: priority-with-two-brackets
  skills: [order-of-operations]
  difficulty: 0.58
  draw:
    a: { from: 3, to: 9 }
    b: { from: 2, to: 6 }
    c: { from: 2, to: 5 }
    d: { from: 2, to: 9 }
    e: { from: 2, to: 6 }
  require: [isWhole((a^2 + b * c) / e)]
  question: "Work out ({a}² + {b} × {c}) ÷ ({d + e} − {d}) − {d} × {c}"

- id: column-addition
  skills: [add-subtract-whole-numbers]
  difficulty: 0.1
  draw:
    a: { from: 126, to: 789 }
    b: { from: 117, to: 689 }
  require: ['mod(a, 10) + mod(b, 10) > 9']
  question: "Work out {a} + {b}"

- id: subtract-across-zeros
  skills: [add-subtract-whole-numbers]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 9 }
    u: { from: 1, to: 5 }
    b: { from: 126, to: 989 }
  require: ['mod(b, 10) > u']
  question: "Find the difference between {a * 1000 + u} and {b}"

- id: seats-left-after-two-sales
  skills: [add-subtract-whole-numbers]
  difficulty: 0.4
  draw:
    total: { from: 2000, to: 6000, step: 100 }
    a: { from: 412, to: 989 }
    b: { from: 312, to: 889 }
  question: "A concert hall has {grouped(total)} seats. {a} tickets are sold on Monday and {b} on Tuesday. How many seats are still unsold?"
  key: "{total - a - b}"
  solution:
    - "Sold: {a} + {b} = {a + b}"
    - "Unsold: {total} − {a + b} = {total - a - b}"
  hints:
    - "How many tickets were sold altogether?"
    - "Unsold seats are all the seats minus the sold ones."
    - "Add {a} and {b} first."
  wrong:
    - answer: "{a + b}"
      type: incomplete
      feedback: "That is the number sold."
    - answer: "{total + a + b}"
      misconception: story-adds-for-subtracting
      feedback: "Selling tickets leaves fewer seats, not more."

- id: multiply-by-one-digit
  skills: [multiply-whole-numbers]
  difficulty: 0.12
  draw:
    a: { from: 23, to: 98 }
    b: { from: 3, to: 9 }
  require: ['mod(a, 10) > 2']
  question: "Work out {a} × {b}"

- id: long-multiplication
  skills: [multiply-whole-numbers]
  difficulty: 0.35
  draw:
    a: { from: 123, to: 689 }
    b: { from: 23, to: 78 }
  require: ['mod(b, 10) > 1']
  question: "Work out {a} × {b}"

- id: adjust-known-product
  skills: [multiply-whole-numbers]
  difficulty: 0.52
  draw:
    a: { from: 23, to: 89 }
    b: { from: 123, to: 489 }
  require: ['mod(a, 10) > 0']
  question: "You are told that {a} × {b} = {a * b}. Use this to work out {a + 2} × {b}."
  key: "{(a + 2) * b}"
  solution:
    - "There are 2 more lots of {b}: 2 × {b} = {2 * b}"
    - "{a * b} + {2 * b} = {(a + 2) * b}"
  hints:
    - "What has changed between the two products?"
    - "The first number counts how many lots of {b} there are."
    - "Work out the value of the extra lots."
  wrong:
    - answer: "{a * b + 2}"
      misconception: adjusts-product-by-change-in-factor
      feedback: "Each extra lot is worth {b}, not 1."
    - answer: "{a * b + 2 * a}"
      type: misread
      feedback: "The extra lots are lots of {b}."

- id: short-division
  skills: [divide-whole-numbers]
  difficulty: 0.15
  draw:
    b: { from: 3, to: 9 }
    q: { from: 23, to: 160 }
  question: "Work out {b * q} ÷ {b}"

- id: long-division-zero-in-quotient
  skills: [divide-whole-numbers]
  difficulty: 0.4
  draw:
    b: { from: 12, to: 35 }
    h: { from: 1, to: 4 }
    u: { from: 2, to: 9 }
  question: "Work out {b * (100 * h + u)} ÷ {b}"

- id: dividend-from-quotient
  skills: [divide-whole-numbers]
  difficulty: 0.52
  draw:
    b: { from: 12, to: 29 }
    q: { from: 14, to: 48 }
    r: { from: 2, to: 11 }
  question: "When a number is divided by {b}, the answer is {q} remainder {r}. What is the number?"
  key: "{b * q + r}"
  solution:
    - "{b} × {q} = {b * q}"
    - "{b * q} + {r} = {b * q + r}"
  hints:
    - "Try a small case: which number gives 3 remainder 1 when divided by 5?"
    - "Multiplying undoes dividing, and the remainder is what was left over."
    - "Start with {b} × {q}."
  wrong:
    - answer: "{b * q}"
      misconception: drops-remainder
      feedback: "That number divides exactly, with nothing left over."

- id: subtract-a-negative
  skills: [add-subtract-negatives]
  difficulty: 0.28
  draw:
    a: { from: -15, to: 9 }
    b: { from: 2, to: 15 }
  require: [a != 0, a != -b]
  question: "Work out {a} − (−{b})"

- id: signed-decimal-chain
  skills: [add-subtract-negatives]
  difficulty: 0.52
  draw:
    a: { from: 1.1, to: 9.9, step: 0.1 }
    b: { from: 1.1, to: 9.9, step: 0.1 }
    c: { from: 1.1, to: 9.9, step: 0.1 }
  require: [a + b != c, a != c, b != c]
  question: "Work out −{a} + (−{b}) − (−{c})"

- id: multiply-signed-pair
  skills: [multiply-divide-negatives]
  difficulty: 0.15
  draw:
    a: { from: 2, to: 12 }
    b: { from: -12, to: 12 }
  require: [abs(b) > 1]
  question: "Work out (−{a}) × {bracket(b)}"

- id: divide-two-negatives
  skills: [multiply-divide-negatives]
  difficulty: 0.25
  draw:
    b: { from: 2, to: 12 }
    q: { from: 2, to: 12 }
  question: "Work out (−{b * q}) ÷ (−{b})"

- id: signed-product-and-quotient
  skills: [multiply-divide-negatives]
  difficulty: 0.5
  draw:
    a: { from: 2, to: 9 }
    b: { from: -9, to: 9 }
    c: { from: 2, to: 6 }
    d: { from: 2, to: 4 }
  require: [abs(b) > 1, isWhole(a * b / c), a != c, abs(b) != c]
  question: "Work out (−{a}) × {bracket(b)} ÷ (−{c}) × (−{d})"

- id: add-decimals-unequal-length
  skills: [add-subtract-decimals]
  difficulty: 0.15
  draw:
    a: { from: 1.1, to: 19.9, step: 0.1 }
    b: { from: 1.01, to: 9.99, step: 0.01 }
  require: [not isWhole(a), 'not hasPlaces(b, 1)']
  question: "Work out {a} + {b}"

- id: subtract-longer-decimal
  skills: [add-subtract-decimals]
  difficulty: 0.3
  draw:
    a: { from: 10.1, to: 29.9, step: 0.1 }
    b: { from: 1.01, to: 9.99, step: 0.01 }
  require: ['not hasPlaces(b, 1)']
  question: "Work out {a} − {b}"

- id: plank-left-after-cuts
  skills: [add-subtract-decimals]
  difficulty: 0.48
  draw:
    total: { from: 5, to: 9 }
    a: { from: 1.1, to: 2.4, step: 0.1 }
    b: { from: 0.31, to: 1.99, step: 0.01 }
  require: [not isWhole(a), 'not hasPlaces(b, 1)']
  question: "Pieces of length {a} m and {b} m are cut from a rope {total} m long. What length of rope is left, in metres?"
  key: "{total - a - b} m"
  solution:
    - "Cut off: {fixed(a, 2)} + {b} = {a + b}"
    - "Left: {fixed(total, 2)} − {a + b} = {total - a - b} m"
  hints:
    - "How much is cut off altogether?"
    - "Line up the decimal points, and fill gaps with zeros."
    - "Add {fixed(a, 2)} and {b} first."
  wrong:
    - answer: "{total - a / 10 - b} m"
      misconception: aligns-decimals-on-right
      feedback: "Line up the decimal points, not the last digits."
    - answer: "{a + b} m"
      type: incomplete
      feedback: "That is the length cut off."

- id: decimal-times-whole
  skills: [multiply-decimals]
  difficulty: 0.18
  draw:
    a: { from: 1.2, to: 9.9, step: 0.1 }
    b: { from: 3, to: 9 }
  require: [not isWhole(a)]
  question: "Work out {a} × {b}"

- id: decimal-times-decimal
  skills: [multiply-decimals]
  difficulty: 0.38
  draw:
    a: { from: 0.12, to: 0.98, step: 0.01 }
    b: { from: 0.2, to: 4.9, step: 0.1 }
  require: [not isWhole(b), 'not hasPlaces(a, 1)']
  question: "Work out {a} × {b}"

- id: related-decimal-product
  skills: [multiply-decimals]
  difficulty: 0.55
  draw:
    a: { from: 23, to: 89 }
    b: { from: 112, to: 489 }
  require: ['mod(a, 10) > 0', 'mod(b, 10) > 0']
  question: "Given that {a} × {b} = {a * b}, work out {a / 10} × {b / 1000}."
  key: "{a * b / 10000}"
  solution:
    - "{a / 10} is {a} ÷ 10, and {b / 1000} is {b} ÷ 1000"
    - "{a * b} ÷ 10000 = {a * b / 10000}"
  hints:
    - "The digits of the answer are already given."
    - "Dividing either number by 10 divides the product by 10."
    - "Count the decimal places in both numbers together."
  wrong:
    - answer: "{a * b / 1000}"
      misconception: miscounts-decimal-places-in-product
      feedback: "Count the decimal places of both numbers."

- id: decimal-by-whole
  skills: [divide-decimals]
  difficulty: 0.18
  draw:
    q: { from: 1.2, to: 9.9, step: 0.1 }
    b: { from: 3, to: 9 }
  require: [not isWhole(q * b)]
  question: "Work out {q * b} ÷ {b}"

- id: decimal-by-decimal
  skills: [divide-decimals]
  difficulty: 0.42
  draw:
    q: { from: 12, to: 95 }
    b: { from: 0.02, to: 0.09, step: 0.01 }
  question: "Work out {q * b} ÷ {b}"

- id: glasses-from-jug
  skills: [divide-decimals]
  difficulty: 0.52
  draw:
    n: { from: 6, to: 24 }
    size: [0.15, 0.25, 0.35, 0.12, 0.45]
  require: ['hasPlaces(n * size, 1)', n * size > 1]
  question: "A container holds {n * size} litres of juice. How many glasses of {size} litres does it fill?"
  key: "{n}"
  solution:
    - "Multiply both numbers by 100, so that the divisor is whole."
    - "{n * size * 100} ÷ {size * 100} = {n}"
  hints:
    - "How many times does one glass fit into the container?"
    - "A division is unchanged if you multiply both numbers by the same amount."
    - "Multiply both numbers by 100."
  wrong:
    - answer: "{n / 100}"
      misconception: scales-divisor-only
      feedback: "Multiply both numbers by 100, not only the size of the glass."

- id: missing-factor
  skills: [find-missing-numbers]
  difficulty: 0.12
  draw:
    a: { from: 3, to: 12 }
    b: { from: 4, to: 12 }
  question: "Find the missing number: □ × {a} = {a * b}"

- id: missing-number-in-balance
  skills: [find-missing-numbers]
  difficulty: 0.3
  draw:
    a: { from: 12, to: 48 }
    b: { from: 5, to: 29 }
    c: { from: 6, to: 25 }
  require: [b != c, a + b > c, a != c]
  question: "Find the missing number: {a} + {b} = □ + {c}"

- id: missing-divisor-in-balance
  skills: [find-missing-numbers]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 6 }
    b: { from: 2, to: 6 }
    c: { from: 3, to: 9 }
    d: { from: 2, to: 9 }
  question: "Find the missing number: {a * b * c} ÷ □ = {a * b + d} − {d}"

- id: absolute-difference-of-moduli
  skills: [evaluate-absolute-values]
  difficulty: 0.35
  draw:
    a: { from: 2, to: 9 }
    b: { from: 10, to: 19 }
    c: { from: 2, to: 15 }
  question: "Work out |{a} − {b}| − |−{c}|"

- id: number-from-distance
  skills: [evaluate-absolute-values]
  difficulty: 0.52
  draw:
    a: { from: -12, to: -2 }
    d: { from: 3, to: 15 }
  require: [a + d != 0]
  question: "Two numbers are each a distance of {d} from {a} on a number line. What is the larger of their absolute values?"
  key: "{d - a}"
  solution:
    - "The numbers are {a - d} and {a + d}."
    - "{a - d} is further from zero, and its absolute value is {d - a}"
  hints:
    - "Sketch a number line, and move both ways from {a}."
    - "Absolute value is distance from zero."
    - "Find both numbers, then see which is further from zero."
  wrong:
    - answer: "{a - d}"
      misconception: bars-as-brackets
      feedback: "An absolute value is a distance, so it is never negative."
    - answer: "{abs(a + d)}"
      type: misread
      feedback: "That belongs to the larger number, which is nearer to zero."

- id: calculator-square-and-product
  skills: [use-calculator]
  difficulty: 0.18
  draw:
    a: { from: 2.1, to: 9.9, step: 0.1 }
    b: { from: 1.1, to: 6.9, step: 0.1 }
    c: { from: 1.1, to: 4.9, step: 0.1 }
  require: [not isWhole(a)]
  question: "Work out {a}² + {b} × {c}. Give your answer to 1 decimal place."

- id: calculator-quotient
  skills: [use-calculator]
  difficulty: 0.35
  draw:
    a: { from: 11.1, to: 29.9, step: 0.1 }
    b: { from: 1.11, to: 9.99, step: 0.01 }
    c: { from: 5.1, to: 9.9, step: 0.1 }
    d: { from: 1.1, to: 3.9, step: 0.1 }
  question: "Work out ({a} + {b})/({c} − {d}). Give your answer to 2 decimal places."

- id: calculator-root-over-product
  skills: [use-calculator]
  difficulty: 0.55
  draw:
    a: { from: 5.1, to: 9.9, step: 0.1 }
    b: { from: 1.1, to: 9.9, step: 0.1 }
    c: { from: 1.1, to: 2.9, step: 0.1 }
    d: { from: 0.3, to: 0.9, step: 0.1 }
  let:
    top: sqrt(a^2 + b)
    value: top / (c * d)
  require: ['not hasPlaces(top, 3)']
  question: "Use a calculator to work out √({a}² + {b}) ÷ ({c} × {d}). Give your answer to 2 decimal places."
  key: "{fixed(value, 2)}"
  solution:
    - "Under the root: {a}² + {b} = {a^2 + b}"
    - "The divisor: {c} × {d} = {c * d}"
    - "√{a^2 + b} ÷ {c * d} ≈ {fixed(value, 2)}"
  hints:
    - "Work out each bracket on its own."
    - "The root covers the whole sum, and you divide by the whole product."
    - "Keep every digit in the calculator until the last step."
  wrong:
    - answer: "{fixed(top / c * d, 2)}"
      misconception: left-to-right
      feedback: "Type brackets round the product, so that you divide by all of it."

- id: determinant-of-positive-matrix
  skills: [evaluate-determinants]
  difficulty: 0.2
  draw:
    a: { from: 1, to: 9 }
    b: { from: 1, to: 9 }
    c: { from: 1, to: 9 }
    d: { from: 1, to: 9 }
  question: "Find the determinant of [[{a}, {b}], [{c}, {d}]]"

- id: determinant-with-negatives
  skills: [evaluate-determinants]
  difficulty: 0.38
  draw:
    a: { from: -9, to: -1 }
    b: { from: -9, to: -1 }
    c: { from: 1, to: 9 }
    d: { from: 2, to: 9 }
  question: "Find the determinant of [[{a}, {b}], [{c}, {d}]]"

- id: entry-of-singular-matrix
  skills: [evaluate-determinants]
  difficulty: 0.58
  draw:
    b: { from: 2, to: 9 }
    c: { from: 2, to: 12 }
    d: { from: 2, to: 6 }
  require: [isWhole(b * c / d), b != d, c != d]
  question: "The matrix [[k, {b}], [{c}, {d}]] has determinant 0. Find k."
  key: "{b * c / d}"
  solution:
    - "{d}k − {b} × {c} = 0"
    - "{d}k = {b * c}"
    - "k = {b * c / d}"
  hints:
    - "Write the determinant in terms of k."
    - "It is the product on the leading diagonal minus the other product."
    - "Set that expression equal to zero, and solve."
  wrong:
    - answer: "{-b * c / d}"
      misconception: adds-determinant-products
      feedback: "Subtract the second product from the first."

- id: story-equal-groups
  skills: [choose-operations]
  difficulty: 0.12
  draw:
    a: { from: 4, to: 12 }
    b: { from: 6, to: 24 }
    thing: [pencils, stickers, candles]
  question: "A shop has {a} boxes with {b} {thing} in each. How many {thing} is that altogether?"
  key: "{a * b}"
  solution:
    - "There are {a} equal groups of {b}."
    - "{a} × {b} = {a * b}"
  hints:
    - "Picture the boxes side by side."
    - "Equal groups put together need multiplying."
    - "Each box adds another {b}."
  wrong:
    - answer: "{a + b}"
      misconception: story-adds-for-multiplying
      feedback: "Every one of the boxes holds {b}."

- id: story-regroup-packs
  skills: [choose-operations]
  difficulty: 0.32
  draw:
    a: { from: 3, to: 9 }
    b: [12, 18, 24, 30, 36]
    c: { from: 4, to: 9 }
  require: [isWhole(a * b / c), a != c]
  question: "A baker has {a} trays of {b} rolls. She packs all the rolls into bags of {c}. How many bags does she fill?"
  key: "{a * b / c}"
  solution:
    - "Rolls: {a} × {b} = {a * b}"
    - "Bags: {a * b} ÷ {c} = {a * b / c}"
  hints:
    - "How many rolls are there?"
    - "Putting equal groups together is multiplying, and splitting into groups is dividing."
    - "Start with {a} × {b}."
  wrong:
    - answer: "{a * b * c}"
      misconception: story-multiplies-for-dividing
      feedback: "There must be fewer bags than rolls."
    - answer: "{a * b}"
      type: incomplete
      feedback: "That is the number of rolls."

- id: story-diver-depth
  skills: [choose-operations]
  difficulty: 0.52
  draw:
    start: { from: 2.5, to: 9.5, step: 1 }
    rate: [1.5, 2.5, 0.5, 3.5]
    time: { from: 4, to: 12 }
    rise: { from: 2, to: 4 }
  question: "A diver is at a height of −{start} m compared with sea level. She descends {rate} m each minute for {time} minutes, then rises {rise} m. What is her height compared with sea level now, in metres?"
  key: "{rise - start - rate * time} m"
  solution:
    - "Descent: {rate} × {time} = {rate * time}"
    - "−{start} − {rate * time} + {rise} = {rise - start - rate * time} m"
  hints:
    - "How far does she descend in all?"
    - "Going down subtracts, and going up adds."
    - "Multiply {rate} by {time} first."
  wrong:
    - answer: "{rise - start - rate - time} m"
      misconception: story-adds-for-multiplying
      feedback: "She descends {rate} m in every one of those minutes."
    - answer: "{-rise - start - rate * time} m"
      type: misread
      feedback: "The last move is upwards."

- id: full-boxes-only
  skills: [interpret-remainders]
  difficulty: 0.18
  draw:
    n: { from: 40, to: 150 }
    size: [6, 8, 12]
  let:
    q: floor(n / size)
  require: ['mod(n, size) > 1']
  question: "{n} eggs are packed into boxes of {size}. How many boxes are completely filled?"
  key: "{q}"
  solution:
    - "{size} × {q} = {size * q}, which leaves {n - size * q} eggs."
    - "Those do not fill a box, so the number of full boxes is {q}"
  hints:
    - "How many times does {size} fit into {n}?"
    - "Only complete boxes count."
    - "Divide, then decide what to do with the remainder."
  wrong:
    - answer: "{q + 1}"
      misconception: rounds-limit-wrong-way
      feedback: "The last box is not full."

- id: minibuses-needed
  skills: [interpret-remainders]
  difficulty: 0.32
  draw:
    n: { from: 50, to: 200 }
    size: [9, 12, 14, 16]
  let:
    q: floor(n / size)
  require: ['mod(n, size) > 1']
  question: "{n} people are going on a trip. Each van takes {size} of them. How many vans are needed?"
  key: "{q + 1}"
  solution:
    - "{size} × {q} = {size * q}, which leaves {n - size * q} people."
    - "They need a van too: {q} + 1 = {q + 1}"
  hints:
    - "How many times does {size} fit into {n}?"
    - "Everyone needs a seat."
    - "Divide, then decide what to do with the remainder."
  wrong:
    - answer: "{q}"
      misconception: rounds-limit-wrong-way
      feedback: "That leaves some people behind."

- id: cost-of-whole-tins
  skills: [interpret-remainders]
  difficulty: 0.52
  draw:
    area: { from: 40, to: 130 }
    cover: [12, 14, 15, 16]
    price: { from: 8, to: 19 }
  let:
    q: floor(area / cover)
  require: ['mod(area, cover) > 1']
  question: "One tin of paint covers {cover} m² and costs £{price}. Only whole tins are sold. What is the least that it costs to paint {area} m²?"
  key: "£{(q + 1) * price}"
  solution:
    - "{q} tins cover only {q * cover} m², so {q + 1} tins are needed."
    - "{q + 1} × {price} = £{(q + 1) * price}"
  hints:
    - "How many tins are needed?"
    - "Round the number of tins before you find the cost."
    - "Divide {area} by {cover}. Is rounding down enough?"
  wrong:
    - answer: "£{q * price}"
      misconception: rounds-limit-wrong-way
      feedback: "That does not buy enough paint."

- id: decimal-times-power-of-ten
  skills: [multiply-divide-powers-of-ten]
  difficulty: 0.12
  draw:
    a: { from: 1.01, to: 9.99, step: 0.01 }
    p: [10, 100, 1000]
  require: [not isWhole(a)]
  question: "Work out {a} × {p}"

- id: decimal-by-power-of-ten
  skills: [multiply-divide-powers-of-ten]
  difficulty: 0.25
  draw:
    a: { from: 1.1, to: 99.9, step: 0.1 }
    p: [100, 1000]
  question: "Work out {a} ÷ {p}"

- id: missing-decimal-power-of-ten
  skills: [multiply-divide-powers-of-ten]
  difficulty: 0.52
  draw:
    a: { from: 1.1, to: 9.9, step: 0.1 }
    p: [0.1, 0.01, 0.001]
  require: [not isWhole(a)]
  question: "Find the missing number: {a} ÷ □ = {a / p}"

- id: order-signed-integers
  skills: [order-numbers]
  difficulty: 0.15
  draw:
    a: { from: -19, to: -10 }
    b: { from: -9, to: -1 }
    c: { from: 1, to: 9 }
    d: { from: 10, to: 19 }
  question: "Write these numbers in ascending order: {c}, {b}, {d}, {a}"

- id: order-close-decimals
  skills: [order-numbers]
  difficulty: 0.3
  draw:
    t: { from: 2, to: 8 }
    a: { from: 1, to: 9 }
    b: { from: 1, to: 9 }
  question: "Write these numbers in ascending order: {t / 10 + a / 100}, {t / 10}, {t / 10 - b / 100}, {t / 10 + b / 1000}"

- id: order-mixed-forms
  skills: [order-numbers]
  difficulty: 0.52
  draw:
    n: { from: 2, to: 7 }
    d: [3, 5, 8, 9]
    a: { from: 0.31, to: 0.89, step: 0.01 }
    p: { from: 31, to: 89 }
  require: [n < d, 'gcd(n, d) == 1', abs(n / d - a) < 0.08, abs(n / d - p / 100) < 0.08, 'length(distinct([round(100 * n / d, 3), round(100 * a, 3), p])) == 3']
  question: "Write these numbers in ascending order: {n}/{d}, {a}, {p}%"

- id: read-signed-number-line
  skills: [order-numbers]
  difficulty: 0.35
  draw:
    left: { from: -9, to: -1 }
    parts: [4, 5, 10]
    steps: { from: 1, to: 9 }
  let:
    value: left + steps / parts
  require: [steps < parts, 2 * steps != parts]
  question: 'A number line from {left} to {left + 1} is split into {parts} equal steps. Point P is {count(steps, "step")} to the right of {left}. Write the number at P as a decimal.'
  key: "{value}"
  solution:
    - "Each step is 1 ÷ {parts} = {1 / parts}"
    - "{left} + {steps} × {1 / parts} = {value}"
  hints:
    - "How much is one step worth?"
    - "Numbers grow to the right, even below zero."
    - "Add the steps on to {left}."
  wrong:
    - answer: "{left - steps / parts}"
      misconception: adds-then-attaches-minus
      feedback: "That is to the left of {left}. Moving right takes you towards zero."
  diagram:
    - { shape: number-line, size: [left, left + 1, 1 / parts, 1], points: [[value, 0]], labels: [P] }
