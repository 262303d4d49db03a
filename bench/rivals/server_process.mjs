// The two ends of the channel between run.mjs and the server that it measures.

import { fork } from "node:child_process";
import { once } from "node:events";

export const HOST = "127.0.0.1";

/** Called by a server once it is listening. */
export function reportToParent(port) {
  process.on("message", () => {
    const { user, system } = process.cpuUsage();
    process.send({ cpuUs: user + system, rssBytes: process.memoryUsage.rss() });
  });
  // Covers a parent that was killed outright and had no chance to stop us.
  process.on("disconnect", () => process.exit());
  process.send({ port });
}

/** Starts a server that ends when this process does. */
export async function startServer(script, onExit) {
  const child = fork(script, {
    // Nothing inherited, since both frameworks take storage and logging settings from here.
    env: { NODE_ENV: "production" },
    // Our standard output is kept for the result.
    stdio: ["ignore", process.stderr, process.stderr, "ipc"],
  });
  process.on("exit", () => child.kill("SIGKILL"));
  child.on("exit", (code, signal) => onExit(signal ?? code));
  const [{ port }] = await once(child, "message");
  return {
    url: `http://${HOST}:${port}`,
    async usage() {
      child.send("usage");
      const [usage] = await once(child, "message");
      return usage;
    },
  };
}
