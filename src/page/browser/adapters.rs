//! What the page's JavaScript does for the module, through the global `adapters`.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = adapters, js_name = startWorker, catch)]
    pub fn start_worker() -> Result<web_sys::Worker, JsValue>;

    /// Gives the text of a file's bytes, in whichever encoding it was saved.
    #[wasm_bindgen(js_namespace = adapters, js_name = decodeText, catch)]
    pub fn decode_text(bytes: &Uint8Array) -> Result<Promise, JsValue>;

    /// Shows the camera in `video` and reports the QR codes that it sees. Returns what stops it.
    #[wasm_bindgen(js_namespace = adapters, js_name = scanCodes)]
    pub fn scan_codes(
        video: &web_sys::HtmlElement,
        on_code: &Closure<dyn Fn(String)>,
        on_failure: &Closure<dyn Fn(String)>,
    ) -> js_sys::Function;

    pub type BrokerClient;

    /// Keeps a connection to an MQTT broker. Nothing is reported once it is closed.
    #[wasm_bindgen(js_namespace = adapters, js_name = connectBroker)]
    pub fn connect_broker(session: &JsValue, on_report: &Closure<dyn Fn(JsValue)>) -> BrokerClient;

    #[wasm_bindgen(method)]
    pub fn publish(this: &BrokerClient, topic: &str, payload: &str);

    #[wasm_bindgen(method)]
    pub fn close(this: &BrokerClient);
}
