- id: standard-form-index-sign
  name: Uses the wrong sign for the power of 10
  skill: convert-standard-form
  why: "A positive index makes a number larger, and a negative one makes it smaller."
  counterexample: "That makes 0.02 = 2 × 10², which is 200."
  remedy: "Numbers below 1 have a negative index, and numbers from 10 up have a positive one."
- id: standard-form-counts-zeros
  name: Matches the power of 10 to the number of zeros
  skill: convert-standard-form
  why: "The index counts the columns that the digits move, which need not be the number of zeros."
  counterexample: "That method makes 120 = 1.2 × 10¹, which is 12."
  remedy: "Count the columns between the first non-zero digit and the units column."
- id: standard-form-counts-digits
  name: Matches the power of 10 to the number of digits
  skill: convert-standard-form
  why: "The index counts the columns that the digits move, not how many digits there are."
  counterexample: "That method makes 20 = 2 × 10², which is 200."
  remedy: "Count the columns between the first non-zero digit and the units column."
- id: significand-out-of-range
  name: Leaves the first number outside the range 1 to 10
  skill: convert-standard-form
  why: "Standard form has exactly one non-zero digit before the decimal point."
  counterexample: "20 × 10² looks larger than 3 × 10³, yet it is smaller."
  remedy: "Rewrite the first number so that it is at least 1 and below 10, and adjust the index."
- id: index-applied-to-significand
  name: Applies the index to the first number instead of the 10
  skill: convert-standard-form
  why: "The index belongs to the 10 only."
  counterexample: "That makes 2 × 10³ = 8, yet 10³ alone is 1000."
  remedy: "Work out the power of 10, then multiply by the first number."
- id: adjusts-index-wrong-way
  name: Adjusts the power of 10 in the wrong direction
  skill: convert-standard-form
  why: "If the first number gets smaller, the power of 10 must get larger to keep the value."
  counterexample: "That method makes 20 × 10² = 2 × 10¹, turning 2000 into 20."
  remedy: "Write the first number in standard form, then add the two indices."
- id: adjusts-significand-only
  name: Moves the decimal point without changing the power of 10
  skill: convert-standard-form
  why: "Moving the point changes the value, unless the index makes up for it."
  counterexample: "That method makes 20 × 10² = 2 × 10², turning 2000 into 200."
  remedy: "Change the index by 1 for each place that the point moves."
- id: combines-indices-in-standard-form-sum
  name: Adds or subtracts the indices in a standard form sum
  skill: calculate-in-standard-form
  why: "Indices combine only when powers are multiplied or divided."
  counterexample: "That method makes 1 × 10² + 1 × 10² = 2 × 10⁴, yet 100 + 100 = 200."
  remedy: "Write both numbers with the same power of 10, and keep that power."
- id: adds-significands-of-unlike-powers
  name: Combines the first numbers when the powers of 10 differ
  skill: calculate-in-standard-form
  why: "Different powers of 10 are different columns."
  counterexample: "That method makes 1 × 10² + 1 × 10¹ = 2 × 10², yet 100 + 10 = 110."
  remedy: "Write both numbers with the same power of 10, or as ordinary numbers, first."
- id: index-law-on-significands
  name: Adds or subtracts the first numbers like the indices
  skill: calculate-in-standard-form
  why: "Only the indices add or subtract, while the first numbers multiply or divide as usual."
  counterexample: "That method makes (1 × 10¹) × (1 × 10¹) = 2 × 10², yet 10 × 10 = 100."
  remedy: "Work out the first numbers and the powers of 10 as two separate calculations."
