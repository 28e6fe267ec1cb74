- id: subtracts-tops-and-bottoms
  name: Subtracts the tops and the bottoms
  skill: add-subtract-fractions
  why: "The denominator names the size of the parts, so it is not an amount to take away."
  counterexample: "That method makes 3/4 − 1/2 = 2/2, which is more than you started with."
  remedy: "Rewrite both over a common denominator, then subtract only the numerators."
- id: numerators-not-rescaled
  name: Changes the denominators but leaves the numerators
  skill: add-subtract-fractions
  why: "A new denominator makes the parts smaller, so you need more of them for the same amount."
  counterexample: "That method makes 1/2 + 1/3 = 2/6, which is less than the half you started with."
  remedy: "Multiply each numerator by the same number as its denominator."
- id: multiplies-like-denominators
  name: Multiplies denominators that are already the same
  skill: add-subtract-fractions
  why: "Adding or taking away parts of one size does not change their size."
  counterexample: "That method makes 1/2 + 1/2 = 2/4, yet two halves are a whole."
  remedy: "When the denominators match, keep the denominator and work on the numerators."
- id: keeps-one-denominator
  name: Keeps one of two different denominators
  skill: add-subtract-fractions
  why: "Both denominators affect the answer, so neither can be left out."
  counterexample: "Keeping the 4 makes 1/2 + 1/4 = 2/4, as if the quarter added nothing."
  remedy: "To add or subtract, find a common denominator. To multiply, multiply the denominators."
- id: rescales-one-numerator
  name: Rescales only one of the numerators
  skill: add-subtract-fractions
  why: "Every fraction whose denominator changes needs its numerator changed to match."
  counterexample: "1/2 + 1/3 is not 3/6 + 1/6, because 1/6 is only half of 1/3."
  remedy: "Convert each fraction separately, and check that it still has its old value."
  isOftenSlip: true
- id: numerator-times-own-denominator
  name: Multiplies each numerator by its own denominator
  skill: add-subtract-fractions
  why: "A numerator must be multiplied by the number that its denominator was multiplied by."
  counterexample: "In 1/2 + 1/3, that method turns 1/2 into 2/6, which is a third."
  remedy: "Ask what each denominator was multiplied by, and do the same to its numerator."
- id: equivalent-fraction-by-adding
  name: Adds the same number to the top and the bottom
  skill: equivalent-fractions
  why: "Adding to or subtracting from both parts of a fraction changes its value."
  counterexample: "Adding 2 to both parts of 1/2 gives 3/4, which is more than a half."
  remedy: "Multiply or divide the top and the bottom by the same number."
- id: cross-multiplies-and-adds-denominators
  name: Cross-multiplies the tops but adds the denominators
  skill: add-subtract-fractions
  why: "The new numerators count parts of the product of the denominators, not of their sum."
  counterexample: "That method makes 1/2 + 1/3 = 5/5, yet a half and a third are less than a whole."
  remedy: "Write out both equivalent fractions in full before you combine them."
- id: multiplies-fractions-for-sum
  name: Multiplies when adding fractions
  skill: add-subtract-fractions
  why: "Multiplying across finds a fraction of a fraction, not their total."
  counterexample: "That method makes 1/2 + 1/2 = 1/4, which is less than either part."
  remedy: "Check the sign. For a sum, find a common denominator and add the numerators."
- id: adds-fractions-diagonally
  name: Adds each numerator to the opposite denominator
  skill: add-subtract-fractions
  why: "A numerator counts parts and a denominator gives their size, so they cannot be added."
  counterexample: "That method makes 1/4 + 1/4 = 5/5, yet two quarters are a half."
  remedy: "Rewrite both over a common denominator, then add only the numerators."
- id: drops-common-denominator
  name: Leaves the common denominator out of the answer
  skill: add-subtract-fractions
  why: "The numerators count parts of a whole, so the answer must say what size the parts are."
  counterexample: "That method makes 1/5 + 2/5 = 3, yet both fractions are less than a half."
  remedy: "Write the combined numerator over the common denominator."
- id: whole-number-joins-numerator
  name: Combines a whole number directly with a numerator
  skill: convert-mixed-numbers
  why: "A whole number counts wholes, while a numerator counts parts of a whole."
  counterexample: "That method makes 1 + 1/2 = 2/2, as if the half added nothing."
  remedy: "Write the whole number as a fraction first: 3 is 3/1, or 12/4."
