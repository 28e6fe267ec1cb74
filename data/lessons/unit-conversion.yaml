topic: unit-conversion
refresher:
  - "Changing to a smaller unit gives a bigger number, so multiply. Changing to a larger unit, divide: 2.5 km = 2500 m."
  - "1 km = 1000 m, 1 m = 100 cm, 1 cm = 10 mm, 1 kg = 1000 g and 1 litre = 1000 ml = 1000 cm³."
  - "Time goes in sixties: 1.5 hours is 1 hour 30 minutes."
  - "Square the length factor for areas and cube it for volumes: 1 m² = 10,000 cm²."
misconceptions:
  - conversion-direction
  - hundred-minute-hour
  - length-factor-for-area
  - mismatched-units
  - partial-compound-unit
