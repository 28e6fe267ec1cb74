import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** Starts a loopback server that is closed when the test ends, and resolves to its port. */
export async function startTcpServer(handleSocket) {
  const sockets = new Set();
  const server = createServer((socket) => {
    sockets.add(socket.on("error", () => {}));
    handleSocket(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

/** Forwards to the database at `url`. `dropSockets` silently discards all further bytes of the open connections. */
export async function startDatabaseProxy(url) {
  const { hostname, port } = new URL(url);
  const connections = [];
  let isRefusing = false;
  const proxyPort = await startTcpServer((socket) => {
    if (isRefusing) return void socket.destroy();
    const upstream = connect(Number(port || 5432), hostname).on("error", () => {});
    socket.pipe(upstream).pipe(socket);
    connections.push({ socket, upstream });
  });
  onTestFinished(() => {
    for (const { upstream } of connections) upstream.destroy();
  });
  return {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${proxyPort}` }).href,
    dropSockets() {
      for (const { socket, upstream } of connections) for (const stream of [socket, upstream]) stream.unpipe().resume();
    },
    /** Closes every connection, and refuses new ones until the returned function is called. */
    startOutage() {
      isRefusing = true;
      for (const { socket, upstream } of connections) for (const stream of [socket, upstream]) stream.destroy();
      return () => (isRefusing = false);
    },
  };
}
