- id: simplify-two-part-ratio
  skills: [simplify-ratios]
  difficulty: 0.14
  draw:
    a: { from: 1, to: 9 }
    b: { from: 2, to: 9 }
    k: { from: 2, to: 9 }
  require: ['gcd(a, b) == 1']
  question: "Simplify the ratio {a * k} : {b * k}"

- id: simplify-ratio-with-units
  skills: [simplify-ratios]
  difficulty: 0.42
  draw:
    a: { from: 15, to: 95, step: 5 }
    b: { from: 1, to: 4 }
  question: "Simplify the ratio {a} cm : {b} m"

- id: simplify-decimal-ratio
  skills: [simplify-ratios]
  difficulty: 0.52
  draw:
    a: { from: 1, to: 5 }
    b: { from: 2, to: 7 }
    c: { from: 4, to: 9 }
    k: [0.4, 0.5, 1.5, 0.6]
  require: [a < b, b < c, 'gcd(gcd(a, b), c) == 1', not isWhole(a * k)]
  question: "Simplify the ratio {a * k} : {b * k} : {c * k}"

- id: ratio-as-one-to-n
  skills: [write-unit-ratios]
  difficulty: 0.22
  draw:
    a: [2, 4, 5, 8, 10]
    b: { from: 6, to: 36 }
  require: [b > a]
  question: "Write {a} : {b} in the form 1 : n"

- id: ratio-as-n-to-one
  skills: [write-unit-ratios]
  difficulty: 0.36
  draw:
    a: { from: 3, to: 39 }
    b: [4, 5, 8, 20]
  require: ['mod(a, b) > 0']
  question: "Write {a} : {b} in the form n : 1"

- id: model-scale-as-one-to-n
  skills: [write-unit-ratios]
  difficulty: 0.55
  draw:
    a: [4, 5, 8, 20, 25]
    b: { from: 2, to: 12 }
  question: "A model is {a} cm long, and the real object is {b} m long. The ratio of model length to real length is 1 : n. Find n."
  key: "{100 * b / a}"
  solution:
    - "{b} m = {100 * b} cm"
    - "{100 * b} ÷ {a} = {100 * b / a}"
  hints:
    - "Are the lengths in the same unit?"
    - "Divide both parts by the one that must become 1."
    - "Write {b} m in centimetres."
  wrong:
    - answer: "{b / a}"
      misconception: mismatched-units
      feedback: "Write both lengths in the same unit first."
    - answer: "{frac(a, 100 * b)}"
      misconception: unit-ratio-divided-backwards
      feedback: "Divide by the model's length."

- id: fraction-from-ratio
  skills: [write-ratios-as-fractions]
  difficulty: 0.2
  draw:
    a: { from: 1, to: 7 }
    b: { from: 2, to: 9 }
  require: ['gcd(a, b) == 1']
  question: "A bag holds only red and blue counters, in the ratio red : blue = {a} : {b}. What fraction of the counters are red?"
  key: "{a}/{a + b}"
  solution:
    - "Parts: {a} + {b} = {a + b}"
    - "The red fraction is {a}/{a + b}"
  hints:
    - "How many parts are there altogether?"
    - "A fraction compares a part with the whole."
    - "Add the parts to get the denominator."
  wrong:
    - answer: "{a}/{b}"
      misconception: ratio-as-fraction-of-total
      feedback: "That compares red with blue, not with all the counters."

- id: ratio-from-fraction
  skills: [write-ratios-as-fractions]
  difficulty: 0.38
  draw:
    a: { from: 2, to: 9 }
    d: { from: 5, to: 13 }
  require: [a < d - 1, 'gcd(a, d) == 1']
  question: "In a choir, {a}/{d} of the singers are adults and the rest are children. Write the ratio of adults to children in its simplest form."
  key: "{a} : {d - a}"
  solution:
    - "Children's parts: {d} − {a} = {d - a}"
    - "The ratio is {a} : {d - a}"
  hints:
    - "What fraction are children?"
    - "A ratio compares one part with the other part."
    - "Imagine a choir of {d} singers."
  wrong:
    - answer: "{a} : {d}"
      misconception: fraction-parts-as-ratio
      feedback: "That compares adults with the whole choir."

- id: equation-from-ratio
  skills: [write-ratios-as-fractions]
  difficulty: 0.55
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
  require: ['gcd(a, b) == 1']
  question: "x : y = {a} : {b}, so y = kx. Find k as a fraction."
  key: "{b}/{a}"
  solution:
    - "One pair that fits is x = {a} and y = {b}."
    - "k is y ÷ x, which is {b}/{a}"
  hints:
    - "Choose values of x and y that fit the ratio."
    - "k says how many times as large as x the value y is."
    - "Divide your y by your x."
  wrong:
    - answer: "{a}/{b}"
      misconception: ratio-equation-reversed
      feedback: "Test it: does multiplying {a} by that give {b}?"

