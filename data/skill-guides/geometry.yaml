- skill: measure-angles
  aliases: [types of angle, naming angles, measuring angles, using a protractor, acute and obtuse angles, reflex angles, angle notation, points lines and planes, basic geometry definitions]
  curricula: [common-core-7, geometry, gcse-foundation, gcse-higher]
  standards: [G1, G15, HSG-CO.A.1]
  lesson:
    - "An angle measures a turn. It is acute below 90°, obtuse between 90° and 180°, and reflex above 180°. In angle ABC, the middle letter is the vertex."
    - "On a protractor, count from the 0 that lies on one arm. If the arms cross the same scale at 20 and 70, the angle is 70 − 20 = 50°."

- skill: angles-on-lines
  americanName: "Supplementary, complementary and vertical angles"
  aliases: [angles on a straight line, angles around a point, vertically opposite angles, vertical angles, complementary and supplementary angles, angle pairs, angle relationships, basic angle facts, missing angles, adjacent angles]
  prerequisites: [measure-angles]
  curricula: [common-core-7, geometry, gcse-foundation, gcse-higher]
  standards: [7.G.B.5, G3]
  lesson:
    - "Angles that meet at a point on a straight line add up to 180°, and angles all round a point add up to 360°. Where two lines cross, opposite angles are equal."
    - "So the angle next to 110° on a line is 180 − 110 = 70°."

- skill: angles-in-triangles
  americanName: Triangle angle sum
  aliases: [angles in a triangle, triangle sum theorem, exterior angle theorem, isosceles triangles, base angles, missing angles, triangle angles, isosceles and equilateral triangles]
  prerequisites: [angles-on-lines]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [8.G.A.5, G3, HSG-CO.C.10]
  lesson:
    - "The angles of a triangle add up to 180°. In an isosceles triangle, the two angles opposite the equal sides are equal."
    - "With 40° between the equal sides, each of the other angles is (180 − 40) ÷ 2 = 70°."

- skill: angles-in-polygons
  aliases: [interior and exterior angles, interior angles, exterior angles, polygon angle sum, regular polygons, angles in a quadrilateral, polygons, sum of interior angles]
  prerequisites: [angles-in-triangles]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [G3]
  lesson:
    - "A polygon with n sides splits into n − 2 triangles, so its interior angles add up to (n − 2) × 180°. Its exterior angles add up to 360°."
    - "A regular hexagon has exterior angles of 360 ÷ 6 = 60°, and interior angles of 180 − 60 = 120°."

- skill: angles-in-parallel-lines
  americanName: Parallel lines and transversals
  aliases: [alternate angles, corresponding angles, co-interior angles, allied angles, transversals, parallel lines cut by a transversal, alternate interior angles, same-side interior angles, angles and parallel lines, proving lines parallel]
  prerequisites: [angles-on-lines]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [8.G.A.5, G3, HSG-CO.C.9]
  lesson:
    - "When a line crosses two parallel lines, corresponding angles (same position at each crossing) are equal, and so are alternate angles (between the parallels, on opposite sides)."
    - "Co-interior angles (between the parallels, on the same side) add up to 180°: if one is 70°, the other is 110°."

- skill: classify-shapes
  aliases: [properties of shapes, "2D shapes", quadrilaterals, types of triangle, classifying quadrilaterals, properties of parallelograms, special parallelograms, rhombuses rectangles and squares, kites and trapezoids, properties of quadrilaterals]
  prerequisites: [angles-in-triangles]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [G1, G4, HSG-CO.C.11]
  lesson:
    - "A parallelogram has equal opposite sides, equal opposite angles, and diagonals that bisect each other. A rectangle also has equal diagonals, a rhombus has perpendicular ones, and a square has both."
    - "Neighbouring angles of a parallelogram add up to 180°, so one with an angle of 65° also has an angle of 115°."

- skill: identify-possible-triangles
  americanName: The triangle inequality
  aliases: [triangle inequality theorem, unique triangles, constructing triangles, conditions for a triangle, drawing triangles with given conditions, inequalities in one triangle, possible side lengths]
  prerequisites: [angles-in-triangles]
  curricula: [common-core-7, geometry]
  standards: [7.G.A.2]
  lesson:
    - "Three lengths make a triangle only if the two shorter ones add up to more than the longest. So 3, 4 and 8 do not, because 3 + 4 is less than 8."
    - "Three angles that add up to 180° fix the shape but not the size, so they make many triangles."

