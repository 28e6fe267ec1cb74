// A card shows one picture, so the pictures of a problem are re-encoded as one PNG, which also removes their metadata.

export type PictureStacker = (pictures: Uint8Array[]) => Promise<Uint8Array | undefined>;

const MAX_SIDE_PX = 900;
const MAX_INPUT_PIXELS = 40_000_000;
const MAX_PICTURE_COUNT = 8;
const GAP_PX = 16;
/** SVG is excluded, because it can reference other files. */
const RASTER_EXTENSIONS = ["png", "apng", "jpg", "gif", "webp", "tif"];

async function stackPictures(pictures: Uint8Array[]): Promise<Uint8Array | undefined> {
  if (pictures.length > MAX_PICTURE_COUNT) return undefined;
  const [{ default: sharp }, { fileTypeFromBuffer }] = await Promise.all([import("sharp"), import("file-type")]);
  const layers = [];
  let [width, top] = [0, 0];
  for (const picture of pictures) {
    if (!RASTER_EXTENSIONS.includes((await fileTypeFromBuffer(picture))?.ext ?? "")) return undefined;
    const { data, info } = await sharp(picture, { autoOrient: true, limitInputPixels: MAX_INPUT_PIXELS })
      .resize(MAX_SIDE_PX, MAX_SIDE_PX, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "white" })
      .png()
      .toBuffer({ resolveWithObject: true });
    if (pictures.length === 1) return data;
    layers.push({ input: data, left: 0, top });
    width = Math.max(width, info.width);
    top += info.height + GAP_PX;
  }
  const canvas = sharp({ create: { width, height: top - GAP_PX, channels: 3, background: "white" } });
  return canvas.composite(layers).png().toBuffer();
}

/** The stacker resolves to undefined if a picture cannot be decoded. Sub-parts that share pictures share the result. */
export function createPictureStacker(): PictureStacker {
  const indexes = new Map<Uint8Array, number>();
  const results = new Map<string, Promise<Uint8Array | undefined>>();
  return (pictures) =>
    results.getOrInsertComputed(pictures.map((picture) => indexes.getOrInsert(picture, indexes.size)).join(), () =>
      stackPictures(pictures).catch(() => undefined),
    );
}
