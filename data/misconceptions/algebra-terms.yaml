- id: adds-coefficients-in-product
  name: Adds the numbers when multiplying terms
  skill: multiply-and-divide-terms
  why: "When terms are multiplied their numbers are multiplied, and only indices are added."
  counterexample: "That method makes 2 × 3x = 5x, yet 3x + 3x is 6x."
  remedy: "Multiply the numbers first, then deal with the letters."
- id: letter-times-itself-unchanged
  name: Leaves a letter unsquared when it multiplies itself
  skill: multiply-and-divide-terms
  why: "Both letters are factors, so x × x is x²."
  counterexample: "That method makes x × x = x, yet 3 × 3 is not 3."
  remedy: "Count how many times each letter is a factor, and write that as its index."
- id: adds-indices-of-different-letters
  name: Adds the indices of different letters
  skill: multiply-and-divide-terms
  why: "An index counts the factors of its own letter only."
  counterexample: "That method makes a × b = a²b², yet 2 × 3 is 6, not 36."
  remedy: "Combine indices one letter at a time, and write different letters side by side."
- id: drops-letter-in-product
  name: Leaves a letter out of a product
  skill: multiply-and-divide-terms
  why: "The letter is part of the multiplier, so it appears in every product."
  counterexample: "That method makes 2x × 3 = 6, yet with x = 5 the product is 30."
  remedy: "For each product, multiply the numbers and then bring in every letter."
  isOftenSlip: true
- id: drops-coefficient-in-product
  name: Multiplies the letters but not both numbers
  skill: multiply-and-divide-terms
  why: "Each term is a number times its letters, and both numbers are factors of the product."
  counterexample: "That method makes 2x × 3x = 3x², yet with x = 1 the product is 6."
  remedy: "Multiply the two numbers, then the letters."
  isOftenSlip: true
- id: writes-product-as-sum
  name: Writes a product of terms as a sum
  skill: multiply-and-divide-terms
  why: "Multiplied terms join into one term, with no plus sign between them."
  counterexample: "That method makes a × b = a + b, yet 2 × 5 is not 7."
  remedy: "Multiply the numbers, and write the letters side by side after them."
- id: writes-multiplier-as-index
  name: Writes a multiplier as an index
  skill: multiply-and-divide-terms
  why: "An index shows a letter multiplied by itself, not by a number."
  counterexample: "That method makes x × 3 = x³, yet 2 × 3 is 6 and 2³ is 8."
  remedy: "Write the multiplier in front of the letter, as in 3x."
- id: subtracts-indices-backwards
  name: Subtracts the smaller index from the larger when dividing
  skill: multiply-and-divide-terms
  why: "The divisor's index is the one subtracted, even when that leaves a negative index."
  counterexample: "That method makes x ÷ x³ = x², yet 2 ÷ 8 is ¼, not 4."
  remedy: "Take the bottom index from the top index, and keep the sign."
- id: keeps-cancelled-letter
  name: Keeps a letter that cancels completely
  skill: multiply-and-divide-terms
  why: "A letter divided by itself is 1, so it does not appear in the result."
  counterexample: "That method makes 6x ÷ (2x) = 3x, yet with x = 5 it is 30 ÷ 10 = 3."
  remedy: "Divide the numbers, then divide the letters as well."
- id: subtracts-coefficients-in-quotient
  name: Subtracts the numbers when dividing terms
  skill: multiply-and-divide-terms
  why: "When terms are divided their numbers are divided, and only indices are subtracted."
  counterexample: "That method makes 6x ÷ 2 = 4x, yet half of 6x is 3x."
  remedy: "Divide the numbers first, then deal with the letters."
- id: drops-letter-in-quotient
  name: Drops a letter that does not cancel
  skill: multiply-and-divide-terms
  why: "A letter disappears only when the same power of it is above and below the line."
  counterexample: "That method makes 6x ÷ 2 = 3, yet with x = 5 it is 15."
  remedy: "Cancel matching factors in pairs, and copy everything that is left."
  isOftenSlip: true
- id: moves-leftover-to-numerator
  name: Puts what is left of the denominator on top
  skill: simplify-algebraic-fractions
  why: "When the whole numerator cancels it leaves 1, and the rest stays underneath."
  counterexample: "That method makes 2/6 = 3, yet 2/6 is less than 1."
  remedy: "Write a 1 for each cancelled factor, and keep the fraction bar."
- id: powers-one-factor-only
  name: Applies a power or root to only part of a product
  skill: raise-term-to-power
  why: "A power or a root of a product acts on every factor, numbers and letters alike."
  counterexample: "That method makes (2x)³ = 2x³, yet with x = 1 it is 2³ = 8."
  remedy: "Give the power to each factor in turn, starting with the number."
