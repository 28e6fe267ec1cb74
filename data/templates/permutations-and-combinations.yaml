- id: fill-two-roles
  concepts: [permutations-and-combinations]
  skills: [count-arrangements]
  difficulty: 0.18
  draw:
    n: { from: 5, to: 30 }
    roles: [a captain and a vice-captain, a chair and a secretary, a driver and a navigator, a director and a producer]
  question: "A club of {n} members must choose {roles}, who must be different people. In how many ways can this be done?"
  key: "{n * (n - 1)}"
  solution:
    - "There are {n} options for the first role, leaving {n - 1} for the second."
    - "{n} × {n - 1} = {n * (n - 1)}"
  hints:
    - "Fill the roles in turn."
    - "The roles are different, so swapping the people gives a new outcome."
    - "Once the first role is filled, how many members are left? Multiply."
  wrong:
    - answer: "{n * (n - 1) / 2}"
      misconception: combination-for-permutation
      feedback: "It matters who gets which role, so do not halve."
    - answer: "{n^2}"
      misconception: repeats-allowed
      missing: fundamental-counting-principles
      feedback: "The same member cannot take both roles."

- id: choose-a-pair
  concepts: [permutations-and-combinations]
  skills: [count-selections]
  difficulty: 0.2
  draw:
    n: { from: 4, to: 12 }
    who: person
    things: [pizza toppings, books, songs, photos, ice-cream flavours]
  question: "{who} picks two different {things} from a list of {n}. The order does not matter. How many different pairs are possible?"
  key: "{n * (n - 1) / 2}"
  solution:
    - "Picking in order: {n} × {n - 1} = {n * (n - 1)}"
    - "Each pair appears twice: {n * (n - 1)} ÷ 2 = {n * (n - 1) / 2}"
  hints:
    - "Is picking A and then B different from picking B and then A?"
    - "Count the picks in order, then divide by the number of orders of each pair."
    - "Start with {n} × {n - 1}. How often has each pair been counted?"
  wrong:
    - answer: "{n * (n - 1)}"
      misconception: permutation-for-combination
      feedback: "That counts every pair in both orders."

- id: arrange-with-identical-items
  concepts: [permutations-and-combinations]
  skills: [count-arrangements]
  difficulty: 0.5
  draw:
    a: { from: 2, to: 5 }
    b: { from: 2, to: 4 }
    c: { from: 1, to: 3 }
    thing: [flag, bead, counter, tile, balloon]
  let:
    n: a + b + c
    same: factorial(a) * factorial(b) * factorial(c)
  require: [n <= 10]
  question: "{count(a, 'red ' + thing)}, {count(b, 'blue ' + thing)} and {count(c, 'white ' + thing)} are placed in a row from left to right. Those of the same colour are identical. How many different arrangements are there?"
  key: "{factorial(n) / same}"
  solution:
    - "If all were different: {n}! = {factorial(n)}"
    - "Swaps within colours change nothing: {a}! × {b}! × {c}! = {same}"
    - "{factorial(n)} ÷ {same} = {factorial(n) / same}"
  hints:
    - "What happens to the row if you swap a red {thing} with another red {thing}?"
    - "Count as if all were different, then divide out the swaps that change nothing."
    - "Divide {n}! by the factorial of each colour's count."
  wrong:
    - answer: "{factorial(n)}"
      misconception: identical-as-distinct
      feedback: "Many of those rows look exactly alike, because each colour repeats."

- id: committee-from-two-groups
  concepts: [permutations-and-combinations]
  skills: [count-selections, count-by-multiplying]
  difficulty: 0.52
  draw:
    a: { from: 5, to: 10 }
    b: { from: 4, to: 9 }
    p: [2, 3]
    q: [2, 3]
    groups: [[students, teachers], [nurses, doctors], [singers, dancers], [engineers, designers]]
  let:
    first: combinations(a, p)
    second: combinations(b, q)
  question: "A team of {p} {groups[1]} and {q} {groups[2]} is chosen from {a} {groups[1]} and {b} {groups[2]}. How many different teams are possible?"
  key: "{first * second}"
  solution:
    - "The {groups[1]}, in any order: {permutations(a, p)} ÷ {p}! = {first}"
    - "The {groups[2]}, in any order: {permutations(b, q)} ÷ {q}! = {second}"
    - "Teams: {first} × {second} = {first * second}"
  hints:
    - "Treat it as separate choices, from each group in turn."
    - "Order does not matter in a team, so use combinations."
    - "Count the ways to choose the {groups[1]} and the ways to choose the {groups[2]}, then multiply."
  wrong:
    - answer: "{permutations(a, p) * permutations(b, q)}"
      misconception: permutation-for-combination
      feedback: "The same people picked in a different order are the same team."
    - answer: "{combinations(a + b, p + q)}"
      misconception: arrangement-condition
      feedback: "That allows any mix, but the number from each group is fixed."
    - answer: "{first + second}"
      misconception: adds-choices
      missing: fundamental-counting-principles
      feedback: "Any choice of {groups[1]} can go with any choice of {groups[2]}."

- id: queue-with-two-apart
  concepts: [permutations-and-combinations]
  skills: [count-arrangements]
  difficulty: 0.68
  draw:
    others: { from: 2, to: 7 }
    first: person
    second: person
    how: [stand in a row for a photo, sit in a row with no spare seats, stand in a queue]
  let:
    n: others + 2
    together: 2 * factorial(n - 1)
  question: "{first}, {second} and {others} other people {how}. In how many orders are {first} and {second} not next to each other?"
  key: "{factorial(n) - together}"
  solution:
    - "All orders: {n}! = {factorial(n)}"
    - "With the pair as one block, either way round: 2 × {n - 1}! = {together}"
    - "Apart: {factorial(n)} − {together} = {factorial(n) - together}"
  hints:
    - "It is easier to count the orders that are not allowed."
    - "Treat neighbours as a single block, which can face either way."
    - "Count the orders with the pair together, and take them from {n}!."
  wrong:
    - answer: "{factorial(n) - together / 2}"
      misconception: arrangement-condition
      feedback: "When they are together, either {first} or {second} can come first."
    - answer: "{together}"
      type: incomplete
      feedback: "Those are the orders in which they are next to each other."

- id: players-from-games-played
  concepts: [permutations-and-combinations, quadratic-equation]
  skills: [count-selections]
  difficulty: 0.6
  draw:
    n: { from: 6, to: 32 }
    sport: [chess, table tennis, badminton, darts, squash]
  let:
    games: n * (n - 1) / 2
  question: "In a {sport} league, every player plays every other player exactly once. There are {games} games in all. How many players are there?"
  key: "{n}"
  solution:
    - "Each game is a pair, so with n players n(n − 1) ÷ 2 = {games}"
    - "n² − n − {2 * games} = 0"
    - "(n − {n})(n + {n - 1}) = 0"
    - "The number of players is positive, so n = {n}"
  hints:
    - "With n players, how many games does each play?"
    - "A game is an unordered pair, so there are half of n(n − 1) games."
    - "Look for consecutive whole numbers whose product is {2 * games}."
  wrong:
    - answer: "{ceil(sqrt(games))}"
      misconception: permutation-for-combination
      feedback: "A against B is the same game as B against A, so the product of players and opponents is twice the games."
    - answer: "{n - 1}"
      type: careless
      feedback: "That is how many opponents each player has."
