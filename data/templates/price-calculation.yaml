- id: price-change-from-note
  concepts: [price-calculation]
  skills: [calculate-bills]
  difficulty: 0.1
  draw:
    who: person
    n: { from: 2, to: 5 }
    m: { from: 2, to: 4 }
    a: { from: 0.6, to: 1.9, step: 0.1 }
    b: { from: 1.25, to: 2.5, step: 0.25 }
    shop: [{ x: pens, y: notebooks }, { x: rolls, y: smoothies }, { x: postcards, y: magnets }]
  let:
    bill: n * a + m * b
  require:
    - bill < 19
  question: "{who} buys {n} {shop.x} at £{money(a)} each and {m} {shop.y} at £{money(b)} each. How much change is there from £20?"
  key: "£{money(20 - bill)}"
  solution:
    - "The {shop.x}: {n} × {money(a)} = {money(n * a)}"
    - "The {shop.y}: {m} × {money(b)} = {money(m * b)}"
    - "Change: 20 − {money(n * a)} − {money(m * b)} = £{money(20 - bill)}"
  hints:
    - "Find the whole bill first."
    - "Multiply each price by how many are bought, then add."
    - "The {shop.x} cost £{money(n * a)}. Add the {shop.y}, then take the total from £20."
  wrong:
    - answer: "£{money(20 - a - b)}"
      misconception: ignores-quantity
      feedback: "That pays for only one of each."
    - answer: "£{money(bill)}"
      type: incomplete
      feedback: "That is the bill. Now find the change."

- id: price-with-fixed-fee
  concepts: [price-calculation]
  skills: [calculate-bills]
  difficulty: 0.16
  draw:
    fee: { from: 10, to: 45, step: 5 }
    rate: { from: 6, to: 24 }
    n: { from: 3, to: 8 }
    thing: [kayak, cement mixer, carpet cleaner, tandem, marquee]
  question: "Hiring a {thing} costs a fixed fee of £{fee} plus £{rate} a day. How much does it cost for {n} days?"
  key: "£{fee + rate * n}"
  solution:
    - "Daily charges: {n} × {rate} = {rate * n}"
    - "Add the fee once: {rate * n} + {fee} = £{fee + rate * n}"
  hints:
    - "Which charge repeats, and which does not?"
    - "Total = fixed fee + daily rate × number of days."
    - "Work out {n} days at £{rate} first."
  wrong:
    - answer: "£{(fee + rate) * n}"
      misconception: fixed-charge
      feedback: "The fixed fee is paid once, not every day."
    - answer: "£{fee + rate}"
      misconception: ignores-quantity
      feedback: "That covers only one day."

- id: price-before-vat
  concepts: [price-calculation]
  skills: [calculate-tax, reverse-percentages]
  topics: [theme:percentages]
  difficulty: 0.45
  draw:
    net: { from: 60, to: 900, step: 5 }
    r: [5, 20]
    job: [a boiler repair, roof insulation, new windows, rewiring, a heating service]
  let:
    gross: net * (1 + r / 100)
  question: "A bill for {job} is £{money(gross)}, including VAT at {r}%. How much of the bill is VAT?"
  key: "£{money(gross - net)}"
  solution:
    - "The bill is {100 + r}% of the price before VAT"
    - "Before VAT: {money(gross)} ÷ {1 + r / 100} = {net}"
    - "VAT: {money(gross)} − {net} = £{money(gross - net)}"
  hints:
    - "What is the VAT a percentage of?"
    - "VAT is added to the price before tax, so divide by the multiplier to find that price."
    - "Divide £{money(gross)} by {1 + r / 100}, then see how much was added."
  wrong:
    - answer: "£{money(round(gross * r / 100, 2))}"
      misconception: tax-on-final-price
      feedback: "VAT is {r}% of the price before tax, not of the final bill."
    - answer: "£{net}"
      type: incomplete
      feedback: "That is the price before VAT. How much was added to it?"

