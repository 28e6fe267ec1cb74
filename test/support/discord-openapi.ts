// Validates request bodies against Discord's OpenAPI description (github.com/discord/discord-api-spec).
import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Route } from "./discord-http.ts";
import type { Json } from "./discord-state.ts";

type BodyValidator = (route: Route, body: Json) => string[];

/** Schema compilation takes seconds, so it runs once per process and never while an interaction is pending. */
let cachedSpec: { ajv: Ajv2020; paths: Json } | undefined;

export function createOpenApiValidator(specPath: string, routes: Route[]): BodyValidator {
  if (!cachedSpec) {
    const { paths, components } = JSON.parse(readFileSync(specPath, "utf8"));
    const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });
    cachedSpec = { ajv: ajv.addSchema({ paths, components }, "discord"), paths };
  }
  const { ajv, paths } = cachedSpec;

  function compileValidator({ method, path }: Route) {
    const pointerSegments = [
      "paths",
      path,
      method.toLowerCase(),
      "requestBody",
      "content",
      "application/json",
      "schema",
    ];
    if (!paths[path][method.toLowerCase()].requestBody) return undefined;
    return ajv.getSchema(
      `discord#/${pointerSegments.map((segment) => encodeURIComponent(segment.replaceAll("/", "~1"))).join("/")}`,
    );
  }
  const validators = new Map(routes.map((route) => [route, compileValidator(route)]));

  return (route, body) => {
    const validateBody = validators.get(route);
    return !validateBody || validateBody(body)
      ? []
      : [`OpenAPI: ${ajv.errorsText(validateBody.errors).slice(0, 2000)}`];
  };
}
