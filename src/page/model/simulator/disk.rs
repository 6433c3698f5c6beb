//! What the tabs of a simulated device share: the database, the channels between them, and the network.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Broker;
use crate::page::model::{Change, Log, LogEnd, Selection, Settings, Shelf, StorageError};

/// Clones share the same data.
#[derive(Clone, Default)]
pub struct Disk(Rc<RefCell<Data>>);

#[derive(Default)]
struct Data {
    lines: BTreeMap<(Shelf, String, usize), String>,
    settings: BTreeMap<String, String>,
    failure: Option<StorageError>,
    posts: Vec<Post>,
    reads: BTreeMap<Shelf, Vec<String>>,
    tabs: u64,
    broker: Broker,
    is_offline: bool,
}

#[derive(Clone)]
pub(super) struct Post {
    pub tab: u64,
    pub channel: &'static str,
    pub message: String,
}

impl Disk {
    /// A device that reaches `broker`, at any address.
    pub fn reaching(broker: &Broker) -> Self {
        // A tab's number seeds its generator, and two devices must not draw the same ids.
        let tabs = broker.add_device() << 32;
        Self(Rc::new(RefCell::new(Data { broker: broker.clone(), tabs, ..Data::default() })))
    }

    pub fn set_offline(&self, is_offline: bool) {
        self.0.borrow_mut().is_offline = is_offline;
    }

    pub(super) fn is_offline(&self) -> bool {
        self.0.borrow().is_offline
    }

    pub(super) fn broker(&self) -> Broker {
        self.0.borrow().broker.clone()
    }

    /// Makes every read and write fail with that error, or work again.
    pub fn fail(&self, failure: Option<StorageError>) {
        self.0.borrow_mut().failure = failure;
    }

    /// Puts a log on the disk, without any tab hearing of it.
    pub fn store(&self, shelf: Shelf, id: &str, lines: &[impl AsRef<str>]) {
        let lines = lines.iter().map(|line| line.as_ref().to_owned()).collect();
        self.write(shelf, &Change::replace(Log { id: id.into(), lines })).unwrap();
    }

    pub fn logs(&self, shelf: Shelf) -> Vec<Log> {
        let data = self.0.borrow();
        let lines = data.lines.iter().filter(|((other, ..), _)| *other == shelf);
        Log::gather(lines.map(|((_, id, number), line)| (id.clone(), Some(*number), line.clone())))
    }

    pub fn lines(&self, shelf: Shelf, id: &str) -> Vec<String> {
        self.logs(shelf).into_iter().filter(|log| log.id == id).flat_map(|log| log.lines).collect()
    }

    /// The stored text of a setting, which is empty if it is unset.
    pub fn setting(&self, name: &str) -> String {
        self.0.borrow().settings.get(name).cloned().unwrap_or_default()
    }

    pub fn set_setting(&self, name: &str, text: &str) {
        self.0.borrow_mut().settings.insert(name.into(), text.into());
    }

    pub fn write(&self, shelf: Shelf, changes: &[Change]) -> Result<(), StorageError> {
        let mut data = self.0.borrow_mut();
        data.failure.map_or(Ok(()), Err)?;
        let mut stored = data.lines.clone();
        let mut result = Ok(());
        for change in changes {
            match change {
                Change::Remove { id } => stored.retain(|key, _| (key.0, &key.1) != (shelf, id)),
                Change::Add { id, first, lines } => {
                    for (number, line) in (*first..).zip(lines) {
                        if stored.insert((shelf, id.clone(), number), line.clone()).is_some() {
                            return Err(StorageError::Taken);
                        }
                    }
                    if *first > 0 && !stored.contains_key(&(shelf, id.clone(), 0)) {
                        result = Err(StorageError::Headless);
                    }
                }
            }
        }
        data.lines = stored;
        result
    }

    /// The ids of the logs of `shelf` that tabs have read whole since the last call.
    pub fn take_reads(&self, shelf: Shelf) -> Vec<String> {
        self.0.borrow_mut().reads.remove(&shelf).unwrap_or_default()
    }

    pub(super) fn read(
        &self,
        shelf: Shelf,
        selection: &Selection,
    ) -> Result<Vec<Log>, StorageError> {
        // As in the browser, reading nothing asks nothing of the database.
        if *selection != Selection::Ids(Vec::new()) {
            self.0.borrow().failure.map_or(Ok(()), Err)?;
        }
        let all = self.logs(shelf);
        let find = |id: &String| all.iter().find(|log| log.id == *id).cloned();
        let logs: Vec<Log> = match selection {
            Selection::All => all,
            Selection::Ids(ids) => ids.iter().filter_map(find).collect(),
            Selection::Last => all.last().cloned().into_iter().collect(),
        };
        let ids = logs.iter().map(|log| log.id.clone());
        self.0.borrow_mut().reads.entry(shelf).or_default().extend(ids);
        Ok(logs)
    }

    pub(super) fn read_ends(
        &self,
        shelf: Shelf,
        before: Option<&str>,
        count: usize,
    ) -> Result<Vec<LogEnd>, StorageError> {
        self.0.borrow().failure.map_or(Ok(()), Err)?;
        let logs = self.logs(shelf).into_iter().rev();
        let earlier = logs.filter(|log| before.is_none_or(|before| log.id.as_str() < before));
        Ok(earlier.take(count).map(|log| log.end()).collect())
    }

    pub(super) fn settings(&self) -> Settings {
        Settings::new(self.0.borrow().settings.clone())
    }

    /// Returns the new tab's number, and how many posts came before it.
    pub(super) fn add_tab(&self) -> (u64, usize) {
        let mut data = self.0.borrow_mut();
        data.tabs += 1;
        (data.tabs, data.posts.len())
    }

    pub(super) fn post(&self, post: Post) {
        self.0.borrow_mut().posts.push(post);
    }

    pub(super) fn post_at(&self, index: usize) -> Option<Post> {
        self.0.borrow().posts.get(index).cloned()
    }
}
