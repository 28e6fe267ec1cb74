- id: base-plus-index
  name: Adds the index to the base
  skill: evaluate-powers
  why: "An index tells you about repeated multiplication, and is not a number to add on."
  counterexample: "That makes 3² = 5, yet a 3 by 3 square holds 9 tiles."
  remedy: "Write the power out as a multiplication before you calculate."
- id: swaps-base-and-index
  name: Swaps the base and the index
  skill: evaluate-powers
  why: "The large number is the one being multiplied, and the small raised one counts the copies."
  counterexample: "That makes 2³ = 9, yet 2 × 2 × 2 = 8."
  remedy: "Say it aloud: 2³ is three 2s multiplied together."
- id: miscounts-factors-in-power
  name: Multiplies the base too many or too few times
  skill: evaluate-powers
  why: "The index counts the copies of the base, not the × signs."
  counterexample: "That makes 2³ = 16, yet 2 × 2 × 2 = 8."
  remedy: "Write out every copy of the base, and count them before multiplying."
  isOftenSlip: true
- id: squares-repeatedly
  name: Squares the result again for each extra power
  skill: evaluate-powers
  why: "Each extra power multiplies by the base once more, not by the result so far."
  counterexample: "That method makes 2³ = 4 × 4 = 16, yet 2 × 2 × 2 = 8."
  remedy: "Multiply by the original base at every step."
- id: ignores-index
  name: Leaves out the power
  skill: evaluate-powers
  why: "An index changes the value, because the base is multiplied by itself."
  counterexample: "That makes 3² = 3, yet 3 × 3 = 9."
  remedy: "Replace each power with its value before you do anything else."
  isOftenSlip: true
- id: root-for-power
  name: Takes a root instead of a power
  skill: evaluate-powers
  why: "A root undoes a power, so it goes in the opposite direction."
  counterexample: "That makes 9² = 3, yet 9 × 9 = 81."
  remedy: "A raised number means multiply the base by itself. A root has the √ sign."
- id: divides-base-by-index
  name: Divides the base by the index
  skill: evaluate-powers
  why: "A whole-number index means repeated multiplication, not sharing."
  counterexample: "That makes 4² = 2, yet 4 × 4 = 16."
  remedy: "Write the power out as a multiplication before you calculate."
- id: power-on-one-part-of-fraction
  name: Applies a power or root to only one part of a fraction
  skill: evaluate-powers
  why: "A power or root of a fraction acts on both the top and the bottom."
  counterexample: "That method makes (1/2)² = 1/2, yet half of a half is a quarter."
  remedy: "Apply it to the numerator and to the denominator."
- id: index-one-gives-one
  name: Makes a number to the power 1 equal 1
  skill: evaluate-powers
  why: "An index of 1 means one copy of the base."
  counterexample: "That makes 5¹ = 1, yet 5² ÷ 5 = 5."
  remedy: "A number to the power 1 is itself. It is the power 0 that gives 1."
- id: zero-index-gives-zero
  name: Makes a power with index 0 equal 0
  skill: evaluate-zero-negative-powers
  why: "Lowering an index by 1 divides by the base, and the base divided by itself is 1."
  counterexample: "That makes 2⁰ = 0, yet halving gives 8, 4, 2, 1 for 2³, 2², 2¹, 2⁰."
  remedy: "Anything except 0, raised to the power 0, is 1."
- id: zero-index-keeps-base
  name: Leaves the base unchanged when the index is 0
  skill: evaluate-zero-negative-powers
  why: "It is an index of 1 that leaves the base unchanged, and index 0 divides by the base once more."
  counterexample: "That makes 2⁰ = 2, the same as 2¹."
  remedy: "Anything except 0, raised to the power 0, is 1."
- id: ignores-minus-in-index
  name: Ignores the minus sign in an index
  skill: evaluate-zero-negative-powers
  why: "A negative index means dividing by the base instead of multiplying."
  counterexample: "That makes 2⁻¹ = 2, the same as 2¹."
  remedy: "Work out the positive power, then take its reciprocal."
- id: negative-index-as-root
  name: Reads a negative index as a root
  skill: evaluate-zero-negative-powers
  why: "Roots come from fractional indices, while a minus sign gives a reciprocal."
  counterexample: "That makes 4⁻² = 2, yet 4² × 4⁻² must be 4⁰ = 1."
  remedy: "Write 1 over the positive power."
- id: negative-index-moves-point
  name: Moves the decimal point for any negative index
  skill: evaluate-zero-negative-powers
  why: "Only powers of 10 move digits between columns."
  counterexample: "That makes 2⁻¹ = 0.2, yet 1 ÷ 2 = 0.5."
  remedy: "Write 1 over the positive power of the base."
- id: fractional-index-as-multiplier
  name: Multiplies the base by a fractional index
  skill: evaluate-fractional-powers
  why: "A fractional index means a root, not a fraction of the number."
  counterexample: "That makes 16^(1/2) = 8, yet 8 × 8 is 64, not 16."
  remedy: "Take the root that the denominator names, then raise it to the numerator."
- id: fractional-index-as-reciprocal
  name: Reads a fractional index as a reciprocal
  skill: evaluate-fractional-powers
  why: "A reciprocal comes from a minus sign in the index, while a fraction gives a root."
  counterexample: "That makes 4^(1/2) = 1/16, yet it must multiply by itself to give 4."
  remedy: "Take the root that the denominator names, and leave it the right way up."
- id: swaps-root-and-power
  name: Swaps the root and the power in a fractional index
  skill: evaluate-fractional-powers
  why: "The denominator names the root, and the numerator names the power."
  counterexample: "That makes 4^(1/2) = 16, which is 4²."
  remedy: "Root by the bottom number, then raise to the top number."
