//! The worker's shell: it fetches the bytes of files, and lends the browser's language and Unicode tables.

use js_sys::{JsString, Uint8Array};
use reversi_files_worker::{FileServer, Platform};
use reversi_notation::MAX_BYTES;
use reversi_study::files::{FileReply, FileRequest};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReaderSync};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = language)]
    static LANGUAGE: String;
}

/// What the loader keeps from one message to the next.
#[wasm_bindgen]
pub struct Shell(FileServer);

#[wasm_bindgen]
impl Shell {
    /// A worker with no files yet.
    pub fn start() -> Self {
        Self(FileServer::new(Platform { locale: LANGUAGE.with(String::clone), decompose }))
    }

    /// The reply to a request, both as JSON.
    pub fn answer(&mut self, request: &str, files: Vec<Blob>) -> Result<String, JsError> {
        let request = serde_json::from_str(request)?;
        let is_import = matches!(request, FileRequest::Read { .. });
        let reply = if is_import && files.iter().map(Blob::size).sum::<f64>() > MAX_BYTES as f64 {
            FileReply::Refused(reversi_files_worker::too_large())
        } else if let Ok(files) = files.iter().map(bytes).collect() {
            self.0.answer(request, files)
        } else {
            FileReply::Refused(reversi_files_worker::out_of_reach())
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