- skill: segments-in-triangles
  americanName: "Midsegments, medians and centres of triangles"
  aliases: [midsegment theorem, triangle midsegments, medians and centroids, centroid, circumcenter and incenter, relationships within triangles, points of concurrency, bisectors of triangles, inscribed and circumscribed circles]
  prerequisites: [similar-shapes, construct-loci]
  curricula: [geometry]
  standards: [HSG-CO.C.10, HSG-C.A.3]
  lesson:
    - "The segment joining the midpoints of two sides is parallel to the third side and half as long. The three medians meet at the centroid, two thirds of the way from each vertex: a median of 9 splits into 6 and 3."
    - "The perpendicular bisectors meet at the centre of the circle through the vertices. The angle bisectors meet at the centre of the circle that touches the sides."

- skill: use-bearings
  aliases: [three-figure bearings, back bearings, compass directions, bearings and scale drawings, navigation, bearings problems]
  prerequisites: [angles-in-parallel-lines]
  curricula: [gcse-foundation, gcse-higher]
  standards: [G15]
  lesson:
    - "A bearing is an angle measured clockwise from north, written with three figures. The bearing of B from A is measured at A."
    - "The way back differs by 180°: if B is on a bearing of 070° from A, then A is on a bearing of 250° from B."

- skill: construct-loci
  americanName: Constructions and loci
  aliases: [constructions, loci, locus, perpendicular bisector, angle bisector, compass and straightedge, ruler and compass constructions, geometric constructions, inscribed polygons]
  prerequisites: [measure-angles, relate-radius-diameter]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [G2, HSG-CO.D.12, HSG-CO.D.13]
  lesson:
    - "A locus is all the points that obey a rule. The points 3 cm from A make a circle of radius 3 cm."
    - "Points equally far from two points lie on their perpendicular bisector. Points equally far from two arms of an angle lie on its bisector. Both are constructed with pairs of arcs of equal radius."

- skill: relate-radius-diameter
  americanName: Parts of a circle
  aliases: [parts of a circle, circle vocabulary, radius, diameter, circle definitions, chord sector and segment]
  curricula: [common-core-7, geometry, gcse-foundation, gcse-higher]
  standards: [G9]
  lesson:
    - "A radius joins the centre to the circle. A chord joins two points on the circle, and a diameter is a chord through the centre."
    - "A diameter is two radii, so a radius of 4 cm gives a diameter of 8 cm."

- skill: circle-theorems
  americanName: Inscribed and central angles
  aliases: [circle theorems, inscribed angles, central angles, angle at the centre, cyclic quadrilaterals, angle in a semicircle, angles in the same segment, inscribed quadrilaterals, angles in circles, circle geometry]
  prerequisites: [angles-in-triangles, relate-radius-diameter]
  curricula: [geometry, gcse-higher]
  standards: [G10, HSG-C.A.2, HSG-C.A.3]
  lesson:
    - "The angle at the centre is twice the angle at the circumference on the same arc: 100° at the centre gives 50° at the circumference."
    - "So angles in the same segment are equal, the angle in a semicircle is 90°, and opposite angles of a cyclic quadrilateral add up to 180°."

- skill: tangents-and-chords
  aliases: [circle theorems, tangents to a circle, alternate segment theorem, properties of tangents, chords, intersecting chords, tangent and radius, segment lengths in circles, circumscribed angles, circle geometry]
  prerequisites: [circle-theorems, apply-pythagoras]
  curricula: [geometry, gcse-higher]
  standards: [G9, G10, HSG-C.A.2]
  lesson:
    - "A tangent meets the radius at 90°, and two tangents from one point are equal. The angle between a tangent and a chord equals the angle in the alternate segment."
    - "The perpendicular from the centre bisects a chord. With radius 5, a chord of length 8 is √(5² − 4²) = 3 from the centre."

