- id: amount-in-mixture
  concepts: [mixed-solution-concentration]
  skills: [find-concentration, percentage-of-amount]
  difficulty: 0.14
  draw:
    total: { from: 200, to: 900, step: 50 }
    percent: [6, 8, 10, 12, 20, 30, 40]
    s:
      - { mix: drink, part: juice }
      - { mix: cleaning spray, part: vinegar }
      - { mix: salad dressing, part: oil }
  let:
    part: total * percent / 100
  question: "A {s.mix} is {percent}% {s.part} by volume. How many millilitres of {s.part} are in {total} ml of it?"
  key: "{part} ml"
  solution:
    - "The {s.part} is {percent}% of the whole mixture."
    - "{percent / 100} × {total} = {part} ml"
  hints:
    - "The percentage is a share of the whole mixture."
    - "Amount of ingredient = concentration × amount of mixture."
    - "Find one per cent of {total} ml, then scale up."
  wrong:
    - answer: "{round(total * percent / (100 + percent), 1)}"
      misconception: concentration-wrong-whole
      feedback: "The percentage is of the whole mixture, not of the other ingredients."
    - answer: "{total - part}"
      type: misread
      feedback: "That is everything except the {s.part}."

- id: concentration-of-solution
  concepts: [mixed-solution-concentration]
  skills: [find-concentration]
  difficulty: 0.2
  draw:
    total: [200, 250, 300, 400, 500, 600]
    percent: [4, 5, 8, 10, 12, 15, 20, 25]
    stuff: [salt, sugar, plant food]
  let:
    part: total * percent / 100
  require:
    - isWhole(part)
  question: "{part} g of {stuff} is dissolved in {total - part} g of water. What percentage of the solution, by mass, is {stuff}?"
  key: "{percent}%"
  solution:
    - "Mass of the solution: {part} + {total - part} = {total}"
    - "{part} ÷ {total} = {percent / 100} = {percent}%"
  hints:
    - "What does the whole solution weigh?"
    - "Concentration compares the ingredient with the whole mixture."
    - "Divide {part} by the total mass, and write the result as a percentage."
  wrong:
    - answer: "{round(100 * part / (total - part), 1)}%"
      misconception: concentration-wrong-whole
      feedback: "You compared the {stuff} with the water alone. The solution includes both."

- id: mix-two-solutions
  concepts: [mixed-solution-concentration]
  skills: [mix-solutions]
  difficulty: 0.42
  draw:
    a: { from: 100, to: 600, step: 50 }
    b: { from: 100, to: 600, step: 50 }
    p: { from: 5, to: 25, step: 5 }
    q: { from: 20, to: 60, step: 5 }
    stuff: [juice, acid, antifreeze, syrup]
  let:
    amount: (a * p + b * q) / 100
    result: "100 * amount / (a + b)"
  require:
    - a != b and q > p
    - "hasPlaces(result, 1)"
  question: "{a} ml of a liquid that is {p}% {stuff} is mixed with {b} ml of one that is {q}% {stuff}. What percentage of the new mixture is {stuff}?"
  key: "{result}%"
  solution:
    - "Millilitres of {stuff}: {p / 100} × {a} + {q / 100} × {b} = {amount}"
    - "Millilitres of mixture: {a} + {b} = {a + b}"
    - "{amount} ÷ {a + b} = {result / 100} = {result}%"
  hints:
    - "How much {stuff} does each liquid bring?"
    - "Add the amounts of {stuff}, then compare with the total volume."
    - "The first brings {a * p / 100} ml. Find the second amount."
  wrong:
    - answer: "{(p + q) / 2}%"
      misconception: adds-concentrations
      feedback: "The volumes differ, so the larger one pulls the result towards its own strength."
    - answer: "{p + q}%"
      misconception: adds-concentrations
      feedback: "A mixture cannot be stronger than both of its parts. Work with amounts."

