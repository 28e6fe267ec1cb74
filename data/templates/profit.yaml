- id: profit-on-a-batch
  concepts: [profit]
  skills: [calculate-profit]
  difficulty: 0.1
  draw:
    who: person
    n: { from: 6, to: 30 }
    cost: { from: 2, to: 12 }
    up: { from: 2, to: 7 }
    things: [mugs, plants, candles, scarves, posters]
  question: "{who} buys {n} {things} for £{cost} each and sells them all for £{cost + up} each. What is the total profit?"
  key: "£{n * up}"
  solution:
    - "Profit on each: {cost + up} − {cost} = {up}"
    - "Profit on all of them: {n} × {up} = £{n * up}"
  hints:
    - "How much is gained on each one?"
    - "Profit is the selling price minus the cost."
    - "Each one makes £{up}. Now allow for how many are sold."
  wrong:
    - answer: "£{n * (cost + up)}"
      misconception: takings-as-profit
      feedback: "That is all the money taken. The {things} had to be paid for first."
    - answer: "£{up}"
      type: incomplete
      feedback: "That is the profit on just one."

- id: profit-set-selling-price
  concepts: [profit]
  skills: [calculate-profit]
  topics: [theme:percentages]
  difficulty: 0.2
  draw:
    cost: { from: 20, to: 300, step: 10 }
    r: { from: 10, to: 60, step: 5 }
    thing: [bicycle, guitar, desk, camera, rug]
  let:
    gain: cost * r / 100
  question: "A shop buys a {thing} for £{cost} and sells it at a profit of {r}% of the cost. What is the selling price?"
  key: "£{money(cost + gain)}"
  solution:
    - "Profit: {cost} × {r / 100} = {gain}"
    - "Selling price: {cost} + {gain} = £{money(cost + gain)}"
  hints:
    - "Find the profit in pounds first."
    - "Selling price = cost + profit."
    - "Work out {r}% of £{cost} and add it on."
  wrong:
    - answer: "£{money(round(cost / (1 - r / 100), 2))}"
      misconception: profit-on-selling-price
      feedback: "You made the profit {r}% of the selling price. It is a percentage of the cost."
    - answer: "£{money(gain)}"
      type: incomplete
      feedback: "That is the profit. The price must cover the cost as well."

- id: profit-percent-after-repairs
  concepts: [profit]
  skills: [calculate-profit]
  topics: [theme:percentages]
  difficulty: 0.38
  draw:
    who: person
    cost: { from: 100, to: 800, step: 20 }
    repair: { from: 20, to: 90, step: 10 }
    r: { from: 10, to: 60, step: 5 }
    thing: [scooter, piano, canoe, sofa, wardrobe]
  let:
    gain: cost * r / 100
    sell: cost + gain
    paid: cost - repair
  require:
    - paid > repair
  question: "{who} buys a used {thing} for £{paid}, spends £{repair} repairing it and sells it for £{sell}. What is the percentage profit on the total cost?"
  key: "{r}%"
  solution:
    - "Total cost: {paid} + {repair} = {cost}"
    - "Profit: {sell} − {cost} = {gain}"
    - "As a share of the cost: {gain} ÷ {cost} = {r / 100}"
    - "The profit is {r}%"
  hints:
    - "How much was spent altogether?"
    - "Percentage profit compares the profit with the total cost."
    - "The total cost is £{cost}. Find the profit and divide by this."
  wrong:
    - answer: "{round(gain / sell * 100, 1)}%"
      misconception: profit-on-selling-price
      feedback: "You divided by the selling price. Compare the profit with what was spent."
    - answer: "{round((sell - paid) / paid * 100, 1)}%"
      misconception: omits-cost
      feedback: "The repairs are part of the cost too."

- id: profit-find-cost
  concepts: [profit]
  skills: [find-cost-from-profit]
  topics: [theme:percentages]
  difficulty: 0.48
  draw:
    cost: { from: 40, to: 600, step: 20 }
    r: [10, 15, 20, 25, 30, 35, 40, 60]
    thing: [watch, painting, laptop, mirror, violin]
  let:
    sell: cost * (1 + r / 100)
  question: "A dealer sells a {thing} for £{sell}, making a profit of {r}% on its cost. What did it cost the dealer?"
  key: "£{cost}"
  solution:
    - "The selling price is {100 + r}% of the cost, so the multiplier is {1 + r / 100}"
    - "Cost: {sell} ÷ {1 + r / 100} = £{cost}"
  hints:
    - "Which amount is the whole that the percentage is taken of?"
    - "The selling price is the cost times a multiplier. Divide to go back."
    - "£{sell} is {100 + r}% of the cost."
  wrong:
    - answer: "£{money(sell * (1 - r / 100))}"
      misconception: profit-on-selling-price
      feedback: "You took off {r}% of the selling price, but the profit is {r}% of the cost."

