//! Turns JavaScript arguments into Rust values, or into an `Error` that names the cause.

use std::ops::RangeInclusive;

use js_sys::{Array, JsString, Reflect, Symbol, Uint8Array};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use wasm_bindgen::prelude::*;

/// A whole number within `range`.
pub fn whole(name: &str, value: &JsValue, range: RangeInclusive<i64>) -> Result<i64, JsError> {
    let number = value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        refusal(name, &format!("a whole number from {} to {}", range.start(), range.end()), value)
    })
}

/// A count or an index within `range`.
pub fn count(name: &str, value: &JsValue, range: RangeInclusive<usize>) -> Result<usize, JsError> {
    Ok(whole(name, value, *range.start() as i64..=*range.end() as i64)? as usize)
}

pub fn text(name: &str, value: &JsValue) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| refusal(name, "a string", value))
}

pub fn bytes(name: &str, value: &JsValue) -> Result<Vec<u8>, JsError> {
    let array =
        value.dyn_ref::<Uint8Array>().ok_or_else(|| refusal(name, "a Uint8Array", value))?;
    Ok(array.to_vec())
}

pub fn flag(name: &str, value: &JsValue) -> Result<bool, JsError> {
    value.as_bool().ok_or_else(|| refusal(name, "true or false", value))
}

/// A duration, which may be fractional or `Infinity`.
pub fn milliseconds(name: &str, value: &JsValue) -> Result<f64, JsError> {
    let duration = value.as_f64().filter(|&duration| duration >= 0.0);
    duration.ok_or_else(|| refusal(name, "a number of milliseconds, 0 or more", value))
}

/// The field `name` of an options object, passed through `check`. Either may be left out.
pub fn option<T>(
    options: &JsValue,
    name: &str,
    check: fn(&str, &JsValue) -> Result<T, JsError>,
) -> Result<Option<T>, JsError> {
    if options.is_undefined() {
        return Ok(None);
    }
    // `Reflect.get` throws on anything but an object.
    let field = Reflect::get(options, &name.into());
    let value = field.map_err(|_| refusal("options", "an object", options))?;
    (!value.is_undefined()).then(|| check(name, &value)).transpose()
}

/// An array of at most `limit` items.
pub fn list<'a>(name: &str, value: &'a JsValue, limit: usize) -> Result<&'a Array, JsError> {
    let array = value.dyn_ref::<Array>().ok_or_else(|| refusal(name, "an array", value))?;
    match array.length() as usize {
        length if length <= limit => Ok(array),
        length => Err(JsError::new(&format!("{name} holds {length} items: the limit is {limit}"))),
    }
}

/// A generator for an optional 32-bit seed.
pub fn generator(seed: &JsValue) -> Result<Pcg32, JsError> {
    let seed = if seed.is_undefined() {
        getrandom::u64().map_err(|_| JsError::new("no source of randomness: give a seed"))?
    } else {
        whole("seed", seed, 0..=u32::MAX.into())? as u64
    };
    Ok(Pcg32::seed_from_u64(seed))
}

pub fn refusal(name: &str, expected: &str, value: &JsValue) -> JsError {
    JsError::new(&format!("{name} must be {expected}, not {}", describe(value)))
}

/// Objects go by their type alone, since converting one to a string can throw.
fn describe(value: &JsValue) -> String {
    if let Some(text) = value.as_string() {
        format!("\"{text}\"")
    } else if value.as_f64().is_some() || value.is_null_or_undefined() {
        JsString::from("").concat(value).into()
    } else {
        // The tag tells a typed array, or a set, from the array that it resembles.
        let tag = Reflect::get(value, &Symbol::to_string_tag()).ok().filter(JsValue::is_string);
        let kind = tag.unwrap_or_else(|| value.js_typeof());
        format!("a value of type {}", kind.as_string().unwrap_or_default())
    }
}
