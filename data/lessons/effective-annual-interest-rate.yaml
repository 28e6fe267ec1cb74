topic: effective-annual-interest-rate
refresher:
  - "The effective annual rate (AER) is the percentage by which money really grows in one year, once compounding is counted."
  - "Divide the nominal yearly rate by the number of periods in a year, compound it for the whole year, then take away the original 100%."
  - "Example: 10% a year compounded half-yearly is 5% twice. 1.05² = 1.1025, so the effective rate is 10.25%."
misconceptions:
  - ignores-compounding
  - nominal-rate-per-period
  - multiplier-as-rate
  - period-rate-as-annual
  - recompounds-effective-rate
