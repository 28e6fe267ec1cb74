- id: price-of-one-item
  skills: [compare-unit-prices]
  difficulty: 0.14
  draw:
    n: { from: 4, to: 12 }
    each: { from: 0.35, to: 1.95, step: 0.05 }
  question: "A pack of {n} cans costs £{money(n * each)}. What is the cost of one can?"
  key: "£{money(each)}"
  solution:
    - "Share the price equally between the cans."
    - "{money(n * each)} ÷ {n} = £{money(each)}"
  hints:
    - "Every can costs the same."
    - "A unit price is the price divided by the quantity."
    - "Divide the pack's price by {n}."
  wrong:
    - answer: "£{money(n * n * each)}"
      misconception: story-multiplies-for-dividing
      feedback: "One can costs less than the pack."

- id: saving-from-better-pack
  skills: [compare-unit-prices]
  difficulty: 0.55
  draw:
    a: [4, 6]
    b: [9, 10, 15]
    each: { from: 0.4, to: 0.9, step: 0.05 }
    gap: [0.05, 0.1, 0.15]
  let:
    n: 2 * lcm(a, b)
  question: "Cartons of juice cost £{money(a * (each + gap))} for a pack of {a}, or £{money(b * each)} for a pack of {b}. A club needs {n} cartons. How much does it save by buying only the better-value packs, not only the others?"
  key: "£{money(n * gap)}"
  solution:
    - "Small packs: {n / a} × {money(a * (each + gap))} = {money(n * (each + gap))}"
    - "Large packs: {n / b} × {money(b * each)} = {money(n * each)}"
    - "{money(n * (each + gap))} − {money(n * each)} = £{money(n * gap)}"
  hints:
    - "How many packs of each size would the club need?"
    - "Compare the cost of the same number of cartons."
    - "Find the cost of {n} cartons each way."
  wrong:
    - answer: "£{money(abs(b * each - a * (each + gap)))}"
      misconception: compares-pack-prices-only
      feedback: "The packs hold different numbers of cartons."

- id: price-with-tax-added
  skills: [calculate-tax]
  difficulty: 0.18
  draw:
    a: { from: 20, to: 300, step: 10 }
    p: [5, 8, 10, 20]
  question: "A repair costs £{a} before tax. Tax is {p}%. What is the cost including tax?"
  key: "£{money(a + a * p / 100)}"
  solution:
    - "Tax: {a} × {p / 100} = {money(a * p / 100)}"
    - "{a} + {money(a * p / 100)} = £{money(a + a * p / 100)}"
  hints:
    - "How much is the tax?"
    - "Tax is a percentage of the price before tax."
    - "Find {p}% of {a}, then add it on."
  wrong:
    - answer: "£{money(a * p / 100)}"
      misconception: change-as-new-amount
      feedback: "That is only the tax."

- id: tax-above-allowance
  skills: [calculate-tax]
  difficulty: 0.55
  draw:
    free: [10000, 12000, 12500]
    pay: { from: 18000, to: 45000, step: 1000 }
    p: [15, 20, 25]
  question: "A worker earns £{grouped(pay)} a year. The first £{grouped(free)} is tax-free, and the rest is taxed at {p}%. How much is left after tax?"
  key: "£{pay - (pay - free) * p / 100}"
  solution:
    - "Tax: ({pay} − {free}) × {p / 100} = {(pay - free) * p / 100}"
    - "{pay} − {(pay - free) * p / 100} = £{pay - (pay - free) * p / 100}"
  hints:
    - "How much of the pay is taxed?"
    - "The percentage applies only to the part above the tax-free amount."
    - "Find the tax, then take it from the whole pay."
  wrong:
    - answer: "£{pay - pay * p / 100}"
      misconception: share-of-wrong-amount
      feedback: "The tax-free part is not taxed."
    - answer: "£{(pay - free) * p / 100}"
      type: incomplete
      feedback: "That is the tax."

- id: original-price-from-saving
  skills: [find-price-before-discount]
  difficulty: 0.25
  draw:
    a: { from: 20, to: 200, step: 20 }
    p: [10, 15, 20, 25, 30]
  question: "A discount of {p}% saves £{a * p / 100} on a coat. What was its price before the discount?"
  key: "£{a}"
  solution:
    - "The saving is {p}% of the original price."
    - "{a * p / 100} ÷ {p / 100} = £{a}"
  hints:
    - "What percentage of the original price is the saving?"
    - "The original price is the whole amount."
    - "Find 1% first, or divide by {p / 100}."
  wrong:
    - answer: "£{a - a * p / 100}"
      type: misread
      feedback: "That is the sale price."
    - answer: "£{money(a * p * p / 10000)}"
      misconception: reverse-proportion-worked-forwards
      feedback: "The saving is a percentage of the price, not the other way round."

