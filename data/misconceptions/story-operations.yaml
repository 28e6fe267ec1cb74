- id: story-adds-for-multiplying
  name: Adds when the story has equal groups
  skill: choose-operations
  why: "The number of groups says how many times to count the amount; it is not more of that amount."
  counterexample: "3 bags of 4 apples hold 12 apples, not 7."
  remedy: "Draw the groups, then multiply their number by the size of one."
- id: story-divides-for-multiplying
  name: Divides when the story needs multiplying
  skill: choose-operations
  why: "Finding the total of equal groups is the opposite of sharing one out."
  counterexample: "2 bags of 6 apples hold 12 apples, not 3."
  remedy: "Ask whether you know the total. If you know one group and how many there are, multiply."
- id: story-multiplies-for-dividing
  name: Multiplies when the story needs dividing
  skill: choose-operations
  why: "The total is already given, and the question is about how it splits up."
  counterexample: "6 sweets shared by 2 children cannot give them 12 each."
  remedy: "Find the total in the story, and divide it by the size or the number of the groups."
- id: story-subtracts-for-dividing
  name: Subtracts when the story needs dividing
  skill: choose-operations
  why: "Splitting into equal groups takes the same amount away again and again, not just once."
  counterexample: "10 sweets shared by 2 children is 5 each, not 8."
  remedy: "Ask how many equal groups fit, or how big each is, and divide."
- id: story-divides-backwards
  name: Divides the story's numbers the wrong way round
  skill: choose-operations
  why: "The amount being shared comes first, even when it is the smaller number."
  counterexample: "1 pizza shared by 4 people is 1/4 each, not 4 each."
  remedy: "Say what is being shared, and write that number first."
- id: story-adds-for-subtracting
  name: Adds when the story needs subtracting
  skill: choose-operations
  why: "Adding finds a whole from its parts, but here a part or a difference is missing."
  counterexample: "If you have 5, which is 2 more than a friend, the friend has 3, not 7."
  remedy: "Draw a bar for each amount. If the whole is known and a part is missing, subtract."
- id: story-subtracts-for-adding
  name: Subtracts when the story needs adding
  skill: choose-operations
  why: "Subtracting finds a part or a difference, but here the whole is missing."
  counterexample: "Parts of £5 and £2 make a whole of £7, not £3."
  remedy: "Draw a bar for each amount. If the parts are known and the whole is missing, add."
- id: story-stops-after-one-step
  name: Stops at a step on the way to the answer
  skill: choose-operations
  why: "That number is needed, but it is not yet what the question asks for."
  counterexample: "Two £3 pens cost £6, but the change from £10 is £4."
  remedy: "Write down what your number stands for, then read the question's last sentence again."
  isOftenSlip: true
- id: story-steps-out-of-order
  name: Does the steps of a story in the wrong order
  skill: choose-operations
  why: "Each step acts on a particular amount, so changing the order changes the result."
  counterexample: "Double 3 and add 2 to get 8; halving 8 and then taking 2 gives 2, not 3."
  remedy: "Act the story out with a diagram. To work backwards, undo the last step first."
- id: story-keeps-part-of-item
  name: Gives a fraction of something that must be whole
  skill: interpret-remainders
  why: "Some things come only in whole numbers, so the story decides what the remainder means."
  counterexample: "5 people need 2 four-seat cars; nobody can drive 1.25 cars."
  remedy: "Ask whether the remainder needs one more or is left over, and round that way."
- id: interest-as-balance
  name: Confuses the interest with the final amount
  skill: calculate-simple-interest
  why: "The interest is only what is added, and the final amount includes the starting sum too."
  counterexample: "£100 at 5% earns £5 in a year, and the account then holds £105."
  remedy: "Check whether the question asks for the interest or the total."
  isOftenSlip: true
- id: story-omits-quantity
  name: Leaves out one of the quantities in a story
  skill: choose-operations
  why: "Each amount that the story adds or takes away changes the result."
  counterexample: "With £10, spending £3 and then £2 leaves £5, not £7."
  remedy: "Tick off each number in the question as you use it."
  isOftenSlip: true
- id: counts-in-wrong-direction
  name: Counts the wrong way along the number line
  skill: add-subtract-negatives
  why: "Counting up moves to the right, even among the negative numbers."
  counterexample: "Counting up in twos from -9 gives -7, not -11."
  remedy: "Sketch a number line, and draw each jump."
- id: expression-in-wrong-order
  name: Writes an expression whose operations happen in another order
  skill: write-expressions
  why: "Without brackets, multiplying and dividing happen before adding and subtracting."
  counterexample: "Adding 1 to 4 and then doubling gives 10, which is 2(4 + 1) and not 2 × 4 + 1."
  remedy: "Write one step at a time, and put brackets round all that you have so far."
- id: expression-with-wrong-operation
  name: Translates words into the wrong operation
  skill: write-expressions
  why: "An expression must do to the letter what you would do to a number."
  counterexample: "Five bags of 8 hold 5 × 8, so five bags of n hold 5n and not n + 5."
  remedy: "Try the question with a number first, then put the letter in its place."