- id: whole-number-joins-both-parts
  name: Adds or subtracts a whole number on the top and the bottom
  skill: add-subtract-fractions
  why: "Changing both parts of a fraction by a number does not change its value by that number."
  counterexample: "That method makes 1/2 + 1 = 2/3, which is less than 1."
  remedy: "Write the whole number over the same denominator, then work on the numerators."
- id: whole-number-over-one-added-across
  name: Writes a whole number over 1, then adds across
  skill: add-subtract-fractions
  why: "Wholes and parts are different sizes, so they still need a common denominator."
  counterexample: "That method makes 1/2 + 1/1 = 2/3, which is less than 1."
  remedy: "Write the whole number over the denominator of the fraction."
- id: exchanged-whole-not-removed
  name: Breaks up a whole without taking it off the wholes
  skill: add-subtract-fractions
  why: "A whole that has been split into parts is no longer one of the wholes."
  counterexample: "That method makes 2 − 1/4 = 2 3/4, which is more than 2."
  remedy: "When you exchange a whole for parts, reduce the whole number by 1."
  isOftenSlip: true
- id: subtracts-only-whole-part
  name: Subtracts wholes but adds the fraction part
  skill: add-subtract-fractions
  why: "The fraction is part of what is taken away, so it cannot be added to the answer."
  counterexample: "That method makes 3 − 1 1/4 = 2 1/4, yet taking away more than 1 must leave less than 2."
  remedy: "Write both numbers as improper fractions, then subtract."
- id: reverses-fraction-parts
  name: Takes the smaller fraction part from the larger
  skill: add-subtract-fractions
  why: "Swapping the order of a subtraction changes its answer."
  counterexample: "That method makes 2 1/4 − 1 3/4 = 1 1/2, yet the numbers are only 1/2 apart."
  remedy: "Exchange one whole for parts, or use improper fractions."
- id: exchanges-whole-for-ten-parts
  name: Exchanges a whole for ten parts
  skill: add-subtract-fractions
  why: "A whole holds as many parts as the denominator says, which need not be ten."
  counterexample: "2 1/4 is 1 and 5/4. One and 11/4 would be nearly 4."
  remedy: "Add the denominator to the numerator when you exchange a whole."
- id: drops-carried-whole
  name: Loses the whole that the fraction parts make
  skill: add-subtract-fractions
  why: "When the fraction parts reach a whole, that whole belongs in the answer."
  counterexample: "That method makes 1 1/2 + 1 1/2 = 2, as if the halves were not there."
  remedy: "Add the extra whole to the whole numbers."
  isOftenSlip: true
- id: ignores-whole-parts
  name: Leaves out the whole parts of mixed numbers
  skill: add-subtract-fractions
  why: "A mixed number is its whole part and its fraction together."
  counterexample: "That method makes 1 1/4 + 1 1/4 = 1/2, which is less than either number."
  remedy: "Write each mixed number as an improper fraction first."
- id: whole-number-scales-both-parts
  name: Multiplies or divides both top and bottom by the whole number
  skill: multiply-fractions
  why: "Scaling the top and the bottom alike gives an equivalent fraction, so its size does not change."
  counterexample: "That method makes 1/2 × 2 = 2/4, which is still a half."
  remedy: "Write the whole number over 1, then use the method for two fractions."
- id: whole-number-multiplies-denominator
  name: Multiplies the denominator by the whole number
  skill: multiply-fractions
  why: "A larger denominator makes each part smaller, which divides the fraction."
  counterexample: "That method makes 1/2 × 2 = 1/4, yet two halves are a whole."
  remedy: "Multiply the numerator by the whole number, and keep the denominator."
- id: product-as-mixed-number
  name: Writes a whole number times a fraction as a mixed number
  skill: multiply-fractions
  why: "A mixed number means the whole number plus the fraction, not times it."
  counterexample: "2 × 1/2 is two halves, which is 1 and not 2 1/2."
  remedy: "Multiply the numerator by the whole number."
- id: keeps-denominator-in-product
  name: Keeps a common denominator when multiplying
  skill: multiply-fractions
  why: "A part of a part is a smaller part, so the denominator changes too."
  counterexample: "That method makes 1/2 × 1/2 = 1/2, yet half of a half is a quarter."
  remedy: "Multiply the numerators, and multiply the denominators."
