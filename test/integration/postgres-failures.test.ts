import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { Store } from "../../src/db/store.ts";
import { createTestDatabase, hasPostgres, runQuery } from "../support/postgres.ts";
import { answerNextProblem, createProcessFixture, openNextAnswerForm, waitUntil } from "../support/process-fixture.ts";
import { runProgram } from "../support/program.ts";
import { startDatabaseProxy, startTcpServer } from "../support/tcp-server.ts";
import { createTempDirectory } from "../support/temp-directory.ts";

/** Expects `doctor` and `start` to fail with `expectedMessage`. */
async function expectStartupError(env, expectedMessage) {
  const [doctor, start] = await Promise.all([runProgram(["doctor"], env), runProgram(["start"], env)]);
  expect(doctor).toMatchObject({ code: 1, stdout: expect.stringMatching(expectedMessage) });
  expect(start).toMatchObject({ code: 1, stderr: expect.stringMatching(expectedMessage) });
}

function encodeErrorResponse(code, message) {
  const fields = Buffer.from(`SFATAL\0C${code}\0M${message}\0\0`);
  const header = Buffer.from("E\0\0\0\0");
  header.writeInt32BE(fields.length + 4, 1);
  return Buffer.concat([header, fields]);
}

describe.skipIf(!hasPostgres)("a PostgreSQL configuration error is named at startup", () => {
  test("the server requires TLS", async () => {
    const message = 'no pg_hba.conf entry for host "127.0.0.1", user "tutor", database "maths", no encryption';
    const port = await startTcpServer((socket) =>
      socket.once("data", () => socket.end(encodeErrorResponse("28000", message))),
    );
    const { env } = await createProcessFixture({ DATABASE_URL: `postgres://tutor@127.0.0.1:${port}/maths` });
    await expectStartupError(env, /without TLS.*sslmode=verify-full/);
  });

  test("the certificate is self-signed", async () => {
    const file = join(createTempDirectory(), "server.pem");
    const options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost".split(" ");
    execFileSync("openssl", [...options, "-keyout", file, "-out", `${file}.crt`], { stdio: "ignore" });
    const tlsOptions = { isServer: true, key: readFileSync(file), cert: readFileSync(`${file}.crt`) };
    const port = await startTcpServer((socket) =>
      socket.once("data", () => socket.write("S", () => new TLSSocket(socket, tlsOptions).on("error", () => {}))),
    );
    const DATABASE_URL = `postgres://tutor@127.0.0.1:${port}/maths?sslmode=verify-full`;
    await expectStartupError((await createProcessFixture({ DATABASE_URL })).env, /self-signed.*sslrootcert/);
  });

  test("the encoding is WIN1252", async () => {
    const database = await createTestDatabase("encoding 'WIN1252' locale 'C' template template0");
    await expectStartupError((await createProcessFixture(database)).env, /encoding WIN1252.*UTF8/);
  });

  test("another program's migration table is in the same schema", async () => {
    const { env } = await createProcessFixture();
    await runQuery(env.DATABASE_URL, "create table kysely_migration as select 'shop-1' as name");
    await expectStartupError(env, /another program's database/);
  });
});

describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
  test("another program's tables in another schema are neither read nor erased", async () => {
    const { discord, env, startBot, runCli } = await createProcessFixture();
    const student = discord.createMember();
    await runQuery(
      env.DATABASE_URL,
      `create schema shop;
       create table shop.kysely_migration as select 'shop-1' as name;
       create table shop.kysely_migration_lock as select 'migration_lock' as id;
       create table shop.orders as select '${discord.defaultGuild.id}' as "classId", '${student.id}' as "studentId"`,
    );
    expect((await runCli("doctor")).code).toBe(0);
    await startBot();
    await answerNextProblem(student, "987654");
    await (await student.runCommand("privacy delete")).press("Erase it all");
    expect(await runQuery(env.DATABASE_URL, "select * from attempts")).toEqual([]);
    expect(await runQuery(env.DATABASE_URL, "select * from shop.orders")).toHaveLength(1);
  });

  test("a silently dropped socket fails its query and is replaced, and the shard stays locked", async () => {
    const { discord, env, startBot } = await createProcessFixture();
    const proxy = await startDatabaseProxy(env.DATABASE_URL);
    await startBot({ DATABASE_URL: proxy.url });
    const student = discord.createMember();
    const form = await openNextAnswerForm(student);
    proxy.dropSockets();
    expect((await form.submit({ answer: "987654" })).text).toMatch(/NOT have been saved.*987654/s);
    await waitUntil(async () => (await form.submit({ answer: "987654" })).title).toContain("Not quite");
    expect((await runProgram(["start"], { ...env, DATA_DIR: createTempDirectory() })).stderr).toContain(
      "serving shard 0",
    );
  });

  test("a slow query that the server is still executing is not cancelled", async () => {
    await using store = await Store.open({ url: (await createTestDatabase()).DATABASE_URL });
    expect((await sql`select 1 as done from pg_sleep(5)`.execute(store.db)).rows).toEqual([{ done: 1 }]);
  });

  test("a second process cannot serve the same shard, nor use another shard count, until the first exits", async () => {
    const { env, startBot } = await createProcessFixture();
    const firstBot = await startBot();
    const runSecondProcess = (shardEnv) =>
      runProgram(["start"], { ...env, ...shardEnv, DATA_DIR: createTempDirectory() });
    expect(await runSecondProcess({})).toMatchObject({ code: 1, stderr: expect.stringContaining("serving shard 0") });
    expect((await runSecondProcess({ SHARD_COUNT: "2", SHARD_IDS: "1" })).stderr).toContain("SHARD_COUNT=1, not 2");
    await firstBot.stop("SIGKILL");
    await startBot({ DATA_DIR: createTempDirectory() });
  });

  test("a process exits if another took its shard during an outage", async () => {
    const { env, startBot } = await createProcessFixture();
    const proxy = await startDatabaseProxy(env.DATABASE_URL);
    const firstBot = await startBot({ DATABASE_URL: proxy.url });
    const endOutage = proxy.startOutage();
    await startBot({ DATA_DIR: createTempDirectory() });
    endOutage();
    expect(await firstBot.exited).toBe(1);
    expect(firstBot.getOutput()).toContain("serving shard 0");
  });
});