- id: moves-coefficient-with-negative-index
  name: Moves the coefficient below the line with the power
  skill: multiply-and-divide-terms
  why: "A negative index turns over only its own base, not the number in front."
  counterexample: "With x = 1, 3x⁻¹ is 3, but 1/(3x) is a third."
  remedy: "Keep the coefficient on top, and put only the power underneath."
- id: adds-number-to-letter-term
  name: Combines a number with a letter term
  skill: collect-like-terms
  why: "A plain number and a letter term count different things, so they stay apart."
  counterexample: "That method makes 2x + 3 = 5x, yet with x = 10 that is 23, not 50."
  remedy: "Collect numbers with numbers and letter terms with letter terms, then stop."
- id: joins-different-letters
  name: Combines terms with different letters
  skill: collect-like-terms
  why: "Different letters can stand for different numbers, so their terms cannot be counted together."
  counterexample: "That method makes a + b = 2ab, yet 2 + 3 is 5, not 12."
  remedy: "Collect only terms with exactly the same letters, and leave the rest as a sum."
- id: collects-different-powers
  name: Combines different powers of one letter
  skill: collect-like-terms
  why: "Different powers of a letter have different values, so they are not like terms."
  counterexample: "That method makes x² + x into 2x² or 2x³, yet with x = 3 it is 12, not 18 or 54."
  remedy: "Collect terms only when both the letter and the index match."
- id: multiplies-unlike-terms-in-sum
  name: Writes a sum of unlike terms as a product
  skill: collect-like-terms
  why: "Writing terms side by side means multiplying them, not adding."
  counterexample: "That method makes a + b = ab, yet 2 + 5 is not 10."
  remedy: "Leave the + or − between unlike terms. An answer can have more than one term."
- id: adds-indices-when-collecting
  name: Changes the index when collecting like terms
  skill: collect-like-terms
  why: "Collecting changes how many of a term you have, not what kind of term it is."
  counterexample: "That method makes x + x = 2x², yet 3 + 3 is 6, not 18."
  remedy: "Add or subtract the coefficients, and copy the letters and indices unchanged."
- id: writes-repeated-sum-as-power
  name: Writes repeated addition as a power
  skill: collect-like-terms
  why: "A power means repeated multiplication, while repeated addition gives a multiple."
  counterexample: "That method makes x + x + x = x³, yet 2 + 2 + 2 is 6, not 8."
  remedy: "Count the copies, and write the count in front of the letter."
- id: multiplies-coefficients-when-collecting
  name: Multiplies the coefficients of like terms
  skill: collect-like-terms
  why: "The coefficients count copies of the same thing, so they are added or subtracted."
  counterexample: "That method makes 2x + 3x = 6x, yet 2 tens and 3 tens are 5 tens."
  remedy: "Use the sign between the terms on their coefficients."
- id: drops-letter-when-collecting
  name: Loses the letter when subtracting like terms
  skill: collect-like-terms
  why: "Taking some x away from more x leaves a number of x, not a plain number."
  counterexample: "That method makes 5x − 2x = 3, yet 5 tens minus 2 tens is 30."
  remedy: "Subtract the coefficients, and keep the letter."
- id: subtracts-letter-from-its-term
  name: Subtracts a letter by removing it from the term
  skill: collect-like-terms
  why: "5x is five lots of x, so taking one x away leaves four lots."
  counterexample: "That method makes 2x − x = 2, yet with x = 10 it is 20 − 10."
  remedy: "Write the lone letter with a coefficient of 1, then subtract the coefficients."
- id: counts-bare-letter-as-zero
  name: Counts a letter with no coefficient as nothing
  skill: collect-like-terms
  why: "A letter on its own is one lot of that letter."
  counterexample: "That method makes 2x + x = 2x, yet 20 + 10 is not 20."
  remedy: "Write x as 1x before you collect."
- id: ignores-signs-when-collecting
  name: Adds a like term that is being subtracted
  skill: collect-like-terms
  why: "A minus sign belongs to the term after it, and moves with that term."
  counterexample: "That method makes 3x + 1 − x = 4x + 1, yet with x = 1 it is 3, not 5."
  remedy: "Circle each term with the sign before it, then collect."
  isOftenSlip: true
- id: takes-sign-from-after-term
  name: Gives a term the sign that follows it
  skill: collect-like-terms
  why: "A sign tells you what to do with the term after it, not the one before."
  counterexample: "That method turns 5 + 3 − 1 into 5 − 3 + 1, which is 3, not 7."
  remedy: "Circle each term with the sign on its left before you reorder."
