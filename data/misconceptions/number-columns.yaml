- id: drops-carry
  name: Leaves out a carry when adding
  skill: add-subtract-whole-numbers
  why: "A column that totals ten or more passes 1 to the next column, and that 1 is part of the answer."
  counterexample: "That method makes 15 + 15 = 20, yet 10 + 10 is already 20."
  remedy: "Write each carry under the next column, and add it in with that column's digits."
  isOftenSlip: true
- id: writes-column-totals-side-by-side
  name: Writes two-digit column totals side by side
  skill: add-subtract-whole-numbers
  why: "A column holds only one digit, so a second digit pushes the others into the wrong columns."
  counterexample: "That method makes 15 + 15 = 210, yet both numbers are under 20."
  remedy: "Write only the units digit of each total, and carry the ten to the next column."
- id: carries-units-digit
  name: Carries the units digit and writes the tens digit
  skill: add-subtract-whole-numbers
  why: "Only the tens of a column's total belong in the next column."
  counterexample: "That method makes 19 + 9 = 91, yet 20 + 10 is only 30."
  remedy: "For a total such as 18, write the 8 and carry the 1."
- id: carries-to-wrong-column
  name: Carries into the wrong column
  skill: add-subtract-whole-numbers
  why: "Ten in one column is worth exactly 1 in the very next column to the left."
  counterexample: "That method makes 105 + 5 = 200, yet only 5 was added."
  remedy: "Write the carry under the column immediately to the left."
- id: carries-when-not-needed
  name: Carries from a column that totals less than ten
  skill: add-subtract-whole-numbers
  why: "There is something to carry only when a column reaches ten."
  counterexample: "That method makes 105 + 5 = 210, yet only 5 was added."
  remedy: "Cross out each carry once you have used it, and check each new total against ten."
  isOftenSlip: true
- id: aligns-whole-numbers-on-left
  name: Lines whole numbers up from the left
  skill: add-subtract-whole-numbers
  why: "The first digits of numbers of different lengths have different place values."
  counterexample: "That method makes 100 + 1 = 200, yet only 1 was added."
  remedy: "Put the units digits in one column, then the tens, then the hundreds."
- id: reuses-digit-in-empty-columns
  name: Uses a single digit again in every column
  skill: add-subtract-whole-numbers
  why: "A single digit counts units only, so it is added or subtracted once."
  counterexample: "That method makes 30 + 1 = 41, yet the number after 30 is 31."
  remedy: "Treat an empty column as 0."
- id: subtracts-smaller-digit-from-larger
  name: Takes the smaller digit from the larger in each column
  skill: add-subtract-whole-numbers
  why: "The bottom digit is the one being taken away, even when it is the larger."
  counterexample: "That method makes 21 − 19 = 18, yet 21 is only 2 more than 19."
  remedy: "When the top digit is too small, exchange 1 from the next column for ten in this one."
- id: exchanges-without-reducing
  name: Exchanges a ten without reducing the next column
  skill: add-subtract-whole-numbers
  why: "The extra ten comes out of the next column, which must go down by 1."
  counterexample: "That method makes 21 − 9 = 22, which is more than you started with."
  remedy: "Cross out the next digit and reduce it by 1 before you write the extra ten."
  isOftenSlip: true
- id: writes-zero-instead-of-exchanging
  name: Writes 0 when the top digit is too small
  skill: add-subtract-whole-numbers
  why: "Writing 0 leaves part of the bottom digit still to be taken away."
  counterexample: "That method makes 21 − 9 = 20, which takes away only 1."
  remedy: "Exchange 1 from the next column, then subtract the whole digit."
- id: exchanges-past-zero
  name: Skips over a zero when exchanging
  skill: add-subtract-whole-numbers
  why: "A 1 from two columns away is worth a hundred here, not ten."
  counterexample: "That method makes 201 − 2 = 109, yet only 2 was taken away."
  remedy: "Exchange one column at a time: the 0 becomes 10, then 9 as it passes 1 on."
- id: leaves-ten-in-zero-column
  name: Does not reduce a zero column after exchanging from it
  skill: add-subtract-whole-numbers
  why: "A zero that becomes 10 and then passes 1 on is left with 9."
  counterexample: "That method makes 100 − 11 = 99, which takes away only 1."
  remedy: "Change each zero that you exchange through to 9."
