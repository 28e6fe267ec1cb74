# compound-interest
- id: simple-for-compound
  name: Uses simple interest for compound change
  skill: calculate-compound-interest
  why: "Each change is a percentage of the latest value, so the changes are not all the same size."
  counterexample: "£100 growing by 10% gains £10 in the first year, but £11 in the second."
  remedy: "Each period's percentage is taken of the latest value, so multiply by the multiplier once for every period."
- id: reverses-growth-by-subtracting
  name: Reverses growth by taking the percentage off
  skill: reverse-compound-interest
  why: "The growth was a percentage of the smaller, earlier value, not of the final one."
  counterexample: "£100 grows by 50% to £150, but taking 50% off £150 leaves £75."
  remedy: "The percentage was of the earlier value. Undo it by dividing by the multiplier."
- id: miscounts-periods
  name: Miscounts the compounding periods
  skill: calculate-compound-interest
  why: "The multiplier acts exactly once for each period that has passed."
  counterexample: "£1 that doubles every year is £2 after one year: one doubling, not none or two."
  remedy: "The power is the number of times interest is added. The starting value is at time zero."
  isOftenSlip: true
- id: yearly-rate-per-period
  name: Uses the yearly rate for every period
  skill: compound-within-year
  why: "A yearly rate is for the whole year, so a shorter period earns only part of it."
  counterexample: "12% a year is 1% a month; 12% every month would more than treble the money in a year."
  remedy: "Divide the yearly rate by the number of times interest is added in a year."
# discount-problem
- id: discount-as-price
  name: Confuses the discount with the price paid
  skill: find-sale-price
  why: "The discount is the part that you do not pay."
  counterexample: "With 1% off a £100 coat you pay £99, not £1."
  remedy: "The discount is what comes off. The price paid is what is left."
  isOftenSlip: true
- id: discount-on-sale-price
  name: Bases the discount on the sale price
  skill: find-price-before-discount
  why: "The discount was a share of the original price, which is larger than the sale price."
  counterexample: "Half off £20 is £10, but adding half of £10 back gives only £15."
  remedy: "A discount is a percentage of the original price, so the original price is 100%."
- id: adds-successive-discounts
  name: Adds successive percentage changes
  skill: successive-discounts
  why: "The second percentage is taken of a price that has already changed."
  counterexample: "50% off and then 50% off takes £100 to £25; it does not make it free."
  remedy: "The second change acts on the new price. Multiply the multipliers."
- id: percentage-as-money
  name: Subtracts the percentage as money
  skill: find-sale-price
  why: "A percentage is a share of the price, so its value in money depends on that price."
  counterexample: "50% off a £10 book is £5 off; taking off £50 is impossible."
  remedy: "A percentage is a share of the price. Work out that share as money before subtracting."
# effective-annual-interest-rate
- id: ignores-compounding
  name: Ignores compounding within the year
  skill: find-effective-rate
  why: "Interest added early in the year earns more interest before the year ends."
  counterexample: "10% twice turns £100 into £121, which is a rise of 21%, not 20%."
  remedy: "Interest added during the year earns interest too, so multiply the multipliers instead of adding the rates."
- id: nominal-rate-per-period
  name: Applies the nominal rate every period
  skill: find-effective-rate
  why: "A nominal rate is the total for the year, and each period gets only its share."
  counterexample: "A nominal 12% paid monthly adds £1 to £100 in the first month, not £12."
  remedy: "The nominal rate is shared between the periods. Divide it by the number of periods first."
- id: multiplier-as-rate
  name: Gives the multiplier as the rate
  skill: find-effective-rate
  why: "The multiplier counts the original amount as well as the change."
  counterexample: "£100 growing to £105 has earned 5%, not 105%."
  remedy: "The multiplier includes the original 100%. Subtract 1 before turning it into a rate."
  isOftenSlip: true
- id: period-rate-as-annual
  name: Confuses the period rate with the annual rate
  skill: find-effective-rate
  why: "A year holds several periods, and each of them adds interest."
  counterexample: "At 1% a month, £100 earns more than £12 in a year, not £1."
  remedy: "An annual rate covers every period of a whole year, not just one of them."
- id: recompounds-effective-rate
  name: Compounds an effective rate again
  skill: find-effective-rate
  why: "An effective rate already states the whole growth over one year."
  counterexample: "At an effective 10%, £100 becomes exactly £110 in a year, however often interest is added."
  remedy: "An effective rate already includes the compounding within a year. Apply it once for each year."
# loss
- id: loss-on-selling-price
  name: Bases loss on the selling price
  skill: calculate-loss
  why: "A loss is measured against what was paid at the start."
  counterexample: "Buy for £10 and sell for £5: half is lost, but that method says 100%."
  remedy: "Percentage loss compares the loss with the cost. The cost is 100%."
- id: loss-as-selling-price
  name: Confuses the loss with the selling price
  skill: calculate-loss
  why: "The selling price is the money that comes back, and the loss is the money that does not."
  counterexample: "Buy for £10 and sell for £9: you lose £1, not £9."
  remedy: "The loss is the part of the cost that the seller does not get back."
  isOftenSlip: true
