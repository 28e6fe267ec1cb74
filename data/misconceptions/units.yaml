- id: wrong-metric-factor
  name: Uses the wrong power of 10 between two units
  skill: convert-units
  why: "Each pair of units has its own conversion factor."
  counterexample: "1 cm is 10 mm, 1 m is 100 cm and 1 km is 1000 m, so no one factor fits them all."
  remedy: "Write down how many of the smaller unit make one of the larger before you convert."
- id: unit-changed-without-converting
  name: Changes the unit but keeps the number
  skill: convert-units
  why: "Units of different sizes need different numbers for the same amount."
  counterexample: "A 2 m door is not 2 cm tall."
  remedy: "Multiply or divide by the conversion factor."
- id: area-and-volume-factors-swapped
  name: Swaps the conversion factors for area and volume
  skill: convert-units
  why: "The length factor is used twice for an area and three times for a volume."
  counterexample: "1 cm² is 10 × 10 mm², while 1 cm³ is 10 × 10 × 10 mm³."
  remedy: "Raise the length factor to the power in the unit."
- id: raises-amount-to-unit-power
  name: Squares or cubes the amount when converting its unit
  skill: convert-units
  why: "The power belongs to the unit, so it applies only to the conversion factor."
  counterexample: "2 cm² is two squares of 100 mm² each, which is 200 mm² and not 20²."
  remedy: "Raise the length factor to the power, then scale the amount by it."
- id: decimal-time-as-minutes
  name: Matches decimal digits to minutes or seconds
  skill: convert-units
  why: "Decimals count tenths and hundredths, but minutes and seconds are sixtieths."
  counterexample: "0.5 hours is half an hour, which is 30 minutes and not 50 or 5."
  remedy: "Multiply the decimal part by 60, or divide the minutes or seconds by 60."
- id: wrong-time-factor
  name: Uses the wrong factor between two units of time
  skill: convert-units
  why: "Each pair of time units has its own factor, such as 60, 24, 7 or 12."
  counterexample: "An hour has 60 minutes, but a day has 24 hours and a week has 7 days."
  remedy: "Write down the fact that links the two units before you convert."
- id: skips-intermediate-time-unit
  name: Does only one step of a longer time conversion
  skill: convert-units
  why: "There is another unit between these two, so more than one factor is needed."
  counterexample: "An hour is 60 minutes, so it cannot also be 60 seconds."
  remedy: "Convert one unit at a time, until you reach the unit that you need."
- id: joins-digits-of-two-units
  name: Writes the smaller unit's digits in the wrong columns
  skill: convert-units
  why: "The conversion factor fixes the columns for the smaller unit, and zeros may be needed to hold them."
  counterexample: "1 m 5 cm is 105 cm or 1.05 m, not 15 cm or 1.5 m."
  remedy: "Convert both amounts to the same unit, then combine them."
- id: drops-smaller-unit
  name: Converts the larger unit and drops the smaller
  skill: convert-units
  why: "Both parts belong to the amount."
  counterexample: "1 hour 10 minutes is longer than 60 minutes."
  remedy: "Convert each part, then add them."
  isOftenSlip: true
- id: rate-taken-as-unit-rate
  name: Uses only one of the two numbers in a conversion rate
  skill: convert-units
  why: "The rate links several of one unit to several of the other, so both numbers are needed."
  counterexample: "If 2 cups hold 500 ml, then 4 cups hold 1000 ml, not 4 × 500."
  remedy: "Divide by the matching side of the rate, then multiply by the other side."
- id: clock-hour-miscounted
  name: Gains or loses an hour when the minutes pass 60
  skill: calculate-with-time
  why: "The hour changes exactly when the minutes cross a whole hour."
  counterexample: "Twenty minutes after 3:50 is 4:10, not 3:10."
  remedy: "Count on to the next whole hour first, then count the rest."
