topic: inclusion-exclusion-principle
refresher:
  - "Adding two overlapping groups counts the overlap twice. So: in at least one = A + B − both."
  - "Anyone left over is in neither. On a Venn diagram, fill in the middle first and work outwards."
  - "For three groups, add the groups, subtract the three pairs, then add back those in all three."
  - "Example: 12 sing, 9 dance and 4 do both, so 12 + 9 − 4 = 17 do at least one."
misconceptions:
  - overlap-counted-twice
  - forgets-neither-group
  - group-as-only-part
  - three-set-centre
