- id: simple-interest-earned
  concepts: [simple-interest]
  skills: [calculate-simple-interest]
  topics: [theme:percentages]
  difficulty: 0.12
  draw:
    who: person
    p: { from: 200, to: 3000, step: 100 }
    r: { from: 2, to: 8 }
    t: { from: 2, to: 6 }
  let:
    yearly: p * r / 100
  question: "{who} saves £{p} at {r}% simple interest a year. How much interest is earned in {t} years?"
  key: "£{money(yearly * t)}"
  solution:
    - "One year's interest: {p} × {r / 100} = {yearly}"
    - "It is the same every year: {yearly} × {t} = £{money(yearly * t)}"
  hints:
    - "Start with just one year."
    - "Simple interest is the same each year: a percentage of the original sum."
    - "Find {r}% of £{p}, then allow for all the years."
  wrong:
    - answer: "£{yearly}"
      misconception: one-year-only
      feedback: "That is the interest for a single year, but the money stays in for longer."
    - answer: "£{p + yearly * t}"
      type: misread
      feedback: "That is the whole balance. The question asks for the interest alone."

- id: simple-interest-total-repaid
  concepts: [simple-interest]
  skills: [calculate-simple-interest]
  topics: [theme:percentages]
  difficulty: 0.2
  draw:
    who: person
    p: { from: 400, to: 4000, step: 100 }
    r: { from: 3, to: 12 }
    t: { from: 2, to: 5 }
    thing: [a piano, a motorbike, a new kitchen, a boat, some tools]
  let:
    yearly: p * r / 100
    total: p + yearly * t
  question: "{who} borrows £{p} towards {thing} at {r}% simple interest a year, and repays everything in one payment after {t} years. How much is that payment?"
  key: "£{money(total)}"
  solution:
    - "One year's interest: {p} × {r / 100} = {yearly}"
    - "All the interest: {yearly} × {t} = {yearly * t}"
    - "Loan and interest: {p} + {yearly * t} = £{money(total)}"
  hints:
    - "The payment has two parts. What are they?"
    - "Total = loan + interest, and simple interest is the same every year."
    - "One year's interest is £{yearly}. Find the interest for the whole time."
  wrong:
    - answer: "£{money(round(p * (1 + r / 100) ^ t, 2))}"
      misconception: compounds-simple-interest
      feedback: "You charged interest on earlier interest. Simple interest is on the original loan only."
    - answer: "£{p + yearly}"
      misconception: one-year-only
      feedback: "Interest is charged for every year of the loan, not just once."
    - answer: "£{yearly * t}"
      type: incomplete
      feedback: "That is the interest. The loan itself must be repaid too."

- id: simple-interest-find-rate
  concepts: [simple-interest]
  skills: [reverse-simple-interest]
  topics: [theme:percentages]
  difficulty: 0.38
  draw:
    who: person
    p: { from: 400, to: 5000, step: 200 }
    r: { from: 2, to: 9, step: 0.5 }
    t: { from: 2, to: 6 }
  let:
    gain: p * r * t / 100
  question: "{who} invests £{p} at simple interest. After {t} years it has grown to £{money(p + gain)}. What is the yearly interest rate, as a percentage?"
  key: "{r}%"
  solution:
    - "Interest earned: {p + gain} − {p} = {gain}"
    - "Each year: {gain} ÷ {t} = {gain / t}"
    - "As a share of the principal: {gain / t} ÷ {p} = {r / 100}"
    - "The rate is {r}%"
  hints:
    - "How much of the final sum is interest?"
    - "The rate is one year's interest as a percentage of the principal."
    - "The interest is £{money(gain)} in all. Share it equally between the years."
  wrong:
    - answer: "{r * t}%"
      misconception: one-year-only
      feedback: "That treats all the growth as one year's interest. It was spread over several years."
    - answer: "{round(gain / t / (p + gain) * 100, 2)}%"
      misconception: amount-as-principal
      feedback: "Compare the interest with the sum first invested, not with the final amount."