- id: exchanges-when-not-needed
  name: Reduces a column when no exchange was needed
  skill: add-subtract-whole-numbers
  why: "A digit goes down by 1 only when it gives ten to the column on its right."
  counterexample: "That method makes 221 − 2 = 119, yet only 2 was taken away."
  remedy: "In each column, exchange only if the top digit is smaller than the bottom one."
  isOftenSlip: true
- id: compensates-wrong-way
  name: Adjusts the wrong way after using a round number
  skill: add-subtract-whole-numbers
  why: "Using a larger round number goes too far, so the adjustment must go back the other way."
  counterexample: "That method makes 100 − 99 = 100 − 100 − 1 = −1, yet 100 is more than 99."
  remedy: "If you added too much, take the extra off. If you took off too much, put it back."
- id: adds-instead-of-subtracting
  name: Adds when the sign says subtract
  skill: add-subtract-whole-numbers
  why: "Taking a positive number away leaves less than you started with."
  counterexample: "That makes 30 − 10 = 40, which is more than 30."
  remedy: "Read the sign again before you start, and check by adding your answer back on."
  isOftenSlip: true
- id: omits-placeholder-zero
  name: Leaves out the placeholder zero in long multiplication
  skill: multiply-whole-numbers
  why: "The tens digit stands for tens, so its row is ten times as large."
  counterexample: "That method makes 20 × 11 = 20 + 20 = 40, yet 20 × 10 is already 200."
  remedy: "Start the tens row with one 0, and the hundreds row with two."
- id: multiplies-matching-columns-only
  name: Multiplies only tens by tens and units by units
  skill: multiply-whole-numbers
  why: "Every part of one number must be multiplied by every part of the other."
  counterexample: "That method makes 11 × 11 = 101, yet 11 × 10 is already 110."
  remedy: "Draw a grid with a box for each pair of parts, and add all the boxes."
- id: drops-multiplication-carry
  name: Leaves out a carry when multiplying
  skill: multiply-whole-numbers
  why: "The tens from one column's product belong in the next column."
  counterexample: "That method makes 15 × 2 = 20, which is only 10 × 2."
  remedy: "Write each carry down, and add it after multiplying the next digit."
  isOftenSlip: true
- id: adds-carry-before-multiplying
  name: Adds the carry before multiplying the next digit
  skill: multiply-whole-numbers
  why: "The carry has been multiplied already, so adding it first multiplies it twice."
  counterexample: "That method makes 15 × 2 = 40, yet 15 + 15 = 30."
  remedy: "Multiply the digit first, then add the carry."
- id: writes-digit-products-side-by-side
  name: Writes each digit's product side by side
  skill: multiply-whole-numbers
  why: "A column holds only one digit, so the tens of a product must be carried."
  counterexample: "That method makes 15 × 2 = 210, yet 15 + 15 = 30."
  remedy: "Write the units digit of each product, and carry the tens."
- id: multiplies-one-part-only
  name: Multiplies only one part of a partitioned number
  skill: multiply-whole-numbers
  why: "When a number is split into parts, every part has to be multiplied."
  counterexample: "That method makes 13 × 2 = 23, yet 13 + 13 = 26."
  remedy: "Multiply each part, then add all the products."
- id: multiplies-digits-as-units
  name: Multiplies every digit as if it were units
  skill: multiply-whole-numbers
  why: "A digit's column gives its value: the 4 in 47 is 40."
  counterexample: "That method makes 13 × 2 = 2 + 6 = 8, which is less than 13."
  remedy: "Split the number into its full parts, such as 40 and 7, before multiplying."
- id: miscounts-zeros-in-product
  name: Miscounts the zeros when multiplying round numbers
  skill: multiply-whole-numbers
  why: "Each end zero in either number multiplies the answer by ten, on top of any zero from the times table."
  counterexample: "That method makes 20 × 50 = 100, yet 2 × 50 is already 100."
  remedy: "Multiply the leading digits, then multiply by ten once for each end zero."
  isOftenSlip: true
