//! The camera, as a reader of QR codes.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::dom::Element;
use super::{adapters, window};
use crate::page::model::CameraError;

/// The camera films for as long as this is kept.
pub struct Camera {
    stop: Function,
    _callbacks: [Closure<dyn Fn(String)>; 2],
}

impl Camera {
    /// Shows the picture in `video`. `on_code` is called for as long as a code stays in sight.
    pub fn start(
        video: &Element,
        on_code: impl Fn(String) + 'static,
        on_failure: impl Fn(CameraError) + 'static,
    ) -> Self {
        let on_code = Closure::new(on_code);
        let on_failure = Closure::new(move |name: String| on_failure(cause_of(&name)));
        let stop = adapters::scan_codes(video.raw(), &on_code, &on_failure);
        Self { stop, _callbacks: [on_code, on_failure] }
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        _ = self.stop.call0(&JsValue::NULL);
    }
}

fn cause_of(error_name: &str) -> CameraError {
    match error_name {
        _ if !window().is_secure_context() => CameraError::Insecure,
        "NotAllowedError" | "SecurityError" => CameraError::Refused,
        "NotFoundError" => CameraError::Missing,
        _ => CameraError::Failed,
    }
}
