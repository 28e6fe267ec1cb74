import { rename } from "node:fs/promises";

/** Renames a cache file. Resolves to false if either path is undefined or the rename fails, as for a missing file. */
export async function tryMoveFile(sourcePath: string | undefined, targetPath: string | undefined): Promise<boolean> {
  if (!sourcePath || !targetPath) return false;
  return rename(sourcePath, targetPath).then(
    () => true,
    () => false,
  );
}
