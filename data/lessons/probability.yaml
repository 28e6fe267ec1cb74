topic: probability
refresher:
  - "When outcomes are equally likely, probability = favourable outcomes ÷ all outcomes. P(not A) = 1 − P(A)."
  - "Multiply along the branches for one thing and then another. Add the separate ways in which an event can happen."
  - "Example: a bag has 2 red and 3 blue beads. Without replacement, P(two reds) = 2/5 × 1/4 = 1/10."
  - "For 'at least one', find the probability of none and take it from 1."
misconceptions:
  - probability-wrong-total
  - adds-probabilities
  - ignores-non-replacement
  - one-order-only
  - event-as-complement
