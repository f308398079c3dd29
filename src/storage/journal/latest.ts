/** Runs one job at a time for each key. Of the jobs that wait, only the newest runs, and it answers for them all. */
export class Latest<T> {
  readonly #running = new Map<string, Promise<T>>();
  readonly #waiting = new Map<string, { job: () => Promise<T>; result: Promise<T> }>();

  run(key: string, job: () => Promise<T>): Promise<T> {
    const running = this.#running.get(key);
    if (!running) return this.#start(key, job);
    const startNewest = () => {
      const newest = this.#waiting.get(key)?.job ?? job;
      this.#waiting.delete(key);
      return this.#start(key, newest);
    };
    const result = this.#waiting.get(key)?.result ?? running.then(startNewest, startNewest);
    this.#waiting.set(key, { job, result });
    return result;
  }

  #start(key: string, job: () => Promise<T>): Promise<T> {
    const result = job();
    const finish = () => this.#waiting.has(key) || this.#running.delete(key);
    this.#running.set(key, result);
    result.then(finish, finish);
    return result;
  }
}
