// Applies HTTPS_PROXY, HTTP_PROXY and NO_PROXY, or their lowercase forms, to every outgoing HTTP connection.
import { UserError } from "../../shared/user-error.ts";

const PROXY_VARIABLE_NAMES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];
const LOOPBACK_HOST_PATTERN = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/**
 * Makes WebSocket handshakes use `transport.globalAgent`. The ws package bypasses that agent unless it is given one,
 * and discord.js has no option that passes one.
 */
function useGlobalAgentForWebSockets(transport: typeof import("node:http") | typeof import("node:https")): void {
  transport.request = new Proxy(transport.request, {
    apply(sendRequest, receiver, [options, ...args]) {
      const isHandshake = options?.headers?.Upgrade === "websocket";
      return Reflect.apply(sendRequest, receiver, [
        isHandshake ? { ...options, agent: transport.globalAgent } : options,
        ...args,
      ]);
    },
  });
}

/** Throws a UserError if a proxy variable is not an HTTP(S) URL. A loopback `modelBaseUrl` is never proxied. */
export function applyProxyVariables(modelBaseUrl?: string): void {
  const { env } = process;
  const definedNames = PROXY_VARIABLE_NAMES.filter((name) => env[name]);
  const [preferredName] = definedNames;
  if (!preferredName) return;
  // The value is omitted from the message, because it may contain a password.
  const invalidName = definedNames.find((name) => !/^https?:$/.test(URL.parse(env[name] ?? "")?.protocol ?? ""));
  if (invalidName) throw new UserError(`Bad setting ${invalidName}: must start with http:// or https://`);

  const modelUrl = URL.parse(modelBaseUrl ?? "");
  const loopbackModelHost = modelUrl && LOOPBACK_HOST_PATTERN.test(modelUrl.hostname) && modelUrl.host;
  const noProxy = [env.no_proxy || env.NO_PROXY, loopbackModelHost].filter(Boolean).join(",");
  // A static import would load the built-in HTTP client at the start of every command.
  const http = process.getBuiltinModule("node:http");
  // Without HTTPS_PROXY, fetch uses HTTP_PROXY for HTTPS too. The gateway must take the same route.
  http.setGlobalProxyFromEnv({ ...env, https_proxy: env[preferredName], no_proxy: noProxy });
  useGlobalAgentForWebSockets(http);
  useGlobalAgentForWebSockets(process.getBuiltinModule("node:https"));
}
