# fundamental-counting-principles
- id: adds-choices
  name: Adds choices that should be multiplied
  skill: count-by-multiplying
  why: "Every option for one choice can go with every option for the next."
  counterexample: "3 tops and 3 skirts make 9 outfits, not 6."
  remedy: "Each first option pairs with every second option, so multiply."
- id: multiplies-cases
  name: Multiplies cases that should be added
  skill: count-by-multiplying
  why: "When only one of the cases happens, their options are not paired up."
  counterexample: "Choosing one drink from 3 teas and 3 juices gives 6 choices, not 9."
  remedy: "Cases that cannot happen together are counted apart and then added."
- id: repeats-allowed
  name: Mistakes whether repeats are allowed
  skill: count-with-restrictions
  why: "Whether an item can be used again changes how many options are left."
  counterexample: "A and B make 4 two-letter codes with repeats, but only AB and BA without."
  remedy: "With repeats, each position has the same number of options. Without, there is one fewer each time."
- id: ignores-restriction
  name: Ignores a restriction
  skill: count-with-restrictions
  why: "A restriction rules out some of the arrangements that were counted."
  counterexample: "The digits 0 and 1 can be ordered in 2 ways, but only 10 is a two-digit number."
  remedy: "Deal with the restricted position first. A number cannot start with zero."
- id: double-counts-cases
  name: Counts some cases twice
  skill: count-with-restrictions
  why: "An outcome that belongs to two cases gets counted in both."
  counterexample: "Two coins: 2 outcomes start with a head and 2 end with one, yet only 3 have a head."
  remedy: "Split into cases that do not overlap, or count the opposite and subtract."
# inclusion-exclusion-principle
- id: overlap-counted-twice
  name: Counts the overlap twice
  skill: count-two-sets
  why: "Anyone in both groups is included in each group's total."
  counterexample: "If the same 2 people both sing and dance, there are 2 people, not 4."
  remedy: "Those in both groups are in each total, so take them away once."
- id: forgets-neither-group
  name: Forgets those in neither group
  skill: count-two-sets
  why: "Some of the whole may lie outside both groups."
  counterexample: "Of 5 people, 1 sings and 1 other dances: the groups hold 2 people, not all 5."
  remedy: "The whole is those in at least one group plus those in none."
  isOftenSlip: true
- id: group-as-only-part
  name: Confuses a group with its only part
  skill: count-two-sets
  why: "A group's total includes those who are in the other group too."
  counterexample: "If 3 people sing and 2 of them also dance, just 1 only sings, not 3."
  remedy: "A group's total includes the overlap. 'Only' and 'exactly one' leave it out."
- id: three-set-centre
  name: Mishandles the centre of three sets
  skill: count-three-sets
  why: "Those in all three groups are added three times and then taken away three times."
  counterexample: "One person in all three clubs is counted 3 − 3 = 0 times, unless added back."
  remedy: "Subtracting the pairs removes the centre completely, so add it back once."
# permutations-and-combinations
- id: permutation-for-combination
  name: Counts order when it does not matter
  skill: count-selections
  why: "The same group picked in another order is still the same group."
  counterexample: "Two people make just one pair, but counting AB and BA gives 2."
  remedy: "A team is the same in any order, so divide by the ways to arrange its members."
- id: combination-for-permutation
  name: Ignores order when it matters
  skill: count-arrangements
  why: "When positions differ, swapping two items gives a new outcome."
  counterexample: "Two runners are one pair, but they can finish first and second in 2 ways."
  remedy: "If places or roles differ, each order is a different outcome."
- id: identical-as-distinct
  name: Treats identical items as different
  skill: count-arrangements
  why: "Swapping two identical items gives an arrangement that looks just the same."
  counterexample: "A, A and B make only AAB, ABA and BAA: 3 arrangements, not 6."
  remedy: "Swapping identical items changes nothing, so divide by the ways to arrange them."
- id: arrangement-condition
  name: Mishandles a condition
  skill: count-arrangements
  why: "The count must include every outcome that meets the condition, and no others."
  counterexample: "A, B and C have 6 orders, but A is next to B in just 4: ABC, BAC, CAB and CBA."
  remedy: "Glue together things that must be adjacent, choose from each group separately, or count the opposite."
# pigeonhole-principle
- id: assumes-best-case
  name: Assumes the best case
  skill: reason-from-worst-case
  why: "Something that can happen with luck is not certain to happen."
  counterexample: "Two socks from a drawer of red and blue might be one of each."
  remedy: "'Certain' means it works even with the worst luck, so build the unluckiest run."
- id: stops-at-worst-case
  name: Stops at the worst case
  skill: reason-from-worst-case
  why: "The worst case is the longest that you can go without succeeding."
  counterexample: "With 2 colours, 2 socks can still differ; it takes a third to force a pair."
  remedy: "The unluckiest run still fails. One more is needed to force success."
- id: fills-every-box
  name: Fills every box to the target
  skill: reason-from-worst-case
  why: "Success comes as soon as any one kind reaches the target."
  counterexample: "With 2 colours, 3 socks already force a pair, so 4 are not needed."
  remedy: "Only one box has to reach the target. The others can stop one short."
- id: wrong-worst-case
  name: Builds the wrong worst case
  skill: reason-from-worst-case
  why: "The worst case depends on what is needed and on how many of each kind there are."
  counterexample: "With 1 red sock and 5 blue, 3 socks force a pair, but it takes 6 to force the red one."
  remedy: "Ask what delays success longest, and check that there are enough of each kind to do it."
# probability
- id: probability-wrong-total
  name: Divides by the wrong total
  skill: single-event-probability
  why: "A probability compares the outcomes that you want with all the outcomes."
  counterexample: "A coin has 1 head and 1 tail, so that method makes heads 1/1, a certainty."
  remedy: "The denominator counts every outcome that is possible, including the favourable ones."
- id: adds-probabilities
  name: Adds probabilities that should be multiplied
  skill: independent-probability
  why: "Adding works only for the chance of one or another of outcomes that cannot happen together."
  counterexample: "That method gives two coins 1/2 + 1/2 = 1, a certainty, yet both can land tails."
  remedy: "For one event and then another, multiply. Add only outcomes that cannot happen together."
- id: ignores-non-replacement
  name: Ignores that the first item is not replaced
  skill: dependent-probability
  why: "Taking an item out changes what is left for the next pick."
  counterexample: "From 1 red and 1 blue you cannot take two reds, but that method gives 1/4."
  remedy: "Once an item is taken, there is one fewer of its kind and one fewer in all."
- id: one-order-only
  name: Counts only one order
  skill: dependent-probability
  why: "The same result can be reached in more than one order, and each order adds to its chance."
  counterexample: "Two coins give HH, HT, TH or TT, so one of each is 2 out of 4, not 1."
  remedy: "Red then blue and blue then red are different outcomes. Count both."
- id: event-as-complement
  name: Confuses an event with its complement
  skill: complementary-probability
  why: "The chance that something happens is not the chance that it does not."
  counterexample: "A dice shows a six 1 time in 6, but not a six 5 times in 6."
  remedy: "An event and its opposite have probabilities that add to 1. Check which is wanted."
  isOftenSlip: true
