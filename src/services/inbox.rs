//! Ways into the page from other apps: files that are dropped on it or opened with it, and what is shared to it. A
//! backup goes to Games to be restored, a link to this site is followed, and anything else goes to Study.

use super::{backup, browser, fetch, folder::DiskFile, notices::NoticeQueue, outbox};
use crate::{
    notice::Notice,
    observable::{Observable, use_observable},
    place::Place,
};
use js_sys::{Array, Reflect};
use std::rc::Rc;
use wasm_bindgen::{JsCast, prelude::*};
use web_sys::{DataTransfer, Event, File};
use yew::{platform::spawn_local, prelude::*};

/// Where the service worker sends the browser once it holds something shared.
const SHARED_HREF: &str = "#/shared";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = launchQueue, js_name = setConsumer)]
    fn set_launch_consumer(consumer: &JsValue) -> Result<(), JsValue>;
}

/// Files wait here until their place takes them.
pub struct Inbox {
    pub backups: Rc<Observable<Vec<File>>>,
    pub games: Rc<Observable<Vec<File>>>,
    notices: Rc<NoticeQueue>,
}

impl Inbox {
    pub fn open(notices: Rc<NoticeQueue>) -> Rc<Self> {
        let inbox = Rc::new(Self { backups: Rc::default(), games: Rc::default(), notices });
        let launched = inbox.clone();
        let consumer = Closure::<dyn Fn(JsValue)>::new(move |launch| spawn_local(launched.clone().take_launch(launch)));
        // It fails in a browser that opens no files with a web app.
        let _ = set_launch_consumer(&consumer.into_js_value());
        for name in ["dragover", "drop"] {
            let inbox = inbox.clone();
            browser::listen(name, move |event| inbox.take_drop(event)).forget();
        }
        if browser::fragment() == SHARED_HREF {
            browser::replace_fragment(&Place::Play.href());
            spawn_local(inbox.clone().take_shared());
        }
        inbox
    }

    /// Sends files to the place that opens them. Of a mixture, the backups go first.
    pub async fn deliver(self: Rc<Self>, files: Vec<File>) {
        let (backups, games) = sorted(files).await;
        for (files, tray, place) in [(games, &self.games, Place::Study), (backups, &self.backups, Place::Games)] {
            if !files.is_empty() {
                tray.edit(|waiting| waiting.extend(files));
                if Place::at(&browser::fragment()) != place {
                    browser::go_to(&place.href());
                }
            }
        }
    }

    /// A browser would otherwise leave the page, to show the file.
    fn take_drop(self: &Rc<Self>, event: &Event) {
        let data =
            Reflect::get(event, &"dataTransfer".into()).ok().and_then(|data| data.dyn_into::<DataTransfer>().ok());
        let Some(data) = data.filter(|data| data.types().includes(&"Files".into(), 0)) else { return };
        event.prevent_default();
        if let Some(files) = data.files().filter(|_| event.type_() == "drop") {
            spawn_local(self.clone().deliver(Array::from(&files).into_iter().map(JsCast::unchecked_into).collect()));
        }
    }

    async fn take_launch(self: Rc<Self>, launch: JsValue) {
        let mut files = Vec::new();
        for handle in Array::from(&Reflect::get(&launch, &"files".into()).unwrap_or_default()) {
            match DiskFile(handle.unchecked_into()).contents().await {
                Some(file) => files.push(file),
                None => self.notices.show(Notice::NotReceived),
            }
        }
        self.deliver(files).await;
    }

    async fn take_shared(self: Rc<Self>) {
        let Some(form) = fetch::shared_form().await else { return self.notices.show(Notice::NotReceived) };
        let files = form.get_all("files").into_iter().filter_map(|entry| entry.dyn_into::<File>().ok());
        let mut files = Vec::from_iter(files.filter(|file| file.size() > 0.0));
        if files.is_empty() {
            let text = ["text", "url"].map(|field| form.get(field).as_string().unwrap_or_default()).join("\n");
            if let Some(fragment) = own_link(&text, &outbox::address("")) {
                return browser::redirect(fragment);
            }
            files.extend(outbox::file(&text.into(), "", ""));
        }
        if !browser::is_installed() {
            // The system shares to the app's own window. What comes to a tab was posted by some site, perhaps unasked.
            let (backups, games) = sorted(files).await;
            files = games;
            backups.into_iter().for_each(|file| self.notices.show(Notice::BackupArrived(file)));
        }
        self.deliver(files).await;
    }
}

/// Takes whatever waits in one of the inbox's trays, for as long as the component lasts.
#[hook]
pub fn use_arrivals(tray: &Rc<Observable<Vec<File>>>, on_files: Callback<Vec<File>>) {
    use_observable(tray);
    let tray = tray.clone();
    use_effect(move || {
        if !tray.get().is_empty() {
            on_files.emit(tray.edit(std::mem::take));
        }
    });
}

/// The backups, and the rest.
async fn sorted(files: Vec<File>) -> (Vec<File>, Vec<File>) {
    let (mut backups, mut games) = (Vec::new(), Vec::new());
    for file in files {
        if backup::is_backup(&file).await { backups.push(file) } else { games.push(file) }
    }
    (backups, games)
}

/// The fragment of the first link in a message that leads to the page at `address`.
fn own_link<'a>(message: &'a str, address: &str) -> Option<&'a str> {
    let link = &message[message.find(address.trim_end_matches("index.html"))?..];
    let link = link.split(|mark: char| mark.is_whitespace() || "<>\"".contains(mark)).next()?;
    Some(&link[link.find('#')?..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_link_to_this_site_is_followed() {
        let fragment = |message| own_link(message, "https://example.org/reversi/index.html");
        assert_eq!(fragment("Your move! https://example.org/reversi/#moves=f5 Bye"), Some("#moves=f5"));
        assert_eq!(fragment("<https://example.org/reversi/index.html?a#/friends/x.y>"), Some("#/friends/x.y"));
        assert_eq!(fragment("https://example.org/chess/#moves=f5"), None);
        assert_eq!(fragment("f5d6 #1 from https://example.org/reversi/ #othello"), None);
    }
}
