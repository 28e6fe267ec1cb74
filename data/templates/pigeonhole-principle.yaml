- id: certain-matching-pair
  concepts: [pigeonhole-principle]
  skills: [reason-from-worst-case]
  difficulty: 0.2
  draw:
    colours: { from: 3, to: 9 }
    each: { from: 6, to: 20, step: 2 }
    who: person
    things: [socks, buttons, marbles, counters]
  question: "A bag holds {things} in {colours} colours, {each} of each. {who} takes them out without looking. What is the fewest that must be taken to be certain of two of the same colour?"
  key: "{colours + 1}"
  solution:
    - "With the worst luck, the first {colours} are all different colours."
    - "The next must match one of them: {colours} + 1 = {colours + 1}"
  hints:
    - "Imagine that {who} is as unlucky as possible."
    - "Once every colour has appeared, the next has to be a repeat."
    - "How many can be taken with no match at all? Then take another."
  wrong:
    - answer: "2"
      misconception: assumes-best-case
      feedback: "They might match, but they might not. You need to be certain."
    - answer: "{colours}"
      misconception: stops-at-worst-case
      feedback: "Those could still all be different colours."

- id: certain-of-one-colour
  concepts: [pigeonhole-principle]
  skills: [reason-from-worst-case]
  difficulty: 0.2
  draw:
    wanted: { from: 3, to: 12 }
    other: { from: 4, to: 25 }
    things: [pens, sweets, balloons, beads]
    colours: [[red, blue], [green, yellow], [purple, orange]]
  question: "A box holds {wanted} {colours[1]} {things} and {other} {colours[2]} {things}. What is the fewest that you must take, without looking, to be certain of getting a {colours[1]} one?"
  key: "{other + 1}"
  solution:
    - "With the worst luck, all {other} {colours[2]} ones come out first."
    - "The next must be {colours[1]}: {other} + 1 = {other + 1}"
  hints:
    - "What is the unluckiest thing that could happen?"
    - "To be certain, you must outlast the longest run of failures."
    - "Suppose that all the {colours[2]} {things} come out first."
  wrong:
    - answer: "{other}"
      misconception: stops-at-worst-case
      feedback: "Those could all be {colours[2]}."
    - answer: "3"
      misconception: wrong-worst-case
      feedback: "That guarantees a matching pair, but the pair could be {colours[2]}."

- id: fullest-box-at-least
  concepts: [pigeonhole-principle]
  skills: [reason-from-worst-case]
  difficulty: 0.4
  draw:
    people: { from: 30, to: 200 }
    box:
      - { n: 12, same: were born in the same month of the year, name: month }
      - { n: 7, same: were born on the same day of the week, name: day }
      - { n: 4, same: "were born in the same season (spring, summer, autumn or winter)", name: season }
  let:
    each: floor(people / box.n)
  require: ["mod(people, box.n) > 0"]
  question: "There are {people} people in a hall. What is the largest number n for which you can be certain that at least n of them {box.same}?"
  key: "{each + 1}"
  solution:
    - "Spread them as evenly as possible over the {box.n} {box.name}s: {box.n} × {each} = {box.n * each}"
    - "Still to place: {people} − {box.n * each} = {people - box.n * each}"
    - "So some {box.name} has at least {each} + 1 = {each + 1}"
  hints:
    - "How would you spread the birthdays so that no {box.name} has more than it must?"
    - "However evenly you share them out, the leftovers must go somewhere."
    - "Divide the people among the {box.name}s, and think about the remainder."
  wrong:
    - answer: "{each}"
      misconception: stops-at-worst-case
      feedback: "With only that many for each {box.name}, not everyone has been placed."

