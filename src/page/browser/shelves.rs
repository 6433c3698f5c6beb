//! The stored logs: one line of text under each key `[shelf, id, number]`.

use futures_util::future::try_join_all;
use indexed_db_futures::KeyRange;
use indexed_db_futures::prelude::*;
use js_sys::Array;
use wasm_bindgen::JsValue;

use super::database::{self, LOGS};
use crate::page::model::{Change, Log, LogEnd, Selection, Shelf, StorageError};

pub async fn read(shelf: Shelf, selection: &Selection) -> Result<Vec<Log>, StorageError> {
    let ids = match selection {
        Selection::All => return read_under(&[shelf.0]).await,
        Selection::Ids(ids) => ids.clone(),
        Selection::Last => read_ends(shelf, None, 1).await?.into_iter().map(|end| end.id).collect(),
    };
    let reads = ids.iter().map(async |id| read_under(&[shelf.0, id]).await);
    Ok(try_join_all(reads).await?.into_iter().flatten().collect())
}

/// The last line of up to `count` logs, from the greatest id below `before` down.
pub async fn read_ends(
    shelf: Shelf,
    before: Option<&str>,
    count: usize,
) -> Result<Vec<LogEnd>, StorageError> {
    // The key `[shelf, id]` sorts before every line of that log.
    let below = |id: JsValue| -> KeyRange<JsValue> {
        (Array::of1(&shelf.0.into()).into()..=key(&[shelf.0], id)).into()
    };
    let first = before.map_or_else(|| starting_with(&[shelf.0]), |id| below(id.into()));
    let lasts = database::last_entries(LOGS, first, count, |key| below(Array::from(key).get(1)));
    let ends = lasts.await?.into_iter().map(|(key, line)| {
        let (id, number) = read_key(&key);
        LogEnd { id, number: number.unwrap_or_default(), line }
    });
    Ok(ends.collect())
}

async fn read_under(prefix: &[&str]) -> Result<Vec<Log>, StorageError> {
    let stored = database::entries(LOGS, starting_with(prefix)).await?;
    Ok(Log::gather(stored.map(|(key, line)| {
        let (id, number) = read_key(&key);
        (id, number, line)
    })))
}

/// The id of a line's log, and the line's number unless it is damaged.
fn read_key(key: &JsValue) -> (String, Option<usize>) {
    let key = Array::from(key);
    let number = key.get(2).as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0);
    (key.get(1).as_string().unwrap_or_default(), number.map(|number| number as usize))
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