- id: original-price-with-voucher
  skills: [find-price-before-discount]
  difficulty: 0.62
  draw:
    a: { from: 60, to: 300, step: 20 }
    p: [10, 15, 20, 25, 30]
    v: [5, 10, 15]
  let:
    sale: a - a * p / 100
  question: "A shop takes {p}% off a bike's price, and then takes off another £{v} for a coupon. The customer pays £{sale - v}. What was the original price?"
  key: "£{a}"
  solution:
    - "Before the coupon: {sale - v} + {v} = {sale}"
    - "{sale} ÷ {1 - p / 100} = £{a}"
  hints:
    - "Undo the last step first."
    - "The sale price is {100 - p}% of the original."
    - "Add the coupon back, then divide by the multiplier."
  wrong:
    - answer: "£{money(round(sale * (1 + p / 100), 2))}"
      misconception: discount-on-sale-price
      feedback: "The discount was a percentage of the original price."

- id: single-equivalent-discount
  skills: [successive-discounts]
  difficulty: 0.52
  draw:
    p: [10, 20, 30, 40, 50]
    q: [5, 10, 15, 20, 25]
  let:
    left: (100 - p) * (100 - q) / 100
  question: "A shop takes {p}% off its prices, then takes {q}% off the reduced prices. What single percentage discount has the same effect?"
  key: "{100 - left}%"
  solution:
    - "{1 - p / 100} × {1 - q / 100} = {left / 100}"
    - "{left}% is left to pay, so the discount is {100 - left}%"
  hints:
    - "Try it on a price of 100."
    - "The second discount comes off a smaller price."
    - "Multiply the two multipliers, then see how much has gone."
  wrong:
    - answer: "{p + q}%"
      misconception: adds-successive-discounts
      feedback: "The second discount is a share of the reduced price."
    - answer: "{left}%"
      type: incomplete
      feedback: "That is the percentage left to pay."

- id: cost-from-profit-amount
  skills: [find-cost-from-profit]
  difficulty: 0.25
  draw:
    a: { from: 40, to: 400, step: 20 }
    p: [5, 10, 15, 20, 25, 30]
  question: "A trader makes a profit of £{a * p / 100} on a table. That is {p}% of what it cost her. What did it cost her?"
  key: "£{a}"
  solution:
    - "The profit is {p}% of the cost."
    - "{a * p / 100} ÷ {p / 100} = £{a}"
  hints:
    - "Is the cost more or less than the profit?"
    - "The cost is the whole amount."
    - "Find 1% first, or divide by {p / 100}."
  wrong:
    - answer: "£{a + a * p / 100}"
      type: misread
      feedback: "That is the selling price."
    - answer: "£{money(a * p * p / 10000)}"
      misconception: reverse-proportion-worked-forwards
      feedback: "The profit is a percentage of the cost, not the other way round."

- id: rate-for-each-period
  skills: [compound-within-year]
  difficulty: 0.22
  draw:
    r: { from: 0.25, to: 1.5, step: 0.25 }
    period: [{ name: monthly, unit: month, n: 12 }, { name: quarterly, unit: quarter, n: 4 }]
    a: { from: 400, to: 4000, step: 400 }
  question: "£{a} is invested at {r * period.n}% a year, compounded {period.name}. How much interest is added at the end of the first {period.unit}?"
  key: "£{a * r / 100}"
  solution:
    - "Percentage for each {period.unit}: {r * period.n} ÷ {period.n} = {r}"
    - "{a} × {r / 100} = £{a * r / 100}"
  hints:
    - "How many times a year is interest added?"
    - "The yearly rate is shared equally between the periods."
    - "Divide the yearly rate by {period.n}."
  wrong:
    - answer: "£{a * r * period.n / 100}"
      misconception: yearly-rate-per-period
      feedback: "That uses a whole year's rate for one {period.unit}."

- id: balance-compounded-monthly
  skills: [compound-within-year]
  difficulty: 0.65
  draw:
    a: { from: 1000, to: 9000, step: 500 }
    r: [3, 6, 9, 12]
    t: { from: 2, to: 5 }
  let:
    m: 1 + r / 1200
    value: round(a * m^(12 * t), 2)
  question: "£{a} is invested at {r}% a year, compounded monthly. Find the balance after {t} years, to 2 decimal places."
  key: "£{fixed(value, 2)}"
  solution:
    - "The monthly multiplier is {m}, and there are {12 * t} months."
    - "{a} × {m}{sup(12 * t)} ≈ £{fixed(value, 2)}"
  hints:
    - "Find the monthly rate and the number of months."
    - "Use the monthly multiplier once for each month."
    - "The monthly rate is {r}% divided by 12."
  wrong:
    - answer: "£{fixed(a * (1 + r / 100)^t, 2)}"
      type: misread
      feedback: "That adds interest only once a year."
    - answer: "£{fixed(a * (1 + r / 100)^(12 * t), 2)}"
      misconception: yearly-rate-per-period
      feedback: "Each month earns only a twelfth of the yearly rate."
