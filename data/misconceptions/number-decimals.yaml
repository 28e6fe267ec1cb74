- id: aligns-decimals-on-right
  name: Lines up the last digits instead of the decimal points
  skill: add-subtract-decimals
  why: "Only digits with the same place value can be added or subtracted."
  counterexample: "That method makes 1 + 0.1 = 0.2, which is less than 1."
  remedy: "Line up the decimal points, and fill empty places with zeros."
- id: decimal-part-as-whole-number
  name: Treats the digits after the point as a separate whole number
  skill: add-subtract-decimals
  why: "The digits after the point are tenths and hundredths, and ten of each make one of the next size up."
  counterexample: "That method makes 0.5 + 0.5 = 0.10, yet two halves are a whole."
  remedy: "Keep each digit in its column, and carry across the point as you would anywhere else."
- id: copies-unmatched-decimal-digits
  name: Copies down decimal digits that should be subtracted
  skill: add-subtract-decimals
  why: "An empty place on top is a 0, and the digit below still has to be taken from it."
  counterexample: "That method makes 1 − 0.5 = 1.5, which is more than 1."
  remedy: "Fill the empty places with zeros, then exchange as usual."
- id: multiplies-decimal-parts-separately
  name: Multiplies the whole parts and the decimal parts separately
  skill: multiply-decimals
  why: "Each whole part must also be multiplied by the other number's decimal part."
  counterexample: "That method makes 1.5 × 1.5 = 1.25, which is less than 1 × 1.5."
  remedy: "Multiply without the points, then count the decimal places in both numbers."
- id: lines-up-point-in-product
  name: Keeps the same number of decimal places when multiplying
  skill: multiply-decimals
  why: "Tenths times tenths are hundredths, so the decimal places of the factors add up."
  counterexample: "That method makes 0.1 × 0.1 = 0.1, the same as 1 × 0.1."
  remedy: "Give the product as many decimal places as its factors have in total."
- id: miscounts-decimal-places-in-product
  name: Puts the point in the wrong place in a product
  skill: multiply-decimals
  why: "Each decimal place in a factor makes the product ten times smaller."
  counterexample: "That makes 2 × 0.3 = 0.06, yet 0.3 + 0.3 = 0.6."
  remedy: "Count the decimal places in both numbers, and check the size with an estimate."
  isOftenSlip: true
- id: drops-zero-before-placing-point
  name: Drops an end zero before placing the decimal point
  skill: multiply-decimals
  why: "A zero at the end of the whole-number product counts as one of the decimal places."
  counterexample: "That method makes 0.5 × 2 = 0.1, yet two halves are a whole."
  remedy: "Place the point first, and only then remove zeros from the end."
- id: ignores-decimal-point
  name: Calculates as if the decimal points were not there
  skill: multiply-decimals
  why: "Removing a point makes that number ten or more times larger, which changes the answer."
  counterexample: "That method makes 0.5 × 2 = 10, yet two halves are 1."
  remedy: "Note how you scaled each number, and undo the effect on the answer."
- id: multiplication-always-grows
  name: Makes a number bigger when multiplying by less than 1
  skill: multiply-decimals
  why: "Multiplying by less than 1 takes only part of the number."
  counterexample: "That makes 4 × 0.5 = 8, yet four halves are 2."
  remedy: "Read × 0.5 as 'half of', and × 0.1 as 'a tenth of'."
- id: scales-divisor-only
  name: Makes the divisor whole without scaling the other number
  skill: divide-decimals
  why: "A division keeps its answer only if both numbers are multiplied by the same amount."
  counterexample: "That method makes 1 ÷ 0.5 = 0.2, yet two halves fit into 1."
  remedy: "Multiply both numbers by the same power of ten, divide, and leave that answer as it is."
- id: counts-decimal-places-in-quotient
  name: Adds up the decimal places when dividing
  skill: divide-decimals
  why: "Adding up decimal places is the rule for multiplying, not for dividing."
  counterexample: "That method makes 0.2 ÷ 0.2 = 0.01, yet a number fits into itself once."
  remedy: "Scale both numbers equally until the divisor is whole, then divide."
