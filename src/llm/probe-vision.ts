import { z } from "zod";
import type { ChainDefinition } from "./chain-definition.ts";
import { createModelFailure, type ModelFailure } from "./failure.ts";
import type { Model } from "./model.ts";

const PROBE_COLORS = { left: "yellow", right: "purple" } as const;
const PROBE_SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="128">
<rect width="128" height="128" fill="${PROBE_COLORS.left}"/>
<rect x="128" width="128" height="128" fill="${PROBE_COLORS.right}"/>
</svg>`;
const colorSchema = z.enum(["red", "green", "blue", "yellow", "purple", "black", "white"]);

const PROBE_CHAIN: ChainDefinition<{ imageUrl: string }, { left: string; right: string }> = {
  name: "probe-vision",
  systemTemplate: "This is a test of picture input.",
  humanTemplate: "Name the colour of each half of the picture.",
  hasImage: true,
  getVariables: (input) => input,
  getSchema: () => z.object({ left: colorSchema, right: colorSchema }),
};

/**
 * Returns the failure of a request that contains an image, or undefined on success. The reply is compared with the
 * image, because some servers discard images silently.
 */
export async function probeVision(model: Model): Promise<ModelFailure | undefined> {
  const { default: sharp } = await import("sharp");
  const image = await sharp(Buffer.from(PROBE_SVG)).jpeg().toBuffer();
  let callFailure: ModelFailure | undefined;
  const reply = await model.runChain(
    PROBE_CHAIN,
    { imageUrl: `data:image/jpeg;base64,${image.toBase64()}` },
    {
      onFailure(failure) {
        callFailure = failure;
      },
    },
  );
  if (reply?.left === PROBE_COLORS.left && reply.right === PROBE_COLORS.right) return undefined;
  return callFailure ?? createModelFailure(PROBE_CHAIN.name, "no-vision");
}
