use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::mines::{Minefield, cell, size};
use super::{args, values};
use crate::mines::{Field, Position};

#[wasm_bindgen]
impl Minefield {
    /// The cell at `row` and `col` shows 0, and logic clears the rest from there. Throws if no such
    /// field is found within a fixed amount of work.
    #[wasm_bindgen(js_name = noGuess)]
    pub fn no_guess(
        #[wasm_bindgen(unchecked_param_type = "number")] rows: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] cols: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] mines: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: &JsValue,
    ) -> Result<Self, JsError> {
        let size = size(rows, cols)?;
        let mines = args::count("mines", mines, 0..=size.area() - 1)?;
        let start = cell(size, row, col)?;
        Ok(Self(Field::no_guess(size, mines, start, &mut args::generator(seed)?)?))
    }
}

/// The exact chance of a mine under each hidden cell of a `.mine` position, row by row: 0 only
/// where the cell is proved safe, and `null` where it is open.
#[wasm_bindgen(js_name = mineOdds, unchecked_return_type = "(number | null)[][]")]
pub fn mine_odds(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<JsValue, JsError> {
    let position = read(position)?;
    let odds = position.odds()?;
    Ok(values::array(odds.cells.chunks(position.size().cols()).map(row)))
}

/// The row and column of a safe cell of a `.mine` position if there is one, else of the best guess.
#[wasm_bindgen(js_name = bestMove, unchecked_return_type = "[number, number]")]
pub fn best_move(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
) -> Result<JsValue, JsError> {
    let cell = read(position)?.best_move()?;
    Ok(values::array([cell.row, cell.col]))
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
    /// An array that takes numbers as they are: boxing each as a `JsValue` first would cost about
    /// as much as working out the odds.
    type Row;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Row, index: usize, value: f64);
}
