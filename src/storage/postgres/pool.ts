import { EventEmitter } from "node:events";
import type { Socket } from "node:net";
import type { Client, DatabaseError } from "pg";
import { connect, disconnect } from "./connect.ts";
import type { Parameters } from "./url.ts";

const READ_ONLY_TRANSACTION = "25006";

export interface PoolOptions {
  parameters: Parameters;
  connectMs: number;
  /** A connection is closed after this long without traffic, in use or not. 0 is never. */
  silenceMs: number;
}

/**
 * Stands in for `pg.Pool`, which knows one way to one host and keeps connections to a server that has been replaced.
 * It has no queue: `Database` limits the jobs that run at once.
 */
export class Pool extends EventEmitter {
  /** The connections that may be used again. */
  readonly #trusted = new Set<Client>();
  #idle: Client[] = [];

  constructor(private readonly options: PoolOptions) {
    super();
  }

  connect(done: (error: unknown, client?: Client, release?: (error?: Error) => void) => void): void {
    Promise.resolve(this.#idle.pop() ?? this.#open()).then(
      (client) => done(undefined, client, (error) => this.#release(client, error)),
      done,
    );
  }

  end(done: () => void): void {
    this.#replaceAll();
    done();
  }

  async #open(): Promise<Client> {
    const client = await connect(this.options.parameters, this.options.connectMs);
    this.#trusted.add(client);
    client.on("error", () => this.#close(client)).on("end", () => this.#close(client));
    client.connection.on("errorMessage", ({ code }: DatabaseError) => {
      if (code === READ_ONLY_TRANSACTION) this.#replaceAll();
    });
    const socket = client.connection.stream as Socket;
    socket.setTimeout(this.options.silenceMs, () => {
      if (this.#idle.includes(client)) return this.#close(client);
      if (this.#trusted.has(client)) this.#replaceAll();
      socket.destroy(new Error("the database did not answer in time."));
    });
    return client;
  }

  #release(client: Client, error?: Error): void {
    if (error || !this.#trusted.has(client)) this.#close(client);
    else this.#idle.push(client);
  }

  #close(client: Client): void {
    this.#trusted.delete(client);
    this.#idle = this.#idle.filter((other) => other !== client);
    disconnect(client);
  }

  /** After a failover all connections lead to the wrong server. Those in use are closed when they come back. */
  #replaceAll(): void {
    this.#trusted.clear();
    for (const client of this.#idle) this.#close(client);
  }
}
