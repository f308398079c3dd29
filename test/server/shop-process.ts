// The shop as a process of its own. With HANG set, its `matchEnded` never returns.
import { serve } from "../../src/entry/server.ts";
import { shop } from "../support/shop.ts";

await serve({
  ...shop,
  on: {
    async matchEnded({ id, reason }) {
      console.log(`ended ${id} ${reason}`);
      if (process.env.HANG) await new Promise(() => {});
    },
  },
});
