- skill: convert-percentages
  americanName: Converting to and from percents
  aliases: [fractions decimals and percentages, FDP, percentages to decimals, fractions to percentages, decimals to percents, percent conversions, fractions decimals and percents]
  prerequisites: [convert-decimal-to-fraction, convert-fraction-to-decimal]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.3, R9]
  lesson:
    - "Per cent means out of 100. Divide a percentage by 100 to get a decimal or fraction, and multiply by 100 to go back."
    - "35% = 0.35 = 7/20."

- skill: percentage-of-amount
  americanName: Finding a percent of a number
  aliases: [percentages of amounts, percentage of a quantity, percent of a quantity, finding percentages, percent problems, percent equation]
  prerequisites: [convert-percentages, fraction-of-amount]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.3, N12, R9]
  lesson:
    - "Write the percentage as a decimal and multiply, or build it from 10% and 1%."
    - "15% of 60 = 0.15 × 60 = 9."

- skill: express-as-proportion
  americanName: One quantity as a fraction or percent of another
  aliases: [expressing one quantity as a percentage of another, one number as a fraction of another, writing as a percentage, finding the percent, percent problems]
  prerequisites: [convert-percentages, simplify-fractions]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.3, R3, R6, R9]
  lesson:
    - "Put both amounts in the same unit, and write the first over the second. Multiply by 100 for a percentage."
    - "30 cm out of 2 m is 30/200 = 3/20, or 15%."

- skill: percentage-increase-decrease
  americanName: Increasing and decreasing by a percent
  aliases: [percentage increase and decrease, percent increase and decrease, percentage multipliers, multipliers, percentage increase, percentage decrease]
  prerequisites: [percentage-of-amount]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.RP.A.3, R9, N12]
  lesson:
    - "The original is 100%. A rise of 20% makes it 120%, so multiply by 1.2; a fall of 20% leaves 80%, so multiply by 0.8."
    - "50 increased by 20% is 50 × 1.2 = 60."

- skill: percentage-change
  americanName: Percent change
  aliases: [percent of change, finding the percentage change, percent error, percentage error, percent increase and decrease, percentage increase and decrease]
  prerequisites: [express-as-proportion]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.RP.A.3, R9]
  lesson:
    - "Divide the change by the original amount, then multiply by 100. For a percentage error, divide by the true value."
    - "From 40 to 50 the change is 10, and 10 ÷ 40 × 100 = 25%."

- skill: reverse-percentages
  americanName: Finding the whole from a percent or fraction
  aliases: [reverse percentages, original value problems, finding the original amount, reverse percent, finding the whole, reverse fractions]
  prerequisites: [percentage-increase-decrease]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.3, 7.RP.A.3, R9]
  lesson:
    - "Decide what percentage of the original you have been given, then divide by that multiplier."
    - "After a 20% rise a value is 60. That is 120%, so the original was 60 ÷ 1.2 = 50."

- skill: successive-percentage-changes
  americanName: One percent change after another
  aliases: [repeated percentage change, successive percentages, compound percentage change, successive percent change, combined percentage changes]
  prerequisites: [percentage-increase-decrease]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.RP.A.3, R9]
  lesson:
    - "The second change acts on the new amount, so multiply the multipliers. Do not add the percentages."
    - "Up 10% and then down 10% is 1.1 × 0.9 = 0.99, a fall of 1%."

- skill: simplify-ratios
  aliases: [writing ratios, ratio notation, ratios in simplest form, equivalent ratios, introduction to ratios, reducing ratios]
  prerequisites: [find-hcf]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.1, R4]
  lesson:
    - "Put the parts in the same unit, then divide them all by a common factor. Keep them in the order given."
    - "40 cm : 1 m = 40 : 100 = 2 : 5."

- skill: write-unit-ratios
  aliases: [unit ratios, "1:n", "n:1", ratio in the form 1 to n, unitary ratios]
  prerequisites: [simplify-ratios]
  curricula: [gcse-foundation, gcse-higher]
  standards: [R4, R6]
  lesson:
    - "Divide both parts by the one that must become 1. The other part may be a decimal."
    - "4 : 10 = 1 : 2.5, so the second amount is 2.5 times the first."

