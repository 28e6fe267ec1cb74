# Model-written and model-labelled. The solve job uses every problem, and the other jobs refer to them by id.
# `forbidden` lists wordings that give the answer away: its digits, its words and the calculation that ends the solution.
- id: bakery
  question: A bakery makes 14 trays of 18 rolls. It keeps 37 rolls for its café and packs the rest in bags of 5. How many bags does it fill?
  key: "43"
  solution: [14 * 18 = 252, 252 - 37 = 215, 215 / 5 = 43]
  forbidden: ["43", forty-three, 215 / 5]
- id: coaches
  question: 347 pupils and 26 teachers go on a trip. Each coach seats 52 passengers and costs £185 to hire. What is the least that the coaches can cost?
  key: £1480
  solution: [347 + 26 = 373, 7 * 52 = 364, 7 + 1 = 8, 8 * 185 = 1480]
  forbidden: ["1480", four hundred and eighty, 8 * 185, 185 * 8]
- id: coat
  question: Nadia pays £96 for a coat online, which includes £5 for delivery. The coat had been reduced by 35% in a sale. What was its price before the sale?
  key: £140
  solution: [96 - 5 = 91, 1 - 0.35 = 0.65, 91 / 0.65 = 140]
  forbidden: ["140", hundred and forty, hundred forty, 91 / 0.65]
- id: round-trip
  question: Owen cycles 36 km to the coast at 18 km/h, and comes home along the same road at 12 km/h. What is his average speed for the whole ride?
  key: 14.4 km/h
  solution: [36 / 18 = 2, 36 / 12 = 3, 72 / 5 = 14.4]
  forbidden: ["14.4", fourteen point four, 72 / 5]
- id: pumps
  question: One pump can empty a pond in 40 minutes, and another in 60 minutes. The faster pump runs alone for 10 minutes, and then both run. How many minutes does the whole job take?
  key: 28 minutes
  solution: [1 - 10/40 = 3/4, 1/40 + 1/60 = 1/24, 3/4 * 24 = 18, 10 + 18 = 28]
  forbidden: ["28", twenty-eight, 10 + 18, 18 + 10]
- id: two-groups
  question: The 12 pupils who sat a test in the morning had a mean mark of 65. The 18 who sat it in the afternoon had a mean mark of 80. What was the mean mark of all the pupils?
  key: "74"
  solution: [12 * 65 = 780, 18 * 80 = 1440, 780 + 1440 = 2220, 2220 / 30 = 74]
  forbidden: ["74", seventy-four, 2220 / 30]
- id: lighthouses
  question: One lighthouse flashes every 18 seconds and another every 24 seconds. They flash together at midnight. How many more times do they flash together, up to and including 30 minutes later?
  key: "25"
  solution: [18 * 4 = 72, 24 * 3 = 72, 30 * 60 = 1800, 1800 / 72 = 25]
  forbidden: ["25", twenty-five, 1800 / 72]
- id: tiles
  question: A floor 360 cm by 264 cm is to be covered with identical square tiles, as large as possible, with none cut. How many tiles are needed?
  key: "165"
  solution: [360 / 24 = 15, 264 / 24 = 11, 15 * 11 = 165]
  forbidden: ["165", sixty-five, 15 * 11, 11 * 15]
- id: path
  question: A rectangular lawn is 14 m by 9 m. A path 1.5 m wide runs all the way round the outside of it, with square corners. What is the area of the path?
  key: 78 m²
  solution: [14 + 2 * 1.5 = 17, 9 + 2 * 1.5 = 12, 17 * 12 = 204, 14 * 9 = 126, 204 - 126 = 78]
  forbidden: ["78", seventy-eight, 204 - 126]
- id: shortcut
  question: A rectangular field is 120 m by 50 m. Mia walks straight from one corner to the opposite corner, while Raj walks there along two edges. How much further does Raj walk?
  key: 40 m
  solution: [sqrt(120^2 + 50^2) = 130, 120 + 50 = 170, 170 - 130 = 40]
  forbidden: ["40", forty, 170 - 130]
- id: stickers
  question: For every 7 stickers that Asha takes from a box, Ben takes 4. When the box is empty, Asha has 27 more than Ben. How many stickers were in the box?
  key: "99"
  solution: [7 - 4 = 3, 27 / 3 = 9, 7 + 4 = 11, 11 * 9 = 99]
  forbidden: ["99", ninety-nine, 11 * 9, 9 * 11, 63 + 36]
- id: phone
  question: A phone costs £800 new. It loses 25% of its value in its first year, and 15% of its remaining value in its second. What is it worth after two years?
  key: £510
  solution: [800 * 0.75 = 600, 600 * 0.85 = 510]
  forbidden: ["510", five hundred and ten, five hundred ten, 600 * 0.85, 600 - 90]
- id: savings
  question: Ife puts £2500 in an account that adds 4% of the balance at the end of each year. After two years she withdraws only the interest. How much does she withdraw?
  key: £204
  solution: [2500 * 1.04 = 2600, 2600 * 1.04 = 2704, 2704 - 2500 = 204]
  forbidden: ["204", two hundred and four, two hundred four, 2704 - 2500, 100 + 104]
