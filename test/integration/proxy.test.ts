import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startProxiedNetwork } from "../support/discord-proxy.ts";
import { uploadAttemptFile } from "../support/import-attempts.ts";
import { createProcessFixture } from "../support/process-fixture.ts";
import { runProgram } from "../support/program.ts";
import { startTestModel } from "../support/servers.ts";

const EXPECTED_REQUESTS = [
  "GET /api/v10/gateway/bot",
  "Upgrade: websocket",
  "POST /api/v10/interactions/",
  "GET /attachments/",
  "multipart/form-data",
];

async function createProxyFixture() {
  const fixture = await createProcessFixture({ BACKUPS_KEPT: "0" }, { sqlite: true });
  const network = await startProxiedNetwork(fixture.discord);
  Object.assign(fixture.env, network.env);
  return { ...fixture, traffic: network.traffic, proxyUrl: network.proxyUrl };
}

/** Makes the bot download one attachment and upload another. */
async function exchangeFiles(discord) {
  const data = "student,question,answer,key\nAna,What is 2 + 2?,4,4\n";
  const teacher = discord.createMember({ managesServer: true });
  const reply = await uploadAttemptFile(teacher, { name: "marks.csv", data });
  expect(reply.text).toContain("1 attempt");
  expect((await teacher.runCommand("privacy export")).files).not.toEqual([]);
}

test("HTTPS_PROXY in .env carries REST, the gateway, its resumption, downloads and uploads", async () => {
  const { discord, env, traffic, proxyUrl, startBot } = await createProxyFixture();
  writeFileSync(join(env.DATA_DIR, ".env"), `HTTPS_PROXY=${proxyUrl}\n`);
  const bot = await startBot();
  discord.gateway.dropConnections();
  await discord.state.waitUntil("a resumed session", () => discord.gateway.resumes === 1);
  await exchangeFiles(discord);
  for (const request of EXPECTED_REQUESTS) expect(traffic.proxied).toContain(request);
  expect(traffic.direct).toBe("");
  expect(bot.getOutput()).not.toContain("secret");
});

test("a host in NO_PROXY is reached directly", async () => {
  const { discord, traffic, proxyUrl, startBot } = await createProxyFixture();
  await startBot({ HTTPS_PROXY: proxyUrl, NO_PROXY: "127.0.0.1" });
  await exchangeFiles(discord);
  for (const request of EXPECTED_REQUESTS) expect(traffic.direct).toContain(request);
  expect(traffic.proxied).toBe("");
});

test("doctor uses the proxy for Discord, but not for a model on loopback", async () => {
  const { env, traffic, proxyUrl } = await createProxyFixture();
  const model = await startTestModel();
  model.setDefaultReply({ json: { word: "ready" } });
  const { stdout } = await runProgram(["doctor"], {
    ...env,
    ...model.env,
    https_proxy: proxyUrl,
    http_proxy: proxyUrl,
  });
  expect(stdout).toMatch(/ok +Discord.*ok +Model +scripted answers/s);
  expect(traffic.direct).toBe("");
});

test("a proxy that rejects the tunnel, or has no scheme, is reported without its password", async () => {
  const { env, proxyUrl } = await createProxyFixture();
  const rejection = await runProgram(["doctor"], { ...env, HTTPS_PROXY: proxyUrl.replace("secret", "wrong-secret") });
  expect(rejection.stdout).toMatch(/FAULT +Discord +Could not connect to Discord.*Proxy response \(403\)/);
  expect(rejection.stdout).not.toContain("secret");
  expect(await runProgram(["doctor"], { ...env, HTTPS_PROXY: proxyUrl.replace("http://", "") })).toMatchObject({
    code: 1,
    stderr: "Bad setting HTTPS_PROXY: must start with http:// or https://\n",
  });
});
