- id: fraction-bar-as-decimal-point
  name: Treats the fraction bar as a decimal point
  skill: convert-fraction-to-decimal
  why: "A fraction bar means divide, while a decimal point separates wholes from tenths."
  counterexample: "1/2 is less than 1, but 1.2 is more than 1."
  remedy: "Divide the top by the bottom for a decimal, and use tenths or hundredths for a fraction."
- id: fraction-digits-as-decimal-digits
  name: Writes the top and the bottom side by side as digits
  skill: convert-fraction-to-decimal
  why: "A fraction's value comes from dividing its numbers, not from listing them."
  counterexample: "1/2 and 2/4 are equal, but 0.12 and 0.24 are not."
  remedy: "Divide the numerator by the denominator."
- id: denominator-as-decimal-digits
  name: Matches the denominator to the decimal or percentage digits
  skill: convert-fraction-to-decimal
  why: "A denominator says how many parts make a whole, not how many tenths or hundredths there are."
  counterexample: "1/2 is 0.5 or 50%, not 0.2 or 2%."
  remedy: "Go through an equivalent fraction in tenths or hundredths."
- id: numerator-as-decimal-digits
  name: Reads the numerator as tenths or hundredths
  skill: convert-fraction-to-decimal
  why: "The numerator gives the digits only when the denominator is the matching power of 10."
  counterexample: "That method gives 1/2 and 1/4 the same value, yet one is twice the other."
  remedy: "Scale the fraction to hundredths, or divide the top by the bottom."
- id: divides-denominator-by-numerator
  name: Divides the bottom of a fraction by the top
  skill: convert-fraction-to-decimal
  why: "A fraction means its numerator divided by its denominator, in that order."
  counterexample: "That method makes 1/2 = 2, yet a half is less than 1."
  remedy: "Divide the top by the bottom, even when the top is smaller."
- id: fraction-remainder-as-decimal
  name: Writes a fraction's leftover parts after the decimal point
  skill: convert-fraction-to-decimal
  why: "The parts left over have the size that the denominator gives, which need not be tenths."
  counterexample: "3/2 is one and a half, which is 1.5 and not 1.1."
  remedy: "Carry on dividing past the decimal point."
- id: multiplies-fraction-parts-for-percentage
  name: Multiplies the top by the bottom to get a percentage
  skill: convert-percentages
  why: "A fraction's value is its top divided by its bottom."
  counterexample: "That method makes 1/2 = 2%, yet a half is 50%."
  remedy: "Divide the top by the bottom, then multiply by 100."
- id: wrong-power-of-ten-denominator
  name: Writes the digits over the wrong power of 10
  skill: convert-decimal-to-fraction
  why: "The last decimal place sets the denominator, and per cent always means hundredths."
  counterexample: "0.03 and 3% are both 3/100. The fraction 3/10 is ten times as much."
  remedy: "Name the last place, such as tenths or hundredths, and use it as the denominator."
- id: conversion-drops-whole-part
  name: Converts the part after the wholes and drops the wholes
  skill: convert-decimal-to-fraction
  why: "Changing the form of a number must keep all of its value."
  counterexample: "1.5 is more than 1, so it cannot equal 1/2."
  remedy: "Convert the fractional part, then put the wholes back."
  isOftenSlip: true
- id: percent-sign-without-scaling
  name: Adds or removes the % sign without scaling by 100
  skill: convert-percentages
  why: "The % sign means hundredths, so it changes the value of the number."
  counterexample: "0.5 is a half, but 0.5% is less than one hundredth."
  remedy: "Multiply by 100 to get a percentage, and divide by 100 to undo it."
- id: percentage-scaled-by-wrong-power
  name: Uses 10 or 1000 in place of 100 for a percentage
  skill: convert-percentages
  why: "Per cent means out of 100, so the digits move exactly two places."
  counterexample: "A half is 0.5 and 50%. Moving one place would make it 5%."
  remedy: "Multiply or divide by exactly 100."
- id: decimal-digits-as-percentage
  name: Matches a percentage to the digits after the point
  skill: convert-percentages
  why: "A percentage counts hundredths, so its units digit belongs in the second decimal place."
  counterexample: "0.5 is a half, which is 50%, while 5% is 0.05."
  remedy: "Divide by 100 to get the decimal, and multiply by 100 to get the percentage."
