- id: diagonal-as-mirror-line
  name: Counts any line that halves a shape as a line of symmetry
  skill: identify-symmetry
  why: "The halves must be mirror images, not just the same size."
  counterexample: "Fold a long rectangle along its diagonal and the corners stick out."
  remedy: "Imagine folding along the line, and check that every corner lands on another."
- id: counts-start-position-twice
  name: Counts the starting position twice in rotational symmetry
  skill: identify-symmetry
  why: "After a full turn the shape is back where it began, so that is not a new position."
  counterexample: "That method gives a square order 5, though it has only 4 sides to stand on."
  remedy: "Count the matches during one full turn, including the end but not the start."
  isOftenSlip: true
- id: wrong-mirror-line
  name: Mixes up horizontal and vertical mirror lines
  skill: reflect-shapes
  why: "A line such as x = 2 joins points with the same x, so it runs up and down."
  counterexample: "(2, 0), (2, 1) and (2, 5) all have x = 2, and lie one above another."
  remedy: "Plot two points that fit the line's equation, and join them before you reflect."
- id: reflects-straight-across-diagonal
  name: Reflects sideways in a sloping mirror line
  skill: reflect-shapes
  why: "A point and its image are joined at right angles to the mirror."
  counterexample: "Folding along y = x takes (1, 0) to (0, 1), not across to (−1, 0)."
  remedy: "Turn the page until the mirror is upright, and count straight across it."
- id: slides-for-reflection
  name: Slides a shape across the mirror without flipping it
  skill: reflect-shapes
  why: "The corner nearest the mirror must have the image nearest the mirror."
  counterexample: "In a mirror the letter b looks like d, not like another b."
  remedy: "Reflect each corner to the same distance on the other side, then join them."
- id: rotates-wrong-direction
  name: Rotates in the wrong direction
  skill: rotate-shapes
  why: "Clockwise and anticlockwise turns end in different positions, unless they are half turns."
  counterexample: "A quarter turn from 12 points to 3 one way, and to 9 the other."
  remedy: "Draw a curved arrow for the direction before you turn the shape."
  isOftenSlip: true
- id: ignores-centre-of-rotation
  name: Rotates about the wrong centre
  skill: rotate-shapes
  why: "The centre is the one point that stays still, so it decides where the image goes."
  counterexample: "A half turn takes (2, 0) to (−2, 0) about the origin, but to (0, 0) about (1, 0)."
  remedy: "Join a corner to the given centre, and turn that line."
- id: translation-from-gap
  name: Counts the gap between shapes as the translation
  skill: translate-shapes
  why: "A translation is how far each point moves to its own image."
  counterexample: "Slide a 2 cm square 2 cm along: there is no gap, yet it has moved."
  remedy: "Pick one corner, and count to the matching corner of the image."
- id: swaps-vector-components
  name: Swaps the across and up parts of a vector
  skill: translate-shapes
  why: "The top number is the move across, and the bottom number is the move up."
  counterexample: "3 across and 0 up ends at (3, 0), but 0 across and 3 up ends at (0, 3)."
  remedy: "Read the top number as right or left, and then the bottom one as up or down."
  isOftenSlip: true
- id: translation-reversed
  name: Describes the move from the image back to the object
  skill: translate-shapes
  why: "Going back has the same distances but the opposite signs."
  counterexample: "From 1 to 4 is 3 to the right, but from 4 to 1 is 3 to the left."
  remedy: "Draw an arrow from the starting shape to the image, and describe that."
  isOftenSlip: true
- id: enlarges-from-the-object
  name: Measures an enlargement from the shape, not from the centre
  skill: enlarge-shapes
  why: "The scale factor multiplies each point's whole distance from the centre."
  counterexample: "With scale factor 2, a point 1 from the centre ends 2 from it, not 3."
  remedy: "Count from the centre to a corner, multiply, and count out again from the centre."
- id: enlarges-angles
  name: Multiplies the angles by the scale factor
  skill: enlarge-shapes
  why: "An enlargement changes lengths but keeps the shape."
  counterexample: "Doubling a square's 90° corners would flatten them to 180°."
  remedy: "Multiply only the lengths, and copy the angles as they are."
