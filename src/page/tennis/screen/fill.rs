//! Lists and selects whose items come from the state.

use crate::page::browser::view::View;

/// Fills `list` with one plain item for each text.
pub fn list(view: &View, list: &str, texts: &[String]) -> Vec<View> {
    let items = view.rows(list, "#badge", texts.len());
    items.iter().zip(texts).for_each(|(item, text)| item.text("", text));
    items
}

/// Gives `select` these values and captions.
pub fn select(view: &View, select: &str, options: &[(String, String)]) {
    for (option, (value, caption)) in
        view.rows(select, "#option", options.len()).iter().zip(options)
    {
        option.attribute("", "value", value);
        option.text("", caption);
    }
}
