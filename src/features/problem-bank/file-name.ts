/** Ignores the extension, and the suffix that a download or a new version adds: "Quiz (1).docx" is "quiz". */
export const normalizeFileName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/\.\w+$/, "")
    .replace(/[ _-]*(?:\(\d+\)|(?<=[ _-])(?:v\d+|copy|corrected|fixed|final))$/, "");
