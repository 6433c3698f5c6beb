//! IndexedDB, as far as the page needs it. localStorage would not do: it loses the last few
//! seconds of writes when the browser is killed.

use std::cell::RefCell;

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction};

use super::window;
use crate::page::lang::Lang;
use crate::page::words;

const NAME: &str = "flip-set-mine";
const VERSION: u32 = 1;

pub const LOGS: &str = "logs";
pub const SETTINGS: &str = "settings";

/// Safari can leave a request to open unanswered for ever.
const OPEN_TIMEOUT_MS: i32 = 4000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
    /// A later release has changed the database.
    Newer,
    /// A key that was to be added is already there.
    Taken,
}

impl StorageError {
    pub fn message(self, lang: Lang) -> String {
        match self {
            Self::Blocked | Self::Taken => words::storage_blocked(lang),
            Self::Full => words::storage_full(lang),
            Self::Newer => words::storage_newer(lang),
        }
    }
}

impl From<JsValue> for StorageError {
    fn from(error: JsValue) -> Self {
        match Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string()).as_deref()
        {
            Some("QuotaExceededError") => Self::Full,
            Some("VersionError") => Self::Newer,
            Some("ConstraintError") => Self::Taken,
            _ => Self::Blocked,
        }
    }
}

/// Makes requests on a store, and returns those whose results are wanted.
pub type Requests<'a> = &'a dyn Fn(&IdbObjectStore) -> Result<Vec<IdbRequest>, JsValue>;

/// The keys and the values within `range`, in the order of the keys.
pub async fn read(store: &str, range: &JsValue) -> Result<Vec<(JsValue, String)>, StorageError> {
    let requests: Requests =
        &|store| Ok(vec![store.get_all_keys_with_key(range)?, store.get_all_with_key(range)?]);
    let results = transact(store, "readonly", requests).await?;
    let [keys, values] = [0, 1].map(|k| results[k].unchecked_ref::<Array>().iter());
    Ok(keys.zip(values.map(|value| value.as_string().unwrap_or_default())).collect())
}

/// Runs `requests` as one transaction, which is on the disk when this returns. Transactions run
/// in the order of the calls.
pub async fn write(store: &str, requests: Requests<'_>) -> Result<Vec<JsValue>, StorageError> {
    transact(store, "readwrite", requests).await
}

#[wasm_bindgen]
extern "C" {
    /// web-sys hides a transaction's options behind its unstable flag.
    type Database;

    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Database,
        store: &str,
        mode: &str,
        options: &Object,
    ) -> Result<Transaction, JsValue>;

    #[wasm_bindgen(extends = IdbTransaction)]
    type Transaction;

    #[wasm_bindgen(method, catch)]
    fn commit(this: &Transaction) -> Result<(), JsValue>;
}

thread_local! {
    static CONNECTION: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

async fn transact(
    store: &str,
    mode: &str,
    requests: Requests<'_>,
) -> Result<Vec<JsValue>, StorageError> {
    let transaction = match begin(store, mode).await {
        Ok(transaction) => transaction,
        // iOS drops the connection while the page sleeps, and so does clearing the site's data.
        Err(_) => begin(store, mode).await?,
    };
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    let requests = transaction.object_store(store).and_then(|store| requests(&store));
    if requests.is_err() {
        _ = transaction.abort();
    } else if mode == "readwrite" {
        // Without an explicit commit, a reload in the next few milliseconds would undo the write.
        // A read must not have one: Chromium would end it before its large values are loaded.
        _ = transaction.commit();
    }
    let ended = JsFuture::from(ended).await;
    let requests = requests?;
    ended.map_err(|_| JsValue::from(transaction.error()))?;
    Ok(requests.iter().map(|request| request.result().unwrap_or_default()).collect())
}

async fn begin(store: &str, mode: &str) -> Result<Transaction, JsValue> {
    let connection = CONNECTION.with_borrow_mut(|slot| slot.get_or_insert_with(connect).clone());
    let options = Object::new();
    Reflect::set(&options, &"durability".into(), &"strict".into())?;
    let database = JsFuture::from(connection).await;
    let transaction = database.and_then(|database| {
        database.unchecked_ref::<Database>().transaction(store, mode, &options)
    });
    transaction.inspect_err(|_| CONNECTION.set(None))
}

fn connect() -> Promise {
    wasm_bindgen_futures::future_to_promise(async {
        let factory = window().indexed_db()?.ok_or(JsValue::NULL)?;
        let request = factory.open_with_u32(NAME, VERSION)?;
        let upgraded = request.clone();
        let create_stores = Closure::once_into_js(move || {
            let database: IdbDatabase = upgraded.result().unwrap_or_default().unchecked_into();
            _ = [LOGS, SETTINGS].map(|store| database.create_object_store(store));
        });
        request.set_onupgradeneeded(Some(create_stores.unchecked_ref()));
        let opened = Promise::new(&mut |resolve, reject| {
            request.set_onsuccess(Some(&resolve));
            request.set_onerror(Some(&reject));
            _ = window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&reject, OPEN_TIMEOUT_MS);
        });
        if JsFuture::from(opened).await.is_err() {
            return Err(request.error()?.into());
        }
        let database: IdbDatabase = request.result()?.unchecked_into();
        // An old tab must not keep a later release from upgrading the database.
        let close: Function = Reflect::get(&database, &"close".into())?.unchecked_into();
        database.set_onversionchange(Some(&close));
        Ok(database.into())
    })
}