- id: extends-minus-to-later-terms
  name: Subtracts every term after a minus sign
  skill: collect-like-terms
  why: "Without brackets, a minus sign applies only to the next term."
  counterexample: "That method makes 5x − 2x + x = 2x, yet 5 − 2 + 1 is 4."
  remedy: "Take the terms one at a time, each with its own sign."
- id: reads-product-as-sum
  name: Adds a number and the letter next to it
  skill: substitute-into-expression
  why: "Things written side by side in algebra are multiplied."
  counterexample: "With x = 5, that method makes 2x = 7, yet x + x is 10."
  remedy: "Write in the hidden × signs, then substitute."
- id: drops-sign-of-substituted-value
  name: Substitutes a negative value without its sign
  skill: substitute-into-expression
  why: "The minus sign is part of the value, so it goes wherever the letter was."
  counterexample: "With x = −1, that method makes x + 1 = 2, yet −1 + 1 is 0."
  remedy: "Replace the letter with its whole value in brackets, such as (−3)."
  isOftenSlip: true
- id: swaps-substituted-values
  name: Gives each letter the other letter's value
  skill: substitute-into-expression
  why: "Each letter has its own value, whatever order the values are given in."
  counterexample: "With a = 5 and b = 2, a − b is 3, but swapping them gives −3."
  remedy: "Write each value above its letter before you calculate."
  isOftenSlip: true
- id: reads-letter-as-alphabet-position
  name: Uses a letter's position in the alphabet as its value
  skill: substitute-into-expression
  why: "A letter has only the value that the question gives it."
  counterexample: "If a = 7, then a + 1 is 8, although a is the first letter."
  remedy: "Find the letter's value in the question, and use that."
- id: keeps-letter-after-substituting
  name: Keeps the letter after substituting its value
  skill: substitute-into-expression
  why: "The value replaces the letter, so keeping both uses it twice."
  counterexample: "With x = 3, 2x is 6, but 6x would be 18."
  remedy: "Swap the letter for its value, and finish with a number."
- id: ignores-coefficient-when-substituting
  name: Replaces a whole term with the letter's value
  skill: substitute-into-expression
  why: "The value replaces only the letter, and the coefficient still multiplies it."
  counterexample: "With x = 3, that method makes 2x = 3, yet x + x is 6."
  remedy: "Copy the coefficient, and write × and the value after it."
- id: applies-function-to-each-term
  name: Splits the input of a function
  skill: evaluate-function
  why: "The function acts on its whole input at once."
  counterexample: "If f(x) = x², then f(1 + 2) is 9, but f(1) + 2 is 3 and f(1) + f(2) is 5."
  remedy: "Put the whole input, in brackets, wherever the letter appears."
- id: multiplies-composed-functions
  name: Multiplies two functions instead of composing them
  skill: evaluate-function
  why: "In f(g(x)), the output of g becomes the input of f."
  counterexample: "If f(x) = x + 1 and g(x) = 2x, then f(g(1)) is 3, but f(1) × g(1) is 4."
  remedy: "Work out the inner function, then put its result into the outer one."
- id: applies-one-of-composed-functions
  name: Applies only one function of a composition
  skill: evaluate-function
  why: "A composition has two stages, and the input passes through both."
  counterexample: "If f(x) = x + 1 and g(x) = 2x, then f(g(3)) is 7, but g(3) is 6 and f(3) is 4."
  remedy: "Work out the inner function, then use its result in the outer one."
- id: roots-the-index
  name: Takes the root of the index
  skill: simplify-algebraic-roots
  why: "An index counts factors, and a square root keeps half of them."
  counterexample: "That method makes √(2¹⁶) = 2⁴, yet 2⁴ × 2⁴ is only 2⁸."
  remedy: "Halve the index for a square root, and divide it by 3 for a cube root."
- id: keeps-letter-when-terms-cancel
  name: Keeps the letter when like terms cancel out
  skill: collect-like-terms
  why: "No lots of a letter is 0, while the letter on its own means one lot."
  counterexample: "That method makes 2x − 2x = x, yet 20 − 20 is not 10."
  remedy: "When the coefficients total 0, leave the whole term out."
- id: swaps-coefficient-and-index-rules
  name: Swaps the rule for coefficients with the rule for indices
  skill: multiply-and-divide-terms
  why: "Coefficients are multiplied or divided as usual, while indices count factors and so are added or subtracted."
  counterexample: "That method makes 2x² × 3x³ = 5x⁶, yet with x = 1 the product is 6."
  remedy: "Use the written operation on the coefficients, and an index law on the letters."
- id: like-terms-left-uncollected
  name: Leaves like terms uncollected
  skill: collect-like-terms
  why: "A simplified expression has each kind of term only once."
  counterexample: "y + 3 + 4y is finished only when it reads 5y + 3."
  remedy: "Underline the terms that have the same letters and powers, and combine them."