- id: certain-of-several-alike
  concepts: [pigeonhole-principle]
  skills: [reason-from-worst-case]
  difficulty: 0.55
  draw:
    target: { from: 5, to: 9 }
    few: { from: 2, to: 5 }
    plenty: { from: 10, to: 20, count: 3 }
    things: [marbles, beads, counters, building bricks]
  let:
    worst: few + 3 * (target - 1)
  require: [few < target - 1]
  question: "A jar holds {plenty[1]} red, {plenty[2]} blue, {few} green and {plenty[3]} yellow {things}. What is the fewest that you must take, without looking, to be certain of {target} of the same colour?"
  key: "{worst + 1}"
  solution:
    - "The worst luck gives all the green, and {target - 1} of each other colour."
    - "That is {few} + 3 × {target - 1} = {worst}"
    - "The next completes a set: {worst} + 1 = {worst + 1}"
  hints:
    - "How many could you take and still not have succeeded?"
    - "Each colour can stop just short of the target, if there are enough of it."
    - "Take all the green and {target - 1} of each other colour. What happens next?"
  wrong:
    - answer: "{4 * (target - 1) + 1}"
      misconception: wrong-worst-case
      feedback: "There are only {few} green, so that colour runs out sooner."
    - answer: "{few + 3 * target}"
      misconception: fills-every-box
      feedback: "Only a single colour needs to reach {target}."
    - answer: "{worst}"
      misconception: stops-at-worst-case
      feedback: "You could have that many and still be just short."

- id: certain-pair-with-sum
  concepts: [pigeonhole-principle]
  skills: [reason-from-worst-case]
  difficulty: 0.72
  draw:
    last: { from: 12, to: 40 }
    total: { from: 11, to: 39, step: 2 }
    things: [Cards, Balls, Tickets]
  let:
    pairs: (total - 1) / 2
    spare: last - total + 1
  require: [spare >= 2]
  question: "{things} numbered 1 to {last}, one of each, are in a bag. What is the fewest that you must draw to be certain that two of them add up to exactly {total}?"
  key: "{pairs + spare + 1}"
  solution:
    - "The numbers below {total} form {pairs} pairs that each make {total}."
    - "The {spare} numbers from {total} to {last} have no partner."
    - "The worst luck gives all of those and one from each pair: {spare} + {pairs} = {pairs + spare}"
    - "The next completes a pair: {pairs + spare} + 1 = {pairs + spare + 1}"
  hints:
    - "List the pairs that make {total}. Does every number have a partner?"
    - "Treat each pair as a box. You succeed when a box is full."
    - "Take every number with no partner and a single number from each pair. Then draw again."
  wrong:
    - answer: "{pairs + 1}"
      misconception: wrong-worst-case
      feedback: "Some numbers are too large to be in any pair, and they could all come out first."
    - answer: "{pairs + spare}"
      misconception: stops-at-worst-case
      feedback: "That many can still be drawn with no complete pair."

- id: certain-same-selection
  concepts: [pigeonhole-principle, permutations-and-combinations]
  skills: [reason-from-worst-case, count-selections]
  difficulty: 0.72
  draw:
    options: { from: 5, to: 10 }
    picks: [2, 3]
    target: { from: 3, to: 6 }
    things: [workshops, sports, optional subjects]
  let:
    boxes: combinations(options, picks)
    worst: boxes * (target - 1)
  question: "Every student chooses {picks} different {things} from a list of {options}, in no particular order. What is the fewest students needed to be certain that at least {target} of them choose exactly the same set?"
  key: "{worst + 1}"
  solution:
    - "Possible sets: {permutations(options, picks)} ÷ {picks}! = {boxes}"
    - "At worst, each set is chosen by {target - 1} students: {boxes} × {target - 1} = {worst}"
    - "One more forces it: {worst} + 1 = {worst + 1}"
  hints:
    - "How many different sets could a student choose?"
    - "Those sets are the boxes. At worst, every box stops just short of the target."
    - "Multiply the number of sets by {target - 1}, then think about the next student."
  wrong:
    - answer: "{boxes * target}"
      misconception: fills-every-box
      feedback: "Only a single set needs to reach {target} students."
    - answer: "{permutations(options, picks) * (target - 1) + 1}"
      misconception: permutation-for-combination
      missing: permutations-and-combinations
      feedback: "The same {things} in another order are the same set."
