//! The connection to IndexedDB. localStorage would not do: it loses the last few seconds of writes
//! when the browser is killed.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::{Either, LocalBoxFuture, Shared, select};
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use indexed_db_futures::KeyRange;
use indexed_db_futures::cursor::CursorDirection;
use indexed_db_futures::database::Database;
use indexed_db_futures::error::{Error, OpenDbError};
use indexed_db_futures::internals::SystemRepr;
use indexed_db_futures::object_store::ObjectStore;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{
    Transaction, TransactionDurability, TransactionMode, TransactionOptions,
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::page::model::StorageError;

const NAME: &str = "flip-set-mine";
const VERSION: u32 = 1;

pub const LOGS: &str = "logs";
pub const SETTINGS: &str = "settings";

/// Safari can leave a request to open unanswered for ever.
const OPEN_TIMEOUT_MS: u32 = 4000;

type Connection = Shared<LocalBoxFuture<'static, Result<Database, StorageError>>>;

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
    static ON_CLOSE: RefCell<Option<Rc<dyn Fn()>>> = const { RefCell::new(None) };
}

/// Calls `handler` whenever something other than this page closes the database.
pub fn on_close(handler: Rc<dyn Fn()>) {
    ON_CLOSE.set(Some(handler));
}

/// The keys and the texts within `range`, in the order of the keys. A value that is not a text
/// reads as an empty one.
pub async fn entries(
    store: &str,
    range: KeyRange<JsValue>,
) -> Result<impl Iterator<Item = (JsValue, String)> + use<>, StorageError> {
    // It must not be committed: Chromium would end it before its large values are loaded.
    let (keys, values) = transact(store, TransactionMode::Readonly, async |transaction| {
        let store = transaction.object_store(store)?;
        let keys =
            store.get_all_keys::<JsValue>().with_query::<JsValue, _>(range.clone()).primitive()?;
        let values = store.get_all::<JsValue>().with_query::<JsValue, _>(range).primitive()?;
        Ok((keys.await?, values.await?))
    })
    .await?;
    let texts = values.flatten().map(|value| value.as_string().unwrap_or_default());
    Ok(keys.flatten().zip(texts))
}

/// The last key and text within `range`, then the last within the range that `next` makes of that
/// key, and so on, up to `count` times.
pub async fn last_entries(
    store: &str,
    mut range: KeyRange<JsValue>,
    count: usize,
    next: impl Fn(&JsValue) -> KeyRange<JsValue>,
) -> Result<Vec<(JsValue, String)>, StorageError> {
    transact(store, TransactionMode::Readonly, async |transaction| {
        let store = transaction.object_store(store)?;
        let mut entries = Vec::new();
        while entries.len() < count {
            let request = store.open_cursor().with_query::<JsValue, _>(range);
            let request = request.with_direction(CursorDirection::Prev).primitive()?;
            let Some(mut cursor) = request.await? else { break };
            let value = cursor.next_record::<JsValue>().await?.unwrap_or_default();
            let key = cursor.key::<JsValue>()?.unwrap_or_default();
            range = next(&key);
            entries.push((key, value.as_string().unwrap_or_default()));
        }
        Ok(entries)
    })
    .await
}

/// Makes `requests` as one transaction, which is on the disk when this returns.
pub async fn write<T>(
    store: &str,
    requests: impl FnOnce(&ObjectStore) -> Result<T, Error>,
) -> Result<T, StorageError> {
    transact(store, TransactionMode::Readwrite, async |transaction| {
        let made = requests(&transaction.object_store(store)?)?;
        let handle = transaction.as_sys().clone();
        // Without an explicit commit, a reload in the next few milliseconds would undo the write.
        let committed = transaction.commit().await;
        // A full disk aborts the transaction, and only the transaction itself knows the cause.
        committed.map(|()| made).map_err(|error| handle.error().map_or(error, Error::from))
    })
    .await
}

/// Transactions start in the order of the calls.
async fn transact<T>(
    store: &str,
    mode: TransactionMode,
    work: impl AsyncFnOnce(Transaction<'_>) -> Result<T, Error>,
) -> Result<T, StorageError> {
    // iOS drops the connection while the page sleeps, so a second one is tried.
    for _ in 0..2 {
        let connection =
            CONNECTION.with_borrow_mut(|slot| slot.get_or_insert_with(connect).clone());
        let database = connection.await.inspect_err(|_| CONNECTION.set(None))?;
        let options = TransactionOptions::new().with_durability(TransactionDurability::Strict);
        match database.transaction(store).with_mode(mode).with_options(options).build() {
            Ok(transaction) => return Ok(work(transaction).await?),
            Err(_) => CONNECTION.set(None),
        }
    }
    Err(StorageError::Blocked)
}

fn connect() -> Connection {
    let opening = open().boxed_local().shared();
    // It runs on after a timeout, or a late answer would create a database with no stores.
    spawn_local(opening.clone().map(drop));
    let in_time = select(opening, TimeoutFuture::new(OPEN_TIMEOUT_MS)).map(|first| match first {
        Either::Left((opened, _)) => opened,
        Either::Right(_) => Err(StorageError::Blocked),
    });
    in_time.boxed_local().shared()
}

async fn open() -> Result<Database, StorageError> {
    let request =
        Database::open(NAME).with_version(VERSION).with_on_upgrade_needed(|_, database| {
            database.create_object_store(LOGS).build()?;
            database.create_object_store(SETTINGS).build()?;
            Ok(())
        });
    let database = request.await.map_err(|error| match error {
        OpenDbError::Base(error) => error.into(),
        _ => StorageError::Blocked,
    })?;
    // An old tab must not keep a later release from upgrading the database.
    for kind in ["versionchange", "close"] {
        let closed = database.clone();
        let listener = EventListener::once(database.as_sys(), kind, move |_| {
            closed.close();
            CONNECTION.set(None);
            if let Some(handler) = ON_CLOSE.with_borrow(Clone::clone) {
                handler();
            }
        });
        listener.forget();
    }
    Ok(database)
}

impl From<Error> for StorageError {
    fn from(error: Error) -> Self {
        let Error::DomException(exception) = error else { return Self::Blocked };
        match web_sys::DomException::from(exception).name().as_str() {
            "QuotaExceededError" => Self::Full,
            "VersionError" => Self::Newer,
            "ConstraintError" => Self::Taken,
            _ => Self::Blocked,
        }
    }
}
