- id: face-value-of-digit
  concepts: [face-value]
  skills: [face-value]
  difficulty: 0.08
  draw:
    n: { from: 12345, to: 98765 }
    spot: { from: 2, to: 5 }
  let:
    digit: "digits(n)[6 - spot]"
    name: "[\"units\", \"tens\", \"hundreds\", \"thousands\", \"ten thousands\"][spot]"
  require:
    - length(distinct(digits(n))) == 5 and digit > 1
  question: "What is the face value of the digit in the {name} column of {grouped(n)}?"
  key: "{digit}"
  solution:
    - "Counting from the right, the {name} column is the {ordinal(spot)}."
    - "Face value is just the digit written there, which is {digit}"
  hints:
    - "Find the right column first."
    - "Face value is the digit itself, whatever its column."
    - "Count from the right: units, tens, hundreds and so on."
  wrong:
    - answer: "{digit * 10 ^ (spot - 1)}"
      misconception: place-for-face-value
      feedback: "That is its place value. Face value ignores the column."
    - answer: "{10 ^ (spot - 1)}"
      misconception: column-for-digit
      feedback: "That is the value of the column. Which digit is written in it?"

- id: sum-of-face-values
  concepts: [face-value]
  skills: [face-value]
  difficulty: 0.14
  draw:
    n: { from: 1234, to: 9876 }
  require:
    - min(digits(n)) > 0
  question: "Find the sum of the face values of all the digits of {grouped(n)}."
  key: "{sum(digits(n))}"
  solution:
    - "The face values are the digits themselves."
    - "{join(digits(n), \" + \")} = {sum(digits(n))}"
  hints:
    - "Look at each digit on its own."
    - "A digit's face value does not depend on its column."
    - "Write the four digits separately, then add them."
  wrong:
    - answer: "{n}"
      misconception: place-for-face-value
      feedback: "Adding the place values rebuilds the number. Face values are just the digits."

- id: product-of-face-values
  concepts: [face-value]
  skills: [face-value]
  difficulty: 0.28
  draw:
    n: { from: 123456, to: 987654 }
    low: { from: 2, to: 3 }
    high: { from: 4, to: 5 }
  let:
    a: "digits(n)[7 - high]"
    b: "digits(n)[7 - low]"
    names: "[\"units\", \"tens\", \"hundreds\", \"thousands\", \"ten thousands\"]"
  require:
    - a > 1 and b > 1
  question: "In {grouped(n)}, multiply the face value of the {names[high]} digit by the face value of the {names[low]} digit. What is the result?"
  key: "{a * b}"
  solution:
    - "The {names[high]} digit is {a} and the {names[low]} digit is {b}."
    - "{a} × {b} = {a * b}"
  hints:
    - "Label the columns from the right."
    - "The columns only tell you where to look. A face value is the digit itself."
    - "The {names[low]} digit is {b}. Find the other one."
  wrong:
    - answer: "{a * b * 10 ^ (high + low - 2)}"
      misconception: place-for-face-value
      feedback: "You multiplied their place values. Face values are single digits."

- id: digit-from-value-gap
  concepts: [face-value]
  skills: [face-value, place-value]
  difficulty: 0.45
  draw:
    digit: { from: 2, to: 9 }
    spot: { from: 2, to: 5 }
    who: person
  let:
    column: "10 ^ (spot - 1)"
    gap: digit * (column - 1)
    name: "[\"units\", \"tens\", \"hundreds\", \"thousands\", \"ten thousands\"][spot]"
  question: "In {who}'s number, the place value of the {name} digit is {gap} more than its face value. What is its face value?"
  key: "{digit}"
  solution:
    - "Call the face value d, so the place value is {column}d."
    - "{column}d − d = {gap}"
    - "{column - 1}d = {gap}"
    - "d = {digit}"
  hints:
    - "Call the digit d. What is its place value?"
    - "Face value is the digit itself. Place value is the digit times its column."
    - "Solve {column}d − d = {gap}."
  wrong:
    - answer: "{digit * column}"
      misconception: place-for-face-value
      feedback: "That is its place value. The face value is a single digit."

- id: total-of-face-values-in-run
  concepts: [face-value]
  skills: [face-value]
  difficulty: 0.66
  draw:
    tens: { from: 2, to: 9 }
    extra: { from: 0, to: 8 }
    thing: [pages of a book, lockers in a corridor, houses in a street]
  let:
    n: "10 * tens + extra"
    units: "45 * tens + extra * (extra + 1) / 2"
    upper: "5 * tens * (tens - 1) + tens * (extra + 1)"
  question: "The {thing} are numbered from 1 to {n}. What is the sum of the face values of all the digits used?"
  key: "{units + upper}"
  solution:
    - "Each full run of units digits from 0 to 9 adds up to 45, and there are {tens} full runs."
    - "Units digits, with the last part run: {tens} × 45 + {extra * (extra + 1) / 2} = {units}"
    - "Each tens digit below {tens} is used ten times, and {tens} is used {count(extra + 1, \"time\")}."
    - "Tens digits: 10 × {tens * (tens - 1) / 2} + {tens} × {extra + 1} = {upper}"
    - "{units} + {upper} = {units + upper}"
  hints:
    - "Deal with the units digits and the tens digits separately."
    - "Each digit counts only as itself, so twenty-three contributes two plus three."
    - "Each full run of units digits adds up to 45. Then count how often each tens digit appears."
  wrong:
    - answer: "{n * (n + 1) / 2}"
      misconception: place-for-face-value
      feedback: "You added the numbers themselves, which uses place values. A tens digit counts only as itself."
    - answer: "{units}"
      type: incomplete
      feedback: "That covers the units digits. The tens digits count too."

- id: place-value-minus-face-value
  concepts: [face-value, local-value]
  skills: [face-value, place-value]
  difficulty: 0.3
  draw:
    n: { from: 123456, to: 987654 }
    spot: { from: 2, to: 5 }
  let:
    digit: "digits(n)[7 - spot]"
    value: digit * 10 ^ (spot - 1)
  require:
    - length(distinct(digits(n))) == 6 and digit > 1
  question: "In {grouped(n)}, how much greater is the place value of the digit {digit} than its face value?"
  key: "{value - digit}"
  solution:
    - "The place value is {digit} × {10 ^ (spot - 1)} = {value}"
    - "The face value is {digit}."
    - "{value} − {digit} = {value - digit}"
  hints:
    - "The digit has two kinds of value. Find each."
    - "Face value is the digit itself. Place value is the digit times its column."
    - "Find which column the {digit} is in, and what it is worth there."
  wrong:
    - answer: "0"
      misconception: face-equals-place-value
      feedback: "The two agree only in the units column. This digit is further left."
    - answer: "{value * 10 - digit}"
      misconception: miscounts-columns
      missing: local-value
      feedback: "You are one column too far left. Count from the units."