- skill: congruent-triangles
  aliases: [congruence, congruency, triangle congruence, SSS SAS ASA, SSS, SAS, ASA and AAS, RHS, hypotenuse leg, CPCTC, congruent shapes, proving triangles congruent]
  prerequisites: [angles-in-triangles]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [G5, HSG-CO.B.6, HSG-CO.B.7, HSG-CO.B.8, HSG-SRT.B.5]
  lesson:
    - "Congruent shapes have the same shape and size. Triangles are congruent if they match in three sides (SSS), two sides and the angle between them (SAS), two angles and a side (ASA or AAS), or a right angle, the hypotenuse and another side."
    - "The order of the letters shows what matches: if ABC is congruent to PQR, then BC = QR."

- skill: similar-shapes
  americanName: Similar figures
  aliases: [similarity, similar triangles, similar shapes, similar polygons, scale factors in similar shapes, AA similarity, triangle proportionality theorem, indirect measurement, similarity and congruence]
  prerequisites: [angles-in-triangles, solve-proportions]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [G19, R12, 8.G.A.5, HSG-SRT.A.2, HSG-SRT.A.3, HSG-SRT.B.4, HSG-SRT.B.5, HSG-C.A.1]
  lesson:
    - "Similar shapes have equal angles, and every length is multiplied by the same scale factor. Two pairs of equal angles make triangles similar."
    - "If a side of 4 cm matches one of 6 cm, the scale factor is 1.5, so a side of 10 cm matches one of 15 cm."

- skill: prove-geometric-results
  aliases: [geometry proofs, two-column proofs, angle proofs, geometrical reasoning, reasoning and proof, proving theorems, congruence proofs, proving circle theorems, parallelogram proofs]
  prerequisites: [congruent-triangles, angles-in-parallel-lines]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [G6, HSG-CO.C.9, HSG-CO.C.10, HSG-CO.C.11, HSG-SRT.B.5]
  lesson:
    - "A proof goes from the given facts to the result, with a reason for each step. It may not use the look of the diagram, or the result itself."
    - "Where two lines cross, a + b = 180° and b + c = 180° (angles on a line). So a = c: opposite angles are equal."

- skill: find-perimeter
  aliases: [perimeter of a rectangle, perimeter of polygons, perimeter and area, finding perimeter, distance around a shape]
  prerequisites: [add-subtract-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [G17]
  lesson:
    - "The perimeter is the distance all the way round a shape, so add every side."
    - "A rectangle 5 cm by 3 cm has perimeter 5 + 3 + 5 + 3 = 16 cm."

- skill: compound-perimeter
  americanName: Perimeter of composite figures
  aliases: [perimeter of composite shapes, perimeter of L-shapes, rectilinear shapes, compound perimeter, perimeter of irregular shapes]
  prerequisites: [find-perimeter]
  curricula: [gcse-foundation, gcse-higher]
  standards: [G17]
  lesson:
    - "Find any unmarked sides first, then add only the edges on the outside."
    - "Two 3 cm squares joined along a side have 6 outer edges, so the perimeter is 18 cm, not 24 cm."

- skill: find-side-from-perimeter
  aliases: [missing side from perimeter, reverse perimeter, perimeter problems, perimeter with algebra, perimeter word problems]
  prerequisites: [find-perimeter, solve-by-multiplying-or-dividing]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [G17]
  lesson:
    - "Take the sides that you know from the perimeter, then share what is left between the equal unknown sides."
    - "A rectangle with perimeter 20 cm and length 7 cm has width (20 − 14) ÷ 2 = 3 cm."

- skill: find-circumference
  aliases: [circumference, circumference of a circle, arc length, perimeter of a sector, perimeter of a semicircle, arcs and sectors, area and circumference, pi]
  prerequisites: [relate-radius-diameter, find-perimeter]
  curricula: [common-core-7, geometry, gcse-foundation, gcse-higher]
  standards: [7.G.B.4, G17, G18, HSG-C.B.5]
  lesson:
    - "The circumference is π times the diameter: C = πd = 2πr. With radius 5 cm it is 10π, about 31.4 cm."
    - "An arc is a fraction of the circumference. An angle of 90° gives 90/360 of it."

- skill: find-area
  aliases: [area, area of a triangle, area of a rectangle, area of a parallelogram, area of a trapezium, area of a trapezoid, area of polygons, perimeter and area, area of 2D shapes]
  prerequisites: [multiply-whole-numbers]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.G.A.1, 7.G.B.6, G16]
  lesson:
    - "The area of a rectangle or parallelogram is base × perpendicular height, and a triangle has half of that. For a trapezium, multiply the mean of the parallel sides by the height."
    - "A triangle with base 6 cm and height 4 cm has area 6 × 4 ÷ 2 = 12 cm²."