- skill: write-ratios-as-fractions
  aliases: [ratio to fraction, fractions to ratios, ratios and percentages, part to part and part to whole ratios, ratios and linear functions, ratios as equations]
  prerequisites: [simplify-ratios]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.1, N11, R6, R8]
  lesson:
    - "A ratio compares part with part. Add the parts to find the whole."
    - "If red : blue is 2 : 3, then red is 2/5 of the whole, and red is 2/3 of blue."

- skill: share-in-ratio
  aliases: [dividing in a ratio, sharing in a given ratio, dividing a quantity in a ratio, ratio sharing, tape diagrams, ratio word problems]
  prerequisites: [simplify-ratios, fraction-of-amount]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.3, R5]
  lesson:
    - "Add the parts, and divide the total by that to find one part. Then multiply for each share."
    - "To share 40 in the ratio 3 : 5, one part is 40 ÷ 8 = 5. The shares are 15 and 25."

- skill: solve-proportions
  americanName: Solving proportions
  aliases: [equivalent ratios, cross multiplication, cross multiplying, ratio tables, writing and solving proportions, proportions]
  prerequisites: [simplify-ratios, equivalent-fractions]
  curricula: [common-core-7, algebra-1, geometry, gcse-foundation, gcse-higher]
  standards: [6.RP.A.3, 7.RP.A.2, R7]
  lesson:
    - "Equal ratios are linked by one multiplier. Find it from the pair that you know."
    - "In 3 : 5 = 12 : x the multiplier is 4, so x = 20."

- skill: solve-ratio-problems
  aliases: [ratio problems, ratio word problems, ratio given one part, ratio given the difference, problem solving with ratio]
  prerequisites: [share-in-ratio]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.3, R5]
  lesson:
    - "Decide how many parts the given amount stands for: one share, or the gap between two. Divide to find one part."
    - "Two shares are in the ratio 2 : 5 and differ by 12. Three parts are 12, so the shares are 8 and 20."

- skill: combine-ratios
  aliases: [combining ratios, changing ratios, three-part ratios, harder ratio problems, ratio and algebra]
  prerequisites: [solve-ratio-problems, find-lcm]
  curricula: [gcse-foundation, gcse-higher]
  standards: [R4, R5]
  lesson:
    - "To join two ratios, scale them until the quantity that they share has the same number in both."
    - "a : b = 1 : 2 and b : c = 3 : 4 become 3 : 6 and 6 : 8, so a : b : c = 3 : 6 : 8."

- skill: use-map-scales
  aliases: [scale drawings, map scales, scale diagrams, maps and scales, scale models]
  prerequisites: [solve-proportions, convert-units]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.G.A.1, R2]
  lesson:
    - "A scale of 1 : 50,000 means that real lengths are 50,000 times those on the map, in the same unit. Multiply, then convert."
    - "4 cm on that map is 200,000 cm, which is 2 km."

- skill: convert-units
  aliases: [metric units, metric conversions, converting measurements, units of measure, metric and imperial units, measurement conversions, length mass and capacity]
  prerequisites: [multiply-divide-powers-of-ten]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.3, N13, R1, G14]
  lesson:
    - "A smaller unit needs a bigger number, so multiply. A larger unit needs a smaller number, so divide."
    - "1 km is 1,000 m, so 2.5 km = 2,500 m and 400 m = 0.4 km."

- skill: calculate-with-time
  aliases: [time calculations, elapsed time, timetables, units of time, converting time, 24-hour clock, time]
  prerequisites: [convert-units]
  curricula: [gcse-foundation, gcse-higher]
  standards: [N13, R1]
  lesson:
    - "An hour has 60 minutes, not 100. So 2.25 hours is 2 hours and 0.25 × 60 = 15 minutes."
    - "To find a duration, count on to the next hour: 09:40 to 11:05 is 20 + 60 + 5 = 85 minutes."

