topic: mixed-solution-concentration
refresher:
  - "Concentration = amount of the ingredient ÷ amount of the whole mixture. 20 g of salt in 80 g of water is 20 g in 100 g, or 20%."
  - "Track the amount of the ingredient, not the percentage. When you mix, add the amounts and add the totals."
  - "Adding or removing water changes the total, but the amount of everything else stays the same."
misconceptions:
  - concentration-wrong-whole
  - adds-concentrations
  - loses-fixed-part
  - mixture-as-pure
