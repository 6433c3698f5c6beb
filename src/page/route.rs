//! The address after the `#`: a path, and the parameters of a link.

use super::encoding;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// In lower case and without its outer slashes: empty for the home screen.
    pub path: String,
    params: Vec<(String, String)>,
}

impl Route {
    pub fn parse(hash: &str) -> Self {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let params = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            // Mail and learning platforms often hand `&` on as `&amp;`.
            (name.strip_prefix("amp;").unwrap_or(name).to_ascii_lowercase(), decode(value))
        });
        Self { path: decode(path).trim_matches('/').to_ascii_lowercase(), params: params.collect() }
    }

    pub fn param(&self, name: &str) -> Option<&str> {
        self.params.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

/// Undoes percent-encoding. A broken escape stays as it is, for the screen's message to quote.
fn decode(text: &str) -> String {
    let (mut bytes, mut at) = (Vec::new(), 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let hex = text.get(at + 1..at + 3).filter(|_| byte == b'%');
        let escaped = hex.and_then(|hex| u8::from_str_radix(hex, 16).ok());
        bytes.push(escaped.unwrap_or(if byte == b'+' { b' ' } else { byte }));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    encoding::decode(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_path_however_it_is_typed() {
        for hash in ["#/tennis/display", "#tennis/display/", "#/Tennis/Display?"] {
            assert_eq!(Route::parse(hash), Route { path: "tennis/display".into(), params: vec![] });
        }
        assert_eq!(Route::parse(""), Route::parse("#/"));
    }

    #[test]
    fn decodes_parameters_and_keeps_broken_escapes() {
        let route = Route::parse("#/pancakes?stack=5%2C7+1&amp;step=%C3%A9&Mode=%z%é%");
        let values = ["stack", "step", "mode", "other"].map(|name| route.param(name));
        assert_eq!(values, [Some("5,7 1"), Some("é"), Some("%z%é%"), None]);
        assert_eq!(Route::parse("#/?name=Zo%E9").param("name"), Some("Zoé"));
    }
}
