- id: loss-on-a-batch
  concepts: [loss]
  skills: [calculate-loss]
  difficulty: 0.1
  draw:
    who: person
    n: { from: 5, to: 25 }
    sell: { from: 3, to: 14 }
    down: { from: 2, to: 6 }
    things: [tickets, calendars, T-shirts, umbrellas, books]
  question: "{who} buys {n} {things} for £{sell + down} each but has to sell them all for £{sell} each. How much money is lost altogether?"
  key: "£{n * down}"
  solution:
    - "Loss on each: {sell + down} − {sell} = {down}"
    - "Loss on all of them: {n} × {down} = £{n * down}"
  hints:
    - "How much is lost on each one?"
    - "Loss is the cost minus the selling price."
    - "Each one loses £{down}. Now allow for how many there are."
  wrong:
    - answer: "£{n * sell}"
      misconception: loss-as-selling-price
      feedback: "That is the money that came back. The loss is the part of the cost that did not."
    - answer: "£{down}"
      type: incomplete
      feedback: "That is the loss on just one."

- id: loss-as-percentage
  concepts: [loss]
  skills: [calculate-loss]
  topics: [theme:percentages]
  difficulty: 0.2
  draw:
    who: person
    cost: [20, 40, 50, 60, 80, 120, 200, 300, 400, 500]
    r: [5, 10, 15, 20, 25, 30, 40]
    thing: [phone, bicycle, guitar, games console, tent]
  let:
    lost: cost * r / 100
  question: "{who} buys a {thing} for £{cost} and later sells it for £{money(cost - lost)}. What is the percentage loss?"
  key: "{r}%"
  solution:
    - "Loss: {cost} − {cost - lost} = {lost}"
    - "As a share of the cost: {lost} ÷ {cost} = {r / 100}"
    - "The loss is {r}%"
  hints:
    - "Find the loss in pounds first."
    - "Percentage loss compares the loss with the cost."
    - "Write £{money(lost)} as a percentage of £{cost}."
  wrong:
    - answer: "{round(lost / (cost - lost) * 100, 1)}%"
      misconception: loss-on-selling-price
      feedback: "You divided by the selling price. Compare the loss with what was paid at first."
    - answer: "{100 - r}%"
      misconception: loss-as-selling-price
      feedback: "That is the share of the cost that came back, not the share that was lost."

- id: loss-find-cost
  concepts: [loss]
  skills: [find-cost-from-loss]
  topics: [theme:percentages]
  difficulty: 0.46
  draw:
    who: person
    cost: { from: 60, to: 900, step: 20 }
    r: { from: 5, to: 40, step: 5 }
    thing: [drum kit, camera, moped, sofa, kayak]
  let:
    sell: cost * (1 - r / 100)
  question: "{who} sells a {thing} for £{sell}, making a loss of {r}%. What did it cost at first?"
  key: "£{cost}"
  solution:
    - "The selling price is {100 - r}% of the cost, so the multiplier is {1 - r / 100}"
    - "Cost: {sell} ÷ {1 - r / 100} = £{cost}"
  hints:
    - "Should the cost be more or less than the selling price?"
    - "The loss is a percentage of the cost, so divide by the multiplier to go back."
    - "£{sell} is {100 - r}% of the cost."
  wrong:
    - answer: "£{money(sell * (1 + r / 100))}"
      misconception: loss-on-selling-price
      feedback: "You added {r}% of the selling price, but the loss is {r}% of the cost."
    - answer: "£{money(round(sell / (1 + r / 100), 2))}"
      misconception: loss-as-gain
      feedback: "After a loss, the cost must be higher than the selling price."

- id: loss-damaged-and-cut-price
  concepts: [loss]
  skills: [calculate-loss]
  topics: [theme:percentages]
  difficulty: 0.52
  draw:
    part: [3, 4, 5, 8, 10]
    r: { from: 10, to: 40, step: 5 }
    goods: [flour, rice, coffee, paper, timber, cloth]
  let:
    back: (100 - r) * (part - 1) / part
  require:
    - "hasPlaces(back, 1)"
    - "round(100 / part + r, 1) != back"
  question: "A flood destroys 1/{part} of a merchant's stock of {goods}. The rest is sold at {r}% below what it cost. What is the exact percentage loss on the whole stock?"
  key: "{100 - back}%"
  solution:
    - "The fraction left to sell is {frac(part - 1, part)}"
    - "For every £100 of stock bought, the money back is {100 - r} × {part - 1} ÷ {part} = {back}"
    - "Lost: 100 − {back} = {100 - back}"
    - "The loss is {100 - back}%"
  hints:
    - "Think about how much money comes back."
    - "The price cut applies only to the stock that is left."
    - "The merchant gets back {100 - r}% of {frac(part - 1, part)} of the cost."
  wrong:
    - answer: "{round(100 / part + r, 1)}%"
      misconception: cancels-unlike-percentages
      feedback: "The {r}% is lost only on the stock that survives, so the two losses cannot simply be added."
    - answer: "{back}%"
      misconception: loss-as-selling-price
      feedback: "That is the share of the cost that comes back."

