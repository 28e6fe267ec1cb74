import accuracy from "./accuracy.ts";
import wholeClass from "./class.ts";
import concept from "./concept.ts";
import digest from "./digest.ts";
import exportFiles from "./export.ts";
import forecast from "./forecast.ts";
import search from "./search.ts";
import student from "./student.ts";

export const reportCommands = [wholeClass, student, concept, forecast, accuracy, search, exportFiles, digest];
