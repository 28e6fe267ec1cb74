- id: compound-two-years
  concepts: [compound-interest]
  skills: [calculate-compound-interest]
  topics: [theme:percentages]
  difficulty: 0.18
  draw:
    who: person
    p: { from: 200, to: 4000, step: 100 }
    r: [2, 3, 4, 5, 10]
  let:
    m: 1 + r / 100
    total: "round(p * m ^ 2, 2)"
  question: "{who} puts £{p} into an account paying {r}% compound interest a year. How much is in the account after 2 years?"
  key: "£{money(total)}"
  solution:
    - "Adding {r}% means multiplying by {m}"
    - "After one year: {p} × {m} = {p * m}"
    - "After two years: {p * m} × {m} = £{money(total)}"
  hints:
    - "Take it one year at a time."
    - "The second year's interest is worked out on the new balance."
    - "After one year there is £{money(p * m)}. Now increase that by {r}%."
  wrong:
    - answer: "£{money(p + 2 * p * r / 100)}"
      misconception: simple-for-compound
      feedback: "You added the same interest twice. In the second year, the first year's interest earns interest too."
    - answer: "£{money(total - p)}"
      type: misread
      feedback: "That is the interest alone. The question asks for the whole balance."

- id: compound-second-year-interest
  concepts: [compound-interest]
  skills: [calculate-compound-interest]
  topics: [theme:percentages]
  difficulty: 0.2
  draw:
    who: person
    p: { from: 300, to: 5000, step: 100 }
    r: [2, 4, 5, 10]
  let:
    first: p * r / 100
    second: (p + first) * r / 100
  question: "{who} saves £{p} at {r}% compound interest a year. The first year's interest is £{first}. How much interest is earned in the second year alone?"
  key: "£{money(second)}"
  solution:
    - "Balance after one year: {p} + {first} = {p + first}"
    - "Second year's interest: {p + first} × {r / 100} = £{money(second)}"
  hints:
    - "How much is in the account when the second year starts?"
    - "Compound interest is paid on the whole balance, including earlier interest."
    - "Find {r}% of £{p + first}."
  wrong:
    - answer: "£{first}"
      misconception: simple-for-compound
      feedback: "The interest does not stay the same, because the balance has grown."
    - answer: "£{money(first + second)}"
      type: misread
      feedback: "That is both years' interest together."

- id: compound-depreciation
  concepts: [compound-interest]
  skills: [calculate-compound-interest]
  topics: [theme:percentages]
  difficulty: 0.36
  draw:
    thing: [car, van, tractor, caravan, printing press]
    p: { from: 6000, to: 30000, step: 500 }
    r: [8, 10, 12, 15, 18, 20]
    t: { from: 3, to: 4 }
  let:
    m: 1 - r / 100
    value: p * m ^ t
  require:
    - "not hasPlaces(value + 0.5, 0)"
  question: "A {thing} is bought for £{grouped(p)}. Each year it loses {r}% of the value it had at the start of that year. What is it worth after {t} years, to the nearest pound?"
  key: "£{round(value, 0)}"
  solution:
    - "Each year it keeps {100 - r}% of its value, so the multiplier is {m}"
    - "{p} × {m}{sup(t)} ≈ {fixed(value, 2)}"
    - "To the nearest pound, it is worth £{round(value, 0)}"
  hints:
    - "What percentage of its value does it keep each year?"
    - "Repeated percentage change uses the same multiplier once for each year."
    - "Multiply £{grouped(p)} by {m} for each of the {t} years."
  wrong:
    - answer: "£{p * (1 - r * t / 100)}"
      misconception: simple-for-compound
      feedback: "You took off the same amount each year. The yearly fall gets smaller as the value drops."
    - answer: "£{round(p * m ^ (t - 1), 0)}"
      misconception: miscounts-periods
      feedback: "That is one year too early. The value falls in the first year as well."

- id: compound-years-to-target
  concepts: [compound-interest]
  skills: [reverse-compound-interest]
  topics: [theme:percentages]
  difficulty: 0.48
  draw:
    who: person
    p: { from: 1000, to: 5000, step: 500 }
    r: { from: 4, to: 9 }
    t: { from: 3, to: 8 }
  let:
    m: 1 + r / 100
    target: floor(p * m ^ t / 100) * 100
  require:
    - target > p * m ^ (t - 1) + 1
    - target < p * m ^ t - 1
  question: "{who} invests £{p} at {r}% compound interest, added at the end of each year. After how many whole years will the balance first be more than £{target}?"
  key: "{t} years"
  solution:
    - "Each year the balance is multiplied by {m}"
    - "Still too small: {p} × {m}{sup(t - 1)} ≈ {fixed(p * m ^ (t - 1), 2)}"
    - "Large enough: {p} × {m}{sup(t)} ≈ {fixed(p * m ^ t, 2)}"
    - "The target is first passed after {t} years"
  hints:
    - "Try following the balance year by year."
    - "After n years the balance is the principal times the multiplier to the power n."
    - "Keep multiplying by {m}, counting as you go, until you pass the target."
  wrong:
    - answer: "{t - 1}"
      misconception: miscounts-periods
      feedback: "At that point the balance is still below the target."
    - answer: "{t + 1}"
      misconception: miscounts-periods
      feedback: "The target is passed before then. The opening balance does not count as a year."

