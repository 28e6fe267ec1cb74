- id: root-as-division
  name: Divides to find a root
  skill: evaluate-roots
  why: "A root undoes repeated multiplication, which dividing by a fixed number does not."
  counterexample: "That makes √16 = 8, yet 8 × 8 = 64."
  remedy: "Look for the number whose square, or other power, is the one under the sign."
- id: power-for-root
  name: Raises to a power instead of taking the root
  skill: evaluate-roots
  why: "A root undoes a power, so it goes in the opposite direction."
  counterexample: "That makes √4 = 16, yet 16 × 16 is not 4."
  remedy: "Look for the number whose square, or other power, is the one under the sign."
- id: ignores-root-index
  name: Takes a square root when another root is asked for
  skill: evaluate-roots
  why: "The small number on a root sign says how many equal factors to find."
  counterexample: "That makes ∛64 = 8, yet 8 × 8 × 8 = 512."
  remedy: "Check your answer by raising it to the power on the root sign."
- id: root-index-as-multiplier
  name: Multiplies by the small number on a root sign
  skill: evaluate-roots
  why: "The small number names the kind of root, and is not a factor."
  counterexample: "That makes ∛1 = 3, yet 3 × 3 × 3 = 27."
  remedy: "Read ∛ as 'the number whose cube is'."
- id: ignores-root-sign
  name: Leaves out the square root or other root
  skill: evaluate-roots
  why: "The number under the sign is what you get after raising the root to its power."
  counterexample: "That makes √9 = 9, yet 9 × 9 = 81."
  remedy: "Work out each root before you use it, or keep its sign."
  isOftenSlip: true
- id: root-keeps-decimal-places
  name: Keeps the same decimal places in a square root
  skill: evaluate-roots
  why: "Squaring doubles the number of decimal places, so a square root halves it."
  counterexample: "That makes √0.04 = 0.02, yet 0.02 × 0.02 = 0.0004."
  remedy: "Write the decimal as a fraction and root both parts, then check by squaring."
- id: root-keeps-zeros
  name: Keeps all the zeros in a square root
  skill: evaluate-roots
  why: "Squaring doubles the number of end zeros, so a square root halves it."
  counterexample: "That makes √400 = 200, yet 20 × 20 = 400."
  remedy: "Split off the 100, whose square root is 10."
- id: square-factor-not-rooted
  name: Takes a square factor outside without rooting it
  skill: simplify-surds
  why: "A factor under the root sign is worth only its square root outside."
  counterexample: "That makes √8 = 4√2, yet √8 is less than 3."
  remedy: "Write two roots first, such as √4 × √2, then work out the exact one."
- id: swaps-parts-of-surd
  name: Takes the wrong factor outside the root sign
  skill: simplify-surds
  why: "Only a square factor has a whole-number root that can come outside."
  counterexample: "That makes √12 = 3√2, yet 3√2 squared is 18."
  remedy: "Put the root of the square factor outside, and leave the other factor inside."
- id: surd-partly-simplified
  name: Leaves a square factor under the root sign
  skill: simplify-surds
  why: "A surd is in its simplest form only when no square number above 1 divides the number inside."
  counterexample: "√32 = 2√8 is unfinished, because 8 = 4 × 2."
  remedy: "Use the largest square factor, or repeat until none is left."
- id: loses-coefficient-of-surd
  name: Does not multiply by the number in front of a surd
  skill: simplify-surds
  why: "The number in front multiplies whatever comes out of the root."
  counterexample: "That makes 3√8 = 5√2, yet three lots of 2√2 make 6√2."
  remedy: "Simplify the root, then multiply the two numbers outside."
- id: lone-surd-counts-as-none
  name: Counts a surd with no number in front as none
  skill: add-subtract-surds
  why: "A surd on its own is one lot of that surd."
  counterexample: "That makes 2√3 + √3 = 2√3, as if nothing were added."
  remedy: "Write a 1 in front of the surd before you collect."
- id: subtracts-surd-away
  name: Removes the surd when subtracting like surds
  skill: add-subtract-surds
  why: "The surd is the thing being counted, so it stays in the answer."
  counterexample: "That makes 2√9 − √9 = 1, yet 6 − 3 = 3."
  remedy: "Subtract the numbers in front, and keep the surd."
- id: joins-number-and-surd
  name: Adds a whole number and a surd into one term
  skill: add-subtract-surds
  why: "A whole number and a surd are unlike terms."
  counterexample: "That makes 1 + 2√9 = 3√9 = 9, yet 1 + 6 = 7."
  remedy: "Collect the whole numbers and each kind of surd separately."
- id: multiplies-number-into-root
  name: Combines a number outside a root with the one inside
  skill: multiply-surds
  why: "A number outside a root is worth its square inside."
  counterexample: "That method makes 4 × √4 = √16 = 4, yet 4 × 2 = 8."
  remedy: "Combine outside numbers with outside numbers, and inside with inside."
- id: drops-root-from-product
  name: Drops the root sign when multiplying or dividing surds
  skill: multiply-surds
  why: "The result of combining the numbers inside is still under a root sign."
  counterexample: "That method makes √4 × √9 = 36, yet 2 × 3 = 6."
  remedy: "Combine the numbers under one root sign, then simplify that root."
- id: adds-when-multiplying-surds
  name: Adds the numbers when multiplying surds
  skill: multiply-surds
  why: "In a product, the numbers outside multiply and the numbers inside multiply."
  counterexample: "That method makes √4 × √9 = √13, yet 2 × 3 = 6."
  remedy: "Multiply outside by outside, and inside by inside."
- id: surd-times-itself-keeps-root
  name: Leaves a surd unchanged when it is multiplied by itself
  skill: multiply-surds
  why: "A square root times itself gives the number under the sign."
  counterexample: "That makes √9 × √9 = √9, yet 3 × 3 = 9."
  remedy: "Replace √a × √a with a."
- id: rationalises-without-conjugate
  name: Rationalises a two-term denominator without its conjugate
  skill: divide-surds
  why: "The surd cancels only if the denominator is multiplied by the same terms with the opposite sign."
  counterexample: "(1 + √2)(1 + √2) is 3 + 2√2, which still has a surd in it."
  remedy: "Multiply the top and the bottom by the denominator with its middle sign changed."
- id: doubles-for-square-root
  name: Doubles to find a square root
  skill: evaluate-roots
  why: "A square root is the number that multiplies by itself to give the one under the sign."
  counterexample: "That makes √9 = 18, yet 18 × 18 is far more than 9."
  remedy: "Square your answer to check that it gives the starting number."
