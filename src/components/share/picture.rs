//! The board as a PNG file, over the players, their discs and the side to move.
//! It has the same colours whatever the page's theme.

use crate::{
    pages::study::player_or_seat,
    services::outbox,
    text::{color_name, state_of},
};
use reversi_notation::MarkShape;
use reversi_rules::{Color, Goal};
use reversi_study::StudiedGame;
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement};
use yew::{Callback, NodeRef};

const SIDE: f64 = 1080.0;
const EDGE: f64 = 60.0;
const LINE: f64 = 2.0;
/// The room under the board for the players and the side to move.
const CAPTION: f64 = 150.0;
const INK: &str = "#c4cfc8";
const ACCENT: &str = "#f0623c";
const MARK: &str = "#7fd6ff";
const MARK_ON_WHITE: &str = "#0b63b5";
/// Black's and White's.
const DISCS: [&str; 2] = ["#17191c", "#f6f4ed"];
/// A longer name is cut short, since it would be squeezed past reading.
const NAME_LENGTH: usize = 28;

/// Paints the position on the board, and calls back with the file.
pub fn draw(canvas: &NodeRef, studied: &StudiedGame, is_numbered: bool, on_file: Callback<Option<File>>) {
    draw_with_caption(canvas, studied, is_numbered, &state_of(studied.game.position()), on_file);
}

/// The same, with these words in place of the result or the side to move.
pub fn draw_with_caption(
    canvas: &NodeRef,
    studied: &StudiedGame,
    is_numbered: bool,
    caption: &str,
    on_file: Callback<Option<File>>,
) {
    let (on_fault, name) = (on_file.clone(), studied.file_name("png"));
    let encoded = move |blob: JsValue| {
        on_file.emit(outbox::file(&blob, &name, "image/png").filter(|_| blob.is_truthy()));
    };
    let drawn = canvas.cast::<HtmlCanvasElement>().and_then(|canvas| {
        canvas.set_width(SIDE as u32);
        canvas.set_height((SIDE + CAPTION) as u32);
        let brush = canvas.get_context("2d").ok()??.unchecked_into();
        paint_board(&brush, studied, is_numbered).and_then(|()| paint_caption(&brush, studied, caption)).ok()?;
        canvas.to_blob(Closure::once_into_js(encoded).unchecked_ref()).ok()
    });
    if drawn.is_none() {
        on_fault.emit(None);
    }
}

fn paint_board(brush: &CanvasRenderingContext2d, studied: &StudiedGame, is_numbered: bool) -> Result<(), JsValue> {
    let (position, last) = (studied.game.position(), studied.game.last_placement().and_then(|ply| ply.played.square()));
    let size = position.size();
    let cell = (SIDE - 2.0 * EDGE) / f64::from(size.width());
    let centre = |index: u8| EDGE + cell * (f64::from(index) + 0.5);
    let [frame, cloth] =
        if position.variant().goal() == Goal::Most { ["#12291f", "#1a7a51"] } else { ["#211a33", "#634b90"] };

    brush.set_fill_style_str(frame);
    brush.fill_rect(0.0, 0.0, SIDE, SIDE + CAPTION);
    brush.set_text_align("center");
    brush.set_text_baseline("middle");
    for place in size.squares() {
        let ((file, rank), name) = (size.coordinates(place), size.name(place));
        let (x, y) = (centre(file), centre(rank));
        brush.set_fill_style_str(cloth);
        brush.fill_rect(x - (cell - LINE) / 2.0, y - (cell - LINE) / 2.0, cell - LINE, cell - LINE);
        if let Some(color) = position.disc_at(place) {
            circle(brush, "#0004", x, y + cell * 0.03, cell * 0.42)?;
            circle(brush, DISCS[color as usize], x, y, cell * 0.41)?;
            match studied.move_numbers().find(|numbered| is_numbered && numbered.0 == place) {
                Some((_, number)) => {
                    let ink = if last == Some(place) { ACCENT } else { DISCS[!color as usize] };
                    write(brush, &number.to_string(), ink, 48, x, y + 2.0)?;
                }
                None if last == Some(place) => circle(brush, ACCENT, x, y, cell * 0.07)?,
                None => {}
            }
        }
        if let Some(&shape) = studied.marks().get(&place) {
            let ink = if position.disc_at(place) == Some(Color::White) { MARK_ON_WHITE } else { MARK };
            outline(brush, shape, ink, x, y, cell * 0.28)?;
        }
        if file == rank {
            write(brush, &name[..1], INK, 28, x, EDGE / 2.0)?;
            write(brush, &name[1..], INK, 28, EDGE / 2.0, y)?;
        }
    }
    Ok(())
}

