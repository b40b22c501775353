//! The board as a PNG file. It has the same colours whatever the page's theme.

use crate::services::outbox;
use reversi_rules::{Color, Goal, Position, Square};
use reversi_study::StudiedGame;
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement};
use yew::{Callback, NodeRef};

const SIDE: f64 = 1080.0;
const EDGE: f64 = 60.0;
const LINE: f64 = 2.0;

/// Paints the position on the board, and calls back with the file.
pub fn draw(canvas: &NodeRef, studied: &StudiedGame, on_file: Callback<Option<File>>) {
    let on_fault = on_file.clone();
    let encoded = move |blob: JsValue| {
        on_file.emit(outbox::file(&blob, "reversi.png", "image/png").filter(|_| blob.is_truthy()));
    };
    let drawn = canvas.cast::<HtmlCanvasElement>().and_then(|canvas| {
        canvas.set_width(SIDE as u32);
        canvas.set_height(SIDE as u32);
        let last = studied.game.last_placement().and_then(|ply| ply.played.square());
        paint(&canvas.get_context("2d").ok()??.unchecked_into(), studied.game.position(), last).ok()?;
        canvas.to_blob(Closure::once_into_js(encoded).unchecked_ref()).ok()
    });
    if drawn.is_none() {
        on_fault.emit(None);
    }
}

fn paint(brush: &CanvasRenderingContext2d, position: Position, last: Option<Square>) -> Result<(), JsValue> {
    let size = position.size();
    let cell = (SIDE - 2.0 * EDGE) / f64::from(size.width());
    let centre = |index: u8| EDGE + cell * (f64::from(index) + 0.5);
    let [frame, cloth] =
        if position.variant().goal() == Goal::Most { ["#12291f", "#1a7a51"] } else { ["#211a33", "#634b90"] };
    let square = |color, left, top, side| {
        brush.set_fill_style_str(color);
        brush.fill_rect(left, top, side, side);
    };
    let circle = |color, x, y, radius| {
        brush.set_fill_style_str(color);
        brush.begin_path();
        brush.arc(x, y, radius * cell, 0.0, TAU).map(|()| brush.fill())
    };

    square(frame, 0.0, 0.0, SIDE);
    brush.set_font("500 28px system-ui, sans-serif");
    brush.set_text_align("center");
    for place in size.squares() {
        let ((file, rank), name) = (size.coordinates(place), size.name(place));
        let (x, y) = (centre(file), centre(rank));
        square(cloth, x - (cell - LINE) / 2.0, y - (cell - LINE) / 2.0, cell - LINE);
        if let Some(color) = position.disc_at(place) {
            circle("#0004", x, y + cell * 0.03, 0.42)?;
            circle(if color == Color::Black { "#17191c" } else { "#f6f4ed" }, x, y, 0.41)?;
        }
        if last == Some(place) {
            circle("#f0623c", x, y, 0.07)?;
        }
        if file == rank {
            brush.set_fill_style_str("#c4cfc8");
            brush.fill_text(&name[..1], x, EDGE * 0.66)?;
            brush.fill_text(&name[1..], EDGE / 2.0, y + EDGE * 0.16)?;
        }
    }
    Ok(())
}
