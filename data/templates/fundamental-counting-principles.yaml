- id: one-from-each-list
  concepts: [fundamental-counting-principles]
  skills: [count-by-multiplying]
  difficulty: 0.1
  draw:
    a: { from: 3, to: 9 }
    b: { from: 3, to: 12 }
    who: person
    pair: [[sandwich filling, drink], [shirt, hat], [phone case, strap], [main course, dessert]]
  question: "{who} picks one of {a} {pair[1]}s and one of {b} {pair[2]}s. How many different combinations are possible?"
  key: "{a * b}"
  solution:
    - "Each {pair[1]} can go with any of the {b} {pair[2]}s."
    - "{a} × {b} = {a * b}"
  hints:
    - "Fix the {pair[1]}. How many combinations use it?"
    - "When one choice is followed by another, multiply the numbers of options."
    - "There are {b} combinations for each {pair[1]}."
  wrong:
    - answer: "{a + b}"
      misconception: adds-choices
      feedback: "That counts single items. Every {pair[1]} can be paired with every {pair[2]}."

- id: one-from-either-list
  concepts: [fundamental-counting-principles]
  skills: [count-by-multiplying]
  difficulty: 0.15
  draw:
    counts: { from: 2, to: 12, count: 3 }
    who: person
    kinds: [[novels, comics, biographies], [sandwiches, salads, pies], [comedies, thrillers, cartoons]]
  question: "{who} must choose just one thing from {counts[1]} {kinds[1]}, {counts[2]} {kinds[2]} and {counts[3]} {kinds[3]}, all different. How many choices are there?"
  key: "{sum(counts)}"
  solution:
    - "Only one thing is chosen, so the groups are alternatives."
    - "{join(counts, ' + ')} = {sum(counts)}"
  hints:
    - "Is {who} taking something from each group, or from just a single group?"
    - "Alternatives are added. Choices made in turn are multiplied."
    - "Imagine every option written in a single list. How long is it?"
  wrong:
    - answer: "{counts[1] * counts[2] * counts[3]}"
      misconception: multiplies-cases
      feedback: "That would count ways to take something from every group."

- id: codes-with-letters-and-digits
  concepts: [fundamental-counting-principles]
  skills: [count-with-restrictions]
  difficulty: 0.38
  draw:
    letters: { from: 3, to: 12 }
    top: { from: 4, to: 9 }
    places: [2, 3]
    thing: [locker code, ticket code, product code, door code]
  let:
    ways: letters^2 * permutations(top, places)
  question: "A {thing} is two letters followed by {places} digits. The letters come from a set of {letters} and may repeat. The digits come from 1 to {top} and must all be different. How many codes are possible?"
  key: "{ways}"
  solution:
    - "Letters: {letters} × {letters} = {letters^2}"
    - "Digits, with one fewer each time: {top} × {top - 1}{places == 3 ? ' × ' + (top - 2) : ''} = {permutations(top, places)}"
    - "Codes: {letters^2} × {permutations(top, places)} = {ways}"
  hints:
    - "Draw a box for each character of the code."
    - "Multiply the options for each box. Without repeats, the options shrink as you go."
    - "Each letter has {letters} options. How many has each digit in turn?"
  wrong:
    - answer: "{letters^2 * top^places}"
      misconception: repeats-allowed
      feedback: "Once a digit is used, it is not available for the next place."
    - answer: "{letters^2 + permutations(top, places)}"
      misconception: adds-choices
      feedback: "Every pair of letters can go with every set of digits."

- id: routes-direct-or-via
  concepts: [fundamental-counting-principles]
  skills: [count-by-multiplying]
  difficulty: 0.45
  draw:
    first: { from: 2, to: 7 }
    second: { from: 2, to: 6 }
    direct: { from: 2, to: 5 }
    places: [[the village, the bridge, the lake], [the station, the park, the museum], [the camp, the hut, the summit]]
  let:
    ways: first * second + direct
  question: "There are {first} paths from {places[1]} to {places[2]}, and {second} from {places[2]} to {places[3]}. Another {direct} go straight from {places[1]} to {places[3]}. Without going backwards, how many routes lead from {places[1]} to {places[3]}?"
  key: "{ways}"
  solution:
    - "By way of {places[2]}: {first} × {second} = {first * second}"
    - "Add the direct paths: {first * second} + {direct} = {ways}"
  hints:
    - "Sketch a map. What kinds of route are there?"
    - "Multiply for stages of the same journey. Add for different kinds of journey."
    - "Count the routes through {places[2]} first."
  wrong:
    - answer: "{first * second * direct}"
      misconception: multiplies-cases
      feedback: "A direct path is an alternative to going through {places[2]}, not a further stage."
    - answer: "{first + second + direct}"
      misconception: adds-choices
      feedback: "Each path to {places[2]} can be followed by any path onwards."

- id: odd-numbers-without-repeats
  concepts: [fundamental-counting-principles]
  skills: [count-with-restrictions]
  difficulty: 0.66
  draw:
    top: { from: 4, to: 9 }
    size: [{ name: three, n: 3 }, { name: four, n: 4 }, { name: five, n: 5 }]
    who: person
    things: [cards, tiles, magnets]
  let:
    odds: ceil(top / 2)
    middle: permutations(top - 1, size.n - 2)
  question: "{who} has {top + 1} {things}, showing the digits 0 to {top} once each. How many different odd {size.name}-digit numbers can be made with them? A number cannot start with 0."
  key: "{odds * (top - 1) * middle}"
  solution:
    - "The last digit must be odd, so it has {odds} options."
    - "The first cannot be zero or the digit just used, so it has {top - 1} options."
    - "The middle is filled from the {top - 1} digits left, in {middle} ways."
    - "{odds} × {top - 1} × {middle} = {odds * (top - 1) * middle}"
  hints:
    - "Which positions have special rules?"
    - "Fill the restricted positions first, then multiply the options."
    - "Choose the last digit, then the first, then those between."
  wrong:
    - answer: "{odds * top * middle}"
      misconception: ignores-restriction
      feedback: "That includes arrangements that start with zero."
    - answer: "{odds * top * (top + 1)^(size.n - 2)}"
      misconception: repeats-allowed
      feedback: "Each digit is there only once, so it cannot be used again."

- id: chance-of-a-repeat
  concepts: [fundamental-counting-principles, probability]
  skills: [count-with-restrictions, complementary-probability]
  difficulty: 0.68
  draw:
    options: { from: 4, to: 12 }
    people: [3, 4]
    things: [ice-cream flavours, films, workshops, desserts, walking routes, board games]
  let:
    all: options^people
    different: permutations(options, people)
  question: "{people} friends each choose one of {options} {things}, at random and independently. What is the probability that at least two of them make the same choice? Give a fraction."
  key: "{frac(all - different, all)}"
  solution:
    - "All outcomes: {options}{sup(people)} = {all}"
    - "All different: {options} × {options - 1} × {options - 2}{people == 4 ? ' × ' + (options - 3) : ''} = {different}"
    - "With a match: {all} − {different} = {all - different}"
    - "Probability: {all - different} ÷ {all} = {frac(all - different, all)}"
  hints:
    - "What is the opposite of there being a match?"
    - "Count every outcome, then take away those in which all the choices differ."
    - "For no match, each friend has fewer options than the friend before."
  wrong:
    - answer: "{frac(combinations(people, 2), options)}"
      misconception: double-counts-cases
      feedback: "Adding a chance for each pair counts some outcomes again, as several pairs can match at once."
    - answer: "{frac(different, all)}"
      type: incomplete
      feedback: "That is the chance that all the choices are different."
