"""A Nostr relay on loopback, for tests and for `cargo xtask serve --relay`.

Usage: relay.py PORT FOLDER [POSTS_A_MINUTE]. It prints its address, and runs until its input closes.
"""

import asyncio
import os
import sys

import nostr_sdk as nostr


async def serve(port, folder, posts_a_minute=60):
    # The database calls back into Python, and hangs unless it is told of the loop.
    nostr.uniffi_set_event_loop(asyncio.get_running_loop())
    limit = nostr.RateLimit(max_reqs=20, notes_per_minute=int(posts_a_minute))
    database = await nostr.NostrLmdb.open(folder)
    relay = nostr.LocalRelayBuilder().addr("127.0.0.1").port(int(port)).rate_limit(limit).database(database).build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.to_thread(sys.stdin.read)
    os._exit(0)


asyncio.run(serve(*sys.argv[1:]))