- id: share-in-three-parts
  skills: [share-in-ratio]
  difficulty: 0.35
  draw:
    a: { from: 1, to: 4 }
    b: { from: 2, to: 6 }
    c: { from: 3, to: 9 }
    k: { from: 4, to: 15 }
  require: [a < b, b < c, 'gcd(gcd(a, b), c) == 1']
  question: "Share £{(a + b + c) * k} in the ratio {a} : {b} : {c}"

- id: missing-term-whole-multiplier
  skills: [solve-proportions]
  difficulty: 0.18
  draw:
    a: { from: 2, to: 9 }
    b: { from: 2, to: 9 }
    k: { from: 2, to: 8 }
  require: ['gcd(a, b) == 1']
  question: "Find x if {a} : {b} = {a * k} : x"

- id: missing-term-fractional-multiplier
  skills: [solve-proportions]
  difficulty: 0.4
  draw:
    a: { from: 2, to: 7 }
    b: { from: 2, to: 9 }
    j: { from: 2, to: 5 }
    k: { from: 3, to: 7 }
  require: ['gcd(a, b) == 1', 'gcd(j, k) == 1']
  question: "Find x if x : {b * k} = {a * j} : {b * j}"

- id: enlarge-photo-in-proportion
  skills: [solve-proportions]
  difficulty: 0.5
  draw:
    a: [4, 6, 8, 10]
    b: { from: 9, to: 15 }
    k: [1.5, 2.5, 3.5]
  require: [b > a]
  question: "A photo is {a} cm wide and {b} cm tall. A copy with the same ratio of width to height is {a * k} cm wide. How tall is the copy?"
  key: "{b * k} cm"
  solution:
    - "Multiplier: {a * k} ÷ {a} = {k}"
    - "{b} × {k} = {b * k} cm"
  hints:
    - "Compare the two widths."
    - "Equal ratios are linked by multiplying, not by adding."
    - "Divide {a * k} by {a}."
  wrong:
    - answer: "{b + a * k - a} cm"
      misconception: ratio-scaled-by-adding
      feedback: "Adding the same length to both sides changes the shape."

- id: other-share-from-one-share
  skills: [solve-ratio-problems]
  difficulty: 0.22
  draw:
    a: { from: 2, to: 5 }
    b: { from: 3, to: 9 }
    k: { from: 10, to: 60, step: 10 }
  require: ['gcd(a, b) == 1']
  question: "Syrup and water are mixed in the ratio {a} : {b}. How much water goes with {a * k} ml of syrup?"
  key: "{b * k} ml"
  solution:
    - "One part: {a * k} ÷ {a} = {k}"
    - "Water: {b} × {k} = {b * k} ml"
  hints:
    - "How many parts is the syrup?"
    - "Every part is the same size."
    - "Divide {a * k} by {a}."
  wrong:
    - answer: "{round(a * k * b / (a + b), 1)} ml"
      misconception: given-share-as-total
      feedback: "The amount given is only the syrup."

- id: total-from-three-part-difference
  skills: [solve-ratio-problems]
  difficulty: 0.58
  draw:
    a: { from: 2, to: 4 }
    b: { from: 3, to: 7 }
    c: { from: 6, to: 11 }
    k: { from: 3, to: 12 }
  require: [a < b, b < c, 'gcd(gcd(a, b), c) == 1']
  question: "Three friends share some money in the ratio {a} : {b} : {c}. The largest share is £{(c - a) * k} more than the smallest. How much money is shared altogether?"
  key: "£{(a + b + c) * k}"
  solution:
    - "One part: {(c - a) * k} ÷ ({c} − {a}) = {k}"
    - "Total: {a + b + c} × {k} = £{(a + b + c) * k}"
  hints:
    - "How many more parts has the largest share than the smallest?"
    - "The difference in money matches the difference in parts."
    - "Find one part, then count all the parts."
  wrong:
    - answer: "£{c * k}"
      type: incomplete
      feedback: "That is only the largest share."
    - answer: "£{(c - a) * k * (a + b + c)}"
      misconception: part-as-whole
      feedback: "The difference is worth {c - a} parts, not one."

