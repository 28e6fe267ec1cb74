- id: factorial-build-product
  skills: [evaluate-factorials]
  difficulty: 0.45
  draw:
    n: { from: 5, to: 12 }
    k: { from: 2, to: 3 }
    letter: [n, k, m]
  let:
    product: factorial(n + k) / factorial(n)
  question: "{product} × {n}! = {letter}!, where {letter} is a whole number. Find {letter}."
  key: "{n + k}"
  solution:
    - "{join(range(n + 1, n + k), \" × \")} = {product}"
    - "These factors continue {n}! upwards, so {letter} = {n + k}"
  hints:
    - "What do you multiply {n}! by to get the next factorial?"
    - "Each factorial is the one before times the next whole number."
    - "Write {product} as a product of consecutive numbers that starts just above {n}."
  wrong:
    - answer: "{product * n}"
      misconception: combines-before-factorial
      feedback: "A number outside a factorial cannot be multiplied into it."

- id: factorial-cancel-one-factor
  skills: [simplify-factorials]
  difficulty: 0.18
  draw:
    n: { from: 7, to: 40 }
  question: "Work out {n}! ÷ {n - 1}!."
  key: "{n}"
  solution:
    - "{n}! is {n} times {n - 1}!, and the {n - 1}! cancels."
    - "That leaves {n}"
  hints:
    - "Write out the first few factors of each."
    - "The smaller factorial is inside the larger one."
    - "Which factor does not cancel?"
  wrong:
    - answer: "1"
      misconception: combines-before-factorial
      feedback: "The numbers cannot be subtracted before taking the factorial."
    - answer: "{n * (n - 1)}"
      misconception: factorial-off-by-one
      feedback: "The factor {n - 1} cancels too."

- id: factorial-count-one-prime
  skills: [count-primes-in-factorial]
  difficulty: 0.35
  draw:
    p: [5, 7, 11]
    n: { from: 12, to: 48 }
  require:
    - n < p * p
    - n > 2 * p
  question: "{n}! is written as a product of primes. How many times does {p} appear?"
  key: "{floor(n / p)}"
  solution:
    - "The multiples of {p} up to {n} run from {p} to {p * floor(n / p)}, and each contains {p} once."
    - "The number of them is {floor(n / p)}"
  hints:
    - "Do not work out the factorial."
    - "Only multiples of {p} contribute that prime."
    - "Count the multiples of {p} up to {n}."
  wrong:
    - answer: "1"
      misconception: factorial-repeated-primes
      feedback: "Other multiples of {p} contain it too."

- id: evaluate-npr
  skills: [evaluate-combinations]
  difficulty: 0.22
  draw:
    n: { from: 5, to: 14 }
    r: { from: 2, to: 4 }
  question: "Work out {n}P{r}, the number of ordered choices of {r} items from {n}."
  key: "{permutations(n, r)}"
  solution:
    - "Multiply {r} numbers, counting down from {n}."
    - "{join(range(n - r + 1, n), \" × \")} = {permutations(n, r)}"
  hints:
    - "How many options are there for the first item, and then for the second?"
    - "Each choice leaves one option fewer."
    - "Multiply {r} numbers, counting down from {n}."
  wrong:
    - answer: "{combinations(n, r)}"
      misconception: permutation-and-combination-formulas-swapped
      feedback: "That ignores the order."
    - answer: "{n ^ r}"
      misconception: repeats-allowed
      feedback: "An item cannot be chosen twice."

- id: evaluate-ncr
  skills: [evaluate-combinations]
  difficulty: 0.35
  draw:
    n: { from: 6, to: 15 }
    r: { from: 2, to: 4 }
  question: "Work out {n}C{r}."
  key: "{combinations(n, r)}"
  solution:
    - "Ordered choices: {join(range(n - r + 1, n), \" × \")} = {permutations(n, r)}"
    - "Each selection has {factorial(r)} orders."
    - "{permutations(n, r)} ÷ {factorial(r)} = {combinations(n, r)}"
  hints:
    - "C counts selections, in which order does not matter."
    - "Count the ordered choices, then divide by the orders of each selection."
    - "Divide {permutations(n, r)} by {r}!."
  wrong:
    - answer: "{permutations(n, r)}"
      misconception: permutation-and-combination-formulas-swapped
      feedback: "That counts every order separately."