- id: punch
  question: For a party, 6 litres of a drink that is 20% juice are poured into a bowl with 4 litres of a drink that is 45% juice. What percentage of the mixture is juice?
  key: 30%
  solution: [6 * 0.2 = 1.2, 4 * 0.45 = 1.8, 1.2 + 1.8 = 3, 3 / 10 * 100 = 30]
  forbidden: ["30", thirty, "0.3", 3 / 10]
- id: socks
  question: A drawer holds 5 red socks and 7 blue socks. Kai pulls out two of them in the dark. What is the probability that they match?
  key: 31/66
  solution: [5/12 * 4/11 = 20/132, 7/12 * 6/11 = 42/132, 20/132 + 42/132 = 31/66]
  forbidden: [31/66, 62/132, "0.47", thirty-one, 20/132 + 42/132]
- id: quiz-team
  question: A quiz team of 3 is chosen from 9 friends. Two of the friends, Priya and Tom, refuse to be in it together. How many different teams are possible?
  key: "77"
  solution: [9 * 8 * 7 / 6 = 84, 84 - 7 = 77]
  forbidden: ["77", seventy-seven, 84 - 7]
- id: clubs
  question: Of the 90 pupils in a year, 48 sing in the choir and 37 play in the band. These figures include 19 who do both. How many pupils do neither?
  key: "24"
  solution: [48 + 37 - 19 = 66, 90 - 66 = 24]
  forbidden: ["24", twenty-four, 90 - 66]
- id: theatre
  question: The front row of a theatre has 22 seats, and each row has 3 more seats than the one in front of it. There are 16 rows. How many seats does the theatre have?
  key: "712"
  solution: [22 + 15 * 3 = 67, 22 + 67 = 89, 89 * 16 / 2 = 712]
  forbidden: ["712", seven hundred and twelve, seven hundred twelve, 89 * 8, 8 * 89, 89 * 16 / 2]
- id: taxi
  question: A taxi charges £3.50 for a booking, and then £1.80 for each kilometre. Zoe hands over £30 and gets £3.10 change. How many kilometres was her journey?
  key: 13 km
  solution: [30 - 3.1 = 26.9, 26.9 - 3.5 = 23.4, 23.4 / 1.8 = 13]
  forbidden: ["13", thirteen, 23.4 / 1.8, 23.40 / 1.80]
- id: painters
  question: A team of 6 painters would take 20 days to paint a school. After 5 days one of them leaves. How many days does the job take altogether?
  key: 23 days
  solution: [6 * 20 = 120, 120 - 6 * 5 = 90, 90 / 5 = 18, 5 + 18 = 23]
  forbidden: ["23", twenty-three, 5 + 18, 18 + 5]
- id: two-trains
  question: Ashby and Barton are 390 km apart. A train leaves Ashby for Barton at 60 km/h. An hour later another leaves Barton for Ashby at 90 km/h. How far from Ashby do they meet?
  key: 192 km
  solution: [390 - 60 = 330, 330 / 150 = 2.2, 2.2 + 1 = 3.2, 60 * 3.2 = 192]
  forbidden: ["192", ninety-two, 60 * 3.2, 3.2 * 60, 60 + 132]
- id: fish-tank
  question: A fish tank is a cuboid 80 cm long, 35 cm wide and 45 cm high. It is filled to 5 cm below the top. How many litres of water does it hold?
  key: 112 litres
  solution: [45 - 5 = 40, 80 * 35 * 40 = 112000, 112000 / 1000 = 112]
  forbidden: ["112", hundred and twelve, hundred twelve, 112000 / 1000]
- id: melons
  question: A trader buys 60 melons at £1.50 each. She throws away 10 that have spoiled, and sells the rest at £2.43 each. What is her percentage profit?
  key: 35%
  solution: [60 * 1.5 = 90, 50 * 2.43 = 121.5, 121.5 - 90 = 31.5, 31.5 / 90 * 100 = 35]
  forbidden: ["35", thirty-five, "0.35", 31.5 / 90, 31.50 / 90]
- id: novel
  question: Lena reads 1/4 of a novel on Monday, and 2/5 of what is left on Tuesday. She then has 126 pages to go. How many pages does the novel have?
  key: "280"
  solution: [3/4 * 3/5 = 9/20, 126 / 9 = 14, 14 * 20 = 280]
  forbidden: ["280", two hundred and eighty, two hundred eighty, 14 * 20, 20 * 14]
- id: tickets
  question: A school play sells 140 tickets and takes £1016. An adult pays £9 and a child pays £5. How many adult tickets were sold?
  key: "79"
  solution: [140 * 5 = 700, 1016 - 700 = 316, 9 - 5 = 4, 316 / 4 = 79]
  forbidden: ["79", seventy-nine, 316 / 4]
- id: ages
  question: A mother is 4 times as old as her son. In 18 years she will be twice as old as he is then. How old is the mother now?
  key: "36"
  solution: [4s + 18 = 2(s + 18), 2s = 18, s = 9, 4 * 9 = 36]
  forbidden: [is 36, be 36, 36 years, thirty-six, 4 * 9, 9 * 4]
