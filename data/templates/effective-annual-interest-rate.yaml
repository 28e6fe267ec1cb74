- id: effective-rate-from-balance
  concepts: [effective-annual-interest-rate]
  skills: [find-effective-rate]
  topics: [theme:percentages]
  difficulty: 0.14
  draw:
    who: person
    p: { from: 200, to: 2000, step: 100 }
    r: { from: 2, to: 9, step: 0.1 }
    often: [monthly, quarterly, daily]
  let:
    gain: p * r / 100
  question: "{who} leaves £{p} in an account where interest is compounded {often}. After exactly one year the balance is £{money(p + gain)}. What is the effective annual rate, as a percentage?"
  key: "{r}%"
  solution:
    - "Growth in the year: {money(p + gain)} − {p} = {money(gain)}"
    - "As a share of the start: {money(gain)} ÷ {p} = {r / 100}"
    - "The effective annual rate is {r}%"
  hints:
    - "How much did the money grow?"
    - "The effective annual rate is one year's real growth as a percentage of the starting sum."
    - "Write £{money(gain)} as a percentage of £{p}."
  wrong:
    - answer: "{100 + r}%"
      misconception: multiplier-as-rate
      feedback: "That includes the original money. The rate counts only the growth."

- id: effective-rate-two-halves
  concepts: [effective-annual-interest-rate]
  skills: [find-effective-rate, compound-within-year]
  topics: [theme:percentages]
  difficulty: 0.2
  draw:
    r: { from: 1, to: 10, step: 0.5 }
    thing: [savings account, bond, loan, credit union account, building society account]
  let:
    m: 1 + r / 100
    rate: (m ^ 2 - 1) * 100
  question: "A {thing} adds {r}% compound interest every six months. What is the effective annual rate? Give the exact percentage."
  key: "{rate}%"
  solution:
    - "Each half-year multiplies the balance by {m}"
    - "A whole year: {m} × {m} = {m ^ 2}"
    - "Take away the original: {m ^ 2} − 1 = {rate / 100}"
    - "The effective annual rate is {rate}%"
  hints:
    - "Imagine starting with £100."
    - "The effective rate is the percentage growth over a whole year, with interest on interest."
    - "After six months £100 is £{money(100 + r)}. Increase that by {r}% again."
  wrong:
    - answer: "{2 * r}%"
      misconception: ignores-compounding
      feedback: "Adding the rates misses the interest earned on the first half-year's interest."
    - answer: "{100 + rate}%"
      misconception: multiplier-as-rate
      feedback: "That includes the original 100%. The rate is only the growth."

- id: effective-rate-from-nominal
  concepts: [effective-annual-interest-rate]
  skills: [find-effective-rate, compound-within-year]
  topics: [theme:percentages]
  difficulty: 0.45
  draw:
    r: { from: 4.8, to: 24, step: 0.6 }
    plan: [{ n: 4, word: quarterly }, { n: 12, word: monthly }, { n: 2, word: half-yearly }]
    thing: [loan, credit card, business overdraft]
  let:
    m: 1 + r / 100 / plan.n
    rate: (m ^ plan.n - 1) * 100
  require:
    - "not hasPlaces(rate * 100 + 0.5, 0)"
  question: "A {thing} has a nominal rate of {r}% a year, compounded {plan.word}. Find the effective annual rate as a percentage to 2 decimal places."
  key: "{fixed(rate, 2)}%"
  solution:
    - "Percentage for each period: {r} ÷ {plan.n} = {r / plan.n}"
    - "Multiplier for a year: {m}{sup(plan.n)} ≈ {fixed(m ^ plan.n, 6)}"
    - "Subtract 1 and write it as a percentage: {fixed(rate, 2)}%"
  hints:
    - "What rate is charged in each period?"
    - "Divide the nominal rate between the periods, then compound it over one year."
    - "Raise {m} to the power {plan.n}, then remove the original amount."
  wrong:
    - answer: "{r}%"
      misconception: ignores-compounding
      feedback: "That is the nominal rate. Compounding during the year makes the true rate higher."
    - answer: "{fixed(((1 + r / 100) ^ plan.n - 1) * 100, 2)}%"
      misconception: nominal-rate-per-period
      feedback: "The nominal rate is for a whole year. Share it between the periods first."
    - answer: "{r / plan.n}%"
      misconception: period-rate-as-annual
      feedback: "That is the rate for one period only."

