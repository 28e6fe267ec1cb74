// A TLS endpoint for the fake Discord server, and an HTTP proxy that tunnels only to that endpoint. Both use loopback.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, connect, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer as createTlsServer } from "node:tls";
import { onTestFinished } from "vitest";
import type { FakeDiscord } from "./fake-discord.ts";
import { createTempDirectory } from "./temp-directory.ts";

const HOST = "127.0.0.1";
const PROXY_CREDENTIALS = "school:secret";

function createCertificate() {
  const directory = createTempDirectory();
  const options = "-x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem -subj /CN=test";
  execFileSync("openssl", ["req", ...options.split(" "), "-addext", `subjectAltName=IP:${HOST}`], {
    cwd: directory,
    stdio: "pipe",
  });
  const certificatePath = join(directory, "cert.pem");
  return { certificatePath, cert: readFileSync(certificatePath), key: readFileSync(join(directory, "key.pem")) };
}

async function listenOnLoopback(server: Server): Promise<number> {
  await once(server.listen(0, HOST), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

/** Connects `socket` to `port`. Either side may reset the connection, which closes the other. */
function forwardSocket(socket: Socket, port: number): Socket {
  const upstream = connect(port, HOST);
  pipeline(socket, upstream, socket, () => {});
  return upstream;
}

/** Moves the API, gateway and attachment URLs of `discord` to HTTPS, and records how each connection arrives. */
export async function startProxiedNetwork(discord: FakeDiscord) {
  const { certificatePath, cert, key } = createCertificate();
  const discordPort = Number(new URL(discord.apiUrl).port);
  const tunnelPorts = new Set<number | undefined>();
  const traffic = { proxied: "", direct: "" };

  const tlsPort = await listenOnLoopback(
    createTlsServer({ cert, key }, (socket) => {
      const route = tunnelPorts.has(socket.remotePort) ? "proxied" : "direct";
      socket.on("data", (bytes) => (traffic[route] += bytes));
      forwardSocket(socket, discordPort);
    }),
  );
  const proxy = createHttpServer((_request, response) => response.writeHead(403).end());
  proxy.on("connect", ({ url, headers }, socket: Socket) => {
    const isAuthorized = headers["proxy-authorization"] === `Basic ${btoa(PROXY_CREDENTIALS)}`;
    if (!isAuthorized || url !== `${HOST}:${tlsPort}`) return void socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const upstream = forwardSocket(socket, tlsPort).once("connect", () => {
      tunnelPorts.add(upstream.localPort);
      socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    });
  });
  const proxyUrl = `http://${PROXY_CREDENTIALS}@${HOST}:${await listenOnLoopback(proxy)}`;

  discord.state.origin = `https://${HOST}:${tlsPort}`;
  return {
    /** The decrypted bytes that the bot has sent to Discord, by route. */
    traffic,
    proxyUrl,
    env: { DISCORD_API_URL: `${discord.state.origin}/api`, NODE_EXTRA_CA_CERTS: certificatePath },
  };
}