- skill: find-circle-area
  aliases: [area of a circle, sector area, area of a sector, arcs and sectors, area and circumference, area of a semicircle, pi r squared, sectors]
  prerequisites: [relate-radius-diameter, find-area]
  curricula: [common-core-7, geometry, gcse-foundation, gcse-higher]
  standards: [7.G.B.4, G17, G18, HSG-C.B.5, HSG-GMD.A.1]
  lesson:
    - "A circle's area is πr². Square the radius first: with radius 3 cm the area is 9π cm²."
    - "A sector is a fraction of the circle. An angle of 120° gives 120/360 of 9π, which is 3π cm²."

- skill: compound-area
  americanName: Area of composite figures
  aliases: [compound shapes, composite figures, composite area, shaded area, area of L-shapes, decomposing shapes, area of irregular shapes]
  prerequisites: [find-area]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.G.A.1, 7.G.B.6, G17]
  lesson:
    - "Split the shape into simple pieces and add their areas, or take a missing piece from a larger shape."
    - "A 6 cm by 5 cm rectangle with a 2 cm square cut out has area 30 − 4 = 26 cm²."

- skill: find-length-from-area
  aliases: [missing length from area, reverse area, working backwards from area, find the height from the area, missing dimensions]
  prerequisites: [find-area, solve-by-multiplying-or-dividing]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [7.G.B.6, G16]
  lesson:
    - "Put what you know into the area formula, then undo each operation."
    - "A triangle with area 20 cm² and base 8 cm has 8 × h ÷ 2 = 20, so h = 40 ÷ 8 = 5 cm."

- skill: scale-area
  americanName: Area of scaled figures
  aliases: [area scale factor, similar areas, areas of similar shapes, area and scale drawings, perimeters and areas of similar figures, length area and volume scale factors]
  prerequisites: [similar-shapes, find-area]
  curricula: [common-core-7, geometry, gcse-higher]
  standards: [7.G.A.1, G19, R12]
  lesson:
    - "When every length is multiplied by k, the area is multiplied by k², because it grows in two directions."
    - "Tripling the sides of a shape of area 5 cm² gives 5 × 9 = 45 cm²."

