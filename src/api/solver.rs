use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{args, to_js};
use crate::mines::Position;

/// The exact chance of a mine under each hidden cell of a `.mine` position, row by row: 0 only
/// where the cell is proved safe, and `null` where it is open.
#[wasm_bindgen(js_name = mineOdds, unchecked_return_type = "(number | null)[][]")]
pub fn mine_odds(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<JsValue, JsError> {
    let position = read(position)?;
    let odds = position.odds()?;
    Ok(odds.cells.chunks(position.size().cols()).map(row).collect::<Array>().into())
}

/// The row and column of a safe cell of a `.mine` position if there is one, else of the best guess.
#[wasm_bindgen(js_name = bestMove, unchecked_return_type = "[number, number]")]
pub fn best_move(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<JsValue, JsError> {
    let cell = read(position)?.best_move()?;
    to_js(&[cell.row, cell.col])
}

fn read(position: &JsValue) -> Result<Position, JsError> {
    Ok(args::text("position", position)?.parse()?)
}

fn row(odds: &[Option<f64>]) -> Row {
    let length = odds.len() as u32;
    let row: Row = Array::new_with_length(length).fill(&JsValue::NULL, 0, length).unchecked_into();
    for (col, odds) in odds.iter().enumerate() {
        if let &Some(odds) = odds {
            row.set(col, odds);
        }
    }
    row
}

#[wasm_bindgen]
extern "C" {
    /// An array that takes numbers as they are. serde would make a `JsValue` of each first, which
    /// costs about as much as working out the odds.
    type Row;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Row, index: usize, value: f64);
}
