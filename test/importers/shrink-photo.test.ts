import sharp from "sharp";
import { expect, test } from "vitest";
import { shrinkPhoto } from "../../src/importers/shrink-photo.ts";

test("a large photo is scaled down and turned upright", async () => {
  const photo = await sharp({ create: { width: 4000, height: 3000, channels: 3, background: "white" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const result = await shrinkPhoto(Buffer.concat([photo], 3_000_000));
  expect(await sharp(result).metadata()).toMatchObject({ format: "jpeg", width: 1536, height: 2048 });
});

test("a large file that only starts like a photo is refused", async () => {
  await expect(shrinkPhoto(Buffer.concat([Buffer.from("ffd8ff", "hex")], 3_000_000))).rejects.toThrow("damaged");
});
