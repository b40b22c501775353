//! What an engine judges by, in a form that any thread can make an engine from.

use crate::files;
use anyhow::{Context, Result};
use reversi_engine::{Engine, Model, Network, PeopleModel, Processor, network::NetworkModel};
use reversi_rules::{Size, Variant};
use std::path::Path;

#[derive(Clone)]
pub struct Evaluation {
    pub model: Model,
    /// A network file that is known to be sound.
    network: Option<Vec<u8>>,
    people: PeopleModel,
}

impl Evaluation {
    pub fn of_patterns(model: Model) -> Self {
        Self { model, network: None, people: PeopleModel::blank() }
    }

    /// The weights and the model of people in `assets`, and on 8×8 the network there.
    pub fn shipped(variant: Variant, assets: &Path) -> Result<Self> {
        let model = files::read_model(variant, &files::weights_in(assets, variant))?;
        let patterns = Self { model, network: None, people: files::read_people(&files::people_in(assets))? };
        match variant.size() {
            Size::Eight => patterns.with_network(&files::network_in(assets, variant)),
            Size::Six => Ok(patterns),
        }
    }

    /// The same with other patterns, and so with no network.
    pub fn with_patterns(self, model: Model) -> Self {
        Self { model, network: None, ..self }
    }

    pub fn with_network(self, path: &Path) -> Result<Self> {
        let file = files::read(path)?;
        Network::from_bytes(self.model.variant, &file).with_context(|| format!("cannot use {}", path.display()))?;
        Ok(Self { network: Some(file), ..self })
    }

    pub fn with_fitted(self, network: &NetworkModel) -> Self {
        Self { network: Some(network.to_bytes()), ..self }
    }

    /// An engine with a hash table of 2 to the power `table_bits` bytes.
    pub fn engine(&self, table_bits: u32) -> Engine {
        let mut engine = Engine::configured(self.model.weights(), table_bits, Processor::fastest());
        engine.set_people(self.people.clone());
        if let Some(file) = &self.network {
            engine.set_network(Network::from_bytes(self.model.variant, file).expect("the file is sound"));
        }
        engine
    }
}
