//! The worker's shell: it fetches the bytes of files, and lends the browser's Shift-JIS tables.

use js_sys::Uint8Array;
use reversi_clerk::Clerk;
use reversi_notation::MAX_BYTES;
use reversi_study::files::Reply;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReaderSync, TextDecoder, TextDecoderOptions};

thread_local! {
    static CLERK: RefCell<Clerk> = RefCell::new(Clerk::new(shift_jis));
}

/// The reply to a request, both as JSON.
#[wasm_bindgen]
pub fn answer(request: &str, files: Vec<Blob>) -> Result<String, JsError> {
    let request = serde_json::from_str(request)?;
    let reply = if files.iter().map(Blob::size).sum::<f64>() > MAX_BYTES as f64 {
        Reply::Refused(reversi_clerk::too_large())
    } else if let Ok(files) = files.iter().map(bytes).collect() {
        CLERK.with_borrow_mut(|clerk| clerk.answer(request, files))
    } else {
        Reply::Refused(reversi_clerk::out_of_reach())
    };
    Ok(serde_json::to_string(&reply)?)
}

fn bytes(file: &Blob) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(file)?.into()).to_vec())
}

fn shift_jis(bytes: &[u8]) -> Option<String> {
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    TextDecoder::new_with_label_and_options("shift_jis", &options).ok()?.decode_with_u8_array(bytes).ok()
}

fn main() {}