- id: percentage-conversion-reversed
  name: Converts a percentage by scaling the wrong way
  skill: convert-percentages
  why: "A percentage counts hundredths, so its number is 100 times the decimal."
  counterexample: "50% is a half, so as a number it is 0.5 and not 5000."
  remedy: "Divide by 100 to remove the % sign, and multiply by 100 to add it."
- id: recurring-wrong-count-of-nines
  name: Uses the wrong number of nines for a recurring decimal
  skill: convert-recurring-decimals
  why: "The power of 10 must move the digits by one whole repeating block."
  counterexample: "0.1212… is 12/99. The fraction 12/9 is more than 1."
  remedy: "Count the digits in the repeating block, and use that many nines."
- id: all-digits-taken-as-recurring
  name: Treats every decimal digit as recurring
  skill: convert-recurring-decimals
  why: "Only the marked digits repeat, and those before them appear once."
  counterexample: "0.1666… is 1/6, but 16/99 is 0.1616…."
  remedy: "Write out several digits first, to see which ones repeat."
- id: recurring-prefix-not-subtracted
  name: Leaves the non-recurring digits unsubtracted
  skill: convert-recurring-decimals
  why: "Subtracting the two multiples changes the numerator as well as the denominator."
  counterexample: "For 0.1666…, 16.66… − 1.66… is 15, so the fraction is 15/90 and not 16/90."
  remedy: "Write both multiples in full, and subtract on both sides."
- id: reverse-proportion-worked-forwards
  name: Applies the fraction or percentage instead of undoing it
  skill: reverse-percentages
  why: "The amount given is the result, so you have to work backwards from it."
  counterexample: "If 50% of a number is 10, the number is 20 and not 5."
  remedy: "Divide the amount given by the fraction or the multiplier."
- id: known-part-as-one-share
  name: Scales up to the whole without finding one part first
  skill: reverse-percentages
  why: "The amount given is several equal parts, not one."
  counterexample: "If 2/3 of a number is 4, the number is 6 and not 4 × 3."
  remedy: "Divide to find one part or 1%, then multiply up to the whole."
- id: adds-missing-share-of-part
  name: Takes the missing share from the part instead of the whole
  skill: reverse-percentages
  why: "The missing share is a share of the unknown whole, not of the amount given."
  counterexample: "If half of a number is 10, adding half of 10 gives 15, but the number is 20."
  remedy: "Divide to find one part or 1%, then multiply up to the whole."
- id: divides-by-percentage
  name: Takes n% to mean dividing by n
  skill: percentage-of-amount
  why: "Dividing by 10 finds 10% only because ten tens make 100."
  counterexample: "That method makes 50% of 100 equal 2, yet half of 100 is 50."
  remedy: "Divide by 100 to find 1%, then multiply by the percentage."
- id: percentage-not-over-hundred
  name: Multiplies by the percentage without dividing by 100
  skill: percentage-of-amount
  why: "A percentage is a number of hundredths, not a number of wholes."
  counterexample: "That method makes 50% of 2 equal 100, yet half of 2 is 1."
  remedy: "Write the percentage as a decimal before you multiply."
- id: stops-at-benchmark-percentage
  name: Finds 10% or 1% and stops
  skill: percentage-of-amount
  why: "Finding 10% or 1% is only a step towards the percentage that you need."
  counterexample: "10% of 50 is 5, so 30% of 50 cannot also be 5."
  remedy: "Scale your 10% or 1% up to the percentage that the question needs."
  isOftenSlip: true
- id: divides-amount-by-multiplier
  name: Divides by a multiplier instead of multiplying
  skill: percentage-increase-decrease
  why: "Dividing by a multiplier finds an original amount, and here the original is given."
  counterexample: "10 ÷ 0.5 = 20, yet 50% of 10 is 5."
  remedy: "When you know the original amount, multiply it by the multiplier."
- id: adds-decimal-to-amount
  name: Adds or subtracts the percentage as a decimal
  skill: percentage-increase-decrease
  why: "The decimal is a share of the amount, so it must be multiplied by the amount first."
  counterexample: "Increasing 100 by 50% gives 150, not 100.5."
  remedy: "Find the percentage of the amount, then add or subtract it."
- id: change-as-new-amount
  name: Uses the percentage change in place of the new amount
  skill: percentage-increase-decrease
  why: "The new amount is the original 100% with the change added or taken off."
  counterexample: "Increasing 100 by 10% gives 110. The 10 is only the increase."
  remedy: "Start from 100%, and add or subtract the change."
