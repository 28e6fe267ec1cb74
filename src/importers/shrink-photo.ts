import sharp from "sharp";
import { UserError } from "../shared/user-error.ts";

const MAX_SIDE_PIXELS = 2048;

/** Returns an upright JPEG of at most MAX_SIDE_PIXELS a side, without metadata such as the EXIF location. */
export async function shrinkPhoto(bytes: Uint8Array): Promise<Uint8Array> {
  return sharp(bytes, { autoOrient: true, failOn: "error" })
    .resize(MAX_SIDE_PIXELS, MAX_SIDE_PIXELS, { fit: "inside", withoutEnlargement: true })
    .flatten({ background: "white" })
    .jpeg({ quality: 80 })
    .toBuffer()
    .catch((cause) => {
      throw new UserError("That photo is damaged or has too many pixels. A screenshot of it will work.", { cause });
    });
}