- id: dilute-to-target
  concepts: [mixed-solution-concentration]
  skills: [dilute-mixtures]
  difficulty: 0.52
  draw:
    total: { from: 100, to: 600, step: 50 }
    strong: [12, 15, 20, 24, 25, 30]
    weak: [4, 5, 6, 8, 10, 12, 15]
    stuff: [salt, sugar]
  let:
    part: total * strong / 100
    after: "100 * part / weak"
  require:
    - strong > weak
    - isWhole(after) and isWhole(part)
  question: "{total} g of a solution is {strong}% {stuff} by mass. How many grams of water must be added to make it {weak}% {stuff}?"
  key: "{after - total} g"
  solution:
    - "Grams of {stuff}, which do not change: {strong / 100} × {total} = {part}"
    - "New total mass: {part} ÷ {weak / 100} = {after}"
    - "Water added: {after} − {total} = {after - total} g"
  hints:
    - "What stays the same when water is added?"
    - "The same mass of {stuff} becomes a smaller share of a larger total."
    - "There is {part} g of {stuff}. Find the total of which that is {weak}%."
  wrong:
    - answer: "{total * (strong - weak) / 100}"
      misconception: loses-fixed-part
      feedback: "The drop in percentage is not the water to add. Start from the mass of {stuff}, which stays fixed."
    - answer: "{after}"
      type: incomplete
      feedback: "That is the new total mass. How much of it was added?"

- id: drying-fruit
  concepts: [mixed-solution-concentration]
  skills: [dilute-mixtures]
  topics: [theme:percentages]
  difficulty: 0.66
  draw:
    mass: { from: 20, to: 200, step: 10 }
    wet: [70, 75, 80, 84, 85, 88]
    dry: [10, 20, 25, 40]
    fruit: [grapes, apricots, plums, figs]
  let:
    solid: mass * (100 - wet) / 100
    after: "100 * solid / (100 - dry)"
  require:
    - "hasPlaces(after, 1)"
  question: "A batch of fresh {fruit} weighs {mass} kg and is {wet}% water by mass. After drying, it is {dry}% water. What does the dried batch weigh?"
  key: "{after} kg"
  solution:
    - "The part that is not water stays the same: {(100 - wet) / 100} × {mass} = {solid}"
    - "It makes up {100 - dry}% of the dried batch."
    - "{solid} ÷ {(100 - dry) / 100} = {after} kg"
  hints:
    - "Which part of the fruit does not change as it dries?"
    - "The dry matter keeps its mass, but becomes a larger share of the total."
    - "There is {solid} kg of dry matter. What percentage of the dried batch is that?"
  wrong:
    - answer: "{mass * (100 - wet + dry) / 100}"
      misconception: loses-fixed-part
      feedback: "The two percentages are of different totals, so they cannot be subtracted. Follow the dry matter."
    - answer: "{solid * (100 + dry) / 100}"
      misconception: concentration-wrong-whole
      feedback: "The water that remains is a share of the whole dried batch, not of the dry matter."

- id: remove-and-replace-twice
  concepts: [mixed-solution-concentration]
  skills: [dilute-mixtures]
  difficulty: 0.72
  draw:
    total: { from: 20, to: 100, step: 10 }
    out: { from: 2, to: 25 }
    stuff: [juice, milk, antifreeze, syrup]
  let:
    keep: (total - out) / total
    left: total * keep * keep
  require:
    - out <= total * 0.4
    - "hasPlaces(keep, 2) and hasPlaces(left, 2)"
  question: "A tank holds {total} litres of pure {stuff}. {out} litres are drawn off and replaced with water, and the tank is stirred. Then {out} litres of the mixture are drawn off and replaced with water. Exactly how many litres of {stuff} remain?"
  key: "{left} litres"
  solution:
    - "Share of the {stuff} kept each time: {total - out} ÷ {total} = {keep}"
    - "After the first time: {total} × {keep} = {total - out}"
    - "After the second: {total - out} × {keep} = {left} litres"
  hints:
    - "Is the second lot that is drawn off pure {stuff}?"
    - "Each time, the same fraction of whatever {stuff} is there gets removed."
    - "After the first swap there are {total - out} litres of {stuff}. What fraction of that stays the second time?"
  wrong:
    - answer: "{total - 2 * out}"
      misconception: mixture-as-pure
      feedback: "The second lot is partly water, so it removes less {stuff} than the first."

