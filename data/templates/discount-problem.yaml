- id: discount-sale-price
  concepts: [discount-problem]
  skills: [find-sale-price]
  topics: [theme:percentages]
  difficulty: 0.12
  draw:
    price: { from: 30, to: 200, step: 10 }
    r: [10, 15, 20, 25, 30, 40]
    thing: [jacket, tent, rucksack, skateboard, lamp]
  let:
    off: price * r / 100
  question: "A {thing} normally costs £{price}. In a sale it has {r}% off. What is the sale price?"
  key: "£{money(price - off)}"
  solution:
    - "Discount: {price} × {r / 100} = {off}"
    - "Sale price: {price} − {off} = £{money(price - off)}"
  hints:
    - "How many pounds come off?"
    - "Sale price = normal price − discount."
    - "Find {r}% of £{price}, then subtract it."
  wrong:
    - answer: "£{money(off)}"
      misconception: discount-as-price
      feedback: "That is the money saved, not the price paid."
    - answer: "£{abs(price - r)}"
      misconception: percentage-as-money
      feedback: "{r}% off is not £{r} off. Find that share of the price first."

- id: discount-find-percentage
  concepts: [discount-problem]
  skills: [find-sale-price, percentage-change]
  topics: [theme:percentages]
  difficulty: 0.2
  draw:
    price: [20, 40, 50, 60, 80, 120, 150, 200, 250]
    r: [5, 10, 15, 20, 25, 30, 40, 60]
    thing: [coat, printer, tent, chair, speaker]
  let:
    off: price * r / 100
  question: "A {thing} is reduced from £{price} to £{money(price - off)}. What is the percentage discount?"
  key: "{r}%"
  solution:
    - "Money off: {price} − {price - off} = {off}"
    - "As a share of the original price: {off} ÷ {price} = {r / 100}"
    - "The discount is {r}%"
  hints:
    - "How much is saved?"
    - "A discount is measured against the original price."
    - "Write £{money(off)} as a percentage of £{price}."
  wrong:
    - answer: "{round(off / (price - off) * 100, 1)}%"
      misconception: discount-on-sale-price
      feedback: "You compared the saving with the sale price. Use the original price."
    - answer: "{100 - r}%"
      misconception: discount-as-price
      feedback: "That is the percentage still paid, not the percentage taken off."

- id: discount-one-after-another
  concepts: [discount-problem]
  skills: [successive-discounts]
  topics: [theme:percentages]
  difficulty: 0.38
  draw:
    price: { from: 60, to: 500, step: 20 }
    a: [20, 25, 30, 40]
    b: [5, 10, 15]
    thing: [bed, suit, television, fridge, bicycle]
  let:
    first: price * (1 - a / 100)
    last: first * (1 - b / 100)
  question: "A {thing} priced at £{price} is reduced by {a}%. A voucher then takes {b}% off the reduced price. What is the final price?"
  key: "£{money(last)}"
  solution:
    - "After the first reduction: {price} × {1 - a / 100} = {first}"
    - "After the voucher: {first} × {1 - b / 100} = £{money(last)}"
  hints:
    - "Take the reductions one at a time."
    - "The second discount is a percentage of the already reduced price."
    - "The first reduction leaves £{money(first)}. Take {b}% off that."
  wrong:
    - answer: "£{money(price * (1 - (a + b) / 100))}"
      misconception: adds-successive-discounts
      feedback: "The discounts cannot be added, because the voucher applies to a smaller price."
    - answer: "£{money(price * a * b / 10000)}"
      misconception: discount-as-price
      feedback: "You multiplied by the parts taken off. Use the parts that are left to pay."

