//! A program that most runs never need, so it is built when it is first asked for.

use super::{BuildError, Built};
use crate::Result;
use std::sync::{Arc, Mutex};

/// Its clones share the one build.
#[derive(Clone, Default)]
pub struct LazyBuild(Arc<Mutex<Option<Result<Built, String>>>>);

impl LazyBuild {
    /// One that does not build is `BuildError::Unusable`, and is not tried again.
    pub fn get(
        &self,
        build: impl FnOnce() -> Result<Built, BuildError>,
    ) -> Result<Built, BuildError> {
        let mut known = self.0.lock().unwrap();
        let result = match &*known {
            Some(result) => result.clone(),
            None => match build() {
                Ok(built) => Ok(built),
                Err(error) => Err(error.into_reason()?),
            },
        };
        known.insert(result).clone().map_err(BuildError::Unusable)
    }
}
