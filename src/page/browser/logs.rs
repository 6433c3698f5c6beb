//! Stored logs: numbered lines of text, under the key `[shelf, id, number]`.

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::IdbKeyRange;

use super::database::{self, LOGS, StorageError};

#[derive(Clone)]
pub struct Log {
    /// What kind of log it is: each screen has its own shelves.
    pub shelf: &'static str,
    pub id: String,
    /// An empty line stands for lines that are missing or are not text.
    pub lines: Vec<String>,
}

impl Log {
    /// A log with no line yet.
    pub fn new(shelf: &'static str, id: String) -> Self {
        Self { shelf, id, lines: Vec::new() }
    }
}

/// The log of that id; it has no line if there is none.
pub async fn read(shelf: &'static str, id: String) -> Result<Log, StorageError> {
    let found = read_under(shelf, &[shelf, &id]).await?.pop();
    Ok(found.unwrap_or_else(|| Log::new(shelf, id)))
}

/// Every log of a shelf, in the order of their ids.
pub async fn read_shelf(shelf: &'static str) -> Result<Vec<Log>, StorageError> {
    read_under(shelf, &[shelf]).await
}

pub async fn remove(shelf: &'static str, id: String) -> Result<(), StorageError> {
    let range = under(&[shelf, &id])?;
    database::write(LOGS, &|store| Ok(vec![store.delete(&range)?])).await.map(drop)
}

/// Adds the lines of `tail` from number `first` on, all or none, and never over a stored line.
/// Returns whether the log's line 0 is there.
pub async fn append(tail: &Log, first: usize) -> Result<bool, StorageError> {
    let key = |number: usize| key(&[tail.shelf, &tail.id], Some(&number.into()));
    let results = database::write(LOGS, &|store| {
        for (number, line) in (first..).zip(&tail.lines) {
            store.add_with_key(&line.into(), &key(number))?;
        }
        Ok(vec![store.count_with_key(&key(0))?])
    })
    .await?;
    Ok(results.iter().all(JsValue::is_truthy))
}

async fn read_under(shelf: &'static str, prefix: &[&str]) -> Result<Vec<Log>, StorageError> {
    let mut logs: Vec<Log> = Vec::new();
    let mut next = 0.0;
    for (key, line) in database::read(LOGS, &under(prefix)?).await? {
        let key = Array::from(&key);
        let id = key.get(1).as_string().unwrap_or_default();
        let number = key.get(2).as_f64().unwrap_or(-1.0);
        let mut log = logs.pop_if(|log| log.id == id).unwrap_or_else(|| {
            next = 0.0;
            Log::new(shelf, id)
        });
        if number != next {
            log.lines.push(String::new());
        }
        log.lines.push(line);
        logs.push(log);
        next = number + 1.0;
    }
    Ok(logs)
}

/// Every key that starts with `prefix`: arrays sort after all numbers and strings.
fn under(prefix: &[&str]) -> Result<JsValue, JsValue> {
    Ok(IdbKeyRange::bound(&key(prefix, None), &key(prefix, Some(&Array::new())))?.into())
}

fn key(prefix: &[&str], last: Option<&JsValue>) -> JsValue {
    prefix.iter().map(|&part| part.into()).chain(last.cloned()).collect::<Array>().into()
}
