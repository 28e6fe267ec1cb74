topic: greatest-common-divisor
refresher:
  - "The highest common factor (HCF) is the largest number that divides each of the given numbers exactly."
  - "Multiply the primes they share, each to its lower index: 24 = 2³ × 3 and 36 = 2² × 3², so the HCF is 2² × 3 = 12."
  - "Use it to split things into the largest equal pieces. For two numbers, HCF × LCM equals their product."
misconceptions:
  - lcm-for-hcf
  - common-factor-not-highest
  - hcf-ignores-remainders
  - hcf-lcm-link
