import { UserError } from "../../shared/user-error.ts";

/** Decodes `bytes` in the encoding that an XML declaration or LaTeX's inputenc names, and otherwise as UTF-8. */
export function decodeDocument(name: string, bytes: Uint8Array): string {
  const declaration = Buffer.from(bytes.subarray(0, 2000)).toString("latin1");
  const encoding =
    /^<\?xml[^>]*encoding=["']((?:iso-8859|windows)-\d+)["']/i.exec(declaration)?.[1] ??
    /^\\usepackage\[(latin1|cp1252)\]\{inputenc\}/m.exec(declaration)?.[1] ??
    "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(
      `${name} is not ${encoding.toUpperCase()} text. Save it as UTF-8: for a spreadsheet, as "CSV UTF-8" or .xlsx.`,
    );
  }
}