- id: negative-factor-as-shrinking
  name: Reads a negative scale factor as making a shape smaller
  skill: enlarge-shapes
  why: "The sign says which side of the centre the image is on, not how big it is."
  counterexample: "Scale factor −2 takes a side from 0 to 1 to one from 0 to −2, which is twice as long."
  remedy: "Scale by the size of the factor, and go through the centre to the other side."
- id: scale-factor-inverted
  name: Turns the scale factor upside down
  skill: enlarge-shapes
  why: "A scale factor says what the original is multiplied by to give the image."
  counterexample: "A side that goes from 6 to 3 has shrunk, so its scale factor cannot be 2."
  remedy: "Divide a length on the image by the matching length on the original."
- id: equal-angles-as-congruent
  name: Takes equal angles to prove that shapes are congruent
  skill: similar-shapes
  why: "Angles fix the shape of a triangle but not its size."
  counterexample: "Equilateral triangles with sides of 1 cm and 1 m have the same angles."
  remedy: "Show that a pair of matching sides is equal as well."
- id: congruence-from-outside-angle
  name: Proves congruence with an angle not between the two sides
  skill: similar-shapes
  why: "Two sides and an angle that is not between them can make two different triangles."
  counterexample: "Draw 30° beside a 10 cm side: a 6 cm side from its far end meets the other arm in two places."
  remedy: "Use three sides, two sides and the angle between, two angles and a side, or right angle, hypotenuse and side."
- id: vector-direction-ignored
  name: Keeps the sign when going against a vector
  skill: calculate-with-vectors
  why: "A vector has a direction, so travelling it backwards gives its negative."
  counterexample: "Going from A to B and back gets you nowhere, not twice as far."
  remedy: "Trace your route, and subtract each vector whose arrow points against you."
- id: adds-position-vectors
  name: Adds position vectors to get from one point to another
  skill: calculate-with-vectors
  why: "The route goes back to the origin first, and then out to the second point."
  counterexample: "From (1, 0) to (3, 0) is 2 to the right, not 4."
  remedy: "Subtract the start's position vector from the end's."
- id: scales-one-component
  name: Multiplies only one component of a vector
  skill: calculate-with-vectors
  why: "Repeating a move repeats both its across part and its up part."
  counterexample: "1 right and 1 up, done twice, is 2 right and 2 up."
  remedy: "Multiply every component by the number."
  isOftenSlip: true
- id: magnitude-as-component-sum
  name: Adds the components to get the length of a vector
  skill: calculate-with-vectors
  why: "The components are at right angles, and the vector is the short cut across them."
  counterexample: "3 across and 4 up ends 5 from the start, not 7."
  remedy: "Square the components, add them, and take the square root."
- id: bisector-as-single-point
  name: Gives only the midpoint as equally far from two points
  skill: construct-loci
  why: "Points off to either side can also be equally far from both."
  counterexample: "(0, 5) is as far from (−1, 0) as it is from (1, 0)."
  remedy: "Construct the whole perpendicular bisector."
- id: locus-with-square-corners
  name: Draws square corners on a locus round a point or an end
  skill: construct-loci
  why: "Points at a fixed distance from one point lie on a circle."
  counterexample: "1 across and 1 up from a post is about 1.4 from it, not 1."
  remedy: "Use compasses to draw an arc round each end or corner."
- id: changes-compass-width
  name: Changes the compass width between matching arcs
  skill: construct-loci
  why: "Arcs cross on the bisector only if they have the same radius."
  counterexample: "Arcs of 3 cm from A and 5 cm from B cross nearer to A."
  remedy: "Keep the compasses fixed for each pair of arcs, and leave the arcs showing."
- id: swaps-bisectors
  name: Mixes up the angle bisector and the perpendicular bisector
  skill: construct-loci
  why: "One keeps an equal distance from two lines, and the other from two points."
  counterexample: "In a long room, the path equally far from two walls that meet misses the room's centre."
  remedy: "For two points, bisect the line between them. For two lines, bisect their angle."
- id: reflects-in-wrong-line
  name: Uses the coordinate rule of a different reflection
  skill: reflect-shapes
  why: "Each mirror line changes the coordinates in its own way."
  counterexample: "(1, 4) reflects to (4, 1) in y = x, but to (1, -4) in the x-axis."
  remedy: "Sketch the mirror line and the point, and count the distance between them."