- id: fence
  question: A rectangular paddock is 42 m by 27 m. A fence runs all the way round it, with a post at each corner and a post every 3 m. How many posts are there?
  key: "46"
  solution: [2 * (42 + 27) = 138, 138 / 3 = 46]
  forbidden: ["46", forty-six, 138 / 3]
- id: forest
  question: On a map, 1 cm stands for 4 km. A forest covers 6.5 cm² of the map. What is the real area of the forest in km²?
  key: 104 km²
  solution: [4^2 = 16, 6.5 * 16 = 104]
  forbidden: ["104", hundred and four, hundred four, 6.5 * 16, 16 * 6.5]
- id: pancakes
  question: A recipe for 8 pancakes uses 220 g of flour. Leo wants to make 28 pancakes, and has 450 g of flour. How many more grams does he need?
  key: 320 g
  solution: [28 / 8 = 3.5, 220 * 3.5 = 770, 770 - 450 = 320]
  forbidden: ["320", three hundred and twenty, three hundred twenty, 770 - 450]
- id: last-test
  question: After 4 tests, Hana's mean mark is 68. One test remains, and she wants to finish with a mean of exactly 72. What mark does she need?
  key: "88"
  solution: [4 * 68 = 272, 5 * 72 = 360, 360 - 272 = 88]
  forbidden: ["88", eighty-eight, 360 - 272, 72 + 16]
- id: wheel
  question: A bicycle wheel has a diameter of 70 cm. Taking π as 22/7, how many times does it turn on a ride of 1.1 km?
  key: "500"
  solution: [22/7 * 70 = 220, 1.1 * 100000 = 110000, 110000 / 220 = 500]
  forbidden: ["500", five hundred, 110000 / 220, 1100 / 2.2]
- id: padlock
  question: The code of a padlock is an even number with 3 different digits, none of which is zero. How many codes are possible?
  key: "224"
  solution: [8 * 7 = 56, 4 * 56 = 224]
  forbidden: ["224", two hundred and twenty-four, 4 * 56, 4 * 8 * 7, 8 * 7 * 4]
- id: bacteria
  question: A dish holds 150 bacteria at noon, and their number doubles every 20 minutes. How many does it hold 2 hours later?
  key: "9600"
  solution: [120 / 20 = 6, 2^6 = 64, 150 * 64 = 9600]
  forbidden: ["9600", nine thousand six hundred, 150 * 64, 150 * 2^6]
- id: overtime
  question: Sam earns £12 an hour for the first 35 hours of a week, and one and a half times that rate for any further hours. One week he earns £546. How many hours did he work?
  key: 42 hours
  solution: [35 * 12 = 420, 546 - 420 = 126, 12 * 1.5 = 18, 126 / 18 = 7, 35 + 7 = 42]
  forbidden: ["42", forty-two, 35 + 7, 7 + 35]
- id: snail
  question: A snail starts at the bottom of a well 31 m deep. It climbs 5 m each day and slips back 3 m each night. How many days of climbing does it need to reach the top?
  key: 14 days
  solution: [31 - 5 = 26, 5 - 3 = 2, 26 / 2 = 13, 13 + 1 = 14]
  forbidden: ["14", fourteen, 13 + 1]
- id: shadow
  question: Eva is 1.6 m tall, and her shadow is 2.4 m long. At the same moment, the shadow of a tree is 23.1 m longer than hers. How tall is the tree?
  key: 17 m
  solution: [2.4 + 23.1 = 25.5, 2.4 / 1.6 = 1.5, 25.5 / 1.5 = 17]
  forbidden: ["17", seventeen, 25.5 / 1.5]
- id: robot
  question: A robot drives 7 m forward and turns 24° to the left, again and again, until it is back where it started. How far has it driven?
  key: 105 m
  solution: [360 / 24 = 15, 15 * 7 = 105]
  forbidden: ["105", hundred and five, hundred five, 15 * 7, 7 * 15]
- id: fuel
  question: A car uses 7.5 litres of fuel for every 100 km, and fuel costs £1.45 a litre. Four friends share the cost of a 320 km drive equally. How much does each pay?
  key: £8.70
  solution: [7.5 * 3.2 = 24, 24 * 1.45 = 34.8, 34.8 / 4 = 8.7]
  forbidden: ["8.70", "8.7", eight pounds seventy, 34.8 / 4, 34.80 / 4]
- id: tunnel
  question: A train 180 m long travels at 72 km/h through a tunnel 920 m long. How many seconds pass between its front entering the tunnel and its back leaving it?
  key: 55 seconds
  solution: [72 / 3.6 = 20, 920 + 180 = 1100, 1100 / 20 = 55]
  forbidden: ["55", fifty-five, 1100 / 20]
- id: gym
  question: A gym had 240 members. It gained 72 members in one year, and 36 more in the next. By what percentage did its membership grow over the two years?
  key: 45%
  solution: [72 + 36 = 108, 108 / 240 * 100 = 45]
  forbidden: ["45", forty-five, "0.45", 108 / 240]
