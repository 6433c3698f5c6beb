use wasm_bindgen::prelude::*;

use super::args;
use crate::mines::{Cell, Chance, Field, Size};

/// Where the mines are. Rows and columns count the real cells from 0.
#[wasm_bindgen]
pub struct Minefield(Field);

#[wasm_bindgen]
impl Minefield {
    /// Each cell holds a mine with probability 1/p.
    #[wasm_bindgen(js_name = withChance)]
    pub fn with_chance(
        #[wasm_bindgen(unchecked_param_type = "number")] rows: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] cols: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] p: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: &JsValue,
    ) -> Result<Self, JsError> {
        let size = size(rows, cols)?;
        let chance = Chance::one_in(args::whole("p", p, 1..=Chance::MAX.into())? as u32)?;
        Ok(Self(Field::with_chance(size, chance, &mut args::generator(seed)?)))
    }

    /// Exactly `mines` mines, spread uniformly but for the safe cell at `row` and `col`.
    #[wasm_bindgen(js_name = withCount)]
    pub fn with_count(
        #[wasm_bindgen(unchecked_param_type = "number")] rows: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] cols: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] mines: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: &JsValue,
    ) -> Result<Self, JsError> {
        let size = size(rows, cols)?;
        let mines = args::count("mines", mines, 0..=size.area() - 1)?;
        let safe = [cell(size, row, col)?];
        Ok(Self(Field::with_count(size, mines, &safe, &mut args::generator(seed)?)?))
    }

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

    /// Reads what `toText` or `toCountsText` writes, a `.mine` layout, or a link to a board.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(args::text("text", text)?.parse()?))
    }

    /// Reads an MBF file.
    #[wasm_bindgen(js_name = fromMbf)]
    pub fn from_mbf(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(Field::from_mbf(&args::bytes("bytes", bytes)?)?))
    }

    /// The bytes of an MBF file. Throws above 255 rows or columns.
    #[wasm_bindgen(js_name = toMbf)]
    pub fn to_mbf(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.to_mbf()?)
    }

    /// The mines among the eight neighbours of a cell, which does not count itself.
    #[wasm_bindgen(js_name = minesAround)]
    pub fn mines_around(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
    ) -> Result<u8, JsError> {
        Ok(self.0.mines_around(cell(self.0.size(), row, col)?))
    }

    /// One line a row: `*` for a mine, `.` for a safe cell.
    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.0.to_text()
    }

    /// One line a row: `*` for a mine, the count of neighbouring mines elsewhere.
    #[wasm_bindgen(js_name = toCountsText)]
    pub fn to_counts_text(&self) -> String {
        self.0.to_counts_text()
    }

    /// The 3BV: the fewest left clicks that clear the field.
    pub fn bbbv(&self) -> usize {
        self.0.bbbv()
    }
}

fn size(rows: &JsValue, cols: &JsValue) -> Result<Size, JsError> {
    let side = |name, value| args::count(name, value, 1..=Size::MAX_SIDE);
    Ok(Size::new(side("rows", rows)?, side("cols", cols)?)?)
}

fn cell(size: Size, row: &JsValue, col: &JsValue) -> Result<Cell, JsError> {
    let row = args::count("row", row, 0..=size.rows() - 1)?;
    Ok(Cell::new(row, args::count("col", col, 0..=size.cols() - 1)?))
}
