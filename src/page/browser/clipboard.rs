//! Copying text.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlTextAreaElement;

use super::{document, supports, window};
use crate::page::model::CopyOutcome;

pub async fn copy(text: &str) -> CopyOutcome {
    let navigator = window().navigator();
    let copied = (supports(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok())
        || copy_selection(text) == Ok(true);
    if copied { CopyOutcome::Copied } else { CopyOutcome::Refused }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = document, js_name = execCommand, catch)]
    fn exec_command(command: &str) -> Result<bool, JsValue>;
}

/// Plain http has no `navigator.clipboard`, but still copies what is selected.
fn copy_selection(text: &str) -> Result<bool, JsValue> {
    let document = document();
    // Beside the focused button, since everything outside an open dialog is inert.
    let button: web_sys::HtmlElement =
        document.active_element().ok_or(JsValue::NULL)?.unchecked_into();
    let field: HtmlTextAreaElement = document.create_element("textarea")?.unchecked_into();
    field.set_value(text);
    button.after_with_node_1(&field)?;
    field.select();
    let copied = exec_command("copy");
    field.remove();
    button.focus()?;
    copied
}
