//! A QR code, drawn in an `<svg>` that holds one `<path>`.

use qrcodegen::{QrCode, QrCodeEcc};

use super::Element;

/// The blank margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone)]
pub struct QrPicture {
    svg: Element,
    dark_modules: Element,
}

impl QrPicture {
    /// Draws `text`, or hides the picture if no QR code is large enough.
    pub fn show(&self, text: &str) {
        let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low);
        self.svg.set_shown(code.is_ok());
        if let Ok(code) = code {
            let side = code.size() + 2 * QUIET_ZONE;
            let view = format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}");
            self.svg.set_attribute("viewBox", &view);
            self.dark_modules.set_attribute("d", &svg_path(&code));
        }
    }
}

impl From<Element> for QrPicture {
    fn from(svg: Element) -> Self {
        Self { dark_modules: svg.find("path"), svg }
    }
}

fn svg_path(code: &QrCode) -> String {
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect()
}
