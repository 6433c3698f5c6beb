//! The address after the `#`: a path, and the parameters of a link.

use percent_encoding::percent_decode_str;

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
        let params = form_urlencoded::parse(query.as_bytes()).map(|(name, value)| {
            // Mail and learning platforms often hand `&` on as `&amp;`.
            (name.strip_prefix("amp;").unwrap_or(&name).to_ascii_lowercase(), value.into_owned())
        });
        let path = percent_decode_str(path).decode_utf8_lossy();
        Self { path: path.trim_matches('/').to_ascii_lowercase(), params: params.collect() }
    }

    pub fn param(&self, name: &str) -> Option<&str> {
        self.params.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Whether this is a pupils' link, which offers no solution and no other activity. Any value
    /// but 0 counts, so that a mistyped link gives nothing away.
    pub fn is_for_pupils(&self) -> bool {
        self.path == "pancakes" && self.param("pupil").is_some_and(|value| value.trim() != "0")
    }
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
    fn only_the_pancakes_have_a_link_for_pupils() {
        let is_for_pupils = |hash| Route::parse(hash).is_for_pupils();
        assert!(
            ["#/pancakes?pupil=1", "#/pancakes?mode=code&amp;Pupil=oui"].map(is_for_pupils)
                == [true; 2]
        );
        assert!(
            ["#/pancakes", "#/pancakes?pupil=0", "#/?pupil=1"].map(is_for_pupils) == [false; 3]
        );
    }

    #[test]
    fn decodes_parameters_and_keeps_broken_escapes() {
        let route = Route::parse("#/pancakes?stack=5%2C7+1&amp;step=%C3%A9&Mode=%z%é%");
        let values = ["stack", "step", "mode", "other"].map(|name| route.param(name));
        assert_eq!(values, [Some("5,7 1"), Some("é"), Some("%z%é%"), None]);
    }
}
