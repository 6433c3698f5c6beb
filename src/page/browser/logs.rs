//! For the screens that have no model yet.

use super::shelves;
use crate::page::model::{Change, Selection, Shelf, StorageError};

#[derive(Clone)]
pub struct Log {
    pub shelf: &'static str,
    pub id: String,
    pub lines: Vec<String>,
}

impl Log {
    pub fn new(shelf: &'static str, id: String) -> Self {
        Self { shelf, id, lines: Vec::new() }
    }
}

pub async fn read(shelf: &'static str, id: String) -> Result<Log, StorageError> {
    let found = shelves::read(Shelf(shelf), &Selection::Ids(vec![id.clone()])).await?.pop();
    Ok(Log { shelf, id, lines: found.map(|log| log.lines).unwrap_or_default() })
}

pub async fn read_shelf(shelf: &'static str) -> Result<Vec<Log>, StorageError> {
    let logs = shelves::read(Shelf(shelf), &Selection::All).await?;
    Ok(logs.into_iter().map(|log| Log { shelf, id: log.id, lines: log.lines }).collect())
}

pub async fn remove(shelf: &'static str, id: String) -> Result<(), StorageError> {
    shelves::write(Shelf(shelf), &[Change::Remove { id }]).await
}

pub async fn append(tail: &Log, first: usize) -> Result<bool, StorageError> {
    let change = Change::Add { id: tail.id.clone(), first, lines: tail.lines.clone() };
    match shelves::write(Shelf(tail.shelf), &[change]).await {
        Err(StorageError::Headless) => Ok(false),
        other => other.map(|()| true),
    }
}

impl StorageError {
    pub fn message(self, lang: crate::page::lang::Lang) -> String {
        crate::page::lang::Message::text(&self, lang)
    }
}
