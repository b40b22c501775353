//! The weights, networks and books, built in so that the command plays at full strength from any folder.

use reversi_engine::{Book, Engine, Model, Network};
use reversi_rules::Variant;

macro_rules! files {
    ($name:literal) => {
        (
            include_bytes!(concat!("../../../assets/engine/", $name, ".weights")),
            include_bytes!(concat!("../../../assets/engine/", $name, ".book")),
        )
    };
}

pub fn engine(variant: Variant) -> Engine {
    let (weights, book): (&[u8], &[u8]) = match variant {
        Variant::Standard => files!("standard"),
        Variant::Six => files!("six"),
        Variant::Anti => files!("anti"),
        Variant::AntiSix => files!("anti-six"),
    };
    let model = Model::from_bytes(variant, weights).expect("the built-in weights are sound");
    let book = Book::from_bytes(variant, book).expect("the built-in book is sound");
    let mut engine = Engine::new(model.weights()).with_book(book);
    let network: &[u8] = match variant {
        Variant::Standard => include_bytes!("../../../assets/engine/standard.network"),
        Variant::Anti => include_bytes!("../../../assets/engine/anti.network"),
        Variant::Six | Variant::AntiSix => return engine,
    };
    engine.set_network(Network::from_bytes(variant, network).expect("the built-in network is sound"));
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
