// The fake Discord gateway: identify, heartbeats, sharding, and session resume with event replay.
import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { buildChannelPayload, listActiveThreadPayloads, redactMessage } from "./discord-payloads.ts";
import type { FakeDiscordState, Guild, Json } from "./discord-state.ts";
import { APPLICATION_ID, BOT_USER, generateSnowflake } from "./discord-state.ts";

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
/** Server Members, Presence and Message Content. */
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const GUILD_MESSAGES = 1 << 9;
const MAX_REPLAY_EVENTS = 200;

interface GatewaySession {
  id: string;
  shard: number;
  shardCount: number;
  intents: number;
  socket?: WebSocket;
  sequence: number;
  replayBuffer: { sequence: number; packet: string }[];
}

export class FakeGateway {
  logins = 0;
  resumes = 0;
  /** The latest session of each shard, by shard id. */
  readonly #sessions = new Map<number, GatewaySession>();
  readonly #socketServer: WebSocketServer;
  readonly #state: FakeDiscordState;
  readonly #token: string;

  constructor(server: Server, state: FakeDiscordState, token: string) {
    this.#state = state;
    this.#token = token;
    this.#socketServer = new WebSocketServer({ server });
    this.#socketServer.on("connection", (socket) => {
      socket.on("message", (data) => this.#handlePacket(socket, JSON.parse(String(data))));
      // The connection is reset when the bot process is killed.
      socket.on("error", () => socket.terminate());
      socket.on("close", () => {
        for (const session of this.#sessions.values()) if (session.socket === socket) session.socket = undefined;
        state.notifyChange();
      });
      socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  get url(): string {
    return this.#state.origin.replace("http", "ws");
  }

  isConnected(shard: number): boolean {
    return this.#sessions.get(shard)?.socket !== undefined;
  }

  /** Sends `event` to the shard that serves `guildId`. The event is dropped if that shard has no session. */
  dispatch(guildId: string, event: string, data: Json): void {
    for (const session of this.#sessions.values())
      if (isGuildOnShard(session, guildId)) sendEvent(session, event, data);
  }

  /** Dispatches `message` according to each session's intents. */
  dispatchMessage(event: "MESSAGE_CREATE" | "MESSAGE_UPDATE", message: Json): void {
    for (const session of this.#sessions.values()) {
      if (!isGuildOnShard(session, message.guild_id) || !(session.intents & GUILD_MESSAGES)) continue;
      sendEvent(session, event, redactMessage(message, session.intents));
    }
  }

  dispatchGuildCreate(guild: Guild): void {
    this.dispatch(guild.id, "GUILD_CREATE", this.#buildGuildPayload(guild));
  }

  /** Closes every connection with `code`. The default, 4000, allows the bot to resume. */
  dropConnections(code = 4000): void {
    for (const session of this.#sessions.values()) {
      session.socket?.close(code);
      session.socket = undefined;
    }
  }

  /** Closes every connection and rejects its resumption, so that events are lost until the bot identifies again. */
  invalidateSessions(): void {
    this.dropConnections();
    this.#sessions.clear();
  }

  close(): void {
    for (const socket of this.#socketServer.clients) socket.terminate();
    this.#socketServer.close();
  }

  #handlePacket(socket: WebSocket, { op, d }: Json): void {
    if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
    else if (op === OP.identify) this.#handleIdentify(socket, d);
    else if (op === OP.resume) this.#handleResume(socket, d);
    this.#state.notifyChange();
  }

  #handleIdentify(socket: WebSocket, { token, intents, shard: [shard, shardCount] = [0, 1] }: Json): void {
    if (token !== this.#token) return void socket.close(4004);
    if (intents & PRIVILEGED_INTENTS & ~this.#state.approvedIntents) {
      this.#state.violations.push("The bot asked for a privileged intent.");
      return void socket.close(4014);
    }
    this.logins++;
    const session: GatewaySession = {
      id: generateSnowflake(),
      shard,
      shardCount,
      intents,
      socket,
      sequence: 0,
      replayBuffer: [],
    };
    this.#sessions.set(shard, session);
    const guilds = [...this.#state.guilds.values()].filter(
      ({ id }) => isGuildOnShard(session, id) && !this.#state.removedGuilds.has(id),
    );
    sendEvent(session, "READY", {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION_ID, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [shard, shardCount],
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
    });
    for (const guild of guilds) sendEvent(session, "GUILD_CREATE", this.#buildGuildPayload(guild));
  }

  #handleResume(socket: WebSocket, { session_id, seq }: Json): void {
    const session = [...this.#sessions.values()].find(({ id }) => id === session_id);
    if (!session) return void socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    this.resumes++;
    session.socket = socket;
    for (const { sequence, packet } of session.replayBuffer) if (sequence > seq) socket.send(packet);
    sendEvent(session, "RESUMED", {});
  }

  #buildGuildPayload({ id, name, botRoleId }: Guild) {
    const channels = [...this.#state.channels.values()].filter(({ guildId, thread }) => guildId === id && !thread);
    return {
      id,
      name,
      unavailable: false,
      joined_at: new Date().toISOString(),
      channels: channels.map(buildChannelPayload),
      threads: listActiveThreadPayloads(this.#state, id),
      roles: [
        { id, name: "@everyone", permissions: "0", position: 0 },
        { id: botRoleId, name: BOT_USER.username, permissions: "0", position: 1, tags: { bot_id: BOT_USER.id } },
      ],
      members: [{ user: BOT_USER, roles: [] }],
    };
  }
}

const isGuildOnShard = ({ shard, shardCount }: GatewaySession, guildId: string) =>
  Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) === shard;

function sendEvent(session: GatewaySession, event: string, data: Json): void {
  const sequence = ++session.sequence;
  const packet = JSON.stringify({ op: OP.dispatch, t: event, s: sequence, d: data });
  session.replayBuffer.push({ sequence, packet });
  if (session.replayBuffer.length > MAX_REPLAY_EVENTS) session.replayBuffer.shift();
  session.socket?.send(packet);
}
