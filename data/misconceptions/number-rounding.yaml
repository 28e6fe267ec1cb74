- id: truncates-instead-of-rounding
  name: Cuts off the digits instead of rounding up
  skill: round-to-decimal-places
  why: "When the next digit is 5 or more, the number is at least halfway to the value above."
  counterexample: "That method rounds 1.99 to 1, yet it is almost 2."
  remedy: "Look at the first digit that you remove, and round up if it is 5 or more."
- id: rounds-in-stages
  name: Rounds one digit at a time from the right
  skill: round-to-decimal-places
  why: "Rounding twice can push a number past halfway when it started below."
  counterexample: "That method takes 1.45 to 1.5 and then to 2, yet 1.45 is nearer to 1."
  remedy: "Round once, using only the digit just after the last one that you keep."
- id: rounds-to-coarser-accuracy
  name: Rounds to a column too far to the left
  skill: round-to-decimal-places
  why: "The accuracy in the question names the last column to keep, and this keeps too few."
  counterexample: "That rounds 123 to the nearest ten as 100, yet 120 is nearer."
  remedy: "Underline the column that the question names before you round."
- id: rounds-to-finer-accuracy
  name: Keeps more digits than the accuracy asks for
  skill: round-to-decimal-places
  why: "The accuracy in the question names the last column to keep, and this goes past it."
  counterexample: "That rounds 123 to the nearest hundred as 120, which is not a whole number of hundreds."
  remedy: "Underline the column that the question names before you round."
- id: rounds-nine-without-carrying
  name: Rounds a 9 up without carrying
  skill: round-to-decimal-places
  why: "A 9 that rounds up becomes ten, which carries 1 into the next column."
  counterexample: "That method rounds 1.99 up to 1.10, which is smaller."
  remedy: "Change the 9 to 0, and add 1 to the digit on its left."
- id: rounds-several-digits
  name: Rounds up several digits at once
  skill: round-to-decimal-places
  why: "Only the last digit that you keep is rounded, and the others change only through a carry."
  counterexample: "That method rounds 1.66 to 2.7, which is more than 1 away."
  remedy: "Copy the earlier digits unchanged, and round just the last one that you keep."
- id: drops-required-final-zero
  name: Drops a final zero that shows the accuracy
  skill: round-to-decimal-places
  why: "A rounded answer shows every place that was asked for, even when the last is 0."
  counterexample: "2.0 means between 1.95 and 2.05, while 2 could be anything from 1.5 to 2.5."
  remedy: "Count the digits in your answer against the question, and keep the zeros."
- id: rounds-up-regardless
  name: Rounds up when the next digit is below 5
  skill: round-to-nearest-multiple
  why: "A number less than halfway along is nearer to the value below."
  counterexample: "That rounds 11 to 20, yet it is only 1 away from 10."
  remedy: "Round up only when the first digit that you remove is 5 or more."
- id: rounds-down-by-lowering-digit
  name: Lowers the digit by 1 when rounding down
  skill: round-to-nearest-multiple
  why: "Removing the later digits already rounds down, so the digit that you keep stays the same."
  counterexample: "That method rounds 21 to 10, going straight past 20."
  remedy: "Find the round numbers on either side, and choose the nearer."
- id: keeps-digits-after-rounding
  name: Keeps digits beyond the column being rounded
  skill: round-to-nearest-multiple
  why: "A rounded number has nothing left in the smaller columns."
  counterexample: "That method rounds 18 to 28, which is not a whole number of tens."
  remedy: "After rounding, make later whole-number digits 0 and remove later decimal digits."
- id: swaps-places-and-figures
  name: Mixes up decimal places and significant figures
  skill: round-to-significant-figures
  why: "Decimal places are counted from the point, and significant figures from the first non-zero digit."
  counterexample: "12.34 is 12.3 to 1 decimal place, but 10 to 1 significant figure."
  remedy: "Check which one the question asks for, and start counting in the right place."
- id: leading-zeros-as-significant
  name: Counts leading zeros as significant figures
  skill: round-to-significant-figures
  why: "Zeros at the front only show how small the number is."
  counterexample: "That method makes 0.004 to 2 significant figures 0.0, which loses the whole number."
  remedy: "Start counting at the first digit that is not 0."
- id: inner-zeros-not-significant
  name: Skips zeros when counting significant figures
  skill: round-to-significant-figures
  why: "After the first non-zero digit every digit is significant, including 0."
  counterexample: "That method gives 101 only two significant figures, yet it is exact to three columns."
  remedy: "Start at the first non-zero digit, and count every digit from there."
- id: drops-placeholders-when-rounding
  name: Leaves out the placeholder zeros after rounding
  skill: round-to-significant-figures
  why: "A rounded number must stay about the same size."
  counterexample: "That method rounds 312 to 3, which is nowhere near it."
  remedy: "Fill the columns up to the decimal point with zeros."
- id: estimates-with-whole-numbers
  name: Rounds to whole numbers instead of 1 significant figure
  skill: estimate-by-rounding
  why: "The first significant figure can be in any column, not only the units."
  counterexample: "That method estimates 0.4 × 100 as 0, yet it is 40."
  remedy: "Round each number at its first non-zero digit."
- id: calculates-instead-of-estimating
  name: Works out the exact answer instead of an estimate
  skill: estimate-by-rounding
  why: "An estimate rounds the numbers first, so that the calculation is easy."
  counterexample: "An estimate of 19 × 21 is 20 × 20 = 400, with no need to find 399."
  remedy: "Round each number, then calculate with the rounded ones."
- id: upper-bound-stops-short
  name: Stops the upper bound short of halfway
  skill: find-bounds
  why: "Values can get as close as you like to halfway and still round down."
  counterexample: "That gives 14 as the upper bound of 10 to the nearest ten, yet 14.9 also rounds to 10."
  remedy: "Use the halfway value itself, with < to show that it is not included."
- id: bound-from-wrong-accuracy
  name: Finds a bound for a different accuracy
  skill: find-bounds
  why: "The bounds are half of the stated rounding unit away."
  counterexample: "That gives 9.5 as the lower bound of 10 to the nearest ten, yet 6 also rounds to 10."
  remedy: "Write down the rounding unit, halve it, then add or subtract."
- id: swaps-upper-and-lower-bounds
  name: Swaps the upper and lower bounds
  skill: find-bounds
  why: "The lower bound is below the rounded value, and the upper bound is above it."
  counterexample: "That gives 15 as the lowest value that rounds to 10, yet 10 itself is lower."
  remedy: "Subtract half a unit for the lower bound, and add it for the upper bound."
  isOftenSlip: true
- id: bounds-as-if-truncated
  name: Finds bounds as if the number had been cut off
  skill: find-bounds
  why: "A rounded value can come from numbers on either side of it."
  counterexample: "That gives 10 as the lowest value that rounds to 10, yet 9 rounds to it too."
  remedy: "Go half a unit below and half a unit above the rounded value."
- id: rounds-instead-of-truncating
  name: Rounds when asked to truncate
  skill: round-to-decimal-places
  why: "Truncating cuts the later digits off, whatever they are."
  counterexample: "1.99 truncated to 1 decimal place is 1.9, although it rounds to 2.0."
  remedy: "Draw a line after the last digit that you need, and copy only what is before it."