- id: uses-one-part-of-fractional-index
  name: Uses only one part of a fractional index
  skill: evaluate-fractional-powers
  why: "The denominator and the numerator each give a step to do."
  counterexample: "That makes 8^(2/3) = 2, the same as 8^(1/3)."
  remedy: "Take the root first, then raise the result to the power."
- id: combines-bases-of-powers
  name: Changes the base when multiplying or dividing powers
  skill: combine-numeric-powers
  why: "The index laws count copies of one base, and that base stays the same."
  counterexample: "That method makes 2¹ × 2¹ = 4² = 16, yet 2 × 2 = 4."
  remedy: "With equal bases, keep the base and combine the indices. Otherwise work out each power."
- id: divides-indices
  name: Divides the indices when dividing powers
  skill: combine-numeric-powers
  why: "Each factor in the divisor cancels one factor, so the indices subtract."
  counterexample: "That method makes 2³ ÷ 2¹ = 2³, yet 8 ÷ 2 = 4."
  remedy: "Keep the base, and subtract the second index from the first."
- id: adds-indices-when-dividing
  name: Adds the indices when dividing powers
  skill: combine-numeric-powers
  why: "Dividing removes factors, so the indices subtract."
  counterexample: "That method makes 2³ ÷ 2¹ = 2⁴ = 16, yet 8 ÷ 2 = 4."
  remedy: "Keep the base, and subtract the second index from the first."
- id: adds-indices-in-power-of-power
  name: Adds the indices in a power of a power
  skill: combine-numeric-powers
  why: "The outer index counts copies of the whole inner power, so the indices multiply."
  counterexample: "That method makes (2¹)² = 2³ = 8, yet 2² = 4."
  remedy: "Keep the base, and multiply the two indices."
- id: raises-index-to-power
  name: Raises the inner index to the outer power
  skill: combine-numeric-powers
  why: "The outer index repeats the whole bracket, so the indices multiply."
  counterexample: "That method makes (2³)² = 2⁹ = 512, yet 8 × 8 = 64."
  remedy: "Keep the base, and multiply the two indices."
- id: missing-index-as-zero
  name: Counts a missing index as 0
  skill: combine-numeric-powers
  why: "A base with no index is one factor, so its index is 1."
  counterexample: "That method makes 2² × 2 = 2², yet 4 × 2 = 8."
  remedy: "Write in the index 1 before you use an index law."
- id: index-law-on-sum-of-powers
  name: Uses an index law when adding or subtracting powers
  skill: combine-numeric-powers
  why: "The index laws are for multiplying and dividing only."
  counterexample: "That method makes 2¹ + 2² = 2³ = 8, yet 2 + 4 = 6."
  remedy: "Work out each power, then add or subtract the values."
- id: combines-bases-before-power
  name: Adds or subtracts the bases before applying the power
  skill: combine-numeric-powers
  why: "Each power must be worked out before the results are combined."
  counterexample: "That method makes 1² + 1² = 2² = 4, yet 1 + 1 = 2."
  remedy: "Work out each power, then add or subtract the values."
- id: logarithm-as-division
  name: Divides by the base to find a logarithm
  skill: evaluate-logarithms
  why: "A logarithm is the index that turns the base into the number."
  counterexample: "That makes log₂ 8 = 4, yet 2⁴ is 16."
  remedy: "Ask: the base to what power gives this number?"
- id: logarithm-base-swapped
  name: Swaps the base and the number in a logarithm
  skill: evaluate-logarithms
  why: "The small number is the one that is raised to a power."
  counterexample: "That makes log₂ 4 = 1/2, yet 2^(1/2) is not 4."
  remedy: "Rewrite it as base^? = number before you calculate."
- id: logarithm-as-power
  name: Works out a power instead of a logarithm
  skill: evaluate-logarithms
  why: "A logarithm undoes a power: it gives the index."
  counterexample: "That makes log₂ 4 = 16, yet 2¹⁶ is far more than 4."
  remedy: "Ask: the base to what power gives this number?"
- id: logarithm-of-fraction-positive
  name: Drops the minus sign in the logarithm of a fraction
  skill: evaluate-logarithms
  why: "A reciprocal comes from changing the sign of the index."
  counterexample: "That makes log₂ (1/2) = 1, yet 2¹ is 2."
  remedy: "Write the fraction as a power of the base, and read off the index with its sign."
- id: logarithm-of-one-not-zero
  name: Gives a value other than 0 for the logarithm of 1
  skill: evaluate-logarithms
  why: "Every base gives 1 when it is raised to the power 0."
  counterexample: "That makes log₂ 1 = 1, yet 2¹ is 2."
  remedy: "The logarithm of 1 is 0 in every base."
- id: operates-inside-logarithms
  name: Moves an operation between logarithms inside them
  skill: evaluate-logarithms
  why: "Logarithms are indices, so adding them multiplies the numbers and subtracting divides them."
  counterexample: "That method makes log 1 + log 1 = log 2, yet 0 + 0 = 0."
  remedy: "Work out each logarithm first, or use log a + log b = log ab and log a − log b = log (a/b)."
- id: index-as-digits
  name: Writes digits side by side for a power
  skill: evaluate-powers
  why: "An index is an instruction to multiply, not a way of writing more digits."
  counterexample: "That makes 3² into 32 or 33, yet 3 × 3 = 9."
  remedy: "Write the power out as a multiplication before you calculate."
- id: squares-by-multiplying-by-four
  name: Multiplies by 4 to square a number
  skill: evaluate-powers
  why: "Squaring gives the area of a square, not the total of its four sides."
  counterexample: "That makes 1² = 4, yet 1 × 1 = 1."
  remedy: "To square a number, multiply it by itself."
