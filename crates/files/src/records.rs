//! Between a file's record and the page's studied game.

use reversi_notation::{Details, Export, Loss, Program, Record, losses, write_for};
use reversi_study::{Caption, StudiedGame, files::FORMATS};

pub fn caption(details: &Details) -> Caption {
    let Details { black, white, event, site, date, .. } = details;
    let parts = [if event.is_empty() { site } else { event }, date];
    Caption {
        names: [black.clone(), white.clone()],
        occasion: parts.into_iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join(" · "),
        details: serde_json::to_string(details).unwrap_or_default(),
    }
}

pub fn studied_game(Record { game, details, comments: remarks }: Record) -> StudiedGame {
    let mut comments = Vec::new();
    for (node, text) in remarks {
        comments.resize(node.index(), String::new());
        comments.push(text);
    }
    StudiedGame { caption: caption(&details), comments, ..game.into() }
}

/// The text in each of [`FORMATS`], followed by a key for each thing that it leaves out.
pub fn write(StudiedGame { game, end, caption, comments, .. }: StudiedGame) -> Vec<Vec<String>> {
    let [black, white] = caption.names;
    let details = Details { black, white, ..serde_json::from_str(&caption.details).unwrap_or_default() };
    let comments = game.nodes().zip(comments).filter(|(_, text)| !text.is_empty()).collect();
    let shown = Record { game, details, comments };
    let mut whole = shown.clone();
    whole.game.go_to_end();
    // The stated result is the game's, not a variation's.
    let is_the_game =
        whole.game.position() == whole.game.position_at(end).after_forced_pass() || whole.game.cursor() == end;
    whole.details.result = whole.details.result.filter(|_| is_the_game);

    let written = |export: Export| {
        let record = if export == Export::Board { &shown } else { &whole };
        let keys = losses(record, export).into_iter().filter_map(loss_key).map(String::from);
        // GRhino only needs a set-up start marked as GGS marks it, so nobody has to choose.
        [write_for(record, export, Program::Grhino)].into_iter().chain(keys).collect()
    };
    FORMATS.iter().filter_map(|(name, _)| name.parse().ok()).map(written).collect()
}

/// The page says what each format holds, so only a loss that changes the game needs a warning.
fn loss_key(loss: Loss) -> Option<&'static str> {
    match loss {
        Loss::Variant => Some("share.loses.variant"),
        Loss::Start => Some("share.loses.start"),
        Loss::Moves | Loss::Variations | Loss::Comments | Loss::Names => None,
    }
}
