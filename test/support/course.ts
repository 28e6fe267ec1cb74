import { loadCourse } from "../../src/course/course.ts";

/** The built-in course. */
export const course = loadCourse();

export const CONCEPT_IDS = course.concepts.map(({ id }) => id);