- id: join-ratios-by-one-scaling
  skills: [combine-ratios]
  difficulty: 0.3
  draw:
    a: { from: 1, to: 5 }
    b: { from: 2, to: 5 }
    k: { from: 2, to: 4 }
    c: { from: 3, to: 11 }
  require: ['gcd(a, b) == 1', 'gcd(b * k, c) == 1']
  question: "a : b = {a} : {b} and b : c = {b * k} : {c}. Write a : b : c in its simplest form."
  key: "{a * k} : {b * k} : {c}"
  solution:
    - "Multiply the first ratio by {k}, so that b has {b * k} parts in both."
    - "The ratio is {a * k} : {b * k} : {c}"
  hints:
    - "Which letter is in both ratios?"
    - "That letter needs the same number in both."
    - "Scale up the first ratio."
  wrong:
    - answer: "{a} : {b} : {c}"
      misconception: unlike-ratio-parts
      feedback: "The parts of the two ratios are different sizes until b matches."

- id: real-length-from-key
  skills: [use-map-scales]
  difficulty: 0.15
  draw:
    k: [2, 4, 5, 20, 25]
    a: { from: 2.5, to: 9.5, step: 1 }
  question: "On a map, 1 cm stands for {k} km. Two towns are {a} cm apart on the map. How far apart are they really, in kilometres?"
  key: "{a * k} km"
  solution:
    - "Each centimetre is {k} km."
    - "{a} × {k} = {a * k} km"
  hints:
    - "What would 2 cm stand for?"
    - "Every centimetre stands for the same real distance."
    - "Multiply the map length by the scale."
  wrong:
    - answer: "{a / k} km"
      misconception: map-scale-applied-backwards
      feedback: "Each centimetre adds another {k} km."

- id: plan-length-from-real-length
  skills: [use-map-scales]
  difficulty: 0.52
  draw:
    k: [20, 25, 50, 200, 250]
    a: { from: 4, to: 24 }
  require: ['hasPlaces(a * k / 100, 1)', a * k > 200]
  question: "A plan has a scale of 1 : {k}. A wall is {a * k / 100} m long. How long is it on the plan, in centimetres?"
  key: "{a} cm"
  solution:
    - "{a * k / 100} m = {a * k} cm"
    - "{a * k} ÷ {k} = {a} cm"
  hints:
    - "Write the wall's length in centimetres."
    - "A scale compares lengths in the same unit."
    - "The plan is smaller than the wall, so divide."
  wrong:
    - answer: "{a / 100} cm"
      misconception: map-scale-units-mixed
      feedback: "Convert the metres to centimetres too."
    - answer: "{a * k * k} cm"
      misconception: map-scale-applied-backwards
      feedback: "The plan is smaller than the real wall."

- id: more-workers-less-time
  skills: [inverse-proportion]
  difficulty: 0.25
  draw:
    a: { from: 2, to: 6 }
    b: { from: 3, to: 12 }
    t: { from: 4, to: 18 }
  require: [a < b, isWhole(a * t / b), a * t / b > 1]
  question: "{a} painters take {t} days to paint a school. How many days would {b} painters take, working at the same rate?"
  key: "{a * t / b} days"
  solution:
    - "One painter would take {a} × {t} = {a * t} days."
    - "{a * t} ÷ {b} = {a * t / b} days"
  hints:
    - "Will more painters take more time or less?"
    - "Painters times days stays the same."
    - "How long would one painter take?"
  wrong:
    - answer: "{round(t * b / a, 2)} days"
      misconception: direct-inverse-swapped
      feedback: "More painters need less time."

- id: inverse-proportion-value
  skills: [inverse-proportion]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 9 }
    b: { from: 4, to: 20 }
    c: { from: 2, to: 12 }
  require: [a != c, b != c, isWhole(a * b / c)]
  question: "y is inversely proportional to x. When x = {a}, y = {b}. Find y when x = {c}."

- id: proportional-to-square-root
  skills: [proportion-with-powers]
  difficulty: 0.42
  draw:
    k: { from: 2, to: 9 }
    a: { from: 2, to: 5 }
    b: { from: 4, to: 10 }
  require: [b > a]
  question: "y is directly proportional to √x. When x = {a^2}, y = {k * a}. Find y when x = {b^2}."
  key: "{k * b}"
  solution:
    - "The constant is {k * a} ÷ √{a^2} = {k}"
    - "{k} × √{b^2} = {k * b}"
  hints:
    - "Write an equation with a constant k."
    - "It has the form y = k√x."
    - "Use the first pair of values to find k."
  wrong:
    - answer: "{round(k * b^2 / a, 2)}"
      misconception: ignores-proportion-power
      feedback: "y follows the square root of x, not x itself."