- skill: convert-area-volume-units
  aliases: [area conversions, volume conversions, square units and cubic units, converting square units, converting cubic units]
  prerequisites: [convert-units, evaluate-powers]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [R1, HSN-Q.A.1]
  lesson:
    - "Square the length factor for an area, and cube it for a volume."
    - "1 m = 100 cm, so 1 m² = 100 × 100 = 10,000 cm², and 1 m³ = 1,000,000 cm³."

- skill: convert-compound-units
  aliases: [converting compound units, dimensional analysis, converting rates, km/h to m/s, unit analysis, compound units]
  prerequisites: [convert-units, calculate-with-time]
  curricula: [algebra-1, gcse-foundation, gcse-higher]
  standards: [HSN-Q.A.1, R1, R11]
  lesson:
    - "Convert one unit at a time, and ask each time whether the number should grow or shrink."
    - "5 m/s is 5 × 3,600 = 18,000 m in an hour, which is 18 km/h."

- skill: choose-units-and-accuracy
  aliases: [appropriate units, units and quantities, reasoning with units, defining quantities, precision and accuracy, appropriate degree of accuracy]
  prerequisites: [find-unit-rates, round-to-significant-figures]
  curricula: [algebra-1]
  standards: [HSN-Q.A.1, HSN-Q.A.2, HSN-Q.A.3]
  lesson:
    - "Units multiply and divide as numbers do: litres ÷ (litres per minute) gives minutes. To compare groups of different sizes, use a rate."
    - "A result is only as precise as its roughest measurement. 2.1 m × 3.47 m is best given to two significant figures, as 7.3 m²."

- skill: find-unit-rates
  aliases: [unit rate, rates, rates of pay, unit rates with fractions, complex fractions and unit rates, ratios and rates, rates and unit rates]
  prerequisites: [divide-decimals, divide-fractions]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.2, 7.RP.A.1, R11]
  lesson:
    - "A unit rate is the amount for one. Divide by the quantity that comes after \"per\", even when it is a fraction."
    - "1/2 km in 1/4 hour is 1/2 ÷ 1/4 = 2 km per hour."

- skill: density-and-pressure
  aliases: [density, pressure, compound measures, mass density volume, pressure force area, compound units, population density]
  prerequisites: [find-unit-rates]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [R11, N13]
  lesson:
    - "Density is mass ÷ volume, and pressure is force ÷ area. The unit reminds you: g/cm³ is grams divided by cubic centimetres."
    - "A 60 g block of volume 20 cm³ has density 3 g/cm³, so 5 cm³ of it has mass 15 g."

- skill: direct-proportion
  americanName: Direct variation
  aliases: [proportion, proportional relationships, constant of proportionality, unitary method, recipes, directly proportional, direct and inverse proportion, direct and inverse variation, exchange rates, currency conversion, y=kx]
  prerequisites: [solve-proportions, find-unit-rates]
  curricula: [common-core-7, common-core-8, algebra-1, gcse-foundation, gcse-higher]
  standards: [7.RP.A.2, R7, R10, R13]
  lesson:
    - "In direct proportion, doubling one quantity doubles the other. Find the amount for one, k, and then y = kx."
    - "If 4 pens cost £6, one costs £1.50 and 10 cost £15."

- skill: inverse-proportion
  americanName: Inverse variation
  aliases: [proportion, inversely proportional, indirect proportion, direct and inverse proportion, direct and inverse variation, y=k/x]
  prerequisites: [direct-proportion]
  curricula: [algebra-2, gcse-foundation, gcse-higher]
  standards: [R10, R13]
  lesson:
    - "In inverse proportion, doubling one quantity halves the other. Their product stays the same, so y = k/x."
    - "3 workers take 8 days, which is 24 days of work. So 4 workers take 6 days."

- skill: proportion-with-powers
  americanName: Variation with squares and roots
  aliases: [algebraic proportion, proportional to the square, inverse square law, proportion equations, non-linear proportion, direct and inverse proportion]
  prerequisites: [inverse-proportion, evaluate-roots]
  curricula: [algebra-2, gcse-higher]
  standards: [R10, R13]
  lesson:
    - "Write the equation with a constant, such as y = kx² or y = k/√x. Use the given pair to find k."
    - "If y = kx² and y = 12 when x = 2, then k = 3. When x = 5, y = 75."

