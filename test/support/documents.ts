// Builders for the binary formats that teachers upload.
import { strToU8, zipSync } from "fflate";
import sharp from "sharp";

export const createPng = (background = "red") =>
  sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .png()
    .toBuffer();

export const createZip = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, data]) => [path, typeof data === "string" ? strToU8(data) : data]),
    ),
  );

export const createWordRun = (text: string, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** `content` is text, or XML if it starts with "<". Level 0 is numbered 1, 2, 3 and level 1 is a, b, c. */
export const createWordParagraph = (content: string, level?: number) =>
  `<w:p>${level === undefined ? "" : `<w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr></w:pPr>`}${content.startsWith("<") ? content : createWordRun(content)}</w:p>`;

export const createWordPicture = (index: number) =>
  `<w:r><w:drawing><a:blip r:embed="picture${index}"/></w:drawing></w:r>`;

export function createWordFile(blocks: string[], pictures: Uint8Array[] = []) {
  const levels = ["decimal", "lowerLetter"].map(
    (format, level) =>
      `<w:lvl w:ilvl="${level}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="%${level + 1}."/></w:lvl>`,
  );
  return createZip({
    "[Content_Types].xml": `<Types><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    "word/document.xml": `<w:document><w:body>${blocks.join("")}</w:body></w:document>`,
    "word/numbering.xml": `<w:numbering><w:abstractNum w:abstractNumId="0">${levels.join("")}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
    "word/_rels/document.xml.rels": `<Relationships>${pictures.map((_, index) => `<Relationship Id="picture${index}" Target="media/${index}.png"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(pictures.map((png, index) => [`word/media/${index}.png`, png])),
  });
}

/** Returns the operators that draw `text` with its baseline at (`x`, `y`), in points from the bottom left. */
export const drawPdfText = (text: string, x: number, y: number, fontSize = 12) =>
  `BT /F1 ${fontSize} Tf ${x} ${y} Td (${text.replace(/[()\\]/g, "\\$&")}) Tj ET`;

export const drawBoldPdfText = (text: string, x: number, y: number) => drawPdfText(text, x, y).replace("/F1", "/F2");

/** Each of `pages` is a list of drawing operators, on an A4 page. */
export function createPdf(pages: string[][]) {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(" ")}] >>`,
    "<< /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> /F2 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold >> >>",
    ...pages.flatMap((operators, index) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font 3 0 R >> /Contents ${5 + 2 * index} 0 R >>`,
      `<< /Length ${operators.join("\n").length} >>\nstream\n${operators.join("\n")}\nendstream`,
    ]),
  ];
  let pdf = "%PDF-1.4\n";
  const entries = objects.map((object, index) => {
    const entry = `${String(pdf.length).padStart(10, "0")} 00000 n \n`;
    pdf += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return entry;
  });
  const size = objects.length + 1;
  return Buffer.from(
    `${pdf}xref\n0 ${size}\n0000000000 65535 f \n${entries.join("")}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${pdf.length}\n%%EOF`,
  );
}