- skill: count-faces-edges-vertices
  aliases: ["3D shapes", properties of 3D shapes, solids, polyhedra, Euler's formula, prisms and pyramids, three-dimensional figures]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [G12]
  lesson:
    - "A face is a flat surface, an edge is where two faces meet, and a vertex is a corner. Count the hidden ones too."
    - "A triangular prism has 2 + 3 = 5 faces, 9 edges and 6 vertices."

- skill: plans-and-elevations
  americanName: Nets and views of solids
  aliases: [plans and elevations, nets, nets of 3D shapes, front and side elevations, plan view, orthographic views, "2D representations of 3D shapes", surface area using nets]
  prerequisites: [count-faces-edges-vertices]
  curricula: [common-core-7, gcse-foundation, gcse-higher]
  standards: [6.G.A.4, G13]
  lesson:
    - "A plan is the view from above, and an elevation is the view from the front or the side. An upright cylinder has a circle as its plan and a rectangle as its elevation."
    - "A net is the solid unfolded flat, with every face shown once."

- skill: identify-cross-sections
  aliases: [cross sections, slicing solids, slicing 3D figures, plane sections, solids of revolution, rotating 2D shapes, Cavalieri's principle]
  prerequisites: [count-faces-edges-vertices]
  curricula: [common-core-7, geometry]
  standards: [7.G.A.3, HSG-GMD.B.4, HSG-GMD.A.1]
  lesson:
    - "A cross-section is the flat shape made by slicing a solid. A slice parallel to the base has the shape of the base: the same size in a prism, and smaller in a pyramid."
    - "Spinning a flat shape makes a solid. A 2 by 5 rectangle spun about its long side makes a cylinder of radius 2 and height 5."

- skill: find-surface-area
  aliases: [surface area of a cuboid, surface area of prisms, surface area of a cylinder, surface area of cones and spheres, total surface area, lateral area, volume and surface area, surface area of rectangular prisms]
  prerequisites: [find-area, count-faces-edges-vertices]
  curricula: [common-core-7, geometry, gcse-foundation, gcse-higher]
  standards: [6.G.A.4, 7.G.B.6, G17]
  lesson:
    - "The surface area is the total area of all the faces. A 2 by 3 by 4 cuboid has three pairs: 2 × (6 + 8 + 12) = 52."
    - "The curved surface of a cylinder is 2πrh, of a cone πrl, and of a sphere 4πr²."

- skill: find-volume
  americanName: Volume of prisms
  aliases: [volume, volume of a cuboid, volume of a prism, volume of rectangular prisms, volume of triangular prisms, volume and surface area, volume with fractional edges, cubes and cuboids]
  prerequisites: [find-area]
  curricula: [common-core-7, geometry, gcse-foundation, gcse-higher]
  standards: [6.G.A.2, 7.G.B.6, G16]
  lesson:
    - "The volume of a prism is the area of its cross-section times its length."
    - "A cuboid 2 cm by 3 cm by 4 cm has a cross-section of 6 cm² and a volume of 6 × 4 = 24 cm³."

- skill: find-length-from-volume
  aliases: [missing length from volume, reverse volume, working backwards from volume, find the height from the volume, missing dimensions of solids]
  prerequisites: [find-volume, solve-by-multiplying-or-dividing]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [G16, 8.G.C.9]
  lesson:
    - "Put what you know into the volume formula, then undo each operation."
    - "A cuboid with volume 60 cm³ on a base 5 cm by 4 cm has height 60 ÷ 20 = 3 cm."

- skill: volume-of-curved-solids
  aliases: [volume of a cylinder, volume of a cone, volume of a sphere, volume of a pyramid, cylinders cones and spheres, frustums, pyramids and cones, hemispheres]
  prerequisites: [find-volume, find-circle-area]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [8.G.C.9, HSG-GMD.A.3, G16, G17]
  lesson:
    - "A cylinder's volume is πr²h. A cone or pyramid has one third of base area × height, and a sphere has 4/3 × πr³."
    - "With radius 3 and height 4, a cylinder holds 36π and a cone holds 12π."

- skill: scale-volume
  aliases: [similar solids, volume scale factor, similar volumes, length area and volume scale factors, similarity in 3D, effect of changing dimensions]
  prerequisites: [scale-area, find-volume]
  curricula: [geometry, gcse-higher]
  standards: [G19, R12]
  lesson:
    - "When every length is multiplied by k, areas are multiplied by k² and the volume by k³."
    - "Doubling the lengths of a solid of volume 5 cm³ gives 5 × 8 = 40 cm³."

- skill: model-with-shapes
  aliases: [modeling with geometry, geometric modelling, density and volume, population density, design problems, applying geometric concepts]
  prerequisites: [volume-of-curved-solids]
  curricula: [geometry]
  standards: [HSG-MG.A.1, HSG-MG.A.2, HSG-MG.A.3]
  lesson:
    - "Replace the real object with a simple shape, find its area or volume, and then use the rate that you are given."
    - "A beam is a cuboid of 0.5 m³. At 600 kg per cubic metre, its mass is 0.5 × 600 = 300 kg."

- skill: apply-pythagoras
  americanName: The Pythagorean theorem
  aliases: [pythagoras, pythagorean theorem, pythag, finding the hypotenuse, finding a shorter side, "a²+b²=c²", pythagoras problems, right triangles]
  prerequisites: [evaluate-roots, evaluate-powers]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [8.G.B.7, G20, HSG-SRT.C.8]
  lesson:
    - "In a right-angled triangle a² + b² = c², where c is the hypotenuse, opposite the right angle. Add the squares to find it, and subtract them to find a shorter side."
    - "With shorter sides 3 and 4, c² = 9 + 16 = 25, so c = 5."

- skill: test-for-right-angle
  americanName: The converse of the Pythagorean theorem
  aliases: [converse of pythagoras, pythagorean triples, is it a right triangle, proof of the pythagorean theorem, acute right or obtuse triangles, pythagorean converse]
  prerequisites: [apply-pythagoras]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [8.G.B.6, G6]
  lesson:
    - "A triangle is right-angled exactly when the squares of its two shorter sides add up to the square of the longest. If the longest side's square is greater, the triangle is obtuse; if smaller, acute."
    - "Sides 5, 12 and 13 give a right angle, because 25 + 144 = 169."

- skill: distance-between-points
  americanName: The distance formula
  aliases: [distance formula, length of a line segment, distance on the coordinate plane, pythagoras with coordinates, distance and midpoint]
  prerequisites: [apply-pythagoras, plot-coordinates]
  curricula: [common-core-8, geometry, gcse-foundation, gcse-higher]
  standards: [8.G.B.8, G11]
  lesson:
    - "The horizontal and vertical changes between two points are the shorter sides of a right-angled triangle. The distance is its hypotenuse."
    - "From (1, 2) to (4, 6) the changes are 3 and 4, so the distance is √(9 + 16) = 5."

- skill: lengths-in-solids
  americanName: The Pythagorean theorem in three dimensions
  aliases: ["3D pythagoras", "3D trigonometry", space diagonal, diagonal of a cuboid, pythagoras and trigonometry in 3D, angle between a line and a plane]
  prerequisites: [apply-pythagoras]
  curricula: [common-core-8, geometry, gcse-higher]
  standards: [8.G.B.7, G20]
  lesson:
    - "Find a right-angled triangle inside the solid and draw it flat. Often one triangle gives a side of the next."
    - "A cuboid's longest diagonal has d² = a² + b² + c². For 2 by 3 by 6, d = √49 = 7."

- skill: find-side-by-trigonometry
  americanName: Finding a side of a right triangle by trigonometry
  aliases: [sohcahtoa, trigonometry, right triangle trigonometry, trig ratios, trig missing sides, sine cosine and tangent, right-angled trigonometry, angles of elevation and depression, solving right triangles, SOH CAH TOA]
  prerequisites: [apply-pythagoras, similar-shapes]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [G20, HSG-SRT.C.6, HSG-SRT.C.8]
  lesson:
    - "Label the sides from the angle: opposite, adjacent and hypotenuse. Then sin = opposite ÷ hypotenuse, cos = adjacent ÷ hypotenuse and tan = opposite ÷ adjacent."
    - "Choose the ratio with the side you know and the side you need. With hypotenuse 10, the side opposite 30° is 10 × sin 30° = 5."

- skill: find-angle-by-trigonometry
  americanName: Finding an angle of a right triangle by trigonometry
  aliases: [sohcahtoa, trigonometry, right triangle trigonometry, trig missing angles, inverse trig, inverse trigonometric ratios, right-angled trigonometry, angles of elevation and depression, solving right triangles, SOH CAH TOA]
  prerequisites: [find-side-by-trigonometry]
  curricula: [geometry, gcse-foundation, gcse-higher]
  standards: [G20, HSG-SRT.C.6, HSG-SRT.C.8]
  lesson:
    - "Two sides give the sine, cosine or tangent of an angle. The inverse function turns that ratio into the angle."
    - "With opposite 3 and hypotenuse 6, sin x = 0.5, so x = sin⁻¹(0.5) = 30°."

- skill: exact-trigonometric-values
  americanName: Special right triangles and exact values
  aliases: [exact trig values, exact values, special right triangles, "30-60-90 triangles", "45-45-90 triangles", special angles, non-calculator trigonometry]
  prerequisites: [find-side-by-trigonometry]
  curricula: [geometry, algebra-2, gcse-foundation, gcse-higher]
  standards: [G21, HSG-SRT.C.8]
  lesson:
    - "Half a square has angles of 45° and sides 1, 1 and √2. Half an equilateral triangle has angles of 30° and 60° and sides 1, √3 and 2."
    - "Read the ratios from these: sin 30° = 1/2, cos 30° = √3/2 and tan 45° = 1."

- skill: use-sine-rule
  americanName: The law of sines
  aliases: [sine rule, law of sines, sine and cosine rules, non-right-angled triangles, further trigonometry, ambiguous case, oblique triangles]
  prerequisites: [find-angle-by-trigonometry]
  curricula: [geometry, gcse-higher]
  standards: [G22]
  lesson:
    - "In any triangle a/sin A = b/sin B, where each side is opposite the angle with the same letter. Use it when you know one such pair."
    - "With a = 5, A = 30° and B = 90°, b = 5 × sin 90° ÷ sin 30° = 10."

- skill: use-cosine-rule
  americanName: The law of cosines
  aliases: [cosine rule, law of cosines, sine and cosine rules, non-right-angled triangles, further trigonometry, oblique triangles]
  prerequisites: [find-angle-by-trigonometry]
  curricula: [geometry, gcse-higher]
  standards: [G22]
  lesson:
    - "In any triangle a² = b² + c² − 2bc cos A. Use it with two sides and the angle between them, or with three sides."
    - "With b = 3, c = 8 and A = 60°, a² = 9 + 64 − 24 = 49, so a = 7."

- skill: find-triangle-area-by-sine
  aliases: ["1/2 ab sin C", half ab sin c, area of any triangle, sine area formula, area of a triangle using trigonometry, area of a segment, further trigonometry]
  prerequisites: [find-side-by-trigonometry, find-area]
  curricula: [geometry, gcse-higher]
  standards: [G23]
  lesson:
    - "A triangle's area is ½ab sin C, where C is the angle between sides a and b."
    - "Sides of 4 and 6 with 30° between them give ½ × 4 × 6 × 0.5 = 6."

- skill: use-radians
  aliases: [radian measure, degrees to radians, radians to degrees, converting radians and degrees, arc length in radians, angles and radian measure]
  prerequisites: [find-circumference]
  curricula: [geometry, algebra-2]
  standards: [HSF-TF.A.1, HSG-C.B.5]
  lesson:
    - "An angle in radians is the arc length divided by the radius. Half a turn, 180°, is π radians."
    - "So 60° is 60/180 of π, which is π/3. On a circle of radius 6 it cuts off an arc of 6 × π/3 = 2π."

- skill: use-unit-circle
  americanName: The unit circle
  aliases: [unit circle, reference angles, trig functions of any angle, CAST diagram, trigonometric equations, solving trig equations, angles in standard position, trigonometric functions]
  prerequisites: [exact-trigonometric-values]
  curricula: [algebra-2]
  standards: [HSF-TF.A.2]
  lesson:
    - "Turn anticlockwise by θ from (1, 0) round a circle of radius 1. You reach the point (cos θ, sin θ)."
    - "The acute angle to the x-axis gives the size, and the quadrant gives the sign: cos 120° = −cos 60° = −1/2."

- skill: trigonometric-graphs
  aliases: [trig graphs, graphs of sine and cosine, amplitude and period, sinusoidal functions, periodic functions, graphing trig functions, midline, modeling periodic behavior, trigonometric functions]
  prerequisites: [exact-trigonometric-values]
  curricula: [algebra-2, gcse-higher]
  standards: [HSF-TF.B.5, HSF-IF.C.7, A12]
  lesson:
    - "The graphs of sin x and cos x wave between −1 and 1, and repeat every 360°."
    - "For y = a sin(bx) + d, the amplitude is a, the midline is y = d and the period is 360° ÷ b. So y = 3 sin(2x) + 5 goes from 2 to 8 and repeats every 180°."

- skill: use-trigonometric-identities
  aliases: [trig identities, pythagorean identity, "sin²+cos²=1", sine and cosine of complementary angles, cofunction identities, simplifying trig expressions]
  prerequisites: [find-side-by-trigonometry]
  curricula: [geometry, algebra-2]
  standards: [HSF-TF.C.8, HSG-SRT.C.7]
  lesson:
    - "For every angle, sin²θ + cos²θ = 1, tan θ = sin θ ÷ cos θ and sin θ = cos(90° − θ)."
    - "If sin θ = 3/5, then cos²θ = 16/25. So cos θ is 4/5 if θ is acute, and −4/5 if it is obtuse."