- skill: find-concentration
  aliases: [concentration, percent concentration, strength of a solution, mixture problems, percent solutions]
  prerequisites: [express-as-proportion]
  curricula: [gcse-foundation, gcse-higher]
  standards: [R5, R9]
  lesson:
    - "Concentration is the amount of the ingredient divided by the amount of the whole mixture."
    - "20 g of salt in 80 g of water makes 100 g of solution, so it is 20% salt."

- skill: mix-solutions
  aliases: [mixture problems, mixture word problems, alligation, blending, combining solutions]
  prerequisites: [find-concentration]
  curricula: [algebra-1]
  standards: [R5]
  lesson:
    - "Find the amount of the ingredient in each solution. Add those, and divide by the total amount of mixture."
    - "100 g at 10% and 300 g at 30% hold 10 + 90 = 100 g in 400 g, which is 25%."

- skill: dilute-mixtures
  aliases: [dilution, dilution problems, evaporation problems, mixture problems, adding water to a solution]
  prerequisites: [find-concentration]
  standards: [R5]
  lesson:
    - "Adding or removing water does not change the amount of the ingredient. Find that amount first."
    - "200 g at 30% holds 60 g. For that to be 20%, the total must be 300 g, so add 100 g of water."

- skill: calculate-bills
  aliases: [money problems, money calculations, bills, calculating change, shopping problems, household finance]
  prerequisites: [add-subtract-decimals, multiply-decimals]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.NS.A.3, N13]
  lesson:
    - "Multiply each price by its quantity. Add any fixed charge once only."
    - "A £3 fee plus 4 hours at £2.50 costs 3 + 10 = £13."

- skill: compare-unit-prices
  aliases: [best buys, best value, value for money, unit price, unit cost, better buy]
  prerequisites: [find-unit-rates]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.2, 6.RP.A.3, R5, R11]
  lesson:
    - "Compare the cost of the same amount from each pack. The lower unit price is the better value."
    - "4 for £6 is £1.50 each, and 5 for £7 is £1.40 each, so the pack of 5 is better."

- skill: calculate-tax
  aliases: [VAT, sales tax, tax and tip, tips and commission, income tax, tax tip and discount]
  prerequisites: [percentage-increase-decrease]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.RP.A.3, R9]
  lesson:
    - "Tax is a percentage of the price before tax. With 20% tax, multiply by 1.2 to add it and divide by 1.2 to remove it."
    - "£50 becomes £60 with tax."

- skill: find-sale-price
  aliases: [discounts, sale price, percent off, markdowns, markups and discounts, tax tip and discount]
  prerequisites: [percentage-increase-decrease]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.RP.A.3, R9]
  lesson:
    - "A discount is a percentage of the original price. You pay the rest."
    - "With 25% off £80, you pay 75%: 0.75 × 80 = £60."

- skill: find-price-before-discount
  aliases: [original price, price before a sale, reverse discount, reverse percentages, finding the list price]
  prerequisites: [find-sale-price, reverse-percentages]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.RP.A.3, R9]
  lesson:
    - "The discount was a percentage of the original price, not of the sale price. Divide the sale price by the multiplier."
    - "After 20% off, a coat costs £40. It was 40 ÷ 0.8 = £50."

- skill: successive-discounts
  aliases: [successive discounts, double discounts, stacked discounts, multiple discounts, single equivalent discount]
  prerequisites: [find-sale-price, successive-percentage-changes]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.RP.A.3, R9]
  lesson:
    - "The second discount comes off the reduced price, so multiply the multipliers."
    - "20% off and then 10% off leaves 0.8 × 0.9 = 0.72, which is 28% off."

- skill: calculate-profit
  aliases: [profit and loss, percentage profit, markup, markups and discounts, profit percent]
  prerequisites: [percentage-change]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.RP.A.3, R9]
  lesson:
    - "Profit is income minus cost. Percentage profit compares it with the cost."
    - "Buying for £40 and selling for £50 makes £10, and 10 ÷ 40 = 25%."

