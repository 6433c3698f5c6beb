//! A key that was pressed.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// What the key writes or does, such as `f` or `PageDown`. Letters are in lower case.
    pub name: String,
    /// Where the key is, whatever the layout: `Digit1` writes `&` on AZERTY.
    pub position: String,
    pub shift: bool,
}

#[cfg(test)]
impl Key {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}
