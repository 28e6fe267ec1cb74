import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createUploadFactory } from "../../../src/interfaces/discord/uploads.ts";
import { startStubBot } from "../../support/discord-stub-router.ts";

async function startHttpServer(handleResponse) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    handleResponse(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${server.address().port}/`, requests };
}

async function importFile(file) {
  const { ana } = await startStubBot(async ({ options }) => ({
    card: { body: [String(await options.file.readBytes(2048))] },
  }));
  return (await ana.runCommand("import", { file: { name: "work.csv", data: "a,b", ...file } })).text;
}

const createAttachment = (url) => ({ filename: "work.csv", size: 3, url });

describe("an upload", () => {
  it("is fetched from Discord", async () => {
    expect(await importFile({})).toBe("a,b");
  });

  it.each([undefined, { size: 3 }])(
    "over the size limit is rejected, even with declared metadata %o",
    async (metadataOverrides) => {
      expect(await importFile({ data: "x".repeat(3000), metadataOverrides })).toBe(
        "work.csv is too large. The most I can take is 2 kB.",
      );
    },
  );

  it("is not fetched from another host, directly or by a redirect", async () => {
    const otherServer = await startHttpServer((response) => response.end("secret"));
    expect(await importFile({ metadataOverrides: { url: otherServer.url } })).toContain("not stored on Discord");
    const redirectServer = await startHttpServer((response) =>
      response.writeHead(302, { location: otherServer.url }).end(),
    );
    await expect(
      createUploadFactory(redirectServer.url)(createAttachment(redirectServer.url)).readBytes(100),
    ).rejects.toThrow("could not fetch");
    await expect(createUploadFactory(undefined)(createAttachment(otherServer.url)).readBytes(100)).rejects.toThrow(
      "not stored on Discord",
    );
    expect(otherServer.requests).toEqual([]);
  });

  it("must be on a Discord host, over https", async () => {
    const fetchSpy = vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response("a,b"));
    onTestFinished(() => fetchSpy.mockRestore());
    const readUpload = (url) => createUploadFactory(undefined)(createAttachment(url)).readBytes(100);
    for (const url of [
      "http://cdn.discordapp.com/a",
      "https://cdn.discordapp.com.invalid/a",
      "https://cdn.discordapp.com@x.invalid/",
      "a",
    ])
      await expect(readUpload(url)).rejects.toThrow("not stored on Discord");
    expect(String(await readUpload("https://cdn.discordapp.com/attachments/1/2/work.csv"))).toBe("a,b");
    expect(fetchSpy).toHaveBeenCalledOnce();
  });

  it.each([
    ["stalls", (response) => response.write("a")],
    ["has expired", (response) => response.writeHead(404).end()],
  ])("that %s throws an error requesting a new upload", async (_, handleResponse) => {
    const { url } = await startHttpServer(handleResponse);
    await expect(createUploadFactory(url, 100)(createAttachment(url)).readBytes(100)).rejects.toThrow(
      "upload it again",
    );
  });
});
