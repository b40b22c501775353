"""A second real Nostr relay on loopback, the Python package nostr-relay. It is called as relay.py is."""

import contextlib
import json
import logging
import os
import sys
import threading
import time

import alembic.config
import nostr_relay
import uvicorn
from nostr_relay.config import Config
from nostr_relay.web import create_app

port, folder = sys.argv[1:3]
checks = ["is_not_too_large", "is_signed", "is_recent"]
settings = {
    "storage": {
        "sqlalchemy.url": f"sqlite+aiosqlite:///{folder}/events.sqlite3",
        "validators": [f"nostr_relay.validators.{check}" for check in checks],
    },
    "verification": {"nip05_verification": "disabled"},
    "max_event_size": 65536,
    "logging": {"version": 1, "root": {"level": "CRITICAL"}},
}
path = os.path.join(folder, "settings.yaml")
with open(path, "w") as file:
    json.dump(settings, file)

# Its tables are made by its migrations, whose chatter must not pass for the address.
Config.load(path)
logging.disable(logging.INFO)
with contextlib.redirect_stdout(None):
    alembic.config.main(["-c", os.path.join(os.path.dirname(nostr_relay.__file__), "alembic.ini"), "upgrade", "head"])

server = uvicorn.Server(uvicorn.Config(create_app(path), host="127.0.0.1", port=int(port), log_level="error"))


def announce_and_watch():
    while not server.started:
        time.sleep(0.05)
    print(f"ws://127.0.0.1:{port}", flush=True)
    sys.stdin.read()
    os._exit(0)


threading.Thread(target=announce_and_watch, daemon=True).start()
server.run()