- id: compensates-product-by-units
  name: Takes off 1 instead of one whole group
  skill: multiply-whole-numbers
  why: "Rounding one factor up by 1 adds a whole extra group, not just 1."
  counterexample: "That method makes 2 × 19 = 40 − 1 = 39, yet 19 + 19 = 38."
  remedy: "Multiply by the round number, then subtract one lot of the other number."
- id: times-zero-keeps-number
  name: Leaves a number unchanged when multiplying by zero
  skill: multiply-whole-numbers
  why: "Zero groups of any size hold nothing at all."
  counterexample: "That makes 5 × 0 = 5, the same as 5 × 1."
  remedy: "Any number times 0 is 0. It is adding 0 that changes nothing."
- id: recalls-neighbouring-table-fact
  name: Uses a neighbouring times-table fact
  skill: multiply-whole-numbers
  why: "The answer is one whole group too many or too few."
  counterexample: "That makes 6 × 7 = 36, which is 6 × 6."
  remedy: "Build up from a fact that you are sure of, such as 5 or 10 times the number."
  isOftenSlip: true
- id: adds-instead-of-multiplying
  name: Adds two numbers that should be multiplied
  skill: multiply-whole-numbers
  why: "Multiplying counts equal groups, which is different from putting two numbers together."
  counterexample: "That makes 3 × 4 = 7, yet 4 + 4 + 4 = 12."
  remedy: "Read × as 'lots of'."
  isOftenSlip: true
- id: remainder-as-decimal
  name: Treats the remainder as the digits after the point
  skill: divide-whole-numbers
  why: "A remainder still has to be divided before it becomes tenths or hundredths."
  counterexample: "That method makes 3 ÷ 2 = 1.1, yet 1.1 + 1.1 is only 2.2."
  remedy: "Write the remainder over the divisor, or carry on dividing past the decimal point."
- id: drops-remainder
  name: Drops the remainder of a division
  skill: divide-whole-numbers
  why: "What is left over is part of the number, so it must be divided too."
  counterexample: "That method makes 5 ÷ 2 = 2, yet 2 × 2 is only 4."
  remedy: "Carry on past the decimal point, or write the remainder as a fraction."
- id: remainder-over-dividend
  name: Writes the remainder over the number being divided
  skill: divide-whole-numbers
  why: "The remainder is shared by the divisor, so the divisor is the denominator."
  counterexample: "That method makes 5 ÷ 2 = 2 1/5, yet two of those make only 4 2/5."
  remedy: "Write the remainder over the number that you divided by."
- id: omits-zero-in-quotient
  name: Leaves a zero out of the answer to a division
  skill: divide-whole-numbers
  why: "A column that the divisor does not go into still needs a 0, to hold the other digits in place."
  counterexample: "That method makes 202 ÷ 2 = 11, yet 11 × 2 is only 22."
  remedy: "Write one digit above every column, with 0 where the divisor does not fit."
- id: drops-carried-remainder
  name: Does not carry remainders in short division
  skill: divide-whole-numbers
  why: "What is left over in one column becomes tens in the next."
  counterexample: "That method makes 30 ÷ 2 = 10, yet 10 × 2 is only 20."
  remedy: "Write each remainder in front of the next digit before you divide it."
- id: always-carries-one
  name: Carries 1 whatever the remainder is
  skill: divide-whole-numbers
  why: "The amount to carry is the whole remainder, which can be more than 1."
  counterexample: "That method makes 51 ÷ 3 = 13, yet 13 × 3 is only 39."
  remedy: "Subtract to find each remainder, and carry all of it."
- id: reverses-division
  name: Divides the larger number by the smaller
  skill: divide-whole-numbers
  why: "The order of a division matters, and a small number can be divided by a larger one."
  counterexample: "That makes 1 ÷ 2 = 2, yet one cake shared by two is half a cake each."
  remedy: "Divide the first number by the second, even if the answer is less than 1."
- id: miscounts-zeros-in-quotient
  name: Miscounts the zeros when dividing round numbers
  skill: divide-whole-numbers
  why: "The answer stays the same only if both numbers are divided by the same power of ten."
  counterexample: "That method makes 60 ÷ 20 = 30, yet only three 20s fit into 60."
  remedy: "Remove the same number of zeros from both numbers, divide, and check by multiplying."
  isOftenSlip: true
