# direct-proportion-and-inverse-proportion
- id: adds-for-scaling
  name: Adds instead of scaling
  skill: direct-proportion
  why: "Amounts in proportion grow by the same multiplier, not by the same amount."
  counterexample: "If 1 pen costs £5, that method makes 2 pens cost £6."
  remedy: "Proportion multiplies. Find the scale factor, or the value of one unit."
- id: direct-inverse-swapped
  name: Confuses direct and inverse proportion
  skill: inverse-proportion
  why: "Some amounts rise together, while in other pairs one falls as the other rises."
  counterexample: "If 1 painter takes 4 days, 2 painters take 2 days, not 8."
  remedy: "Ask whether more of one means more or less of the other. If less, their product stays fixed."
- id: ignores-proportion-power
  name: Ignores the power in a proportion
  skill: proportion-with-powers
  why: "A square or a root in the formula also acts on the scale factor."
  counterexample: "If y = x², doubling x from 1 to 2 takes y from 1 to 4, not to 2."
  remedy: "Write the formula with its square or root, such as y = kx², before you put in numbers."
# mixed-solution-concentration
- id: concentration-wrong-whole
  name: Uses the wrong whole for a concentration
  skill: find-concentration
  why: "The ingredient is itself part of the mixture that it is compared with."
  counterexample: "1 cup of juice and 1 of water is 50% juice, but that method says 100%."
  remedy: "The whole is the entire mixture: the ingredient and everything it is mixed with."
- id: adds-concentrations
  name: Adds or averages concentrations directly
  skill: mix-solutions
  why: "A mixture's strength depends on how much of each liquid goes in."
  counterexample: "A drop of pure juice in a bucket of water makes neither 50% nor 100% juice."
  remedy: "Turn each percentage into an amount first. The larger quantity has more effect on the mixture."
- id: loses-fixed-part
  name: Loses track of the part that stays fixed
  skill: dilute-mixtures
  why: "Adding or removing one ingredient changes the total, but not the amount of the other."
  counterexample: "To take 10 g from 20% salt to 10% salt you add 10 g of water, not 1 g."
  remedy: "Find what does not change, such as the salt or the dry matter, and use it to link before and after."
- id: mixture-as-pure
  name: Treats removed mixture as pure
  skill: dilute-mixtures
  why: "What is poured from a mixture holds some of each ingredient."
  counterexample: "Pour 1 litre from 2 litres of half juice: half a litre of juice is left, not none."
  remedy: "What is poured away is mixture, so it takes only its share of each ingredient."
# theme:percentages
- id: divides-by-new-value
  name: Divides by the new value
  skill: percentage-change
  why: "A percentage change compares the change with the starting value."
  counterexample: "From 10 to 20 is a doubling, a rise of 100%, but that method says 50%."
  remedy: "Compare a change with where you started."
- id: undoes-rise-with-cut
  name: Undoes a rise with an equal cut
  skill: reverse-percentages
  why: "The percentage was of the original amount, not of the amount after the change."
  counterexample: "£100 rises by 50% to £150, but taking 50% off £150 leaves £75."
  remedy: "The cut would be taken from a bigger number. Divide by the multiplier."
- id: adds-successive-changes
  name: Adds changes that come one after another
  skill: successive-percentage-changes
  why: "The second percentage is taken of an amount that has already changed."
  counterexample: "Up 50% and then down 50% takes £100 to £75, not back to £100."
  remedy: "The second acts on the result of the first, so multiply their multipliers."
# ratio-calculation
- id: part-as-whole
  name: Confuses a part with the whole
  skill: share-in-ratio
  why: "One share, the total and the difference each stand for a different number of parts."
  counterexample: "Sharing £6 in the ratio 1:2 gives £2 and £4; half of £6 is neither."
  remedy: "Decide whether an amount is one share, the total or a difference, and match it to that many parts."
- id: share-of-wrong-amount
  name: Takes a fraction or percentage of the wrong amount
  skill: reverse-percentages
  why: "The same fraction or percentage is worth more of a larger amount."
  counterexample: "Add half to 10 to get 15; taking half of 15 away leaves 7.5, not 10."
  remedy: "Name the whole first. A change is measured against the amount just before that change."
- id: adds-unlike-percentages
  name: Adds percentages of different amounts
  skill: successive-percentage-changes
  why: "A percentage has a size only once you know what it is a percentage of."
  counterexample: "50% of the boys and 50% of the girls is half the class, not 100% of it."
  remedy: "Percentages of different wholes cannot be added. Use multipliers or actual amounts."
- id: unlike-ratio-parts
  name: Compares ratio parts of different sizes
  skill: combine-ratios
  why: "Each ratio has its own size of part."
  counterexample: "The ratio 1:2 describes both £1 to £2 and £50 to £100."
  remedy: "A part in one ratio need not equal a part in another. Scale them until the shared quantity matches."
- id: percentage-as-amount
  name: Treats a percentage as a plain amount
  skill: percentage-of-amount
  why: "A percentage is a share of the whole, so its size depends on that whole."
  counterexample: "50% of 8 is 4, not 50."
  remedy: "Per cent means out of 100, so 15% of an amount is 15/100 times that amount."