- id: compound-half-yearly
  concepts: [compound-interest]
  skills: [compound-within-year]
  topics: [theme:percentages]
  difficulty: 0.5
  draw:
    who: person
    p: { from: 1000, to: 9000, step: 250 }
    r: [4, 6, 8, 10]
    t: { from: 2, to: 4 }
  let:
    m: 1 + r / 200
    total: p * m ^ (2 * t)
  require:
    - "not hasPlaces(total * 100 + 0.5, 0)"
  question: "{who} invests £{p} at a nominal rate of {r}% a year, compounded every six months. What is the balance after {t} years, to the nearest penny?"
  key: "£{fixed(total, 2)}"
  solution:
    - "Each half-year pays {r / 2}%, so the multiplier is {m}"
    - "Number of half-years: {t} × 2 = {2 * t}"
    - "{p} × {m}{sup(2 * t)} ≈ £{fixed(total, 2)}"
  hints:
    - "How often is interest added, and at what rate each time?"
    - "Share the yearly rate between the periods, and use the number of periods as the power."
    - "The multiplier for each half-year is {m}."
  wrong:
    - answer: "£{fixed(p * (1 + r / 100) ^ (2 * t), 2)}"
      misconception: yearly-rate-per-period
      feedback: "{r}% is the rate for a whole year. Each half-year earns only its share."
    - answer: "£{fixed(p * m ^ t, 2)}"
      misconception: miscounts-periods
      feedback: "Interest is added twice in each year, so there are more periods than years."

- id: compound-find-principal
  concepts: [compound-interest]
  skills: [reverse-compound-interest]
  topics: [theme:percentages]
  difficulty: 0.6
  draw:
    who: person
    p: { from: 800, to: 8000, step: 200 }
    r: [2, 4, 5, 10]
    t: { from: 2, to: 3 }
  let:
    m: 1 + r / 100
    total: p * m ^ t
  require:
    - "hasPlaces(total, 2)"
  question: "{who} invested some money at {r}% compound interest a year. After {t} years it is worth £{money(total)}. How much was invested?"
  key: "£{p}"
  solution:
    - "Each year multiplies the balance by {m}"
    - "Over the whole time: {m}{sup(t)} = {m ^ t}"
    - "Undo it by dividing: {money(total)} ÷ {m ^ t} = £{p}"
  hints:
    - "You know the end value and want the start."
    - "Final amount = principal × multiplier, once for each year. Division undoes this."
    - "Solve P × {m}{sup(t)} = {money(total)}."
  wrong:
    - answer: "£{money(round(total * (1 - r / 100) ^ t, 2))}"
      misconception: reverses-growth-by-subtracting
      feedback: "Taking {r}% off does not undo adding {r}%, because the two are percentages of different amounts."
    - answer: "£{money(round(total / (1 + r * t / 100), 2))}"
      misconception: simple-for-compound
      feedback: "That undoes simple interest. Here the multiplier acts again each year."

- id: compound-versus-simple
  concepts: [compound-interest, simple-interest]
  skills: [calculate-compound-interest, calculate-simple-interest]
  topics: [theme:percentages]
  difficulty: 0.5
  draw:
    p: { from: 1000, to: 9000, step: 500 }
    r: [2, 4, 5, 6, 8, 10]
    t: { from: 2, to: 3 }
  let:
    m: 1 + r / 100
    compound: p * m ^ t - p
    simple: p * r * t / 100
  require:
    - "hasPlaces(compound, 2)"
  question: "£{p} can be invested for {t} years at {r}% a year, with either simple interest or interest compounded yearly. How much more does compound interest earn?"
  key: "£{money(compound - simple)}"
  solution:
    - "Simple interest: {p} × {r / 100} × {t} = {simple}"
    - "Compound interest: {p} × {m}{sup(t)} − {p} = {money(compound)}"
    - "Difference: {money(compound)} − {simple} = £{money(compound - simple)}"
  hints:
    - "Work out each kind of interest separately."
    - "Simple interest is on the principal only. Compound interest is on the growing balance."
    - "Simple interest earns £{simple}. Now find the compound interest, leaving out the principal."
  wrong:
    - answer: "£0"
      misconception: simple-for-compound
      feedback: "The rates match, but compound interest also pays interest on earlier interest."
    - answer: "£{money(compound - simple / t)}"
      misconception: one-year-only
      missing: simple-interest
      feedback: "The simple interest is paid in every year, not just one."

- id: compound-rate-from-simple-gap
  concepts: [compound-interest, simple-interest]
  skills: [reverse-compound-interest, calculate-simple-interest]
  topics: [theme:percentages]
  difficulty: 0.74
  draw:
    p: { from: 1000, to: 9500, step: 500 }
    r: [4, 5, 6, 8, 10, 12]
  let:
    gap: p * (r / 100) ^ 2
  question: "Over 2 years at {r}% a year, a sum earns £{money(gap)} more with interest compounded yearly than with simple interest. What is the sum?"
  key: "£{p}"
  solution:
    - "Each pound earns compound interest of {1 + r / 100}² − 1 = {(1 + r / 100) ^ 2 - 1}"
    - "Each pound earns simple interest of 2 × {r / 100} = {r / 50}"
    - "The gap for each pound is {(1 + r / 100) ^ 2 - 1} − {r / 50} = {(r / 100) ^ 2}"
    - "The sum is {money(gap)} ÷ {(r / 100) ^ 2} = £{p}"
  hints:
    - "In which year do the two kinds of interest first differ?"
    - "The whole difference is the interest earned on the first year's interest."
    - "So £{money(gap)} is {r}% of {r}% of the sum."
  wrong:
    - answer: "£{money(gap * 100 / r)}"
      type: incomplete
      feedback: "That is the first year's interest. What sum would earn it?"
    - answer: "£{money(gap * 50 / r)}"
      misconception: simple-for-compound
      feedback: "You treated the difference as two years of simple interest. It is only the interest on the first year's interest."
