//! Fetches a variant's weights, book and network, and the model of people, from beside the worker.

use crate::{fetch::fetch, scope};
use js_sys::{Array, Promise};
use reversi_engine::{Book, Engine, Model, Network, PeopleModel, UnpackError};
use reversi_protocol::Task;
use reversi_rules::Variant;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::RequestCache;

/// How long a prompt worker gives the network to come out of a cache, before it starts without it.
const CACHE_MS: i32 = 300;

/// How long a prompt worker leaves it before fetching a network that failed again.
const RETRY_MS: f64 = 30_000.0;

/// The engine for one variant.
pub struct Loaded {
    engine: Engine,
    has_people: bool,
    /// The network's download, from when a task first wants it.
    download: Option<Download>,
}

struct Download {
    ended: Promise,
    network: Rc<Cell<Option<Network>>>,
    /// When it came to nothing, by the worker's clock.
    failed_ms: Rc<Cell<Option<f64>>>,
}

/// The engine in `slot`, made ready for `task` if it is not already.
///
/// The network is large, so it is fetched only for a task that judges by it. A prompt worker, which serves a game in
/// play, does not wait for it. Any other does, so that its answers never depend on the connection.
pub async fn engine<'a>(task: &Task, slot: &'a mut Option<Loaded>) -> Option<&'a mut Engine> {
    let variant = task.variant();
    if slot.as_ref().is_none_or(|loaded| loaded.engine.variant() != variant) {
        let book = read(variant, "book", Book::from_bytes).await?;
        let weights = read(variant, "weights", Model::from_bytes).await?.weights();
        let engine = match slot.take() {
            Some(old) => old.engine.replaced(weights),
            None => Engine::new(weights),
        };
        *slot = Some(Loaded { engine: engine.with_book(book), has_people: false, download: None });
    }
    let Loaded { engine, has_people, download } = slot.as_mut()?;
    if PeopleModel::serves(task) && !*has_people {
        engine.set_people(read(Variant::Standard, "people", |_, file| PeopleModel::from_bytes(file)).await?);
        *has_people = true;
    }
    if !Network::serves(task) || engine.has_network() {
        return Some(engine);
    }
    let (is_prompt, is_first) = (scope::is_prompt(), download.is_none());
    // A game in play asks on every move, which is too often to fetch a large file that keeps failing.
    let pause_ms = if is_prompt { RETRY_MS } else { 0.0 };
    download.take_if(|download| download.failed_ms.get().is_some_and(|then| scope::now_ms() - then >= pause_ms));
    let Download { ended, network, .. } = download.get_or_insert_with(|| Download::start(variant));
    if !is_prompt {
        JsFuture::from(ended.clone()).await.ok()?;
    } else if is_first {
        JsFuture::from(Promise::race(&Array::of2(ended, &scope::sleep(CACHE_MS)))).await.ok()?;
    }
    network.take().into_iter().for_each(|network| engine.set_network(network));
    (is_prompt || engine.has_network()).then_some(engine)
}

impl Download {
    fn start(variant: Variant) -> Self {
        let (network, failed_ms) = (Rc::new(Cell::new(None)), Rc::new(Cell::new(None)));
        let (wanted, failed) = (Rc::downgrade(&network), Rc::clone(&failed_ms));
        let ended = future_to_promise(async move {
            // After a change of variant nobody wants it, and reading it would only take memory.
            let keep = |variant, file: &[u8]| match wanted.upgrade() {
                Some(slot) => Network::from_bytes(variant, file).map(|network| slot.set(Some(network))),
                None => Ok(()),
            };
            failed.set(read(variant, "network", keep).await.is_none().then(scope::now_ms));
            Ok(JsValue::NULL)
        });
        Self { ended, network, failed_ms }
    }
}

/// A copy that is missing, damaged or stalled is fetched again, past every cache.
async fn read<T>(variant: Variant, kind: &str, parse: impl Fn(Variant, &[u8]) -> Result<T, UnpackError>) -> Option<T> {
    for cache in [RequestCache::Default, RequestCache::Reload] {
        let file = fetch(&format!("{variant}.{kind}"), cache).await;
        if let Some(asset) = file.and_then(|file| parse(variant, &file).ok()) {
            return Some(asset);
        }
    }
    None
}
