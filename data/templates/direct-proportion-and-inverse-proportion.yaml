- id: scale-a-recipe
  concepts: [direct-proportion-and-inverse-proportion]
  skills: [direct-proportion]
  difficulty: 0.14
  draw:
    each: { from: 20, to: 75, step: 5 }
    first: [2, 4, 6, 8]
    second: { from: 3, to: 12 }
    stuff: [flour, rice, pasta, cheese, lentils]
  require:
    - first != second
  question: "A recipe for {first} people uses {each * first} g of {stuff}. How many grams are needed for {second} people?"
  key: "{each * second} g"
  solution:
    - "For one person: {each * first} ÷ {first} = {each}"
    - "{each} × {second} = {each * second} g"
  hints:
    - "How much would one person need?"
    - "In direct proportion, divide to find one share, then multiply."
    - "Divide {each * first} by {first}, then scale up."
  wrong:
    - answer: "{each * first + second - first}"
      misconception: adds-for-scaling
      feedback: "You changed the grams by the change in people. Each person needs a whole portion."

- id: direct-proportion-value
  concepts: [direct-proportion-and-inverse-proportion]
  skills: [direct-proportion]
  difficulty: 0.2
  draw:
    k: { from: 2, to: 9 }
    a: { from: 2, to: 9 }
    b: { from: 4, to: 15 }
  require:
    - a != b
  question: "y is directly proportional to x. When x = {a}, y = {k * a}. Find y when x = {b}."
  key: "{k * b}"
  solution:
    - "The multiplier from x to y: {k * a} ÷ {a} = {k}"
    - "{k} × {b} = {k * b}"
  hints:
    - "What is x multiplied by to give y?"
    - "In direct proportion, y = kx for a fixed number k."
    - "Divide {k * a} by {a} to find k."
  wrong:
    - answer: "{k * a + b - a}"
      misconception: adds-for-scaling
      feedback: "You changed y by the same amount as x. In proportion they change by the same factor."

- id: supplies-last-fewer-days
  concepts: [direct-proportion-and-inverse-proportion]
  skills: [inverse-proportion]
  difficulty: 0.38
  draw:
    a: { from: 4, to: 30 }
    b: { from: 4, to: 40 }
    days: { from: 6, to: 30 }
    animal: [horses, goats, sheep, cows]
  let:
    after: a * days / b
  require:
    - a != b
    - isWhole(after) and after > 1
    - isWhole(days * b / a)
  question: "A store of feed lasts {a} {animal} for {days} days. How many days would it last {b} {animal}, each eating at the same rate?"
  key: "{after} days"
  solution:
    - "Daily portions in the store: {a} × {days} = {a * days}"
    - "{a * days} ÷ {b} = {after} days"
  hints:
    - "Will the feed last for more days or fewer?"
    - "In inverse proportion, the product of the two quantities stays fixed."
    - "Find how long the feed would last a single animal."
  wrong:
    - answer: "{days * b / a}"
      misconception: direct-inverse-swapped
      feedback: "You scaled the days the same way as the animals. {b > a ? 'More mouths mean fewer days' : 'Fewer mouths mean more days'}."

- id: proportional-to-square
  concepts: [direct-proportion-and-inverse-proportion]
  skills: [proportion-with-powers]
  difficulty: 0.52
  draw:
    k: [0.5, 1.5, 2, 3, 4, 5]
    a: { from: 2, to: 6 }
    b: { from: 3, to: 12 }
  require:
    - b > a
    - isWhole(k * a * a)
  question: "y is directly proportional to the square of x. When x = {a}, y = {k * a * a}. Find y when x = {b}."
  key: "{k * b * b}"
  solution:
    - "The rule has the form y = kx²."
    - "The constant: {k * a * a} ÷ {a}² = {k}"
    - "{k} × {b}² = {k * b * b}"
  hints:
    - "Write the relationship as a formula with a constant."
    - "y is a fixed multiple of x squared."
    - "Divide {k * a * a} by {a * a} to find the constant."
  wrong:
    - answer: "{k * a * b}"
      misconception: ignores-proportion-power
      feedback: "You scaled y in line with x. It follows the square of x."

- id: inverse-square-find-input
  concepts: [direct-proportion-and-inverse-proportion]
  skills: [proportion-with-powers, inverse-proportion]
  difficulty: 0.68
  draw:
    a: { from: 2, to: 12 }
    b: { from: 2, to: 15 }
    k: { from: 1, to: 5 }
    s:
      - { what: The brightness of a lamp, from: it }
      - { what: The strength of a signal, from: its transmitter }
      - { what: The heat felt from a heater, from: it }
  let:
    g: "gcd(a, b)"
    first: k * (b / g) ^ 2
    second: k * (a / g) ^ 2
  require:
    - a != b
    - "first > 1 and second > 1 and max(first, second) <= 400"
  question: "{s.what} is inversely proportional to the square of the distance from {s.from}. At {a} m it measures {first} units. At what distance does it measure {second} units?"
  key: "{b} m"
  solution:
    - "The reading times the distance squared is constant: {first} × {a}² = {first * a * a}"
    - "The new distance squared: {first * a * a} ÷ {second} = {b * b}"
    - "√{b * b} = {b} m"
  hints:
    - "Write the relationship as a formula with a constant."
    - "For an inverse square, the reading multiplied by the distance squared stays fixed."
    - "The constant is {first * a * a}. Use it to find the new distance squared."
  wrong:
    - answer: "{frac(b * b, a)}"
      misconception: ignores-proportion-power
      feedback: "You used the distance itself. It is the square of the distance that matters."
    - answer: "{frac(a * a, b)}"
      misconception: direct-inverse-swapped
      feedback: "The reading falls as the distance grows. Your answer moves the wrong way."
    - answer: "{b * b}"
      type: incomplete
      feedback: "That is the distance squared."

- id: fuel-cost-of-journey
  concepts: [direct-proportion-and-inverse-proportion, price-calculation]
  skills: [direct-proportion]
  difficulty: 0.4
  draw:
    use: { from: 4, to: 9 }
    distance: { from: 150, to: 650, step: 50 }
    price: { from: 1.4, to: 1.8, step: 0.1 }
    thing: [car, van, taxi]
  let:
    litres: use * distance / 100
  require:
    - distance != 100
  question: "A {thing} uses {use} litres of fuel for every 100 km. Fuel costs £{money(price)} a litre. What does the fuel for a journey of {distance} km cost?"
  key: "£{money(litres * price)}"
  solution:
    - "Litres needed: {distance} ÷ 100 × {use} = {litres}"
    - "{litres} × {money(price)} = £{money(litres * price)}"
  hints:
    - "How many litres does the journey need?"
    - "Fuel used is directly proportional to distance."
    - "The journey is {distance / 100} lots of 100 km. Scale the litres by that."
  wrong:
    - answer: "{money(round(use * 100 / distance * price, 2))}"
      misconception: direct-inverse-swapped
      feedback: "A longer journey needs more fuel, not less."
    - answer: "{litres}"
      type: incomplete
      feedback: "That is the number of litres. Now find their cost."