- id: cancels-unlike-percentages
  name: Adds or cancels percentages of different amounts
  skill: calculate-loss
  why: "The same percentage is worth more when it is taken of a larger amount."
  counterexample: "Gaining 10% of £10 and losing 10% of £100 leaves you £9 down, not level."
  remedy: "Percentages of different amounts cannot be added or cancelled. Use multipliers or real sums of money."
- id: loss-as-gain
  name: Treats a loss as a gain
  skill: find-cost-from-loss
  why: "A loss and a profit move the price in opposite directions from the cost."
  counterexample: "Something sold for £9 at a loss must have cost more than £9, not less."
  remedy: "A loss puts the price below the cost, and a profit puts it above. Mark both on a number line."
  isOftenSlip: true
# price-calculation
- id: ignores-quantity
  name: Ignores the quantity
  skill: calculate-bills
  why: "A price tells you the cost of a certain quantity, and another quantity costs another amount."
  counterexample: "Three pens at £2 each cost £6, not £2."
  remedy: "A price belongs to a certain quantity. Multiply or divide to match the quantity you need."
  isOftenSlip: true
- id: fixed-charge
  name: Mishandles a fixed charge
  skill: calculate-bills
  why: "A fixed charge is paid exactly once, however many units are used."
  counterexample: "A £5 fee plus £1 a day is £7 for two days, not £12 or £2."
  remedy: "A fixed charge is paid once, however much is used. Keep it apart from the price per unit."
- id: tax-on-final-price
  name: Takes tax as a share of the final price
  skill: calculate-tax
  why: "The final price already includes the tax, so it is more than 100%."
  counterexample: "20% tax on £100 is £20, but 20% of the £120 bill is £24."
  remedy: "Tax is a percentage of the price before tax. Divide by the multiplier to remove it."
- id: one-price-for-all
  name: Applies one price to everything
  skill: calculate-bills
  why: "Items with different prices add different amounts to the bill."
  counterexample: "A £1 pen and a £9 book cost £10, yet neither costs £5."
  remedy: "When items or bands have different prices, cost each separately and then add."
# profit
- id: profit-on-selling-price
  name: Bases profit on the selling price
  skill: calculate-profit
  why: "A percentage profit is measured against what the seller paid."
  counterexample: "Buy for £10 and sell for £20: the money doubles, but that method says 50%."
  remedy: "Percentage profit compares the profit with what the seller paid. The cost is 100%."
- id: takings-as-profit
  name: Confuses takings with profit
  skill: calculate-profit
  why: "Part of the takings only pays back what was spent."
  counterexample: "Buy for £10 and sell for £10: you take £10 but gain nothing."
  remedy: "Profit is what is left of the takings once the costs are paid."
- id: omits-cost
  name: Leaves out part of the cost
  skill: calculate-profit
  why: "Every cost has to be paid back before there is any profit."
  counterexample: "Buy for £5, repair for £5 and sell for £10: the profit is nothing, not £5."
  remedy: "Count everything the seller paid for, including repairs and unsold stock."
  isOftenSlip: true
- id: difference-as-price
  name: Treats a price difference as a whole price
  skill: find-cost-from-profit
  why: "The gap between two prices matches only the gap between their percentages."
  counterexample: "On a £100 cost, profits of 10% and 20% are £10 apart, and £10 is 10%, not 120%."
  remedy: "An extra sum of money matches the difference between the two percentages, not either whole price."
# simple-interest
- id: one-year-only
  name: "Counts one year's interest only"
  skill: calculate-simple-interest
  why: "Interest is earned again in every year, so the time matters."
  counterexample: "£100 at 10% a year earns £30 in three years, not £10."
  remedy: "The rate is for a single year, so multiply one year's interest by the number of years."
  isOftenSlip: true
- id: compounds-simple-interest
  name: Compounds simple interest
  skill: calculate-simple-interest
  why: "Simple interest is always worked out on the original sum."
  counterexample: "£100 at 10% simple interest earns £10 in the second year too, not £11."
  remedy: "Simple interest never earns interest of its own. Every year adds the same amount."
- id: amount-as-principal
  name: Confuses the amount with the principal
  skill: reverse-simple-interest
  why: "The final amount holds the interest as well as the sum that earned it."
  counterexample: "£100 growing to £200 has earned 100%, though the £100 gain is 50% of £200."
  remedy: "The rate applies to the money first put in, not to a total that already includes interest."
- id: months-as-years
  name: Uses months as years
  skill: calculate-simple-interest
  why: "A month is only a twelfth of the year that the rate is for."
  counterexample: "£100 at 10% a year earns £10 in 12 months, not £120."
  remedy: "A yearly rate needs the time in years, so divide a number of months by 12."
- id: unweighted-rates
  name: Averages rates without weighting
  skill: reverse-simple-interest
  why: "The rate on the larger sum has more effect on the total interest."
  counterexample: "£900 at 0% and £100 at 10% earn £10, which is 1% overall, not 5%."
  remedy: "Each rate applies to its own sum of money. Work out each sum's interest separately."
