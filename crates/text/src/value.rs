//! What can stand for a variable of an entry.

use fluent_bundle::{
    FluentValue,
    types::{FluentNumber, FluentNumberOptions},
};
use implicit_clone::unsync::IString;
use reversi_rules::Color;

/// The names of an entry's variables, and their values. An entry need not use them all.
pub type Values<'a> = &'a [(&'a str, &'a dyn Value)];

/// Text, which is shown as it is; a number, which also chooses a plural form; or something [`Named`].
pub trait Value {
    /// What a selector matches.
    fn fluent(&self) -> FluentValue<'_>;

    /// The entry that names it, if it is not shown as it is.
    fn name_id(&self) -> Option<String> {
        None
    }
}

/// Something that the catalogue has a name for, such as `Named("variant", "anti")`. Given as `game`, it is two variables:
/// `$game` shows the entry `variant-anti`, and `$game-is` is `anti`, for a language that must inflect the name or
/// agree with it. A [`Color`] is given in the same way.
#[derive(Clone, Copy, Debug)]
pub struct Named<'a>(pub &'a str, pub &'a str);

impl Value for Named<'_> {
    fn fluent(&self) -> FluentValue<'_> {
        self.1.into()
    }

    fn name_id(&self) -> Option<String> {
        Some([self.0, "-", self.1].concat())
    }
}

/// A number that counts nothing, such as a rating or a game's place in a file. Its figures are never grouped.
#[derive(Clone, Copy, Debug)]
pub struct Ungrouped(pub u32);

impl Value for Ungrouped {
    fn fluent(&self) -> FluentValue<'_> {
        FluentNumber::new(self.0.into(), FluentNumberOptions { use_grouping: false, ..Default::default() }).into()
    }
}

impl Value for Color {
    fn fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }

    fn name_id(&self) -> Option<String> {
        Some(format!("color-{self}"))
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn fluent(&self) -> FluentValue<'_> {
        T::fluent(self)
    }

    fn name_id(&self) -> Option<String> {
        T::name_id(self)
    }
}

macro_rules! values {
    ($convert:expr; $($kind:ty),*) => {$(
        impl Value for $kind {
            fn fluent(&self) -> FluentValue<'_> {
                $convert(self)
            }
        }
    )*};
}

fn text(text: &str) -> FluentValue<'_> {
    text.into()
}

values!(text; str, String, IString);
values!(FluentValue::from; u8, u16, u32, u64, usize, i8, i16, i32, i64);
