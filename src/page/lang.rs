//! The two languages, and the tables that hold every word of the page.

use std::fmt::{Display, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Fr,
}

/// Something to tell the user, kept as a value. It is worded each time that it is shown, and so
/// follows a switch of language.
pub trait Message {
    fn text(&self, lang: Lang) -> String;
}

/// A fixed text that the HTML names by its key.
pub struct Label {
    pub key: &'static str,
    pub en: &'static str,
    pub fr: &'static str,
}

/// Declares a table of words. Each entry needs both languages, or it does not compile.
///
/// - `labels` become `LABELS`. The HTML names them with `data-word` (the element's text),
///   `data-label` (its accessible name and tooltip) or `data-hint` (its placeholder); a generated
///   test checks the two against each other.
/// - `sentences` become functions of the language and of their arguments. `{n}` inserts an
///   argument, and `{n|flip|flips}` picks the singular or the plural for it.
///
/// French is written with ordinary spaces: the no-break ones are put in by [`Lang::fill`].
macro_rules! words {
    (
        $(labels in $($markup:literal),+ { $($key:ident: $label_en:literal, $label_fr:literal;)* })?
        $(sentences { $($name:ident($($arg:ident),*): $en:literal, $fr:literal;)* })?
    ) => {
        $(
            pub const LABELS: &[$crate::page::lang::Label] =
                &[$($crate::page::lang::Label { key: stringify!($key), en: $label_en, fr: $label_fr }),*];

            #[test]
            fn the_markup_names_exactly_these_labels() {
                $crate::page::lang::checks::labels(LABELS, concat!($(include_str!($markup)),+));
            }
        )?
        $(
            $(
                pub fn $name(lang: $crate::page::lang::Lang, $($arg: impl std::fmt::Display),*) -> String {
                    lang.fill(lang.pick($en, $fr), &[$((stringify!($arg), &$arg)),*])
                }
            )*

            #[test]
            fn both_languages_use_every_argument() {
                $($crate::page::lang::checks::sentence([$en, $fr], &[$(stringify!($arg)),*]);)*
            }
        )?
    };
}

impl Lang {
    /// The first of the user's preferred languages that the page speaks.
    pub fn preferred(tags: &[String]) -> Self {
        tags.iter().find_map(|tag| Self::from_tag(tag)).unwrap_or(Self::En)
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        [Self::En, Self::Fr].into_iter().find(|lang| primary.eq_ignore_ascii_case(lang.tag()))
    }

    pub fn tag(self) -> &'static str {
        self.pick("en", "fr")
    }

    pub fn other(self) -> Self {
        self.pick(Self::Fr, Self::En)
    }

    pub fn pick<T>(self, en: T, fr: T) -> T {
        match self {
            Self::En => en,
            Self::Fr => fr,
        }
    }

    /// The label of that key, in this language.
    pub fn label(self, labels: &[Label], key: &str) -> Option<String> {
        let label = labels.iter().find(|label| label.key == key)?;
        Some(self.fill(self.pick(label.en, label.fr), &[]))
    }

    /// Fills the slots of `template` with the values of those names. Values go in as they are: a
    /// name that a user typed is never read as a template.
    pub fn fill(self, template: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut text = String::new();
        let mut rest = template;
        while let Some((before, after)) = rest.split_once('{') {
            let (slot, after) = after.split_once('}').unwrap_or((after, ""));
            self.typeset(before, &mut text);
            let mut parts = slot.split('|');
            let name = parts.next();
            if let Some((_, value)) = values.iter().find(|(other, _)| Some(*other) == name) {
                match parts.nth(self.is_plural(*value).into()) {
                    Some(form) => self.typeset(form, &mut text),
                    // Writing to a string cannot fail.
                    None => _ = write!(text, "{value}"),
                }
            }
            rest = after;
        }
        self.typeset(rest, &mut text);
        text
    }

    /// French keeps the singular for zero.
    fn is_plural(self, count: &dyn Display) -> bool {
        let count = count.to_string();
        count != "1" && (self == Self::En || count != "0")
    }

    /// French ties its double punctuation and its quotes to the word beside them.
    fn typeset(self, part: &str, text: &mut String) {
        for c in part.chars() {
            if self == Self::Fr
                && matches!(c, ':' | ';' | '!' | '?' | '»' | '%')
                && text.ends_with(' ')
            {
                text.pop();
                text.push('\u{a0}');
            }
            text.push(if c == ' ' && text.ends_with('«') { '\u{a0}' } else { c });
        }
    }
}

/// What the tests that [`words!`] generates call.
#[cfg(test)]
pub mod checks {
    use std::collections::BTreeSet;

    use super::Label;

    pub fn labels(labels: &[Label], markup: &str) {
        let named: BTreeSet<_> = ["data-word=\"", "data-label=\"", "data-hint=\""]
            .iter()
            .flat_map(|attribute| markup.split(attribute).skip(1))
            .filter_map(|rest| rest.split('"').next())
            .collect();
        let defined: BTreeSet<_> = labels.iter().map(|label| label.key).collect();
        assert_eq!(defined.len(), labels.len(), "a label is defined twice");
        let strays: Vec<_> = named.symmetric_difference(&defined).collect();
        assert!(strays.is_empty(), "only in the markup or only in the table: {strays:?}");
        labels.iter().for_each(|label| sentence([label.en, label.fr], &[]));
    }

    pub fn sentence(templates: [&str; 2], arguments: &[&str]) {
        let slots = |template: &str| -> BTreeSet<String> {
            let slots = template.split('{').skip(1).filter_map(|rest| rest.split('}').next());
            // A slot that only picks a form may be of no use to one of the languages.
            slots.filter(|slot| !slot.contains('|')).map(str::to_owned).collect()
        };
        assert_eq!(slots(templates[0]), slots(templates[1]), "{templates:?}");
        let both = templates.concat();
        let used: BTreeSet<_> =
            both.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next()).collect();
        assert_eq!(used, arguments.iter().copied().collect(), "{templates:?}");
        assert!(!both.contains('\''), "write ’ for the apostrophe: {templates:?}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    words! {
        sentences {
            won(name, n): "{name}: {n} {n|game|games}!", "« {name} » : {n} {n|jeu|jeux} !";
        }
    }

    #[test]
    fn each_language_has_its_plural_and_its_spaces() {
        assert_eq!([0, 1].map(|n| won(Lang::En, "A", n)), ["A: 0 games!", "A: 1 game!"]);
        let french = [0, 2].map(|n| won(Lang::Fr, "A", n).replace('\u{a0}', "~"));
        assert_eq!(french, ["«~A~»~: 0 jeu~!", "«~A~»~: 2 jeux~!"]);
    }

    #[test]
    fn a_value_is_never_a_template() {
        assert_eq!(won(Lang::En, "{n} !", 2), "{n} !: 2 games!");
    }

    #[test]
    fn the_first_known_language_wins() {
        let preferred = |tags: [&str; 2]| Lang::preferred(&tags.map(str::to_owned));
        assert_eq!(preferred(["de", "FR-ca"]), Lang::Fr);
        assert_eq!(preferred(["en-GB", "fr"]), Lang::En);
        assert_eq!(preferred(["fry", "es"]), Lang::En);
    }
}
