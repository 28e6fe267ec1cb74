- id: column-value-without-digit
  name: Gives the column's value instead of the digit's value
  skill: place-value
  why: "The digit says how many of that column there are."
  counterexample: "That makes the 3 in 30 worth 10, yet it stands for three tens."
  remedy: "Multiply the digit by the value of its column."
- id: tenths-as-tens
  name: Mixes up tens with tenths, or hundreds with hundredths
  skill: place-value
  why: "Columns to the left of the point are wholes, and columns to the right are parts of one."
  counterexample: "That makes the 5 in 0.5 worth 50, yet 0.5 is less than 1."
  remedy: "Check which side of the decimal point the digit is on."
- id: counts-columns-from-wrong-end
  name: Counts the columns from the wrong starting place
  skill: place-value
  why: "Place value is counted outwards from the units column."
  counterexample: "That method makes the 1 in 123 worth 1, yet the number is over a hundred."
  remedy: "Find the units column first, and label the others from there."
- id: writes-number-words-in-full
  name: Writes each part of a number in full, side by side
  skill: place-value
  why: "The later parts of a number take the place of the zeros in the earlier parts."
  counterexample: "That method writes one hundred and one as 1001, which is over a thousand."
  remedy: "Draw the columns, and put one digit in each."
- id: omits-zeros-for-empty-columns
  name: Leaves out the zero for an empty column
  skill: place-value
  why: "Without the zero, the digits before it slide into smaller columns."
  counterexample: "That method writes one hundred and one as 11."
  remedy: "Draw the columns, and write 0 in each one that is not named."
- id: swaps-teens-and-tens
  name: Mixes up -teen and -ty numbers
  skill: place-value
  why: "A -teen number is ten and some more, while a -ty number is a count of tens."
  counterexample: "That writes sixteen as 60, yet sixteen is less than twenty."
  remedy: "Read your number back, and listen to its ending."
  isOftenSlip: true
- id: orders-in-wrong-direction
  name: Orders the numbers in the opposite direction
  skill: order-numbers
  why: "Ascending order starts with the smallest, and descending order with the largest."
  counterexample: "That gives 3, 2, 1 as ascending, yet those numbers go down."
  remedy: "Decide which end to start from before you write the list."
  isOftenSlip: true
- id: longer-decimal-is-larger
  name: Compares the digits after the point as whole numbers
  skill: order-numbers
  why: "More decimal digits mean smaller pieces, not a larger number."
  counterexample: "That puts 0.10 above 0.9, yet £0.10 is less than £0.90."
  remedy: "Compare the tenths first, then the hundredths, and so on."
- id: shorter-decimal-is-larger
  name: Ranks a decimal with more places as smaller
  skill: order-numbers
  why: "It is the first column that differs that decides, whatever the length."
  counterexample: "That puts 0.99 below 0.1, yet £0.99 is more than £0.10."
  remedy: "Add zeros to give equal lengths, then compare from the left."
- id: orders-by-leading-digit
  name: Orders by the first digits, whatever their columns
  skill: order-numbers
  why: "A digit's value depends on its column."
  counterexample: "That method puts 9 above 10."
  remedy: "Line the numbers up by their units, then compare from the left."
- id: orders-ignoring-signs
  name: Orders numbers as if they had no minus signs
  skill: order-numbers
  why: "Every negative number is less than every positive one."
  counterexample: "That puts −5 above 1, yet −5 °C is colder than 1 °C."
  remedy: "Mark the numbers on a number line, and read them off in order."
- id: orders-negatives-by-size
  name: Ranks a negative further from zero as larger
  skill: order-numbers
  why: "The further a number is below zero, the smaller it is."
  counterexample: "That puts −9 above −1, yet −9 °C is colder than −1 °C."
  remedy: "Mark the numbers on a number line: further left is smaller."
