- id: mean-ignores-zeros
  name: Leaves zeros out of the count for a mean
  skill: find-mean
  why: "A zero is a value like any other, so it takes a share of the total."
  counterexample: "The mean of 0 and 4 is 2. Leaving out the zero gives 4."
  remedy: "Count every value, including the zeros."
- id: mean-divides-last-value-only
  name: Divides only the last value by the count
  skill: find-mean
  why: "Without brackets, the division is done before the additions."
  counterexample: "4 + 4 ÷ 2 = 6, yet the mean of 4 and 4 is 4."
  remedy: "Find the total first, then divide it."
- id: mode-for-median
  name: Gives the mode instead of the median
  skill: find-median
  why: "The median is the middle value in order, whether or not another value repeats."
  counterexample: "In 1, 1, 2, 3, 4 the mode is 1, but the median is 2."
  remedy: "Order the values and find the middle one."
- id: range-and-average-confused
  name: Confuses the range with an average
  skill: find-range
  why: "The range measures how spread out the values are, while an average gives a typical value."
  counterexample: "For 9, 9, 9 every average is 9, but the range is 0."
  remedy: "Use largest minus smallest for the range, and only for the range."
- id: average-as-midrange
  name: Takes the point halfway between the smallest and largest
  skill: find-median
  why: "The mean and the median depend on the values in between as well."
  counterexample: "For 1, 2, 9 that method gives 5, but the median is 2 and the mean is 4."
  remedy: "Use the whole list: order it for the median, or total it for the mean."
- id: middle-values-not-averaged
  name: Finds the two middle values but not the point between them
  skill: find-median
  why: "The median is one number, halfway between the two middle values."
  counterexample: "The median of 1, 2, 4, 5 is 3. Adding 2 and 4 gives 6, which is above every value."
  remedy: "Add the two middle values, then halve the result."
- id: median-position-as-value
  name: Gives the position of the median instead of its value
  skill: find-median
  why: "Counting the values tells you where the median is, not what it is."
  counterexample: "The median of 10, 20, 30 is the 2nd value, which is 20 and not 2."
  remedy: "Count along the ordered list to that position, and read the value."
- id: repeated-values-counted-once
  name: Counts repeated values only once
  skill: find-mean
  why: "Each repeat is a separate piece of data."
  counterexample: "The mean of 1, 1, 4 is 2. Using only 1 and 4 gives 2.5."
  remedy: "Keep every value in the list, however often it appears."
- id: statistic-ignores-signs
  name: Ignores the minus signs in a list of data
  skill: find-range
  why: "A negative value is below zero, which changes the order, the total and the spread."
  counterexample: "For −2 and 2 the mean is 0 and the range is 4. Without the sign they would be 2 and 0."
  remedy: "Mark the values on a number line, keeping their signs."
- id: tied-modes-reduced-to-one
  name: Gives one number when two values tie for the mode
  skill: find-mode
  why: "Every value that has the highest frequency is a mode."
  counterexample: "In 1, 1, 3, 3 both 1 and 3 are modes, and 2 does not appear at all."
  remedy: "Count each value, and list all that tie for most frequent."
- id: range-of-unordered-ends
  name: Subtracts the first and last values for the range
  skill: find-range
  why: "The ends of a list need not be its smallest and largest values."
  counterexample: "For 2, 9, 2 that method gives 0, yet the values are 7 apart."
  remedy: "Find the largest and the smallest values first."
- id: range-as-extreme-values
  name: Gives the largest value, or both extremes, as the range
  skill: find-range
  why: "The range is one number: the gap between the largest and the smallest values."
  counterexample: "The values 99 and 100 are close together, and their range is 1."
  remedy: "Subtract the smallest value from the largest."
- id: range-adds-extremes
  name: Adds the largest and smallest values for the range
  skill: find-range
  why: "The range is a gap, so it is a difference."
  counterexample: "For 5, 5, 5 that method gives 10, yet the values are not spread out at all."
  remedy: "Subtract the smallest value from the largest."
- id: median-between-values-of-odd-list
  name: Averages two values when the list has one middle
  skill: find-median
  why: "A list with an odd number of values has a single middle value."
  counterexample: "The median of 1, 2, 9 is 2, with one value on each side."
  remedy: "Cross off values from both ends, and average only if two are left."
- id: range-skips-negative-values
  name: Leaves negative values out of the range
  skill: find-range
  why: "A negative value is smaller than every positive one."
  counterexample: "The values −5, 1, 2 stretch over 7, not 1."
  remedy: "Mark the values on a number line to find the smallest."
