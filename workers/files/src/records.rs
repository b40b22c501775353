//! Between a file's record and the page's studied game.

use reversi_notation::{Export, GameRecord, Loss, Program, losses, write_for};
use reversi_study::{StudiedGame, files::FORMATS};

pub fn studied_game(GameRecord { game, details, annotations }: GameRecord) -> StudiedGame {
    StudiedGame { details, annotations, ..game.into() }
}

/// Each of [`FORMATS`] as usual, and then each again for the programs that would misread that. An entry is the text,
/// followed by a key for each thing that it leaves out.
pub fn write(studied: StudiedGame) -> Vec<Vec<String>> {
    let main_line_end = studied.main_line_end();
    let StudiedGame { game, end, details, annotations, .. } = studied;
    let shown = GameRecord { game, details, annotations };
    let [line, tree] = [shown.game.cursor(), main_line_end].map(|node| {
        let mut whole = shown.clone();
        whole.game.go_to(node);
        whole.game.go_to_end();
        // The stated result is the game's, not a variation's.
        let is_the_game =
            whole.game.position() == whole.game.position_at(end).after_forced_pass() || whole.game.cursor() == end;
        whole.details.result = whole.details.result.filter(|_| is_the_game);
        whole
    });

    let written = |export: Export, program: Option<Program>| {
        let record = match (export, program) {
            (Export::Board, _) => &shown,
            (Export::Sgf | Export::Pgn, None) => &tree,
            _ => &line,
        };
        let text = match program {
            Some(program) => write_for(record, export, program),
            None => reversi_notation::write(record, export),
        };
        let start = record.game.start();
        let is_start_ignored = program == Some(Program::Edax) && start != start.variant().start();
        let keys = losses(record, export).into_iter().filter_map(loss_key);
        [text]
            .into_iter()
            .chain(keys.chain(is_start_ignored.then_some("share.loses.edax-start")).map(String::from))
            .collect()
    };
    let exports = FORMATS.iter().filter_map(|(name, _)| name.parse().ok());
    let usual = exports.clone().map(|export| written(export, None));
    usual.chain(exports.map(|export| written(export, fussiest_reader(export)))).collect()
}

/// The program that needs most of a format. Othello Sensei needs the same PGN as Edax.
fn fussiest_reader(export: Export) -> Option<Program> {
    match export {
        Export::Ggf => Some(Program::Grhino),
        Export::Sgf | Export::Pgn => Some(Program::Edax),
        Export::Transcript | Export::Board | Export::Link => None,
    }
}

/// The page says what each format holds, so only a loss that changes the game needs a warning.
fn loss_key(loss: Loss) -> Option<&'static str> {
    match loss {
        Loss::Variant => Some("share.loses.variant"),
        Loss::Start => Some("share.loses.start"),
        Loss::Moves | Loss::Variations | Loss::Comments | Loss::Names => None,
    }
}
