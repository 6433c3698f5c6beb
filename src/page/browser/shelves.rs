//! The stored logs: one line of text under each key `[shelf, id, number]`.

use indexed_db_futures::KeyRange;
use indexed_db_futures::prelude::*;
use js_sys::Array;
use wasm_bindgen::JsValue;

use super::database::{self, LOGS};
use crate::page::model::{Change, Log, Shelf, StorageError};

/// The log of that id, or every log of the shelf in the order of their ids.
pub async fn read(shelf: Shelf, id: Option<&str>) -> Result<Vec<Log>, StorageError> {
    let prefix: Vec<&str> = [shelf.0].into_iter().chain(id).collect();
    let stored = database::entries(LOGS, starting_with(&prefix)).await?;
    Ok(Log::gather(stored.map(|(key, line)| {
        let key = Array::from(&key);
        let number = key.get(2).as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0);
        (key.get(1).as_string().unwrap_or_default(), number.map(|number| number as usize), line)
    })))
}

/// Makes all of `changes` or none.
pub async fn write(shelf: Shelf, changes: &[Change]) -> Result<(), StorageError> {
    let heads = database::write(LOGS, |store| {
        let mut heads = Vec::new();
        for change in changes {
            let prefix = [shelf.0, change.id()];
            let Change::Add { first, lines, .. } = change else {
                drop(store.delete::<JsValue, _>(starting_with(&prefix)).primitive()?);
                continue;
            };
            for (number, line) in (*first..).zip(lines) {
                let request = store.add(line.as_str()).with_key(key(&prefix, number.into()));
                drop(request.without_key_type().primitive()?);
            }
            if *first > 0 {
                heads.push(
                    store.count().with_query::<JsValue, _>(key(&prefix, 0.into())).primitive()?,
                );
            }
        }
        Ok(heads)
    })
    .await?;
    for count in heads {
        if count.await? == 0 {
            return Err(StorageError::Headless);
        }
    }
    Ok(())
}

/// Every key that starts with `prefix`: an array sorts after all numbers and strings.
fn starting_with(prefix: &[&str]) -> KeyRange<JsValue> {
    let first = prefix.iter().copied().map(JsValue::from).collect::<Array>().into();
    (first..=key(prefix, Array::new().into())).into()
}

fn key(prefix: &[&str], last: JsValue) -> JsValue {
    prefix.iter().copied().map(JsValue::from).chain([last]).collect::<Array>().into()
}