- id: discount-original-price
  concepts: [discount-problem]
  skills: [find-price-before-discount]
  topics: [theme:percentages]
  difficulty: 0.48
  draw:
    price: { from: 24, to: 360, step: 12 }
    part: [3, 4, 5, 6]
    thing: [dress, toaster, desk, watch, suitcase]
  let:
    sale: price * (part - 1) / part
  require:
    - isWhole(sale)
  question: "In a sale, every price is cut by 1/{part}. A {thing} now costs £{sale}. What did it cost before the sale?"
  key: "£{price}"
  solution:
    - "The sale price is {part - 1} of the {part} equal parts of the original price"
    - "One part: {sale} ÷ {part - 1} = {price / part}"
    - "Original price: {price / part} × {part} = £{price}"
  hints:
    - "What fraction of the old price is left?"
    - "The cut is a fraction of the original price, not of the sale price."
    - "£{sale} is {frac(part - 1, part)} of the original price."
  wrong:
    - answer: "£{money(round(sale * (part + 1) / part, 2))}"
      misconception: discount-on-sale-price
      feedback: "You added a fraction of the sale price. The cut was a fraction of the larger, original price."
    - answer: "£{sale * part}"
      misconception: discount-as-price
      feedback: "£{sale} is the price paid, not the amount taken off."

- id: discount-find-second-cut
  concepts: [discount-problem]
  skills: [successive-discounts]
  topics: [theme:percentages]
  difficulty: 0.64
  draw:
    a: [10, 20, 25, 30, 40, 50]
    b: [5, 10, 15, 20, 25, 30, 40]
    things: [boots, sofas, games, curtains, laptops]
  let:
    left: (100 - a) * (100 - b) / 100
  question: "A shop cuts the price of its {things} by {a}%. A week later it cuts the new price again, so that the total discount is {100 - left}% of the original price. By what percentage was the new price cut?"
  key: "{b}%"
  solution:
    - "After the first cut, {100 - a}% of the price is left. After both, {left}% is left"
    - "Second multiplier: {left} ÷ {100 - a} = {1 - b / 100}"
    - "Share taken off: 1 − {1 - b / 100} = {b / 100}"
    - "The second cut was {b}%"
  hints:
    - "Try an original price of £100."
    - "The second cut is measured against the price after the first cut."
    - "The price goes from £{100 - a} to £{money(left)}. What percentage fall is that?"
  wrong:
    - answer: "{100 - left - a}%"
      misconception: adds-successive-discounts
      feedback: "That measures the second cut against the original price. It was taken off the reduced one."
    - answer: "{100 - b}%"
      misconception: discount-as-price
      feedback: "That is the share that the second cut leaves."

- id: discount-versus-multibuy
  concepts: [discount-problem, price-calculation]
  skills: [find-sale-price, compare-unit-prices]
  topics: [theme:percentages]
  difficulty: 0.46
  draw:
    who: person
    price: { from: 2, to: 9, step: 0.5 }
    n: [4, 5, 7, 8, 10, 11]
    r: [10, 15, 20, 30, 40]
    things: [notebooks, candles, mugs, plants]
  let:
    free: floor(n / 3)
    a: (n - free) * price
    b: n * price * (1 - r / 100)
  require:
    - abs(a - b) > 0.1
    - "hasPlaces(b, 2)"
  question: "{who} wants exactly {n} {things}, normally £{money(price)} each. Shop A offers 3 for the price of 2. Shop B takes {r}% off everything. What is the difference between the two shops' bills?"
  key: "£{money(abs(a - b))}"
  solution:
    - "Shop A gives {free} free, so the bill is {n - free} × {money(price)} = {money(a)}"
    - "Shop B: {n} × {money(price)} × {1 - r / 100} = {money(b)}"
    - "Difference: {money(max(a, b))} − {money(min(a, b))} = £{money(abs(a - b))}"
  hints:
    - "Work out each bill separately."
    - "The multibuy applies only to complete groups of three. The percentage applies to everything."
    - "Shop A charges for {n - free} of them. Shop B charges {100 - r}% of the full bill."
  wrong:
    - answer: "£{money(round(abs(n * price * 2 / 3 - b), 2))}"
      misconception: one-price-for-all
      missing: price-calculation
      feedback: "At shop A, any that are left over after the groups of three are full price."
    - answer: "£{money(abs(a - n * price * r / 100))}"
      misconception: discount-as-price
      feedback: "For shop B you used the money saved, not the money paid."