- skill: find-cost-from-profit
  aliases: [cost price, cost price from selling price, reverse profit, reverse markup, profit and loss]
  prerequisites: [calculate-profit, reverse-percentages]
  curricula: [gcse-foundation, gcse-higher]
  standards: [R9]
  lesson:
    - "The cost is 100%, so a 25% profit makes the selling price 125% of it. Divide by the multiplier."
    - "An item sold for £50 at 25% profit cost 50 ÷ 1.25 = £40."

- skill: calculate-loss
  aliases: [profit and loss, percentage loss, loss percent, selling at a loss, calculating a loss]
  prerequisites: [percentage-change]
  curricula: [gcse-foundation, gcse-higher]
  standards: [R9]
  lesson:
    - "A loss is cost minus income. Percentage loss compares it with the cost."
    - "Buying for £50 and selling for £40 loses £10, and 10 ÷ 50 = 20%."

- skill: find-cost-from-loss
  aliases: [cost price, cost price from a loss, reverse loss, cost price from selling price, profit and loss]
  prerequisites: [calculate-loss, reverse-percentages]
  curricula: [gcse-higher]
  standards: [R9]
  lesson:
    - "The cost is 100%, so a 20% loss makes the selling price 80% of it. Divide by the multiplier."
    - "An item sold for £40 at a 20% loss cost 40 ÷ 0.8 = £50."

- skill: calculate-simple-interest
  aliases: [I=Prt, simple interest formula, interest, simple and compound interest, interest on a loan]
  prerequisites: [percentage-of-amount]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.RP.A.3, R9]
  lesson:
    - "Simple interest is the same every year, because it is always worked out on the starting sum."
    - "£200 at 5% earns £10 a year, so £30 in 3 years."

- skill: reverse-simple-interest
  aliases: [finding the principal, finding the interest rate, reverse simple interest, simple interest problems, I=Prt]
  prerequisites: [calculate-simple-interest]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.RP.A.3, R9]
  lesson:
    - "Find one year's interest first. It is the rate times the starting sum."
    - "If £400 earns £60 in 3 years, that is £20 a year, and 20 ÷ 400 = 5%."

- skill: calculate-compound-interest
  aliases: [depreciation, compound interest formula, interest, simple and compound interest, compound growth and decay, appreciation and depreciation]
  prerequisites: [successive-percentage-changes, calculate-simple-interest]
  curricula: [algebra-1, algebra-2, gcse-foundation, gcse-higher]
  standards: [R16]
  lesson:
    - "Each year's interest is added to the balance and earns interest too. Use the multiplier once for each year."
    - "£100 at 10% for 2 years becomes 100 × 1.1² = £121."

- skill: reverse-compound-interest
  aliases: [reverse compound interest, present value, time to reach a target balance, compound interest problems, finding the initial investment]
  prerequisites: [calculate-compound-interest, reverse-percentages]
  curricula: [algebra-2, gcse-higher]
  standards: [R16]
  lesson:
    - "To find the starting sum, divide by the multiplier once for each year. To find the time, multiply year by year until you pass the target."
    - "£121 after 2 years at 10% began as 121 ÷ 1.1² = £100."

- skill: compound-within-year
  aliases: [compounding periods, compounded monthly, compounded quarterly, compounded semiannually, periodic compounding]
  prerequisites: [calculate-compound-interest]
  curricula: [algebra-2]
  standards: [R16]
  lesson:
    - "Divide the yearly rate by the number of periods in a year. Use that multiplier once for each period."
    - "£100 at 10% a year, added half-yearly, is 100 × 1.05² = £110.25 after a year."

- skill: find-effective-rate
  aliases: [AER, APY, annual equivalent rate, annual percentage yield, nominal and effective rates]
  prerequisites: [compound-within-year]
  standards: [R16]
  lesson:
    - "The effective rate is the percentage by which a balance really grows in a whole year."
    - "5% every half-year gives 1.05² = 1.1025, an effective rate of 10.25%."