- id: cross-multiplies-product
  name: Cross-multiplies or flips a fraction when multiplying
  skill: multiply-fractions
  why: "Multiplying diagonally, or flipping a fraction, turns the multiplication into a division."
  counterexample: "That method makes 1/2 × 1/2 = 2/2, yet half of a half is a quarter."
  remedy: "Multiply top by top and bottom by bottom."
- id: adds-denominators-in-product
  name: Multiplies the numerators but adds the denominators
  skill: multiply-fractions
  why: "Splitting every part again multiplies the number of parts in the whole."
  counterexample: "That method makes 1/2 × 1/3 = 1/5, yet halving thirds gives sixths."
  remedy: "Multiply the denominators as well as the numerators."
- id: adds-numerators-in-product
  name: Multiplies the denominators but adds the numerators
  skill: multiply-fractions
  why: "In a product, the numerators are multiplied just as the denominators are."
  counterexample: "That method makes 1/2 × 1/2 = 2/4, yet half of a half is a quarter."
  remedy: "Multiply the numerators as well as the denominators."
- id: adds-fractions-for-product
  name: Adds when multiplying fractions
  skill: multiply-fractions
  why: "Multiplying finds a fraction of the other fraction, which is not their total."
  counterexample: "Half of 1/2 is 1/4, but adding the two gives a whole."
  remedy: "Read × as \"of\", then multiply top by top and bottom by bottom."
- id: scales-one-part-of-mixed-number
  name: Multiplies or divides only one part of a mixed number
  skill: multiply-fractions
  why: "The whole part and the fraction make one number, so both must be scaled."
  counterexample: "That method makes 1 1/2 × 2 = 2 1/2, yet 1 1/2 + 1 1/2 = 3."
  remedy: "Write the mixed number as an improper fraction first."
- id: whole-divisor-multiplies-fraction
  name: Multiplies the fraction when dividing by a whole number
  skill: divide-fractions
  why: "Multiplying the top, or dividing the bottom, makes the fraction larger instead of sharing it."
  counterexample: "That method makes 1/4 ÷ 2 = 1/2, yet half of a quarter is an eighth."
  remedy: "Multiply the denominator by the whole number."
- id: inverts-dividend
  name: Flips the first number instead of the second
  skill: divide-fractions
  why: "Flipping the first number does the division the wrong way round."
  counterexample: "That method makes 1/2 ÷ 1/4 = 1/2, yet two quarters fit into a half."
  remedy: "Keep the first number, and multiply by the reciprocal of the second."
- id: inverts-both-fractions
  name: Flips both fractions when dividing
  skill: divide-fractions
  why: "Only the number that you divide by is replaced with its reciprocal."
  counterexample: "That method makes 1/2 ÷ 1/2 = 4, yet any number divided by itself is 1."
  remedy: "Keep the first number, and multiply by the reciprocal of the second."
- id: keeps-denominator-in-quotient
  name: Keeps a common denominator when dividing
  skill: divide-fractions
  why: "Dividing counts how many times one fraction fits into the other, so a shared denominator cancels."
  counterexample: "That method makes 2/3 ÷ 1/3 = 2/3, yet one third fits into two thirds twice."
  remedy: "Multiply by the reciprocal of the second fraction."
- id: divides-larger-part-by-smaller
  name: Divides tops and bottoms in whichever order is easier
  skill: divide-fractions
  why: "The order of a division matters, for the numerators and for the denominators."
  counterexample: "That method makes 1/2 ÷ 1/4 = 1/2, yet two quarters fit into a half."
  remedy: "Multiply by the reciprocal of the second fraction."
- id: whole-divided-by-numerator-only
  name: Divides by the numerator and keeps the denominator
  skill: divide-fractions
  why: "Smaller parts fit in more times, so the denominator multiplies the answer."
  counterexample: "That method makes 2 ÷ 2/3 = 1/3, yet 2/3 fits into 2 three times."
  remedy: "Multiply the whole number by the reciprocal of the fraction."
- id: inverts-fraction-part-only
  name: Flips a mixed number in pieces
  skill: find-reciprocals
  why: "A reciprocal belongs to the whole number, and cannot be taken one piece at a time."
  counterexample: "Flipping the half in 1 1/2 gives 3, but 1 1/2 × 3 is not 1."
  remedy: "Write the mixed number as an improper fraction, then flip it."
