//! Long searches, which run in a worker so that the page stays alive.

use rand_pcg::Pcg32;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A request to the worker. Its reply holds facts, which the page puts into words.
pub trait Job: Serialize + DeserializeOwned {
    /// Tells this type of job from every other screen's.
    const KIND: &str;

    type Reply: Serialize + DeserializeOwned;

    fn run(self, tools: &mut JobTools) -> Self::Reply;
}

/// What a job may use besides its request.
pub struct JobTools {
    pub rng: Pcg32,
    /// Reads the time in milliseconds.
    pub clock: fn() -> f64,
}

/// The job stopped on an error, such as a lack of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobFailed;

/// A type of [`Job`], as the worker finds it from its name.
pub struct JobKind {
    name: &'static str,
    run: fn(&str, &mut JobTools) -> serde_json::Result<String>,
}

impl JobKind {
    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::KIND,
            run: |request, tools| {
                serde_json::to_string(&serde_json::from_str::<J>(request)?.run(tools))
            },
        }
    }

    /// The reply to `request`, if one of `kinds` has that name and can read it.
    pub fn answer<'a>(
        kinds: impl IntoIterator<Item = &'a Self>,
        name: &str,
        request: &str,
        tools: &mut JobTools,
    ) -> Option<String> {
        let kind = kinds.into_iter().find(|kind| kind.name == name)?;
        (kind.run)(request, tools).ok()
    }
}