- id: percentage-change-wrong-direction
  name: Swaps a percentage increase and a decrease
  skill: percentage-increase-decrease
  why: "An increase has a multiplier above 1, and a decrease has one below 1."
  counterexample: "Decreasing 100 by 10% must give less than 100, so it cannot be 110."
  remedy: "Decide first whether the answer should be larger or smaller."
  isOftenSlip: true
- id: percentage-of-as-increase
  name: Adds the percentage on when only the part is asked for
  skill: percentage-of-amount
  why: "A percentage of an amount is just that share, without the original added."
  counterexample: "10% of 100 is 10. The answer 110 is an increase by 10%."
  remedy: "Read \"of\" as multiply, and stop there."
- id: multiplier-left-as-percentage
  name: Gives a percentage's number as the multiplier
  skill: percentage-increase-decrease
  why: "A multiplier is a decimal in which 1 stands for 100%."
  counterexample: "To increase 2 by 50%, multiply by 1.5. Multiplying by 150 gives 300."
  remedy: "Find the new percentage, then divide it by 100."
- id: negative-multiplier-for-decrease
  name: Uses a negative multiplier for a decrease
  skill: percentage-increase-decrease
  why: "A decrease leaves a smaller positive share of the amount."
  counterexample: "10 × (−0.2) = −2, yet 10 decreased by 20% is 8."
  remedy: "Subtract the percentage from 100%, and write the result as a decimal."
- id: whole-over-part
  name: Divides the whole by the part
  skill: express-as-proportion
  why: "A proportion is the part divided by the amount that it is compared with."
  counterexample: "That method makes 1 out of 2 equal 200%, yet it is a half."
  remedy: "Put the amount that you compare with on the bottom."
- id: part-over-remainder
  name: Compares the part with the rest instead of the whole
  skill: express-as-proportion
  why: "A fraction or percentage compares a part with the whole, which includes that part."
  counterexample: "That method makes 1 out of 2 equal 1/1, which is all of it."
  remedy: "Put the whole amount on the bottom."
- id: part-added-to-whole
  name: Adds the part to the whole before comparing
  skill: express-as-proportion
  why: "The second amount is already the whole."
  counterexample: "That method makes 2 out of 2 equal 2/4, yet it is all of it."
  remedy: "Write the first amount over the second."
- id: amount-as-percentage
  name: Gives an amount or a difference as the percentage
  skill: percentage-change
  why: "An amount equals its percentage only when the whole is 100."
  counterexample: "Going from 1 to 2 is a rise of 1, but it is a 100% increase."
  remedy: "Divide by the whole or the original amount, then multiply by 100."
- id: percentage-of-for-as-percentage
  name: Finds a percentage of the whole instead of comparing
  skill: express-as-proportion
  why: "The first number is an amount to compare with the second, not a percentage."
  counterexample: "5 as a percentage of 10 is 50%, while 5% of 10 is 0.5."
  remedy: "Divide the first amount by the second, then multiply by 100."
- id: original-over-new-value
  name: Divides the original value by the new one
  skill: percentage-change
  why: "A percentage change compares the size of the change with the original value."
  counterexample: "From 10 to 10 nothing changes, yet that method gives 100%."
  remedy: "Find the change, then divide it by the original value."
- id: conversion-drops-inner-zero
  name: Drops a zero between digits when converting
  skill: convert-percentages
  why: "A zero between other digits holds them in their places."
  counterexample: "0.105 is 10.5%, which is less than 15%."
  remedy: "Move every digit two places, including the zeros."
- id: numerator-scaled-by-wrong-factor
  name: Scales the numerator by a factor that does not reach 100
  skill: convert-percentages
  why: "The factor must be the one that turns this denominator into 100."
  counterexample: "Doubling works for fiftieths, but it would make 1/4 into 2% instead of 25%."
  remedy: "Divide 100 by the denominator, and multiply the numerator by the result."
- id: drops-first-hundred-percent
  name: Finds only the part above 100%
  skill: percentage-of-amount
  why: "A percentage above 100 includes the whole amount as well as the extra."
  counterexample: "150% of 10 is more than 10, so it cannot be 5."
  remedy: "Add the extra part to the whole amount."