- id: misplaces-point-in-quotient
  name: Puts the point in the wrong place when dividing
  skill: divide-decimals
  why: "Each digit of the answer belongs above the column that was divided."
  counterexample: "That makes 0.6 ÷ 2 = 3, yet half of 0.6 is less than 0.6."
  remedy: "Make the divisor whole, keep the points lined up, and check by multiplying."
  isOftenSlip: true
- id: division-always-shrinks
  name: Makes a number smaller when dividing by less than 1
  skill: divide-decimals
  why: "A divisor below 1 fits in more than once for each whole."
  counterexample: "That makes 4 ÷ 0.5 = 2, yet there are eight halves in 4."
  remedy: "Ask how many of the divisor fit into the number."
- id: appends-zeros-to-decimal
  name: Puts zeros on the end of a decimal to multiply it
  skill: multiply-divide-powers-of-ten
  why: "Zeros at the end of a decimal leave every digit in the same column."
  counterexample: "That method makes 1.5 × 10 = 1.50, which is still 1.5."
  remedy: "Move every digit one column left for each factor of ten."
- id: moves-digits-wrong-way
  name: Moves the digits the wrong way for a power of ten
  skill: multiply-divide-powers-of-ten
  why: "Moving digits left makes a number larger, and moving them right makes it smaller."
  counterexample: "That makes 5 × 10 = 0.5, which is less than one 5."
  remedy: "Decide first whether the answer should be larger or smaller, then move the digits."
- id: moves-digits-wrong-distance
  name: Moves the digits the wrong number of places
  skill: multiply-divide-powers-of-ten
  why: "Each factor of ten moves the digits exactly one column."
  counterexample: "That makes 2 × 100 = 20, which is only 2 × 10."
  remedy: "Move one place for 10, two for 100 and three for 1000, filling gaps with zeros."
  isOftenSlip: true
- id: appends-zeros-after-removing-point
  name: Removes the point and also adds all the zeros
  skill: multiply-divide-powers-of-ten
  why: "Moving digits past the point uses up some of the factors of ten."
  counterexample: "That method makes 1.5 × 10 = 150, yet 2 × 10 is only 20."
  remedy: "Move the digits one column at a time, and add zeros only for empty columns."
- id: scales-whole-part-only
  name: Scales only the whole-number part by a power of ten
  skill: multiply-divide-powers-of-ten
  why: "The digits after the point change value too."
  counterexample: "That method makes 1.5 × 10 = 10.5, yet ten halves alone make 5."
  remedy: "Move all the digits together, on both sides of the point."
- id: inserts-zeros-after-point
  name: Inserts zeros after the point to scale by a power of ten
  skill: multiply-divide-powers-of-ten
  why: "All the digits move together, so no gap opens between them."
  counterexample: "That method makes 5.5 ÷ 10 = 5.05, which is barely smaller."
  remedy: "Keep the digits in order, and move them all the same number of columns."
- id: removes-inner-zero
  name: Removes a zero from the middle of a number
  skill: multiply-divide-powers-of-ten
  why: "A zero between other digits holds them apart, and moves with them."
  counterexample: "That method makes 101 ÷ 10 = 11, yet 11 × 10 = 110."
  remedy: "Move every digit, zeros included, the same number of columns."
- id: prefixes-zeros-when-dividing
  name: Puts all the zeros in front when dividing by a power of ten
  skill: multiply-divide-powers-of-ten
  why: "Moving the whole-number digits past the point uses up some of the factors of ten."
  counterexample: "That method makes 25 ÷ 10 = 0.025, yet ten of those make only 0.25."
  remedy: "Move the digits one column at a time, and write zeros only in empty columns."
- id: joins-digits-instead-of-calculating
  name: Writes the digits of two decimals side by side
  skill: multiply-decimals
  why: "Writing digits next to each other is not a calculation, and it changes what they are worth."
  counterexample: "0.5 × 0.4 is half of 0.4, so it is 0.2 and not 0.54."
  remedy: "Estimate the size of the answer first, then calculate with the digits."
