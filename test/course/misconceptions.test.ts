import { describe, expect, test } from "vitest";
import { parseMisconceptions } from "../../src/course/misconceptions.ts";
import { findSkill, SKILLS } from "../../src/course/skills.ts";
import { YAML_PARSERS } from "../../src/course/yaml-content.ts";
import { checkWorking } from "../../src/marking/working.ts";
import { course } from "../support/course.ts";

// `course.misconceptions` is keyed by id, so it would hide a duplicate.
const entries = YAML_PARSERS.misconceptions(course.directory);

const listDuplicates = (values) => values.filter((value, index) => values.indexOf(value) !== index);

/** Matches a chain of equalities that has no variables and is delimited by words or punctuation. */
const ARITHMETIC_EQUALITY =
  /(?<=^|\p{L}{2} |[,:;.] )[\d(−√][^\p{L},:;=]*(?:=[^\p{L},:;=]*[\d)²³!%])+(?=[,:;.](?: |$)| [a-z]{2}|$)/gu;
const listEqualities = (text) => text.match(ARITHMETIC_EQUALITY) ?? [];
const isFalseEquality = (equality) => checkWorking(equality).wrongLine !== null;

describe("the misconception catalogue", () => {
  test.each(["id", "name"])("has no duplicate %s", (field) => {
    expect(listDuplicates(entries.map((entry) => entry[field]))).toEqual([]);
  });

  test("names only known skills, whose names are unique", () => {
    expect(entries.filter(({ skill }) => !findSkill(skill))).toEqual([]);
    expect(listDuplicates(Object.values(SKILLS).map(({ name }) => name))).toEqual([]);
  });

  test.each(["skill", "why", "counterexample", "remedy"])("rejects an entry with no %s", (field) => {
    const text = JSON.stringify([{ ...entries[0], [field]: undefined }]);
    expect(() => parseMisconceptions(text, "mine.yaml")).toThrow(`${field}: is missing`);
  });

  test("has no false arithmetic in a remedy", () => {
    expect(listEqualities("So 2 + 2 = 5, but 3 × 2 = 6 and 2x = 4.").map(isFalseEquality)).toEqual([true, false]);
    expect(entries.flatMap(({ remedy }) => listEqualities(remedy)).filter(isFalseEquality)).toEqual([]);
  });
});