- id: profit-two-possible-prices
  concepts: [profit]
  skills: [find-cost-from-profit]
  topics: [theme:percentages]
  difficulty: 0.6
  draw:
    cost: { from: 120, to: 900, step: 20 }
    low: { from: 5, to: 20, step: 5 }
    gap: [5, 10, 15, 20]
    thing: [table, telescope, keyboard, clock]
  let:
    extra: cost * gap / 100
  question: "A trader sells a {thing} at a profit of {low}% on its cost. Selling it for £{extra} more would have made the profit {low + gap}%. What did the {thing} cost the trader?"
  key: "£{cost}"
  solution:
    - "Both percentages are of the cost. They differ by {low + gap} − {low} = {gap}"
    - "So £{extra} is {gap}% of the cost"
    - "Cost: {extra} ÷ {gap / 100} = £{cost}"
  hints:
    - "What changes between the two sales, and what stays the same?"
    - "Both profits are percentages of the same cost, so the extra money matches their difference."
    - "£{extra} is {gap}% of the cost."
  wrong:
    - answer: "£{money(round(extra / (1 + (low + gap) / 100), 2))}"
      misconception: difference-as-price
      feedback: "£{extra} is the gap between two selling prices, not a whole selling price."
    - answer: "£{money(cost * (1 + low / 100))}"
      type: misread
      feedback: "That is the first selling price. The question asks for the cost."

- id: profit-with-spoiled-stock
  concepts: [profit, price-calculation]
  skills: [calculate-profit]
  topics: [theme:percentages]
  difficulty: 0.55
  draw:
    n: { from: 40, to: 200, step: 20 }
    cost: { from: 0.5, to: 3, step: 0.5 }
    bad: { from: 4, to: 20, step: 2 }
    r: { from: 10, to: 50, step: 5 }
    things: [melons, pineapples, cakes, pot plants]
  let:
    spent: n * cost
    need: spent * (1 + r / 100)
    price: need / (n - bad)
  require:
    - "hasPlaces(price, 2)"
    - bad * 4 < n
  question: "A stallholder buys {n} {things} at £{money(cost)} each, but {bad} are spoiled and cannot be sold. At what price must each of the rest be sold to make a {r}% profit on the whole cost?"
  key: "£{money(price)}"
  solution:
    - "Whole cost: {n} × {money(cost)} = {spent}"
    - "Takings needed: {spent} × {1 + r / 100} = {need}"
    - "Left to sell: {n} − {bad} = {n - bad}"
    - "Price of each: {need} ÷ {n - bad} = £{money(price)}"
  hints:
    - "How much money must come in altogether?"
    - "The takings must cover the cost of everything bought, plus the profit."
    - "The stall must take £{money(need)}. How many are left to sell?"
  wrong:
    - answer: "£{money(round(cost * (1 + r / 100), 2))}"
      misconception: omits-cost
      feedback: "The spoiled ones were paid for too, and the rest must cover their cost."

- id: profit-after-markup-and-discount
  concepts: [profit, discount-problem]
  skills: [calculate-profit, successive-percentage-changes]
  topics: [theme:percentages]
  difficulty: 0.58
  draw:
    up: { from: 30, to: 90, step: 5 }
    off: { from: 10, to: 30, step: 5 }
    things: [coats, lamps, trainers, headphones, tents]
  let:
    final: (100 + up) * (100 - off) / 100
  require:
    - final > 102
  question: "A shop marks its {things} at {up}% above cost, then takes {off}% off the marked price in a sale. What percentage profit does it make on the cost? Give the exact value."
  key: "{final - 100}%"
  solution:
    - "Suppose the cost is £100, so the marked price is £{100 + up}"
    - "Sale price: {100 + up} × {1 - off / 100} = {final}"
    - "Profit: {final} − 100 = {final - 100}"
    - "On a cost of £100, that is {final - 100}%"
  hints:
    - "Try a cost of £100."
    - "The mark-up is a percentage of the cost, but the discount is a percentage of the marked price."
    - "Take {off}% off £{100 + up}, then compare with the cost."
  wrong:
    - answer: "{up - off}%"
      misconception: adds-successive-discounts
      missing: discount-problem
      feedback: "The two percentages are of different prices, so they cannot just be subtracted."
    - answer: "{final}%"
      misconception: takings-as-profit
      feedback: "That is the whole sale price as a percentage of the cost. Only part of it is profit."
