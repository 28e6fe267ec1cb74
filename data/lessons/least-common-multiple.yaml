topic: least-common-multiple
refresher:
  - "The lowest common multiple (LCM) is the smallest positive number that each of the given numbers divides exactly."
  - "List multiples, or multiply every prime that appears, each to its higher index: 12 = 2² × 3 and 18 = 2 × 3², so the LCM is 2² × 3² = 36."
  - "Use it to find when repeating events next happen together."
misconceptions:
  - product-for-lcm
  - hcf-for-lcm
  - lcm-ignores-condition
