export const AREA = "Area Calculation";
export const RATIO = "Ratio Calculation";
export const AREA_ID = "area-calculation";
export const RATIO_ID = "ratio-calculation";

export const generateArray = <T>(count: number, createElement: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => createElement(index));

export const formatJsonLines = (records: object[]): string =>
  records.map((record) => JSON.stringify(record)).join("\n");

export const parseJsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
