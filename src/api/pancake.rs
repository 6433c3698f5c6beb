use js_sys::Date;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{args, to_js};
use crate::pancake::{self, MAX_PANCAKES, MAX_VALUE, Variant};

/// The sort is quadratic; this many pancakes still take well under a second.
const MAX_SORTED: usize = 10_000;

const DEFAULT_BUDGET_MS: f64 = 1000.0;

#[derive(Serialize)]
struct Sorted {
    sorted: Vec<i32>,
    flips: Vec<usize>,
}

#[derive(Serialize)]
struct Shortest {
    flips: Vec<usize>,
    #[serde(rename = "atLeast")]
    at_least: usize,
}

/// The index of the largest of `stack[0..i]`, both ends included; among equals, the first.
#[wasm_bindgen(js_name = indexOfMaxUpTo)]
pub fn index_of_max_up_to(
    #[wasm_bindgen(unchecked_param_type = "number[]")] stack: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] i: &JsValue,
) -> Result<usize, JsError> {
    let stack = sizes(stack, MAX_SORTED)?;
    Ok(pancake::index_of_max_up_to(&stack, index(&stack, i)?))
}

/// A copy of `stack` with indices 0 to `i` reversed.
#[wasm_bindgen(js_name = reverseUpTo, unchecked_return_type = "number[]")]
pub fn reverse_up_to(
    #[wasm_bindgen(unchecked_param_type = "number[]")] stack: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] i: &JsValue,
) -> Result<JsValue, JsError> {
    let mut stack = sizes(stack, MAX_SORTED)?;
    let i = index(&stack, i)?;
    pancake::reverse_up_to(&mut stack, i);
    to_js(&stack)
}

/// The exercise's sort, with all of its 2(n − 1) flips.
#[wasm_bindgen(js_name = pancakeSort, unchecked_return_type = "{ sorted: number[], flips: number[] }")]
pub fn pancake_sort(
    #[wasm_bindgen(unchecked_param_type = "number[]")] stack: &JsValue,
) -> Result<JsValue, JsError> {
    let mut stack = sizes(stack, MAX_SORTED)?;
    let flips = pancake::pancake_sort(&mut stack);
    to_js(&Sorted { sorted: stack, flips })
}

/// Reads a typed or pasted stack, and refuses what could be misread.
#[wasm_bindgen(js_name = parseStack, unchecked_return_type = "number[]")]
pub fn parse_stack(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, JsError> {
    to_js(&pancake::parse_stack(&args::text("text", text)?)?)
}

/// The fewest flips that sort `stack`, or the fewest found within `budgetMs` (1000 unless given).
/// `flips` always sorts the stack, and is proved shortest exactly when its length is `atLeast`.
/// With `burnt`, a negative size is a pancake lying burnt side up.
#[wasm_bindgen(js_name = shortestFlips, unchecked_return_type = "{ flips: number[], atLeast: number }")]
pub fn shortest_flips(
    #[wasm_bindgen(unchecked_param_type = "number[]")] stack: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ burnt?: boolean, budgetMs?: number }")]
    options: &JsValue,
) -> Result<JsValue, JsError> {
    let stack = sizes(stack, MAX_PANCAKES)?;
    let burnt = args::option(options, "burnt", args::flag)?.unwrap_or(false);
    let budget = args::option(options, "budgetMs", args::milliseconds)?;
    let deadline = Date::now() + budget.unwrap_or(DEFAULT_BUDGET_MS);
    let variant = if burnt { Variant::Burnt } else { Variant::Plain };
    let solution = pancake::shortest_flips(&stack, variant, || Date::now() < deadline)?;
    to_js(&Shortest { flips: solution.flips, at_least: solution.at_least })
}

fn sizes(stack: &JsValue, limit: usize) -> Result<Vec<i32>, JsError> {
    let max = i64::from(MAX_VALUE);
    let size = |(k, size)| Ok(args::whole(&format!("stack[{k}]"), &size, -max..=max)? as i32);
    args::list("stack", stack, limit)?.iter().enumerate().map(size).collect()
}

fn index(stack: &[i32], i: &JsValue) -> Result<usize, JsError> {
    let last = stack.len().checked_sub(1).ok_or_else(|| JsError::new("the stack is empty"))?;
    args::count("i", i, 0..=last)
}
