//! The worker's shell: it fetches the bytes of files, and lends the browser's language and Unicode tables.

use js_sys::{JsString, Uint8Array};
use reversi_files_worker::{FileWorker, Platform};
use reversi_notation::MAX_BYTES;
use reversi_study::files::Reply;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReaderSync};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = language)]
    static LANGUAGE: String;
}

/// What the loader keeps from one message to the next.
#[wasm_bindgen]
pub struct Shell(FileWorker);

#[wasm_bindgen]
impl Shell {
    /// A worker with no files yet.
    pub fn start() -> Self {
        Self(FileWorker::new(Platform { locale: LANGUAGE.with(String::clone), decompose }))
    }

    /// The reply to a request, a claim or the explorer's query, all as JSON.
    pub fn answer(&mut self, request: &str, files: Vec<Blob>) -> Result<String, JsError> {
        if let Ok(query) = serde_json::from_str(request) {
            let own_games = files.first().map(|file| FileReaderSync::new()?.read_as_text(file)).transpose();
            let own_games = own_games.map_err(|_| JsError::new("the player's games cannot be read"))?;
            return Ok(serde_json::to_string(&self.0.explore(&query, own_games.as_deref()))?);
        }
        if let Ok(claim) = serde_json::from_str(request) {
            return Ok(self.0.claim(&claim)?);
        }
        let request = serde_json::from_str(request)?;
        let reply = if files.iter().map(Blob::size).sum::<f64>() > MAX_BYTES as f64 {
            Reply::Refused(reversi_files_worker::too_large())
        } else if let Ok(files) = files.iter().map(bytes).collect() {
            self.0.answer(request, files)
        } else {
            Reply::Refused(reversi_files_worker::out_of_reach())
        };
        Ok(serde_json::to_string(&reply)?)
    }
}

fn bytes(file: &Blob) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(file)?.into()).to_vec())
}

fn decompose(text: &str) -> String {
    JsString::from(text).normalize("NFKD").into()
}

fn main() {}