- skill: use-speed-formula
  aliases: [speed, speed distance time, distance rate time, d=rt, compound measures, constant speed]
  prerequisites: [find-unit-rates, calculate-with-time]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.3, R11]
  lesson:
    - "Speed is distance ÷ time, so distance is speed × time. Make the units match first."
    - "30 km in 20 minutes is 30 ÷ 1/3 = 90 km/h."

- skill: find-average-speed
  aliases: [average speed, multi-stage journeys, round trip problems, average speed problems, two-part journeys]
  prerequisites: [use-speed-formula]
  curricula: [gcse-foundation, gcse-higher]
  standards: [R11]
  lesson:
    - "Average speed is total distance ÷ total time. It is not usually the mean of the speeds."
    - "60 km at 60 km/h and 60 km at 30 km/h take 3 hours, so the average is 120 ÷ 3 = 40 km/h."

- skill: compare-journeys
  aliases: [journey problems, race problems, early and late problems, distance word problems, uniform motion problems]
  prerequisites: [use-speed-formula]
  curricula: [gcse-higher]
  standards: [R11]
  lesson:
    - "Look for what the journeys share. Over the same distance, twice the speed takes half the time."
    - "12 km takes 3 hours at 4 km/h and 2 hours at 6 km/h, so the faster walker saves an hour."

- skill: use-relative-speed
  aliases: [catch-up problems, overtaking problems, meeting problems, closing speed, uniform motion problems]
  prerequisites: [use-speed-formula]
  curricula: [algebra-1]
  standards: [R11]
  lesson:
    - "In opposite directions, a gap changes at the sum of the speeds. In the same direction, it changes at their difference."
    - "At 15 km/h, a cyclist closes a 10 km gap on a walker at 5 km/h in 10 ÷ 10 = 1 hour."

- skill: speed-with-current
  aliases: [boats and streams, upstream and downstream, wind and current problems, headwind and tailwind, speed in still water]
  prerequisites: [use-relative-speed]
  curricula: [algebra-1]
  standards: [R11]
  lesson:
    - "A current adds to a boat's speed downstream, and takes away from it upstream."
    - "A boat that does 10 km/h in still water, in a 2 km/h current, goes down at 12 km/h and up at 8 km/h."

- skill: passing-trains
  aliases: [train problems, problems on trains, trains crossing, train overtaking a train, train passing a platform]
  prerequisites: [use-relative-speed, convert-compound-units]
  standards: [R11]
  lesson:
    - "To pass each other completely, two trains must cover the sum of their lengths at their relative speed."
    - "Two 100 m trains that meet at 10 m/s and 15 m/s pass in 200 ÷ 25 = 8 seconds."

- skill: use-work-rates
  aliases: [rate of flow, flow rates, work rate, rate problems, filling tanks]
  prerequisites: [find-unit-rates]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.RP.A.3, R11]
  lesson:
    - "A steady rate is the amount done in one unit of time. Amount = rate × time."
    - "A tap that gives 12 litres a minute fills 60 litres in 60 ÷ 12 = 5 minutes."

- skill: combine-work-rates
  aliases: [work problems, combined work, time and work, pipes and cisterns, work rate problems]
  prerequisites: [use-work-rates, add-subtract-fractions]
  curricula: [algebra-2]
  standards: [R11]
  lesson:
    - "Add the rates, not the times. Someone who takes 3 hours does 1/3 of the job each hour."
    - "With a helper who takes 6 hours, 1/3 + 1/6 = 1/2 is done each hour, so the job takes 2 hours."

- skill: work-in-stages
  aliases: [time and work, worker leaves early, extra workers join, worker-days, work problems]
  prerequisites: [combine-work-rates, inverse-proportion]
  curricula: [gcse-higher]
  standards: [R10]
  lesson:
    - "Find how much of the job is done before the change. Then divide what is left by the new rate."
    - "A job needs 24 worker-days. After 2 workers do 3 days, 18 are left, which 6 workers finish in 3 days."
