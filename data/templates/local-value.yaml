- id: place-value-of-digit
  concepts: [local-value]
  skills: [place-value]
  difficulty: 0.08
  draw:
    n: { from: 12345, to: 98765 }
    spot: { from: 2, to: 4 }
  let:
    digit: "digits(n)[5 - spot + 1]"
    column: "10 ^ (spot - 1)"
  require:
    - length(distinct(digits(n))) == 5 and digit > 1
  question: "What is the place value of the digit {digit} in {grouped(n)}? Give what the digit is worth, as a number."
  key: "{digit * column}"
  solution:
    - "The {digit} is in the {[\"units\", \"tens\", \"hundreds\", \"thousands\"][spot]} column."
    - "{digit} × {column} = {digit * column}"
  hints:
    - "Which column is the digit in?"
    - "Place value is the digit multiplied by the value of its column."
    - "Label the columns from the right: units, tens, hundreds and so on."
  wrong:
    - answer: "{digit}"
      misconception: digit-for-place-value
      feedback: "That is the digit itself. What is it worth in that column?"
    - answer: "{digit * column * 10}"
      misconception: miscounts-columns
      feedback: "That is one column too far left. Start counting from the units."
    - answer: "{column}"
      type: incomplete
      feedback: "That is the right column. Now multiply it by the digit to find what the digit is worth."

- id: decimal-place-value
  concepts: [local-value]
  skills: [place-value]
  difficulty: 0.2
  draw:
    n: { from: 12345, to: 98765 }
    spot: { from: 1, to: 3 }
  let:
    digit: "digits(n)[2 + spot]"
  require:
    - "length(distinct(digits(n))) == 5 and digit > 1 and mod(n, 10) > 0"
  question: "What is the digit {digit} worth in {n / 1000}? Give your answer as a decimal."
  key: "{digit / 10 ^ spot}"
  solution:
    - "The {digit} is in the {[\"tenths\", \"hundredths\", \"thousandths\"][spot]} column."
    - "{digit} ÷ {10 ^ spot} = {digit / 10 ^ spot}"
  hints:
    - "How many places after the point is the digit?"
    - "The columns after the point are tenths, hundredths and thousandths."
    - "Keep that digit where it is, and turn every other digit into a zero."
  wrong:
    - answer: "{digit}"
      misconception: digit-for-place-value
      feedback: "That is the digit itself. After the point it is worth less than one."
    - answer: "{digit / 10 ^ (spot + 1)}"
      misconception: miscounts-columns
      feedback: "That is one column too far right. The first place after the point is tenths."

- id: build-number-from-columns
  concepts: [local-value]
  skills: [place-value]
  difficulty: 0.33
  draw:
    a: { from: 2, to: 9 }
    b: { from: 11, to: 29 }
    c: { from: 11, to: 39 }
  let:
    total: "1000 * a + 100 * b + c"
  question: "What number is made from {a} thousands, {b} hundreds and {c} units?"
  key: "{total}"
  solution:
    - "{a} × 1000 = {1000 * a}"
    - "{b} × 100 = {100 * b}"
    - "{1000 * a} + {100 * b} + {c} = {total}"
  hints:
    - "Work out what each part is worth."
    - "Ten in one column make one in the next column to the left."
    - "{b} hundreds is more than a thousand. Write it as a number, then add the parts."
  wrong:
    - answer: "{10000 * a + 100 * b + c}"
      misconception: miscounts-columns
      feedback: "You wrote the parts side by side, which pushes the thousands into the wrong column. Add their values."

- id: error-from-swapped-digits
  concepts: [local-value]
  skills: [solve-digit-puzzles]
  difficulty: 0.5
  draw:
    gap: { from: 1, to: 7 }
    spot: { from: 1, to: 3 }
    who: person
    thing: [a meter reading, a score, a bank balance]
  let:
    column: "10 ^ (spot - 1)"
    error: "9 * gap * column"
    names: "[\"units\", \"tens\", \"hundreds\", \"thousands\"]"
  question: "While copying {thing}, {who} swaps its {names[spot + 1]} digit with its {names[spot]} digit. This makes the number {error} too large. What is the difference between the two digits?"
  key: "{gap}"
  solution:
    - "The larger digit moves up a column and the smaller one moves down."
    - "Each 1 of difference between them changes the number by {10 * column} − {column} = {9 * column}"
    - "{error} ÷ {9 * column} = {gap}"
  hints:
    - "Try swapping two digits that differ by one. How much does the number change?"
    - "A digit is worth ten times as much when it moves one column left."
    - "Find the change for a difference of one, then see how many times it goes into {error}."
  wrong:
    - answer: "{9 * gap}"
      misconception: ignores-place-value
      feedback: "Two digits cannot differ by that much. Write each digit with its column's value, before and after the swap."

- id: reversed-two-digit-number
  concepts: [local-value]
  skills: [solve-digit-puzzles]
  topics: [theme:simultaneous-equations]
  difficulty: 0.62
  draw:
    a: { from: 1, to: 8 }
    b: { from: 2, to: 9 }
    who: person
  require:
    - b > a
  question: "{who} thinks of a two-digit number whose digits add up to {a + b}. Reversing its digits makes it {9 * (b - a)} larger. What is the number?"
  key: "{10 * a + b}"
  solution:
    - "Let the tens digit be a and the units digit b."
    - "(10b + a) − (10a + b) = {9 * (b - a)}"
    - "b − a = {b - a}"
    - "a + b = {a + b}"
    - "Adding the last two equations gives b = {b}, so a = {a}."
    - "10 × {a} + {b} = {10 * a + b}"
  hints:
    - "Give each digit a letter. How do you write the number's value?"
    - "A number with digits a and b is worth ten times a, plus b."
    - "Reversing adds nine times the difference of the digits. Find that difference, then use their sum."
  wrong:
    - answer: "{10 * b + a}"
      misconception: ignores-place-value
      feedback: "That is the number after reversing. For reversing to make it larger, the smaller digit must start in the tens column."