- id: simple-interest-two-balances
  concepts: [simple-interest]
  skills: [reverse-simple-interest]
  topics: [theme:percentages]
  difficulty: 0.6
  draw:
    p: { from: 500, to: 4000, step: 100 }
    r: { from: 3, to: 9 }
    early: { from: 2, to: 4 }
    gap: { from: 2, to: 5 }
  let:
    yearly: p * r / 100
    first: p + early * yearly
    second: first + gap * yearly
  question: "A sum invested at simple interest grows to £{first} after {early} years, and to £{second} after {early + gap} years in all. What sum was invested?"
  key: "£{p}"
  solution:
    - "Growth between the two dates: {second} − {first} = {gap * yearly}"
    - "That took {gap} years, so each year adds {gap * yearly} ÷ {gap} = {yearly}"
    - "Go back {early} years: {first} − {early} × {yearly} = £{p}"
  hints:
    - "What happened between the two dates?"
    - "Simple interest adds the same number of pounds every year."
    - "The balance rose by £{gap * yearly} in {gap} years. Find one year's interest and work backwards."
  wrong:
    - answer: "£{first - yearly}"
      misconception: one-year-only
      feedback: "You removed one year's interest, but the first balance includes {early} years of it."
    - answer: "£{yearly}"
      type: incomplete
      feedback: "That is one year's interest. Use it to work back to the start."

- id: simple-interest-split-investment
  concepts: [simple-interest]
  skills: [reverse-simple-interest, form-equations]
  topics: [theme:percentages, theme:simultaneous-equations]
  difficulty: 0.68
  draw:
    who: person
    x: { from: 500, to: 4500, step: 250 }
    y: { from: 500, to: 4500, step: 250 }
    low: { from: 2, to: 5 }
    extra: { from: 2, to: 4 }
    t: { from: 2, to: 4 }
  let:
    high: low + extra
    total: x + y
    yearly: (x * low + y * high) / 100
    base: total * low / 100
  require:
    - x != y
    - isWhole(yearly)
  question: "{who} splits £{total} between two accounts paying {low}% and {high}% simple interest a year. After {t} years the total interest is £{money(yearly * t)}. How much went into the {high}% account?"
  key: "£{y}"
  solution:
    - "Interest each year: {yearly * t} ÷ {t} = {yearly}"
    - "If all the money earned {low}%, it would give {total} × {low / 100} = {base}"
    - "The extra is {yearly} − {base} = {yearly - base}"
    - "This is the extra {extra}% on the money at the higher rate: {yearly - base} ÷ {extra / 100} = £{y}"
  hints:
    - "Find the interest for one year first."
    - "Each account earns its own rate on its own share. The shares add up to the whole sum."
    - "With x pounds at the lower rate and y at the higher, x + y = {total} and {low / 100}x + {high / 100}y = {yearly}."
  wrong:
    - answer: "£{total / 2}"
      misconception: unweighted-rates
      feedback: "An equal split would earn the average of the two rates, and that does not give this interest."
    - answer: "£{x}"
      type: misread
      feedback: "That is the sum in the account with the lower rate."

- id: simple-interest-for-months
  concepts: [simple-interest, unit-conversion]
  skills: [calculate-simple-interest]
  topics: [theme:percentages]
  difficulty: 0.36
  draw:
    who: person
    p: { from: 600, to: 6000, step: 300 }
    r: { from: 2, to: 10 }
    months: [3, 4, 6, 8, 9, 15, 18, 30]
  let:
    yearly: p * r / 100
    interest: yearly * months / 12
  require:
    - "hasPlaces(interest, 2)"
  question: "{who} borrows £{p} for {months} months at {r}% simple interest a year. How much interest is charged?"
  key: "£{money(interest)}"
  solution:
    - "A full year's interest: {p} × {r / 100} = {yearly}"
    - "There are 12 months in a year, so the time in years is {frac(months, 12)}"
    - "Interest: {yearly} × {months} ÷ 12 = £{money(interest)}"
  hints:
    - "Are the rate and the time in matching units?"
    - "A yearly rate needs the time in years."
    - "A full year would cost £{yearly}. Write the months as a fraction of a year."
  wrong:
    - answer: "£{yearly * months}"
      misconception: months-as-years
      feedback: "You charged a whole year's interest for each month."
    - answer: "£{yearly}"
      misconception: one-year-only
      feedback: "That is the interest for exactly one year, which is not the length of this loan."