- id: effective-rate-compare-offers
  concepts: [effective-annual-interest-rate]
  skills: [find-effective-rate, compound-within-year]
  topics: [theme:percentages]
  difficulty: 0.56
  draw:
    r: { from: 6, to: 18, step: 0.6 }
    more: [0.05, 0.1, 0.15, 0.2]
    who: person
  let:
    m: 1 + r / 1200
    rate: (m ^ 12 - 1) * 100
    other: r + more
  require:
    - rate - other > 0.03
    - "not hasPlaces(round(rate * 100, 2) + 0.5, 0)"
  question: "{who} compares two loans. Loan A charges a nominal {r}% a year, compounded monthly. Loan B charges {other}% a year, compounded yearly. Find A's effective annual rate minus B's, as a percentage to 2 decimal places."
  key: "{fixed(rate - other, 2)}%"
  solution:
    - "A's monthly percentage: {r} ÷ 12 = {r / 12}"
    - "A's yearly multiplier: {m}¹² ≈ {fixed(m ^ 12, 6)}"
    - "So A's effective rate is about {fixed(rate, 4)}%, while B's is simply {other}%"
    - "{fixed(rate, 4)}% − {other}% ≈ {fixed(rate - other, 2)}%"
  hints:
    - "The quoted rates cannot be compared as they stand."
    - "Turn each into an effective annual rate. A rate compounded yearly is one already."
    - "Loan A multiplies the debt by {m} each month for a year."
  wrong:
    - answer: "{more}%"
      misconception: ignores-compounding
      feedback: "That compares the quoted rates, and leaves out A's monthly compounding."
    - answer: "{-more}%"
      misconception: ignores-compounding
      feedback: "That subtracts the quoted rates, and leaves out A's monthly compounding."
    - answer: "{fixed(rate, 2)}%"
      type: incomplete
      feedback: "That is A's effective rate. Now compare it with B's."

- id: effective-rate-back-to-nominal
  concepts: [effective-annual-interest-rate]
  skills: [find-effective-rate, compound-within-year]
  topics: [theme:percentages]
  difficulty: 0.68
  draw:
    rate: { from: 5, to: 20, step: 0.5 }
    plan: [{ n: 4, word: quarterly, root: fourth }, { n: 2, word: half-yearly, root: square }]
    thing: [bond, loan, investment plan]
  let:
    m: (1 + rate / 100) ^ (1 / plan.n)
    nominal: (m - 1) * plan.n * 100
  question: "The interest on a company's {thing} is compounded {plan.word}, and its effective annual rate is {rate}%. Find the nominal yearly rate as a percentage to 2 decimal places."
  key: "{fixed(nominal, 2)}%"
  solution:
    - "The multiplier for a year is {1 + rate / 100}"
    - "One period's multiplier is its {plan.root} root, about {fixed(m, 6)}"
    - "So each period's rate is about {fixed((m - 1) * 100, 4)}%"
    - "Multiply by the {plan.n} periods in a year to get {fixed(nominal, 2)}%"
  hints:
    - "Work backwards from the multiplier for a whole year."
    - "The period multiplier, compounded for a year, gives the yearly one. The nominal rate is the period rate times the number of periods."
    - "Take the {plan.root} root of {1 + rate / 100}."
  wrong:
    - answer: "{fixed((m - 1) * 100, 2)}%"
      misconception: period-rate-as-annual
      feedback: "That is the rate for one period. The nominal rate is quoted for a year."
    - answer: "{rate}%"
      misconception: ignores-compounding
      feedback: "The two rates are equal only when interest is added once a year."

- id: effective-rate-then-balance
  concepts: [effective-annual-interest-rate, compound-interest]
  skills: [find-effective-rate, calculate-compound-interest]
  topics: [theme:percentages]
  difficulty: 0.55
  draw:
    who: person
    p: { from: 1000, to: 8000, step: 500 }
    rate: { from: 2, to: 7, step: 0.5 }
    t: { from: 2, to: 5 }
    plan: [{ n: 12, word: monthly }, { n: 4, word: quarterly }]
  let:
    m: 1 + rate / 100
    total: p * m ^ t
  require:
    - "not hasPlaces(total * 100 + 0.5, 0)"
  question: "An account adds interest {plan.word} and has an effective annual rate (AER) of {rate}%. {who} leaves £{p} in it for {t} years. What is the final balance, to the nearest penny?"
  key: "£{fixed(total, 2)}"
  solution:
    - "The AER already allows for the {plan.word} compounding, so each year multiplies the balance by {m}"
    - "{p} × {m}{sup(t)} ≈ £{fixed(total, 2)}"
  hints:
    - "What does an effective rate already include?"
    - "The AER is the true growth in one year, however often interest is added."
    - "Use the multiplier {m} once for each year."
  wrong:
    - answer: "£{fixed(p * (1 + rate / 100 / plan.n) ^ (plan.n * t), 2)}"
      misconception: recompounds-effective-rate
      feedback: "You treated the AER as a nominal rate. It already includes the compounding within each year."
    - answer: "£{money(p * (1 + rate * t / 100))}"
      misconception: simple-for-compound
      missing: compound-interest
      feedback: "Each year's growth is on the new balance, not the original sum."