- id: mixed-number-as-product
  name: Multiplies the whole part by the numerator
  skill: convert-mixed-numbers
  why: "A mixed number is the whole part plus the fraction, not times it."
  counterexample: "That method makes 2 1/2 = 2/2, which is only 1."
  remedy: "Multiply the whole part by the denominator, then add the numerator."
- id: mixed-number-digits-joined
  name: Treats the whole part as a digit of the numerator
  skill: convert-mixed-numbers
  why: "Each whole is worth as many parts as the denominator says, which need not be ten."
  counterexample: "1 1/2 is three halves, while 11/2 is more than 5."
  remedy: "Use the denominator to exchange between wholes and parts."
- id: improper-fraction-steps-swapped
  name: Multiplies and adds the wrong parts of a mixed number
  skill: convert-mixed-numbers
  why: "The wholes are turned into parts by the denominator, and the numerator is the parts left over."
  counterexample: "2 1/3 is 7 thirds. Doing 2 × 1 + 3 gives 5 thirds, which is less than 2."
  remedy: "Multiply the whole part by the denominator, then add the numerator."
- id: improper-fraction-omits-numerator
  name: Converts the wholes but leaves out the extra parts
  skill: convert-mixed-numbers
  why: "The parts in the fraction must be counted along with the parts in the wholes."
  counterexample: "That method makes 2 1/3 = 6/3, which is just 2."
  remedy: "Add the numerator after multiplying the whole part by the denominator."
  isOftenSlip: true
- id: wrong-denominator-after-conversion
  name: Changes the denominator when converting a mixed number
  skill: convert-mixed-numbers
  why: "Regrouping parts into wholes, or wholes into parts, does not change the size of the parts."
  counterexample: "7/3 is 2 wholes and one third, not 2 wholes and one seventh."
  remedy: "Keep the same denominator in both forms."
- id: swaps-wholes-and-remainder
  name: Swaps the number of wholes and the remainder
  skill: convert-mixed-numbers
  why: "The quotient counts the wholes, and the remainder counts the parts left over."
  counterexample: "7/3 is more than 2, so it cannot be 1 2/3."
  remedy: "Write the quotient as the whole part and the remainder as the numerator."
- id: takes-out-one-whole-only
  name: Writes 1 as the whole part of any improper fraction
  skill: convert-mixed-numbers
  why: "An improper fraction can hold several wholes."
  counterexample: "7/3 holds 6/3, which is 2 wholes, so it cannot be 1 1/3."
  remedy: "Divide the numerator by the denominator to count the wholes."
- id: simplifies-one-part-only
  name: Scales only the top or only the bottom
  skill: equivalent-fractions
  why: "Changing one part of a fraction without the other changes its value."
  counterexample: "Halving only the top of 2/4 gives 1/4, which is half as much."
  remedy: "Multiply or divide the top and the bottom by the same number."
- id: cancels-matching-digits
  name: Crosses out a digit that is on the top and the bottom
  skill: simplify-fractions
  why: "Cancelling means dividing by a common factor, and a digit is not a factor."
  counterexample: "Crossing out the 2s in 12/24 gives 1/4, yet 12 is half of 24."
  remedy: "Find a number that divides both the top and the bottom."
- id: common-factor-as-fraction-part
  name: Writes the common factor in the simplified fraction
  skill: simplify-fractions
  why: "The common factor is what you divide by, and the results of dividing make the new fraction."
  counterexample: "3 divides both parts of 3/6, but the fraction is 1/2 and not 1/3."
  remedy: "Divide both parts by the common factor, and write the two results."
- id: simplified-fraction-inverted
  name: Turns the fraction upside down while simplifying
  skill: simplify-fractions
  why: "The numerator and the denominator have different jobs, so swapping them changes the value."
  counterexample: "2/4 is a half, but 2/1 is two wholes."
  remedy: "Keep the result from the top on the top, and the result from the bottom on the bottom."
- id: fraction-partly-simplified
  name: Stops before the fraction is in its lowest terms
  skill: simplify-fractions
  why: "A fraction is fully simplified only when its top and bottom have no common factor but 1."
  counterexample: "4/8 becomes 2/4, but 2 still divides both parts, giving 1/2."
  remedy: "Keep dividing until no common factor is left."
  isOftenSlip: true
