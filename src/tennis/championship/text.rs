//! Names as people type them.

use unicode_normalization::UnicodeNormalization;

/// `text` on one line, with single spaces, and with its accents written the usual way.
pub fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect()
}

/// What two spellings of a name share: its letters and digits, in lower case and without accents.
pub fn key(text: &str) -> String {
    // The accents of Latin letters are not alphanumeric once they stand alone.
    text.nfd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_share_a_key() {
        assert_eq!(tidy(" Ine\u{300}s\u{a0}\n N’Diaye\t"), "Inès N’Diaye");
        assert_eq!(["Inès N’Diaye", "INES N'DIAYE "].map(key), ["inesndiaye"; 2]);
        assert_ne!(key("Lyon 2"), key("Lyon 3"));
    }
}