- id: splits-divisor
  name: Divides by the tens and the units separately
  skill: divide-whole-numbers
  why: "The number being shared can be split into tens and units, but the divisor cannot."
  counterexample: "That method makes 60 ÷ 12 = 6 + 30 = 36, yet only five 12s fit into 60."
  remedy: "Divide by the whole divisor, or by two factors that multiply to make it."
- id: zero-dividend-gives-divisor
  name: Gives the divisor when dividing zero
  skill: divide-whole-numbers
  why: "Sharing nothing gives nothing to each share."
  counterexample: "That makes 0 ÷ 4 = 4, yet 4 × 4 is 16, not 0."
  remedy: "Zero divided by any other number is 0."
- id: number-over-itself-is-zero
  name: Gets zero from dividing a number by itself
  skill: divide-whole-numbers
  why: "A number fits into itself exactly once."
  counterexample: "That makes 4 ÷ 4 = 0, yet four sweets shared by four people is one each."
  remedy: "Dividing a number by itself gives 1. It is subtracting that gives 0."
- id: changes-wrong-column
  name: Adds or subtracts a power of ten in the wrong column
  skill: add-subtract-whole-numbers
  why: "Ten, a hundred and a thousand each belong to one particular column."
  counterexample: "That makes 100 more than 2000 come to 3000, which is 1000 more."
  remedy: "Label the columns, and find the one that the number names before you change it."
  isOftenSlip: true
- id: multiplies-instead-of-dividing
  name: Multiplies when the sign says divide
  skill: divide-whole-numbers
  why: "Dividing splits a number into equal groups, which is the opposite of multiplying."
  counterexample: "That makes 6 ÷ 2 = 12, yet half of 6 is 3."
  remedy: "Check by multiplying your answer by the divisor."
  isOftenSlip: true
- id: subtracts-instead-of-dividing
  name: Subtracts when the sign says divide
  skill: divide-whole-numbers
  why: "Dividing asks how many times a number can be taken away, not what is left after once."
  counterexample: "That makes 10 ÷ 2 = 8, yet half of 10 is 5."
  remedy: "Ask what you multiply the divisor by to make the first number."
  isOftenSlip: true
- id: equals-sign-as-answer-signal
  name: Writes the value of one side straight into the gap
  skill: find-missing-numbers
  why: "An equals sign says that the two whole sides have the same value."
  counterexample: "That method gives 2 + 2 = 4 + 1, which says that 4 equals 5."
  remedy: "Work out the complete side, then find what makes the other side match it."
- id: calculates-through-equals-sign
  name: Carries on calculating past the equals sign
  skill: find-missing-numbers
  why: "The numbers on the two sides belong to two separate calculations."
  counterexample: "For 2 + 2 = □ + 1 that method gives 5, yet 5 + 1 is not 4."
  remedy: "Work out the complete side, then undo the operation next to the gap."
- id: subtracts-instead-of-adding
  name: Subtracts when the sign says add
  skill: add-subtract-whole-numbers
  why: "Adding a positive number gives more than you started with."
  counterexample: "That makes 30 + 10 = 20, which is less than 30."
  remedy: "Read the sign again before you start, and estimate the answer."
  isOftenSlip: true
- id: more-than-as-times
  name: Multiplies or divides for 'more than' or 'less than'
  skill: add-subtract-whole-numbers
  why: "An amount more or less is added or subtracted, which is different from times as many."
  counterexample: "That makes 10 more than 5 come to 50, yet counting on ten from 5 reaches 15."
  remedy: "Add for 'more than', and subtract for 'less than'."
- id: repeats-operation-for-missing-number
  name: Does the operation shown instead of its inverse
  skill: find-missing-numbers
  why: "The missing number comes before the operation, so the operation has to be undone."
  counterexample: "In □ - 2 = 9 the box is 9 + 2, because 9 - 2 = 7 and 7 - 2 is not 9."
  remedy: "Use the inverse operation, then put your number in the box to check it."
- id: inverts-operation-for-second-operand
  name: Uses the inverse operation to find what was subtracted or divided by
  skill: find-missing-numbers
  why: "What is taken away is the start minus the result, and a divisor is the start divided by the result."
  counterexample: "In 9 - □ = 2 the box is 9 - 2, because 9 - 11 is not 2."
  remedy: "Put your number in the box, and check that the calculation is true."
