import { defineIsolatedTask } from "../db/worker-task.ts";

export const RASTERIZE_SVG_TASK = defineIsolatedTask(import.meta.url, "picture", async function loadRasterizer() {
  const { rasterizeSvg } = await import("./svg-renderer.ts");
  return async ({ svg, description }: { svg: string; description: string }) => rasterizeSvg(svg, description);
});

/** Has its own lane, because a member's TeX can use the whole timeout. */
export const RENDER_FORMULAS_TASK = defineIsolatedTask(import.meta.url, "formula", async function loadTypesetter() {
  return (await import("./formula-picture.ts")).renderFormulaPicture;
});
