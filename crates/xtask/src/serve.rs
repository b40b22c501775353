//! Serves `dist/` to this machine, as a plain static host would.

use crate::{files, profile::Profile, shell::announce, site};
use anyhow::{Context, Result};
use std::{fs, path::Path, thread};
use tiny_http::{Header, Request, Response, Server};

/// Builds the site and serves it until interrupted, on `port` or else the first free one from 8080.
pub fn run(profile: Profile, port: Option<u16>) -> Result<()> {
    site::build(profile)?;
    let mut ports = port.map_or(8080..=8099, |port| port..=port);
    let server = ports.find_map(|port| Server::http(("127.0.0.1", port)).ok());
    let server = server.context("the port is in use: choose another with --port")?;
    announce(&format!("Play at http://{}/ (Ctrl-C stops the server)", server.server_addr()));
    for request in server.incoming_requests() {
        thread::spawn(|| respond(request));
    }
    Ok(())
}

fn respond(request: Request) {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let name = if path.is_empty() { "index.html" } else { path };
    let dist = Path::new("dist");
    let is_listed = files::list(dist).is_ok_and(|names| names.iter().any(|listed| listed == name));
    let response = match is_listed.then(|| fs::read(dist.join(name))) {
        Some(Ok(bytes)) => Response::from_data(bytes)
            .with_header(Header::from_bytes("Content-Type", media_type(name)).expect("media types are ASCII")),
        _ => Response::from_string("Not found").with_status_code(404),
    };
    // A browser that has gone away needs no answer.
    let _ = request.respond(response);
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