- id: change-mixture-ratio
  concepts: [mixed-solution-concentration, ratio-calculation]
  skills: [dilute-mixtures, combine-ratios]
  difficulty: 0.6
  draw:
    a: { from: 2, to: 7 }
    b: { from: 1, to: 4 }
    c: { from: 1, to: 5 }
    d: { from: 2, to: 5 }
    part: { from: 2, to: 12 }
    s:
      - { mix: screenwash, main: concentrate, added: water }
      - { mix: green paint, main: blue, added: yellow }
      - { mix: fruit punch, main: juice, added: lemonade }
  let:
    total: (a + b) * part
    after: a * part * d / c
  require:
    - "gcd(a, b) == 1 and gcd(c, d) == 1"
    - isWhole(after) and after > b * part and after <= 100
    - a != c
  question: "{total} litres of {s.mix} contain {s.main} and {s.added} in the ratio {a}:{b}. How many litres of {s.added} must be added to make that ratio {c}:{d}?"
  key: "{count(after - b * part, \"litre\")}"
  solution:
    - "One part is {total} ÷ {a + b} = {part}"
    - "So the litres of {s.main} and {s.added} are {a * part} and {b * part}."
    - "The {s.main} stays fixed, so the {s.added} must reach {a * part} × {d} ÷ {c} = {after}"
    - "{after} − {b * part} = {count(after - b * part, \"litre\")}"
  hints:
    - "How much of each ingredient is there now?"
    - "The amount of {s.main} does not change, so use it to size the parts of the new ratio."
    - "There are {a * part} litres of {s.main}. How much {s.added} goes with that in the new ratio?"
  wrong:
    - answer: "{frac(total * d - b * part * (c + d), c + d)}"
      misconception: loses-fixed-part
      feedback: "You shared the old total in the new ratio. The total grows, and it is the {s.main} that stays fixed."
    - answer: "{after}"
      type: incomplete
      feedback: "That is all the {s.added} in the new mixture. Some was there already."

- id: blend-to-target-strength
  concepts: [mixed-solution-concentration, expression-and-operations-with-symbols]
  skills: [mix-solutions]
  topics: [theme:simultaneous-equations]
  difficulty: 0.68
  draw:
    weak: { from: 10, to: 30, step: 5 }
    strong: { from: 40, to: 80, step: 10 }
    x: { from: 50, to: 400, step: 50 }
    y: { from: 50, to: 400, step: 50 }
    stuff: [acid, alcohol, antifreeze]
  let:
    target: (weak * x + strong * y) / (x + y)
  require:
    - x != y and isWhole(target)
  question: "A technician mixes a solution that is {weak}% {stuff} with one that is {strong}% {stuff}, to make {x + y} ml that is {target}% {stuff}. How many millilitres of the stronger solution are used?"
  key: "{y} ml"
  solution:
    - "Use x ml of the weaker solution and y ml of the stronger."
    - "x + y = {x + y}"
    - "{weak / 100}x + {strong / 100}y = {target * (x + y) / 100}"
    - "Subtract {weak / 100} times the first equation: {(strong - weak) / 100}y = {(strong - weak) * y / 100}"
    - "y = {y} ml"
  hints:
    - "There are two unknown volumes. What two totals do you know?"
    - "Write one equation for the total volume, and one for the amount of {stuff}."
    - "The final mixture holds {target * (x + y) / 100} ml of {stuff}. Write that in terms of the two volumes."
  wrong:
    - answer: "{(x + y) / 2}"
      misconception: adds-concentrations
      feedback: "Equal volumes would give the strength halfway between the two, which is not the target."
    - answer: "{x}"
      type: misread
      feedback: "That is the volume of the weaker solution."