- id: loss-two-prices-compared
  concepts: [loss]
  skills: [find-cost-from-loss]
  topics: [theme:percentages]
  difficulty: 0.62
  draw:
    cost: { from: 200, to: 1500, step: 50 }
    big: [12, 14, 16, 18, 20, 24]
    small: [2, 4, 6, 8]
    thing: [trailer, piano, boat, motorbike]
  let:
    gap: cost * (big - small) / 100
    sell: cost * (1 - big / 100)
  question: "A dealer sells a {thing} at a loss of {big}%. Had it sold for £{gap} more, the loss would have been only {small}%. What was it actually sold for?"
  key: "£{sell}"
  solution:
    - "The two losses differ by {big - small}% of the cost, which is £{gap}"
    - "Cost: {gap} ÷ {(big - small) / 100} = {cost}"
    - "Selling price: {cost} × {1 - big / 100} = £{sell}"
  hints:
    - "Find the cost first."
    - "Both losses are percentages of the same cost, so the extra money matches their difference."
    - "£{gap} is {big - small}% of the cost."
  wrong:
    - answer: "£{cost}"
      type: incomplete
      feedback: "That is the cost. Now find the price it sold for."
    - answer: "£{cost - sell}"
      misconception: loss-as-selling-price
      feedback: "That is the money lost, not the money received."
    - answer: "£{cost + cost - sell}"
      misconception: loss-as-gain
      feedback: "It was sold at a loss, so the price must be below the cost."

- id: loss-turned-into-profit
  concepts: [loss, profit]
  skills: [find-cost-from-loss, find-cost-from-profit]
  topics: [theme:percentages]
  difficulty: 0.56
  draw:
    cost: { from: 100, to: 900, step: 50 }
    down: [4, 6, 8, 10, 12, 20]
    up: [2, 6, 10, 14, 16]
    thing: [watch, ring, cabinet, saddle]
  let:
    gap: cost * (down + up) / 100
  require:
    - down != up
  question: "A {thing} is sold at a loss of {down}%. If it had sold for £{gap} more, there would have been a profit of {up}%. What did it cost the seller?"
  key: "£{cost}"
  solution:
    - "The two prices are {100 - down}% and {100 + up}% of the cost"
    - "The percentages differ by {100 + up} − {100 - down} = {down + up}"
    - "Cost: {gap} ÷ {(down + up) / 100} = £{cost}"
  hints:
    - "Mark the cost and both prices on a number line."
    - "One price is below the cost and one is above. The extra money spans the whole gap."
    - "£{gap} takes the price from {100 - down}% to {100 + up}% of the cost."
  wrong:
    - answer: "£{money(round(gap * 100 / abs(down - up), 2))}"
      misconception: loss-as-gain
      feedback: "The loss and the profit are on opposite sides of the cost, so the gap between them is wider than that."
    - answer: "£{money(round(gap / (1 + up / 100), 2))}"
      misconception: difference-as-price
      missing: profit
      feedback: "£{gap} is the difference between two prices, not a whole selling price."

- id: loss-on-matching-sales
  concepts: [loss, profit]
  skills: [find-cost-from-loss, find-cost-from-profit]
  topics: [theme:percentages]
  difficulty: 0.72
  draw:
    r: [10, 20, 25, 30, 40]
    sell: { from: 120, to: 3000, step: 3 }
    things: [paintings, violins, bicycles, clocks]
  let:
    a: sell / (1 + r / 100)
    b: sell / (1 - r / 100)
  require:
    - isWhole(a)
    - isWhole(b)
  question: "A dealer sells two {things} for £{sell} each. One makes a {r}% profit on its cost and the other makes a {r}% loss. How many pounds does the dealer lose overall?"
  key: "£{a + b - 2 * sell}"
  solution:
    - "Cost of the first: {sell} ÷ {1 + r / 100} = {a}"
    - "Cost of the second: {sell} ÷ {1 - r / 100} = {b}"
    - "Total cost minus takings: {a} + {b} − {2 * sell} = £{a + b - 2 * sell}"
  hints:
    - "Did the two cost the same?"
    - "Each percentage is of that item's own cost. Divide by the multipliers to find the costs."
    - "The first cost £{a}. Find the other cost, then compare the total with the takings."
  wrong:
    - answer: "£0"
      misconception: cancels-unlike-percentages
      feedback: "The percentages are of different costs, so they do not cancel."
    - answer: "£{b - sell}"
      type: incomplete
      feedback: "That is the loss on one sale. Allow for the profit on the other."