- id: cancels-by-different-factors
  name: Divides the top and the bottom by different numbers
  skill: simplify-fractions
  why: "A fraction keeps its value only when both parts are divided by the same number."
  counterexample: "Dividing the top of 2/6 by 2 and the bottom by 3 gives 1/2, yet 2/6 is a third."
  remedy: "Choose one number that divides both parts."
- id: reciprocal-changes-sign
  name: Changes the sign when finding a reciprocal
  skill: find-reciprocals
  why: "A number times its reciprocal is positive 1, so both have the same sign."
  counterexample: "2 × (−2) = −4 and 2 × (−1/2) = −1, but 2 × 1/2 = 1."
  remedy: "Flip the fraction and keep its sign."
- id: reciprocal-left-uninverted
  name: Rewrites the number without flipping it
  skill: find-reciprocals
  why: "Writing a number in another form keeps its value, so it is not yet the reciprocal."
  counterexample: "2/1 is still 2, and 2 × 2 is not 1."
  remedy: "Write the number as a fraction, then swap the top and the bottom."
- id: reciprocal-from-decimal-digits
  name: Moves digits around the decimal point to make a reciprocal
  skill: find-reciprocals
  why: "A reciprocal is 1 divided by the number, which moving its digits does not give."
  counterexample: "The reciprocal of 2 is 0.5, because 2 × 0.2 is only 0.4."
  remedy: "Write the number as a fraction, then swap the top and the bottom."
- id: reciprocal-as-complement
  name: Finds the number that adds to 1 instead of the reciprocal
  skill: find-reciprocals
  why: "A number and its reciprocal multiply to 1; they do not add to 1."
  counterexample: "1/4 × 3/4 = 3/16, but 1/4 × 4 = 1."
  remedy: "Swap the top and the bottom, then check by multiplying."
- id: reciprocal-of-one-part
  name: Uses only one part of a fraction for its reciprocal
  skill: find-reciprocals
  why: "The reciprocal has to undo both the numerator and the denominator."
  counterexample: "2/3 × 3 = 2 and 2/3 × 1/2 = 1/3, but 2/3 × 3/2 = 1."
  remedy: "Swap the top and the bottom, keeping both numbers."
- id: orders-fractions-by-denominator
  name: Ranks a fraction higher for a larger denominator
  skill: order-numbers
  why: "A larger denominator means smaller parts, not a larger fraction."
  counterexample: "A cake cut into 8 gives smaller slices than one cut into 2, so 1/8 is less than 1/2."
  remedy: "Write the fractions over a common denominator, then compare the numerators."
- id: orders-fractions-by-numerator
  name: Compares fractions by their numerators alone
  skill: order-numbers
  why: "Numerators can be compared only when they count parts of the same size."
  counterexample: "2/10 has the larger numerator, but it is less than 1/2."
  remedy: "Write the fractions over a common denominator, then compare the numerators."
- id: orders-fractions-by-part-size
  name: Ranks a fraction higher just for a smaller denominator
  skill: order-numbers
  why: "The number of parts matters as well as their size."
  counterexample: "Halves are larger than quarters, but 3/4 is more than 1/2."
  remedy: "Write the fractions over a common denominator, then compare the numerators."
- id: orders-fractions-by-gap
  name: Compares fractions by the gap between top and bottom
  skill: order-numbers
  why: "The gap counts the missing parts, but those parts differ in size."
  counterexample: "1/2 is one part short of a whole and 8/10 is two short, yet 8/10 is larger."
  remedy: "Write the fractions over a common denominator, then compare the numerators."
- id: scale-factor-as-missing-part
  name: Gives the scale factor instead of using it
  skill: equivalent-fractions
  why: "The scale factor links the two known parts, and still has to be applied to the other part."
  counterexample: "In 2/3 = □/12 the scale factor is 4, but 4/12 is only one third."
  remedy: "Find the scale factor, then apply it to the matching number."
- id: scales-parts-in-opposite-directions
  name: Multiplies one part but divides the other
  skill: equivalent-fractions
  why: "Both parts must be scaled in the same direction to keep the proportion."
  counterexample: "That method makes 2/4 = 4/2, yet a half is not 2."
  remedy: "Do the same operation to both parts."
- id: scale-factor-from-unmatched-parts
  name: Finds the scale factor from parts that do not match
  skill: equivalent-fractions
  why: "The scale factor compares numbers in the same position."
  counterexample: "In 1/2 = □/6, scaling 1 to 6 gives 12/6, which is not a half."
  remedy: "Pair the two known numbers that are in the same position."