- id: price-two-receipts
  concepts: [price-calculation]
  skills: [calculate-bills, form-simultaneous-equations]
  topics: [theme:simultaneous-equations]
  difficulty: 0.55
  draw:
    a: { from: 6, to: 15 }
    b: { from: 3, to: 9 }
    p: { from: 2, to: 5 }
    q: { from: 2, to: 5 }
    r: { from: 1, to: 4 }
    s: { from: 2, to: 6 }
    place: [zoo, museum, cinema, castle]
  let:
    first: p * a + q * b
    second: r * a + s * b
    det: p * s - r * q
  require:
    - a > b
    - det > 0
    - p != r
    - q != s
  question: "At a {place}, tickets for {p} adults and {q} children cost £{first}. Tickets for {count(r, \"adult\")} and {s} children cost £{second}. How much is one adult ticket?"
  key: "£{a}"
  solution:
    - "With adult price a and child price c: {poly([p, 0], \"a\")} + {q}c = {first} and {poly([r, 0], \"a\")} + {s}c = {second}"
    - "Multiply the first by {s}: {p * s}a + {q * s}c = {first * s}"
    - "Multiply the second by {q}: {r * q}a + {q * s}c = {second * q}"
    - "Subtract: {poly([det, 0], \"a\")} = {det * a}"
    - "An adult ticket costs £{a}"
  hints:
    - "Write an equation for each group."
    - "Scale the equations until the children's tickets match, then subtract."
    - "Multiply the first equation by {s} and the second by {q}."
  wrong:
    - answer: "£{money(round(first / (p + q), 2))}"
      misconception: one-price-for-all
      feedback: "That shares the bill equally, but adults and children pay different prices."
    - answer: "£{b}"
      type: misread
      feedback: "That is the price of a child's ticket."

- id: price-banded-tariff
  concepts: [price-calculation]
  skills: [calculate-bills]
  difficulty: 0.62
  draw:
    who: person
    fee: { from: 8, to: 20 }
    band: { from: 100, to: 300, step: 50 }
    dear: { from: 24, to: 32, step: 2 }
    cheap: { from: 12, to: 20, step: 2 }
    extra: { from: 30, to: 190, step: 10 }
  let:
    first: band * dear / 100
    rest: extra * cheap / 100
    bill: fee + first + rest
  question: "An electricity bill has a standing charge of £{fee}. The first {band} units cost {dear}p each and any further units cost {cheap}p each. {who}'s bill is £{money(bill)}. How many units were used?"
  key: "{band + extra} units"
  solution:
    - "First band, in pounds: {band} × {dear / 100} = {first}"
    - "Left for further units: {money(bill)} − {fee} − {first} = {money(rest)}"
    - "Further units: {money(rest)} ÷ {cheap / 100} = {extra}"
    - "In all: {band} + {extra} = {band + extra} units"
  hints:
    - "Peel off the parts of the bill that you can work out."
    - "Remove the standing charge and the first band. What is left was charged at the second price."
    - "The first {band} units cost £{money(first)}. How much of the bill is still unexplained?"
  wrong:
    - answer: "{round((bill - fee) * 100 / dear, 0)}"
      misconception: one-price-for-all
      feedback: "Only the first {band} units cost {dear}p each."
    - answer: "{round(band + (rest + fee) * 100 / cheap, 0)}"
      misconception: fixed-charge
      feedback: "The standing charge buys no units, so take it off first."
    - answer: "{extra}"
      type: incomplete
      feedback: "Those are the further units only. Include the first band."

- id: price-best-buy-per-kilogram
  concepts: [price-calculation, unit-conversion]
  skills: [compare-unit-prices]
  difficulty: 0.4
  draw:
    food: [rice, pasta, oats, lentils, muesli]
    grams: [200, 250, 400, 500, 750]
    kg: [1.5, 2, 2.5, 3]
    low: { from: 1.2, to: 3.6, step: 0.2 }
    gap: { from: 0.2, to: 1.2, step: 0.2 }
  let:
    small: (low + gap) * grams / 1000
    big: low * kg
  question: "A {grams} g bag of {food} costs £{money(small)} and a {kg} kg bag costs £{money(big)}. How much cheaper per kilogram is the large bag? Give your answer in pounds."
  key: "£{money(gap)}"
  solution:
    - "The small bag holds {grams / 1000} kg"
    - "Small bag, per kilogram: {money(small)} ÷ {grams / 1000} = {money(low + gap)}"
    - "Large bag, per kilogram: {money(big)} ÷ {kg} = {money(low)}"
    - "Difference: {money(low + gap)} − {money(low)} = £{money(gap)}"
  hints:
    - "The bags are different sizes, so compare equal amounts."
    - "Price per kilogram = price ÷ mass in kilograms."
    - "The small bag holds {grams / 1000} kg. Divide each price by its mass."
  wrong:
    - answer: "£{money(abs(big - small))}"
      misconception: ignores-quantity
      feedback: "That compares the prices of the bags, which hold different amounts."
    - answer: "£{money(low)}"
      type: incomplete
      feedback: "That is the large bag's price per kilogram. Compare it with the small bag's."
