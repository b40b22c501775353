//! The weights, networks, books and puzzles, built in so that the command works at full strength from any folder.

use reversi_assets::variants::{self, Files};
use reversi_engine::{Book, Engine, Model, Network, PeopleModel};
use reversi_rules::Variant;

pub fn files(variant: Variant) -> &'static Files {
    match variant {
        Variant::Standard => &variants::STANDARD,
        Variant::Six => &variants::SIX,
        Variant::Anti => &variants::ANTI,
        Variant::AntiSix => &variants::ANTI_SIX,
    }
}

pub fn engine(variant: Variant) -> Engine {
    let files = files(variant);
    let model = Model::from_bytes(variant, files.weights).expect("the built-in weights are sound");
    let book = Book::from_bytes(variant, files.book).expect("the built-in book is sound");
    let mut engine = Engine::new(model.weights()).with_book(book);
    engine.set_people(PeopleModel::from_bytes(reversi_assets::PEOPLE).expect("the built-in model is sound"));
    if let Some(network) = files.network {
        engine.set_network(Network::from_bytes(variant, network).expect("the built-in network is sound"));
    }
    engine
}

/// Keeps the engine of the variant last asked for.
#[derive(Default)]
pub struct Engines(Option<Engine>);

impl Engines {
    pub fn of(&mut self, variant: Variant) -> &mut Engine {
        self.0.take_if(|engine| engine.variant() != variant);
        self.0.get_or_insert_with(|| engine(variant))
    }
}
