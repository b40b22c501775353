// A small relay on loopback, with the strictness of real ones and whatever refusal a test asks of it.

import { once } from "node:events";
import WebSocket from "ws";

/** As strfry has it. */
const LATEST_SECONDS = 900;

/**
 * It refuses an event from the future, and ignores a request that repeats an open one, as nostr-rs-relay does.
 * `refusePost(count)` and `refuseRequest()` give the reason for any other refusal. `sockets` counts its connections.
 */
export async function startStandIn(t, { refusePost = () => null, refuseRequest = () => null } = {}) {
  const server = new WebSocket.Server({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  t.after(() => server.close());
  const relay = { url: `ws://127.0.0.1:${server.address().port}`, sockets: 0, posts: 0 };
  const [events, listeners] = [new Map(), new Set()];
  const topic = (event) => event.tags.find(([name]) => name === "d")[1];
  const fits = (event, filter) => filter["#d"].includes(topic(event)) && (filter.authors?.includes(event.pubkey) ?? true);

  server.on("connection", (socket) => {
    relay.sockets += 1;
    const [filters, say] = [new Map(), (...frame) => socket.send(JSON.stringify(frame))];
    const listener = (event) => filters.forEach((filter, id) => fits(event, filter) && say("EVENT", id, event));
    const handlers = {
      CLOSE: (id) => filters.delete(id),
      REQ(id, filter) {
        if (refuseRequest()) return say("CLOSED", id, refuseRequest());
        if (JSON.stringify(filters.get(id)) === JSON.stringify(filter)) return;
        filters.set(id, filter);
        events.forEach((event) => fits(event, filter) && say("EVENT", id, event));
        say("EOSE", id);
      },
      EVENT(event) {
        const isEarly = event.created_at > Date.now() / 1000 + LATEST_SECONDS;
        const [reason, address] = [isEarly ? "invalid: created_at too late" : refusePost(++relay.posts), event.pubkey + topic(event)];
        say("OK", event.id, !reason, reason ?? "");
        if (reason || events.get(address)?.created_at >= event.created_at) return;
        events.set(address, event);
        listeners.forEach((tell) => tell(event));
      },
    };
    listeners.add(listener);
    socket.on("close", () => listeners.delete(listener));
    socket.on("message", (text) => {
      const [verb, ...parts] = JSON.parse(text);
      handlers[verb](...parts);
    });
  });
  return relay;
}