- id: npr-from-ncr
  skills: [evaluate-combinations]
  difficulty: 0.58
  draw:
    n: { from: 8, to: 18 }
    r: { from: 3, to: 5 }
  question: "For a whole number n, nC{r} = {combinations(n, r)}. Find nP{r}."
  key: "{permutations(n, r)}"
  solution:
    - "Each selection of {r} items has {factorial(r)} orders."
    - "{combinations(n, r)} × {factorial(r)} = {permutations(n, r)}"
  hints:
    - "You do not need to find n."
    - "P counts every order of each selection."
    - "In how many ways can {r} items be ordered?"
  wrong:
    - answer: "{frac(combinations(n, r), factorial(r))}"
      misconception: permutation-and-combination-formulas-swapped
      feedback: "There are more ordered choices than selections."
    - answer: "{combinations(n, r) * r}"
      type: calculation
      feedback: "{r} items have {r}! orders."

- id: three-sets-read-regions
  skills: [count-three-sets]
  difficulty: 0.25
  draw:
    only: { from: 3, to: 15, count: 3 }
    pairs: { from: 1, to: 8, count: 3 }
    all: { from: 1, to: 6 }
  question: "A Venn diagram of clubs shows {only[1]} in art only, {only[2]} in music only and {only[3]} in drama only. It shows {pairs[1]} in art and music only, {pairs[2]} in art and drama only, {pairs[3]} in music and drama only, and {all} in all three. How many are in the art club?"
  key: "{only[1] + pairs[1] + pairs[2] + all}"
  solution:
    - "The art circle has four regions."
    - "{only[1]} + {pairs[1]} + {pairs[2]} + {all} = {only[1] + pairs[1] + pairs[2] + all}"
  hints:
    - "Trace round the art circle."
    - "Everyone inside it is in the club, whatever else they do."
    - "Add every region that mentions art, and the centre."
  wrong:
    - answer: "{only[1]}"
      misconception: group-as-only-part
      feedback: "Those in the overlaps do art too."
    - answer: "{only[1] + pairs[1] + pairs[2]}"
      misconception: three-set-centre
      feedback: "Those in all three clubs do art too."
  diagram:
    - { shape: venn, corners: [Art, Music, Drama], labels: ["{only[1]}", "{only[2]}", "{only[3]}", "{pairs[1]}", "{pairs[2]}", "{pairs[3]}", "{all}"] }

- id: three-sets-only-one
  skills: [count-three-sets]
  difficulty: 0.5
  draw:
    only: { from: 7, to: 20 }
    pairs: { from: 2, to: 9, count: 2 }
    all: { from: 2, to: 6 }
  let:
    total: only + sum(pairs) + all
  question: "In a survey about tea, coffee and juice, {total} people like tea. Of these, {pairs[1] + all} also like coffee and {pairs[2] + all} also like juice. Both of those numbers include {all} who like all three. How many like only tea?"
  key: "{only}"
  solution:
    - "Tea and coffee only: {pairs[1] + all} − {all} = {pairs[1]}"
    - "Tea and juice only: {pairs[2] + all} − {all} = {pairs[2]}"
    - "{total} − {pairs[1]} − {pairs[2]} − {all} = {only}"
  hints:
    - "Start at the centre of the Venn diagram."
    - "Each overlap of two circles includes the centre."
    - "Fill in the three overlapping parts of the tea circle, and subtract them from {total}."
  wrong:
    - answer: "{only - all}"
      misconception: three-set-centre
      feedback: "That takes away those who like all three twice."
  diagram:
    - { shape: venn, corners: [Tea, Coffee, Juice], labels: ["?", "", "", "", "", "", "{all}"] }
