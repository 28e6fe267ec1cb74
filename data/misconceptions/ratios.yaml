- id: ratio-order-reversed
  name: Writes the parts of a ratio in the wrong order
  skill: simplify-ratios
  why: "Each position in a ratio belongs to one quantity, so the order matters."
  counterexample: "In 1 : 2 the second amount is larger, but in 2 : 1 it is smaller."
  remedy: "Keep each number in the position that it started in."
  isOftenSlip: true
- id: scales-one-ratio-part
  name: Scales some parts of a ratio but not all
  skill: simplify-ratios
  why: "A ratio stays the same only when every part is scaled by the same number."
  counterexample: "2 : 2 has equal parts, but halving one side gives 1 : 2, which does not."
  remedy: "Multiply or divide every part by the same number."
- id: ratio-scaled-by-adding
  name: Adds or subtracts to make an equivalent ratio
  skill: simplify-ratios
  why: "A ratio says how many times as large one part is, and adding changes that."
  counterexample: "In 1 : 2 the second part is double the first, but in 2 : 3 it is not."
  remedy: "Multiply or divide every part by the same number."
- id: ratio-part-against-total
  name: Compares one part of a ratio with the total
  skill: simplify-ratios
  why: "A ratio compares the parts with each other, while a fraction compares a part with the total."
  counterexample: "3 : 3 has equal parts, so it is 1 : 1 and not 1 : 2."
  remedy: "Divide each part by the same number, without adding them."
- id: ratio-ignores-decimal-points
  name: Drops the decimal points in a ratio
  skill: simplify-ratios
  why: "Removing the points scales the parts unequally if they have different numbers of decimal places."
  counterexample: "0.5 : 5 would become 5 : 5, yet one part is ten times the other."
  remedy: "Multiply every part by the same power of 10."
- id: ratio-from-fraction-parts
  name: Uses only the tops or the bottoms in a ratio of fractions
  skill: simplify-ratios
  why: "The size of each fraction depends on both of its numbers."
  counterexample: "1/2 : 1/4 is 2 : 1, which is neither 1 : 1 nor 2 : 4."
  remedy: "Write the fractions over a common denominator, then compare the numerators."
- id: ratio-partly-simplified
  name: Stops before the ratio is in its simplest form
  skill: simplify-ratios
  why: "A ratio is fully simplified only when its parts have no common factor but 1."
  counterexample: "4 : 8 becomes 2 : 4, but 2 still divides both parts, giving 1 : 2."
  remedy: "Keep dividing until no common factor is left."
  isOftenSlip: true
- id: shares-by-dividing-by-each-part
  name: Divides the total by each number in the ratio
  skill: share-in-ratio
  why: "The numbers in the ratio count equal parts, and their sum is the number of parts in all."
  counterexample: "Sharing 6 in the ratio 1 : 2 that way gives 6 and 3, which is 9 in all."
  remedy: "Add the parts, divide the total by that sum, then multiply by each number."
- id: shares-equally
  name: Shares equally instead of in the ratio
  skill: share-in-ratio
  why: "The ratio says how many parts each share gets."
  counterexample: "Sharing 6 in the ratio 1 : 2 gives 2 and 4, not 3 and 3."
  remedy: "Add the parts, divide the total by that sum, then multiply by each number."
- id: ratio-as-fraction-of-total
  name: "Reads the ratio a : b as the fraction a/b of the total"
  skill: share-in-ratio
  why: "The whole is made of both parts of the ratio added together."
  counterexample: "In the ratio 1 : 1, each share is 1/2 of the total and not 1/1."
  remedy: "Add the numbers in the ratio to get the denominator."
- id: total-as-one-ratio-part
  name: Multiplies the total by each number in the ratio
  skill: share-in-ratio
  why: "The amount given is all of the parts together, not one part."
  counterexample: "Sharing 6 in the ratio 1 : 2 that way gives 6 and 12, which is 18 in all."
  remedy: "Divide the total by the sum of the parts first."
- id: stops-at-one-ratio-part
  name: Finds one part of the ratio and stops
  skill: share-in-ratio
  why: "Each share is made of as many parts as its number in the ratio."
  counterexample: "Sharing 10 in the ratio 2 : 3 makes each part 2, but the shares are 4 and 6."
  remedy: "Multiply one part by each number in the ratio."
