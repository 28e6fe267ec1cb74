- id: simplify-a-surd
  concepts: [exact-value]
  skills: [simplify-surds]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 10 }
    b: [2, 3, 5, 6, 7, 10, 11]
    v: [k, a, n]
  require:
    - a * a * b <= 600
  question: "√{a * a * b} can be written as {v}√{b}. Find {v}."
  key: "{a}"
  solution:
    - "Split off the square factor: {a * a * b} = {a * a} × {b}"
    - "It comes out of the root as √{a * a} = {a}"
  hints:
    - "Look for a square number that is a factor."
    - "The root of a product is the product of the roots."
    - "Divide {a * a * b} by {b}. What happens to that factor when it leaves the root sign?"
  wrong:
    - answer: "{a * a}"
      misconception: square-and-root
      feedback: "That is the square factor. Take its root as it comes outside."

- id: multiply-like-surds
  concepts: [exact-value]
  skills: [multiply-surds]
  difficulty: 0.2
  draw:
    a: { from: 2, to: 6 }
    b: { from: 2, to: 7 }
    r: [2, 3, 5, 6, 7]
  question: "Work out the exact value of {a}√{r} × {b}√{r}."
  key: "{a * b * r}"
  solution:
    - "The whole numbers: {a} × {b} = {a * b}"
    - "The roots: √{r} × √{r} = {r}"
    - "{a * b} × {r} = {a * b * r}"
  hints:
    - "Multiply the whole numbers and the roots separately."
    - "A square root multiplied by itself gives the number under the root."
    - "The whole numbers give {a * b}. What is √{r} × √{r}?"
  wrong:
    - answer: "{a * b * r * r}"
      misconception: square-and-root
      feedback: "A root times itself gives the number under the root, not its square."
    - answer: "{a * b}√{r}"
      misconception: square-and-root
      feedback: "The two roots are multiplied together as well."

- id: add-unlike-looking-surds
  concepts: [exact-value]
  skills: [add-subtract-surds, simplify-surds]
  difficulty: 0.42
  draw:
    a: { from: 2, to: 6 }
    b: { from: 3, to: 9 }
    r: [2, 3, 5, 6, 7]
  require:
    - a < b
    - b * b * r <= 400
  question: "Write √{a * a * r} + √{b * b * r} as a single surd in its simplest form."
  key: "{a + b}√{r}"
  solution:
    - "√{a * a * r} = {a}√{r}"
    - "√{b * b * r} = {b}√{r}"
    - "{a}√{r} + {b}√{r} = {a + b}√{r}"
  hints:
    - "Simplify each surd on its own first."
    - "Surds can be added only when the numbers under the roots match."
    - "Find the largest square factor of each number, and take its root outside."
  wrong:
    - answer: "√{(a * a + b * b) * r}"
      misconception: adds-under-roots
      feedback: "Roots cannot be added by adding the numbers under them. Simplify each first."
    - answer: "{a * a + b * b}√{r}"
      misconception: square-and-root
      feedback: "Each square factor comes outside as its square root."

- id: recurring-decimal-to-fraction
  concepts: [exact-value]
  skills: [convert-recurring-decimals]
  topics: [theme:fractions]
  difficulty: 0.55
  draw:
    a: { from: 1, to: 8 }
    b: { from: 1, to: 8 }
    c: { from: 1, to: 8 }
  let:
    top: "99 * a + 10 * b + c"
  require:
    - b != c and a != c
  question: "Write 0.{a}{b}{c}{b}{c}{b}{c}…, in which the digits {b}{c} repeat for ever, as a fraction in its simplest form."
  key: "{frac(top, 990)}"
  solution:
    - "Call the decimal x. Then 1000x and 10x have the same digits after the point."
    - "Subtracting cancels those digits: 990x = {100 * a + 10 * b + c} − {a}"
    - "990x = {top}"
    - "x = {frac(top, 990)}"
  hints:
    - "Call the decimal x. Which multiples of x have the same endless tail?"
    - "Subtracting two numbers with the same tail leaves a whole number."
    - "Write down a thousand times x and ten times x, and subtract."
  wrong:
    - answer: "{frac(100 * a + 10 * b + c, 1000)}"
      misconception: recurring-as-terminating
      feedback: "That fraction stops after three decimal places. This decimal goes on for ever."

- id: rationalise-with-conjugate
  concepts: [exact-value]
  skills: [divide-surds]
  difficulty: 0.68
  draw:
    a: { from: 2, to: 6 }
    r: [2, 3, 5, 6, 7, 10, 11, 13]
    m: { from: 1, to: 5 }
  let:
    bottom: a * a - r
    top: m * bottom
  require:
    - bottom > 1 and top <= 70
  question: "{top}/({a} − √{r}) can be written as p + q√{r}, where p and q are whole numbers. Find p + q."
  key: "{m * a + m}"
  solution:
    - "Multiply the top and bottom by {a} + √{r}."
    - "The denominator: ({a} − √{r}) × ({a} + √{r}) = {bottom}"
    - "{top} × ({a} + √{r}) ÷ {bottom} = {m * a} + {m == 1 ? \"\" : m}√{r}"
    - "{m * a} + {m} = {m * a + m}"
  hints:
    - "What could you multiply the denominator by to clear its root?"
    - "Multiplying by the same bracket with the opposite sign gives a difference of two squares."
    - "Multiply the top and bottom by {a} + √{r}."
  wrong:
    - answer: "{top * a + top}"
      misconception: rationalising-changes-value
      feedback: "You multiplied the top but lost the new denominator. It still has to be divided out."
    - answer: "{m * a - m}"
      misconception: rationalising-changes-value
      feedback: "The top must be multiplied by the same bracket as the bottom, with its plus sign."

- id: exact-diagonal
  concepts: [exact-value, pythagorean-theorem]
  skills: [simplify-surds, apply-pythagoras]
  difficulty: 0.52
  draw:
    a: { from: 2, to: 14 }
    b: { from: 3, to: 18 }
    thing: [rectangle, rectangular card, rectangular tile]
  let:
    square: a * a + b * b
  require:
    - "a < b and gcd(a, b) > 1"
    - not isWhole(sqrt(square))
  question: "A {thing} is {a} cm by {b} cm. Find the exact length of its diagonal, as a surd in its simplest form."
  key: "{surd(square)} cm"
  solution:
    - "By Pythagoras, the diagonal squared is {a}² + {b}² = {square}"
    - "Take out the largest square factor: √{square} = {surd(square)} cm"
  hints:
    - "The diagonal makes a right-angled triangle with two sides."
    - "Use Pythagoras' theorem, and keep the root instead of rounding it."
    - "The diagonal squared is {square}. Look for its largest square factor."
  wrong:
    - answer: "{a + b}"
      misconception: adds-under-roots
      feedback: "The root of a sum is not the sum of the roots. Add the squares first, then simplify the root."
    - answer: "{square}"
      type: incomplete
      feedback: "That is the square of the diagonal."
