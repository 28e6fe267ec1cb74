// A workbook stores 35% as 0.35 plus a style, and read-excel-file drops the style. A key of 0.35 would mark "35" wrong,
// so "%" is appended to the cell's stored number before the library parses it.

const BUILT_IN_PERCENT_FORMATS = ["9", "10"];
const STYLED_NUMBER = /(<c [^<>]*>(?:<f[^<>]*\/>|<f[^<>]*>[^<]*<\/f>)?<v>[-+.\dEe]+)<\/v>/g;

const getXmlAttribute = (tag: string, name: string): string => tag.split(` ${name}="`)[1]?.split('"')[0] ?? "";

/** Returns the workbook's `parts` with "%" appended to each number that has a percentage style. */
export function flagPercentCells(parts: Record<string, Buffer>): Record<string, Buffer> {
  const percentStyleIndexes = findPercentStyleIndexes(parts["xl/styles.xml"]?.toString() ?? "");
  if (percentStyleIndexes.size === 0) return parts;

  const flagCell = (cell: string, cellPrefix: string) =>
    percentStyleIndexes.has(getXmlAttribute(cellPrefix, "s")) && ["", "n"].includes(getXmlAttribute(cellPrefix, "t"))
      ? `${cellPrefix}%</v>`
      : cell;
  return Object.fromEntries(
    Object.entries(parts).map(([path, part]) => [path, Buffer.from(part.toString().replace(STYLED_NUMBER, flagCell))]),
  );
}

/** Parses `stored` as a number, or as text such as "35%" if `flagPercentCells` flagged it. */
export function parseNumberOrPercent(stored: string): number | string {
  const value = Number.parseFloat(stored);
  return stored.endsWith("%") ? `${Number((value * 100).toPrecision(15))}%` : value;
}

/** Returns the indexes in `<cellXfs>` of the styles that have a percentage format. */
function findPercentStyleIndexes(xml: string): Set<string> {
  const percentFormatIds = new Set(BUILT_IN_PERCENT_FORMATS);
  for (const tag of xml.match(/<numFmt [^<>]*>/g) ?? []) {
    // A quoted or escaped "%" is only a label, and does not multiply by 100.
    if (/[0#] ?%/.test(getXmlAttribute(tag, "formatCode"))) percentFormatIds.add(getXmlAttribute(tag, "numFmtId"));
  }
  const styleTags = xml.slice(xml.indexOf("<cellXfs"), xml.indexOf("</cellXfs>")).match(/<xf\b[^<>]*>/g) ?? [];
  return new Set(
    styleTags.flatMap((tag, index) => (percentFormatIds.has(getXmlAttribute(tag, "numFmtId")) ? String(index) : [])),
  );
}