- id: new-part-as-scale-factor
  name: Multiplies by the new part instead of the scale factor
  skill: equivalent-fractions
  why: "The scale factor is how many times larger the new part is than the old one."
  counterexample: "In 1/2 = □/6, multiplying 1 by 6 gives 6/6, which is a whole."
  remedy: "Divide the new part by the old one to find the scale factor."
- id: stops-at-unit-fraction
  name: Finds one part and stops
  skill: fraction-of-amount
  why: "Dividing gives the size of one part, and the question needs several of them."
  counterexample: "One quarter of 8 is 2, so three quarters cannot also be 2."
  remedy: "After finding one part, multiply by the number of parts that you need."
  isOftenSlip: true
- id: fraction-of-amount-inverted
  name: Divides by the top and multiplies by the bottom
  skill: fraction-of-amount
  why: "The denominator says how many equal parts to split the amount into."
  counterexample: "That method makes 2/3 of 6 equal 9, which is more than all of it."
  remedy: "Divide by the denominator, then multiply by the numerator."
- id: fraction-of-amount-ignores-denominator
  name: Uses only the numerator to find a fraction of an amount
  skill: fraction-of-amount
  why: "The numerator counts parts, and only the denominator tells you their size."
  counterexample: "That method makes 2/3 of 30 the same as 2/5 of 30, yet they are 20 and 12."
  remedy: "Divide by the denominator, then multiply by the numerator."
- id: fraction-of-amount-divides-twice
  name: Divides by both the top and the bottom
  skill: fraction-of-amount
  why: "The numerator says how many parts to take, so it multiplies."
  counterexample: "That method makes 2/3 of 6 equal 1, which is less than one third of it."
  remedy: "Divide by the denominator, then multiply by the numerator."
- id: finds-remaining-part
  name: Finds the part that is left over instead
  skill: fraction-of-amount
  why: "The question asks for the named part, not for the rest of the whole."
  counterexample: "A quarter of 8 is 2. The 6 that is left is three quarters."
  remedy: "Check which part the question asks for before you subtract."
- id: fraction-sum-and-difference-swapped
  name: Swaps adding and subtracting on fractions
  skill: add-subtract-fractions
  why: "The sign between the fractions still applies once they have a common denominator."
  counterexample: "3/4 − 1/4 must be less than 3/4, so it cannot be 4/4."
  remedy: "Copy the sign onto every line of working."
  isOftenSlip: true
- id: divides-fraction-twice
  name: Divides the top and also multiplies the bottom
  skill: divide-fractions
  why: "Either step divides the fraction, so doing both divides it twice."
  counterexample: "Half of 2/3 is 1/3, but that method gives 1/6."
  remedy: "Divide the numerator or multiply the denominator, but not both."
- id: divisor-numerator-ignored
  name: Divides by a fraction as if its numerator were 1
  skill: divide-fractions
  why: "Multiplying by the denominator counts single parts, and they still have to be put in groups."
  counterexample: "2 holds six thirds, but only three lots of 2/3."
  remedy: "Multiply by the denominator, then divide by the numerator."
- id: fraction-of-amount-by-subtracting
  name: Subtracts the denominator to find a fraction of an amount
  skill: fraction-of-amount
  why: "The denominator says how many equal parts to make, so it divides the amount."
  counterexample: "That method makes half of 10 equal 8."
  remedy: "Divide by the denominator, then multiply by the numerator."
- id: improper-fraction-not-converted
  name: Leaves an improper fraction where a mixed number is asked for
  skill: convert-mixed-numbers
  why: "A mixed number is a whole number with a fraction that is less than one."
  counterexample: "9/4 and 1 5/4 are both written 2 1/4 as a mixed number."
  remedy: "Divide the top by the bottom to find the wholes, and keep the remainder on top."
- id: whole-divisor-divides-denominator
  name: Divides the bottom of a fraction to divide it by a whole number
  skill: divide-fractions
  why: "A smaller bottom makes each part bigger, but sharing must make the fraction smaller."
  counterexample: "1/6 ÷ 2 is 1/12. Halving the bottom gives 1/3, which is twice as much."
  remedy: "Divide the top by the whole number, or else multiply the bottom by it."
