//! Which addresses a match may connect to.

use std::collections::BTreeSet;

/// The most that a site's list, or a link, may name.
pub const MOST_RELAYS: usize = 6;
const LONGEST_ADDRESS: usize = 100;
const LOOPBACK: &str = "ws://127.0.0.1:";

/// The relays in the text of `relays.txt`: the first few lines that are addresses which the page's policy allows.
///
/// ```
/// let text = "# Ours\nwss://relay.example.org\nhttps://example.org\n";
/// assert!(reversi_friends::listed_relays(text).eq(["wss://relay.example.org"]));
/// ```
pub fn listed_relays(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(|line| line.trim_start_matches('\u{feff}').trim())
        .filter(|line| is_address(line))
        .take(MOST_RELAYS)
}

fn is_address(text: &str) -> bool {
    let is_plain = |rest: &str| {
        rest.starts_with(|mark: char| mark.is_ascii_alphanumeric())
            && rest.bytes().all(|mark| mark.is_ascii_alphanumeric() || b".-_:/".contains(&mark))
    };
    text.len() <= LONGEST_ADDRESS && text.strip_prefix("wss://").or(text.strip_prefix(LOOPBACK)).is_some_and(is_plain)
}

/// The relays that a link names and the site does not list. None is contacted until the player agrees to it, since
/// whoever wrote the link may run it, and would learn their network address.
///
/// A link cannot name a bare address or a local name. It can name this machine only to a site whose own list does.
pub fn foreign(named: &[String], listed: &[String]) -> BTreeSet<String> {
    let is_local_site = listed.iter().any(|relay| relay.starts_with(LOOPBACK));
    let may_be_named =
        |relay: &str| is_address(relay) && (has_public_name(relay) || is_local_site && relay.starts_with(LOOPBACK));
    named.iter().filter(|relay| !listed.contains(relay) && may_be_named(relay)).cloned().collect()
}

fn has_public_name(address: &str) -> bool {
    let host = address.strip_prefix("wss://").and_then(|rest| rest.split([':', '/']).next()).unwrap_or_default();
    host.rsplit_once('.').is_some_and(|(_, ending)| {
        let is_local =
            ["local", "localhost", "internal", "lan", "arpa"].iter().any(|it| it.eq_ignore_ascii_case(ending));
        ending.starts_with(|mark: char| mark.is_ascii_alphabetic()) && !is_local
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(named: &str, listed: &str) -> String {
        let list = |text: &str| text.split(' ').map(String::from).collect::<Vec<_>>();
        Vec::from_iter(foreign(&list(named), &list(listed))).join(" ")
    }

    #[test]
    fn a_link_names_only_public_relays() {
        assert_eq!(chosen("wss://a.example/x wss://own.example", "wss://own.example"), "wss://a.example/x");
        let refused = "ws://a.example https://a.example wss://10.0.0.1 wss://0x7f.0x1 wss://router wss://printer.LOCAL:8 \
                       wss://me@a.example wss://[::1] ws://127.0.0.1:22 wss://a.example?x wss://localhost.";
        assert_eq!(chosen(refused, "wss://own.example"), "");
    }

    #[test]
    fn a_site_on_this_machine_follows_links_to_it() {
        assert_eq!(chosen("ws://127.0.0.1:1", "ws://127.0.0.1:2"), "ws://127.0.0.1:1");
    }

    #[test]
    fn a_page_of_html_lists_no_relay_and_a_long_list_is_cut() {
        assert_eq!(listed_relays("<!doctype html>\n<p>wss://a.example</p>").count(), 0);
        assert_eq!(listed_relays(&"wss://a.example\r\n".repeat(50)).count(), MOST_RELAYS);
    }
}