/// Each player has a disc with their count on it, and the disc of the side to move has a ring.
fn paint_caption(brush: &CanvasRenderingContext2d, studied: &StudiedGame, caption: &str) -> Result<(), JsValue> {
    const RADIUS: f64 = 40.0;
    let (position, y) = (studied.game.position(), SIDE + 15.0);
    set_pen(brush, INK, 36);
    brush.fill_text_with_max_width(caption, SIDE / 2.0, y + 85.0, SIDE - 2.0 * EDGE)?;
    for (color, x, inward, align) in
        [(Color::Black, EDGE + RADIUS, 1.0, "left"), (Color::White, SIDE - EDGE - RADIUS, -1.0, "right")]
    {
        let (ring, width) = if position.turn() == color && !position.is_over() { (ACCENT, 6.0) } else { (INK, 1.5) };
        circle(brush, ring, x, y, RADIUS + width)?;
        circle(brush, DISCS[color as usize], x, y, RADIUS)?;
        brush.set_text_align("center");
        write(brush, &position.discs(color).len().to_string(), DISCS[!color as usize], 42, x, y + 2.0)?;
        brush.set_text_align(align);
        let name: String = match &*player_or_seat(studied, color).unwrap_or_else(|| color_name(color)) {
            name if name.chars().count() > NAME_LENGTH => name.chars().take(NAME_LENGTH - 1).chain(['…']).collect(),
            name => name.into(),
        };
        write(brush, &name, DISCS[1], 38, x + inward * (RADIUS + 20.0), y)?;
    }
    Ok(())
}

fn circle(brush: &CanvasRenderingContext2d, color: &str, x: f64, y: f64, radius: f64) -> Result<(), JsValue> {
    brush.set_fill_style_str(color);
    brush.begin_path();
    brush.arc(x, y, radius, 0.0, TAU).map(|()| brush.fill())
}

/// A shape that the player has drawn.
fn outline(
    brush: &CanvasRenderingContext2d,
    shape: MarkShape,
    color: &str,
    x: f64,
    y: f64,
    radius: f64,
) -> Result<(), JsValue> {
    let join = |points: &[(f64, f64)]| {
        brush.move_to(x + points[0].0 * radius, y + points[0].1 * radius);
        points.iter().for_each(|&(across, down)| brush.line_to(x + across * radius, y + down * radius));
        brush.close_path();
    };
    brush.begin_path();
    match shape {
        MarkShape::Circle => brush.arc(x, y, radius, 0.0, TAU)?,
        MarkShape::Cross => [-0.85, 0.85].into_iter().for_each(|across| join(&[(across, -0.85), (-across, 0.85)])),
        MarkShape::Triangle => join(&[(0.0, -1.15), (1.0, 0.6), (-1.0, 0.6)]),
        MarkShape::Square => join(&[(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)]),
    }
    brush.set_stroke_style_str(color);
    brush.set_line_width(radius / 5.0);
    brush.stroke();
    Ok(())
}

/// Text is squeezed into a third of the picture's width, so that two names never meet.
fn write(brush: &CanvasRenderingContext2d, text: &str, color: &str, pixels: u8, x: f64, y: f64) -> Result<(), JsValue> {
    set_pen(brush, color, pixels);
    brush.fill_text_with_max_width(text, x, y, SIDE / 3.0)
}

fn set_pen(brush: &CanvasRenderingContext2d, color: &str, pixels: u8) {
    brush.set_font(&format!("500 {pixels}px system-ui, sans-serif"));
    brush.set_fill_style_str(color);
}
